#include "sql/parser/query_parser.h"

namespace kaon {

using namespace ast;

namespace {

RelationPtr makeRelation(Location location, Relation::Node node) {
  return std::make_shared<Relation>(location, std::move(node));
}

}  // namespace

RelationPtr QueryParser::fromList() {
  Level level(*this, false);
  RelationPtr left = relation();
  while (accept(",")) {
    left = makeRelation(left->location, Join{JoinKind::kImplicit, left, relation()});
    level.wrap();
  }
  return left;
}

RelationPtr QueryParser::relation() {
  Level level(*this);
  const Location location = here();
  RelationPtr left = sampledRelation();
  while (true) {
    const bool natural = accept("NATURAL");
    const std::optional<JoinKind> kind = joinKind();
    if (natural && (!kind || kind == JoinKind::kCross)) failExpecting("'FULL', 'INNER', 'JOIN', 'LEFT', 'RIGHT'");
    if (!kind) return left;
    const bool hasCriteria = !natural && kind != JoinKind::kCross;
    Join join{*kind, left, hasCriteria ? relation() : sampledRelation(), natural};
    if (hasCriteria && expectAny({"ON", "USING"}) == 0) {
      join.condition = expression();
    } else if (hasCriteria) {
      join.usingColumns = identifierList();
    }
    left = makeRelation(location, std::move(join));
    level.wrap();
  }
}

std::optional<JoinKind> QueryParser::joinKind() {
  using enum JoinKind;
  if (accept("JOIN")) return kInner;
  const auto index = acceptAny({"CROSS", "INNER", "LEFT", "RIGHT", "FULL"});
  if (!index) return std::nullopt;
  const JoinKind kind = std::array{kCross, kInner, kLeft, kRight, kFull}[*index];
  if (kind != kCross && kind != kInner) accept("OUTER");
  expect("JOIN");
  return kind;
}

RelationPtr QueryParser::sampledRelation() {
  RelationPtr relation = withAlias(relationPrimary());
  if (at("MATCH_RECOGNIZE")) relation = withAlias(matchRecognize(relation));
  if (!accept("TABLESAMPLE")) return relation;
  SampledRelation sampled{relation, expectAny({"BERNOULLI", "SYSTEM"}) == 0};
  expect("(");
  sampled.percentage = expression();
  expect(")");
  return makeRelation(relation->location, std::move(sampled));
}

RelationPtr QueryParser::withAlias(RelationPtr relation) {
  std::optional<Identifier> name = alias();
  if (!name) return relation;
  const Location location = relation->location;
  return makeRelation(
      location, AliasedRelation{std::move(relation), std::move(*name), at("(") ? identifierList() : Identifiers()});
}

RelationPtr QueryParser::matchRecognize(RelationPtr input) {
  using enum RowsPerMatch;
  const Location location = input->location;
  expect("MATCH_RECOGNIZE (");
  MatchRecognize match{std::move(input), partitionBy(), orderBy()};
  match.patterns.measures = measures();
  if (acceptEither("ALL ROWS PER MATCH", "ONE ROW PER MATCH").value_or(false)) {
    const size_t index = acceptAny({"SHOW EMPTY MATCHES", "OMIT EMPTY MATCHES", "WITH UNMATCHED ROWS"}).value_or(0);
    match.rowsPerMatch = std::array{kAllShowEmpty, kAllOmitEmpty, kAllWithUnmatched}[index];
  }
  patternClauses(match.patterns, true);
  expect(")");
  return makeRelation(location, std::move(match));
}

RelationPtr QueryParser::relationPrimary() {
  const Location location = here();
  if (atParenthesizedQuery()) return makeRelation(location, DerivedTable{parenthesizedQuery()});
  if (at("LATERAL (")) {
    next();
    return makeRelation(location, DerivedTable{parenthesizedQuery(), true});
  }
  if (at("JSON_TABLE")) return makeRelation(location, jsonTable());
  if (at("TABLE")) return makeRelation(location, tableFunctionCall());
  if (accept("(")) {
    RelationPtr inner = relation();
    expect(")");
    return inner;
  }
  if (accept("UNNEST")) {
    expect("(");
    Expressions expressions = expressionList();
    expectAny({")", ","});
    return makeRelation(location, Unnest{std::move(expressions), accept("WITH ORDINALITY")});
  }
  if (accept("NEAREST (")) {
    expect("FROM");
    Nearest nearest{relation(), expressionAfter("WHERE")};
    expect("MATCH");
    nearest.match = expression();
    expect(")");
    return makeRelation(location, std::move(nearest));
  }
  Table table{qualifiedName()};
  if (at("FOR")) {
    table.period = {next().location, expectAny({"TIMESTAMP", "VERSION"}) == 0};
    expect("AS OF");
    table.period->value = valueExpression();
  }
  return makeRelation(location, std::move(table));
}

RelationPtr QueryParser::tableName() {
  const Location location = here();
  return makeRelation(location, Table{qualifiedName()});
}

TableFunctionCall QueryParser::tableFunctionCall() {
  expect("TABLE (");
  TableFunctionCall call{qualifiedName()};
  expect("(");
  if (!atAny({")", "COPARTITION ("})) call.arguments = commaList([&] { return tableFunctionArgument(); });
  if (accept("COPARTITION")) {
    call.copartitioning = commaList([&] {
      expect("(");
      auto tables = commaList([&] { return qualifiedName(); });
      expect(tables.size() == 1 ? "," : ")");
      return tables;
    });
  }
  expect(") )");
  return call;
}

TableFunctionArgument QueryParser::tableFunctionArgument() {
  TableFunctionArgument argument{here()};
  if (atIdentifier() && at("=>", 1)) {
    argument.name = identifier();
    next();
  }
  if (at("TABLE")) {
    argument.value = tableArgument();
  } else if (accept("CAST ( NULL AS DESCRIPTOR )")) {
    argument.value = DescriptorArgument();
  } else if (accept("DESCRIPTOR (")) {
    argument.value = DescriptorArgument{
        commaList([&] { return DescriptorField{identifier(), atIdentifier() ? dataType() : nullptr}; })};
    expect(")");
  } else {
    argument.value = expression();
  }
  return argument;
}

TableArgument QueryParser::tableArgument() {
  const Location location = next().location;
  TableArgument argument;
  if (atParenthesizedQuery()) {
    argument.relation = makeRelation(location, DerivedTable{parenthesizedQuery()});
  } else {
    expect("(");
    argument.relation = tableName();
    expect(")");
  }
  if (!atAny({"PARTITION BY", "PRUNE WHEN", "KEEP WHEN", "COPARTITION ("})) {
    argument.relation = withAlias(argument.relation);
  }
  if (accept("PARTITION BY")) argument.partitionBy = groupingSet();
  argument.pruneWhenEmpty = acceptEither("PRUNE WHEN EMPTY", "KEEP WHEN EMPTY");
  if (accept("ORDER BY (")) {
    argument.orderBy = commaList([&] { return sortItem(); });
    expect(")");
  } else if (accept("ORDER BY")) {
    argument.orderBy = {sortItem()};
  }
  return argument;
}

}  // namespace kaon
