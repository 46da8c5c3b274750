#include "data/scalar/decimal.h"

#include <algorithm>

namespace kaon {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }

/// Takes a leading sign off `text`, and says whether it was a minus.
bool takeSign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

std::string_view takeDigits(std::string_view& text) {
  const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
  text.remove_prefix(digits.size());
  return digits;
}

}  // namespace

Int128 roundedQuotient(Int128 dividend, Int128 divisor) {
  if (fitsInt64(magnitude(dividend)) && fitsInt64(magnitude(divisor))) {
    return divideRounded(static_cast<int64_t>(dividend), static_cast<int64_t>(divisor));
  }
  return divideRounded(dividend, divisor);
}

Int256 wideRoundedQuotient(Int256 dividend, Int256 divisor) {
  if (fitsPrecision(dividend, 38) && fitsPrecision(divisor, 38)) {
    return roundedQuotient(static_cast<Int128>(dividend), static_cast<Int128>(divisor));
  }
  return divideRounded(dividend, divisor);
}

std::optional<Int128> rescaleDecimal(Int128 value, int64_t shift, int32_t precision) {
  if (value == 0 || shift < -38) return 0;
  if (shift >= 0) {
    if (shift > precision || !fitsPrecision(value, precision - static_cast<int32_t>(shift))) return std::nullopt;
    return value * kPowersOfTen[shift];
  }
  const Int128 rounded = roundedQuotient(value, kPowersOfTen[-shift]);
  return fitsPrecision(rounded, precision) ? std::optional(rounded) : std::nullopt;
}

ParsedDecimal parseDecimal(std::string_view text, int32_t precision, int32_t scale) {
  using enum ParsedDecimal::Status;
  const bool negative = takeSign(text);
  const std::string_view whole = takeDigits(text);
  std::string_view fraction;
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    fraction = takeDigits(text);
  }
  if (whole.empty() && fraction.empty()) return {kNotANumber};

  int64_t exponent = 0;
  if (text.starts_with('e') || text.starts_with('E')) {
    text.remove_prefix(1);
    const bool negativeExponent = takeSign(text);
    const std::string_view digits = takeDigits(text);
    if (digits.empty()) return {kNotANumber};
    for (const char digit : digits) exponent = std::min<int64_t>((exponent * 10) + (digit - '0'), int64_t{1} << 40);
    if (negativeExponent) exponent = -exponent;
  }
  if (!text.empty()) return {kNotANumber};

  const int64_t written = std::ssize(whole) + std::ssize(fraction);
  const int64_t kept = std::ssize(whole) + exponent + scale;
  const auto digitAt = [&](size_t i) { return (i < whole.size() ? whole[i] : fraction[i - whole.size()]) - '0'; };
  Int128 value = 0;
  for (int64_t i = 0; i < std::min(kept, written); ++i) {
    if (value >= kPowersOfTen[precision - 1]) return {kTooLarge};
    value = (value * 10) + digitAt(i);
  }
  if (kept >= 0 && kept < written && digitAt(kept) >= 5) ++value;
  const std::optional<Int128> scaled = rescaleDecimal(value, std::max<int64_t>(kept - written, 0), precision);
  if (!scaled) return {kTooLarge};
  return {kOk, negative ? -*scaled : *scaled};
}

}  // namespace kaon
