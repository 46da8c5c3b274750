#include "data/block_ops.h"
#include "function/nested/entries.h"

/// Functions that apply a lambda to the entries of arrays and maps, for a whole batch at a time.
namespace kaon {
namespace {

/// Replaces one child with the lambda's results.
template <size_t kChild>
BlockPtr transform(const FunctionRef& function, ScalarCall& call) {
  EntryLayout layout(call, *call.arguments[0]);
  std::vector<BlockPtr> children = layout.gatherChildren(*call.arguments[0]);
  children[kChild] = layout.evaluate(*call.lambdas[0], children);
  const bool makesKeys = kChild == 0 && children.size() == 2;
  for (uint32_t row = 0; makesKeys && row < call.rows; ++row) {
    const Failure failure = checkMapKeys(function.resultType->children[0], *children[0], layout.range(row));
    if (failure) failRow(call, row, failure);
  }
  return layout.build(call, std::move(children));
}

BlockPtr filter(const FunctionRef& /*function*/, ScalarCall& call) {
  const Block& source = *call.arguments[0];
  EntryLayout all(call, source);
  const BlockPtr passes = all.evaluate(*call.lambdas[0], all.gatherChildren(source));
  EntryLayout kept(call.rows);
  for (uint32_t i = 0; i < all.size(); ++i) {
    if (!passes->isNull(i) && passes->at<uint8_t>(i) != 0) kept.add(all.rows()[i], all.positions()[i]);
  }
  return kept.build(call, kept.gatherChildren(source));
}

/// Finds each array's first element for which the predicate is `wanted`.
class FirstMatch {
 public:
  FirstMatch(ScalarCall& call, bool wanted) : call_(call), arrays_(*call.arguments[0]), wanted_(wanted) {
    // Elements after a match must not fail the row. Failures are rare, so only they cost the search step by step.
    const size_t errors = call.errors.size();
    reset();
    EntryLayout all(call, arrays_);
    test(all);
    if (call.errors.size() == errors) return;
    call.errors.resize(errors);
    reset();
    for (uint32_t offset = 0; testAt(offset);) ++offset;
  }

  std::span<const uint32_t> positions() const { return positions_; }
  bool sawNull(uint32_t row) const { return sawNull_[row] != 0; }

 private:
  void reset() {
    positions_.assign(call_.rows, kNoEntry);
    sawNull_.assign(call_.rows, 0);
  }

  bool testAt(uint32_t offset) {
    EntryLayout step(call_.rows);
    for (uint32_t row = 0; row < call_.rows; ++row) {
      const EntryRange range = arrays_.ranges()[row];
      if (isActive(call_, row) && positions_[row] == kNoEntry && offset < range.size)
        step.add(row, range.offset + offset);
    }
    test(step);
    return step.size() > 0;
  }

  void test(EntryLayout& entries) {
    const BlockPtr results = entries.evaluate(*call_.lambdas[0], entries.gatherChildren(arrays_));
    for (uint32_t i = 0; i < entries.size(); ++i) {
      const uint32_t row = entries.rows()[i];
      if (results->isNull(i)) {
        sawNull_[row] = 1;
      } else if ((results->at<uint8_t>(i) != 0) == wanted_ && positions_[row] == kNoEntry) {
        positions_[row] = entries.positions()[i];
      }
    }
  }

