#include "data/compare.h"
#include "function/registry.h"

namespace kaon {
namespace {

void makeArray(BlockBuilder& out, Variadic<std::optional<AnyValue>> elements) {
  for (size_t i = 0; i < elements.size(); ++i) {
    if (const std::optional<AnyValue> element = elements[i]) {
      out.child(0).appendRow(*element->block, element->row);
    } else {
      out.child(0).appendNull();
    }
  }
  out.closeEntry();
}

Failure subscript(BlockBuilder& out, Entries array, int64_t index) {
  if (index == 0) return fail(ErrorCode::kInvalidFunctionArgument, "SQL array indices start at 1");
  if (index < 0) return fail(ErrorCode::kInvalidFunctionArgument, "Array subscript is negative: {}", index);
  if (index > array.size) {
    return fail(ErrorCode::kInvalidFunctionArgument,
                "Array subscript must be less than or equal to array length: {} > {}", index, array.size);
  }
  out.appendRow(array.elements(), array.offset + static_cast<uint32_t>(index) - 1);
  return nullptr;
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

}  // namespace

void registerArrayFunctions(FunctionRegistry& registry) {
  registry.scalar<makeArray>("$array() -> array(unknown)").neverFails();
  registry.scalar<makeArray>("$array(T...) -> array(T)").neverFails();
  registry.scalar<subscript>("$subscript(array(T), bigint) -> T");
  registry.scalar<cardinality>("cardinality(array(T)) -> bigint", "The number of elements");
  registry.scalar<cardinality>("cardinality(map(K,V)) -> bigint", "The number of entries");
  registry
      .scalar<contains>("contains(array(T), T) -> boolean where T comparable", "Whether an element equals the value")
      .neverFails();
}

}  // namespace kaon
