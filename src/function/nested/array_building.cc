#include "data/block_ops.h"
#include "function/nested/entries.h"

/// Functions that make arrays of values and of other arrays.
namespace kaon {
namespace {

constexpr int32_t kMaxRepeatCount = 100'000;
constexpr size_t kMaxRepeatBytes = size_t{16} << 20;
constexpr int32_t kMaxCombinationSize = 5;
constexpr size_t kMaxCombinedElements = 100'000;

void makeArray(BlockBuilder& out, Variadic<std::optional<AnyValue>> elements) {
  for (size_t i = 0; i < elements.size(); ++i) {
    const std::optional<AnyValue> element = elements[i];
    element ? out.child(0).appendRow(*element->block, element->row) : out.child(0).appendNull();
  }
  out.closeEntry();
}

void concat(BlockBuilder& out, Variadic<Entries> arrays) {
  for (size_t i = 0; i < arrays.size(); ++i) out.child(0).appendRows(arrays[i].elements(), arrays[i].rows());
  out.closeEntry();
}

void append(BlockBuilder& out, Entries array, AnyValue last) {
  out.child(0).appendRows(array.elements(), array.rows());
  out.child(0).appendRow(*last.block, last.row);
  out.closeEntry();
}

void prepend(BlockBuilder& out, AnyValue first, Entries array) {
  out.child(0).appendRow(*first.block, first.row);
  out.child(0).appendRows(array.elements(), array.rows());
  out.closeEntry();
}

void flattenArrays(BlockBuilder& out, Entries arrays) {
  const Block& inner = arrays.elements();
  for (uint32_t i = arrays.offset; i < arrays.end(); ++i) {
    if (inner.isNull(i)) continue;
    out.child(0).appendRows(*inner.child(0), Selection::run(inner.ranges()[i].offset, inner.ranges()[i].size));
  }
  out.closeEntry();
}

Failure checkRepeat(const BlockPtr& elements, uint32_t row, int64_t count) {
  if (count < 0 || count > kMaxRepeatCount) {
    return fail(ErrorCode::kInvalidFunctionArgument, "count argument of repeat function must be between 0 and {}",
                kMaxRepeatCount);
  }
  if (elements->physical() < Physical::kString) return nullptr;
  if (logicalSize(*gather(elements, Selection::run(row, 1))) * count <= kMaxRepeatBytes) return nullptr;
  return fail(ErrorCode::kInvalidFunctionArgument, "result of repeat function must not take more than {} bytes",
              kMaxRepeatBytes);
}

BlockPtr repeat(const FunctionRef& /*function*/, ScalarCall& call) {
  const Block& counts = *call.arguments[1];
  EntryLayout layout(call.rows);
  for (uint32_t row = 0; row < call.rows; ++row) {
    const int64_t count = counts.isNull(row) ? 0 : counts.at<int64_t>(row);
    if (const Failure failure = checkRepeat(call.arguments[0], row, count)) {
      failRow(call, row, failure);
      continue;
    }
    for (int64_t i = 0; i < count; ++i) layout.add(row, row);
  }
  return layout.build(call, {gather(call.arguments[0], Selection::of(layout.positions()))})
      ->withValidity(counts.validityBuffer());
}

void zip(BlockBuilder& out, Variadic<Entries> arrays) {
  uint32_t longest = 0;
  for (size_t i = 0; i < arrays.size(); ++i) longest = std::max(longest, arrays[i].size);
  BlockBuilder& rows = out.child(0);
  for (uint32_t offset = 0; offset < longest; ++offset) {
    for (size_t i = 0; i < arrays.size(); ++i) {
      if (const Entries array = arrays[i]; offset < array.size) {
        rows.child(i).appendRow(array.elements(), array.offset + offset);
      } else {
        rows.child(i).appendNull();
      }
    }
    rows.closeEntry();
  }
  out.closeEntry();
}

Failure ngrams(BlockBuilder& out, Entries array, int32_t length) {
  if (length <= 0) return invalidArgument("N must be positive");
  const uint32_t size = std::min<uint32_t>(length, array.size);
  for (uint32_t start = array.offset; start + size <= array.end(); ++start) {
    out.child(0).child(0).appendRows(array.elements(), Selection::run(start, size));
    out.child(0).closeEntry();
  }
  out.closeEntry();
  return nullptr;
}

/// The earliest member that has room moves up, and those before it start over.
bool nextCombination(std::span<uint32_t> members, Entries array) {
  for (size_t i = 0; i < members.size(); ++i) {
    if (++members[i] < (i + 1 < members.size() ? members[i + 1] : array.end())) return true;
    members[i] = array.offset + i;
  }
  return false;
}

Failure combinations(BlockBuilder& out, Entries array, int32_t size) {
  if (size < 0 || size > kMaxCombinationSize) {
    return fail(ErrorCode::kInvalidFunctionArgument, "combination size must be between 0 and {}: {}",
                kMaxCombinationSize, size);
  }
  std::array<uint32_t, kMaxCombinationSize> storage{};
  const std::span members(storage.data(), size);
  std::iota(members.begin(), members.end(), array.offset);
  size_t total = 0;
  for (bool more = members.size() <= array.size; more; more = nextCombination(members, array)) {
    total += size;
    if (total > kMaxCombinedElements) return invalidArgument("combinations exceed max size");
    out.child(0).child(0).appendRows(array.elements(), Selection::of(members));
    out.child(0).closeEntry();
  }
  out.closeEntry();
  return nullptr;
}

}  // namespace

void registerArrayBuilding(FunctionRegistry& registry) {
  registry.scalar<makeArray>("$array() -> array(unknown)").neverFails();
  registry.scalar<makeArray>("$array(T...) -> array(T)").neverFails();
  registry.scalar<concat>("concat(array(T)...) -> array(T)", "The elements of one array after the other")
      .resultType(concatenationType);
  registry.scalar<append>("concat(array(T), T) -> array(T)", "The array with one more element at its end");
  registry.scalar<prepend>("concat(T, array(T)) -> array(T)", "The array with one more element at its start");
  registry.scalar<flattenArrays>("flatten(array(array(T))) -> array(T)", "The elements of the inner arrays");
  declareBatch<repeat>(registry, "repeat(T, bigint) -> array(T)", "A value so many times, at most 100,000 and 16MB")
      .handlesNulls();
  for (const std::string_view signature :
       {"zip(array(A), array(B)) -> array(row(A,B))", "zip(array(A), array(B), array(C)) -> array(row(A,B,C))",
        "zip(array(A), array(B), array(C), array(D)) -> array(row(A,B,C,D))",
        "zip(array(A), array(B), array(C), array(D), array(E)) -> array(row(A,B,C,D,E))"}) {
    registry.scalar<zip>(signature, "A row of the elements at each place; shorter arrays give nulls");
  }
  registry.scalar<ngrams>("ngrams(array(T), integer) -> array(array(T))", "Each run of so many neighbours");
  registry.scalar<combinations>("combinations(array(T), integer) -> array(array(T))",
                                "Each choice of so many elements, at most 5, and 100,000 in all");
}

}  // namespace kaon
