#pragma once

#include <deque>
#include <unordered_map>

#include "cluster/coordinator/topology.h"
#include "cluster/node_info.h"
#include "spi/scan.h"

namespace kaon {

/// Shares one scan's splits among its tasks. Tasks ask when their own queue runs low, so the quicker get more, and the
/// source is read only as far as they have asked. A split that prefers other nodes waits for the one of them with the
/// shortest queue, unless that is long; the further the asking node is from them, the longer it may be. Used by one
/// thread at a time.
class SplitScheduler {
 public:
  /// `nodes` has the node of each task.
  SplitScheduler(std::unique_ptr<SplitSource> source, std::span<const NodeInfo> nodes,
                 std::shared_ptr<const Topology> topology, size_t maxQueued);

  /// None when there are no more for this task.
  std::vector<Split> take(size_t task, size_t count);

 private:
  void enumerate(size_t asker);
  /// The tasks nearest to what the split names.
  std::vector<size_t> preferredTasks(const Split& split) const;
  std::deque<Split>* queueToRaid();

  std::unique_ptr<SplitSource> source_;
  std::shared_ptr<const Topology> topology_;
  size_t maxQueued_;
  std::vector<std::vector<std::string>> locations_;
  std::unordered_map<std::string, size_t> taskByNodeId_;
  std::unordered_map<std::string, std::vector<size_t>> tasksByLocation_;
  /// For each task.
  std::vector<std::deque<Split>> queues_;
  std::deque<Split> unassigned_;
};

}  // namespace kaon
