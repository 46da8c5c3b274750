#include "exchange/page_format.h"

#include <lz4.h>
#include <zstd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "data/block_ops.h"
#include "exec/scan/key_filter.h"

namespace kaon {
namespace {

constexpr uint8_t kVersion = 1;
/// What LZ4 can take.
constexpr uint64_t kMaxPageBytes = LZ4_MAX_INPUT_SIZE;

struct Header {
  uint8_t version;
  PageCodec codec;
  uint16_t unused;
  uint32_t rows;
  uint64_t rawBytes;
  /// Of the bytes after the header, seeded with the fields above.
  uint64_t checksum;
};

enum BlockFlag : uint8_t { kHasNulls = 1, kPacked = 2 };

void require(bool wellFormed) {
  if (!wellFormed) throwError(ErrorCode::kCorruptPage, "A page from another node is corrupt");
}

uint64_t checksumOf(const Header& header, std::span<const char> body) {
  return XXH3_64bits_withSeed(body.data(), body.size(), XXH3_64bits(&header, offsetof(Header, checksum)));
}

class PageWriter {
 public:
  ChargedVector<char> bytes{sizeof(Header)};

  void write(const Block& block) {
    put(block.encoding());
    if (block.isFlat()) {
      writeFlat(block);
      return;
    }
    put(block.base()->size());
    writeFlat(*block.base());
    if (block.isDictionary()) put(block.indices(), block.size() * sizeof(uint32_t));
  }

 private:
  template <typename T>
  void put(const T& value) {
    put(&value, sizeof(T));
  }
  void put(const void* data, size_t size) { std::memcpy(bytes.extend(size), data, size); }

  /// `count` 32-bit numbers. The bytes are not aligned.
  template <typename NumberAt>
  void putNumbers(size_t count, NumberAt numberAt) {
    char* __restrict out = bytes.extend(count * sizeof(uint32_t));
    for (size_t i = 0; i < count; ++i) {
      const auto number = static_cast<uint32_t>(numberAt(i));
      std::memcpy(out + (i * sizeof number), &number, sizeof number);
    }
  }

  void writeFlat(const Block& block) {
    const size_t size = block.size();
    const IntegerRange range = block.physical() == Physical::kInt64 ? rangeOf(block) : IntegerRange{};
    const bool packed = !range.empty() && range.span() <= UINT32_MAX;
    put(block.physical());
    put<uint8_t>((block.mayHaveNulls() ? kHasNulls : 0) | (packed ? kPacked : 0));
    if (block.mayHaveNulls()) put(block.validity(), bits::words(size) * sizeof(uint64_t));
    if (packed) {
      put(range.min);
      putNumbers(size, [values = block.values<int64_t>(), min = static_cast<uint64_t>(range.min)](size_t i) {
        return values[i] - min;
      });
    } else if (block.physical() == Physical::kString) {
      writeStrings({block.values<StringView>(), size});
    } else if (block.physical() != Physical::kRow) {
      put(block.valuesBuffer()->as<char>(), size * widthOf(block.physical()));
    }
    for (const BlockPtr& child : block.children()) {
      put(child->size());
      writeFlat(*child);
    }
  }

  void writeStrings(std::span<const StringView> strings) {
    putNumbers(strings.size(), [=](size_t i) { return strings[i].size(); });
    size_t total = 0;
    for (const StringView& text : strings) total += text.size();
    char* out = bytes.extend(total);
    for (const StringView& text : strings) {
      // A copy of fixed size is quicker, and the buffer has room past its end.
      if (text.isInline()) {
        std::memcpy(out, text.data(), StringView::kInlineSize);
      } else {
        std::memcpy(out, text.data(), text.size());
      }
      out += text.size();
    }
  }
};

class PageReader {
 public:
  PageReader(BufferPtr owner, std::span<const char> bytes) : owner_(std::move(owner)), rest_(bytes) {}

  bool isAtEnd() const { return rest_.empty(); }

  BlockPtr read(TypeRef type, uint32_t size) {
    const auto encoding = get<Encoding>();
    if (encoding == Encoding::kFlat) return readFlat(type, size, true);
    const BlockPtr base = readFlat(type, get<uint32_t>(), true);
    require(base->size() > 0 && encoding <= Encoding::kDictionary);
    if (encoding == Encoding::kConstant) return Block::constant(base, size);
    BufferPtr indices = copy(size * sizeof(uint32_t));
    require(size == 0 || std::ranges::max(std::span(indices->as<uint32_t>(), size)) < base->size());
    return Block::dictionary(base, std::move(indices), size);
  }

 private:
  const char* take(size_t size) {
    require(size <= rest_.size());
    return std::exchange(rest_, rest_.subspan(size)).data();
  }
  template <typename T>
  static T at(const char* bytes, size_t index = 0) {
    T value;
    std::memcpy(&value, bytes + (index * sizeof(T)), sizeof(T));
    return value;
  }
  template <typename T>
  T get() {
    return at<T>(take(sizeof(T)));
  }
  BufferPtr copy(size_t size) {
    const char* source = take(size);
    BufferPtr buffer = allocateBytes(size);
    std::memcpy(buffer->as<char>(), source, size);
    return buffer;
  }

