#pragma once

#include "data/scalar/time_zone.h"

namespace kaon {

/// The fields of a date and time as they were read. Those that are absent have their least value.
struct DateFields {
  using Field = std::optional<int64_t>;
  Field year, weekYear, month, dayOfYear, week, day, weekday;
  Field hour, halfDay, hourOfHalfDay, minute, second;
  /// Beyond the second.
  int64_t picos = 0;
  bool beforeChrist = false;
  std::optional<TimeZone> offset;
  std::optional<TimeZone> zone;
};

/// Reads the pieces of a date. It throws INVALID_FUNCTION_ARGUMENT where the text has something else.
class DateScanner {
 public:
  explicit DateScanner(std::string_view text) : text_(text), rest_(text) {}

  std::string_view rest() const { return rest_; }
  void skip(size_t size) { rest_.remove_prefix(size); }
  /// How many digits come next.
  size_t digitsAhead() const { return std::min(rest_.find_first_not_of("0123456789"), rest_.size()); }
  /// In any case.
  bool take(std::string_view expected);
  void expect(std::string_view expected);

  int64_t number(size_t minDigits, size_t maxDigits);
  int64_t signedNumber(size_t minDigits, size_t maxDigits);
  /// Digits after a point, in trillionths.
  int64_t fraction(size_t maxDigits);
  /// "Z", "+05", "+0530" or "+05:30".
  TimeZone offset();
  TimeZone zoneName();

  /// Checks the fields, and that the text has been read to its end.
  ZonedTime finish(const DateFields& fields, TimeZone defaultZone) const;
  int64_t inRange(int64_t value, int64_t min, int64_t max, std::string_view field) const;
  [[noreturn]] void failMalformed() const;

 private:
  int64_t daysOf(const DateFields& fields) const;

  std::string_view text_;
  std::string_view rest_;
};

}  // namespace kaon
