#pragma once

#include "exec/phased_work.h"
#include "exec/scan/dynamic_filter.h"

namespace kaon {

struct JoinTableLayout {
  /// The keys come first.
  std::vector<TypeRef> types;
  /// One for each key.
  std::vector<bool> nullsEqual;
  /// Whether to chain the rows whose keys are null, which match nothing.
  bool tracksNullKeys = false;
  /// Filters to publish, each with its key.
  std::vector<std::pair<DynamicFilterPtr, uint32_t>> dynamicFilters;
};

/// The build side of a join: its rows as columns, and chains of the rows that may match a key. A single integer key in
/// a range is looked up in a bitmap, and its chains hold exactly its rows. Other keys are hashed, and candidates must
/// be compared. Without keys one chain holds all rows. Once built, all of it is thread-safe.
class JoinTable {
 public:
  static constexpr uint32_t kEnd = UINT32_MAX;

  explicit JoinTable(JoinTableLayout layout) : layout_(std::move(layout)) {}

  /// Adds the phases that build the table from `pages` to `work`.
  void build(std::vector<Page> pages, PhasedWork& work);

  const JoinTableLayout& layout() const { return layout_; }
  size_t keyCount() const { return layout_.nullsEqual.size(); }
  /// Flat columns.
  const Page& rows() const { return rows_; }
  /// Whether each candidate matches.
  bool isExact() const { return bitmap_ != nullptr || keyCount() == 0; }

  /// Writes the probe rows that have candidates, as selectByMask() does, and the first candidate of each.
  uint32_t lookUp(const Page& keys, uint32_t* probeRows, uint32_t* candidates) const;
  /// For each row the next of its chain. Null if no chain has two.
  const uint32_t* chains() const { return next_.empty() ? nullptr : next_.data(); }
  uint32_t firstWithNullKey() const { return firstWithNullKey_; }

  /// Whether the row can match nothing because of a null.
  bool hasNullKey(std::span<const BlockPtr> keys, uint32_t row) const;

 private:
  void planIndex(PhasedWork& work);
  void planFilters(PhasedWork& work);
  /// A phase with a job for each morsel of rows.
  void addRowPhase(PhasedWork& work, std::function<void(Selection rows, bool concurrent)> run) const;
  void insertRanked(Selection rows, bool concurrent);
  void insertHashed(Selection rows, bool concurrent);
  void chainNullKey(uint32_t row);
  Domain domainOf(uint32_t key) const;

  JoinTableLayout layout_;
  std::vector<Page> pages_;
  Page rows_;
  /// Of the keys that are integers.
  std::vector<IntegerRange> ranges_;

  std::shared_ptr<KeyBitmap> bitmap_;
  /// With a bitmap: the first row of each key, by rank.
  ChargedVector<uint32_t> firstByRank_;
  /// Else: the first row in the lower half, and a small Bloom filter of the chain in the upper.
  ChargedVector<uint64_t> slots_;
  ChargedVector<uint32_t> next_;
  std::atomic<uint32_t> firstWithNullKey_ = kEnd;
};

}  // namespace kaon
