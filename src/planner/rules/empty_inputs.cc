#include "planner/plan_facts.h"
#include "planner/rule.h"

namespace kaon {
namespace {

bool yieldsNothing(const JoinNode& join, bool leftEmpty, bool rightEmpty) {
  using enum JoinType;
  const bool nothingMatches = leftEmpty || rightEmpty || (join.filter && join.filter->isBoolean(false));
  if (join.type == kInner || join.type == kSemi || join.type == kRightSemi) return nothingMatches;
  if (join.type == kFull) return leftEmpty && rightEmpty;
  return join.type == kRight || join.type > kRightSemi ? rightEmpty : leftEmpty;
}

bool yieldsNothing(const PlanPtr& plan) {
  if (const auto* join = plan->as<JoinNode>())
    return yieldsNothing(*join, isEmpty(plan->source(0)), isEmpty(plan->source(1)));
  if (plan->sources().empty()) return false;
  if (plan->is<UnionNode>() || plan->is<ShareNode>()) return std::ranges::all_of(plan->sources(), isEmpty);
  const auto* aggregation = plan->as<AggregationNode>();
  if (aggregation != nullptr && (aggregation->keys.empty() || !aggregation->emptySets.empty())) return false;
  return isEmpty(plan->source()) && !plan->is<OutputNode>() && !plan->is<TableWriterNode>();
}

PlanPtr propagateEmptyInput(const PlanPtr& plan, PlanningContext& /*context*/) {
  return yieldsNothing(plan) ? noRows(plan->outputs()) : nullptr;
}

}  // namespace

Rules emptyInputRules() { return {{propagateEmptyInput}}; }

}  // namespace kaon
