#pragma once

#include <cstddef>
#include <cstdint>

#include "storage/parquet/byte_cursor.h"

/// The inner loops of decoding. Inputs and outputs lie in Buffers, because the loops run on into the padding.
namespace kaon::parquet {

/// The value at `index` among those of `width` bits, up to 32, that are packed from the lowest bit up.
inline uint32_t packedValue(const char* packed, uint32_t width, uint64_t index) {
  const uint64_t bit = index * width;
  return static_cast<uint32_t>((loadUnaligned<uint64_t>(packed + (bit / 8)) >> (bit % 8)) &
                               ((uint64_t{1} << width) - 1));
}

/// A signed big-endian integer of one to eight bytes.
inline int64_t bigEndianValue(const char* bytes, uint32_t width) {
  return std::byteswap(loadUnaligned<int64_t>(bytes)) >> (64 - (8 * width));
}

/// The first `count` packed values.
void unpackBits(const char* packed, uint32_t width, size_t count, uint32_t* out);
/// The first `count` big-endian values.
void decodeBigEndian(const char* bytes, uint32_t width, size_t count, int64_t* out);

/// The same without SIMD, for processors that lack it.
namespace portable {
void unpackBits(const char* packed, uint32_t width, size_t count, uint32_t* out);
void decodeBigEndian(const char* bytes, uint32_t width, size_t count, int64_t* out);
}  // namespace portable

// The bits written to must be clear.
void copyBits(const char* source, size_t sourceBegin, size_t count, uint64_t* target, size_t targetBegin);
void setBits(uint64_t* target, size_t begin, size_t count);

}  // namespace kaon::parquet
