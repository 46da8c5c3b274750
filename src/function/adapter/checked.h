#pragma once

#include <memory>
#include <string>

#include "base/error.h"

namespace kaon {

struct FailureDetails {
  ErrorCode code;
  std::string message;
};

/// Why a row failed; null if it did not.
using Failure = std::unique_ptr<FailureDetails>;

namespace detail {
Failure makeFailure(ErrorCode code, fmt::string_view format, fmt::format_args arguments);
}  // namespace detail

/// Arguments come by value so that a loop can keep its own in registers.
template <typename... Args>
[[nodiscard, gnu::cold, gnu::noinline]] Failure fail(ErrorCode code, fmt::format_string<Args...> format,
                                                     Args... arguments) {
  return detail::makeFailure(code, format.get(), fmt::make_format_args(arguments...));
}

/// The result for a row that may fail: `return value` or `return fail(...)`.
template <typename T>
struct [[nodiscard]] Checked {
  template <std::convertible_to<T> U>
  Checked(U&& result) : value(std::forward<U>(result)) {}  // NOLINT(google-explicit-constructor)
  Checked(Failure reason) : failure(std::move(reason)) {}  // NOLINT(google-explicit-constructor)

  T value{};
  Failure failure;
};

}  // namespace kaon
