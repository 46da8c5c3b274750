#pragma once

#include <algorithm>
#include <cstdint>

#include "base/int128.h"

/// The proleptic Gregorian calendar, with a year 0. Days count from 1970-01-01.
namespace kaon {

inline constexpr int64_t kMillisPerDay = 86'400'000;
inline constexpr int64_t kMicrosPerMilli = 1000;
inline constexpr int64_t kMicrosPerSecond = 1'000'000;
inline constexpr int64_t kMicrosPerDay = kMillisPerDay * kMicrosPerMilli;
inline constexpr int64_t kPicosPerMicro = 1'000'000;
inline constexpr int64_t kPicosPerMilli = kPicosPerMicro * kMicrosPerMilli;
inline constexpr int64_t kPicosPerSecond = kPicosPerMicro * kMicrosPerSecond;
inline constexpr int64_t kPicosPerDay = kPicosPerMicro * kMicrosPerDay;

// The divisor is positive.
template <typename T>
constexpr T floorDivide(T value, std::type_identity_t<T> divisor) {
  return (value / divisor) - (value % divisor < 0 ? 1 : 0);
}
template <typename T>
constexpr T floorModulo(T value, std::type_identity_t<T> divisor) {
  const T rest = value % divisor;
  return rest < 0 ? rest + divisor : rest;
}

struct CivilDate {
  int32_t year;
  int32_t month;
  int32_t day;

  bool operator==(const CivilDate&) const = default;
};

namespace detail {
inline constexpr uint32_t kDaysPer400Years = 146'097;
/// Years that start in March end with their leap day.
inline constexpr int64_t kDaysFromMarchOfYear0 = 719'468;
}  // namespace detail

constexpr bool isLeapYear(int64_t year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }

constexpr int32_t daysInMonth(int64_t year, int32_t month) {
  if (month == 2) return isLeapYear(year) ? 29 : 28;
  return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

/// Only unsigned 32-bit arithmetic and no branches, so that loops over it vectorise.
constexpr CivilDate civilDate(int32_t days) {
  using detail::kDaysPer400Years;
  constexpr int64_t kLowest = INT32_MIN + detail::kDaysFromMarchOfYear0;
  constexpr auto kLowestEra = static_cast<int32_t>(floorDivide(kLowest, kDaysPer400Years));
  constexpr auto kLowestDayOfEra = static_cast<uint32_t>(floorModulo(kLowest, kDaysPer400Years));

  const uint32_t sinceLowest = static_cast<uint32_t>(days) + (1U << 31);
  const int32_t era = static_cast<int32_t>(sinceLowest / kDaysPer400Years) + kLowestEra;
  const uint32_t quarterDays = (4 * ((sinceLowest % kDaysPer400Years) + kLowestDayOfEra)) + 3;
  const uint32_t quarterDaysOfCentury = (quarterDays % kDaysPer400Years) | 3;
  const uint32_t years = (100 * (quarterDays / kDaysPer400Years)) + (quarterDaysOfCentury / 1461);
  const uint32_t sinceMarch = quarterDaysOfCentury % 1461 / 4;
  const uint32_t months = ((5 * sinceMarch) + 2) / 153;
  const bool nextYear = sinceMarch >= 306;
  return {.year = (era * 400) + static_cast<int32_t>(years) + (nextYear ? 1 : 0),
          .month = static_cast<int32_t>(months) + (nextYear ? -9 : 3),
          .day = static_cast<int32_t>(sinceMarch - (((153 * months) + 2) / 5) + 1)};
}

constexpr int64_t epochDays(int64_t year, int32_t month, int32_t day) {
  const int64_t marchYear = month <= 2 ? year - 1 : year;
  const int64_t months = month <= 2 ? month + 9 : month - 3;
  const int64_t leapDays = floorDivide(marchYear, 4) - floorDivide(marchYear, 100) + floorDivide(marchYear, 400);
  return (365 * marchYear) + leapDays + (((153 * months) + 2) / 5) + day - 1 - detail::kDaysFromMarchOfYear0;
}

/// Monday is 1.
constexpr int32_t dayOfWeek(int64_t days) { return static_cast<int32_t>(floorModulo(days + 3, 7)) + 1; }

/// The same day of the month, or the last if the month is shorter. `months` is within 2^48 of zero.
constexpr int64_t addMonths(int32_t days, int64_t months) {
  const CivilDate date = civilDate(days);
  const int64_t total = (int64_t{date.year} * 12) + date.month - 1 + months;
  const int64_t year = floorDivide(total, 12);
  const int32_t month = static_cast<int32_t>(floorModulo(total, 12)) + 1;
  return epochDays(year, month, std::min(date.day, daysInMonth(year, month)));
}

/// A timestamp of any precision.
struct Timestamp {
  int64_t micros = 0;
  /// Within the microsecond.
  int32_t picos = 0;

  static constexpr Timestamp fromPicos(Int128 picos) {
    return {static_cast<int64_t>(floorDivide(picos, kPicosPerMicro)),
            static_cast<int32_t>(floorModulo(picos, kPicosPerMicro))};
  }
  constexpr Int128 totalPicos() const { return (Int128{micros} * kPicosPerMicro) + picos; }
  constexpr int32_t days() const { return static_cast<int32_t>(floorDivide(micros, kMicrosPerDay)); }
  constexpr int64_t microsOfDay() const { return floorModulo(micros, kMicrosPerDay); }
  constexpr int64_t picosOfDay() const { return (microsOfDay() * kPicosPerMicro) + picos; }

  auto operator<=>(const Timestamp&) const = default;
};

/// Rounds to `precision` digits of a second; halves go to the later time.
template <typename T>
constexpr T roundPicos(T picos, int32_t precision) {
  const auto step = static_cast<T>(kPowersOfTen[12 - precision]);
  return floorDivide(picos + (step / 2), step) * step;
}

}  // namespace kaon
