#include "data/block_ops.h"

#include "data/block_builder.h"

namespace kaon {
namespace {

template <typename T>
void gatherInto(const T* __restrict source, Selection rows, T* __restrict out) {
  rows.forEach([=](size_t i, size_t row) { out[i] = source[row]; });
}

BufferPtr gatherValues(const Buffer& values, size_t width, Selection rows) {
  BufferPtr out = allocateBytes(rows.size() * width);
  const auto copy = [&]<typename T> { gatherInto(values.as<T>(), rows, out->as<T>()); };
  switch (width) {
    case 1:
      copy.operator()<uint8_t>();
      break;
    case 4:
      copy.operator()<uint32_t>();
      break;
    case 8:
      copy.operator()<uint64_t>();
      break;
    default:
      copy.operator()<std::array<uint64_t, 2>>();
  }
  return out;
}

BufferPtr gatherValidity(const uint64_t* validity, Selection rows) {
  if (validity == nullptr) return nullptr;
  BufferPtr out = allocate<uint64_t>(bits::words(rows.size()));
  bool anyNull = false;
  for (uint32_t begin = 0; begin < rows.size(); begin += 64) {
    const uint32_t size = std::min(64U, rows.size() - begin);
    uint64_t word = 0;
    rows.slice(begin, size).forEach([&](size_t i, size_t row) { word |= uint64_t{bits::test(validity, row)} << i; });
    out->as<uint64_t>()[begin / 64] = word;
    anyNull |= std::cmp_not_equal(std::popcount(word), size);
  }
  return anyNull ? out : nullptr;
}

BlockPtr gatherFlat(const Block& block, Selection rows) {
  const Physical physical = block.physical();
  BufferPtr validity = gatherValidity(block.validity(), rows);
  if (physical == Physical::kRow) {
    std::vector<BlockPtr> fields;
    for (const BlockPtr& field : block.children()) fields.push_back(gatherFlat(*field, rows));
    return Block::nested(physical, rows.size(), nullptr, std::move(validity), std::move(fields));
  }
  BufferPtr values = gatherValues(*block.valuesBuffer(), widthOf(physical), rows);
  if (physical >= Physical::kArray) {
    return Block::nested(physical, rows.size(), std::move(values), std::move(validity), block.children());
  }
  return Block::flat(physical, rows.size(), std::move(values), std::move(validity), block.owner());
}

size_t logicalSize(const Block& block, Selection rows) {
  size_t size = rows.size() * widthOf(block.physical());
  if (block.physical() < Physical::kString) return size;
  const Block& storage = block.storage();
  rows.forEach([&](size_t, size_t row) {
    const uint32_t position = block.storageRow(row);
    if (block.physical() == Physical::kString) {
      const StringView& text = storage.values<StringView>()[position];
      size += text.isInline() ? 0 : text.size();
      return;
    }
    const EntryRange range = block.physical() == Physical::kRow ? EntryRange{position, 1} : storage.ranges()[position];
    for (const BlockPtr& child : storage.children())
      size += logicalSize(*child, Selection::run(range.offset, range.size));
  });
  return size;
}

}  // namespace

BlockPtr flatten(const BlockPtr& block) {
  if (block->isFlat()) return block;
  if (block->isDictionary()) return gatherFlat(*block->base(), Selection::of(block->indices(), block->size()));
  const ChargedVector<uint32_t> zeros(block->size(), 0);
  return gatherFlat(*block->base(), Selection::of(zeros));
}

BlockPtr widen(const BlockPtr& block, TypeRef type) {
  if (block->physical() == type->physical) return block;
  KAON_CHECK(type->is(TypeKind::kDecimal) && block->physical() == Physical::kInt64);
  const BlockPtr narrow = flatten(block);
  BufferPtr values = allocate<Int128>(block->size());
  std::copy_n(narrow->values<int64_t>(), block->size(), values->as<Int128>());
  return Block::flat(Physical::kInt128, block->size(), std::move(values), narrow->validityBuffer());
}

BlockPtr gather(const BlockPtr& block, Selection rows) {
  if (rows.isAll(block->size())) return block;
  if (block->isConstant() || rows.isAll(rows.size())) return block->prefix(rows.size());
  if (block->isFlat()) return gatherFlat(*block, rows);
  return Block::dictionary(block->base(), gatherValues(*block->valuesBuffer(), sizeof(uint32_t), rows), rows.size());
}

Page gather(const Page& page, Selection rows) {
  Page result{.rows = rows.size()};
  result.columns.reserve(page.columns.size());
  for (const BlockPtr& column : page.columns) result.columns.push_back(gather(column, rows));
  return result;
}

Page project(const Page& page, std::span<const uint32_t> channels) {
  Page result{.rows = page.rows};
  result.columns.reserve(channels.size());
  for (const uint32_t channel : channels) result.columns.push_back(page.columns[channel]);
  return result;
}

BlockPtr detach(const BlockPtr& block, TypeRef type) {
  if (type->physical < Physical::kString) return flatten(block);
  BlockBuilder copy(type);
  copy.appendAll(*block);
  return copy.build();
}

Page detach(const Page& page, std::span<const TypeRef> types) {
  Page result{.rows = page.rows};
  for (size_t i = 0; i < types.size(); ++i) result.columns.push_back(detach(page.columns[i], types[i]));
  return result;
}

BlockPtr concatenate(TypeRef type, std::span<const BlockPtr> blocks) {
  if (blocks.size() == 1) return flatten(blocks.front());
  if (type->isNested() || blocks.empty()) {
    BlockBuilder all(type);
    for (const BlockPtr& block : blocks) all.appendAll(*block);
    return all.build();
  }
  size_t size = 0;
  bool narrow = true;
  for (const BlockPtr& block : blocks) {
    size += block->size();
    narrow &= block->physical() != type->physical;
  }
  if (size >= UINT32_MAX)
    throwError(ErrorCode::kGenericInsufficientResources, "A column in memory exceeds 4 billion values");
  const Physical physical = narrow ? Physical::kInt64 : type->physical;
  const size_t width = widthOf(physical);
  BufferPtr values = allocateBytes(size * width);
  BufferPtr validity;
  std::vector<Owner> owners;
  size_t offset = 0;
  for (const BlockPtr& block : blocks) {
    const BlockPtr flat = narrow ? flatten(block) : canonical(block, type);
    std::memcpy(values->as<char>() + (offset * width), flat->valuesBuffer()->as<char>(), flat->size() * width);
    if (flat->mayHaveNulls() && !validity) validity = bits::filled(size, true);
    for (size_t i = 0; flat->mayHaveNulls() && i < flat->size(); ++i) {
      if (!bits::test(flat->validity(), i)) bits::clear(validity->as<uint64_t>(), offset + i);
    }
    owners.push_back(flat->owner());
    offset += flat->size();
  }
  return Block::flat(physical, static_cast<uint32_t>(size), std::move(values), std::move(validity),
                     combineOwners(std::move(owners)));
}

Page concatenate(std::span<const TypeRef> types, std::span<const Page> pages) {
  Page result;
  for (const Page& page : pages) result.rows += page.rows;
  std::vector<BlockPtr> parts(pages.size());
  for (size_t channel = 0; channel < types.size(); ++channel) {
    std::ranges::transform(pages, parts.begin(), [&](const Page& page) { return page.columns[channel]; });
    result.columns.push_back(concatenate(types[channel], parts));
  }
  return result;
}

uint32_t selectByNull(const Block& block, bool wantNull, Selection rows, uint32_t* out) {
  uint32_t count = 0;
  rows.forEach([&](size_t, size_t row) {
    out[count] = static_cast<uint32_t>(row);
    count += block.isNull(row) == wantNull ? 1 : 0;
  });
  return count;
}

size_t logicalSize(const Block& block) { return logicalSize(block, Selection::all(block.size())); }

size_t logicalSize(const Page& page) {
  size_t size = 0;
  for (const BlockPtr& column : page.columns) size += logicalSize(*column);
  return size;
}

Value valueAt(TypeRef type, const Block& block, uint32_t row) {
  if (block.isNull(row)) return Value::null();
  if (type->isNested()) {
    const Block& storage = block.storage();
    const uint32_t position = block.storageRow(row);
    const EntryRange range = type->is(TypeKind::kRow) ? EntryRange{position, 1} : storage.ranges()[position];
    Value::List values;
    for (uint32_t i = range.offset; i < range.offset + range.size; ++i) {
      for (size_t c = 0; c < type->children.size(); ++c)
        values.push_back(valueAt(type->children[c], *storage.child(c), i));
    }
    return Value::list(std::move(values));
  }
  return dispatchScalar(block.physical(), [&]<typename T> {
    const T& value = block.at<T>(row);
    if constexpr (std::is_same_v<T, StringView>) {
      return Value::string(std::string(value.view()));
    } else if constexpr (std::is_same_v<T, uint8_t>) {
      return Value::boolean(value != 0);
    } else if constexpr (std::is_floating_point_v<T>) {
      return Value::floating(value);
    } else {
      return type->physical == Physical::kInt128 ? Value::wide(value) : Value::integer(static_cast<int64_t>(value));
    }
  });
}

BlockPtr blockOf(TypeRef type, std::span<const Value> values) {
  BlockBuilder builder(type);
  builder.reserve(values.size());
  for (const Value& value : values) builder.appendValue(value);
  return builder.build();
}

BlockPtr constantBlock(TypeRef type, const Value& value, uint32_t size) {
  return Block::constant(blockOf(type, {&value, 1}), size);
}

Page pageOf(std::span<const TypeRef> types, std::span<const Value::List> rows) {
  Page page{.rows = static_cast<uint32_t>(rows.size())};
  for (size_t channel = 0; channel < types.size(); ++channel) {
    BlockBuilder builder(types[channel]);
    for (const Value::List& row : rows) builder.appendValue(row[channel]);
    page.columns.push_back(builder.build());
  }
  return page;
}

}  // namespace kaon
