#include "plan/plan_node.h"

#include "expression/builders.h"

namespace kaon {
namespace {

using Columns = std::vector<Column>;

class OutputsOf {
 public:
  explicit OutputsOf(const PlanList& sources) : sources_(sources) {}

  /// Nodes that only choose or order rows.
  template <typename Spec>
  Columns operator()(const Spec& spec) const {
    if constexpr (requires { spec.columns; }) {
      return spec.columns;
    } else {
      return sources_.back()->outputs();
    }
  }

  Columns operator()(const TableScanNode& scan) const { return append({}, scan.columns, &ScanColumn::column); }
  Columns operator()(const ProjectNode& project) const { return append({}, project.assignments, &Assignment::output); }
  Columns operator()(const AggregationNode& node) const {
    return append(node.keys, node.aggregates, &Aggregate::output);
  }
  Columns operator()(const JoinNode& join) const { return joined(join.type, join.mark); }
  Columns operator()(const DependentJoinNode& join) const { return joined(join.type, join.mark); }
  Columns operator()(const TableWriterNode& writer) const { return {writer.rows, writer.fragment}; }
  Columns operator()(const TableFinishNode& finish) const { return {finish.rows}; }

  Columns operator()(const GroupIdNode& node) const {
    Columns columns = append(sources_[0]->outputs(), node.keys, &GroupingKey::output);
    columns.push_back(node.groupId);
    return columns;
  }

  Columns operator()(const WindowNode& window) const {
    return append(sources_[0]->outputs(), window.functions, [](const auto& function) { return function.call.output; });
  }

  Columns operator()(const UnnestNode& unnest) const {
    Columns columns = sources_[0]->outputs();
    for (const UnnestedColumn& unnested : unnest.unnested) columns = append(std::move(columns), unnested.outputs);
    if (unnest.ordinality) columns.push_back(*unnest.ordinality);
    return columns;
  }

 private:
  template <typename Items, typename Projection = std::identity>
  static Columns append(Columns columns, const Items& items, Projection columnOf = {}) {
    for (const auto& item : items) columns.push_back(std::invoke(columnOf, item));
    return columns;
  }

  Columns joined(JoinType type, const std::optional<Column>& mark) const {
    if (type <= JoinType::kSingle) return append(sources_[0]->outputs(), sources_[1]->outputs());
    Columns columns = sources_[type <= JoinType::kMark ? 0 : 1]->outputs();
    if (mark) columns.push_back(*mark);
    return columns;
  }

  const PlanList& sources_;
};

}  // namespace

PlanNode::PlanNode(NodeSpec spec, PlanList sources)
    : spec_(std::move(spec)), sources_(std::move(sources)), outputs_(std::visit(OutputsOf(sources_), spec_)) {}

PlanNode::~PlanNode() = default;

PlanPtr makePlan(NodeSpec spec, PlanList sources) {
  return std::make_shared<const PlanNode>(std::move(spec), std::move(sources));
}

PlanPtr withSources(const PlanPtr& plan, PlanList sources) {
  return sources == plan->sources() ? plan : makePlan(plan->spec(), std::move(sources));
}

PlanPtr singleRow() { return makePlan(ValuesNode{.rows = {ExprList{}}}); }

PlanPtr noRows(std::vector<Column> columns) { return makePlan(ValuesNode{.columns = std::move(columns)}); }

PlanPtr addFilter(PlanPtr source, ExprPtr predicate) {
  if (!predicate || predicate->isBoolean(true)) return source;
  return makePlan(FilterNode{std::move(predicate)}, {std::move(source)});
}

PlanPtr addColumns(PlanPtr source, std::vector<Assignment> assignments) {
  if (assignments.empty()) return source;
  std::vector<Assignment> all = identityAssignments(source->outputs());
  std::ranges::move(assignments, std::back_inserter(all));
  return makePlan(ProjectNode{std::move(all)}, {std::move(source)});
}

PlanPtr keepColumns(PlanPtr source, const std::vector<Column>& columns) {
  if (source->outputs() == columns) return source;
  return makePlan(ProjectNode{identityAssignments(columns)}, {std::move(source)});
}

std::vector<Assignment> identityAssignments(const std::vector<Column>& columns) {
  std::vector<Assignment> assignments;
  assignments.reserve(columns.size());
  for (const Column& column : columns) assignments.push_back({column, expr::column(column)});
  return assignments;
}

ColumnSet idsOf(std::span<const Column> columns) {
  ColumnSet ids;
  ids.reserve(columns.size());
  for (const Column& column : columns) ids.insert(column.id);
  return ids;
}

}  // namespace kaon
