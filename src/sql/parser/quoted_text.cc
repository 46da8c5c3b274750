#include "sql/parser/quoted_text.h"

#include <cctype>
#include <charconv>

namespace kaon {
namespace {

bool isHexDigit(char c) { return std::isxdigit(static_cast<unsigned char>(c)) != 0; }

void appendUtf8(std::string& out, uint32_t codePoint) {
  constexpr uint32_t kLeadBits[] = {0x00, 0xC0, 0xE0, 0xF0};
  const int trailing = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
  out += static_cast<char>(kLeadBits[trailing] | codePoint >> (6 * trailing));
  for (int i = trailing - 1; i >= 0; --i) out += static_cast<char>(0x80 | (codePoint >> (6 * i) & 0x3F));
}

/// Reads `XXXX` or `+XXXXXX` from the front of `text`.
uint32_t takeCodePoint(std::string_view& text, Location location) {
  const size_t length = text.starts_with('+') ? 6 : 4;
  if (length == 6) text.remove_prefix(1);
  uint32_t codePoint = 0;
  const char* end = std::from_chars(text.data(), text.data() + std::min(length, text.size()), codePoint, 16).ptr;
  const std::string_view digits(text.data(), end);
  if (digits.size() < length) throwErrorAt(location, ErrorCode::kSyntaxError, "Incomplete escape sequence: {}", digits);
  if (codePoint > 0x10FFFF) throwErrorAt(location, ErrorCode::kSyntaxError, "Invalid escaped character: {}", digits);
  if (codePoint >= 0xD800 && codePoint <= 0xDFFF) {
    throwErrorAt(location, ErrorCode::kSyntaxError,
                 "Invalid escaped character: {} is a surrogate. Write the whole code point, as in '\\+01F600'", digits);
  }
  text.remove_prefix(length);
  return codePoint;
}

}  // namespace

std::string unquote(std::string_view quoted) {
  std::string text;
  for (size_t i = 1; i + 1 < quoted.size(); ++i) {
    text += quoted[i];
    if (quoted[i] == quoted[0]) ++i;
  }
  return text;
}

std::string decodeUnicodeEscapes(std::string_view text, std::string_view escape, Location location) {
  if (escape.size() != 1 || escape[0] <= ' ' || escape[0] > '~' || isHexDigit(escape[0]) ||
      std::string_view("+\"'").contains(escape[0])) {
    throwErrorAt(location, ErrorCode::kSyntaxError, "Invalid Unicode escape character: '{}'", escape);
  }
  std::string value;
  while (!text.empty()) {
    const char c = text[0];
    text.remove_prefix(1);
    if (c != escape[0]) {
      value += c;
    } else if (text.starts_with(c)) {
      value += c;
      text.remove_prefix(1);
    } else {
      appendUtf8(value, takeCodePoint(text, location));
    }
  }
  return value;
}

std::string decodeBinaryLiteral(std::string_view text, Location location) {
  std::string digits;
  for (char c : text) {
    if (std::isspace(static_cast<unsigned char>(c)) != 0) continue;
    if (!isHexDigit(c)) {
      throwErrorAt(location, ErrorCode::kSyntaxError, "Binary literal can only contain hexadecimal digits");
    }
    digits += c;
  }
  if (digits.size() % 2 != 0) {
    throwErrorAt(location, ErrorCode::kSyntaxError, "Binary literal must contain an even number of digits");
  }
  std::string bytes;
  for (size_t i = 0; i < digits.size(); i += 2) {
    uint8_t byte = 0;
    std::from_chars(&digits[i], &digits[i + 2], byte, 16);
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

}  // namespace kaon
