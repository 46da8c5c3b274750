#pragma once

#include "exec/page_queue.h"
#include "plan/plan_node.h"

/// The operators that connect the pipelines of one task. Pages pass as they are, never serialised.
namespace kaon {

using PageQueues = std::vector<std::shared_ptr<PageQueue>>;

/// Sends each row to the queue that the hash of its `keys` chooses.
OperatorFactory queueSink(PageQueues queues, std::span<const Column> layout, std::span<const Column> keys = {});
/// The drivers share one queue, or have one each.
OperatorFactory queueSource(PageQueues queues);
/// Outputs a stream, which `open` makes for each driver.
OperatorFactory streamSource(std::function<PageStream(const OperatorContext&)> open);

/// The output of a shared plan. It is kept whole, since one reader may have to wait for another. Thread-safe.
class SharedPages {
 public:
  explicit SharedPages(size_t producers) : producers_(producers) {}

  void add(Page page);
  void producerFinished();
  /// The page at `cursor`, which it advances. The drivers of one reader share a cursor.
  PagePoll poll(size_t& cursor);

 private:
  std::mutex mutex_;
  std::vector<Page> pages_;
  size_t producers_;
  Notifier changed_;
};

OperatorFactory shareSink(std::shared_ptr<SharedPages> shared, std::vector<TypeRef> types);
OperatorFactory shareSource(std::shared_ptr<SharedPages> shared, std::vector<uint32_t> channels);

}  // namespace kaon
