#pragma once

#include "exec/operator.h"
#include "exec/scan/dynamic_filter.h"
#include "plan/join_nodes.h"

namespace kaon {

struct JoinSettings {
  JoinNode join;
  std::vector<Column> probeLayout;
  std::vector<Column> buildLayout;
  /// Those of the join's outputs that are wanted; the mark comes last.
  std::vector<Column> outputs;
  uint32_t probeDrivers = 1;
  uint32_t buildDrivers = 1;
  /// For each of the join's dynamic filters.
  std::vector<DynamicFilterPtr> dynamicFilters;
};

/// The sink of the build pipeline, and the operator of the probe pipeline, which waits for the former's table.
struct JoinOperators {
  OperatorFactory build;
  OperatorFactory probe;
};

JoinOperators joinOperators(JoinSettings settings);

}  // namespace kaon
