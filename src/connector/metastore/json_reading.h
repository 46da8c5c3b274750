#pragma once

#include <boost/json.hpp>

#include "base/error.h"

namespace kaon::metastore {

namespace json = boost::json;

/// Calls `read` with the object that `text` holds. Whatever is missing or of another kind throws HIVE_INVALID_METADATA.
template <typename Read>
auto readDocument(std::string_view text, std::string_view subject, Read read) try {
  return read(json::parse(text).as_object());
} catch (const boost::system::system_error& error) {
  throwError(ErrorCode::kHiveInvalidMetadata, "The metadata of {} is corrupt: {}", subject, error.code().message());
}

inline std::optional<std::string> optionalText(const json::object& object, std::string_view key) {
  const json::value* value = object.if_contains(key);
  return value == nullptr || value->is_null() ? std::nullopt : std::optional<std::string>(value->as_string());
}

}  // namespace kaon::metastore
