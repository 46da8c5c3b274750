#pragma once

#include "connector/hive/hive_table.h"

/// What ANALYZE counted. It is kept in a parameter of the table, with a summary of the files that were read.
namespace kaon::hive {

/// Changes when a file of the table is added, removed or rewritten, or its columns change. It lists every partition.
std::string dataSummary(const Catalog& catalog, const HiveTable& table);

/// Nothing unless the stored statistics still describe exactly the rows that the handle stands for.
std::optional<TableStatistics> analyzedStatistics(const Catalog& catalog, const HiveTable& table);

/// Columns that `statistics` leaves out keep what an earlier ANALYZE of the same data found.
void storeStatistics(const Catalog& catalog, const TableName& name, const std::string& summary,
                     const TableStatistics& statistics);

}  // namespace kaon::hive
