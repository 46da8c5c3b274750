#pragma once

#include <cstring>
#include <string_view>

#include "base/error.h"

namespace kaon::parquet {

/// Throws HIVE_BAD_DATA unless `wellFormed`. Whoever knows the file adds its name: see rethrowForFile().
inline void require(bool wellFormed, const char* problem) {
  if (!wellFormed) [[unlikely]] {
    throwError(ErrorCode::kHiveBadData, "{}", problem);
  }
}

template <typename T>
T loadUnaligned(const char* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof(T));
  return value;
}

/// Bytes of a file being read. Reading past the end throws.
class ByteCursor {
 public:
  ByteCursor() = default;
  explicit ByteCursor(std::string_view bytes) : rest_(bytes) {}

  std::string_view rest() const { return rest_; }

  std::string_view take(uint64_t size) {
    require(size <= rest_.size(), "the data ends too early");
    const std::string_view taken(rest_.data(), size);
    rest_.remove_prefix(size);
    return taken;
  }
  uint8_t byte() { return take(1)[0]; }
  /// Bytes that follow their number, which takes four.
  std::string_view takePrefixed() { return take(loadUnaligned<uint32_t>(take(4).begin())); }

  uint64_t varint() {
    uint64_t value = 0;
    for (int shift = 0;; shift += 7) {
      require(shift < 64, "a number is too long");
      const uint8_t next = byte();
      value |= uint64_t{next & 0x7fU} << shift;
      if (next < 0x80) return value;
    }
  }
  int64_t zigzag() {
    const uint64_t value = varint();
    return static_cast<int64_t>((value >> 1) ^ -(value & 1));
  }

 private:
  std::string_view rest_;
};

}  // namespace kaon::parquet
