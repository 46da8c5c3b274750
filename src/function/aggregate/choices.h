#pragma once

#include "function/accumulator.h"

namespace kaon {

enum class Preference : uint8_t { kLeast, kGreatest, kFirst };

/// Keeps, for each group, the first argument of the row whose last argument is preferred. It takes any types.
std::unique_ptr<Accumulator> makeChoice(const FunctionRef& function, Preference preference);

/// Whether the left value, which is not null, beats the right one. NaN beats nothing, and every number beats it.
bool isPreferred(Preference preference, TypeRef type, const Block& left, uint32_t leftRow, const Block& right,
                 uint32_t rightRow);

template <typename T>
bool isPreferred(Preference preference, T left, T right) {
  const bool beats = preference == Preference::kLeast ? left < right : left > right;
  if constexpr (std::is_floating_point_v<T>) return beats || (std::isnan(right) && !std::isnan(left));
  return beats;
}

}  // namespace kaon
