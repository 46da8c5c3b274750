#pragma once

#include "plan/plan_node.h"

namespace kaon {

/// Where a fragment's tasks run.
enum class Distribution : uint8_t {
  /// One task, on the coordinator or on any node.
  kCoordinator,
  kSingle,
  /// A task on each node, which takes splits.
  kSource,
  /// Tasks that each get the rows of some keys, or any share of the rows.
  kHash,
  kRoundRobin,
};

struct FragmentOutput {
  /// Among the root's outputs.
  std::vector<Column> columns;
  Partitioning partitioning;
  /// The fragment that reads it; none for the query's result.
  std::optional<uint32_t> consumer;
};

struct ExportedFilter {
  uint32_t id = 0;
  /// Whether each task has the whole build side, so that one task's keys are all.
  bool isReplicated = false;
};

/// The plan of one stage.
struct Fragment {
  Distribution distribution = Distribution::kSingle;
  PlanPtr root;
  /// A shared subplan has one for each reader.
  std::vector<FragmentOutput> outputs;
  /// The dynamic filters that its joins make for other fragments, and those that its scans take from others.
  std::vector<ExportedFilter> exportedFilters;
  std::vector<uint32_t> importedFilters;
};

/// In bytes: processed, held at once, and sent.
struct NodeCost {
  double cpu = 0;
  double memory = 0;
  double network = 0;

  /// Sending a byte means encoding, copying and decoding it, which is several times the work of an operator.
  double total() const { return cpu + memory + (4 * network); }
};

struct NodeEstimate {
  double rows = 0;
  double bytes = 0;
  NodeCost cost;
};

/// A query ready to run.
struct QueryPlan {
  /// A fragment's id is its place here. The first gives the result.
  std::vector<Fragment> fragments;
  std::vector<std::string> columnNames;
  /// Filled only for plans that will be explained.
  std::unordered_map<PlanPtr, NodeEstimate> estimates;
};

/// A plan's nodes in preorder. A node's place is its id within its fragment.
std::vector<PlanPtr> nodesOf(const PlanPtr& root);

std::string_view distributionName(Distribution distribution);

}  // namespace kaon
