#include "planner/rule.h"

namespace kaon {
namespace {

/// ORDER BY and DISTINCT make an aggregate need whole groups, so they go where they change nothing.
PlanPtr removeIdleModifiers(const AggregationNode& node, const PlanPtr& plan, PlanningContext& /*context*/) {
  const auto hasIdleOrdering = [](const Aggregate& call) {
    return !call.ordering.empty() && !call.function.traits().orderSensitive;
  };
  const auto hasIdleDistinct = [](const Aggregate& call) {
    return call.distinct && call.arguments.size() == 1 &&
           (call.function.name() == "min" || call.function.name() == "max");
  };
  if (std::ranges::none_of(node.aggregates, hasIdleOrdering) && std::ranges::none_of(node.aggregates, hasIdleDistinct))
    return nullptr;
  AggregationNode plain = node;
  for (Aggregate& call : plain.aggregates) {
    if (hasIdleOrdering(call)) call.ordering.clear();
    if (hasIdleDistinct(call)) call.distinct = false;
  }
  return makePlan(std::move(plain), plan->sources());
}

/// Aggregates that are all DISTINCT over the same columns are plain ones over a grouping, which runs in parallel.
PlanPtr distinctToGrouping(const AggregationNode& node, const PlanPtr& plan, PlanningContext& /*context*/) {
  const auto isLikeFirst = [&](const Aggregate& call) {
    return call.distinct && !call.filter && call.ordering.empty() &&
           call.arguments == node.aggregates.front().arguments;
  };
  if (node.aggregates.empty() || !std::ranges::all_of(node.aggregates, isLikeFirst)) return nullptr;
  AggregationNode inner{.keys = node.keys};
  for (const Column& argument : node.aggregates.front().arguments) {
    if (!std::ranges::contains(inner.keys, argument)) inner.keys.push_back(argument);
  }
  AggregationNode outer = node;
  for (Aggregate& call : outer.aggregates) call.distinct = false;
  return makePlan(std::move(outer), {makePlan(std::move(inner), plan->sources())});
}

}  // namespace

Rules aggregationRules() { return {Rule::of(removeIdleModifiers), Rule::of(distinctToGrouping)}; }

}  // namespace kaon
