#pragma once

#include "connector/hive/hive_table.h"

/// The table `"NAME$partitions"`: a row of values for each partition that the metastore knows.
namespace kaon::hive {

inline constexpr std::string_view kPartitionsSuffix = "$partitions";

TableMetadata describePartitionsTable(const HiveTable& table);
/// It is one split.
std::unique_ptr<PageSource> readPartitionsTable(const Catalog& catalog, const HiveTable& table,
                                                const std::vector<uint32_t>& columns);

}  // namespace kaon::hive
