#include "connector/hive/hive_statistics.h"

#include "connector/hive/partition/partitions.h"
#include "spi/handle.h"

namespace kaon::hive {
namespace {

constexpr size_t kSampledPartitions = 16;
constexpr size_t kSampledFiles = 32;

/// At most `count`, evenly spaced, with the first and the last.
template <typename T>
std::vector<T> sampleOf(std::vector<T> all, size_t count) {
  if (all.size() <= count) return all;
  std::vector<T> sample;
  for (size_t i = 0; i < count; ++i) sample.push_back(std::move(all[i * (all.size() - 1) / (count - 1)]));
  return sample;
}

struct SampledGroup {
  const FileEntry* file;
  std::shared_ptr<const parquet::Footer> footer;
  const parquet::RowGroup* group;
};

struct Sample {
  std::vector<SampledGroup> groups;
  double rows = 0;
  /// The table's size over the sample's.
  double scale = 1;
};

void widen(ColumnStatistics& statistics, const Value& min, const Value& max) {
  if (statistics.min.isNull() || compareValues(min, statistics.min) < 0) statistics.min = min;
  if (statistics.max.isNull() || compareValues(max, statistics.max) > 0) statistics.max = max;
}

std::optional<double> spanOf(const Value& min, const Value& max) {
  if (std::holds_alternative<double>(min.content)) return max.asDouble() - min.asDouble();
  if (!std::holds_alternative<int64_t>(min.content) && !std::holds_alternative<Int128>(min.content)) return {};
  return static_cast<double>(max.asWide()) - static_cast<double>(min.asWide()) + 1;
}

/// From the dictionary of the largest row group, where that is the whole table or repeats its values often enough to
/// hold them all. If the group covers only a part of the column's range, the rest is taken to be as dense.
void estimateFromDictionary(const Catalog& catalog, const HiveTable& table, uint32_t ordinal, const Sample& sample,
                            ColumnStatistics& statistics) {
  constexpr int64_t kConvincingRepeats = 8;
  const SampledGroup& largest = *std::ranges::max_element(sample.groups, {}, [](auto& it) { return it.group->rows; });
  const parquet::ColumnBinding column = table.bind(*largest.footer, ordinal);
  const parquet::ColumnChunk* chunk = column.chunkIn(*largest.group);
  if (chunk == nullptr || !chunk->isAllDictionary) return;
  parquet::FileInput input = catalog.parquet->open(*largest.file);
  const auto dictionary = parquet::dictionarySize(input, *largest.group, column);
  if (!dictionary || dictionary->entries == 0) return;
  if (column.type->physical == Physical::kString) {
    statistics.averageSize = std::max((dictionary->bytes / dictionary->entries) - 4, 0.0);
  }
  const bool isWholeTable = sample.groups.size() == 1 && sample.scale == 1;
  if (!isWholeTable && dictionary->entries * kConvincingRepeats > largest.group->rows) return;

  double parts = 1;
  if (const auto bounds = parquet::columnBounds(*largest.group, column); bounds && !statistics.min.isNull()) {
    const auto span = spanOf(bounds->first, bounds->second);
    if (span && *span > 0)
      parts = std::min(*spanOf(statistics.min, statistics.max) / *span, sample.rows / largest.group->rows);
  }
  statistics.distinctValues = dictionary->entries * (std::isfinite(parts) ? parts : 1);
}

ColumnStatistics estimateDataColumn(const Catalog& catalog, const HiveTable& table, uint32_t ordinal,
                                    const Sample& sample) {
  ColumnStatistics statistics;
  double nulls = 0;
  double bytes = 0;
  bool knowsNulls = true;
  bool knowsBounds = table.types[ordinal]->physical < Physical::kString;
  for (const auto& [file, footer, group] : sample.groups) {
    const parquet::ColumnBinding column = table.bind(*footer, ordinal);
    const parquet::ColumnChunk* chunk = column.chunkIn(*group);
    if (column.isAlwaysNull() || (chunk != nullptr && chunk->nulls == group->rows)) {
      nulls += static_cast<double>(group->rows);
      continue;
    }
    if (chunk == nullptr) return {};
    knowsNulls &= chunk->nulls || column.field->definitionLevel == 0;
    nulls += static_cast<double>(chunk->nulls.value_or(0));
    bytes += static_cast<double>(chunk->uncompressedSize);
    const auto bounds = knowsBounds ? parquet::columnBounds(*group, column) : std::nullopt;
    knowsBounds = bounds.has_value();
    if (bounds) widen(statistics, bounds->first, bounds->second);
  }
  if (!knowsBounds) statistics = {};
  if (knowsNulls) statistics.nullFraction = std::min(nulls / sample.rows, 1.0);
  // A plain string follows a length of four bytes.
  if (table.types[ordinal]->physical == Physical::kString)
    statistics.averageSize = std::max((bytes / sample.rows) - 4, 1.0);
  estimateFromDictionary(catalog, table, ordinal, sample, statistics);
  return statistics;
}

ColumnStatistics estimatePartitionColumn(const std::vector<std::vector<Value>>& partitions, size_t column,
                                         TypeRef type) {
  ColumnStatistics statistics;
  std::set<std::string> distinct;
  double nulls = 0;
  for (const std::vector<Value>& values : partitions) {
    const Value& value = values[column];
    nulls += value.isNull() ? 1 : 0;
    if (value.isNull()) continue;
    distinct.insert(serialize(value));
    if (type->physical < Physical::kString && (!type->isFloating() || !std::isnan(value.asDouble()))) {
      widen(statistics, value, value);
    }
  }
  statistics.distinctValues = distinct.size();
  statistics.nullFraction = nulls / static_cast<double>(partitions.size());
  return statistics;
}

double totalSize(const std::vector<FileEntry>& files) {
  double bytes = 0;
  for (const FileEntry& file : files) bytes += static_cast<double>(file.size);
  return bytes;
}

}  // namespace

TableStatistics StatisticsEstimator::estimate(const HiveTable& table, const std::vector<uint32_t>& columns) try {
  table.requireSupportedLayout();
  const std::vector<std::string> partitions = matchingPartitions(catalog_, table, {});
  const std::vector<std::string> listed = sampleOf(partitions, kSampledPartitions);
  std::vector<FileEntry> files;
  for (const std::string& partition : listed) {
    std::ranges::move(partitionFiles(catalog_, table, partition), std::back_inserter(files));
  }
  if (files.empty()) return listed.size() == partitions.size() ? TableStatistics{.rows = 0} : TableStatistics{};
  const double bytes = totalSize(files) * static_cast<double>(partitions.size()) / static_cast<double>(listed.size());
  files = sampleOf(std::move(files), kSampledFiles);

  Sample sample{.scale = bytes / totalSize(files)};
  for (const FileEntry& file : files) {
    const auto footer = catalog_.parquet->footer(file);
    for (const parquet::RowGroup& group : footer->rowGroups) sample.groups.push_back({&file, footer, &group});
    sample.rows += static_cast<double>(footer->rows);
  }
  TableStatistics statistics{.rows = sample.rows * sample.scale};
  if (sample.groups.empty()) return statistics;

  statistics.columns.resize(table.types.size());
  const size_t fingerprint = std::hash<std::string>()(serialize(files));
  std::vector<std::vector<Value>> values;
  for (const uint32_t ordinal : columns) {
    if (table.isPartitionColumn(ordinal)) {
      for (size_t i = values.size(); i < partitions.size(); ++i)
        values.push_back(partitionValues(table, partitions[i]));
      statistics.columns[ordinal] =
          estimatePartitionColumn(values, ordinal - table.dataColumns(), table.types[ordinal]);
    } else if (ordinal < table.dataColumns()) {
      std::string key = fmt::format("{} {} {} {}", fingerprint, sample.scale, table.types[ordinal]->name,
                                    table.stored.dataColumns[ordinal].name);
      auto column = columns_.find(key);
      if (!column) {
        column = std::make_shared<ColumnStatistics>(estimateDataColumn(catalog_, table, ordinal, sample));
        columns_.insert(std::move(key), column, sizeof(ColumnStatistics));
      }
      statistics.columns[ordinal] = *column;
    }
  }
  return statistics;
} catch (const Error& error) {
  // A bad file fails only the queries that have to read it.
  if (errorType(error.code()) == ErrorType::kExternal || error.code() == ErrorCode::kNotSupported) return {};
  throw;
}

}  // namespace kaon::hive
