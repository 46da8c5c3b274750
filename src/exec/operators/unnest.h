#pragma once

#include "exec/operator.h"
#include "plan/plan_node.h"

namespace kaon {

/// Outputs `passed`, then the node's own columns.
OperatorFactory unnestOperator(UnnestNode node, std::vector<Column> layout, std::span<const Column> passed);

}  // namespace kaon
