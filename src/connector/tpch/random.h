#pragma once

#include <cstdint>

namespace kaon::tpch {

/// The "minimal standard" generator of Park and Miller, which the TPC uses: each state is the last one times a
/// constant, modulo a prime. Skipping n draws is therefore one multiplication by the constant's nth power.
class Random {
 public:
  static constexpr uint32_t kModulus = INT32_MAX;
  static constexpr uint32_t kMultiplier = 16807;

  static constexpr uint32_t multiply(uint32_t left, uint32_t right) {
    const uint64_t product = uint64_t{left} * right;
    const auto folded = static_cast<uint32_t>((product & kModulus) + (product >> 31));
    return folded >= kModulus ? folded - kModulus : folded;
  }

  explicit Random(uint32_t seed) : state_(seed) {}

  uint32_t state() const { return state_; }
  /// The generator as it will be after `draws` draws.
  Random after(uint64_t draws) const;
  /// The same in constant time, for fewer than kNear draws.
  Random afterFew(uint32_t draws) const;
  static constexpr uint32_t kNear = 1 << 20;

  uint32_t next() { return state_ = multiply(state_, kMultiplier); }
  /// A fraction of `size`, rounded towards zero. The rounding of each floating-point step is part of the standard data.
  int64_t scaled(double size) { return static_cast<int64_t>(static_cast<double>(next()) / kModulus * size); }
  /// Both bounds are inclusive.
  int64_t between(int64_t low, int64_t high) { return low + scaled(static_cast<double>(high - low + 1)); }

 private:
  uint32_t state_;
};

/// What the TPC draws keys from once they outgrow 31 bits: Knuth's 64-bit linear congruential generator.
class WideRandom {
 public:
  explicit WideRandom(Random start) : state_(start.state()) {}

  /// From 1 to `count`.
  int64_t nextKey(int64_t count);
  /// Passes over unused draws as the standard generator does: with the 31-bit step, in wrapping signed arithmetic.
  void skip(uint32_t draws);

 private:
  int64_t state_;
};

}  // namespace kaon::tpch
