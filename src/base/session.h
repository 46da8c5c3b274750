#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kaon {

enum class PropertyType : uint8_t { kBoolean, kInteger, kDouble, kDataSize, kDuration, kChoice, kString };

/// A property of a session or a configuration file, declared once for validation, SHOW SESSION and the reference.
struct PropertyDefinition {
  std::string_view name;
  PropertyType type;
  std::string_view defaultValue;
  std::string_view help;
  /// For a session property, the name in config.properties that sets its default, if there is one.
  std::string_view configName = {};
  /// For kChoice, the allowed values, separated by commas.
  std::string_view choices = {};
  int64_t min = 0;
  int64_t max = INT64_MAX;
};

/// What is wrong with `value`, or nothing.
std::optional<std::string> checkPropertyValue(const PropertyDefinition& definition, std::string_view value);
/// An integer, a data size in bytes or a duration in nanoseconds.
std::optional<int64_t> parsePropertyNumber(PropertyType type, std::string_view value);

std::span<const PropertyDefinition> sessionProperties();
const PropertyDefinition* findSessionProperty(std::string_view name);

using StringMap = std::map<std::string, std::string, std::less<>>;

/// Who runs a query, and with which settings. Immutable once the query starts.
struct Session {
  std::string queryId;
  std::string user;
  std::string source;
  std::optional<std::string> catalog;
  std::optional<std::string> schema;
  std::string path;
  std::string timeZone = "UTC";
  /// Microseconds since the epoch.
  int64_t startTime = 0;
  /// Checked values, from the client over the node's configuration. What is absent has its declared default.
  StringMap properties;
  StringMap preparedStatements;

  // The property must be declared, with the matching type.
  bool flag(std::string_view name) const;
  /// An integer, a data size in bytes or a duration in nanoseconds.
  int64_t number(std::string_view name) const;
  /// A choice comes in upper case.
  std::string text(std::string_view name) const;
};

}  // namespace kaon
