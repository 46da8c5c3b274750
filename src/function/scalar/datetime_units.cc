#include "base/text.h"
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

}  // namespace

void registerDatetimeUnits(FunctionRegistry& registry) {
  constexpr std::string_view kTruncate = "The start of the unit, such as 'month', that holds the value";
  registry.scalar<truncateDate>("date_trunc(varchar(x), date) -> date", kTruncate);
  registry.scalar<truncateTime>("date_trunc(varchar(x), time(p)) -> time(p)", kTruncate);
  registry.scalar<truncateTimestamp>("date_trunc(varchar(x), timestamp(p)) -> timestamp(p)", kTruncate);

  constexpr std::string_view kAdd = "Moves a date or time by a number of units";
  registry.scalar<addToDate>("date_add(varchar(x), bigint, date) -> date", kAdd);
  registry.scalar<addToTime>("date_add(varchar(x), bigint, time(p)) -> time(p)", kAdd);
  registry.scalar<addToTimestamp>("date_add(varchar(x), bigint, timestamp(p)) -> timestamp(p)", kAdd);

  constexpr std::string_view kDiff = "The whole units from the first value to the second";
  registry.scalar<betweenDates>("date_diff(varchar(x), date, date) -> bigint", kDiff);
  registry.scalar<betweenTimes>("date_diff(varchar(x), time(p), time(p)) -> bigint", kDiff);
  registry.scalar<betweenTimestamps>("date_diff(varchar(x), timestamp(p), timestamp(p)) -> bigint", kDiff);
}

}  // namespace kaon
