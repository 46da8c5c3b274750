#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// What Kaon knows of Trino's configuration properties that it does not declare itself.
namespace kaon {

enum class TrinoSetting : uint8_t { kUnknown, kHarmless, kUnsafeToIgnore };

/// `modules` are sections of trino_properties.inc.
TrinoSetting classifyTrinoProperty(std::string_view name, std::string_view value,
                                   std::span<const std::string_view> modules);

std::vector<std::string> trinoPropertyNames(std::span<const std::string_view> modules);

}  // namespace kaon
