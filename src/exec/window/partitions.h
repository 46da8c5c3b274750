#pragma once

#include "data/block.h"
#include "plan/aggregation_nodes.h"

namespace kaon {

/// Rows from `begin` up to `end`.
struct RowSpan {
  uint32_t begin = 0;
  uint32_t end = 0;

  uint32_t size() const { return end - begin; }
  bool operator==(const RowSpan&) const = default;
};

/// Whole partitions of a window, one after another and each in the window's order.
class WindowPartitions {
 public:
  /// The columns of `page` are flat and are `layout`, then an integer that tells the partitions apart.
  WindowPartitions(Page page, std::span<const Column> layout, std::span<const SortKey> ordering);

  const Page& page() const { return page_; }
  std::span<const Column> layout() const { return layout_; }
  const BlockPtr& column(const Column& column) const;

  RowSpan partitionOf(uint32_t row) const { return partitions_[partitionIndexes_[row]]; }
  /// Rows that tie in the order are peers. Their groups are numbered through all partitions.
  uint32_t peerGroupOf(uint32_t row) const { return peerGroups_[row]; }
  RowSpan peersOf(uint32_t row) const { return {peerStarts_[peerGroups_[row]], peerStarts_[peerGroups_[row] + 1]}; }
  /// It may be empty.
  RowSpan frameOf(const WindowFrame& frame, uint32_t row) const;

 private:
  uint32_t edge(FrameUnit unit, const FrameBound& bound, bool isEnd, uint32_t row) const;
  uint32_t rangeEdge(const FrameBound& bound, bool isEnd, uint32_t row) const;

  Page page_;
  std::span<const Column> layout_;
  std::span<const SortKey> ordering_;
  ChargedVector<RowSpan> partitions_;
  ChargedVector<uint32_t> partitionIndexes_;
  ChargedVector<uint32_t> peerStarts_;
  ChargedVector<uint32_t> peerGroups_;
};

}  // namespace kaon
