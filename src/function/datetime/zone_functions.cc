#include "data/scalar/decimal.h"
#include "function/datetime/zoned.h"
#include "function/registry.h"

/// Changing and reading zones, and Unix time.
namespace kaon {
namespace {

struct ZoneArgument : TimeZone {
  explicit ZoneArgument(std::string_view name) {
    const std::optional<TimeZone> zone = find(name);
    if (!zone) throwError(ErrorCode::kInvalidFunctionArgument, "'{}' is not a valid time zone", name);
    static_cast<TimeZone&>(*this) = *zone;
  }
};

TimeZone zoneAtOffset(Int128 minutes) {
  const std::optional<TimeZone> zone =
      TimeZone::atOffset(fitsInt64(minutes) ? static_cast<int64_t>(minutes) : INT64_MAX);
  if (!zone) throwError(ErrorCode::kInvalidFunctionArgument, "Invalid offset minutes {}", minutes);
  return *zone;
}

Int128 timestampAtZone(ZonedTime timestamp, Prepared<ZoneArgument> zone) {
  return ZonedTime{timestamp.picos, *zone}.pack();
}

/// A region counts with the offset that it has when the query starts.
Int128 timeAtZone(ZonedTime time, Prepared<ZoneArgument> zone, const QueryStart& start) {
  return ZonedTime{time.picos, offsetZoneOf({start.picos, *zone})}.pack();
}

Checked<Int128> atOffset(ZonedTime value, int64_t millis) {
  if (millis % 60'000 == 0) return ZonedTime{value.picos, zoneAtOffset(millis / 60'000)}.pack();
  return fail(ErrorCode::kInvalidFunctionArgument, "Invalid time zone offset interval: interval contains seconds");
}

Checked<Int128> withZone(Timestamp timestamp, Prepared<ZoneArgument> zone) {
  return packTimestamp(ZonedTime::fromLocal(timestamp.totalPicos(), *zone));
}

std::string zoneName(CallContext& context, ZonedTime value) {
  const bool timeInUtc = context.argumentType(0)->is(TypeKind::kTimeWithTimeZone) && value.zone.key() == 0;
  return timeInUtc ? "+00:00" : value.zone.name();
}

int64_t zoneHour(ZonedTime value) { return value.offset() / 3600; }
int64_t zoneMinute(ZonedTime value) { return value.offset() / 60 % 60; }

Checked<Int128> fromSeconds(double seconds, TimeZone zone) {
  const double millis = std::isnan(seconds) ? 0 : std::clamp(std::floor((seconds * 1000) + 0.5), -0x1p62, 0x1p62);
  return packTimestamp({Int128{static_cast<int64_t>(millis)} * kPicosPerMilli, zone});
}

Checked<Int128> fromSecondsInSessionZone(double seconds, const QueryStart& start) {
  return fromSeconds(seconds, start.zone);
}

Checked<Int128> fromSecondsInZone(double seconds, std::string_view zone) {
  return fromSeconds(seconds, TimeZone::named(zone));
}

Checked<Int128> fromSecondsAtOffset(double seconds, int64_t hours, int64_t minutes) {
  return fromSeconds(seconds, zoneAtOffset((Int128{hours} * 60) + minutes));
}

Checked<Int128> fromNanos(CallContext& context, Int128 unscaled, const QueryStart& start) {
  const Int128 nanos = roundedQuotient(unscaled, kPowersOfTen[context.argumentType(0)->scale]);
  return packTimestamp({std::clamp(nanos, -kPowersOfTen[30], kPowersOfTen[30]) * 1000, start.zone});
}

double toSeconds(ZonedTime timestamp) {
  const auto millis = static_cast<double>(floorDivide(timestamp.picos, kPicosPerMilli));
  return (millis / 1000) + (static_cast<double>(floorModulo(timestamp.picos, kPicosPerMilli)) / kPicosPerSecond);
}

}  // namespace

void registerZoneFunctions(FunctionRegistry& registry) {
  registry.scalar<timestampAtZone>(
      "$at_time_zone(timestamp(p) with time zone, varchar(x)) -> timestamp(p) with time zone");
  registry.scalar<timeAtZone>("$at_time_zone(time(p) with time zone, varchar(x)) -> time(p) with time zone");
  registry.scalar<atOffset>(
      "$at_time_zone(T with time zone, interval day to second) -> T with time zone for T in time(p) | timestamp(p)");
  registry.scalar<timestampAtZone>(
      "at_timezone(timestamp(p) with time zone, varchar(x)) -> timestamp(p) with time zone",
      "The same instant in another zone");
  registry.scalar<withZone>("with_timezone(timestamp(p), varchar(x)) -> timestamp(p) with time zone",
                            "The instant at which a zone's clocks show the timestamp");

  registry.scalar<zoneName>("timezone(T with time zone) -> varchar for T in timestamp(p) | time(p)",
                            "The value's zone");
  registry.scalar<zoneHour>("timezone_hour(T with time zone) -> bigint for T in timestamp(p) | time(p)",
                            "The whole hours of the offset from UTC");
  registry.scalar<zoneMinute>("timezone_minute(T with time zone) -> bigint for T in timestamp(p) | time(p)",
                              "The minutes beyond the whole hours of the offset from UTC");

  constexpr std::string_view kFromSeconds = "The instant so many seconds after 1970 began in UTC";
  registry.scalar<fromSecondsInSessionZone>("from_unixtime(double) -> timestamp(3) with time zone", kFromSeconds);
  registry.scalar<fromSecondsInZone>("from_unixtime(double, varchar(x)) -> timestamp(3) with time zone", kFromSeconds);
  registry.scalar<fromSecondsAtOffset>("from_unixtime(double, bigint, bigint) -> timestamp(3) with time zone",
                                       kFromSeconds);
  registry.scalar<fromNanos>("from_unixtime_nanos(T) -> timestamp(9) with time zone for T in bigint | decimal(p,s)",
                             "The instant so many nanoseconds after 1970 began in UTC");
  registry
      .scalar<toSeconds>("to_unixtime(timestamp(p) with time zone) -> double", "The seconds since 1970 began in UTC")
      .neverFails();
}

}  // namespace kaon
