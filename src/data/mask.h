#pragma once

#include "data/block.h"

/// Masks hold one byte, 0 or 1, for each row.
namespace kaon {

/// Writes `rows[i]` to `out` for each i whose mask is set, and returns their number. `out` has room for all rows and a
/// Buffer's padding, and may be the list that `rows` reads.
uint32_t selectByMask(const uint8_t* mask, Selection rows, uint32_t* out);

/// A flat boolean block without nulls that is true where `booleans` is.
BlockPtr truthOf(const BlockPtr& booleans);

}  // namespace kaon
