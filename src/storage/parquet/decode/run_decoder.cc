#include "storage/parquet/decode/run_decoder.h"

#include "storage/parquet/decode/kernels.h"

namespace kaon::parquet {

RunDecoder::RunDecoder(std::string_view bytes, uint32_t width) : input_(bytes), width_(width) {
  require(width <= 32, "values are packed more than 32 bits wide");
}

[[gnu::always_inline]] inline void RunDecoder::nextRun() {
  const uint64_t header = input_.varint();
  require(header <= UINT32_MAX, "a run of values is too long");
  uint64_t length = header >> 1;
  packed_ = nullptr;
  repeated_ = 0;
  if ((header & 1) == 0) {
    const std::string_view value = input_.take((width_ + 7) / 8);
    repeated_ = packedValue(value.begin(), static_cast<uint32_t>(value.size()) * 8, 0);
  } else if (width_ == 0) {
    length *= 8;
  } else if (length * width_ <= input_.rest().size()) {
    packed_ = input_.take(length * width_).begin();
    length *= 8;
  } else {
    // Some writers leave out the padding of the last group.
    length = input_.rest().size() * 8 / width_;
    packed_ = input_.take(input_.rest().size()).begin();
  }
  runBegin_ = runEnd_;
  runEnd_ += length;
}

void RunDecoder::read(Picks picks, uint32_t* out) {
  if (picks.isRun()) {
    readRange(picks[0], uint64_t{picks[0]} + picks.size(), out);
  } else {
    readScattered(picks, out);
  }
}

void RunDecoder::readRange(uint64_t begin, uint64_t end, uint32_t* out) {
  while (begin < end) {
    while (begin >= runEnd_) nextRun();
    const uint64_t count = std::min(end, runEnd_) - begin;
    if (packed_ == nullptr) {
      std::array<uint32_t, 8> eight;
      eight.fill(repeated_);
      for (uint64_t i = 0; i < count; i += 8) std::memcpy(out + i, eight.data(), sizeof(eight));
    } else {
      const uint64_t first = begin - runBegin_;
      const uint64_t unaligned = std::min(-first % 8, count);
      for (uint64_t i = 0; i < unaligned; ++i) out[i] = packedValue(packed_, width_, first + i);
      unpackBits(packed_ + ((first + unaligned) / 8 * width_), width_, count - unaligned, out + unaligned);
    }
    begin += count;
    out += count;
  }
}

void RunDecoder::readScattered(Picks picks, uint32_t* out) {
  const uint32_t* next = picks.selection.positions();
  const uint32_t* const end = next + picks.size();
  const uint32_t shift = picks.shift;
  while (next != end) {
    while (*next + shift >= runEnd_) nextRun();
    const uint32_t toRun = shift - static_cast<uint32_t>(runBegin_);
    const uint64_t length = runEnd_ - runBegin_;
    if (const char* packed = packed_) {
      const uint32_t width = width_;
      for (; next != end && *next + toRun < length; ++next) *out++ = packedValue(packed, width, *next + toRun);
    } else {
      for (const uint32_t value = repeated_; next != end && *next + toRun < length; ++next) *out++ = value;
    }
  }
}

bool RunDecoder::startsWithOnes(uint32_t count) {
  if (runEnd_ == 0) nextRun();
  return packed_ == nullptr && repeated_ == 1 && runEnd_ >= count;
}

void RunDecoder::readBitmap(uint32_t count, uint64_t* bitmap) {
  for (uint64_t done = 0; done < count; done = runEnd_) {
    while (done >= runEnd_) nextRun();
    const uint64_t length = std::min<uint64_t>(count, runEnd_) - done;
    require(repeated_ <= 1, "a level is out of range");
    if (packed_ != nullptr) copyBits(packed_, 0, length, bitmap, done);
    if (repeated_ == 1) setBits(bitmap, done, length);
  }
}

}  // namespace kaon::parquet
