#include <zlib.h>

#include "data/scalar/utf8.h"
#include "function/registry.h"
#include "function/scalar/code_points.h"

namespace kaon {
namespace {

/// A lead byte and the continuation bytes that it announces count as one fault, even if they spell a surrogate.
size_t endOfInvalidSequence(std::string_view bytes, size_t start) {
  const int announced = std::countl_one(static_cast<uint8_t>(bytes[start]));
  return std::min(utf8::next(bytes, start), start + (announced <= 6 ? announced : 1));
}

StringView repairUtf8(CallContext& context, std::string_view bytes, std::string_view replacement) {
  if (utf8::isAscii(bytes)) return StringView(bytes);
  std::string& text = context.scratch();
  for (size_t offset = 0; offset < bytes.size();) {
    const size_t start = offset;
    if (utf8::decode(bytes, offset) >= 0) {
      text += bytes.substr(start, offset - start);
    } else {
      text += replacement;
      offset = endOfInvalidSequence(bytes, start);
    }
  }
  return context.keep(text);
}

StringView fromUtf8(CallContext& context, std::string_view bytes) { return repairUtf8(context, bytes, "\uFFFD"); }

Checked<StringView> fromUtf8WithText(CallContext& context, std::string_view bytes, std::string_view replacement) {
  if (utf8::length(replacement) > 1) {
    return fail(ErrorCode::kInvalidFunctionArgument,
                "Replacement character string must be empty or a single character");
  }
  return repairUtf8(context, bytes, replacement);
}

Checked<StringView> fromUtf8WithCodePoint(CallContext& context, std::string_view bytes, int64_t codePoint) {
  if (!utf8::isCodePoint(codePoint)) return fail(ErrorCode::kInvalidFunctionArgument, "Invalid replacement character");
  std::string replacement;
  utf8::append(replacement, static_cast<int32_t>(codePoint));
  return repairUtf8(context, bytes, replacement);
}

int64_t checksum(std::string_view bytes) noexcept {
  return static_cast<int64_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::string_view toHex(CallContext& context, std::string_view bytes) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  char* const start = context.allocate(2 * bytes.size());
  char* out = start;
  for (const unsigned char byte : bytes) {
    *out++ = kDigits[byte >> 4];
    *out++ = kDigits[byte & 15];
  }
  return {start, out};
}

Checked<std::string_view> fromHex(CallContext& context, std::string_view text) {
  if (text.size() % 2 != 0) return fail(ErrorCode::kInvalidFunctionArgument, "invalid input length {}", text.size());
  char* const out = context.allocate(text.size() / 2);
  for (size_t i = 0; i < text.size(); i += 2) {
    uint8_t byte = 0;
    const char* end = std::from_chars(text.data() + i, text.data() + i + 2, byte, 16).ptr;
    if (end != text.data() + i + 2) {
      return fail(ErrorCode::kInvalidFunctionArgument, "invalid hex character at position {}", end - text.data() + 1);
    }
    out[i / 2] = static_cast<char>(byte);
  }
  return std::string_view(out, text.size() / 2);
}

}  // namespace

void registerBinaryFunctions(FunctionRegistry& registry) {
  registry.scalar<[](const StringView& bytes) noexcept { return int64_t{bytes.size()}; }>("length(varbinary) -> bigint",
                                                                                          "The number of bytes");
  registry.scalar<[](const StringView& text) noexcept { return text; }>("to_utf8(varchar(x)) -> varbinary",
                                                                        "The string's bytes in UTF-8");
  constexpr std::string_view kFromUtf8 = "Reads bytes as UTF-8, with U+FFFD or the given character for invalid ones";
  registry.scalar<fromUtf8>("from_utf8(varbinary) -> varchar", kFromUtf8).neverFails();
  registry.scalar<fromUtf8WithText>("from_utf8(varbinary, varchar(x)) -> varchar", kFromUtf8);
  registry.scalar<fromUtf8WithCodePoint>("from_utf8(varbinary, bigint) -> varchar", kFromUtf8);
  registry.scalar<checksum>("crc32(varbinary) -> bigint", "The CRC-32 checksum");
  registry.scalar<toHex>("to_hex(varbinary) -> varchar", "Two hexadecimal digits for each byte");
  registry.scalar<fromHex>("from_hex(T) -> varbinary for T in varchar(x) | varbinary",
                           "The bytes that hexadecimal digits spell");
}

}  // namespace kaon
