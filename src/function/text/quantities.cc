#include "base/text.h"
#include "data/scalar/decimal.h"
#include "function/registry.h"
#include "function/text/decimal_digits.h"

/// Numbers with a unit of magnitude.
namespace kaon {
namespace {

std::string formatInteger(int64_t value) {
  constexpr auto kUnits = std::to_array<std::string_view>({"", "K", "M", "B", "T", "Q"});
  double size = std::abs(static_cast<double>(value));
  size_t unit = 0;
  for (; size >= 1000 && unit + 1 < kUnits.size(); ++unit) size /= 1000;
  // Trino gives every negative number two places.
  std::string digits = DecimalDigits::exact(size).fixed(value < 0 || size < 10 ? 2 : size < 100 ? 1 : 0);
  if (digits.contains('.')) digits.resize(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return fmt::format("{}{}{}", value < 0 ? "-" : "", digits, kUnits[unit]);
}

std::string formatDouble(double value) {
  return formatInteger(std::isnan(value) ? 0
                                         : static_cast<int64_t>(std::clamp(value, -0x1p63, std::nextafter(0x1p63, 0))));
}

Checked<Int128> parseDataSize(std::string_view text) {
  constexpr auto kUnits = std::to_array<std::string_view>({"B", "kB", "MB", "GB", "TB", "PB", "EB", "ZB", "YB"});
  const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
  const auto* unit = std::ranges::find(kUnits, text.substr(number.size()));
  const size_t point = number.find('.');
  const auto scale =
      static_cast<int32_t>(point == std::string_view::npos ? 0 : std::min<size_t>(number.size() - point - 1, 25));
  const ParsedDecimal value = parseDecimal(number, kMaxDecimalPrecision, scale);
  if (unit == kUnits.end() || value.status == ParsedDecimal::Status::kNotANumber) {
    return fail(ErrorCode::kInvalidFunctionArgument, "Invalid data size: '{}'", text);
  }
  const Int256 bytes = (Int256{value.value} << (10 * (unit - kUnits.begin()))) / kPowersOfTen[scale];
  if (value.status == ParsedDecimal::Status::kOk && fitsPrecision(bytes, kMaxDecimalPrecision))
    return static_cast<Int128>(bytes);
  return fail(ErrorCode::kNumericValueOutOfRange, "Value out of range: '{}'", text);
}

}  // namespace

void registerQuantities(FunctionRegistry& registry) {
  constexpr std::string_view kFormat = "About three digits and a unit, as in 12.3K";
  registry.scalar<formatInteger>("format_number(bigint) -> varchar", kFormat);
  registry.scalar<formatDouble>("format_number(double) -> varchar", kFormat);
  registry.scalar<parseDataSize>("parse_data_size(varchar(x)) -> decimal(38,0)", "The bytes in a size such as '2.5MB'")
      .alias("parse_presto_data_size");
}

}  // namespace kaon
