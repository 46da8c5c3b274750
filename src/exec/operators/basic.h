#pragma once

#include "exec/operator.h"
#include "plan/plan_node.h"

/// Operators that hold no more than a page. `layout` names the channels of the input.
namespace kaon {

/// For one driver.
OperatorFactory valuesSource(ValuesNode values);
OperatorFactory filterOperator(ExprPtr predicate, std::vector<Column> layout, std::span<const Column> outputs);
OperatorFactory projectOperator(ExprList expressions, std::vector<Column> layout);
/// The drivers count together. With ties there must be only one.
OperatorFactory limitOperator(const LimitNode& limit, std::span<const Column> layout);
OperatorFactory groupIdOperator(GroupIdNode node, std::vector<Column> layout, std::span<const Column> passed);

}  // namespace kaon
