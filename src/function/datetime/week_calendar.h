#pragma once

#include "data/scalar/calendar.h"

/// Places of a day within its year, and ISO weeks, each of which belongs to the year of its Thursday.
namespace kaon {

inline int64_t dayOfYear(int32_t days) { return days - epochDays(civilDate(days).year, 1, 1) + 1; }

inline int32_t thursdayOfWeek(int32_t days) {
  return static_cast<int32_t>(std::clamp<int64_t>(int64_t{days} + 4 - dayOfWeek(days), INT32_MIN, INT32_MAX));
}
inline int64_t yearOfWeek(int32_t days) { return civilDate(thursdayOfWeek(days)).year; }
inline int64_t weekOfYear(int32_t days) { return (dayOfYear(thursdayOfWeek(days)) + 6) / 7; }

inline int64_t mondayOfFirstWeek(int64_t year) {
  const int64_t fourthOfJanuary = epochDays(year, 1, 4);
  return fourthOfJanuary + 1 - dayOfWeek(fourthOfJanuary);
}
inline int64_t weeksInYear(int64_t year) { return (mondayOfFirstWeek(year + 1) - mondayOfFirstWeek(year)) / 7; }

}  // namespace kaon
