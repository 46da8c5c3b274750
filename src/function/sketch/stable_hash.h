#pragma once

#include "data/block.h"

/// Hashes that users store, in checksums and sketches. Blocks are at their type's width.
namespace kaon {

/// Built on XXH64. A null is 0.
uint64_t stableXxHash(TypeRef type, const Block& block, uint32_t row);

/// The first word of MurmurHash3, of a value that is not null.
uint64_t stableMurmurHash(TypeRef type, const Block& block, uint32_t row);

}  // namespace kaon
