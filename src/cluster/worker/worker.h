#pragma once

#include "cluster/worker/worker_query.h"

namespace kaon {

/// Runs the tasks that a coordinator sends to this node, and announces the node to it. Thread-safe.
class Worker {
 public:
  explicit Worker(const NodeServices& services);

  /// Begins to announce.
  void start();
  NodeInfo info() const;
  /// The coordinator hears of it with the next announcement. Shutting down cannot be undone.
  void changeState(NodeState state);
  /// Fires when the node, told to shut down, has waited out its grace period and has no tasks left.
  Signal& readyToExit() { return readyToExit_; }
  /// Stops all tasks without waiting for them.
  void dropAll();

 private:
  /// Made if it is not known.
  std::shared_ptr<WorkerQuery> query(const std::string& id);
  void drop(const std::string& id, const OnReply<StopTasks>& done);
  void fetch(const FetchPages& request, const OnReply<FetchPages>& done);

  void announce();
  void afterAnnouncing(const std::expected<Announce::Reply, Error>& reply);
  void advanceState();

  const NodeServices& services_;
  const std::string instance_;
  Signal readyToExit_;

  mutable std::mutex mutex_;
  std::map<std::string, std::shared_ptr<WorkerQuery>> queries_;
  NodeState state_ = NodeState::kActive;
  /// The end of the grace period after the last change of state.
  Timer::Clock::time_point quietUntil_;
  Timer::Clock::time_point lastContact_ = Timer::Clock::now();
  /// Whether the last announcement succeeded.
  std::optional<bool> joined_;
};

}  // namespace kaon
