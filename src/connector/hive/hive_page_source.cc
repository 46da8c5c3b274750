#include "connector/hive/hive_page_source.h"

#include "connector/hive/hive_splits.h"
#include "connector/hive/partition/partitions.h"
#include "data/block_ops.h"
#include "data/scalar/calendar.h"
#include "spi/handle.h"

namespace kaon::hive {
namespace {

/// A file's rows, with the columns that are the same in all of them.
class FileSource final : public PageSource {
 public:
  FileSource(const Catalog& catalog, const ScanRequest& scan, const FileSplit& split)
      : table_(unpackHandle<HiveTable>(scan.table)) {
    parquet::FileInput input = catalog.parquet->open(split.file);
    const std::vector<Value> partition = partitionValues(table_, split.partition);
    std::vector<parquet::ColumnBinding> columns;
    for (const uint32_t ordinal : scan.columns) {
      const bool isStored = ordinal < table_.dataColumns();
      columns.push_back(isStored ? table_.bind(*input.footer, ordinal) : parquet::ColumnBinding());
      constants_.push_back(isStored ? nullptr : constantOf(ordinal, split, partition));
    }
    auto wanted = [this, &catalog, footer = input.footer,
                   constraint = scan.constraint](const parquet::RowGroup& group) {
      return mayHoldWantedRows(catalog.settings, table_, *footer, group, *constraint->current());
    };
    rows_ = parquet::readRows(std::move(input), split.file.location, split.rows, std::move(columns), std::move(wanted));
  }

  uint32_t nextBatch(uint32_t maxRows) override { return rows_->nextBatch(maxRows); }
  BlockPtr load(uint32_t channel, Selection rows) override {
    return constants_[channel] ? Block::constant(constants_[channel], rows.size()) : rows_->load(channel, rows);
  }
  int64_t physicalBytes() const override { return rows_->physicalBytes(); }

 private:
  BlockPtr constantOf(uint32_t ordinal, const FileSplit& split, const std::vector<Value>& partition) const {
    if (table_.isPartitionColumn(ordinal)) {
      return constantBlock(table_.types[ordinal], partition[ordinal - table_.dataColumns()], 1);
    }
    switch (static_cast<HiddenColumn>(ordinal - table_.types.size())) {
      case HiddenColumn::kPath:
        return constantBlock(varcharType(), Value::string(split.file.location), 1);
      case HiddenColumn::kFileSize:
        return constantBlock(bigintType(), Value::integer(split.file.size), 1);
      case HiddenColumn::kFileModifiedTime: {
        const Int128 picos = Int128{floorDivide(split.file.modified, 1'000'000)} * kPicosPerMilli;
        // The zone bits of UTC are zero.
        return constantBlock(modifiedTimeType(), Value::wide(picos << kZoneBits), 1);
      }
      case HiddenColumn::kPartition:
        return constantBlock(varcharType(), Value::string(split.partition), 1);
    }
    KAON_UNREACHABLE();
  }

  const HiveTable table_;
  /// By channel. Null for the columns of the file.
  std::vector<BlockPtr> constants_;
  std::unique_ptr<PageSource> rows_;
};

}  // namespace

std::unique_ptr<PageSource> openFileSplit(const Catalog& catalog, const ScanRequest& scan, const Split& split) {
  return std::make_unique<FileSource>(catalog, scan, unpackHandle<FileSplit>(split.handle));
}

}  // namespace kaon::hive
