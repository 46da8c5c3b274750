#pragma once

#include "exec/operator.h"
#include "exec/sort/row_order.h"

namespace kaon {

/// One stream in order, from several that each are.
PageStream mergeStreams(std::vector<PageStream> inputs, RowOrder order, std::vector<TypeRef> types, uint32_t pageRows);

}  // namespace kaon
