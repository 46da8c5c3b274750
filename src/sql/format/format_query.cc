#include "sql/ast/routine.h"
#include "sql/format/sql_writer.h"

namespace kaon {

using namespace ast;

void SqlWriter::newLine() {
  // Without a cap, the blanks of a deeply nested query would grow with the square of its size.
  constexpr int kMaxIndent = 20;
  text_ += '\n';
  text_.append(3 * std::min(indent_, kMaxIndent), ' ');
}

void SqlWriter::writeColumns(const Identifiers& columns) {
  if (!columns.empty()) put(" (", columns, ")");
}

void SqlWriter::writeNested(const Query& query) {
  put("(");
  ++indent_;
  newLine();
  put(query);
  --indent_;
  newLine();
  put(")");
}

void SqlWriter::writeWith(const Query& query) {
  std::string_view prefix = "WITH SESSION ";
  for (const SessionProperty& property : query.sessionProperties) {
    put(std::exchange(prefix, ", "), property.name, " = ", property.value);
    newLine();
  }
  prefix = "WITH ";
  for (const FunctionSpecificationPtr& function : query.functions) {
    put(std::exchange(prefix, ", "), function->sql);
    newLine();
  }
  if (query.with.empty()) return;
  put(query.recursive ? "WITH RECURSIVE" : "WITH");
  newLine();
  prefix = "  ";
  for (const NamedQuery& named : query.with) {
    put(std::exchange(prefix, ", "), named.name);
    writeColumns(named.columns);
    put(" AS ");
    writeNested(*named.query);
    newLine();
  }
}

void SqlWriter::write(const Query& query) {
  writeWith(query);
  if (const auto* select = query.bodyAs<Select>()) put(*select);
  if (const auto* operation = query.bodyAs<SetOperation>()) put(*operation);
  if (const auto* values = query.bodyAs<Values>()) put("VALUES ", values->rows);
  if (const auto* table = query.bodyAs<TableQuery>()) put("TABLE ", table->table);
  if (const auto* nested = query.bodyAs<QueryPtr>()) writeNested(**nested);
  if (!query.orderBy.empty()) {
    newLine();
    put("ORDER BY ", query.orderBy);
  }
  if (query.offset) {
    newLine();
    put("OFFSET ", query.offset, " ROWS");
  }
  if (!query.limit) return;
  const Limit& limit = *query.limit;
  newLine();
  if (!limit.isFetch) return put("LIMIT ", limit.count, limit.count ? "" : "ALL");
  put("FETCH FIRST ", limit.count, limit.count ? " ROWS" : "ROW", limit.withTies ? " WITH TIES" : " ONLY");
}

void SqlWriter::write(const Select& select) {
  const auto clause = [&](std::string_view keyword, const ExpressionPtr& condition) {
    if (!condition) return;
    newLine();
    put(keyword, condition);
  };
  put(select.distinct ? "SELECT DISTINCT" : "SELECT");
  std::string_view prefix = select.items.size() == 1 ? " " : "  ";
  for (const SelectItem& item : select.items) {
    if (select.items.size() > 1) newLine();
    put(std::exchange(prefix, ", "), item);
  }
  if (select.from) {
    newLine();
    put("FROM");
    newLine();
    put("  ", select.from);
  }
  clause("WHERE ", select.where);
  if (select.groupBy) {
    newLine();
    put(select.groupBy->distinct ? "GROUP BY DISTINCT " : "GROUP BY ", select.groupBy->elements);
  }
  clause("HAVING ", select.having);
  prefix = "WINDOW ";
  for (const WindowDefinition& definition : select.windows) {
    newLine();
    put(std::exchange(prefix, ", "), definition.name, " AS ", definition.window);
  }
  clause("QUALIFY ", select.qualify);
}

void SqlWriter::write(const SelectItem& item) {
  put(item.expression);
  if (item.alias) put(" ", item.alias);
  if (item.isStar) put(item.expression ? ".*" : "*");
  if (!item.excluded.empty()) put(" EXCEPT (", item.excluded, ")");
  if (!item.columnAliases.empty()) put(" AS (", item.columnAliases, ")");
}

void SqlWriter::write(const GroupingElement& element) {
  using enum GroupingElement::Kind;
  constexpr std::string_view kOpenings[] = {"", "AUTO", "ROLLUP (", "CUBE (", "GROUPING SETS ("};
  put(kOpenings[static_cast<size_t>(element.kind)]);
  std::string_view separator;
  for (const Expressions& set : element.sets) {
    put(std::exchange(separator, ", "));
    set.size() == 1 && element.kind != kSets ? put(set) : put("(", set, ")");
  }
  if (element.kind != kSimple && element.kind != kAuto) put(")");
}

void SqlWriter::write(const SetOperation& operation) {
  constexpr std::string_view kKeywords[] = {"UNION ", "INTERSECT ", "EXCEPT "};
  put(operation.left);
  newLine();
  put(kKeywords[static_cast<size_t>(operation.kind)], operation.distinct ? "" : "ALL ",
      operation.corresponding ? "CORRESPONDING " : "");
  if (!operation.correspondingBy.empty()) put("BY (", operation.correspondingBy, ") ");
  put(operation.right);
}

void SqlWriter::write(const Relation& relation) {
  if (const auto* table = relation.as<Table>()) {
    put(table->name);
    if (const auto& period = table->period) {
      put(period->byTimestamp ? " FOR TIMESTAMP AS OF " : " FOR VERSION AS OF ", period->value);
    }
  } else if (const auto* derived = relation.as<DerivedTable>()) {
    if (derived->lateral) put("LATERAL ");
    writeNested(*derived->query);
  } else if (const auto* aliased = relation.as<AliasedRelation>()) {
    const bool enclose = aliased->relation->as<AliasedRelation>() || aliased->relation->as<SampledRelation>();
    put(enclose ? "(" : "", aliased->relation, enclose ? ") " : " ", aliased->alias);
    writeColumns(aliased->columns);
  } else if (const auto* join = relation.as<Join>()) {
    put(*join);
  } else if (const auto* unnest = relation.as<Unnest>()) {
    put("UNNEST(", unnest->expressions, unnest->withOrdinality ? ") WITH ORDINALITY" : ")");
  } else if (const auto* sampled = relation.as<SampledRelation>()) {
    const bool enclose = sampled->relation->as<SampledRelation>() != nullptr;
    put(enclose ? "(" : "", sampled->relation, enclose ? ")" : "");
    put(sampled->bernoulli ? " TABLESAMPLE BERNOULLI (" : " TABLESAMPLE SYSTEM (", sampled->percentage, ")");
  } else if (const auto* match = relation.as<MatchRecognize>()) {
    put(*match);
  } else if (const auto* call = relation.as<TableFunctionCall>()) {
    put(*call);
  } else if (const auto* json = relation.as<JsonTable>()) {
    put(*json);
  } else {
    const Nearest& nearest = *relation.as<Nearest>();
    put("NEAREST (FROM ", nearest.relation, nearest.where ? " WHERE " : "", nearest.where);
    put(" MATCH ", nearest.match, ")");
  }
}

void SqlWriter::write(const Join& join) {
  constexpr std::string_view kKinds[] = {", ", "CROSS JOIN ", "INNER JOIN ", "LEFT JOIN ", "RIGHT JOIN ", "FULL JOIN "};
  const bool enclose = join.kind != JoinKind::kImplicit;
  put(enclose ? "(" : "", join.left);
  newLine();
  put(join.natural ? "NATURAL " : "", kKinds[static_cast<size_t>(join.kind)], join.right);
  if (join.condition) put(" ON ", join.condition);
  if (!join.usingColumns.empty()) put(" USING (", join.usingColumns, ")");
  if (enclose) put(")");
}

void SqlWriter::write(const MatchRecognize& match) {
  constexpr std::string_view kRows[] = {"ONE ROW PER MATCH", "ALL ROWS PER MATCH SHOW EMPTY MATCHES",
                                        "ALL ROWS PER MATCH OMIT EMPTY MATCHES",
                                        "ALL ROWS PER MATCH WITH UNMATCHED ROWS"};
  const bool enclose = !match.input->as<DerivedTable>() && !match.input->as<Join>();
  put(enclose ? "(" : "", match.input, enclose ? ")" : "", " MATCH_RECOGNIZE (");
  if (!match.partitionBy.empty()) put("PARTITION BY ", match.partitionBy);
  if (!match.orderBy.empty()) {
    separate();
    put("ORDER BY ", match.orderBy);
  }
  writeMeasures(match.patterns);
  separate();
  put(kRows[static_cast<size_t>(match.rowsPerMatch)]);
  writePatternClauses(match.patterns);
  put(")");
}

void SqlWriter::write(const TableFunctionCall& call) {
  put("TABLE(", call.name, "(", call.arguments);
  std::string_view prefix = " COPARTITION (";
  for (const auto& tables : call.copartitioning) put(std::exchange(prefix, ", ("), tables, ")");
  put("))");
}

void SqlWriter::write(const TableFunctionArgument& argument) {
  if (argument.name) put(argument.name, " => ");
  if (const auto* value = std::get_if<ExpressionPtr>(&argument.value)) return put(*value);
  if (const auto* descriptor = std::get_if<DescriptorArgument>(&argument.value)) {
    if (descriptor->fields.empty()) return put("CAST(NULL AS DESCRIPTOR)");
    std::string_view prefix = "DESCRIPTOR(";
    for (const DescriptorField& field : descriptor->fields) {
      put(std::exchange(prefix, ", "), field.name, field.type ? " " : "", field.type);
    }
    return put(")");
  }
  const auto& table = std::get<TableArgument>(argument.value);
  const auto* aliased = table.relation->as<AliasedRelation>();
  const Relation& source = aliased ? *aliased->relation : *table.relation;
  source.as<Table>() ? put("TABLE(", source, ")") : put("TABLE", source);
  if (aliased) {
    put(" AS ", aliased->alias);
    writeColumns(aliased->columns);
  }
  if (table.partitionBy) put(" PARTITION BY (", table.partitionBy, ")");
  if (table.pruneWhenEmpty) put(*table.pruneWhenEmpty ? " PRUNE" : " KEEP", " WHEN EMPTY");
  if (!table.orderBy.empty()) put(" ORDER BY (", table.orderBy, ")");
}

}  // namespace kaon
