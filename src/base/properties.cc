#include "base/properties.h"

#include <fstream>

#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "base/trino_properties.h"

namespace kaon {
namespace {

constexpr std::string_view kBlanks = " \t\f";

std::string_view skipBlanks(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(kBlanks), text.size()));
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(text.size(), 1));
  return line;
}

bool continues(std::string_view line) { return (line.size() - (line.find_last_not_of('\\') + 1)) % 2 == 1; }

void appendUtf8(std::string& out, uint32_t codePoint) {
  const int trailing = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
  constexpr std::array<uint32_t, 4> kLeads{0, 0xc0, 0xe0, 0xf0};
  out += static_cast<char>(kLeads[trailing] | (codePoint >> (6 * trailing)));
  for (int i = trailing - 1; i >= 0; --i) out += static_cast<char>(0x80 | ((codePoint >> (6 * i)) & 0x3f));
}

uint32_t takeCodeUnit(std::string_view& text, const std::string& origin) {
  uint32_t unit = 0;
  if (text.size() < 6 || std::from_chars(&text[2], text.begin() + 6, unit, 16).ptr != text.begin() + 6) {
    throwError(ErrorCode::kConfigurationInvalid, "{}: \\u must be followed by four hexadecimal digits", origin);
  }
  text.remove_prefix(6);
  return unit;
}

uint32_t takeCodePoint(std::string_view& text, const std::string& origin) {
  const uint32_t first = takeCodeUnit(text, origin);
  if (first < 0xd800 || first > 0xdfff) return first;
  const uint32_t second = text.starts_with("\\u") ? takeCodeUnit(text, origin) : 0;
  if (first > 0xdbff || second < 0xdc00 || second > 0xdfff) {
    throwError(ErrorCode::kConfigurationInvalid, "{}: \\u{:04x} is half of a surrogate pair", origin, first);
  }
  return 0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00);
}

std::string unescape(std::string_view text, const std::string& origin) {
  std::string out;
  while (!text.empty()) {
    if (text.starts_with("\\u")) {
      appendUtf8(out, takeCodePoint(text, origin));
    } else if (text[0] == '\\' && text.size() > 1) {
      const size_t control = std::string_view("tnrf").find(text[1]);
      out += control == std::string_view::npos ? text[1] : "\t\n\r\f"[control];
      text.remove_prefix(2);
    } else {
      out += text[0];
      text.remove_prefix(1);
    }
  }
  return out;
}

std::string expandEnvironment(std::string_view value, const std::string& origin) {
  constexpr std::string_view kOpening = "${ENV:";
  std::string out;
  for (size_t start = 0; (start = value.find(kOpening)) != std::string_view::npos;) {
    const size_t end = value.find('}', start);
    if (end == std::string_view::npos) break;
    const std::string name(value.substr(start + kOpening.size(), end - start - kOpening.size()));
    const char* variable = std::getenv(name.c_str());
    if (variable == nullptr) {
      throwError(ErrorCode::kConfigurationInvalid, "{}: the environment variable {} is not set", origin, name);
    }
    out.append(value.substr(0, start)).append(variable);
    value.remove_prefix(end + 1);
  }
  return out.append(value);
}

std::pair<std::string_view, std::string_view> splitAtSeparator(std::string_view line) {
  size_t end = 0;
  while (end < line.size() && line[end] != '=' && line[end] != ':' && !kBlanks.contains(line[end])) {
    end += line[end] == '\\' && end + 1 < line.size() ? 2 : 1;
  }
  std::string_view value = skipBlanks(line.substr(end));
  if (value.starts_with('=') || value.starts_with(':')) value.remove_prefix(1);
  return {line.substr(0, end), value};
}

}  // namespace

