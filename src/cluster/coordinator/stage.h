#pragma once

#include "cluster/coordinator/split_scheduler.h"
#include "cluster/messages.h"
#include "cluster/node_services.h"

namespace kaon {

/// The coordinator's model of one fragment's tasks: where they run, the splits they get, and how they are doing.
/// Thread-safe.
class Stage {
 public:
  /// The services, the session and the fragment must outlive it.
  Stage(const NodeServices& services, const Session& session, const Fragment& fragment, std::vector<NodeInfo> nodes,
        std::shared_ptr<const Topology> topology);
  ~Stage();

  const std::vector<NodeInfo>& nodes() const { return nodes_; }
  /// It may block while the connector lists splits.
  std::vector<Split> takeSplits(const TakeSplits& request);
  void noteStatus(const TaskStatus& status);
  std::vector<TaskInfo> tasks() const;
  /// Adds the figures of its tasks.
  void addProgress(ExecutionProgress& progress) const;

 private:
  struct Scan;

  const NodeServices& services_;
  const std::vector<NodeInfo> nodes_;
  const std::shared_ptr<const Topology> topology_;
  /// By plan node id.
  std::map<uint32_t, std::unique_ptr<Scan>> scans_;

  mutable std::mutex mutex_;
  std::vector<TaskStatus> statuses_;
};

}  // namespace kaon
