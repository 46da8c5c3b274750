#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

/// Positions in UTF-8. Bytes that are not valid UTF-8 give unspecified positions, but never ones outside the text.
namespace kaon::utf8 {

inline bool isContinuation(char byte) { return (byte & 0xc0) == 0x80; }

inline size_t length(std::string_view text) {
  size_t count = 0;
  for (const char byte : text) count += isContinuation(byte) ? 0 : 1;
  return count;
}

inline bool isAscii(std::string_view text) {
  uint8_t seen = 0;
  for (const char byte : text) seen |= static_cast<uint8_t>(byte);
  return seen < 0x80;
}

/// The offset after the code point at `offset`, which is before the end.
inline size_t next(std::string_view text, size_t offset) {
  ++offset;
  while (offset < text.size() && isContinuation(text[offset])) ++offset;
  return offset;
}

/// The offset of the code point before `offset`, which is after the start.
inline size_t previous(std::string_view text, size_t offset) {
  --offset;
  while (offset > 0 && isContinuation(text[offset])) --offset;
  return offset;
}

/// The first `count` code points, or all if there are fewer.
inline std::string_view prefix(std::string_view text, size_t count) {
  if (count >= text.size()) return text;
  size_t offset = 0;
  for (uint64_t word = 0; count >= 8; offset += 8, count -= 8) {
    std::memcpy(&word, text.data() + offset, 8);
    if ((word & 0x8080808080808080) != 0) break;
  }
  for (; count > 0 && offset < text.size(); --count) offset = next(text, offset);
  return text.substr(0, offset);
}

inline std::string_view withoutTrailingSpaces(std::string_view text) {
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// Appends a char value with the spaces that bring it to `width` code points.
inline void appendPadded(std::string& out, std::string_view text, size_t width) {
  out.append(text).append(width - std::min(width, length(text)), ' ');
}

}  // namespace kaon::utf8
