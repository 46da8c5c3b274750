#pragma once

#include "data/block.h"

namespace kaon {

enum class PageCodec : uint8_t { kNone, kLz4, kZstd };

/// A page as bytes, for another node. The header holds a version, the codec, the sizes and a checksum. Each block keeps
/// its encoding, unless a dictionary has more entries than rows, and 64-bit integers that fit go as 32.
BufferPtr encodePage(const Page& page, std::span<const TypeRef> types, PageCodec codec);

/// Throws CORRUPT_PAGE unless the bytes are a whole page of these types. Its strings keep `bytes` alive.
Page decodePage(const BufferPtr& bytes, std::span<const TypeRef> types);

}  // namespace kaon
