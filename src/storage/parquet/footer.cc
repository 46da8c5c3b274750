// Parsed here because libparquet hides the bounds of strings and decimals in files without column orders, such as
// Trino's. The numbers in the switches are the field ids of the format's parquet.thrift.
#include "storage/parquet/footer.h"

#include "base/memory.h"
#include "base/text.h"
#include "storage/parquet/thrift_reader.h"

namespace kaon::parquet {
namespace {

constexpr int kMaxSchemaDepth = 100;
constexpr int64_t kMaxRows = int64_t{1} << 56;

struct SchemaElement {
  Field field;
  bool hasType = false;
  int32_t children = 0;
};

template <typename Enum>
Enum readEnum(ThriftReader& in, Enum last, const char* problem) {
  const int32_t number = in.size();
  require(number <= std::to_underlying(last), problem);
  return static_cast<Enum>(number);
}

void applyConvertedType(int32_t convertedType, Field& field) {
  switch (convertedType) {
    case 1:
    case 2:
      field.annotation = Annotation::kMap;
      break;
    case 3:
      field.annotation = Annotation::kList;
      break;
    case 5:
      field.annotation = Annotation::kDecimal;
      break;
    case 6:
      field.annotation = Annotation::kDate;
      break;
    case 7:
    case 8:
      field.annotation = Annotation::kTime;
      break;
    case 9:
    case 10:
      field.annotation = Annotation::kTimestamp;
      field.scale = convertedType == 9 ? 3 : 6;
      break;
    case 11:
    case 12:
    case 13:
    case 14:
      field.annotation = Annotation::kUnsigned;
      break;
    case 21:
      field.annotation = Annotation::kOther;
      break;
    default:
      break;
  }
}

void readLogicalType(ThriftReader& in, Field& field) {
  in.fields([&](int64_t kind) {
    switch (kind) {
      case 1:   // String
      case 4:   // Enum
      case 12:  // JSON
      case 13:  // BSON
        field.annotation = Annotation::kNone;
        break;
      case 2:
        field.annotation = Annotation::kMap;
        break;
      case 3:
        field.annotation = Annotation::kList;
        break;
      case 5:
        field.annotation = Annotation::kDecimal;
        in.fields([&](int64_t id) {
          if (id == 1) field.scale = in.size();
          if (id == 2) field.precision = in.size();
        });
        break;
      case 6:
        field.annotation = Annotation::kDate;
        break;
      case 7:
      case 8:
        field.annotation = kind == 7 ? Annotation::kTime : Annotation::kTimestamp;
        in.fields([&](int64_t id) {
          if (id == 2) in.fields([&](int64_t unit) { field.scale = static_cast<int32_t>(unit) * 3; });
        });
        break;
      case 10:
        in.fields([&](int64_t id) {
          if (id == 2) field.annotation = in.boolean() ? Annotation::kNone : Annotation::kUnsigned;
        });
        break;
      case 11:
        field.annotation = Annotation::kAlwaysNull;
        break;
      default:
        field.annotation = Annotation::kOther;
    }
  });
}

SchemaElement readSchemaElement(ThriftReader& in) {
  SchemaElement element;
  Field& field = element.field;
  in.fields([&](int64_t id) {
    if (id == 1) field.type = readEnum(in, StoredType::kFixedBytes, "a column has an unknown type");
    if (id == 1) element.hasType = true;
    if (id == 2) field.width = static_cast<int32_t>(in.integer());
    if (id == 3) field.repetition = readEnum(in, Repetition::kRepeated, "a column has an unknown repetition");
    if (id == 4) field.name = in.binary();
    if (id == 5) element.children = in.size();
    if (id == 6) applyConvertedType(in.size(), field);
    if (id == 7 && field.annotation == Annotation::kDecimal) field.scale = in.size();
    if (id == 8 && field.annotation == Annotation::kDecimal) field.precision = in.size();
    if (id == 9) field.id = static_cast<int32_t>(in.integer());
    if (id == 10) readLogicalType(in, field);
  });
  if (field.type == StoredType::kFixedBytes) {
    require(field.width > 0, "a fixed-length column has no length");
  } else {
    field.width = std::array{0, 4, 8, 12, 4, 8, 0}[std::to_underlying(field.type)];
  }
  return element;
}

class FooterParser {
 public:
  FooterParser(std::string_view bytes, int64_t dataEnd) : in_(bytes) { footer_.dataEnd = dataEnd; }

