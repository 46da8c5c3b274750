#include "expression/expr.h"

#include "data/compare.h"

namespace kaon {
namespace {

void visitFree(const Expr& expr, std::vector<ColumnId>& bound, const std::function<void(const Column&)>& visit) {
  if (expr.is(ExprKind::kColumn) && !std::ranges::contains(bound, expr.column)) visit(expr.asColumn());
  for (const Column& variable : expr.variables) bound.push_back(variable.id);
  for (const ExprPtr& argument : expr.arguments) visitFree(*argument, bound, visit);
  bound.resize(bound.size() - expr.variables.size());
}

/// Ordering arrays or rows fails on null parts.
bool comparisonMayFail(const Expr& expr) {
  return expr.is(ExprKind::kCompare) && expr.arguments[0]->type->isNested() && expr.comparison >= Comparison::kLess &&
         expr.comparison <= Comparison::kGreaterOrEqual;
}

}  // namespace

Column ColumnAllocator::make(std::string_view name, TypeRef type) {
  names_.emplace_back(name);
  return {static_cast<ColumnId>(names_.size() - 1), type};
}

Comparison flip(Comparison comparison) {
  switch (comparison) {
    case Comparison::kLess:
      return Comparison::kGreater;
    case Comparison::kLessOrEqual:
      return Comparison::kGreaterOrEqual;
    case Comparison::kGreater:
      return Comparison::kLess;
    case Comparison::kGreaterOrEqual:
      return Comparison::kLessOrEqual;
    default:
      return comparison;
  }
}

ExprPtr makeExpr(Expr expr) {
  KAON_CHECK(expr.type != nullptr);
  const bool isCall = expr.is(ExprKind::kCall);
  expr.deterministic = !isCall || expr.function.traits().deterministic;
  expr.mayFail = isCall ? !expr.function.traits().neverFails : comparisonMayFail(expr);
  expr.hash = hashInteger((uint64_t{expr.column + expr.field + expr.function.id} << 16) |
                          (static_cast<uint64_t>(expr.kind) << 8) | static_cast<uint64_t>(expr.comparison));
  if (expr.is(ExprKind::kConstant)) expr.hash ^= expr.value.hash();
  for (const ExprPtr& argument : expr.arguments) {
    expr.hash = combineHashes(expr.hash, argument->hash);
    expr.deterministic &= argument->deterministic;
    expr.mayFail |= argument->mayFail;
  }
  return std::make_shared<const Expr>(std::move(expr));
}

ExprPtr withArguments(const ExprPtr& expr, ExprList arguments) {
  Expr copy = *expr;
  copy.arguments = std::move(arguments);
  return makeExpr(std::move(copy));
}

bool sameExpr(const ExprPtr& left, const ExprPtr& right) {
  if (left == right) return true;
  if (!left || !right || left->hash != right->hash) return false;
  const auto own = [](const Expr& e) {
    return std::tie(e.kind, e.type, e.value, e.column, e.function, e.comparison, e.field, e.variables);
  };
  return own(*left) == own(*right) && std::ranges::equal(left->arguments, right->arguments, sameExpr);
}

void forEachColumn(const ExprPtr& expr, const std::function<void(const Column&)>& visit) {
  std::vector<ColumnId> bound;
  if (expr) visitFree(*expr, bound, visit);
}

std::vector<Column> columnsOf(const ExprPtr& expr) {
  std::vector<Column> columns;
  ColumnSet seen;
  forEachColumn(expr, [&](const Column& column) {
    if (seen.insert(column.id).second) columns.push_back(column);
  });
  return columns;
}

void collectColumns(const ExprPtr& expr, ColumnSet& columns) {
  forEachColumn(expr, [&](const Column& column) { columns.insert(column.id); });
}

bool usesOnly(const ExprPtr& expr, const ColumnSet& columns) {
  bool only = true;
  forEachColumn(expr, [&](const Column& column) { only &= columns.contains(column.id); });
  return only;
}

bool usesAny(const ExprPtr& expr, const ColumnSet& columns) {
  bool any = false;
  forEachColumn(expr, [&](const Column& column) { any |= columns.contains(column.id); });
  return any;
}

ExprPtr mapArguments(const ExprPtr& expr, const std::function<ExprPtr(const ExprPtr&)>& rewrite) {
  ExprList arguments;
  arguments.reserve(expr->arguments.size());
  for (const ExprPtr& argument : expr->arguments) arguments.push_back(rewrite(argument));
  return arguments == expr->arguments ? expr : withArguments(expr, std::move(arguments));
}

ExprPtr substitute(const ExprPtr& expr, const Substitution& substitution) {
  if (!expr || substitution.empty()) return expr;
  if (!expr->is(ExprKind::kColumn)) {
    return mapArguments(expr, [&](const ExprPtr& argument) { return substitute(argument, substitution); });
  }
  const auto found = substitution.find(expr->column);
  return found == substitution.end() || sameExpr(found->second, expr) ? expr : found->second;
}

}  // namespace kaon
