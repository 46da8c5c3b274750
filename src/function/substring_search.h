#pragma once

#include <cstring>
#include <string_view>

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace kaon {

inline constexpr size_t kSearchPadding = 32;

/// As string_view::find. kSearchPadding bytes past the end of `text` must be readable, as they are in a Block.
inline size_t findInPadded(std::string_view text, std::string_view needle, size_t from = 0) {
#ifdef __AVX2__
  if (from + needle.size() > text.size()) return std::string_view::npos;
  if (needle.empty()) return from;
  // Tests 32 places at once for the needle's first and last byte.
  const size_t lastStart = text.size() - needle.size();
  const __m256i first = _mm256_set1_epi8(needle.front());
  const __m256i last = _mm256_set1_epi8(needle.back());
  const auto load = [&](size_t offset) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text.data() + offset));
  };
  for (; from <= lastStart; from += kSearchPadding) {
    const __m256i both =
        _mm256_and_si256(_mm256_cmpeq_epi8(load(from), first), _mm256_cmpeq_epi8(load(from + needle.size() - 1), last));
    for (auto hits = static_cast<uint32_t>(_mm256_movemask_epi8(both)); hits != 0; hits &= hits - 1) {
      const size_t start = from + __builtin_ctz(hits);
      if (start > lastStart) break;
      if (std::memcmp(text.data() + start, needle.data(), needle.size()) == 0) return start;
    }
  }
  return std::string_view::npos;
#else
  return text.find(needle, from);
#endif
}

}  // namespace kaon
