#pragma once

#include "connector/hive/hive_table.h"

/// A table without partition columns has one partition, whose name is empty.
namespace kaon::hive {

bool canPartitionBy(TypeRef type);

/// `day=2024-01-31/kind=a%2Fb`, from a value for each partition column. Empty text counts as null, as in Hive.
std::string partitionName(const HiveTable& table, std::span<const Value> values);
/// Throws HIVE_INVALID_PARTITION_VALUE.
std::vector<Value> partitionValues(const HiveTable& table, std::string_view name);

/// The partitions whose values lie in both `wanted` and the table's enforced domains.
std::vector<std::string> matchingPartitions(const Catalog& catalog, const HiveTable& table, const TupleDomain& wanted);

/// The data files, by name. Empty files and those that start with a dot or an underscore are none.
std::vector<FileEntry> partitionFiles(const Catalog& catalog, const HiveTable& table, const std::string& partition);

}  // namespace kaon::hive
