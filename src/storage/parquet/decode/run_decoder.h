#pragma once

#include "storage/parquet/byte_cursor.h"
#include "storage/parquet/decode/picks.h"

namespace kaon::parquet {

/// Reads the hybrid of repeated and bit-packed runs that holds levels and dictionary indices. Skipping costs one step
/// for each run. The bytes and the outputs lie in Buffers.
class RunDecoder {
 public:
  RunDecoder() = default;
  RunDecoder(std::string_view bytes, uint32_t width);

  /// No pick may lie before those of earlier calls.
  void read(Picks picks, uint32_t* out);

  // For a width of one, instead of read().
  bool startsWithOnes(uint32_t count);
  /// The first `count` values, into a bitmap that is clear.
  void readBitmap(uint32_t count, uint64_t* bitmap);

 private:
  void nextRun();
  void readRange(uint64_t begin, uint64_t end, uint32_t* out);
  void readScattered(Picks picks, uint32_t* out);

  ByteCursor input_;
  uint32_t width_ = 0;
  uint64_t runBegin_ = 0;
  uint64_t runEnd_ = 0;
  /// Null in a repeated run.
  const char* packed_ = nullptr;
  uint32_t repeated_ = 0;
};

}  // namespace kaon::parquet
