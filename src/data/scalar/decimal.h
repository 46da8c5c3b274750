#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/int128.h"

/// Arithmetic on the unscaled values of decimals.
namespace kaon {

/// Holds the product of two decimals. Its division is slow.
using Int256 = _BitInt(256);

template <typename T>
constexpr T magnitude(T value) {
  return value < 0 ? -value : value;
}

template <typename T>
constexpr bool fitsPrecision(T value, int32_t precision) {
  return value < kPowersOfTen[precision] && value > -kPowersOfTen[precision];
}

/// Up to 10^76.
constexpr Int256 widePowerOfTen(int32_t exponent) {
  return exponent <= 38 ? Int256{kPowersOfTen[exponent]} : Int256{kPowersOfTen[38]} * kPowersOfTen[exponent - 38];
}

/// Halves round away from zero. Neither operand is the lowest T.
template <typename T>
constexpr T divideRounded(T dividend, T divisor) {
  const T quotient = dividend / divisor;
  const T rest = magnitude<T>(dividend - (quotient * divisor));
  if (rest < magnitude(divisor) - rest) return quotient;
  return (dividend < 0) == (divisor < 0) ? quotient + 1 : quotient - 1;
}

/// The same, in the narrowest arithmetic that holds the operands.
Int128 roundedQuotient(Int128 dividend, Int128 divisor);
Int256 wideRoundedQuotient(Int256 dividend, Int256 divisor);

/// `value` times 10^shift, rounded; nothing if that needs more than `precision` digits.
std::optional<Int128> rescaleDecimal(Int128 value, int64_t shift, int32_t precision);

struct ParsedDecimal {
  enum class Status : uint8_t { kOk, kNotANumber, kTooLarge };
  Status status;
  Int128 value = 0;
};

/// Reads a sign, digits with a point, and an exponent, and rounds to `scale`.
ParsedDecimal parseDecimal(std::string_view text, int32_t precision, int32_t scale);

}  // namespace kaon
