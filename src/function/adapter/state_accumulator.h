#pragma once

#include "data/block_ops.h"
#include "function/accumulator.h"
#include "function/adapter/arguments.h"
#include "function/adapter/results.h"

namespace kaon {

/// Calls `visit(group, row)` for the rows that are set in `validity`, or for all if it is null.
template <typename Visit>
[[gnu::always_inline]] inline void forEachGroupedRow(GroupIds groups, const uint64_t* validity, Visit visit) {
  const size_t rows = groups.rows;
  const uint32_t* ids = groups.ids;
  if (validity != nullptr) {
    for (size_t first = 0; first < rows; first += 64) {
      uint64_t word = validity[first / 64];
      if (rows - first < 64) word &= (uint64_t{1} << (rows - first)) - 1;
      for (; word != 0; word &= word - 1) {
        const size_t row = first + std::countr_zero(word);
        visit(ids != nullptr ? ids[row] : 0, row);
      }
    }
  } else if (ids != nullptr) {
    for (size_t row = 0; row < rows; ++row) visit(ids[row], row);
  } else {
    for (size_t row = 0; row < rows; ++row) visit(0U, row);
  }
}

/// An aggregate whose state is a trivially copyable struct without padding. Default-constructed it is empty, and it has
///
///     void add(PARAMETERS);            // those of arguments.h; not called if one is null
///     void merge(const State& other);
///     RESULT result() const;           // one of results.h; it may take a CallContext&
///
/// Partial states are its bytes.
template <typename State>
class StateAccumulator final : public Accumulator {
  static_assert(std::is_trivially_copyable_v<State>);
  using AddShape = decltype(detail::shapeOf(&State::add));
  using ResultShape = decltype(detail::shapeOf(&State::result));

 public:
  static TypeRef stateType(const FunctionRef& /*function*/) { return varbinaryType(); }

  StateAccumulator(const FunctionRef& function, const Session& session) : batch_(function, session) {}

  void resize(uint32_t groups) override { states_.resize(groups, State()); }

  void add(std::span<const BlockPtr> arguments, GroupIds groups) override {
    batch_.begin(groups.rows, arguments, AddShape::kNullable, nullptr);
    State* states = states_.data();
    AddShape::withArguments(batch_, [&](const auto... values) {
      forEachGroupedRow(groups, batch_.active(),
                        [&](uint32_t group, size_t row) { states[group].add(values[row]...); });
    });
    batch_.end();
  }

  void merge(const Block& partials, GroupIds groups) override {
    const auto* bytes = partials.values<StringView>();
    forEachGroupedRow(groups, partials.validity(), [&](uint32_t group, size_t row) {
      KAON_CHECK(bytes[row].size() == sizeof(State));
      State other;
      std::memcpy(static_cast<void*>(&other), bytes[row].data(), sizeof(State));
      states_[group].merge(other);
    });
  }

  BlockPtr states(Selection groups) override {
    BlockBuilder builder(varbinaryType());
    for (uint32_t i = 0; i < groups.size(); ++i) {
      builder.appendString({reinterpret_cast<const char*>(&states_[groups[i]]), sizeof(State)});
    }
    return builder.build();
  }

  BlockPtr results(Selection groups) override {
    batch_.begin(groups.size(), {}, 0, nullptr);
    ResultWriter<typename ResultShape::Result> writer(batch_);
    ResultShape::withArguments(batch_, [&](const auto... context) {
      for (uint32_t i = 0; i < groups.size(); ++i) {
        writer.compute(i, [&] { return states_[groups[i]].result(context[i]...); });
      }
    });
    return widen(writer.finish(true), batch_.resultType());
  }

 private:
  RowBatch batch_;
  ChargedVector<State> states_;
};

}  // namespace kaon
