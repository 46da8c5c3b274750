#include "base/trino_properties.h"

#include <fnmatch.h>

#include "base/text.h"

namespace kaon {
namespace {

constexpr std::string_view kListing =
#include "base/trino_properties.inc"
    ;

struct ListedProperty {
  std::string pattern;
  /// Absent when any value may be ignored.
  std::optional<std::string_view> harmlessValues;
};

std::vector<ListedProperty> listed(std::span<const std::string_view> modules) {
  std::vector<ListedProperty> properties;
  bool wanted = false;
  for (const std::string_view line : split(kListing, '\n')) {
    if (line.starts_with('[')) {
      wanted = std::ranges::contains(modules, line.substr(1, line.size() - 2));
    } else if (wanted && !line.empty()) {
      const size_t mark = line.find('!');
      properties.push_back({std::string(trim(line.substr(0, mark)))});
      if (mark != std::string_view::npos) properties.back().harmlessValues = trim(line.substr(mark + 1));
    }
  }
  return properties;
}

}  // namespace

TrinoSetting classifyTrinoProperty(std::string_view name, std::string_view value,
                                   std::span<const std::string_view> modules) {
  for (const ListedProperty& property : listed(modules)) {
    if (fnmatch(property.pattern.c_str(), std::string(name).c_str(), 0) != 0) continue;
    const bool harmless =
        !property.harmlessValues || std::ranges::any_of(split(*property.harmlessValues, ','),
                                                        [&](auto allowed) { return equalsIgnoreCase(allowed, value); });
    return harmless ? TrinoSetting::kHarmless : TrinoSetting::kUnsafeToIgnore;
  }
  return TrinoSetting::kUnknown;
}

std::vector<std::string> trinoPropertyNames(std::span<const std::string_view> modules) {
  std::vector<std::string> names;
  for (ListedProperty& property : listed(modules)) {
    if (!property.pattern.contains('*')) names.push_back(std::move(property.pattern));
  }
  return names;
}

}  // namespace kaon
