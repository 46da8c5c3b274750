#include "function/aggregate/choices.h"
#include "function/registry.h"

namespace kaon {
namespace {

constexpr int64_t kMaxValues = 10'000;

TypeRef topStateType(const FunctionRef& function) { return arrayType(rowType(function.argumentTypes)); }

/// The first argument in the n best rows. The last argument is n, and the one before it is the key.
/// Rows are appended to builders, which are rewritten once most have been beaten. Of equal keys the earlier wins.
class TopValues final : public Accumulator {
 public:
  TopValues(const FunctionRef& function, Preference preference) : function_(function), preference_(preference) {
    for (const TypeRef type : function.argumentTypes) columns_.emplace_back(type);
  }

  void resize(uint32_t groups) override {
    if (groups <= heaps_.size()) return;
    charge_.set(groups * (sizeof(Heap) + sizeof(Buffer)));
    heaps_.resize(groups);
  }

  void add(std::span<const BlockPtr> arguments, GroupIds groups) override {
    const uint32_t first = columns_[0].size();
    for (size_t i = 0; i < columns_.size(); ++i) columns_[i].appendRows(*arguments[i], Selection::all(groups.rows));
    const Order order = currentOrder();
    const Block& limits = *arguments.back();
    forEachGroupedRow(groups, limits.validity(), [&](uint32_t group, size_t row) {
      const size_t limit = checkedLimit(limits.at<int64_t>(row));
      if (!arguments[keyColumn()]->isNull(row)) offer(heaps_[group], first + static_cast<uint32_t>(row), limit, order);
    });
    compactIfSparse();
  }

  void merge(const Block& states, GroupIds groups) override {
    ChargedVector<uint32_t> rows;
    ChargedVector<uint32_t> ids;
    forEachGroupedRow(groups, states.validity(), [&](uint32_t group, size_t row) {
      const EntryRange range = states.ranges()[row];
      for (uint32_t i = 0; i < range.size; ++i) {
        rows.push(range.offset + i);
        ids.push(group);
      }
    });
    if (rows.empty()) return;
    std::vector<BlockPtr> arguments;
    for (const BlockPtr& field : states.child(0)->children()) arguments.push_back(gather(field, Selection::of(rows)));
    add(arguments, {.rows = static_cast<uint32_t>(rows.size()), .ids = ids.data()});
  }

  BlockPtr states(Selection groups) override {
    std::vector<BlockPtr> fields;
    fields.reserve(columns_.size());
    for (BlockBuilder& column : columns_) fields.push_back(column.peek());
    const BlockPtr rows = Block::nested(Physical::kRow, columns_[0].size(), nullptr, nullptr, std::move(fields));
    return arraysOf(topStateType(function_), *rows, groups);
  }

  BlockPtr results(Selection groups) override { return arraysOf(function_.resultType, *columns_[0].peek(), groups); }

 private:
  /// Positions in the builders, with the worst on top.
  using Heap = ChargedVector<uint32_t>;

  struct Order {
    Preference preference;
    TypeRef type;
    BlockPtr keys;

    bool operator()(uint32_t one, uint32_t other) const {
      return one < other ? !isPreferred(preference, type, *keys, other, *keys, one)
                         : isPreferred(preference, type, *keys, one, *keys, other);
    }
  };

  size_t keyColumn() const { return columns_.size() - 2; }
  Order currentOrder() {
    return {.preference = preference_, .type = columns_[keyColumn()].type(), .keys = columns_[keyColumn()].peek()};
  }

  size_t checkedLimit(int64_t limit) const {
    if (limit < 1 || limit > kMaxValues) {
      throwError(ErrorCode::kInvalidFunctionArgument, "The last argument of {} must be between 1 and {}; found {}",
                 function_.name(), kMaxValues, limit);
    }
    return static_cast<size_t>(limit);
  }

  void offer(Heap& heap, uint32_t position, size_t limit, const Order& order) {
    if (heap.size() < limit) {
      heap.push(position);
      ++live_;
    } else {
      if (!order(position, heap[0])) return;
      std::pop_heap(heap.begin(), heap.end(), std::cref(order));
      heap[heap.size() - 1] = position;
    }
    std::push_heap(heap.begin(), heap.end(), std::cref(order));
  }

  BlockPtr arraysOf(TypeRef type, const Block& elements, Selection groups) {
    const Order order = currentOrder();
    BlockBuilder arrays(type);
    ChargedVector<uint32_t> sorted;
    for (uint32_t i = 0; i < groups.size(); ++i) {
      const Heap& heap = heaps_[groups[i]];
      if (heap.empty()) {
        arrays.appendNull();
        continue;
      }
      sorted.resize(heap.size());
      std::ranges::copy(heap, sorted.begin());
      std::sort_heap(sorted.begin(), sorted.end(), std::cref(order));
      arrays.child(0).appendRows(elements, Selection::of(sorted));
      arrays.closeEntry();
    }
    return arrays.build();
  }

  /// Rows keep their order, and so the heaps stay heaps.
  void compactIfSparse() {
    if (columns_[0].size() <= (2 * live_) + heaps_.size() + 16) return;
    ChargedVector<uint32_t> kept;
    for (const Heap& heap : heaps_) std::ranges::copy(heap, kept.extend(heap.size()));
    std::ranges::sort(kept);
    for (Heap& heap : heaps_) {
      for (uint32_t& position : heap) {
        position = static_cast<uint32_t>(std::ranges::lower_bound(kept, position) - kept.begin());
      }
    }
    for (BlockBuilder& column : columns_) {
      const BlockPtr rows = column.build();
      if (!kept.empty()) column.appendRows(*rows, Selection::of(kept));
    }
  }

  const FunctionRef& function_;
  Preference preference_;
  std::vector<BlockBuilder> columns_;
  MemoryCharge charge_;
  std::vector<Heap> heaps_;
  size_t live_ = 0;
};

template <Preference kPreference>
std::unique_ptr<Accumulator> makeTopValues(const FunctionRef& function, const Session& /*session*/) {
  return std::make_unique<TopValues>(function, kPreference);
}

}  // namespace

void registerTopValues(FunctionRegistry& registry) {
  const auto least = makeTopValues<Preference::kLeast>;
  const auto greatest = makeTopValues<Preference::kGreatest>;
  registry.addAggregate("min(T, bigint) -> array(T) where T orderable", "The n least values", least, topStateType);
  registry.addAggregate("max(T, bigint) -> array(T) where T orderable", "The n greatest values", greatest,
                        topStateType);
  registry
      .addAggregate("min_by(V, K, bigint) -> array(V) where K orderable",
                    "The first argument in the n rows whose second is least", least, topStateType)
      .handlesNulls()
      .orderSensitive();
  registry
      .addAggregate("max_by(V, K, bigint) -> array(V) where K orderable",
                    "The first argument in the n rows whose second is greatest", greatest, topStateType)
      .handlesNulls()
      .orderSensitive();
}

}  // namespace kaon
