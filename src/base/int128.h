#pragma once

#include <array>
#include <cstdint>

namespace kaon {

using Int128 = __int128;
using UInt128 = unsigned __int128;

inline constexpr std::array<Int128, 39> kPowersOfTen = [] {
  std::array<Int128, 39> powers{1};
  for (size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * 10;
  return powers;
}();

constexpr bool fitsInt64(Int128 value) { return value == static_cast<int64_t>(value); }

}  // namespace kaon
