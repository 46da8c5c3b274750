#include "server/statement/session_rules.h"

#include <unicode/ucal.h>

#include "base/text.h"
#include "base/units.h"

namespace kaon {
namespace {

constexpr int64_t kMaxOffsetMinutes = int64_t{14} * 60;

/// By lower-case name.
const StringMap& regions() {
  static const StringMap kRegions = [] {
    StringMap names;
    UErrorCode status = U_ZERO_ERROR;
    UEnumeration* zones = ucal_openTimeZones(&status);
    while (const char* name = uenum_next(zones, nullptr, &status)) {
      // ICU also lists ambiguous abbreviations such as "IST", which Trino refuses.
      if (std::strlen(name) > 3 || std::string_view("CET EET MET WET PRC ROK GB NZ").contains(name)) {
        names[toLowerAscii(name)] = name;
      }
    }
    uenum_close(zones);
    return names;
  }();
  return kRegions;
}

/// Of "+5", "+0530" or "-05:30".
std::optional<int64_t> offsetMinutes(std::string_view text) {
  if (!text.starts_with('+') && !text.starts_with('-')) return std::nullopt;
  std::string digits(text.substr(1));
  if (digits.size() > 3 && digits[digits.size() - 3] == ':') digits.erase(digits.size() - 3, 1);
  if (digits.empty() || digits.size() > 4 || digits.find_first_not_of("0123456789") != std::string::npos) {
    return std::nullopt;
  }
  const int64_t clock = *parseInteger(digits) * (digits.size() <= 2 ? 100 : 1);
  const int64_t minutes = clock / 100 * 60 + clock % 100;
  if (clock % 100 >= 60 || minutes > kMaxOffsetMinutes) return std::nullopt;
  return text[0] == '-' ? -minutes : minutes;
}

}  // namespace

TypeRef sqlTypeOf(const PropertyDefinition& definition) {
  if (definition.type == PropertyType::kBoolean) return booleanType();
  if (definition.type == PropertyType::kInteger) return definition.max <= INT32_MAX ? integerType() : bigintType();
  return definition.type == PropertyType::kDouble ? doubleType() : varcharType();
}

const PropertyDefinition& requireSessionProperty(std::string_view name, Location location) {
  if (const PropertyDefinition* definition = findSessionProperty(name)) return *definition;
  std::vector<std::string> names;
  for (const PropertyDefinition& definition : sessionProperties()) names.emplace_back(definition.name);
  const auto nearest = nearestName(name, names);
  throwErrorAt(location, ErrorCode::kInvalidSessionProperty, "Session property '{}' does not exist{}", name,
               nearest ? fmt::format(". Did you mean '{}'?", *nearest) : "");
}

void checkSessionValue(const PropertyDefinition& definition, std::string_view value, Location location) {
  if (const auto problem = checkPropertyValue(definition, value)) {
    throwErrorAt(location, ErrorCode::kInvalidSessionProperty, "Session property {}: {}", definition.name, *problem);
  }
  if (definition.name == kTimeZoneProperty && !value.empty()) canonicalTimeZone(value);
}

std::string canonicalTimeZone(std::string_view name) {
  const std::string lower = toLowerAscii(name);
  const bool inEtc = lower.starts_with("etc/");
  std::string_view rest = std::string_view(lower).substr(inEtc ? 4 : 0);
  if (std::ranges::contains(split("utc ut uct gmt gmt0 greenwich universal z zulu", ' '), rest)) return "UTC";
  // In the zone database, Etc/GMT+5 lies west of Greenwich.
  const int sign = inEtc && rest.starts_with("gmt") ? -1 : 1;
  for (const std::string_view prefix : {"utc", "gmt", "ut"}) {
    if (rest.starts_with(prefix)) rest.remove_prefix(prefix.size());
  }
  if (const auto minutes = offsetMinutes(rest)) return timeZoneAtOffset(sign * *minutes);
  const auto region = regions().find(lower);
  if (region == regions().end()) throwError(ErrorCode::kNotSupported, "Time zone not supported: {}", name);
  return region->second;
}

std::string timeZoneAtOffset(int64_t minutes) {
  if (std::abs(minutes) > kMaxOffsetMinutes) {
    throwError(ErrorCode::kInvalidFunctionArgument, "Invalid offset minutes {}", minutes);
  }
  if (minutes == 0) return "UTC";
  return fmt::format("{}{:02}:{:02}", minutes < 0 ? '-' : '+', std::abs(minutes) / 60, std::abs(minutes) % 60);
}

}  // namespace kaon
