#include "storage/wide_snappy.h"

#include "base/error.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KAON_AVX512 [[gnu::target("avx512f,avx512bw,avx512vl,avx512vbmi")]]

namespace kaon {
namespace {

constexpr size_t kWindow = 64;
/// Elements take two bytes or more.
constexpr size_t kMostInWindow = kWindow / 2;
constexpr size_t kBatch = 512;
/// Added to the length of a copy that overlaps its own output.
constexpr uint16_t kRepeats = 128;

// The low two bits of an element's first byte.
constexpr uint8_t kLiteral = 0;
constexpr uint8_t kNearCopy = 1;
constexpr uint8_t kCopy = 2;
constexpr uint8_t kFarCopy = 3;
/// From this on, the upper six bits of a literal's first byte count the bytes of its length.
constexpr uint8_t kLongLiteral = 60;

/// Row n holds i % n, which repeats the first n bytes of a vector. Row 0 holds i.
alignas(64) constexpr auto kCycles = [] {
  std::array<std::array<uint8_t, kWindow>, kWindow> cycles{};
  for (size_t period = 0; period < kWindow; ++period) {
    for (size_t i = 0; i < kWindow; ++i) cycles[period][i] = static_cast<uint8_t>(period == 0 ? i : i % period);
  }
  return cycles;
}();

/// Parsed elements.
struct Batch {
  size_t count = 0;
  /// Of those with more than 16 bytes.
  size_t longCount = 0;
  std::array<uint16_t, kBatch + kMostInWindow> lengths;
  /// A literal's place in the input, or minus a copy's offset.
  std::array<int32_t, kBatch + kMostInWindow> sources;

  /// Narrow moves are quicker, and less often have to wait for the stores before them.
  bool isMostlyShort() const { return longCount * 32 <= count; }
};

/// Parses a batch of elements with vectors, then carries them out in a loop without unpredictable branches. The rare
/// kinds of element, and the last few, go one by one.
class WideDecoder {
 public:
  WideDecoder(std::string_view input, std::span<char> output) : input_(input), output_(output) {}

  KAON_AVX512 bool decode() {
    if (readLength() != output_.size()) return false;
    std::array<Batch, 2> batches;
    Batch* parsed = batches.data();
    for (Batch* next = parsed + 1; read_ < input_.size();) {
      if (!(parsed->isMostlyShort() ? advance<16>(*parsed, *next) : advance<32>(*parsed, *next))) return false;
      std::swap(parsed, next);
      if (parsed->count >= kBatch) continue;
      if (!execute<32>(*parsed, 0, parsed->count) || !decodeOne()) return false;
      parsed->count = 0;
    }
    return written_ == output_.size();
  }

 private:
  uint64_t readLength() {
    uint64_t length = 0;
    for (int shift = 0; shift < 35 && read_ < input_.size(); shift += 7) {
      const auto byte = static_cast<uint8_t>(input_[read_++]);
      length |= uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) return length;
    }
    return UINT64_MAX;
  }

  /// Carries out one batch while it parses the next, each of whose windows has to wait for the one before.
  template <size_t kMove>
  KAON_AVX512 bool advance(const Batch& parsed, Batch& next) {
    constexpr size_t kElementsPerWindow = 16;
    next.count = 0;
    next.longCount = 0;
    size_t done = 0;
    for (size_t read = read_; next.count < kBatch && read + kWindow <= input_.size();) {
      const size_t size = parseWindow(read, next);
      if (size == 0) break;
      read_ = read += size;
      const size_t end = std::min(done + kElementsPerWindow, parsed.count);
      if (!execute<kMove>(parsed, std::exchange(done, end), end)) return false;
    }
    return execute<kMove>(parsed, done, parsed.count);
  }

