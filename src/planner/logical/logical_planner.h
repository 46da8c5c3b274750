#pragma once

#include "plan/plan_node.h"
#include "planner/planning_context.h"
#include "sql/ast/statement.h"

namespace kaon {

/// Analyses and plans a query, INSERT or CREATE TABLE AS. The root is an OutputNode; that of a write has one bigint
/// column, "rows". `parameters` are the values of EXECUTE ... USING for the statement's question marks.
PlanPtr planStatement(const ast::Statement& statement, std::span<const ast::ExpressionPtr> parameters,
                      PlanningContext& context);

/// Types an expression without columns or subqueries, such as the value in SET SESSION. With `type`, it is coerced.
ExprPtr planConstant(const ast::ExpressionPtr& expression, TypeRef type, std::span<const ast::ExpressionPtr> parameters,
                     PlanningContext& context);

/// The type that each question mark of the statement is coerced to, or unknown: for DESCRIBE INPUT.
std::vector<TypeRef> inferParameterTypes(const ast::Statement& statement, PlanningContext& context);

}  // namespace kaon
