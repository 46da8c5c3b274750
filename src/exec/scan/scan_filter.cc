#include "exec/scan/scan_filter.h"

#include "data/block_ops.h"
#include "expression/builders.h"
#include "plan/columns.h"

namespace kaon {
namespace {

constexpr uint64_t kBatchesBetweenAdapting = 8;
constexpr uint64_t kBatchesOfRest = 256;
constexpr double kWeakPassRate = 0.8;

}  // namespace

ScanFilter::ScanFilter(const ExprPtr& predicate, std::span<const BoundDynamicFilter> dynamicFilters,
                       std::span<const Column> layout, std::vector<uint32_t> outputs, const Session& session)
    : outputs_(std::move(outputs)), isOutput_(layout.size()) {
  page_.columns.resize(layout.size());
  for (const uint32_t channel : outputs_) isOutput_[channel] = true;
  const auto addStep = [&](const ExprList& terms, bool mayFail) {
    const ExprPtr all = expr::conjunction(terms);
    steps_.push_back({.channels = channelsOf(layout, columnsOf(all)),
                      .predicate = Evaluator({all}, layout, session),
                      .mayFail = mayFail});
  };
  std::map<std::vector<uint32_t>, ExprList> termsByChannels;
  ExprList fallible;
  for (const ExprPtr& term : expr::conjuncts(predicate)) {
    (term->mayFail ? fallible : termsByChannels[channelsOf(layout, columnsOf(term))]).push_back(term);
  }
  for (const ExprList& terms : std::views::values(termsByChannels)) addStep(terms, false);
  for (const auto& [filter, channel] : dynamicFilters) {
    if (filter->keys() != nullptr) steps_.push_back({.channels = {channel}, .keys = filter->keys()});
  }
  if (!fallible.empty()) addStep(fallible, true);
}

Page ScanFilter::read(PageSource& source, uint32_t rows) {
  if (++batches_ % kBatchesBetweenAdapting == 2) adapt();
  page_.rows = rows;
  rows_ = Selection::all(rows);
  positions_.resize(rows);
  passed_.resize(rows);
  for (size_t i = 0; i < steps_.size() && page_.rows > 0; ++i) {
    Step& step = steps_[i];
    if (batches_ < step.restsUntil) continue;
    const Clock::time_point start = Clock::now();
    for (const uint32_t channel : step.channels) load(source, channel);
    const uint32_t count = apply(step);
    step.rowsIn += page_.rows;
    step.rowsOut += count;
    step.nanos += std::chrono::duration<double, std::nano>(Clock::now() - start).count();
    if (count < page_.rows) narrow(count, i + 1);
  }
  Page result;
  if (page_.rows > 0) {
    for (const uint32_t channel : outputs_) load(source, channel);
    result = project(page_, outputs_);
  }
  std::ranges::fill(page_.columns, nullptr);
  return result;
}

void ScanFilter::load(PageSource& source, uint32_t channel) {
  BlockPtr& column = page_.columns[channel];
  if (column) return;
  column = source.load(channel, rows_);
  KAON_CHECK(column->size() == rows_.size());
  decodedBytes_ += static_cast<int64_t>(column->size() * widthOf(column->physical()));
}

uint32_t ScanFilter::apply(Step& step) {
  if (step.predicate) return step.predicate->select(page_, passed_.data());
  return step.keys->select(*flatten(page_.columns[step.channels.front()]), passed_.data());
}

void ScanFilter::narrow(uint32_t count, size_t nextStep) {
  page_.rows = count;
  if (count == 0) return;
  const Selection passed = Selection::of(passed_.data(), count);
  for (uint32_t channel = 0; channel < page_.columns.size(); ++channel) {
    BlockPtr& column = page_.columns[channel];
    if (!column) continue;
    const auto reads = [&](const Step& step) { return std::ranges::contains(step.channels, channel); };
    const bool needed = isOutput_[channel] || std::ranges::any_of(std::span(steps_).subspan(nextStep), reads);
    column = needed ? gather(column, passed) : nullptr;
  }
  if (rows_.isRun()) {
    positions_.swap(passed_);
  } else {
    passed.forEach([positions = positions_.data()](size_t i, size_t index) { positions[i] = positions[index]; });
  }
  rows_ = Selection::of(positions_.data(), count);
}

void ScanFilter::adapt() {
  // A step that has not run yet costs nothing, so it gets its turn at the front.
  std::ranges::stable_sort(steps_, {}, [](const Step& step) {
    return std::pair(step.mayFail, step.nanos / (step.rowsIn - step.rowsOut + 1));
  });
  for (Step& step : steps_) {
    if (batches_ < step.restsUntil) continue;
    const bool isWeak = step.keys != nullptr && step.rowsIn > 0 && step.rowsOut > kWeakPassRate * step.rowsIn;
    if (isWeak) step.restsUntil = batches_ + kBatchesOfRest;
    for (double* figure : {&step.rowsIn, &step.rowsOut, &step.nanos}) *figure *= 0.75;
  }
}

}  // namespace kaon
