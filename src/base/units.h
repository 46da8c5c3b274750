#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kaon {

/// Sizes such as "100MB" or "1.5 GB". Units are B, kB, MB, GB, TB and PB, in powers of 1024.
std::optional<int64_t> parseDataSize(std::string_view text);
std::string formatDataSize(int64_t bytes);

/// Durations such as "5m" or "1.5 s". Units are ns, us, ms, s, m, h and d.
std::optional<std::chrono::nanoseconds> parseDuration(std::string_view text);
std::string formatDuration(std::chrono::nanoseconds duration);

/// The whole of `text` as a number.
std::optional<int64_t> parseInteger(std::string_view text);
std::optional<double> parseDouble(std::string_view text);

}  // namespace kaon
