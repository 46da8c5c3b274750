#include "analyzer/query/relation_analyzer.h"

#include "analyzer/expression/expression_analyzer.h"
#include "analyzer/query/query_analyzer.h"
#include "expression/builders.h"
#include "expression/simplifier.h"

namespace kaon::analysis {
namespace {

Relation analyzeUnnest(Context& context, const ast::Unnest& syntax, const Scope& outer) {
  ExpressionAnalyzer analyzer(context, outer, {"UNNEST"});
  Unnest unnest;
  Fields fields;
  const auto addField = [&](const std::string& name, TypeRef type) {
    return fields.emplace_back(name, context.columns.make(name.empty() ? "entry" : name, type)).column;
  };
  for (const ast::ExpressionPtr& expression : syntax.expressions) {
    const ExprPtr value = analyzer.analyze(*expression);
    TypeRef entry = value->type;
    if (!entry->is(TypeKind::kArray) && !entry->is(TypeKind::kMap)) {
      throwErrorAt(expression->location, ErrorCode::kInvalidFunctionArgument, "Cannot unnest type: {}", entry->name);
    }
    UnnestedColumn unnested{context.columns.make("collection", entry)};
    unnested.expandsRows = entry->is(TypeKind::kArray) && entry->children[0]->is(TypeKind::kRow);
    if (unnested.expandsRows) entry = entry->children[0];
    for (size_t i = 0; i < entry->children.size(); ++i) {
      unnested.outputs.push_back(addField(unnested.expandsRows ? entry->fieldNames[i] : "", entry->children[i]));
    }
    unnest.inputs.push_back({unnested.input, value});
    unnest.node.unnested.push_back(std::move(unnested));
  }
  if (syntax.withOrdinality) unnest.node.ordinality = addField("", bigintType());
  return makeRelation(std::move(fields), {std::move(unnest)});
}

/// SYSTEM leaves the size of the sampled segments open; here they are single rows, as for BERNOULLI.
Relation analyzeSample(Context& context, const ast::SampledRelation& sample, const Scope& outer) {
  const Location location = sample.percentage->location;
  const ExprPtr percentage = analyzeConstant(context, *sample.percentage, "Sample percentage");
  if (!canCoerce(percentage->type, doubleType())) {
    throwErrorAt(location, ErrorCode::kTypeMismatch, "Sample percentage should be a numeric expression");
  }
  const Value value = evaluateConstant(context.coerce(percentage, doubleType()), context.session);
  Relation relation = analyzeRelation(context, *sample.relation, outer);
  if (value.isNull() && context.isInferringParameters()) return relation;
  if (value.isNull()) throwErrorAt(location, ErrorCode::kInvalidArguments, "Sample percentage cannot be NULL");
  if (!(value.asDouble() >= 0 && value.asDouble() <= 100)) {
    throwErrorAt(location, ErrorCode::kNumericValueOutOfRange, "Sample percentage must be between 0 and 100");
  }
  const ExprPtr ratio = expr::constant(doubleType(), Value::floating(value.asDouble() / 100));
  const ExprPtr isSampled = expr::compare(Comparison::kLess, context.call("random", {}, location), ratio);
  return makeRelation(relation.fields, {Select{.from = relation, .where = isSampled}});
}

}  // namespace

Relation analyzeRelation(Context& context, const ast::Relation& relation, const Scope& outer) {
  const Location location = relation.location;
  if (const auto* aliased = relation.as<ast::AliasedRelation>()) {
    return withAlias(analyzeRelation(context, *aliased->relation, outer), aliased->alias, aliased->columns, location);
  }
  if (const auto* derived = relation.as<ast::DerivedTable>()) return analyzeQuery(context, *derived->query, outer);
  const Context::Nesting nesting(context, location);
  if (const auto* table = relation.as<ast::Table>()) return analyzeTable(context, *table, outer);
  if (const auto* join = relation.as<ast::Join>()) return analyzeJoin(context, *join, location, outer);
  if (const auto* unnest = relation.as<ast::Unnest>()) return analyzeUnnest(context, *unnest, outer);
  if (const auto* sample = relation.as<ast::SampledRelation>()) return analyzeSample(context, *sample, outer);
  throwErrorAt(location, ErrorCode::kNotSupported, "{} is not supported",
               relation.as<ast::MatchRecognize>() ? "MATCH_RECOGNIZE"
               : relation.as<ast::JsonTable>()    ? "JSON_TABLE"
               : relation.as<ast::Nearest>()      ? "NEAREST"
                                                  : "A table function");
}

Relation withAlias(Relation relation, const ast::Identifier& alias, const ast::Identifiers& columns,
                   Location location) {
  if (!columns.empty()) {
    relation.fields = visibleFields(relation.fields);
    if (columns.size() != relation.fields.size()) {
      throwErrorAt(location, ErrorCode::kMismatchedColumnAliases,
                   "Column alias list has {} entries but '{}' has {} columns available", columns.size(), alias.value,
                   relation.fields.size());
    }
    for (size_t i = 0; i < columns.size(); ++i) relation.fields[i].name = columns[i].value;
  }
  const Qualifier qualifier = makeQualifier({alias.lower()});
  for (Field& field : relation.fields) field.qualifier = qualifier;
  return relation;
}

void checkDistinctNames(const ast::Identifiers& columns) {
  std::unordered_set<std::string> seen;
  for (const ast::Identifier& column : columns) {
    if (seen.insert(column.lower()).second) continue;
    throwErrorAt(column.location, ErrorCode::kDuplicateColumnName, "Column name '{}' specified more than once",
                 column.value);
  }
}

}  // namespace kaon::analysis
