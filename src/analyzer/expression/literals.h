#pragma once

#include "base/session.h"
#include "expression/expr.h"
#include "sql/ast/name.h"

namespace kaon::analysis {

bool isLiteral(const ast::Expression& expression);
/// The constant for a literal. Throws INVALID_LITERAL.
ExprPtr analyzeLiteral(const ast::Expression& literal, const Session& session);

}  // namespace kaon::analysis
