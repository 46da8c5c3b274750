#pragma once

#include "exec/join/join_table.h"
#include "expression/evaluator.h"

namespace kaon {

/// Pairs of a probe row and a build row.
struct RowPairs {
  ChargedVector<uint32_t> probe;
  ChargedVector<uint32_t> build;
  /// Whether pair i has probe row i, for all rows of the probe page.
  bool isWholePage = false;

  uint32_t size() const { return static_cast<uint32_t>(probe.size()); }
  /// Keeps those whose mask is set.
  void keep(const uint8_t* mask);
  void keep(Selection indexes);
};

/// Which side a column is on, and where.
struct JoinChannel {
  bool fromBuild;
  uint32_t channel;
};

/// These columns for each pair.
Page gatherPairs(const Page& probe, const Page& build, const RowPairs& pairs, std::span<const JoinChannel> channels);

/// An expression over both sides of a join.
struct PairExpression {
  Evaluator evaluator;
  std::vector<JoinChannel> channels;
};

/// Walks a join table's chains for one probe page at a time, in batches of candidate pairs.
class MatchFinder {
 public:
  MatchFinder(const JoinTable& table, uint32_t batchRows) : table_(table), batchRows_(batchRows) {}

  void start(Page keys);
  /// In place of equal keys, offers these probe rows the build rows with a null key, or all build rows.
  void startOverNullKeys(Selection probeRows);
  void startOverAllRows(Selection probeRows);

  bool isDone() const { return open_.size() == 0; }
  /// The next pairs with equal keys, perhaps none. Valid until the next call.
  RowPairs& next();
  /// Ends the search for each probe row, or from each build row, whose flag is at least `level`.
  void dropProbeRows(const uint8_t* flags, uint8_t level);
  void dropChainsFrom(uint8_t* buildFlags);

 private:
  enum class Walk : uint8_t { kKeys, kNullKeys, kAllRows };

  void startFrom(Walk walk, Selection probeRows, uint32_t first);
  void advance();
  void compareKeys();

  const JoinTable& table_;
  uint32_t batchRows_;
  Page keys_;
  Walk walk_ = Walk::kKeys;
  /// Each probe row that has candidates left, with the next one.
  RowPairs open_;
  RowPairs pairs_;
  ChargedVector<uint8_t> mask_;
};

}  // namespace kaon
