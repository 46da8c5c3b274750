#include "cluster/coordinator/split_scheduler.h"

namespace kaon {
namespace {

constexpr size_t kEnumerationBatch = 16;

}  // namespace

SplitScheduler::SplitScheduler(std::unique_ptr<SplitSource> source, std::span<const NodeInfo> nodes,
                               std::shared_ptr<const Topology> topology, size_t maxQueued)
    : source_(std::move(source)), topology_(std::move(topology)), maxQueued_(maxQueued), queues_(nodes.size()) {
  for (size_t task = 0; task < nodes.size(); ++task) {
    taskByNodeId_.emplace(nodes[task].id, task);
    for (const std::string& part : locations_.emplace_back(topology_->locate(nodes[task].host())))
      tasksByLocation_[part].push_back(task);
  }
}

std::vector<Split> SplitScheduler::take(size_t task, size_t count) {
  std::vector<Split> taken;
  while (taken.size() < count) {
    std::deque<Split>* queue = queues_.at(task).empty() ? &unassigned_ : &queues_[task];
    if (queue->empty() && source_) {
      enumerate(task);
      continue;
    }
    if (queue->empty()) queue = taken.empty() ? queueToRaid() : nullptr;
    if (queue == nullptr) break;
    taken.push_back(std::move(queue->front()));
    queue->pop_front();
  }
  return taken;
}

std::vector<size_t> SplitScheduler::preferredTasks(const Split& split) const {
  std::vector<size_t> tasks;
  for (const std::string& name : split.nodes) {
    if (const auto named = taskByNodeId_.find(name); named != taskByNodeId_.end()) {
      tasks.push_back(named->second);
      continue;
    }
    for (const std::string& part :
         topology_->locate(name) | std::views::reverse | std::views::take(split.pinned ? 1 : SIZE_MAX / 2)) {
      const auto near = tasksByLocation_.find(part);
      if (near == tasksByLocation_.end()) continue;
      tasks.append_range(near->second);
      break;
    }
  }
  return tasks;
}

void SplitScheduler::enumerate(size_t asker) {
  std::vector<Split> splits = source_->next(kEnumerationBatch);
  if (splits.empty()) source_.reset();
  for (Split& split : splits) {
    const std::vector<size_t> preferred = preferredTasks(split);
    if (preferred.empty() && split.pinned) {
      throwError(ErrorCode::kNoNodesAvailable, "The table has data on node {}, which takes no queries now",
                 fmt::join(split.nodes, " or "));
    }
    std::deque<Split>* queue = &unassigned_;
    if (!preferred.empty()) {
      const size_t best = std::ranges::min(preferred, {}, [&](size_t task) { return queues_[task].size(); });
      const auto distance =
          static_cast<size_t>(locations_[best].end() - std::ranges::mismatch(locations_[best], locations_[asker]).in1);
      if (split.pinned || queues_[best].size() < maxQueued_ * std::max<size_t>(distance, 1)) queue = &queues_[best];
    }
    queue->push_back(std::move(split));
  }
}

/// At the end an idle task helps the one with the most left.
std::deque<Split>* SplitScheduler::queueToRaid() {
  const auto movable = [](const std::deque<Split>& queue) {
    return queue.empty() || queue.front().pinned ? 0 : queue.size();
  };
  std::deque<Split>& longest = *std::ranges::max_element(queues_, {}, movable);
  return movable(longest) > 0 ? &longest : nullptr;
}

}  // namespace kaon
