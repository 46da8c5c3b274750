#include "cluster/worker/task_links.h"

#include "data/block_ops.h"
#include "exchange/exchange_client.h"
#include "exchange/page_format.h"

namespace kaon {
namespace {

/// A filter with more keys in one task is sent as its range alone.
constexpr uint32_t kMostKeysSent = 1 << 20;

class SplitQueue : public std::enable_shared_from_this<SplitQueue> {
 public:
  SplitQueue(Rpc& rpc, std::string coordinatorUri, TakeSplits scan)
      : rpc_(rpc), coordinatorUri_(std::move(coordinatorUri)), request_(std::move(scan)) {}

  SplitPoll poll(const ScanRequest& scan) {
    refill(scan);
    const std::scoped_lock lock(mutex_);
    if (failure_) throw Error(*failure_);
    if (splits_.empty() && exhausted_) return {};
    // Other drivers may have taken what this one asked for; it then asks again.
    if (splits_.empty()) return {.blocked = asking_ ? arrived_.next() : Signal::fired()};
    SplitPoll poll{.split = std::move(splits_.front())};
    splits_.pop_front();
    return poll;
  }

 private:
  void refill(const ScanRequest& scan) {
    std::unique_lock lock(mutex_);
    if (exhausted_ || splits_.size() > request_.count / 2 || std::exchange(asking_, true)) return;
    ++request_.sequence;
    TakeSplits request = request_;
    if (const auto current = scan.constraint->current(); std::exchange(constraint_, current) != current)
      request.constraint = *current;
    lock.unlock();
    const auto accept = [queue = weak_from_this()](std::expected<std::vector<Split>, Error> reply) {
      if (const auto self = queue.lock()) self->accept(std::move(reply));
    };
    rpc_.call(coordinatorUri_, std::move(request), accept, {.repeatWhile = weak_from_this()});
  }

  void accept(std::expected<std::vector<Split>, Error> reply) {
    std::unique_lock lock(mutex_);
    asking_ = false;
    exhausted_ = !reply || reply->empty();
    if (reply) {
      std::ranges::move(*reply, std::back_inserter(splits_));
    } else {
      failure_ = reply.error();
    }
    const SignalPtr signal = arrived_.take();
    lock.unlock();
    fireIfSet(signal);
  }

  Rpc& rpc_;
  const std::string coordinatorUri_;
  std::mutex mutex_;
  TakeSplits request_;
  /// The last that was sent.
  std::shared_ptr<const TupleDomain> constraint_;
  std::deque<Split> splits_;
  bool asking_ = false;
  bool exhausted_ = false;
  std::optional<Error> failure_;
  Notifier arrived_;
};

std::shared_ptr<KeyFilter> keyFilterOf(const FilterKeys& keys) {
  if (!keys.values) return nullptr;
  std::vector<BlockPtr> blocks;
  IntegerRange range;
  size_t count = 0;
  for (const TransitPage& page : *keys.values) {
    blocks.push_back(flatten(decodePage(page.encoded, {&keys.type, 1}).columns.front()));
    if (isIntegerLike(keys.type)) range.add(rangeOf(*blocks.back()));
    count += blocks.back()->size();
  }
  std::shared_ptr<KeyFilter> filter = makeKeyFilter(keys.type, range, count);
  for (size_t i = 0; filter && i < blocks.size(); ++i)
    filter->add(*blocks[i], Selection::all(blocks[i]->size()), false);
  return filter;
}

/// A filter only saves work, so on any failure the scans go on without it.
void awaitKeys(const std::weak_ptr<DynamicFilter>& target, const NodeServices& services,
               const std::string& coordinatorUri, const AwaitFilter& request, const MemoryAccountPtr& memory) {
  const auto accept = [=, &services](std::expected<std::optional<FilterKeys>, Error> reply) {
    const DynamicFilterPtr filter = target.lock();
    if (!filter) return;
    if (!reply) return filter->stopWaiting();
    if (!*reply) return awaitKeys(target, services, coordinatorUri, request, memory);
    services.executor.submit({}, [filter, memory, keys = **std::move(reply)] {
      try {
        const MemoryScope scope(memory);
        filter->publish(keys.domain, keyFilterOf(keys));
      } catch (const std::exception&) {
        filter->stopWaiting();
      }
    });
  };
  services.rpc.call(coordinatorUri, request, accept, {.repeatWhile = target, .memory = memory});
}

}  // namespace

SplitFeed splitsFromCoordinator(Rpc& rpc, std::string coordinatorUri, TakeSplits scan) {
  return std::bind_front(&SplitQueue::poll,
                         std::make_shared<SplitQueue>(rpc, std::move(coordinatorUri), std::move(scan)));
}

PageStream pagesFromTasks(const NodeServices& services, std::span<const std::string> uris, const OutputAddress& address,
                          std::vector<TypeRef> types, size_t capacity, const MemoryAccountPtr& memory) {
  std::vector<ExchangeSource> sources;
  const auto reading = std::make_shared<const OutputAddress>(address);
  for (const std::string& uri : uris) {
    const auto fetch = [&rpc = services.rpc, uri, reading, memory](uint64_t token, size_t maxBytes,
                                                                   ExchangeSource::Deliver deliver) {
      rpc.call(uri, FetchPages{*reading, token, maxBytes}, std::move(deliver),
               {.repeatWhile = reading, .memory = memory});
    };
    sources.push_back({fetch, [&rpc = services.rpc, uri, reading] { rpc.call(uri, CloseOutput{*reading}); }});
  }
  return exchangeStream(std::move(sources), std::move(types), capacity);
}

void exportFilter(DynamicFilter& filter, Rpc& rpc, std::string coordinatorUri, OfferFilter offer,
                  std::weak_ptr<const void> query) {
  filter.onBuilt = [&rpc, uri = std::move(coordinatorUri), offer = std::move(offer), query = std::move(query)](
                       TypeRef type, const Domain& domain, const BlockPtr& values) {
    OfferFilter request = offer;
    request.keys = {type, domain};
    if (values->size() <= kMostKeysSent) {
      request.keys.values = {{.encoded = encodePage({values->size(), {values}}, {&type, 1}, PageCodec::kNone)}};
    }
    rpc.call(uri, std::move(request), nullptr, {.repeatWhile = query});
  };
}

void importFilter(const DynamicFilterPtr& filter, const NodeServices& services, const std::string& coordinatorUri,
                  const AwaitFilter& request, std::chrono::nanoseconds patience, const MemoryAccountPtr& memory) {
  const std::weak_ptr<DynamicFilter> target = filter;
  services.timer.schedule(patience, [target] {
    if (const DynamicFilterPtr waiting = target.lock()) waiting->stopWaiting();
  });
  awaitKeys(target, services, coordinatorUri, request, memory);
}

}  // namespace kaon
