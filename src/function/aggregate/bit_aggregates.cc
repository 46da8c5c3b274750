#include "function/registry.h"
#include "function/sketch/stable_hash.h"

namespace kaon {
namespace {

template <typename Operation>
struct BitFold {
  uint64_t value = 0;
  uint64_t seen = 0;

  void add(int64_t input) { merge({.value = static_cast<uint64_t>(input), .seen = 1}); }
  void merge(const BitFold& other) {
    if (other.seen == 0) return;
    value = seen != 0 ? Operation()(value, other.value) : other.value;
    seen = 1;
  }
  std::optional<int64_t> result() const {
    if (seen == 0) return std::nullopt;
    return static_cast<int64_t>(value);
  }
};

struct Checksum {
  static constexpr uint64_t kPrime = 0x9E3779B185EBCA87;

  uint64_t sum = 0;
  uint64_t seen = 0;

  void add(CallContext& context, std::optional<AnyValue> value) {
    sum += kPrime * (value ? stableXxHash(context.argumentType(0), *value->block, value->row) : 1);
    seen = 1;
  }
  void merge(const Checksum& other) {
    sum += other.sum;
    seen |= other.seen;
  }
  std::optional<StringView> result() const {
    if (seen == 0) return std::nullopt;
    return StringView(reinterpret_cast<const char*>(&sum), sizeof(sum));
  }
};

}  // namespace

void registerBitAggregates(FunctionRegistry& registry) {
  registry.aggregate<BitFold<std::bit_and<>>>("bitwise_and_agg(bigint) -> bigint", "The bits set in every value");
  registry.aggregate<BitFold<std::bit_or<>>>("bitwise_or_agg(bigint) -> bigint", "The bits set in any value");
  registry.aggregate<BitFold<std::bit_xor<>>>("bitwise_xor_agg(bigint) -> bigint",
                                              "The bits set in an odd number of values");
  registry.aggregate<Checksum>("checksum(T) -> varbinary where T comparable", "A hash of the values in any order")
      .handlesNulls();
}

}  // namespace kaon
