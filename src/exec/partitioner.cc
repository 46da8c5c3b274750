#include "exec/partitioner.h"

#include "data/compare.h"

namespace kaon {

void hashKeys(std::span<const TypeRef> types, std::span<const BlockPtr> keys, Selection rows, uint64_t* hashes) {
  if (types.empty()) std::fill_n(hashes, rows.size(), 0);
  for (size_t i = 0; i < types.size(); ++i) hashRows(types[i], *keys[i], rows, i > 0, hashes);
}

Partitioner::Partitioner(std::vector<TypeRef> keyTypes, HashLevel level, uint32_t partitions)
    : keyTypes_(std::move(keyTypes)), level_(level), starts_(partitions + 1) {}

void Partitioner::assign(std::span<const BlockPtr> keys, uint32_t rows) {
  hashes_.resize(rows);
  rows_.resize(rows);
  hashKeys(keyTypes_, keys, Selection::all(rows), hashes_.data());
  const int bits = level_ == HashLevel::kNode ? 12 : 10;
  const auto partitionOf = [bits, shift = std::to_underlying(level_), count = starts_.size() - 1](uint64_t hash) {
    return (((hash >> shift) & ((1U << bits) - 1)) * count) >> bits;
  };
  std::ranges::fill(starts_, 0);
  for (const uint64_t hash : hashes_) ++starts_[partitionOf(hash) + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  std::vector<uint32_t> next = starts_;
  for (uint32_t row = 0; row < rows; ++row) rows_[next[partitionOf(hashes_[row])]++] = row;
}

}  // namespace kaon
