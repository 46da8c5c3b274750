#pragma once

#include "analyzer/expression/expression_analyzer.h"

namespace kaon::analysis {

/// JSON_EXISTS, JSON_VALUE, JSON_QUERY, JSON_ARRAY or JSON_OBJECT, as calls of hidden functions.
ExprPtr analyzeJsonCall(const ast::Expression& expression, ExpressionAnalyzer& analyzer, Context& context);

}  // namespace kaon::analysis
