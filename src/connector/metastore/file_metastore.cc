#include "connector/metastore/file_metastore.h"

#include "connector/metastore/documents.h"
#include "connector/metastore/path_names.h"

namespace kaon::metastore {
namespace {

constexpr std::string_view kDocument = ".trinoSchema";
constexpr std::string_view kPermissions = ".trinoPermissions";

/// An object exists exactly if its document does: `.SCHEMA.trinoSchema` in the root, and `.trinoSchema` in the folders
/// `SCHEMA/TABLE` and `SCHEMA/TABLE/COLUMN=VALUE`.
class FileMetastore final : public Metastore {
 public:
  FileMetastore(std::shared_ptr<FileSystem> fileSystem, std::string root)
      : files_(std::move(fileSystem)), root_(std::move(root)) {}

  std::vector<std::string> databaseNames() override {
    std::vector<std::string> names;
    for (const FileEntry& entry : files_->list(root_)) {
      const std::string_view name = locationName(entry.location);
      if (name.size() <= kDocument.size() + 1 || !name.starts_with('.') || !name.ends_with(kDocument)) continue;
      names.push_back(unescapePathName(name.substr(1, name.size() - kDocument.size() - 1)));
    }
    return names;
  }

  std::optional<Database> findDatabase(const std::string& name) override {
    const auto text = canBeFolderName(name) ? files_->readAll(databaseDocumentOf(name)) : std::nullopt;
    if (!text) return std::nullopt;
    Database database = readDatabaseDocument(*text, folderOf(name));
    database.name = name;
    return database;
  }

  void createDatabase(const Database& database) override {
    const std::scoped_lock lock(changing_);
    const std::string folder = folderOf(database.name);
    files_->createDirectory(folder);
    if (!files_->writeAtomically(databaseDocumentOf(database.name), databaseDocument(database, folder), false)) {
      throwError(ErrorCode::kAlreadyExists, "Schema {} already exists", database.name);
    }
  }

  void dropDatabase(const std::string& name) override {
    const std::scoped_lock lock(changing_);
    if (!tableNames(name).empty()) throwError(ErrorCode::kSchemaNotEmpty, "Schema {} is not empty", name);
    if (!removeDocument(databaseDocumentOf(name))) throwError(ErrorCode::kNotFound, "Schema {} not found", name);
    files_->remove(folderOf(name));
  }

  std::vector<std::string> tableNames(const std::string& database) override {
    std::vector<std::string> names;
    if (!canBeFolderName(database)) return names;
    for (const FileEntry& entry : files_->list(folderOf(database))) {
      if (entry.isDirectory && files_->status(childLocation(entry.location, kDocument))) {
        names.push_back(unescapePathName(locationName(entry.location)));
      }
    }
    return names;
  }

  std::optional<Table> findTable(const TableName& name) override {
    if (!canBeFolderName(name.schema) || !canBeFolderName(name.table)) return std::nullopt;
    const std::string folder = folderOf(name);
    const auto text = files_->readAll(childLocation(folder, kDocument));
    if (!text) return std::nullopt;
    Table table = readTableDocument(*text, folder);
    table.name = name;
    return table;
  }

  void createTable(const Table& table, const std::vector<Partition>& partitions) override {
    const std::scoped_lock lock(changing_);
    if (!findDatabase(table.name.schema)) throwError(ErrorCode::kNotFound, "Schema {} not found", table.name.schema);
    const std::string folder = folderOf(table.name);
    const std::string document = childLocation(folder, kDocument);
    if (!files_->status(document)) {
      files_->createDirectory(folder);
      // A crash may have left the partitions of an earlier table.
      removePartitions(folder);
      for (const Partition& partition : partitions) writePartition(table, partition);
      if (files_->writeAtomically(document, tableDocument(table, folder), false)) return;
    }
    throwError(ErrorCode::kAlreadyExists, "A table or view named {}.{} already exists", table.name.schema,
               table.name.table);
  }

  void replaceTable(const Table& table) override {
    const std::scoped_lock lock(changing_);
    const std::string document = requireTable(table.name);
    files_->remove(checksumOf(document));
    files_->writeAtomically(document, tableDocument(table, folderOf(table.name)), true);
  }

