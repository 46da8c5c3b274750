#include "data/scalar/decimal.h"
#include "function/aggregate/lanes.h"
#include "function/operator/narrow.h"
#include "function/registry.h"

namespace kaon {
namespace {

enum class Outcome : uint8_t { kSum, kAverage };

/// sum and avg, of doubles or of exact numbers in int64_t. What overflows an exact total moves to a second one of 256
/// bits, so only the final result can fail, whatever the order of the rows.
template <typename T>
class Sum : public Accumulator {
  static constexpr bool kExact = std::is_integral_v<T>;

 public:
  static TypeRef stateType(const FunctionRef& /*function*/) { return varbinaryType(); }

  Sum(const FunctionRef& function, const Session& session, Outcome outcome)
      : batch_(function, session), outcome_(outcome) {}

  void resize(uint32_t groups) override { totals_.resize(groups, Total{}); }

  void add(std::span<const BlockPtr> arguments, GroupIds groups) override {
    if (groups.rows == 0) return;
    const uint64_t* validity = arguments[0]->validity();
    if (arguments[0]->physical() == Physical::kInt128) return addWide(arguments[0]->values<Int128>(), validity, groups);
    batch_.begin(groups.rows, arguments, 0, nullptr);
    const auto* values = static_cast<const T*>(batch_.values(0, physicalOf<T>()));
    if (validity != nullptr || !tryAddFewGroups(values, groups)) {
      Total* totals = totals_.data();
      forEachGroupedRow(groups, validity, [&](uint32_t group, size_t row) { addTo(totals, group, values[row], 1); });
    }
    batch_.end();
  }

  void merge(const Block& states, GroupIds groups) override {
    const auto* partials = states.values<StringView>();
    Total* totals = totals_.data();
    forEachGroupedRow(groups, states.validity(), [&](uint32_t group, size_t row) {
      if (partials[row].size() == sizeof(ShortState)) [[likely]] {
        const auto state = load<ShortState>(partials[row]);
        addTo(totals, group, state.sum, state.count);
      } else {
        const auto state = load<LongState>(partials[row]);
        addTo(totals, group, state.total.sum, state.total.count);
        excess(group) += state.excess;
      }
    });
  }

  BlockPtr states(Selection groups) override {
    BlockBuilder builder(varbinaryType());
    builder.reserve(groups.size());
    groups.forEach([&](size_t /*index*/, size_t group) {
      const Total total = totals_[group];
      if (excessOf(group) == 0 && total.count <= UINT32_MAX) [[likely]] {
        const ShortState state{total.sum, static_cast<uint32_t>(total.count)};
        builder.append(StringView(bytesOf(state)));
      } else {
        builder.appendString(bytesOf(LongState{total, excessOf(group)}));
      }
    });
    return builder.build();
  }

  BlockPtr results(Selection groups) override {
    const TypeRef type = batch_.resultType();
    if (type->isFloating()) return collect<double>(groups, [&](size_t group) { return floatingResult(group); });
    if (type->is(TypeKind::kDecimal)) return collect<Int128>(groups, [&](size_t group) { return exactResult(group); });
    return collect<int64_t>(groups, [&](size_t group) {
      const Int128 result = exactResult(group);
      if (!fitsInt64(result)) failOverflow();
      return static_cast<int64_t>(result);
    });
  }

 private:
  struct Total {
    T sum;
    int64_t count;
  };
  /// A partial state is one of these two. The first, which is the usual one, fits inside a StringView.
  struct [[gnu::packed]] ShortState {
    T sum;
    uint32_t count;
  };
  struct LongState {
    Total total;
    Int256 excess;
  };

  template <typename State>
  static std::string_view bytesOf(const State& state) {
    return {reinterpret_cast<const char*>(&state), sizeof(State)};
  }

  template <typename State>
  static State load(const StringView& bytes) {
    KAON_CHECK(bytes.size() == sizeof(State));
    State state;
    std::memcpy(&state, bytes.data(), sizeof(State));
    return state;
  }

  Int256 excessOf(size_t group) const { return group < excess_.size() ? excess_[group] : 0; }

  [[gnu::noinline]] Int256& excess(uint32_t group) {
    if (group >= excess_.size()) excess_.resize(totals_.size(), 0);
    return excess_[group];
  }

  void addTo(Total* totals, uint32_t group, T value, int64_t count) {
    Total& total = totals[group];
    total.count += count;
    if constexpr (kExact) {
      int64_t sum = 0;
      if (__builtin_add_overflow(total.sum, value, &sum)) [[unlikely]] {
        excess(group) += total.sum;
        sum = value;
      }
      total.sum = sum;
    } else {
      total.sum += value;
    }
  }

