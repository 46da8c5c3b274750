#pragma once

#include "connector/hive/hive_table.h"

namespace kaon::hive {

/// Estimates a table's statistics from the footers of a sample of its files. Folders are listed each time, so changes
/// are seen; what is derived from a sample is remembered. Thread-safe.
class StatisticsEstimator {
 public:
  explicit StatisticsEstimator(const Catalog& catalog) : catalog_(catalog) {}

  TableStatistics estimate(const HiveTable& table, const std::vector<uint32_t>& columns);

 private:
  static constexpr size_t kCacheBytes = 8 << 20;

  const Catalog& catalog_;
  LruCache<ColumnStatistics> columns_{kCacheBytes};
};

}  // namespace kaon::hive
