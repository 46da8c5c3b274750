#include "storage/parquet/page_reader.h"

#include "storage/parquet/thrift_reader.h"

namespace kaon::parquet {
namespace {

/// Holds any header without long statistics.
constexpr size_t kUsualHeaderSize = 256;
constexpr size_t kLargestHeader = 16 << 20;

PageEncoding readEncoding(ThriftReader& in) {
  return static_cast<PageEncoding>(std::min<int32_t>(in.size(), std::to_underlying(PageEncoding::kUnknown)));
}

/// The numbers are the field ids of the format's parquet.thrift.
PageHeader parseHeader(ThriftReader& in) {
  PageHeader page;
  std::optional<PageHeader::Kind> described;
  in.fields([&](int64_t field) {
    if (field == 1) {
      const int32_t kind = in.size();
      require(kind <= std::to_underlying(PageHeader::Kind::kDataV2), "a page is of an unknown kind");
      page.kind = static_cast<PageHeader::Kind>(kind);
    }
    if (field == 2) page.uncompressedSize = in.size();
    if (field == 3) page.compressedSize = in.size();
    if (field >= 5 && field <= 8) described = static_cast<PageHeader::Kind>(field - 5);
    if (field == 5 || field == 7) {
      in.fields([&](int64_t id) {
        if (id == 1) page.values = in.size();
        if (id == 2) page.encoding = readEncoding(in);
        if (id == 3 && field == 5) page.definitionEncoding = readEncoding(in);
        if (id == 4 && field == 5) page.repetitionEncoding = readEncoding(in);
      });
    }
    if (field == 8) {
      in.fields([&](int64_t id) {
        if (id == 1) page.values = in.size();
        if (id == 4) page.encoding = readEncoding(in);
        if (id == 5) page.definitionSize = in.size();
        if (id == 6) page.repetitionSize = in.size();
        if (id == 7) page.isCompressed = in.boolean();
      });
    }
  });
  require(described == page.kind, "a page header is incomplete");
  return page;
}

std::string_view takeLevels(ByteCursor& body, uint8_t highestLevel, PageEncoding encoding) {
  if (highestLevel == 0) return {};
  if (encoding == PageEncoding::kBitPacked) {
    throwError(ErrorCode::kNotSupported, "levels in the deprecated BIT_PACKED encoding are not supported");
  }
  require(encoding == PageEncoding::kRle, "a page's levels have an unknown encoding");
  return body.takePrefixed();
}

}  // namespace

std::optional<PageHeader> PageReader::nextDataPage() {
  while (nextHeader_ < chunk_.end) {
    const PageHeader page = readHeader();
    nextHeader_ = page.bodyOffset + page.compressedSize;
    // Not the chunk's end, which old writers understate by the size of the dictionary's header.
    require(nextHeader_ <= input_.footer->dataEnd, "a page lies outside the file");
    if (page.kind == PageHeader::Kind::kDictionary) {
      require(!dictionaryPage_, "a column has two dictionaries");
      dictionaryPage_ = page;
    } else if (page.kind != PageHeader::Kind::kIndex && page.values > 0) {
      return page;
    }
  }
  return std::nullopt;
}

PageHeader PageReader::readHeader() {
  const size_t available = std::min<size_t>(input_.footer->dataEnd - nextHeader_, kLargestHeader);
  // Only parsing tells a header's size.
  for (size_t size = kUsualHeaderSize;; size *= 16) {
    const std::string_view bytes = window(nextHeader_, std::min(size, available));
    try {
      ThriftReader in(bytes);
      PageHeader page = parseHeader(in);
      page.bodyOffset = nextHeader_ + static_cast<int64_t>(bytes.size() - in.remaining());
      return page;
    } catch (const Error&) {
      if (size >= available) throw;
    }
  }
}

bool PageReader::inWindow(int64_t offset, size_t size) const {
  return offset >= windowOffset_ && offset - windowOffset_ + size <= window_.size();
}

void PageReader::readInto(int64_t offset, std::span<char> out) {
  input_.file->read(offset, out);
  input_.bytesRead += std::ssize(out);
}

std::string_view PageReader::window(int64_t offset, size_t size) {
  if (!inWindow(offset, size)) {
    // The next header comes along.
    const size_t useful = std::max(size + kUsualHeaderSize, input_.file->smallestUsefulRead());
    const size_t total = std::max(size, std::min<size_t>(useful, std::max<int64_t>(chunk_.end - offset, 0)));
    window_.resize(total);
    windowOffset_ = offset;
    readInto(offset, {window_.data(), total});
  }
  return {window_.data() + (offset - windowOffset_), size};
}

PageBody PageReader::load(const PageHeader& page) {
  constexpr int64_t kAlwaysPlausible = 16 << 20;
  const size_t size = page.uncompressedSize;
  const size_t levelsSize = size_t{page.repetitionSize} + page.definitionSize;
  require(std::cmp_less_equal(size, std::max(chunk_.uncompressedSize, kAlwaysPlausible)),
          "a page is larger than its column");
  require(levelsSize <= std::min(page.compressedSize, page.uncompressedSize), "a page's levels are larger than it");
  if (!page_ || page_->size() < size) page_ = allocateBytes(size);
  const std::span<char> out(page_->as(), size);

  const CompressionCodec codec = page.isCompressed ? chunk_.codec : CompressionCodec::kNone;
  if (codec == CompressionCodec::kNone && size == page.compressedSize && size > input_.file->smallestUsefulRead()) {
    readInto(page.bodyOffset, out);
  } else if (size > 0) {
    const std::string_view stored = window(page.bodyOffset, page.compressedSize);
    stored.copy(out.data(), levelsSize);
    require(size == levelsSize || decompress(codec, stored.substr(levelsSize), out.subspan(levelsSize)),
            "a page cannot be decompressed");
  }

  ByteCursor rest({out.data(), size});
  PageBody body;
  if (page.kind == PageHeader::Kind::kData) {
    body.repetitionLevels = takeLevels(rest, leaf_.repetitionLevel, page.repetitionEncoding);
    body.definitionLevels = takeLevels(rest, leaf_.definitionLevel, page.definitionEncoding);
  } else {
    body.repetitionLevels = rest.take(page.repetitionSize);
    body.definitionLevels = rest.take(page.definitionSize);
  }
  body.values = rest.rest();
  return body;
}

}  // namespace kaon::parquet
