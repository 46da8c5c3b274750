#pragma once

#include <cstdint>
#include <span>

namespace kaon {

/// Positions in a Block: a run, or a list that the caller keeps alive.
class Selection {
 public:
  static Selection all(uint32_t size) { return {nullptr, 0, size}; }
  static Selection run(uint32_t begin, uint32_t size) { return {nullptr, begin, size}; }
  static Selection of(const uint32_t* positions, size_t size) { return {positions, 0, static_cast<uint32_t>(size)}; }
  static Selection of(std::span<const uint32_t> positions) { return of(positions.data(), positions.size()); }

  uint32_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool isRun() const { return positions_ == nullptr; }
  bool isAll(uint32_t blockSize) const { return isRun() && begin_ == 0 && size_ == blockSize; }
  /// Null for a run.
  const uint32_t* positions() const { return positions_; }
  uint32_t operator[](uint32_t index) const { return isRun() ? begin_ + index : positions_[index]; }
  Selection slice(uint32_t offset, uint32_t size) const {
    return isRun() ? run(begin_ + offset, size) : of(positions_ + offset, size);
  }

  /// Calls `visit(index, position)`, in a loop of its own for runs.
  template <typename Visit>
  [[gnu::always_inline]] void forEach(Visit visit) const {
    const size_t size = size_;
    if (const uint32_t* positions = positions_) {
      for (size_t i = 0; i < size; ++i) visit(i, size_t{positions[i]});
    } else {
      const size_t begin = begin_;
      for (size_t i = 0; i < size; ++i) visit(i, begin + i);
    }
  }

 private:
  Selection(const uint32_t* positions, uint32_t begin, uint32_t size)
      : positions_(positions), begin_(begin), size_(size) {}

  const uint32_t* positions_;
  uint32_t begin_;
  uint32_t size_;
};

}  // namespace kaon
