#pragma once

#include <functional>

#include "base/session.h"
#include "spi/table.h"

/// Hive's model of schemas, tables and partitions, for every connector that keeps its tables in a metastore.
namespace kaon::metastore {

struct Database {
  std::string name;
  /// Where managed tables go. When creating, empty stands for the metastore's choice.
  std::string location;
  std::string owner;
};

struct Column {
  std::string name;
  /// In Hive's spelling: see hive_type.h.
  std::string type;
  std::optional<std::string> comment;

  bool operator==(const Column&) const = default;
};

enum class TableKind : uint8_t { kManaged, kExternal, kView };

struct Table {
  TableName name;
  TableKind kind = TableKind::kManaged;
  std::string owner;
  std::vector<Column> dataColumns;
  std::vector<Column> partitionColumns;
  StringMap parameters;
  std::string location;
  /// Such as PARQUET. Empty if it is none of Hive's.
  std::string format;
  bool isBucketed = false;
  std::optional<std::string> viewText;
};

struct Partition {
  /// Such as `day=2024-01-31/kind=a%2Fb`.
  std::string name;
  std::string location;
  std::string format;
};

/// Says whether a partition column, by position, may have a value, which is unescaped.
using PartitionFilter = std::function<bool(size_t column, const std::string& value)>;

/// Each change is atomic and durable. Data files are the caller's to write and remove. Thread-safe.
class Metastore {
 public:
  virtual ~Metastore() = default;

  virtual std::vector<std::string> databaseNames() = 0;
  virtual std::optional<Database> findDatabase(const std::string& name) = 0;
  /// Throws ALREADY_EXISTS.
  virtual void createDatabase(const Database& database) = 0;
  /// Throws SCHEMA_NOT_EMPTY.
  virtual void dropDatabase(const std::string& name) = 0;

  virtual std::vector<std::string> tableNames(const std::string& database) = 0;
  virtual std::optional<Table> findTable(const TableName& name) = 0;
  /// Throws ALREADY_EXISTS.
  virtual void createTable(const Table& table, const std::vector<Partition>& partitions) = 0;
  virtual void replaceTable(const Table& table) = 0;
  /// Unlike replaceTable, it keeps what other programs stored and Table does not hold.
  virtual void setTableParameter(const TableName& name, const std::string& key, const std::string& value) = 0;
  virtual void dropTable(const TableName& name) = 0;

  /// Sorted.
  virtual std::vector<std::string> partitionNames(const Table& table, const PartitionFilter& filter) = 0;
  virtual std::optional<Partition> findPartition(const Table& table, const std::string& name) = 0;
  /// One that exists stays as it is.
  virtual void addPartition(const Table& table, const Partition& partition) = 0;
  virtual void dropPartition(const Table& table, const std::string& name) = 0;
};

}  // namespace kaon::metastore
