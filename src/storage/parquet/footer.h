#pragma once

#include <optional>
#include <string>
#include <vector>

#include "storage/compression.h"
#include "storage/file_system.h"

namespace kaon::parquet {

// The first three have the format's numbers.
enum class StoredType : uint8_t { kBoolean, kInt32, kInt64, kInt96, kFloat, kDouble, kByteArray, kFixedBytes };
enum class Repetition : uint8_t { kRequired, kOptional, kRepeated };
enum class PageEncoding : uint8_t {
  kPlain = 0,
  kPlainDictionary = 2,
  kRle = 3,
  kBitPacked = 4,
  kDeltaBinaryPacked = 5,
  kDeltaLengthByteArray = 6,
  kDeltaByteArray = 7,
  kRleDictionary = 8,
  kByteStreamSplit = 9,
  kUnknown = 255,
};

inline bool usesDictionary(PageEncoding encoding) {
  return encoding == PageEncoding::kPlainDictionary || encoding == PageEncoding::kRleDictionary;
}

/// The logical types that change how values are read.
enum class Annotation : uint8_t {
  kNone,
  kDecimal,
  kDate,
  kTime,
  kTimestamp,
  kUnsigned,
  kList,
  kMap,
  kAlwaysNull,
  kOther
};

/// A node of a file's schema.
struct Field {
  std::string name;
  std::optional<int32_t> id;
  Repetition repetition = Repetition::kRequired;
  Annotation annotation = Annotation::kNone;
  /// The levels of a value that is present.
  uint8_t definitionLevel = 0;
  uint8_t repetitionLevel = 0;
  std::vector<Field> children;

  /// A leaf's place among the chunks of a row group. Absent for a group.
  std::optional<uint32_t> leaf;
  StoredType type = StoredType::kBoolean;
  /// Bytes of a plain value. Zero for booleans and byte arrays.
  int32_t width = 0;
  int32_t precision = 0;
  /// Digits after the point, of a decimal or of a timestamp's seconds.
  int32_t scale = 0;

  /// Prefers a child with exactly that name to one that differs in case. Null if there is neither.
  const Field* findChild(std::string_view childName) const;
};

struct ColumnChunk {
  CompressionCodec codec = CompressionCodec::kNone;
  /// Where the pages lie.
  int64_t begin = 0;
  int64_t end = 0;
  int64_t uncompressedSize = 0;
  /// Whether every data page is known to use the dictionary.
  bool isAllDictionary = false;
  std::optional<int64_t> nulls;
  /// The least and greatest plain value, without a length. Absent unless their order is the type's.
  std::optional<std::pair<std::string, std::string>> bounds;
};

struct RowGroup {
  int64_t firstRow = 0;
  int64_t rows = 0;
  std::vector<ColumnChunk> chunks;
};

/// A file's metadata, checked: chunks lie in the file, and there is one for each leaf. Empty row groups are left out.
struct Footer {
  Field root;
  std::vector<RowGroup> rowGroups;
  int64_t rows = 0;
  /// Where the pages must end.
  int64_t dataEnd = 0;
  /// Roughly the memory that this takes.
  size_t bytes = 0;
};

Footer readFooter(const InputFile& file, int64_t fileSize);

}  // namespace kaon::parquet
