#include "exec/window/window_operator.h"

#include "data/block_ops.h"
#include "exec/aggregation/group_table.h"
#include "exec/sort/sorter.h"
#include "exec/window/window_function.h"
#include "plan/columns.h"

namespace kaon {
namespace {

struct WindowSettings {
  WindowNode node;
  std::vector<Column> layout;
  std::vector<uint32_t> passed;
};

/// Numbers the partitions, which need no order then, and sorts by that number and the window's order. The sorted rows
/// are taken some whole partitions at a time.
class WindowOperator : public Operator {
 public:
  WindowOperator(std::shared_ptr<const WindowSettings> settings, const OperatorContext& context)
      : settings_(std::move(settings)),
        node_(settings_->node),
        context_(context),
        partitionChannels_(channelsOf(settings_->layout, node_.partition)),
        partitionIds_(std::in_place, typesOf(node_.partition)) {
    const Column id{UINT32_MAX, integerType()};
    std::vector<Column> layout = settings_->layout;
    layout.push_back(id);
    std::vector<SortKey> ordering = node_.ordering;
    if (!node_.partition.empty()) ordering.insert(ordering.begin(), {id});
    types_ = typesOf(layout);
    sorter_.emplace(ordering, layout, context.pageRows);
  }

  bool needsInput() const override { return true; }
  bool isFinished() const override { return inputEnded_ && pending_.empty() && !partitions_; }

  void addInput(Page page) override {
    ChargedVector<uint32_t> ids(page.rows, 0);
    if (!node_.partition.empty())
      partitionIds_->assign(project(page, partitionChannels_).columns, page.rows, ids.data());
    page.columns.push_back(Block::flat(Physical::kInt32, page.rows, ids.buffer()));
    sorter_->add(std::move(page));
  }

  void finish() override {
    partitionIds_.reset();
    sorted_ = sorter_->sorted();
  }

  std::optional<Page> getOutput() override {
    if (!partitions_) {
      takeSortedPage();
      return std::nullopt;
    }
    if (nextRow_ == 0 && std::ranges::any_of(computations_, &WindowComputation::prepare)) return std::nullopt;
    RowSpan rows{nextRow_, nextRow_ + std::min(context_.pageRows, partitions_->page().rows - nextRow_)};
    for (const auto& computation : computations_) rows.end = rows.begin + computation->affordable(rows);
    Page page = gather(project(partitions_->page(), settings_->passed), Selection::run(rows.begin, rows.size()));
    for (const auto& computation : computations_) page.columns.push_back(computation->compute(rows));
    nextRow_ = rows.end;
    if (nextRow_ == partitions_->page().rows) {
      computations_.clear();
      partitions_.reset();
    }
    return page;
  }

 private:
  void takeSortedPage() {
    const std::optional<Page> page = inputEnded_ ? std::nullopt : sorted_().page;
    inputEnded_ = !page;
    if (!page) {
      startPartitions();
      return;
    }
    // The page's last partition may go on in the next; all before it are complete.
    const Block& ids = *page->columns.back();
    const int32_t lastId = ids.at<int32_t>(page->rows - 1);
    uint32_t complete = page->rows;
    while (complete > 0 && ids.at<int32_t>(complete - 1) == lastId) --complete;
    if (complete > 0) pending_.push_back(gather(*page, Selection::all(complete)));
    if (std::exchange(openId_, lastId) != lastId) startPartitions();
    pending_.push_back(gather(*page, Selection::run(complete, page->rows - complete)));
  }

  void startPartitions() {
    if (pending_.empty()) return;
    partitions_.emplace(concatenate(types_, std::exchange(pending_, {})), settings_->layout, node_.ordering);
    nextRow_ = 0;
    for (const WindowFunction& function : node_.functions) {
      computations_.push_back(
          function.call.function.traits().kind == FunctionKind::kWindow
              ? computeWindowFunction(function, *partitions_)
              : computeWindowAggregate(function, *partitions_, context_.session, context_.pageRows));
    }
  }

  std::shared_ptr<const WindowSettings> settings_;
  const WindowNode& node_;
  const OperatorContext& context_;
  std::vector<uint32_t> partitionChannels_;
  std::vector<TypeRef> types_;
  std::optional<GroupTable> partitionIds_;
  std::optional<Sorter> sorter_;

  PageStream sorted_;
  bool inputEnded_ = false;
  /// Sorted rows that are not computed yet, and the partition that they end in.
  std::vector<Page> pending_;
  int32_t openId_ = -1;

  std::optional<WindowPartitions> partitions_;
  std::vector<std::unique_ptr<WindowComputation>> computations_;
  uint32_t nextRow_ = 0;
};

}  // namespace

OperatorFactory windowOperator(WindowNode node, std::vector<Column> layout, std::span<const Column> passed) {
  std::vector<uint32_t> channels = channelsOf(layout, passed);
  return [settings = std::make_shared<const WindowSettings>(std::move(node), std::move(layout), std::move(channels))](
             const OperatorContext& context) { return std::make_unique<WindowOperator>(settings, context); };
}

}  // namespace kaon
