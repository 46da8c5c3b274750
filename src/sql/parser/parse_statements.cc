#include "sql/parser/statement_parser.h"

namespace kaon {

using namespace ast;

StatementPtr StatementParser::statement() {
  const Level level(*this);
  auto result = std::make_shared<Statement>(Statement{here(), statementNode()});
  result->parameters = parameters();
  return result;
}

std::vector<QualifiedName> StatementParser::path() {
  return commaList([&] {
    QualifiedName element = simpleName();
    if (accept(".")) element.parts.push_back(identifier());
    return element;
  });
}

Statement::Node StatementParser::statementNode() {
  if (atAny({"SELECT", "WITH", "VALUES", "TABLE", "("})) return QueryStatement{rootQuery(true)};
  if (accept("CREATE")) return create();
  if (accept("DROP")) return drop();
  if (accept("ALTER")) return alter();
  if (accept("COMMENT")) return commentOn();
  if (accept("EXPLAIN")) return explain();
  if (accept("SHOW")) return show();
  if (at("DESCRIBE") || at("DESC")) return describe();
  if (accept("SET")) return set();
  if (accept("START")) return startTransaction();
  if (accept("EXECUTE")) return execute();
  if (accept("MERGE")) return merge();
  if (accept("GRANT")) return grantOrRevoke(ChangePrivileges::Action::kGrant);
  if (accept("REVOKE")) return grantOrRevoke(ChangePrivileges::Action::kRevoke);
  if (accept("DENY")) return grantOrRevoke(ChangePrivileges::Action::kDeny);
  if (accept("ANALYZE")) return Analyze{qualifiedName(), withProperties()};
  if (accept("CALL")) return CallProcedure{qualifiedName(), procedureArguments()};
  if (acceptAny({"COMMIT WORK", "COMMIT"})) return Commit();
  if (acceptAny({"ROLLBACK WORK", "ROLLBACK"})) return Rollback();
  if (accept("INSERT")) {
    expect("INTO");
    return Insert{writeTarget(), at("(") && atIdentifier(1) ? identifierList() : Identifiers(), rootQuery()};
  }
  if (accept("DELETE")) {
    expect("FROM");
    return Delete{writeTarget(), expressionAfter("WHERE")};
  }
  if (accept("UPDATE")) return Update{writeTarget(), assignments(), expressionAfter("WHERE")};
  if (accept("TRUNCATE")) {
    expect("TABLE");
    return Truncate{qualifiedName()};
  }
  if (accept("REFRESH")) return Refresh{expectObjectKind({ObjectKind::kMaterializedView}), qualifiedName()};
  if (accept("USE")) {
    Identifier first = identifier();
    return accept(".") ? Use{std::move(first), identifier()} : Use{std::nullopt, std::move(first)};
  }
  if (accept("RESET")) {
    expect("SESSION");
    if (!at(".", 1) && accept("AUTHORIZATION")) return SetSessionAuthorization();
    return ResetSession{qualifiedName()};
  }
  if (accept("PREPARE")) {
    Identifier name = identifier();
    expect("FROM");
    const Token& first = peek();
    return Prepare{std::move(name), statement(), sourceFrom(first)};
  }
  if (accept("DEALLOCATE")) {
    expect("PREPARE");
    return Deallocate{identifier()};
  }
  failExpecting(
      "'ALTER', 'ANALYZE', 'CALL', 'COMMENT', 'COMMIT', 'CREATE', 'DEALLOCATE', 'DELETE', 'DENY', 'DESC', 'DESCRIBE', "
      "'DROP', 'EXECUTE', 'EXPLAIN', 'GRANT', 'INSERT', 'MERGE', 'PREPARE', 'REFRESH', 'RESET', 'REVOKE', 'ROLLBACK', "
      "'SET', 'SHOW', 'START', 'TRUNCATE', 'UPDATE', 'USE', <query>");
}

Statement::Node StatementParser::explain() {
  Explain explain;
  if (at("(") && atIdentifier(1)) {
    next();
    do {
      if (expectAny({"FORMAT", "TYPE"}) == 0) {
        explain.format = static_cast<Explain::Format>(expectAny({"TEXT", "GRAPHVIZ", "JSON"}));
      } else {
        explain.type = static_cast<Explain::Type>(expectAny({"DISTRIBUTED", "LOGICAL", "VALIDATE", "IO"}));
      }
    } while (expectAny({")", ","}) == 1);
  } else if (at("ANALYZE")) {
    // `EXPLAIN ANALYZE name` explains the ANALYZE statement.
    const bool beforeTable = atIdentifier(1) && (peek(2).kind == TokenKind::kEnd || atAny({".", "WITH ("}, 2));
    explain.analyze = !beforeTable && accept("ANALYZE");
    explain.verbose = accept("VERBOSE");
  }
  const Token& first = peek();
  explain.statement = statement();
  explain.statementSql = sourceFrom(first);
  return explain;
}

Statement::Node StatementParser::show() {
  using enum ObjectKind;
  if (accept("CREATE")) {
    return ShowCreate{expectObjectKind({kFunction, kMaterializedView, kSchema, kTable, kView}), qualifiedName()};
  }
  if (accept("GRANTS")) return ShowGrants{accept("ON") ? std::optional(grantObject()) : std::nullopt};
  if (const auto kind = acceptAny({"ROLES", "CURRENT ROLES", "ROLE GRANTS"})) {
    return ShowRoles{static_cast<ShowRoles::Kind>(*kind), accept("FROM") ? identifier() : inCatalog()};
  }
  if (accept("STATS")) {
    expect("FOR");
    if (accept("(")) {
      ShowStats stats{rootQuery()};
      expect(")");
      return stats;
    }
    auto query = std::make_shared<Query>(here());
    query->body = TableQuery{tableName()};
    return ShowStats{std::move(query)};
  }
  const auto kind = acceptAny({"CATALOGS", "SCHEMAS", "TABLES", "COLUMNS", "FUNCTIONS", "SESSION", "BRANCHES"});
  if (kind) return showList(static_cast<Show::Kind>(*kind));
  failExpecting(
      "'BRANCHES', 'CATALOGS', 'COLUMNS', 'CREATE', 'CURRENT', 'FUNCTIONS', 'GRANTS', 'ROLE', 'ROLES', 'SCHEMAS', "
      "'SESSION', 'STATS', 'TABLES'");
}

Statement::Node StatementParser::showList(Show::Kind kind) {
  using enum Show::Kind;
  Show show{kind};
  if (kind == kColumns || kind == kBranches || (kind != kCatalogs && kind != kSession && atAny({"FROM", "IN"}))) {
    expectAny({"FROM", "IN"});
    if (kind == kBranches) expect("TABLE");
    show.from = kind == kSchemas ? simpleName() : qualifiedName();
  }
  if (kind != kBranches && accept("LIKE")) {
    show.likePattern = string();
    if (accept("ESCAPE")) show.escape = string();
  }
  return show;
}

Statement::Node StatementParser::describe() {
  if (next().key == "DESCRIBE") {
    if (atIdentifier(1) && accept("INPUT")) return DescribeInput{identifier()};
    if (atIdentifier(1) && accept("OUTPUT")) return DescribeOutput{identifier()};
    if (accept("OUTPUT (")) {
      DescribeOutput output{.query = rootQuery()};
      expect(")");
      return output;
    }
  }
  return Show{Show::Kind::kColumns, qualifiedName()};
}

Statement::Node StatementParser::set() {
  if (accept("PATH")) return SetPath{path()};
  if (accept("TIME ZONE")) return SetTimeZone{accept("LOCAL") ? nullptr : expression()};
  if (accept("ROLE")) {
    const auto all = acceptEither("ALL", "NONE");
    if (!all) return SetRole{SetRole::Kind::kRole, identifier(), inCatalog()};
    return SetRole{*all ? SetRole::Kind::kAll : SetRole::Kind::kNone, {}, inCatalog()};
  }
  expectAny({"PATH", "ROLE", "SESSION", "TIME ZONE"});
  if (!atAny({".", "="}, 1) && accept("AUTHORIZATION")) {
    return SetSessionAuthorization{atString() ? string() : identifier().value};
  }
  QualifiedName name = qualifiedName();
  expect("=");
  return SetSession{std::move(name), expression()};
}

Statement::Node StatementParser::startTransaction() {
  expect("TRANSACTION");
  StartTransaction start;
  if (!atAny({"ISOLATION", "READ"})) return start;
  do {
    const Location location = here();
    if (expectAny({"ISOLATION LEVEL", "READ"}) == 0) {
      if (start.isolation) fail(location, "Multiple transaction isolation levels specified");
      start.isolation = static_cast<IsolationLevel>(
          expectAny({"READ UNCOMMITTED", "READ COMMITTED", "REPEATABLE READ", "SERIALIZABLE"}));
    } else {
      if (start.readOnly) fail(location, "Multiple transaction read modes specified");
      start.readOnly = expectAny({"ONLY", "WRITE"}) == 0;
    }
  } while (accept(","));
  return start;
}

Statement::Node StatementParser::execute() {
  const auto values = [&] { return accept("USING") ? expressionList() : Expressions(); };
  if (!atString(1) || !accept("IMMEDIATE")) return Execute{identifier(), values()};
  const Location location = here();
  return ExecuteImmediate{string(), location, values()};
}

Statement::Node StatementParser::merge() {
  expect("INTO");
  Merge merge{writeTarget(), alias()};
  expect("USING");
  merge.source = relation();
  expect("ON");
  merge.condition = expression();
  do {
    merge.cases.push_back(mergeCase());
  } while (at("WHEN"));
  return merge;
}

MergeCase StatementParser::mergeCase() {
  MergeCase result{.location = here()};
  expect("WHEN");
  const bool matched = expectAny({"MATCHED", "NOT MATCHED"}) == 0;
  result.condition = expressionAfter("AND");
  expect("THEN");
  if (!matched) {
    result.action = MergeCase::Action::kInsert;
    expect("INSERT");
    if (at("(")) result.columns = identifierList();
    expect("VALUES (");
    result.values = expressionList();
    expect(")");
  } else if (expectAny({"DELETE", "UPDATE"}) == 0) {
    result.action = MergeCase::Action::kDelete;
  } else {
    for (const NamedExpression& assignment : assignments()) {
      result.columns.push_back(assignment.name);
      result.values.push_back(assignment.expression);
    }
  }
  return result;
}

WriteTarget StatementParser::writeTarget() {
  return {qualifiedName(), accept("@") ? std::optional(identifier()) : std::nullopt};
}

std::vector<NamedExpression> StatementParser::assignments() {
  expect("SET");
  return commaList([&] {
    Identifier name = identifier();
    expect("=");
    return NamedExpression{std::move(name), expression()};
  });
}

std::vector<CallArgument> StatementParser::procedureArguments() {
  if (accept("( )")) return {};
  expect("(");
  auto arguments = commaList([&] {
    CallArgument argument;
    if (at("=>", 1)) {
      argument.name = identifier();
      next();
    }
    argument.value = expression();
    return argument;
  });
  expectAny({")", ","});
  return arguments;
}

}  // namespace kaon
