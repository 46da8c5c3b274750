#pragma once

#include "data/scalar/time_zone.h"
#include "function/adapter/arguments.h"

/// What functions of values with time zone share. They take a ZonedTime and return it packed.
namespace kaon {

template <>
class Argument<ZonedTime> : Argument<Int128> {
 public:
  Argument(RowBatch& batch, size_t index) : Argument<Int128>(batch, index) {}
  ZonedTime operator[](size_t row) const { return ZonedTime::unpack(Argument<Int128>::operator[](row)); }
};

/// As a function's last parameter, which is no SQL argument: when the query started, in the session's zone.
struct QueryStart : ZonedTime {
  static QueryStart of(const Session& session);
};

template <>
class Argument<QueryStart> {
 public:
  Argument(RowBatch& batch, size_t /*index*/) : start_(QueryStart::of(batch.session())) {}
  const QueryStart& operator[](size_t /*row*/) const { return start_; }

 private:
  QueryStart start_;
};

/// Fails beyond Trino's range of some 71,000 years on either side of the epoch.
Checked<Int128> packTimestamp(ZonedTime timestamp);

/// The zone's fixed offset at the instant, which is all that a time can hold.
TimeZone offsetZoneOf(ZonedTime instant);

/// The instant at which the clocks of `origin`'s zone show `local`, under the same offset where there is a choice.
Checked<Int128> withLocalTime(ZonedTime origin, Checked<Timestamp> local);

}  // namespace kaon
