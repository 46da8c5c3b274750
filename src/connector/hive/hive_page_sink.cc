#include "connector/hive/hive_write.h"
#include "connector/hive/partition/partitions.h"
#include "data/block_ops.h"
#include "data/compare.h"
#include "net/encoding.h"
#include "spi/handle.h"

namespace kaon::hive {
namespace {

TypeRef fileColumns(const HiveTable& table) {
  std::vector<std::string> names;
  for (const metastore::Column& column : table.stored.dataColumns) names.push_back(column.name);
  return rowType({table.types.begin(), table.types.begin() + table.dataColumns()}, std::move(names));
}

/// Keeps a file open for each partition that it has seen. Files that it completes stay staged until the write ends.
class TableSink final : public PageSink {
 public:
  TableSink(const Catalog& catalog, TableWrite write, std::string queryId)
      : catalog_(catalog),
        write_(std::move(write)),
        queryId_(std::move(queryId)),
        fileColumns_(fileColumns(write_.table)) {}

  void append(const Page& page) override {
    const auto columns = std::span(page.columns);
    const Page data{page.rows, {columns.begin(), columns.begin() + write_.table.dataColumns()}};
    if (!write_.table.isPartitioned()) return write(partitionNamed(""), data);
    assignRows(columns.subspan(data.columns.size()), page.rows);
    for (Partition& partition : std::views::values(partitions_)) {
      if (!partition.rows.empty()) write(partition, gather(data, Selection::of(partition.rows)));
      partition.rows.clear();
    }
    limitMemory();
  }

  std::vector<std::string> finish() override {
    for (Partition& partition : std::views::values(partitions_)) closeFile(partition);
    return std::move(fragments_);
  }

 private:
  struct Partition {
    StagedFile file;
    std::unique_ptr<parquet::FileWriter> writer;
    /// Of the page being appended.
    std::vector<uint32_t> rows;
  };

  Partition& partitionNamed(const std::string& name) {
    Partition& partition = partitions_[name];
    partition.file.partition = name;
    if (std::cmp_greater(partitions_.size(), catalog_.settings.partitionsPerWriter)) {
      throwError(ErrorCode::kHiveTooManyOpenPartitions,
                 "Exceeded limit of {} open writers for partitions: raise hive.max-partitions-per-writers",
                 catalog_.settings.partitionsPerWriter);
    }
    return partition;
  }

  /// A partition's name is made once for each page, from the first row with its key.
  void assignRows(std::span<const BlockPtr> keys, uint32_t rows) {
    const auto types = std::span(write_.table.types).last(keys.size());
    std::vector<uint64_t> hashes(rows);
    for (size_t i = 0; i < keys.size(); ++i) hashRows(types[i], *keys[i], Selection::all(rows), i > 0, hashes.data());
    const auto hashOf = [&](uint32_t row) { return hashes[row]; };
    const auto sameKey = [&](uint32_t left, uint32_t right) {
      for (size_t i = 0; i < keys.size(); ++i) {
        if (!identical(types[i], *keys[i], left, *keys[i], right)) return false;
      }
      return true;
    };
    std::unordered_map<uint32_t, Partition*, decltype(hashOf), decltype(sameKey)> byFirstRow(0, hashOf, sameKey);
    for (uint32_t row = 0; row < rows; ++row) {
      Partition*& partition = byFirstRow[row];
      if (partition == nullptr) {
        std::vector<Value> values;
        for (size_t i = 0; i < keys.size(); ++i) values.push_back(valueAt(types[i], *keys[i], row));
        partition = &partitionNamed(partitionName(write_.table, values));
      }
      partition->rows.push_back(row);
    }
  }

  void write(Partition& partition, const Page& page) {
    if (page.rows == 0) return;
    if (!partition.writer) {
      partition.file.name = fmt::format("{}_{}.parquet", queryId_, randomToken(16));
      partition.writer =
          parquet::writeFile(catalog_.files->create(childLocation(write_.stagingFolder, partition.file.name)),
                             fileColumns_, catalog_.settings.writer);
    }
    partition.writer->append(page);
    if (partition.writer->fileBytes() >= catalog_.settings.fileBytes) closeFile(partition);
  }

  void closeFile(Partition& partition) {
    if (!partition.writer) return;
    std::exchange(partition.writer, nullptr)->close();
    fragments_.push_back(serialize(partition.file));
  }

  /// All partitions together may hold as much as a few row groups. Past that, the largest ends its own early.
  void limitMemory() {
    constexpr int64_t kRowGroups = 4;
    int64_t total = 0;
    parquet::FileWriter* largest = nullptr;
    for (const Partition& partition : std::views::values(partitions_)) {
      parquet::FileWriter* writer = partition.writer.get();
      if (writer == nullptr) continue;
      total += writer->bytesInMemory();
      if (largest == nullptr || writer->bytesInMemory() > largest->bytesInMemory()) largest = writer;
    }
    if (largest != nullptr && total / kRowGroups > catalog_.settings.writer.rowGroupBytes) largest->flush();
  }

  const Catalog& catalog_;
  const TableWrite write_;
  const std::string queryId_;
  const TypeRef fileColumns_;
  std::map<std::string, Partition> partitions_;
  std::vector<std::string> fragments_;
};

}  // namespace

std::unique_ptr<PageSink> openTableSink(const Catalog& catalog, TableWrite write, std::string queryId) {
  return std::make_unique<TableSink>(catalog, std::move(write), std::move(queryId));
}

}  // namespace kaon::hive
