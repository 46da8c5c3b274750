#include "data/compare.h"
#include "data/value_text.h"
#include "function/nested/entries.h"

namespace kaon {
namespace {

void emptyMap(BlockBuilder& out) { out.closeEntry(); }

Failure appendMap(BlockBuilder& out, const Block& keys, EntryRange range, const Block& values, uint32_t firstValue) {
  if (Failure failure = checkMapKeys(out.child(0).type(), keys, range)) return failure;
  out.child(0).appendRows(keys, Selection::run(range.offset, range.size));
  out.child(1).appendRows(values, Selection::run(firstValue, range.size));
  out.closeEntry();
  return nullptr;
}

Failure fromArrays(BlockBuilder& out, Entries keys, Entries values) {
  if (keys.size != values.size) return invalidArgument("Key and value arrays must be the same length");
  return appendMap(out, keys.elements(), {keys.offset, keys.size}, values.elements(), values.offset);
}

Failure checkPairs(Entries pairs) {
  for (uint32_t i = pairs.offset; i < pairs.end(); ++i) {
    if (pairs.elements().isNull(i)) return invalidArgument("map entry cannot be null");
    if (pairs.elements().child(0)->isNull(i)) return invalidArgument("map key cannot be null");
  }
  return nullptr;
}

Failure fromPairs(BlockBuilder& out, Entries pairs) {
  if (Failure failure = checkPairs(pairs)) return failure;
  const Block& rows = pairs.elements();
  return appendMap(out, *rows.child(0), {pairs.offset, pairs.size}, *rows.child(1), pairs.offset);
}

Failure multimapFromPairs(BlockBuilder& out, Entries pairs) {
  if (Failure failure = checkPairs(pairs)) return failure;
  appendMultimap(out, *pairs.elements().child(0), *pairs.elements().child(1), {pairs.offset, pairs.size});
  return nullptr;
}

void concat(BlockBuilder& out, Variadic<Entries> maps) {
  size_t total = 0;
  for (size_t i = 0; i < maps.size(); ++i) total += maps[i].size;
  DistinctValues seen(out.child(0).type(), total);
  for (size_t m = maps.size(); m-- > 0;) {
    const Entries map = maps[m];
    for (uint32_t i = map.offset; i < map.end(); ++i) {
      if (!seen.add(map.keys(), i).second) continue;
      out.child(0).appendRow(map.keys(), i);
      out.child(1).appendRow(map.values(), i);
    }
  }
  out.closeEntry();
}

template <bool kRequired>
BlockPtr lookUp(const FunctionRef& function, ScalarCall& call) {
  const Block& maps = *call.arguments[0];
  const Block& wanted = *call.arguments[1];
  const TypeRef keyType = function.argumentTypes[1];
  ChargedVector<uint32_t> positions(call.rows, kNoEntry);
  for (uint32_t row = 0; row < call.rows; ++row) {
    if (!isActive(call, row)) continue;
    const EntryRange range = maps.ranges()[row];
    for (uint32_t i = range.offset; i < range.offset + range.size && positions[row] == kNoEntry; ++i) {
      if (equal(keyType, *maps.child(0), i, wanted, row) == true) positions[row] = i;
    }
    if (kRequired && positions[row] == kNoEntry) {
      std::string key;
      appendValueText(key, keyType, wanted, row);
      failRow(call, row, fail(ErrorCode::kInvalidFunctionArgument, "Key not present in map: {}", std::move(key)));
    }
  }
  return pickRows(function.resultType, maps.child(1), positions);
}

BlockPtr withElements(const ScalarCall& call, BlockPtr elements) {
  return Block::nested(Physical::kArray, call.rows, call.arguments[0]->valuesBuffer(), call.validity,
                       {std::move(elements)});
}

template <size_t kChild>
BlockPtr side(const FunctionRef& /*function*/, ScalarCall& call) {
  return withElements(call, call.arguments[0]->child(kChild));
}

BlockPtr toPairs(const FunctionRef& /*function*/, ScalarCall& call) {
  const std::vector<BlockPtr>& sides = call.arguments[0]->children();
  return withElements(call, Block::nested(Physical::kRow, sides[0]->size(), nullptr, nullptr, sides));
}

}  // namespace

void registerMapFunctions(FunctionRegistry& registry) {
  registry.scalar<emptyMap>("map() -> map(unknown,unknown)", "A map without entries");
  registry.scalar<fromArrays>("map(array(K), array(V)) -> map(K,V) where K comparable",
                              "A map of keys and the values at the same places");
  registry.scalar<fromPairs>("map_from_entries(array(row(K,V))) -> map(K,V) where K comparable",
                             "A map of rows that each hold a key and its value");
  registry.scalar<multimapFromPairs>("multimap_from_entries(array(row(K,V))) -> map(K,array(V)) where K comparable",
                                     "A map from each key to all values that it is paired with");
  registry
      .scalar<concat>("map_concat(map(K,V)...) -> map(K,V)", "The entries of all maps; the last value of a key wins")
      .resultType(concatenationType);

  declareBatch<lookUp<true>>(registry, "$subscript(map(K,V), K) -> V");
  declareBatch<lookUp<false>>(registry, "element_at(map(K,V), K) -> V", "The value of a key, or null").neverFails();
  declareBatch<side<0>>(registry, "map_keys(map(K,V)) -> array(K)", "The keys").neverFails();
  declareBatch<side<1>>(registry, "map_values(map(K,V)) -> array(V)", "The values").neverFails();
  declareBatch<toPairs>(registry, "map_entries(map(K,V)) -> array(row(K,V))", "A row for each key and its value")
      .neverFails();
}

}  // namespace kaon
