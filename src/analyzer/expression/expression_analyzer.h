#pragma once

#include "analyzer/context.h"
#include "analyzer/scope.h"
#include "sql/ast/expression.h"

namespace kaon::analysis {

class AggregationAnalyzer;
class WindowAnalyzer;

/// Where an expression stands, which decides what it may contain.
struct Clause {
  std::string_view name;
  /// These take the aggregates and the window functions. Where one is null, such a call is the error beside it.
  AggregationAnalyzer* aggregation = nullptr;
  WindowAnalyzer* windows = nullptr;
  ErrorCode misplacedAggregate = ErrorCode::kExpressionNotScalar;
  ErrorCode misplacedWindow = ErrorCode::kExpressionNotScalar;
  bool inLambda = false;
  bool constant = false;
};

struct ResolvedCall {
  FunctionRef function;
  ExprList arguments;  ///< Coerced.
};

/// Resolves and types the expressions of one clause. Each group of methods below is one source file.
class ExpressionAnalyzer {
 public:
  ExpressionAnalyzer(Context& context, const Scope& scope, Clause clause)
      : context_(context), scope_(scope), clause_(clause) {}

  ExprPtr analyze(const ast::Expression& expression);
  /// A boolean, or null for a null pointer.
  ExprPtr analyzeCondition(const ast::ExpressionPtr& condition);
  /// The overload and the arguments of a call of any kind of function. Its other clauses are left to the caller.
  ResolvedCall resolveCall(const ast::Expression& call);

  const Scope& scope() const { return scope_; }
  const Clause& clause() const { return clause_; }

 private:
  // expression_analyzer.cc
  ExprList analyzeAll(const ast::Expressions& expressions);
  ExprPtr boolean(const ast::Expression& expression, std::string_view role);
  ExprPtr reference(const ast::Expression& expression);
  ExprPtr rowField(const ast::Expression& expression);
  ExprPtr subscript(const ast::Expression& expression);
  ExprPtr sign(const ast::Expression& expression);
  ExprPtr cast(const ast::Expression& expression);
  ExprPtr array(const ast::Expression& expression);
  ExprPtr row(const ast::Expression& expression);

  // conditions.cc
  /// Coerces the values, which came from `origins`, to their common type, and returns it.
  TypeRef unify(ExprList& values, const ast::Expressions& origins, std::string_view role);
  ExprPtr comparison(const ast::Expression& expression);
  ExprPtr logical(const ast::Expression& expression);
  ExprPtr between(const ast::Expression& expression);
  ExprPtr like(const ast::Expression& expression);
  ExprPtr inList(const ast::Expression& expression);
  ExprPtr conditional(const ast::Expression& expression);
  ExprPtr nullIf(const ast::Expression& expression);

  // calls.cc
  ExprPtr call(const ast::Expression& expression);
  AggregationAnalyzer& aggregationFor(const ast::Expression& expression) const;
  ExprPtr lambda(const ast::Expression& expression, std::span<const TypeRef> parameterTypes);
  ExprPtr current(const ast::Expression& expression);
  ExprPtr format(const ast::Expression& expression);
  ExprPtr atTimeZone(const ast::Expression& expression);
  ExprPtr extract(const ast::Expression& expression);

  // subqueries.cc
  ExprPtr subquery(const ast::Expression& expression);
  ExprPtr quantifiedTest(const ast::Expression& expression, const ExprPtr& value, Subquery& subquery);

  Context& context_;
  const Scope& scope_;
  Clause clause_;
  /// `(subquery).*` mentions its subquery once for each field.
  std::unordered_map<const ast::Expression*, ExprPtr> subqueries_;
};

/// An expression without columns, subqueries or aggregates. `role` names it in errors.
ExprPtr analyzeConstant(Context& context, const ast::Expression& expression, std::string_view role);

/// The name under which a call's function is looked up.
std::string functionName(const ast::Call& call);
/// Whether it is a call of an aggregate function, without OVER.
bool isAggregateCall(const ast::Expression& expression);

Comparison comparisonOf(std::string_view symbol);
/// The type in which `left symbol right` is decided. Throws TYPE_MISMATCH if there is none.
TypeRef comparisonType(TypeRef left, std::string_view symbol, TypeRef right, Location location);
/// Throws TYPE_MISMATCH unless values of the type can be grouped, or sorted, in the clause.
void checkComparable(TypeRef type, std::string_view clause, Location location);
void checkOrderable(TypeRef type, std::string_view clause, Location location);

}  // namespace kaon::analysis
