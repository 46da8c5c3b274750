#include "data/block_ops.h"
#include "expression/builders.h"
#include "function/accumulator.h"
#include "planner/passes/passes.h"
#include "planner/passes/unnester.h"
#include "planner/plan_facts.h"

namespace kaon {
namespace {

/// A plan without the conditions on the outer query that it had, and those conditions.
struct Lifted {
  PlanPtr plan;
  ExprList conditions;
};

/// Lifts conditions through the nodes that commute with them. References elsewhere remain.
Lifted liftConditions(const PlanPtr& plan, const ColumnSet& outer) {
  const auto* join = plan->as<JoinNode>();
  const bool keepsLeftRows = plan->is<DependentJoinNode>() ||
                             (join != nullptr && join->type != JoinType::kRight && join->type != JoinType::kFull);
  if (!plan->is<FilterNode>() && !plan->is<ProjectNode>() && !keepsLeftRows) return {plan};
  // A projection that may fail must not see rows that the conditions would have dropped.
  if (plan->is<ProjectNode>() && mayFail(plan)) return {plan};
  Lifted lifted = liftConditions(plan->source(), outer);
  if (const auto* filter = plan->as<FilterNode>()) {
    ExprList staying;
    for (const ExprPtr& term : expr::conjuncts(filter->predicate))
      (usesAny(term, outer) ? lifted.conditions : staying).push_back(term);
    lifted.plan = addFilter(lifted.plan, expr::conjunction(staying));
  } else if (const auto* original = plan->as<ProjectNode>()) {
    ProjectNode project = *original;
    for (const Column& column : columnsOf(expr::conjunction(lifted.conditions))) {
      if (!outer.contains(column.id) && !std::ranges::contains(plan->outputs(), column))
        project.assignments.push_back({column, expr::column(column)});
    }
    lifted.plan = makePlan(std::move(project), {lifted.plan});
  } else {
    Lifted right = join != nullptr && join->type == JoinType::kInner ? liftConditions(plan->source(1), outer)
                                                                     : Lifted{plan->source(1)};
    lifted.conditions.append_range(right.conditions);
    lifted.plan = withSources(plan, {lifted.plan, right.plan});
  }
  return lifted;
}

/// A plan that has rows exactly when `plan` does.
PlanPtr existenceOf(const PlanPtr& plan) {
  const auto* limit = plan->as<LimitNode>();
  const auto* top = plan->as<TopNNode>();
  const auto* aggregation = plan->as<AggregationNode>();
  const bool keepsExistence = plan->is<ProjectNode>() || plan->is<SortNode>() || (top != nullptr && top->count > 0) ||
                              (limit != nullptr && limit->offset == 0 && limit->count != 0) ||
                              (aggregation != nullptr && !aggregation->keys.empty() && aggregation->emptySets.empty());
  return keepsExistence ? existenceOf(plan->source()) : plan;
}

class Decorrelator {
 public:
  explicit Decorrelator(PlanningContext& context) : context_(context) {}

  /// Outer joins come first, so that each one's left side refers to no further query.
  PlanPtr run(PlanPtr plan) {
    while (const auto* join = plan->as<DependentJoinNode>()) plan = rewrite(*join, plan->source(0), plan->source(1));
    return mapSources(plan, [this](const PlanPtr& source) { return run(source); });
  }

 private:
  PlanPtr rewrite(const DependentJoinNode& dependent, const PlanPtr& left, PlanPtr right) {
    JoinNode join{
        .type = dependent.type, .filter = dependent.filter, .mark = dependent.mark, .markTest = dependent.markTest};
    const bool testsExistence = join.type == JoinType::kMark && !join.markTest && !join.filter;
    if (testsExistence) right = existenceOf(right);
    const std::vector<Column> outer = outerColumns(right);
    if (outer.empty()) return makePlan(join, {left, testsExistence ? makePlan(LimitNode{.count = 1}, {right}) : right});

    const bool alwaysMatches = !join.filter && join.type != JoinType::kMark && hasExactlyOneRow(right);
    if (join.type == JoinType::kInner || alwaysMatches) {
      if (PlanPtr moved = moveAboveJoin(left, right, outer)) return addFilter(std::move(moved), join.filter);
    }
    if (Lifted lifted = liftConditions(right, idsOf(outer)); outerColumns(lifted.plan).empty()) {
      lifted.conditions.push_back(join.filter);
      join.filter = expr::conjunction(lifted.conditions);
      return makePlan(std::move(join), {left, lifted.plan});
    }
    Unnester unnester(outer, context_);
    const Unnested inner = unnester.unnest(right);
    join.filter = expr::conjunction({unnester.belongsTo(outer, inner), join.filter});
    return joinUnnested(std::move(join), left, inner.plan, unnester);
  }

