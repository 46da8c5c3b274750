#pragma once

#include <optional>
#include <string>

#include "data/scalar/time_zone.h"

/// Dates, times and timestamps in format().
namespace kaon {

struct FormattedTemporal {
  /// A value without zone is in UTC here.
  ZonedTime instant;
  bool hasDate;
  bool hasTime;
  bool hasZone;

  /// As java.time prints it, for %s.
  std::string text() const;
  /// For %t and its letter. Nothing if there is no such letter, or the value lacks the field.
  std::optional<std::string> field(char letter) const;
};

}  // namespace kaon
