#include "expression/builders.h"

namespace kaon::expr {
namespace {

ExprPtr node(ExprKind kind, TypeRef type, ExprList arguments) {
  return makeExpr({.kind = kind, .type = type, .arguments = std::move(arguments)});
}

void collectTerms(ExprKind kind, const ExprPtr& term, ExprList& terms) {
  if (!term || term->isBoolean(kind == ExprKind::kAnd)) return;
  if (!term->is(kind)) {
    terms.push_back(term);
    return;
  }
  for (const ExprPtr& argument : term->arguments) collectTerms(kind, argument, terms);
}

ExprPtr logical(ExprKind kind, const ExprList& terms) {
  ExprList flat;
  for (const ExprPtr& term : terms) collectTerms(kind, term, flat);
  if (flat.empty()) return boolean(kind == ExprKind::kAnd);
  return flat.size() == 1 ? flat.front() : node(kind, booleanType(), std::move(flat));
}

void checkType(const ExprPtr& value, TypeRef type) { KAON_CHECK(value->type == type); }

}  // namespace

ExprPtr constant(TypeRef type, Value value) {
  // One representation for each value, so that equal constants are the same expression.
  if (type->physical == Physical::kInt128 && !value.isNull()) value = Value::wide(value.asWide());
  return makeExpr({.kind = ExprKind::kConstant, .type = type, .value = std::move(value)});
}

ExprPtr null(TypeRef type) { return constant(type, Value::null()); }

ExprPtr boolean(bool value) { return constant(booleanType(), Value::boolean(value)); }

ExprPtr bigint(int64_t value) { return constant(bigintType(), Value::integer(value)); }

ExprPtr varchar(std::string value) { return constant(varcharType(), Value::string(std::move(value))); }

ExprPtr column(const Column& column) {
  return makeExpr({.kind = ExprKind::kColumn, .type = column.type, .column = column.id});
}

ExprPtr call(FunctionRef function, ExprList arguments) {
  KAON_CHECK(arguments.size() == function.argumentTypes.size());
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (!arguments[i]->is(ExprKind::kLambda)) arguments[i] = cast(arguments[i], function.argumentTypes[i]);
  }
  const TypeRef type = function.resultType;
  return makeExpr(
      {.kind = ExprKind::kCall, .type = type, .arguments = std::move(arguments), .function = std::move(function)});
}

ExprPtr call(std::string_view name, ExprList arguments, const Session& session) {
  std::vector<TypeRef> types;
  for (const ExprPtr& argument : arguments) types.push_back(argument->type);
  return call(resolveFunction(name, types, session), std::move(arguments));
}

ExprPtr cast(ExprPtr value, TypeRef type, Location location) {
  if (value->type == type) return value;
  if (value->isNullConstant() && value->type->is(TypeKind::kUnknown)) return null(type);
  if (isTypeOnlyCoercion(value->type, type)) {
    if (value->is(ExprKind::kConstant)) return constant(type, value->value);
    return node(ExprKind::kRetype, type, {value->is(ExprKind::kRetype) ? value->arguments[0] : value});
  }
  std::optional<FunctionRef> function = findCast(value->type, type);
  if (!function)
    throwErrorAt(location, ErrorCode::kTypeMismatch, "Cannot cast {} to {}", value->type->name, type->name);
  return makeExpr(
      {.kind = ExprKind::kCall, .type = type, .arguments = {std::move(value)}, .function = std::move(*function)});
}

bool isCast(const Expr& expr) {
  return expr.is(ExprKind::kRetype) || (expr.is(ExprKind::kCall) && expr.function.name() == "$cast");
}

ExprPtr compare(Comparison comparison, ExprPtr left, ExprPtr right) {
  checkType(right, left->type);
  return makeExpr({.kind = ExprKind::kCompare,
                   .type = booleanType(),
                   .arguments = {std::move(left), std::move(right)},
                   .comparison = comparison});
}

