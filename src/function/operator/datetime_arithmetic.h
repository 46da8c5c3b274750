#pragma once

#include "data/scalar/calendar.h"
#include "function/adapter/checked.h"

/// Moving dates and times, within the range of their types.
namespace kaon {

Checked<int32_t> checkedDate(Int128 days);
Checked<Timestamp> checkedTimestamp(Int128 micros, int32_t picos);
/// Rounds picoseconds since the epoch to a precision.
Checked<Timestamp> roundedTimestamp(Int128 picos, int32_t precision);

Checked<int32_t> datePlusMonths(int32_t days, Int128 months);
Checked<Timestamp> timestampPlusMonths(Timestamp timestamp, Int128 months);
Checked<Timestamp> timestampPlusMillis(Timestamp timestamp, Int128 millis);
/// Wraps around at midnight.
int64_t timePlusMillis(int64_t picos, Int128 millis);

}  // namespace kaon
