#include "data/scalar/number_text.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace kaon {
namespace {

/// The significant digits of a magnitude, with the point after the first.
struct Digits {
  std::string digits;
  int exponent = 0;
};

template <typename T, typename... Precision>
Digits scientificDigits(T value, Precision... precision) {
  std::array<char, 40> buffer{};
  char* end = std::to_chars(buffer.begin(), buffer.end(), value, std::chars_format::scientific, precision...).ptr;
  char* mark = std::find(buffer.begin(), end, 'e');
  Digits result{.digits = std::string(1, buffer[0])};
  if (buffer[1] == '.') result.digits.append(buffer.begin() + 2, mark);
  while (result.digits.size() > 1 && result.digits.back() == '0') result.digits.pop_back();
  std::from_chars(mark + (mark[1] == '+' ? 2 : 1), end, result.exponent);
  return result;
}

template <typename T>
Digits shortestDigits(T value) {
  Digits shortest = scientificDigits(value);
  // Two digits are always shown, so Java takes the nearest two: 4.9E-324, not 5.0E-324.
  const bool subnormal = value < std::numeric_limits<T>::min();
  return subnormal && shortest.digits.size() == 1 ? scientificDigits(value, 1) : shortest;
}

/// Appends the sign, and the rest too unless it takes digits. Returns whether the text is complete.
bool appendSpecial(std::string& out, double value, std::string_view zero) {
  if (std::isnan(value)) {
    out += "NaN";
    return true;
  }
  if (std::signbit(value)) out += '-';
  if (std::isinf(value)) out += "Infinity";
  if (value == 0) out += zero;
  return std::isinf(value) || value == 0;
}

void appendPointed(std::string& out, std::string_view digits, size_t wholeDigits) {
  out += digits.substr(0, wholeDigits);
  if (digits.size() < wholeDigits) out.append(wholeDigits - digits.size(), '0');
  out += '.';
  out += digits.size() > wholeDigits ? digits.substr(wholeDigits) : "0";
}

void appendScientific(std::string& out, const Digits& number) {
  appendPointed(out, number.digits, 1);
  out += 'E';
  out += fmt::format_int(number.exponent).c_str();
}

template <typename T>
void appendJavaText(std::string& out, T value) {
  if (appendSpecial(out, value, "0.0")) return;
  const Digits number = shortestDigits(std::abs(value));
  if (number.exponent < -3 || number.exponent >= 7) {
    appendScientific(out, number);
  } else if (number.exponent >= 0) {
    appendPointed(out, number.digits, number.exponent + 1);
  } else {
    out.append("0.").append(-number.exponent - 1, '0').append(number.digits);
  }
}

template <typename T>
std::optional<T> parseFloating(std::string_view text) {
  const auto isBlank = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  const T sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  if (text == "NaN") return std::numeric_limits<T>::quiet_NaN();
  if (text == "Infinity") return sign * std::numeric_limits<T>::infinity();

  if (!text.empty() && std::string_view("dDfF").contains(text.back())) text.remove_suffix(1);
  if (text.empty() || (text[0] != '.' && (text[0] < '0' || text[0] > '9'))) return std::nullopt;
  const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
  if (hexadecimal && (text.find_first_of("pP") == std::string_view::npos || text[2] == '-')) return std::nullopt;
  T value = 0;
  const auto [end, error] = std::from_chars(text.begin() + (hexadecimal ? 2 : 0), text.end(), value,
                                            hexadecimal ? std::chars_format::hex : std::chars_format::general);
  if (end != text.end()) return std::nullopt;
  if (error == std::errc::result_out_of_range) {
    value = std::strtod(std::string(text).c_str(), nullptr) > 1 ? std::numeric_limits<T>::infinity() : 0;
  }
  return sign * value;
}

}  // namespace

void appendDecimalText(std::string& out, Int128 unscaled, int32_t scale) {
  const UInt128 size = unscaled < 0 ? -static_cast<UInt128>(unscaled) : unscaled;
  std::array<char, 40> buffer{};
  const char* end = size <= UINT64_MAX ? std::to_chars(buffer.begin(), buffer.end(), static_cast<uint64_t>(size)).ptr
                                       : fmt::format_to(buffer.data(), "{}", size);
  const std::string_view digits(buffer.data(), end);
  const auto fractionDigits = static_cast<size_t>(scale);
  if (unscaled < 0) out += '-';
  if (scale == 0) {
    out += digits;
  } else if (digits.size() > fractionDigits) {
    appendPointed(out, digits, digits.size() - fractionDigits);
  } else {
    out.append("0.").append(fractionDigits - digits.size(), '0').append(digits);
  }
}

void appendDoubleText(std::string& out, double value) { appendJavaText(out, value); }

void appendRealText(std::string& out, float value) { appendJavaText(out, value); }

std::string doubleText(double value) {
  std::string text;
  appendDoubleText(text, value);
  return text;
}

void appendScientificText(std::string& out, double value) {
  if (!appendSpecial(out, value, "0E0")) appendScientific(out, shortestDigits(std::abs(value)));
}

void appendScientificText(std::string& out, float value) {
  if (!appendSpecial(out, value, "0E0")) appendScientific(out, scientificDigits(double{std::abs(value)}, 6));
}

std::optional<int64_t> parseSqlInteger(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

std::optional<double> parseSqlDouble(std::string_view text) { return parseFloating<double>(text); }

std::optional<float> parseSqlReal(std::string_view text) { return parseFloating<float>(text); }

}  // namespace kaon
