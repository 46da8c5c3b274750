#include "function/datetime/zoned.h"

namespace kaon {

QueryStart QueryStart::of(const Session& session) {
  return {{Int128{session.startTime} * kPicosPerMicro, TimeZone::named(session.timeZone)}};
}

Checked<Int128> packTimestamp(ZonedTime timestamp) {
  constexpr Int128 kLimit = (Int128{1} << 51) * kPicosPerMilli;
  if (timestamp.picos >= -kLimit && timestamp.picos < kLimit) return timestamp.pack();
  return fail(ErrorCode::kNumericValueOutOfRange, "The timestamp with time zone is out of range");
}

TimeZone offsetZoneOf(ZonedTime instant) {
  constexpr int32_t kLimit = TimeZone::kMaxOffsetMinutes;
  return *TimeZone::atOffset(std::clamp(instant.offset() / 60, -kLimit, kLimit));
}

Checked<Int128> withLocalTime(ZonedTime origin, Checked<Timestamp> local) {
  if (local.failure) return std::move(local.failure);
  return packTimestamp(ZonedTime::fromLocal(local.value.totalPicos(), origin.zone, origin.offset()));
}

}  // namespace kaon
