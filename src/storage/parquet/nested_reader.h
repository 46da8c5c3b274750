#pragma once

#include "storage/parquet/column_reader.h"

namespace kaon::parquet {

/// For an array, map or row. Only the leaves that `type` names are read, and the fields that the file lacks are null.
std::unique_ptr<ColumnReader> openNestedColumn(FileInput& input, const RowGroup& group, const Field& field,
                                               TypeRef type);

}  // namespace kaon::parquet
