#pragma once

#include "analyzer/context.h"
#include "analyzer/scope.h"
#include "sql/ast/query.h"

/// In all of these `outer` holds the columns of enclosing queries and the WITH queries in reach.
namespace kaon::analysis {

/// The result has no hidden fields. Unless `ordered`, an ORDER BY without a row limit is checked and then dropped.
Relation analyzeQuery(Context& context, const ast::Query& query, const Scope& outer, bool ordered = false);

/// `query`, whose body is `select`, apart from its WITH clause.
Relation analyzeSelect(Context& context, const ast::Query& query, const ast::Select& select, const Scope& outer,
                       bool ordered);
/// The query's ORDER BY and row limits over a body that is no SELECT.
Relation analyzeOrdering(Context& context, const ast::Query& query, Relation body, const Scope& outer, bool ordered);

Relation analyzeValues(Context& context, const ast::Values& values, Location location, const Scope& outer);
Relation analyzeSetOperation(Context& context, const ast::SetOperation& operation, Relation left, Relation right);

}  // namespace kaon::analysis
