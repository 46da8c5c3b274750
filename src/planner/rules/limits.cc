#include "planner/plan_facts.h"
#include "planner/rule.h"

namespace kaon {
namespace {

/// The rows that the limit needs of its source, if it needs a fixed number.
std::optional<int64_t> rowsNeeded(const LimitNode& limit) {
  if (!limit.count || !limit.ties.empty() || *limit.count > INT64_MAX - limit.offset) return std::nullopt;
  return limit.offset + *limit.count;
}

PlanPtr removeZeroLimit(const LimitNode& limit, const PlanPtr& plan, PlanningContext& /*context*/) {
  return limit.count == 0 ? noRows(plan->outputs()) : nullptr;
}

/// Limit(Sort(x)) is TopN(x), which holds only the rows needed.
PlanPtr fuseLimitAndSort(const LimitNode& limit, const PlanPtr& plan, PlanningContext& /*context*/) {
  const auto* sort = plan->source()->as<SortNode>();
  const std::optional<int64_t> rows = rowsNeeded(limit);
  if (sort == nullptr || !rows) return nullptr;
  PlanPtr top = makePlan(TopNNode{sort->ordering, *rows}, plan->source()->sources());
  return limit.offset == 0 ? top : makePlan(LimitNode{.offset = limit.offset}, {std::move(top)});
}

PlanPtr mergeLimits(const LimitNode& limit, const PlanPtr& plan, PlanningContext& /*context*/) {
  const auto* inner = plan->source()->as<LimitNode>();
  if (inner == nullptr || !inner->ties.empty() || !limit.ties.empty() || limit.offset > 0 || !limit.count)
    return nullptr;
  const LimitNode merged{.offset = inner->offset, .count = std::min(*limit.count, inner->count.value_or(INT64_MAX))};
  return makePlan(merged, plan->source()->sources());
}

PlanPtr pushLimitThroughProjection(const LimitNode& limit, const PlanPtr& plan, PlanningContext& /*context*/) {
  if (!plan->source()->is<ProjectNode>() || !limit.ties.empty()) return nullptr;
  return withSources(plan->source(), {withSources(plan, plan->source()->sources())});
}

PlanPtr removeSortOfOneRow(const SortNode& /*sort*/, const PlanPtr& plan, PlanningContext& /*context*/) {
  return hasExactlyOneRow(plan->source()) ? plan->source() : nullptr;
}

}  // namespace

Rules limitRules() {
  return {Rule::of(removeZeroLimit), Rule::of(fuseLimitAndSort), Rule::of(mergeLimits),
          Rule::of(pushLimitThroughProjection), Rule::of(removeSortOfOneRow)};
}

}  // namespace kaon
