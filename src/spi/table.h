#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "data/type.h"
#include "data/value.h"

namespace kaon {

/// A connector's own description of a table, split or write, opaque to the engine and fit to send to another node.
/// See spi/handle.h.
struct Handle {
  std::string bytes;

  bool operator==(const Handle&) const = default;
};

/// Names of schemas, tables and columns are lower case, as in Trino.
struct TableName {
  std::string schema;
  std::string table;

  auto operator<=>(const TableName&) const = default;
};

struct ColumnMetadata {
  std::string name;
  TypeRef type = nullptr;
  bool nullable = true;
  /// Left out of `*`, listings and inserts. Hidden columns follow the others.
  bool hidden = false;
  std::optional<std::string> comment;
  std::string extraInfo;
};

/// A property of a WITH clause.
struct ObjectProperty {
  std::string name;
  TypeRef type = nullptr;
  std::string help;
};

/// Only those that were given, each of its declared type.
using PropertyValues = std::map<std::string, Value>;

struct TableMetadata {
  TableName name;
  /// Everywhere else a column is its ordinal here.
  std::vector<ColumnMetadata> columns;
  PropertyValues properties;
  std::optional<std::string> comment;
};

struct ViewDefinition {
  std::string sql;
  /// What the query's unqualified names refer to.
  std::optional<std::string> catalog;
  std::optional<std::string> schema;
  std::vector<ColumnMetadata> columns;
  std::optional<std::string> comment;
  std::string owner;
  bool runAsInvoker = false;
};

/// Estimates. Whatever is unknown is absent or null.
struct ColumnStatistics {
  std::optional<double> distinctValues;
  std::optional<double> nullFraction;
  /// Bytes for each value, of strings and nested types.
  std::optional<double> averageSize;
  Value min;
  Value max;
};

struct TableStatistics {
  std::optional<double> rows;
  /// By ordinal; it may be shorter than the table.
  std::vector<ColumnStatistics> columns;
};

}  // namespace kaon
