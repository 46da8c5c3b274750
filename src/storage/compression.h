#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace kaon {

enum class CompressionCodec : uint8_t { kNone, kSnappy, kGzip, kLzo, kBrotli, kHadoopLz4, kZstd, kLz4 };

/// Returns whether `input` is well formed and expands to exactly `output`. Both lie in Buffers, whose padding may be
/// used. LZO is NOT_SUPPORTED.
bool decompress(CompressionCodec codec, std::string_view input, std::span<char> output);

}  // namespace kaon
