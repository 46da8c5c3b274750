#include "connector/hive/hive_splits.h"

#include "connector/hive/partition/partitions.h"
#include "spi/handle.h"

namespace kaon::hive {
namespace {

/// A file up to this size is one split, whose footer is left to the worker, unless it is among the scan's last.
constexpr int64_t kLargestWholeFile = 32 << 20;
/// Fewer rows are not worth a cut, which makes two splits decompress the same pages.
constexpr int64_t kSmallestPiece = 16 << 10;

int64_t rowsOf(const FileSplit& split) { return split.rows.end - split.rows.begin; }

/// Cuts row groups, once for each thread at most, so that they can be dealt out in equal shares. The largest come
/// first.
std::vector<FileSplit> balance(std::vector<FileSplit> groups, int64_t threads) {
  int64_t total = 0;
  for (const FileSplit& group : groups) total += rowsOf(group);
  const int64_t share = std::max((total + threads - 1) / threads, kSmallestPiece);
  const int64_t tolerance = std::max(share / 16, kSmallestPiece);
  std::ranges::stable_sort(groups, std::greater(), rowsOf);

  std::vector<FileSplit> pieces;
  int64_t room = share;
  for (FileSplit& group : groups) {
    while (rowsOf(group) > room + tolerance) {
      if (room > tolerance || room == share) {
        pieces.push_back(group);
        group.rows.begin = pieces.back().rows.end = group.rows.begin + room;
      }
      room = share;
    }
    room -= rowsOf(group);
    pieces.push_back(std::move(group));
  }
  std::ranges::stable_sort(pieces, std::greater(), rowsOf);
  return pieces;
}

/// Lists one partition after another, and keeps enough files and row groups back to end the scan in even shares.
class FileSplitSource final : public SplitSource {
 public:
  FileSplitSource(const Catalog& catalog, const ScanRequest& scan)
      : catalog_(catalog), table_(unpackHandle<HiveTable>(scan.table)), constraint_(scan.constraint) {
    table_.requireSupportedLayout();
    partitions_ = matchingPartitions(catalog_, table_, *constraint_->current()) | std::ranges::to<std::deque>();
  }

  std::vector<Split> next(size_t limit) override {
    std::vector<Split> splits;
    while (splits.size() < limit) {
      refill();
      if (ready_.empty()) break;
      splits.push_back({.handle = packHandle(ready_.front())});
      ready_.pop_front();
    }
    return splits;
  }

 private:
  void refill() {
    const size_t reserve = 4 * threads_;
    while (!isBalanced_ && ready_.size() <= reserve) {
      while (files_.size() <= reserve && !partitions_.empty()) listNextPartition();
      if (files_.empty()) {
        ready_ =
            balance({ready_.begin(), ready_.end()}, static_cast<int64_t>(threads_)) | std::ranges::to<std::deque>();
        isBalanced_ = true;
        return;
      }
      FileSplit file = std::move(files_.front());
      files_.pop_front();
      if (files_.size() >= reserve && file.file.size <= kLargestWholeFile) {
        // Its rows are not known, so it stays out of the balancing: it goes first, and at once.
        ready_.push_front(std::move(file));
        return;
      }
      addRowGroups(file);
    }
  }

  void listNextPartition() {
    const std::string partition = std::move(partitions_.front());
    partitions_.pop_front();
    const auto wanted = constraint_->current();
    const auto allows = [&](size_t ordinal, const Value& value) {
      const Domain* domain = wanted->find(ordinal);
      return domain == nullptr || domain->contains(value);
    };
    const std::vector<Value> values = partitionValues(table_, partition);
    for (size_t i = 0; i < values.size(); ++i) {
      if (!allows(table_.dataColumns() + i, values[i])) return;
    }
    for (FileEntry& file : partitionFiles(catalog_, table_, partition)) {
      if (allows(table_.types.size() + std::to_underlying(HiddenColumn::kPath), Value::string(file.location))) {
        files_.push_back({std::move(file), partition});
      }
    }
  }

  void addRowGroups(const FileSplit& file) {
    const auto footer = catalog_.parquet->footer(file.file);
    const auto wanted = constraint_->current();
    for (const parquet::RowGroup& group : footer->rowGroups) {
      if (!mayHoldWantedRows(catalog_.settings, table_, *footer, group, *wanted)) continue;
      ready_.push_back({file.file, file.partition, {group.firstRow, group.firstRow + group.rows}});
    }
  }

  const Catalog& catalog_;
  const HiveTable table_;
  const std::shared_ptr<const ScanConstraint> constraint_;
  const size_t threads_ = std::max(std::thread::hardware_concurrency(), 1U);
  std::deque<std::string> partitions_;
  std::deque<FileSplit> files_;
  std::deque<FileSplit> ready_;
  bool isBalanced_ = false;
};

}  // namespace

std::unique_ptr<SplitSource> tableSplits(const Catalog& catalog, const ScanRequest& scan) {
  return std::make_unique<FileSplitSource>(catalog, scan);
}

bool mayHoldWantedRows(const Settings& settings, const HiveTable& table, const parquet::Footer& footer,
                       const parquet::RowGroup& group, const TupleDomain& wanted) {
  return settings.ignoresFileStatistics || std::ranges::all_of(wanted.columns, [&](const auto& entry) {
           const auto& [ordinal, domain] = entry;
           return ordinal >= table.dataColumns() || parquet::mayHoldValueIn(group, table.bind(footer, ordinal), domain);
         });
}

}  // namespace kaon::hive
