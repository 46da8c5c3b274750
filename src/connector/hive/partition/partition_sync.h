#pragma once

#include "connector/hive/hive_table.h"

namespace kaon::hive {

/// system.sync_partition_metadata. The mode ADD registers the partition folders under the table's location, DROP
/// forgets the partitions whose folders are gone, and FULL does both. Data files are never touched.
void syncPartitions(const Catalog& catalog, const HiveTable& table, std::string_view mode, bool caseSensitive);

}  // namespace kaon::hive
