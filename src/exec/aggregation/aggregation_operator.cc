#include "exec/aggregation/aggregation_operator.h"

#include "data/block_ops.h"
#include "exec/aggregation/aggregator.h"
#include "exec/barrier.h"
#include "exec/partitioner.h"
#include "plan/columns.h"

namespace kaon {
namespace {

constexpr uint32_t kPartitions = 64;
/// Up to so many pages of groups in all are merged without partitioning.
constexpr uint32_t kPagesInSmallResult = 4;
/// A driver's table is emptied into the partitions at this many pages of groups, to stay in the cache.
constexpr uint32_t kPagesBeforeFlush = 64;

struct AggregationState {
  AggregationState(AggregationNode given, std::vector<Column> inputs, uint32_t drivers)
      : node(std::move(given)),
        layout(std::move(inputs)),
        merges(drivers > 1 && !needsWholeGroups(node)),
        consumed(drivers),
        flushed(drivers) {}

  const AggregationNode node;
  const std::vector<Column> layout;
  const bool merges;

  /// In the drivers' tables when their input ended, and flushed before.
  std::atomic<uint64_t> groups = 0;
  Barrier consumed;
  std::mutex mutex;
  std::array<std::vector<Page>, kPartitions> partitions;
  Barrier flushed;
  std::atomic<uint32_t> nextPartition = 0;
};

class AggregationOperator : public Operator {
 public:
  AggregationOperator(std::shared_ptr<AggregationState> state, const OperatorContext& context)
      : state_(std::move(state)),
        node_(state_->node),
        context_(context),
        consumed_(state_->consumed),
        flushed_(state_->flushed),
        flushAt_(size_t{kPagesBeforeFlush} * context.pageRows) {
    reset(node_.step == AggregationStep::kFinal);
    if (context.driver == 0) aggregator_->addEmptySets();
    if (node_.step != AggregationStep::kFinal) return;
    stateChannels_ = channelsOf(state_->layout, node_.keys);
    for (const Aggregate& aggregate : node_.aggregates)
      stateChannels_.push_back(channelOf(state_->layout, aggregate.arguments[0]));
  }

  SignalPtr blockedOn() override { return phase_ == Phase::kFlushing ? consumed_.blockedOn() : flushed_.blockedOn(); }
  bool needsInput() const override { return phase_ == Phase::kConsuming; }
  bool isFinished() const override { return phase_ == Phase::kFinished; }

  void addInput(Page page) override {
    if (node_.step == AggregationStep::kFinal) {
      aggregator_->addStates(project(page, stateChannels_));
    } else {
      aggregator_->addRows(page);
    }
    if (state_->merges && aggregator_->groupCount() >= flushAt_) {
      state_->groups += aggregator_->groupCount();
      phase_ = Phase::kFlushing;
    }
  }

  void finish() override {
    state_->groups += aggregator_->groupCount();
    phase_ = state_->merges ? Phase::kFlushing : Phase::kOutput;
    if (state_->merges) consumed_.arrive();
  }

  std::optional<Page> getOutput() override {
    if (phase_ == Phase::kOutput) return output();
    if (phase_ == Phase::kFlushing) {
      flush();
    } else {
      merge();
    }
    return std::nullopt;
  }

 private:
  enum class Phase : uint8_t { kConsuming, kFlushing, kMerging, kOutput, kFinished };

  void reset(bool takesStates) {
    aggregator_.emplace(node_, takesStates ? std::span<const Column>() : state_->layout, context_.session,
                        context_.pageRows);
    nextGroup_ = 0;
  }

  Selection takeGroups(size_t most) {
    const auto count = static_cast<uint32_t>(std::min<size_t>(most, aggregator_->groupCount() - nextGroup_));
    return Selection::run(std::exchange(nextGroup_, nextGroup_ + count), count);
  }

