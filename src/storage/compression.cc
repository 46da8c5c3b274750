#include "storage/compression.h"

#include <arrow/util/compression.h>
#include <snappy.h>
#include <zstd.h>

#include "base/error.h"
#include "storage/wide_snappy.h"

namespace kaon {
namespace {

bool decompressSnappy(std::string_view input, std::span<char> output) {
  if (canDecompressSnappyWide()) return decompressSnappyWide(input, output);
  size_t size = 0;
  return snappy::GetUncompressedLength(input.data(), input.size(), &size) && size == output.size() &&
         snappy::RawUncompress(input.data(), input.size(), output.data());
}

bool decompressZstd(std::string_view input, std::span<char> output) {
  thread_local const std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  return ZSTD_decompressDCtx(context.get(), output.data(), output.size(), input.data(), input.size()) == output.size();
}

bool decompressWithArrow(arrow::Compression::type type, std::string_view input, std::span<char> output) {
  const auto codec = arrow::util::Codec::Create(type);
  if (!codec.ok()) throwError(ErrorCode::kNotSupported, "{}", codec.status().message());
  const auto size = (*codec)->Decompress(std::ssize(input), reinterpret_cast<const uint8_t*>(input.data()),
                                         std::ssize(output), reinterpret_cast<uint8_t*>(output.data()));
  return size.ok() && *size == std::ssize(output);
}

}  // namespace

bool decompress(CompressionCodec codec, std::string_view input, std::span<char> output) {
  switch (codec) {
    case CompressionCodec::kNone:
      if (input.size() != output.size()) return false;
      std::ranges::copy(input, output.begin());
      return true;
    case CompressionCodec::kSnappy:
      return decompressSnappy(input, output);
    case CompressionCodec::kZstd:
      return decompressZstd(input, output);
    case CompressionCodec::kGzip:
      return decompressWithArrow(arrow::Compression::GZIP, input, output);
    case CompressionCodec::kBrotli:
      return decompressWithArrow(arrow::Compression::BROTLI, input, output);
    case CompressionCodec::kHadoopLz4:
      return decompressWithArrow(arrow::Compression::LZ4_HADOOP, input, output);
    case CompressionCodec::kLz4:
      return decompressWithArrow(arrow::Compression::LZ4, input, output);
    case CompressionCodec::kLzo:
      throwError(ErrorCode::kNotSupported, "LZO compression is not supported");
  }
  KAON_UNREACHABLE();
}

}  // namespace kaon
