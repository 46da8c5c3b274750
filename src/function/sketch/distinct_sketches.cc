#include <map>

#include "function/sketch/hyperloglog.h"
#include "function/sketch/sketch_functions.h"
#include "function/sketch/stable_hash.h"

namespace kaon {
namespace {

constexpr int kDefaultIndexBits = 11;
constexpr int kApproxSetIndexBits = 12;

int indexBitsFor(double error) {
  if (std::isnan(error) || error < 0.0040625 || error > 0.26) {
    throwError(ErrorCode::kInvalidFunctionArgument, "Max standard error must be in [0.0040625, 0.26]: {}", error);
  }
  return static_cast<int>(std::ceil(std::log2(std::ceil(1.0816 / (error * error)))));
}

struct ApproxDistinct {
  [[maybe_unused]] static constexpr bool kAnswersWhenEmpty = true;

  HyperLogLogSketch sketch;

  void add(CallContext& context, AnyValue value, Variadic<double> error) {
    if (!sketch.hasSize()) sketch = HyperLogLogSketch(error.size() == 0 ? kDefaultIndexBits : indexBitsFor(error[0]));
    sketch.addHash(stableXxHash(context.argumentType(0), *value.block, value.row));
  }
  void save(PackedWriter& out) const { sketch.save(out); }
  void absorb(PackedReader& in) { sketch.absorb(in); }
  void result(BlockBuilder& out) const { out.append(sketch.cardinality()); }
};

struct ApproxSet : HyperLogLogSketch {
  ApproxSet() : HyperLogLogSketch(kApproxSetIndexBits) {}

  void add(CallContext& context, AnyValue value) {
    addHash(stableMurmurHash(context.argumentType(0), *value.block, value.row));
  }
};

void emptyApproxSet(BlockBuilder& out) {
  const ApproxSet empty;
  appendSaved(out, empty);
}

void toDense(BlockBuilder& out, std::string_view bytes) {
  HyperLogLogSketch sketch;
  absorbSaved(sketch, bytes);
  sketch.makeDense();
  appendSaved(out, sketch);
}

/// A HyperLogLog, and the least hashes with their counts. The stored form is Trino's.
class SetDigest {
 public:
  void add(CallContext& context, AnyValue value) {
    const uint64_t hash = stableMurmurHash(context.argumentType(0), *value.block, value.row);
    distinct_.addHash(hash);
    count(static_cast<int64_t>(hash), 1);
  }

  void save(PackedWriter& out) const {
    PackedWriter distinct;
    distinct_.save(distinct);
    out.put(kFormat);
    out.putText(distinct.bytes());
    out.put(maxHashes_);
    out.put(static_cast<uint32_t>(counts_.size()));
    for (const auto& entry : counts_) out.put(entry.first);
    for (const auto& entry : counts_) out.put(entry.second);
  }

  void absorb(PackedReader& in) {
    requireArgument(in.get<uint8_t>() == kFormat, "Unknown format of a serialized SetDigest");
    absorbSaved(distinct_, in.getText());
    maxHashes_ = std::min(maxHashes_, in.get<uint32_t>());
    requireArgument(maxHashes_ > 0, "Invalid size of a serialized SetDigest");
    const size_t size = in.get<uint32_t>();
    PackedReader hashes(in.take(size * sizeof(int64_t)));
    for (size_t i = 0; i < size; ++i) count(hashes.get<int64_t>(), in.get<uint16_t>());
  }

  const std::map<int64_t, int16_t>& counts() const { return counts_; }
  bool isExact() const { return counts_.size() < maxHashes_; }
  int64_t cardinality() const { return isExact() ? std::ssize(counts_) : distinct_.cardinality(); }

 private:
  static constexpr uint8_t kFormat = 1;
  static constexpr size_t kBytesPerHash = 48;

  void count(int64_t hash, int times) {
    if (!isExact() && hash > counts_.rbegin()->first) return;
    int16_t& total = counts_[hash];
    total = static_cast<int16_t>(std::min(total + times, INT16_MAX));
    while (counts_.size() > maxHashes_) counts_.erase(std::prev(counts_.end()));
    charge_.set(counts_.size() * kBytesPerHash);
  }

