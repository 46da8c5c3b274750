#include "function/datetime/week_calendar.h"
#include "function/datetime/zoned.h"
#include "function/operator/datetime_arithmetic.h"
#include "function/registry.h"

namespace kaon {
namespace {

constexpr int64_t kMillisPerSecond = 1000;
constexpr int64_t kMillisPerMinute = 60 * kMillisPerSecond;
constexpr int64_t kMillisPerHour = 60 * kMillisPerMinute;

int64_t year(int32_t days) { return civilDate(days).year; }
int64_t quarter(int32_t days) { return (civilDate(days).month + 2) / 3; }
int64_t month(int32_t days) { return civilDate(days).month; }
int64_t day(int32_t days) { return civilDate(days).day; }
int64_t weekday(int32_t days) { return dayOfWeek(days); }

Checked<int32_t> lastDayOfMonth(int32_t days) {
  const CivilDate date = civilDate(days);
  return checkedDate(int64_t{days} - date.day + daysInMonth(date.year, date.month));
}

template <int64_t (*kField)(int32_t)>
void registerDateField(FunctionRegistry& registry, std::string_view name, std::string_view description,
                       std::string_view alias = {}) {
  const auto named = [&](Declaration declaration) {
    if (!alias.empty()) declaration.alias(alias);
  };
  named(registry.scalar<[](int32_t days) noexcept { return kField(days); }>(fmt::format("{}(date) -> bigint", name),
                                                                            description));
  named(registry.scalar<[](Timestamp timestamp) noexcept { return kField(timestamp.days()); }>(
      fmt::format("{}(timestamp(p)) -> bigint", name), description));
  named(registry
            .scalar<[](ZonedTime timestamp) { return kField(timestamp.local().days()); }>(
                fmt::format("{}(timestamp(p) with time zone) -> bigint", name), description)
            .neverFails());
}

template <int64_t kUnitMillis, int64_t kLimit>
void registerTimeField(FunctionRegistry& registry, std::string_view name, std::string_view description) {
  const auto of = [&](std::string_view type) { return fmt::format("{}({}) -> bigint", name, type); };
  registry.scalar<[](int64_t picos) noexcept { return picos / (kUnitMillis * kPicosPerMilli) % kLimit; }>(of("time(p)"),
                                                                                                          description);
  registry.scalar<[](Timestamp timestamp) noexcept {
    return timestamp.microsOfDay() / (kUnitMillis * kMicrosPerMilli) % kLimit;
  }>(of("timestamp(p)"), description);
  registry
      .scalar<[](ZonedTime value) { return value.local().microsOfDay() / (kUnitMillis * kMicrosPerMilli) % kLimit; }>(
          of("T with time zone") + " for T in time(p) | timestamp(p)", description)
      .neverFails();
  registry.scalar<[](int64_t millis) noexcept { return millis / kUnitMillis % kLimit; }>(of("interval day to second"),
                                                                                         description);
}

}  // namespace

void registerDatetimeFields(FunctionRegistry& registry) {
  registerDateField<year>(registry, "year", "The year");
  registerDateField<quarter>(registry, "quarter", "The quarter of the year, from 1");
  registerDateField<month>(registry, "month", "The month of the year, from 1");
  registerDateField<weekOfYear>(registry, "week", "The ISO week of the year, from 1", "week_of_year");
  registerDateField<yearOfWeek>(registry, "year_of_week", "The year that the ISO week belongs to", "yow");
  registerDateField<day>(registry, "day", "The day of the month, from 1", "day_of_month");
  registerDateField<weekday>(registry, "day_of_week", "The day of the week, from 1 for Monday", "dow");
  registerDateField<dayOfYear>(registry, "day_of_year", "The day of the year, from 1", "doy");

  registerTimeField<kMillisPerHour, 24>(registry, "hour", "The hour of the day");
  registerTimeField<kMillisPerMinute, 60>(registry, "minute", "The minute of the hour");
  registerTimeField<kMillisPerSecond, 60>(registry, "second", "The second of the minute");
  registerTimeField<1, 1000>(registry, "millisecond", "The millisecond of the second");

  registry.scalar<[](int64_t months) noexcept { return months / 12; }>("year(interval year to month) -> bigint",
                                                                       "The whole years");
  registry.scalar<[](int64_t months) noexcept { return months % 12; }>("month(interval year to month) -> bigint",
                                                                       "The months beyond the whole years");
  registry
      .scalar<[](int64_t millis) noexcept { return millis / kMillisPerDay; }>("day(interval day to second) -> bigint",
                                                                              "The whole days")
      .alias("day_of_month");

  constexpr std::string_view kLastDay = "The date on which the month ends";
  registry.scalar<lastDayOfMonth>("last_day_of_month(date) -> date", kLastDay);
  registry.scalar<[](Timestamp timestamp) { return lastDayOfMonth(timestamp.days()); }>(
      "last_day_of_month(timestamp(p)) -> date", kLastDay);
  registry.scalar<[](ZonedTime timestamp) { return lastDayOfMonth(timestamp.local().days()); }>(
      "last_day_of_month(timestamp(p) with time zone) -> date", kLastDay);
}

}  // namespace kaon
