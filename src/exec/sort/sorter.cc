#include "exec/sort/sorter.h"

#include "data/block_ops.h"
#include "exec/barrier.h"
#include "exec/operators/local_exchange.h"
#include "exec/sort/merger.h"
#include "plan/columns.h"

namespace kaon {
namespace {

constexpr size_t kPagesInRun = 64;

struct SortState {
  std::vector<SortKey> ordering;
  std::vector<Column> layout;
  std::optional<int64_t> limit;
  Barrier sorted;
  std::mutex mutex;
  std::vector<Sorter::Run> runs;
};

class SortOperator : public Operator {
 public:
  SortOperator(std::shared_ptr<SortState> state, uint32_t pageRows)
      : state_(std::move(state)),
        ticket_(state_->sorted),
        sorter_(state_->ordering, state_->layout, pageRows, state_->limit) {}

  bool needsInput() const override { return true; }
  void addInput(Page page) override { sorter_.add(std::move(page)); }
  std::optional<Page> getOutput() override { return std::nullopt; }
  bool isFinished() const override { return ticket_.hasArrived(); }

  void finish() override {
    std::vector<Sorter::Run> runs = sorter_.takeRuns();
    {
      const std::scoped_lock lock(state_->mutex);
      std::ranges::move(runs, std::back_inserter(state_->runs));
    }
    ticket_.arrive();
  }

 private:
  std::shared_ptr<SortState> state_;
  Barrier::Ticket ticket_;
  Sorter sorter_;
};

}  // namespace

Sorter::Sorter(std::span<const SortKey> ordering, std::span<const Column> layout, uint32_t pageRows,
               std::optional<int64_t> limit)
    : order_(ordering, layout), types_(typesOf(layout)), pageRows_(pageRows), limit_(limit.value_or(INT64_MAX)) {}

void Sorter::add(Page page) {
  if (bound_) page = dropBeyondBound(std::move(page));
  if (page.rows == 0 || limit_ == 0) return;
  pendingRows_ += page.rows;
  pending_.push_back(detach(page, types_));
  if (pendingRows_ / 2 >= limit_ && pendingRows_ >= pageRows_) {
    const Page best = detach(sortPending(limit_), types_);
    order_.computePrefixes(gather(best, Selection::run(best.rows - 1, 1)), &bound_.emplace());
    pendingRows_ = best.rows;
    pending_.push_back(best);
  } else if (pendingRows_ >= kPagesInRun * pageRows_) {
    closeRun();
  }
}

Page Sorter::dropBeyondBound(Page page) const {
  ChargedVector<UInt128> prefixes(page.rows);
  order_.computePrefixes(page, prefixes.data());
  ChargedVector<uint32_t> kept;
  for (uint32_t row = 0; row < page.rows; ++row) {
    if (prefixes[row] <= *bound_) kept.push(row);
  }
  return kept.size() == page.rows ? std::move(page) : gather(page, Selection::of(kept));
}

Page Sorter::sortPending(size_t limit) {
  const Page all = concatenate(types_, std::exchange(pending_, {}));
  pendingRows_ = 0;
  const ChargedVector<uint32_t> rows = order_.sort(all, limit);
  return gather(all, Selection::of(rows));
}

void Sorter::closeRun() {
  if (pending_.empty()) return;
  const Page sorted = sortPending(limit_);
  Run& run = runs_.emplace_back();
  for (uint32_t begin = 0; begin < sorted.rows; begin += pageRows_) {
    run.push_back(gather(sorted, Selection::run(begin, std::min(pageRows_, sorted.rows - begin))));
  }
}

std::vector<Sorter::Run> Sorter::takeRuns() {
  closeRun();
  return std::exchange(runs_, {});
}

PageStream Sorter::sorted(std::vector<Run> otherRuns) {
  std::ranges::move(takeRuns(), std::back_inserter(otherRuns));
  std::vector<PageStream> streams;
  streams.reserve(otherRuns.size());
  for (Run& run : otherRuns) {
    streams.emplace_back([run = std::move(run)]() mutable -> PagePoll {
      if (run.empty()) return {};
      PagePoll poll{.page = std::move(run.front())};
      run.pop_front();
      return poll;
    });
  }
  return mergeStreams(std::move(streams), order_, types_, pageRows_);
}

SortOperators sortOperators(std::vector<SortKey> ordering, std::vector<Column> layout, std::optional<int64_t> limit,
                            uint32_t drivers) {
  const std::shared_ptr<SortState> state(
      new SortState{std::move(ordering), std::move(layout), limit, Barrier(drivers)});
  const auto sink = [state](const OperatorContext& context) {
    return std::make_unique<SortOperator>(state, context.pageRows);
  };
  const auto open = [state](const OperatorContext& context) {
    return [state, &context, merged = PageStream()]() mutable -> PagePoll {
      if (SignalPtr blocked = state->sorted.blockedOn()) return {.blocked = std::move(blocked)};
      if (!merged) merged = Sorter(state->ordering, state->layout, context.pageRows).sorted(std::move(state->runs));
      return merged();
    };
  };
  return {sink, streamSource(open)};
}

}  // namespace kaon