ExprPtr equal(ExprPtr left, ExprPtr right) { return compare(Comparison::kEqual, std::move(left), std::move(right)); }

ExprPtr conjunction(const ExprList& terms) { return logical(ExprKind::kAnd, terms); }

ExprPtr disjunction(const ExprList& terms) { return logical(ExprKind::kOr, terms); }

ExprPtr negation(ExprPtr value) { return node(ExprKind::kNot, booleanType(), {std::move(value)}); }

ExprPtr isNull(ExprPtr value) { return node(ExprKind::kIsNull, booleanType(), {std::move(value)}); }

ExprPtr isNotNull(ExprPtr value) { return negation(isNull(std::move(value))); }

ExprPtr in(ExprPtr value, ExprList candidates) {
  for (const ExprPtr& candidate : candidates) checkType(candidate, value->type);
  candidates.insert(candidates.begin(), std::move(value));
  return node(ExprKind::kIn, booleanType(), std::move(candidates));
}

ExprPtr caseWhen(ExprList branches, ExprPtr otherwise) {
  if (branches.empty()) return otherwise;
  const TypeRef type = otherwise->type;
  for (size_t i = 1; i < branches.size(); i += 2) checkType(branches[i], type);
  branches.push_back(std::move(otherwise));
  return node(ExprKind::kCase, type, std::move(branches));
}

ExprPtr ifThen(ExprPtr condition, ExprPtr then, ExprPtr otherwise) {
  return caseWhen({std::move(condition), std::move(then)}, std::move(otherwise));
}

ExprPtr coalesce(ExprList values) {
  const TypeRef type = values.front()->type;
  for (const ExprPtr& value : values) checkType(value, type);
  return values.size() == 1 ? values.front() : node(ExprKind::kCoalesce, type, std::move(values));
}

ExprPtr tryOrNull(ExprPtr value) {
  const TypeRef type = value->type;
  return value->mayFail ? node(ExprKind::kTry, type, {std::move(value)}) : value;
}

ExprPtr row(TypeRef type, ExprList fields) {
  KAON_CHECK(fields.size() == type->children.size());
  for (size_t i = 0; i < fields.size(); ++i) checkType(fields[i], type->children[i]);
  return node(ExprKind::kRow, type, std::move(fields));
}

ExprPtr field(ExprPtr row, uint32_t index) {
  const TypeRef type = row->type->children.at(index);
  return makeExpr({.kind = ExprKind::kField, .type = type, .arguments = {std::move(row)}, .field = index});
}

ExprPtr lambda(std::vector<Column> parameters, ExprPtr body) {
  const auto types = std::views::transform(parameters, &Column::type);
  const TypeRef type = functionType({types.begin(), types.end()}, body->type);
  return makeExpr(
      {.kind = ExprKind::kLambda, .type = type, .arguments = {std::move(body)}, .variables = std::move(parameters)});
}

ExprPtr let(ExprPtr value, ColumnAllocator& columns, const std::function<ExprPtr(const ExprPtr& operand)>& body) {
  // Left in place, these keep the shapes that pushdown recognises.
  const Expr& inner = isCast(*value) && !value->mayFail ? *value->arguments[0] : *value;
  if (inner.is(ExprKind::kColumn) || inner.is(ExprKind::kConstant)) return body(value);
  const Column variable = columns.make("operand", value->type);
  ExprPtr result = body(column(variable));
  const TypeRef type = result->type;
  return makeExpr({.kind = ExprKind::kLet,
                   .type = type,
                   .arguments = {std::move(value), std::move(result)},
                   .variables = {variable}});
}

ExprList conjuncts(const ExprPtr& predicate) {
  ExprList terms;
  collectTerms(ExprKind::kAnd, predicate, terms);
  return terms;
}

ExprList disjuncts(const ExprPtr& predicate) {
  ExprList terms;
  collectTerms(ExprKind::kOr, predicate, terms);
  return terms;
}

}  // namespace kaon::expr
