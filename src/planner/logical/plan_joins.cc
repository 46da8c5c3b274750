#include "expression/builders.h"
#include "planner/logical/relation_planner.h"

namespace kaon {
namespace {

bool usesOutputsOf(const analysis::Subquery& subquery, const PlanPtr& plan) {
  return std::ranges::any_of(plan->outputs(),
                             [&](const Column& column) { return subquery.outerColumns.contains(column.id); });
}

PlanPtr makeJoin(JoinType type, bool dependent, const ExprList& terms, PlanPtr left, PlanPtr right) {
  const ExprPtr condition = terms.empty() ? nullptr : expr::conjunction(terms);
  if (dependent) return makePlan(DependentJoinNode{type, condition}, {std::move(left), std::move(right)});
  return makePlan(JoinNode{.type = type, .filter = condition}, {std::move(left), std::move(right)});
}

}  // namespace

PlanPtr RelationPlanner::planJoin(const analysis::Join& join) {
  const PlanPtr left = plan(join.left);
  ExprList terms = expr::conjuncts(join.condition);
  const bool inner = join.type == JoinType::kInner;
  if (const auto* unnest = std::get_if<analysis::Unnest>(&join.right.source->node)) {
    if (inner) return filter(addUnnest(left, *unnest, false), join.condition);
    if (join.type == JoinType::kLeft && terms.empty()) return addUnnest(left, *unnest, true);
  }
  const PlanPtr right = plan(join.right);
  if (!inner) return planOuterJoin(join, left, right);

  ExprList withSubqueries;
  std::erase_if(terms, [&](const ExprPtr& term) {
    if (subqueriesIn(term).empty()) return false;
    withSubqueries.push_back(term);
    return true;
  });
  return filter(makeJoin(join.type, join.correlated, terms, left, right), expr::conjunction(withSubqueries));
}

// A subquery in ON is computed on the side whose columns it uses. If it uses both, the side that may be null-extended
// becomes lateral, and is filtered there.
PlanPtr RelationPlanner::planOuterJoin(const analysis::Join& join, PlanPtr left, PlanPtr right) {
  bool needsBothSides = false;
  for (const Column& result : subqueriesIn(join.condition)) {
    const analysis::Subquery& subquery = subqueries_.at(result.id);
    if (!usesOutputsOf(subquery, right)) {
      left = addSubquery(left, result);
    } else if (!usesOutputsOf(subquery, left)) {
      right = addSubquery(right, result);
    } else {
      needsBothSides = true;
    }
  }
  if (!needsBothSides) return makeJoin(join.type, join.correlated, expr::conjuncts(join.condition), left, right);
  if (join.type == JoinType::kFull) {
    throwErrorAt(join.location, ErrorCode::kNotSupported,
                 "A subquery that uses columns of both sides is not supported in the condition of a FULL JOIN");
  }
  if (join.type == JoinType::kRight) std::swap(left, right);
  return makeJoin(JoinType::kLeft, true, {}, left, filter(right, join.condition));
}

}  // namespace kaon
