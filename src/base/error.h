#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>

namespace kaon {

enum class ErrorType : uint8_t { kUserError, kInternalError, kInsufficientResources, kExternal };

/// The value of each enumerator is Trino's number for it.
enum class ErrorCode : int32_t {
#define KAON_ERROR(identifier, name, number, type) identifier = (number),
#include "base/error_codes.inc"
#undef KAON_ERROR
};

std::string_view errorName(ErrorCode code);
ErrorType errorType(ErrorCode code);
std::string_view errorTypeName(ErrorType type);

/// A position in SQL text. Lines and columns count from 1, columns in code points; line 0 means none.
struct Location {
  uint32_t line = 0;
  uint32_t column = 0;

  bool operator==(const Location&) const = default;
};

/// Ends a query. Failures of single rows are data instead: see RowErrors.
class Error : public std::exception {
 public:
  Error(ErrorCode code, std::string message, Location location = {});

  /// Any exception as an Error; foreign ones become internal errors.
  static Error from(const std::exception_ptr& exception);

  ErrorCode code() const { return code_; }
  Location location() const { return location_; }
  /// The message without the position.
  const std::string& message() const { return message_; }
  /// "line 1:8: message" when there is a position.
  const char* what() const noexcept override { return text_.c_str(); }

 private:
  ErrorCode code_;
  Location location_;
  std::string message_;
  std::string text_;
};

namespace detail {
[[noreturn]] void throwError(ErrorCode code, Location location, fmt::string_view format, fmt::format_args arguments);
[[noreturn]] void failCheck(const char* condition, const char* file, int line);
}  // namespace detail

template <typename... Args>
[[noreturn]] void throwError(ErrorCode code, fmt::format_string<Args...> format, Args&&... arguments) {
  detail::throwError(code, {}, format.get(), fmt::make_format_args(arguments...));
}

template <typename... Args>
[[noreturn]] void throwErrorAt(Location location, ErrorCode code, fmt::format_string<Args...> format,
                               Args&&... arguments) {
  detail::throwError(code, location, format.get(), fmt::make_format_args(arguments...));
}

}  // namespace kaon

/// An invariant. It is always checked, and a violation fails the query, not the process.
#define KAON_CHECK(condition)                                 \
  (__builtin_expect(static_cast<bool>(condition), 1) ? void() \
                                                     : ::kaon::detail::failCheck(#condition, __FILE_NAME__, __LINE__))
#define KAON_UNREACHABLE() ::kaon::detail::failCheck("unreachable", __FILE_NAME__, __LINE__)
