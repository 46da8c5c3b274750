#include "connector/hive/partition/partition_sync.h"

#include "base/text.h"
#include "connector/hive/partition/partitions.h"
#include "connector/metastore/path_names.h"

namespace kaon::hive {
namespace {

std::vector<metastore::Partition> partitionFolders(FileSystem& files, const metastore::Table& table,
                                                   bool caseSensitive) {
  std::vector<metastore::Partition> found{{"", table.location, table.format}};
  for (const metastore::Column& column : table.partitionColumns) {
    const std::string prefix = metastore::escapePathName(column.name) + "=";
    for (const metastore::Partition& parent : std::exchange(found, {})) {
      for (const FileEntry& entry : files.list(parent.location)) {
        const std::string_view folder = locationName(entry.location);
        const std::string_view start = folder.substr(0, prefix.size());
        if (!entry.isDirectory || !(caseSensitive ? start == prefix : equalsIgnoreCase(start, prefix))) continue;
        // Other writers escape other characters, and a value must have one name.
        const std::string value = metastore::escapePathName(metastore::unescapePathName(folder.substr(prefix.size())));
        found.push_back({fmt::format("{}{}{}{}", parent.name, parent.name.empty() ? "" : "/", prefix, value),
                         entry.location, table.format});
      }
    }
  }
  return found;
}

}  // namespace

void syncPartitions(const Catalog& catalog, const HiveTable& table, std::string_view mode, bool caseSensitive) {
  const bool adds = equalsIgnoreCase(mode, "ADD") || equalsIgnoreCase(mode, "FULL");
  const bool drops = equalsIgnoreCase(mode, "DROP") || equalsIgnoreCase(mode, "FULL");
  if (!adds && !drops) {
    throwError(ErrorCode::kInvalidProcedureArgument, "Invalid partition metadata sync mode: {}. Use ADD, DROP or FULL",
               mode);
  }
  const metastore::Table& stored = table.stored;
  if (!table.isPartitioned())
    throwError(ErrorCode::kInvalidProcedureArgument, "Table is not partitioned: {}.{}", stored.name.schema,
               stored.name.table);
  table.requireSupportedLayout();

  const auto folders =
      adds ? partitionFolders(*catalog.files, stored, caseSensitive) : std::vector<metastore::Partition>();
  // A value of the wrong type would make the table unreadable, so it fails the call before any change.
  for (const metastore::Partition& folder : folders) partitionValues(table, folder.name);
  for (const std::string& name : drops ? matchingPartitions(catalog, table, {}) : std::vector<std::string>()) {
    const auto partition = catalog.metastore->findPartition(stored, name);
    if (partition && !catalog.files->status(partition->location)) catalog.metastore->dropPartition(stored, name);
  }
  for (const metastore::Partition& folder : folders) {
    if (!catalog.metastore->findPartition(stored, folder.name)) catalog.metastore->addPartition(stored, folder);
  }
}

}  // namespace kaon::hive
