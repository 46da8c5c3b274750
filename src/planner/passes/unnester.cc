#include "planner/passes/unnester.h"

#include "expression/builders.h"
#include "planner/plan_facts.h"
#include "planner/rule.h"

namespace kaon {
namespace {

PlanPtr renameEverywhere(const PlanPtr& plan, const ColumnMapping& mapping) {
  const PlanPtr renamed = mapSources(plan, [&](const PlanPtr& source) { return renameEverywhere(source, mapping); });
  return makePlan(renameColumns(plan->spec(), mapping), renamed->sources());
}

void addMissing(std::vector<Column>& columns, std::span<const Column> more) {
  for (const Column& column : more) {
    if (!std::ranges::contains(columns, column)) columns.push_back(column);
  }
}

}  // namespace

bool mayFail(const PlanPtr& plan) {
  bool fallible = false;
  forEachExpression(plan->spec(), [&](const ExprPtr& expr) { fallible |= expr->mayFail; });
  return fallible;
}

bool Unnester::isCorrelated(const PlanPtr& plan) const {
  bool correlated = false;
  forEachExpression(plan->spec(), [&](const ExprPtr& expr) { correlated |= usesAny(expr, outerIds_); });
  return correlated ||
         std::ranges::any_of(plan->sources(), [this](const PlanPtr& source) { return isCorrelated(source); });
}

std::vector<Column> Unnester::newBindings() {
  std::vector<Column> bindings;
  bindings.reserve(outer_.size());
  for (const Column& column : outer_) bindings.push_back(context_.columns.copy(column));
  return bindings;
}

Unnested Unnester::domain() {
  if (!shareId_) shareId_ = context_.nextShareId++;
  SharedScanNode scan{.shareId = *shareId_, .columns = newBindings()};
  for (const Column& column : outer_) scan.shared.push_back(column.id);
  return {makePlan(AggregationNode{.keys = scan.columns}, {makePlan(scan)}), scan.columns};
}

Unnested Unnester::withDomain(const PlanPtr& plan) {
  Unnested result = domain();
  result.plan = makePlan(JoinNode{}, {plan, result.plan});
  return result;
}

ColumnMapping Unnester::mappingTo(const Unnested& inner) const {
  ColumnMapping mapping;
  for (const auto& [column, binding] : std::views::zip(outer_, inner.bindings)) mapping.emplace(column.id, binding);
  return mapping;
}

ExprPtr Unnester::belongsTo(std::span<const Column> outer, const Unnested& inner) const {
  ExprList terms;
  for (size_t i = 0; i < outer_.size(); ++i) {
    terms.push_back(expr::compare(inner.bindingsNotNull ? Comparison::kEqual : Comparison::kIdentical,
                                  expr::column(outer[i]), expr::column(inner.bindings[i])));
  }
  return expr::conjunction(terms);
}

Unnested Unnester::over(const PlanPtr& plan, Unnested source) const {
  source.plan = makePlan(renameColumns(plan->spec(), mappingTo(source)), {source.plan});
  return source;
}

Unnested Unnester::unnest(const PlanPtr& plan) {
  // A limit above needs the order, which a join with the domain would lose.
  const bool mayBeOrdered =
      plan->is<SortNode>() || plan->is<ProjectNode>() || plan->is<TopNNode>() || plan->is<LimitNode>();
  if (!mayBeOrdered && !isCorrelated(plan)) return withDomain(plan);
  if (const auto* filter = plan->as<FilterNode>(); filter != nullptr && !isCorrelated(plan->source())) {
    if (std::optional<Unnested> bound = bindByEqualities(*filter, plan->source())) return *std::move(bound);
    return over(plan, withDomain(plan->source()));
  }
  needsDomain_ |= mayFail(plan);
  if (plan->is<ProjectNode>()) return unnestProjection(plan);
  if (const auto* node = plan->as<AggregationNode>()) return unnestAggregation(*node, plan->source());
  if (const auto* join = plan->as<JoinNode>()) return unnestJoin(*join, plan);
  if (plan->is<DependentJoinNode>()) return unnestDependentJoin(plan);
  if (const auto* node = plan->as<UnionNode>()) return unnestUnion(*node, plan->sources());
  if (const auto* values = plan->as<ValuesNode>()) return unnestValues(*values);

  Unnested source = unnest(plan->source());
  if (const auto* sort = plan->as<SortNode>()) {
    source.ordering = sort->ordering;
    return source;
  }
  if (const auto* top = plan->as<TopNNode>()) {
    source.ordering = top->ordering;
    return unnestLimit({.count = top->count}, std::move(source));
  }
  if (const auto* limit = plan->as<LimitNode>()) return unnestLimit(*limit, std::move(source));
  if (const auto* original = plan->as<WindowNode>()) {
    WindowNode window = *original;
    addMissing(window.partition, source.bindings);
    source.plan = makePlan(std::move(window), {source.plan});
    return source;
  }
  if (!plan->is<FilterNode>() && !plan->is<GroupIdNode>() && !plan->is<UnnestNode>()) {
    throwError(ErrorCode::kNotSupported, "Given correlated subquery is not supported");
  }
  return over(plan, std::move(source));
}

std::optional<Unnested> Unnester::bindByEqualities(const FilterNode& filter, const PlanPtr& source) {
  if (needsDomain_) return std::nullopt;
  const ColumnSet inner = idsOf(source->outputs());
  Unnested result{.bindingsNotNull = true};
  std::vector<Assignment> computed;
  ExprList terms = expr::conjuncts(filter.predicate);
  for (const Column& column : outer_) {
    std::optional<Equality> equality;
    const auto term = std::ranges::find_if(terms, [&](const ExprPtr& candidate) {
      equality = asEquality(candidate, {column.id}, inner);
      return equality && equality->left->is(ExprKind::kColumn) && !equality->nullsEqual && !equality->right->mayFail;
    });
    if (term == terms.end() || !hasPlainEquality(column.type)) return std::nullopt;
    const ExprPtr& value = equality->right;
    result.bindings.push_back(value->is(ExprKind::kColumn)
                                  ? value->asColumn()
                                  : computed.emplace_back(context_.columns.copy(column), value).output);
    *term = expr::isNotNull(expr::column(result.bindings.back()));
  }
  result.plan = addColumns(source, std::move(computed));
  return over(makePlan(FilterNode{expr::conjunction(terms)}, {result.plan}), result);
}

Unnested Unnester::unnestProjection(const PlanPtr& plan) {
  Unnested result = unnest(plan->source());
  auto project = std::get<ProjectNode>(renameColumns(plan->spec(), mappingTo(result)));
  std::vector<Column> outputs = plan->outputs();
  addMissing(outputs, result.bindings);
  for (const SortKey& key : result.ordering) addMissing(outputs, {&key.column, 1});
  for (const Column& column : outputs | std::views::drop(plan->outputs().size()))
    project.assignments.push_back({column, expr::column(column)});
  result.plan = makePlan(std::move(project), {result.plan});
  return result;
}

Unnested Unnester::unnestAggregation(AggregationNode node, const PlanPtr& source) {
  Unnested input = unnest(source);
  if (!node.keys.empty() && node.emptySets.empty()) {
    addMissing(node.keys, input.bindings);
    return {makePlan(std::move(node), {input.plan}), input.bindings, input.bindingsNotNull};
  }
  // Groups that exist without input get a row for each value of the domain, which the aggregates filter out.
  const Column isInput = context_.columns.make("is_input", booleanType());
  std::vector<Column> columns = source->outputs();
  columns.push_back(isInput);
  const std::vector<Column> bindings = newBindings();
  UnionNode all;
  ColumnMapping united;
  for (const Column& column : columns)
    united.emplace(column.id, all.columns.emplace_back(context_.columns.copy(column)));
  all.columns.append_range(bindings);
  all.inputs.push_back(columns);
  all.inputs.back().append_range(input.bindings);
  PlanList sources{addColumns(input.plan, {{isInput, expr::boolean(true)}})};
  for (const int64_t id : node.keys.empty() ? std::vector<int64_t>{0} : node.emptySets) {
    const Unnested values = domain();
    std::vector<Assignment> filler;
    std::vector<Column>& inputs = all.inputs.emplace_back();
    for (const Column& column : columns) {
      const ExprPtr value = column == node.groupId ? expr::bigint(id) : expr::null(column.type);
      inputs.push_back(filler.emplace_back(context_.columns.copy(column), value).output);
    }
    inputs.append_range(values.bindings);
    sources.push_back(addColumns(values.plan, std::move(filler)));
  }
  const std::vector<Column> keys = node.keys;
  node.emptySets.clear();
  for (Aggregate& call : node.aggregates) call.filter = call.filter.value_or(isInput);
  node = std::get<AggregationNode>(renameColumns(std::move(node), united));
  node.keys.append_range(bindings);
  // The keys get their own ids back for the nodes above.
  std::vector<Assignment> restored;
  restored.reserve(keys.size());
  for (const Column& key : keys) restored.push_back({key, expr::column(united.at(key.id))});
  return {addColumns(makePlan(std::move(node), {makePlan(std::move(all), std::move(sources))}), std::move(restored)),
          bindings};
}

Unnested Unnester::unnestLimit(const LimitNode& limit, Unnested source) {
  const auto addNumbers = [&](std::string_view function) {
    const Column number = context_.columns.make(function, bigintType());
    WindowNode window{
        .ordering = source.ordering,
        .functions = {{.call = {number, resolveFunction(function, std::span<const TypeRef>(), context_.session)}}}};
    addMissing(window.partition, source.bindings);
    source.plan = makePlan(std::move(window), {source.plan});
    return expr::column(number);
  };
  ExprPtr number = addNumbers("row_number");
  if (limit.offset > 0)
    source.plan = addFilter(source.plan, expr::compare(Comparison::kGreater, number, expr::bigint(limit.offset)));
  if (!limit.count) return source;
  int64_t last = limit.offset + std::min(*limit.count, INT64_MAX - limit.offset);
  if (!limit.ties.empty()) {
    number = addNumbers("rank");
    last = *limit.count;
  }
  source.plan = addFilter(source.plan, expr::compare(Comparison::kLessOrEqual, number, expr::bigint(last)));
  return source;
}

Unnested Unnester::unnestJoin(const JoinNode& join, const PlanPtr& plan) {
  using enum JoinType;
  const auto bound = [&](const Unnested& side) { return std::get<JoinNode>(renameColumns(join, mappingTo(side))); };
  // One side is enough if every output row has a row of it.
  for (const size_t side : {0, 1}) {
    const bool isInEveryRow =
        side == 0 ? join.type != kRight && join.type != kFull : join.type == kInner || join.type == kRight;
    if (!isInEveryRow || isCorrelated(plan->source(1 - side))) continue;
    const Unnested one = unnest(plan->source(side));
    PlanList sources = plan->sources();
    sources[side] = one.plan;
    return {makePlan(bound(one), std::move(sources)), one.bindings, one.bindingsNotNull};
  }
  const Unnested left = unnest(plan->source(0));
  const Unnested right = unnest(plan->source(1));
  JoinNode both = bound(left);
  both.filter = expr::conjunction({belongsTo(left.bindings, right), both.filter});
  const PlanPtr joined = makePlan(std::move(both), {left.plan, right.plan});
  if (join.type != kFull) {
    const Unnested& kept = join.type == kRight ? right : left;
    return {joined, kept.bindings, kept.bindingsNotNull};
  }
  const std::vector<Column> bindings = newBindings();
  std::vector<Assignment> either;
  either.reserve(bindings.size());
  for (size_t i = 0; i < bindings.size(); ++i) {
    either.push_back({bindings[i], expr::coalesce({expr::column(left.bindings[i]), expr::column(right.bindings[i])})});
  }
  return {addColumns(joined, std::move(either)), bindings};
}

/// The inner subquery then refers only to its own left side, and is decorrelated in its turn.
Unnested Unnester::unnestDependentJoin(const PlanPtr& plan) {
  const Unnested left = unnest(plan->source(0));
  const ColumnMapping mapping = mappingTo(left);
  return {makePlan(renameColumns(plan->spec(), mapping), {left.plan, renameEverywhere(plan->source(1), mapping)}),
          left.bindings, left.bindingsNotNull};
}

Unnested Unnester::unnestUnion(UnionNode node, const PlanList& sources) {
  Unnested result{.bindings = newBindings(), .bindingsNotNull = true};
  node.columns.append_range(result.bindings);
  PlanList unnested;
  for (size_t i = 0; i < sources.size(); ++i) {
    const Unnested source = unnest(sources[i]);
    node.inputs[i].append_range(source.bindings);
    result.bindingsNotNull &= source.bindingsNotNull;
    unnested.push_back(source.plan);
  }
  result.plan = makePlan(std::move(node), std::move(unnested));
  return result;
}

Unnested Unnester::unnestValues(const ValuesNode& values) {
  UnionNode rows{.columns = values.columns};
  PlanList sources;
  for (const ExprList& row : values.rows) {
    std::vector<Assignment> assignments;
    for (const auto& [column, expr] : std::views::zip(values.columns, row))
      assignments.push_back({context_.columns.copy(column), expr});
    sources.push_back(addColumns(singleRow(), std::move(assignments)));
    rows.inputs.push_back(sources.back()->outputs());
  }
  return unnestUnion(std::move(rows), sources);
}

}  // namespace kaon
