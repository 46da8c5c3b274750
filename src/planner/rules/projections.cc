#include "planner/plan_facts.h"
#include "planner/rule.h"

namespace kaon {
namespace {

PlanPtr removeIdentityProjection(const ProjectNode& project, const PlanPtr& plan, PlanningContext& /*context*/) {
  const bool keepsAll = project.assignments.size() == plan->source()->outputs().size();
  return keepsAll && std::ranges::all_of(project.assignments, &Assignment::isIdentity) ? plan->source() : nullptr;
}

/// The projection's expressions with `definitions` in place of its input's columns, if that repeats no work.
std::optional<ExprList> inlined(const ProjectNode& project, const Substitution& definitions) {
  ExprList expressions;
  for (const Assignment& assignment : project.assignments) expressions.push_back(assignment.expr);
  if (!canInline(definitions, expressions)) return std::nullopt;
  for (ExprPtr& expr : expressions) expr = substitute(expr, definitions);
  return expressions;
}

PlanPtr mergeProjections(const ProjectNode& project, const PlanPtr& plan, PlanningContext& /*context*/) {
  const auto* inner = plan->source()->as<ProjectNode>();
  const std::optional<ExprList> expressions = inner == nullptr ? std::nullopt : inlined(project, definitionsOf(*inner));
  if (!expressions) return nullptr;
  ProjectNode merged = project;
  for (size_t i = 0; i < expressions->size(); ++i) merged.assignments[i].expr = (*expressions)[i];
  return makePlan(std::move(merged), plan->source()->sources());
}

/// SELECT without FROM is a row of values.
PlanPtr projectSingleRow(const ProjectNode& project, const PlanPtr& plan, PlanningContext& /*context*/) {
  const auto* values = plan->source()->as<ValuesNode>();
  if (values == nullptr || values->rows.size() != 1) return nullptr;
  Substitution definitions;
  for (const auto& [column, expr] : std::views::zip(values->columns, values->rows.front()))
    definitions.emplace(column.id, expr);
  std::optional<ExprList> row = inlined(project, definitions);
  return row ? makePlan(ValuesNode{plan->outputs(), {std::move(*row)}}) : nullptr;
}

}  // namespace

Rules projectionRules() {
  return {Rule::of(removeIdentityProjection), Rule::of(mergeProjections), Rule::of(projectSingleRow)};
}

}  // namespace kaon