  BlockPtr readFlat(TypeRef type, uint32_t size, bool mayBeNarrow) {
    const auto physical = get<Physical>();
    require(physical == type->physical ||
            (mayBeNarrow && physical == Physical::kInt64 && type->is(TypeKind::kDecimal)));
    const auto flags = get<uint8_t>();
    BufferPtr validity = (flags & kHasNulls) != 0 ? copy(bits::words(size) * sizeof(uint64_t)) : nullptr;
    if (type->isNested()) return readNested(type, size, std::move(validity));
    if (physical == Physical::kString)
      return Block::flat(physical, size, readStrings(size), std::move(validity), owner_);
    const bool packed = (flags & kPacked) != 0 && physical == Physical::kInt64;
    return Block::flat(physical, size, packed ? readPacked(size) : copy(size * widthOf(physical)), std::move(validity));
  }

  BufferPtr readPacked(uint32_t size) {
    const auto min = get<uint64_t>();
    const char* offsets = take(size * sizeof(uint32_t));
    BufferPtr values = allocate<uint64_t>(size);
    auto* __restrict out = values->as<uint64_t>();
    for (size_t i = 0; i < size; ++i) out[i] = min + at<uint32_t>(offsets, i);
    return values;
  }

  BufferPtr readStrings(uint32_t size) {
    const char* lengths = take(size * sizeof(uint32_t));
    BufferPtr values = allocate<StringView>(size);
    for (size_t i = 0; i < size; ++i) {
      const auto length = at<uint32_t>(lengths, i);
      values->as<StringView>()[i] = StringView::fromPadded(take(length), length);
    }
    return values;
  }

  BlockPtr readNested(TypeRef type, uint32_t size, BufferPtr validity) {
    BufferPtr ranges = type->is(TypeKind::kRow) ? nullptr : copy(size * sizeof(EntryRange));
    uint64_t entries = ranges ? 0 : size;
    for (size_t i = 0; ranges && i < size; ++i) {
      entries = std::max(entries, uint64_t{ranges->as<EntryRange>()[i].offset} + ranges->as<EntryRange>()[i].size);
    }
    std::vector<BlockPtr> children;
    for (const TypeRef child : type->children) {
      children.push_back(readFlat(child, get<uint32_t>(), false));
      require(children.back()->size() >= entries);
    }
    return Block::nested(type->physical, size, std::move(ranges), std::move(validity), std::move(children));
  }

  BufferPtr owner_;
  std::span<const char> rest_;
};

/// The body after room for a header, or null if it would not shrink.
BufferPtr compress(std::span<const char> body, PageCodec codec) {
  BufferPtr packed = allocateBytes(sizeof(Header) + body.size());
  char* out = packed->as<char>() + sizeof(Header);
  const auto limit = static_cast<int>(body.size() * 9 / 10);
  const size_t size = codec == PageCodec::kLz4
                          ? LZ4_compress_default(body.data(), out, static_cast<int>(body.size()), limit)
                          : ZSTD_compress(out, limit, body.data(), body.size(), 1);
  if (size == 0 || size > body.size()) return nullptr;
  packed->resize(sizeof(Header) + size);
  return packed;
}

BufferPtr decompress(std::span<const char> body, const Header& header) {
  require(header.rawBytes <= kMaxPageBytes && body.size() <= kMaxPageBytes && header.codec <= PageCodec::kZstd);
  BufferPtr raw = allocateBytes(header.rawBytes);
  const size_t size = header.codec == PageCodec::kLz4
                          ? LZ4_decompress_safe(body.data(), raw->as<char>(), static_cast<int>(body.size()),
                                                static_cast<int>(raw->size()))
                          : ZSTD_decompress(raw->as<char>(), raw->size(), body.data(), body.size());
  require(size == raw->size());
  return raw;
}

}  // namespace

BufferPtr encodePage(const Page& page, std::span<const TypeRef> types, PageCodec codec) {
  PageWriter writer;
  for (size_t i = 0; i < types.size(); ++i) {
    const BlockPtr& column = page.columns[i];
    if (types[i]->isNested()) {
      // Its children may hold the entries of rows that are not here.
      writer.write(column->isConstant() ? *Block::constant(detach(column->base(), types[i]), page.rows)
                                        : *detach(column, types[i]));
    } else {
      writer.write(column->isDictionary() && column->base()->size() > page.rows ? *flatten(column) : *column);
    }
  }
  const std::span body = std::span(writer.bytes).subspan(sizeof(Header));
  if (body.size() > kMaxPageBytes)
    throwError(ErrorCode::kPageTooLarge, "{} rows take more than 2GB; lower page_rows", page.rows);
  Header header{.version = kVersion, .codec = codec, .rows = page.rows, .rawBytes = body.size()};
  BufferPtr result = codec == PageCodec::kNone ? nullptr : compress(body, codec);
  if (!result) {
    header.codec = PageCodec::kNone;
    result = writer.bytes.buffer();
    result->resize(writer.bytes.size());
  }
  header.checksum = checksumOf(header, std::span(result->as<char>(), result->size()).subspan(sizeof(Header)));
  std::memcpy(result->as<char>(), &header, sizeof(Header));
  return result;
}

Page decodePage(const BufferPtr& bytes, std::span<const TypeRef> types) {
  require(bytes->size() >= sizeof(Header));
  Header header{};
  std::memcpy(&header, bytes->as<char>(), sizeof(Header));
  const std::span body = std::span(bytes->as<char>(), bytes->size()).subspan(sizeof(Header));
  require(header.version == kVersion && header.checksum == checksumOf(header, body));
  const BufferPtr raw = header.codec == PageCodec::kNone ? bytes : decompress(body, header);
  PageReader reader(raw, raw == bytes ? body : std::span(raw->as<char>(), raw->size()));
  Page page{.rows = header.rows};
  for (const TypeRef type : types) page.columns.push_back(reader.read(type, page.rows));
  require(reader.isAtEnd());
  return page;
}

}  // namespace kaon
