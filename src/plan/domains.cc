#include "plan/domains.h"

namespace kaon {
namespace {

/// The column that `expr` is, with perhaps another varchar length.
const Expr* columnIn(const Expr& expr) {
  const bool isRetyped = expr.is(ExprKind::kRetype) && expr.type->is(TypeKind::kVarchar);
  const Expr& inner = isRetyped ? *expr.arguments[0] : expr;
  return inner.is(ExprKind::kColumn) && Domain::supports(inner.type) ? &inner : nullptr;
}

bool isBound(const ExprPtr& expr) {
  if (!expr->is(ExprKind::kConstant) || expr->value.isNull() || expr->type->is(TypeKind::kNumber)) return false;
  return !expr->type->isFloating() || !std::isnan(expr->value.asDouble());
}

/// Ranges of floating-point numbers can join into one that admits NaN, so they are never exact.
PredicateDomains only(const Expr& column, Domain domain) {
  return {{{column.column, std::move(domain)}}, !column.type->isFloating()};
}

PredicateDomains ofComparison(const Expr& compare) {
  const Expr* column = columnIn(*compare.arguments[0]);
  if (column == nullptr || !isBound(compare.arguments[1])) return {};
  const Value& bound = compare.arguments[1]->value;
  const ValueRange below{.high = bound, .highInclusive = compare.comparison == Comparison::kLessOrEqual};
  const ValueRange above{.low = bound, .lowInclusive = compare.comparison == Comparison::kGreaterOrEqual};
  switch (compare.comparison) {
    case Comparison::kEqual:
    case Comparison::kIdentical:
      return only(*column, Domain::ofValues({bound}));
    case Comparison::kNotEqual:
      return only(*column, column->type->isFloating() ? Domain::notNull() : Domain::of({below, above}));
    case Comparison::kLess:
    case Comparison::kLessOrEqual:
      return only(*column, Domain::of({below}));
    default:
      return only(*column, Domain::of({above}));
  }
}

PredicateDomains ofList(const Expr& in) {
  const Expr* column = columnIn(*in.arguments[0]);
  if (column == nullptr) return {};
  std::vector<Value> values;
  for (const ExprPtr& candidate : in.arguments | std::views::drop(1)) {
    if (candidate->isNullConstant()) continue;
    if (!isBound(candidate)) return {};
    values.push_back(candidate->value);
  }
  return only(*column, Domain::ofValues(values));
}

/// Text that starts with the fixed part of a LIKE pattern.
PredicateDomains ofPrefix(const Expr& call) {
  if (call.function.name() != "$like" || call.arguments.size() != 2 || !isBound(call.arguments[1])) return {};
  const Expr* column = columnIn(*call.arguments[0]);
  const std::string& pattern = call.arguments[1]->value.asString();
  std::string prefix = pattern.substr(0, pattern.find_first_of("%_"));
  if (column == nullptr || prefix.empty() || static_cast<uint8_t>(prefix.back()) >= 0x7f) return {};
  ValueRange range{.low = Value::string(prefix), .highInclusive = false};
  ++prefix.back();
  range.high = Value::string(prefix);
  return {{{column->column, Domain::of({range})}}, false};
}

/// By halves, since intersecting thousands of `<>` one by one would be quadratic.
PredicateDomains ofConjunction(std::span<const ExprPtr> terms) {
  if (terms.size() == 1) return domainsOf(terms.front());
  PredicateDomains result = ofConjunction(terms.first(terms.size() / 2));
  const PredicateDomains rest = ofConjunction(terms.subspan(terms.size() / 2));
  result.exact &= rest.exact;
  for (const auto& [column, domain] : rest.columns) {
    const auto [entry, added] = result.columns.try_emplace(column, domain);
    if (!added) entry->second = entry->second.intersect(domain);
  }
  return result;
}

PredicateDomains ofDisjunction(const Expr& disjunction) {
  PredicateDomains result = domainsOf(disjunction.arguments.front());
  result.exact &= result.columns.size() == 1;
  for (const ExprPtr& term : disjunction.arguments | std::views::drop(1)) {
    const PredicateDomains part = domainsOf(term);
    std::erase_if(result.columns, [&](const auto& entry) { return !part.columns.contains(entry.first); });
    result.exact &= part.exact && part.columns.size() == 1 && result.columns.size() == 1;
    for (auto& [column, domain] : result.columns) {
      domain.ranges.append_range(part.columns.at(column).ranges);
      domain.nullAllowed |= part.columns.at(column).nullAllowed;
    }
  }
  for (Domain& domain : std::views::values(result.columns))
    domain = Domain::of(std::move(domain.ranges), domain.nullAllowed);
  return result;
}

PredicateDomains ofTest(const Expr& operand, Domain domain) {
  const Expr* column = columnIn(operand);
  return column == nullptr ? PredicateDomains{} : only(*column, std::move(domain));
}

}  // namespace

PredicateDomains domainsOf(const ExprPtr& predicate) {
  if (!predicate) return {.exact = true};
  switch (predicate->kind) {
    case ExprKind::kCompare:
      return ofComparison(*predicate);
    case ExprKind::kIn:
      return ofList(*predicate);
    case ExprKind::kCall:
      return ofPrefix(*predicate);
    case ExprKind::kAnd:
      return ofConjunction(predicate->arguments);
    case ExprKind::kOr:
      return ofDisjunction(*predicate);
    case ExprKind::kColumn:
      return ofTest(*predicate, Domain::ofValues({Value::boolean(true)}));
    case ExprKind::kIsNull:
      return ofTest(*predicate->arguments[0], Domain::onlyNull());
    case ExprKind::kNot: {
      const Expr& negated = *predicate->arguments[0];
      if (negated.is(ExprKind::kIsNull)) return ofTest(*negated.arguments[0], Domain::notNull());
      return ofTest(negated, Domain::ofValues({Value::boolean(false)}));
    }
    default:
      return {};
  }
}

TupleDomain scanDomain(const TableScanNode& scan, const ExprPtr& predicate) {
  const PredicateDomains domains = domainsOf(predicate);
  TupleDomain result;
  for (const auto& [column, ordinal] : scan.columns) {
    if (const auto found = domains.columns.find(column.id); found != domains.columns.end())
      result.restrict(ordinal, found->second);
  }
  return result;
}

}  // namespace kaon
