#include "planner/plan_facts.h"

namespace kaon {
namespace {

bool isTrivial(const ExprPtr& expr) {
  return expr->is(ExprKind::kColumn) || expr->is(ExprKind::kConstant) ||
         (expr->is(ExprKind::kRetype) && isTrivial(expr->arguments[0]));
}

bool isGlobalAggregation(const PlanPtr& plan) {
  const auto* aggregation = plan->as<AggregationNode>();
  return aggregation != nullptr && aggregation->keys.empty();
}

}  // namespace

bool isEmpty(const PlanPtr& plan) { return plan->is<ValuesNode>() && plan->as<ValuesNode>()->rows.empty(); }

bool hasExactlyOneRow(const PlanPtr& plan) {
  if (const auto* values = plan->as<ValuesNode>()) return values->rows.size() == 1;
  if (const auto* join = plan->as<JoinNode>()) {
    return join->type == JoinType::kInner && !join->filter && join->keys.empty() &&
           std::ranges::all_of(plan->sources(), hasExactlyOneRow);
  }
  return plan->is<ProjectNode>() ? hasExactlyOneRow(plan->source()) : isGlobalAggregation(plan);
}

bool hasAtMostOneRow(const PlanPtr& plan) {
  if (const auto* limit = plan->as<LimitNode>()) return limit->count && *limit->count <= 1 && limit->ties.empty();
  if (const auto* top = plan->as<TopNNode>()) return top->count <= 1;
  if (plan->is<ProjectNode>() || plan->is<FilterNode>()) return hasAtMostOneRow(plan->source());
  return isEmpty(plan) || hasExactlyOneRow(plan);
}

bool hasPlainEquality(TypeRef type) {
  return !type->isFloating() && !type->isNested() && !type->isZoned() && !type->is(TypeKind::kNumber);
}

std::optional<Equality> asEquality(const ExprPtr& term, const ColumnSet& left, const ColumnSet& right) {
  if (!term->is(ExprKind::kCompare) || !term->deterministic) return std::nullopt;
  const bool nullsEqual = term->comparison == Comparison::kIdentical;
  if (!nullsEqual && term->comparison != Comparison::kEqual) return std::nullopt;
  const auto isOver = [](const ExprPtr& operand, const ColumnSet& side) {
    return usesAny(operand, side) && usesOnly(operand, side);
  };
  for (const size_t first : {0, 1}) {
    const ExprPtr& a = term->arguments[first];
    const ExprPtr& b = term->arguments[1 - first];
    if (isOver(a, left) && isOver(b, right)) return Equality{a, b, nullsEqual};
  }
  return std::nullopt;
}

Substitution definitionsOf(const ProjectNode& project) {
  Substitution definitions;
  for (const Assignment& assignment : project.assignments) {
    if (!assignment.isIdentity()) definitions.emplace(assignment.output.id, assignment.expr);
  }
  return definitions;
}

bool canInline(const Substitution& definitions, std::span<const ExprPtr> expressions) {
  ColumnSet used;
  const auto visit = [&](this const auto& self, const ExprPtr& expr, bool guarded) -> bool {
    if (expr->is(ExprKind::kColumn)) {
      const auto found = definitions.find(expr->column);
      return found == definitions.end() || isTrivial(found->second) || (!guarded && used.insert(expr->column).second);
    }
    guarded |= expr->is(ExprKind::kTry) || expr->is(ExprKind::kLambda);
    return std::ranges::all_of(expr->arguments, [&](const ExprPtr& argument) { return self(argument, guarded); });
  };
  return std::ranges::all_of(expressions, [&](const ExprPtr& expr) { return visit(expr, false); });
}

}  // namespace kaon
