#include "function/time_zone.h"

#include <unicode/ucal.h>

#include "base/error.h"
#include "base/text.h"
#include "data/scalar/datetime_text.h"

namespace kaon {
namespace {

constexpr int64_t kMaxOffsetMillis = int64_t{14} * 3'600'000;

std::optional<int32_t> fixedOffset(std::string_view zone) {
  if (equalsIgnoreCase(zone, "Z")) return 0;
  for (const std::string_view prefix : {"UTC", "GMT", "UT"}) {
    if (!equalsIgnoreCase(zone.substr(0, prefix.size()), prefix)) continue;
    zone.remove_prefix(prefix.size());
    if (zone.empty()) return 0;
    break;
  }
  if (zone.size() > 6 || (!zone.starts_with('+') && !zone.starts_with('-'))) return std::nullopt;
  std::string time(zone.substr(1));
  if (!time.contains(':')) time.insert(time.size() == 4 ? 2 : time.size(), time.size() == 4 ? ":" : ":0");
  const std::optional<int64_t> picos = parseTime(time);
  if (!picos || *picos / kPicosPerMilli > kMaxOffsetMillis) return std::nullopt;
  return static_cast<int32_t>((zone[0] == '-' ? -*picos : *picos) / kPicosPerMilli);
}

std::optional<int32_t> regionOffset(std::string_view zone, int64_t epochMillis) {
  std::array<UChar, 64> canonical{};
  if (zone.size() >= canonical.size()) return std::nullopt;
  const std::u16string name(zone.begin(), zone.end());
  UErrorCode status = U_ZERO_ERROR;
  UBool known = 0;
  const int32_t length = ucal_getCanonicalTimeZoneID(name.data(), static_cast<int32_t>(name.size()), canonical.data(),
                                                     canonical.size(), &known, &status);
  if (U_FAILURE(status) != 0 || known == 0) return std::nullopt;
  const std::unique_ptr<UCalendar, decltype(&ucal_close)> calendar(
      ucal_open(canonical.data(), length, "", UCAL_GREGORIAN, &status), ucal_close);
  ucal_setMillis(calendar.get(), static_cast<UDate>(epochMillis), &status);
  const int32_t offset =
      ucal_get(calendar.get(), UCAL_ZONE_OFFSET, &status) + ucal_get(calendar.get(), UCAL_DST_OFFSET, &status);
  KAON_CHECK(U_SUCCESS(status));
  return offset;
}

}  // namespace

std::optional<int32_t> zoneOffsetAt(std::string_view zone, int64_t epochMillis) {
  return fixedOffset(zone).or_else([&] { return regionOffset(zone, epochMillis); });
}

Timestamp localStartTime(const Session& session) {
  const std::optional<int32_t> offset = zoneOffsetAt(session.timeZone, session.startTime / kMicrosPerMilli);
  if (!offset) throwError(ErrorCode::kNotSupported, "Time zone not supported: {}", session.timeZone);
  return {session.startTime + (*offset * kMicrosPerMilli)};
}

}  // namespace kaon
