#pragma once

#include "planner/cost/estimator.h"
#include "planner/rule.h"

/// Rewrites that need to see the whole plan, in the order in which they first run.
namespace kaon {

/// Computes equal subplans that aggregate only once. Besides saving work, that gives all readers of a WITH query the
/// same floating-point sums, whose last digits depend on the order of the rows.
PlanPtr shareCommonSubplans(const PlanPtr& plan, PlanningContext& context);

/// Moves filters towards the scans, derives more from equalities and disjunctions, and on the way turns outer joins
/// into inner ones and mark joins into semi and anti joins where the filters allow.
PlanPtr pushDownPredicates(const PlanPtr& plan, PlanningContext& context);

/// Replaces each dependent join with an ordinary one.
PlanPtr decorrelate(const PlanPtr& plan, PlanningContext& context);

/// Drops columns, aggregates and joins that nothing reads.
PlanPtr pruneColumns(const PlanPtr& plan);

/// Offers filters and limits to the connectors.
PlanPtr pushIntoScans(const PlanPtr& plan, PlanningContext& context);

PlanPtr reorderJoins(const PlanPtr& plan, Estimator& estimator, PlanningContext& context);

/// Makes the smaller side of each join its right one.
PlanPtr chooseBuildSides(const PlanPtr& plan, Estimator& estimator);

/// Moves the equalities of join conditions into keys. Until then, joins have none.
PlanPtr extractJoinKeys(const PlanPtr& plan, PlanningContext& context);

/// Connects the keys of build sides to the scans that they can filter.
PlanPtr addDynamicFilters(const PlanPtr& plan);

}  // namespace kaon
