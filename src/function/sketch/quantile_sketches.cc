#include "function/sketch/qdigest.h"
#include "function/sketch/sketch_functions.h"
#include "function/sketch/tdigest.h"

namespace kaon {
namespace {

constexpr double kDefaultAccuracy = 0.01;
constexpr uint64_t kSignBit = uint64_t{1} << 63;

// Values are bigint, real or double.

double numberOf(AnyValue value) {
  const Block& block = *value.block;
  if (block.physical() == Physical::kInt64) return static_cast<double>(block.at<int64_t>(value.row));
  return block.physical() == Physical::kFloat ? block.at<float>(value.row) : block.at<double>(value.row);
}

/// Keys are ordered as their values.
uint64_t keyOf(AnyValue value) {
  if (value.block->physical() == Physical::kInt64) {
    return static_cast<uint64_t>(value.block->at<int64_t>(value.row)) ^ kSignBit;
  }
  const double number = numberOf(value);
  const auto word = std::bit_cast<uint64_t>(std::isnan(number) ? std::fabs(number) : number);
  return (word & kSignBit) != 0 ? ~word : word ^ kSignBit;
}

void appendNumber(BlockBuilder& out, double number) {
  if (out.type()->is(TypeKind::kDouble)) return out.append(number);
  if (out.type()->is(TypeKind::kReal)) return out.append(static_cast<float>(number));
  const double rounded = std::floor(number) + (number - std::floor(number) >= 0.5 ? 1 : 0);
  out.append<int64_t>(rounded >= 0x1p63 ? INT64_MAX : static_cast<int64_t>(rounded));
}

void appendQuantile(BlockBuilder& out, TDigestSketch& digest, double quantile) {
  appendNumber(out, digest.valueAt(quantile));
}

void appendQuantile(BlockBuilder& out, QDigestSketch& digest, double quantile) {
  const uint64_t key = digest.keyAt(quantile);
  if (out.type()->is(TypeKind::kBigint)) return out.append(static_cast<int64_t>(key ^ kSignBit));
  appendNumber(out, std::bit_cast<double>((key & kSignBit) != 0 ? key ^ kSignBit : ~key));
}

/// One value, or an array of them if that is the builder's type.
template <typename Digest>
void appendQuantiles(BlockBuilder& out, Digest& digest, std::span<const double> quantiles) {
  if (digest.empty()) return out.appendNull();
  if (!out.type()->isNested()) return appendQuantile(out, digest, quantiles[0]);
  for (const double quantile : quantiles) appendQuantile(out.child(0), digest, quantile);
  out.closeEntry();
}

/// From a double or an array of them.
ChargedVector<double> readQuantiles(AnyValue argument) {
  const bool isArray = argument.block->physical() == Physical::kArray;
  const Block& values = isArray ? *argument.block->child(0) : *argument.block;
  const EntryRange range =
      isArray ? argument.block->ranges()[argument.row] : EntryRange{.offset = argument.row, .size = 1};
  ChargedVector<double> quantiles;
  for (uint32_t row = range.offset; row < range.offset + range.size; ++row) {
    requireArgument(!values.isNull(row), "Percentile cannot be null");
    const double quantile = values.at<double>(row);
    requireArgument(quantile >= 0 && quantile <= 1, "Percentile must be between 0 and 1");
    quantiles.push(quantile);
  }
  return quantiles;
}

struct TDigestAgg : SketchState<TDigestSketch> {
  void add(double value, Variadic<double> weight) { insert(value, weight.size() > 0 ? weight[0] : 1); }
};

struct QDigestAgg : SketchState<QDigestSketch> {
  void add(AnyValue value, Variadic<AnyValue> options) {
    insert(keyOf(value), options.size() > 0 ? numberOf(options[0]) : 1,
           options.size() > 1 ? numberOf(options[1]) : kDefaultAccuracy);
  }
};

/// A digest, and the percentiles that the group's first row asked for.
template <typename Digest>
struct Percentiles {
  Digest digest;
  ChargedVector<double> quantiles;

