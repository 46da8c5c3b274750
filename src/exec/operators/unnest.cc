#include "exec/operators/unnest.h"

#include "data/block_ops.h"
#include "plan/columns.h"

namespace kaon {
namespace {

class UnnestOperator : public Operator {
 public:
  UnnestOperator(UnnestNode node, std::span<const Column> layout, std::vector<uint32_t> passed, uint32_t pageRows)
      : node_(std::move(node)), passed_(std::move(passed)), pageRows_(pageRows) {
    for (const UnnestedColumn& unnested : node_.unnested) channels_.push_back(channelOf(layout, unnested.input));
  }

  bool needsInput() const override { return row_ == input_.rows; }
  void finish() override { finished_ = true; }
  bool isFinished() const override { return finished_; }

  void addInput(Page page) override {
    input_ = std::move(page);
    row_ = 0;
  }

  std::optional<Page> getOutput() override {
    chooseRows();
    if (rows_.empty()) return std::nullopt;
    Page page = gather(project(input_, passed_), Selection::of(rows_));
    for (size_t i = 0; i < channels_.size(); ++i) addEntries(node_.unnested[i], *input_.columns[channels_[i]], page);
    if (node_.ordinality) page.columns.push_back(ordinality());
    return page;
  }

 private:
  /// The index of the row of nulls that an outer unnest gives for a row without entries.
  static constexpr uint32_t kNoEntry = UINT32_MAX;

  static EntryRange rangeOf(const Block& block, uint32_t row) {
    return block.isNull(row) ? EntryRange{} : block.storage().ranges()[block.storageRow(row)];
  }

  void chooseRows() {
    rows_.clear();
    entries_.clear();
    while (row_ < input_.rows && rows_.size() < pageRows_) {
      uint32_t longest = 0;
      for (const uint32_t channel : channels_)
        longest = std::max(longest, rangeOf(*input_.columns[channel], row_).size);
      if (longest == 0 && node_.outer) {
        rows_.push(row_);
        entries_.push(kNoEntry);
      }
      for (; entry_ < longest && rows_.size() < pageRows_; ++entry_) {
        rows_.push(row_);
        entries_.push(entry_);
      }
      if (entry_ < longest) return;
      ++row_;
      entry_ = 0;
    }
  }

  void addEntries(const UnnestedColumn& unnested, const Block& input, Page& page) const {
    ChargedVector<uint32_t> positions(page.rows);
    BufferPtr present;
    for (uint32_t i = 0; i < page.rows; ++i) {
      const EntryRange range = rangeOf(input, rows_[i]);
      positions[i] = entries_[i] < range.size ? range.offset + entries_[i] : 0;
      if (entries_[i] < range.size) continue;
      if (!present) present = bits::filled(page.rows, true);
      bits::clear(present->as<uint64_t>(), i);
    }
    const Block& storage = input.storage();
    if (storage.child(0)->size() == 0) {
      for (const Column& output : unnested.outputs)
        page.columns.push_back(constantBlock(output.type, Value::null(), page.rows));
      return;
    }
    std::vector<BlockPtr> parts;
    for (const BlockPtr& child : storage.children()) parts.push_back(gather(child, Selection::of(positions)));
    if (unnested.expandsRows) {
      const BlockPtr rows = parts.front();
      present = bits::intersect(present, rows->validityBuffer(), page.rows);
      parts = rows->children();
    }
    for (const BlockPtr& part : parts) {
      page.columns.push_back(present ? part->withValidity(bits::intersect(present, part->validityBuffer(), page.rows))
                                     : part);
    }
  }

  BlockPtr ordinality() const {
    const auto size = static_cast<uint32_t>(entries_.size());
    BufferPtr values = allocate<int64_t>(size);
    BufferPtr validity = node_.outer ? bits::filled(size, true) : nullptr;
    for (uint32_t i = 0; i < size; ++i) {
      values->as<int64_t>()[i] = int64_t{entries_[i]} + 1;
      if (entries_[i] == kNoEntry) bits::clear(validity->as<uint64_t>(), i);
    }
    return Block::flat(Physical::kInt64, size, std::move(values), std::move(validity));
  }

  UnnestNode node_;
  std::vector<uint32_t> passed_;
  std::vector<uint32_t> channels_;
  uint32_t pageRows_;
  Page input_;
  uint32_t row_ = 0;
  uint32_t entry_ = 0;
  /// For each row of the next output: its input row, and its index among that row's entries.
  ChargedVector<uint32_t> rows_;
  ChargedVector<uint32_t> entries_;
  bool finished_ = false;
};

}  // namespace

OperatorFactory unnestOperator(UnnestNode node, std::vector<Column> layout, std::span<const Column> passed) {
  std::vector<uint32_t> channels = channelsOf(layout, passed);
  return [node = std::move(node), layout = std::move(layout),
          channels = std::move(channels)](const OperatorContext& context) {
    return std::make_unique<UnnestOperator>(node, layout, channels, context.pageRows);
  };
}

}  // namespace kaon
