#include "function/text/format_temporal.h"

#include "base/text.h"
#include "data/scalar/datetime_text.h"
#include "function/datetime/date_pattern.h"

namespace kaon {

std::string FormattedTemporal::text() const {
  const Timestamp local = instant.local();
  std::string out;
  if (hasDate) appendDateText(out, local.days());
  if (!hasTime) return out;
  if (hasDate) out += 'T';
  const int64_t picos = local.picosOfDay() / 1000 * 1000;
  int32_t precision = 0;
  while (roundPicos(picos, precision) != picos) precision += 3;
  appendTimeText(out, picos, precision);
  if (precision == 0 && out.ends_with(":00")) out.resize(out.size() - 3);
  if (!hasZone) return out;
  instant.offset() == 0 ? out.push_back('Z') : appendOffsetText(out, instant.offset());
  const std::string zone = instant.zone.name();
  return zone.starts_with('+') || zone.starts_with('-') ? out : fmt::format("{}[{}]", out, zone);
}

std::optional<std::string> FormattedTemporal::field(char letter) const {
  static const std::map<char, DatePattern> kPatterns = [] {
    constexpr auto kJoda = std::to_array<std::pair<char, std::string_view>>(
        {{'H', "HH"},         {'I', "hh"},       {'k', "H"},          {'l', "h"},
         {'M', "mm"},         {'S', "ss"},       {'L', "SSS"},        {'p', "a"},
         {'z', "Z"},          {'Z', "z"},        {'B', "MMMM"},       {'b', "MMM"},
         {'h', "MMM"},        {'A', "EEEE"},     {'a', "EEE"},        {'C', "CC"},
         {'Y', "YYYY"},       {'y', "YY"},       {'j', "DDD"},        {'m', "MM"},
         {'d', "dd"},         {'e', "d"},        {'R', "HH:mm"},      {'T', "HH:mm:ss"},
         {'r', "hh:mm:ss a"}, {'D', "MM/dd/YY"}, {'F', "YYYY-MM-dd"}, {'c', "EEE MMM dd HH:mm:ss z YYYY"}});
    std::map<char, DatePattern> patterns;
    for (const auto& [known, joda] : kJoda) patterns.emplace(known, DatePattern::joda(joda));
    return patterns;
  }();
  const bool needsZone = std::string_view("zZsQc").contains(letter);
  const bool needsTime = std::string_view("HIklMSLNpRTr").contains(letter);
  if (!(needsZone ? hasZone : needsTime ? hasTime : hasDate)) return std::nullopt;
  if (letter == 'N') return fmt::format("{:09}", floorModulo(instant.picos, kPicosPerSecond) / 1000);
  if (letter == 's') return fmt::to_string(floorSeconds(instant.picos));
  const Int128 millis = floorDivide(instant.picos, kPicosPerMilli);
  if (letter == 'Q') return fmt::to_string(millis);
  const auto pattern = kPatterns.find(letter);
  if (pattern == kPatterns.end()) return std::nullopt;
  std::string out;
  pattern->second.print(out, {millis * kPicosPerMilli, instant.zone});
  return letter == 'p' ? toLowerAscii(out) : out;
}

}  // namespace kaon
