#pragma once

#include <fmt/format.h>

#include <cstdint>

/// The process's log: one line for each message, on standard error. Thread-safe.
namespace kaon {

enum class LogLevel : uint8_t { kDebug, kInfo, kWarning, kError };

/// Drops messages below `level`, which is kInfo at first.
void setLogLevel(LogLevel level);

namespace detail {
void log(LogLevel level, fmt::string_view format, fmt::format_args arguments);
}

template <typename... Args>
void logDebug(fmt::format_string<Args...> format, Args&&... arguments) {
  detail::log(LogLevel::kDebug, format.get(), fmt::make_format_args(arguments...));
}

template <typename... Args>
void logInfo(fmt::format_string<Args...> format, Args&&... arguments) {
  detail::log(LogLevel::kInfo, format.get(), fmt::make_format_args(arguments...));
}

template <typename... Args>
void logWarning(fmt::format_string<Args...> format, Args&&... arguments) {
  detail::log(LogLevel::kWarning, format.get(), fmt::make_format_args(arguments...));
}

template <typename... Args>
void logError(fmt::format_string<Args...> format, Args&&... arguments) {
  detail::log(LogLevel::kError, format.get(), fmt::make_format_args(arguments...));
}

}  // namespace kaon
