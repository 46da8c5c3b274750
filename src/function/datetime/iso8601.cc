#include "data/scalar/datetime_text.h"
#include "function/datetime/date_scanner.h"
#include "function/datetime/zoned.h"
#include "function/operator/datetime_arithmetic.h"
#include "function/registry.h"

namespace kaon {
namespace {

constexpr size_t kAnyDigits = 18;

/// "2024", "2024-02", "2024-02-29", "2024-060" or "2024-W09-4".
void readDate(DateScanner& scanner, DateFields& fields) {
  fields.year = scanner.signedNumber(1, 9);
  if (scanner.take("-W")) {
    fields.week = scanner.number(1, 2);
    if (scanner.take("-")) fields.weekday = scanner.number(1, 1);
  } else if (scanner.take("-")) {
    if (scanner.digitsAhead() == 3) {
      fields.dayOfYear = scanner.number(3, 3);
      return;
    }
    fields.month = scanner.number(1, 2);
    if (scanner.take("-")) fields.day = scanner.number(1, 2);
  }
}

/// The last of hour, minute and second may have a fraction.
void readTime(DateScanner& scanner, DateFields& fields) {
  int64_t unitSeconds = 3600;
  fields.hour = scanner.number(1, 2);
  for (DateFields::Field* field : {&fields.minute, &fields.second}) {
    if (!scanner.take(":")) break;
    *field = scanner.number(1, 2);
    unitSeconds /= 60;
  }
  if (scanner.take(".") || scanner.take(",")) {
    fields.picos = scanner.fraction(kAnyDigits) * unitSeconds / kPicosPerMilli * kPicosPerMilli;
  }
}

Checked<int32_t> parseIsoDate(std::string_view text) {
  DateScanner scanner(text);
  DateFields fields;
  readDate(scanner, fields);
  return checkedDate(scanner.finish(fields, {}).picos / kPicosPerDay);
}

Checked<Int128> parseIsoTimestamp(std::string_view text, const QueryStart& start) {
  DateScanner scanner(text);
  DateFields fields;
  if (!text.starts_with('T')) readDate(scanner, fields);
  if (scanner.take("T")) {
    if (scanner.digitsAhead() > 0) readTime(scanner, fields);
    if (!scanner.rest().empty()) fields.offset = scanner.offset();
  }
  return packTimestamp(scanner.finish(fields, start.zone));
}

/// Only the full form, which may end with a region in brackets.
Checked<Int128> parseIsoTimestampNanos(std::string_view text, const QueryStart& start) {
  DateScanner scanner(text);
  DateFields fields;
  const auto pairAfter = [&](std::string_view separator) {
    scanner.expect(separator);
    return scanner.number(2, 2);
  };
  fields.year = scanner.signedNumber(4, 9);
  fields.month = pairAfter("-");
  fields.day = pairAfter("-");
  fields.hour = pairAfter("T");
  fields.minute = pairAfter(":");
  if (scanner.rest().starts_with(':')) fields.second = pairAfter(":");
  if (fields.second && scanner.take(".")) fields.picos = scanner.fraction(9);
  if (!scanner.rest().empty()) fields.offset = scanner.offset();
  if (scanner.take("[")) {
    fields.zone = scanner.zoneName();
    scanner.expect("]");
  }
  return packTimestamp(scanner.finish(fields, start.zone));
}

std::string printDate(int32_t days) {
  std::string text;
  appendDateText(text, days);
  return text.substr(text.starts_with('+') ? 1 : 0);
}

std::string printTimestamp(CallContext& context, Timestamp timestamp) {
  std::string text;
  appendDateText(text, timestamp.days());
  appendTimeText(text += 'T', timestamp.picosOfDay(), context.argumentType(0)->precision);
  return text;
}

Checked<std::string> printZoned(CallContext& context, ZonedTime instant) {
  std::string text = printTimestamp(context, instant.local());
  if (instant.offset() == 0) return text + 'Z';
  if (instant.offset() % 60 != 0)
    return fail(ErrorCode::kInvalidArguments, "ISO 8601 cannot show an offset with seconds");
  appendOffsetText(text, instant.offset());
  return text;
}

}  // namespace

void registerIso8601(FunctionRegistry& registry) {
  registry.scalar<parseIsoDate>("from_iso8601_date(varchar(x)) -> date", "Reads a calendar, week or ordinal date");
  registry.scalar<parseIsoTimestamp>("from_iso8601_timestamp(varchar(x)) -> timestamp(3) with time zone",
                                     "Reads ISO 8601, of which the time and the offset are optional");
  registry.scalar<parseIsoTimestampNanos>("from_iso8601_timestamp_nanos(varchar(x)) -> timestamp(9) with time zone",
                                          "Reads an ISO 8601 date and time to the nanosecond");
  constexpr std::string_view kPrint = "The value in the notation of ISO 8601";
  registry.scalar<printDate>("to_iso8601(date) -> varchar(16)", kPrint);
  registry.scalar<printTimestamp>("to_iso8601(timestamp(p)) -> varchar(22 + min(p, 1) + p)", kPrint);
  registry.scalar<printZoned>("to_iso8601(timestamp(p) with time zone) -> varchar(28 + min(p, 1) + p)", kPrint);
}

}  // namespace kaon
