#include "data/compare.h"
#include "function/aggregate/chains.h"
#include "function/registry.h"

namespace kaon {
namespace {

/// Rows of some blocks, each with its group.
struct GroupedRows {
  ChargedVector<uint32_t> rows;
  ChargedVector<uint32_t> groups;

  void push(uint32_t group, size_t row) {
    rows.push(static_cast<uint32_t>(row));
    groups.push(group);
  }
};

/// Numbers the distinct pairs of group and key in the order of their arrival.
class GroupedKeys {
 public:
  explicit GroupedKeys(TypeRef type) : keys_(type), slots_(16, kFree) {}

  size_t size() const { return entries_.size(); }
  BlockPtr keys() { return keys_.peek(); }
  PositionChains& byGroup() { return byGroup_; }

  /// Returns the number of each row's pair, and lists in `firstRows` the rows that brought new ones.
  ChargedVector<uint32_t> insert(const Block& keys, const GroupedRows& input, ChargedVector<uint32_t>& firstRows) {
    const TypeRef type = keys_.type();
    const BlockPtr kept = keys_.peek();
    const uint32_t keptCount = keys_.size();
    ChargedVector<uint32_t> numbers;
    for (size_t i = 0; i < input.rows.size(); ++i) {
      if (2 * entries_.size() >= slots_.size()) grow();
      const uint32_t row = input.rows[i];
      const uint32_t group = input.groups[i];
      const auto hash = static_cast<uint32_t>(combineHashes(hashInteger(group), hashRow(type, keys, row)) >> 32);
      uint32_t& slot = probe(hash, [&](uint32_t number) {
        if (entries_[number].hash != hash || entries_[number].group != group) return false;
        return number < keptCount ? identical(type, keys, row, *kept, number)
                                  : identical(type, keys, row, keys, firstRows[number - keptCount]);
      });
      if (slot == kFree) {
        slot = static_cast<uint32_t>(entries_.size());
        entries_.push({.hash = hash, .group = group});
        byGroup_.link(group);
        firstRows.push(row);
      }
      numbers.push(slot);
    }
    if (!firstRows.empty()) keys_.appendRows(keys, Selection::of(firstRows));
    return numbers;
  }

 private:
  static constexpr uint32_t kFree = UINT32_MAX;

  struct Entry {
    uint32_t hash;
    uint32_t group;
  };

  template <typename Matches>
  uint32_t& probe(uint32_t hash, Matches matches) {
    const size_t mask = slots_.size() - 1;
    size_t at = hash & mask;
    while (slots_[at] != kFree && !matches(slots_[at])) at = (at + 1) & mask;
    return slots_[at];
  }

  void grow() {
    slots_.assign(2 * slots_.size(), kFree);
    for (uint32_t number = 0; number < entries_.size(); ++number) {
      probe(entries_[number].hash, [](uint32_t) { return false; }) = number;
    }
  }

  BlockBuilder keys_;
  ChargedVector<Entry> entries_;
  ChargedVector<uint32_t> slots_;
  PositionChains byGroup_;
};

/// An aggregate that builds a map, which is also its partial state. Null keys are skipped.
class MapAggregate : public Accumulator {
 public:
  static TypeRef stateType(const FunctionRef& function) { return function.resultType; }

  explicit MapAggregate(TypeRef type) : type_(type), keys_(type->children[0]) {}

  void resize(uint32_t groups) override { keys_.byGroup().resize(groups); }

  void add(std::span<const BlockPtr> arguments, GroupIds groups) override {
    GroupedRows input;
    forEachGroupedRow(groups, arguments[0]->validity(), [&](uint32_t group, size_t row) { input.push(group, row); });
    insert(*arguments[0], *arguments.back(), input, false);
  }

  void merge(const Block& maps, GroupIds groups) override {
    GroupedRows input;
    forEachGroupedRow(groups, maps.validity(), [&](uint32_t group, size_t row) {
      const EntryRange range = maps.ranges()[row];
      for (uint32_t i = 0; i < range.size; ++i) input.push(group, range.offset + i);
    });
    insert(*maps.child(0), *maps.child(1), input, true);
  }

  BlockPtr states(Selection groups) override {
    const BlockPtr keys = keys_.keys();
    BlockBuilder maps(type_);
    ChargedVector<uint32_t> numbers;
    for (uint32_t i = 0; i < groups.size(); ++i) {
      keys_.byGroup().collect(groups[i], numbers);
      if (numbers.empty()) {
        maps.appendNull();
        continue;
      }
      maps.child(0).appendRows(*keys, Selection::of(numbers));
      writeValues(numbers, maps.child(1));
      maps.closeEntry();
    }
    return maps.build();
  }

