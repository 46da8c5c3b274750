#include "net/encoding.h"

#include <openssl/evp.h>
#include <unistd.h>

#include "base/error.h"

namespace kaon {

std::string formEncode(std::string_view text) {
  std::string out;
  for (const unsigned char byte : text) {
    if (byte == ' ') {
      out += '+';
    } else if ((byte < 0x80 && std::isalnum(byte) != 0) || std::string_view("-_.*").contains(byte)) {
      out += static_cast<char>(byte);
    } else {
      fmt::format_to(std::back_inserter(out), "%{:02X}", byte);
    }
  }
  return out;
}

std::optional<std::string> formDecode(std::string_view text) {
  std::string out;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '%') {
      out += text[i] == '+' ? ' ' : text[i];
      continue;
    }
    uint8_t byte = 0;
    if (i + 2 >= text.size()) return std::nullopt;
    const char* digits = &text[i + 1];
    if (std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) return std::nullopt;
    out += static_cast<char>(byte);
    i += 2;
  }
  return out;
}

void appendBase64(std::string& out, std::string_view bytes) {
  // OpenSSL counts in ints. A multiple of three leaves no padding between pieces.
  constexpr size_t kPiece = 3 << 20;
  for (size_t offset = 0; offset < bytes.size(); offset += kPiece) {
    const std::string_view piece = bytes.substr(offset, kPiece);
    const size_t start = out.size();
    out.resize_and_overwrite(start + (piece.size() + 2) / 3 * 4 + 1, [&](char* text, size_t /*capacity*/) {
      return start + EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text + start),
                                     reinterpret_cast<const unsigned char*>(piece.begin()),
                                     static_cast<int>(piece.size()));
    });
  }
}

std::optional<std::string> decodeBase64(std::string text) {
  std::ranges::replace(text, '-', '+');
  std::ranges::replace(text, '_', '/');
  const size_t padding = text.size() - std::min(text.find('='), text.size());
  if (text.size() % 4 != 0 || text.size() > INT32_MAX || padding > 2) return std::nullopt;
  std::string bytes(text.size() / 4 * 3, '\0');
  const int size = EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                                   reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
  if (size < 0 || static_cast<size_t>(size) + padding < bytes.size()) return std::nullopt;
  bytes.resize(bytes.size() - padding);
  return bytes;
}

std::string randomToken(size_t bytes) {
  std::vector<uint8_t> random(bytes);
  KAON_CHECK(getentropy(random.data(), bytes) == 0);
  return fmt::format("{:02x}", fmt::join(random, ""));
}

}  // namespace kaon
