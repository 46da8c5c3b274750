#include "base/session.h"

#include "base/error.h"
#include "base/text.h"
#include "base/units.h"

namespace kaon {
namespace {

const PropertyDefinition& declared(std::string_view name) {
  const PropertyDefinition* definition = findSessionProperty(name);
  KAON_CHECK(definition != nullptr);
  return *definition;
}

}  // namespace

std::optional<int64_t> parsePropertyNumber(PropertyType type, std::string_view value) {
  if (type == PropertyType::kDataSize) return parseDataSize(value);
  if (type == PropertyType::kDuration) return parseDuration(value).transform([](auto time) { return time.count(); });
  return parseInteger(value);
}

std::optional<std::string> checkPropertyValue(const PropertyDefinition& definition, std::string_view value) {
  const auto unless = [&](bool valid, std::string_view expected) -> std::optional<std::string> {
    if (valid) return std::nullopt;
    return fmt::format("'{}' is not {}", value, expected);
  };
  const auto among = [&](std::string_view choices) {
    return std::ranges::any_of(split(choices, ','), [&](auto choice) { return equalsIgnoreCase(choice, value); });
  };
  switch (definition.type) {
    case PropertyType::kBoolean:
      return unless(among("true,false"), "true or false");
    case PropertyType::kInteger: {
      const auto number = parseInteger(value);
      return unless(number && *number >= definition.min && *number <= definition.max,
                    definition.max == INT64_MAX
                        ? fmt::format("an integer of at least {}", definition.min)
                        : fmt::format("an integer from {} to {}", definition.min, definition.max));
    }
    case PropertyType::kDouble:
      return unless(parseDouble(value).has_value(), "a number");
    case PropertyType::kDataSize:
      return unless(parseDataSize(value).has_value(), "a size such as 100MB");
    case PropertyType::kDuration:
      return unless(parseDuration(value).has_value(), "a duration such as 30s");
    case PropertyType::kChoice:
      return unless(among(definition.choices),
                    fmt::format("one of {}", fmt::join(split(definition.choices, ','), ", ")));
    case PropertyType::kString:
      return std::nullopt;
  }
  KAON_UNREACHABLE();
}

const PropertyDefinition* findSessionProperty(std::string_view name) {
  const auto all = sessionProperties();
  const auto found = std::ranges::find(all, name, &PropertyDefinition::name);
  return found == all.end() ? nullptr : &*found;
}

std::string Session::text(std::string_view name) const {
  const PropertyDefinition& definition = declared(name);
  const auto set = properties.find(name);
  const std::string_view value = set == properties.end() ? definition.defaultValue : set->second;
  return definition.type == PropertyType::kChoice ? toUpperAscii(value) : std::string(value);
}

bool Session::flag(std::string_view name) const { return equalsIgnoreCase(text(name), "true"); }

int64_t Session::number(std::string_view name) const {
  return parsePropertyNumber(declared(name).type, text(name)).value();
}

}  // namespace kaon
