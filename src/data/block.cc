#include "data/block.h"

#include "data/block_ops.h"

namespace kaon {

size_t widthOf(Physical physical) {
  if (physical == Physical::kRow) return 0;
  if (physical >= Physical::kArray) return sizeof(EntryRange);
  return dispatchScalar(physical, []<typename T> { return sizeof(T); });
}

BlockPtr Block::flat(Physical physical, uint32_t size, BufferPtr values, BufferPtr validity, Owner owner) {
  KAON_CHECK(physical < Physical::kArray && values->size() >= size * widthOf(physical));
  auto block = std::make_shared<Block>(Private{});
  block->physical_ = physical;
  block->size_ = size;
  block->values_ = std::move(values);
  block->validity_ = std::move(validity);
  block->owner_ = std::move(owner);
  return block;
}

BlockPtr Block::nested(Physical physical, uint32_t size, BufferPtr ranges, BufferPtr validity,
                       std::vector<BlockPtr> children) {
  KAON_CHECK(physical >= Physical::kArray && std::ranges::all_of(children, &Block::isFlat));
  auto block = std::make_shared<Block>(Private{});
  block->physical_ = physical;
  block->size_ = size;
  block->values_ = std::move(ranges);
  block->validity_ = std::move(validity);
  block->children_ = std::move(children);
  return block;
}

BlockPtr Block::constant(const BlockPtr& value, uint32_t size) {
  KAON_CHECK(value->size() > 0 || value->isConstant());
  auto block = std::make_shared<Block>(Private{});
  block->encoding_ = Encoding::kConstant;
  block->physical_ = value->physical_;
  block->size_ = size;
  if (value->isConstant()) {
    block->base_ = value->base_;
  } else {
    block->base_ = flatten(gather(value, Selection::all(1)));
  }
  return block;
}

BlockPtr Block::dictionary(const BlockPtr& base, BufferPtr indices, uint32_t size) {
  if (!base->isFlat()) return gather(base, Selection::of(indices->as<uint32_t>(), size));
  auto block = std::make_shared<Block>(Private{});
  block->encoding_ = Encoding::kDictionary;
  block->physical_ = base->physical_;
  block->size_ = size;
  block->values_ = std::move(indices);
  block->base_ = base;
  return block;
}

BlockPtr Block::withValidity(BufferPtr validity) const {
  KAON_CHECK(isFlat());
  auto block = std::make_shared<Block>(*this);
  block->validity_ = std::move(validity);
  return block;
}

BlockPtr Block::prefix(uint32_t size) const {
  KAON_CHECK(size <= size_ || isConstant());
  auto block = std::make_shared<Block>(*this);
  block->size_ = size;
  if (physical_ == Physical::kRow) {
    for (BlockPtr& field : block->children_) field = field->prefix(size);
  }
  return block;
}

}  // namespace kaon
