#include "function/sketch/stable_hash.h"

#include <boost/hash2/legacy/murmur3.hpp>
#include <cmath>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace kaon {
namespace {

uint64_t xxHashWord(int64_t word) { return XXH64(&word, sizeof(word), 0); }

/// All NaNs become one, and so do the two zeros.
template <typename T>
T normalized(T value) {
  return std::isnan(value) ? std::numeric_limits<T>::quiet_NaN() : value + T{0};
}

std::optional<int64_t> asWord(const Block& block, uint32_t row) {
  switch (block.physical()) {
    case Physical::kBool:
      return block.at<uint8_t>(row);
    case Physical::kInt32:
      return block.at<int32_t>(row);
    case Physical::kInt64:
      return block.at<int64_t>(row);
    case Physical::kFloat:
      return std::bit_cast<int32_t>(normalized(block.at<float>(row)));
    case Physical::kDouble:
      return std::bit_cast<int64_t>(normalized(block.at<double>(row)));
    default:
      return std::nullopt;
  }
}

uint64_t xxHashWide(TypeRef type, Int128 value) {
  if (type->isZoned()) value >>= kZoneBits;
  if (type->is(TypeKind::kDecimal)) {
    return xxHashWord(static_cast<int64_t>(value >> 64)) ^ xxHashWord(static_cast<int64_t>(value));
  }
  constexpr int64_t kPicosPerMillisecond = 1'000'000'000;
  if (type->is(TypeKind::kTimestampWithTimeZone) && type->precision <= 3) {
    return xxHashWord(static_cast<int64_t>(value / kPicosPerMillisecond));
  }
  return XXH64(&value, sizeof(value), 0);
}

uint64_t xxHashNested(TypeRef type, const Block& block, uint32_t row) {
  const auto child = [&](size_t index, uint32_t at) {
    return stableXxHash(type->children[index], *block.child(index), at);
  };
  if (type->is(TypeKind::kRow)) {
    uint64_t hash = 1;
    for (size_t i = 0; i < type->children.size(); ++i) hash = (31 * hash) + child(i, row);
    return hash;
  }
  const EntryRange range = block.ranges()[row];
  uint64_t hash = 0;
  for (uint32_t at = range.offset; at < range.offset + range.size; ++at) {
    hash = type->is(TypeKind::kMap) ? hash + (child(0, at) ^ child(1, at)) : (31 * hash) + child(0, at);
  }
  return hash;
}

uint64_t murmurBytes(const void* bytes, size_t size) {
  boost::hash2::murmur3_128 hasher;
  hasher.update(bytes, size);
  uint64_t word = 0;
  std::memcpy(&word, hasher.result().data(), sizeof(word));
  return word;
}

}  // namespace

uint64_t stableXxHash(TypeRef type, const Block& block, uint32_t row) {
  if (block.isNull(row)) return 0;
  if (const std::optional<int64_t> word = asWord(block, row)) return xxHashWord(*word);
  if (type->isNested()) return xxHashNested(type, block.storage(), block.storageRow(row));
  if (type->physical == Physical::kInt128) return xxHashWide(type, block.at<Int128>(row));
  const auto& text = block.at<StringView>(row);
  return XXH64(text.data(), text.size(), 0);
}

uint64_t stableMurmurHash(TypeRef type, const Block& block, uint32_t row) {
  if (type->physical == Physical::kString) {
    const auto& text = block.at<StringView>(row);
    return murmurBytes(text.data(), text.size());
  }
  const std::optional<int64_t> plain = asWord(block, row);
  const int64_t word = plain ? *plain : static_cast<int64_t>(stableXxHash(type, block, row));
  return murmurBytes(&word, sizeof(word));
}

}  // namespace kaon
