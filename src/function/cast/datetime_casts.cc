#include "data/scalar/datetime_text.h"
#include "function/datetime/zoned.h"
#include "function/operator/datetime_arithmetic.h"
#include "function/registry.h"

namespace kaon {
namespace {

Failure cannotParse(const CallContext& context, std::string_view text) {
  return fail(ErrorCode::kInvalidCastArgument, "Value cannot be cast to {}: {}", baseName(context.resultType()->kind),
              text);
}

int64_t roundTime(CallContext& context, int64_t picos) {
  return roundPicos(picos, context.resultType()->precision) % kPicosPerDay;
}

Checked<int32_t> textToDate(CallContext& context, std::string_view text) {
  if (const std::optional<int32_t> days = parseDate(text)) return *days;
  return cannotParse(context, text);
}

Checked<int64_t> textToTime(CallContext& context, std::string_view text) {
  if (const std::optional<int64_t> picos = parseTime(text)) return roundTime(context, *picos);
  return cannotParse(context, text);
}

/// A zone in the text must exist, and is then dropped.
Checked<Timestamp> textToTimestamp(CallContext& context, std::string_view text) {
  const std::optional<ParsedTimestamp> parsed = parseTimestamp(text);
  if (!parsed || (!parsed->zone.empty() && !TimeZone::find(parsed->zone))) return cannotParse(context, text);
  Checked<Timestamp> result = roundedTimestamp(parsed->picos, context.resultType()->precision);
  if (result.failure) return cannotParse(context, text);
  return result;
}

Checked<Timestamp> roundTimestamp(CallContext& context, Timestamp timestamp) {
  return roundedTimestamp(timestamp.totalPicos(), context.resultType()->precision);
}

Checked<Timestamp> dateToTimestamp(int32_t days) { return checkedTimestamp(Int128{days} * kMicrosPerDay, 0); }

int32_t timestampToDate(Timestamp timestamp) noexcept { return timestamp.days(); }

int64_t timestampToTime(CallContext& context, Timestamp timestamp) {
  return roundTime(context, timestamp.picosOfDay());
}

/// On the day that the query started.
Timestamp timeToTimestamp(CallContext& context, int64_t picos, const QueryStart& start) {
  return Timestamp::fromPicos((Int128{start.local().days()} * kPicosPerDay) + roundTime(context, picos));
}

}  // namespace

void registerDatetimeCasts(FunctionRegistry& registry) {
  registry.scalar<textToDate>("$cast(varchar(x)) -> date");
  registry.scalar<textToTime>("$cast(varchar(x)) -> time(p)");
  registry.scalar<textToTimestamp>("$cast(varchar(x)) -> timestamp(p)");
  registry.scalar<roundTime>("$cast(time(p)) -> time(q)").neverFails();
  registry.scalar<roundTimestamp>("$cast(timestamp(p)) -> timestamp(q)");
  registry.scalar<dateToTimestamp>("$cast(date) -> timestamp(p)");
  registry.scalar<timestampToDate>("$cast(timestamp(p)) -> date");
  registry.scalar<timestampToTime>("$cast(timestamp(p)) -> time(q)").neverFails();
  registry.scalar<timeToTimestamp>("$cast(time(p)) -> timestamp(q)").neverFails();

  registry.scalar<textToDate>("date(varchar(x)) -> date", "Casts a string to a date");
  registry.scalar<timestampToDate>("date(timestamp(p)) -> date", "The day of a timestamp");
}

}  // namespace kaon
