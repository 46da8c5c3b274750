#include <fmt/ranges.h>

#include "base/text.h"
#include "sql/parser/statement_parser.h"

namespace kaon {

using namespace ast;
using enum ObjectKind;

namespace {

std::string_view keywordOf(ObjectKind kind) {
  constexpr std::string_view kKeywords[] = {"CATALOG",           "SCHEMA", "TABLE",   "VIEW",
                                            "MATERIALIZED VIEW", "COLUMN", "FUNCTION"};
  return kKeywords[static_cast<size_t>(kind)];
}

}  // namespace

std::optional<ObjectKind> StatementParser::objectKind(std::initializer_list<ObjectKind> allowed) {
  for (ObjectKind kind : allowed) {
    if (accept(keywordOf(kind))) return kind;
  }
  return std::nullopt;
}

ObjectKind StatementParser::expectObjectKind(std::initializer_list<ObjectKind> allowed) {
  if (const auto kind = objectKind(allowed)) return *kind;
  std::vector<std::string_view> keywords;
  for (ObjectKind kind : allowed) keywords.push_back(keywordOf(kind));
  failExpecting(fmt::format("'{}'", fmt::join(keywords, "', '")));
}

SaveMode StatementParser::saveMode(bool replace) {
  const Location location = here();
  if (!accept("IF NOT EXISTS")) return replace ? SaveMode::kReplace : SaveMode::kFail;
  if (replace) fail(location, "'OR REPLACE' and 'IF NOT EXISTS' clauses can not be used together");
  return SaveMode::kIgnore;
}

Statement::Node StatementParser::create() {
  const bool replace = accept("OR REPLACE");
  if (accept("TABLE")) return createTable(replace);
  if (accept("VIEW")) return createView(replace);
  if (accept("MATERIALIZED VIEW")) return createMaterializedView(replace);
  if (at("FUNCTION")) return CreateFunction{functionSpecification(), replace};
  if (accept("BRANCH")) {
    const SaveMode mode = saveMode(replace);
    CreateBranch branch{identifier(), mode, withProperties()};
    expect("IN TABLE");
    branch.table = qualifiedName();
    if (accept("FROM")) branch.from = identifier();
    return branch;
  }
  if (replace) failExpecting("'BRANCH', 'FUNCTION', 'MATERIALIZED', 'TABLE', 'VIEW'");
  if (accept("ROLE")) return CreateRole{identifier(), grantorAfter("WITH ADMIN"), inCatalog()};
  const auto kind = objectKind({kCatalog, kSchema});
  if (!kind) failExpecting("'BRANCH', 'CATALOG', 'FUNCTION', 'MATERIALIZED', 'OR', 'ROLE', 'SCHEMA', 'TABLE', 'VIEW'");
  const bool ifNotExists = accept("IF NOT EXISTS");
  const auto owner = [&] { return accept("AUTHORIZATION") ? std::optional(principal()) : std::nullopt; };
  if (kind == kSchema) return CreateSchema{qualifiedName(), ifNotExists, owner(), withProperties()};
  Identifier name = identifier();
  expect("USING");
  return CreateCatalog{std::move(name), ifNotExists, identifier(), comment(), owner(), withProperties()};
}

Statement::Node StatementParser::createTable(bool replace) {
  const SaveMode mode = saveMode(replace);
  QualifiedName name = qualifiedName();
  if (at("(") && !atAny({",", ")"}, 2)) {
    next();
    CreateTable table{std::move(name), mode};
    do {
      if (accept("LIKE")) {
        table.elements.emplace_back(
            LikeClause{qualifiedName(), acceptEither("INCLUDING PROPERTIES", "EXCLUDING PROPERTIES").value_or(false)});
      } else {
        table.elements.emplace_back(columnDefinition());
      }
    } while (expectAny({")", ","}) == 1);
    table.comment = comment();
    table.properties = withProperties();
    return table;
  }
  CreateTableAsSelect table{std::move(name), mode, at("(") ? identifierList() : Identifiers(), comment(),
                            withProperties()};
  expect("AS");
  const bool enclosed = at("( WITH FUNCTION") && accept("(");
  table.query = rootQuery();
  if (enclosed) expect(")");
  table.withData = acceptEither("WITH DATA", "WITH NO DATA").value_or(true);
  return table;
}

ColumnDefinition StatementParser::columnDefinition() {
  return {qualifiedName(),     dataType(), accept("DEFAULT") ? literal() : nullptr,
          !accept("NOT NULL"), comment(),  withProperties()};
}

ExpressionPtr StatementParser::literal() {
  ExpressionPtr value = tryLiteral();
  if (!value) failExpecting("<literal>");
  return value;
}

Statement::Node StatementParser::createView(bool replace) {
  CreateView view{qualifiedName(), replace, comment(), security(), withProperties()};
  expect("AS");
  const Token& first = peek();
  view.query = rootQuery();
  view.querySql = sourceFrom(first);
  return view;
}

Statement::Node StatementParser::createMaterializedView(bool replace) {
  const SaveMode mode = saveMode(replace);
  CreateMaterializedView view{qualifiedName(), mode, accept("GRACE PERIOD") ? intervalLiteral() : nullptr};
  if (accept("WHEN STALE")) view.failWhenStale = expectAny({"FAIL", "INLINE"}) == 0;
  view.comment = comment();
  view.properties = withProperties();
  expect("AS");
  const Token& first = peek();
  view.query = rootQuery();
  view.querySql = sourceFrom(first);
  return view;
}

Statement::Node StatementParser::drop() {
  if (const auto role = acceptEither("ROLE", "BRANCH")) {
    const bool ifExists = accept("IF EXISTS");
    Identifier name = identifier();
    if (*role) return DropRole{std::move(name), ifExists, inCatalog()};
    expect("IN TABLE");
    return DropBranch{std::move(name), ifExists, qualifiedName()};
  }
  Drop drop{expectObjectKind({kCatalog, kFunction, kMaterializedView, kSchema, kTable, kView})};
  drop.ifExists = accept("IF EXISTS");
  drop.name = drop.kind == kCatalog ? simpleName() : qualifiedName();
  if (drop.kind == kCatalog || drop.kind == kSchema) drop.cascade = acceptEither("CASCADE", "RESTRICT").value_or(false);
  if (drop.kind == kFunction) drop.parameters = parameterDeclarations();
  return drop;
}

Statement::Node StatementParser::alter() {
  if (at("IN", 2) && accept("BRANCH")) {
    FastForwardBranch branch{identifier()};
    expect("IN TABLE");
    branch.table = qualifiedName();
    expect("FAST FORWARD TO");
    branch.target = identifier();
    return branch;
  }
  const std::optional<ObjectKind> kind = objectKind({kSchema, kTable, kView, kMaterializedView});
  const std::string entityKind = kind ? std::string(keywordOf(*kind)) : toUpperAscii(identifier().value);
  const bool ifExists = (kind == kTable || kind == kMaterializedView) && accept("IF EXISTS");
  QualifiedName name = qualifiedName();
  if (!kind || (!ifExists && at("SET AUTHORIZATION"))) {
    expect("SET AUTHORIZATION");
    return SetAuthorization{entityKind, std::move(name), principal()};
  }
  if (accept("RENAME TO"))
    return Rename{*kind, std::move(name), ifExists, kind == kSchema ? simpleName() : qualifiedName()};
  if (kind == kView && accept("REFRESH")) return Refresh{kView, std::move(name)};
  if ((kind == kTable || kind == kMaterializedView) && !ifExists && accept("SET PROPERTIES")) {
    return SetProperties{*kind, std::move(name), propertyAssignments()};
  }
  if (kind != kTable) failExpecting("'RENAME', 'SET'");
  return alterTable(std::move(name), ifExists);
}

Statement::Node StatementParser::alterTable(QualifiedName table, bool ifExists) {
  if (!ifExists && accept("EXECUTE")) {
    return TableExecute{std::move(table), identifier(), at("(") ? procedureArguments() : std::vector<CallArgument>(),
                        expressionAfter("WHERE")};
  }
  if (!accept("ADD")) return alterColumn({.table = std::move(table), .ifTableExists = ifExists});
  expect("COLUMN");
  AddColumn add{std::move(table), ifExists, accept("IF NOT EXISTS"), columnDefinition()};
  add.position = static_cast<AddColumn::Position>(acceptAny({"LAST", "FIRST", "AFTER"}).value_or(0));
  if (add.position == AddColumn::Position::kAfter) add.after = identifier();
  return add;
}

Statement::Node StatementParser::alterColumn(AlterColumn column) {
  using enum AlterColumn::Action;
  if (!atAny({"ALTER", "DROP", "RENAME"})) failExpecting("'ADD', 'ALTER', 'DROP', 'EXECUTE', 'RENAME', 'SET'");
  const std::string verb = next().key;
  expect("COLUMN");
  column.ifColumnExists = verb != "ALTER" && accept("IF EXISTS");
  column.column = qualifiedName();
  if (verb == "RENAME") {
    expect("TO");
    column.newName = identifier();
  } else if (verb == "DROP") {
    column.action = kDrop;
  } else {
    const size_t index = expectAny({"DROP DEFAULT", "DROP NOT NULL", "SET DATA TYPE", "SET DEFAULT"});
    column.action = std::array{kDropDefault, kDropNotNull, kSetType, kSetDefault}[index];
    if (column.action == kSetType) column.type = dataType();
    if (column.action == kSetDefault) column.defaultValue = literal();
  }
  return column;
}

Statement::Node StatementParser::commentOn() {
  expect("ON");
  Comment result{expectObjectKind({kColumn, kTable, kView}), qualifiedName()};
  expect("IS");
  if (!accept("NULL")) result.comment = string();
  return result;
}

}  // namespace kaon
