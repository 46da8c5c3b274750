#include "base/text.h"
#include "function/datetime/zoned.h"
#include "function/operator/datetime_arithmetic.h"
#include "function/registry.h"

/// date_trunc, date_add and date_diff.
namespace kaon {
namespace {

/// A whole number of either milliseconds or months.
struct Length {
  std::string_view name;
  int64_t millis = 0;
  int32_t months = 0;
};

constexpr auto kLengths = std::to_array<Length>({{"millisecond", 1},
                                                 {"second", 1000},
                                                 {"minute", 60'000},
                                                 {"hour", 3'600'000},
                                                 {"day", kMillisPerDay},
                                                 {"week", 7 * kMillisPerDay},
                                                 {"month", 0, 1},
                                                 {"quarter", 0, 3},
                                                 {"year", 0, 12}});

template <TypeKind kKind>
struct Unit : Length {
  explicit Unit(std::string_view text) {
    const auto* found =
        std::ranges::find_if(kLengths, [&](const Length& length) { return equalsIgnoreCase(length.name, text); });
    const bool ofClock = found != kLengths.end() && found->months == 0 && found->millis < kMillisPerDay;
    if (found == kLengths.end() || (kKind == TypeKind::kDate && ofClock) || (kKind == TypeKind::kTime && !ofClock)) {
      throwError(ErrorCode::kInvalidFunctionArgument, "'{}' is not a valid {} field", text,
                 toUpperAscii(baseName(kKind)));
    }
    static_cast<Length&>(*this) = *found;
  }
};

using DateUnit = Prepared<Unit<TypeKind::kDate>>;
using TimeUnit = Prepared<Unit<TypeKind::kTime>>;
using TimestampUnit = Prepared<Unit<TypeKind::kTimestamp>>;

int64_t firstDay(const Length& unit, int32_t days) {
  if (unit.months == 0) return unit.millis == kMillisPerDay ? days : int64_t{days} + 1 - dayOfWeek(days);
  const CivilDate date = civilDate(days);
  return epochDays(date.year, date.month - ((date.month - 1) % unit.months), 1);
}

Checked<int32_t> truncateDate(DateUnit unit, int32_t days) { return checkedDate(firstDay(*unit, days)); }

int64_t truncateTime(TimeUnit unit, int64_t picos) { return picos - (picos % (unit->millis * kPicosPerMilli)); }

Checked<Timestamp> truncateTimestamp(TimestampUnit unit, Timestamp timestamp) {
  if (unit->months > 0 || unit->millis > kMillisPerDay) {
    return checkedTimestamp(Int128{firstDay(*unit, timestamp.days())} * kMicrosPerDay, 0);
  }
  return checkedTimestamp(Int128{timestamp.micros} - floorModulo(timestamp.micros, unit->millis * kMicrosPerMilli), 0);
}

Checked<int32_t> addToDate(DateUnit unit, int64_t count, int32_t days) {
  if (unit->months > 0) return datePlusMonths(days, Int128{count} * unit->months);
  return checkedDate(days + (Int128{count} * (unit->millis / kMillisPerDay)));
}

int64_t addToTime(CallContext& context, TimeUnit unit, int64_t count, int64_t picos) {
  return roundPicos(timePlusMillis(picos, Int128{count} * unit->millis), context.resultType()->precision) %
         kPicosPerDay;
}

Checked<Timestamp> addToTimestamp(CallContext& context, TimestampUnit unit, int64_t count, Timestamp timestamp) {
  if (unit->months > 0) return timestampPlusMonths(timestamp, Int128{count} * unit->months);
  Checked<Timestamp> moved = timestampPlusMillis(timestamp, Int128{count} * unit->millis);
  const int32_t precision = context.resultType()->precision;
  if (moved.failure || unit->millis > 1 || precision >= 3) return moved;
  return roundedTimestamp(moved.value.totalPicos(), precision);
}

/// How many units can be added to the earlier of two times, in milliseconds, without passing the later.
int64_t unitsBetween(const Length& unit, int64_t start, int64_t end) {
  if (unit.months == 0) return (end - start) / unit.millis;
  if (end < start) return -unitsBetween(unit, end, start);
  const auto startDay = static_cast<int32_t>(floorDivide(start, kMillisPerDay));
  const CivilDate from = civilDate(startDay);
  const CivilDate to = civilDate(static_cast<int32_t>(floorDivide(end, kMillisPerDay)));
  const int64_t months = (int64_t{to.year - from.year} * 12) + to.month - from.month;
  const bool passes = (addMonths(startDay, months) * kMillisPerDay) + floorModulo(start, kMillisPerDay) > end;
  return (passes ? months - 1 : months) / unit.months;
}

int64_t betweenDates(DateUnit unit, int32_t start, int32_t end) {
  return unitsBetween(*unit, start * kMillisPerDay, end * kMillisPerDay);
}

int64_t betweenTimes(TimeUnit unit, int64_t start, int64_t end) {
  return (end - start) / (unit->millis * kPicosPerMilli);
}

int64_t betweenTimestamps(TimestampUnit unit, Timestamp start, Timestamp end) {
  return unitsBetween(*unit, floorDivide(start.micros, kMicrosPerMilli), floorDivide(end.micros, kMicrosPerMilli));
}

/// Units of the clock pass evenly, and those of the calendar follow the zone's changes of offset.
bool isOfClock(const Length& unit) { return unit.months == 0 && unit.millis < kMillisPerDay; }

Checked<Int128> truncateZoned(TimestampUnit unit, ZonedTime timestamp) {
  if (!isOfClock(*unit)) return withLocalTime(timestamp, truncateTimestamp(unit, timestamp.local()));
  timestamp.picos -= floorModulo(timestamp.localPicos(), unit->millis * kPicosPerMilli);
  return packTimestamp(timestamp);
}

Int128 truncateZonedTime(TimeUnit unit, ZonedTime time) {
  return ZonedTime::fromLocal(truncateTime(unit, time.local().picosOfDay()), time.zone).packTime();
}

Checked<Int128> addToZoned(CallContext& context, TimestampUnit unit, int64_t count, ZonedTime timestamp) {
  if (!isOfClock(*unit)) return withLocalTime(timestamp, addToTimestamp(context, unit, count, timestamp.local()));
  Checked<Timestamp> moved = addToTimestamp(context, unit, count, Timestamp::fromPicos(timestamp.picos));
  if (moved.failure) return std::move(moved.failure);
  return packTimestamp({moved.value.totalPicos(), timestamp.zone});
}

Int128 addToZonedTime(CallContext& context, TimeUnit unit, int64_t count, ZonedTime time) {
  return ZonedTime{addToTime(context, unit, count, static_cast<int64_t>(time.picos)), time.zone}.packTime();
}

/// By the calendar of the first timestamp's zone.
int64_t betweenZoned(TimestampUnit unit, ZonedTime start, ZonedTime end) {
  const TimeZone zone = isOfClock(*unit) ? TimeZone() : start.zone;
  return betweenTimestamps(unit, ZonedTime{start.picos, zone}.local(), ZonedTime{end.picos, zone}.local());
}

int64_t betweenZonedTimes(TimeUnit unit, ZonedTime start, ZonedTime end) {
  return betweenTimes(unit, static_cast<int64_t>(start.picos), static_cast<int64_t>(end.picos));
}

}  // namespace

void registerDatetimeUnits(FunctionRegistry& registry) {
  constexpr std::string_view kTruncate = "The start of the unit, such as 'month', that holds the value";
  registry.scalar<truncateDate>("date_trunc(varchar(x), date) -> date", kTruncate);
  registry.scalar<truncateTime>("date_trunc(varchar(x), time(p)) -> time(p)", kTruncate);
  registry.scalar<truncateTimestamp>("date_trunc(varchar(x), timestamp(p)) -> timestamp(p)", kTruncate);
  registry.scalar<truncateZonedTime>("date_trunc(varchar(x), time(p) with time zone) -> time(p) with time zone",
                                     kTruncate);
  registry.scalar<truncateZoned>("date_trunc(varchar(x), timestamp(p) with time zone) -> timestamp(p) with time zone",
                                 kTruncate);

  constexpr std::string_view kAdd = "Moves a date or time by a number of units";
  registry.scalar<addToDate>("date_add(varchar(x), bigint, date) -> date", kAdd);
  registry.scalar<addToTime>("date_add(varchar(x), bigint, time(p)) -> time(p)", kAdd);
  registry.scalar<addToTimestamp>("date_add(varchar(x), bigint, timestamp(p)) -> timestamp(p)", kAdd);
  registry.scalar<addToZonedTime>("date_add(varchar(x), bigint, time(p) with time zone) -> time(p) with time zone",
                                  kAdd);
  registry.scalar<addToZoned>(
      "date_add(varchar(x), bigint, timestamp(p) with time zone) -> timestamp(p) with time zone", kAdd);

  constexpr std::string_view kDiff = "The whole units from the first value to the second";
  registry.scalar<betweenDates>("date_diff(varchar(x), date, date) -> bigint", kDiff);
  registry.scalar<betweenTimes>("date_diff(varchar(x), time(p), time(p)) -> bigint", kDiff);
  registry.scalar<betweenTimestamps>("date_diff(varchar(x), timestamp(p), timestamp(p)) -> bigint", kDiff);
  registry.scalar<betweenZonedTimes>("date_diff(varchar(x), time(p) with time zone, time(p) with time zone) -> bigint",
                                     kDiff);
  registry.scalar<betweenZoned>(
      "date_diff(varchar(x), timestamp(p) with time zone, timestamp(p) with time zone) -> bigint", kDiff);
}

}  // namespace kaon
