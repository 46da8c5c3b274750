#include <openssl/rand.h>

#include "data/scalar/address_text.h"
#include "data/scalar/number_text.h"
#include "function/registry.h"

/// The types uuid and ipaddress.
namespace kaon {
namespace {

constexpr size_t kIpv4PrefixBits = 8 * kIpv4Prefix.size();

StringView keep(CallContext& context, const SixteenBytes& bytes) { return context.keep({bytes.data(), bytes.size()}); }

template <auto kParse>
Checked<StringView> fromText(CallContext& context, std::string_view text) {
  if (const std::optional<SixteenBytes> bytes = kParse(text)) return keep(context, *bytes);
  return fail(ErrorCode::kInvalidCastArgument, "Cannot cast value to {}: {}", baseName(context.resultType()->kind),
              text);
}

Checked<StringView> fromBytes(CallContext& context, std::string_view bytes) {
  if (bytes.size() == sizeof(SixteenBytes)) return StringView(bytes);
  const TypeKind kind = context.resultType()->kind;
  if (kind == TypeKind::kIpAddress && bytes.size() == 4)
    return context.keep((context.scratch() += kIpv4Prefix) += bytes);
  return fail(ErrorCode::kInvalidCastArgument, "Invalid {} binary length: {}", baseName(kind), bytes.size());
}

StringView randomUuid(CallContext& context) {
  std::array<uint8_t, 16> bytes{};
  KAON_CHECK(RAND_bytes(bytes.data(), bytes.size()) == 1);
  // The version and the variant of RFC 9562.
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return keep(context, std::bit_cast<SixteenBytes>(bytes));
}

UInt128 numberOf(const char* bytes) {
  UInt128 number = 0;
  std::memcpy(&number, bytes, sizeof(number));
  return std::byteswap(number);
}

class Network {
 public:
  explicit Network(std::string_view text) {
    const bool isIpv4 = !text.contains(':');
    const size_t slash = text.find('/');
    const std::optional<SixteenBytes> base = parseIpAddress(text.substr(0, slash));
    const int64_t prefix = slash == std::string_view::npos ? -1 : parseSqlInteger(text.substr(slash + 1)).value_or(-1);
    if (!base || prefix < 0 || prefix > (isIpv4 ? 32 : 128)) {
      throwError(ErrorCode::kInvalidFunctionArgument, "Invalid CIDR: {}", text);
    }
    const size_t bits = prefix + (isIpv4 ? kIpv4PrefixBits : 0);
    mask_ = bits == 0 ? 0 : ~UInt128{0} << (128 - bits);
    base_ = numberOf(base->data());
    if ((base_ & ~mask_) != 0) throwError(ErrorCode::kInvalidFunctionArgument, "Invalid CIDR: {} has host bits", text);
  }

  bool contains(std::string_view address) const { return (numberOf(address.data()) & mask_) == base_; }

 private:
  UInt128 mask_;
  UInt128 base_;
};

bool contains(Prepared<Network> network, std::string_view address) { return network->contains(address); }

}  // namespace

void registerAddressFunctions(FunctionRegistry& registry) {
  registry.scalar<fromText<parseUuid>>("$cast(varchar(x)) -> uuid");
  registry.scalar<fromText<parseIpAddress>>("$cast(varchar(x)) -> ipaddress");
  registry.scalar<fromBytes>("$cast(varbinary) -> T for T in uuid | ipaddress");
  registry.scalar<[](const StringView& bytes) noexcept { return bytes; }>(
      "$cast(T) -> varbinary for T in uuid | ipaddress");
  registry.scalar<randomUuid>("uuid() -> uuid", "A random UUID of version 4").nondeterministic();
  registry.scalar<contains>("contains(varchar, ipaddress) -> boolean",
                            "Whether a network, such as '192.0.2.0/24', holds the address");
}

}  // namespace kaon