  void addWide(const Int128* values, const uint64_t* validity, GroupIds groups) {
    excess_.resize(totals_.size(), 0);
    forEachGroupedRow(groups, validity, [&](uint32_t group, size_t row) {
      excess_[group] += values[row];
      ++totals_[group].count;
    });
  }

  static bool sumCannotOverflow(const T* values, size_t rows) {
    if constexpr (kExact) {
      MagnitudeBound bound;
      for (size_t row = 0; row < rows; ++row) bound.include(values[row]);
      return bound.width() + std::bit_width(rows) <= kSafeWidth;
    }
    return true;
  }

  /// Small batches are left out, so that a few doubles are added in their order and round as in Trino.
  bool tryAddFewGroups(const T* values, GroupIds groups) {
    const bool oneGroup = groups.ids == nullptr && groups.rows >= 8 * kMaxLaneGroups;
    if ((!oneGroup && !gainsFromLanes(groups, totals_.size())) || !sumCannotOverflow(values, groups.rows)) return false;
    if (oneGroup) {
#pragma clang fp reassociate(on)
      T sum = 0;
      for (size_t row = 0; row < groups.rows; ++row) sum += values[row];
      addTo(totals_.data(), 0, sum, groups.rows);
      return true;
    }
    // The sum and the count share a vector, and so one load and one store.
    using Pair [[clang::ext_vector_type(2)]] = T;
    sumInLanes<Pair>(
        groups, totals_.size(), [=](size_t row) { return Pair{values[row], 1}; },
        [&](uint32_t group, Pair pair) { addTo(totals_.data(), group, pair[0], static_cast<int64_t>(pair[1])); });
    return true;
  }

  template <typename Result, typename Compute>
  BlockPtr collect(Selection groups, Compute compute) {
    batch_.begin(groups.size(), {}, 0, nullptr);
    ResultWriter<std::optional<Result>> writer(batch_);
    for (uint32_t i = 0; i < groups.size(); ++i) {
      writer.set(i, totals_[groups[i]].count == 0 ? std::nullopt : std::optional<Result>(compute(groups[i])));
    }
    return widen(writer.finish(true), batch_.resultType());
  }

  double floatingResult(size_t group) const {
    const Total total = totals_[group];
    auto sum = static_cast<double>(total.sum);
    if (kExact && excessOf(group) != 0) sum = static_cast<double>(static_cast<Int128>(exactSum(group)));
    return outcome_ == Outcome::kAverage ? sum / static_cast<double>(total.count) : sum;
  }

  Int256 exactSum(size_t group) const { return excessOf(group) + static_cast<int64_t>(totals_[group].sum); }

  Int128 exactResult(size_t group) const {
    Int256 result = exactSum(group);
    if (outcome_ == Outcome::kAverage) {
      // The halves of intervals round up, and those of decimals away from zero.
      const bool nudge = result < 0 && !batch_.resultType()->is(TypeKind::kDecimal);
      const Int256 count = totals_[group].count;
      result = nudge ? wideRoundedQuotient((2 * result) + 1, 2 * count) : wideRoundedQuotient(result, count);
    }
    if (!fitsPrecision(result, kMaxDecimalPrecision)) failOverflow();
    return static_cast<Int128>(result);
  }

  [[noreturn]] void failOverflow() const {
    throwError(ErrorCode::kNumericValueOutOfRange, "{} addition overflow in sum", batch_.resultType()->name);
  }

  RowBatch batch_;
  Outcome outcome_;
  ChargedVector<Total> totals_;
  /// Empty until it is needed.
  ChargedVector<Int256> excess_;
};

template <Outcome kOutcome>
std::unique_ptr<Accumulator> makeSum(const FunctionRef& function, const Session& session) {
  if (function.argumentTypes[0]->isFloating()) return std::make_unique<Sum<double>>(function, session, kOutcome);
  return std::make_unique<Sum<int64_t>>(function, session, kOutcome);
}

}  // namespace

void registerSums(FunctionRegistry& registry) {
  const auto sum = [&](std::string_view signature) {
    registry.addAggregate(signature, "The total of the values", makeSum<Outcome::kSum>, Sum<double>::stateType)
        .acceptsNarrow();
  };
  sum("sum(T) -> T for T in bigint | real | double | intervals");
  sum("sum(decimal(p,s)) -> decimal(38,s)");

  const auto average = [&](std::string_view signature) {
    registry
        .addAggregate(signature, "The arithmetic mean of the values", makeSum<Outcome::kAverage>,
                      Sum<double>::stateType)
        .acceptsNarrow();
  };
  average("avg(bigint) -> double");
  average("avg(T) -> T for T in decimal(p,s) | real | double | intervals");
}

}  // namespace kaon
