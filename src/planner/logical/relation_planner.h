#pragma once

#include "analyzer/analysis.h"
#include "plan/plan_node.h"
#include "planner/planning_context.h"

namespace kaon {

/// Turns analysed relations into plans. Each group of methods below is one source file.
class RelationPlanner {
 public:
  RelationPlanner(PlanningContext& context, const analysis::Subqueries& subqueries)
      : context_(context), subqueries_(subqueries) {}

  /// Outputs the columns of the relation's fields, each once.
  PlanPtr plan(const analysis::Relation& relation);

 private:
  // relation_planner.cc
  PlanPtr planSource(const analysis::Relation& relation);
  PlanPtr planSelect(const analysis::Select& select);
  PlanPtr planValues(const ValuesNode& values);
  PlanPtr addWindows(PlanPtr source, const analysis::Windows& windows);
  PlanPtr addUnnest(PlanPtr source, const analysis::Unnest& unnest, bool outer);

  // plan_subqueries.cc
  /// The columns in `expr` that stand for subqueries.
  std::vector<Column> subqueriesIn(const ExprPtr& expr) const;
  PlanPtr addSubquery(PlanPtr source, const Column& result);
  /// These two first join the subqueries that the expressions need.
  PlanPtr project(PlanPtr source, const analysis::Assignments& assignments);
  PlanPtr filter(PlanPtr source, const ExprPtr& predicate);

  // plan_joins.cc
  PlanPtr planJoin(const analysis::Join& join);
  PlanPtr planOuterJoin(const analysis::Join& join, PlanPtr left, PlanPtr right);

  // plan_set_operations.cc
  PlanPtr planSetOperation(const analysis::SetOperation& operation);
  PlanPtr numberDuplicates(const PlanPtr& source);
  PlanPtr planRecursion(const analysis::Recursion& recursion);
  PlanPtr failIfAnyRow(PlanPtr source, const analysis::Recursion& recursion);
  PlanPtr scanLevel(const std::vector<Column>& level, std::vector<Column> columns) const;

  PlanningContext& context_;
  const analysis::Subqueries& subqueries_;
  ColumnSet plannedSubqueries_;
  /// The share id of each level of a recursion, by the level's first column.
  std::unordered_map<ColumnId, uint32_t> levelShares_;
};

/// The distinct rows of `source`.
PlanPtr distinctRows(const PlanPtr& source);

}  // namespace kaon
