#include "connector/hive/hive_write.h"

#include "base/log.h"
#include "net/encoding.h"

namespace kaon::hive {
namespace {

/// Cleaning up must not decide a query's outcome.
void cleanUp(const std::function<void()>& step) try { step(); } catch (const Error& error) {
  logWarning("A write left files behind: {}", error.message());
}

/// Moves staged files, and takes them back when destroyed unless they are kept.
class Publication {
 public:
  explicit Publication(FileSystem& files) : files_(files) {}
  Publication(const Publication&) = delete;
  Publication& operator=(const Publication&) = delete;
  ~Publication() {
    for (const std::string& location : std::views::reverse(created_)) cleanUp([&] { files_.remove(location); });
  }

  void createFolder(const std::string& folder) {
    if (files_.status(folder)) return;
    createFolder(std::string(parentLocation(folder)));
    files_.createDirectory(folder);
    created_.push_back(folder);
  }
  void move(const std::string& from, const std::string& to) {
    created_.push_back(to);
    files_.rename(from, to);
  }
  void keep() { created_.clear(); }

 private:
  FileSystem& files_;
  std::vector<std::string> created_;
};

void requireSameTable(const Catalog& catalog, const metastore::Table& table) {
  const auto now = catalog.metastore->findTable(table.name);
  if (!now || now->location != table.location || now->dataColumns != table.dataColumns ||
      now->partitionColumns != table.partitionColumns) {
    throwError(ErrorCode::kTransactionConflict, "Table {}.{} was dropped or changed during the insert",
               table.name.schema, table.name.table);
  }
}

}  // namespace

void requireUnusedLocation(const Catalog& catalog, const HiveTable& table) {
  const TableName& name = table.stored.name;
  if (catalog.metastore->findTable(name)) {
    throwError(ErrorCode::kAlreadyExists, "A table or view named {}.{} already exists", name.schema, name.table);
  }
  if (!catalog.files->list(table.stored.location).empty()) {
    throwError(ErrorCode::kHivePathAlreadyExists, "Target directory for table '{}.{}' already exists: {}", name.schema,
               name.table, table.stored.location);
  }
}

TableWrite beginTableWrite(const Catalog& catalog, HiveTable table, bool createsTable) {
  table.requireSupportedLayout();
  const metastore::Table& stored = table.stored;
  if (stored.isBucketed) throwError(ErrorCode::kNotSupported, "Writing to bucketed tables is not supported");
  if (stored.kind == metastore::TableKind::kExternal && !catalog.settings.writesExternalTables) {
    throwError(ErrorCode::kNotSupported,
               "Cannot write to non-managed Hive table: set hive.non-managed-table-writes-enabled");
  }
  if (createsTable) requireUnusedLocation(catalog, table);
  // Near the table, because a move cannot leave its file system.
  std::string staging =
      childLocation(createsTable ? parentLocation(stored.location) : stored.location, ".staging-" + randomToken(8));
  catalog.files->createDirectory(staging);
  return {std::move(table), createsTable, std::move(staging)};
}

void commitTableWrite(const Catalog& catalog, const TableWrite& write, const std::vector<StagedFile>& files) {
  const metastore::Table& table = write.table.stored;
  write.createsTable ? requireUnusedLocation(catalog, write.table) : requireSameTable(catalog, table);

  Publication publication(*catalog.files);
  publication.createFolder(table.location);
  std::map<std::string, std::string> folders{{"", table.location}};
  std::vector<metastore::Partition> added;
  for (const auto& [name, partition] : files) {
    if (!folders.contains(partition)) {
      const auto existing = catalog.metastore->findPartition(table, partition);
      if (existing && existing->format != table.format) {
        throwError(ErrorCode::kNotSupported, "Cannot write to partition {}, which has the format {}", partition,
                   existing->format);
      }
      folders[partition] = existing ? existing->location : childLocation(table.location, partition);
      if (!existing) {
        if (!catalog.files->list(folders[partition]).empty()) {
          throwError(ErrorCode::kHivePathAlreadyExists, "Target directory for new partition '{}' already exists: {}",
                     partition, folders[partition]);
        }
        added.push_back({partition, folders[partition], table.format});
      }
      publication.createFolder(folders[partition]);
    }
    publication.move(childLocation(write.stagingFolder, name), childLocation(folders[partition], name));
  }
  if (write.createsTable) {
    catalog.metastore->createTable(table, added);
  } else {
    for (const metastore::Partition& partition : added) catalog.metastore->addPartition(table, partition);
  }
  publication.keep();
  cleanUp([&] { catalog.files->removeTree(write.stagingFolder); });
}

}  // namespace kaon::hive
