#pragma once

#include "data/block.h"
#include "plan/relational_nodes.h"

namespace kaon {

/// An ORDER BY for pages of one layout. Each row's leading keys are packed into a 128-bit prefix that compares as the
/// rows do, so that most comparisons read no block.
class RowOrder {
 public:
  RowOrder(std::span<const SortKey> ordering, std::span<const Column> layout);

  /// One for each row.
  void computePrefixes(const Page& page, UInt128* prefixes) const;
  /// Orders two rows with equal prefixes.
  int breakTie(const Page& left, uint32_t leftRow, const Page& right, uint32_t rightRow) const;

  /// The page's rows in order, or only the first `limit`. Equal rows keep their order.
  ChargedVector<uint32_t> sort(const Page& page, size_t limit = SIZE_MAX) const;

 private:
  struct Key {
    uint32_t channel;
    TypeRef type;
    bool descending;
    bool nullsFirst;
    /// Its place in the prefix: a null bit, then `bits` of the value. None if `bits` is 0.
    int shift = 0;
    int bits = 0;
  };

  std::vector<Key> keys_;
  /// The keys before this one lie wholly in the prefix.
  size_t firstInexact_ = 0;
};

}  // namespace kaon
