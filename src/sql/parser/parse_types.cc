#include "sql/parser/query_parser.h"

namespace kaon {

using namespace ast;

DataTypePtr QueryParser::dataType() {
  Level level(*this);
  DataTypePtr type = std::make_shared<DataType>(simpleType());
  while (accept("ARRAY")) {
    if (at("[")) throwErrorAt(here(), ErrorCode::kNotSupported, "Explicit array size not supported");
    type = std::make_shared<DataType>(DataType{type->location, "array", {{.type = type}}});
    level.wrap();
  }
  return type;
}

DataType QueryParser::simpleType() {
  DataType type{here()};
  if (!atIdentifier()) failExpecting("<type>");
  if (accept("DOUBLE PRECISION")) return {type.location, "double"};
  const bool delimited = peek().kind == TokenKind::kQuotedIdentifier;
  type.name = identifier().lower();
  if (type.name == "interval" && !delimited) {
    type.interval = intervalQualifier();
  } else if ((type.name == "array" || type.name == "map") && accept("<")) {
    type.parameters = commaList([&] { return TypeParameter{.type = dataType()}; });
    expect(">");
  } else if (accept("(")) {
    type.parameters = commaList([&] {
      if (type.name != "row") return typeParameter();
      TypeParameter field;
      if (atNameBeforeType()) field.fieldName = identifier();
      field.type = dataType();
      return field;
    });
    expectAny({")", ","});
  }
  if (type.name == "time" || type.name == "timestamp") {
    type.withTimeZone = acceptEither("WITH TIME ZONE", "WITHOUT TIME ZONE").value_or(false);
  }
  return type;
}

TypeParameter QueryParser::typeParameter() {
  if (peek().kind == TokenKind::kInteger) return {.number = integer()};
  return {.type = dataType()};
}

/// Two words in a row are a name and a type, unless together they begin one type.
bool QueryParser::atNameBeforeType() const {
  if (!atIdentifier() || !atIdentifier(1)) return false;
  if (at("INTERVAL") && atAny({"YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND"}, 1)) return false;
  if (at("ARRAY", 1)) return atAny({"(", "<"}, 2);
  return !atAny({"DOUBLE PRECISION", "TIME WITHOUT", "TIMESTAMP WITHOUT"});
}

std::optional<int64_t> QueryParser::precision() {
  if (!accept("(")) return std::nullopt;
  const int64_t digits = integer();
  expect(")");
  return digits;
}

IntervalQualifier QueryParser::intervalQualifier() {
  const auto field = [&] {
    return static_cast<IntervalField>(expectAny({"YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND"}));
  };
  IntervalQualifier qualifier;
  qualifier.start = qualifier.end = field();
  if (accept("(")) {
    qualifier.leadingPrecision = integer();
    if (qualifier.start == IntervalField::kSecond && accept(",")) qualifier.fractionalPrecision = integer();
    expect(")");
  }
  if (qualifier.start == IntervalField::kMonth || qualifier.start == IntervalField::kSecond || !accept("TO")) {
    return qualifier;
  }
  if (qualifier.start == IntervalField::kYear ? !at("MONTH") : !atAny({"HOUR", "MINUTE", "SECOND"})) {
    failExpecting(qualifier.start == IntervalField::kYear ? "'MONTH'" : "'HOUR', 'MINUTE', 'SECOND'");
  }
  qualifier.end = field();
  if (qualifier.end == IntervalField::kSecond) qualifier.fractionalPrecision = precision();
  return qualifier;
}

}  // namespace kaon
