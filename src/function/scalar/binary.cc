#include <zlib.h>

#include "data/scalar/utf8.h"
#include "function/adapter/invalid_argument.h"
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

StringView charToUtf8(CallContext& context, std::string_view text) {
  std::string& padded = context.scratch();
  utf8::appendPadded(padded, text, context.argumentType(0)->length);
  return context.keep(padded);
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

std::string_view slice(std::string_view bytes, int64_t start, Variadic<int64_t> length) {
  if (start < 0) start += std::ssize(bytes) + 1;
  if (start <= 0 || start > std::ssize(bytes)) return {};
  return bytes.substr(start - 1, length.size() > 0 ? std::max<int64_t>(length[0], 0) : INT64_MAX);
}

std::string_view reverse(CallContext& context, std::string_view bytes) {
  char* const start = context.allocate(bytes.size());
  return {start, std::ranges::reverse_copy(bytes, start).out};
}

template <bool kOnLeft>
Checked<std::string_view> pad(CallContext& context, std::string_view bytes, int64_t size, std::string_view filler) {
  if (size < 0 || size > INT32_MAX) {
    return fail(ErrorCode::kInvalidFunctionArgument, "Target length must be in the range [0..{}]", INT32_MAX);
  }
  if (filler.empty()) return invalidArgument("Padding bytes must not be empty");
  if (size <= std::ssize(bytes)) return bytes.substr(0, size);
  const size_t missing = size - bytes.size();
  char* const start = context.allocate(size);
  std::ranges::copy(bytes, start + (kOnLeft ? missing : 0));
  char* const padding = start + (kOnLeft ? 0 : bytes.size());
  for (size_t i = 0; i < missing; i += filler.size()) std::ranges::copy(filler.substr(0, missing - i), padding + i);
  return std::string_view(start, size);
}

}  // namespace

void registerBinaryFunctions(FunctionRegistry& registry) {
  registry.scalar<[](const StringView& bytes) noexcept { return int64_t{bytes.size()}; }>("length(varbinary) -> bigint",
                                                                                          "The number of bytes");
  registry.scalar<[](const StringView& text) noexcept { return text; }>("to_utf8(varchar(x)) -> varbinary",
                                                                        "The string's bytes in UTF-8");
  registry.scalar<charToUtf8>("to_utf8(char(x)) -> varbinary", "The string's bytes in UTF-8, with its padding")
      .neverFails();
  constexpr std::string_view kFromUtf8 = "Reads bytes as UTF-8, with U+FFFD or the given character for invalid ones";
  registry.scalar<fromUtf8>("from_utf8(varbinary) -> varchar", kFromUtf8).neverFails();
  registry.scalar<fromUtf8WithText>("from_utf8(varbinary, varchar(x)) -> varchar", kFromUtf8);
  registry.scalar<fromUtf8WithCodePoint>("from_utf8(varbinary, bigint) -> varchar", kFromUtf8);
  registry.scalar<checksum>("crc32(varbinary) -> bigint", "The CRC-32 checksum");
  registry.scalar<toHex>("to_hex(varbinary) -> varchar", "Two hexadecimal digits for each byte");
  registry.scalar<fromHex>("from_hex(T) -> varbinary for T in varchar(x) | varbinary",
                           "The bytes that hexadecimal digits spell");
  constexpr std::string_view kSlice = "The bytes from a position, which counts from 1 or back from -1, up to a length";
  registry.scalar<slice>("substr(varbinary, bigint) -> varbinary", kSlice).neverFails();
  registry.scalar<slice>("substr(varbinary, bigint, bigint) -> varbinary", kSlice).neverFails();
  registry.scalar<reverse>("reverse(varbinary) -> varbinary", "The bytes from last to first").neverFails();
  registry.scalar<pad<true>>("lpad(varbinary, bigint, varbinary) -> varbinary",
                             "Cuts bytes to a length, or fills them on the left");
  registry.scalar<pad<false>>("rpad(varbinary, bigint, varbinary) -> varbinary",
                              "Cuts bytes to a length, or fills them on the right");
}

}  // namespace kaon
