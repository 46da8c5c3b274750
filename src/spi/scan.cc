#include "spi/scan.h"

#include "data/block_ops.h"

namespace kaon {
namespace {

class FixedSplitSource : public SplitSource {
 public:
  explicit FixedSplitSource(std::vector<Split> splits) : splits_(std::move(splits)) {}

  std::vector<Split> next(size_t limit) override {
    const auto batch = std::span(splits_).subspan(taken_, std::min(limit, splits_.size() - taken_));
    taken_ += batch.size();
    return {std::move_iterator(batch.begin()), std::move_iterator(batch.end())};
  }

 private:
  std::vector<Split> splits_;
  size_t taken_ = 0;
};

class WholePageSource : public PageSource {
 public:
  explicit WholePageSource(std::function<std::optional<Page>()> next) : next_(std::move(next)) {}

  uint32_t nextBatch(uint32_t maxRows) override {
    begin_ = end_;
    while (begin_ == page_.rows) {
      std::optional<Page> page = next_();
      if (!page) return 0;
      page_ = std::move(*page);
      begin_ = 0;
      end_ = 0;
    }
    end_ = begin_ + std::min(maxRows, page_.rows - begin_);
    return end_ - begin_;
  }

  BlockPtr load(uint32_t channel, Selection rows) override {
    return gather(gather(page_.columns[channel], Selection::run(begin_, end_ - begin_)), rows);
  }

 private:
  std::function<std::optional<Page>()> next_;
  Page page_;
  uint32_t begin_ = 0;
  uint32_t end_ = 0;
};

}  // namespace

std::unique_ptr<SplitSource> fixedSplits(std::vector<Split> splits) {
  return std::make_unique<FixedSplitSource>(std::move(splits));
}

std::unique_ptr<PageSource> pageSourceOf(std::function<std::optional<Page>()> next) {
  return std::make_unique<WholePageSource>(std::move(next));
}

}  // namespace kaon
