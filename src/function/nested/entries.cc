#include "function/nested/entries.h"

#include "data/block_ops.h"
#include "data/compare.h"
#include "data/value_text.h"

namespace kaon {
namespace {

class BatchKernel final : public ScalarKernel {
 public:
  BatchKernel(const FunctionRef& function, BatchFunction compute) : function_(function), compute_(compute) {}
  BlockPtr apply(ScalarCall& call) override { return compute_(function_, call); }

 private:
  const FunctionRef& function_;
  BatchFunction compute_;
};

void checkEntryCount(size_t count) {
  if (count < kNoEntry) return;
  throwError(ErrorCode::kGenericInsufficientResources, "The arrays of one batch exceed 4 billion elements");
}

}  // namespace

std::unique_ptr<ScalarKernel> makeBatchKernel(const FunctionRef& function, BatchFunction compute) {
  return std::make_unique<BatchKernel>(function, compute);
}

BlockPtr pickRows(TypeRef type, const BlockPtr& block, std::span<const uint32_t> positions) {
  const auto count = static_cast<uint32_t>(positions.size());
  if (block->size() == 0) return flatten(constantBlock(type, Value::null(), count));
  if (count > 0 && !std::ranges::contains(positions, kNoEntry)) return gather(block, Selection::of(positions));
  ChargedVector<uint32_t> readable(count);
  const BufferPtr present = bits::filled(count, true);
  for (uint32_t i = 0; i < count; ++i) {
    readable[i] = positions[i] == kNoEntry ? 0 : positions[i];
    if (positions[i] == kNoEntry) bits::clear(present->as<uint64_t>(), i);
  }
  const BlockPtr picked = gather(block, Selection::of(readable));
  return picked->withValidity(bits::intersect(picked->validityBuffer(), present, count));
}

EntryLayout::EntryLayout(const ScalarCall& call, const Block& block) : EntryLayout(call.rows) {
  for (uint32_t row = 0; row < call.rows; ++row) {
    if (!isActive(call, row)) continue;
    const EntryRange range = block.ranges()[row];
    checkEntryCount(positions_.size() + range.size);
    ranges_[row] = {size(), range.size};
    uint32_t* added = positions_.extend(range.size);
    std::iota(added, added + range.size, range.offset);
    std::fill_n(rows_.extend(range.size), range.size, row);
  }
}

void EntryLayout::add(uint32_t row, uint32_t position) {
  checkEntryCount(positions_.size() + 1);
  if (ranges_[row].size++ == 0) ranges_[row].offset = size();
  positions_.push(position);
  rows_.push(row);
}

std::vector<BlockPtr> EntryLayout::gatherChildren(const Block& block) const {
  std::vector<BlockPtr> children;
  for (const BlockPtr& child : block.children()) children.push_back(gather(child, Selection::of(positions_)));
  return children;
}

BlockPtr EntryLayout::evaluate(Lambda& lambda, std::span<const BlockPtr> parameters) const {
  return lambda.apply(parameters, rows_.data(), size());
}

BlockPtr EntryLayout::build(const ScalarCall& call, std::vector<BlockPtr> children) {
  const Physical physical = children.size() == 1 ? Physical::kArray : Physical::kMap;
  return Block::nested(physical, call.rows, ranges_.buffer(), call.validity, std::move(children));
}

DistinctValues::DistinctValues(TypeRef type, size_t capacity) : type_(type) {
  if (capacity > few_.size()) slots_.assign(std::bit_ceil(2 * capacity), kNoEntry);
}

size_t DistinctValues::slotOf(const Block& block, uint32_t row) const {
  const size_t mask = slots_.size() - 1;
  for (size_t slot = hashRow(type_, block, row) & mask;; slot = (slot + 1) & mask) {
    if (slots_[slot] == kNoEntry) return slot;
    const AnyValue known = many_[slots_[slot]];
    if (identical(type_, *known.block, known.row, block, row)) return slot;
  }
}

uint32_t DistinctValues::find(const Block& block, uint32_t row) const {
  if (!slots_.empty()) return slots_[slotOf(block, row)];
  for (uint32_t i = 0; i < size_; ++i) {
    if (identical(type_, *few_[i].block, few_[i].row, block, row)) return i;
  }
  return kNoEntry;
}

std::pair<uint32_t, bool> DistinctValues::add(const Block& block, uint32_t row) {
  if (slots_.empty()) {
    if (const uint32_t number = find(block, row); number != kNoEntry) return {number, false};
    few_.at(size_) = {&block, row};
  } else {
    uint32_t& number = slots_[slotOf(block, row)];
    if (number != kNoEntry) return {number, false};
    number = size_;
    many_.push({&block, row});
  }
  return {size_++, true};
}

void DistinctValues::addAll(Entries entries) {
  for (uint32_t i = entries.offset; i < entries.end(); ++i) add(entries.keys(), i);
}

Failure checkMapKeys(TypeRef type, const Block& keys, EntryRange range) {
  constexpr ErrorCode kCode = ErrorCode::kInvalidFunctionArgument;
  DistinctValues seen(type, range.size);
  for (uint32_t i = range.offset; i < range.offset + range.size; ++i) {
    if (keys.isNull(i)) return fail(kCode, "map key cannot be null");
    const bool holdsNull = type->isNested() && !equal(type, keys, i, keys, i).has_value();
    if (!holdsNull && seen.add(keys, i).second) continue;
    std::string text;
    appendValueText(text, type, keys, i);
    if (holdsNull) return fail(kCode, "map key cannot be indeterminate: {}", std::move(text));
    return fail(kCode, "Duplicate map keys ({}) are not allowed", std::move(text));
  }
  return nullptr;
}

void appendMultimap(BlockBuilder& out, const Block& keys, const Block& values, EntryRange range) {
  DistinctValues distinct(out.child(0).type(), range.size);
  ChargedVector<uint64_t> byKey;
  for (uint32_t i = range.offset; i < range.offset + range.size; ++i) {
    const auto [number, isNew] = distinct.add(keys, i);
    if (isNew) out.child(0).appendRow(keys, i);
    byKey.push((uint64_t{number} << 32) | i);
  }
  std::ranges::sort(byKey);
  for (size_t i = 0; i < byKey.size(); ++i) {
    out.child(1).child(0).appendRow(values, static_cast<uint32_t>(byKey[i]));
    if (i + 1 == byKey.size() || byKey[i] >> 32 != byKey[i + 1] >> 32) out.child(1).closeEntry();
  }
  out.closeEntry();
}

TypeRef concatenationType(std::span<const TypeRef> types, const Session& /*session*/) {
  if (types.size() >= 2) return types[0];
  throwError(ErrorCode::kInvalidFunctionArgument, "There must be two or more concatenation arguments");
}

}  // namespace kaon
