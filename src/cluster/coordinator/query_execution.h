#pragma once

#include "cluster/coordinator/filter_collector.h"
#include "cluster/coordinator/stage.h"
#include "cluster/coordinator/table_write.h"

namespace kaon {

/// The nodes that a query may use.
struct ClusterView {
  NodeInfo coordinator;
  /// In the order in which stages that need only some take them.
  std::vector<NodeInfo> workers;
  std::shared_ptr<const Topology> topology;
};

/// A query's stages, from starting their tasks to hearing that all have stopped. Thread-safe.
///
/// All stages start at once. Builds still come before probes, since a probe takes no rows until its table is built, and
/// bounded buffers then hold back the stages that feed it.
class QueryExecution : public std::enable_shared_from_this<QueryExecution> {
 public:
  /// Begins the plan's write, if it has one.
  QueryExecution(const NodeServices& services, std::shared_ptr<const QueryPlan> plan,
                 std::shared_ptr<const Session> session, const ClusterView& cluster);

  const std::string& id() const { return session_->queryId; }
  void start();
  /// Stops the tasks, whatever they are doing. Only the first call counts.
  void end(const std::optional<Error>& failure);

  // As Execution's.
  ResultPoll poll();
  bool cancel(const Error& reason);
  ExecutionProgress progress() const;
  ExecutionDetails details() const;
  const SignalPtr& stopped() const { return stopped_; }

  Stage& stage(uint32_t fragment) { return stages_.at(fragment); }
  FilterCollector& filter(uint32_t id) { return filters_.at(id); }
  void finishWrite(const std::vector<std::string>& fragments);
  void noteStatus(const TaskStatus& status);
  void noteLoss(const NodeInfo& node, std::string_view reason);

 private:
  std::vector<NodeInfo> place(const Fragment& fragment, const ClusterView& cluster) const;
  void stopTasks(std::unique_lock<std::mutex>& lock, const std::optional<Error>& failure);
  void noteStopped(const std::string& uri);
  void wakeReader();

  const NodeServices& services_;
  const std::shared_ptr<const QueryPlan> plan_;
  const std::shared_ptr<const Session> session_;
  std::deque<Stage> stages_;
  /// Those with a task, by address.
  std::map<std::string, NodeInfo> nodes_;
  std::map<uint32_t, FilterCollector> filters_;
  std::shared_ptr<TableWrite> write_;
  const SignalPtr stopped_ = std::make_shared<Signal>();

  mutable std::mutex mutex_;
  /// Null once the query has ended, which also ends its requests' repeats.
  std::shared_ptr<PageStream> results_;
  bool ended_ = false;
  /// From here on only the commit's own failure can fail the query.
  bool committing_ = false;
  std::optional<Error> failure_;
  /// The addresses of the nodes that may still have tasks.
  std::set<std::string> busyNodes_;
  Notifier changed_;
};

}  // namespace kaon
