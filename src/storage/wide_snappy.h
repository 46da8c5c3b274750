#pragma once

#include <span>
#include <string_view>

namespace kaon {

/// Whether this processor has the AVX-512 instructions that decompressSnappyWide() needs.
bool canDecompressSnappyWide();

/// As decompress(). Columns compress to elements of a few bytes each, so that the library spends its time finding where
/// the next one starts. This finds all that start in 64 bytes at once.
bool decompressSnappyWide(std::string_view input, std::span<char> output);

}  // namespace kaon
