#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kaon {

/// A node in any state but kActive gets no new queries. kInactive is one that the coordinator has lost.
enum class NodeState : uint8_t { kActive, kInactive, kDraining, kDrained, kShuttingDown };

std::string_view nodeStateName(NodeState state);

struct NodeInfo {
  std::string id;
  /// Where other nodes reach it, such as "http://10.0.0.5:8080".
  std::string uri;
  /// Changes when the node restarts.
  std::string instance;
  std::string version;
  bool isCoordinator = false;
  NodeState state = NodeState::kActive;
  /// The bytes that queries hold on it.
  int64_t reservedMemory = 0;

  std::string host() const;
};

}  // namespace kaon
