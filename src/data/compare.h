#pragma once

#include <optional>

#include "data/block.h"

/// Equality, order and hashing for every type. Blocks may have any encoding and width.
namespace kaon {

/// IS NOT DISTINCT FROM, which is also the equality of grouping: nulls are equal, and so are NaNs.
bool identical(TypeRef type, const Block& left, uint32_t leftRow, const Block& right, uint32_t rightRow);

/// SQL's `=`: nothing if nulls leave it open, and false for NaN.
std::optional<bool> equal(TypeRef type, const Block& left, uint32_t leftRow, const Block& right, uint32_t rightRow);

/// The ascending order of ORDER BY, as a negative number, zero or a positive one. NaN follows all numbers and null
/// follows everything, also inside arrays and rows.
int compareRows(TypeRef type, const Block& left, uint32_t leftRow, const Block& right, uint32_t rightRow);

/// Compares as char values do: as if the shorter were padded with spaces.
int comparePadded(std::string_view left, std::string_view right);

/// Identical values have equal hashes, on every node. All 64 bits are well mixed.
uint64_t hashRow(TypeRef type, const Block& block, uint32_t row);
/// Sets a hash for each of `rows`, or with `combine` mixes this column into the hashes of those before it.
void hashRows(TypeRef type, const Block& block, Selection rows, bool combine, uint64_t* hashes);

/// Clears `same[i]` for each of `count` pairs in which left[leftRows[i]] and right[rightRows[i]] are not identical.
void markIdentical(TypeRef type, const Block& left, const uint32_t* leftRows, const Block& right,
                   const uint32_t* rightRows, uint32_t count, uint8_t* same);

inline uint64_t hashInteger(uint64_t value) {
  const UInt128 product = UInt128{value ^ 0x2d358dccaa6c78a5ULL} * 0x9e3779b97f4a7c15ULL;
  return (static_cast<uint64_t>(product) ^ static_cast<uint64_t>(product >> 64)) * 0xd6e8feb86659fd93ULL;
}
inline uint64_t combineHashes(uint64_t before, uint64_t next) {
  return (std::rotl(before, 31) * 0x9fb21c651e98df25ULL) ^ next;
}

}  // namespace kaon
