#pragma once

#include "function/adapter/packed_bytes.h"

namespace kaon {

/// The q-digest of Shrivastava and others: weights on the nodes of a binary tree over all 64-bit keys. The rank of an
/// answer is off by at most the accuracy times the total weight. The stored form is Kaon's own.
class QDigestSketch {
 public:
  /// Throws unless the weight is positive and the accuracy between 0 and 1.
  void insert(uint64_t key, double weight, double accuracy);
  bool empty() const { return nodes_.empty(); }
  /// Requires a digest that is not empty.
  uint64_t keyAt(double quantile);
  /// The share of the weight below `key`; nothing outside the range of the keys seen.
  std::optional<double> quantileAt(uint64_t key) const;

  void save(PackedWriter& out);
  void absorb(PackedReader& in);

 private:
  /// Covers the 2^level keys that end with `last`.
  struct Node {
    uint64_t last;
    double weight;
    uint8_t level;
  };

  void setAccuracy(double accuracy);
  void push(Node node);
  void compress();
  void sortAndCombine();
  void foldLightSubtrees(uint8_t level, double limit);

  /// The first `compressed_` are in post-order.
  ChargedVector<Node> nodes_;
  size_t compressed_ = 0;
  double accuracy_ = 0;
  double total_ = 0;
  uint64_t min_ = UINT64_MAX;
  uint64_t max_ = 0;
};

}  // namespace kaon
