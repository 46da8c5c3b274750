#include "analyzer/expression/expression_analyzer.h"
#include "expression/builders.h"

namespace kaon::analysis {

using enum ast::ExpressionKind;

Comparison comparisonOf(std::string_view symbol) {
  using enum Comparison;
  if (symbol == "=") return kEqual;
  if (symbol == "<>") return kNotEqual;
  if (symbol == "<") return kLess;
  if (symbol == "<=") return kLessOrEqual;
  if (symbol == ">") return kGreater;
  return symbol == ">=" ? kGreaterOrEqual : kIdentical;
}

TypeRef comparisonType(TypeRef left, std::string_view symbol, TypeRef right, Location location) {
  const Comparison comparison = comparisonOf(symbol);
  const bool orders = comparison >= Comparison::kLess && comparison <= Comparison::kGreaterOrEqual;
  const TypeRef type = commonSupertype(left, right);
  if (type == nullptr || !(orders ? type->orderable : type->comparable)) {
    throwErrorAt(location, ErrorCode::kTypeMismatch, "Cannot apply operator: {} {} {}", left->name, symbol,
                 right->name);
  }
  return type;
}

void checkComparable(TypeRef type, std::string_view clause, Location location) {
  if (type->comparable) return;
  throwErrorAt(location, ErrorCode::kTypeMismatch, "Type {} is not comparable, and therefore cannot be used in {}",
               type->name, clause);
}

void checkOrderable(TypeRef type, std::string_view clause, Location location) {
  if (type->orderable) return;
  throwErrorAt(location, ErrorCode::kTypeMismatch, "Type {} is not orderable, and therefore cannot be used in {}",
               type->name, clause);
}

TypeRef ExpressionAnalyzer::unify(ExprList& values, const ast::Expressions& origins, std::string_view role) {
  TypeRef type = unknownType();
  for (size_t i = 0; i < values.size(); ++i) {
    const TypeRef common = values[i]->type == type ? type : commonSupertype(type, values[i]->type);
    if (common == nullptr) {
      throwErrorAt(origins[i]->location, ErrorCode::kTypeMismatch,
                   "{} must be the same type or coercible to a common type. Cannot find common type between {} and {}",
                   role, type->name, values[i]->type->name);
    }
    type = common;
  }
  for (ExprPtr& value : values) value = context_.coerce(value, type);
  return type;
}

ExprPtr ExpressionAnalyzer::comparison(const ast::Expression& expression) {
  const ExprList sides = analyzeAll(expression.operands);
  const std::string symbol = expression.kind == kDistinctFrom ? "IS DISTINCT FROM" : expression.text;
  const TypeRef type = comparisonType(sides[0]->type, symbol, sides[1]->type, expression.location);
  ExprPtr result =
      expr::compare(comparisonOf(symbol), context_.coerce(sides[0], type), context_.coerce(sides[1], type));
  return expression.kind == kDistinctFrom ? expr::negation(std::move(result)) : result;
}

ExprPtr ExpressionAnalyzer::logical(const ast::Expression& expression) {
  ExprList terms;
  for (const ast::ExpressionPtr& term : expression.operands) terms.push_back(boolean(*term, "Logical expression term"));
  return expression.kind == kAnd ? expr::conjunction(terms) : expr::disjunction(terms);
}

ExprPtr ExpressionAnalyzer::between(const ast::Expression& expression) {
  const ExprList values = analyzeAll(expression.operands);
  TypeRef type = commonSupertype(values[0]->type, values[1]->type);
  if (type != nullptr) type = commonSupertype(type, values[2]->type);
  if (type == nullptr || !type->orderable) {
    throwErrorAt(expression.location, ErrorCode::kTypeMismatch, "Cannot check if {} is BETWEEN {} and {}",
                 values[0]->type->name, values[1]->type->name, values[2]->type->name);
  }
  return expr::let(context_.coerce(values[0], type), context_.columns, [&](const ExprPtr& value) {
    return expr::conjunction({expr::compare(Comparison::kGreaterOrEqual, value, context_.coerce(values[1], type)),
                              expr::compare(Comparison::kLessOrEqual, value, context_.coerce(values[2], type))});
  });
}

ExprPtr ExpressionAnalyzer::like(const ast::Expression& expression) {
  constexpr std::string_view kRoles[] = {"Left side of", "Pattern for", "Escape for"};
  ExprList values = analyzeAll(expression.operands);
  for (size_t i = 0; i < values.size(); ++i) {
    const TypeRef type = values[i]->type;
    if (type->is(TypeKind::kVarchar) || (i == 0 && type->is(TypeKind::kChar))) continue;
    if (type != unknownType()) {
      throwErrorAt(expression.operands[i]->location, ErrorCode::kTypeMismatch,
                   "{} LIKE expression must evaluate to a varchar (actual: {})", kRoles[i], type->name);
    }
    values[i] = context_.coerce(values[i], varcharType());
  }
  return context_.call("$like", std::move(values), expression.location);
}

ExprPtr ExpressionAnalyzer::inList(const ast::Expression& expression) {
  ExprList values = analyzeAll(expression.operands);
  checkComparable(unify(values, expression.operands, "IN value and list items"), "IN", expression.location);
  return expr::in(values[0], {values.begin() + 1, values.end()});
}

ExprPtr ExpressionAnalyzer::conditional(const ast::Expression& expression) {
  const ast::Expressions& operands = expression.operands;
  const bool simple = expression.kind == kSimpleCase;
  // The tests of a simple CASE are its operand and then the values that it is compared with.
  ast::Expressions testOrigins(operands.begin(), operands.begin() + (simple ? 1 : 0));
  ast::Expressions resultOrigins;
  for (size_t i = testOrigins.size(); i < operands.size(); i += 2) {
    if (i + 1 < operands.size()) testOrigins.push_back(operands[i]);
    resultOrigins.push_back(operands[std::min(i + 1, operands.size() - 1)]);
  }

  const bool isIf = expression.kind == kIf;
  ExprList tests;
  for (const ast::ExpressionPtr& test : testOrigins) {
    tests.push_back(simple ? analyze(*test) : boolean(*test, isIf ? "IF condition" : "CASE WHEN clause"));
  }
  if (simple) checkComparable(unify(tests, testOrigins, "CASE operand and WHEN operands"), "CASE", expression.location);
  ExprList results = analyzeAll(resultOrigins);
  results.push_back(expr::null(unify(results, resultOrigins, isIf ? "Both IF results" : "All CASE results")));

  const auto choose = [&](const ExprPtr& operand) {
    ExprList branches;
    for (const ExprPtr& test : std::span(tests).subspan(simple ? 1 : 0)) {
      branches.push_back(simple ? expr::equal(operand, test) : test);
      branches.push_back(results[branches.size() / 2]);
    }
    const ExprPtr& otherwise = results[branches.size() / 2];
    return expr::caseWhen(std::move(branches), otherwise);
  };
  return simple ? expr::let(tests[0], context_.columns, choose) : choose(nullptr);
}

ExprPtr ExpressionAnalyzer::nullIf(const ast::Expression& expression) {
  const ExprList values = analyzeAll(expression.operands);
  const TypeRef type = commonSupertype(values[0]->type, values[1]->type);
  if (type == nullptr || !type->comparable) {
    throwErrorAt(expression.location, ErrorCode::kTypeMismatch, "Types are not comparable with NULLIF: {} vs {}",
                 values[0]->type->name, values[1]->type->name);
  }
  return expr::let(values[0], context_.columns, [&](const ExprPtr& first) {
    return expr::ifThen(expr::equal(context_.coerce(first, type), context_.coerce(values[1], type)),
                        expr::null(first->type), first);
  });
}

}  // namespace kaon::analysis
