#include "connector/tpch/scan.h"

#include "connector/tpch/text_pool.h"
#include "spi/handle.h"

namespace kaon::tpch {
namespace {

struct EntityRange {
  int64_t begin = 0;
  int64_t end = 0;
};

class RangeSplitSource final : public SplitSource {
 public:
  RangeSplitSource(const Table& table, int64_t fewestSplits, std::shared_ptr<const ScanConstraint> constraint)
      : entities_(table.entities),
        splitSize_(table.isFixed ? entities_ : std::clamp<int64_t>(entities_ / fewestSplits, 1, kMaxSplitEntities)),
        keyOf_(table.keyOf),
        constraint_(std::move(constraint)) {}

  std::vector<Split> next(size_t limit) override {
    const auto wanted = constraint_->current();
    std::vector<Split> splits;
    while (splits.size() < limit && next_ < entities_) {
      if (const Domain* keys = wanted->find(0)) next_ = firstWanted(*keys);
      if (next_ == entities_) break;
      const int64_t end = std::min(entities_, ((next_ / splitSize_) + 1) * splitSize_);
      splits.push_back({.handle = packHandle(EntityRange{std::exchange(next_, end), end})});
    }
    return splits;
  }

 private:
  int64_t firstWanted(const Domain& keys) const {
    const auto remaining = std::views::iota(next_, entities_);
    const auto found = std::ranges::partition_point(remaining, [&](int64_t last) {
      return !keys.overlaps(Value::integer(keyOf_(next_)), Value::integer(keyOf_(last)));
    });
    return found == remaining.end() ? entities_ : *found;
  }

  const int64_t entities_;
  const int64_t splitSize_;
  int64_t (*const keyOf_)(int64_t);
  const std::shared_ptr<const ScanConstraint> constraint_;
  int64_t next_ = 0;
};

class GeneratedPageSource final : public PageSource {
 public:
  GeneratedPageSource(Table table, Scale scale, std::vector<uint32_t> columns, EntityRange range)
      : table_(std::move(table)), columns_(std::move(columns)), left_(range), batch_{.scale = scale} {
    if (std::ranges::any_of(columns_, [&](uint32_t column) { return table_.columns[column].readsTextPool; })) {
      textReady_ = TextPool::shared().prepare();
    }
  }

  uint32_t nextBatch(uint32_t maxRows) override {
    if (textReady_ && !textReady_->hasFired()) return 0;
    textReady_ = nullptr;
    const int64_t wanted = std::min((maxRows / table_.averageRowCount) + 1, kMaxBatchEntities);
    batch_.firstEntity = left_.begin;
    batch_.list.resize(std::min({wanted, int64_t{maxRows}, left_.end - left_.begin}));
    for (uint32_t i = 0; i < batch_.size(); ++i) batch_.list[i] = {i, 0};
    if (table_.rowCounts) {
      expandEntities(maxRows);
    } else {
      left_.begin += batch_.size();
    }
    return batch_.size();
  }

  BlockPtr load(uint32_t channel, Selection rows) override {
    const Column& column = table_.columns[columns_[channel]];
    if (rows.isAll(batch_.size())) return column.generate(batch_);
    Rows chosen{.scale = batch_.scale, .firstEntity = batch_.firstEntity, .list = std::vector<Row>(rows.size())};
    rows.forEach([&](size_t i, size_t position) { chosen.list[i] = batch_.list[position]; });
    return column.generate(chosen);
  }

  SignalPtr blockedOn() override { return textReady_; }

 private:
  /// Replaces the batch's entities by their rows. The last one may go on in the next batch.
  void expandEntities(uint32_t maxRows) {
    const Numbers counts = table_.rowCounts(batch_);
    batch_.list.clear();
    for (uint32_t entity = 0; entity < counts.size(); ++entity, ++left_.begin, nextLine_ = 0) {
      for (; nextLine_ < counts[entity]; ++nextLine_) {
        if (batch_.size() == maxRows) return;
        batch_.list.push_back({entity, nextLine_});
      }
    }
  }

  const Table table_;
  const std::vector<uint32_t> columns_;
  EntityRange left_;
  uint32_t nextLine_ = 0;
  Rows batch_;
  SignalPtr textReady_;
};

}  // namespace

std::unique_ptr<SplitSource> splitTable(const Table& table, int64_t fewestSplits, const ScanRequest& scan) {
  return std::make_unique<RangeSplitSource>(table, fewestSplits, scan.constraint);
}

std::unique_ptr<PageSource> readSplit(Table table, Scale scale, const ScanRequest& scan, const Split& split) {
  return std::make_unique<GeneratedPageSource>(std::move(table), scale, scan.columns,
                                               unpackHandle<EntityRange>(split.handle));
}

}  // namespace kaon::tpch
