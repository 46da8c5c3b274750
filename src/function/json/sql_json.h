#pragma once

#include <cstdint>

/// What the analyzer and the hidden functions behind SQL/JSON agree on.
///
/// The values of a PASSING clause, or of a constructor, come as the fields of one row. A field that is itself a row
/// holds JSON text, from FORMAT JSON. Errors that ON ERROR does not raise, and finding nothing, are reported as an
/// outcome, so that a default is computed only where it is needed.
namespace kaon {

/// The first field of the result of $json_exists, $json_value and $json_query. The second is the value.
enum class SqlJsonOutcome : uint8_t { kFound, kEmpty, kError };

enum class SqlJsonWrapper : uint8_t { kWithout, kConditional, kUnconditional, kOmitQuotes };

}  // namespace kaon
