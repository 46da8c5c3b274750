#pragma once

#include "expression/expr.h"

/// Constructors of expressions. Operands must already have the types that the operation needs, unless said otherwise.
namespace kaon::expr {

ExprPtr constant(TypeRef type, Value value);
ExprPtr null(TypeRef type);
ExprPtr boolean(bool value);
ExprPtr bigint(int64_t value);
/// Of unbounded varchar.
ExprPtr varchar(std::string value);
ExprPtr column(const Column& column);

/// Casts the arguments, lambdas aside, to the function's types.
ExprPtr call(FunctionRef function, ExprList arguments);
/// Resolves the function first.
ExprPtr call(std::string_view name, ExprList arguments, const Session& session);
/// `value` itself if it has the type. Throws TYPE_MISMATCH at `location` if there is no such cast.
ExprPtr cast(ExprPtr value, TypeRef type, Location location = {});
bool isCast(const Expr& expr);

ExprPtr compare(Comparison comparison, ExprPtr left, ExprPtr right);
ExprPtr equal(ExprPtr left, ExprPtr right);
/// These flatten, and skip null pointers. Of no terms they are TRUE and FALSE.
ExprPtr conjunction(const ExprList& terms);
ExprPtr disjunction(const ExprList& terms);
ExprPtr negation(ExprPtr value);
ExprPtr isNull(ExprPtr value);
ExprPtr isNotNull(ExprPtr value);
ExprPtr in(ExprPtr value, ExprList candidates);
/// `branches` holds condition, result, condition, result...
ExprPtr caseWhen(ExprList branches, ExprPtr otherwise);
ExprPtr ifThen(ExprPtr condition, ExprPtr then, ExprPtr otherwise);
ExprPtr coalesce(ExprList values);
ExprPtr tryOrNull(ExprPtr value);
ExprPtr row(TypeRef type, ExprList fields);
ExprPtr field(ExprPtr row, uint32_t index);
ExprPtr lambda(std::vector<Column> parameters, ExprPtr body);
/// `body(operand)`, in which `value` is evaluated once however often the operand is used: for BETWEEN, NULLIF, a simple
/// CASE, and TRY_CAST, which must not catch the failures of its operand.
ExprPtr let(ExprPtr value, ColumnAllocator& columns, const std::function<ExprPtr(const ExprPtr& operand)>& body);

/// The terms of a conjunction; none for a null pointer or TRUE.
ExprList conjuncts(const ExprPtr& predicate);
ExprList disjuncts(const ExprPtr& predicate);

}  // namespace kaon::expr
