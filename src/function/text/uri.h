#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kaon {

/// The parts of a URI reference by RFC 2396, still escaped. What is absent is empty.
struct UriParts {
  std::string_view scheme;
  /// Empty if the authority is no host name or address with an optional user and port.
  std::string_view host;
  std::optional<int64_t> port;
  std::string_view path;
  std::string_view query;
  std::string_view fragment;
};

/// Nothing for malformed text. As in Java, visible characters beyond ASCII need no escape.
std::optional<UriParts> parseUri(std::string_view text);

/// Nothing for a malformed escape. Bytes that are no UTF-8 become U+FFFD.
std::optional<std::string> decodePercentEscapes(std::string_view text, bool plusIsSpace);

}  // namespace kaon
