#pragma once

#include <chrono>
#include <filesystem>
#include <vector>

#include "base/memory.h"

namespace kaon {

struct ExecutionConfig {
  size_t workerThreads = 1;
  int64_t nodeMemory = MemoryAccount::kUnlimited;
  int64_t queryMemoryPerNode = MemoryAccount::kUnlimited;
  /// What a task may buffer of its output, and of each remote input.
  size_t outputBufferBytes = 0;
  size_t exchangeBufferBytes = 0;
};

/// How near hosts are to each other. Without a file or prefix lengths, a host is near only to itself.
struct TopologyConfig {
  std::filesystem::path file;
  std::chrono::nanoseconds refreshPeriod{};
  std::vector<int> subnetPrefixLengths;
};

struct ClusterConfig {
  std::string nodeId;
  std::string environment;
  /// This node's address for the others, and the coordinator's. A node without the latter stays alone.
  std::string uri;
  std::string discoveryUri;
  bool isCoordinator = true;
  /// Whether the coordinator also works as a worker.
  bool includeCoordinator = true;
  std::string sharedSecret;
  /// How long a node may be silent before it counts as lost.
  std::chrono::nanoseconds nodeTimeout{};
  /// How long a request between nodes is repeated.
  std::chrono::nanoseconds maxErrorDuration{};
  std::chrono::nanoseconds shutdownGracePeriod{};
  /// Splits that wait for the node that they prefer, before others take them.
  size_t maxQueuedSplits = 0;
  TopologyConfig topology;
};

}  // namespace kaon
