#include "exec/operators/local_exchange.h"

#include "data/block_ops.h"
#include "exec/partitioner.h"
#include "plan/columns.h"

namespace kaon {
namespace {

class QueueSinkOperator : public Operator {
 public:
  QueueSinkOperator(PageQueues queues, std::vector<uint32_t> keyChannels, std::vector<TypeRef> keyTypes)
      : queues_(std::move(queues)),
        keyChannels_(std::move(keyChannels)),
        partitioner_(std::move(keyTypes), HashLevel::kDriver, queues_.size()) {}

  SignalPtr blockedOn() override {
    for (const auto& queue : queues_) {
      if (SignalPtr full = queue->whenFull()) return full;
    }
    return nullptr;
  }

  bool needsInput() const override { return true; }

  void addInput(Page page) override {
    if (queues_.size() == 1) {
      queues_.front()->push(std::move(page));
      return;
    }
    partitioner_.assign(project(page, keyChannels_).columns, page.rows);
    for (uint32_t i = 0; i < queues_.size(); ++i) {
      if (const Selection rows = partitioner_.rowsOf(i); !rows.empty()) queues_[i]->push(gather(page, rows));
    }
  }

  std::optional<Page> getOutput() override { return std::nullopt; }

  void finish() override {
    finished_ = true;
    for (const auto& queue : queues_) queue->producerFinished();
  }

  bool isFinished() const override { return finished_ || std::ranges::all_of(queues_, &PageQueue::isAbandoned); }

 private:
  PageQueues queues_;
  std::vector<uint32_t> keyChannels_;
  Partitioner partitioner_;
  bool finished_ = false;
};

class StreamSourceOperator : public SourceOperator {
 public:
  explicit StreamSourceOperator(PageStream stream) : stream_(std::move(stream)) {}

  SignalPtr blockedOn() override { return std::exchange(blocked_, nullptr); }

  std::optional<Page> getOutput() override {
    PagePoll poll = stream_();
    finished_ = poll.isEnd();
    blocked_ = std::move(poll.blocked);
    return std::move(poll.page);
  }

  bool isFinished() const override { return finished_; }

 private:
  PageStream stream_;
  SignalPtr blocked_;
  bool finished_ = false;
};

class ShareSinkOperator : public Operator {
 public:
  ShareSinkOperator(std::shared_ptr<SharedPages> shared, std::vector<TypeRef> types)
      : shared_(std::move(shared)), types_(std::move(types)) {}

  bool needsInput() const override { return true; }
  void addInput(Page page) override { shared_->add(detach(page, types_)); }
  std::optional<Page> getOutput() override { return std::nullopt; }
  void finish() override {
    finished_ = true;
    shared_->producerFinished();
  }
  bool isFinished() const override { return finished_; }

 private:
  std::shared_ptr<SharedPages> shared_;
  std::vector<TypeRef> types_;
  bool finished_ = false;
};

}  // namespace

OperatorFactory queueSink(PageQueues queues, std::span<const Column> layout, std::span<const Column> keys) {
  return [queues = std::move(queues), channels = channelsOf(layout, keys), types = typesOf(keys)](
             const OperatorContext&) { return std::make_unique<QueueSinkOperator>(queues, channels, types); };
}

OperatorFactory streamSource(std::function<PageStream(const OperatorContext&)> open) {
  return [open = std::move(open)](const OperatorContext& context) {
    return std::make_unique<StreamSourceOperator>(open(context));
  };
}

OperatorFactory queueSource(PageQueues queues) {
  return streamSource([queues = std::move(queues)](const OperatorContext& context) {
    const std::shared_ptr<PageQueue>& queue = queues[context.driver % queues.size()];
    const std::shared_ptr<PageQueue> consumer(queue.get(), [queue](PageQueue*) { queue->consumerLeft(); });
    return [consumer] { return consumer->poll(); };
  });
}

void SharedPages::add(Page page) {
  std::unique_lock lock(mutex_);
  pages_.push_back(std::move(page));
  const SignalPtr signal = changed_.take();
  lock.unlock();
  fireIfSet(signal);
}

void SharedPages::producerFinished() {
  std::unique_lock lock(mutex_);
  --producers_;
  const SignalPtr signal = changed_.take();
  lock.unlock();
  fireIfSet(signal);
}

PagePoll SharedPages::poll(size_t& cursor) {
  const std::scoped_lock lock(mutex_);
  if (cursor < pages_.size()) return {.page = pages_[cursor++]};
  return {.blocked = producers_ > 0 ? changed_.next() : nullptr};
}

OperatorFactory shareSink(std::shared_ptr<SharedPages> shared, std::vector<TypeRef> types) {
  return [shared = std::move(shared), types = std::move(types)](const OperatorContext&) {
    return std::make_unique<ShareSinkOperator>(shared, types);
  };
}

OperatorFactory shareSource(std::shared_ptr<SharedPages> shared, std::vector<uint32_t> channels) {
  const PageStream stream = [shared = std::move(shared), channels = std::move(channels),
                             cursor = std::make_shared<size_t>(0)] {
    PagePoll poll = shared->poll(*cursor);
    if (poll.page) poll.page = project(*poll.page, channels);
    return poll;
  };
  return streamSource([stream](const OperatorContext&) { return stream; });
}

}  // namespace kaon
