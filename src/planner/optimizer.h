#pragma once

#include "plan/fragment.h"
#include "planner/planning_context.h"

namespace kaon {

/// Turns a logical plan into one that can run.
PlanPtr optimize(const PlanPtr& written, PlanningContext& context);

/// The first steps of that, after which each scan has its filters right above it.
PlanPtr placeFilters(const PlanPtr& logical, PlanningContext& context);

/// Cuts an optimised plan into the fragments that the context's nodes need.
QueryPlan planStages(const PlanPtr& plan, PlanningContext& context, bool withEstimates);

}  // namespace kaon
