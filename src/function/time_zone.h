#pragma once

#include <optional>
#include <string_view>

#include "base/session.h"
#include "data/scalar/calendar.h"

namespace kaon {

/// How many milliseconds a zone is ahead of UTC at an instant; nothing if there is no such zone. A zone is an offset
/// ("+05:30", "UTC-3") or a name in the time-zone database.
std::optional<int32_t> zoneOffsetAt(std::string_view zone, int64_t epochMillis);

/// When the query started, on the clocks of the session's zone.
Timestamp localStartTime(const Session& session);

}  // namespace kaon
