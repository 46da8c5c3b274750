#include "storage/parquet/file_reader.h"

#include "data/block_ops.h"
#include "storage/parquet/column_reader.h"

namespace kaon::parquet {
namespace {

/// Call it while handling `error`.
[[noreturn]] void rethrowForFile(const Error& error, std::string_view location, const Field* column = nullptr) {
  if (error.code() == ErrorCode::kNotSupported) {
    throwError(error.code(), "Cannot read Parquet file {}: {}", location, error.message());
  }
  if (error.code() != ErrorCode::kHiveBadData) throw;
  throwError(error.code(), "Malformed Parquet file {}{}: {}", location,
             column == nullptr ? "" : fmt::format(", column {}", column->name), error.message());
}

class RowSource final : public PageSource {
 public:
  RowSource(FileInput input, std::string location, RowRange range, std::vector<ColumnBinding> columns,
            std::function<bool(const RowGroup&)> wanted)
      : input_(std::move(input)),
        location_(std::move(location)),
        range_(range),
        columns_(std::move(columns)),
        wanted_(std::move(wanted)),
        readers_(columns_.size()) {
    const std::vector<RowGroup>& groups = input_.footer->rowGroups;
    const auto endOf = [](const RowGroup& group) { return group.firstRow + group.rows; };
    unread_ = {std::ranges::upper_bound(groups, range.begin, {}, endOf),
               std::ranges::lower_bound(groups, range.end, {}, &RowGroup::firstRow)};
  }

  uint32_t nextBatch(uint32_t maxRows) override {
    batchBegin_ = batchEnd_;
    if (batchBegin_ == groupEnd_ && !nextGroup()) return 0;
    batchEnd_ = std::min(groupEnd_, batchBegin_ + maxRows);
    return static_cast<uint32_t>(batchEnd_ - batchBegin_);
  }

  BlockPtr load(uint32_t channel, Selection rows) override {
    const ColumnBinding& column = columns_[channel];
    if (column.isAlwaysNull()) return constantBlock(column.type, Value::null(), rows.size());
    try {
      std::unique_ptr<ColumnReader>& reader = readers_[channel];
      if (!reader) reader = openColumn(input_, *group_, *column.field, column.type);
      return reader->read(batchBegin_, rows);
    } catch (const Error& error) {
      rethrowForFile(error, location_, column.field);
    }
  }

  int64_t physicalBytes() const override { return input_.bytesRead; }

 private:
  bool nextGroup() {
    std::ranges::fill(readers_, nullptr);
    while (!unread_.empty()) {
      group_ = &unread_.front();
      unread_ = unread_.subspan(1);
      if (!wanted_(*group_)) continue;
      batchBegin_ = std::max<int64_t>(range_.begin - group_->firstRow, 0);
      groupEnd_ = std::min(range_.end - group_->firstRow, group_->rows);
      return true;
    }
    return false;
  }

  FileInput input_;
  const std::string location_;
  const RowRange range_;
  const std::vector<ColumnBinding> columns_;
  const std::function<bool(const RowGroup&)> wanted_;
  /// Each is made when its column is first loaded in a row group.
  std::vector<std::unique_ptr<ColumnReader>> readers_;
  std::span<const RowGroup> unread_;
  const RowGroup* group_ = nullptr;
  // Rows of the row group.
  int64_t batchBegin_ = 0;
  int64_t batchEnd_ = 0;
  int64_t groupEnd_ = 0;
};

}  // namespace

std::shared_ptr<const Footer> FileOpener::footer(const FileEntry& file) { return footer(file, nullptr); }

FileInput FileOpener::open(const FileEntry& file) {
  FileInput input{.file = fileSystem_->open(file)};
  input.footer = footer(file, input.file.get());
  return input;
}

std::shared_ptr<const Footer> FileOpener::footer(const FileEntry& file, const InputFile* opened) try {
  std::string key = fmt::format("{} {} {}", file.size, file.modified, file.location);
  if (auto cached = footers_.find(key)) return cached;
  auto read =
      std::make_shared<const Footer>(readFooter(opened != nullptr ? *opened : *fileSystem_->open(file), file.size));
  footers_.insert(std::move(key), read, sizeof(Footer) + read->bytes);
  return read;
} catch (const Error& error) {
  rethrowForFile(error, file.location);
}

std::unique_ptr<PageSource> readRows(FileInput input, std::string location, RowRange range,
                                     std::vector<ColumnBinding> columns, std::function<bool(const RowGroup&)> wanted) {
  KAON_CHECK(range.begin < range.end);
  return std::make_unique<RowSource>(std::move(input), std::move(location), range, std::move(columns),
                                     std::move(wanted));
}

}  // namespace kaon::parquet
