#include "function/aggregate/lanes.h"
#include "function/registry.h"

namespace kaon {
namespace {

class Count : public Accumulator {
 public:
  static TypeRef stateType(const FunctionRef& /*function*/) { return bigintType(); }

  Count(const FunctionRef& /*function*/, const Session& /*session*/) {}

  void resize(uint32_t groups) override { counts_.resize(groups, 0); }

  void add(std::span<const BlockPtr> arguments, GroupIds groups) override {
    const uint64_t* validity = arguments.empty() ? nullptr : arguments[0]->validity();
    if (groups.ids != nullptr) {
      addTerms(groups, validity, [](size_t /*row*/) { return 1; });
    } else if (groups.rows > 0) {
      counts_[0] += static_cast<int64_t>(validity != nullptr ? bits::count(validity, groups.rows) : groups.rows);
    }
  }

  void merge(const Block& states, GroupIds groups) override {
    addTerms(groups, states.validity(), [counts = states.values<int64_t>()](size_t row) { return counts[row]; });
  }

  BlockPtr states(Selection groups) override {
    BufferPtr values = allocate<int64_t>(groups.size());
    groups.forEach(
        [out = values->as<int64_t>(), counts = counts_.data()](size_t i, size_t group) { out[i] = counts[group]; });
    return Block::flat(Physical::kInt64, groups.size(), std::move(values));
  }

  BlockPtr results(Selection groups) override { return states(groups); }

 protected:
  template <typename Term>
  void addTerms(GroupIds groups, const uint64_t* validity, Term term) {
    int64_t* __restrict counts = counts_.data();
    if (validity == nullptr && gainsFromLanes(groups, counts_.size())) {
      sumInLanes<int64_t>(groups, counts_.size(), term, [=](uint32_t group, int64_t total) { counts[group] += total; });
    } else {
      forEachGroupedRow(groups, validity, [=](uint32_t group, size_t row) { counts[group] += term(row); });
    }
  }

 private:
  ChargedVector<int64_t> counts_;
};

class CountIf final : public Count {
 public:
  using Count::Count;

  void add(std::span<const BlockPtr> arguments, GroupIds groups) override {
    addTerms(groups, arguments[0]->validity(),
             [truths = arguments[0]->values<uint8_t>()](size_t row) { return truths[row]; });
  }
};

}  // namespace

void registerCounts(FunctionRegistry& registry) {
  registry.accumulator<Count>("count() -> bigint", "The number of rows");
  registry.accumulator<Count>("count(T) -> bigint", "The number of values that are not null").acceptsNarrow();
  registry.accumulator<CountIf>("count_if(boolean) -> bigint", "The number of values that are true");
}

}  // namespace kaon
