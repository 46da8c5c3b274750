#pragma once

#include "expression/expr.h"
#include "spi/connector.h"

namespace kaon {

/// What the phases of planning one statement share.
struct PlanningContext {
  const Session& session;
  const Catalogs& catalogs;
  ColumnAllocator columns = {};
  uint32_t nextShareId = 0;
  /// The nodes that will share the work. 0 stands for this node alone, which needs no stages.
  uint32_t nodes = 0;
};

}  // namespace kaon
