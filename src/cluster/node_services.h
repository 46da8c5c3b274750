#pragma once

#include "cluster/rpc.h"
#include "exec/executor.h"
#include "spi/connector.h"

namespace kaon {

/// What a node's coordinator and worker share. All of it outlives their queries.
struct NodeServices {
  const ClusterConfig& cluster;
  const ExecutionConfig& execution;
  const Catalogs& catalogs;
  Rpc& rpc;
  Timer& timer;
  Executor& executor;
  /// The parent of the queries' accounts.
  MemoryAccountPtr memory;
};

}  // namespace kaon
