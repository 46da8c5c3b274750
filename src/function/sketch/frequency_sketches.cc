#include <queue>
#include <unordered_map>

#include "function/adapter/object_accumulator.h"
#include "function/registry.h"

namespace kaon {
namespace {

/// The Space-Saving summary of Metwally and others, which here evicts in batches.
class MostFrequent {
 public:
  void add(int64_t buckets, AnyValue value, int64_t capacity) {
    configure(buckets, capacity);
    if (value.block->physical() == Physical::kString) {
      count(value.block->at<StringView>(value.row).view(), 1, evicted_);
    } else {
      count({reinterpret_cast<const char*>(&value.block->at<int64_t>(value.row)), sizeof(int64_t)}, 1, evicted_);
    }
  }

  void save(PackedWriter& out) const {
    out.put(buckets_);
    out.put(capacity_);
    out.put(evicted_);
    out.put(counters_.size());
    for (const Entry* entry : ranked()) {
      out.putText(entry->first);
      out.put(entry->second.count);
    }
  }

  void absorb(PackedReader& in) {
    const auto buckets = in.get<int64_t>();
    configure(buckets, in.get<int64_t>());
    evicted_ = std::max(evicted_, in.get<int64_t>());
    for (auto size = in.get<size_t>(); size > 0; --size) {
      const std::string_view key = in.getText();
      count(key, in.get<int64_t>(), 0);
    }
  }

  void result(BlockBuilder& out) const {
    const std::vector<const Entry*> entries = ranked();
    for (int64_t i = 0; i < std::min({buckets_, capacity_, std::ssize(entries)}); ++i) {
      if (out.child(0).type()->isText()) {
        out.child(0).appendString(entries[i]->first);
      } else {
        out.child(0).append(PackedReader(entries[i]->first).get<int64_t>());
      }
      out.child(1).append(entries[i]->second.count);
    }
    out.closeEntry();
  }

 private:
  static constexpr size_t kBytesPerCounter = 96;

  struct Counter {
    int64_t count;
    int64_t arrival;
  };
  using Entry = std::pair<const std::string, Counter>;

  void configure(int64_t buckets, int64_t capacity) {
    if (buckets_ != 0) return;
    requireArgument(buckets > 1, "approx_most_frequent bucket count must be greater than one");
    requireArgument(capacity > 0, "approx_most_frequent capacity must be positive");
    buckets_ = buckets;
    capacity_ = capacity;
  }

  void count(std::string_view key, int64_t times, int64_t start) {
    const auto [entry, isNew] =
        counters_.try_emplace(std::string(key), Counter{.count = start, .arrival = arrivals_++});
    entry->second.count += times;
    if (!isNew) return;
    bytes_ += kBytesPerCounter + key.size();
    if (std::ssize(counters_) / 2 > capacity_) evict();
    charge_.set(bytes_);
  }

  void evict() {
    const std::vector<const Entry*> entries = ranked();
    evicted_ = std::max(evicted_, entries[capacity_]->second.count);
    for (const Entry* entry : std::span(entries).subspan(capacity_)) {
      bytes_ -= kBytesPerCounter + entry->first.size();
      counters_.erase(counters_.find(entry->first));
    }
  }

  std::vector<const Entry*> ranked() const {
    std::vector<const Entry*> entries;
    entries.reserve(counters_.size());
    for (const Entry& entry : counters_) entries.push_back(&entry);
    std::ranges::sort(entries, {},
                      [](const Entry* entry) { return std::pair(-entry->second.count, entry->second.arrival); });
    return entries;
  }

  int64_t buckets_ = 0;
  int64_t capacity_ = 0;
  /// The highest count dropped, which a value that arrives may have had before.
  int64_t evicted_ = 0;
  int64_t arrivals_ = 0;
  size_t bytes_ = 0;
  MemoryCharge charge_;
  std::unordered_map<std::string, Counter> counters_;
};

/// Weighted points, of which the neighbours whose union adds the least variance are joined.
class NumericHistogram {
 public:
  void add(int64_t buckets, double value, Variadic<double> weight) {
    requireArgument(buckets > 1, "numeric_histogram bucket count must be greater than one");
    if (buckets_ == 0) buckets_ = static_cast<size_t>(buckets);
    insert({.value = value, .weight = weight.size() > 0 ? weight[0] : 1});
  }

  void save(PackedWriter& out) const {
    out.put(buckets_);
    out.put(bins_.size());
    for (const Bin& bin : bins_) out.put(bin);
  }

