#pragma once

#include <string>

#include "base/int128.h"

namespace kaon {

/// The magnitude of a finite number in decimal digits, for printing it as Java does: halves round up.
class DecimalDigits {
 public:
  /// The fewest digits that identify the double.
  static DecimalDigits shortest(double value);
  /// Enough digits to tell a double from a half that lies next to it.
  static DecimalDigits exact(double value);
  static DecimalDigits ofDecimal(Int128 unscaled, int32_t scale);

  /// The power of ten of the first digit; 0 for zero.
  int32_t exponent() const { return digits_.empty() ? 0 : point_ - 1; }
  void keepSignificant(int32_t count);

  /// "1234.50".
  std::string fixed(int32_t places) const;
  /// "1.23e+03".
  std::string scientific(int32_t places) const;

 private:
  DecimalDigits(std::string digits, int32_t point);
  static DecimalDigits ofScientific(std::string text);

  /// Without leading zeros.
  std::string digits_;
  /// How many of them come before the point.
  int32_t point_;
};

}  // namespace kaon
