#pragma once

#include "exec/operator.h"
#include "plan/aggregation_nodes.h"

namespace kaon {

/// Each of `drivers` drivers aggregates its own rows. Their states are then split by the keys' hash, and each partition
/// is merged and output by one driver. With one driver, or where each has whole groups, nothing is merged.
OperatorFactory aggregationOperator(AggregationNode node, std::vector<Column> layout, uint32_t drivers);

}  // namespace kaon