Properties Properties::parse(std::string_view text, const std::string& fileName) {
  Properties properties;
  properties.fileName_ = fileName;
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  for (int lineNumber = 1; !text.empty(); ++lineNumber) {
    std::string line(skipBlanks(takeLine(text)));
    if (line.empty() || line[0] == '#' || line[0] == '!') continue;
    const std::string origin = fmt::format("{}:{}", fileName, lineNumber);
    for (; continues(line); ++lineNumber) {
      line.pop_back();
      line += skipBlanks(takeLine(text));
    }
    const auto [key, value] = splitAtSeparator(line);
    const std::string name = unescape(key, origin);
    if (properties.has(name)) logWarning("{}: {} is set again, and this value replaces the first", origin, name);
    properties.set(name, expandEnvironment(trim(unescape(value, origin)), origin), origin);
  }
  return properties;
}

Properties Properties::read(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream || std::filesystem::is_directory(file)) {
    throwError(ErrorCode::kConfigurationInvalid, "Cannot read {}: {}", file.string(),
               std::generic_category().message(stream ? EISDIR : errno));
  }
  return parse(std::string(std::istreambuf_iterator<char>(stream), {}), file.string());
}

void Properties::set(const std::string& name, std::string value, std::string origin) {
  entries_[name] = {std::move(value), std::move(origin)};
}

std::optional<std::string> Properties::take(std::string_view name) {
  const auto found = entries_.find(name);
  if (found == entries_.end()) return std::nullopt;
  return std::move(entries_.extract(found).mapped().value);
}

void Properties::check(std::span<const PropertyDefinition> definitions,
                       std::span<const std::string_view> trinoModules) {
  definitions_.assign(definitions.begin(), definitions.end());
  for (const auto& [name, entry] : entries_) {
    const PropertyDefinition* definition = find(name);
    if (definition == nullptr) {
      checkUndeclared(name, trinoModules);
    } else if (const auto problem = checkPropertyValue(*definition, entry.value)) {
      reject(name, *problem);
    }
  }
}

void Properties::checkUndeclared(const std::string& name, std::span<const std::string_view> trinoModules) const {
  const Entry& entry = entries_.at(name);
  switch (classifyTrinoProperty(name, entry.value, trinoModules)) {
    case TrinoSetting::kHarmless:
      return logWarning("{}: {} has no effect in Kaon", entry.origin, name);
    case TrinoSetting::kUnsafeToIgnore:
      reject(name, "Kaon does not support this setting, and ignoring it would weaken security or change results");
    case TrinoSetting::kUnknown:
      break;
  }
  std::vector<std::string> names;
  for (const PropertyDefinition& definition : definitions_) names.emplace_back(definition.name);
  names.append_range(trinoPropertyNames(trinoModules));
  const auto nearest = nearestName(name, names);
  throwError(ErrorCode::kConfigurationInvalid, "{}: unknown property {}{}", entry.origin, name,
             nearest ? fmt::format(". Did you mean {}?", *nearest) : "");
}

const PropertyDefinition* Properties::find(std::string_view name) const {
  const auto found = std::ranges::find(definitions_, name, &PropertyDefinition::name);
  return found == definitions_.end() ? nullptr : &*found;
}

std::string Properties::text(std::string_view name) const {
  const PropertyDefinition* definition = find(name);
  KAON_CHECK(definition != nullptr);
  const auto given = entries_.find(name);
  const std::string_view value = given == entries_.end() ? definition->defaultValue : given->second.value;
  return definition->type == PropertyType::kChoice ? toUpperAscii(value) : std::string(value);
}

bool Properties::flag(std::string_view name) const { return equalsIgnoreCase(text(name), "true"); }

int64_t Properties::number(std::string_view name) const {
  const std::string value = text(name);
  return parsePropertyNumber(find(name)->type, value).value();
}

void Properties::reject(std::string_view name, std::string_view problem) const {
  const auto given = entries_.find(name);
  throwError(ErrorCode::kConfigurationInvalid, "{}: {}: {}", given == entries_.end() ? fileName_ : given->second.origin,
             name, problem);
}

}  // namespace kaon
