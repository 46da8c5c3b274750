#include "function/datetime/date_pattern.h"

#include "data/scalar/utf8.h"
#include "function/datetime/week_calendar.h"

namespace kaon {
namespace {

using Part = DatePattern::Part;

bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
bool isYear(char letter) { return letter == 'y' || letter == 'Y' || letter == 'x'; }

bool isNumeric(const Part& part) {
  return part.letter == 'M' ? part.count <= 2 : std::string_view("CxyYdhHmsSeDwkK").contains(part.letter);
}

int64_t numberOf(char letter, Timestamp local, CivilDate date) {
  const int64_t seconds = local.microsOfDay() / kMicrosPerSecond;
  const int64_t hour = seconds / 3600;
  const int64_t yearOfEra = date.year > 0 ? date.year : 1 - date.year;
  switch (letter) {
    case 'y':
      return date.year;
    case 'Y':
      return yearOfEra;
    case 'C':
      return yearOfEra / 100;
    case 'x':
      return yearOfWeek(local.days());
    case 'w':
      return weekOfYear(local.days());
    case 'e':
      return dayOfWeek(local.days());
    case 'D':
      return dayOfYear(local.days());
    case 'M':
      return date.month;
    case 'd':
      return date.day;
    case 'H':
      return hour;
    case 'k':
      return hour == 0 ? 24 : hour;
    case 'K':
      return hour % 12;
    case 'h':
      return ((hour + 11) % 12) + 1;
    case 'm':
      return seconds / 60 % 60;
    default:
      return seconds % 60;
  }
}

void printNumber(std::string& out, int64_t value, size_t width) {
  if (value < 0) out += '-';
  const fmt::format_int digits(std::abs(value));
  out.append(width - std::min(width, digits.size()), '0').append(digits.data(), digits.size());
}

void printZone(std::string& out, const Part& part, ZonedTime instant) {
  if (part.letter == 'z') {
    out += instant.zone.displayName(floorSeconds(instant.picos), part.count < 4);
  } else if (part.count >= 3) {
    out += instant.zone.name();
  } else {
    const size_t start = out.size();
    appendOffsetText(out, instant.offset() / 60 * 60);
    if (part.count == 1) out.erase(start + 3, 1);
  }
}

}  // namespace

void DatePattern::addLiteral(std::string_view text) {
  if (parts_.empty() || parts_.back().letter != 0) parts_.emplace_back();
  parts_.back().literal += text;
}

void DatePattern::addField(char letter, int32_t count) {
  const int32_t usualDigits = letter == 'D' ? 3 : std::string_view("eCSyYx").contains(letter) ? 1 : 2;
  parts_.push_back({.letter = letter, .count = count, .maxDigits = std::max(count, usualDigits)});
}

DatePattern DatePattern::joda(std::string_view pattern) {
  if (pattern.empty()) throwError(ErrorCode::kInvalidFunctionArgument, "Invalid pattern specification");
  DatePattern result;
  bool quoted = false;
  while (!pattern.empty()) {
    size_t size = 1;
    if (pattern.starts_with("''")) {
      result.addLiteral("'");
      size = 2;
    } else if (pattern[0] == '\'') {
      quoted = !quoted;
    } else if (quoted || !isLetter(pattern[0])) {
      result.addLiteral(pattern.substr(0, 1));
    } else {
      size = std::min(pattern.find_first_not_of(pattern[0]), pattern.size());
      if (!std::string_view("GCYxweEyDMdaKhHkmsSzZ").contains(pattern[0])) {
        throwError(ErrorCode::kInvalidFunctionArgument, "Illegal pattern component: {}", pattern.substr(0, size));
      }
      result.addField(pattern[0], static_cast<int32_t>(size));
    }
    pattern.remove_prefix(size);
  }
  // A year may have any length, unless the next number follows without a break.
  for (size_t i = 0; i < result.parts_.size(); ++i) {
    const bool crowded = i + 1 < result.parts_.size() && isNumeric(result.parts_[i + 1]);
    if (isYear(result.parts_[i].letter) && !crowded) result.parts_[i].maxDigits = 9;
  }
  return result;
}

void DatePattern::addMysqlField(char specifier) {
  static const std::map<char, std::string_view> kJodaEquivalents{
      {'a', "EEE"},  {'b', "MMM"},  {'c', "M"},          {'d', "dd"},  {'e', "d"},  {'f', "SSSSSS"},   {'H', "HH"},
      {'h', "hh"},   {'I', "hh"},   {'i', "mm"},         {'j', "DDD"}, {'k', "H"},  {'l', "h"},        {'M', "MMMM"},
      {'m', "MM"},   {'p', "a"},    {'r', "hh:mm:ss a"}, {'S', "ss"},  {'s', "ss"}, {'T', "HH:mm:ss"}, {'v', "ww"},
      {'W', "EEEE"}, {'x', "xxxx"}, {'Y', "yyyy"},       {'y', "yy"}};
  if (std::string_view("DUuVwX").contains(specifier)) {
    throwError(ErrorCode::kInvalidFunctionArgument, "%{} not supported in date format string", specifier);
  }
  const auto equivalent = kJodaEquivalents.find(specifier);
  if (equivalent == kJodaEquivalents.end()) return addLiteral({&specifier, 1});
  for (Part& part : joda(equivalent->second).parts_) {
    if (isYear(part.letter)) part.maxDigits = part.count;
    if (part.letter == 'S') part.maxDigits = 9;
    parts_.push_back(std::move(part));
  }
}

DatePattern DatePattern::mysql(std::string_view pattern) {
  DatePattern result;
  result.firstShortYear_ = 1970;
  for (size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] != '%') {
      result.addLiteral(pattern.substr(i, 1));
    } else if (++i < pattern.size()) {
      result.addMysqlField(pattern[i]);
    }
  }
  if (result.parts_.empty()) throwError(ErrorCode::kInvalidFunctionArgument, "The date format must not be empty");
  return result;
}

