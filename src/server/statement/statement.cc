#include "data/block_ops.h"
#include "data/scalar/utf8.h"
#include "server/statement/handlers.h"

namespace kaon {
namespace statements {

StatementResult updated(std::string updateType, SessionChanges changes) {
  return {.output = {.updateType = std::move(updateType), .changes = std::move(changes)}};
}

StatementResult resultOf(std::vector<ResultColumn> columns, std::span<const Value::List> rows) {
  const auto types = columns | std::views::transform(&ResultColumn::type) | std::ranges::to<std::vector>();
  return {.output = {std::move(columns)}, .rows = pageOf(types, rows)};
}

std::vector<ResultColumn> fitToValues(std::vector<ResultColumn> columns, std::span<const Value::List> rows) {
  for (size_t column = 0; column < columns.size() && !rows.empty(); ++column) {
    if (!columns[column].type->is(TypeKind::kVarchar)) continue;
    size_t longest = 0;
    for (const Value::List& row : rows) longest = std::max(longest, utf8::length(row[column].asString()));
    columns[column].type = varcharType(static_cast<int64_t>(longest));
  }
  return columns;
}

StatementResult textResult(std::string column, std::string text) {
  const Value::List row{Value::string(std::move(text))};
  return resultOf(fitToValues({{std::move(column), varcharType()}}, {&row, 1}), {&row, 1});
}

}  // namespace statements

StatementResult runStatement(const ast::Statement& statement, StatementContext& context) {
  if (!statement.as<ast::Prepare>() && !statement.as<ast::DescribeOutput>() &&
      statement.parameters.size() != context.parameters.size()) {
    throwErrorAt(statement.location, ErrorCode::kInvalidParameterUsage,
                 "Incorrect number of parameters: expected {} but found {}", statement.parameters.size(),
                 context.parameters.size());
  }
  const statements::Call call{statement, context};
  return std::visit(
      [&]<typename Node>(const Node& node) -> StatementResult {
        if constexpr (requires { statements::handle(node, call); }) {
          return statements::handle(node, call);
        } else if constexpr (std::is_same_v<Node, ast::Commit> || std::is_same_v<Node, ast::Rollback>) {
          throwError(ErrorCode::kNotInTransaction, "No transaction in progress");
        } else {
          throwErrorAt(statement.location, ErrorCode::kNotSupported, "Kaon does not support this kind of statement");
        }
      },
      statement.node);
}

}  // namespace kaon
