#include "exec/window/partitions.h"

#include "data/compare.h"
#include "plan/columns.h"

namespace kaon {

WindowPartitions::WindowPartitions(Page page, std::span<const Column> layout, std::span<const SortKey> ordering)
    : page_(std::move(page)),
      layout_(layout),
      ordering_(ordering),
      partitionIndexes_(page_.rows),
      peerGroups_(page_.rows) {
  ChargedVector<uint32_t> rows(page_.rows);
  std::ranges::iota(rows, 0U);
  ChargedVector<uint8_t> tiesWithNext(page_.rows, 1);
  for (const SortKey& key : ordering) {
    const Block& values = *column(key.column);
    markIdentical(key.column.type, values, rows.data(), values, rows.data() + 1, page_.rows - 1, tiesWithNext.data());
  }
  const auto* ids = page_.columns.back()->values<int32_t>();
  for (uint32_t row = 0; row < page_.rows; ++row) {
    const bool startsPartition = row == 0 || ids[row] != ids[row - 1];
    if (startsPartition) partitions_.push({row, row});
    if (startsPartition || tiesWithNext[row - 1] == 0) peerStarts_.push(row);
    partitionIndexes_[row] = static_cast<uint32_t>(partitions_.size() - 1);
    peerGroups_[row] = static_cast<uint32_t>(peerStarts_.size() - 1);
    ++partitions_[partitionIndexes_[row]].end;
  }
  peerStarts_.push(page_.rows);
}

const BlockPtr& WindowPartitions::column(const Column& column) const {
  return page_.columns[channelOf(layout_, column)];
}

RowSpan WindowPartitions::frameOf(const WindowFrame& frame, uint32_t row) const {
  const uint32_t begin = edge(frame.unit, frame.start, false, row);
  return {begin, std::max(begin, edge(frame.unit, frame.end, true, row))};
}

uint32_t WindowPartitions::edge(FrameUnit unit, const FrameBound& bound, bool isEnd, uint32_t row) const {
  const RowSpan partition = partitionOf(row);
  if (bound.kind == FrameBoundKind::kUnboundedPreceding) return partition.begin;
  if (bound.kind == FrameBoundKind::kUnboundedFollowing) return partition.end;
  if (bound.value && unit == FrameUnit::kRange) return rangeEdge(bound, isEnd, row);
  int64_t offset = 0;
  if (bound.value) {
    const Block& offsets = *column(*bound.value);
    if (offsets.isNull(row) || offsets.at<int64_t>(row) < 0) {
      throwError(ErrorCode::kInvalidWindowFrame, "Window frame offset must not be negative or null");
    }
    offset = std::min<int64_t>(offsets.at<int64_t>(row), page_.rows);
  }
  const int64_t step = (bound.kind == FrameBoundKind::kPreceding ? -offset : offset) + (isEnd ? 1 : 0);
  if (unit == FrameUnit::kRows) return std::clamp<int64_t>(row + step, partition.begin, partition.end);
  return peerStarts_[std::clamp<int64_t>(peerGroups_[row] + step, peerGroups_[partition.begin],
                                         peerGroups_[partition.end - 1] + 1)];
}

uint32_t WindowPartitions::rangeEdge(const FrameBound& bound, bool isEnd, uint32_t row) const {
  const Block& keys = *column(*bound.sortKey);
  const Block& limits = *column(*bound.value);
  if (keys.isNull(row)) return isEnd ? peersOf(row).end : peersOf(row).begin;
  const SortKey& order = ordering_.front();
  const auto liesBeforeEdge = [&](uint32_t other) {
    if (keys.isNull(other)) return order.nullsFirst;
    const int comparison = compareRows(bound.value->type, keys, other, limits, row);
    return comparison == 0 ? isEnd : (comparison < 0) != order.descending;
  };
  const auto rows = std::views::iota(partitionOf(row).begin, partitionOf(row).end);
  return rows.front() + static_cast<uint32_t>(std::ranges::partition_point(rows, liesBeforeEdge) - rows.begin());
}

}  // namespace kaon
