#pragma once

#include "cluster/node_info.h"
#include "cluster/node_services.h"

namespace kaon {

/// The nodes that have announced themselves. One that misses announcements is pinged, so that a dead process is lost at
/// once and a frozen one after the cluster's nodeTimeout. Thread-safe.
class NodeDirectory {
 public:
  using OnLost = std::function<void(const NodeInfo& node, std::string_view reason)>;

  NodeDirectory(const NodeServices& services, OnLost onLost) : services_(services), onLost_(std::move(onLost)) {}

  /// Throws for a node that may not join.
  void noteAnnouncement(const NodeInfo& node, const std::string& environment);

  /// By id. Lost nodes stay listed for a while, as inactive.
  std::vector<NodeInfo> all() const;
  /// Those that take new tasks.
  std::vector<NodeInfo> workers() const;

 private:
  struct Entry {
    NodeInfo node;
    Timer::Clock::time_point lastSeen;
    bool isSuspect = false;
  };

  void checkSilentNodes();
  void suspect(const std::string& id);
  void lose(const NodeInfo& node, std::string_view reason);

  const NodeServices& services_;
  const OnLost onLost_;
  mutable std::mutex mutex_;
  std::map<std::string, Entry> entries_;
  bool checking_ = false;
};

}  // namespace kaon
