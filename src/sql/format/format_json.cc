#include "sql/format/sql_writer.h"

namespace kaon {

using namespace ast;

void SqlWriter::write(JsonFormat format) {
  constexpr std::string_view kEncodings[] = {"", "", " ENCODING UTF8", " ENCODING UTF16", " ENCODING UTF32"};
  if (format != JsonFormat::kNone) put(" FORMAT JSON", kEncodings[static_cast<size_t>(format)]);
}

void SqlWriter::write(const JsonInput& input) { put(input.value, input.format); }

void SqlWriter::write(const JsonPathArgument& argument) { put(argument.input, " AS ", argument.name); }

void SqlWriter::write(const JsonPathInvocation& invocation) {
  put(invocation.input, ", ", invocation.path);
  if (invocation.pathName) put(" AS ", invocation.pathName);
  if (!invocation.passing.empty()) put(" PASSING ", invocation.passing);
}

void SqlWriter::write(const JsonMember& member) { put(member.key, member.key ? " : " : "", member.value); }

void SqlWriter::write(const JsonCall& call) {
  constexpr std::string_view kNames[] = {"JSON_EXISTS(", "JSON_VALUE(", "JSON_QUERY(", "JSON_OBJECT(", "JSON_ARRAY("};
  put(kNames[static_cast<size_t>(call.function)]);
  if (call.invocation.path) put(call.invocation);
  if (!call.members.empty()) {
    put(call.members, call.nullOnNull ? " NULL ON NULL" : " ABSENT ON NULL",
        call.uniqueKeys ? " WITH UNIQUE KEYS" : "");
  }
  if (call.output.type) put(" RETURNING ", call.output.type, call.output.format);
  writeJsonOptions(call.output);
  put(")");
}

void SqlWriter::writeJsonOptions(const JsonOutput& output) {
  if (output.wrapper != JsonWrapper::kWithout) {
    put(output.wrapper == JsonWrapper::kConditional ? " WITH CONDITIONAL" : " WITH UNCONDITIONAL", " ARRAY WRAPPER");
  }
  if (output.keepQuotes) put(*output.keepQuotes ? " KEEP" : " OMIT", " QUOTES ON SCALAR STRING");
  const auto writeBehavior = [&](const JsonBehavior& behavior, std::string_view event) {
    constexpr std::string_view kKinds[] = {"",      " ERROR", " NULL",   " DEFAULT ", " EMPTY ARRAY", " EMPTY OBJECT",
                                           " TRUE", " FALSE", " UNKNOWN"};
    if (behavior.kind == JsonBehavior::Kind::kUnspecified) return;
    put(kKinds[static_cast<size_t>(behavior.kind)], behavior.defaultValue, event);
  };
  writeBehavior(output.onEmpty, " ON EMPTY");
  writeBehavior(output.onError, " ON ERROR");
}

void SqlWriter::write(const JsonTable& table) {
  put("JSON_TABLE (", table.invocation, " COLUMNS (", table.columns, ")");
  if (table.plan) put(" PLAN (", table.plan, ")");
  if (const auto& plan = table.defaultPlan) {
    put(" PLAN DEFAULT (", plan->inner ? "INNER" : "OUTER", plan->cross ? ", CROSS)" : ", UNION)");
  }
  if (table.errorOnError) put(*table.errorOnError ? " ERROR" : " EMPTY", " ON ERROR");
  put(")");
}

void SqlWriter::write(const JsonTableColumn& column) {
  if (column.kind == JsonTableColumn::Kind::kOrdinality) return put(column.name, " FOR ORDINALITY");
  if (column.kind == JsonTableColumn::Kind::kNested) {
    return put("NESTED PATH ", column.path, column.name ? " AS " : "", column.name, " COLUMNS (", column.columns, ")");
  }
  put(column.name, " ", column.output.type, column.output.format, column.path ? " PATH " : "", column.path);
  writeJsonOptions(column.output);
}

void SqlWriter::write(const JsonTablePlan& plan) {
  constexpr std::string_view kOperators[] = {"", " OUTER ", " INNER ", " UNION ", " CROSS "};
  if (plan.kind == JsonTablePlan::Kind::kLeaf) return put(plan.pathName);
  put("(");
  write(plan.operands, kOperators[static_cast<size_t>(plan.kind)]);
  put(")");
}

}  // namespace kaon
