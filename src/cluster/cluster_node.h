#pragma once

#include "cluster/cluster_config.h"
#include "cluster/execution.h"
#include "net/router.h"
#include "spi/connector.h"

namespace kaon {

/// This process's part in a cluster: a worker, and on one node the coordinator too. A single node is a cluster of one.
/// Thread-safe. It and the catalogs must outlive its executions.
class ClusterNode {
 public:
  /// Queries are charged to an account under `nodeMemory`.
  ClusterNode(ClusterConfig cluster, const ExecutionConfig& execution, const Catalogs& catalogs,
              MemoryAccountPtr nodeMemory);
  /// Stops the tasks and waits for them.
  ~ClusterNode();

  void addRoutes(Router& router);
  /// Begins to announce this node.
  void join();
  NodeInfo self() const;
  /// Throws for a change that is not allowed.
  void changeState(NodeState state);
  /// Fires when a graceful shutdown is complete.
  Signal& readyToExit();

  // Only on the coordinator.
  std::vector<NodeInfo> nodes() const;
  /// For PlanningContext::nodes.
  uint32_t nodesToPlanFor(const Session& session) const;
  std::unique_ptr<Execution> start(std::shared_ptr<const QueryPlan> plan, std::shared_ptr<const Session> session);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace kaon
