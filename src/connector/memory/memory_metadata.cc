#include "connector/memory/memory_metadata.h"

#include "spi/handle.h"

namespace kaon::memory {
namespace {

struct TableHandle {
  uint64_t id = 0;
  uint64_t segments = 0;
};

template <typename T>
void appendNames(std::vector<std::string>& names, const std::map<TableName, T>& relations, const std::string& schema) {
  for (auto it = relations.lower_bound({schema, ""}); it != relations.end() && it->first.schema == schema; ++it) {
    names.push_back(it->first.table);
  }
}

}  // namespace

MemoryMetadata::Table& MemoryMetadata::tableWithId(uint64_t id) {
  const auto found = tables_.find(id);
  if (found == tables_.end()) throwError(ErrorCode::kTableNotFound, "The table was dropped while the query ran");
  return found->second;
}

void MemoryMetadata::requireFreeName(const TableName& name) const {
  if (!schemas_.contains(name.schema)) throwError(ErrorCode::kNotFound, "Schema {} not found", name.schema);
  if (tableIds_.contains(name) || views_.contains(name)) {
    throwError(ErrorCode::kAlreadyExists, "A table or view named {}.{} already exists", name.schema, name.table);
  }
}

std::vector<std::string> MemoryMetadata::namesIn(const std::string& schema) const {
  std::vector<std::string> names;
  appendNames(names, tableIds_, schema);
  appendNames(names, views_, schema);
  return names;
}

std::vector<SegmentInfo> MemoryMetadata::segments(const Handle& table) {
  const auto handle = unpackHandle<TableHandle>(table);
  const std::lock_guard lock(mutex_);
  return std::span(tableWithId(handle.id).segments).first(handle.segments) | std::ranges::to<std::vector>();
}

WritesInUse MemoryMetadata::writesInUse() {
  const std::lock_guard lock(mutex_);
  WritesInUse writes{lastId_};
  for (const Table& table : std::views::values(tables_)) writes.ids.append_range(table.writes);
  std::ranges::sort(writes.ids);
  return writes;
}

std::vector<std::string> MemoryMetadata::listSchemas(const Session&) {
  const std::lock_guard lock(mutex_);
  return {schemas_.begin(), schemas_.end()};
}

std::vector<std::string> MemoryMetadata::listTables(const Session&, const std::string& schema) {
  const std::lock_guard lock(mutex_);
  return namesIn(schema);
}

std::optional<Handle> MemoryMetadata::findTable(const Session&, const TableName& name) {
  const std::lock_guard lock(mutex_);
  const auto found = tableIds_.find(name);
  if (found == tableIds_.end()) return std::nullopt;
  return packHandle(TableHandle{found->second, tableWithId(found->second).segments.size()});
}

TableMetadata MemoryMetadata::tableMetadata(const Session&, const Handle& table) {
  const std::lock_guard lock(mutex_);
  return tableWithId(unpackHandle<TableHandle>(table).id).metadata;
}

TableStatistics MemoryMetadata::tableStatistics(const Session&, const Handle& handle, const std::vector<uint32_t>&) {
  const std::lock_guard lock(mutex_);
  const Table& table = tableWithId(unpackHandle<TableHandle>(handle).id);
  const auto rows = static_cast<double>(table.rows);
  TableStatistics statistics{.rows = rows};
  if (table.rows == 0) return statistics;
  for (const auto& [column, summary] : std::views::zip(table.metadata.columns, table.columns)) {
    statistics.columns.push_back(
        {.nullFraction = static_cast<double>(summary.nulls) / rows, .min = summary.min, .max = summary.max});
    if (column.type->physical >= Physical::kString) {
      statistics.columns.back().averageSize = static_cast<double>(summary.bytes) / rows;
    }
  }
  for (const auto& [ordinal, analyzed] : table.analyzed) statistics.columns[ordinal] = analyzed;
  return statistics;
}

Handle MemoryMetadata::beginAnalyze(const Session&, const Handle& table) { return table; }

void MemoryMetadata::finishAnalyze(const Session&, const Handle& analysis, const TableStatistics& statistics) {
  const auto handle = unpackHandle<TableHandle>(analysis);
  const std::lock_guard lock(mutex_);
  Table& table = tableWithId(handle.id);
  // An insert since the analysis began has made it stale.
  if (table.segments.size() != handle.segments) return;
  for (size_t ordinal = 0; ordinal < statistics.columns.size(); ++ordinal) {
    if (statistics.columns[ordinal].nullFraction) table.analyzed[ordinal] = statistics.columns[ordinal];
  }
}

void MemoryMetadata::createSchema(const Session&, const std::string& schema, const PropertyValues&) {
  const std::lock_guard lock(mutex_);
  if (!schemas_.insert(schema).second) throwError(ErrorCode::kAlreadyExists, "Schema {} already exists", schema);
}

void MemoryMetadata::dropSchema(const Session&, const std::string& schema) {
  const std::lock_guard lock(mutex_);
  if (!namesIn(schema).empty()) throwError(ErrorCode::kSchemaNotEmpty, "Schema {} is not empty", schema);
  if (schemas_.erase(schema) == 0) throwError(ErrorCode::kNotFound, "Schema {} not found", schema);
}

void MemoryMetadata::createTable(const Session&, const TableMetadata& table) {
  const std::lock_guard lock(mutex_);
  requireFreeName(table.name);
  tables_[++lastId_] = {.metadata = table, .columns = std::vector<ColumnSummary>(table.columns.size())};
  tableIds_[table.name] = lastId_;
}

void MemoryMetadata::dropTable(const Session&, const Handle& table) {
  const uint64_t id = unpackHandle<TableHandle>(table).id;
  const std::lock_guard lock(mutex_);
  tableIds_.erase(tableWithId(id).metadata.name);
  tables_.erase(id);
  store_.dropTable(id);
}

Handle MemoryMetadata::beginWrite(uint64_t tableId) {
  WriteHandle write{.tableId = tableId, .writeId = ++lastId_};
  tableWithId(tableId).writes.insert(write.writeId);
  for (const ColumnMetadata& column : tableWithId(tableId).metadata.columns) write.types.push_back(column.type);
  return packHandle(write);
}

Handle MemoryMetadata::beginCreateTable(const Session&, const TableMetadata& table) {
  const std::lock_guard lock(mutex_);
  requireFreeName(table.name);
  tables_[++lastId_] = {.metadata = table, .columns = std::vector<ColumnSummary>(table.columns.size())};
  unnamedTables_.insert(lastId_);
  return beginWrite(lastId_);
}

Handle MemoryMetadata::beginInsert(const Session&, const Handle& table) {
  const std::lock_guard lock(mutex_);
  return beginWrite(unpackHandle<TableHandle>(table).id);
}

void MemoryMetadata::finishWrite(const Session&, const Handle& write, const std::vector<std::string>& fragments) {
  const uint64_t id = unpackHandle<WriteHandle>(write).tableId;
  std::vector<SegmentInfo> segments;
  for (const std::string& fragment : fragments) segments.push_back(deserialize<SegmentInfo>(fragment));

  const std::lock_guard lock(mutex_);
  Table& table = tableWithId(id);
  if (unnamedTables_.contains(id)) {
    requireFreeName(table.metadata.name);
    tableIds_[table.metadata.name] = id;
    unnamedTables_.erase(id);
  }
  for (SegmentInfo& segment : segments) {
    table.analyzed.clear();
    table.rows += segment.rows;
    for (size_t i = 0; i < table.columns.size(); ++i) table.columns[i].merge(segment.columns[i]);
    segment.columns = {};
    table.segments.push_back(std::move(segment));
  }
}

void MemoryMetadata::abortWrite(const Session&, const Handle& write) {
  const auto handle = unpackHandle<WriteHandle>(write);
  const std::lock_guard lock(mutex_);
  if (unnamedTables_.erase(handle.tableId) > 0) tables_.erase(handle.tableId);
  if (const auto table = tables_.find(handle.tableId); table != tables_.end())
    table->second.writes.erase(handle.writeId);
  store_.dropWrite(handle.writeId);
}

std::optional<ViewDefinition> MemoryMetadata::findView(const Session&, const TableName& name) {
  const std::lock_guard lock(mutex_);
  const auto found = views_.find(name);
  return found == views_.end() ? std::nullopt : std::optional(found->second);
}

void MemoryMetadata::createView(const Session&, const TableName& name, const ViewDefinition& view, bool replace) {
  const std::lock_guard lock(mutex_);
  if (!replace || !views_.contains(name)) requireFreeName(name);
  views_[name] = view;
}

void MemoryMetadata::dropView(const Session&, const TableName& name) {
  const std::lock_guard lock(mutex_);
  if (views_.erase(name) == 0) throwError(ErrorCode::kNotFound, "View {}.{} not found", name.schema, name.table);
}

}  // namespace kaon::memory