  void setTableParameter(const TableName& name, const std::string& key, const std::string& value) override {
    const std::scoped_lock lock(changing_);
    const std::string document = requireTable(name);
    const std::string changed = withParameter(files_->readAll(document).value_or(""), folderOf(name), key, value);
    files_->remove(checksumOf(document));
    files_->writeAtomically(document, changed, true);
  }

  void dropTable(const TableName& name) override {
    const std::scoped_lock lock(changing_);
    const std::string folder = folderOf(name);
    removeDocument(requireTable(name));
    removePartitions(folder);
    files_->removeTree(childLocation(folder, kPermissions));
    files_->remove(folder);
  }

  std::vector<std::string> partitionNames(const Table& table, const PartitionFilter& filter) override {
    const std::string folder = childLocation(folderOf(table.name), "");
    std::vector<std::string> names{""};
    for (size_t column = 0; column < table.partitionColumns.size(); ++column) {
      const std::string prefix = escapePathName(table.partitionColumns[column].name) + "=";
      for (const std::string& parent : std::exchange(names, {})) {
        for (const FileEntry& entry : files_->list(folder + parent)) {
          const std::string_view name = locationName(entry.location);
          if (entry.isDirectory && name.starts_with(prefix) &&
              filter(column, unescapePathName(name.substr(prefix.size())))) {
            names.push_back(entry.location.substr(folder.size()));
          }
        }
      }
    }
    return names;
  }

  std::optional<Partition> findPartition(const Table& table, const std::string& name) override {
    const std::string folder = childLocation(folderOf(table.name), name);
    const auto text = files_->readAll(childLocation(folder, kDocument));
    if (!text) return std::nullopt;
    Partition partition = readPartitionDocument(*text, folder);
    partition.name = name;
    return partition;
  }

  void addPartition(const Table& table, const Partition& partition) override {
    const std::scoped_lock lock(changing_);
    requireTable(table.name);
    writePartition(table, partition);
  }

  void dropPartition(const Table& table, const std::string& name) override {
    const std::scoped_lock lock(changing_);
    const std::string folder = childLocation(folderOf(table.name), name);
    removeDocument(childLocation(folder, kDocument));
    files_->remove(folder);
  }

 private:
  std::string folderOf(const std::string& database) const { return childLocation(root_, folderName(database)); }
  std::string folderOf(const TableName& name) const {
    return childLocation(folderOf(name.schema), folderName(name.table));
  }
  std::string databaseDocumentOf(const std::string& name) const {
    return childLocation(root_, fmt::format(".{}{}", folderName(name), kDocument));
  }

  /// Hadoop's local file system keeps one beside each file, and refuses a file that does not match it.
  static std::string checksumOf(const std::string& document) {
    return childLocation(parentLocation(document), fmt::format(".{}.crc", locationName(document)));
  }
  bool removeDocument(const std::string& document) {
    files_->remove(checksumOf(document));
    return files_->remove(document);
  }

  /// Returns the table's document.
  std::string requireTable(const TableName& name) {
    std::string document = childLocation(folderOf(name), kDocument);
    if (!files_->status(document))
      throwError(ErrorCode::kTableNotFound, "Table {}.{} not found", name.schema, name.table);
    return document;
  }

  void writePartition(const Table& table, const Partition& partition) {
    const std::string folder = childLocation(folderOf(table.name), partition.name);
    files_->createDirectory(folder);
    files_->writeAtomically(childLocation(folder, kDocument), partitionDocument(table, partition, folder), false);
  }

  /// Folders that hold data stay.
  void removePartitions(const std::string& folder) {
    for (const FileEntry& entry : files_->list(folder)) {
      if (!entry.isDirectory || !locationName(entry.location).contains('=')) continue;
      removeDocument(childLocation(entry.location, kDocument));
      removePartitions(entry.location);
      files_->remove(entry.location);
    }
  }

  const std::shared_ptr<FileSystem> files_;
  const std::string root_;
  std::mutex changing_;
};

}  // namespace

std::shared_ptr<Metastore> fileMetastore(std::shared_ptr<FileSystem> fileSystem, std::string root) {
  return std::make_shared<FileMetastore>(std::move(fileSystem), std::move(root));
}

}  // namespace kaon::metastore
