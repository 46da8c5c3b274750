#include <map>

#include "analyzer/expression/expression_analyzer.h"
#include "analyzer/query/aggregation_analyzer.h"
#include "analyzer/query/window_analyzer.h"
#include "base/text.h"
#include "expression/builders.h"
#include "sql/formatter.h"

namespace kaon::analysis {
namespace {

using enum ast::ExpressionKind;

void checkOnlyAggregatesAreModified(const ast::Expression& expression, FunctionKind kind) {
  const ast::Call& call = expression.call();
  if (kind == FunctionKind::kAggregate || (!call.filter && !call.distinct && call.orderBy.empty())) return;
  throwErrorAt(expression.location, ErrorCode::kFunctionNotAggregate, "{} is only valid for aggregation functions",
               call.filter     ? "FILTER"
               : call.distinct ? "DISTINCT"
                               : "ORDER BY");
}

/// The function that extracts a field; empty if there is no such field.
std::string_view extractFunction(std::string_view field) {
  constexpr std::string_view kFields[] = {"year",        "quarter",      "month",         "week",           "day",
                                          "day_of_week", "day_of_year",  "year_of_week",  "hour",           "minute",
                                          "second",      "day_of_month", "timezone_hour", "timezone_minute"};
  if (field == "dow") return "day_of_week";
  if (field == "doy") return "day_of_year";
  if (field == "yow") return "year_of_week";
  return std::ranges::contains(kFields, field) ? field : "";
}

ExprPtr varcharOrNull(const std::optional<std::string>& text) {
  return text ? expr::varchar(*text) : expr::null(varcharType());
}

}  // namespace

std::string functionName(const ast::Call& call) {
  const std::vector<std::string> parts = call.name.lowerParts();
  const bool builtIn = parts.size() == 3 && parts[0] == "system" && parts[1] == "builtin";
  return builtIn ? parts[2] : call.name.toString();
}

bool isAggregateCall(const ast::Expression& expression) {
  return (expression.kind == kCall || expression.kind == kListAgg) && !expression.call().window &&
         findFunctionKind(functionName(expression.call())) == FunctionKind::kAggregate;
}

AggregationAnalyzer& ExpressionAnalyzer::aggregationFor(const ast::Expression& expression) const {
  if (clause_.aggregation == nullptr || clause_.inLambda) {
    throwErrorAt(expression.location, clause_.misplacedAggregate,
                 "{} cannot contain aggregations or grouping operations: {}", clause_.name, formatSql(expression));
  }
  return *clause_.aggregation;
}

ExprPtr ExpressionAnalyzer::call(const ast::Expression& expression) {
  const ast::Call& call = expression.call();
  const Location location = expression.location;
  const std::string name = functionName(call);
  if (call.processingMode != ast::ProcessingMode::kUnspecified) {
    throwErrorAt(location, ErrorCode::kInvalidProcessingMode,
                 "RUNNING and FINAL semantics are not supported out of pattern recognition context");
  }
  const std::optional<FunctionKind> kind = findFunctionKind(name);
  // Resolution reports an unknown name. That comes first, or a misspelt aggregate would get its arguments blamed.
  if (!kind) resolveFunction(name, std::span<const TypeRef>(), context_.session, location);
  checkOnlyAggregatesAreModified(expression, kind.value());
  if (call.window && kind == FunctionKind::kScalar) {
    throwErrorAt(location, ErrorCode::kFunctionNotWindow, "Not a window function: {}", name);
  }
  if (call.window && clause_.windows == nullptr) {
    throwErrorAt(location, clause_.misplacedWindow, "{} cannot contain window functions: {}", clause_.name,
                 formatSql(expression));
  }
  if (call.window) return clause_.windows->analyzeCall(expression, *this);
  if (kind == FunctionKind::kWindow) {
    throwErrorAt(location, ErrorCode::kMissingOver, "Window function {} requires an OVER clause", name);
  }
  if (kind == FunctionKind::kAggregate) return aggregationFor(expression).analyzeCall(expression, scope_);
  ResolvedCall resolved = resolveCall(expression);
  return expr::call(std::move(resolved.function), std::move(resolved.arguments));
}

ResolvedCall ExpressionAnalyzer::resolveCall(const ast::Expression& call) {
  const ast::Expressions& operands = call.operands;
  // Overloads often agree on a lambda's parameters. Without this memo, nested lambdas would take exponential time.
  std::map<std::pair<size_t, std::vector<TypeRef>>, ExprPtr> lambdas;
  const auto typedLambda = [&](size_t index, std::span<const TypeRef> parameters) {
    ExprPtr& typed = lambdas[{index, {parameters.begin(), parameters.end()}}];
    if (!typed) typed = lambda(*operands[index], parameters);
    return typed;
  };

  ExprList arguments(operands.size());
  std::vector<ArgumentType> types(operands.size());
  for (size_t i = 0; i < operands.size(); ++i) {
    if (operands[i]->kind == kLambda) {
      types[i].lambdaArity = operands[i]->identifiers().size();
      types[i].typeLambdaBody = [&, i](std::span<const TypeRef> parameters) {
        return typedLambda(i, parameters)->arguments[0]->type;
      };
    } else {
      arguments[i] = analyze(*operands[i]);
      types[i].type = arguments[i]->type;
    }
  }
  if (call.kind == kListAgg && !types[0].type->is(TypeKind::kVarchar)) {
    throwErrorAt(call.location, ErrorCode::kTypeMismatch, "Expected expression of varchar, but '{}' has {} type",
                 formatSql(*operands[0]), types[0].type->name);
  }

  FunctionRef function = resolveFunction(functionName(call.call()), types, context_.session, call.location);
  for (size_t i = 0; i < operands.size(); ++i) {
    const TypeRef type = function.argumentTypes[i];
    if (arguments[i]) {
      arguments[i] = context_.coerce(arguments[i], type);
      continue;
    }
    const ExprPtr typed = typedLambda(i, std::span(type->children).first(type->children.size() - 1));
    arguments[i] = expr::lambda(typed->variables, context_.coerce(typed->arguments[0], type->children.back()));
  }
  return {std::move(function), std::move(arguments)};
}

ExprPtr ExpressionAnalyzer::lambda(const ast::Expression& expression, std::span<const TypeRef> parameterTypes) {
  const ast::Identifiers& names = expression.identifiers();
  if (names.size() != parameterTypes.size()) {
    throwErrorAt(expression.location, ErrorCode::kInvalidParameterUsage,
                 "Expected a lambda that takes {} argument(s) but got {}", parameterTypes.size(), names.size());
  }
  Fields parameters;
  for (size_t i = 0; i < names.size(); ++i) {
    parameters.push_back({names[i].value, context_.columns.make(names[i].lower(), parameterTypes[i])});
  }
  const Context::Nesting nesting(context_, expression.location);
  const Scope scope(&scope_, parameters);
  ExpressionAnalyzer body(context_, scope,
                          {.name = "Lambda expression",
                           .aggregation = clause_.aggregation,
                           .inLambda = true,
                           .constant = clause_.constant});
  return expr::lambda(fieldColumns(parameters), body.analyze(*expression.operands[0]));
}

ExprPtr ExpressionAnalyzer::current(const ast::Expression& expression) {
  const std::string& name = expression.text;
  const Session& session = context_.session;
  if (name == "current_user") return expr::varchar(session.user);
  if (name == "current_path") return expr::varchar(session.path);
  if (name == "current_catalog") return varcharOrNull(session.catalog);
  if (name == "current_schema") return varcharOrNull(session.schema);
  if (name == "current_date") return context_.call(name, {}, expression.location);
  const bool local = name.starts_with("local");
  const TypeKind kind = name.ends_with("timestamp") ? (local ? TypeKind::kTimestamp : TypeKind::kTimestampWithTimeZone)
                                                    : (local ? TypeKind::kTime : TypeKind::kTimeWithTimeZone);
  const TypeRef type =
      expression.operands.empty() ? typeOf(kind) : temporalType(kind, expression.operands[0]->integer());
  const ExprPtr now = context_.call(type->precision > 3 ? "$precise_now" : "now", {}, expression.location);
  return expr::cast(now, type, expression.location);
}

ExprPtr ExpressionAnalyzer::format(const ast::Expression& expression) {
  const ExprList operands = analyzeAll(expression.operands);
  if (!canCoerce(operands[0]->type, varcharType())) {
    throwErrorAt(expression.operands[0]->location, ErrorCode::kTypeMismatch,
                 "Type of first argument to format() must be VARCHAR (actual: {})", operands[0]->type->name);
  }
  const ExprList values(operands.begin() + 1, operands.end());
  std::vector<TypeRef> types;
  for (const ExprPtr& value : values) types.push_back(value->type);
  return context_.call("$format", {operands[0], expr::row(rowType(std::move(types)), values)}, expression.location);
}

ExprPtr ExpressionAnalyzer::atTimeZone(const ast::Expression& expression) {
  ExprList operands = analyzeAll(expression.operands);
  const TypeRef type = operands[0]->type;
  if (type->is(TypeKind::kTime) || type->is(TypeKind::kTimestamp)) {
    const TypeKind zoned = type->is(TypeKind::kTime) ? TypeKind::kTimeWithTimeZone : TypeKind::kTimestampWithTimeZone;
    operands[0] = expr::cast(operands[0], temporalType(zoned, type->precision));
  } else if (!type->isZoned()) {
    throwErrorAt(expression.operands[0]->location, ErrorCode::kTypeMismatch,
                 "Type of value must be a time or timestamp with or without time zone (actual {})", type->name);
  }
  return context_.call("$at_time_zone", std::move(operands), expression.location);
}

ExprPtr ExpressionAnalyzer::extract(const ast::Expression& expression) {
  const std::string_view function = extractFunction(expression.text);
  if (function.empty()) {
    throwErrorAt(expression.location, ErrorCode::kSyntaxError, "Invalid EXTRACT field: {}", expression.text);
  }
  const ExprPtr value = analyze(*expression.operands[0]);
  const TypeRef type = value->type;
  // The functions would take these through a coercion, but the types have no such fields.
  const bool needsTime = function == "hour" || function == "minute" || function == "second";
  const bool lacksField = (needsTime && type == dateType()) || (function.starts_with("timezone") && !type->isZoned());
  try {
    if (!lacksField && type != unknownType()) return context_.call(function, {value}, expression.location);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::kFunctionNotFound) throw;
  }
  throwErrorAt(expression.operands[0]->location, ErrorCode::kTypeMismatch, "Cannot extract {} from {}",
               toUpperAscii(expression.text), type->name);
}

}  // namespace kaon::analysis
