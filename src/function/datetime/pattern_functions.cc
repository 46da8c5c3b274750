#include "function/adapter/invalid_argument.h"
#include "function/datetime/date_pattern.h"
#include "function/datetime/zoned.h"
#include "function/operator/datetime_arithmetic.h"
#include "function/registry.h"

namespace kaon {
namespace {

template <DatePattern (*kCompile)(std::string_view)>
struct Compiled : DatePattern {
  explicit Compiled(std::string_view pattern) : DatePattern(kCompile(pattern)) {}
};

using Joda = Prepared<Compiled<DatePattern::joda>>;
using Mysql = Prepared<Compiled<DatePattern::mysql>>;
using Teradata = Prepared<Compiled<DatePattern::teradata>>;

template <typename Pattern>
StringView printZoned(CallContext& context, ZonedTime instant, Pattern pattern) {
  std::string& text = context.scratch();
  pattern->print(text, instant);
  return context.keep(text);
}

template <typename Pattern>
Checked<StringView> printLocal(CallContext& context, Timestamp timestamp, Pattern pattern) {
  if (pattern->hasZone()) return invalidArgument("A timestamp without time zone cannot be printed with 'Z' or 'z'");
  return printZoned(context, {timestamp.totalPicos(), {}}, pattern);
}

Checked<Int128> parseZoned(std::string_view text, Joda pattern, const QueryStart& start) {
  return packTimestamp(pattern->parse(text, start));
}

template <typename Pattern>
Checked<Timestamp> parseLocal(std::string_view text, Pattern pattern) {
  return roundedTimestamp(pattern->parse(text, {}).picos, 3);
}

Checked<int32_t> parseDay(std::string_view text, Teradata pattern) {
  return checkedDate(floorDivide(pattern->parse(text, {}).picos, kPicosPerDay));
}

}  // namespace

void registerDatePatterns(FunctionRegistry& registry) {
  constexpr std::string_view kJoda = "Prints a timestamp by a pattern of Joda-Time, such as 'yyyy-MM-dd'";
  registry.scalar<printLocal<Joda>>("format_datetime(timestamp(p), varchar(x)) -> varchar", kJoda);
  registry.scalar<printZoned<Joda>>("format_datetime(timestamp(p) with time zone, varchar(x)) -> varchar", kJoda);
  registry.scalar<parseZoned>("parse_datetime(varchar(x), varchar(y)) -> timestamp(3) with time zone",
                              "Reads a timestamp by a pattern of Joda-Time");

  constexpr std::string_view kMysql = "Prints a timestamp by a pattern of MySQL, such as '%Y-%m-%d'";
  registry.scalar<printLocal<Mysql>>("date_format(timestamp(p), varchar(x)) -> varchar", kMysql);
  registry.scalar<printZoned<Mysql>>("date_format(timestamp(p) with time zone, varchar(x)) -> varchar", kMysql);
  registry.scalar<parseLocal<Mysql>>("date_parse(varchar(x), varchar(y)) -> timestamp(3)",
                                     "Reads a timestamp by a pattern of MySQL");

  registry.scalar<printZoned<Teradata>>("to_char(timestamp(p) with time zone, varchar) -> varchar",
                                        "Prints a timestamp by a pattern of Teradata, such as 'yyyy-mm-dd'");
  registry.scalar<parseLocal<Teradata>>("to_timestamp(varchar, varchar) -> timestamp(3)",
                                        "Reads a timestamp by a pattern of Teradata");
  registry.scalar<parseDay>("to_date(varchar, varchar) -> date", "Reads a date by a pattern of Teradata");
}

}  // namespace kaon