  /// Returns the bytes parsed. It stops before an element that is rare or reaches the window's end.
  KAON_AVX512 [[gnu::always_inline]] size_t parseWindow(size_t read, Batch& batch) const {
    const __m512i bytes = _mm512_loadu_si512(input_.data() + read);
    const __m512i here = _mm512_load_si512(kCycles[0].data());

    // Where the next element would start, if one started at each byte.
    const __m512i kind = _mm512_and_si512(bytes, _mm512_set1_epi8(3));
    const __m512i upper = _mm512_and_si512(_mm512_srli_epi16(bytes, 2), _mm512_set1_epi8(63));
    const __m512i literalSize = _mm512_add_epi8(upper, _mm512_set1_epi8(2));
    const __m512i copySize = _mm512_shuffle_epi8(_mm512_set1_epi32((kWindow << 24) | (3 << 16) | (2 << 8)), kind);
    const __mmask64 isLiteral = _mm512_testn_epi8_mask(bytes, _mm512_set1_epi8(3));
    const __m512i next = _mm512_add_epi8(here, _mm512_mask_blend_epi8(isLiteral, copySize, literalSize));
    const __mmask64 isUsual = _mm512_cmplt_epu8_mask(next, _mm512_set1_epi8(kWindow)) &
                              ~_mm512_mask_cmpge_epu8_mask(isLiteral, upper, _mm512_set1_epi8(kLongLiteral));

    // Jumps of 1, 2, 4, 8 and 16 elements take 16-bit lane n to the start of element n. A stop jumps to itself.
    __m512i jump = _mm512_mask_blend_epi8(isUsual, here, next);
    __m512i starts = _mm512_setzero_si512();
#pragma unroll
    for (const __mmask64 lanes : {0x4444444444444444ULL, 0x5050505050505050ULL, 0x5500550055005500ULL,
                                  0x5555000055550000ULL, 0x5555555500000000ULL}) {
      starts = _mm512_mask_permutexvar_epi8(starts, lanes, starts, jump);
      jump = _mm512_permutexvar_epi8(jump, jump);
    }
    const auto stop = static_cast<uint8_t>(_mm512_cvtsi512_si32(jump));
    const __mmask32 parsed = _mm512_cmpneq_epi16_mask(starts, _mm512_set1_epi16(stop));
    describe(bytes, read, starts, parsed, batch);
    return stop;
  }

  /// Appends the length and source of the elements at `starts`.
  KAON_AVX512 [[gnu::always_inline]] static void describe(__m512i bytes, size_t read, __m512i starts, __mmask32 parsed,
                                                          Batch& batch) {
    const size_t count = batch.count;
    const __m512i one = _mm512_set1_epi16(1);
    const __m512i tag = _mm512_maskz_permutexvar_epi8(0x5555555555555555ULL, starts, bytes);
    const __m512i bothBytes = _mm512_or_si512(starts, _mm512_slli_epi16(starts, 8));
    const __m512i trailer = _mm512_permutexvar_epi8(_mm512_add_epi16(bothBytes, _mm512_set1_epi16(0x0201)), bytes);
    const __mmask32 isCopy = _mm512_test_epi16_mask(tag, _mm512_set1_epi16(3));
    const __mmask32 isNear = _mm512_test_epi16_mask(tag, _mm512_set1_epi16(kNearCopy));

    const __m512i upper = _mm512_srli_epi16(tag, 2);
    const __m512i nearLength = _mm512_add_epi16(_mm512_and_si512(upper, _mm512_set1_epi16(7)), _mm512_set1_epi16(4));
    const __m512i nearOffset = _mm512_or_si512(_mm512_slli_epi16(_mm512_srli_epi16(tag, 5), 8),
                                               _mm512_and_si512(trailer, _mm512_set1_epi16(0xff)));
    __m512i length = _mm512_mask_blend_epi16(isNear, _mm512_add_epi16(upper, one), nearLength);
    const __m512i offset = _mm512_mask_blend_epi16(isNear, trailer, nearOffset);
    batch.longCount += std::popcount(_mm512_mask_cmpgt_epu16_mask(parsed, length, _mm512_set1_epi16(16)));
    const __mmask32 repeats = _mm512_mask_cmplt_epu16_mask(isCopy, offset, length);
    length = _mm512_mask_add_epi16(length, repeats, length, _mm512_set1_epi16(kRepeats));
    _mm512_storeu_si512(&batch.lengths[count], length);

    const __m512i place = _mm512_mask_blend_epi16(isCopy, _mm512_add_epi16(starts, one), offset);
    storeSources(&batch.sources[count], read, _mm512_castsi512_si256(place), isCopy);
    storeSources(&batch.sources[count + 16], read, _mm512_extracti64x4_epi64(place, 1), isCopy >> 16);
    batch.count = count + std::popcount(parsed);
  }

