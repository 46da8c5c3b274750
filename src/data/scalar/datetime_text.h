#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "data/scalar/calendar.h"

namespace kaon {

/// "2024-01-31". Years past 9999 get a plus sign.
void appendDateText(std::string& out, int32_t days);
void appendTimeText(std::string& out, int64_t picos, int32_t precision);
void appendTimestampText(std::string& out, Timestamp timestamp, int32_t precision);
/// "-1-6".
void appendYearToMonthText(std::string& out, int32_t months);
/// "2 03:04:05.000".
void appendDayToSecondText(std::string& out, int64_t millis);

// Fields may lack their leading zeros, seconds are optional, and digits past the picosecond are dropped.
std::optional<int32_t> parseDate(std::string_view text);
/// Picoseconds since midnight.
std::optional<int64_t> parseTime(std::string_view text);

struct ParsedTimestamp {
  /// Since the epoch, as written. They may be out of a timestamp's range.
  Int128 picos;
  /// What follows the time, unchecked.
  std::string_view zone;
};

std::optional<ParsedTimestamp> parseTimestamp(std::string_view text);

}  // namespace kaon