  void save(PackedWriter& out) {
    out.put(quantiles.size());
    for (const double quantile : quantiles) out.put(quantile);
    digest.save(out);
  }
  void absorb(PackedReader& in) {
    for (auto count = in.get<size_t>(); count > 0; --count) {
      const auto quantile = in.get<double>();
      if (digest.empty()) quantiles.push(quantile);
    }
    digest.absorb(in);
  }
  void result(BlockBuilder& out) { appendQuantiles(out, digest, quantiles); }
};

struct ApproxPercentile : Percentiles<TDigestSketch> {
  /// The percentiles come last, perhaps after a weight.
  void add(AnyValue value, Variadic<AnyValue> rest) {
    if (digest.empty()) quantiles = readQuantiles(rest[rest.size() - 1]);
    const double number = numberOf(value);
    if (value.block->physical() == Physical::kInt64) {
      requireArgument(static_cast<Int128>(number) == value.block->at<int64_t>(value.row),
                      "The bigint has no exact representation as a double");
    }
    digest.insert(number, rest.size() > 1 ? numberOf(rest[0]) : 1);
  }
};

struct ApproxPercentileWithAccuracy : Percentiles<QDigestSketch> {
  void add(AnyValue value, double weight, AnyValue percentile, double accuracy) {
    if (digest.empty()) quantiles = readQuantiles(percentile);
    digest.insert(keyOf(value), weight, accuracy);
  }
};

template <typename Digest>
void valuesAtQuantiles(BlockBuilder& out, std::string_view bytes, AnyValue argument) {
  const ChargedVector<double> quantiles = readQuantiles(argument);
  if constexpr (std::is_same_v<Digest, TDigestSketch>) {
    requireArgument(std::ranges::is_sorted(quantiles), "Percentiles must be sorted in increasing order");
  }
  Digest digest;
  absorbSaved(digest, bytes);
  appendQuantiles(out, digest, quantiles);
}

std::optional<double> quantileAtValue(std::string_view bytes, AnyValue value) {
  QDigestSketch digest;
  absorbSaved(digest, bytes);
  return digest.quantileAt(keyOf(value));
}

template <typename Digest>
void registerDigestType(FunctionRegistry& registry, std::string_view type, std::string_view valueType) {
  registerSketchType<Digest>(registry, type);
  registry.scalar<valuesAtQuantiles<Digest>>(fmt::format("value_at_quantile({}, double) -> {}", type, valueType),
                                             "An estimate of the value at a quantile");
  registry.scalar<valuesAtQuantiles<Digest>>(
      fmt::format("values_at_quantiles({}, array(double)) -> array({})", type, valueType),
      "Estimates of the values at some quantiles");
}

}  // namespace

void registerQuantileSketches(FunctionRegistry& registry) {
  constexpr std::string_view kEstimate = "An estimate of the value at a percentile";
  registerDigestType<TDigestSketch>(registry, "tdigest", "double");
  for (const char* signature : {"tdigest_agg(double) -> tdigest", "tdigest_agg(double, double) -> tdigest"}) {
    registry.accumulator<ObjectAccumulator<TDigestAgg>>(signature, "A t-digest of the values");
  }
  for (const std::string_view type : {"bigint", "real", "double"}) {
    for (const std::string_view weight : {"", "double, "}) {
      registry.accumulator<ObjectAccumulator<ApproxPercentile>>(
          fmt::format("approx_percentile({0}, {1}double) -> {0}", type, weight), kEstimate);
      registry.accumulator<ObjectAccumulator<ApproxPercentile>>(
          fmt::format("approx_percentile({0}, {1}array(double)) -> array({0})", type, weight), kEstimate);
    }
    registry.accumulator<ObjectAccumulator<ApproxPercentileWithAccuracy>>(
        fmt::format("approx_percentile({0}, double, double, double) -> {0}", type), kEstimate);
    registerDigestType<QDigestSketch>(registry, fmt::format("qdigest({})", type), type);
    for (const std::string_view options : {"", ", bigint", ", bigint, double"}) {
      registry.accumulator<ObjectAccumulator<QDigestAgg>>(
          fmt::format("qdigest_agg({0}{1}) -> qdigest({0})", type, options), "A quantile digest of the values");
    }
    registry.scalar<quantileAtValue>(fmt::format("quantile_at_value(qdigest({0}), {0}) -> double", type),
                                     "An estimate of the share of the values below one");
  }
}

}  // namespace kaon
