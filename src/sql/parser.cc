#include "sql/parser.h"

#include "sql/parser/statement_parser.h"

namespace kaon {
namespace {

template <typename Rule>
auto parseWhole(std::string_view sql, Rule rule) {
  StatementParser parser(sql);
  auto result = (parser.*rule)();
  parser.expectEnd();
  return result;
}

}  // namespace

ast::StatementPtr parseStatement(std::string_view sql) { return parseWhole(sql, &StatementParser::statement); }

ast::ExpressionPtr parseExpression(std::string_view sql) { return parseWhole(sql, &StatementParser::expression); }

ast::DataTypePtr parseDataType(std::string_view sql) { return parseWhole(sql, &StatementParser::dataType); }

ast::FunctionSpecificationPtr parseFunctionSpecification(std::string_view sql) {
  return parseWhole(sql, &StatementParser::functionSpecification);
}

std::vector<ast::QualifiedName> parsePath(std::string_view sql) { return parseWhole(sql, &StatementParser::path); }

}  // namespace kaon
