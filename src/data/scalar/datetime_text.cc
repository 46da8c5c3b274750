#include "data/scalar/datetime_text.h"

#include <fmt/format.h>

#include "base/text.h"

namespace kaon {
namespace {

void appendPadded(std::string& out, uint64_t value, size_t width) {
  const fmt::format_int digits(value);
  if (digits.size() < width) out.append(width - digits.size(), '0');
  out.append(digits.data(), digits.size());
}

/// Appends a minus if there is one, and returns the magnitude.
uint64_t appendSign(std::string& out, int64_t value) {
  if (value >= 0) return value;
  out += '-';
  return -static_cast<uint64_t>(value);
}

class FieldReader {
 public:
  explicit FieldReader(std::string_view text) : text_(text) {}

  std::string_view rest() const { return text_; }
  bool atDigit() const { return !text_.empty() && text_[0] >= '0' && text_[0] <= '9'; }

  bool take(char expected) {
    if (!text_.starts_with(expected)) return false;
    text_.remove_prefix(1);
    return true;
  }

  std::optional<int64_t> date(size_t minYearDigits) {
    const bool negative = take('-');
    if (!negative) take('+');
    int32_t year = 0;
    int32_t month = 0;
    int32_t day = 0;
    if (!number(year, minYearDigits, 9) || !take('-') || !number(month) || !take('-') || !number(day)) return {};
    if (negative) year = -year;
    if (month < 1 || month > 12 || day < 1 || day > daysInMonth(year, month)) return {};
    return epochDays(year, month, day);
  }

  std::optional<int64_t> time() {
    int32_t hour = 0;
    int32_t minute = 0;
    int32_t second = 0;
    int64_t fraction = 0;
    if (!number(hour) || !take(':') || !number(minute)) return {};
    if (take(':')) {
      if (!number(second)) return {};
      if (take('.')) {
        if (!atDigit()) return {};
        for (int64_t weight = kPicosPerSecond / 10; atDigit(); weight /= 10) fraction += weight * digit();
      }
    }
    if (hour > 23 || minute > 59 || second > 59) return {};
    return (((hour * 3600) + (minute * 60) + second) * kPicosPerSecond) + fraction;
  }

 private:
  int32_t digit() {
    const int32_t value = text_[0] - '0';
    text_.remove_prefix(1);
    return value;
  }

  bool number(int32_t& value, size_t minDigits = 1, size_t maxDigits = 2) {
    size_t count = 0;
    for (; count < maxDigits && atDigit(); ++count) value = (value * 10) + digit();
    return count >= minDigits && !atDigit();
  }

  std::string_view text_;
};

}  // namespace

void appendDateText(std::string& out, int32_t days) {
  const CivilDate date = civilDate(days);
  if (date.year > 9999) out += '+';
  appendPadded(out, appendSign(out, date.year), 4);
  appendPadded(out += '-', date.month, 2);
  appendPadded(out += '-', date.day, 2);
}

void appendTimeText(std::string& out, int64_t picos, int32_t precision) {
  const int64_t seconds = picos / kPicosPerSecond;
  appendPadded(out, seconds / 3600, 2);
  appendPadded(out += ':', seconds / 60 % 60, 2);
  appendPadded(out += ':', seconds % 60, 2);
  if (precision == 0) return;
  appendPadded(out += '.', picos % kPicosPerSecond / static_cast<int64_t>(kPowersOfTen[12 - precision]), precision);
}

void appendTimestampText(std::string& out, Timestamp timestamp, int32_t precision) {
  appendDateText(out, timestamp.days());
  appendTimeText(out += ' ', timestamp.picosOfDay(), precision);
}

void appendYearToMonthText(std::string& out, int32_t months) {
  const uint64_t length = appendSign(out, months);
  appendPadded(out, length / 12, 1);
  appendPadded(out += '-', length % 12, 1);
}

void appendDayToSecondText(std::string& out, int64_t millis) {
  const uint64_t length = appendSign(out, millis);
  appendPadded(out, length / kMillisPerDay, 1);
  appendTimeText(out += ' ', static_cast<int64_t>(length % kMillisPerDay) * kPicosPerMilli, 3);
}

std::optional<int32_t> parseDate(std::string_view text) {
  FieldReader reader(trim(text));
  const std::optional<int64_t> days = reader.date(1);
  if (!days || !reader.rest().empty() || !std::in_range<int32_t>(*days)) return std::nullopt;
  return static_cast<int32_t>(*days);
}

std::optional<int64_t> parseTime(std::string_view text) {
  FieldReader reader(trim(text));
  const std::optional<int64_t> picos = reader.time();
  return reader.rest().empty() ? picos : std::nullopt;
}

std::optional<ParsedTimestamp> parseTimestamp(std::string_view text) {
  FieldReader reader(trim(text));
  const std::optional<int64_t> days = reader.date(4);
  const std::optional<int64_t> time = reader.take(' ') && reader.atDigit() ? reader.time() : 0;
  if (!days || !time) return std::nullopt;
  return ParsedTimestamp{.picos = (Int128{*days} * kPicosPerDay) + *time, .zone = trim(reader.rest())};
}

}  // namespace kaon
