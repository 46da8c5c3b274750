#pragma once

#include "expression/expr.h"
#include "spi/table.h"

namespace kaon {

struct ScanColumn {
  Column column;
  uint32_t ordinal = 0;
};

struct DynamicFilterTarget {
  uint32_t filterId = 0;
  Column column;
};

/// No sources. Outputs its columns.
struct TableScanNode {
  std::string catalog;
  TableName name;
  Handle table;
  std::vector<ScanColumn> columns;
  std::vector<DynamicFilterTarget> dynamicFilters;
  /// Set when the plan is distributed: only the coordinator can read the table.
  bool onCoordinator = false;
};

/// Where a write goes. Nothing is created before the query runs.
struct WriteTarget {
  std::string catalog;
  /// The table to create, or the one to insert into.
  TableMetadata metadata;
  /// Present for an insert.
  std::optional<Handle> table;
};

/// Writes its source in parallel. Outputs rows of a bigint count and a varbinary fragment, which may be null.
struct TableWriterNode {
  WriteTarget target;
  /// One for each column of the table that is not hidden, of its type. NOT NULL is checked here.
  std::vector<Column> inputs;
  Column rows;
  Column fragment;
};

/// Over a TableWriterNode: commits the write, and outputs the number of rows as one bigint.
struct TableFinishNode {
  Column writtenRows;
  Column fragment;
  Column rows;
};

}  // namespace kaon
