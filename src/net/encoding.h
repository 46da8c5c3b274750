#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Text encodings of HTTP. Decoders return nothing for malformed input.
namespace kaon {

/// As application/x-www-form-urlencoded: a space is `+`.
std::string formEncode(std::string_view text);
std::optional<std::string> formDecode(std::string_view text);

/// Padded, in the standard alphabet.
void appendBase64(std::string& out, std::string_view bytes);
/// Padded, in the standard or the URL-safe alphabet.
std::optional<std::string> decodeBase64(std::string text);

/// `bytes` bytes that nobody can guess, in hexadecimal.
std::string randomToken(size_t bytes);

}  // namespace kaon
