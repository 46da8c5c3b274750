#pragma once

#include "connector/hive/hive_table.h"

namespace kaon::hive {

/// The contents of a split's handle.
struct FileSplit {
  FileEntry file;
  std::string partition;
  parquet::RowRange rows;
};

std::unique_ptr<SplitSource> tableSplits(const Catalog& catalog, const ScanRequest& scan);

/// False if the file's statistics show that no row of the group is wanted.
bool mayHoldWantedRows(const Settings& settings, const HiveTable& table, const parquet::Footer& footer,
                       const parquet::RowGroup& group, const TupleDomain& wanted);

}  // namespace kaon::hive
