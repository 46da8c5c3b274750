#include "function/datetime/date_scanner.h"

#include "base/text.h"
#include "function/datetime/week_calendar.h"

namespace kaon {

bool DateScanner::take(std::string_view expected) {
  if (!equalsIgnoreCase(rest_.substr(0, expected.size()), expected)) return false;
  skip(expected.size());
  return true;
}

void DateScanner::expect(std::string_view expected) {
  if (!take(expected)) failMalformed();
}

int64_t DateScanner::number(size_t minDigits, size_t maxDigits) {
  constexpr size_t kMostThatFit = 18;
  const size_t size = std::min({digitsAhead(), maxDigits, kMostThatFit});
  if (size < minDigits) failMalformed();
  int64_t value = 0;
  std::from_chars(rest_.data(), rest_.data() + size, value);
  skip(size);
  return value;
}

int64_t DateScanner::signedNumber(size_t minDigits, size_t maxDigits) {
  const bool negative = !take("+") && take("-");
  const int64_t value = number(minDigits, maxDigits);
  return negative ? -value : value;
}

int64_t DateScanner::fraction(size_t maxDigits) {
  const size_t size = std::min(digitsAhead(), maxDigits);
  if (size == 0) failMalformed();
  int64_t value = 0;
  int64_t weight = kPicosPerSecond;
  for (const char digit : rest_.substr(0, size)) value += (weight /= 10) * (digit - '0');
  skip(size);
  return value;
}

TimeZone DateScanner::offset() {
  if (take("Z")) return {};
  const bool negative = take("-");
  if (!negative) expect("+");
  int64_t minutes = number(2, 2) * 60;
  if (take(":") || digitsAhead() >= 2) minutes += inRange(number(2, 2), 0, 59, "the offset's minute");
  const std::optional<TimeZone> zone = TimeZone::atOffset(negative ? -minutes : minutes);
  if (!zone) failMalformed();
  return *zone;
}

TimeZone DateScanner::zoneName() {
  constexpr size_t kLongestName = 40;
  for (size_t size = std::min({rest_.find_first_of(" ]"), rest_.size(), kLongestName}); size > 0; --size) {
    if (const std::optional<TimeZone> zone = TimeZone::find(rest_.substr(0, size))) {
      skip(size);
      return *zone;
    }
  }
  failMalformed();
}

int64_t DateScanner::inRange(int64_t value, int64_t min, int64_t max, std::string_view field) const {
  if (value >= min && value <= max) return value;
  throwError(ErrorCode::kInvalidFunctionArgument, "Cannot parse \"{}\": Value {} for {} must be in the range [{},{}]",
             text_, value, field, min, max);
}

void DateScanner::failMalformed() const {
  if (rest_.empty()) throwError(ErrorCode::kInvalidFunctionArgument, "Invalid format: \"{}\" is too short", text_);
  throwError(ErrorCode::kInvalidFunctionArgument, "Invalid format: \"{}\" is malformed at \"{}\"", text_, rest_);
}

/// Each field moves the day within the unit that the larger fields have chosen.
int64_t DateScanner::daysOf(const DateFields& fields) const {
  constexpr int64_t kMaxYear = 5'000'000;
  // A date without a year falls in a leap year.
  const bool hasDate = fields.month || fields.dayOfYear || fields.week || fields.day || fields.weekday;
  int64_t year =
      inRange(fields.year.value_or(fields.weekYear.value_or(hasDate ? 2000 : 1970)), -kMaxYear, kMaxYear, "year");
  if (fields.beforeChrist) year = 1 - year;
  const auto month = static_cast<int32_t>(inRange(fields.month.value_or(1), 1, 12, "monthOfYear"));
  int64_t days = epochDays(year, month, 1);
  if (fields.dayOfYear) {
    days = epochDays(year, 1, 1) + inRange(*fields.dayOfYear, 1, isLeapYear(year) ? 366 : 365, "dayOfYear") - 1;
  } else if (fields.day) {
    days += inRange(*fields.day, 1, daysInMonth(year, month), "dayOfMonth") - 1;
  } else if (fields.week || (fields.weekYear && !fields.month)) {
    days =
        mondayOfFirstWeek(year) + (7 * (inRange(fields.week.value_or(1), 1, weeksInYear(year), "weekOfWeekyear") - 1));
  }
  if (fields.weekday) days += inRange(*fields.weekday, 1, 7, "dayOfWeek") - dayOfWeek(days);
  return days;
}

ZonedTime DateScanner::finish(const DateFields& fields, TimeZone defaultZone) const {
  if (!rest_.empty()) failMalformed();
  int64_t hour = inRange(fields.hour.value_or(12 * fields.halfDay.value_or(0)), 0, 23, "hourOfDay");
  if (fields.hourOfHalfDay) hour = (hour / 12 * 12) + inRange(*fields.hourOfHalfDay, 0, 11, "hourOfHalfday");
  const int64_t seconds = (hour * 3600) + (inRange(fields.minute.value_or(0), 0, 59, "minuteOfHour") * 60) +
                          inRange(fields.second.value_or(0), 0, 59, "secondOfMinute");
  const Int128 local = (Int128{daysOf(fields)} * kPicosPerDay) + (seconds * kPicosPerSecond) + fields.picos;
  const TimeZone writtenIn = fields.offset.value_or(fields.zone.value_or(defaultZone));
  const ZonedTime instant = ZonedTime::fromLocal(local, writtenIn);
  if (instant.localPicos() != local) {
    throwError(ErrorCode::kInvalidFunctionArgument, "Cannot parse \"{}\": the clocks of {} skip that time", text_,
               writtenIn.name());
  }
  return {instant.picos, fields.zone.value_or(writtenIn)};
}

}  // namespace kaon
