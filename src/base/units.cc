#include "base/units.h"

#include <fmt/format.h>

#include <charconv>
#include <span>

#include "base/text.h"

namespace kaon {
namespace {

struct Unit {
  std::string_view name;
  double factor;
};

constexpr std::array<Unit, 6> kSizeUnits{
    {{"B", 1}, {"kB", 0x1p10}, {"MB", 0x1p20}, {"GB", 0x1p30}, {"TB", 0x1p40}, {"PB", 0x1p50}}};
constexpr std::array<Unit, 7> kTimeUnits{
    {{"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}, {"m", 60e9}, {"h", 3600e9}, {"d", 86400e9}}};

template <typename T>
std::optional<T> parseWhole(std::string_view text) {
  T value{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end()) return std::nullopt;
  return value;
}

std::optional<int64_t> parseQuantity(std::string_view text, std::span<const Unit> units) {
  text = trim(text);
  const size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
  const auto unit = std::ranges::find(units, trim(text.substr(digits)), &Unit::name);
  const auto amount = parseDouble(text.substr(0, digits));
  if (!amount || unit == units.end() || *amount * unit->factor >= 0x1p63) return std::nullopt;
  return std::llround(*amount * unit->factor);
}

const Unit& largestUnit(double amount, std::span<const Unit> units) {
  size_t index = 0;
  while (index + 1 < units.size() && amount >= units[index + 1].factor) ++index;
  return units[index];
}

}  // namespace

std::optional<int64_t> parseDataSize(std::string_view text) { return parseQuantity(text, kSizeUnits); }

std::string formatDataSize(int64_t bytes) {
  const Unit& unit = largestUnit(static_cast<double>(bytes), kSizeUnits);
  const double amount = static_cast<double>(bytes) / unit.factor;
  return fmt::format("{:.{}f}{}", amount, amount == std::floor(amount) ? 0 : 2, unit.name);
}

std::optional<std::chrono::nanoseconds> parseDuration(std::string_view text) {
  return parseQuantity(text, kTimeUnits).transform([](int64_t nanos) { return std::chrono::nanoseconds(nanos); });
}

std::string formatDuration(std::chrono::nanoseconds duration) {
  const auto nanos = static_cast<double>(duration.count());
  const Unit& unit = largestUnit(nanos, kTimeUnits);
  return fmt::format("{:.2f}{}", nanos / unit.factor, unit.name);
}

std::optional<int64_t> parseInteger(std::string_view text) { return parseWhole<int64_t>(text); }

std::optional<double> parseDouble(std::string_view text) { return parseWhole<double>(text); }

}  // namespace kaon
