#pragma once

#include "function/adapter/packed_bytes.h"

namespace kaon {

/// Estimates the number of distinct hashes with 2^indexBits registers. While there are few it lists their first 26 bits
/// instead, which is nearly exact. The stored forms are Trino's: sparse (tag 2) and dense (tag 3).
class HyperLogLogSketch {
 public:
  /// With 0, the size is that of the first sketch absorbed.
  explicit HyperLogLogSketch(int indexBits = 0) : indexBits_(indexBits) {}

  bool hasSize() const { return indexBits_ != 0; }
  void addHash(uint64_t hash);
  void makeDense();
  int64_t cardinality() const;

  void save(PackedWriter& out) const;
  /// Throws for bytes that are no sketch of this size.
  void absorb(PackedReader& in);

 private:
  void addEntry(uint32_t entry);
  void raise(size_t index, int rank) { registers_[index] = std::max(registers_[index], static_cast<uint8_t>(rank)); }
  void absorbDense(PackedReader& in);
  size_t registerCount() const { return size_t{1} << indexBits_; }

  int indexBits_;
  /// Sorted. Each is a prefix of 26 bits, then in 6 the most zeros seen to follow it.
  ChargedVector<uint32_t> entries_;
  /// Empty while the sketch is sparse.
  ChargedVector<uint8_t> registers_;
};

}  // namespace kaon
