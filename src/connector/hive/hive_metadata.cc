#include "connector/hive/hive_metadata.h"

#include "base/text.h"
#include "connector/hive/analyzed_statistics.h"
#include "connector/hive/hive_write.h"
#include "connector/hive/partition/partition_sync.h"
#include "connector/hive/partition/partitions_table.h"
#include "connector/metastore/path_names.h"
#include "connector/metastore/views.h"
#include "spi/handle.h"

namespace kaon::hive {
namespace {

constexpr const char* kLocation = "location";

struct AnalyzeHandle {
  TableName table;
  std::string dataSummary;
};

/// Iceberg and Delta Lake keep their tables in the same metastore, and their folders hold files that are not current.
void requireHiveTable(const metastore::Table& table) {
  const auto provider = table.parameters.find("spark.sql.sources.provider");
  const bool isDelta = provider != table.parameters.end() && equalsIgnoreCase(provider->second, "delta");
  if (isDelta || table.parameters.contains("table_type")) {
    throwError(ErrorCode::kUnsupportedTableType, "Cannot query {} table '{}.{}'",
               isDelta ? "Delta Lake" : table.parameters.at("table_type"), table.name.schema, table.name.table);
  }
}

HiveTable tableToChange(const Handle& handle) {
  auto table = unpackHandle<HiveTable>(handle);
  if (table.listsPartitions)
    throwError(ErrorCode::kNotSupported, "Table {}{} can only be read", table.stored.name.table, kPartitionsSuffix);
  return table;
}

}  // namespace

metastore::Database HiveMetadata::requireSchema(const std::string& schema) const {
  auto database = catalog_.metastore->findDatabase(schema);
  if (!database) throwError(ErrorCode::kNotFound, "Schema {} not found", schema);
  return std::move(*database);
}

std::vector<std::string> HiveMetadata::listSchemas(const Session&) { return catalog_.metastore->databaseNames(); }

bool HiveMetadata::schemaExists(const Session&, const std::string& schema) {
  return catalog_.metastore->findDatabase(schema).has_value();
}

PropertyValues HiveMetadata::schemaPropertyValues(const Session&, const std::string& schema) {
  return {{kLocation, Value::string(requireSchema(schema).location)}};
}

std::vector<std::string> HiveMetadata::listTables(const Session&, const std::string& schema) {
  return catalog_.metastore->tableNames(schema);
}

std::optional<Handle> HiveMetadata::findTable(const Session&, const TableName& name) {
  auto stored = catalog_.metastore->findTable(name);
  const bool listsPartitions = !stored && name.table.ends_with(kPartitionsSuffix);
  if (listsPartitions)
    stored = catalog_.metastore->findTable(
        {name.schema, name.table.substr(0, name.table.size() - kPartitionsSuffix.size())});
  if (!stored || stored->kind == metastore::TableKind::kView) return std::nullopt;
  if (listsPartitions && stored->partitionColumns.empty()) return std::nullopt;
  requireHiveTable(*stored);
  HiveTable table = HiveTable::of(std::move(*stored), catalog_.settings);
  table.listsPartitions = listsPartitions;
  return packHandle(table);
}

TableMetadata HiveMetadata::tableMetadata(const Session&, const Handle& handle) {
  const auto table = unpackHandle<HiveTable>(handle);
  return table.listsPartitions ? describePartitionsTable(table) : table.describe();
}

TableStatistics HiveMetadata::tableStatistics(const Session&, const Handle& handle,
                                              const std::vector<uint32_t>& columns) {
  if (!catalog_.settings.givesTableStatistics) return {};
  const auto table = unpackHandle<HiveTable>(handle);
  if (table.listsPartitions) return {};
  std::optional<TableStatistics> analyzed = analyzedStatistics(catalog_, table);
  if (!analyzed) return statistics_.estimate(table, columns);
  std::vector<uint32_t> others = columns;
  std::erase_if(others, [&](uint32_t ordinal) { return analyzed->columns.at(ordinal).nullFraction.has_value(); });
  if (others.empty()) return *analyzed;
  const TableStatistics estimated = statistics_.estimate(table, others);
  for (const uint32_t ordinal : others) {
    if (ordinal < estimated.columns.size()) analyzed->columns[ordinal] = estimated.columns[ordinal];
  }
  return *analyzed;
}

Handle HiveMetadata::beginAnalyze(const Session&, const Handle& handle) {
  const HiveTable table = tableToChange(handle);
  table.requireSupportedLayout();
  return packHandle(AnalyzeHandle{table.stored.name, dataSummary(catalog_, table)});
}

void HiveMetadata::finishAnalyze(const Session&, const Handle& analysis, const TableStatistics& statistics) {
  const auto handle = unpackHandle<AnalyzeHandle>(analysis);
  const std::scoped_lock lock(changing_);
  storeStatistics(catalog_, handle.table, handle.dataSummary, statistics);
}

std::optional<FilterPushdown> HiveMetadata::applyFilter(const Session&, const Handle& handle,
                                                        const TupleDomain& filter) {
  auto table = unpackHandle<HiveTable>(handle);
  if (table.listsPartitions) return std::nullopt;
  FilterPushdown pushdown;
  for (const auto& [ordinal, domain] : filter.columns) {
    if (!table.isPartitionColumn(ordinal)) continue;
    table.enforced.restrict(ordinal, domain);
    pushdown.enforcedColumns.push_back(ordinal);
  }
  if (pushdown.enforcedColumns.empty()) return std::nullopt;
  pushdown.table = packHandle(table);
  return pushdown;
}

std::vector<ObjectProperty> HiveMetadata::schemaProperties() {
  return {{kLocation, varcharType(), "The folder for the schema's managed tables"}};
}

void HiveMetadata::createSchema(const Session& session, const std::string& schema, const PropertyValues& properties) {
  metastore::Database database{.name = schema, .owner = session.user};
  if (properties.contains(kLocation)) {
    database.location = properties.at(kLocation).asString();
    catalog_.files->createDirectory(database.location);
  }
  catalog_.metastore->createDatabase(database);
}

void HiveMetadata::dropSchema(const Session&, const std::string& schema) { catalog_.metastore->dropDatabase(schema); }

HiveTable HiveMetadata::define(const Session& session, const TableMetadata& table) const {
  std::string location =
      childLocation(requireSchema(table.name.schema).location, metastore::folderName(table.name.table));
  return defineTable(table, session.user, std::move(location), catalog_.settings);
}

void HiveMetadata::createTable(const Session& session, const TableMetadata& definition) {
  const HiveTable table = define(session, definition);
  const std::scoped_lock lock(changing_);
  if (table.stored.kind == metastore::TableKind::kManaged) requireUnusedLocation(catalog_, table);
  if (const auto found = catalog_.files->status(table.stored.location); found && !found->isDirectory) {
    throwError(ErrorCode::kInvalidTableProperty, "External location must be a directory: {}", found->location);
  }
  catalog_.files->createDirectory(table.stored.location);
  catalog_.metastore->createTable(table.stored, {});
}

void HiveMetadata::dropTable(const Session&, const Handle& handle) {
  const metastore::Table table = tableToChange(handle).stored;
  const std::scoped_lock lock(changing_);
  catalog_.metastore->dropTable(table.name);
  if (table.kind == metastore::TableKind::kManaged) catalog_.files->removeTree(table.location);
}

Handle HiveMetadata::beginCreateTable(const Session& session, const TableMetadata& table) {
  const std::scoped_lock lock(changing_);
  return packHandle(beginTableWrite(catalog_, define(session, table), true));
}

Handle HiveMetadata::beginInsert(const Session&, const Handle& table) {
  return packHandle(beginTableWrite(catalog_, tableToChange(table), false));
}

void HiveMetadata::finishWrite(const Session&, const Handle& write, const std::vector<std::string>& fragments) {
  std::vector<StagedFile> files;
  for (const std::string& fragment : fragments) files.push_back(deserialize<StagedFile>(fragment));
  const std::scoped_lock lock(changing_);
  commitTableWrite(catalog_, unpackHandle<TableWrite>(write), files);
}

void HiveMetadata::abortWrite(const Session&, const Handle& write) {
  catalog_.files->removeTree(unpackHandle<TableWrite>(write).stagingFolder);
}

std::vector<Procedure> HiveMetadata::procedures() {
  const auto sync = [this](const Session& session, const Value::List& arguments) {
    if (std::ranges::any_of(arguments, &Value::isNull))
      throwError(ErrorCode::kInvalidProcedureArgument, "No argument of sync_partition_metadata can be null");
    const TableName name{toLowerAscii(arguments[0].asString()), toLowerAscii(arguments[1].asString())};
    const std::scoped_lock lock(changing_);
    const std::optional<Handle> table = findTable(session, name);
    if (!table) throwError(ErrorCode::kTableNotFound, "Table '{}.{}' not found", name.schema, name.table);
    syncPartitions(catalog_, tableToChange(*table), arguments[2].asString(), arguments[3].asBoolean());
  };
  return {{.schema = "system",
           .name = "sync_partition_metadata",
           .parameters = {{"schema_name", varcharType()},
                          {"table_name", varcharType()},
                          {"mode", varcharType()},
                          {"case_sensitive", booleanType(), Value::boolean(true)}},
           .run = sync}};
}

std::optional<metastore::Table> HiveMetadata::findViewTable(const TableName& name) const {
  auto table = catalog_.metastore->findTable(name);
  return table && table->kind == metastore::TableKind::kView ? table : std::nullopt;
}

std::optional<ViewDefinition> HiveMetadata::findView(const Session&, const TableName& name) {
  return findViewTable(name).transform(metastore::viewDefinition);
}

void HiveMetadata::createView(const Session&, const TableName& name, const ViewDefinition& view, bool replace) {
  const std::scoped_lock lock(changing_);
  if (replace && findViewTable(name)) return catalog_.metastore->replaceTable(metastore::viewTable(name, view));
  catalog_.metastore->createTable(metastore::viewTable(name, view), {});
}

void HiveMetadata::dropView(const Session&, const TableName& name) {
  const std::scoped_lock lock(changing_);
  if (!findViewTable(name)) throwError(ErrorCode::kNotFound, "View {}.{} not found", name.schema, name.table);
  catalog_.metastore->dropTable(name);
}

}  // namespace kaon::hive