  void flush() {
    const Selection groups = takeGroups(size_t{kPagesBeforeFlush} * context_.pageRows);
    const bool isSmall = node_.keys.empty() || state_->groups <= size_t{kPagesInSmallResult} * context_.pageRows;
    if (!groups.empty() && isSmall) {
      publish(0, aggregator_->states(groups));
    } else if (!groups.empty()) {
      flushPartitioned(groups);
    }
    if (nextGroup_ < aggregator_->groupCount()) return;
    reset(node_.step == AggregationStep::kFinal);
    phase_ = consumed_.hasArrived() ? Phase::kMerging : Phase::kConsuming;
    if (phase_ == Phase::kMerging) flushed_.arrive();
  }

  void flushPartitioned(Selection groups) {
    Partitioner partitioner(typesOf(node_.keys), HashLevel::kPartition, kPartitions);
    partitioner.assign(gather(aggregator_->keys(), groups).columns, groups.size());
    ChargedVector<uint32_t> chosen;
    for (uint32_t partition = 0; partition < kPartitions; ++partition) {
      chosen.resize(partitioner.rowsOf(partition).size());
      partitioner.rowsOf(partition).forEach([&, first = groups[0]](size_t i, size_t row) { chosen[i] = first + row; });
      if (!chosen.empty()) publish(partition, aggregator_->states(Selection::of(chosen)));
    }
    if (!consumed_.hasArrived()) growIfGroupsReturn(partitioner.hashes());
  }

  /// Flushing the same groups again and again would hold more than one larger table does. A sample tells.
  void growIfGroupsReturn(std::span<const uint64_t> hashes) {
    size_t sampled = 0;
    size_t repeated = 0;
    for (const uint64_t hash : hashes) {
      if ((hash >> 40) % 1024 != 0) continue;
      ++sampled;
      repeated += flushedSample_.insert(hash).second ? 0 : 1;
    }
    if (repeated * 4 > sampled) flushAt_ += hashes.size();
  }

  void publish(uint32_t partition, Page states) {
    const std::scoped_lock lock(state_->mutex);
    state_->partitions[partition].push_back(std::move(states));
  }

  void merge() {
    if (unmerged_.empty()) {
      const uint32_t partition = state_->nextPartition++;
      if (partition >= kPartitions) {
        phase_ = Phase::kFinished;
        return;
      }
      unmerged_ = std::move(state_->partitions[partition]);
      if (unmerged_.empty()) return;
      reset(true);
      size_t rows = 0;
      for (const Page& page : unmerged_) rows += page.rows;
      aggregator_->reserve(std::min(rows, flushAt_));
    }
    aggregator_->addStates(unmerged_.back());
    unmerged_.pop_back();
    if (unmerged_.empty()) phase_ = Phase::kOutput;
  }

  std::optional<Page> output() {
    if (nextGroup_ == 0 && aggregator_->feedSorted()) return std::nullopt;
    const Selection groups = takeGroups(context_.pageRows);
    if (nextGroup_ == aggregator_->groupCount()) phase_ = state_->merges ? Phase::kMerging : Phase::kFinished;
    if (groups.empty()) return std::nullopt;
    return node_.step == AggregationStep::kPartial ? aggregator_->states(groups) : aggregator_->results(groups);
  }

  std::shared_ptr<AggregationState> state_;
  const AggregationNode& node_;
  const OperatorContext& context_;
  Barrier::Ticket consumed_;
  Barrier::Ticket flushed_;
  /// For a final step: where the keys and states are.
  std::vector<uint32_t> stateChannels_;

  Phase phase_ = Phase::kConsuming;
  std::optional<Aggregator> aggregator_;
  /// The first group that has not been flushed or output.
  uint32_t nextGroup_ = 0;
  size_t flushAt_;
  std::unordered_set<uint64_t> flushedSample_;
  std::vector<Page> unmerged_;
};

}  // namespace

OperatorFactory aggregationOperator(AggregationNode node, std::vector<Column> layout, uint32_t drivers) {
  return [state = std::make_shared<AggregationState>(std::move(node), std::move(layout), drivers)](
             const OperatorContext& context) { return std::make_unique<AggregationOperator>(state, context); };
}

}  // namespace kaon