DatePattern DatePattern::teradata(std::string_view pattern) {
  constexpr auto kFields = std::to_array<std::pair<std::string_view, char>>(
      {{"yyyy", 'y'}, {"yy", 'y'}, {"mm", 'M'}, {"dd", 'd'}, {"hh24", 'H'}, {"hh", 'K'}, {"mi", 'm'}, {"ss", 's'}});
  DatePattern result;
  result.firstShortYear_ = 2000;
  for (size_t offset = 0; offset < pattern.size();) {
    const std::string_view rest = pattern.substr(offset);
    const auto* field = std::ranges::find_if(kFields, [&](const auto& known) { return rest.starts_with(known.first); });
    if (field != kFields.end()) {
      result.addField(field->second, field->first == "yyyy" ? 4 : 2);
      offset += field->first.size();
    } else if (std::string_view(" \r\n\t-/,.;:").contains(rest[0])) {
      result.addLiteral(rest.substr(0, 1));
      ++offset;
    } else {
      throwError(ErrorCode::kInvalidFunctionArgument, "Failed to tokenize string [{}] at offset [{}]",
                 utf8::prefix(rest, 1), offset);
    }
  }
  return result;
}

bool DatePattern::hasZone() const {
  return std::ranges::any_of(parts_, [](const Part& part) { return part.letter == 'z' || part.letter == 'Z'; });
}

void DatePattern::print(std::string& out, ZonedTime instant) const {
  instant.picos = roundPicos(instant.picos, 3);
  const Timestamp local = instant.local();
  const CivilDate date = civilDate(local.days());
  for (const Part& part : parts_) {
    if (part.letter == 0) {
      out += part.literal;
    } else if (part.letter == 'S') {
      const size_t start = out.size();
      printNumber(out, local.microsOfDay() / kMicrosPerMilli % 1000, 3);
      out.resize(start + part.count, '0');
    } else if (isNumeric(part)) {
      const int64_t value = numberOf(part.letter, local, date);
      printNumber(out, isYear(part.letter) && part.count == 2 ? std::abs(value) % 100 : value, part.count);
    } else if (part.letter == 'M' || part.letter == 'E') {
      const std::string_view name =
          part.letter == 'M' ? kMonthNames[date.month - 1] : kDayNames[dayOfWeek(local.days()) - 1];
      out += part.count < 4 ? name.substr(0, 3) : name;
    } else if (part.letter == 'a') {
      out += local.microsOfDay() < kMicrosPerDay / 2 ? "AM" : "PM";
    } else if (part.letter == 'G') {
      out += date.year > 0 ? "AD" : "BC";
    } else {
      printZone(out, part, instant);
    }
  }
}

}  // namespace kaon
