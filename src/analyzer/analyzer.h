#pragma once

#include "analyzer/context.h"

namespace kaon::analysis {

/// Gives the context the values of EXECUTE ... USING.
void bindParameters(Context& context, std::span<const ast::ExpressionPtr> values);

/// Analyses a query, INSERT or CREATE TABLE AS.
Analysis analyzeStatement(Context& context, const ast::Statement& statement);

}  // namespace kaon::analysis
