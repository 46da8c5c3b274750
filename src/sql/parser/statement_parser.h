#pragma once

#include "sql/ast/statement.h"
#include "sql/parser/query_parser.h"

namespace kaon {

/// The rules for statements. Each starts after the words that chose it.
class StatementParser : public QueryParser {
 public:
  using QueryParser::QueryParser;

  ast::StatementPtr statement();
  std::vector<ast::QualifiedName> path();

 private:
  using Node = ast::Statement::Node;

  // parse_statements.cc
  Node statementNode();
  Node explain();
  Node show();
  Node showList(ast::Show::Kind kind);
  Node describe();
  Node set();
  Node startTransaction();
  Node execute();
  Node merge();
  ast::MergeCase mergeCase();
  ast::WriteTarget writeTarget();
  std::vector<ast::NamedExpression> assignments();
  std::vector<ast::CallArgument> procedureArguments();
  ast::QualifiedName simpleName() { return {{identifier()}}; }

  // parse_definitions.cc
  Node create();
  Node createTable(bool replace);
  Node createView(bool replace);
  Node createMaterializedView(bool replace);
  Node drop();
  Node alter();
  Node alterTable(ast::QualifiedName table, bool ifExists);
  Node alterColumn(ast::AlterColumn column);
  Node commentOn();
  ast::SaveMode saveMode(bool replace);
  ast::ColumnDefinition columnDefinition();
  ast::ExpressionPtr literal();
  std::optional<ast::ObjectKind> objectKind(std::initializer_list<ast::ObjectKind> allowed);
  ast::ObjectKind expectObjectKind(std::initializer_list<ast::ObjectKind> allowed);

  // parse_access.cc
  Node grantOrRevoke(ast::ChangePrivileges::Action action);
  ast::Identifier privilege();
  ast::GrantObject grantObject();
  ast::Principal principal();
  std::optional<ast::Principal> grantorAfter(std::string_view phrase);
  std::optional<ast::Identifier> inCatalog();
};

}  // namespace kaon
