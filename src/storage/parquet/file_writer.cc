#include "storage/parquet/file_writer.h"

#include <arrow/io/interfaces.h>
#include <arrow/memory_pool.h>
#include <parquet/column_writer.h>
#include <parquet/file_writer.h>

#include "data/block_ops.h"
#include "data/scalar/calendar.h"

namespace kaon::parquet {
namespace {

namespace library = ::parquet;
using library::LogicalType;
using library::schema::GroupNode;
using library::schema::NodePtr;

/// Enough for long runs of decoding, and few enough that a table has row groups for all threads, and some to skip.
constexpr int64_t kRowGroupRows = 1 << 20;

int32_t decimalWidth(int32_t precision) {
  int32_t width = 1;
  while (width < 16 && kPowersOfTen[precision] > Int128{1} << ((8 * width) - 1)) ++width;
  return width;
}

NodePtr schemaOf(const std::string& name, TypeRef type,
                 library::Repetition::type repetition = library::Repetition::OPTIONAL) {
  using Stored = library::Type;
  const auto leaf = [&](Stored::type stored, std::shared_ptr<const LogicalType> logical = LogicalType::None(),
                        int width = -1) {
    return library::schema::PrimitiveNode::Make(name, repetition, std::move(logical), stored, width);
  };
  const auto repeated = [&](const char* entry, const library::schema::NodeVector& fields, const auto& logical) {
    return GroupNode::Make(name, repetition, {GroupNode::Make(entry, library::Repetition::REPEATED, fields)}, logical);
  };
  switch (type->kind) {
    case TypeKind::kBoolean:
      return leaf(Stored::BOOLEAN);
    case TypeKind::kTinyint:
      return leaf(Stored::INT32, LogicalType::Int(8, true));
    case TypeKind::kSmallint:
      return leaf(Stored::INT32, LogicalType::Int(16, true));
    case TypeKind::kInteger:
      return leaf(Stored::INT32);
    case TypeKind::kBigint:
      return leaf(Stored::INT64);
    case TypeKind::kReal:
      return leaf(Stored::FLOAT);
    case TypeKind::kDouble:
      return leaf(Stored::DOUBLE);
    case TypeKind::kDecimal:
      return leaf(Stored::FIXED_LEN_BYTE_ARRAY, LogicalType::Decimal(type->precision, type->scale),
                  decimalWidth(type->precision));
    case TypeKind::kVarchar:
    case TypeKind::kChar:
      return leaf(Stored::BYTE_ARRAY, LogicalType::String());
    case TypeKind::kVarbinary:
      return leaf(Stored::BYTE_ARRAY);
    case TypeKind::kDate:
      return leaf(Stored::INT32, LogicalType::Date());
    case TypeKind::kTimestamp:
      return leaf(Stored::INT96);
    case TypeKind::kArray:
      return repeated("list", {schemaOf("element", type->children[0])}, LogicalType::List());
    case TypeKind::kMap:
      return repeated(
          "key_value",
          {schemaOf("key", type->children[0], library::Repetition::REQUIRED), schemaOf("value", type->children[1])},
          LogicalType::Map());
    case TypeKind::kRow: {
      library::schema::NodeVector fields;
      for (const TypeRef child : type->children) fields.push_back(schemaOf(type->fieldNames[fields.size()], child));
      return GroupNode::Make(name, repetition, fields);
    }
    default:
      throwError(ErrorCode::kNotSupported, "Type {} cannot be written to Parquet", type->name);
  }
}

library::Int96 toInt96(Timestamp timestamp) {
  constexpr int32_t kJulianDayOfEpoch = 2'440'588;
  const auto nanos = static_cast<uint64_t>(timestamp.picosOfDay() / 1000);
  return {{static_cast<uint32_t>(nanos), static_cast<uint32_t>(nanos >> 32),
           static_cast<uint32_t>(timestamp.days() + kJulianDayOfEpoch)}};
}

/// The entries that each leaf under some part of a column gets, as far as the parts above decide them.
struct Entries {
  /// For an entry that a null or an empty collection has ended.
  static constexpr uint32_t kAbsent = UINT32_MAX;

  /// In the part's block.
  ChargedVector<uint32_t> positions;
  ChargedVector<int16_t> definitions;
  ChargedVector<int16_t> repetitions;
  int16_t repetitionLevel = 0;

  static Entries ofRows(uint32_t rows) {
    Entries entries{ChargedVector<uint32_t>(rows), {rows, 0}, {rows, 0}};
    std::iota(entries.positions.begin(), entries.positions.end(), 0);
    return entries;
  }
  size_t size() const { return positions.size(); }

