#pragma once

#include "plan/fragment.h"
#include "planner/planning_context.h"

namespace kaon {

/// EXPLAIN (TYPE IO): the tables that a statement reads, what its filters allow of their columns, and the table that
/// it writes. `logical` is its plan before optimisation, and `staged` the final one, with estimates.
std::string ioPlanJson(const PlanPtr& logical, const QueryPlan& staged, PlanningContext& context);

}  // namespace kaon
