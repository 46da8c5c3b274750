#include "data/block_ops.h"
#include "exec/aggregation/aggregator.h"
#include "exec/window/window_function.h"
#include "plan/columns.h"

namespace kaon {
namespace {

constexpr uint32_t kFanOut = 8;
constexpr uint32_t kRowsInStep = 1 << 20;

/// Each distinct frame of a batch is one group of an accumulator. A frame takes its rows through a segment tree of
/// partial states, so that it costs O(log n) whatever the aggregate is. DISTINCT and ORDER BY need the rows themselves.
class WindowAggregate : public WindowComputation {
 public:
  WindowAggregate(const WindowFunction& function, const WindowPartitions& partitions, const Session& session,
                  uint32_t pageRows)
      : function_(function), partitions_(partitions), session_(session), pageRows_(pageRows) {
    const Aggregate& call = function.call;
    layout_ = call.arguments;
    for (const SortKey& key : call.ordering) layout_.push_back(key.column);
    if (call.filter) layout_.push_back(*call.filter);
    input_ = project(partitions.page(), channelsOf(partitions.layout(), layout_));
    usesTree_ = !call.distinct && call.ordering.empty();
  }

  bool prepare() override {
    const uint32_t below = levels_.empty() ? input_.rows : levels_.back()->size();
    if (!usesTree_ || below < kFanOut) return false;
    const uint32_t count = std::min(kRowsInStep / kFanOut, (below / kFanOut) - nodesBuilt_);
    AggregateFeeder nodes = makeGroups(count);
    std::vector<RowSpan> spans;
    spans.reserve(count);
    for (uint32_t node = nodesBuilt_; node < nodesBuilt_ + count; ++node)
      spans.push_back({node * kFanOut, (node + 1) * kFanOut});
    feed(nodes, levels_.size(), spans);
    parts_.push_back(nodes.accumulator().states(Selection::all(count)));
    nodesBuilt_ += count;
    if (nodesBuilt_ == below / kFanOut) {
      const TypeRef type = stateType(function_.call.function);
      levels_.push_back(widen(concatenate(type, std::exchange(parts_, {})), type));
      nodesBuilt_ = 0;
    }
    return true;
  }

  uint32_t affordable(RowSpan rows) override {
    uint64_t work = 0;
    RowSpan previous = lastFrame_;
    for (uint32_t row = rows.begin; row < rows.end && !usesTree_; ++row) {
      const RowSpan frame = partitions_.frameOf(function_.frame, row);
      work += std::exchange(previous, frame) == frame ? 0 : frame.size();
      if (work > kRowsInStep) return row - rows.begin + 1;
    }
    return rows.size();
  }

  BlockPtr compute(RowSpan rows) override {
    std::vector<RowSpan> frames;
    ChargedVector<uint32_t> frameOfRow;
    for (uint32_t row = rows.begin; row < rows.end; ++row) {
      const RowSpan frame = partitions_.frameOf(function_.frame, row);
      if (frames.empty() || frames.back() != frame) frames.push_back(frame);
      frameOfRow.push(static_cast<uint32_t>(frames.size() - 1));
    }
    if (lastResult_ && frames == std::vector{lastFrame_}) return Block::constant(lastResult_, rows.size());
    lastFrame_ = frames.back();
    const auto count = static_cast<uint32_t>(frames.size());
    AggregateFeeder groups = makeGroups(count);
    feedFrames(groups, 0, std::move(frames));
    while (groups.feedSorted()) {
    }
    const BlockPtr results = groups.accumulator().results(Selection::all(count));
    lastResult_ = gather(results, Selection::run(count - 1, 1));
    return Block::dictionary(results, frameOfRow.buffer(), rows.size());
  }

 private:
  AggregateFeeder makeGroups(uint32_t count) const {
    AggregateFeeder feeder(function_.call, layout_, session_, pageRows_);
    feeder.accumulator().resize(count);
    return feeder;
  }

  /// Feeds each span's loose ends at this level and its middle from those above, from left to right.
  void feedFrames(AggregateFeeder& groups, size_t level, std::vector<RowSpan> spans) const {
    std::vector<RowSpan> middles(spans.size());
    std::vector<RowSpan> rightEnds(spans.size());
    bool climbs = false;
    for (size_t i = 0; i < spans.size() && level < levels_.size(); ++i) {
      const RowSpan middle{(spans[i].begin + kFanOut - 1) / kFanOut, spans[i].end / kFanOut};
      if (middle.begin >= middle.end) continue;
      climbs = true;
      middles[i] = middle;
      rightEnds[i] = {middle.end * kFanOut, std::exchange(spans[i].end, middle.begin * kFanOut)};
    }
    feed(groups, level, spans);
    if (!climbs) return;
    feedFrames(groups, level + 1, std::move(middles));
    feed(groups, level, rightEnds);
  }

  /// Gives group i the entries of `spans[i]`: rows at level 0, and states above it.
  void feed(AggregateFeeder& groups, size_t level, std::span<const RowSpan> spans) const {
    ChargedVector<uint32_t> entries;
    ChargedVector<uint32_t> ids;
    const auto flush = [&] {
      const GroupIds batch{static_cast<uint32_t>(ids.size()), ids.data()};
      if (level == 0) {
        groups.add(gather(input_, Selection::of(entries)), batch);
      } else {
        groups.accumulator().merge(*gather(levels_[level - 1], Selection::of(entries)), batch);
      }
      entries.clear();
      ids.clear();
    };
    for (uint32_t group = 0; group < spans.size(); ++group) {
      for (uint32_t entry = spans[group].begin; entry < spans[group].end; ++entry) {
        entries.push(entry);
        ids.push(group);
        if (ids.size() == pageRows_) flush();
      }
    }
    if (!ids.empty()) flush();
  }

  const WindowFunction& function_;
  const WindowPartitions& partitions_;
  const Session& session_;
  uint32_t pageRows_;
  std::vector<Column> layout_;
  Page input_;
  bool usesTree_;
  /// A state for each kFanOut entries of the level below.
  std::vector<BlockPtr> levels_;
  /// Of the level being built.
  std::vector<BlockPtr> parts_;
  uint32_t nodesBuilt_ = 0;
  RowSpan lastFrame_;
  BlockPtr lastResult_;
};

}  // namespace

std::unique_ptr<WindowComputation> computeWindowAggregate(const WindowFunction& function,
                                                          const WindowPartitions& partitions, const Session& session,
                                                          uint32_t pageRows) {
  return std::make_unique<WindowAggregate>(function, partitions, session, pageRows);
}

}  // namespace kaon
