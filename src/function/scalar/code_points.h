#pragma once

#include <unicode/utf8.h>

#include <string>
#include <string_view>

/// Decoding and encoding of UTF-8.
namespace kaon::utf8 {

inline bool isCodePoint(int64_t value) { return value >= 0 && value <= 0x10ffff && !U_IS_SURROGATE(value); }

/// The code point at `offset`, which moves past it; negative for invalid bytes.
inline int32_t decode(std::string_view text, size_t& offset) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  UChar32 codePoint = 0;
  U8_NEXT(bytes, offset, text.size(), codePoint);
  return codePoint;
}

inline void append(std::string& out, int32_t codePoint) {
  std::array<uint8_t, U8_MAX_LENGTH> bytes{};
  size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, codePoint);
  out.append(reinterpret_cast<const char*>(bytes.data()), size);
}

}  // namespace kaon::utf8
