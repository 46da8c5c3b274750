#include "planner/logical/relation_planner.h"

namespace kaon {
namespace {

PlanPtr keepFields(PlanPtr source, const analysis::Fields& fields) {
  std::vector<Column> columns;
  ColumnSet seen;
  for (const analysis::Field& field : fields) {
    if (seen.insert(field.column.id).second) columns.push_back(field.column);
  }
  return keepColumns(std::move(source), columns);
}

}  // namespace

PlanPtr distinctRows(const PlanPtr& source) { return makePlan(AggregationNode{.keys = source->outputs()}, {source}); }

PlanPtr RelationPlanner::plan(const analysis::Relation& relation) {
  return keepFields(planSource(relation), relation.fields);
}

PlanPtr RelationPlanner::planSource(const analysis::Relation& relation) {
  const auto& node = relation.source->node;
  if (const auto* scan = std::get_if<TableScanNode>(&node)) return makePlan(*scan);
  if (const auto* values = std::get_if<ValuesNode>(&node)) return planValues(*values);
  if (const auto* select = std::get_if<analysis::Select>(&node)) return planSelect(*select);
  if (const auto* join = std::get_if<analysis::Join>(&node)) return project(planJoin(*join), join->usingColumns);
  if (const auto* unnest = std::get_if<analysis::Unnest>(&node)) return addUnnest(singleRow(), *unnest, false);
  if (const auto* operation = std::get_if<analysis::SetOperation>(&node)) return planSetOperation(*operation);
  if (const auto* recursion = std::get_if<analysis::Recursion>(&node)) return planRecursion(*recursion);
  const auto& previous = std::get<analysis::PreviousLevel>(node);
  return scanLevel(previous.level, previous.columns);
}

PlanPtr RelationPlanner::planSelect(const analysis::Select& select) {
  PlanPtr result = filter(select.from ? plan(*select.from) : singleRow(), select.where);
  if (const auto& aggregation = select.aggregation) {
    result = project(result, aggregation->inputs);
    if (aggregation->groupingSets) result = makePlan(*aggregation->groupingSets, {result});
    result = filter(makePlan(aggregation->node, {result}), select.having);
  }
  result = project(addWindows(result, select.windows), select.outputs);
  result = filter(addWindows(result, select.laterWindows), select.qualify);
  if (!select.distinct.empty()) result = distinctRows(keepFields(result, select.distinct));
  if (!select.ordering.empty()) result = makePlan(SortNode{select.ordering}, {project(result, select.sortInputs)});
  return select.limit ? makePlan(*select.limit, {result}) : result;
}

PlanPtr RelationPlanner::planValues(const ValuesNode& values) {
  const auto hasSubquery = [&](const ExprList& row) {
    return std::ranges::any_of(row, [&](const ExprPtr& cell) { return !subqueriesIn(cell).empty(); });
  };
  if (std::ranges::none_of(values.rows, hasSubquery)) return makePlan(values);
  UnionNode rows{values.columns};
  PlanList sources;
  for (const ExprList& row : values.rows) {
    analysis::Assignments cells;
    std::vector<Column>& columns = rows.inputs.emplace_back();
    for (size_t i = 0; i < row.size(); ++i) {
      columns.push_back(context_.columns.copy(values.columns[i]));
      cells.push_back({columns.back(), row[i]});
    }
    sources.push_back(project(singleRow(), cells));
  }
  return makePlan(std::move(rows), std::move(sources));
}

PlanPtr RelationPlanner::addWindows(PlanPtr source, const analysis::Windows& windows) {
  source = project(project(source, windows.inputs), windows.rangeBounds);
  for (const WindowNode& node : windows.nodes) source = makePlan(node, {source});
  return source;
}

PlanPtr RelationPlanner::addUnnest(PlanPtr source, const analysis::Unnest& unnest, bool outer) {
  UnnestNode node = unnest.node;
  node.outer = outer;
  return makePlan(std::move(node), {project(std::move(source), unnest.inputs)});
}

}  // namespace kaon
