#include "function/registry.h"

namespace kaon {
namespace {

Checked<int64_t> bitCount(int64_t value, int64_t bits) {
  if (bits < 2 || bits > 64) {
    return fail(ErrorCode::kInvalidFunctionArgument, "Bits specified in bit_count must be between 2 and 64, got {}",
                bits);
  }
  const uint64_t shifted = static_cast<uint64_t>(value) << (64 - bits);
  if (static_cast<int64_t>(shifted) >> (64 - bits) == value) return std::popcount(shifted);
  return fail(ErrorCode::kInvalidFunctionArgument,
              "Number must be representable with the bits specified. {} cannot be represented with {} bits", value,
              bits);
}

// As in Trino, a negative distance counts modulo 64.

template <typename T>
int64_t shiftLeft(int64_t value, int32_t distance) noexcept {
  return distance >= 64 ? 0 : static_cast<T>(value << (distance & 63));
}

template <typename T>
int64_t shiftRight(int64_t value, int32_t distance) noexcept {
  return distance >= 64 ? 0 : static_cast<T>(uint64_t{static_cast<std::make_unsigned_t<T>>(value)} >> (distance & 63));
}

int64_t shiftRightWithSign(int64_t value, int32_t distance) noexcept { return value >> (std::min(distance, 63) & 63); }

template <typename T>
void registerShifts(FunctionRegistry& registry, std::string_view type) {
  registry.scalar<shiftLeft<T>>(fmt::format("bitwise_left_shift({0}, integer) -> {0}", type), "Moves the bits up");
  registry.scalar<shiftRight<T>>(fmt::format("bitwise_right_shift({0}, integer) -> {0}", type),
                                 "Moves the bits down and fills with zeros");
}

}  // namespace

void registerBitwiseFunctions(FunctionRegistry& registry) {
  registry.scalar<bitCount>("bit_count(bigint, bigint) -> bigint", "The ones in a two's complement of so many bits");
  registry.scalar<[](int64_t value) noexcept { return ~value; }>("bitwise_not(bigint) -> bigint", "Flips each bit");
  registry.scalar<[](int64_t left, int64_t right) noexcept { return left & right; }>(
      "bitwise_and(bigint, bigint) -> bigint", "The bits that both numbers have");
  registry.scalar<[](int64_t left, int64_t right) noexcept { return left | right; }>(
      "bitwise_or(bigint, bigint) -> bigint", "The bits that either number has");
  registry.scalar<[](int64_t left, int64_t right) noexcept { return left ^ right; }>(
      "bitwise_xor(bigint, bigint) -> bigint", "The bits that just one of the numbers has");
  registerShifts<int8_t>(registry, "tinyint");
  registerShifts<int16_t>(registry, "smallint");
  registerShifts<int32_t>(registry, "integer");
  registerShifts<int64_t>(registry, "bigint");
  registry.scalar<shiftRightWithSign>("bitwise_right_shift_arithmetic(T, integer) -> T for T in integers",
                                      "Moves the bits down and keeps the sign");
}

}  // namespace kaon
