#pragma once

#include "function/scalar_kernel.h"

/// Tools for loops that compute in 64 bits without a branch, and find out afterwards whether that was enough.
namespace kaon {

/// Bounds the magnitudes of the values that it has seen, at the cost of two vector instructions each.
class MagnitudeBound {
 public:
  MagnitudeBound() = default;
  explicit MagnitudeBound(int64_t value) { include(value); }

  void include(int64_t value) { bits_ |= static_cast<uint64_t>(value ^ (value >> 63)); }
  /// No magnitude exceeds 2 to this power.
  int width() const { return std::bit_width(bits_); }

 private:
  uint64_t bits_ = 0;
};

/// A value whose magnitude is at most 2 to this power fits an int64_t.
inline constexpr int kSafeWidth = 62;

inline int64_t wrappingMultiply(int64_t left, int64_t right) {
  return static_cast<int64_t>(static_cast<uint64_t>(left) * static_cast<uint64_t>(right));
}
inline int64_t wrappingAdd(int64_t left, int64_t right) {
  return static_cast<int64_t>(static_cast<uint64_t>(left) + static_cast<uint64_t>(right));
}
inline int64_t wrappingSubtract(int64_t left, int64_t right) {
  return static_cast<int64_t>(static_cast<uint64_t>(left) - static_cast<uint64_t>(right));
}

inline bool allArgumentsAre(const ScalarCall& call, Physical physical) {
  return std::ranges::all_of(call.arguments, [&](const BlockPtr& block) { return block->physical() == physical; });
}

/// A block of `compute(row)` for every row, null ones included.
template <typename T, typename Compute>
[[gnu::always_inline]] inline BlockPtr computeBlock(const ScalarCall& call, Compute compute) {
  const size_t rows = call.rows;
  BufferPtr values = allocate<T>(rows);
  T* __restrict out = values->as<T>();
  for (size_t row = 0; row < rows; ++row) out[row] = compute(row);
  return Block::flat(physicalOf<T>(), call.rows, std::move(values), call.validity);
}

/// The product of two Int64 arguments, or null if it might overflow.
BlockPtr tryNarrowMultiply(const ScalarCall& call);
/// `left * leftFactor + right * rightFactor` of two Int64 arguments, or null if it might overflow.
BlockPtr tryNarrowAdd(const ScalarCall& call, int64_t leftFactor, int64_t rightFactor);

}  // namespace kaon