  HyperLogLogSketch distinct_{kDefaultIndexBits};
  uint32_t maxHashes_ = 8192;
  MemoryCharge charge_;
  std::map<int64_t, int16_t> counts_;
};

template <typename Sketch>
int64_t cardinalityOf(std::string_view bytes) {
  Sketch sketch;
  absorbSaved(sketch, bytes);
  return sketch.cardinality();
}

struct DigestPair {
  SetDigest left;
  SetDigest right;
  SetDigest both;

  DigestPair(std::string_view leftBytes, std::string_view rightBytes) {
    absorbSaved(left, leftBytes);
    absorbSaved(right, rightBytes);
    absorbSaved(both, leftBytes);
    absorbSaved(both, rightBytes);
  }

  /// The share of common hashes among the least of the union, as many as the smaller digest holds.
  double similarity() const {
    const size_t sample = std::min(left.counts().size(), right.counts().size());
    size_t seen = 0;
    double common = 0;
    for (const auto& entry : both.counts()) {
      if (seen++ == sample) break;
      if (left.counts().contains(entry.first) && right.counts().contains(entry.first)) ++common;
    }
    return common / static_cast<double>(sample);
  }
};

double jaccardIndex(std::string_view left, std::string_view right) { return DigestPair(left, right).similarity(); }

int64_t intersectionCardinality(std::string_view left, std::string_view right) {
  const DigestPair pair(left, right);
  if ((pair.left.isExact() && pair.right.isExact()) || pair.left.counts().empty() || pair.right.counts().empty()) {
    return std::ranges::count_if(pair.left.counts(),
                                 [&](const auto& entry) { return pair.right.counts().contains(entry.first); });
  }
  const int64_t estimate = std::llround(pair.similarity() * static_cast<double>(pair.both.cardinality()));
  return std::min({estimate, pair.left.cardinality(), pair.right.cardinality()});
}

void hashCounts(BlockBuilder& out, std::string_view bytes) {
  SetDigest digest;
  absorbSaved(digest, bytes);
  for (const auto& [hash, count] : digest.counts()) {
    out.child(0).append(hash);
    out.child(1).append<int32_t>(count);
  }
  out.closeEntry();
}

}  // namespace

void registerDistinctSketches(FunctionRegistry& registry) {
  constexpr std::string_view kEstimate = "An estimate of the number of distinct values";
  for (const char* signature :
       {"approx_distinct(T) -> bigint where T comparable", "approx_distinct(T, double) -> bigint where T comparable"}) {
    registry.accumulator<ObjectAccumulator<ApproxDistinct>>(signature, kEstimate);
  }
  for (const char* type : {"bigint", "double", "varchar(x)"}) {
    registry.accumulator<ObjectAccumulator<SketchState<ApproxSet>>>(fmt::format("approx_set({}) -> hyperloglog", type),
                                                                    "A HyperLogLog of the values");
  }
  registerSketchType<HyperLogLogSketch>(registry, "hyperloglog");
  registry.scalar<emptyApproxSet>("empty_approx_set() -> hyperloglog", "A HyperLogLog of no values");
  registry.scalar<cardinalityOf<HyperLogLogSketch>>("cardinality(hyperloglog) -> bigint", kEstimate);
  registry.scalar<toDense>("$cast(hyperloglog) -> p4hyperloglog");
  registry.scalar<sketchBytes>("$cast(p4hyperloglog) -> hyperloglog");

  registerSketchType<SetDigest>(registry, "setdigest", "merge_set_digest");
  registry.accumulator<ObjectAccumulator<SketchState<SetDigest>>>("make_set_digest(T) -> setdigest",
                                                                  "A set digest of the values");
  registry.scalar<cardinalityOf<SetDigest>>("cardinality(setdigest) -> bigint", kEstimate);
  registry.scalar<intersectionCardinality>("intersection_cardinality(setdigest, setdigest) -> bigint",
                                           "An estimate of the number of values in both sets");
  registry.scalar<jaccardIndex>("jaccard_index(setdigest, setdigest) -> double",
                                "An estimate of the share of the union that is in both sets");
  registry.scalar<hashCounts>("hash_counts(setdigest) -> map(bigint,smallint)", "The kept hashes and their counts");
}

}  // namespace kaon
