#pragma once

#include <deque>

#include "exec/operator.h"
#include "exec/sort/row_order.h"

namespace kaon {

/// Sorts pages into runs, each quick to sort and small enough for the cache, and merges them.
class Sorter {
 public:
  using Run = std::deque<Page>;

  /// With `limit`, rows that cannot be among the first so many are dropped.
  Sorter(std::span<const SortKey> ordering, std::span<const Column> layout, uint32_t pageRows,
         std::optional<int64_t> limit = std::nullopt);

  void add(Page page);
  /// Ends the input, and gives up the runs so that another sorter can merge them.
  std::vector<Run> takeRuns();
  /// Ends the input. The stream has the rows of this sorter and of `otherRuns`, and never blocks.
  PageStream sorted(std::vector<Run> otherRuns = {});

 private:
  Page dropBeyondBound(Page page) const;
  Page sortPending(size_t limit);
  void closeRun();

  RowOrder order_;
  std::vector<TypeRef> types_;
  uint32_t pageRows_;
  size_t limit_;
  std::vector<Page> pending_;
  size_t pendingRows_ = 0;
  /// The prefix of the last row within the limit, once so many are known.
  std::optional<UInt128> bound_;
  std::vector<Run> runs_;
};

/// The sink of `drivers` drivers that sort, and the source of one driver that merges their runs.
struct SortOperators {
  OperatorFactory sink;
  OperatorFactory source;
};

SortOperators sortOperators(std::vector<SortKey> ordering, std::vector<Column> layout, std::optional<int64_t> limit,
                            uint32_t drivers);

}  // namespace kaon
