#pragma once

#include "base/session.h"
#include "data/type.h"

/// Checks of what clients put into a session, by header or by statement.
namespace kaon {

inline constexpr const char* kTimeZoneProperty = "time_zone_id";

/// What SET SESSION takes for the property.
TypeRef sqlTypeOf(const PropertyDefinition& definition);

// These throw INVALID_SESSION_PROPERTY.
const PropertyDefinition& requireSessionProperty(std::string_view name, Location location = {});
void checkSessionValue(const PropertyDefinition& definition, std::string_view value, Location location = {});

/// "UTC", a region such as "Europe/Oslo" or an offset such as "+05:30". Throws NOT_SUPPORTED for an unknown zone.
std::string canonicalTimeZone(std::string_view name);
/// Throws INVALID_FUNCTION_ARGUMENT beyond 14 hours.
std::string timeZoneAtOffset(int64_t minutes);

}  // namespace kaon
