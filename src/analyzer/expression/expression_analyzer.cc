#include "analyzer/expression/expression_analyzer.h"

#include "analyzer/expression/json_calls.h"
#include "analyzer/expression/literals.h"
#include "analyzer/query/aggregation_analyzer.h"
#include "base/text.h"
#include "expression/builders.h"
#include "sql/formatter.h"
#include "sql/type_resolver.h"

namespace kaon::analysis {
namespace {

using enum ast::ExpressionKind;

std::string_view arithmeticFunction(std::string_view symbol) {
  constexpr std::string_view kNames[] = {"$add", "$subtract", "$multiply", "$divide", "$modulus"};
  return kNames[std::string_view("+-*/%").find(symbol)];
}

std::string_view trimFunction(std::string_view side) {
  return side == "BOTH" ? "trim" : side == "LEADING" ? "ltrim" : "rtrim";
}

}  // namespace

ExprPtr ExpressionAnalyzer::analyze(const ast::Expression& expression) {
  if (isLiteral(expression)) return analyzeLiteral(expression, context_.session);
  if (clause_.aggregation != nullptr) {
    if (ExprPtr key = clause_.aggregation->findKey(expression, scope_)) return key;
  }
  const ast::Expressions& operands = expression.operands;
  const Location location = expression.location;
  switch (expression.kind) {
    case kParameter:
      return context_.parameter(expression);
    case kIdentifier:
    case kDereference:
      return reference(expression);
    case kSubscript:
      return subscript(expression);
    case kSign:
      return sign(expression);
    case kArithmetic:
      return context_.call(arithmeticFunction(expression.text), analyzeAll(operands), location);
    case kComparison:
    case kDistinctFrom:
      return comparison(expression);
    case kAnd:
    case kOr:
      return logical(expression);
    case kNot:
      return expr::negation(boolean(*operands[0], "Value of logical NOT expression"));
    case kIsNull:
      return expr::isNull(analyze(*operands[0]));
    case kBetween:
      return between(expression);
    case kLike:
      return like(expression);
    case kInList:
      return inList(expression);
    case kInSubquery:
    case kAny:
    case kAll:
    case kExists:
    case kSubquery:
      return subquery(expression);
    case kSearchedCase:
    case kSimpleCase:
    case kIf:
      return conditional(expression);
    case kNullIf:
      return nullIf(expression);
    case kCoalesce: {
      ExprList values = analyzeAll(operands);
      unify(values, operands, "All COALESCE operands");
      return expr::coalesce(std::move(values));
    }
    case kTry:
      return expr::tryOrNull(analyze(*operands[0]));
    case kFormat:
      return format(expression);
    case kCast:
    case kTryCast:
      return cast(expression);
    case kArray:
      return array(expression);
    case kRow:
      return row(expression);
    case kCall:
    case kListAgg:
      return call(expression);
    case kCurrent:
      return current(expression);
    case kAtTimeZone:
      return atTimeZone(expression);
    case kExtract:
      return extract(expression);
    case kTrim:
      return context_.call(trimFunction(expression.text), analyzeAll(operands), location);
    case kGrouping:
      return aggregationFor(expression).analyzeGrouping(expression);
    case kLambda:
      throwErrorAt(location, ErrorCode::kTypeMismatch, "Lambda expression should always be used inside a function");
    case kAllColumns:
      throwErrorAt(location, ErrorCode::kInvalidFunctionArgument,
                   "label.* syntax is only supported as the only argument of row pattern count function");
    case kMeasure:
      throwErrorAt(location, ErrorCode::kNotSupported, "Row pattern measures are not supported");
    case kJson:
      return analyzeJsonCall(expression, *this, context_);
    default:
      KAON_UNREACHABLE();
  }
}

ExprList ExpressionAnalyzer::analyzeAll(const ast::Expressions& expressions) {
  ExprList values;
  values.reserve(expressions.size());
  for (const ast::ExpressionPtr& expression : expressions) values.push_back(analyze(*expression));
  return values;
}

ExprPtr ExpressionAnalyzer::analyzeCondition(const ast::ExpressionPtr& condition) {
  return condition ? boolean(*condition, clause_.name) : nullptr;
}

ExprPtr ExpressionAnalyzer::boolean(const ast::Expression& expression, std::string_view role) {
  const ExprPtr value = analyze(expression);
  if (value->type != booleanType() && value->type != unknownType()) {
    throwErrorAt(expression.location, ErrorCode::kTypeMismatch, "{} must evaluate to a boolean: actual type {}", role,
                 value->type->name);
  }
  return context_.coerce(value, booleanType());
}

ExprPtr ExpressionAnalyzer::reference(const ast::Expression& expression) {
  const std::optional<ast::QualifiedName> name = expression.asQualifiedName();
  if (!name) return rowField(expression);
  const std::optional<Scope::Match> match = scope_.find(*name);
  if (!match && clause_.constant) {
    throwErrorAt(expression.location, ErrorCode::kExpressionNotConstant, "{} cannot contain column references",
                 clause_.name);
  }
  if (!match) scope_.failToResolve(*name);
  if (match->length < name->parts.size()) return rowField(expression);
  const Column column = match->scope->columnOf(*match->field, expression.location);
  context_.noteUse(column);
  return expr::column(column);
}

ExprPtr ExpressionAnalyzer::rowField(const ast::Expression& expression) {
  const ExprPtr base = analyze(*expression.operands[0]);
  if (!base->type->is(TypeKind::kRow)) {
    throwErrorAt(expression.location, ErrorCode::kTypeMismatch, "Expression {} is not of type ROW",
                 formatSql(*expression.operands[0]));
  }
  const std::string& name = expression.identifier().value;
  const std::vector<std::string>& names = base->type->fieldNames;
  const auto matches = [&](const std::string& candidate) { return equalsIgnoreCase(candidate, name); };
  const auto found = std::ranges::find_if(names, matches);
  if (found == names.end()) {
    throwErrorAt(expression.location, ErrorCode::kColumnNotFound, "Column '{}' cannot be resolved{}",
                 formatSql(expression), suggestion(name, names));
  }
  if (std::any_of(found + 1, names.end(), matches)) {
    throwErrorAt(expression.location, ErrorCode::kAmbiguousName, "Ambiguous row field reference: {}", name);
  }
  return expr::field(base, found - names.begin());
}

ExprPtr ExpressionAnalyzer::subscript(const ast::Expression& expression) {
  const ExprPtr base = analyze(*expression.operands[0]);
  const ast::Expression& index = *expression.operands[1];
  if (!base->type->is(TypeKind::kRow)) return context_.call("$subscript", {base, analyze(index)}, expression.location);
  if (index.kind != kInteger) {
    throwErrorAt(index.location, ErrorCode::kExpressionNotConstant,
                 "Subscript expression on ROW requires a constant index");
  }
  const auto size = std::ssize(base->type->children);
  if (index.integer() < 1 || index.integer() > size) {
    throwErrorAt(index.location, ErrorCode::kInvalidFunctionArgument,
                 "Subscript index out of bounds: {}, the row has fields 1 to {}", index.integer(), size);
  }
  return expr::field(base, index.integer() - 1);
}

ExprPtr ExpressionAnalyzer::sign(const ast::Expression& expression) {
  ExprPtr value = analyze(*expression.operands[0]);
  if (expression.text == "-") return context_.call("$negate", {value}, expression.location);
  const TypeRef type = value->type;
  if (!type->isNumeric() && !type->is(TypeKind::kIntervalYearToMonth) && !type->is(TypeKind::kIntervalDayToSecond)) {
    throwErrorAt(expression.location, ErrorCode::kTypeMismatch, "Unary '+' operator cannot be applied to {} type",
                 type->name);
  }
  return value;
}

ExprPtr ExpressionAnalyzer::cast(const ast::Expression& expression) {
  TypeRef type = nullptr;
  try {
    type = resolveType(expression.type());
  } catch (const Error& error) {
    if (error.code() != ErrorCode::kTypeNotFound) throw;
    throw Error(ErrorCode::kTypeMismatch, error.message(), expression.location);
  }
  const ExprPtr value = analyze(*expression.operands[0]);
  if (expression.kind == kCast) return expr::cast(value, type, expression.location);
  return expr::let(value, context_.columns, [&](const ExprPtr& operand) {
    return expr::tryOrNull(expr::cast(operand, type, expression.location));
  });
}

ExprPtr ExpressionAnalyzer::array(const ast::Expression& expression) {
  ExprList elements = analyzeAll(expression.operands);
  const TypeRef type = arrayType(unify(elements, expression.operands, "All ARRAY elements"));
  Value::List values;
  for (const ExprPtr& element : elements) {
    if (!element->is(ExprKind::kConstant)) return context_.call("$array", elements, expression.location);
    values.push_back(element->value);
  }
  return expr::constant(type, Value::list(std::move(values)));
}

ExprPtr ExpressionAnalyzer::row(const ast::Expression& expression) {
  ExprList fields = analyzeAll(expression.operands);
  std::vector<TypeRef> types;
  std::vector<std::string> names;
  for (const ExprPtr& field : fields) types.push_back(field->type);
  for (const ast::Identifier& name : expression.identifiers())
    names.push_back(name.delimited ? name.value : name.lower());
  return expr::row(rowType(std::move(types), std::move(names)), std::move(fields));
}

ExprPtr analyzeConstant(Context& context, const ast::Expression& expression, std::string_view role) {
  const Scope scope;
  return ExpressionAnalyzer(context, scope, {.name = role, .constant = true}).analyze(expression);
}

}  // namespace kaon::analysis
