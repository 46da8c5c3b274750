#pragma once

#include <set>

#include "connector/memory/segment.h"

namespace kaon::memory {

class MemoryMetadata final : public Metadata {
 public:
  explicit MemoryMetadata(SegmentStore& store) : store_(store) {}

  /// Those that the table had when its handle was made, so that a scan does not see later inserts.
  std::vector<SegmentInfo> segments(const Handle& table);
  WritesInUse writesInUse();

  std::vector<std::string> listSchemas(const Session& session) override;
  std::vector<std::string> listTables(const Session& session, const std::string& schema) override;
  std::optional<Handle> findTable(const Session& session, const TableName& name) override;
  TableMetadata tableMetadata(const Session& session, const Handle& table) override;
  TableStatistics tableStatistics(const Session& session, const Handle& table,
                                  const std::vector<uint32_t>& columns) override;

  void createSchema(const Session& session, const std::string& schema, const PropertyValues& properties) override;
  void dropSchema(const Session& session, const std::string& schema) override;
  void createTable(const Session& session, const TableMetadata& table) override;
  void dropTable(const Session& session, const Handle& table) override;

  Handle beginCreateTable(const Session& session, const TableMetadata& table) override;
  Handle beginInsert(const Session& session, const Handle& table) override;
  void finishWrite(const Session& session, const Handle& write, const std::vector<std::string>& fragments) override;
  void abortWrite(const Session& session, const Handle& write) override;

  Handle beginAnalyze(const Session& session, const Handle& table) override;
  void finishAnalyze(const Session& session, const Handle& analysis, const TableStatistics& statistics) override;

  std::optional<ViewDefinition> findView(const Session& session, const TableName& name) override;
  void createView(const Session& session, const TableName& name, const ViewDefinition& view, bool replace) override;
  void dropView(const Session& session, const TableName& name) override;

 private:
  struct Table {
    TableMetadata metadata;
    std::vector<SegmentInfo> segments;
    int64_t rows = 0;
    std::vector<ColumnSummary> columns;
    std::set<uint64_t> writes;
    /// What ANALYZE found, by ordinal. An insert clears it.
    std::map<size_t, ColumnStatistics> analyzed;
  };

  // The caller holds the lock.
  Table& tableWithId(uint64_t id);
  Handle beginWrite(uint64_t tableId);
  void requireFreeName(const TableName& name) const;
  std::vector<std::string> namesIn(const std::string& schema) const;

  SegmentStore& store_;
  std::mutex mutex_;
  std::set<std::string> schemas_{"default"};
  std::map<uint64_t, Table> tables_;
  std::map<TableName, uint64_t> tableIds_;
  /// Those whose CREATE TABLE AS is still running.
  std::set<uint64_t> unnamedTables_;
  std::map<TableName, ViewDefinition> views_;
  uint64_t lastId_ = firstId();
};

}  // namespace kaon::memory
