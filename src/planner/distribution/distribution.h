#pragma once

#include "plan/fragment.h"
#include "planner/cost/estimator.h"

namespace kaon {

/// Adds exchanges where a node needs rows that lie on other nodes, and splits aggregations, sorts and limits around
/// them.
PlanPtr addExchanges(const PlanPtr& plan, Estimator& estimator, PlanningContext& context);

/// For one or more `nodes`, cuts the plan at its exchanges and shared subplans. With an estimator, records the
/// estimates.
QueryPlan cutIntoFragments(const PlanPtr& plan, uint32_t nodes, Estimator* estimator);

}  // namespace kaon
