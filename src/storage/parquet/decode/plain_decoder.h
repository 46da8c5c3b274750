#pragma once

#include "data/block.h"
#include "storage/parquet/decode/picks.h"
#include "storage/parquet/footer.h"

namespace kaon::parquet {

/// How a leaf's values lie in a Block before they are converted to a SQL type. Decimals of a fixed length up to 16
/// bytes are numbers, other bytes are strings, and INT96 is nanoseconds since the epoch.
Physical storedPhysical(const Field& leaf);

/// Picks from values in the PLAIN encoding. They and the outputs lie in Buffers, and strings point into the former.
class PlainDecoder {
 public:
  PlainDecoder() = default;
  PlainDecoder(const Field& leaf, std::string_view bytes, uint32_t count);

  /// Writes values of the stored physical type. No pick may lie before those of earlier calls.
  void read(Picks picks, void* out);

 private:
  void readByteArrays(Picks picks, StringView* out);
  void readFixedBytes(Picks picks, void* out) const;

  const Field* leaf_ = nullptr;
  /// For byte arrays, those from `position_` on.
  std::string_view bytes_;
  uint32_t position_ = 0;
};

/// out[i] = values[picks[i]], for values of 1, 4, 8 or 16 bytes that need not be aligned.
void copyPicks(const void* values, size_t width, Picks picks, void* out);

/// A signed big-endian integer of 9 to 16 bytes.
Int128 wideBigEndianValue(const char* bytes, uint32_t width);

}  // namespace kaon::parquet
