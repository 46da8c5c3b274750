#include "function/datetime/zoned.h"
#include "function/registry.h"

/// CURRENT_TIME, LOCALTIME and LOCALTIMESTAMP are casts of these.
namespace kaon {
namespace {

Int128 now(CallContext& context, const QueryStart& start) {
  const Int128 step = kPowersOfTen[kMaxTimePrecision - context.resultType()->precision];
  return ZonedTime{start.picos - floorModulo(start.picos, step), start.zone}.pack();
}

int32_t currentDate(const QueryStart& start) { return start.local().days(); }

std::string currentZone(const QueryStart& start) { return start.zone.name(); }

}  // namespace

void registerCurrentTime(FunctionRegistry& registry) {
  registry.scalar<now>("now() -> timestamp(3) with time zone", "When the query started").neverFails();
  registry.scalar<now>("$precise_now() -> timestamp(6) with time zone").neverFails();
  registry.scalar<currentDate>("current_date() -> date", "The date in the session's zone when the query started")
      .neverFails();
  registry.scalar<currentZone>("current_timezone() -> varchar", "The session's time zone").neverFails();
}

}  // namespace kaon
