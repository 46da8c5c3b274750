#pragma once

#include "plan/plan_node.h"

/// What is certain about a plan, as opposed to estimated.
namespace kaon {

bool isEmpty(const PlanPtr& plan);
bool hasAtMostOneRow(const PlanPtr& plan);
bool hasExactlyOneRow(const PlanPtr& plan);

/// Whether values that are `=` cannot be told apart, so that one may stand for the other.
bool hasPlainEquality(TypeRef type);

/// The two operands of `=` or IS NOT DISTINCT FROM, the first of which uses only `left` and the second only `right`.
struct Equality {
  ExprPtr left;
  ExprPtr right;
  bool nullsEqual;
};
std::optional<Equality> asEquality(const ExprPtr& term, const ColumnSet& left, const ColumnSet& right);

/// What each output of the projection is.
Substitution definitionsOf(const ProjectNode& project);
/// Whether replacing the projection's outputs in `expressions` repeats no work and hides no failure.
bool canInline(const Substitution& definitions, std::span<const ExprPtr> expressions);

}  // namespace kaon
