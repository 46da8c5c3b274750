#include "data/compare.h"
#include "function/aggregate/choices.h"
#include "function/nested/entries.h"

/// Functions that look into arrays, or choose elements by their place.
namespace kaon {
namespace {

/// The offset of an element in an array, or kNoEntry.
using Locate = Checked<uint32_t> (*)(uint32_t size, int64_t index);

Checked<uint32_t> subscript(uint32_t size, int64_t index) {
  if (index == 0) return invalidArgument("SQL array indices start at 1");
  if (index < 0) return fail(ErrorCode::kInvalidFunctionArgument, "Array subscript is negative: {}", index);
  if (index > size) {
    return fail(ErrorCode::kInvalidFunctionArgument,
                "Array subscript must be less than or equal to array length: {} > {}", index, size);
  }
  return index - 1;
}

Checked<uint32_t> fromEitherEnd(uint32_t size, int64_t index) {
  if (index == 0) return invalidArgument("SQL array indices start at 1");
  const int64_t offset = index > 0 ? index - 1 : size + index;
  return offset >= 0 && offset < size ? offset : kNoEntry;
}

/// `kIndex` stands in for a missing second argument.
template <Locate kLocate, int64_t kIndex = 0>
BlockPtr elementAt(const FunctionRef& function, ScalarCall& call) {
  const Block& arrays = *call.arguments[0];
  ChargedVector<uint32_t> positions(call.rows, kNoEntry);
  for (uint32_t row = 0; row < call.rows; ++row) {
    if (!isActive(call, row)) continue;
    const EntryRange range = arrays.ranges()[row];
    const Checked<uint32_t> offset = kLocate(range.size, kIndex != 0 ? kIndex : call.arguments[1]->at<int64_t>(row));
    if (offset.failure) {
      failRow(call, row, offset.failure);
    } else if (offset.value != kNoEntry) {
      positions[row] = range.offset + offset.value;
    }
  }
  return pickRows(function.resultType, arrays.child(0), positions);
}

Checked<EntryRange> slice(const ScalarCall& call, uint32_t row, EntryRange range) {
  const int64_t length = call.arguments[2]->at<int64_t>(row);
  if (length < 0) return invalidArgument("length must be greater than or equal to 0");
  Checked<uint32_t> start = fromEitherEnd(range.size, call.arguments[1]->at<int64_t>(row));
  if (start.failure) return std::move(start.failure);
  if (start.value == kNoEntry) return EntryRange{};
  return EntryRange{range.offset + start.value,
                    static_cast<uint32_t>(std::min<int64_t>(length, range.size - start.value))};
}

Checked<EntryRange> trimEnd(const ScalarCall& call, uint32_t row, EntryRange range) {
  const int64_t count = call.arguments[1]->at<int64_t>(row);
  if (count < 0) return fail(ErrorCode::kInvalidFunctionArgument, "size must not be negative: {}", count);
  if (count > range.size) {
    return fail(ErrorCode::kInvalidFunctionArgument, "size must not exceed array cardinality {}: {}", range.size,
                count);
  }
  return EntryRange{range.offset, range.size - static_cast<uint32_t>(count)};
}

/// The result shares the elements.
template <auto kNarrow>
BlockPtr subarray(const FunctionRef& /*function*/, ScalarCall& call) {
  const Block& arrays = *call.arguments[0];
  ChargedVector<EntryRange> ranges(call.rows, EntryRange{});
  for (uint32_t row = 0; row < call.rows; ++row) {
    if (!isActive(call, row)) continue;
    const Checked<EntryRange> range = kNarrow(call, row, arrays.ranges()[row]);
    if (range.failure) failRow(call, row, range.failure);
    ranges[row] = range.value;
  }
  return Block::nested(Physical::kArray, call.rows, ranges.buffer(), call.validity, arrays.children());
}

template <Preference kPreference>
BlockPtr extreme(const FunctionRef& function, ScalarCall& call) {
  const Block& arrays = *call.arguments[0];
  const Block& elements = *arrays.child(0);
  ChargedVector<uint32_t> positions(call.rows, kNoEntry);
  for (uint32_t row = 0; row < call.rows; ++row) {
    const EntryRange range = isActive(call, row) ? arrays.ranges()[row] : EntryRange{};
    uint32_t& best = positions[row];
    for (uint32_t i = range.offset; i < range.offset + range.size; ++i) {
      if (elements.isNull(i)) {
        best = kNoEntry;
        break;
      }
      if (best == kNoEntry || isPreferred(kPreference, function.resultType, elements, i, elements, best)) best = i;
    }
  }
  return pickRows(function.resultType, arrays.child(0), positions);
}

int64_t cardinality(Entries entries) noexcept { return entries.size; }

std::optional<bool> contains(CallContext& context, Entries array, AnyValue wanted) {
  std::optional<bool> result = false;
  for (uint32_t i = array.offset; i < array.end(); ++i) {
    const std::optional<bool> same = equal(context.argumentType(1), array.elements(), i, *wanted.block, wanted.row);
    if (same == true) return true;
    if (!same) result.reset();
  }
  return result;
}

/// Throws where nulls inside the values leave it open.
bool holdsAt(TypeRef type, Entries array, uint32_t position, AnyValue wanted) {
  if (array.elements().isNull(position)) return false;
  const std::optional<bool> same = equal(type, array.elements(), position, *wanted.block, wanted.row);
  if (!same) throwError(ErrorCode::kNotSupported, "Array elements that contain null cannot be searched for");
  return *same;
}

int64_t position(CallContext& context, Entries array, AnyValue wanted) {
  for (uint32_t i = 0; i < array.size; ++i) {
    if (holdsAt(context.argumentType(1), array, array.offset + i, wanted)) return i + 1;
  }
  return 0;
}

void without(CallContext& context, BlockBuilder& out, Entries array, AnyValue unwanted) {
  for (uint32_t i = array.offset; i < array.end(); ++i) {
    if (!holdsAt(context.argumentType(1), array, i, unwanted)) out.child(0).appendRow(array.elements(), i);
  }
  out.closeEntry();
}

bool containsSequence(CallContext& context, Entries array, Entries sequence) {
  const TypeRef type = context.argumentType(0)->children[0];
  for (uint32_t start = array.offset; size_t{start} + sequence.size <= array.end(); ++start) {
    uint32_t same = 0;
    while (same < sequence.size &&
           identical(type, array.elements(), start + same, sequence.elements(), sequence.offset + same)) {
      ++same;
    }
    if (same == sequence.size) return true;
  }
  return false;
}

}  // namespace

void registerArraySearch(FunctionRegistry& registry) {
  declareBatch<elementAt<subscript>>(registry, "$subscript(array(T), bigint) -> T");
  declareBatch<elementAt<fromEitherEnd>>(registry, "element_at(array(T), bigint) -> T",
                                         "The element at a place, counted from 1 or back from -1, or null");
  declareBatch<elementAt<fromEitherEnd, 1>>(registry, "array_first(array(T)) -> T", "The first element, or null")
      .neverFails();
  declareBatch<elementAt<fromEitherEnd, -1>>(registry, "array_last(array(T)) -> T", "The last element, or null")
      .neverFails();
  declareBatch<subarray<slice>>(registry, "slice(array(T), bigint, bigint) -> array(T)",
                                "The elements from a place, counted from 1 or back from -1, up to a length");
  declareBatch<subarray<trimEnd>>(registry, "trim_array(array(T), bigint) -> array(T)",
                                  "The array without so many of its last elements");
  declareBatch<extreme<Preference::kGreatest>>(registry, "array_max(array(T)) -> T where T orderable",
                                               "The greatest element, or null if one is");
  declareBatch<extreme<Preference::kLeast>>(registry, "array_min(array(T)) -> T where T orderable",
                                            "The least element, or null if one is");

  registry.scalar<cardinality>("cardinality(array(T)) -> bigint", "The number of elements");
  registry.scalar<cardinality>("cardinality(map(K,V)) -> bigint", "The number of entries");
  registry
      .scalar<contains>("contains(array(T), T) -> boolean where T comparable", "Whether an element equals the value")
      .neverFails();
  registry.scalar<containsSequence>("contains_sequence(array(T), array(T)) -> boolean where T comparable",
                                    "Whether the second array is an unbroken part of the first");
  registry.scalar<position>("array_position(array(T), T) -> bigint where T comparable",
                            "Where the value first occurs, from 1, or 0");
  registry.scalar<without>("array_remove(array(T), T) -> array(T) where T comparable",
                           "The elements that do not equal the value");
}

}  // namespace kaon
