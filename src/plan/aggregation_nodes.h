#pragma once

#include "plan/relational_nodes.h"

namespace kaon {

struct Aggregate {
  Column output;
  FunctionRef function;
  std::vector<Column> arguments;
  bool distinct = false;
  /// Only rows in which this boolean is true count.
  std::optional<Column> filter;
  std::vector<SortKey> ordering;
};

/// A partial step outputs states in place of results. A final step takes each state as its aggregate's only argument.
enum class AggregationStep : uint8_t { kSingle, kPartial, kFinal };

/// Outputs the keys, which keep their ids, then the aggregates. Without keys it outputs exactly one row.
struct AggregationNode {
  std::vector<Column> keys;
  std::vector<Aggregate> aggregates;
  AggregationStep step = AggregationStep::kSingle;
  /// Over a GroupIdNode: its id column, which is among the keys, and the ids of its empty sets. Each of those gives a
  /// row even when there is no input.
  std::optional<Column> groupId;
  std::vector<int64_t> emptySets;
};

/// Whether an aggregate's DISTINCT or ORDER BY needs all rows of a group in one place, so that states cannot be merged.
inline bool needsWholeGroups(const AggregationNode& node) {
  return std::ranges::any_of(node.aggregates,
                             [](const Aggregate& call) { return call.distinct || !call.ordering.empty(); });
}

struct GroupingKey {
  Column output;
  Column input;
};

/// Repeats each row for each grouping set. Outputs the source's columns, then the keys, which are null unless the set
/// has them, then the set's index as a bigint.
struct GroupIdNode {
  std::vector<GroupingKey> keys;
  /// Indexes into `keys`.
  std::vector<std::vector<uint32_t>> sets;
  Column groupId;
};

enum class FrameUnit : uint8_t { kRows, kRange, kGroups };
enum class FrameBoundKind : uint8_t { kUnboundedPreceding, kPreceding, kCurrentRow, kFollowing, kUnboundedFollowing };

struct FrameBound {
  FrameBoundKind kind = FrameBoundKind::kCurrentRow;
  /// For PRECEDING and FOLLOWING. ROWS and GROUPS: the bigint offset, which the operator checks. RANGE: the sort key
  /// moved by the offset, which the planner has checked.
  std::optional<Column> value;
  /// For RANGE with a value: the sort key, cast to that value's type.
  std::optional<Column> sortKey;
};

struct WindowFrame {
  FrameUnit unit = FrameUnit::kRange;
  FrameBound start{.kind = FrameBoundKind::kUnboundedPreceding};
  FrameBound end;
};

struct WindowFunction {
  /// A window function or an aggregate.
  Aggregate call;
  WindowFrame frame;
  bool ignoreNulls = false;
};

/// Outputs the source's columns, then the functions.
struct WindowNode {
  std::vector<Column> partition;
  std::vector<SortKey> ordering;
  std::vector<WindowFunction> functions;
};

}  // namespace kaon