  BlockPtr results(Selection groups) override { return states(groups); }

 protected:
  struct Update {
    const Block& values;
    /// Whether the values are those of partial states.
    bool partial;
    std::span<const uint32_t> rows;
    /// The number of each row's key.
    std::span<const uint32_t> numbers;
    std::span<const uint32_t> firstRows;
    size_t keyCount;
  };

  virtual void updateValues(const Update& update) = 0;
  virtual void writeValues(std::span<const uint32_t> numbers, BlockBuilder& out) = 0;

 private:
  void insert(const Block& keys, const Block& values, const GroupedRows& input, bool partial) {
    if (input.rows.empty()) return;
    ChargedVector<uint32_t> firstRows;
    const ChargedVector<uint32_t> numbers = keys_.insert(keys, input, firstRows);
    updateValues({.values = values,
                  .partial = partial,
                  .rows = input.rows,
                  .numbers = numbers,
                  .firstRows = firstRows,
                  .keyCount = keys_.size()});
  }

  TypeRef type_;
  GroupedKeys keys_;
};

class MapAgg : public MapAggregate {
 public:
  MapAgg(const FunctionRef& function, const Session& /*session*/)
      : MapAggregate(function.resultType), values_(function.resultType->children[1]) {}

 protected:
  void updateValues(const Update& update) override {
    if (!update.firstRows.empty()) values_.appendRows(update.values, Selection::of(update.firstRows));
  }
  void writeValues(std::span<const uint32_t> numbers, BlockBuilder& out) override {
    out.appendRows(*values_.peek(), Selection::of(numbers));
  }

 private:
  BlockBuilder values_;
};

class MapUnion final : public MapAgg {
 public:
  using MapAgg::MapAgg;
  void add(std::span<const BlockPtr> arguments, GroupIds groups) override { merge(*arguments[0], groups); }
};

class Histogram final : public MapAggregate {
 public:
  Histogram(const FunctionRef& function, const Session& /*session*/) : MapAggregate(function.resultType) {}

 protected:
  void updateValues(const Update& update) override {
    counts_.resize(update.keyCount, 0);
    for (size_t i = 0; i < update.rows.size(); ++i) {
      counts_[update.numbers[i]] += update.partial ? update.values.at<int64_t>(update.rows[i]) : 1;
    }
  }
  void writeValues(std::span<const uint32_t> numbers, BlockBuilder& out) override {
    for (const uint32_t number : numbers) out.append(counts_[number]);
  }

 private:
  ChargedVector<int64_t> counts_;
};

class MultimapAgg final : public MapAggregate {
 public:
  MultimapAgg(const FunctionRef& function, const Session& /*session*/)
      : MapAggregate(function.resultType), values_(function.argumentTypes[1]) {}

 protected:
  void updateValues(const Update& update) override {
    byKey_.resize(update.keyCount);
    if (!update.partial) {
      values_.appendRows(update.values, Selection::of(update.rows));
      for (const uint32_t number : update.numbers) byKey_.link(number);
      return;
    }
    for (size_t i = 0; i < update.rows.size(); ++i) {
      const EntryRange range = update.values.ranges()[update.rows[i]];
      values_.appendRows(*update.values.child(0), Selection::run(range.offset, range.size));
      for (uint32_t j = 0; j < range.size; ++j) byKey_.link(update.numbers[i]);
    }
  }
  void writeValues(std::span<const uint32_t> numbers, BlockBuilder& out) override {
    const BlockPtr values = values_.peek();
    ChargedVector<uint32_t> positions;
    for (const uint32_t number : numbers) {
      byKey_.collect(number, positions);
      out.child(0).appendRows(*values, Selection::of(positions));
      out.closeEntry();
    }
  }

 private:
  BlockBuilder values_;
  PositionChains byKey_;
};

}  // namespace

void registerMapAggregates(FunctionRegistry& registry) {
  registry.accumulator<MapAgg>("map_agg(K, V) -> map(K,V) where K comparable", "A map from each key to its first value")
      .handlesNulls()
      .orderSensitive();
  registry.accumulator<MapUnion>("map_union(map(K,V)) -> map(K,V)", "A map of all keys, each with its first value")
      .orderSensitive();
  registry
      .accumulator<MultimapAgg>("multimap_agg(K, V) -> map(K,array(V)) where K comparable",
                                "A map from each key to all its values")
      .handlesNulls()
      .orderSensitive();
  registry.accumulator<Histogram>("histogram(K) -> map(K,bigint) where K comparable", "How often each value occurs");
}

}  // namespace kaon
