#include "function/text/uri.h"

#include <unicode/uchar.h>

#include "base/text.h"
#include "data/scalar/address_text.h"
#include "data/scalar/utf8.h"
#include "function/scalar/code_points.h"

namespace kaon {
namespace {

constexpr size_t kNotFound = std::string_view::npos;

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

bool consistsOf(std::string_view text, std::string_view marks) {
  return std::ranges::all_of(text, [&](char c) { return isLetter(c) || isDigit(c) || marks.contains(c); });
}

std::optional<char> escapedByte(std::string_view text, size_t percent) {
  uint8_t byte = 0;
  const char* digits = text.data() + percent + 1;
  if (percent + 3 > text.size() || std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) return std::nullopt;
  return static_cast<char>(byte);
}

bool hasOnlyUriCharacters(std::string_view text) {
  for (size_t offset = 0; offset < text.size();) {
    if (text[offset] == '%' && !escapedByte(text, offset)) return false;
    const int32_t c = utf8::decode(text, offset);
    if (c <= ' ' || (c < 0x7f && std::string_view("\"#<>\\^`{|}").contains(static_cast<char>(c)))) return false;
    if (c >= 0x7f && (u_isISOControl(c) != 0 || u_isJavaSpaceChar(c) != 0)) return false;
  }
  return true;
}

/// Removes the delimiter and what follows it, and returns the latter.
std::string_view cutAt(std::string_view& text, size_t delimiter) {
  if (delimiter == kNotFound) return {};
  return std::exchange(text, text.substr(0, delimiter)).substr(delimiter + 1);
}

bool isHost(std::string_view host) {
  if (host.starts_with('[')) {
    return host.ends_with(']') && host.contains(':') && parseIpAddress(host.substr(1, host.size() - 2));
  }
  if (!host.empty() && isDigit(host[0]) && !host.contains(':') && parseIpAddress(host)) return true;
  if (host.ends_with('.')) host.remove_suffix(1);
  const std::vector<std::string_view> labels = split(host, '.');
  const auto isLabel = [](std::string_view label) {
    return !label.empty() && !label.starts_with('-') && !label.ends_with('-') && consistsOf(label, "-");
  };
  return std::ranges::all_of(labels, isLabel) && (labels.size() == 1 || isLetter(labels.back()[0]));
}

bool readServer(std::string_view authority, UriParts& parts) {
  authority.remove_prefix(authority.find('@') + 1);
  const std::string_view port = cutAt(authority, authority.find(':', authority.find(']') + 1));
  int32_t number = 0;
  const auto [end, error] = std::from_chars(port.begin(), port.end(), number);
  if (!isHost(authority) || (!port.empty() && (!isDigit(port[0]) || error != std::errc() || end != port.end()))) {
    return false;
  }
  parts.host = authority;
  if (!port.empty()) parts.port = number;
  return true;
}

}  // namespace

std::optional<UriParts> parseUri(std::string_view text) {
  UriParts parts;
  parts.fragment = cutAt(text, text.find('#'));
  if (!hasOnlyUriCharacters(text) || !hasOnlyUriCharacters(parts.fragment)) return std::nullopt;
  if (const size_t colon = text.find_first_of(":/?"); colon != kNotFound && text[colon] == ':') {
    parts.scheme = text.substr(0, colon);
    if (!isLetter(text[0]) || !consistsOf(parts.scheme, "+-.") || colon + 1 == text.size()) return std::nullopt;
    text.remove_prefix(colon + 1);
    if (!text.starts_with('/')) return parts;
  }
  if (text == "//" && parts.fragment.empty()) return std::nullopt;
  parts.query = cutAt(text, text.find('?'));
  if (text.starts_with("//")) {
    const std::string_view authority = text.substr(2, text.find('/', 2) - 2);
    if (!readServer(authority, parts) && authority.find_first_of("[]") != kNotFound) return std::nullopt;
    text.remove_prefix(2 + authority.size());
  }
  parts.path = text;
  return text.find_first_of("[]") == kNotFound ? std::optional(parts) : std::nullopt;
}

std::optional<std::string> decodePercentEscapes(std::string_view text, bool plusIsSpace) {
  std::string bytes;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '%') {
      bytes += plusIsSpace && text[i] == '+' ? ' ' : text[i];
      continue;
    }
    const std::optional<char> byte = escapedByte(text, i);
    if (!byte) return std::nullopt;
    bytes += *byte;
    i += 2;
  }
  if (utf8::isAscii(bytes)) return bytes;
  std::string valid;
  for (size_t offset = 0; offset < bytes.size();) {
    const int32_t codePoint = utf8::decode(bytes, offset);
    utf8::append(valid, codePoint < 0 ? 0xfffd : codePoint);
  }
  return valid;
}

}  // namespace kaon
