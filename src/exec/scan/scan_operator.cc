#include "exec/scan/scan_operator.h"

#include "plan/columns.h"
#include "plan/domains.h"

namespace kaon {
namespace {

std::vector<BoundDynamicFilter> publishedFilters(const ScanSettings& settings) {
  std::vector<BoundDynamicFilter> published = settings.dynamicFilters;
  std::erase_if(published, [](const BoundDynamicFilter& dynamic) { return !dynamic.filter->isPublished(); });
  return published;
}

/// The domains of a scan's predicate and of its dynamic filters so far.
class FilterConstraint : public ScanConstraint {
 public:
  explicit FilterConstraint(const ScanSettings& settings) : settings_(settings) {}

  std::shared_ptr<const TupleDomain> current() const override {
    const std::scoped_lock lock(mutex_);
    const std::vector<BoundDynamicFilter> published = publishedFilters(settings_);
    if (std::exchange(filtersIncluded_, published.size()) == published.size() && domain_) return domain_;
    TupleDomain domain = scanDomain(settings_.scan, settings_.predicate);
    for (const auto& [filter, channel] : published)
      domain.restrict(settings_.scan.columns[channel].ordinal, filter->domain());
    return domain_ = std::make_shared<const TupleDomain>(std::move(domain));
  }

 private:
  const ScanSettings& settings_;
  mutable std::mutex mutex_;
  mutable size_t filtersIncluded_ = 0;
  mutable std::shared_ptr<const TupleDomain> domain_;
};

struct ScanState {
  ScanState(ScanSettings given, const Session& session)
      : settings(std::move(given)),
        request{session, settings.scan.table, {}, std::make_shared<FilterConstraint>(settings)} {
    for (const auto& [column, ordinal] : settings.scan.columns) {
      layout.push_back(column);
      request.columns.push_back(ordinal);
    }
  }

  ScanSettings settings;
  ScanRequest request;
  std::vector<Column> layout;
};

class ScanOperator : public SourceOperator {
 public:
  ScanOperator(std::shared_ptr<ScanState> state, const OperatorContext& context)
      : state_(std::move(state)), context_(context), batchRows_(context.pageRows) {}
  ~ScanOperator() override { closeSplit(); }

  SignalPtr blockedOn() override {
    if (filter_) return std::exchange(blocked_, nullptr);
    for (const BoundDynamicFilter& dynamic : state_->settings.dynamicFilters) {
      if (SignalPtr blocked = dynamic.filter->blockedOn()) return blocked;
    }
    return nullptr;
  }

  std::optional<Page> getOutput() override {
    if (!source_) {
      openSplit();
      return std::nullopt;
    }
    const uint32_t rows = source_->nextBatch(batchRows_);
    if (rows == 0) {
      blocked_ = source_->blockedOn();
      if (!blocked_) closeSplit();
      return std::nullopt;
    }
    Page page = filter_->read(*source_, rows);
    rowsRead_ += rows;
    context_.scans.rows.fetch_add(rows, std::memory_order_relaxed);
    context_.scans.bytes.fetch_add(filter_->takeDecodedBytes(), std::memory_order_relaxed);
    // Selective filters get larger batches, so that pages stay worth their fixed cost.
    const bool sparse = page.rows * 4 < context_.pageRows;
    if (sparse && rows == batchRows_) batchRows_ = std::min(batchRows_ * 2, context_.pageRows * kLargestBatchInPages);
    if (page.rows > context_.pageRows) batchRows_ = std::max(batchRows_ / 2, context_.pageRows);
    return page.rows == 0 ? std::nullopt : std::optional(std::move(page));
  }

  bool isFinished() const override { return finished_; }
  int64_t rowsRead() const override { return rowsRead_; }

 private:
  static constexpr uint32_t kLargestBatchInPages = 4;

  void openSplit() {
    const ScanSettings& settings = state_->settings;
    const std::vector<BoundDynamicFilter> published = publishedFilters(settings);
    if (std::exchange(dynamicFilterCount_, published.size()) != published.size() || !filter_) {
      filter_.emplace(settings.predicate, published, state_->layout, channelsOf(state_->layout, settings.outputs),
                      context_.session);
    }
    const SplitPoll poll =
        state_->request.constraint->current()->isNone() ? SplitPoll{} : settings.splits(state_->request);
    blocked_ = poll.blocked;
    finished_ = !poll.split && !poll.blocked;
    if (!poll.split) return;
    ++context_.scans.splitsStarted;
    source_ = settings.connector->openSplit(state_->request, *poll.split);
  }

  void closeSplit() {
    if (!source_) return;
    context_.scans.physicalBytes += source_->physicalBytes();
    ++context_.scans.splitsFinished;
    source_.reset();
  }

  std::shared_ptr<ScanState> state_;
  const OperatorContext& context_;
  std::optional<ScanFilter> filter_;
  size_t dynamicFilterCount_ = 0;
  std::unique_ptr<PageSource> source_;
  uint32_t batchRows_;
  int64_t rowsRead_ = 0;
  SignalPtr blocked_;
  bool finished_ = false;
};

}  // namespace

OperatorFactory scanSource(ScanSettings settings, const Session& session) {
  return [state = std::make_shared<ScanState>(std::move(settings), session)](const OperatorContext& context) {
    return std::make_unique<ScanOperator>(state, context);
  };
}

}  // namespace kaon
