#include "analyzer/query/named_query.h"

#include "analyzer/expression/expression_analyzer.h"
#include "analyzer/query/query_analyzer.h"
#include "analyzer/query/relation_analyzer.h"

namespace kaon::analysis {
namespace {

std::vector<TypeRef> typesOf(const Fields& fields) {
  std::vector<TypeRef> types;
  for (const Field& field : fields) types.push_back(field.column.type);
  return types;
}

Fields copyFields(Context& context, Fields fields) {
  for (Field& field : fields) field.column = context.columns.copy(field.column);
  return fields;
}

void checkStepTypes(const Fields& step, std::span<const TypeRef> types, Location location) {
  if (step.size() != types.size()) {
    throwErrorAt(location, ErrorCode::kTypeMismatch,
                 "base and step relations of recursion have different number of fields: {}, {}", types.size(),
                 step.size());
  }
  for (size_t i = 0; i < types.size(); ++i) {
    if (canCoerce(step[i].column.type, types[i])) continue;
    throwErrorAt(location, ErrorCode::kTypeMismatch,
                 "recursion step relation output type ({}) is not coercible to recursion base relation output type "
                 "({}) at column {}",
                 step[i].column.type->name, types[i]->name, i + 1);
  }
}

}  // namespace

NamedQuery::NamedQuery(Context& context, const ast::NamedQuery& definition, bool mayRecurse, const Scope& outer)
    : context_(context),
      definition_(definition),
      name_(definition.name.lower()),
      mayRecurse_(mayRecurse),
      outer_(outer),
      scope_(&outer, *this) {
  checkDistinctNames(definition.columns);
  footprint_ = context.measure([&] { spare_ = analyze(); });
  if (isRecursive_ && !footprint_.outerColumns.empty()) {
    throwErrorAt(definition.name.location, ErrorCode::kNotSupported,
                 "A recursive query that uses columns of an outer query is not supported");
  }
}

Relation NamedQuery::reference(Location location) {
  if (analyzing_) return selfReference(location);
  if (!spare_) return analyze();
  context_.place(footprint_, location);
  for (const Field& field : spare_->fields) context_.adopt(field.column.id);
  return *std::exchange(spare_, std::nullopt);
}

Relation NamedQuery::analyze() {
  if (!mayRecurse_) return labelled(analyzeQuery(context_, *definition_.query, outer_));
  analyzing_ = true;
  Relation relation = analyzeRecursive();
  analyzing_ = false;
  return labelled(std::move(relation));
}

Relation NamedQuery::labelled(Relation relation) const {
  return withAlias(std::move(relation), definition_.name, definition_.columns, definition_.name.location);
}

Relation NamedQuery::analyzeRecursive() {
  const ast::Query& query = *definition_.query;
  const auto* operation = query.bodyAs<ast::SetOperation>();
  if (operation == nullptr || operation->kind != ast::SetOperation::Kind::kUnion || operation->corresponding ||
      !query.with.empty() || !query.orderBy.empty() || query.offset || query.limit) {
    return analyzeQuery(context_, query, scope_);
  }
  Relation base = analyzeQuery(context_, *operation->left, scope_);
  const std::vector<TypeRef> types = typesOf(base.fields);
  base = coerceRelation(context_, std::move(base), types);
  Relation step = analyzeStep(*operation->right, base);
  if (!isRecursive_) return analyzeSetOperation(context_, *operation, std::move(base), std::move(step));
  return unroll(*operation, std::move(base), std::move(step));
}

Relation NamedQuery::analyzeStep(const ast::Query& step, const Relation& previous) {
  previousLevel_ = &previous;
  Relation relation = analyzeQuery(context_, step, scope_);
  previousLevel_ = nullptr;
  return relation;
}

Relation NamedQuery::unroll(const ast::SetOperation& operation, Relation base, Relation firstStep) {
  const std::vector<TypeRef> types = typesOf(base.fields);
  checkStepTypes(firstStep.fields, types, operation.right->location);
  if (operation.distinct) {
    for (TypeRef type : types) checkComparable(type, "UNION", operation.location);
  }
  const int64_t maxDepth = context_.session.number("max_recursion_depth");
  Fields fields = copyFields(context_, base.fields);
  Recursion recursion{{std::move(base), coerceRelation(context_, std::move(firstStep), types)},
                      operation.distinct,
                      fieldColumns(fields)};
  for (int64_t depth = 0; depth < maxDepth; ++depth) {
    recursion.levels.push_back(coerceRelation(context_, analyzeStep(*operation.right, recursion.levels.back()), types));
  }
  recursion.tooDeep = context_.failure(
      booleanType(), ErrorCode::kNotSupported,
      fmt::format(
          "Recursion depth limit exceeded ({}). Use 'max_recursion_depth' session property to modify the limit.",
          maxDepth));
  // The plan nests one level for each step.
  context_.place({.height = static_cast<int>(maxDepth)}, operation.location);
  return makeRelation(std::move(fields), {std::move(recursion)});
}

Relation NamedQuery::selfReference(Location location) {
  if (definition_.columns.empty()) {
    throwErrorAt(definition_.name.location, ErrorCode::kMissingColumnAliases,
                 "missing column aliases in recursive WITH query");
  }
  if (previousLevel_ == nullptr) {
    throwErrorAt(location, ErrorCode::kInvalidRecursiveReference,
                 "A recursive query must be a plain UNION that refers to itself once, on the right side");
  }
  const Fields& previous = std::exchange(previousLevel_, nullptr)->fields;
  isRecursive_ = true;
  const Fields fields = copyFields(context_, previous);
  return labelled(makeRelation(fields, {PreviousLevel{fieldColumns(previous), fieldColumns(fields)}}));
}

}  // namespace kaon::analysis
