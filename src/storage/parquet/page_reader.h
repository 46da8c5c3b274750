#pragma once

#include "base/memory.h"
#include "storage/parquet/footer.h"

namespace kaon::parquet {

/// An open file, for one thread.
struct FileInput {
  std::unique_ptr<InputFile> file;
  std::shared_ptr<const Footer> footer;
  int64_t bytesRead = 0;
};

struct PageHeader {
  enum class Kind : uint8_t { kData, kIndex, kDictionary, kDataV2 };

  Kind kind = Kind::kIndex;
  PageEncoding encoding = PageEncoding::kPlain;
  /// With the nulls.
  uint32_t values = 0;
  int64_t bodyOffset = 0;
  uint32_t compressedSize = 0;
  uint32_t uncompressedSize = 0;
  PageEncoding repetitionEncoding = PageEncoding::kRle;
  PageEncoding definitionEncoding = PageEncoding::kRle;
  // Of a version 2 page, whose levels come first and are not compressed.
  uint32_t repetitionSize = 0;
  uint32_t definitionSize = 0;
  bool isCompressed = true;
};

/// The decompressed parts of a page. Levels are in the hybrid of runs and bit-packing.
struct PageBody {
  std::string_view repetitionLevels;
  std::string_view definitionLevels;
  std::string_view values;
};

/// Walks the pages of a column chunk. Only the headers of those that are not loaded are read.
class PageReader {
 public:
  PageReader(FileInput& input, const Field& leaf, const ColumnChunk& chunk)
      : input_(input), leaf_(leaf), chunk_(chunk), nextHeader_(chunk.begin) {}

  /// The next data page, or nothing at the chunk's end.
  std::optional<PageHeader> nextDataPage();
  /// Known once nextDataPage() has been called.
  const std::optional<PageHeader>& dictionaryPage() const { return dictionaryPage_; }

  /// Valid until the next load, or for as long as takeBuffer()'s result is held.
  PageBody load(const PageHeader& page);
  BufferPtr takeBuffer() { return std::move(page_); }

 private:
  PageHeader readHeader();
  std::string_view window(int64_t offset, size_t size);
  bool inWindow(int64_t offset, size_t size) const;
  void readInto(int64_t offset, std::span<char> out);

  FileInput& input_;
  const Field& leaf_;
  const ColumnChunk& chunk_;
  int64_t nextHeader_;
  std::optional<PageHeader> dictionaryPage_;
  ChargedVector<char> window_;
  int64_t windowOffset_ = 0;
  BufferPtr page_;
};

}  // namespace kaon::parquet
