#include "expression/builders.h"
#include "expression/simplifier.h"
#include "plan/columns.h"
#include "planner/rule.h"

namespace kaon {
namespace {

PlanPtr simplifyExpressions(const PlanPtr& plan, PlanningContext& context) {
  const auto* join = plan->as<JoinNode>();
  return mapExpressions(plan, [&](const ExprPtr& expr) {
    const bool isPredicate =
        plan->is<FilterNode>() || (join != nullptr && expr == join->filter && expr != join->markTest);
    return isPredicate ? simplifyPredicate(expr, context.session) : simplify(expr, context.session);
  });
}

PlanPtr removeConstantFilter(const FilterNode& filter, const PlanPtr& plan, PlanningContext& /*context*/) {
  if (!filter.predicate->is(ExprKind::kConstant)) return nullptr;
  return filter.predicate->isBoolean(true) ? plan->source() : noRows(plan->outputs());
}

}  // namespace

Rules expressionRules() { return {{simplifyExpressions}, Rule::of(removeConstantFilter)}; }

}  // namespace kaon
