#include "data/scalar/time_zone.h"

#include <unicode/locid.h>
#include <unicode/timezone.h>
#include <unicode/ucal.h>

#include "base/text.h"

namespace kaon {
namespace {

/// Key 0 is UTC, the next ones are the offsets in minutes from west to east, and the rest are the regions by name.
constexpr int32_t kKeyOfNoOffset = TimeZone::kMaxOffsetMinutes + 1;
constexpr int32_t kFirstRegionKey = 2 * kKeyOfNoOffset;
constexpr int64_t kSecondsPerDay = 86'400;

/// Made when a region is first named; each region's rules are read when they are first needed.
class Regions {
 public:
  static Regions& all() {
    // Never destroyed, since threads may outlive the statics.
    static auto* const kRegions = new Regions;
    return *kRegions;
  }

  const std::vector<std::string>& names() const { return names_; }

  const icu::TimeZone& rules(size_t index) {
    Rules& rules = rules_[index];
    std::call_once(rules.loaded, [&] {
      rules.zone.reset(icu::TimeZone::createTimeZone(icu::UnicodeString::fromUTF8(names_[index])));
    });
    return *rules.zone;
  }

 private:
  struct Rules {
    std::once_flag loaded;
    std::unique_ptr<icu::TimeZone> zone;
  };

  Regions() {
    UErrorCode status = U_ZERO_ERROR;
    UEnumeration* zones = ucal_openTimeZones(&status);
    while (const char* name = uenum_next(zones, nullptr, &status)) {
      // ICU also lists ambiguous abbreviations such as "IST", which Trino refuses.
      if (std::strlen(name) > 3 || std::string_view("CET EET MET WET PRC ROK GB NZ").contains(name)) {
        names_.emplace_back(name);
      }
    }
    uenum_close(zones);
    KAON_CHECK(U_SUCCESS(status));
    std::ranges::sort(names_);
    rules_ = std::vector<Rules>(names_.size());
  }

