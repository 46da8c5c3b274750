#include "function/registry.h"

namespace kaon {
namespace {

/// All values lie in one builder, and each group's are chained in the order of their arrival.
class ArrayAgg final : public Accumulator {
 public:
  static TypeRef stateType(const FunctionRef& function) { return function.resultType; }

  ArrayAgg(const FunctionRef& function, const Session& /*session*/)
      : type_(function.resultType), values_(function.argumentTypes[0]) {}

  void resize(uint32_t groups) override { chains_.resize(groups, Chain{}); }

  void add(std::span<const BlockPtr> arguments, GroupIds groups) override {
    values_.appendRows(*arguments[0], Selection::all(groups.rows));
    forEachGroupedRow(groups, nullptr, [&](uint32_t group, size_t /*row*/) { link(group); });
  }

  void merge(const Block& states, GroupIds groups) override {
    forEachGroupedRow(groups, states.validity(), [&](uint32_t group, size_t row) {
      const EntryRange range = states.ranges()[row];
      values_.appendRows(*states.child(0), Selection::run(range.offset, range.size));
      for (uint32_t i = 0; i < range.size; ++i) link(group);
    });
  }

  BlockPtr states(Selection groups) override {
    const BlockPtr values = values_.peek();
    BlockBuilder arrays(type_);
    ChargedVector<uint32_t> positions;
    for (uint32_t i = 0; i < groups.size(); ++i) {
      positions.clear();
      for (uint32_t at = chains_[groups[i]].first; at != kEnd; at = next_[at]) positions.push(at);
      if (positions.empty()) {
        arrays.appendNull();
      } else {
        arrays.child(0).appendRows(*values, Selection::of(positions));
        arrays.closeEntry();
      }
    }
    return arrays.build();
  }

  BlockPtr results(Selection groups) override { return states(groups); }

 private:
  static constexpr uint32_t kEnd = UINT32_MAX;

  struct Chain {
    uint32_t first = kEnd;
    uint32_t last = kEnd;
  };

  /// Gives the next value to `group`.
  void link(uint32_t group) {
    Chain& chain = chains_[group];
    const auto position = static_cast<uint32_t>(next_.size());
    next_.push(kEnd);
    (chain.last == kEnd ? chain.first : next_[chain.last]) = position;
    chain.last = position;
  }

  TypeRef type_;
  BlockBuilder values_;
  ChargedVector<uint32_t> next_;
  ChargedVector<Chain> chains_;
};

}  // namespace

void registerArrayAgg(FunctionRegistry& registry) {
  registry.accumulator<ArrayAgg>("array_agg(T) -> array(T)", "The values, nulls included, as an array")
      .handlesNulls()
      .acceptsNarrow()
      .orderSensitive();
}

}  // namespace kaon
