#pragma once

#include <span>

#include "data/block.h"
#include "data/value.h"

namespace kaon {

BlockPtr flatten(const BlockPtr& block);
/// `block` at its type's width, in the same encoding unless it was narrow.
BlockPtr widen(const BlockPtr& block, TypeRef type);
/// `block` flat and at its type's width: the form in which values<T>() can be read.
inline BlockPtr canonical(const BlockPtr& block, TypeRef type) { return widen(flatten(block), type); }

/// The chosen rows. Constants and dictionaries stay so, and strings and children are shared.
BlockPtr gather(const BlockPtr& block, Selection rows);
Page gather(const Page& page, Selection rows);

/// These columns of the page.
Page project(const Page& page, std::span<const uint32_t> channels);

/// A flat block fit to be held for long: it does not keep alive the bytes of rows that were filtered out.
BlockPtr detach(const BlockPtr& block, TypeRef type);
Page detach(const Page& page, std::span<const TypeRef> types);

/// The blocks' rows in one flat block, which shares their strings' bytes and is narrow if all of them are.
BlockPtr concatenate(TypeRef type, std::span<const BlockPtr> blocks);
Page concatenate(std::span<const TypeRef> types, std::span<const Page> pages);

/// Writes the positions among `rows` that are null, or that are not, to `out`, which may be the list that `rows` reads.
/// Returns their number.
uint32_t selectByNull(const Block& block, bool wantNull, Selection rows, uint32_t* out);

/// Roughly the bytes that the rows would take if copied.
size_t logicalSize(const Block& block);
size_t logicalSize(const Page& page);

Value valueAt(TypeRef type, const Block& block, uint32_t row);
BlockPtr blockOf(TypeRef type, std::span<const Value> values);
BlockPtr constantBlock(TypeRef type, const Value& value, uint32_t size);
/// For metadata tables and tests.
Page pageOf(std::span<const TypeRef> types, std::span<const Value::List> rows);

}  // namespace kaon
