#include "base/text.h"
#include "sql/parser/query_parser.h"
#include "sql/parser/quoted_text.h"

namespace kaon {

using namespace ast;
using enum ExpressionKind;

ExpressionPtr QueryParser::primary() {
  const Location location = here();
  if (ExpressionPtr literal = tryLiteral()) return literal;
  if (at("?")) return parameter();
  if (at("(")) return parenthesized();
  if (acceptAny({"[", "ARRAY ["})) return makeExpression(kArray, location, {}, expressionsUntil("]"));
  if (ExpressionPtr form = keywordForm()) return form;
  if (!atIdentifier()) failExpecting("<expression>");
  return named();
}

ExpressionPtr QueryParser::tryLiteral() {
  const Location location = here();
  const TokenKind kind = peek(at("-") ? 1 : 0).kind;
  if (kind == TokenKind::kInteger || kind == TokenKind::kDecimal || kind == TokenKind::kDouble) return number();
  if (atString()) return stringLiteral();
  if (peek().kind == TokenKind::kBinary) {
    return makeExpression(kBinary, location, decodeBinaryLiteral(unquote(next().text.substr(1)), location));
  }
  if (accept("NULL")) return makeExpression(kNull, location);
  if (atAny({"TRUE", "FALSE"})) return makeExpression(kBoolean, location, toLowerAscii(next().key));
  if (at("INTERVAL") && atString(atAny({"+", "-"}, 1) ? 2 : 1)) return intervalLiteral();
  if (!atIdentifier() || !atString(at("DOUBLE PRECISION") ? 2 : 1)) return nullptr;
  const std::string typeName = accept("DOUBLE PRECISION") ? "double" : identifier().lower();
  return makeExpression(kTypedLiteral, location, string(), {}, std::make_shared<const DataType>(location, typeName));
}

ExpressionPtr QueryParser::number() {
  const Location location = here();
  const bool negative = accept("-");
  std::string text = (negative ? "-" : "") + std::string(peek().text);
  if (peek().kind == TokenKind::kInteger) return makeExpression(kInteger, location, text, {}, integer(negative));
  std::erase(text, '_');
  return makeExpression(next().kind == TokenKind::kDecimal ? kDecimal : kDouble, location, std::move(text));
}

ExpressionPtr QueryParser::stringLiteral() {
  const Location location = here();
  return makeExpression(kString, location, string());
}

ExpressionPtr QueryParser::intervalLiteral() {
  const Location location = here();
  expect("INTERVAL");
  const bool negative = acceptEither("-", "+").value_or(false);
  std::string value = string();
  return makeExpression(kInterval, location, std::move(value), {}, IntervalLiteral{negative, intervalQualifier()});
}

ExpressionPtr QueryParser::parameter() {
  parameters_.push_back(next().location);
  return makeExpression(kParameter, parameters_.back(), {}, {}, static_cast<int64_t>(parameters_.size() - 1));
}

ExpressionPtr QueryParser::parenthesized() {
  const Location location = here();
  if (at("->", afterParentheses())) {
    Identifiers arguments = accept("( )") ? Identifiers() : identifierList();
    expect("->");
    return makeExpression(kLambda, location, {}, {expression()}, std::move(arguments));
  }
  if (atParenthesizedQuery() && !(at("(", 1) && at(")", afterParentheses(1)))) {
    return makeExpression(kSubquery, location, {}, {}, parenthesizedQuery());
  }
  expect("(");
  Expressions fields = expressionList();
  expectAny({")", ","});
  if (fields.size() == 1) return fields[0];
  Identifiers names(fields.size());
  return makeExpression(kRow, location, {}, std::move(fields), std::move(names));
}

/// Null when the next word starts no special form.
ExpressionPtr QueryParser::keywordForm() {
  const Token& token = peek();
  const Location location = token.location;
  if (at("ROW (")) return rowConstructor();
  if (const auto tries = acceptEither("TRY_CAST (", "CAST (")) {
    ExpressionPtr value = expression();
    expect("AS");
    DataTypePtr type = dataType();
    expect(")");
    return makeExpression(*tries ? kTryCast : kCast, location, {}, {std::move(value)}, std::move(type));
  }
  if (token.kind != TokenKind::kReservedWord) return nullptr;
  if (at("CASE")) return caseExpression();
  if (at("LISTAGG")) return listAgg();
  if (at("TRIM")) return trimCall();
  if (at("NORMALIZE")) return call();
  if (atAny({"JSON_EXISTS", "JSON_VALUE", "JSON_QUERY", "JSON_OBJECT", "JSON_ARRAY"})) return jsonCall();
  if (accept("EXISTS")) return makeExpression(kExists, location, {}, {}, parenthesizedQuery());
  if (accept("EXTRACT (")) {
    std::string field = identifier().lower();
    expect("FROM");
    ExpressionPtr value = valueExpression();
    expect(")");
    return makeExpression(kExtract, location, std::move(field), {std::move(value)});
  }
  if (accept("GROUPING (")) {
    Expressions columns = expressionsUntil(")");
    for (const ExpressionPtr& column : columns) {
      if (!column->asQualifiedName()) fail(column->location, "The arguments of GROUPING must be column names");
    }
    return makeExpression(kGrouping, location, {}, std::move(columns));
  }
  if (acceptAny({"CURRENT_DATE", "CURRENT_USER", "CURRENT_CATALOG", "CURRENT_SCHEMA", "CURRENT_PATH"})) {
    return makeExpression(kCurrent, location, toLowerAscii(token.key));
  }
  if (!acceptAny({"CURRENT_TIME", "CURRENT_TIMESTAMP", "LOCALTIME", "LOCALTIMESTAMP"})) return nullptr;
  Expressions operands;
  if (const auto digits = precision()) {
    operands.push_back(makeExpression(kInteger, location, std::to_string(*digits), {}, *digits));
  }
  return makeExpression(kCurrent, location, toLowerAscii(token.key), std::move(operands));
}

ExpressionPtr QueryParser::caseExpression() {
  const Location location = next().location;
  const bool searched = at("WHEN");
  Expressions operands;
  if (!searched) operands.push_back(expression());
  expect("WHEN");
  do {
    operands.push_back(expression());
    expect("THEN");
    operands.push_back(expression());
  } while (accept("WHEN"));
  if (expectAny({"ELSE", "END", "WHEN"}) == 0) {
    operands.push_back(expression());
    expect("END");
  }
  return makeExpression(searched ? kSearchedCase : kSimpleCase, location, {}, std::move(operands));
}

ExpressionPtr QueryParser::rowConstructor() {
  const Location location = here();
  expect("ROW (");
  Expressions fields;
  Identifiers names;
  do {
    fields.push_back(expression());
    names.push_back(alias().value_or(Identifier()));
  } while (expectAny({")", ","}) == 1);
  return makeExpression(kRow, location, {}, std::move(fields), std::move(names));
}

ExpressionPtr QueryParser::named() {
  if (atCall(0) || (atAny({"RUNNING", "FINAL"}) && atCall(1))) return call();
  const Identifier name = identifier();
  if (accept("->")) return makeExpression(kLambda, name.location, {}, {expression()}, Identifiers{name});
  if (atOver(0)) return makeExpression(kMeasure, name.location, {}, {}, Call{.name = {{name}}, .window = over()});
  return makeExpression(kIdentifier, name.location, {}, {}, name);
}

}  // namespace kaon
