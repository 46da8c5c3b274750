#include "function/registry.h"

/// Bytes as the text of RFC 4648, and numbers as bytes.
namespace kaon {
namespace {

struct Alphabet {
  std::string_view digits;
  int bits;
  /// Padding fills the text up to a multiple of this.
  size_t group;
  std::array<int8_t, 256> values{};

  constexpr Alphabet(std::string_view characters, int bitsPerDigit, size_t digitsPerGroup)
      : digits(characters), bits(bitsPerDigit), group(digitsPerGroup) {
    values.fill(-1);
    for (size_t i = 0; i < digits.size(); ++i) values[digits[i]] = static_cast<int8_t>(i);
  }
};

constexpr Alphabet kBase64("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", 6, 4);
constexpr Alphabet kBase64Url("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_", 6, 4);
constexpr Alphabet kBase32("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 5, 8);

template <const Alphabet& kAlphabet>
std::string_view encode(CallContext& context, std::string_view bytes) {
  constexpr int kBits = kAlphabet.bits;
  constexpr size_t kGroupBytes = kAlphabet.group * kBits / 8;
  const size_t size = (bytes.size() + kGroupBytes - 1) / kGroupBytes * kAlphabet.group;
  char* const start = context.allocate(size);
  char* out = start;
  uint32_t pending = 0;
  int pendingBits = 0;
  for (const unsigned char byte : bytes) {
    pending = (pending << 8) | byte;
    for (pendingBits += 8; pendingBits >= kBits;)
      *out++ = kAlphabet.digits[(pending >> (pendingBits -= kBits)) % (1 << kBits)];
  }
  if (pendingBits > 0) *out++ = kAlphabet.digits[(pending << (kBits - pendingBits)) % (1 << kBits)];
  std::fill(out, start + size, '=');
  return {start, size};
}

/// Padding is optional.
template <const Alphabet& kAlphabet>
Checked<std::string_view> decode(CallContext& context, std::string_view text) {
  const std::string_view digits = text.substr(0, text.find_last_not_of('=') + 1);
  char* const start = context.allocate(digits.size() * kAlphabet.bits / 8);
  char* out = start;
  uint32_t pending = 0;
  int pendingBits = 0;
  for (const unsigned char digit : digits) {
    if (kAlphabet.values[digit] < 0) {
      return fail(ErrorCode::kInvalidFunctionArgument, "Illegal base{} character {:x}", kAlphabet.digits.size(), digit);
    }
    pending = (pending << kAlphabet.bits) | kAlphabet.values[digit];
    pendingBits += kAlphabet.bits;
    if (pendingBits >= 8) *out++ = static_cast<char>(pending >> (pendingBits -= 8));
  }
  const size_t padding = text.size() - digits.size();
  const bool wellPadded = padding == 0 || kAlphabet.bits == 5 || (padding < 3 && text.size() % kAlphabet.group == 0);
  if (pendingBits < kAlphabet.bits && wellPadded) return std::string_view(start, out);
  return fail(ErrorCode::kInvalidFunctionArgument, "Invalid length {} of base{} text", text.size(),
              kAlphabet.digits.size());
}

template <typename T>
StringView toBigEndian(T value) noexcept {
  if constexpr (std::is_floating_point_v<T>) value = std::isnan(value) ? std::numeric_limits<T>::quiet_NaN() : value;
  auto bytes = std::bit_cast<std::array<char, sizeof(T)>>(value);
  std::ranges::reverse(bytes);
  return {bytes.data(), bytes.size()};
}

template <typename T>
Checked<T> fromBigEndian(std::string_view input) {
  std::array<char, sizeof(T)> bytes{};
  if (input.size() != bytes.size()) {
    return fail(ErrorCode::kInvalidFunctionArgument, "expected {}-byte input, but got instead: {}", bytes.size(),
                input.size());
  }
  std::ranges::reverse_copy(input, bytes.begin());
  return std::bit_cast<T>(bytes);
}

template <const Alphabet& kAlphabet>
void registerAlphabet(FunctionRegistry& registry, std::string_view name) {
  registry.scalar<encode<kAlphabet>>(fmt::format("to_{}(varbinary) -> varchar", name),
                                     "The bytes as padded text by RFC 4648");
  registry.scalar<decode<kAlphabet>>(fmt::format("from_{}(T) -> varbinary for T in varchar(x) | varbinary", name),
                                     "The bytes that text by RFC 4648 spells");
}

template <typename T>
void registerNumber(FunctionRegistry& registry, std::string_view name, std::string_view type) {
  registry.scalar<toBigEndian<T>>(fmt::format("to_{}({}) -> varbinary", name, type),
                                  "The number's bytes, highest first");
  registry.scalar<fromBigEndian<T>>(fmt::format("from_{}(varbinary) -> {}", name, type),
                                    "The number with these bytes, highest first");
}

}  // namespace

void registerBinaryEncodings(FunctionRegistry& registry) {
  registerAlphabet<kBase64>(registry, "base64");
  registerAlphabet<kBase64Url>(registry, "base64url");
  registerAlphabet<kBase32>(registry, "base32");
  registerNumber<int32_t>(registry, "big_endian_32", "integer");
  registerNumber<int64_t>(registry, "big_endian_64", "bigint");
  registerNumber<float>(registry, "ieee754_32", "real");
  registerNumber<double>(registry, "ieee754_64", "double");
}

}  // namespace kaon
