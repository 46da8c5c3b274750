#include "function/aggregate/chains.h"
#include "function/registry.h"

namespace kaon {
namespace {

/// All values lie in one builder, and each group's are chained in the order of their arrival.
class ArrayAgg final : public Accumulator {
 public:
  static TypeRef stateType(const FunctionRef& function) { return function.resultType; }

  ArrayAgg(const FunctionRef& function, const Session& /*session*/)
      : type_(function.resultType), values_(function.argumentTypes[0]) {}

  void resize(uint32_t groups) override { chains_.resize(groups); }

  void add(std::span<const BlockPtr> arguments, GroupIds groups) override {
    values_.appendRows(*arguments[0], Selection::all(groups.rows));
    forEachGroupedRow(groups, nullptr, [&](uint32_t group, size_t /*row*/) { chains_.link(group); });
  }

  void merge(const Block& states, GroupIds groups) override {
    forEachGroupedRow(groups, states.validity(), [&](uint32_t group, size_t row) {
      const EntryRange range = states.ranges()[row];
      values_.appendRows(*states.child(0), Selection::run(range.offset, range.size));
      for (uint32_t i = 0; i < range.size; ++i) chains_.link(group);
    });
  }

  BlockPtr states(Selection groups) override {
    const BlockPtr values = values_.peek();
    BlockBuilder arrays(type_);
    ChargedVector<uint32_t> positions;
    for (uint32_t i = 0; i < groups.size(); ++i) {
      chains_.collect(groups[i], positions);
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
  TypeRef type_;
  BlockBuilder values_;
  PositionChains chains_;
};

}  // namespace

void registerArrayAgg(FunctionRegistry& registry) {
  registry.accumulator<ArrayAgg>("array_agg(T) -> array(T)", "The values, nulls included, as an array")
      .handlesNulls()
      .acceptsNarrow()
      .orderSensitive();
}

}  // namespace kaon
