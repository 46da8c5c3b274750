#pragma once

#include "plan/plan_node.h"
#include "planner/planning_context.h"

namespace kaon {

/// Turns a logical plan into one that can run.
PlanPtr optimize(const PlanPtr& logical, PlanningContext& context);

/// The text of EXPLAIN for an optimised plan, with estimates.
std::string explainPlan(const PlanPtr& plan, PlanningContext& context);

}  // namespace kaon
