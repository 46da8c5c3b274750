#include "exec/sort/merger.h"

#include "data/block_builder.h"
#include "data/block_ops.h"

namespace kaon {
namespace {

class Merger {
 public:
  Merger(std::vector<PageStream> inputs, RowOrder order, std::vector<TypeRef> types, uint32_t pageRows)
      : order_(std::move(order)), types_(std::move(types)), pageRows_(pageRows) {
    for (PageStream& input : inputs) {
      exhausted_.push_back(static_cast<uint32_t>(cursors_.size()));
      cursors_.emplace_back(std::move(input));
    }
  }

  PagePoll poll() {
    SignalPtr blocked;
    while (picks_.size() < pageRows_ && !(blocked = refill()) && !heap_.empty()) pickNext();
    if (picks_.empty()) return {.blocked = blocked};
    return {.page = assemble()};
  }

 private:
  struct Cursor {
    PageStream stream;
    Page page;
    ChargedVector<UInt128> prefixes;
    uint32_t row = 0;
    /// The slice of the next output that its page contributes.
    uint32_t slice = kNoSlice;
  };
  struct Head {
    UInt128 prefix;
    uint32_t cursor;
  };
  /// Consecutive rows of one input page.
  struct Slice {
    Page page;
    uint32_t begin;
    uint32_t size = 0;
  };
  static constexpr uint32_t kNoSlice = UINT32_MAX;

  bool after(const Head& left, const Head& right) const {
    if (left.prefix != right.prefix) return left.prefix > right.prefix;
    const Cursor& leftCursor = cursors_[left.cursor];
    const Cursor& rightCursor = cursors_[right.cursor];
    const int order = order_.breakTie(leftCursor.page, leftCursor.row, rightCursor.page, rightCursor.row);
    return order != 0 ? order > 0 : left.cursor > right.cursor;
  }

  SignalPtr refill() {
    for (; !exhausted_.empty(); exhausted_.pop_back()) {
      Cursor& cursor = cursors_[exhausted_.back()];
      PagePoll poll = cursor.stream();
      if (poll.blocked) return poll.blocked;
      cursor.page = std::move(poll.page).value_or(Page{});
      if (cursor.page.rows == 0) continue;
      cursor.row = 0;
      cursor.slice = kNoSlice;
      cursor.prefixes.resize(cursor.page.rows);
      order_.computePrefixes(cursor.page, cursor.prefixes.data());
      heap_.push_back({cursor.prefixes[0], exhausted_.back()});
      std::ranges::push_heap(heap_, [this](const Head& left, const Head& right) { return after(left, right); });
    }
    return nullptr;
  }

  void pickNext() {
    Cursor& cursor = cursors_[heap_.front().cursor];
    if (cursor.slice == kNoSlice) {
      cursor.slice = static_cast<uint32_t>(slices_.size());
      slices_.push_back({cursor.page, cursor.row});
    }
    ++slices_[cursor.slice].size;
    picks_.push(cursor.slice);
    if (++cursor.row < cursor.page.rows) {
      heap_.front().prefix = cursor.prefixes[cursor.row];
    } else {
      exhausted_.push_back(heap_.front().cursor);
      heap_.front() = heap_.back();
      heap_.pop_back();
    }
    for (size_t parent = 0, child = 1; child < heap_.size(); parent = child, child = (2 * child) + 1) {
      if (child + 1 < heap_.size() && after(heap_[child], heap_[child + 1])) ++child;
      if (!after(heap_[parent], heap_[child])) break;
      std::swap(heap_[parent], heap_[child]);
    }
  }

  /// Copies the slices one after another, then permutes the rows.
  Page assemble() {
    Page page{.rows = static_cast<uint32_t>(picks_.size())};
    for (size_t channel = 0; channel < types_.size(); ++channel) {
      BlockBuilder builder(types_[channel]);
      builder.reserve(page.rows);
      for (const auto& [input, begin, size] : slices_)
        builder.appendRows(*input.columns[channel], Selection::run(begin, size));
      page.columns.push_back(builder.build());
    }
    std::vector<uint32_t> next{0};
    for (const Slice& slice : slices_) next.push_back(next.back() + slice.size);
    for (uint32_t& pick : picks_) pick = next[pick]++;
    page = gather(page, Selection::of(picks_));
    picks_.clear();
    slices_.clear();
    for (Cursor& cursor : cursors_) cursor.slice = kNoSlice;
    return page;
  }

  RowOrder order_;
  std::vector<TypeRef> types_;
  uint32_t pageRows_;
  std::vector<Cursor> cursors_;
  std::vector<uint32_t> exhausted_;
  std::vector<Head> heap_;
  std::vector<Slice> slices_;
  /// The slice that each row of the next output comes from.
  ChargedVector<uint32_t> picks_;
};

}  // namespace

PageStream mergeStreams(std::vector<PageStream> inputs, RowOrder order, std::vector<TypeRef> types, uint32_t pageRows) {
  if (inputs.size() == 1) return std::move(inputs.front());
  return [merger = std::make_shared<Merger>(std::move(inputs), std::move(order), std::move(types), pageRows)] {
    return merger->poll();
  };
}

}  // namespace kaon
