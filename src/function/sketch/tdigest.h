#pragma once

#include "function/adapter/packed_bytes.h"

namespace kaon {

/// Dunning and Ertl's merging t-digest, with the scale function k2. The stored form is Trino's.
class TDigestSketch {
 public:
  /// Throws for a value that is not finite, or a weight below 1.
  void insert(double value, double weight);
  bool empty() const { return centroids_.empty(); }
  /// Requires a digest that is not empty.
  double valueAt(double quantile);

  void save(PackedWriter& out);
  void absorb(PackedReader& in);

 private:
  struct Centroid {
    double mean;
    double weight;
  };

  void compress();

  ChargedVector<Centroid> centroids_;
  /// So many at the start are sorted and merged.
  size_t compressed_ = 0;
  double total_ = 0;
  double min_ = std::numeric_limits<double>::infinity();
  double max_ = -std::numeric_limits<double>::infinity();
};

}  // namespace kaon
