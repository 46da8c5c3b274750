#pragma once

#include <array>

#include "function/accumulator.h"

namespace kaon {

inline constexpr size_t kMaxLaneGroups = 32;

/// With few groups, neighbouring rows often update the same state, and each waits for the store before it.
inline bool gainsFromLanes(GroupIds groups, size_t groupCount) {
  return groups.ids != nullptr && groupCount <= kMaxLaneGroups && groups.rows >= 8 * kMaxLaneGroups;
}

/// Sums `term(row)` by group in four interleaved sets of totals, and calls `flush(group, total)` for each group.
template <typename Total, typename Term, typename Flush>
[[gnu::always_inline]] inline void sumInLanes(GroupIds groups, size_t groupCount, Term term, Flush flush) {
  std::array<std::array<Total, kMaxLaneGroups>, 4> lanes{};
  const uint32_t* ids = groups.ids;
  size_t row = 0;
  for (; row + 4 <= groups.rows; row += 4) {
#pragma unroll
    for (size_t lane = 0; lane < 4; ++lane) lanes[lane][ids[row + lane]] += term(row + lane);
  }
  for (; row < groups.rows; ++row) lanes[0][ids[row]] += term(row);
  for (uint32_t group = 0; group < groupCount; ++group) {
    flush(group, (lanes[0][group] + lanes[1][group]) + (lanes[2][group] + lanes[3][group]));
  }
}

}  // namespace kaon
