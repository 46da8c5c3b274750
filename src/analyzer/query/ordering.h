#pragma once

#include "analyzer/expression/expression_analyzer.h"
#include "sql/ast/query.h"

namespace kaon::analysis {

/// Fills in the sort and the row limits of `select` from the query's ORDER BY, OFFSET, LIMIT and FETCH. A sort item
/// that is no position among `outputs` is given to `analyzeKey`. See analyzeQuery() for `ordered`.
void analyzeOrderAndLimit(Context& context, const ast::Query& query, const Fields& outputs,
                          const std::function<ExprPtr(const ast::Expression&)>& analyzeKey, bool ordered,
                          Select& select);

}  // namespace kaon::analysis
