#include "base/text.h"
#include "data/scalar/number_text.h"
#include "function/registry.h"

namespace kaon {
namespace {

Checked<int64_t> parseDuration(std::string_view text) {
  static const std::map<std::string_view, double> kMillis{{"ns", 1e-6}, {"us", 1e-3}, {"ms", 1},    {"s", 1e3},
                                                          {"m", 6e4},   {"h", 3.6e6}, {"d", 8.64e7}};
  const std::string_view trimmed = trim(text);
  const std::string_view number = trimmed.substr(0, trimmed.find_first_not_of("0123456789."));
  const auto unit = kMillis.find(trim(trimmed.substr(number.size())));
  const std::optional<double> value = parseSqlDouble(number);
  if (value && unit != kMillis.end() && !number.starts_with('.') && !number.ends_with('.')) {
    const double millis = std::floor((*value * unit->second) + 0.5);
    if (millis < 0x1p63) return static_cast<int64_t>(millis);
  }
  return fail(ErrorCode::kInvalidFunctionArgument, "duration is not a valid data duration string: {}", text);
}

Checked<std::string> spellSeconds(double value) {
  constexpr auto kUnits = std::to_array<std::pair<std::string_view, int64_t>>(
      {{"week", 604'800}, {"day", 86'400}, {"hour", 3600}, {"minute", 60}, {"second", 1}});
  if (!std::isfinite(value)) {
    return fail(ErrorCode::kInvalidFunctionArgument, "Invalid argument found: {}", doubleText(value));
  }
  const double rounded = std::round(std::abs(value));
  int64_t seconds = rounded < 0x1p63 ? static_cast<int64_t>(rounded) : INT64_MAX;
  std::string text;
  for (const auto& [name, size] : kUnits) {
    const int64_t count = seconds / size;
    seconds %= size;
    if (count > 0) text += fmt::format("{}{} {}{}", text.empty() ? "" : ", ", count, name, count == 1 ? "" : "s");
  }
  return text.empty() ? "0 seconds" : text;
}

}  // namespace

void registerDurations(FunctionRegistry& registry) {
  registry.scalar<parseDuration>("parse_duration(varchar(x)) -> interval day to second",
                                 "Reads a number and a unit: ns, us, ms, s, m, h or d");
  registry.scalar<spellSeconds>("human_readable_seconds(double) -> varchar",
                                "Spells seconds out as weeks, days, hours, minutes and seconds");
  registry.scalar<[](int64_t millis) noexcept { return millis; }>("to_milliseconds(interval day to second) -> bigint",
                                                                  "The interval's length in milliseconds");
}

}  // namespace kaon