  /// For an inner join: the subquery's top node over the join with what is under that node. Null if it cannot move.
  PlanPtr moveAboveJoin(const PlanPtr& left, const PlanPtr& right, const std::vector<Column>& outer) {
    if (const auto* values = right->as<ValuesNode>(); values != nullptr && values->rows.size() == 1) {
      std::vector<Assignment> assignments;
      for (const auto& [column, expr] : std::views::zip(values->columns, values->rows.front()))
        assignments.push_back({column, expr});
      return addColumns(left, std::move(assignments));
    }
    if (const auto* aggregation = right->as<AggregationNode>(); aggregation != nullptr && aggregation->keys.empty()) {
      return joinAggregates(*aggregation, left, right->source(), outer);
    }
    if (!right->is<ProjectNode>() && !right->is<FilterNode>() && !right->is<UnnestNode>()) return nullptr;
    const PlanPtr joined = makePlan(DependentJoinNode{}, {left, right->source()});
    if (!right->is<ProjectNode>()) return withSources(right, {joined});
    ProjectNode project{identityAssignments(left->outputs())};
    project.assignments.append_range(right->as<ProjectNode>()->assignments);
    return makePlan(std::move(project), {joined});
  }

  /// Groups by the outer values. An outer row without a group gets each aggregate's result for no rows, such as 0.
  PlanPtr joinAggregates(AggregationNode node, const PlanPtr& left, const PlanPtr& source,
                         const std::vector<Column>& outer) {
    Unnester unnester(outer, context_);
    const Unnested inner = unnester.unnest(source);
    for (const Column& binding : inner.bindings) {
      if (!std::ranges::contains(node.keys, binding)) node.keys.push_back(binding);
    }
    const Column found = context_.columns.make("found", booleanType());
    std::vector<Assignment> defaults;
    for (Aggregate& call : node.aggregates) {
      const auto accumulator = makeAccumulator(call.function, context_.session);
      accumulator->resize(1);
      Value empty = valueAt(call.output.type, *accumulator->results(Selection::all(1)), 0);
      if (empty.isNull()) continue;
      const Column output = std::exchange(call.output, context_.columns.copy(call.output));
      defaults.push_back({output, expr::ifThen(expr::column(found), expr::column(call.output),
                                               expr::constant(output.type, std::move(empty)))});
    }
    const PlanPtr groups = addColumns(makePlan(std::move(node), {inner.plan}), {{found, expr::boolean(true)}});
    const JoinNode join{.type = JoinType::kLeft, .filter = unnester.belongsTo(outer, inner)};
    return addColumns(joinUnnested(join, left, groups, unnester), std::move(defaults));
  }

  static PlanPtr joinUnnested(JoinNode join, const PlanPtr& left, const PlanPtr& right, const Unnester& unnester) {
    if (!unnester.shareId()) return makePlan(std::move(join), {left, right});
    SharedScanNode scan{.shareId = *unnester.shareId(), .columns = left->outputs()};
    for (const Column& column : scan.columns) scan.shared.push_back(column.id);
    return makePlan(ShareNode{scan.shareId}, {left, makePlan(std::move(join), {makePlan(scan), right})});
  }

  PlanningContext& context_;
};

}  // namespace

PlanPtr decorrelate(const PlanPtr& plan, PlanningContext& context) { return Decorrelator(context).run(plan); }

}  // namespace kaon
