#include "data/block_ops.h"
#include "data/compare.h"
#include "function/nested/entries.h"
#include "function/scalar/random.h"

/// Functions that put an array's elements in another order.
namespace kaon {
namespace {

using Positions = std::span<uint32_t>;

void sortPositions(TypeRef type, const Block& elements, Positions positions) {
  std::ranges::sort(positions, [&](uint32_t left, uint32_t right) {
    const int order = compareRows(type, elements, left, elements, right);
    return order != 0 ? order < 0 : left < right;
  });
}

void reversePositions(TypeRef /*type*/, const Block& /*elements*/, Positions positions) {
  std::ranges::reverse(positions);
}

void shufflePositions(TypeRef /*type*/, const Block& /*elements*/, Positions positions) {
  std::ranges::shuffle(positions, randomGenerator());
}

template <auto kReorder>
BlockPtr reorder(const FunctionRef& function, ScalarCall& call) {
  const Block& arrays = *call.arguments[0];
  EntryLayout layout(call, arrays);
  for (uint32_t row = 0; row < call.rows; ++row) {
    const EntryRange range = layout.range(row);
    kReorder(function.resultType->children[0], *arrays.child(0),
             Positions(layout.positions()).subspan(range.offset, range.size));
  }
  return layout.build(call, layout.gatherChildren(arrays));
}

/// A merge sort in which all merges of the batch advance together, so that the comparator runs on vectors.
class ComparatorSort {
 public:
  explicit ComparatorSort(ScalarCall& call) : call_(call), arrays_(*call.arguments[0]), layout_(call, arrays_) {}

  BlockPtr run() {
    for (size_t width = 1; planMerges(width); width *= 2) {
      merged_.resize(layout_.size());
      std::ranges::copy(layout_.positions(), merged_.begin());
      while (!merges_.empty()) advance();
      layout_.positions().swap(merged_);
    }
    return layout_.build(call_, layout_.gatherChildren(arrays_));
  }

 private:
  struct Merge {
    uint32_t row;
    uint32_t out;
    uint32_t left;
    uint32_t leftEnd;
    uint32_t right;
    uint32_t rightEnd;
  };

  bool planMerges(size_t width) {
    for (uint32_t row = 0; row < call_.rows; ++row) {
      const size_t end = layout_.range(row).offset + layout_.range(row).size;
      for (size_t start = layout_.range(row).offset; start + width < end; start += 2 * width) {
        const auto left = static_cast<uint32_t>(start);
        const auto middle = static_cast<uint32_t>(start + width);
        merges_.push({row, left, left, middle, middle, static_cast<uint32_t>(std::min(end, middle + width))});
      }
    }
    return !merges_.empty();
  }

  /// Compares the head of each right run with that of its left run.
  BlockPtr compareHeads() {
    ChargedVector<uint32_t> rows;
    ChargedVector<uint32_t> lefts;
    ChargedVector<uint32_t> rights;
    for (const Merge& merge : merges_) {
      rows.push(merge.row);
      lefts.push(layout_.positions()[merge.left]);
      rights.push(layout_.positions()[merge.right]);
    }
    const std::array heads{gather(arrays_.child(0), Selection::of(rights)),
                           gather(arrays_.child(0), Selection::of(lefts))};
    return call_.lambdas[0]->apply(heads, rows.data(), rows.size());
  }

  void advance() {
    const BlockPtr orders = compareHeads();
    const uint32_t* source = layout_.positions().data();
    size_t unfinished = 0;
    for (size_t i = 0; i < merges_.size(); ++i) {
      Merge merge = merges_[i];
      const int32_t order = orders->at<int32_t>(i);
      if (orders->isNull(i) || order < -1 || order > 1) {
        failRow(call_, merge.row, invalidArgument("Lambda comparator must return either -1, 0, or 1"));
        continue;
      }
      merged_[merge.out++] = source[order < 0 ? merge.right++ : merge.left++];
      if (merge.left < merge.leftEnd && merge.right < merge.rightEnd) {
        merges_[unfinished++] = merge;
      } else {
        // What is left of a right run is in its place already.
        std::copy(source + merge.left, source + merge.leftEnd, merged_.data() + merge.out);
      }
    }
    merges_.resize(unfinished);
  }

  ScalarCall& call_;
  const Block& arrays_;
  EntryLayout layout_;
  ChargedVector<Merge> merges_;
  ChargedVector<uint32_t> merged_;
};

BlockPtr sortWithComparator(const FunctionRef& /*function*/, ScalarCall& call) { return ComparatorSort(call).run(); }

}  // namespace

void registerArrayOrder(FunctionRegistry& registry) {
  declareBatch<reorder<sortPositions>>(registry, "array_sort(array(T)) -> array(T) where T orderable",
                                       "The elements in ascending order, nulls last");
  declareBatch<sortWithComparator>(registry, "array_sort(array(T), function(T,T,integer)) -> array(T)",
                                   "The elements in the order of a comparator that gives -1, 0 or 1");
  declareBatch<reorder<reversePositions>>(registry, "reverse(array(T)) -> array(T)", "The elements from last to first");
  declareBatch<reorder<shufflePositions>>(registry, "shuffle(array(T)) -> array(T)", "The elements in random order")
      .nondeterministic();
}

}  // namespace kaon
