#pragma once

#include "exec/window/partitions.h"

namespace kaon {

/// One function over one set of partitions, which like the call and the session must outlive it.
class WindowComputation {
 public:
  virtual ~WindowComputation() = default;

  /// Does a step of the work that must precede compute(). False when there is none left.
  virtual bool prepare() { return false; }
  /// How many of `rows`, at least one, can be computed without working for long.
  virtual uint32_t affordable(RowSpan rows) { return rows.size(); }
  /// The spans ascend from call to call.
  virtual BlockPtr compute(RowSpan rows) = 0;
};

/// Ranking and value functions.
std::unique_ptr<WindowComputation> computeWindowFunction(const WindowFunction& function,
                                                         const WindowPartitions& partitions);

std::unique_ptr<WindowComputation> computeWindowAggregate(const WindowFunction& function,
                                                          const WindowPartitions& partitions, const Session& session,
                                                          uint32_t pageRows);

}  // namespace kaon
