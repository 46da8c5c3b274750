#pragma once

#include "connector/hive/hive_statistics.h"
#include "spi/metadata.h"

namespace kaon::hive {

class HiveMetadata final : public Metadata {
 public:
  explicit HiveMetadata(const Catalog& catalog) : catalog_(catalog), statistics_(catalog) {}

  std::vector<std::string> listSchemas(const Session& session) override;
  bool schemaExists(const Session& session, const std::string& schema) override;
  PropertyValues schemaPropertyValues(const Session& session, const std::string& schema) override;
  std::vector<std::string> listTables(const Session& session, const std::string& schema) override;
  std::optional<Handle> findTable(const Session& session, const TableName& name) override;
  TableMetadata tableMetadata(const Session& session, const Handle& table) override;
  TableStatistics tableStatistics(const Session& session, const Handle& table,
                                  const std::vector<uint32_t>& columns) override;
  std::optional<FilterPushdown> applyFilter(const Session& session, const Handle& table,
                                            const TupleDomain& filter) override;

  std::vector<ObjectProperty> schemaProperties() override;
  std::vector<ObjectProperty> tableProperties() override { return hiveTableProperties(); }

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

  std::vector<Procedure> procedures() override;

  std::optional<ViewDefinition> findView(const Session& session, const TableName& name) override;
  void createView(const Session& session, const TableName& name, const ViewDefinition& view, bool replace) override;
  void dropView(const Session& session, const TableName& name) override;

 private:
  metastore::Database requireSchema(const std::string& schema) const;
  HiveTable define(const Session& session, const TableMetadata& table) const;
  std::optional<metastore::Table> findViewTable(const TableName& name) const;

  const Catalog& catalog_;
  StatisticsEstimator statistics_;
  /// Held by changes that touch both the files and the metastore.
  std::mutex changing_;
};

}  // namespace kaon::hive
