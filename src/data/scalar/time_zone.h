#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "data/scalar/calendar.h"
#include "data/type.h"

namespace kaon {

/// UTC, a fixed offset, or a region of ICU's time-zone database. Cheap to copy, and usable on any thread.
class TimeZone {
 public:
  static constexpr int32_t kMaxOffsetMinutes = 14 * 60;

  /// UTC.
  TimeZone() = default;
  /// Keys are the same on every node of one build, and must not be stored for longer.
  static TimeZone fromKey(uint16_t key) { return TimeZone(key); }
  static std::optional<TimeZone> atOffset(int64_t minutes);
  /// "Europe/Oslo", "+05:30", "UTC-3" and the like.
  static std::optional<TimeZone> find(std::string_view name);
  /// Throws NOT_SUPPORTED for an unknown zone.
  static TimeZone named(std::string_view name);

  uint16_t key() const { return key_; }
  bool isRegion() const;
  std::string name() const;
  /// In English, such as "CEST" or "Central European Summer Time".
  std::string displayName(int64_t epochSeconds, bool abbreviated) const;

  /// How many seconds the zone's clocks are ahead of UTC at an instant.
  int32_t offsetAt(int64_t epochSeconds) const;
  /// The offset under which the clocks show a time. A time that they show twice is the earlier one, unless the later
  /// has the `preferred` offset. A time that they skip is read with the offset from before the jump.
  int32_t offsetOfLocal(int64_t localSeconds, std::optional<int32_t> preferred = {}) const;

 private:
  explicit TimeZone(uint16_t key) : key_(key) {}

  uint16_t key_ = 0;
};

/// "+05:30", and seconds only if there are any.
void appendOffsetText(std::string& out, int32_t seconds);

inline int64_t floorSeconds(Int128 picos) { return static_cast<int64_t>(floorDivide(picos, kPicosPerSecond)); }

/// A timestamp or time with time zone. A time's zone is never a region.
struct ZonedTime {
  /// In UTC, since the epoch or since midnight.
  Int128 picos;
  TimeZone zone;

  static ZonedTime unpack(Int128 packed) {
    return {packed >> kZoneBits, TimeZone::fromKey(static_cast<uint16_t>(packed))};
  }
  static ZonedTime fromLocal(Int128 localPicos, TimeZone zone, std::optional<int32_t> preferredOffset = {}) {
    return {localPicos - (Int128{zone.offsetOfLocal(floorSeconds(localPicos), preferredOffset)} * kPicosPerSecond),
            zone};
  }

  Int128 pack() const { return (picos << kZoneBits) | zone.key(); }
  Int128 packTime() const { return ZonedTime{floorModulo(picos, kPicosPerDay), zone}.pack(); }

  int32_t offset() const { return zone.offsetAt(floorSeconds(picos)); }
  Int128 localPicos() const { return picos + (Int128{offset()} * kPicosPerSecond); }
  Timestamp local() const { return Timestamp::fromPicos(localPicos()); }
};

}  // namespace kaon
