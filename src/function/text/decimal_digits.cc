#include "function/text/decimal_digits.h"

#include "data/scalar/decimal.h"

namespace kaon {

DecimalDigits::DecimalDigits(std::string digits, int32_t point) : digits_(std::move(digits)), point_(point) {
  if (digits_.starts_with('0')) {
    digits_.clear();
    point_ = 0;
  }
}

DecimalDigits DecimalDigits::ofScientific(std::string text) {
  std::erase(text, '.');
  const size_t mark = text.find('e');
  return {text.substr(0, mark), std::stoi(text.substr(mark + 1)) + 1};
}

DecimalDigits DecimalDigits::shortest(double value) {
  std::array<char, 32> text{};
  return ofScientific(
      {text.data(), std::to_chars(text.begin(), text.end(), std::abs(value), std::chars_format::scientific).ptr});
}

DecimalDigits DecimalDigits::exact(double value) { return ofScientific(fmt::format("{:.40e}", std::abs(value))); }

DecimalDigits DecimalDigits::ofDecimal(Int128 unscaled, int32_t scale) {
  const std::string digits = fmt::to_string(magnitude(unscaled));
  return {digits, static_cast<int32_t>(digits.size()) - scale};
}

void DecimalDigits::keepSignificant(int32_t count) {
  if (count >= std::ssize(digits_)) return;
  const bool up = count >= 0 && digits_[count] >= '5';
  digits_.resize(std::max(count, 0));
  if (!up) return;
  digits_.resize(digits_.find_last_not_of('9') + 1);
  if (digits_.empty()) {
    digits_ = "0";
    ++point_;
  }
  ++digits_.back();
}

std::string DecimalDigits::fixed(int32_t places) const {
  DecimalDigits rounded = *this;
  rounded.keepSignificant(point_ + places);
  std::string text;
  for (int32_t i = std::min(0, rounded.point_ - 1); i < rounded.point_ + places; ++i) {
    if (i == rounded.point_) text += '.';
    text += i >= 0 && i < std::ssize(rounded.digits_) ? rounded.digits_[i] : '0';
  }
  return text;
}

std::string DecimalDigits::scientific(int32_t places) const {
  DecimalDigits rounded = *this;
  rounded.keepSignificant(places + 1);
  return fmt::format("{}e{:+03}", DecimalDigits(rounded.digits_, 1).fixed(places), rounded.exponent());
}

}  // namespace kaon
