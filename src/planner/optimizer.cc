#include "planner/optimizer.h"

#include "planner/distribution/distribution.h"
#include "planner/passes/passes.h"

namespace kaon {
namespace {

const Rules& allRules() {
  static const Rules kRules(std::from_range, std::array{expressionRules(), emptyInputRules(), projectionRules(),
                                                        limitRules(), aggregationRules(), joinRules(), unionRules()} |
                                                 std::views::join);
  return kRules;
}

}  // namespace

PlanPtr placeFilters(const PlanPtr& logical, PlanningContext& context) {
  const auto settle = [&](const PlanPtr& plan) { return applyRules(plan, allRules(), context); };
  // Filters move first, so that a subquery's outer side is shared only after they have shrunk it.
  PlanPtr plan = decorrelate(pushDownPredicates(settle(logical), context), context);
  plan = settle(pruneColumns(pushDownPredicates(settle(plan), context)));
  return pushDownPredicates(plan, context);
}

PlanPtr optimize(const PlanPtr& written, PlanningContext& context) {
  const PlanPtr logical = shareCommonSubplans(written, context);
  const Session& session = context.session;
  if (!session.flag("optimizer_enabled")) {
    // Filters still move, since joins in a WHERE clause would otherwise be cross products that never end.
    const PlanPtr decorrelated = decorrelate(pushDownPredicates(logical, context), context);
    return extractJoinKeys(pushDownPredicates(decorrelated, context), context);
  }
  PlanPtr plan = pushIntoScans(placeFilters(logical, context), context);
  plan = pruneColumns(applyRules(plan, allRules(), context));

  Estimator estimator(context);
  plan = reorderJoins(plan, estimator, context);
  if (session.text("join_reordering_strategy") == "AUTOMATIC") plan = chooseBuildSides(plan, estimator);
  plan = applyRules(pruneColumns(extractJoinKeys(plan, context)), projectionRules(), context);
  return session.flag("enable_dynamic_filtering") ? addDynamicFilters(plan) : plan;
}

QueryPlan planStages(const PlanPtr& plan, PlanningContext& context, bool withEstimates) {
  Estimator estimator(context);
  const PlanPtr distributed = context.nodes == 0 ? plan : addExchanges(plan, estimator, context);
  QueryPlan result = cutIntoFragments(distributed, context.nodes, withEstimates ? &estimator : nullptr);
  result.columnNames = context.columns.names();
  return result;
}

}  // namespace kaon
