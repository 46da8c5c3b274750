#include "base/text.h"
#include "data/scalar/datetime_text.h"
#include "function/datetime/zoned.h"
#include "function/operator/datetime_arithmetic.h"
#include "function/registry.h"

/// Casts to and from the types with time zone. What has no zone gets the session's.
namespace kaon {
namespace {

Int128 rounded(const CallContext& context, Int128 picos) { return roundPicos(picos, context.resultType()->precision); }

Failure cannotParse(const CallContext& context, std::string_view text) {
  return fail(ErrorCode::kInvalidCastArgument, "Value cannot be cast to {}: {}", baseName(context.resultType()->kind),
              text);
}

Checked<Int128> textToZonedTimestamp(CallContext& context, std::string_view text, const QueryStart& start) {
  const std::optional<ParsedTimestamp> parsed = parseTimestamp(text);
  if (!parsed) return cannotParse(context, text);
  const std::optional<TimeZone> zone = parsed->zone.empty() ? start.zone : TimeZone::find(parsed->zone);
  if (!zone) return cannotParse(context, text);
  Checked<Int128> packed = packTimestamp(ZonedTime::fromLocal(rounded(context, parsed->picos), *zone));
  if (packed.failure) return cannotParse(context, text);
  return packed;
}

Checked<Int128> textToZonedTime(CallContext& context, std::string_view text, const QueryStart& start) {
  const size_t sign = std::min(text.find_first_of("+-"), text.size());
  const std::string_view offset = trim(text.substr(sign));
  const std::optional<int64_t> picos = parseTime(text.substr(0, sign));
  const std::optional<TimeZone> zone = offset.empty() ? offsetZoneOf(start) : TimeZone::find(offset);
  if (!picos || !zone || (!offset.empty() && !offset.contains(':'))) return cannotParse(context, text);
  return ZonedTime::fromLocal(rounded(context, *picos), *zone).packTime();
}

Checked<Int128> roundZonedTimestamp(CallContext& context, ZonedTime timestamp) {
  return packTimestamp({rounded(context, timestamp.picos), timestamp.zone});
}

Checked<Int128> timestampToZoned(CallContext& context, Timestamp timestamp, const QueryStart& start) {
  return packTimestamp(ZonedTime::fromLocal(rounded(context, timestamp.totalPicos()), start.zone));
}

Checked<Int128> dateToZoned(int32_t days, const QueryStart& start) {
  return packTimestamp(ZonedTime::fromLocal(Int128{days} * kPicosPerDay, start.zone));
}

Int128 localToZonedTime(CallContext& context, Int128 picos, const QueryStart& start) {
  return ZonedTime::fromLocal(rounded(context, picos), offsetZoneOf(start)).packTime();
}

Int128 timestampToZonedTime(CallContext& context, Timestamp timestamp, const QueryStart& start) {
  return localToZonedTime(context, timestamp.picosOfDay(), start);
}

Int128 toZonedTime(CallContext& context, ZonedTime value) {
  return ZonedTime::fromLocal(rounded(context, value.localPicos()), offsetZoneOf(value)).packTime();
}

int32_t toDate(ZonedTime timestamp) { return timestamp.local().days(); }

int64_t toTime(CallContext& context, ZonedTime value) {
  return static_cast<int64_t>(floorModulo(rounded(context, value.localPicos()), kPicosPerDay));
}

Checked<Timestamp> toTimestamp(CallContext& context, ZonedTime timestamp) {
  return roundedTimestamp(timestamp.localPicos(), context.resultType()->precision);
}

/// On the day that the query started.
Timestamp zonedTimeToTimestamp(CallContext& context, ZonedTime time, const QueryStart& start) {
  return Timestamp::fromPicos((Int128{start.local().days()} * kPicosPerDay) + toTime(context, time));
}

Checked<Int128> zonedTimeToZonedTimestamp(CallContext& context, ZonedTime time, const QueryStart& start) {
  return packTimestamp(ZonedTime::fromLocal(zonedTimeToTimestamp(context, time, start).totalPicos(), time.zone));
}

Checked<Int128> timeToZonedTimestamp(CallContext& context, int64_t picos, const QueryStart& start) {
  const Int128 local = (Int128{start.local().days()} * kPicosPerDay) + (rounded(context, picos) % kPicosPerDay);
  return packTimestamp(ZonedTime::fromLocal(local, start.zone));
}

}  // namespace

void registerZonedCasts(FunctionRegistry& registry) {
  registry.scalar<textToZonedTimestamp>("$cast(varchar(x)) -> timestamp(p) with time zone");
  registry.scalar<roundZonedTimestamp>("$cast(timestamp(p) with time zone) -> timestamp(q) with time zone");
  registry.scalar<timestampToZoned>("$cast(timestamp(p)) -> timestamp(q) with time zone");
  registry.scalar<dateToZoned>("$cast(date) -> timestamp(p) with time zone");
  registry.scalar<timeToZonedTimestamp>("$cast(time(p)) -> timestamp(q) with time zone");
  registry.scalar<zonedTimeToZonedTimestamp>("$cast(time(p) with time zone) -> timestamp(q) with time zone");

  registry.scalar<textToZonedTime>("$cast(varchar(x)) -> time(p) with time zone");
  registry.scalar<localToZonedTime>("$cast(time(p)) -> time(q) with time zone").neverFails();
  registry.scalar<timestampToZonedTime>("$cast(timestamp(p)) -> time(q) with time zone").neverFails();
  registry.scalar<toZonedTime>("$cast(T with time zone) -> time(q) with time zone for T in time(p) | timestamp(p)")
      .neverFails();

  registry.scalar<toDate>("$cast(timestamp(p) with time zone) -> date").neverFails();
  registry.scalar<toDate>("date(timestamp(p) with time zone) -> date", "The day of a timestamp").neverFails();
  registry.scalar<toTime>("$cast(T with time zone) -> time(q) for T in time(p) | timestamp(p)").neverFails();
  registry.scalar<toTimestamp>("$cast(timestamp(p) with time zone) -> timestamp(q)");
  registry.scalar<zonedTimeToTimestamp>("$cast(time(p) with time zone) -> timestamp(q)").neverFails();
}

}  // namespace kaon
