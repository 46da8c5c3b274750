#include "storage/parquet/chunk_statistics.h"

#include "data/block_ops.h"
#include "storage/parquet/decode/conversion.h"
#include "storage/parquet/decode/plain_decoder.h"

namespace kaon::parquet {
namespace {

/// Throws if the bytes are no value of the leaf, or none of the type.
Value decodeBound(const Field& leaf, TypeRef type, Conversion& conversion, std::string_view bytes) {
  const size_t lengthSize = leaf.type == StoredType::kByteArray ? 4 : 0;
  const auto size = static_cast<uint32_t>(bytes.size());
  const bool isNumber = type->physical != Physical::kString;
  const bool hasRightSize = lengthSize > 0 ? size > 0 || !isNumber : std::cmp_equal(size, std::max(leaf.width, 1));
  if (!hasRightSize) throwError(ErrorCode::kHiveBadData, "a bound has the wrong size");
  Buffer plain(lengthSize + size);
  std::memcpy(plain.as(), &size, lengthSize);
  bytes.copy(plain.as() + lengthSize, size);

  const Physical physical = storedPhysical(leaf);
  BufferPtr value = allocateBytes(widthOf(physical));
  PlainDecoder(leaf, {plain.as(), plain.size()}, 1).read({Selection::all(1)}, value->as());
  return valueAt(type, *canonical(conversion.apply(Block::flat(physical, 1, std::move(value))), type), 0);
}

}  // namespace

const ColumnChunk* ColumnBinding::chunkIn(const RowGroup& group) const {
  if (isAlwaysNull() || !field->leaf || field->repetitionLevel > 0) return nullptr;
  return &group.chunks[*field->leaf];
}

std::optional<std::pair<Value, Value>> columnBounds(const RowGroup& group, const ColumnBinding& column) try {
  const ColumnChunk* chunk = column.chunkIn(group);
  if (chunk == nullptr || !chunk->bounds || !Domain::supports(column.type)) return {};
  Conversion conversion(*column.field, column.type);
  Value min = decodeBound(*column.field, column.type, conversion, chunk->bounds->first);
  Value max = decodeBound(*column.field, column.type, conversion, chunk->bounds->second);
  if (column.type->isFloating() && (std::isnan(min.asDouble()) || std::isnan(max.asDouble()))) return {};
  if (compareValues(min, max) > 0) return {};
  return std::pair(std::move(min), std::move(max));
} catch (const Error& error) {
  // Reading the column will tell what is wrong with it, if anything is.
  if (error.code() == ErrorCode::kHiveBadData || error.code() == ErrorCode::kNotSupported) return {};
  throw;
}

bool mayHoldValueIn(const RowGroup& group, const ColumnBinding& column, const Domain& domain) {
  if (column.isAlwaysNull()) return domain.nullAllowed;
  const ColumnChunk* chunk = column.chunkIn(group);
  if (chunk == nullptr) return true;
  const bool mayHoldNull = column.field->definitionLevel > 0 && chunk->nulls != 0;
  if (domain.nullAllowed && mayHoldNull) return true;
  if (domain.ranges.empty() || (mayHoldNull && chunk->nulls == group.rows && !chunk->bounds)) return false;
  const auto bounds = columnBounds(group, column);
  return !bounds || domain.overlaps(bounds->first, bounds->second);
}

std::optional<DictionarySize> dictionarySize(FileInput& input, const RowGroup& group, const ColumnBinding& column) {
  const ColumnChunk* chunk = column.chunkIn(group);
  if (chunk == nullptr || !chunk->isAllDictionary) return std::nullopt;
  PageReader pages(input, *column.field, *chunk);
  pages.nextDataPage();
  return pages.dictionaryPage().transform([](const PageHeader& page) {
    return DictionarySize{static_cast<double>(page.values), static_cast<double>(page.uncompressedSize)};
  });
}

}  // namespace kaon::parquet
