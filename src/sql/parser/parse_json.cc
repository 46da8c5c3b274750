#include "sql/parser/query_parser.h"

namespace kaon {

using namespace ast;

ExpressionPtr QueryParser::jsonCall() {
  using enum JsonCall::Function;
  const Location location = here();
  auto call = std::make_shared<JsonCall>();
  call->function = static_cast<JsonCall::Function>(
      expectAny({"JSON_EXISTS", "JSON_VALUE", "JSON_QUERY", "JSON_OBJECT", "JSON_ARRAY"}));
  expect("(");
  if (call->function == kObject || call->function == kArray) {
    jsonConstructor(*call);
  } else {
    call->invocation = jsonPathInvocation();
  }
  JsonOutput& output = call->output;
  if (call->function != kExists && accept("RETURNING")) {
    output.type = dataType();
    if (call->function != kValue) output.format = jsonFormat();
  }
  if (call->function == kQuery) jsonQueryOptions(output);
  if (call->function == kValue) jsonBehaviors(output, false);
  if (call->function == kExists) {
    using enum JsonBehavior::Kind;
    if (const auto index = acceptAny({"TRUE", "FALSE", "UNKNOWN", "ERROR"})) {
      output.onError.kind = std::array{kTrue, kFalse, kUnknown, kError}[*index];
      expect("ON ERROR");
    }
  }
  expect(")");
  return makeExpression(ExpressionKind::kJson, location, {}, {}, JsonCallPtr(std::move(call)));
}

void QueryParser::jsonConstructor(JsonCall& call) {
  const bool object = call.function == JsonCall::Function::kObject;
  call.nullOnNull = object;
  if (at(")") || (at("RETURNING") && atIdentifier(1))) return;
  call.members = commaList([&] {
    JsonMember member;
    if (object) {
      if (at("KEY") && atExpression(1) && (!at("VALUE", 1) || at("VALUE VALUE", 1))) next();
      member.key = expression();
      expectAny({":", "VALUE"});
    }
    member.value = jsonInput();
    return member;
  });
  call.nullOnNull = acceptEither("NULL ON NULL", "ABSENT ON NULL").value_or(object);
  if (!object) return;
  if (const auto unique = acceptEither("WITH UNIQUE", "WITHOUT UNIQUE")) {
    call.uniqueKeys = *unique;
    accept("KEYS");
  }
}

JsonPathInvocation QueryParser::jsonPathInvocation() {
  JsonPathInvocation invocation{jsonInput()};
  expect(",");
  invocation.path = stringLiteral();
  if (accept("AS")) invocation.pathName = identifier();
  if (accept("PASSING")) {
    invocation.passing = commaList([&] {
      JsonInput input = jsonInput();
      expect("AS");
      return JsonPathArgument{std::move(input), identifier()};
    });
  }
  return invocation;
}

JsonInput QueryParser::jsonInput() { return {expression(), jsonFormat()}; }

JsonFormat QueryParser::jsonFormat() {
  if (!accept("FORMAT")) return JsonFormat::kNone;
  expect("JSON");
  if (!accept("ENCODING")) return JsonFormat::kJson;
  return std::array{JsonFormat::kUtf8, JsonFormat::kUtf16, JsonFormat::kUtf32}[expectAny({"UTF8", "UTF16", "UTF32"})];
}

void QueryParser::jsonQueryOptions(JsonOutput& output) {
  if (const auto with = acceptEither("WITH", "WITHOUT")) {
    if (*with) {
      const bool conditional = acceptEither("CONDITIONAL", "UNCONDITIONAL").value_or(false);
      output.wrapper = conditional ? JsonWrapper::kConditional : JsonWrapper::kUnconditional;
    }
    accept("ARRAY");
    expect("WRAPPER");
  }
  output.keepQuotes = acceptEither("KEEP QUOTES", "OMIT QUOTES");
  if (output.keepQuotes) accept("ON SCALAR STRING");
  jsonBehaviors(output, true);
}

void QueryParser::jsonBehaviors(JsonOutput& output, bool query) {
  using enum JsonBehavior::Kind;
  const auto behavior = [&]() -> JsonBehavior {
    if (accept("ERROR")) return {kError};
    if (accept("NULL")) return {kNull};
    if (query && accept("EMPTY")) return {expectAny({"ARRAY", "OBJECT"}) == 0 ? kEmptyArray : kEmptyObject};
    if (!query && accept("DEFAULT")) return {kDefault, expression()};
    return {};
  };
  output.onError = behavior();
  if (output.onError.kind != kUnspecified && accept("ON EMPTY")) {
    output.onEmpty = std::exchange(output.onError, behavior());
  }
  if (output.onError.kind != kUnspecified) expect("ON ERROR");
}

JsonTable QueryParser::jsonTable() {
  expect("JSON_TABLE (");
  JsonTable table{jsonPathInvocation(), jsonTableColumns()};
  if (accept("PLAN DEFAULT (")) {
    std::optional<bool> inner = acceptEither("INNER", "OUTER");
    std::optional<bool> cross;
    if (!inner || accept(",")) cross = expectAny({"CROSS", "UNION"}) == 0;
    if (!inner && accept(",")) inner = expectAny({"INNER", "OUTER"}) == 0;
    table.defaultPlan = {inner.value_or(false), cross.value_or(false)};
    expect(")");
  } else if (accept("PLAN (")) {
    table.plan = jsonTablePlan();
    expect(")");
  }
  table.errorOnError = acceptEither("ERROR ON ERROR", "EMPTY ON ERROR");
  expect(")");
  return table;
}

std::vector<JsonTableColumn> QueryParser::jsonTableColumns() {
  const Level level(*this);
  expect("COLUMNS (");
  auto columns = commaList([&] { return jsonTableColumn(); });
  expectAny({")", ","});
  return columns;
}

JsonTableColumn QueryParser::jsonTableColumn() {
  using enum JsonTableColumn::Kind;
  JsonTableColumn column{kValue, here()};
  if (at("NESTED") && atString(at("PATH", 1) ? 2 : 1)) {
    acceptAny({"NESTED PATH", "NESTED"});
    column.kind = kNested;
    column.path = stringLiteral();
    if (accept("AS")) column.name = identifier();
    column.columns = jsonTableColumns();
    return column;
  }
  column.name = identifier();
  if (accept("FOR ORDINALITY")) {
    column.kind = kOrdinality;
    return column;
  }
  column.output.type = dataType();
  column.output.format = jsonFormat();
  if (accept("PATH")) column.path = stringLiteral();
  if (column.output.format == JsonFormat::kNone) {
    jsonBehaviors(column.output, false);
  } else {
    column.kind = kQuery;
    jsonQueryOptions(column.output);
  }
  return column;
}

JsonTablePlan QueryParser::jsonTablePlan() {
  using enum JsonTablePlan::Kind;
  const Level level(*this);
  JsonTablePlan first = jsonTablePlanPrimary();
  if (!atAny({"UNION", "CROSS"}) && !(first.kind == kLeaf && atAny({"OUTER", "INNER"}))) return first;
  const std::string keyword = peek().key;
  JsonTablePlan plan{std::array{kOuter, kInner, kUnion, kCross}[expectAny({"OUTER", "INNER", "UNION", "CROSS"})],
                     first.location};
  plan.operands.push_back(std::move(first));
  do {
    plan.operands.push_back(jsonTablePlanPrimary());
  } while ((plan.kind == kUnion || plan.kind == kCross) && accept(keyword));
  return plan;
}

JsonTablePlan QueryParser::jsonTablePlanPrimary() {
  if (!accept("(")) return {JsonTablePlan::Kind::kLeaf, here(), identifier()};
  JsonTablePlan plan = jsonTablePlan();
  expect(")");
  return plan;
}

}  // namespace kaon
