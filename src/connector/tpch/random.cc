#include "connector/tpch/random.h"

namespace kaon::tpch {
namespace {

constexpr uint32_t kTableSize = 1024;
static_assert(kTableSize * kTableSize == Random::kNear);

constexpr std::array<uint32_t, kTableSize> powersOf(uint32_t base) {
  std::array<uint32_t, kTableSize> powers{1};
  for (uint32_t i = 1; i < kTableSize; ++i) powers[i] = Random::multiply(powers[i - 1], base);
  return powers;
}

constexpr auto kShortJumps = powersOf(Random::kMultiplier);
constexpr auto kLongJumps = powersOf(Random::multiply(kShortJumps.back(), Random::kMultiplier));

int64_t wrappingProduct(int64_t left, uint64_t right) {
  return static_cast<int64_t>(static_cast<uint64_t>(left) * right);
}

}  // namespace

Random Random::after(uint64_t draws) const {
  uint32_t state = state_;
  for (uint32_t jump = kMultiplier; draws != 0; draws >>= 1, jump = multiply(jump, jump)) {
    if ((draws & 1) != 0) state = multiply(state, jump);
  }
  return Random(state);
}

Random Random::afterFew(uint32_t draws) const {
  return Random(multiply(multiply(state_, kLongJumps[draws / kTableSize]), kShortJumps[draws % kTableSize]));
}

int64_t WideRandom::nextKey(int64_t count) {
  const uint64_t bits = (static_cast<uint64_t>(state_) * 6364136223846793005U) + 1;
  state_ = static_cast<int64_t>(bits);
  return 1 + static_cast<int64_t>((state_ < 0 ? -bits : bits) % static_cast<uint64_t>(count));
}

void WideRandom::skip(uint32_t draws) {
  // Overflow makes the order of the jumps matter: the powers of two in `draws`, smallest first.
  for (; draws != 0; draws &= draws - 1) {
    state_ = wrappingProduct(state_, kShortJumps[draws & -draws]) % int64_t{Random::kModulus};
  }
}

}  // namespace kaon::tpch
