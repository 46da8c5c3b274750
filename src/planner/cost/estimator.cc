#include "planner/cost/estimator.h"

#include "base/cancellation.h"
#include "expression/builders.h"
#include "planner/plan_facts.h"

namespace kaon {
namespace {

/// For tables without statistics, so that they are taken as large rather than small.
constexpr double kUnknownTableRows = 1'000'000;
constexpr double kUnnestedEntries = 4;
/// Anti joins are written because some rows are expected to be left.
constexpr double kLeastUnmatchedShare = 0.1;
constexpr double kMostRows = 1e100;

ColumnSet idsOf(const Estimate& estimate) { return {std::from_range, std::views::keys(estimate.columns)}; }

ExprPtr conditionOf(const JoinNode& join) {
  ExprList terms{join.filter};
  for (const JoinKey& key : join.keys) terms.push_back(expr::equal(expr::column(key.left), expr::column(key.right)));
  return expr::conjunction(terms);
}

Estimate innerJoin(const Estimate& left, const Estimate& right, const ExprPtr& condition) {
  Estimate result{std::min(left.rows * right.rows, kMostRows), left.columns};
  result.columns.insert_range(right.columns);
  const ColumnSet leftIds = idsOf(left);
  const ColumnSet rightIds = idsOf(right);
  ExprList others;
  // Keys whose columns come from the same two tables, told by their sizes, may be one composite key.
  std::map<std::pair<double, double>, std::vector<double>> domainsByTables;
  for (const ExprPtr& term : expr::conjuncts(condition)) {
    const std::optional<Equality> equality = asEquality(term, leftIds, rightIds);
    if (!equality) {
      others.push_back(term);
      continue;
    }
    const std::array<JoinMember, 2> members{
        {{left.of(equality->left), left.rows}, {right.of(equality->right), right.rows}}};
    const JoinClass equal(members);
    result.rows *= equal.shares[0] * equal.shares[1] / equal.joined.domain;
    domainsByTables[{members[0].column.baseRows, members[1].column.baseRows}].push_back(equal.joined.domain);
    for (const ExprPtr& operand : {equality->left, equality->right}) {
      if (!operand->is(ExprKind::kColumn)) continue;
      ColumnEstimate& column = result.columns[operand->column];
      const double baseRows = column.baseRows;
      column = equal.joined;
      column.baseRows = baseRows;
    }
  }
  for (const auto& [tables, domains] : domainsByTables)
    result.rows *= compositeKeyFactor(domains, std::min(tables.first, tables.second));
  result.rows = std::max(result.rows, 1.0);
  return applyFilter(std::move(result), expr::conjunction(others));
}

Estimate ofValues(const ValuesNode& values) {
  Estimate result{static_cast<double>(values.rows.size())};
  for (size_t i = 0; i < values.columns.size(); ++i) {
    ColumnEstimate column = unknownColumn(values.columns[i].type, result.rows);
    ExprSet distinct;
    for (const ExprList& row : values.rows) distinct.insert(row[i]);
    column.domain = std::max<double>(1, distinct.size());
    column.isKnown = true;
    result.columns.emplace(values.columns[i].id, column);
  }
  return result;
}

Estimate ofAggregation(const AggregationNode& node, Estimate input) {
  // Keys from one table, told by its size, have at most its rows as combinations.
  std::map<double, double> combinationsByTable;
  for (const Column& key : node.keys) {
    const double baseRows = input.of(expr::column(key)).baseRows;
    double& combinations = combinationsByTable.try_emplace(baseRows, 1).first->second;
    combinations = std::min(combinations * input.distinctValues(key), std::max(baseRows, combinations));
  }
  const double groups = std::ranges::fold_left(std::views::values(combinationsByTable), 1.0, std::multiplies());
  input.rows = node.keys.empty() ? 1 : std::min(groups, input.rows);
  return input;
}

}  // namespace

const Estimate& Estimator::estimate(const PlanPtr& plan) {
  if (const auto known = estimates_.find(plan); known != estimates_.end()) return known->second;
  checkCancellation();
  const Estimate computed = compute(plan);
  Estimate result{computed.rows};
  for (const Column& column : plan->outputs()) {
    const auto found = computed.columns.find(column.id);
    result.columns.emplace(column.id,
                           found == computed.columns.end() ? unknownColumn(column.type, result.rows) : found->second);
  }
  return estimates_.emplace(plan, std::move(result)).first->second;
}

Estimate Estimator::compute(const PlanPtr& plan) {
  if (const auto* scan = plan->as<TableScanNode>()) return ofScan(*scan);
  if (const auto* values = plan->as<ValuesNode>()) return ofValues(*values);
  if (const auto* join = plan->as<JoinNode>()) return ofJoin(*join, plan);
  if (const auto* node = plan->as<UnionNode>()) return ofUnion(*node, plan);
  if (const auto* scan = plan->as<SharedScanNode>()) {
    const Estimate& shared = estimate(shares_.at(scan->shareId));
    Estimate result{shared.rows};
    for (const auto& [column, id] : std::views::zip(scan->columns, scan->shared))
      result.columns.emplace(column.id, shared.columns.at(id));
    return result;
  }
  if (const auto* share = plan->as<ShareNode>()) {
    noteShare(*share, plan->source(0));
    return estimate(plan->source(1));
  }
  const Estimate& input = estimate(plan->source());
  if (const auto* filter = plan->as<FilterNode>()) return applyFilter(input, filter->predicate);
  if (const auto* node = plan->as<AggregationNode>()) return ofAggregation(*node, input);
  Estimate result = input;
  if (const auto* project = plan->as<ProjectNode>()) {
    for (const auto& [output, expr] : project->assignments) result.columns[output.id] = input.of(expr);
  } else if (const auto* groupId = plan->as<GroupIdNode>()) {
    const auto sets = static_cast<double>(groupId->sets.size());
    result.rows *= sets;
    for (const GroupingKey& key : groupId->keys) result.columns[key.output.id] = input.of(expr::column(key.input));
    result.columns[groupId->groupId.id] = {.domain = sets, .isKnown = true, .baseRows = sets};
  } else if (const auto* top = plan->as<TopNNode>()) {
    result.rows = std::min(result.rows, static_cast<double>(top->count));
  } else if (const auto* limit = plan->as<LimitNode>()) {
    result.rows = std::min(result.rows, static_cast<double>(limit->count.value_or(INT64_MAX)));
  } else if (plan->is<UnnestNode>()) {
    result.rows *= kUnnestedEntries;
  } else if (plan->is<TableWriterNode>()) {
    result.rows = 1;
  }
  return result;
}

Estimate Estimator::ofScan(const TableScanNode& scan) {
  const std::vector<uint32_t> ordinals(std::from_range, std::views::transform(scan.columns, &ScanColumn::ordinal));
  const TableStatistics statistics =
      context_.catalogs.get(scan.catalog)->metadata().tableStatistics(context_.session, scan.table, ordinals);
  Estimate result{statistics.rows.value_or(kUnknownTableRows)};
  for (const auto& [column, ordinal] : scan.columns) {
    ColumnEstimate& estimate = result.columns[column.id] = unknownColumn(column.type, result.rows);
    if (ordinal >= statistics.columns.size()) continue;
    const ColumnStatistics& known = statistics.columns[ordinal];
    estimate.nullFraction = known.nullFraction.value_or(0);
    if (column.type->physical >= Physical::kString) estimate.width = known.averageSize.value_or(estimate.width);
    estimate.min = positionOf(column.type, known.min).value_or(estimate.min);
    estimate.max = positionOf(column.type, known.max).value_or(estimate.max);
    const bool isDiscrete = estimate.hasRange() && !column.type->isFloating();
    if (isDiscrete) estimate.domain = std::min(estimate.domain, estimate.max - estimate.min + 1);
    estimate.domain = std::max(1.0, std::min(estimate.domain, known.distinctValues.value_or(estimate.domain)));
    estimate.isKnown |= isDiscrete || known.distinctValues.has_value();
  }
  return result;
}

double Estimator::matchShare(const Estimate& left, const Estimate& right, const ExprPtr& condition) {
  // With duplicates on the right, as many matches spread over fewer left rows.
  const double matches = innerJoin(left, right, condition).rows / std::max(left.rows, 1.0);
  return matches < 0.5 ? matches : std::max(0.5, 1 - std::exp(-matches));
}

Estimate Estimator::ofJoin(const JoinNode& join, const PlanPtr& plan) {
  using enum JoinType;
  const bool outputsRight = join.type >= kRightSemi;
  const Estimate& kept = estimate(plan->source(outputsRight ? 1 : 0));
  const Estimate& other = estimate(plan->source(outputsRight ? 0 : 1));
  const ExprPtr condition = conditionOf(join);
  if (join.type == kInner) return innerJoin(kept, other, condition);
  Estimate result = kept;
  result.columns.insert_range(other.columns);
  if (join.type == kSemi || join.type == kRightSemi) {
    result.rows *= matchShare(kept, other, condition);
  } else if (join.type == kAnti || join.type == kRightAnti) {
    result.rows *= std::max(kLeastUnmatchedShare, 1 - matchShare(kept, other, condition));
  } else if (join.type <= kFull) {
    result.rows = std::max({innerJoin(kept, other, condition).rows, join.type == kRight ? 0 : kept.rows,
                            join.type == kLeft ? 0 : other.rows});
  }
  return result;
}

Estimate Estimator::ofUnion(const UnionNode& node, const PlanPtr& plan) {
  Estimate result{0};
  for (const auto& [source, inputs] : std::views::zip(plan->sources(), node.inputs)) {
    const Estimate& part = estimate(source);
    result.rows += part.rows;
    for (const auto& [output, input] : std::views::zip(node.columns, inputs)) {
      const ColumnEstimate& column = part.columns.at(input.id);
      const auto [entry, isFirst] = result.columns.try_emplace(output.id, column);
      if (isFirst) continue;
      ColumnEstimate& all = entry->second;
      // A constant mostly tells the branches apart; other columns mostly share their values.
      all.domain = column.domain == 1 ? all.domain + 1 : std::max(all.domain, column.domain);
      all.baseRows += column.baseRows;
      all.min = std::min(all.min, column.min);
      all.max = std::max(all.max, column.max);
    }
  }
  return result;
}

}  // namespace kaon
