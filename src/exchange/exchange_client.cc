#include "exchange/exchange_client.h"

#include "exchange/page_format.h"

namespace kaon {
namespace {

class ExchangeClient : public std::enable_shared_from_this<ExchangeClient> {
 public:
  ExchangeClient(std::vector<ExchangeSource> sources, std::vector<TypeRef> types, size_t capacity)
      : sources_(std::move(sources)),
        types_(std::move(types)),
        capacity_(capacity),
        requestBytes_(std::clamp<size_t>(capacity / sources_.size(), 1, kMostRequestBytes)),
        tokens_(sources_.size()),
        idle_(std::from_range, std::views::iota(size_t{0}, sources_.size())),
        unfinished_(sources_.size()) {}

  ~ExchangeClient() {
    for (size_t i = 0; i < sources_.size(); ++i) {
      if (tokens_[i] != kFinished) sources_[i].close();
    }
  }

  PagePoll poll() {
    fetchWhileRoom();
    std::unique_lock lock(mutex_);
    if (failure_) throw Error(*failure_);
    if (pages_.empty()) return {.blocked = unfinished_ > 0 ? changed_.next() : nullptr};
    TransitPage next = std::move(pages_.front());
    pages_.pop_front();
    bytes_ -= next.bytes();
    lock.unlock();
    fetchWhileRoom();
    return {.page = next.encoded ? decodePage(next.encoded, types_) : std::move(next.page)};
  }

 private:
  static constexpr size_t kMostRequestBytes = 2 << 20;
  static constexpr uint64_t kFinished = UINT64_MAX;

  /// A source on this node may deliver before fetch() returns; the loop then goes on in place of recursing.
  void fetchWhileRoom() {
    std::unique_lock lock(mutex_);
    if (std::exchange(fetching_, true)) return;
    while (!idle_.empty() && bytes_ < capacity_) {
      const size_t source = idle_.front();
      idle_.pop_front();
      const uint64_t token = tokens_[source];
      lock.unlock();
      sources_[source].fetch(token, requestBytes_,
                             [client = weak_from_this(), source](std::expected<PageBatch, Error> batch) {
                               const auto self = client.lock();
                               if (!self) return;
                               if (!batch) return self->fail(batch.error());
                               self->accept(source, *std::move(batch));
                             });
      lock.lock();
    }
    fetching_ = false;
  }

  void fail(const Error& error) {
    std::unique_lock lock(mutex_);
    failure_ = error;
    const SignalPtr signal = changed_.take();
    lock.unlock();
    fireIfSet(signal);
  }

  void accept(size_t source, PageBatch batch) {
    std::unique_lock lock(mutex_);
    tokens_[source] = batch.complete ? kFinished : tokens_[source] + batch.pages.size();
    if (batch.complete) {
      --unfinished_;
    } else {
      idle_.push_back(source);
    }
    for (TransitPage& page : batch.pages) bytes_ += pages_.emplace_back(std::move(page)).bytes();
    const SignalPtr signal = !pages_.empty() || unfinished_ == 0 ? changed_.take() : nullptr;
    lock.unlock();
    fireIfSet(signal);
    // Closing acknowledges the last pages.
    if (batch.complete) sources_[source].close();
    fetchWhileRoom();
  }

  const std::vector<ExchangeSource> sources_;
  const std::vector<TypeRef> types_;
  const size_t capacity_;
  const size_t requestBytes_;

  std::mutex mutex_;
  std::vector<uint64_t> tokens_;
  /// The sources that have more and are not being asked.
  std::deque<size_t> idle_;
  size_t unfinished_;
  bool fetching_ = false;
  std::deque<TransitPage> pages_;
  size_t bytes_ = 0;
  std::optional<Error> failure_;
  Notifier changed_;
};

}  // namespace

PageStream exchangeStream(std::vector<ExchangeSource> sources, std::vector<TypeRef> types, size_t capacity) {
  return [client = std::make_shared<ExchangeClient>(std::move(sources), std::move(types), capacity)] {
    return client->poll();
  };
}

}  // namespace kaon
