#include <openssl/evp.h>
#include <openssl/hmac.h>

#include <boost/hash2/legacy/murmur3.hpp>
#include <boost/hash2/legacy/spooky2.hpp>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "function/adapter/invalid_argument.h"
#include "function/registry.h"

namespace kaon {
namespace {

enum class Algorithm : uint8_t { kMd5, kSha1, kSha256, kSha512 };

/// Fetched once: that costs more than hashing a short string.
template <Algorithm kAlgorithm>
const EVP_MD* implementation() {
  constexpr std::array kNames{"MD5", "SHA1", "SHA256", "SHA512"};
  static const EVP_MD* const kFetched = EVP_MD_fetch(nullptr, kNames[std::to_underlying(kAlgorithm)], nullptr);
  KAON_CHECK(kFetched != nullptr);
  return kFetched;
}

StringView keepBytes(CallContext& context, const unsigned char* bytes, size_t size) {
  return context.keep({reinterpret_cast<const char*>(bytes), size});
}

template <Algorithm kAlgorithm>
StringView digest(CallContext& context, std::string_view bytes) {
  std::array<unsigned char, EVP_MAX_MD_SIZE> hash{};
  unsigned size = 0;
  KAON_CHECK(EVP_Digest(bytes.data(), bytes.size(), hash.data(), &size, implementation<kAlgorithm>(), nullptr) == 1);
  return keepBytes(context, hash.data(), size);
}

template <Algorithm kAlgorithm>
Checked<StringView> authenticate(CallContext& context, std::string_view bytes, std::string_view key) {
  if (key.empty()) return invalidArgument("The key must not be empty");
  std::array<unsigned char, EVP_MAX_MD_SIZE> hash{};
  unsigned size = 0;
  KAON_CHECK(HMAC(implementation<kAlgorithm>(), key.data(), static_cast<int>(key.size()),
                  reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), hash.data(), &size) != nullptr);
  return keepBytes(context, hash.data(), size);
}

StringView xxhash64(std::string_view bytes) noexcept {
  const uint64_t hash = std::byteswap(XXH64(bytes.data(), bytes.size(), 0));
  return {reinterpret_cast<const char*>(&hash), sizeof(hash)};
}

StringView murmur3(CallContext& context, std::string_view bytes) {
  boost::hash2::murmur3_128 hasher;
  hasher.update(bytes.data(), bytes.size());
  const auto hash = hasher.result();
  return keepBytes(context, hash.data(), hash.size());
}

/// The low bytes of the first word, highest first.
template <size_t kSize>
StringView spooky(CallContext& context, std::string_view bytes) {
  boost::hash2::spooky2_128 hasher;
  hasher.update(bytes.data(), bytes.size());
  auto hash = hasher.result();
  std::reverse(hash.data(), hash.data() + kSize);
  return keepBytes(context, hash.data(), kSize);
}

template <Algorithm kAlgorithm>
void registerDigest(FunctionRegistry& registry, std::string_view name, std::string_view description) {
  registry.scalar<digest<kAlgorithm>>(fmt::format("{}(varbinary) -> varbinary", name), description).neverFails();
  registry.scalar<authenticate<kAlgorithm>>(fmt::format("hmac_{}(varbinary, varbinary) -> varbinary", name),
                                            "The HMAC of a message under a key");
}

}  // namespace

void registerHashFunctions(FunctionRegistry& registry) {
  registerDigest<Algorithm::kMd5>(registry, "md5", "The MD5 digest");
  registerDigest<Algorithm::kSha1>(registry, "sha1", "The SHA-1 digest");
  registerDigest<Algorithm::kSha256>(registry, "sha256", "The SHA-256 digest");
  registerDigest<Algorithm::kSha512>(registry, "sha512", "The SHA-512 digest");
  registry.scalar<xxhash64>("xxhash64(varbinary) -> varbinary", "The 8 bytes of XXH64");
  registry.scalar<murmur3>("murmur3(varbinary) -> varbinary", "The 16 bytes of MurmurHash3").neverFails();
  registry.scalar<spooky<4>>("spooky_hash_v2_32(varbinary) -> varbinary", "4 bytes of SpookyHash V2").neverFails();
  registry.scalar<spooky<8>>("spooky_hash_v2_64(varbinary) -> varbinary", "8 bytes of SpookyHash V2").neverFails();
}

}  // namespace kaon
