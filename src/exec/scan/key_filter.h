#pragma once

#include "data/block.h"

namespace kaon {

struct IntegerRange {
  int64_t min = INT64_MAX;
  int64_t max = INT64_MIN;

  bool empty() const { return min > max; }
  /// The number of values less one.
  uint64_t span() const { return static_cast<uint64_t>(max) - static_cast<uint64_t>(min); }
  void add(const IntegerRange& other) { *this = {std::min(min, other.min), std::max(max, other.max)}; }
};

inline bool isIntegerLike(TypeRef type) {
  return type->physical == Physical::kInt32 || type->physical == Physical::kInt64;
}

/// Calls `visit` with the values of a flat Int32 or Int64 block.
template <typename Visit>
decltype(auto) withIntegers(const Block& block, Visit&& visit) {
  return block.physical() == Physical::kInt32 ? visit(block.values<int32_t>()) : visit(block.values<int64_t>());
}

/// Of the values that are not null in a flat Int32 or Int64 block.
IntegerRange rangeOf(const Block& block);

/// A set of keys that may also admit others. Nulls are never in it.
class KeyFilter {
 public:
  virtual ~KeyFilter() = default;

  /// `keys` is flat. With `concurrent`, other threads may add at the same time.
  virtual void add(const Block& keys, Selection rows, bool concurrent) = 0;
  /// Writes the rows of the flat block `keys` that may be in the set, as selectByMask() does. Thread-safe.
  virtual uint32_t select(const Block& keys, uint32_t* out) const = 0;
};

/// Exact, for integers in a range. It also numbers its keys densely, which makes it a perfect hash function.
class KeyBitmap : public KeyFilter {
 public:
  /// Whether a bitmap is smaller or not much larger than a hash table of so many keys.
  static bool suits(const IntegerRange& range, size_t keys);

  explicit KeyBitmap(const IntegerRange& range);

  void add(const Block& keys, Selection rows, bool concurrent) override;
  uint32_t select(const Block& keys, uint32_t* out) const override;

  /// After the last add(): prepares rank(), and returns the number of keys.
  uint32_t countKeys();
  /// The number of keys below this one, which must be in the set.
  uint32_t rank(int64_t key) const {
    const auto offset = static_cast<uint32_t>(key - min_);
    const uint64_t below = words_[offset / 64] & ((uint64_t{1} << (offset % 64)) - 1);
    return ranks_[offset / 64] + std::popcount(below);
  }

 private:
  int64_t min_;
  /// The offset of a bit that is never set, to which keys outside the range are clamped.
  uint32_t end_;
  ChargedVector<uint64_t> words_;
  ChargedVector<uint32_t> ranks_;
};

/// For keys of any type: one word for each look-up.
class BloomFilter : public KeyFilter {
 public:
  BloomFilter(TypeRef type, size_t keys);

  void add(const Block& keys, Selection rows, bool concurrent) override;
  uint32_t select(const Block& keys, uint32_t* out) const override;

 private:
  TypeRef type_;
  ChargedVector<uint64_t> words_;
};

/// An empty filter that suits so many keys, of which integers lie in `range`. Null if they are too many for any.
std::shared_ptr<KeyFilter> makeKeyFilter(TypeRef type, const IntegerRange& range, size_t keys);

}  // namespace kaon
