#include "cluster/cluster_node.h"

#include "cluster/coordinator/coordinator.h"
#include "cluster/worker/worker.h"

namespace kaon {

struct ClusterNode::Parts {
  Parts(ClusterConfig clusterConfig, const ExecutionConfig& executionConfig, const Catalogs& catalogs,
        MemoryAccountPtr nodeMemory)
      : cluster(std::move(clusterConfig)),
        execution(executionConfig),
        rpc(cluster, timer),
        executor(execution.workerThreads),
        services{cluster,
                 execution,
                 catalogs,
                 rpc,
                 timer,
                 executor,
                 std::make_shared<MemoryAccount>("the queries' memory", std::move(nodeMemory))},
        worker(services) {
    if (cluster.isCoordinator) coordinator.emplace(services);
  }

  const ClusterConfig cluster;
  const ExecutionConfig execution;
  Timer timer;
  Rpc rpc;
  Executor executor;
  NodeServices services;
  Worker worker;
  std::optional<Coordinator> coordinator;
};

ClusterNode::ClusterNode(ClusterConfig cluster, const ExecutionConfig& execution, const Catalogs& catalogs,
                         MemoryAccountPtr nodeMemory)
    : parts_(std::make_unique<Parts>(std::move(cluster), execution, catalogs, std::move(nodeMemory))) {}

ClusterNode::~ClusterNode() {
  // Each of these runs code of the others, so all fall silent before any is destroyed.
  parts_->timer.stop();
  parts_->rpc.stopServing();
  parts_->worker.dropAll();
  parts_->executor.stop();
  parts_->rpc.stopCalling();
  parts_->worker.dropAll();
}

void ClusterNode::addRoutes(Router& router) { parts_->rpc.addRoutes(router); }

void ClusterNode::join() { parts_->worker.start(); }

NodeInfo ClusterNode::self() const { return parts_->worker.info(); }

void ClusterNode::changeState(NodeState state) {
  if (parts_->coordinator) throwError(ErrorCode::kNotSupported, "Only a worker can be drained or shut down this way");
  parts_->worker.changeState(state);
}

Signal& ClusterNode::readyToExit() { return parts_->worker.readyToExit(); }

std::vector<NodeInfo> ClusterNode::nodes() const { return parts_->coordinator.value().nodes().all(); }

uint32_t ClusterNode::nodesToPlanFor(const Session& session) const {
  const std::vector<NodeInfo> workers = parts_->coordinator.value().nodes().workers();
  const bool isAlone = workers.size() == 1 && workers.front().isCoordinator;
  return isAlone && !session.flag("force_distributed_plan") ? 0 : std::max<uint32_t>(workers.size(), 1);
}

std::unique_ptr<Execution> ClusterNode::start(std::shared_ptr<const QueryPlan> plan,
                                              std::shared_ptr<const Session> session) {
  return parts_->coordinator.value().start(std::move(plan), std::move(session));
}

}  // namespace kaon
