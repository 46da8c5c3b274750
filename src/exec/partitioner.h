#pragma once

#include "data/block.h"

namespace kaon {

/// Each use of a key's hash takes its own bits, so that rows which agree at one level still spread at the next. Hash
/// tables use the upper 32.
enum class HashLevel : uint8_t { kNode = 20, kDriver = 10, kPartition = 0 };

/// Sets a hash for each row of the key columns, which may be none.
void hashKeys(std::span<const TypeRef> types, std::span<const BlockPtr> keys, Selection rows, uint64_t* hashes);

/// Groups the rows of a page by the hash of their keys.
class Partitioner {
 public:
  /// At most 1,024 partitions, or 4,096 for nodes.
  Partitioner(std::vector<TypeRef> keyTypes, HashLevel level, uint32_t partitions);

  void assign(std::span<const BlockPtr> keys, uint32_t rows);
  /// Of the last page; they ascend.
  Selection rowsOf(uint32_t partition) const {
    return Selection::of(rows_.data() + starts_[partition], starts_[partition + 1] - starts_[partition]);
  }
  std::span<const uint64_t> hashes() const { return hashes_; }

 private:
  std::vector<TypeRef> keyTypes_;
  HashLevel level_;
  std::vector<uint32_t> starts_;
  ChargedVector<uint64_t> hashes_;
  ChargedVector<uint32_t> rows_;
};

}  // namespace kaon
