#include "server/statement/session_rules.h"

#include "base/text.h"
#include "data/scalar/time_zone.h"

namespace kaon {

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

std::string canonicalTimeZone(std::string_view name) { return TimeZone::named(name).name(); }

std::string timeZoneAtOffset(int64_t minutes) {
  if (const std::optional<TimeZone> zone = TimeZone::atOffset(minutes)) return zone->name();
  throwError(ErrorCode::kInvalidFunctionArgument, "Invalid offset minutes {}", minutes);
}

}  // namespace kaon
