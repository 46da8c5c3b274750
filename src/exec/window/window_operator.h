#pragma once

#include "exec/operator.h"
#include "plan/aggregation_nodes.h"

namespace kaon {

/// Outputs `passed`, then the functions. Each driver must get whole partitions.
OperatorFactory windowOperator(WindowNode node, std::vector<Column> layout, std::span<const Column> passed);

}  // namespace kaon
