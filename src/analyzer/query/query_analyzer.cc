#include "analyzer/query/query_analyzer.h"

#include <deque>

#include "analyzer/query/named_query.h"
#include "analyzer/query/relation_analyzer.h"
#include "sql/ast/routine.h"

namespace kaon::analysis {
namespace {

Relation analyzeBody(Context& context, const ast::Query& query, const Scope& scope, bool ordered) {
  if (const auto* values = query.bodyAs<ast::Values>()) return analyzeValues(context, *values, query.location, scope);
  if (const auto* nested = query.bodyAs<ast::QueryPtr>()) return analyzeQuery(context, **nested, scope, ordered);
  if (const auto* table = query.bodyAs<ast::TableQuery>()) {
    Relation relation = analyzeRelation(context, *table->table, scope);
    relation.fields = visibleFields(relation.fields);
    return relation;
  }
  const ast::SetOperation& operation = *query.bodyAs<ast::SetOperation>();
  Relation left = analyzeQuery(context, *operation.left, scope);
  return analyzeSetOperation(context, operation, std::move(left), analyzeQuery(context, *operation.right, scope));
}

}  // namespace

Relation analyzeQuery(Context& context, const ast::Query& query, const Scope& outer, bool ordered) {
  const Context::Nesting nesting(context, query.location);
  if (!query.sessionProperties.empty()) {
    throwErrorAt(query.location, ErrorCode::kNotSupported, "WITH SESSION is not supported: use SET SESSION");
  }
  if (!query.functions.empty()) {
    throwErrorAt(query.functions[0]->location, ErrorCode::kNotSupported, "SQL routines are not supported");
  }

  std::deque<NamedQuery> namedQueries;
  std::unordered_set<std::string> names;
  const Scope* scope = &outer;
  for (const ast::NamedQuery& definition : query.with) {
    if (!names.insert(definition.name.lower()).second) {
      throwErrorAt(definition.name.location, ErrorCode::kDuplicateNamedQuery,
                   "WITH query name '{}' specified more than once", definition.name.lower());
    }
    scope = &namedQueries.emplace_back(context, definition, query.recursive, *scope).scope();
  }

  if (const auto* select = query.bodyAs<ast::Select>()) return analyzeSelect(context, query, *select, *scope, ordered);
  const bool limited = query.offset || query.limit;
  Relation body = analyzeBody(context, query, *scope, query.orderBy.empty() && (ordered || limited));
  if (query.orderBy.empty() && !limited) return body;
  return analyzeOrdering(context, query, std::move(body), *scope, ordered);
}

}  // namespace kaon::analysis
