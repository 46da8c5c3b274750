#include "exec/scan/key_filter.h"

#include "data/block_ops.h"
#include "data/compare.h"
#include "data/mask.h"

namespace kaon {
namespace {

void setBits(uint64_t& word, uint64_t bits, bool concurrent) {
  if (!concurrent) {
    word |= bits;
  } else if (const std::atomic_ref shared(word); (shared.load(std::memory_order_relaxed) & bits) != bits) {
    shared.fetch_or(bits, std::memory_order_relaxed);
  }
}

uint32_t selectPresent(const Block& keys, const uint8_t* mask, uint32_t* out) {
  const uint32_t count = selectByMask(mask, Selection::all(keys.size()), out);
  return keys.mayHaveNulls() ? selectByNull(keys, false, Selection::of(out, count), out) : count;
}

uint64_t bloomBits(uint64_t hash) {
  const auto bit = [=](int shift) { return uint64_t{1} << ((hash >> shift) & 63); };
  return bit(0) | bit(6) | bit(12) | bit(18);
}

}  // namespace

IntegerRange rangeOf(const Block& block) {
  return withIntegers(block, [&]<typename T>(const T* values) {
    T min = std::numeric_limits<T>::max();
    T max = std::numeric_limits<T>::min();
    const uint64_t* validity = block.validity();
    for (size_t row = 0; row < block.size(); ++row) {
      if (validity != nullptr && !bits::test(validity, row)) continue;
      min = std::min(min, values[row]);
      max = std::max(max, values[row]);
    }
    return min > max ? IntegerRange{} : IntegerRange{min, max};
  });
}

bool KeyBitmap::suits(const IntegerRange& range, size_t keys) {
  constexpr uint64_t kAlwaysFits = 8 << 20;
  constexpr uint64_t kBitsForKey = 256;
  // Clearing and counting a large bitmap costs more than it saves for a handful of keys.
  constexpr uint64_t kMostBitsForKey = 1 << 18;
  const uint64_t limit = std::min(std::max(kAlwaysFits, keys * kBitsForKey), keys * kMostBitsForKey);
  return !range.empty() && range.span() < std::min<uint64_t>(limit, INT32_MAX);
}

KeyBitmap::KeyBitmap(const IntegerRange& range)
    : min_(range.min), end_(static_cast<uint32_t>(range.span() + 1)), words_(bits::words(end_ + 1), 0) {}

void KeyBitmap::add(const Block& keys, Selection rows, bool concurrent) {
  withIntegers(keys, [&](const auto* values) {
    // Keys often ascend, so the bits of one word are written together.
    uint32_t word = 0;
    uint64_t pending = 0;
    rows.forEach([&](size_t, size_t row) {
      if (keys.isNull(row)) return;
      const auto offset = static_cast<uint32_t>(values[row] - min_);
      if (offset / 64 != word) setBits(words_[std::exchange(word, offset / 64)], std::exchange(pending, 0), concurrent);
      pending |= uint64_t{1} << (offset % 64);
    });
    setBits(words_[word], pending, concurrent);
  });
}

uint32_t KeyBitmap::select(const Block& keys, uint32_t* out) const {
  ChargedVector<uint8_t> mask(keys.size());
  withIntegers(keys, [&]<typename T>(const T* __restrict values) {
    using Unsigned = std::make_unsigned_t<T>;
    const auto* __restrict words = reinterpret_cast<const uint32_t*>(words_.data());
    uint8_t* __restrict found = mask.data();
    const auto min = static_cast<Unsigned>(min_);
    const Unsigned end = end_;
    for (size_t row = 0, size = keys.size(); row < size; ++row) {
      const auto offset = static_cast<uint32_t>(std::min<Unsigned>(static_cast<Unsigned>(values[row]) - min, end));
      found[row] = (words[offset / 32] >> (offset % 32)) & 1;
    }
  });
  return selectPresent(keys, mask.data(), out);
}

uint32_t KeyBitmap::countKeys() {
  ranks_.resize(words_.size());
  uint32_t count = 0;
  for (size_t i = 0; i < words_.size(); ++i) ranks_[i] = std::exchange(count, count + std::popcount(words_[i]));
  return count;
}

BloomFilter::BloomFilter(TypeRef type, size_t keys) : type_(type), words_(std::bit_ceil((keys / 4) + 1), 0) {}

void BloomFilter::add(const Block& keys, Selection rows, bool concurrent) {
  ChargedVector<uint64_t> hashes(rows.size());
  hashRows(type_, keys, rows, false, hashes.data());
  for (const uint64_t hash : hashes) setBits(words_[(hash >> 32) & (words_.size() - 1)], bloomBits(hash), concurrent);
}

uint32_t BloomFilter::select(const Block& keys, uint32_t* out) const {
  ChargedVector<uint64_t> hashes(keys.size());
  ChargedVector<uint8_t> mask(keys.size());
  hashRows(type_, keys, Selection::all(keys.size()), false, hashes.data());
  std::ranges::transform(hashes, mask.begin(), [words = words_.data(), last = words_.size() - 1](uint64_t hash) {
    return (bloomBits(hash) & ~words[(hash >> 32) & last]) == 0;
  });
  return selectPresent(keys, mask.data(), out);
}

std::shared_ptr<KeyFilter> makeKeyFilter(TypeRef type, const IntegerRange& range, size_t keys) {
  constexpr size_t kMostBloomKeys = 16 << 20;
  if (KeyBitmap::suits(range, keys)) return std::make_shared<KeyBitmap>(range);
  return keys <= kMostBloomKeys ? std::make_shared<BloomFilter>(type, keys) : nullptr;
}

}  // namespace kaon
