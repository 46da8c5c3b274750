#include "function/operator/datetime_arithmetic.h"
#include "function/registry.h"
#include "function/time_zone.h"

/// now() and its casts to local types, which is what CURRENT_DATE, LOCALTIME and LOCALTIMESTAMP are. They are the only
/// use of timestamp with time zone so far, so the zone bits hold just an offset: signed minutes, 0 for UTC.
namespace kaon {
namespace {

constexpr int64_t kPicosPerMinute = 60 * kPicosPerSecond;

class Now {
 public:
  explicit Now(const KernelBinding& binding) {
    const Timestamp start{binding.session.startTime};
    const auto offset =
        static_cast<uint16_t>((localStartTime(binding.session).totalPicos() - start.totalPicos()) / kPicosPerMinute);
    packed_ = (Int128{start.micros / kMicrosPerMilli} * kPicosPerMilli << kZoneBits) | offset;
  }
  Int128 operator()() const noexcept { return packed_; }

 private:
  Int128 packed_;
};

class CurrentDate {
 public:
  explicit CurrentDate(const KernelBinding& binding) : days_(localStartTime(binding.session).days()) {}
  int32_t operator()() const noexcept { return days_; }

 private:
  int32_t days_;
};

Int128 localPicos(Int128 packed) {
  return (packed >> kZoneBits) + (Int128{static_cast<int16_t>(packed)} * kPicosPerMinute);
}

Checked<int32_t> localDate(Int128 packed) { return checkedDate(floorDivide(localPicos(packed), kPicosPerDay)); }

int64_t localTime(CallContext& context, Int128 packed) {
  return static_cast<int64_t>(
      floorModulo(roundPicos(localPicos(packed), context.resultType()->precision), kPicosPerDay));
}

Checked<Timestamp> localTimestamp(CallContext& context, Int128 packed) {
  return roundedTimestamp(localPicos(packed), context.resultType()->precision);
}

}  // namespace

void registerCurrentTime(FunctionRegistry& registry) {
  registry.scalar<Now>("now() -> timestamp(3) with time zone", "When the query started");
  registry.scalar<CurrentDate>("current_date() -> date", "The date in the session's zone when the query started");
  registry.scalar<localDate>("$cast(timestamp(p) with time zone) -> date");
  registry.scalar<localTime>("$cast(timestamp(p) with time zone) -> time(q)").neverFails();
  registry.scalar<localTimestamp>("$cast(timestamp(p) with time zone) -> timestamp(q)");
}

}  // namespace kaon
