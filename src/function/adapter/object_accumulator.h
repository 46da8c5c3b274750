#pragma once

#include "function/adapter/packed_bytes.h"
#include "function/adapter/state_accumulator.h"

namespace kaon {

/// An aggregate whose state grows, and charges what it allocates. A group gets one with its first row. It has
///
///     void add(PARAMETERS);            // those of arguments.h; not called if one is null
///     void save(PackedWriter&);
///     void absorb(PackedReader&);      // merges what save() wrote of later rows
///     void result(BlockBuilder&);
///
/// The result of a group without rows is null, unless the state declares `kAnswersWhenEmpty`.
template <typename State>
class ObjectAccumulator final : public Accumulator {
  using AddShape = decltype(detail::shapeOf(&State::add));

 public:
  static TypeRef stateType(const FunctionRef& /*function*/) { return varbinaryType(); }

  ObjectAccumulator(const FunctionRef& function, const Session& session) : batch_(function, session) {}

  void resize(uint32_t groups) override {
    if (groups <= states_.size()) return;
    charge_.set(groups * (sizeof(State) + (2 * sizeof(Buffer))));
    states_.resize(groups);
  }

  void add(std::span<const BlockPtr> arguments, GroupIds groups) override {
    batch_.begin(groups.rows, arguments, AddShape::kNullable, nullptr);
    AddShape::withArguments(batch_, [&](const auto... values) {
      forEachGroupedRow(groups, batch_.active(), [&](uint32_t group, size_t row) { at(group).add(values[row]...); });
    });
    batch_.end();
  }

  void merge(const Block& partials, GroupIds groups) override {
    forEachGroupedRow(groups, partials.validity(), [&](uint32_t group, size_t row) {
      PackedReader reader(partials.at<StringView>(row).view());
      at(group).absorb(reader);
    });
  }

  BlockPtr states(Selection groups) override {
    BlockBuilder builder(varbinaryType());
    for (uint32_t i = 0; i < groups.size(); ++i) {
      if (const std::unique_ptr<State>& state = states_[groups[i]]) {
        appendSaved(builder, *state);
      } else {
        builder.appendNull();
      }
    }
    return builder.build();
  }

  BlockPtr results(Selection groups) override {
    BlockBuilder builder(batch_.resultType());
    for (uint32_t i = 0; i < groups.size(); ++i) {
      if (const std::unique_ptr<State>& state = states_[groups[i]]) {
        state->result(builder);
      } else if constexpr (requires { State::kAnswersWhenEmpty; }) {
        State().result(builder);
      } else {
        builder.appendNull();
      }
    }
    return builder.build();
  }

 private:
  State& at(uint32_t group) {
    if (!states_[group]) states_[group] = std::make_unique<State>();
    return *states_[group];
  }

  RowBatch batch_;
  MemoryCharge charge_;
  std::vector<std::unique_ptr<State>> states_;
};

}  // namespace kaon
