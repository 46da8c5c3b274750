#include "data/block_ops.h"
#include "function/nested/entries.h"
#include "function/text/text_buffer.h"

namespace kaon {
namespace {

/// Casts the elements of a whole batch to varchar, and then joins those of each row.
class ArrayJoin final : public ScalarKernel {
 public:
  explicit ArrayJoin(const KernelBinding& binding)
      : cast_(findCast(binding.function.argumentTypes[0]->children[0], varcharType()).value()),
        castKernel_(makeScalarKernel({.function = cast_, .constants = constants_, .session = binding.session})) {}

  BlockPtr apply(ScalarCall& call) override {
    const EntryLayout layout(call, *call.arguments[0]);
    const BlockPtr texts = castElements(call, layout);
    const auto arena = std::make_shared<StringArena>();
    ChargedVector<StringView> joined(call.rows, StringView());
    TextBuffer text;
    for (uint32_t row = 0; row < call.rows; ++row) {
      const EntryRange range = layout.range(row);
      text.clear();
      bool first = true;
      for (uint32_t i = range.offset; i < range.offset + range.size; ++i) {
        if (texts->isNull(i) && call.arguments.size() < 3) continue;
        if (!std::exchange(first, false)) text += call.arguments[1]->at<StringView>(row).view();
        text += (texts->isNull(i) ? call.arguments[2]->at<StringView>(row) : texts->at<StringView>(i)).view();
      }
      joined[row] = arena->copy(text.view());
    }
    return Block::flat(Physical::kString, call.rows, joined.buffer(), call.validity, arena);
  }

 private:
  BlockPtr castElements(ScalarCall& call, const EntryLayout& layout) {
    const std::vector<BlockPtr> elements = layout.gatherChildren(*call.arguments[0]);
    RowErrors errors;
    ScalarCall cast{
        .rows = layout.size(), .arguments = elements, .validity = elements[0]->validityBuffer(), .errors = errors};
    BlockPtr texts = castKernel_->apply(cast);
    for (RowError& error : errors) {
      error.row = layout.rows()[error.row];
      call.errors.push_back(std::move(error));
    }
    return texts;
  }

  FunctionRef cast_;
  std::array<const Value*, 1> constants_{};
  std::unique_ptr<ScalarKernel> castKernel_;
};

TypeRef joinedType(std::span<const TypeRef> types, const Session& /*session*/) {
  const TypeRef element = types[0]->children[0];
  if (findCast(element, varcharType())) return varcharType();
  throwError(ErrorCode::kOperatorNotFound, "Cannot cast {} to varchar", element->name);
}

}  // namespace

void registerArrayJoin(FunctionRegistry& registry) {
  registry
      .kernel<ArrayJoin>("array_join(array(T), varchar) -> varchar",
                         "The text of the elements that are not null, with a delimiter between them")
      .resultType(joinedType);
  registry
      .kernel<ArrayJoin>("array_join(array(T), varchar, varchar) -> varchar",
                         "The text of the elements with a delimiter between them, and the third argument for nulls")
      .resultType(joinedType);
}

}  // namespace kaon
