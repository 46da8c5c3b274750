#include "function/datetime/date_pattern.h"
#include "function/datetime/date_scanner.h"

namespace kaon {
namespace {

using Part = DatePattern::Part;

/// The place of a name, full or of three letters, from 1.
int64_t readName(DateScanner& scanner, std::span<const std::string_view> names) {
  for (size_t i = 0; i < names.size(); ++i) {
    if (scanner.take(names[i]) || scanner.take(names[i].substr(0, 3))) return static_cast<int64_t>(i) + 1;
  }
  scanner.failMalformed();
}

int64_t readYear(DateScanner& scanner, const Part& part, int64_t firstShortYear) {
  const bool isShort = part.count == 2 && (part.maxDigits == 2 || scanner.digitsAhead() == 2);
  if (!isShort) return scanner.signedNumber(1, part.maxDigits);
  return firstShortYear + floorModulo(scanner.number(2, 2) - firstShortYear, 100);
}

/// Joda-Time knows no other abbreviations.
TimeZone readAbbreviatedZone(DateScanner& scanner) {
  constexpr auto kZones = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"E", "America/New_York"}, {"C", "America/Chicago"}, {"M", "America/Denver"}, {"P", "America/Los_Angeles"}});
  if (scanner.take("UTC") || scanner.take("UT") || scanner.take("GMT")) return {};
  for (const auto& [initial, region] : kZones) {
    if (scanner.take(std::string(initial) + "ST") || scanner.take(std::string(initial) + "DT")) {
      return TimeZone::named(region);
    }
  }
  scanner.failMalformed();
}

void readPart(DateScanner& scanner, const Part& part, int64_t firstShortYear, DateFields& fields) {
  const auto number = [&] { return scanner.number(1, part.maxDigits); };
  switch (part.letter) {
    case 'G':
      fields.beforeChrist = readName(scanner, std::to_array<std::string_view>({"AD", "BC"})) == 2;
      return;
    case 'C':
      fields.year = (scanner.inRange(number(), 0, 50'000, "centuryOfEra") * 100) + (fields.year.value_or(0) % 100);
      return;
    case 'y':
    case 'Y':
      fields.year = readYear(scanner, part, firstShortYear);
      return;
    case 'x':
      fields.weekYear = readYear(scanner, part, firstShortYear);
      return;
    case 'M':
      fields.month = part.count <= 2 ? number() : readName(scanner, kMonthNames);
      return;
    case 'w':
      fields.week = number();
      return;
    case 'D':
      fields.dayOfYear = number();
      return;
    case 'd':
      fields.day = number();
      return;
    case 'e':
    case 'E':
      fields.weekday = part.letter == 'e' ? number() : readName(scanner, kDayNames);
      return;
    case 'a':
      fields.halfDay = readName(scanner, std::to_array<std::string_view>({"AM", "PM"})) - 1;
      return;
    case 'H':
    case 'k':
      fields.hour = part.letter == 'H' ? number() : scanner.inRange(number(), 1, 24, "clockhourOfDay") % 24;
      return;
    case 'K':
    case 'h':
      fields.hourOfHalfDay =
          part.letter == 'K' ? number() : scanner.inRange(number(), 1, 12, "clockhourOfHalfday") % 12;
      return;
    case 'm':
      fields.minute = number();
      return;
    case 's':
      fields.second = number();
      return;
    case 'S':
      fields.picos = scanner.fraction(part.maxDigits) / kPicosPerMilli * kPicosPerMilli;
      return;
    case 'z':
      fields.zone = readAbbreviatedZone(scanner);
      return;
    case 'Z':
      (part.count <= 2 ? fields.offset : fields.zone) = part.count <= 2 ? scanner.offset() : scanner.zoneName();
      return;
    default:
      scanner.expect(part.literal);
  }
}

}  // namespace

ZonedTime DatePattern::parse(std::string_view text, ZonedTime now) const {
  constexpr int32_t kShortYearsInThePast = 80;
  const int32_t firstShortYear =
      firstShortYear_ ? *firstShortYear_ : civilDate(now.local().days()).year - kShortYearsInThePast;
  DateScanner scanner(text);
  DateFields fields;
  for (const Part& part : parts_) readPart(scanner, part, firstShortYear, fields);
  return scanner.finish(fields, now.zone);
}

}  // namespace kaon
