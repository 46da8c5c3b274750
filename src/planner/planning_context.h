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
};

}  // namespace kaon
