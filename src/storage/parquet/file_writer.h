#pragma once

#include "data/block.h"
#include "storage/compression.h"
#include "storage/file_system.h"

namespace kaon::parquet {

struct WriterOptions {
  CompressionCodec codec = CompressionCodec::kNone;
  /// Compressed.
  int64_t rowGroupBytes = 0;
  int64_t pageBytes = 0;
  int64_t pageRows = 0;
};

/// Writes one file, with the types that Hive reads: INT96 timestamps and decimals of fixed length. A row group is held
/// in charged memory until it is full. Destroying it unclosed removes the file.
class FileWriter {
 public:
  virtual ~FileWriter() = default;

  /// The blocks may have any encoding and width.
  virtual void append(const Page& page) = 0;
  /// Ends the row group early, to free its memory.
  virtual void flush() = 0;
  virtual void close() = 0;

  virtual int64_t bytesInMemory() const = 0;
  /// Roughly the file's size if it were closed now.
  virtual int64_t fileBytes() const = 0;
};

/// `columns` is a row type with named fields.
std::unique_ptr<FileWriter> writeFile(std::unique_ptr<OutputFile> file, TypeRef columns, const WriterOptions& options);

}  // namespace kaon::parquet
