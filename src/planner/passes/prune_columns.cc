#include "plan/columns.h"
#include "planner/passes/passes.h"
#include "planner/plan_facts.h"

namespace kaon {
namespace {

/// Keeps the items at the places where `columns` has a wanted one.
template <typename T>
void keepWanted(std::vector<T>& items, const std::vector<Column>& columns, const ColumnSet& wanted) {
  std::vector<T> kept;
  for (size_t i = 0; i < columns.size(); ++i) {
    if (wanted.contains(columns[i].id)) kept.push_back(std::move(items[i]));
  }
  items = std::move(kept);
}

/// Drops the outputs that are not wanted from what a node defines.
struct Trimmer {
  const ColumnSet& wanted;
  const std::vector<Column>& outputs;

  template <typename Spec>
  void operator()(Spec& /*spec*/) const {}

  void operator()(ValuesNode& values) const {
    for (ExprList& row : values.rows) keepWanted(row, outputs, wanted);
    keepWanted(values.columns, outputs, wanted);
  }
  void operator()(UnionNode& node) const {
    for (std::vector<Column>& inputs : node.inputs) keepWanted(inputs, outputs, wanted);
    keepWanted(node.columns, outputs, wanted);
  }
  void operator()(SharedScanNode& scan) const {
    keepWanted(scan.shared, outputs, wanted);
    keepWanted(scan.columns, outputs, wanted);
  }
  void operator()(TableScanNode& scan) const { keepWanted(scan.columns, outputs, wanted); }
  void operator()(ProjectNode& project) const { keepWanted(project.assignments, outputs, wanted); }
  void operator()(AggregationNode& node) const {
    std::erase_if(node.aggregates, [&](const Aggregate& call) { return !wanted.contains(call.output.id); });
  }
  void operator()(WindowNode& window) const {
    std::erase_if(window.functions,
                  [&](const WindowFunction& function) { return !wanted.contains(function.call.output.id); });
  }
};

class ColumnPruner {
 public:
  /// The result has at least the wanted ones of the plan's outputs.
  PlanPtr prune(const PlanPtr& plan, const ColumnSet& wanted) {
    if (const auto* share = plan->as<ShareNode>()) return pruneShare(*share, plan, wanted);
    NodeSpec spec = plan->spec();
    std::visit(Trimmer{wanted, plan->outputs()}, spec);
    if (isIdle(spec, plan, wanted)) return prune(plan->source(), wanted);
    if (const auto* scan = std::get_if<SharedScanNode>(&spec)) sharedColumns_[scan->shareId].insert_range(scan->shared);
    ColumnSet read;
    collectColumns(spec, read);
    PlanList sources;
    for (const PlanPtr& source : plan->sources()) {
      ColumnSet needed;
      for (const Column& column : source->outputs()) {
        if (read.contains(column.id) || wanted.contains(column.id)) needed.insert(column.id);
      }
      sources.push_back(prune(source, needed));
    }
    if (std::holds_alternative<AggregationNode>(spec) && makePlan(spec, sources)->outputs().empty()) return singleRow();
    return makePlan(std::move(spec), std::move(sources));
  }

 private:
  /// Whether the node adds only columns that are not wanted to its first source.
  static bool isIdle(const NodeSpec& spec, const PlanPtr& plan, const ColumnSet& wanted) {
    if (const auto* project = std::get_if<ProjectNode>(&spec))
      return std::ranges::all_of(project->assignments, &Assignment::isIdentity);
    if (const auto* window = std::get_if<WindowNode>(&spec)) return window->functions.empty();
    const auto* join = std::get_if<JoinNode>(&spec);
    if (join == nullptr) return false;
    if (join->type == JoinType::kMark) return !wanted.contains(join->mark->id);
    return join->type == JoinType::kLeft && hasAtMostOneRow(plan->source(1)) &&
           std::ranges::none_of(plan->source(1)->outputs(),
                                [&](const Column& column) { return wanted.contains(column.id); });
  }

  PlanPtr pruneShare(const ShareNode& share, const PlanPtr& plan, const ColumnSet& wanted) {
    PlanPtr body = prune(plan->source(1), wanted);
    const auto used = sharedColumns_.extract(share.shareId);
    if (!used) return body;
    std::vector<Column> columns = plan->source(0)->outputs();
    keepWanted(columns, plan->source(0)->outputs(), used.mapped());
    return makePlan(share, {keepColumns(prune(plan->source(0), used.mapped()), columns), std::move(body)});
  }

  std::unordered_map<uint32_t, ColumnSet> sharedColumns_;
};

}  // namespace

PlanPtr pruneColumns(const PlanPtr& plan) { return ColumnPruner().prune(plan, idsOf(plan->outputs())); }

}  // namespace kaon
