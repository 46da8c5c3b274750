#include "expression/builders.h"
#include "planner/logical/relation_planner.h"

namespace kaon {

std::vector<Column> RelationPlanner::subqueriesIn(const ExprPtr& expr) const {
  if (subqueries_.empty()) return {};
  std::vector<Column> columns = columnsOf(expr);
  std::erase_if(columns, [&](const Column& column) { return !subqueries_.contains(column.id); });
  return columns;
}

PlanPtr RelationPlanner::addSubquery(PlanPtr source, const Column& result) {
  if (!plannedSubqueries_.insert(result.id).second) return source;
  const analysis::Subquery& subquery = subqueries_.at(result.id);
  const PlanPtr rows = plan(subquery.relation);
  if (subquery.value) {
    return makePlan(DependentJoinNode{JoinType::kSingle},
                    {source, makePlan(ProjectNode{{{result, subquery.value}}}, {rows})});
  }
  return makePlan(DependentJoinNode{.type = JoinType::kMark, .mark = result, .markTest = subquery.test},
                  {project(source, subquery.operands), rows});
}

PlanPtr RelationPlanner::project(PlanPtr source, const analysis::Assignments& assignments) {
  for (const Assignment& assignment : assignments) {
    for (const Column& subquery : subqueriesIn(assignment.expr)) source = addSubquery(source, subquery);
  }
  return addColumns(std::move(source), assignments);
}

PlanPtr RelationPlanner::filter(PlanPtr source, const ExprPtr& predicate) {
  // The plain terms go first: they often join the tables, and leave the subqueries fewer rows.
  ExprList plain;
  ExprList withSubqueries;
  for (const ExprPtr& term : expr::conjuncts(predicate)) {
    (subqueriesIn(term).empty() ? plain : withSubqueries).push_back(term);
  }
  source = addFilter(source, expr::conjunction(plain));
  for (const ExprPtr& term : withSubqueries) {
    for (const Column& subquery : subqueriesIn(term)) source = addSubquery(source, subquery);
    source = addFilter(source, term);
  }
  return source;
}

}  // namespace kaon
