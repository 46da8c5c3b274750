#pragma once

#include "data/block_builder.h"
#include "exec/aggregation/key_index.h"

namespace kaon {

/// Numbers distinct keys from 0 and keeps them as columns. Used by one thread at a time.
class GroupTable {
 public:
  explicit GroupTable(std::vector<TypeRef> types);

  uint32_t size() const { return size_; }
  /// Makes room in the hash table.
  void reserve(size_t groups);
  /// Writes the group of each row.
  void assign(std::span<const BlockPtr> keys, uint32_t rows, uint32_t* groups);
  /// A row for each group, valid until the next assign().
  Page keys();

 private:
  bool assignByIndex(std::span<const BlockPtr> keys, uint32_t rows, uint32_t* groups);
  void assignByHash(std::span<const BlockPtr> keys, Selection rows, uint32_t* groups);
  void probe(std::span<const BlockPtr> keys, Selection rows, uint32_t* groups);
  void appendKeys(std::span<const BlockPtr> keys);
  void hashRemainingGroups();

  std::vector<TypeRef> types_;
  std::vector<BlockBuilder> keys_;
  uint32_t size_ = 0;

  KeyIndex index_;
  /// While the index has every group, new ones need no hashing. This is its timesCleared() when it was last filled.
  std::optional<uint64_t> indexFilledAt_ = 0;

  /// The upper half of a key's hash, which also gives its home slot, then its group plus one. Zero is free.
  ChargedVector<uint64_t> slots_;
  int slotBits_ = 0;
  /// The groups from this one on are not in the slots yet.
  uint32_t hashedGroups_ = 0;

  // Scratch for one batch.
  ChargedVector<uint64_t> hashes_;
  ChargedVector<uint32_t> entryIndexes_;
  ChargedVector<uint32_t> missingRows_;
  ChargedVector<uint32_t> newRows_;
};

}  // namespace kaon
