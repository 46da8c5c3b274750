#include "planner/cost/estimate.h"

#include "expression/builders.h"
#include "plan/domains.h"

namespace kaon {
namespace {

// Guesses for what statistics do not tell.
constexpr double kEqualityShare = 0.05;
constexpr double kPatternShare = 0.1;
constexpr double kRangeShare = 0.3;
constexpr double kUnknownShare = 0.5;
/// By so much may an upper bound on distinct values exceed the truth, as that of a sparse foreign key does.
constexpr double kBoundSlack = 8;

double valueShare(const ColumnEstimate& column) {
  return column.isKnown ? 1 / column.domain : std::max(1 / column.domain, kEqualityShare);
}

/// The share of the values that lie in the range. Narrows `bounds` to cover that part.
double rangeShare(const ColumnEstimate& column, TypeRef type, const ValueRange& range, ColumnEstimate& bounds) {
  const double low = std::max(column.min, positionOf(type, range.low).value_or(column.min));
  const double high = std::min(column.max, positionOf(type, range.high).value_or(column.max));
  if (low > high) return 0;
  bounds.min = std::min(bounds.min, low);
  bounds.max = std::max(bounds.max, high);
  if (range.isSingleValue()) return valueShare(column);
  if (!column.hasRange()) return (range.low.isNull() ? 1 : kRangeShare) * (range.high.isNull() ? 1 : kRangeShare);
  return column.max == column.min ? 1 : std::max((high - low) / (column.max - column.min), 1 / column.domain);
}

/// Narrows the column to the domain, and returns the share of rows left.
double restrict(ColumnEstimate& column, TypeRef type, const Domain& domain) {
  ColumnEstimate bounds{.min = column.max, .max = column.min};
  double share = 0;
  for (const ValueRange& range : domain.ranges) share += rangeShare(column, type, range, bounds);
  const bool excludesValues =
      domain.ranges.size() > 1 && domain.ranges.front().low.isNull() && domain.ranges.back().high.isNull();
  if (excludesValues && !column.hasRange())
    share = 1 - std::min(kUnknownShare, valueShare(column) * static_cast<double>(domain.ranges.size() - 1));
  share = std::min(share, 1.0);
  const double nulls = domain.nullAllowed ? column.nullFraction : 0;
  const double kept = (share * (1 - column.nullFraction)) + nulls;
  const auto values = domain.singleValues();
  column.domain = std::max(1.0, values ? std::min<double>(values->size(), column.domain) : column.domain * share);
  column.isKnown |= values.has_value();
  column.nullFraction = kept > 0 ? nulls / kept : 0;
  if (bounds.min <= bounds.max) std::tie(column.min, column.max) = std::pair(bounds.min, bounds.max);
  return kept;
}

double filterShare(Estimate& estimate, const ExprPtr& predicate);

double termShare(const Estimate& estimate, const ExprPtr& term) {
  const auto shareOf = [&](const ExprPtr& part) {
    Estimate scratch{.rows = estimate.rows};
    forEachColumn(part,
                  [&](const Column& column) { scratch.columns.emplace(column.id, estimate.of(expr::column(column))); });
    return filterShare(scratch, part);
  };
  switch (term->kind) {
    case ExprKind::kConstant:
      return term->isBoolean(true) ? 1 : 0;
    case ExprKind::kNot:
      return std::max(1 - shareOf(term->arguments[0]), kEqualityShare);
    case ExprKind::kOr: {
      double rejected = 1;
      for (const ExprPtr& alternative : term->arguments) rejected *= 1 - shareOf(alternative);
      return 1 - rejected;
    }
    case ExprKind::kIn:
      return std::min(kUnknownShare,
                      valueShare(estimate.of(term->arguments[0])) * static_cast<double>(term->arguments.size() - 1));
    case ExprKind::kIsNull:
      return std::max(estimate.of(term->arguments[0]).nullFraction, kEqualityShare);
    case ExprKind::kCompare: {
      const double equal =
          std::min(valueShare(estimate.of(term->arguments[0])), valueShare(estimate.of(term->arguments[1])));
      if (term->comparison == Comparison::kNotEqual) return std::max(1 - equal, kUnknownShare);
      return term->comparison == Comparison::kEqual || term->comparison == Comparison::kIdentical ? equal : kRangeShare;
    }
    case ExprKind::kCall:
      return term->function.name() == "$like" ? kPatternShare : kUnknownShare;
    default:
      return kUnknownShare;
  }
}

double filterShare(Estimate& estimate, const ExprPtr& predicate) {
  double share = 1;
  ExprList simple;
  for (const ExprPtr& term : expr::conjuncts(predicate)) {
    const bool isSimple = !term->is(ExprKind::kCall) && columnsOf(term).size() == 1 && !domainsOf(term).columns.empty();
    if (isSimple) {
      simple.push_back(term);
    } else {
      share *= termShare(estimate, term);
    }
  }
  const ExprPtr all = expr::conjunction(simple);
  const PredicateDomains domains = domainsOf(all);
  for (const Column& column : columnsOf(all)) {
    ColumnEstimate& narrowed =
        estimate.columns.try_emplace(column.id, unknownColumn(column.type, estimate.rows)).first->second;
    share *= restrict(narrowed, column.type, domains.columns.at(column.id));
  }
  return share;
}

}  // namespace

std::optional<double> positionOf(TypeRef type, const Value& value) {
  if (value.isNull() || type->physical >= Physical::kString || type->physical == Physical::kBool) return std::nullopt;
  return type->isFloating() ? value.asDouble() : static_cast<double>(value.asWide());
}

ColumnEstimate unknownColumn(TypeRef type, double rows) {
  constexpr double kVariableWidth = 32;
  const bool isBoolean = type->physical == Physical::kBool;
  return {.domain = isBoolean ? 2 : std::max(rows, 1.0),
          .isKnown = isBoolean,
          .baseRows = std::max(rows, 1.0),
          .width = type->physical >= Physical::kString ? kVariableWidth : 8};
}

ColumnEstimate Estimate::of(const ExprPtr& expr) const {
  if (expr->is(ExprKind::kColumn)) {
    const auto found = columns.find(expr->column);
    return found == columns.end() ? unknownColumn(expr->type, rows) : found->second;
  }
  if (expr::isCast(*expr) && expr->type->isInteger() && expr->arguments[0]->type->isInteger())
    return of(expr->arguments[0]);
  ColumnEstimate result = unknownColumn(expr->type, rows);
  if (!expr->deterministic) return result;
  // A function has no more values than its arguments have together.
  const std::vector<Column> inputs = columnsOf(expr);
  double combinations = 1;
  for (const Column& input : inputs) combinations *= of(expr::column(input)).domain;
  if (inputs.size() == 1) {
    const ColumnEstimate input = of(expr::column(inputs.front()));
    result = {
        .domain = input.domain, .baseRows = input.baseRows, .nullFraction = input.nullFraction, .width = result.width};
    result.isKnown = input.isKnown && (expr::isCast(*expr) || input.domain < 1 / kEqualityShare);
  }
  result.domain = std::min(result.domain, combinations);
  return result;
}

double Estimate::distinctValues(const Column& column) const {
  return std::min(of(expr::column(column)).domain, std::max(rows, 1.0));
}

double Estimate::rowWidth() const {
  double width = 0;
  for (const ColumnEstimate& column : std::views::values(columns)) width += column.width;
  return width;
}

Estimate applyFilter(Estimate input, const ExprPtr& predicate) {
  const double share = filterShare(input, predicate);
  // Statistics can be stale, and a plan that expects no rows at all would look free.
  input.rows = std::max(input.rows * share, std::min(input.rows, 1.0));
  return input;
}

JoinClass::JoinClass(std::span<const JoinMember> members) : joined(members.front().column) {
  for (const auto& [column, rows] : members) {
    joined.min = std::max(joined.min, column.min);
    joined.max = std::min(joined.max, column.max);
    joined.isKnown |= column.isKnown;
  }
  double smallest = std::numeric_limits<double>::infinity();
  double largest = 1;
  for (const auto& [column, rows] : members) {
    const double overlap = column.hasRange() ? std::clamp((joined.max - joined.min + 1) / (column.max - column.min + 1),
                                                          1 / column.domain, 1.0)
                                             : 1;
    smallest = std::min(smallest, column.domain * overlap);
    largest = std::max(largest, column.domain * overlap);
    // Rows that a filter left may be spread over the whole range, or be the very ones that the join is after.
    const double ifAimed = std::min(1.0, overlap * column.baseRows / std::max(rows, 1.0));
    shares.push_back((1 - column.nullFraction) * std::sqrt(overlap * std::max(overlap, ifAimed)));
  }
  joined.domain = std::max({1.0, smallest, largest / kBoundSlack});
  joined.nullFraction = 0;
  if (joined.min > joined.max) joined.max = joined.min;
}

double compositeKeyFactor(std::span<const double> domains, double smallerBaseRows) {
  const double combinations = std::ranges::fold_left(domains, 1.0, std::multiplies());
  return std::max(1.0, combinations / std::max(smallerBaseRows, std::ranges::max(domains)));
}

}  // namespace kaon
