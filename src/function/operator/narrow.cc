#include "function/operator/narrow.h"

namespace kaon {
namespace {

/// `fits` gets the widths of the two arguments.
template <typename Combine, typename Fits>
[[gnu::always_inline]] inline BlockPtr tryCombine(const ScalarCall& call, Combine combine, Fits fits) {
  const auto* left = call.arguments[0]->values<int64_t>();
  const auto* right = call.arguments[1]->values<int64_t>();
  MagnitudeBound leftBound;
  MagnitudeBound rightBound;
  BlockPtr result = computeBlock<int64_t>(call, [&](size_t row) {
    leftBound.include(left[row]);
    rightBound.include(right[row]);
    return combine(left[row], right[row]);
  });
  return fits(leftBound.width(), rightBound.width()) ? result : nullptr;
}

}  // namespace

BlockPtr tryNarrowMultiply(const ScalarCall& call) {
  return tryCombine(
      call, [](int64_t left, int64_t right) { return wrappingMultiply(left, right); },
      [](int left, int right) { return left + right <= kSafeWidth; });
}

BlockPtr tryNarrowAdd(const ScalarCall& call, int64_t leftFactor, int64_t rightFactor) {
  const auto fits = [=](int left, int right) {
    return std::max(left + MagnitudeBound(leftFactor).width(), right + MagnitudeBound(rightFactor).width()) <
           kSafeWidth;
  };
  if (leftFactor == 1 && rightFactor == 1) {
    return tryCombine(call, [](int64_t left, int64_t right) { return wrappingAdd(left, right); }, fits);
  }
  if (leftFactor == 1 && rightFactor == -1) {
    return tryCombine(call, [](int64_t left, int64_t right) { return wrappingSubtract(left, right); }, fits);
  }
  const auto scaled = [=](int64_t left, int64_t right) {
    return wrappingAdd(wrappingMultiply(left, leftFactor), wrappingMultiply(right, rightFactor));
  };
  return tryCombine(call, scaled, fits);
}

}  // namespace kaon
