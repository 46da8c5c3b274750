#include "storage/parquet/decode/kernels.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace kaon::parquet {

void portable::unpackBits(const char* packed, uint32_t width, size_t count, uint32_t* out) {
  for (size_t i = 0; i < count; ++i) out[i] = packedValue(packed, width, i);
}

void portable::decodeBigEndian(const char* bytes, uint32_t width, size_t count, int64_t* out) {
  for (size_t i = 0; i < count; ++i) out[i] = bigEndianValue(bytes + (i * width), width);
}

#ifdef __AVX2__
namespace {

/// With its offset into a byte, a wider value would not fit a 32-bit lane.
constexpr uint32_t kWidestInLane = 25;

/// How eight packed values get into their lanes. The upper half is loaded from the byte where the fifth starts.
struct UnpackPlan {
  std::array<uint8_t, 32> bytes;
  std::array<uint32_t, 8> shifts;
};

constexpr auto kUnpackPlans = [] {
  std::array<UnpackPlan, kWidestInLane + 1> plans{};
  for (uint32_t width = 0; width <= kWidestInLane; ++width) {
    for (uint32_t lane = 0; lane < 8; ++lane) {
      const uint32_t bit = (lane * width) - (lane < 4 ? 0 : width / 2 * 8);
      plans[width].shifts[lane] = bit % 8;
      for (uint32_t i = 0; i < 4; ++i) plans[width].bytes[(lane * 4) + i] = static_cast<uint8_t>((bit / 8) + i);
    }
  }
  return plans;
}();

/// For each width, the shuffle that reverses two values into 64-bit lanes and clears the rest.
constexpr auto kReversals = [] {
  std::array<std::array<uint8_t, 16>, 9> reversals{};
  for (uint32_t width = 1; width <= 8; ++width) {
    for (uint32_t i = 0; i < 16; ++i) {
      reversals[width][i] = static_cast<uint8_t>(i % 8 < width ? (((i / 8) + 1) * width) - 1 - (i % 8) : 0x80);
    }
  }
  return reversals;
}();

__m256i loadHalves(const void* low, const void* high) {
  return _mm256_loadu2_m128i(static_cast<const __m128i_u*>(high), static_cast<const __m128i_u*>(low));
}

}  // namespace

void unpackBits(const char* packed, uint32_t width, size_t count, uint32_t* out) {
  if (width > kWidestInLane) return portable::unpackBits(packed, width, count, out);
  const auto bytes = std::bit_cast<__m256i>(kUnpackPlans[width].bytes);
  const auto shifts = std::bit_cast<__m256i>(kUnpackPlans[width].shifts);
  const __m256i mask = _mm256_set1_epi32((1 << width) - 1);
  for (size_t i = 0; i < count; i += 8, packed += width) {
    const __m256i lanes = _mm256_shuffle_epi8(loadHalves(packed, packed + (width / 2)), bytes);
    _mm256_storeu_si256(reinterpret_cast<__m256i_u*>(out + i),
                        _mm256_and_si256(_mm256_srlv_epi32(lanes, shifts), mask));
  }
}

void decodeBigEndian(const char* bytes, uint32_t width, size_t count, int64_t* out) {
  const __m256i reversal = loadHalves(kReversals[width].data(), kReversals[width].data());
  const __m256i sign = _mm256_set1_epi64x(static_cast<int64_t>(uint64_t{1} << ((8 * width) - 1)));
  for (size_t i = 0; i < count; i += 4, bytes += size_t{4} * width) {
    const __m256i lanes = _mm256_shuffle_epi8(loadHalves(bytes, bytes + (size_t{2} * width)), reversal);
    _mm256_storeu_si256(reinterpret_cast<__m256i_u*>(out + i), _mm256_sub_epi64(_mm256_xor_si256(lanes, sign), sign));
  }
}
#else
void unpackBits(const char* packed, uint32_t width, size_t count, uint32_t* out) {
  portable::unpackBits(packed, width, count, out);
}

void decodeBigEndian(const char* bytes, uint32_t width, size_t count, int64_t* out) {
  portable::decodeBigEndian(bytes, width, count, out);
}
#endif

namespace {

/// Calls `bitsAt(done)` for steps of at most 56 bits, which an unaligned load always holds.
template <typename BitsAt>
void mergeBits(uint64_t* target, size_t begin, size_t count, BitsAt bitsAt) {
  for (size_t done = 0; done < count;) {
    const size_t bit = begin + done;
    const size_t step = std::min({count - done, size_t{56}, 64 - (bit % 64)});
    target[bit / 64] |= (bitsAt(done) & ((uint64_t{1} << step) - 1)) << (bit % 64);
    done += step;
  }
}

}  // namespace

void copyBits(const char* source, size_t sourceBegin, size_t count, uint64_t* target, size_t targetBegin) {
  mergeBits(target, targetBegin, count, [&](size_t done) {
    return loadUnaligned<uint64_t>(source + ((sourceBegin + done) / 8)) >> ((sourceBegin + done) % 8);
  });
}

void setBits(uint64_t* target, size_t begin, size_t count) {
  mergeBits(target, begin, count, [](size_t) { return ~uint64_t{0}; });
}

}  // namespace kaon::parquet
