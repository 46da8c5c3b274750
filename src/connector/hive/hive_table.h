#pragma once

#include "connector/hive/hive_catalog.h"

namespace kaon::hive {

inline constexpr std::string_view kParquet = "PARQUET";

enum class HiddenColumn : uint8_t { kPath, kFileSize, kFileModifiedTime, kPartition };

/// The contents of a table's handle. Ordinals count the data columns, the partition columns and then the hidden ones.
struct HiveTable {
  metastore::Table stored;
  /// Of the data and partition columns.
  std::vector<TypeRef> types;
  /// What applyFilter promised of the partition columns.
  TupleDomain enforced;
  /// Whether the handle stands for the list of the table's partitions instead: see partition/partitions_table.h.
  bool listsPartitions = false;

  static HiveTable of(metastore::Table stored, const Settings& settings);

  uint32_t dataColumns() const { return static_cast<uint32_t>(stored.dataColumns.size()); }
  bool isPartitioned() const { return !stored.partitionColumns.empty(); }
  bool isPartitionColumn(uint32_t ordinal) const { return ordinal >= dataColumns() && ordinal < types.size(); }
  /// For a data column.
  parquet::ColumnBinding bind(const parquet::Footer& footer, uint32_t ordinal) const {
    return {footer.root.findChild(stored.dataColumns[ordinal].name), types[ordinal]};
  }

  TableMetadata describe() const;
  /// Throws NOT_SUPPORTED if the table's files cannot be read or written. It can still be described and dropped.
  void requireSupportedLayout() const;
};

inline TypeRef modifiedTimeType() { return temporalType(TypeKind::kTimestampWithTimeZone, 3); }

std::vector<ObjectProperty> hiveTableProperties();

/// Checks a new table's columns and properties. `managedLocation` is used unless it names an external one.
HiveTable defineTable(const TableMetadata& table, const std::string& owner, std::string managedLocation,
                      const Settings& settings);

}  // namespace kaon::hive
