#include "analyzer/analyzer.h"
#include "planner/logical/logical_planner.h"
#include "server/catalog/virtual_tables.h"
#include "server/statement/handlers.h"
#include "sql/ast/expression.h"

namespace kaon::statements {
namespace {

/// The bytes that Trino stores for each value, or 0 if that varies.
int64_t fixedSize(TypeRef type) {
  switch (type->kind) {
    case TypeKind::kTinyint:
      return 1;
    case TypeKind::kSmallint:
      return 2;
    case TypeKind::kTimestamp:
      return type->precision <= 6 ? 8 : 12;
    case TypeKind::kTimeWithTimeZone:
      return type->precision <= 9 ? 8 : 12;
    case TypeKind::kTimestampWithTimeZone:
      return type->precision <= 3 ? 8 : 12;
    case TypeKind::kUuid:
    case TypeKind::kIpAddress:
      return 16;
    default:
      return type->physical < Physical::kString ? static_cast<int64_t>(widthOf(type->physical)) : 0;
  }
}

/// Without running anything that makes a change.
analysis::Fields outputFields(const ast::Statement& statement, const Call& call) {
  if (isPlanned(statement)) {
    analysis::Context analyzer(call.session(), call.catalogs(), call.context.planning.columns);
    analyzer.inferParameters(statement.parameters.size());
    const analysis::Analysis analysis = analyzeStatement(analyzer, statement);
    return analysis.target ? analysis::Fields{{"rows", {.type = bigintType()}}} : analysis.query.fields;
  }
  analysis::Fields fields;
  if (statement.as<ast::Show>() || statement.as<ast::ShowCreate>() || statement.as<ast::ShowStats>() ||
      statement.as<ast::Explain>()) {
    call.context.parameters.assign(statement.parameters.size(), ast::makeExpression(ast::ExpressionKind::kNull, {}));
    for (const auto& [name, type] : runStatement(statement, call.context).output.columns)
      fields.push_back({name, {.type = type}});
  }
  return fields;
}

/// The type of a number in Trino's answer, which is VALUES unless it is empty.
TypeRef numberType(const BoxedRows& rows) { return rows.empty() ? bigintType() : integerType(); }

}  // namespace

StatementResult handle(const ast::DescribeInput& describe, const Call& call) {
  const ast::StatementPtr statement = findPrepared(describe.name, call.session());
  const std::vector<TypeRef> types = isPlanned(*statement) ? inferParameterTypes(*statement, call.context.planning)
                                                           : std::vector(statement->parameters.size(), unknownType());
  BoxedRows rows;
  for (const TypeRef type : types) rows.push_back({Value::integer(std::ssize(rows)), Value::string(type->name)});
  return resultOf(fitToValues({{"Position", numberType(rows)}, {"Type", varcharType()}}, rows), rows);
}

StatementResult handle(const ast::DescribeOutput& describe, const Call& call) {
  const ast::Statement statement =
      describe.query ? ast::Statement{call.location(), ast::QueryStatement{describe.query}, call.statement.parameters}
                     : *findPrepared(describe.name, call.session());
  BoxedRows rows;
  for (const analysis::Field& field : outputFields(statement, call)) {
    Value::List row{Value::string(field.name.empty() ? fmt::format("_col{}", rows.size()) : field.name)};
    for (size_t part = 0; part < 3; ++part) row.push_back(Value::string(field.origin ? field.origin->at(part) : ""));
    const TypeRef type = typeForClient(field.column.type, call.context.capabilities);
    row.insert(row.end(), {Value::string(type->name), Value::integer(fixedSize(type)), Value::boolean(field.aliased)});
    rows.push_back(std::move(row));
  }
  const TypeRef text = varcharType();
  const std::vector<ResultColumn> heading{{"Column Name", text},     {"Catalog", text}, {"Schema", text},
                                          {"Table", text},           {"Type", text},    {"Type Size", numberType(rows)},
                                          {"Aliased", booleanType()}};
  return resultOf(fitToValues(heading, rows), rows);
}

}  // namespace kaon::statements
