#pragma once

#include "spi/domain.h"
#include "storage/parquet/page_reader.h"

namespace kaon::parquet {

/// Where a table's column is in a file. The connector finds it, by name or by id.
struct ColumnBinding {
  /// Top-level. Null if the file lacks the column, which is then null in all rows.
  const Field* field = nullptr;
  TypeRef type = nullptr;

  bool isAlwaysNull() const { return field == nullptr || field->annotation == Annotation::kAlwaysNull; }
  /// Null for a column that is absent or nested.
  const ColumnChunk* chunkIn(const RowGroup& group) const;
};

/// Values of the column's type between which those of the row group lie, NaN aside. Nothing if that is not certain.
std::optional<std::pair<Value, Value>> columnBounds(const RowGroup& group, const ColumnBinding& column);

/// False if the statistics show that no row's value is in the domain.
bool mayHoldValueIn(const RowGroup& group, const ColumnBinding& column, const Domain& domain);

struct DictionarySize {
  double entries;
  double bytes;
};

/// Nothing unless all values are in the dictionary. Reads a page header.
std::optional<DictionarySize> dictionarySize(FileInput& input, const RowGroup& group, const ColumnBinding& column);

}  // namespace kaon::parquet
