#include "analyzer/expression/literals.h"

#include <cstdlib>

#include "base/text.h"
#include "data/scalar/datetime_text.h"
#include "data/scalar/time_zone.h"
#include "expression/builders.h"
#include "expression/simplifier.h"
#include "sql/ast/expression.h"
#include "sql/type_resolver.h"

namespace kaon::analysis {
namespace {

using enum ast::ExpressionKind;

constexpr std::string_view kDigits = "0123456789";

[[noreturn]] void failLiteral(const ast::Expression& literal, std::string_view typeName) {
  throwErrorAt(literal.location, ErrorCode::kInvalidLiteral, "'{}' is not a valid {} literal", literal.text,
               toUpperAscii(typeName));
}

int64_t codePointCount(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string_view takeWhile(std::string_view& text, std::string_view allowed) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(allowed));
  text.remove_prefix(taken.size());
  return taken;
}

bool take(std::string_view& text, char c) {
  if (!text.starts_with(c)) return false;
  text.remove_prefix(1);
  return true;
}

/// Returns whether there was a minus.
bool takeSign(std::string_view& text) { return !take(text, '+') && take(text, '-'); }

Int128 appendDigits(Int128 number, std::string_view digits) {
  for (char digit : digits) number = number * 10 + (digit - '0');
  return number;
}

ExprPtr decimalLiteral(const ast::Expression& literal) {
  std::string_view text = literal.text;
  const bool negative = takeSign(text);
  const bool hasZeros = !takeWhile(text, "0").empty();
  const std::string_view whole = takeWhile(text, kDigits);
  const std::string_view fraction = take(text, '.') ? takeWhile(text, kDigits) : "";
  const size_t precision = whole.size() + fraction.size();
  if (!text.empty() || (precision == 0 && !hasZeros) || precision > kMaxDecimalPrecision) {
    failLiteral(literal, "decimal");
  }
  const Int128 unscaled = appendDigits(appendDigits(0, whole), fraction) * (negative ? -1 : 1);
  return expr::constant(
      decimalType(std::max<int64_t>(precision, 1), fraction.size()),
      precision > kMaxShortDecimalPrecision ? Value::wide(unscaled) : Value::integer(static_cast<int64_t>(unscaled)));
}

ExprPtr intervalLiteral(const ast::Expression& literal) {
  using enum ast::IntervalField;
  struct Unit {
    int64_t size;  ///< In months or milliseconds.
    char separator;
  };
  constexpr Unit kUnits[] = {{12, 0}, {1, '-'}, {86'400'000, 0}, {3'600'000, ' '}, {60'000, ':'}, {1000, ':'}};
  const ast::IntervalQualifier& fields = literal.interval().qualifier;
  if (fields.leadingPrecision || fields.fractionalPrecision) {
    throwErrorAt(literal.location, ErrorCode::kNotSupported, "An interval literal with a precision is not supported");
  }
  if (fields.start > fields.end) failLiteral(literal, "interval");

  std::string_view text = literal.text;
  const bool negative = takeSign(text) != literal.interval().negative;
  Int128 total = 0;
  // Trailing fields may be left out: '1' DAY TO SECOND is one day.
  for (auto field = static_cast<size_t>(fields.start); field <= static_cast<size_t>(fields.end); ++field) {
    if (field != static_cast<size_t>(fields.start) && !take(text, kUnits[field].separator)) break;
    const std::string_view digits = takeWhile(text, kDigits);
    if (digits.empty() || digits.size() > kMaxShortDecimalPrecision) failLiteral(literal, "interval");
    total += appendDigits(0, digits) * kUnits[field].size;
    if (field == static_cast<size_t>(kSecond) && take(text, '.')) {
      total += appendDigits(0, (std::string(takeWhile(text, kDigits)) + "000").substr(0, 3));
    }
  }
  if (negative) total = -total;
  const bool months = fields.end <= kMonth;
  if (!text.empty() || !fitsInt64(total) || (months && total != static_cast<int32_t>(total))) {
    failLiteral(literal, "interval");
  }
  return expr::constant(typeOf(months ? TypeKind::kIntervalYearToMonth : TypeKind::kIntervalDayToSecond),
                        Value::integer(static_cast<int64_t>(total)));
}

/// The text of a TIME or TIMESTAMP literal decides its precision and whether it has a zone.
TypeRef temporalTypeOf(std::string_view text, bool hasDate) {
  text = trim(text);
  if (hasDate) {
    takeSign(text);
    takeWhile(text, "0123456789-");
    takeWhile(text, " ");
  }
  takeWhile(text, "0123456789:");
  const size_t precision = take(text, '.') ? takeWhile(text, kDigits).size() : 0;
  if (text.empty()) return temporalType(hasDate ? TypeKind::kTimestamp : TypeKind::kTime, precision);
  return temporalType(hasDate ? TypeKind::kTimestampWithTimeZone : TypeKind::kTimeWithTimeZone, precision);
}

/// A cast moves a time that the zone's clocks skip, but a literal must not name one.
bool isSkippedTime(std::string_view text, const Value& zoned) {
  return ZonedTime::unpack(zoned.asWide()).localPicos() != parseTimestamp(text).value().picos;
}

ExprPtr typedLiteral(const ast::Expression& literal, const Session& session) {
  const std::string& name = literal.type().name;
  TypeRef type = resolveType(literal.type());
  if (type->is(TypeKind::kDecimal)) return decimalLiteral(literal);
  const ExprPtr text = expr::varchar(literal.text);
  try {
    if (type->is(TypeKind::kChar)) type = charType(codePointCount(literal.text));
    if (name == "time" || name == "timestamp") type = temporalTypeOf(literal.text, name == "timestamp");
    const ExprPtr value = name == "json" ? expr::call("json_parse", {text}, session) : expr::cast(text, type);
    const Value constant = evaluateConstant(value, session);
    if (type->is(TypeKind::kTimestampWithTimeZone) && isSkippedTime(literal.text, constant)) failLiteral(literal, name);
    return expr::constant(type, constant);
  } catch (const Error& error) {
    if (error.code() == ErrorCode::kTypeMismatch || error.code() == ErrorCode::kFunctionNotFound) {
      throwErrorAt(literal.location, ErrorCode::kNotSupported, "Literals of type {} are not supported", type->name);
    }
    if (errorType(error.code()) != ErrorType::kUserError || error.code() == ErrorCode::kNotSupported) throw;
    failLiteral(literal, name);
  }
}

}  // namespace

bool isLiteral(const ast::Expression& expression) { return expression.kind <= kInterval; }

ExprPtr analyzeLiteral(const ast::Expression& literal, const Session& session) {
  switch (literal.kind) {
    case kNull:
      return expr::null(unknownType());
    case kBoolean:
      return expr::boolean(literal.text == "true");
    case kInteger:
      return expr::constant(std::in_range<int32_t>(literal.integer()) ? integerType() : bigintType(),
                            Value::integer(literal.integer()));
    case kDecimal:
      return decimalLiteral(literal);
    case kDouble:
      return expr::constant(doubleType(), Value::floating(std::strtod(literal.text.c_str(), nullptr)));
    case kString:
      return expr::constant(varcharType(codePointCount(literal.text)), Value::string(literal.text));
    case kBinary:
      return expr::constant(varbinaryType(), Value::string(literal.text));
    case kTypedLiteral:
      return typedLiteral(literal, session);
    case kInterval:
      return intervalLiteral(literal);
    default:
      KAON_UNREACHABLE();
  }
}

}  // namespace kaon::analysis
