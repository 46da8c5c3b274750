#include "function/aggregate/choices.h"
#include "function/registry.h"

namespace kaon {
namespace {

/// min or max of numbers, or of what is ordered as its number is.
template <typename T, Preference kPreference>
class Extreme final : public Accumulator {
 public:
  void resize(uint32_t groups) override { slots_.resize(groups, Slot{}); }

  void add(std::span<const BlockPtr> arguments, GroupIds groups) override { merge(*arguments[0], groups); }

  void merge(const Block& block, GroupIds groups) override {
    const T* values = block.values<T>();
    Slot* slots = slots_.data();
    if (groups.ids == nullptr && !block.mayHaveNulls() && groups.rows > 0) {
      T best = slots[0].value;
      for (size_t row = 0; row < groups.rows; ++row) best = better(values[row], best);
      slots[0] = {best, true};
      return;
    }
    forEachGroupedRow(groups, block.validity(), [=](uint32_t group, size_t row) {
      Slot& slot = slots[group];
      // A branch, not a store for each row: few rows set a record.
      if (isPreferred(kPreference, values[row], slot.value) || !slot.seen) slot = {values[row], true};
    });
  }

  BlockPtr states(Selection groups) override {
    BufferPtr values = allocate<T>(groups.size());
    BufferPtr validity;
    for (uint32_t i = 0; i < groups.size(); ++i) {
      const Slot& slot = slots_[groups[i]];
      values->as<T>()[i] = slot.seen ? slot.value : T{};
      if (slot.seen) continue;
      if (!validity) validity = bits::filled(groups.size(), true);
      bits::clear(validity->as<uint64_t>(), i);
    }
    return Block::flat(physicalOf<T>(), groups.size(), std::move(values), std::move(validity));
  }

  BlockPtr results(Selection groups) override { return states(groups); }

 private:
  using Limits = std::numeric_limits<T>;
  static constexpr T kWorst = Limits::has_quiet_NaN               ? Limits::quiet_NaN()
                              : kPreference == Preference::kLeast ? Limits::max()
                                                                  : Limits::lowest();
  static_assert(Limits::is_specialized);

  struct Slot {
    T value = kWorst;
    bool seen = false;
  };

  static T better(T left, T right) { return isPreferred(kPreference, left, right) ? left : right; }

  ChargedVector<Slot> slots_;
};

template <Preference kPreference>
std::unique_ptr<Accumulator> makeExtreme(const FunctionRef& function, const Session& /*session*/) {
  const TypeRef type = function.resultType;
  if (type->isNested()) return makeChoice(function, kPreference);
  return dispatchScalar(type->physical, [&]<typename T> -> std::unique_ptr<Accumulator> {
    if constexpr (std::is_same_v<T, StringView>) {
      return makeChoice(function, kPreference);
    } else {
      return std::make_unique<Extreme<T, kPreference>>();
    }
  });
}

TypeRef resultAsState(const FunctionRef& function) { return function.resultType; }

}  // namespace

void registerExtremes(FunctionRegistry& registry) {
  constexpr AccumulatorFactory kLeast = makeExtreme<Preference::kLeast>;
  constexpr AccumulatorFactory kGreatest = makeExtreme<Preference::kGreatest>;
  registry.addAggregate("min(T) -> T where T orderable", "The least value", kLeast, resultAsState);
  registry.addAggregate("max(T) -> T where T orderable", "The greatest value", kGreatest, resultAsState);
  registry.addAggregate("bool_and(boolean) -> boolean", "Whether all values are true", kLeast, resultAsState)
      .alias("every");
  registry.addAggregate("bool_or(boolean) -> boolean", "Whether some value is true", kGreatest, resultAsState);
}

}  // namespace kaon
