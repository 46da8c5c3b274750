#pragma once

#include "exec/scan/key_filter.h"

namespace kaon {

/// Remembers group numbers in an array, for keys that each map to a small number: integers by their range, and
/// dictionary entries by their index. It forgets when a range grows or a dictionary changes, and declines keys for
/// which clearing the array would cost more than the rows seen have earned.
class KeyIndex {
 public:
  static constexpr uint32_t kUnknown = UINT32_MAX;

  /// The entries, in which to read and write groups, and for each row the index of its entry. Null if it declines.
  uint32_t* locate(std::span<const BlockPtr> keys, uint32_t rows, uint32_t* indexes);

  /// Whether equal keys have had one entry ever since it was last cleared.
  bool isOneToOne() const {
    return std::ranges::none_of(coders_, [](const Coder& coder) { return coder.base != nullptr; });
  }
  uint64_t timesCleared() const { return timesCleared_; }

 private:
  struct Coder {
    /// The dictionary, or else the range. Null takes the code after the range.
    BlockPtr base;
    IntegerRange range;

    uint64_t codes() const { return base ? base->size() : (range.empty() ? 1 : range.span() + 2); }
  };

  /// False if the keys do not suit.
  bool fit(std::span<const BlockPtr> keys);

  std::vector<Coder> coders_;
  ChargedVector<uint32_t> entries_;
  /// The entries that may still be cleared.
  int64_t credit_ = 256 << 10;
  uint64_t timesCleared_ = 0;
};

}  // namespace kaon
