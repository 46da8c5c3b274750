#include "sql/formatter.h"

#include "base/text.h"
#include "sql/format/sql_writer.h"
#include "sql/lexer.h"

namespace kaon {
namespace {

template <typename Node>
std::string written(const Node& node) {
  SqlWriter writer;
  writer.put(node);
  return writer.take();
}

}  // namespace

std::string formatSql(const ast::Query& query) { return written(query); }
std::string formatSql(const ast::Expression& expression) { return written(expression); }
std::string formatSql(const ast::DataType& type) { return written(type); }
std::string formatSql(const ast::QualifiedName& name) { return written(name); }
std::string formatSql(const ast::Identifier& identifier) { return written(identifier); }

std::string formatName(std::string_view name) {
  const Token first = tokenize(name).front();
  return first.kind == TokenKind::kWord && first.text == name ? std::string(name) : quoteWith(name, '"');
}

}  // namespace kaon
