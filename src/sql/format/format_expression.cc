#include "base/text.h"
#include "sql/format/sql_writer.h"
#include "sql/formatter.h"

namespace kaon {

using namespace ast;
using enum ExpressionKind;

void SqlWriter::write(int64_t number) { text_ += std::to_string(number); }

void SqlWriter::write(const Identifier& identifier) {
  put(identifier.delimited ? quoteWith(identifier.value, '"') : identifier.value);
}

void SqlWriter::write(const QualifiedName& name) { write(name.parts, "."); }

void SqlWriter::write(const DataType& type) {
  if (type.interval) return put("INTERVAL ", type.interval);
  put(type.name == "row" ? "ROW" : formatName(type.name));
  if (!type.parameters.empty()) put("(", type.parameters, ")");
  if (type.withTimeZone) put(" with time zone");
}

void SqlWriter::write(const TypeParameter& parameter) {
  if (parameter.fieldName) put(parameter.fieldName, " ");
  parameter.type ? put(parameter.type) : put(parameter.number);
}

void SqlWriter::write(const IntervalQualifier& qualifier) {
  constexpr std::string_view kFields[] = {"YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND"};
  const bool single = qualifier.start == qualifier.end;
  put(kFields[static_cast<size_t>(qualifier.start)]);
  if (qualifier.leadingPrecision) {
    put("(", qualifier.leadingPrecision);
    if (single && qualifier.fractionalPrecision) put(", ", qualifier.fractionalPrecision);
    put(")");
  }
  if (single) return;
  put(" TO ", kFields[static_cast<size_t>(qualifier.end)]);
  if (qualifier.fractionalPrecision) put("(", qualifier.fractionalPrecision, ")");
}

void SqlWriter::writeLiteral(const Expression& literal) {
  switch (literal.kind) {
    case kNull:
      return put("null");
    case kString:
      return put(quoteWith(literal.text, '\''));
    case kBinary:
      put("X'");
      for (char byte : literal.text) put(fmt::format("{:02X}", static_cast<uint8_t>(byte)));
      return put("'");
    case kTypedLiteral:
      return put(toUpperAscii(formatName(literal.type().name)), " ", quoteWith(literal.text, '\''));
    case kInterval:
      return put("INTERVAL ", literal.interval().negative ? "-" : "", quoteWith(literal.text, '\''), " ",
                 literal.interval().qualifier);
    default:
      return put(literal.text);
  }
}

void SqlWriter::write(const Expression& expression) {
  const Expressions& operands = expression.operands;
  const std::string& text = expression.text;
  switch (expression.kind) {
    case kNull:
    case kBoolean:
    case kInteger:
    case kDecimal:
    case kDouble:
    case kString:
    case kBinary:
    case kTypedLiteral:
    case kInterval:
      return writeLiteral(expression);
    case kParameter:
      return put("?");
    case kIdentifier:
      return put(expression.identifier());
    case kDereference:
      return put(operands[0], ".", expression.identifier());
    case kAllColumns:
      return put(operands[0], ".*");
    case kSubscript:
      return put(operands[0], "[", operands[1], "]");
    case kSign:
      return put(text, "(", operands[0], ")");
    case kArithmetic:
    case kComparison:
      return put("(", operands[0], " ", text, " ", operands[1], ")");
    case kDistinctFrom:
      return put("(", operands[0], " IS DISTINCT FROM ", operands[1], ")");
    case kAnd:
    case kOr:
      put("(");
      write(operands, expression.kind == kAnd ? " AND " : " OR ");
      return put(")");
    case kNot:
      return put("(NOT ", operands[0], ")");
    case kIsNull:
      return put("(", operands[0], " IS NULL)");
    case kBetween:
      return put("(", operands[0], " BETWEEN ", operands[1], " AND ", operands[2], ")");
    case kLike:
      put("(", operands[0], " LIKE ", operands[1]);
      if (operands.size() == 3) put(" ESCAPE ", operands[2]);
      return put(")");
    case kInList:
      return put("(", operands[0], " IN (", Expressions(operands.begin() + 1, operands.end()), "))");
    case kInSubquery:
      return put("(", operands[0], " IN (", expression.query(), "))");
    case kAny:
    case kAll:
      return put("(", operands[0], " ", text, expression.kind == kAny ? " ANY (" : " ALL (", expression.query(), "))");
    case kExists:
      return put("(EXISTS (", expression.query(), "))");
    case kSubquery:
      return put("(", expression.query(), ")");
    case kSearchedCase:
    case kSimpleCase:
      return writeCase(expression);
    case kIf:
      return put("IF(", operands, ")");
    case kNullIf:
      return put("NULLIF(", operands, ")");
    case kCoalesce:
      return put("COALESCE(", operands, ")");
    case kTry:
      return put("TRY(", operands, ")");
    case kFormat:
      return put("format(", operands, ")");
    case kCast:
    case kTryCast:
      return put(expression.kind == kCast ? "CAST(" : "TRY_CAST(", operands[0], " AS ", expression.type(), ")");
    case kArray:
      put("ARRAY[");
      write(operands, ",");
      return put("]");
    case kRow:
      put("ROW (");
      for (size_t i = 0; i < operands.size(); ++i) {
        put(i == 0 ? "" : ", ", operands[i]);
        if (!expression.identifiers()[i].value.empty()) put(" AS ", expression.identifiers()[i]);
      }
      return put(")");
    case kLambda:
      return put("(", expression.identifiers(), ") -> ", operands[0]);
    case kCall:
    case kListAgg:
    case kMeasure:
      return writeCall(expression);
    case kCurrent:
      return operands.empty() ? put(text) : put(text, "(", operands, ")");
    case kAtTimeZone:
      return put(operands[0], " AT TIME ZONE ", operands[1]);
    case kExtract:
      return put("EXTRACT(", toUpperAscii(formatName(text)), " FROM ", operands[0], ")");
    case kTrim:
      put("trim(", text);
      if (operands.size() == 2) put(" ", operands[1]);
      return put(" FROM ", operands[0], ")");
    case kGrouping:
      return put("GROUPING (", operands, ")");
    case kJson:
      return put(expression.json());
  }
}

void SqlWriter::writeCase(const Expression& expression) {
  const Expressions& operands = expression.operands;
  size_t i = 0;
  put("(CASE");
  if (expression.kind == kSimpleCase) put(" ", operands[i++]);
  for (; i + 1 < operands.size(); i += 2) put(" WHEN ", operands[i], " THEN ", operands[i + 1]);
  if (i < operands.size()) put(" ELSE ", operands[i]);
  put(" END)");
}

void SqlWriter::writeCall(const Expression& expression) {
  const Call& call = expression.call();
  const Expressions& operands = expression.operands;
  const std::string name = call.name.toString();
  const std::string_view distinct = call.distinct ? "DISTINCT " : "";
  if (call.processingMode != ProcessingMode::kUnspecified) {
    put(call.processingMode == ProcessingMode::kFinal ? "FINAL " : "RUNNING ");
  }
  if (expression.kind == kMeasure) {
    put(call.name);
  } else if (expression.kind == kListAgg) {
    put("LISTAGG(", distinct, operands[0], ", ", operands[1]);
    if (operands[2]->text == "false") {
      put(" ON OVERFLOW TRUNCATE ", operands[3], operands[4]->text == "true" ? " WITH COUNT" : " WITHOUT COUNT");
    }
    put(") WITHIN GROUP (ORDER BY ", call.orderBy, ")");
  } else if (name == "normalize" && !call.name.parts[0].delimited) {
    put("normalize(", operands[0], ", ", operands[1]->text, ")");
  } else {
    put(call.name, "(", distinct, operands, operands.empty() && name == "count" && call.orderBy.empty() ? "*" : "");
    if (!call.orderBy.empty()) put(" ORDER BY ", call.orderBy);
    put(")");
  }
  if (call.filter) put(" FILTER (WHERE ", call.filter, ")");
  if (call.nullTreatment != NullTreatment::kUnspecified) {
    put(call.nullTreatment == NullTreatment::kIgnore ? " IGNORE NULLS" : " RESPECT NULLS");
  }
  if (call.window) put(" OVER ", call.window);
}

}  // namespace kaon
