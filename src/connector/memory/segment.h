#pragma once

#include <mutex>

#include "spi/connector.h"

namespace kaon::memory {

/// Exact figures of one column.
struct ColumnSummary {
  int64_t nulls = 0;
  int64_t bytes = 0;
  /// Of numbers, dates and timestamps, without NaN.
  Value min;
  Value max;

  void merge(const ColumnSummary& other);
};

/// What the coordinator knows of a segment: the pages that one sink wrote, which stay on that sink's node.
struct SegmentInfo {
  std::string node;
  uint64_t id = 0;
  uint32_t pages = 0;
  int64_t rows = 0;
  std::vector<ColumnSummary> columns;
};

/// Ids start from the clock, so that those from before a node's restart name nothing after it.
uint64_t firstId();

struct WriteHandle {
  uint64_t tableId = 0;
  uint64_t writeId = 0;
  std::vector<TypeRef> types;
};

struct WritesInUse {
  /// Later writes may not be listed yet.
  uint64_t lastId = 0;
  /// Ascending. Under way, or committed to a table that still exists.
  std::vector<uint64_t> ids;
};

/// One node's segments. Thread-safe.
class SegmentStore {
 public:
  using Pages = std::shared_ptr<const std::vector<Page>>;

  SegmentStore(std::string node, MemoryAccountPtr memory) : node_(std::move(node)), memory_(std::move(memory)) {}

  /// Its fragment is a serialised SegmentInfo.
  std::unique_ptr<PageSink> openSink(WriteHandle write);
  /// Throws MISSING_DATA if the segment is gone.
  Pages pages(uint64_t segmentId) const;
  void dropTable(uint64_t tableId);
  void dropWrite(uint64_t writeId);
  void keepOnly(const WritesInUse& writes);

 private:
  class Sink;
  struct Segment {
    uint64_t tableId;
    uint64_t writeId;
    Pages pages;
  };

  uint64_t add(Segment segment);

  const std::string node_;
  const MemoryAccountPtr memory_;
  mutable std::mutex mutex_;
  std::unordered_map<uint64_t, Segment> segments_;
  uint64_t lastId_ = firstId();
};

}  // namespace kaon::memory
