#include "data/compare.h"
#include "function/nested/entries.h"

/// Arrays as sets.
namespace kaon {
namespace {

TypeRef elementType(const CallContext& context) { return context.argumentType(0)->children[0]; }

void appendUnseen(BlockBuilder& out, DistinctValues& seen, Entries array) {
  for (uint32_t i = array.offset; i < array.end(); ++i) {
    if (seen.add(array.elements(), i).second) out.child(0).appendRow(array.elements(), i);
  }
}

void unite(CallContext& context, BlockBuilder& out, Variadic<Entries> arrays) {
  size_t total = 0;
  for (size_t i = 0; i < arrays.size(); ++i) total += arrays[i].size;
  DistinctValues seen(elementType(context), total);
  for (size_t i = 0; i < arrays.size(); ++i) appendUnseen(out, seen, arrays[i]);
  out.closeEntry();
}

void except(CallContext& context, BlockBuilder& out, Entries left, Entries right) {
  DistinctValues seen(elementType(context), size_t{left.size} + right.size);
  seen.addAll(right);
  appendUnseen(out, seen, left);
  out.closeEntry();
}

/// In the order of the longer array, as in Trino.
void intersect(CallContext& context, BlockBuilder& out, Entries left, Entries right) {
  if (left.size < right.size) std::swap(left, right);
  DistinctValues wanted(elementType(context), right.size);
  DistinctValues seen(elementType(context), right.size);
  wanted.addAll(right);
  for (uint32_t i = left.offset; i < left.end(); ++i) {
    if (wanted.find(left.elements(), i) != kNoEntry && seen.add(left.elements(), i).second) {
      out.child(0).appendRow(left.elements(), i);
    }
  }
  out.closeEntry();
}

std::optional<bool> overlap(CallContext& context, Entries left, Entries right) {
  if (left.size == 0 || right.size == 0) return false;
  DistinctValues wanted(elementType(context), right.size);
  bool open = false;
  for (uint32_t i = right.offset; i < right.end(); ++i) {
    open |= right.elements().isNull(i);
    wanted.add(right.elements(), i);
  }
  for (uint32_t i = left.offset; i < left.end(); ++i) {
    if (left.elements().isNull(i)) {
      open = true;
    } else if (wanted.find(left.elements(), i) != kNoEntry) {
      return true;
    }
  }
  return open ? std::nullopt : std::optional(false);
}

void histogram(CallContext& context, BlockBuilder& out, Entries array) {
  DistinctValues seen(elementType(context), array.size);
  ChargedVector<int64_t> counts;
  for (uint32_t i = array.offset; i < array.end(); ++i) {
    if (array.elements().isNull(i)) continue;
    const auto [number, isNew] = seen.add(array.elements(), i);
    if (isNew) {
      out.child(0).appendRow(array.elements(), i);
      counts.push(0);
    }
    ++counts[number];
  }
  for (const int64_t count : counts) out.child(1).append(count);
  out.closeEntry();
}

}  // namespace

void registerArraySets(FunctionRegistry& registry) {
  registry.scalar<unite>("array_distinct(array(T)) -> array(T) where T comparable", "Each element once");
  registry.scalar<unite>("array_union(array(T), array(T)) -> array(T) where T comparable",
                         "Each element of either array once");
  registry.scalar<except>("array_except(array(T), array(T)) -> array(T) where T comparable",
                          "Each element that only the first array has, once");
  registry.scalar<intersect>("array_intersect(array(T), array(T)) -> array(T) where T comparable",
                             "Each element that both arrays have, once");
  registry.scalar<overlap>("arrays_overlap(array(T), array(T)) -> boolean where T comparable",
                           "Whether the arrays share an element; null if a null leaves it open");
  registry.scalar<histogram>("array_histogram(array(T)) -> map(T,bigint) where T comparable",
                             "How often each element other than null occurs");
}

}  // namespace kaon
