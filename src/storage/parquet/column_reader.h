#pragma once

#include "data/block.h"
#include "storage/parquet/page_reader.h"

namespace kaon::parquet {

/// Reads one column of one row group.
class ColumnReader {
 public:
  virtual ~ColumnReader() = default;

  /// The values at `rows`, which count from the row group's row `firstRow` and lie after those of earlier calls. The
  /// block may have any encoding and be narrow.
  virtual BlockPtr read(int64_t firstRow, Selection rows) = 0;
};

/// For a top-level field. Throws NOT_SUPPORTED if it cannot be read as `type`.
std::unique_ptr<ColumnReader> openColumn(FileInput& input, const RowGroup& group, const Field& field, TypeRef type);

}  // namespace kaon::parquet
