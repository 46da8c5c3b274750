#pragma once

#include <cstdint>

#include "base/memory.h"

/// Bitmaps in 64-bit words, lowest bit first. Bits past a bitmap's size are undefined.
namespace kaon::bits {

constexpr size_t words(size_t size) { return (size + 63) / 64; }
inline bool test(const uint64_t* bitmap, size_t index) { return ((bitmap[index / 64] >> (index % 64)) & 1) != 0; }
inline void set(uint64_t* bitmap, size_t index) { bitmap[index / 64] |= uint64_t{1} << (index % 64); }
inline void clear(uint64_t* bitmap, size_t index) { bitmap[index / 64] &= ~(uint64_t{1} << (index % 64)); }

BufferPtr filled(size_t size, bool value);
size_t count(const uint64_t* bitmap, size_t size);
/// The validity of rows that are valid in both. Null stands for all valid.
BufferPtr intersect(const BufferPtr& left, const BufferPtr& right, size_t size);

}  // namespace kaon::bits
