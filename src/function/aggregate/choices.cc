#include "function/aggregate/choices.h"

#include "data/compare.h"
#include "function/registry.h"

namespace kaon {
namespace {

TypeRef choiceStateType(const FunctionRef& function) {
  return function.argumentTypes.size() == 1 ? function.argumentTypes[0] : rowType(function.argumentTypes);
}

/// Winners are appended to builders, which are rewritten once most of their rows have been beaten.
class Choice final : public Accumulator {
 public:
  Choice(const FunctionRef& function, Preference preference) : preference_(preference) {
    for (const TypeRef type : function.argumentTypes) columns_.emplace_back(type).appendNull();
  }

  void resize(uint32_t groups) override { slots_.resize(groups, Slot{}); }

  void add(std::span<const BlockPtr> arguments, GroupIds groups) override {
    nominate(*arguments.back(), groups);
    if (changed_.empty()) return;
    ChargedVector<uint32_t> rows;
    for (const uint32_t group : changed_) {
      const uint32_t position = columns_[0].size() + static_cast<uint32_t>(rows.size());
      rows.push(std::exchange(slots_[group], {.position = position}).candidate);
    }
    changed_.clear();
    for (size_t i = 0; i < columns_.size(); ++i) columns_[i].appendRows(*arguments[i], Selection::of(rows));
    if (columns_[0].size() > (2 * slots_.size()) + 16) compact();
  }

  void merge(const Block& states, GroupIds groups) override {
    if (columns_.size() > 1) return add(states.children(), groups);
    const BlockPtr borrowed(BlockPtr(), &states);
    add({&borrowed, 1}, groups);
  }

  BlockPtr states(Selection groups) override {
    if (columns_.size() == 1) return results(groups);
    return Block::nested(Physical::kRow, groups.size(), nullptr, nullptr,
                         {copy(0, groups).build(), copy(1, groups).build()});
  }

  BlockPtr results(Selection groups) override { return copy(0, groups).build(); }

 private:
  static constexpr uint32_t kNone = UINT32_MAX;

  struct Slot {
    /// In the builders, whose first row is null.
    uint32_t position = 0;
    /// The row of the current batch that will take that place.
    uint32_t candidate = kNone;
  };

  void nominate(const Block& keys, GroupIds groups) {
    const TypeRef type = columns_.back().type();
    const BlockPtr kept = columns_.back().peek();
    const Preference preference = preference_;
    if (preference == Preference::kFirst) {
      nominate(keys, groups, [](size_t, bool, uint32_t) { return false; });
    } else if (type->is(TypeKind::kVarchar) || type->is(TypeKind::kVarbinary)) {
      const std::array values{keys.values<StringView>(), kept->values<StringView>()};
      nominate(keys, groups, [&](size_t row, bool rivalIsKept, uint32_t rival) {
        return isPreferred<const StringView&>(preference, values[0][row], values[rivalIsKept ? 1 : 0][rival]);
      });
    } else {
      nominate(keys, groups, [&](size_t row, bool rivalIsKept, uint32_t rival) {
        return isPreferred(preference, type, keys, static_cast<uint32_t>(row), rivalIsKept ? *kept : keys, rival);
      });
    }
  }

  template <typename Beats>
  void nominate(const Block& keys, GroupIds groups, Beats beats) {
    forEachGroupedRow(groups, keys.validity(), [&](uint32_t group, size_t row) {
      Slot& slot = slots_[group];
      if (slot.candidate != kNone) {
        if (beats(row, false, slot.candidate)) slot.candidate = static_cast<uint32_t>(row);
      } else if (slot.position == 0 || beats(row, true, slot.position)) {
        slot.candidate = static_cast<uint32_t>(row);
        changed_.push(group);
      }
    });
  }

  BlockBuilder copy(size_t column, Selection groups, bool afterNull = false) {
    ChargedVector<uint32_t> positions(afterNull ? 1 : 0, 0);
    groups.forEach([&](size_t /*index*/, size_t group) { positions.push(slots_[group].position); });
    BlockBuilder builder(columns_[column].type());
    builder.appendRows(*columns_[column].peek(), Selection::of(positions));
    return builder;
  }

  void compact() {
    const auto groups = static_cast<uint32_t>(slots_.size());
    for (size_t i = 0; i < columns_.size(); ++i) columns_[i] = copy(i, Selection::all(groups), true);
    for (uint32_t group = 0; group < groups; ++group) {
      if (slots_[group].position != 0) slots_[group].position = group + 1;
    }
  }

  Preference preference_;
  std::vector<BlockBuilder> columns_;
  ChargedVector<Slot> slots_;
  ChargedVector<uint32_t> changed_;
};

template <Preference kPreference>
std::unique_ptr<Accumulator> make(const FunctionRef& function, const Session& /*session*/) {
  return makeChoice(function, kPreference);
}

}  // namespace

std::unique_ptr<Accumulator> makeChoice(const FunctionRef& function, Preference preference) {
  return std::make_unique<Choice>(function, preference);
}

bool isPreferred(Preference preference, TypeRef type, const Block& left, uint32_t leftRow, const Block& right,
                 uint32_t rightRow) {
  if (type->is(TypeKind::kDouble)) return isPreferred(preference, left.at<double>(leftRow), right.at<double>(rightRow));
  if (type->is(TypeKind::kReal)) return isPreferred(preference, left.at<float>(leftRow), right.at<float>(rightRow));
  return isPreferred(preference, compareRows(type, left, leftRow, right, rightRow), 0);
}

void registerChoices(FunctionRegistry& registry) {
  registry
      .addAggregate("min_by(V, K) -> V where K orderable", "The first argument in the row whose second is least",
                    make<Preference::kLeast>, choiceStateType)
      .handlesNulls()
      .acceptsNarrow()
      .orderSensitive();
  registry
      .addAggregate("max_by(V, K) -> V where K orderable", "The first argument in the row whose second is greatest",
                    make<Preference::kGreatest>, choiceStateType)
      .handlesNulls()
      .acceptsNarrow()
      .orderSensitive();
  registry
      .addAggregate("any_value(T) -> T", "One of the values that are not null", make<Preference::kFirst>,
                    choiceStateType)
      .acceptsNarrow()
      .orderSensitive()
      .alias("arbitrary");
}

}  // namespace kaon