  /// One level down, at a field that may be null.
  Entries ofOptional(const Block& block) const {
    Entries inner{ChargedVector<uint32_t>(size()), ChargedVector<int16_t>(size()), ChargedVector<int16_t>(size()),
                  repetitionLevel};
    std::ranges::copy(repetitions, inner.repetitions.begin());
    for (size_t i = 0; i < size(); ++i) {
      const bool present = positions[i] != kAbsent && !block.isNull(positions[i]);
      inner.positions[i] = present ? positions[i] : kAbsent;
      inner.definitions[i] = static_cast<int16_t>(definitions[i] + (present ? 1 : 0));
    }
    return inner;
  }

  /// One level down, at the elements of arrays or maps.
  Entries ofElements(const Block& block) const {
    Entries inner{.repetitionLevel = static_cast<int16_t>(repetitionLevel + 1)};
    for (size_t i = 0; i < size(); ++i) {
      const EntryRange range = positions[i] == kAbsent ? EntryRange{} : block.ranges()[positions[i]];
      for (uint32_t k = 0; k < std::max(range.size, 1U); ++k) {
        inner.positions.push(range.size == 0 ? kAbsent : range.offset + k);
        inner.definitions.push(static_cast<int16_t>(definitions[i] + (range.size == 0 ? 0 : 1)));
        inner.repetitions.push(k == 0 ? repetitions[i] : inner.repetitionLevel);
      }
    }
    return inner;
  }
};

/// Takes the columns of a page apart into the leaves of a row group, in their order.
class Shredder {
 public:
  explicit Shredder(library::RowGroupWriter& group) : group_(group) {}

  void writeOptional(TypeRef type, const Block& block, const Entries& entries) {
    write(type, block, entries.ofOptional(block));
  }

 private:
  void write(TypeRef type, const Block& block, const Entries& entries) {
    if (type->is(TypeKind::kRow)) {
      for (size_t i = 0; i < type->children.size(); ++i) writeOptional(type->children[i], *block.child(i), entries);
    } else if (type->isNested()) {
      const Entries elements = entries.ofElements(block);
      if (type->is(TypeKind::kMap)) write(type->children[0], *block.child(0), elements);
      writeOptional(type->children.back(), *block.children().back(), elements);
    } else if (type->is(TypeKind::kDecimal)) {
      type->physical == Physical::kInt64 ? writeDecimals<int64_t>(type, block, entries)
                                         : writeDecimals<Int128>(type, block, entries);
    } else if (type->is(TypeKind::kTimestamp) && type->physical == Physical::kInt64) {
      writeLeaf<library::Int96Type, int64_t>(block, entries, [](int64_t micros) { return toInt96({micros}); });
    } else {
      writeScalars(block, entries);
    }
  }

  void writeScalars(const Block& block, const Entries& entries) {
    switch (block.physical()) {
      case Physical::kBool:
        return writeLeaf<library::BooleanType, uint8_t>(block, entries);
      case Physical::kInt32:
        return writeLeaf<library::Int32Type, int32_t>(block, entries);
      case Physical::kInt64:
        return writeLeaf<library::Int64Type, int64_t>(block, entries);
      case Physical::kFloat:
        return writeLeaf<library::FloatType, float>(block, entries);
      case Physical::kDouble:
        return writeLeaf<library::DoubleType, double>(block, entries);
      case Physical::kInt128:
        return writeLeaf<library::Int96Type, Int128>(block, entries,
                                                     [](Int128 picos) { return toInt96(Timestamp::fromPicos(picos)); });
      default:
        return writeLeaf<library::ByteArrayType, StringView>(
            block, entries, [](const StringView& text) { return library::ByteArray(text.view()); });
    }
  }

  template <typename T>
  void writeDecimals(TypeRef type, const Block& block, const Entries& entries) {
    ChargedVector<T> bigEndian(entries.size());
    const size_t unused = sizeof(T) - decimalWidth(type->precision);
    T* next = bigEndian.data();
    writeLeaf<library::FLBAType, T>(block, entries, [&](T value) {
      *next = std::byteswap(value);
      return library::FLBA(reinterpret_cast<const uint8_t*>(next++) + unused);
    });
  }

  template <typename Stored, typename T, typename Convert = std::identity>
  void writeLeaf(const Block& block, const Entries& entries, Convert convert = {}) {
    ChargedVector<typename Stored::c_type> stored(entries.size());
    auto* next = stored.data();
    const T* values = block.values<T>();
    for (const uint32_t position : entries.positions) {
      if (position != Entries::kAbsent) *next++ = convert(values[position]);
    }
    static_cast<library::TypedColumnWriter<Stored>*>(group_.column(nextLeaf_++))
        ->WriteBatch(static_cast<int64_t>(entries.size()), entries.definitions.data(), entries.repetitions.data(),
                     stored.data());
  }

