#pragma once

#include "connector/hive/hive_table.h"
#include "spi/connector.h"

/// Sinks write their files into a hidden folder, from which the commit moves them into the table.
namespace kaon::hive {

/// The contents of a write's handle.
struct TableWrite {
  HiveTable table;
  bool createsTable = false;
  std::string stagingFolder;
};

/// The contents of a fragment.
struct StagedFile {
  std::string name;
  std::string partition;
};

/// Throws HIVE_PATH_ALREADY_EXISTS if a new managed table would adopt files, which DROP TABLE would then remove.
void requireUnusedLocation(const Catalog& catalog, const HiveTable& table);

TableWrite beginTableWrite(const Catalog& catalog, HiveTable table, bool createsTable);
std::unique_ptr<PageSink> openTableSink(const Catalog& catalog, TableWrite write, std::string queryId);
/// If it fails, it takes back what it had moved.
void commitTableWrite(const Catalog& catalog, const TableWrite& write, const std::vector<StagedFile>& files);

}  // namespace kaon::hive
