#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string_view>
#include <vector>

#include "base/memory.h"

namespace kaon {

/// A string in 16 bytes: up to 12 bytes inline and padded with zeros, else a prefix and a pointer to bytes that the
/// Block keeps alive. view() of an inline string points into the StringView itself, so do not call it on a copy.
class StringView {
 public:
  static constexpr uint32_t kInlineSize = 12;

  StringView() = default;
  StringView(const char* data, size_t size) : size_(static_cast<uint32_t>(size)) {
    if (size > kInlineSize) {
      std::memcpy(bytes_.data(), data, 4);
      std::memcpy(bytes_.data() + 4, static_cast<const void*>(&data), 8);
    } else if (size > 0) {
      std::memcpy(bytes_.data(), data, size);
    }
  }
  explicit StringView(std::string_view text) : StringView(text.data(), text.size()) {}

  /// As the constructor, but without branches. 12 bytes at `data` must be readable, as they are in a Buffer.
  static StringView fromPadded(const char* data, uint32_t size) {
    uint32_t prefix = 0;
    uint64_t rest = 0;
    std::memcpy(&prefix, data, 4);
    std::memcpy(&rest, data + 4, 8);
    const uint32_t prefixBits = std::min(size, 4U) * 8;
    const uint32_t restBits = (std::clamp(size, 4U, kInlineSize) - 4) * 8;
    const uint64_t head = size | ((prefix & ((uint64_t{1} << prefixBits) - 1)) << 32);
    const uint64_t inlined = restBits == 64 ? rest : rest & ((uint64_t{1} << restBits) - 1);
    return std::bit_cast<StringView>(Words{head, size > kInlineSize ? reinterpret_cast<uint64_t>(data) : inlined});
  }

  uint32_t size() const { return size_; }
  bool isInline() const { return size_ <= kInlineSize; }
  const char* data() const& { return isInline() ? bytes_.data() : std::bit_cast<const char*>(tail()); }
  std::string_view view() const& { return {data(), size_}; }
  const char* data() const&& = delete;
  std::string_view view() const&& = delete;

  /// The size and the first four bytes.
  uint64_t head() const { return std::bit_cast<Words>(*this)[0]; }
  /// The other inline bytes, or the pointer.
  uint64_t tail() const { return std::bit_cast<Words>(*this)[1]; }

  bool operator==(const StringView& other) const {
    if (head() != other.head()) return false;
    return tail() == other.tail() || (!isInline() && std::memcmp(data(), other.data(), size_) == 0);
  }
  std::strong_ordering operator<=>(const StringView& other) const {
    const auto prefix = [](const StringView& text) { return std::byteswap(static_cast<uint32_t>(text.head() >> 32)); };
    return prefix(*this) != prefix(other) ? prefix(*this) <=> prefix(other) : view() <=> other.view();
  }

 private:
  using Words = std::array<uint64_t, 2>;

  alignas(8) uint32_t size_ = 0;
  std::array<char, kInlineSize> bytes_{};
};

/// Keeps alive the bytes that a Block's strings point to: a Buffer, a StringArena, or a list of other owners.
using Owner = std::shared_ptr<const void>;

Owner combineOwners(std::vector<Owner> owners);

/// Charged storage for the bytes of long strings. They never move.
class StringArena {
 public:
  static constexpr size_t kMaxStringSize = INT32_MAX;

  /// Room for `size` bytes, followed by readable padding.
  char* reserve(size_t size) {
    if (size > left_) addChunk(size);
    left_ -= size;
    return std::exchange(next_, next_ + size);
  }
  StringView copy(std::string_view text) {
    if (text.size() <= StringView::kInlineSize) return StringView(text);
    return {static_cast<const char*>(std::memcpy(reserve(text.size()), text.data(), text.size())), text.size()};
  }

 private:
  void addChunk(size_t needed);

  std::vector<BufferPtr> chunks_;
  char* next_ = nullptr;
  size_t left_ = 0;
};

}  // namespace kaon
