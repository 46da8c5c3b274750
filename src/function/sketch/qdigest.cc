#include "function/sketch/qdigest.h"

#include <cmath>

namespace kaon {
namespace {

/// Trino's form starts with 0.
constexpr uint8_t kQDigestFormat = 0x81;
constexpr uint8_t kLevels = 64;

uint64_t lowBits(int count) { return count == kLevels ? UINT64_MAX : (uint64_t{1} << count) - 1; }

}  // namespace

void QDigestSketch::setAccuracy(double accuracy) {
  requireArgument(accuracy > 0 && accuracy < 1, "Percentile accuracy must be exclusively between 0 and 1");
  accuracy_ = std::max(accuracy_, accuracy);
}

void QDigestSketch::insert(uint64_t key, double weight, double accuracy) {
  setAccuracy(accuracy);
  push({.last = key, .weight = weight, .level = 0});
  min_ = std::min(min_, key);
  max_ = std::max(max_, key);
}

void QDigestSketch::push(Node node) {
  requireArgument(node.weight > 0 && std::isfinite(total_ + node.weight), "Percentile weight must be positive");
  if (nodes_.size() >= (2 * compressed_) + 4096) compress();
  nodes_.push(node);
  total_ += node.weight;
}

void QDigestSketch::sortAndCombine() {
  std::ranges::sort(nodes_, {}, [](const Node& node) { return std::pair(node.last, node.level); });
  size_t size = 0;
  for (const Node node : nodes_) {
    if (size > 0 && nodes_[size - 1].last == node.last && nodes_[size - 1].level == node.level) {
      nodes_[size - 1].weight += node.weight;
    } else {
      nodes_[size++] = node;
    }
  }
  nodes_.resize(size);
}

// In post-order a subtree is a run, so a whole light subtree folds into its root in one pass.
void QDigestSketch::foldLightSubtrees(uint8_t level, double limit) {
  const uint64_t mask = lowBits(level);
  size_t size = 0;
  for (size_t begin = 0; begin < nodes_.size();) {
    const uint64_t last = nodes_[begin].last | mask;
    size_t end = begin;
    double weight = 0;
    for (; end < nodes_.size() && nodes_[end].level <= level && nodes_[end].last <= last; ++end) {
      weight += nodes_[end].weight;
    }
    if (end > begin + 1 && weight <= limit) {
      nodes_[size++] = {.last = last, .weight = weight, .level = level};
      begin = end;
    } else {
      do {
        nodes_[size++] = nodes_[begin++];
      } while (begin < end);
    }
  }
  nodes_.resize(size);
}

void QDigestSketch::compress() {
  if (compressed_ == nodes_.size()) return;
  sortAndCombine();
  // A key has an ancestor on each level, and the weight of each may lie on either side of it.
  const double limit = accuracy_ * total_ / kLevels;
  if (limit >= 2) {
    for (uint8_t level = 1; level <= kLevels; ++level) foldLightSubtrees(level, limit);
  }
  compressed_ = nodes_.size();
}

uint64_t QDigestSketch::keyAt(double quantile) {
  compress();
  if (quantile == 0) return min_;
  double weight = 0;
  for (const Node& node : nodes_) {
    weight += node.weight;
    if (weight > quantile * total_) return std::min(node.last, max_);
  }
  return max_;
}

std::optional<double> QDigestSketch::quantileAt(uint64_t key) const {
  if (empty() || key < min_ || key > max_) return std::nullopt;
  double below = 0;
  for (const Node& node : nodes_) below += node.last < key ? node.weight : 0;
  return below / total_;
}

void QDigestSketch::save(PackedWriter& out) {
  compress();
  out.put(kQDigestFormat);
  out.put(accuracy_);
  out.put(min_);
  out.put(max_);
  out.put(static_cast<uint32_t>(nodes_.size()));
  for (const Node& node : nodes_) {
    out.put(node.last);
    out.put(node.weight);
    out.put(node.level);
  }
}

void QDigestSketch::absorb(PackedReader& in) {
  requireArgument(in.get<uint8_t>() == kQDigestFormat, "The serialized qdigest was not written by Kaon");
  setAccuracy(in.get<double>());
  min_ = std::min(min_, in.get<uint64_t>());
  max_ = std::max(max_, in.get<uint64_t>());
  for (auto count = in.get<uint32_t>(); count > 0; --count) {
    const Node node{.last = in.get<uint64_t>(), .weight = in.get<double>(), .level = in.get<uint8_t>()};
    requireArgument(node.level <= kLevels && (node.last | lowBits(node.level)) == node.last,
                    "Invalid node in a serialized qdigest");
    push(node);
  }
}

}  // namespace kaon
