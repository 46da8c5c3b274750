#include "data/compare.h"
#include "function/registry.h"

namespace kaon {
namespace {

class Retype final : public ScalarKernel {
 public:
  BlockPtr apply(ScalarCall& call) override { return call.arguments[0]; }
};

class NullOfType final : public ScalarKernel {
 public:
  explicit NullOfType(const KernelBinding& binding)
      : null_(constantBlock(binding.function.resultType, Value::null(), 1)) {}
  BlockPtr apply(ScalarCall& call) override { return Block::constant(null_, call.rows); }

 private:
  BlockPtr null_;
};

/// The cast of one child of an array, map or row.
class ChildCast {
 public:
  ChildCast(TypeRef from, TypeRef to, const Session& session) : function_(findCast(from, to).value()) {
    kernel_ = makeScalarKernel({.function = function_, .constants = constants_, .session = session});
  }

  BlockPtr apply(const BlockPtr& child, RowErrors& errors) {
    ScalarCall call{
        .rows = child->size(), .arguments = {&child, 1}, .validity = child->validityBuffer(), .errors = errors};
    return canonical(kernel_->apply(call), function_.resultType);
  }

 private:
  FunctionRef function_;
  std::array<const Value*, 1> constants_{};
  std::unique_ptr<ScalarKernel> kernel_;
};

class NestedCast final : public ScalarKernel {
 public:
  explicit NestedCast(const KernelBinding& binding) : type_(binding.function.resultType) {
    const TypeRef from = binding.function.argumentTypes[0];
    for (size_t i = 0; i < from->children.size(); ++i) {
      casts_.emplace_back(from->children[i], type_->children[i], binding.session);
    }
    keysMayCollide_ = type_->is(TypeKind::kMap) && !isTypeOnlyCoercion(from->children[0], type_->children[0]);
  }

  BlockPtr apply(ScalarCall& call) override { return type_->is(TypeKind::kRow) ? castFields(call) : castEntries(call); }

 private:
  BlockPtr castFields(ScalarCall& call) {
    std::vector<BlockPtr> fields;
    for (size_t i = 0; i < casts_.size(); ++i) {
      const BlockPtr& field = call.arguments[0]->child(i);
      const BufferPtr validity = bits::intersect(field->validityBuffer(), call.validity, call.rows);
      fields.push_back(casts_[i].apply(field->withValidity(validity), call.errors));
    }
    return Block::nested(Physical::kRow, call.rows, nullptr, call.validity, std::move(fields));
  }

  /// Only the entries that rows refer to are cast: the others must not fail, and may be many.
  BlockPtr castEntries(ScalarCall& call) {
    const Block& source = *call.arguments[0];
    ChargedVector<EntryRange> ranges(call.rows);
    ChargedVector<uint32_t> positions;
    for (uint32_t row = 0; row < call.rows; ++row) {
      const EntryRange range = source.isNull(row) ? EntryRange{} : source.ranges()[row];
      KAON_CHECK(positions.size() + range.size < UINT32_MAX);
      ranges[row] = {static_cast<uint32_t>(positions.size()), range.size};
      uint32_t* added = positions.extend(range.size);
      std::iota(added, added + range.size, range.offset);
    }

    std::vector<BlockPtr> children;
    RowErrors entryErrors;
    for (size_t i = 0; i < casts_.size(); ++i) {
      children.push_back(casts_[i].apply(gather(source.child(i), Selection::of(positions)), entryErrors));
    }
    for (RowError& error : entryErrors) {
      error.row = std::ranges::upper_bound(ranges, error.row, {}, &EntryRange::offset) - ranges.begin() - 1;
      call.errors.push_back(std::move(error));
    }
    for (uint32_t row = 0; keysMayCollide_ && row < call.rows; ++row) {
      const std::string_view problem = checkKeys(*children[0], ranges[row]);
      if (!problem.empty()) call.errors.push_back({row, ErrorCode::kInvalidCastArgument, std::string(problem)});
    }
    return Block::nested(type_->physical, call.rows, ranges.buffer(), call.validity, std::move(children));
  }

  std::string_view checkKeys(const Block& keys, EntryRange range) const {
    const TypeRef type = type_->children[0];
    const auto hash = [&](uint32_t row) { return hashRow(type, keys, row); };
    const auto same = [&](uint32_t left, uint32_t right) { return identical(type, keys, left, keys, right); };
    std::unordered_set<uint32_t, decltype(hash), decltype(same)> seen(range.size, hash, same);
    for (uint32_t row = range.offset; row < range.offset + range.size; ++row) {
      if (keys.isNull(row)) return "The cast makes a map key null";
      if (!seen.insert(row).second) return "The cast gives a map duplicate keys";
    }
    return {};
  }

  TypeRef type_;
  /// A deque, because kernels refer to their functions.
  std::deque<ChildCast> casts_;
  bool keysMayCollide_;
};

bool childrenCast(TypeRef from, TypeRef to) {
  const auto casts = [](TypeRef left, TypeRef right) { return findCast(left, right).has_value(); };
  return from->isNested() && from->kind == to->kind && std::ranges::equal(from->children, to->children, casts);
}

bool childrenNeverFail(const FunctionRef& function) {
  const auto neverFails = [](TypeRef left, TypeRef right) { return findCast(left, right)->traits().neverFails; };
  return !function.resultType->is(TypeKind::kMap) &&
         std::ranges::equal(function.argumentTypes[0]->children, function.resultType->children, neverFails);
}

}  // namespace

void registerStructuralCasts(FunctionRegistry& registry) {
  registry.kernel<Retype>("$cast(T) -> U").castsIf(isTypeOnlyCoercion).acceptsNarrow().neverFails();
  registry.kernel<NullOfType>("$cast(unknown) -> T").neverFails();
  registry.kernel<NestedCast>("$cast(T) -> U").castsIf(childrenCast).neverFailsIf(childrenNeverFail);
}

}  // namespace kaon
