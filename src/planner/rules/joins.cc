#include "planner/plan_facts.h"
#include "planner/rule.h"

namespace kaon {
namespace {

PlanPtr removeTrueFilter(const JoinNode& join, const PlanPtr& plan, PlanningContext& /*context*/) {
  if (!join.filter || !join.filter->isBoolean(true)) return nullptr;
  JoinNode unfiltered = join;
  unfiltered.filter = nullptr;
  return makePlan(std::move(unfiltered), plan->sources());
}

/// A scalar subquery that cannot have two rows needs no check, and one that always has a row is a cross join.
PlanPtr relaxSingleJoin(const JoinNode& join, const PlanPtr& plan, PlanningContext& /*context*/) {
  JoinNode relaxed = join;
  if (join.type == JoinType::kSingle && hasAtMostOneRow(plan->source(1))) {
    relaxed.type = JoinType::kLeft;
  } else if (join.type == JoinType::kLeft && !join.filter && hasExactlyOneRow(plan->source(1))) {
    relaxed.type = JoinType::kInner;
  } else {
    return nullptr;
  }
  return makePlan(std::move(relaxed), plan->sources());
}

/// One row of constants joins as a projection, which lets its values reach filters and scans.
PlanPtr inlineConstantRow(const JoinNode& join, const PlanPtr& plan, PlanningContext& /*context*/) {
  if (join.type != JoinType::kInner) return nullptr;
  for (const size_t side : {1, 0}) {
    const auto* values = plan->source(side)->as<ValuesNode>();
    if (values == nullptr || values->rows.size() != 1) continue;
    if (!std::ranges::all_of(values->rows.front(), [](const ExprPtr& expr) { return expr->is(ExprKind::kConstant); }))
      continue;
    std::vector<Assignment> constants;
    for (const auto& [column, expr] : std::views::zip(values->columns, values->rows.front()))
      constants.push_back({column, expr});
    return addFilter(addColumns(plan->source(1 - side), std::move(constants)), join.filter);
  }
  return nullptr;
}

}  // namespace

Rules joinRules() { return {Rule::of(removeTrueFilter), Rule::of(relaxSingleJoin), Rule::of(inlineConstantRow)}; }

}  // namespace kaon
