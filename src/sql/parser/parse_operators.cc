#include "sql/parser/query_parser.h"

namespace kaon {

using namespace ast;
using enum ExpressionKind;

namespace {

/// Zero for a token that is no binary operator on values.
int precedenceOf(std::string_view key) {
  if (key == "||") return 1;
  if (key == "+" || key == "-") return 2;
  return key == "*" || key == "/" || key == "%" ? 3 : 0;
}

}  // namespace

ExpressionPtr QueryParser::expression() { return logical(kOr); }

Expressions QueryParser::expressionList() {
  return commaList([&] { return expression(); });
}

Expressions QueryParser::expressionsUntil(std::string_view close) {
  if (accept(close)) return {};
  Expressions items = expressionList();
  expectAny({close, ","});
  return items;
}

ExpressionPtr QueryParser::expressionAfter(std::string_view phrase) { return accept(phrase) ? expression() : nullptr; }

ExpressionPtr QueryParser::logical(ExpressionKind kind) {
  Level level(*this, false);
  const Location location = here();
  const std::string_view keyword = kind == kOr ? "OR" : "AND";
  const auto term = [&] { return kind == kOr ? logical(kAnd) : negation(); };
  ExpressionPtr first = term();
  if (!at(keyword)) return first;
  Expressions terms{std::move(first)};
  while (accept(keyword)) terms.push_back(term());
  level.wrap();
  return makeExpression(kind, location, {}, std::move(terms));
}

ExpressionPtr QueryParser::negation() {
  const Location location = here();
  Level level(*this, at("NOT"));
  if (accept("NOT")) return makeExpression(kNot, location, {}, {negation()});
  const ExpressionPtr value = valueExpression();
  ExpressionPtr result = predicate(value);
  if (result != value) level.wrap();
  return result;
}

ExpressionPtr QueryParser::predicate(ExpressionPtr value) {
  const Location location = here();
  if (atAny({"=", "<>", "<", "<=", ">", ">="})) {
    const std::string comparison = next().key;
    if (atAny({"ALL", "ANY", "SOME"}) && atParenthesizedQuery(1)) {
      const ExpressionKind kind = next().key == "ALL" ? kAll : kAny;
      return makeExpression(kind, location, comparison, {std::move(value)}, parenthesizedQuery());
    }
    return makeExpression(kComparison, location, comparison, {std::move(value), valueExpression()});
  }
  bool negated = false;
  if (accept("IS")) {
    negated = accept("NOT");
    value = expectAny({"NULL", "DISTINCT FROM"}) == 0
                ? makeExpression(kIsNull, location, {}, {value})
                : makeExpression(kDistinctFrom, location, {}, {value, valueExpression()});
  } else if (atAny({"BETWEEN", "IN", "LIKE", "NOT"})) {
    negated = accept("NOT");
    value = negatablePredicate(value, location);
  }
  return negated ? makeExpression(kNot, location, {}, {std::move(value)}) : value;
}

ExpressionPtr QueryParser::negatablePredicate(ExpressionPtr value, Location location) {
  Expressions operands{std::move(value)};
  if (accept("BETWEEN")) {
    operands.push_back(valueExpression());
    expect("AND");
    operands.push_back(valueExpression());
    return makeExpression(kBetween, location, {}, std::move(operands));
  }
  if (accept("LIKE")) {
    operands.push_back(valueExpression());
    if (accept("ESCAPE")) operands.push_back(valueExpression());
    return makeExpression(kLike, location, {}, std::move(operands));
  }
  expectAny({"IN", "BETWEEN", "LIKE"});
  // `IN ((SELECT ...))` is a list of one scalar subquery.
  if (atParenthesizedQuery() && !(at("(", 1) && at(")", afterParentheses(1)))) {
    return makeExpression(kInSubquery, location, {}, std::move(operands), parenthesizedQuery());
  }
  expect("(");
  do {
    operands.push_back(expression());
  } while (expectAny({")", ","}) == 1);
  return makeExpression(kInList, location, {}, std::move(operands));
}

ExpressionPtr QueryParser::valueExpression(int minimumPrecedence) {
  Level level(*this, false);
  ExpressionPtr left = signedValue();
  while (precedenceOf(peek().key) >= minimumPrecedence) {
    const Token& token = next();
    Expressions operands{left, valueExpression(precedenceOf(token.key) + 1)};
    left = token.key == "||" ? makeExpression(kCall, token.location, {}, std::move(operands),
                                              Call{.name = {{{"concat", false, token.location}}}})
                             : makeExpression(kArithmetic, token.location, token.key, std::move(operands));
    level.wrap();
  }
  return left;
}

ExpressionPtr QueryParser::signedValue() {
  Level level(*this);
  const TokenKind following = peek(1).kind;
  const bool beforeNumber =
      following == TokenKind::kInteger || following == TokenKind::kDecimal || following == TokenKind::kDouble;
  if (at("+") || (at("-") && !beforeNumber)) {
    const Token& sign = next();
    return makeExpression(kSign, sign.location, sign.key, {signedValue()});
  }
  ExpressionPtr value = postfixed();
  while (at("AT TIME")) {
    const Location location = here();
    expect("AT TIME ZONE");
    value = makeExpression(kAtTimeZone, location, {}, {value, at("INTERVAL") ? intervalLiteral() : stringLiteral()});
    level.wrap();
  }
  return value;
}

ExpressionPtr QueryParser::postfixed() {
  Level level(*this, false);
  const Location location = here();
  ExpressionPtr value = primary();
  while (true) {
    if (accept("[")) {
      value = makeExpression(kSubscript, location, {}, {value, valueExpression()});
      expect("]");
    } else if (!at(". *") && accept(".")) {
      value = makeExpression(kDereference, location, {}, {value}, identifier());
    } else {
      return value;
    }
    level.wrap();
  }
}

}  // namespace kaon
