#include "exec/aggregation/key_index.h"

#include "data/block_ops.h"

namespace kaon {
namespace {

constexpr uint64_t kMostEntries = 2 << 20;
constexpr int64_t kCreditForRow = 16;

/// With as much room again on the side to which it grew, so that it seldom grows.
IntegerRange grown(IntegerRange range, const IntegerRange& seen) {
  const IntegerRange before = range;
  range.add(seen);
  if (before.empty() || range.span() >= kMostEntries) return range;
  const auto slack = static_cast<int64_t>(range.span() / 2);
  if (range.min < before.min && range.min > INT64_MIN + slack) range.min -= slack;
  if (range.max > before.max && range.max < INT64_MAX - slack) range.max += slack;
  return range;
}

}  // namespace

bool KeyIndex::fit(std::span<const BlockPtr> keys) {
  std::vector<Coder> coders = coders_;
  coders.resize(keys.size());
  bool changed = entries_.empty();
  uint64_t size = 1;
  for (size_t i = 0; i < keys.size(); ++i) {
    Coder& coder = coders[i];
    const Physical physical = keys[i]->physical();
    if (physical == Physical::kInt32 || physical == Physical::kInt64) {
      const IntegerRange seen = rangeOf(*flatten(keys[i]));
      if (coder.base || seen.min < coder.range.min || seen.max > coder.range.max) {
        coder = {.range = grown(coder.range, seen)};
        changed = true;
      }
      if (!coder.range.empty() && coder.range.span() >= kMostEntries) return false;
    } else if (keys[i]->isFlat()) {
      return false;
    } else if (coder.base != keys[i]->base()) {
      coder = {.base = keys[i]->base()};
      changed = true;
    }
    size *= coder.codes();
    if (size > kMostEntries) return false;
  }
  if (!changed) return true;
  if (std::cmp_greater(size, credit_)) return false;
  credit_ -= static_cast<int64_t>(size);
  coders_ = std::move(coders);
  entries_.assign(size, kUnknown);
  ++timesCleared_;
  return true;
}

uint32_t* KeyIndex::locate(std::span<const BlockPtr> keys, uint32_t rows, uint32_t* __restrict indexes) {
  credit_ += rows * kCreditForRow;
  if (!fit(keys)) return nullptr;
  std::fill_n(indexes, rows, 0);
  for (size_t i = 0; i < keys.size(); ++i) {
    const Coder& coder = coders_[i];
    const auto codes = static_cast<uint32_t>(coder.codes());
    const auto addCodes = [=](auto codeOf) {
      for (size_t row = 0; row < rows; ++row) indexes[row] = (indexes[row] * codes) + codeOf(row);
    };
    if (coder.base && keys[i]->isConstant()) {
      addCodes([](size_t) { return 0U; });
    } else if (coder.base) {
      addCodes([entries = keys[i]->indices()](size_t row) { return entries[row]; });
    } else {
      const BlockPtr flat = flatten(keys[i]);
      withIntegers(
          *flat, [&, min = static_cast<uint32_t>(coder.range.min), validity = flat->validity()](const auto* values) {
            addCodes([=](size_t row) {
              return validity == nullptr || bits::test(validity, row) ? static_cast<uint32_t>(values[row]) - min
                                                                      : codes - 1;
            });
          });
    }
  }
  return entries_.data();
}

}  // namespace kaon