  KAON_AVX512 [[gnu::always_inline]] static void storeSources(int32_t* out, size_t read, __m256i places,
                                                              __mmask16 isCopy) {
    const __m512i wide = _mm512_cvtepu16_epi32(places);
    const __m512i inInput = _mm512_add_epi32(wide, _mm512_set1_epi32(static_cast<int32_t>(read)));
    _mm512_storeu_si512(out, _mm512_mask_sub_epi32(inInput, isCopy, _mm512_setzero_si512(), wide));
  }

  template <size_t kMove>
  KAON_AVX512 [[gnu::always_inline]] bool execute(const Batch& batch, size_t begin, size_t end) {
    const char* const input = input_.data();
    char* const output = output_.data();
    const auto size = static_cast<int64_t>(output_.size());
    auto written = static_cast<int64_t>(written_);
    for (size_t i = begin; i < end; ++i) {
      const int64_t source = batch.sources[i];
      int64_t length = batch.lengths[i];
      if (written + source < 0 || written > size) [[unlikely]]
        return false;
      char* const to = output + written;
      const char* const from = (__builtin_unpredictable(source < 0) ? to : input) + source;
      if (length <= static_cast<int64_t>(kMove)) [[likely]] {
        std::memmove(to, from, kMove);
      } else {
        const int64_t period = length > kRepeats ? -source : 0;
        if (length > kRepeats && period == 0) return false;
        _mm512_storeu_si512(
            to, _mm512_permutexvar_epi8(_mm512_load_si512(kCycles[period].data()), _mm512_loadu_si512(from)));
        length %= kRepeats;
      }
      written += length;
    }
    written_ = written;
    return written <= size;
  }

  /// A little-endian number.
  bool readNumber(size_t bytes, size_t& number) {
    if (bytes > input_.size() - read_) return false;
    number = 0;
    for (size_t i = 0; i < bytes; ++i) number |= size_t{static_cast<uint8_t>(input_[read_++])} << (8 * i);
    return true;
  }

  bool decodeOne() {
    size_t tag = 0;
    if (!readNumber(1, tag)) return true;
    const size_t kind = tag & 3;
    size_t length = tag >> 2;
    size_t offset = 0;
    if (kind == kLiteral && length >= kLongLiteral && !readNumber(length - kLongLiteral + 1, length)) return false;
    if (kind != kLiteral && !readNumber(kind == kFarCopy ? 4 : kind == kCopy ? 2 : 1, offset)) return false;
    if (kind == kNearCopy) offset |= (tag >> 5) << 8;
    length = kind == kNearCopy ? (length & 7) + 4 : length + 1;
    if (length > output_.size() - written_) return false;

    char* const to = output_.data() + written_;
    if (kind == kLiteral) {
      if (input_.copy(to, length, read_) != length) return false;
      read_ += length;
    } else {
      if (offset == 0 || offset > written_) return false;
      const char* const from = to - offset;
      for (size_t i = 0; i < length; ++i) to[i] = from[i];
    }
    written_ += length;
    return true;
  }

  const std::string_view input_;
  const std::span<char> output_;
  size_t read_ = 0;
  size_t written_ = 0;
};

}  // namespace

bool canDecompressSnappyWide() { return __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vl"); }

bool decompressSnappyWide(std::string_view input, std::span<char> output) {
  KAON_CHECK(input.size() <= INT32_MAX);
  return WideDecoder(input, output).decode();
}

}  // namespace kaon
#else
bool kaon::canDecompressSnappyWide() { return false; }
bool kaon::decompressSnappyWide(std::string_view, std::span<char>) { KAON_UNREACHABLE(); }
#endif
