#include "sql/parser/query_parser.h"

namespace kaon {

using namespace ast;
using enum ExpressionKind;

namespace {

/// A form that is written like a call but is not a function.
struct SpecialForm {
  std::string_view name;
  ExpressionKind kind;
  size_t minimumArguments;
  size_t maximumArguments;
  std::string_view arity;
};

constexpr SpecialForm kSpecialForms[] = {
    {"if", kIf, 2, 3, "two or three arguments"},
    {"nullif", kNullIf, 2, 2, "exactly two arguments"},
    {"coalesce", kCoalesce, 2, SIZE_MAX, "at least two arguments"},
    {"try", kTry, 1, 1, "exactly one argument"},
    {"format", kFormat, 2, SIZE_MAX, "at least two arguments"},
};

std::string_view firstModifier(const Call& call) {
  if (call.window) return "OVER clause";
  if (call.distinct) return "DISTINCT";
  if (call.filter) return "FILTER";
  if (!call.orderBy.empty()) return "ORDER BY";
  return call.processingMode == ProcessingMode::kUnspecified ? "" : "RUNNING or FINAL";
}

ExpressionPtr makeCall(Location location, Call call, Expressions arguments) {
  const std::string name = call.name.toString();
  for (const SpecialForm& form : kSpecialForms) {
    if (form.name != name) continue;
    if (arguments.size() < form.minimumArguments || arguments.size() > form.maximumArguments) {
      throwErrorAt(location, ErrorCode::kSyntaxError, "The '{}' function must have {}", name, form.arity);
    }
    if (const std::string_view modifier = firstModifier(call); !modifier.empty()) {
      throwErrorAt(location, ErrorCode::kSyntaxError, "{} not valid for '{}' function", modifier, name);
    }
    return makeExpression(form.kind, location, {}, std::move(arguments));
  }
  return makeExpression(kCall, location, {}, std::move(arguments), std::move(call));
}

}  // namespace

bool QueryParser::atCall(size_t ahead) const {
  while (atIdentifier(ahead) && at(".", ahead + 1)) ahead += 2;
  return atIdentifier(ahead) && at("(", ahead + 1);
}

bool QueryParser::distinctQuantifier() {
  if (at("ALL") && (atExpression(1) || at("*", 1))) {
    next();
    return false;
  }
  return accept("DISTINCT");
}

ExpressionPtr QueryParser::call() {
  const Location location = here();
  Call call;
  if (accept("NORMALIZE")) {
    expect("(");
    call.name = {{{"normalize", false, location}}};
    ExpressionPtr value = valueExpression();
    std::string form = "NFC";
    if (accept(",")) {
      form = peek().key;
      expectAny({"NFC", "NFD", "NFKC", "NFKD"});
    }
    expect(")");
    return makeCall(location, std::move(call), {std::move(value), makeExpression(kString, location, form)});
  }
  if (!atCall(0)) call.processingMode = next().key == "FINAL" ? ProcessingMode::kFinal : ProcessingMode::kRunning;
  call.name = qualifiedName();
  expect("(");
  Expressions arguments = callArguments(call);
  call.orderBy = orderBy();
  expectAny({")", ","});
  call.filter = filter();
  if (const auto ignore = acceptEither("IGNORE NULLS", "RESPECT NULLS")) {
    call.nullTreatment = *ignore ? NullTreatment::kIgnore : NullTreatment::kRespect;
    if (!atOver(0)) failExpecting("'OVER'");
  }
  call.window = over();
  return makeCall(location, std::move(call), std::move(arguments));
}

Expressions QueryParser::callArguments(Call& call) {
  if (accept("*") || atAny({")", "ORDER"})) return {};
  if (atIdentifier() && at(". *", 1)) {
    ExpressionPtr label = named();
    expect(". *");
    return {makeExpression(kAllColumns, label->location, {}, {label})};
  }
  call.distinct = distinctQuantifier();
  const std::string name = call.name.toString();
  if (name == "position") {
    ExpressionPtr needle = valueExpression();
    if (!accept("IN")) {
      Expressions arguments = accept(",") ? expressionList() : Expressions();
      arguments.insert(arguments.begin(), std::move(needle));
      return arguments;
    }
    call.name.parts[0].value = "strpos";
    return {valueExpression(), std::move(needle)};
  }
  Expressions arguments = expressionList();
  if (name == "substring" && arguments.size() == 1 && accept("FROM")) {
    arguments.push_back(valueExpression());
    if (accept("FOR")) arguments.push_back(valueExpression());
  }
  return arguments;
}

ExpressionPtr QueryParser::filter() {
  if (!accept("FILTER (")) return nullptr;
  expect("WHERE");
  ExpressionPtr condition = expression();
  expect(")");
  return condition;
}

ExpressionPtr QueryParser::listAgg() {
  const Location location = here();
  expect("LISTAGG (");
  Call call{.name = {{{"listagg", false, location}}}, .distinct = distinctQuantifier()};
  ExpressionPtr value = expression();
  ExpressionPtr separator = accept(",") ? stringLiteral() : makeExpression(kString, location);
  ExpressionPtr filler = makeExpression(kString, location, "...");
  const bool truncates = accept("ON OVERFLOW") && expectAny({"ERROR", "TRUNCATE"}) == 1;
  if (truncates && atString()) filler = stringLiteral();
  const bool withCount = truncates && expectAny({"WITH COUNT", "WITHOUT COUNT"}) == 0;
  expect(") WITHIN GROUP (");
  if (!at("ORDER")) failExpecting("'ORDER'");
  call.orderBy = orderBy();
  expect(")");
  call.filter = filter();
  call.window = over();
  const auto boolean = [&](bool flag) { return makeExpression(kBoolean, location, flag ? "true" : "false"); };
  return makeExpression(kListAgg, location, {}, {value, separator, boolean(!truncates), filler, boolean(withCount)},
                        std::move(call));
}

ExpressionPtr QueryParser::trimCall() {
  const Location location = here();
  expect("TRIM (");
  const bool hasSide = atAny({"BOTH", "LEADING", "TRAILING"}) && (atExpression(1) || at("FROM", 1));
  const std::string side = hasSide ? next().key : "BOTH";
  Expressions operands;
  if (!at("FROM")) operands.push_back(valueExpression());
  if (!hasSide && operands.empty()) {
    fail(location, "The 'trim' function must have specification, char or both arguments when it takes FROM");
  }
  if (hasSide || at("FROM")) {
    expect("FROM");
    operands.insert(operands.begin(), valueExpression());
  } else if (accept(",")) {
    operands.push_back(valueExpression());
  }
  expect(")");
  return makeExpression(kTrim, location, side, std::move(operands));
}

}  // namespace kaon
