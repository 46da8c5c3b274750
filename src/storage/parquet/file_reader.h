#pragma once

#include "spi/scan.h"
#include "storage/lru_cache.h"
#include "storage/parquet/chunk_statistics.h"

namespace kaon::parquet {

/// Opens Parquet files, and remembers their footers for as long as their size and modification time stay the same.
/// Errors name the file. Thread-safe.
class FileOpener {
 public:
  FileOpener(std::shared_ptr<FileSystem> fileSystem, size_t cacheBytes)
      : fileSystem_(std::move(fileSystem)), footers_(cacheBytes) {}

  std::shared_ptr<const Footer> footer(const FileEntry& file);
  FileInput open(const FileEntry& file);

 private:
  std::shared_ptr<const Footer> footer(const FileEntry& file, const InputFile* opened);

  const std::shared_ptr<FileSystem> fileSystem_;
  LruCache<Footer> footers_;
};

/// Rows of a file, counted across its row groups.
struct RowRange {
  int64_t begin = 0;
  int64_t end = INT64_MAX;
};

/// Reads the rows in `range` of the row groups that are `wanted`, which is asked just before each is read. There is a
/// channel for each column. Errors name `location`.
std::unique_ptr<PageSource> readRows(FileInput input, std::string location, RowRange range,
                                     std::vector<ColumnBinding> columns, std::function<bool(const RowGroup&)> wanted);

}  // namespace kaon::parquet
