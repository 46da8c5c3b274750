#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/int128.h"

namespace kaon {

void appendDecimalText(std::string& out, Int128 unscaled, int32_t scale);

/// As Java prints them: the fewest digits that identify the value, "0.001", "1234567.0", "1.0E7", "NaN".
void appendDoubleText(std::string& out, double value);
void appendRealText(std::string& out, float value);
std::string doubleText(double value);

/// As a cast to varchar prints them: "1.0E0", "1.25E-3", "0E0". A real keeps at most seven digits.
void appendScientificText(std::string& out, double value);
void appendScientificText(std::string& out, float value);

/// An optional sign and digits.
std::optional<int64_t> parseSqlInteger(std::string_view text);
/// Java's syntax, which includes "NaN", "-Infinity", "0x1p3", "1.5f" and surrounding spaces.
std::optional<double> parseSqlDouble(std::string_view text);
std::optional<float> parseSqlReal(std::string_view text);

}  // namespace kaon
