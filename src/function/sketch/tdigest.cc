#include "function/sketch/tdigest.h"

#include <cmath>

namespace kaon {
namespace {

constexpr uint8_t kTDigestFormat = 0;
constexpr double kStatedCompression = 100;
/// Finer than stated, as repeated merging loses some accuracy.
constexpr double kCompression = 2 * kStatedCompression;
constexpr size_t kMaxUnmerged = 1024;

}  // namespace

void TDigestSketch::insert(double value, double weight) {
  requireArgument(std::isfinite(value), "The value must be finite");
  requireArgument(weight >= 1 && std::isfinite(total_ + weight), "The weight must be finite and at least 1");
  if (centroids_.size() >= compressed_ + kMaxUnmerged) compress();
  centroids_.push({.mean = value, .weight = weight});
  total_ += weight;
  min_ = std::min(min_, value);
  max_ = std::max(max_, value);
}

void TDigestSketch::compress() {
  if (compressed_ == centroids_.size()) return;
  std::ranges::sort(centroids_, {}, &Centroid::mean);
  const double scale = total_ * ((4 * std::log(total_ / kCompression)) + 24) / kCompression;
  const auto capacityAt = [&](double rank) { return scale * (rank / total_) * (1 - (rank / total_)); };
  size_t last = 0;
  double before = 0;
  for (size_t i = 1; i < centroids_.size(); ++i) {
    Centroid& open = centroids_[last];
    const Centroid next = centroids_[i];
    const double joined = open.weight + next.weight;
    if (joined <= std::min(capacityAt(before), capacityAt(before + joined))) {
      open = {.mean = std::lerp(open.mean, next.mean, next.weight / joined), .weight = joined};
    } else {
      before += open.weight;
      centroids_[++last] = next;
    }
  }
  compressed_ = last + 1;
  centroids_.resize(compressed_);
}

double TDigestSketch::valueAt(double quantile) {
  compress();
  const double rank = quantile * total_;
  if (rank < 1) return min_;
  if (rank >= total_ - 1) return max_;
  // The values form a line through the centroids' middles. A single value is exact, and so holds for its whole rank.
  double fromRank = 1;
  double fromValue = min_;
  const auto towards = [&](double toRank, double toValue) {
    return std::lerp(fromValue, toValue, (rank - fromRank) / (toRank - fromRank));
  };
  double before = 0;
  for (const Centroid& centroid : centroids_) {
    const double middle = before + (centroid.weight / 2);
    const double reach = centroid.weight == 1 ? 0.5 : 0;
    if (rank < middle - reach) return towards(middle - reach, centroid.mean);
    if (rank < middle + reach) return centroid.mean;
    fromRank = middle + reach;
    fromValue = centroid.mean;
    before += centroid.weight;
  }
  return towards(total_ - 1, max_);
}

void TDigestSketch::save(PackedWriter& out) {
  compress();
  out.put(kTDigestFormat);
  for (const double field : {min_, max_, kStatedCompression, total_}) out.put(field);
  out.put(static_cast<uint32_t>(centroids_.size()));
  for (const Centroid& centroid : centroids_) out.put(centroid.mean);
  for (const Centroid& centroid : centroids_) out.put(centroid.weight);
}

void TDigestSketch::absorb(PackedReader& in) {
  requireArgument(in.get<uint8_t>() == kTDigestFormat, "Unknown format of a serialized tdigest");
  min_ = std::min(min_, in.get<double>());
  max_ = std::max(max_, in.get<double>());
  in.take(2 * sizeof(double));  // The compression and the total weight.
  const size_t size = in.get<uint32_t>();
  PackedReader means(in.take(size * sizeof(double)));
  for (size_t i = 0; i < size; ++i) insert(means.get<double>(), in.get<double>());
}

}  // namespace kaon
