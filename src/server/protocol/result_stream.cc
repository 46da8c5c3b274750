#include "server/protocol/result_stream.h"

#include "net/encoding.h"
#include "server/protocol/json_text.h"
#include "server/protocol/result_document.h"
#include "server/protocol/session_headers.h"

namespace kaon {
namespace {

constexpr size_t kPageBytes = 1 << 20;
/// A request waits this long for its first row, which also paces clients' progress displays.
constexpr std::chrono::milliseconds kWaitWithoutRows{1000};
/// With rows in hand it waits this long for more, so that a short query's rows and end come together.
constexpr std::chrono::milliseconds kWaitWithRows{100};

}  // namespace

ResultStream::ResultStream(std::shared_ptr<Query> query, ThreadPool& encoders, Timer& timer,
                           std::function<void(size_t)> onLastPage)
    : query_(std::move(query)),
      encoders_(encoders),
      timer_(timer),
      onLastPage_(std::move(onLastPage)),
      secret_(randomToken(16)) {}

std::string ResultStream::pathOf(uint64_t token) const {
  return fmt::format("/v1/statement/executing/{}/{}/{}", query_->id(), secret_, token);
}

HttpResponse ResultStream::announce(std::string_view origin) const {
  return HttpResponse::json(ResultDocument{query_->info(), origin, pathOf(0)}.toJson());
}

void ResultStream::fetch(uint64_t token, std::string_view origin, HttpResponder respond) {
  query_->heartbeat();
  std::unique_lock lock(mutex_);
  if (token != nextToken_ || sentLastPage_) {
    HttpResponse response = token >= nextToken_       ? HttpResponse::text(404, "The query has no such page")
                            : token + 1 == nextToken_ ? previousPage_
                                                      : HttpResponse::text(410, "A later page has been fetched");
    lock.unlock();
    return respond(std::move(response));
  }
  if (waiting_.empty()) {
    origin_ = origin;
    requestTime_ = Timer::Clock::now();
  }
  waiting_.push_back(std::move(respond));
  lock.unlock();
  query_->start();
  wake();
}

void ResultStream::wake() {
  {
    const std::lock_guard lock(mutex_);
    wokenAgain_ = true;
    if ((waiting_.empty() && !query_->ended().hasFired()) || std::exchange(pumping_, true)) return;
  }
  encoders_.submit([self = shared_from_this()] { self->pump(); });
}

void ResultStream::pump() {
  std::unique_lock lock(mutex_);
  while (std::exchange(wokenAgain_, false) && !waiting_.empty()) {
    const auto requestTime = requestTime_;
    lock.unlock();
    advance(requestTime);
    lock.lock();
  }
  if (query_->ended().hasFired()) page_ = {};
  pumping_ = false;
}

void ResultStream::advance(Timer::Clock::time_point requestTime) {
  const SignalPtr blocked = collectRows();
  const auto deadline = requestTime + (rows_.empty() ? kWaitWithoutRows : kWaitWithRows);
  timer_.cancel(alarm_);
  if (blocked && Timer::Clock::now() < deadline) return wakeOn(blocked, deadline);
  sendPage();
}

SignalPtr ResultStream::collectRows() {
  try {
    while (rows_.size() < kPageBytes) {
      if (nextRow_ < page_.rows && !query_->ended().hasFired()) {
        encodeRows(*query_->output());
        continue;
      }
      page_ = {};
      nextRow_ = 0;
      ResultPoll next = query_->poll();
      if (!next.page) {
        exhausted_ = !next.blocked;
        return next.blocked;
      }
      page_ = std::move(*next.page);
    }
  } catch (...) {
    query_->cancel(Error::from(std::current_exception()));
    rows_.clear();
    exhausted_ = true;
  }
  return nullptr;
}

void ResultStream::encodeRows(const StatementOutput& output) {
  if (!output.updateType.empty()) updateCount_ = page_.columns.at(0)->at<int64_t>(0);
  for (; nextRow_ < page_.rows && rows_.size() < kPageBytes; ++nextRow_) {
    rows_ += rows_.empty() ? "[" : ",[";
    for (size_t column = 0; column < output.columns.size(); ++column) {
      if (column > 0) rows_ += ',';
      appendJsonValue(rows_, output.columns[column].type, *page_.columns[column], nextRow_);
    }
    rows_ += ']';
  }
}

void ResultStream::wakeOn(const SignalPtr& signal, Timer::Clock::time_point deadline) {
  const auto wakeUp = [weak = weak_from_this()] {
    if (const auto self = weak.lock()) self->wake();
  };
  alarm_ = timer_.schedule(deadline - Timer::Clock::now(), wakeUp);
  if (std::exchange(awaited_, signal) != signal || signal->hasFired()) signal->onFire(wakeUp);
}

void ResultStream::sendPage() {
  // These change only when a page is sent or none is awaited, so they are read without the lock.
  const std::string nextPath = exhausted_ ? "" : pathOf(nextToken_ + 1);
  const QueryInfo info = query_->info();
  const auto output = exhausted_ && info.error ? nullptr : query_->output();
  HttpResponse response =
      HttpResponse::json(ResultDocument{info, origin_, nextPath, output.get(), rows_, updateCount_}.toJson());
  if (exhausted_ && output) writeSessionChanges(output->changes, response.headers);
  rows_.clear();
  if (exhausted_) rows_.shrink_to_fit();

  std::unique_lock lock(mutex_);
  previousPage_ = response;
  ++nextToken_;
  sentLastPage_ = exhausted_;
  const std::vector<HttpResponder> waiting = std::exchange(waiting_, {});
  lock.unlock();
  const size_t size = response.body.size();
  for (const HttpResponder& respond : waiting | std::views::drop(1)) respond(response);
  if (!waiting.empty()) waiting.front()(std::move(response));
  if (exhausted_) onLastPage_(size);
}

}  // namespace kaon
