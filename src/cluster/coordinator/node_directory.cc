#include "cluster/coordinator/node_directory.h"

#include "base/log.h"
#include "base/units.h"
#include "cluster/messages.h"

namespace kaon {
namespace {

constexpr auto kSuspiciousSilence = 3 * kAnnouncementInterval;
constexpr std::chrono::minutes kListedAfterLoss{10};

}  // namespace

void NodeDirectory::noteAnnouncement(const NodeInfo& node, const std::string& environment) {
  const ClusterConfig& config = services_.cluster;
  if (environment != config.environment) {
    throwError(ErrorCode::kConfigurationInvalid, "node.environment is {} here and {} on the coordinator", environment,
               config.environment);
  }
  const auto now = Timer::Clock::now();
  std::vector<NodeInfo> replaced;
  {
    const std::scoped_lock lock(mutex_);
    const auto known = entries_.find(node.id);
    const bool isLive = known != entries_.end() && known->second.node.state != NodeState::kInactive;
    if (isLive && known->second.node.instance == node.instance) {
      known->second = {node, now};
      return;
    }
    if (isLive && known->second.node.uri != node.uri && !known->second.isSuspect) {
      throwError(ErrorCode::kConfigurationInvalid, "The node at {} has node.id {} already", known->second.node.uri,
                 node.id);
    }
    if (!node.isCoordinator && node.uri == config.uri) {
      throwError(ErrorCode::kConfigurationInvalid, "{} is the coordinator's address: set node.internal-address",
                 node.uri);
    }
    for (const auto& [id, entry] : entries_) {
      if (id == node.id || entry.node.uri == node.uri) replaced.push_back(entry.node);
    }
  }
  for (const NodeInfo& old : replaced) lose(old, "it restarted");
  const std::scoped_lock lock(mutex_);
  entries_[node.id] = {node, now};
  if (node.isCoordinator) return;
  logInfo("Node {} at {} joined", node.id, node.uri);
  if (!std::exchange(checking_, true)) services_.timer.schedule(kAnnouncementInterval, [this] { checkSilentNodes(); });
}

void NodeDirectory::checkSilentNodes() {
  const auto now = Timer::Clock::now();
  std::unique_lock lock(mutex_);
  std::erase_if(entries_, [&](const auto& entry) {
    return now - entry.second.lastSeen > kListedAfterLoss + services_.cluster.nodeTimeout;
  });
  std::vector<Entry> silent;
  for (const Entry& entry : std::views::values(entries_)) {
    const bool isWatched = entry.node.state != NodeState::kInactive && !entry.node.isCoordinator;
    if (isWatched && now - entry.lastSeen > kSuspiciousSilence) silent.push_back(entry);
  }
  lock.unlock();
  for (const Entry& entry : silent) {
    if (now - entry.lastSeen > services_.cluster.nodeTimeout) {
      lose(entry.node, fmt::format("it has been silent for {}", formatDuration(now - entry.lastSeen)));
    } else {
      suspect(entry.node.id);
    }
  }
  services_.timer.schedule(kAnnouncementInterval, [this] { checkSilentNodes(); });
}

void NodeDirectory::suspect(const std::string& id) {
  std::unique_lock lock(mutex_);
  const auto found = entries_.find(id);
  if (found == entries_.end() || std::exchange(found->second.isSuspect, true)) return;
  const NodeInfo node = found->second.node;
  lock.unlock();
  services_.rpc.call(node.uri, Ping{}, [this, node](const std::expected<NoReply, Error>& reply) {
    if (!reply) lose(node, reply.error().message());
  });
}

void NodeDirectory::lose(const NodeInfo& node, std::string_view reason) {
  {
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(node.id);
    if (found == entries_.end() || found->second.node.instance != node.instance) return;
    if (std::exchange(found->second.node.state, NodeState::kInactive) == NodeState::kInactive) return;
  }
  logWarning("Node {} at {} is gone: {}", node.id, node.uri, reason);
  onLost_(node, reason);
}

std::vector<NodeInfo> NodeDirectory::all() const {
  const std::scoped_lock lock(mutex_);
  return {std::from_range, entries_ | std::views::values | std::views::transform(&Entry::node)};
}

std::vector<NodeInfo> NodeDirectory::workers() const {
  const std::scoped_lock lock(mutex_);
  std::vector<NodeInfo> nodes;
  for (const auto& [node, lastSeen, isSuspect] : std::views::values(entries_)) {
    const bool works = !node.isCoordinator || services_.cluster.includeCoordinator;
    if (works && node.state == NodeState::kActive && !isSuspect) nodes.push_back(node);
  }
  return nodes;
}

}  // namespace kaon
