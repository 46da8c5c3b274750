#include "connector/hive/partition/partitions_table.h"

#include "connector/hive/partition/partitions.h"
#include "data/block_ops.h"

namespace kaon::hive {

TableMetadata describePartitionsTable(const HiveTable& table) {
  TableMetadata described{.name = table.stored.name};
  described.name.table += kPartitionsSuffix;
  for (const metastore::Column& column : table.stored.partitionColumns)
    described.columns.push_back({column.name, table.types[table.dataColumns() + described.columns.size()]});
  return described;
}

std::unique_ptr<PageSource> readPartitionsTable(const Catalog& catalog, const HiveTable& table,
                                                const std::vector<uint32_t>& columns) {
  std::vector<Value::List> rows;
  for (const std::string& name : matchingPartitions(catalog, table, {})) {
    if (catalog.metastore->findPartition(table.stored, name)) rows.push_back(partitionValues(table, name));
  }
  std::optional<Page> page;
  if (!rows.empty()) page = project(pageOf(std::span(table.types).subspan(table.dataColumns()), rows), columns);
  return pageSourceOf([page = std::move(page)]() mutable { return std::exchange(page, std::nullopt); });
}

}  // namespace kaon::hive
