#include "function/operator/datetime_arithmetic.h"

#include "data/scalar/decimal.h"
#include "function/datetime/zoned.h"
#include "function/registry.h"

namespace kaon {
namespace {

Failure outOfRange(std::string_view type) {
  return fail(ErrorCode::kNumericValueOutOfRange, "The {} is out of range", type);
}

Checked<int32_t> datePlusMillis(int32_t days, Int128 millis) {
  if (!fitsInt64(millis)) return outOfRange("date");
  if (static_cast<int64_t>(millis) % kMillisPerDay != 0) {
    return fail(ErrorCode::kInvalidFunctionArgument, "Cannot add hour, minutes or seconds to a date");
  }
  return checkedDate(days + (static_cast<int64_t>(millis) / kMillisPerDay));
}

/// Declares `point + interval`, `interval + point` and `point - interval`.
template <typename Point, auto kMove>
void registerMoves(FunctionRegistry& registry, std::string_view point, std::string_view interval,
                   std::string_view result) {
  registry.scalar<[](Point from, int64_t length) { return kMove(from, length); }>(
      fmt::format("$add({}, {}) -> {}", point, interval, result));
  registry.scalar<[](int64_t length, Point from) { return kMove(from, length); }>(
      fmt::format("$add({}, {}) -> {}", interval, point, result));
  registry.scalar<[](Point from, int64_t length) { return kMove(from, -Int128{length}); }>(
      fmt::format("$subtract({}, {}) -> {}", point, interval, result));
}

int64_t dateDifference(int32_t end, int32_t start) noexcept { return (int64_t{end} - start) * kMillisPerDay; }

int64_t timeDifference(int64_t end, int64_t start) { return roundPicos(end - start, 3) / kPicosPerMilli; }

int64_t timestampDifference(Timestamp end, Timestamp start) {
  const int64_t rest = (end.micros % kMicrosPerMilli) - (start.micros % kMicrosPerMilli);
  return (end.micros / kMicrosPerMilli) - (start.micros / kMicrosPerMilli) +
         floorDivide(rest + (kMicrosPerMilli / 2), kMicrosPerMilli);
}

Checked<Int128> zonedPlusMillis(ZonedTime timestamp, Int128 millis) {
  return packTimestamp({timestamp.picos + (millis * kPicosPerMilli), timestamp.zone});
}

Checked<Int128> zonedPlusMonths(ZonedTime timestamp, Int128 months) {
  return withLocalTime(timestamp, timestampPlusMonths(timestamp.local(), months));
}

Int128 zonedTimePlusMillis(ZonedTime time, Int128 millis) {
  return ZonedTime{time.picos + (millis * kPicosPerMilli), time.zone}.packTime();
}

int64_t zonedDifference(ZonedTime end, ZonedTime start) {
  return static_cast<int64_t>(roundPicos(end.picos - start.picos, 3) / kPicosPerMilli);
}

}  // namespace

Checked<int32_t> checkedDate(Int128 days) {
  if (days < INT32_MIN || days > INT32_MAX) return outOfRange("date");
  return static_cast<int32_t>(days);
}

Checked<Timestamp> checkedTimestamp(Int128 micros, int32_t picos) {
  if (!fitsInt64(micros)) return outOfRange("timestamp");
  return Timestamp{static_cast<int64_t>(micros), picos};
}

Checked<Timestamp> roundedTimestamp(Int128 picos, int32_t precision) {
  const Int128 rounded = roundPicos(picos, precision);
  const Int128 micros = floorDivide(rounded, kPicosPerMicro);
  return checkedTimestamp(micros, static_cast<int32_t>(rounded - (micros * kPicosPerMicro)));
}

Checked<int32_t> datePlusMonths(int32_t days, Int128 months) {
  if (magnitude(months) > INT32_MAX) return outOfRange("date");
  return checkedDate(addMonths(days, static_cast<int64_t>(months)));
}

Checked<Timestamp> timestampPlusMonths(Timestamp timestamp, Int128 months) {
  if (magnitude(months) > INT32_MAX) return outOfRange("timestamp");
  const Int128 days = addMonths(timestamp.days(), static_cast<int64_t>(months));
  return checkedTimestamp((days * kMicrosPerDay) + timestamp.microsOfDay(), timestamp.picos);
}

Checked<Timestamp> timestampPlusMillis(Timestamp timestamp, Int128 millis) {
  return checkedTimestamp(timestamp.micros + (millis * kMicrosPerMilli), timestamp.picos);
}

int64_t timePlusMillis(int64_t picos, Int128 millis) {
  return floorModulo(picos + (static_cast<int64_t>(millis % kMillisPerDay) * kPicosPerMilli), kPicosPerDay);
}

void registerDatetimeArithmetic(FunctionRegistry& registry) {
  constexpr std::string_view kDays = "interval day to second";
  constexpr std::string_view kMonths = "interval year to month";
  registerMoves<int32_t, datePlusMillis>(registry, "date", kDays, "date");
  registerMoves<int32_t, datePlusMonths>(registry, "date", kMonths, "date");
  registerMoves<int64_t, timePlusMillis>(registry, "time(p)", kDays, "time(max(3, p))");
  registerMoves<Timestamp, timestampPlusMillis>(registry, "timestamp(p)", kDays, "timestamp(max(3, p))");
  registerMoves<Timestamp, timestampPlusMonths>(registry, "timestamp(p)", kMonths, "timestamp(p)");
  registerMoves<ZonedTime, zonedTimePlusMillis>(registry, "time(p) with time zone", kDays,
                                                "time(max(3, p)) with time zone");
  constexpr std::string_view kZoned = "timestamp(p) with time zone";
  registerMoves<ZonedTime, zonedPlusMillis>(registry, kZoned, kDays, "timestamp(max(3, p)) with time zone");
  registerMoves<ZonedTime, zonedPlusMonths>(registry, kZoned, kMonths, kZoned);

  registry.scalar<dateDifference>("$subtract(date, date) -> interval day to second");
  registry.scalar<timeDifference>("$subtract(time(p), time(p)) -> interval day to second").neverFails();
  registry.scalar<timestampDifference>("$subtract(timestamp(p), timestamp(p)) -> interval day to second").neverFails();
  registry
      .scalar<zonedDifference>(
          "$subtract(T with time zone, T with time zone) -> interval day to second for T in time(p) | timestamp(p)")
      .neverFails();
}

}  // namespace kaon
