#pragma once

#include "exec/barrier.h"
#include "exec/join/join_operators.h"
#include "exec/join/join_table.h"

namespace kaon {

/// What the drivers of one join share.
struct JoinState {
  explicit JoinState(JoinSettings given);

  const JoinSettings settings;
  /// The table's columns: the keys, then the others that the join reads.
  const std::vector<Column> stored;
  JoinTable table;

  std::mutex mutex;
  std::vector<Page> pages;
  Barrier collected;
  std::once_flag planned;
  PhasedWork building;
  Barrier built;

  /// For each build row, whether it has matched.
  ChargedVector<uint8_t> matched;
  Barrier probed;
  /// The first build row that no driver has taken to output yet.
  std::atomic<uint64_t> nextBuildRow = 0;
};

std::unique_ptr<Operator> makeProbeOperator(std::shared_ptr<JoinState> state, const OperatorContext& context);

}  // namespace kaon
