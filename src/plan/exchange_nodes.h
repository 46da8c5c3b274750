#pragma once

#include "plan/relational_nodes.h"

namespace kaon {

/// How rows go from the tasks of one stage to those of the next.
struct Partitioning {
  enum class Kind : uint8_t {
    kSingle,
    kHash,
    kBroadcast,
    kRoundRobin,
    /// Round robin over only as many tasks as the rows keep busy, so that a small write makes few files.
    kScaled,
  };

  Kind kind = Kind::kSingle;
  /// For kHash.
  std::vector<Column> keys;
};

/// A stage boundary, before the plan is cut into fragments. Outputs its source's columns.
struct ExchangeNode {
  Partitioning partitioning;
  /// For kSingle: each task's rows are in this order, and are merged.
  std::vector<SortKey> ordering;
};

/// No sources. Reads one output of another fragment, whose columns become `columns`.
struct RemoteSourceNode {
  uint32_t fragment = 0;
  uint32_t output = 0;
  std::vector<Column> columns;
  std::vector<SortKey> ordering;
};

}  // namespace kaon
