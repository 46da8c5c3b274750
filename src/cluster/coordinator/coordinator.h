#pragma once

#include "cluster/coordinator/node_directory.h"
#include "cluster/coordinator/query_execution.h"

namespace kaon {

/// Knows the cluster's nodes and its running queries, and answers the requests of their tasks. Thread-safe.
class Coordinator {
 public:
  explicit Coordinator(const NodeServices& services);

  const NodeDirectory& nodes() const { return nodes_; }
  std::unique_ptr<Execution> start(std::shared_ptr<const QueryPlan> plan, std::shared_ptr<const Session> session);

 private:
  std::shared_ptr<QueryExecution> find(const std::string& id) const;
  /// Throws if the query is not running.
  std::shared_ptr<QueryExecution> get(const std::string& id) const;
  ClusterView viewCluster();
  Announce::Reply hear(const Announce& announcement);
  void loseNode(const NodeInfo& node, std::string_view reason);

  const NodeServices& services_;
  NodeDirectory nodes_;

  mutable std::mutex mutex_;
  std::map<std::string, std::shared_ptr<QueryExecution>> queries_;
  size_t queriesStarted_ = 0;
  std::shared_ptr<const Topology> topology_;
  Timer::Clock::time_point topologyRead_ = Timer::Clock::now();
};

}  // namespace kaon
