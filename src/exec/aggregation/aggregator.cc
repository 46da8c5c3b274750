#include "exec/aggregation/aggregator.h"

#include "data/block_ops.h"
#include "data/mask.h"
#include "plan/columns.h"

namespace kaon {
namespace {

BlockPtr groupBlock(GroupIds groups) {
  BufferPtr values = allocate<uint32_t>(groups.rows);
  if (groups.ids == nullptr) {
    std::fill_n(values->as<uint32_t>(), groups.rows, 0);
  } else {
    std::copy_n(groups.ids, groups.rows, values->as<uint32_t>());
  }
  return Block::flat(Physical::kInt32, groups.rows, std::move(values));
}

/// Of a page whose last column is a flat groupBlock().
GroupIds groupsIn(const Page& page) { return {page.rows, page.columns.back()->valuesBuffer()->as<uint32_t>()}; }

}  // namespace

AggregateFeeder::AggregateFeeder(const Aggregate& aggregate, std::span<const Column> layout, const Session& session,
                                 uint32_t pageRows)
    : aggregate_(aggregate), accumulator_(makeAccumulator(aggregate.function, session)) {
  if (layout.empty() && (!aggregate.arguments.empty() || aggregate.filter)) return;
  std::vector<Column> columns = aggregate.arguments;
  for (const SortKey& key : aggregate.ordering) columns.push_back(key.column);
  channels_ = channelsOf(layout, columns);
  if (aggregate.filter) filterChannel_ = channelOf(layout, *aggregate.filter);
  columns.push_back({UINT32_MAX, integerType()});
  if (!aggregate.ordering.empty()) sorter_.emplace(aggregate.ordering, columns, pageRows);
  // The sort keys of a distinct aggregate are among its arguments.
  if (aggregate.distinct) seen_.emplace(typesOf(columns));
}

void AggregateFeeder::add(const Page& page, GroupIds groups) {
  Page input = project(page, channels_);
  if (!filterChannel_ && !seen_ && !sorter_) {
    feed(input, groups);
    return;
  }
  input.columns.push_back(groupBlock(groups));
  if (filterChannel_) {
    ChargedVector<uint32_t> passed(page.rows);
    const BlockPtr truth = truthOf(page.columns[*filterChannel_]);
    passed.resize(selectByMask(truth->values<uint8_t>(), Selection::all(page.rows), passed.data()));
    input = gather(input, Selection::of(passed));
  }
  if (seen_ && input.rows > 0) input = dropRepeats(input);
  if (input.rows == 0) return;
  if (sorter_) {
    sorter_->add(std::move(input));
  } else {
    feed(input, groups.ids == nullptr ? GroupIds{input.rows, nullptr} : groupsIn(input));
  }
}

Page AggregateFeeder::dropRepeats(const Page& page) {
  const uint32_t known = seen_->size();
  ChargedVector<uint32_t> ids(page.rows);
  seen_->assign(page.columns, page.rows, ids.data());
  ChargedVector<uint32_t> firstRows(seen_->size() - known);
  for (uint32_t row = page.rows; row-- > 0;) {
    if (ids[row] >= known) firstRows[ids[row] - known] = row;
  }
  return gather(page, Selection::of(firstRows));
}

void AggregateFeeder::feed(const Page& page, GroupIds groups) {
  const bool acceptsNarrow = aggregate_.function.traits().acceptsNarrow;
  std::vector<BlockPtr> arguments;
  arguments.reserve(aggregate_.arguments.size());
  for (size_t i = 0; i < aggregate_.arguments.size(); ++i) {
    arguments.push_back(acceptsNarrow ? flatten(page.columns[i])
                                      : canonical(page.columns[i], aggregate_.arguments[i].type));
  }
  accumulator_->add(arguments, groups);
}

bool AggregateFeeder::feedSorted() {
  if (!sorter_) return false;
  if (!sorted_) sorted_ = sorter_->sorted();
  const PagePoll poll = sorted_();
  if (poll.page) feed(*poll.page, groupsIn(*poll.page));
  return poll.page.has_value();
}

Aggregator::Aggregator(const AggregationNode& node, std::span<const Column> layout, const Session& session,
                       uint32_t pageRows)
    : node_(node), groups_(typesOf(node.keys)) {
  if (!layout.empty()) keyChannels_ = channelsOf(layout, node.keys);
  feeders_.reserve(node.aggregates.size());
  for (const Aggregate& aggregate : node.aggregates) {
    feeders_.emplace_back(aggregate, layout, session, pageRows).accumulator().resize(groupCount());
  }
}

GroupIds Aggregator::assign(std::span<const BlockPtr> keys, uint32_t rows) {
  if (keys.empty()) return {rows, nullptr};
  const uint32_t known = groups_.size();
  groupIds_.resize(rows);
  groups_.assign(keys, rows, groupIds_.data());
  if (groups_.size() > known) {
    for (AggregateFeeder& feeder : feeders_) feeder.accumulator().resize(groups_.size());
  }
  return {rows, groupIds_.data()};
}

void Aggregator::addRows(const Page& page) {
  const GroupIds groups = assign(project(page, keyChannels_).columns, page.rows);
  for (AggregateFeeder& feeder : feeders_) feeder.add(page, groups);
}

void Aggregator::addStates(const Page& page) {
  const size_t keyCount = node_.keys.size();
  const GroupIds groups = assign(std::span(page.columns).first(keyCount), page.rows);
  for (size_t i = 0; i < feeders_.size(); ++i) {
    feeders_[i].accumulator().merge(*canonical(page.columns[keyCount + i], stateType(node_.aggregates[i].function)),
                                    groups);
  }
}

void Aggregator::addEmptySets() {
  for (const int64_t id : node_.emptySets) {
    std::vector<BlockPtr> keys;
    for (const Column& key : node_.keys) {
      keys.push_back(constantBlock(key.type, key == node_.groupId ? Value::integer(id) : Value::null(), 1));
    }
    assign(keys, 1);
  }
}

bool Aggregator::feedSorted() { return std::ranges::any_of(feeders_, &AggregateFeeder::feedSorted); }

Page Aggregator::output(Selection groups, BlockPtr (Accumulator::*read)(Selection)) {
  Page page = gather(groups_.keys(), groups);
  for (AggregateFeeder& feeder : feeders_) page.columns.push_back((feeder.accumulator().*read)(groups));
  return page;
}

}  // namespace kaon