  Footer parse() {
    in_.fields([&](int64_t id) {
      if (id == 2) readSchema();
      if (id == 4) in_.elements([&] { readRowGroup(); });
      if (id == 3) declaredRows_ = in_.integer();
      if (id == 8) throwError(ErrorCode::kNotSupported, "encrypted Parquet files are not supported");
    });
    require(hasSchema_, "the footer has no schema");
    // Some writers leave the total at zero.
    require(declaredRows_ == footer_.rows || declaredRows_ == 0, "the row groups do not add up to the file's rows");
    return std::move(footer_);
  }

 private:
  void account(size_t bytes) {
    footer_.bytes += bytes;
    charge_.add(bytes);
  }

  void readSchema() {
    require(!std::exchange(hasSchema_, true), "the footer has two schemas");
    in_.elements([&] {
      elements_.push_back(readSchemaElement(in_));
      account(sizeof(Field) + elements_.back().field.name.size());
    });
    footer_.root = buildField(Field{}, 0);
    require(elements_.empty(), "the schema has columns outside its root");
  }

  Field buildField(const Field& parent, int depth) {
    require(!elements_.empty(), "the schema ends too early");
    require(depth <= kMaxSchemaDepth, "the schema is nested more than 100 levels deep");
    auto [field, hasType, children] = std::move(elements_.front());
    elements_.pop_front();
    if (depth > 0) {
      field.definitionLevel = parent.definitionLevel + (field.repetition != Repetition::kRequired ? 1 : 0);
      field.repetitionLevel = parent.repetitionLevel + (field.repetition == Repetition::kRepeated ? 1 : 0);
    }
    if (depth > 0 && hasType && children == 0) {
      field.leaf = static_cast<uint32_t>(leaves_.size());
      leaves_.push_back({field.type, field.annotation});
    }
    for (int32_t i = 0; i < children; ++i) field.children.push_back(buildField(field, depth + 1));
    return std::move(field);
  }

  void readRowGroup() {
    RowGroup group{.firstRow = footer_.rows, .rows = -1};
    in_.fields([&](int64_t id) {
      if (id == 1) in_.elements([&] { group.chunks.push_back(readChunk(group.chunks.size())); });
      if (id == 3) group.rows = in_.integer();
    });
    require(group.rows >= 0 && group.rows <= kMaxRows - footer_.rows, "a row group's size is out of range");
    if (group.rows == 0) return;
    require(group.chunks.size() == leaves_.size(), "a row group lacks columns");
    for (const ColumnChunk& chunk : group.chunks) {
      require(chunk.begin >= 4 && chunk.begin < chunk.end && chunk.end <= footer_.dataEnd,
              "a column lies outside the file");
    }
    account(sizeof(RowGroup));
    footer_.rows += group.rows;
    footer_.rowGroups.push_back(std::move(group));
  }

  ColumnChunk readChunk(size_t leaf) {
    require(leaf < leaves_.size(), "a row group has more columns than the schema");
    account(sizeof(ColumnChunk));
    ColumnChunk chunk;
    in_.fields([&](int64_t id) {
      if (id == 1 && !in_.binary().empty()) {
        throwError(ErrorCode::kNotSupported, "columns that lie in other files are not supported");
      }
      if (id == 3) readChunkMetadata(leaves_[leaf], chunk);
    });
    return chunk;
  }

  struct Leaf {
    StoredType type;
    Annotation annotation;
  };

  void readChunkMetadata(Leaf leaf, ColumnChunk& chunk) {
    int64_t size = 0;
    int64_t dictionaryOffset = 0;
    in_.fields([&](int64_t id) {
      if (id == 1) require(in_.size() == std::to_underlying(leaf.type), "a column's type differs from the schema's");
      if (id == 2) chunk.isAllDictionary = listsOnlyDictionaryEncodings();
      if (id == 4) chunk.codec = readEnum(in_, CompressionCodec::kLz4, "a column has an unknown compression");
      if (id == 6) chunk.uncompressedSize = in_.integer();
      if (id == 7) size = in_.integer();
      if (id == 9) chunk.begin = in_.integer();
      if (id == 11) dictionaryOffset = in_.integer();
      if (id == 12) readStatistics(leaf, chunk);
      if (id == 13) chunk.isAllDictionary = countsOnlyDictionaryPages();
    });
    if (dictionaryOffset > 0 && dictionaryOffset < chunk.begin) chunk.begin = dictionaryOffset;
    require(!__builtin_add_overflow(chunk.begin, size, &chunk.end), "a column lies outside the file");
  }

