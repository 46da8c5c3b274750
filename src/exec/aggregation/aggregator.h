#pragma once

#include "exec/aggregation/group_table.h"
#include "exec/sort/sorter.h"
#include "function/accumulator.h"
#include "plan/aggregation_nodes.h"

namespace kaon {

/// Feeds one aggregate's accumulator, applying its FILTER, DISTINCT and ORDER BY.
class AggregateFeeder {
 public:
  /// `aggregate` and `session` must outlive it.
  AggregateFeeder(const Aggregate& aggregate, std::span<const Column> layout, const Session& session,
                  uint32_t pageRows);

  Accumulator& accumulator() { return *accumulator_; }
  void add(const Page& page, GroupIds groups);
  /// After the last page: feeds some of the rows that were held for sorting. False when none are left.
  bool feedSorted();

 private:
  /// The arguments, then the sort keys, then the group.
  Page dropRepeats(const Page& page);
  void feed(const Page& page, GroupIds groups);

  const Aggregate& aggregate_;
  std::unique_ptr<Accumulator> accumulator_;
  /// Of the arguments, then of the sort keys.
  std::vector<uint32_t> channels_;
  std::optional<uint32_t> filterChannel_;
  std::optional<GroupTable> seen_;
  std::optional<Sorter> sorter_;
  PageStream sorted_;
};

/// Groups and their states, for one thread.
class Aggregator {
 public:
  /// `node` and `session` must outlive it. Without a `layout` it takes only states.
  Aggregator(const AggregationNode& node, std::span<const Column> layout, const Session& session, uint32_t pageRows);

  uint32_t groupCount() const { return node_.keys.empty() ? 1 : groups_.size(); }
  void reserve(size_t groups) { groups_.reserve(groups); }
  void addRows(const Page& page);
  /// Takes pages as states() makes them.
  void addStates(const Page& page);
  /// Makes the groups of the node's empty grouping sets exist.
  void addEmptySets();
  /// To be repeated after the last page, until it is false.
  bool feedSorted();

  /// A row for each group.
  Page keys() { return groups_.keys(); }
  /// The keys, then a column for each aggregate.
  Page states(Selection groups) { return output(groups, &Accumulator::states); }
  Page results(Selection groups) { return output(groups, &Accumulator::results); }

 private:
  GroupIds assign(std::span<const BlockPtr> keys, uint32_t rows);
  Page output(Selection groups, BlockPtr (Accumulator::*read)(Selection));

  const AggregationNode& node_;
  std::vector<uint32_t> keyChannels_;
  GroupTable groups_;
  std::vector<AggregateFeeder> feeders_;
  ChargedVector<uint32_t> groupIds_;
};

}  // namespace kaon