  std::vector<std::string> names_;
  std::vector<Rules> rules_;
};

/// Of "+5", "+0530" or "-05:30".
std::optional<int64_t> offsetMinutes(std::string_view text) {
  if (!text.starts_with('+') && !text.starts_with('-')) return std::nullopt;
  std::string digits(text.substr(1));
  if (digits.size() > 3 && digits[digits.size() - 3] == ':') digits.erase(digits.size() - 3, 1);
  if (digits.empty() || digits.size() > 4 || digits.find_first_not_of("0123456789") != std::string::npos) {
    return std::nullopt;
  }
  const int64_t clock = std::stoll(digits) * (digits.size() <= 2 ? 100 : 1);
  if (clock % 100 >= 60) return std::nullopt;
  const int64_t minutes = (clock / 100 * 60) + (clock % 100);
  return text[0] == '-' ? -minutes : minutes;
}

struct RegionOffset {
  int32_t standardMillis = 0;
  int32_t savingMillis = 0;
};

RegionOffset regionOffset(uint16_t key, int64_t epochSeconds) {
  // Beyond the range of the types, only so that ICU never fails.
  constexpr int64_t kFarthest = int64_t{1} << 44;
  RegionOffset offset;
  UErrorCode status = U_ZERO_ERROR;
  const auto millis = static_cast<UDate>(std::clamp(epochSeconds, -kFarthest, kFarthest)) * 1000;
  Regions::all().rules(key - kFirstRegionKey).getOffset(millis, 0, offset.standardMillis, offset.savingMillis, status);
  KAON_CHECK(U_SUCCESS(status));
  return offset;
}

/// ICU has abbreviations only where a region's readers know them, so the others are the initials of the full name.
std::string abbreviate(std::string_view name) {
  static const std::map<std::string_view, std::string_view> kIrregular{
      {"Central European Standard Time", "CET"}, {"Eastern European Standard Time", "EET"},
      {"Western European Standard Time", "WET"}, {"Moscow Standard Time", "MSK"},
      {"Singapore Standard Time", "SGT"},        {"Hong Kong Standard Time", "HKT"},
      {"Brasilia Standard Time", "BRT"},         {"Nepal Time", "NPT"},
      {"Türkiye Standard Time", "TRT"},          {"Alaska Standard Time", "AKST"},
      {"Alaska Daylight Time", "AKDT"}};
  if (const auto known = kIrregular.find(name); known != kIrregular.end()) return std::string(known->second);
  if (!name.contains(' ')) return std::string(name);
  std::string initials;
  for (const std::string_view word : split(name, ' ')) initials += word.substr(0, 1);
  return initials;
}

}  // namespace

std::optional<TimeZone> TimeZone::atOffset(int64_t minutes) {
  if (minutes < -kMaxOffsetMinutes || minutes > kMaxOffsetMinutes) return std::nullopt;
  return TimeZone(minutes == 0 ? 0 : kKeyOfNoOffset + minutes);
}

std::optional<TimeZone> TimeZone::find(std::string_view name) {
  constexpr auto kUtcNames =
      std::to_array<std::string_view>({"utc", "ut", "uct", "gmt", "gmt0", "greenwich", "universal", "z", "zulu"});
  const std::string lower = toLowerAscii(name);
  const bool inEtc = lower.starts_with("etc/");
  std::string_view rest = std::string_view(lower).substr(inEtc ? 4 : 0);
  if (std::ranges::contains(kUtcNames, rest)) return TimeZone();
  // In the zone database, Etc/GMT+5 lies west of Greenwich.
  const int sign = inEtc && rest.starts_with("gmt") ? -1 : 1;
  for (const std::string_view prefix : {"utc", "gmt", "ut"}) {
    if (rest.starts_with(prefix)) rest.remove_prefix(prefix.size());
  }
  if (const std::optional<int64_t> minutes = offsetMinutes(rest)) return atOffset(sign * *minutes);
  const std::vector<std::string>& names = Regions::all().names();
  const auto region = std::ranges::lower_bound(names, name);
  if (region == names.end() || *region != name) return std::nullopt;
  return TimeZone(kFirstRegionKey + (region - names.begin()));
}

TimeZone TimeZone::named(std::string_view name) {
  if (const std::optional<TimeZone> zone = find(name)) return *zone;
  throwError(ErrorCode::kNotSupported, "Time zone not supported: {}", name);
}

bool TimeZone::isRegion() const { return key_ >= kFirstRegionKey; }

std::string TimeZone::name() const {
  if (key_ == 0) return "UTC";
  if (isRegion()) return Regions::all().names().at(key_ - kFirstRegionKey);
  std::string text;
  appendOffsetText(text, offsetAt(0));
  return text;
}

std::string TimeZone::displayName(int64_t epochSeconds, bool abbreviated) const {
  if (key_ == 0 && !abbreviated) return "Coordinated Universal Time";
  if (!isRegion()) return name();
  const bool saving = regionOffset(key_, epochSeconds).savingMillis != 0;
  icu::UnicodeString wide;
  std::string text;
  Regions::all()
      .rules(key_ - kFirstRegionKey)
      .getDisplayName(static_cast<UBool>(saving), icu::TimeZone::LONG, icu::Locale::getUS(), wide)
      .toUTF8String(text);
  return abbreviated ? abbreviate(text) : text;
}

int32_t TimeZone::offsetAt(int64_t epochSeconds) const {
  if (!isRegion()) return key_ == 0 ? 0 : (key_ - kKeyOfNoOffset) * 60;
  const RegionOffset offset = regionOffset(key_, epochSeconds);
  return (offset.standardMillis + offset.savingMillis) / 1000;
}

int32_t TimeZone::offsetOfLocal(int64_t localSeconds, std::optional<int32_t> preferred) const {
  const auto holds = [&](int32_t offset) { return offsetAt(localSeconds - offset) == offset; };
  if (preferred && holds(*preferred)) return *preferred;
  const int32_t before = offsetAt(localSeconds - kSecondsPerDay);
  if (holds(before)) return before;
  const int32_t after = offsetAt(localSeconds + kSecondsPerDay);
  return holds(after) ? after : before;
}

void appendOffsetText(std::string& out, int32_t seconds) {
  const int32_t size = std::abs(seconds);
  fmt::format_to(std::back_inserter(out), "{}{:02}:{:02}", seconds < 0 ? '-' : '+', size / 3600, size / 60 % 60);
  if (size % 60 != 0) fmt::format_to(std::back_inserter(out), ":{:02}", size % 60);
}

}  // namespace kaon