  void absorb(PackedReader& in) {
    const auto buckets = in.get<size_t>();
    if (buckets_ == 0) buckets_ = buckets;
    for (auto size = in.get<size_t>(); size > 0; --size) insert(in.get<Bin>());
  }

  void result(BlockBuilder& out) const {
    ChargedVector<Bin> bins(bins_.size());
    std::ranges::copy(bins_, bins.begin());
    reduce(bins, buckets_);
    const bool isReal = out.child(0).type()->is(TypeKind::kReal);
    if (isReal) {
      for (Bin& bin : bins) bin.value = static_cast<float>(bin.value);
      combineEqual(bins);
    }
    for (const Bin& bin : bins) {
      if (isReal) {
        out.child(0).append(static_cast<float>(bin.value));
        out.child(1).append(static_cast<float>(bin.weight));
      } else {
        out.child(0).append(bin.value);
        out.child(1).append(bin.weight);
      }
    }
    out.closeEntry();
  }

 private:
  struct Bin {
    double value;
    double weight;
  };

  void insert(Bin bin) {
    if (bins_.size() / 2 >= buckets_ + 50) reduce(bins_, buckets_);
    bins_.push({.value = std::isnan(bin.value) ? std::fabs(bin.value) : bin.value + 0.0, .weight = bin.weight});
  }

  static void combineEqual(ChargedVector<Bin>& bins) {
    std::ranges::sort(bins, [](const Bin& a, const Bin& b) { return std::strong_order(a.value, b.value) < 0; });
    size_t size = 0;
    for (const Bin bin : bins) {
      if (size > 0 && std::strong_order(bins[size - 1].value, bin.value) == 0) {
        bins[size - 1].weight += bin.weight;
      } else {
        bins[size++] = bin;
      }
    }
    bins.resize(size);
  }

  static double joiningCost(Bin left, Bin right) {
    const double gap = right.value - left.value;
    const double total = left.weight + right.weight;
    const double cost = total == 0 ? 0 : gap * gap * left.weight * right.weight / total;
    return std::isnan(cost) ? std::numeric_limits<double>::infinity() : cost;
  }

  static void reduce(ChargedVector<Bin>& bins, size_t buckets) {
    combineEqual(bins);
    const size_t end = bins.size();
    if (end <= buckets) return;
    // A list of the bins that remain; `end` stands for none. A queued cost is stale once it differs from the bin's.
    ChargedVector<size_t> next(end);
    ChargedVector<size_t> previous(end + 1);
    std::priority_queue<std::pair<double, size_t>, std::vector<std::pair<double, size_t>>, std::greater<>> costs;
    const auto link = [&](size_t left, size_t right) {
      previous[right] = left;
      if (left == end) return;
      next[left] = right;
      if (right != end) costs.emplace(joiningCost(bins[left], bins[right]), left);
    };
    for (size_t i = 0; i <= end; ++i) link(i == 0 ? end : i - 1, i);
    for (size_t remaining = end; remaining > buckets;) {
      const auto [cost, left] = costs.top();
      costs.pop();
      const size_t right = next[left];
      if (right == end || cost != joiningCost(bins[left], bins[right])) continue;
      const double total = bins[left].weight + bins[right].weight;
      const double share = total == 0 ? 0.5 : bins[right].weight / total;
      bins[left] = {.value = std::lerp(bins[left].value, bins[right].value, share), .weight = total};
      link(left, std::exchange(next[right], end));
      link(previous[left], left);
      --remaining;
    }
    size_t size = 0;
    for (size_t at = 0; at != end; at = next[at]) bins[size++] = bins[at];
    bins.resize(size);
  }

  size_t buckets_ = 0;
  ChargedVector<Bin> bins_;
};

}  // namespace

void registerFrequencySketches(FunctionRegistry& registry) {
  for (const std::string_view type : {"bigint", "varchar"}) {
    registry.accumulator<ObjectAccumulator<MostFrequent>>(
        fmt::format("approx_most_frequent(bigint, {0}, bigint) -> map({0},bigint)", type),
        "Estimates of the commonest values and their counts");
  }
  for (const std::string_view type : {"double", "real"}) {
    for (const std::string_view weight : {"", ", double"}) {
      registry.accumulator<ObjectAccumulator<NumericHistogram>>(
          fmt::format("numeric_histogram(bigint, {0}{1}) -> map({0},{0})", type, weight),
          "The centres and weights of some clusters of the values");
    }
  }
}

}  // namespace kaon
