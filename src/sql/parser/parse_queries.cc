#include "sql/parser/query_parser.h"

namespace kaon {

using namespace ast;

QueryPtr QueryParser::rootQuery(bool allowSession) {
  const Location location = here();
  std::vector<SessionProperty> sessionProperties;
  std::vector<FunctionSpecificationPtr> functions;
  // A named query may itself be called "session" or "function".
  if (allowSession && at("WITH SESSION") && atIdentifier(2)) {
    expect("WITH SESSION");
    sessionProperties = commaList([&] {
      QualifiedName name = qualifiedName();
      expect("=");
      return SessionProperty{std::move(name), expression()};
    });
  }
  if (at("WITH FUNCTION") && atIdentifier(2)) {
    next();
    functions = commaList([&] { return functionSpecification(); });
  }
  std::shared_ptr<Query> result = query();
  result->location = location;
  result->sessionProperties = std::move(sessionProperties);
  result->functions = std::move(functions);
  return result;
}

QueryPtr QueryParser::parenthesizedQuery() {
  expect("(");
  QueryPtr inner = query();
  expect(")");
  return inner;
}

std::shared_ptr<Query> QueryParser::query() {
  const Level level(*this);
  const Location location = here();
  const bool recursive = at("WITH RECURSIVE");
  std::vector<NamedQuery> with;
  if (acceptAny({"WITH RECURSIVE", "WITH"})) {
    with = commaList([&] {
      NamedQuery named{identifier(), at("(") ? identifierList() : Identifiers()};
      expect("AS");
      named.query = parenthesizedQuery();
      return named;
    });
  }
  std::shared_ptr<Query> result = setOperations(false);
  result->location = location;
  result->recursive = recursive;
  result->with = std::move(with);
  result->orderBy = orderBy();
  rowLimits(*result);
  return result;
}

std::shared_ptr<Query> QueryParser::setOperations(bool intersections) {
  using enum SetOperation::Kind;
  Level level(*this, false);
  const auto operand = [&] { return intersections ? queryPrimary() : setOperations(true); };
  std::shared_ptr<Query> left = operand();
  while (intersections ? at("INTERSECT") : atAny({"UNION", "EXCEPT"})) {
    const Token& token = next();
    SetOperation operation{intersections ? kIntersect : token.key == "UNION" ? kUnion : kExcept, token.location};
    operation.distinct = acceptEither("DISTINCT", "ALL").value_or(true);
    operation.corresponding = accept("CORRESPONDING");
    if (operation.corresponding && accept("BY")) operation.correspondingBy = identifierList();
    operation.left = left;
    operation.right = operand();
    left = std::make_shared<Query>(left->location);
    left->body = std::move(operation);
    level.wrap();
  }
  return left;
}

std::shared_ptr<Query> QueryParser::queryPrimary() {
  auto result = std::make_shared<Query>(here());
  if (accept("SELECT")) {
    result->body = select();
  } else if (accept("VALUES")) {
    result->body = Values{expressionList()};
  } else if (accept("TABLE")) {
    result->body = TableQuery{tableName()};
  } else if (at("(")) {
    result->body = parenthesizedQuery();
  } else {
    failExpecting("'(', 'SELECT', 'TABLE', 'VALUES'");
  }
  return result;
}

void QueryParser::rowLimits(Query& query) {
  if (accept("OFFSET")) {
    query.offset = rowCount();
    acceptAny({"ROW", "ROWS"});
  }
  Limit limit{here()};
  if (accept("LIMIT")) {
    if (!accept("ALL")) limit.count = rowCount();
  } else if (accept("FETCH")) {
    limit.isFetch = true;
    expectAny({"FIRST", "NEXT"});
    if (!atAny({"ROW", "ROWS"})) limit.count = rowCount();
    expectAny({"ROW", "ROWS"});
    limit.withTies = expectAny({"ONLY", "WITH TIES"}) == 1;
  } else {
    return;
  }
  query.limit = std::move(limit);
}

ExpressionPtr QueryParser::rowCount() {
  if (at("?")) return parameter();
  if (peek().kind != TokenKind::kInteger) failExpecting("'?', <integer>");
  return number();
}

Select QueryParser::select() {
  Select select{distinctQuantifier(), commaList([&] { return selectItem(); })};
  if (accept("FROM")) select.from = fromList();
  select.where = expressionAfter("WHERE");
  if (at("GROUP")) {
    const Location location = here();
    expect("GROUP BY");
    select.groupBy = {location, distinctQuantifier(), commaList([&] { return groupingElement(); })};
  }
  select.having = expressionAfter("HAVING");
  // Engines that have QUALIFY disagree on whether it precedes or follows WINDOW.
  select.qualify = expressionAfter("QUALIFY");
  if (accept("WINDOW")) {
    select.windows = commaList([&] {
      Identifier name = identifier();
      expect("AS");
      return WindowDefinition{std::move(name), windowSpecification()};
    });
  }
  if (!select.qualify) select.qualify = expressionAfter("QUALIFY");
  return select;
}

SelectItem QueryParser::selectItem() {
  SelectItem item{here()};
  if (!at("*") && !atExpression()) failExpecting("'*', <expression>");
  if (!at("*")) item.expression = expression();
  item.isStar = accept(item.expression ? ". *" : "*");
  if (!item.isStar) {
    item.alias = alias();
    return item;
  }
  if (at("EXCEPT (") && atIdentifier(2)) {
    next();
    item.excluded = identifierList();
  }
  if (item.expression && accept("AS")) item.columnAliases = identifierList();
  return item;
}

std::optional<Identifier> QueryParser::alias() {
  if (accept("AS") || (atIdentifier() && !atSoftClause())) return identifier();
  return std::nullopt;
}

GroupingElement QueryParser::groupingElement() {
  using enum GroupingElement::Kind;
  const Location location = here();
  if (accept("AUTO")) return {kAuto, location};
  const auto index = acceptAny({"ROLLUP", "CUBE", "GROUPING SETS"});
  if (!index) return {kSimple, location, {groupingSet()}};
  GroupingElement element{std::array{kRollup, kCube, kSets}[*index], location};
  expect("(");
  if (element.kind == kSets || !at(")")) element.sets = commaList([&] { return groupingSet(); });
  expectAny({")", ","});
  return element;
}

Expressions QueryParser::groupingSet() {
  const bool isList = at("(") && !atParenthesizedQuery() &&
                      !atAny({"+",  "-", "*", "/",   "%",  "||", "=",  "<>",  "<",    "<=",      ">",
                              ">=", ".", "[", "AND", "OR", "IS", "IN", "NOT", "LIKE", "BETWEEN", "AT"},
                             afterParentheses());
  if (!isList) return {expression()};
  next();
  return expressionsUntil(")");
}

}  // namespace kaon
