#pragma once

#include <functional>

#include "base/session.h"
#include "spi/domain.h"
#include "spi/table.h"

namespace kaon {

struct FilterPushdown {
  Handle table;
  /// The columns whose domains every row of the new table satisfies, so that the engine need not check them.
  std::vector<uint32_t> enforcedColumns;
};

/// What CALL runs, on the coordinator.
struct Procedure {
  struct Parameter {
    std::string name;
    TypeRef type = nullptr;
    /// Without one, the argument is required.
    std::optional<Value> byDefault;
  };

  std::string schema;
  std::string name;
  std::vector<Parameter> parameters;
  /// Takes a value of its type, or null, for each parameter.
  std::function<void(const Session&, const Value::List&)> run;
};

/// A catalog's schemas and tables, on the coordinator. Thread-safe. The engine checks that names exist or are free
/// before it changes anything, but the connector must stay sound when two changes race. Each default refuses with
/// NOT_SUPPORTED, or declines a pushdown.
class Metadata {
 public:
  virtual ~Metadata() = default;

  virtual std::vector<std::string> listSchemas(const Session& session) = 0;
  /// True also for schemas that are not listed, such as tpch's sf7.
  virtual bool schemaExists(const Session& session, const std::string& schema);
  /// What SHOW CREATE SCHEMA shows.
  virtual PropertyValues schemaPropertyValues(const Session& /*session*/, const std::string& /*schema*/) { return {}; }
  /// Tables and views.
  virtual std::vector<std::string> listTables(const Session& session, const std::string& schema) = 0;
  /// Nothing for a view.
  virtual std::optional<Handle> findTable(const Session& session, const TableName& name) = 0;
  virtual TableMetadata tableMetadata(const Session& session, const Handle& table) = 0;
  /// Of the table without pushed-down filters that the engine still checks. Only `columns` are wanted.
  virtual TableStatistics tableStatistics(const Session& session, const Handle& table,
                                          const std::vector<uint32_t>& columns);

  /// Offered once, with all that the query's filters imply. Scans see the same domains in their ScanConstraint, which
  /// is enough for skipping files and row groups.
  virtual std::optional<FilterPushdown> applyFilter(const Session& session, const Handle& table,
                                                    const TupleDomain& filter);
  /// A table that may stop after `limit` rows. The engine still applies the limit.
  virtual std::optional<Handle> applyLimit(const Session& session, const Handle& table, int64_t limit);

  /// Whether only the coordinator can read the table.
  virtual bool isOnCoordinator(const Handle& /*table*/) { return false; }

  virtual std::vector<ObjectProperty> schemaProperties() { return {}; }
  virtual std::vector<ObjectProperty> tableProperties() { return {}; }

  virtual void createSchema(const Session& session, const std::string& schema, const PropertyValues& properties);
  /// The schema is empty.
  virtual void dropSchema(const Session& session, const std::string& schema);
  virtual void createTable(const Session& session, const TableMetadata& table);
  virtual void dropTable(const Session& session, const Handle& table);

  /// A write is begun here, fed through page sinks with all columns that are not hidden, and then either finished with
  /// the sinks' fragments or aborted. Nothing is visible before it is finished. It is also aborted if finishing fails.
  virtual Handle beginCreateTable(const Session& session, const TableMetadata& table);
  virtual Handle beginInsert(const Session& session, const Handle& table);
  virtual void finishWrite(const Session& session, const Handle& write, const std::vector<std::string>& fragments);
  virtual void abortWrite(const Session& session, const Handle& write);

  /// ANALYZE begins here, reads the table, and finishes with what it counted. The handle tells which data that was, so
  /// that the connector knows when the statistics are stale. Columns that were left out have no null fraction.
  virtual Handle beginAnalyze(const Session& session, const Handle& table);
  virtual void finishAnalyze(const Session& session, const Handle& analysis, const TableStatistics& statistics);

  virtual std::vector<Procedure> procedures() { return {}; }

  virtual std::optional<ViewDefinition> findView(const Session& session, const TableName& name);
  virtual void createView(const Session& session, const TableName& name, const ViewDefinition& view, bool replace);
  virtual void dropView(const Session& session, const TableName& name);
};

}  // namespace kaon
