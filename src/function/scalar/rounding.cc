#include "data/scalar/calendar.h"
#include "data/scalar/decimal.h"
#include "function/registry.h"

namespace kaon {
namespace {

enum class Direction : uint8_t { kNearest, kTowardZero, kDown, kUp };

template <Direction kDirection>
Int128 divide(Int128 value, Int128 divisor) {
  if constexpr (kDirection == Direction::kNearest) return roundedQuotient(value, divisor);
  if constexpr (kDirection == Direction::kTowardZero) return value / divisor;
  if constexpr (kDirection == Direction::kDown) return floorDivide(value, divisor);
  return -floorDivide(-value, divisor);
}

template <Direction kDirection>
Int128 decimalToWhole(CallContext& context, Int128 value) {
  return divide<kDirection>(value, kPowersOfTen[context.argumentType(0)->scale]);
}

/// Also for integers, whose scale is 0.
template <Direction kDirection>
Int128 decimalToPlaces(CallContext& context, Int128 value, int64_t places) {
  const int64_t dropped = context.argumentType(0)->scale - places;
  if (dropped <= 0) return value;
  if (dropped > kMaxDecimalPrecision) return 0;
  return divide<kDirection>(value, kPowersOfTen[dropped]) * kPowersOfTen[dropped];
}

Checked<int64_t> roundInteger(CallContext& context, int64_t value, int64_t places) {
  const Int128 rounded = decimalToPlaces<Direction::kNearest>(context, value, places);
  if (!fitsInt64(rounded)) return fail(ErrorCode::kNumericValueOutOfRange, "Out of range for bigint: {}", rounded);
  return static_cast<int64_t>(rounded);
}

double roundFloating(double value, int32_t places) noexcept {
  const double factor = places >= 0 && places <= 18 ? static_cast<double>(static_cast<int64_t>(kPowersOfTen[places]))
                                                    : std::pow(10.0, places);
  const double scaled = value * factor;
  if (!std::isfinite(scaled)) return value;
  return factor == 0 ? scaled : std::round(scaled) / factor;
}

int64_t unchanged(int64_t value) noexcept { return value; }

}  // namespace

void registerRounding(FunctionRegistry& registry) {
  using enum Direction;
  const auto toWhole = [](std::string_view name) {
    return fmt::format("{}(decimal(p,s)) -> decimal(p - s + min(s, 1), 0)", name);
  };

  constexpr std::string_view kFloor = "The greatest whole number that is not above the value";
  registry.scalar<unchanged>("floor(T) -> T for T in integers", kFloor);
  registry.scalar<[](double x) noexcept { return std::floor(x); }>("floor(T) -> T for T in real | double", kFloor);
  registry.scalar<decimalToWhole<kDown>>(toWhole("floor"), kFloor).neverFails();

  constexpr std::string_view kCeiling = "The least whole number that is not below the value";
  registry.scalar<unchanged>("ceiling(T) -> T for T in integers", kCeiling).alias("ceil");
  registry.scalar<[](double x) noexcept { return std::ceil(x); }>("ceiling(T) -> T for T in real | double", kCeiling)
      .alias("ceil");
  registry.scalar<decimalToWhole<kUp>>(toWhole("ceiling"), kCeiling).neverFails().alias("ceil");

  constexpr std::string_view kRound = "The nearest whole number; halves go away from zero";
  registry.scalar<unchanged>("round(T) -> T for T in integers", kRound);
  registry.scalar<[](double x) noexcept { return std::round(x); }>("round(T) -> T for T in real | double", kRound);
  registry.scalar<decimalToWhole<kNearest>>(toWhole("round"), kRound).neverFails();

  constexpr std::string_view kRoundTo = "The nearest number with so many decimal places; halves go away from zero";
  registry.scalar<roundInteger>("round(T, integer) -> T for T in integers", kRoundTo);
  registry.scalar<roundFloating>("round(T, integer) -> T for T in real | double", kRoundTo);
  registry.scalar<decimalToPlaces<kNearest>>("round(decimal(p,s), integer) -> decimal(min(38, p + 1), s)", kRoundTo)
      .neverFailsIf(
          [](const FunctionRef& function) { return function.argumentTypes[0]->precision < kMaxDecimalPrecision; });

  constexpr std::string_view kTruncate = "The number without its fraction";
  registry.scalar<[](double x) noexcept { return std::trunc(x); }>("truncate(T) -> T for T in real | double",
                                                                   kTruncate);
  registry.scalar<decimalToWhole<kTowardZero>>("truncate(decimal(p,s)) -> decimal(max(1, p - s), 0)", kTruncate)
      .neverFails();
  registry
      .scalar<decimalToPlaces<kTowardZero>>("truncate(decimal(p,s), integer) -> decimal(p,s)",
                                            "The number with zeros after so many decimal places")
      .neverFails();
}

}  // namespace kaon
