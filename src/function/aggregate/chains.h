#pragma once

#include "base/memory.h"

namespace kaon {

/// Deals the positions 0, 1, 2 and so on to numbered lists, each of which keeps them in order.
class PositionChains {
 public:
  void resize(size_t lists) { chains_.resize(lists, Chain{}); }

  /// Gives the next position to `list`.
  void link(uint32_t list) {
    Chain& chain = chains_[list];
    const auto position = static_cast<uint32_t>(next_.size());
    next_.push(kEnd);
    (chain.last == kEnd ? chain.first : next_[chain.last]) = position;
    chain.last = position;
  }

  /// Replaces the contents of `positions`.
  void collect(uint32_t list, ChargedVector<uint32_t>& positions) const {
    positions.clear();
    for (uint32_t at = chains_[list].first; at != kEnd; at = next_[at]) positions.push(at);
  }

 private:
  static constexpr uint32_t kEnd = UINT32_MAX;

  struct Chain {
    uint32_t first = kEnd;
    uint32_t last = kEnd;
  };

  ChargedVector<uint32_t> next_;
  ChargedVector<Chain> chains_;
};

}  // namespace kaon