  bool listsOnlyDictionaryEncodings() {
    bool dictionary = false;
    bool other = false;
    in_.elements([&] {
      const auto encoding = static_cast<PageEncoding>(in_.size());
      if (encoding == PageEncoding::kRle || encoding == PageEncoding::kBitPacked) return;
      (usesDictionary(encoding) ? dictionary : other) = true;
    });
    return dictionary && !other;
  }

  bool countsOnlyDictionaryPages() {
    constexpr int32_t kDictionaryPage = 2;
    bool dictionary = false;
    bool other = false;
    in_.elements([&] {
      int32_t pageType = 0;
      in_.fields([&](int64_t id) {
        if (id == 1) pageType = in_.size();
        if (id == 2 && pageType != kDictionaryPage) {
          (usesDictionary(static_cast<PageEncoding>(in_.size())) ? dictionary : other) = true;
        }
      });
    });
    return dictionary && !other;
  }

  void readStatistics(Leaf leaf, ColumnChunk& chunk) {
    std::optional<std::string_view> min;
    std::optional<std::string_view> max;
    std::optional<std::string_view> legacyMin;
    std::optional<std::string_view> legacyMax;
    in_.fields([&](int64_t id) {
      if (id == 1) legacyMax = in_.binary();
      if (id == 2) legacyMin = in_.binary();
      if (id == 3) chunk.nulls = in_.integer();
      if (id == 5) max = in_.binary();
      if (id == 6) min = in_.binary();
    });
    if (chunk.nulls && *chunk.nulls < 0) chunk.nulls.reset();
    // The legacy bounds were found by comparing signed numbers and signed bytes, whatever the type.
    if (!(min && max) && leaf.type < StoredType::kByteArray && leaf.annotation != Annotation::kUnsigned) {
      min = legacyMin;
      max = legacyMax;
    }
    if (!min || !max || leaf.type == StoredType::kInt96 || leaf.annotation == Annotation::kOther) return;
    account(min->size() + max->size());
    chunk.bounds.emplace(*min, *max);
  }

  ThriftReader in_;
  Footer footer_;
  MemoryCharge charge_;
  bool hasSchema_ = false;
  int64_t declaredRows_ = 0;
  std::deque<SchemaElement> elements_;
  std::vector<Leaf> leaves_;
};

}  // namespace

const Field* Field::findChild(std::string_view childName) const {
  auto found = std::ranges::find(children, childName, &Field::name);
  if (found == children.end()) {
    found = std::ranges::find_if(children, [&](const Field& child) { return equalsIgnoreCase(child.name, childName); });
  }
  return found == children.end() ? nullptr : &*found;
}

Footer readFooter(const InputFile& file, int64_t fileSize) {
  constexpr int64_t kMagicSize = 4;
  constexpr int64_t kTrailerSize = 4 + kMagicSize;
  constexpr int64_t kFirstRead = 16 << 10;
  require(fileSize >= kMagicSize + kTrailerSize, "it is too short to be a Parquet file");
  Buffer tail(0);
  const auto readTail = [&](int64_t size) {
    tail.resize(size);
    file.read(fileSize - size, {tail.as(), tail.size()});
  };
  const auto last = [&](int64_t size) { return std::string_view(tail.as() + tail.size() - size, size); };

  readTail(std::min(fileSize, std::max<int64_t>(kFirstRead, static_cast<int64_t>(file.smallestUsefulRead()))));
  if (last(kMagicSize) == "PARE") throwError(ErrorCode::kNotSupported, "encrypted Parquet files are not supported");
  require(last(kMagicSize) == "PAR1", "it does not end in PAR1, so it is truncated or of another format");
  const int64_t size = loadUnaligned<uint32_t>(last(kTrailerSize).begin()) + kTrailerSize;
  require(size <= fileSize - kMagicSize, "the footer is longer than the file");
  if (std::cmp_greater(size, tail.size())) readTail(size);
  return FooterParser(last(size).substr(0, size - kTrailerSize), fileSize - size).parse();
}

}  // namespace kaon::parquet