  library::RowGroupWriter& group_;
  int nextLeaf_ = 0;
};

class OutputStream final : public arrow::io::OutputStream {
 public:
  explicit OutputStream(std::unique_ptr<OutputFile> file) : file_(std::move(file)) {}

  arrow::Status Write(const void* data, int64_t size) override try {
    position_ += size;
    if (file_) file_->append({static_cast<const char*>(data), static_cast<size_t>(size)});
    return arrow::Status::OK();
  } catch (const Error& error) {
    return arrow::Status::IOError(error.message());
  }
  arrow::Result<int64_t> Tell() const override { return position_; }
  arrow::Status Close() override { return arrow::Status::OK(); }
  bool closed() const override { return false; }

  /// What is written afterwards goes nowhere.
  std::unique_ptr<OutputFile> detach() { return std::move(file_); }

 private:
  std::unique_ptr<OutputFile> file_;
  int64_t position_ = 0;
};

library::Compression::type libraryCodec(CompressionCodec codec) {
  switch (codec) {
    case CompressionCodec::kNone:
      return library::Compression::UNCOMPRESSED;
    case CompressionCodec::kSnappy:
      return library::Compression::SNAPPY;
    case CompressionCodec::kGzip:
      return library::Compression::GZIP;
    case CompressionCodec::kZstd:
      return library::Compression::ZSTD;
    default:
      throwError(ErrorCode::kNotSupported, "Parquet files are written with the codec NONE, SNAPPY, GZIP or ZSTD only");
  }
}

class LibraryWriter final : public FileWriter {
 public:
  LibraryWriter(std::unique_ptr<OutputFile> file, TypeRef columns, const WriterOptions& options)
      : columns_(columns),
        rowGroupBytes_(options.rowGroupBytes),
        stream_(std::make_shared<OutputStream>(std::move(file))) {
    library::WriterProperties::Builder properties;
    properties.memory_pool(&pool_)->compression(libraryCodec(options.codec));
    properties.data_pagesize(options.pageBytes)->max_rows_per_page(options.pageRows);
    // The library's default is gzip's slowest level.
    if (options.codec == CompressionCodec::kGzip) properties.compression_level(6);
    const auto schema = std::static_pointer_cast<GroupNode>(schemaOf("schema", columns, library::Repetition::REQUIRED));
    guarded([&] { writer_ = library::ParquetFileWriter::Open(stream_, schema, properties.build()); });
  }
  /// The library's destructor would complete the file.
  ~LibraryWriter() override { stream_->detach(); }

  void append(const Page& page) override {
    guarded([&] {
      if (group_ == nullptr) group_ = writer_->AppendBufferedRowGroup();
      Shredder shredder(*group_);
      const Entries rows = Entries::ofRows(page.rows);
      for (const auto& [type, block] : std::views::zip(columns_->children, page.columns)) {
        shredder.writeOptional(type, *canonical(block, type), rows);
      }
    });
    groupRows_ += page.rows;
    if (groupRows_ >= kRowGroupRows || groupBytes() >= rowGroupBytes_) flush();
  }

  void flush() override {
    if (group_ != nullptr) guarded([&] { std::exchange(group_, nullptr)->Close(); });
    groupRows_ = 0;
  }

  void close() override {
    group_ = nullptr;
    guarded([&] { writer_->Close(); });
    stream_->detach()->close();
  }

  int64_t bytesInMemory() const override { return pool_.bytes_allocated(); }
  int64_t fileBytes() const override { return *stream_->Tell() + groupBytes(); }

 private:
  int64_t groupBytes() const {
    if (group_ == nullptr) return 0;
    const auto open = group_->estimated_buffered_stats();
    return group_->total_compressed_bytes() + group_->total_compressed_bytes_written() + open.value_bytes +
           open.dict_bytes;
  }

  template <typename Step>
  void guarded(Step step) try {
    step();
    charge_.set(pool_.bytes_allocated());
  } catch (const library::ParquetException& error) {
    throwError(ErrorCode::kHiveWriterDataError, "Cannot write a Parquet file: {}", error.what());
  }

  const TypeRef columns_;
  const int64_t rowGroupBytes_;
  MemoryCharge charge_;
  arrow::ProxyMemoryPool pool_{arrow::system_memory_pool()};
  const std::shared_ptr<OutputStream> stream_;
  std::unique_ptr<library::ParquetFileWriter> writer_;
  library::RowGroupWriter* group_ = nullptr;
  int64_t groupRows_ = 0;
};

}  // namespace

std::unique_ptr<FileWriter> writeFile(std::unique_ptr<OutputFile> file, TypeRef columns, const WriterOptions& options) {
  return std::make_unique<LibraryWriter>(std::move(file), columns, options);
}

}  // namespace kaon::parquet
