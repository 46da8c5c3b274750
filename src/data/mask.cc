#include "data/mask.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "data/block_ops.h"

namespace kaon {
namespace {

#ifdef __AVX2__
/// For each byte, the indexes of its set bits.
constexpr auto kSetBits = [] {
  std::array<uint64_t, 256> table{};
  for (uint32_t byte = 0; byte < table.size(); ++byte) {
    for (int bit = 7; bit >= 0; --bit) {
      if (((byte >> bit) & 1) != 0) table[byte] = (table[byte] << 8) | static_cast<uint64_t>(bit);
    }
  }
  return table;
}();

/// Handles the first `size` rows, a multiple of 32.
uint32_t selectWide(const uint8_t* mask, Selection rows, uint32_t size, uint32_t* out) {
  uint32_t count = 0;
  for (uint32_t begin = 0; begin < size; begin += 32) {
    const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(mask + begin));
    auto set = static_cast<uint32_t>(_mm256_movemask_epi8(_mm256_slli_epi16(bytes, 7)));
    if (set == 0) continue;
    for (uint32_t i = begin; i < begin + 32; i += 8, set >>= 8) {
      const __m256i order = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(static_cast<int64_t>(kSetBits[set & 0xff])));
      const __m256i chosen =
          rows.isRun() ? _mm256_add_epi32(order, _mm256_set1_epi32(static_cast<int32_t>(rows[i])))
                       : _mm256_permutevar8x32_epi32(
                             _mm256_loadu_si256(reinterpret_cast<const __m256i*>(rows.positions() + i)), order);
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(out + count), chosen);
      count += std::popcount(set & 0xff);
    }
  }
  return count;
}
#endif

}  // namespace

uint32_t selectByMask(const uint8_t* mask, Selection rows, uint32_t* out) {
  uint32_t done = 0;
  uint32_t count = 0;
#ifdef __AVX2__
  done = rows.size() / 32 * 32;
  count = selectWide(mask, rows, done, out);
#endif
  for (uint32_t i = done; i < rows.size(); ++i) {
    out[count] = rows[i];
    count += mask[i];
  }
  return count;
}

BlockPtr truthOf(const BlockPtr& booleans) {
  BlockPtr flat = flatten(booleans);
  const uint64_t* validity = flat->validity();
  if (validity == nullptr) return flat;
  BufferPtr truth = allocate<uint8_t>(flat->size());
  const auto* __restrict values = flat->values<uint8_t>();
  auto* __restrict out = truth->as<uint8_t>();
  for (size_t word = 0; word < bits::words(flat->size()); ++word) {
    for (size_t i = 0; i < 64; ++i) out[(word * 64) + i] = values[(word * 64) + i] & (validity[word] >> i) & 1;
  }
  return Block::flat(Physical::kBool, flat->size(), std::move(truth));
}

}  // namespace kaon
