#include "expression/builders.h"
#include "planner/logical/relation_planner.h"

namespace kaon {
namespace {

using Kind = analysis::SetOperation::Kind;

PlanPtr unionAll(const std::vector<Column>& columns, PlanList sources, bool distinct) {
  UnionNode node{columns};
  for (const PlanPtr& source : sources) node.inputs.push_back(source->outputs());
  const PlanPtr all = makePlan(std::move(node), std::move(sources));
  return distinct ? distinctRows(all) : all;
}

Aggregate callWithoutArguments(std::string_view name, PlanningContext& context) {
  return {context.columns.make(name, bigintType()), resolveFunction(name, std::span<const TypeRef>(), context.session)};
}

}  // namespace

PlanPtr RelationPlanner::planSetOperation(const analysis::SetOperation& operation) {
  PlanPtr left = plan(operation.left);
  PlanPtr right = plan(operation.right);
  if (operation.kind == Kind::kUnion) return unionAll(operation.columns, {left, right}, operation.distinct);

  // With ALL, the n-th copy of a row on the left is matched by the n-th copy on the right.
  if (!operation.distinct) {
    left = numberDuplicates(left);
    right = numberDuplicates(right);
  }
  ExprList equalities;
  for (size_t i = 0; i < left->outputs().size(); ++i) {
    equalities.push_back(
        expr::compare(Comparison::kIdentical, expr::column(left->outputs()[i]), expr::column(right->outputs()[i])));
  }
  const JoinType type = operation.kind == Kind::kIntersect ? JoinType::kSemi : JoinType::kAnti;
  const PlanPtr matched = makePlan(JoinNode{.type = type, .filter = expr::conjunction(equalities)}, {left, right});
  ProjectNode renamed;
  for (size_t i = 0; i < operation.columns.size(); ++i) {
    renamed.assignments.push_back({operation.columns[i], expr::column(left->outputs()[i])});
  }
  const PlanPtr result = makePlan(std::move(renamed), {matched});
  return operation.distinct ? distinctRows(result) : result;
}

PlanPtr RelationPlanner::numberDuplicates(const PlanPtr& source) {
  return makePlan(
      WindowNode{.partition = source->outputs(), .functions = {{callWithoutArguments("row_number", context_)}}},
      {source});
}

// Each level is computed once, and read both by the next level and by the union of them all.
PlanPtr RelationPlanner::planRecursion(const analysis::Recursion& recursion) {
  PlanList levels;
  PlanList branches;
  for (const analysis::Relation& level : std::span(recursion.levels).first(recursion.levels.size() - 1)) {
    levels.push_back(plan(level));
    const std::vector<Column>& shared = levels.back()->outputs();
    levelShares_[shared[0].id] = context_.nextShareId++;
    std::vector<Column> columns;
    for (const Column& column : shared) columns.push_back(context_.columns.copy(column));
    branches.push_back(scanLevel(shared, std::move(columns)));
  }
  branches.push_back(failIfAnyRow(plan(recursion.levels.back()), recursion));
  PlanPtr result = unionAll(recursion.columns, std::move(branches), recursion.distinct);
  for (const PlanPtr& level : std::views::reverse(levels)) {
    result = makePlan(ShareNode{levelShares_.at(level->outputs()[0].id)}, {level, result});
  }
  return result;
}

/// A branch for the recursion's union that never has rows.
PlanPtr RelationPlanner::failIfAnyRow(PlanPtr source, const analysis::Recursion& recursion) {
  const Aggregate count = callWithoutArguments("count", context_);
  const ExprPtr hasRows = expr::compare(Comparison::kGreater, expr::column(count.output), expr::bigint(0));
  const PlanPtr checked = addFilter(makePlan(AggregationNode{.aggregates = {count}}, {std::move(source)}),
                                    expr::ifThen(hasRows, recursion.tooDeep, expr::boolean(false)));
  ProjectNode nulls;
  for (const Column& column : recursion.columns) {
    nulls.assignments.push_back({context_.columns.copy(column), expr::null(column.type)});
  }
  return makePlan(std::move(nulls), {checked});
}

PlanPtr RelationPlanner::scanLevel(const std::vector<Column>& level, std::vector<Column> columns) const {
  SharedScanNode scan{levelShares_.at(level[0].id), std::move(columns)};
  for (const Column& column : level) scan.shared.push_back(column.id);
  return makePlan(std::move(scan));
}

}  // namespace kaon
