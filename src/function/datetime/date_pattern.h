#pragma once

#include <vector>

#include "data/scalar/time_zone.h"

namespace kaon {

/// A pattern for printing and reading timestamps, in English and to the millisecond.
/// Everything here throws INVALID_FUNCTION_ARGUMENT for a bad pattern or text.
class DatePattern {
 public:
  /// A field by its letter in Joda-Time's patterns, or else literal text.
  struct Part {
    char letter = 0;
    /// How often the letter is repeated: the least digits to print, or the form of a name.
    int32_t count = 0;
    /// The most digits to read.
    int32_t maxDigits = 0;
    std::string literal;
  };

  static DatePattern joda(std::string_view pattern);
  static DatePattern mysql(std::string_view pattern);
  static DatePattern teradata(std::string_view pattern);

  bool hasZone() const;
  void print(std::string& out, ZonedTime instant) const;
  /// `now` gives the zone if the text has none, and the century of a year of two digits.
  ZonedTime parse(std::string_view text, ZonedTime now) const;

 private:
  void addLiteral(std::string_view text);
  void addField(char letter, int32_t count);
  void addMysqlField(char specifier);

  std::vector<Part> parts_;
  /// The first of the hundred years that two digits stand for, if that does not depend on the present.
  std::optional<int32_t> firstShortYear_;
};

inline constexpr std::array<std::string_view, 12> kMonthNames{"January",   "February", "March",    "April",
                                                              "May",       "June",     "July",     "August",
                                                              "September", "October",  "November", "December"};
inline constexpr std::array<std::string_view, 7> kDayNames{"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                           "Friday", "Saturday", "Sunday"};

}  // namespace kaon
