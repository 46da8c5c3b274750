#pragma once

#include "expression/expr.h"

namespace kaon {

/// The value of an expression without columns. Its failure is thrown.
Value evaluateConstant(const ExprPtr& expr, const Session& session);

/// An equal expression with constants folded and logic reduced; the same pointer if nothing applies. A constant that
/// fails is left to fail when a row needs it.
ExprPtr simplify(const ExprPtr& expr, const Session& session);

/// The same for a place where null counts as false.
ExprPtr simplifyPredicate(const ExprPtr& predicate, const Session& session);

/// Whether `predicate` is known not to be true when all of `columns` are null.
bool rejectsNulls(const ExprPtr& predicate, const ColumnSet& columns);
/// Whether `expr` is known to be null when all of `columns` are.
bool yieldsNull(const ExprPtr& expr, const ColumnSet& columns);

}  // namespace kaon
