#include "base/error.h"

#include <new>

namespace kaon {
namespace {

struct ErrorDescription {
  std::string_view name;
  ErrorType type;
};

ErrorDescription describe(ErrorCode code) {
  switch (code) {
#define KAON_ERROR(identifier, name, number, type) \
  case ErrorCode::identifier:                      \
    return {name, ErrorType::type};
#include "base/error_codes.inc"
#undef KAON_ERROR
  }
  return {"GENERIC_INTERNAL_ERROR", ErrorType::kInternalError};
}

}  // namespace

std::string_view errorName(ErrorCode code) { return describe(code).name; }

ErrorType errorType(ErrorCode code) { return describe(code).type; }

std::string_view errorTypeName(ErrorType type) {
  constexpr std::array<std::string_view, 4> kNames{"USER_ERROR", "INTERNAL_ERROR", "INSUFFICIENT_RESOURCES",
                                                   "EXTERNAL"};
  return kNames[static_cast<size_t>(type)];
}

Error::Error(ErrorCode code, std::string message, Location location)
    : code_(code),
      location_(location),
      message_(std::move(message)),
      text_(location.line == 0 ? message_ : fmt::format("line {}:{}: {}", location.line, location.column, message_)) {}

Error Error::from(const std::exception_ptr& exception) {
  try {
    std::rethrow_exception(exception);
  } catch (const Error& error) {
    return error;
  } catch (const std::bad_alloc&) {
    return {ErrorCode::kGenericInsufficientResources, "The node is out of memory"};
  } catch (const std::exception& error) {
    return {ErrorCode::kGenericInternalError, error.what()};
  } catch (...) {
    return {ErrorCode::kGenericInternalError, "Unknown exception"};
  }
}

void detail::throwError(ErrorCode code, Location location, fmt::string_view format, fmt::format_args arguments) {
  throw Error(code, fmt::vformat(format, arguments), location);
}

void detail::failCheck(const char* condition, const char* file, int line) {
  throw Error(ErrorCode::kGenericInternalError,
              fmt::format("Internal check failed at {}:{}: {}. This is a bug in Kaon", file, line, condition));
}

}  // namespace kaon
