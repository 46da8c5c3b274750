#pragma once

#include <filesystem>

#include "base/session.h"

namespace kaon {

/// The settings of one configuration file. Every mistake throws CONFIGURATION_INVALID with the file and line.
class Properties {
 public:
  /// Java's .properties syntax in UTF-8. `${ENV:NAME}` in a value stands for that environment variable.
  static Properties parse(std::string_view text, const std::string& fileName);
  static Properties read(const std::filesystem::path& file);

  /// `origin` says in messages where the value came from.
  void set(const std::string& name, std::string value, std::string origin = "built-in configuration");
  /// Adds those of `other` that are not set here.
  void merge(Properties other) { entries_.merge(other.entries_); }
  /// Removes a property that decides which others are allowed, such as connector.name.
  std::optional<std::string> take(std::string_view name);

  /// Checks the values against `definitions`, which the getters then use. Any other name is an error, unless Trino
  /// declares it in one of `trinoModules` (see trino_properties.inc) and it is safe to ignore: that logs a warning.
  void check(std::span<const PropertyDefinition> definitions, std::span<const std::string_view> trinoModules = {});

  /// Whether the property was given.
  bool has(std::string_view name) const { return entries_.contains(name); }

  // The property must be declared, with the matching type. What was not given has its declared default.
  bool flag(std::string_view name) const;
  /// An integer, a data size in bytes or a duration in nanoseconds.
  int64_t number(std::string_view name) const;
  /// A choice comes in upper case.
  std::string text(std::string_view name) const;

  /// Throws for a value that is wrong in a way that its definition cannot express, or that is missing.
  [[noreturn]] void reject(std::string_view name, std::string_view problem) const;

 private:
  struct Entry {
    std::string value;
    std::string origin;
  };

  const PropertyDefinition* find(std::string_view name) const;
  void checkUndeclared(const std::string& name, std::span<const std::string_view> trinoModules) const;

  std::string fileName_ = "configuration";
  std::map<std::string, Entry, std::less<>> entries_;
  std::vector<PropertyDefinition> definitions_;
};

}  // namespace kaon