  ScalarCall& call_;
  const Block& arrays_;
  bool wanted_;
  ChargedVector<uint32_t> positions_;
  ChargedVector<uint8_t> sawNull_;
};

template <bool kWanted, bool kResultIfFound>
BlockPtr quantify(const FunctionRef& /*function*/, ScalarCall& call) {
  const FirstMatch match(call, kWanted);
  BlockBuilder out(booleanType());
  for (uint32_t row = 0; row < call.rows; ++row) {
    const bool found = match.positions()[row] != kNoEntry;
    if (!isActive(call, row) || (!found && match.sawNull(row))) {
      out.appendNull();
    } else {
      out.append(found == kResultIfFound);
    }
  }
  return out.build();
}

BlockPtr firstMatching(const FunctionRef& function, ScalarCall& call) {
  return pickRows(function.resultType, call.arguments[0]->child(0), FirstMatch(call, true).positions());
}

BlockPtr zipArrays(const FunctionRef& function, ScalarCall& call) {
  EntryLayout lefts(call.rows);
  ChargedVector<uint32_t> rights;
  for (uint32_t row = 0; row < call.rows; ++row) {
    if (!isActive(call, row)) continue;
    const EntryRange left = call.arguments[0]->ranges()[row];
    const EntryRange right = call.arguments[1]->ranges()[row];
    for (uint32_t i = 0; i < std::max(left.size, right.size); ++i) {
      lefts.add(row, i < left.size ? left.offset + i : kNoEntry);
      rights.push(i < right.size ? right.offset + i : kNoEntry);
    }
  }
  const std::vector<TypeRef>& types = function.argumentTypes[2]->children;
  const std::array parameters{pickRows(types[0], call.arguments[0]->child(0), lefts.positions()),
                              pickRows(types[1], call.arguments[1]->child(0), rights)};
  return lefts.build(call, {lefts.evaluate(*call.lambdas[0], parameters)});
}

BlockPtr zipMaps(const FunctionRef& function, ScalarCall& call) {
  const std::vector<TypeRef>& types = function.argumentTypes[2]->children;
  const Block& leftMaps = *call.arguments[0];
  const Block& rightMaps = *call.arguments[1];
  BlockBuilder keys(types[0]);
  EntryLayout lefts(call.rows);
  ChargedVector<uint32_t> rights;
  for (uint32_t row = 0; row < call.rows; ++row) {
    if (!isActive(call, row)) continue;
    const uint32_t first = lefts.size();
    DistinctValues seen(types[0], size_t{leftMaps.ranges()[row].size} + rightMaps.ranges()[row].size);
    const auto addKeys = [&](const Block& maps, bool onLeft) {
      const EntryRange range = maps.ranges()[row];
      for (uint32_t i = range.offset; i < range.offset + range.size; ++i) {
        const auto [number, isNew] = seen.add(*maps.child(0), i);
        if (isNew) {
          keys.appendRow(*maps.child(0), i);
          lefts.add(row, onLeft ? i : kNoEntry);
          rights.push(kNoEntry);
        }
        if (!onLeft) rights[first + number] = i;
      }
    };
    addKeys(leftMaps, true);
    addKeys(rightMaps, false);
  }
  const std::array parameters{keys.build(), pickRows(types[1], leftMaps.child(1), lefts.positions()),
                              pickRows(types[2], rightMaps.child(1), rights)};
  return lefts.build(call, {parameters[0], lefts.evaluate(*call.lambdas[0], parameters)});
}

/// Step n folds in the nth element of every array. Longer arrays come first, so those still going are a prefix.
BlockPtr reduce(const FunctionRef& function, ScalarCall& call) {
  const Block& arrays = *call.arguments[0];
  const TypeRef stateType = function.argumentTypes[1];
  ChargedVector<uint32_t> rows(call.rows);
  rows.resize(selectByNull(arrays, false, Selection::all(call.rows), rows.data()));
  std::ranges::sort(rows, std::greater(), [&](uint32_t row) { return arrays.ranges()[row].size; });

  BlockPtr states = gather(call.arguments[1], Selection::of(rows));
  BlockBuilder finalStates(stateType);
  ChargedVector<uint32_t> finalRows;
  ChargedVector<uint32_t> resultPositions(call.rows, kNoEntry);
  ChargedVector<uint32_t> elements;
  for (uint32_t step = 0; !rows.empty(); ++step) {
    uint32_t going = rows.size();
    while (going > 0 && arrays.ranges()[rows[going - 1]].size == step) {
      resultPositions[rows[--going]] = finalStates.size();
      finalRows.push(rows[going]);
      finalStates.appendRow(*states, going);
    }
    rows.resize(going);
    elements.resize(going);
    for (uint32_t i = 0; i < going; ++i) elements[i] = arrays.ranges()[rows[i]].offset + step;
    const std::array parameters{states->prefix(going), gather(arrays.child(0), Selection::of(elements))};
    // Detached, or each state would keep all earlier ones alive.
    states = detach(call.lambdas[0]->apply(parameters, rows.data(), going), stateType);
  }
  const BlockPtr results = call.lambdas[1]->apply(std::array{finalStates.build()}, finalRows.data(), finalRows.size());
  return pickRows(function.resultType, results, resultPositions);
}

}  // namespace

void registerLambdaFunctions(FunctionRegistry& registry) {
  declareBatch<transform<0>>(registry, "transform(array(T), function(T,U)) -> array(U)",
                             "The function's result for each element");
  declareBatch<transform<0>>(registry, "transform_keys(map(K,V), function(K,V,R)) -> map(R,V) where R comparable",
                             "The map with the function's results as keys");
  declareBatch<transform<1>>(registry, "transform_values(map(K,V), function(K,V,R)) -> map(K,R)",
                             "The map with the function's results as values");
  declareBatch<filter>(registry, "filter(array(T), function(T,boolean)) -> array(T)",
                       "The elements for which the predicate is true");
  declareBatch<filter>(registry, "map_filter(map(K,V), function(K,V,boolean)) -> map(K,V)",
                       "The entries for which the predicate is true");
  declareBatch<quantify<true, true>>(registry, "any_match(array(T), function(T,boolean)) -> boolean",
                                     "Whether the predicate holds for some element");
  declareBatch<quantify<false, false>>(registry, "all_match(array(T), function(T,boolean)) -> boolean",
                                       "Whether the predicate holds for every element");
  declareBatch<quantify<true, false>>(registry, "none_match(array(T), function(T,boolean)) -> boolean",
                                      "Whether the predicate holds for no element");
  declareBatch<firstMatching>(registry, "array_first(array(T), function(T,boolean)) -> T",
                              "The first element for which the predicate is true, or null");
  declareBatch<zipArrays>(registry, "zip_with(array(T), array(U), function(T,U,R)) -> array(R)",
                          "The function's result for the elements at each place; the shorter array gives nulls");
  declareBatch<zipMaps>(registry, "map_zip_with(map(K,V), map(K,W), function(K,V,W,R)) -> map(K,R)",
                        "The function's result for each key of either map and its two values");
  declareBatch<reduce>(registry, "reduce(array(T), S, function(S,T,S), function(S,R)) -> R",
                       "Folds the elements into a state, and gives the last function's result for it")
      .handlesNulls();
}

}  // namespace kaon
