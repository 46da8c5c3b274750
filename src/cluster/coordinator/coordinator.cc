#include "cluster/coordinator/coordinator.h"

#include "base/log.h"

namespace kaon {
namespace {

/// Ties a query's life to its owner's.
class ExecutionHandle : public Execution {
 public:
  explicit ExecutionHandle(std::shared_ptr<QueryExecution> query) : query_(std::move(query)) {}
  ~ExecutionHandle() override { query_->end(Error(ErrorCode::kUserCanceled, "Query was canceled")); }

  ResultPoll poll() override { return query_->poll(); }
  bool cancel(const Error& reason) override { return query_->cancel(reason); }
  ExecutionProgress progress() const override { return query_->progress(); }
  ExecutionDetails details() const override { return query_->details(); }
  SignalPtr stopped() const override { return query_->stopped(); }

 private:
  std::shared_ptr<QueryExecution> query_;
};

}  // namespace

Coordinator::Coordinator(const NodeServices& services)
    : services_(services),
      nodes_(services, std::bind_front(&Coordinator::loseNode, this)),
      topology_(std::make_shared<Topology>(services.cluster.topology)) {
  Rpc& rpc = services.rpc;
  rpc.serve<Announce>([this](const Announce& request, const OnReply<Announce>& done) { done(hear(request)); });
  rpc.serve<ReportFailure>([this](const ReportFailure& request, const OnReply<ReportFailure>& done) {
    get(request.task.queryId)->noteStatus(request.task);
    done({});
  });
  rpc.serve<TakeSplits>([this](const TakeSplits& request, const OnReply<TakeSplits>& done) {
    done(get(request.queryId)->stage(request.fragment).takeSplits(request));
  });
  rpc.serve<OfferFilter>([this](OfferFilter request, const OnReply<OfferFilter>& done) {
    get(request.queryId)->filter(request.filterId).add(request.task, std::move(request.keys));
    done({});
  });
  rpc.serve<AwaitFilter>([this](const AwaitFilter& request, const OnReply<AwaitFilter>& done) {
    const std::shared_ptr<QueryExecution> query = get(request.queryId);
    FilterCollector& filter = query->filter(request.filterId);
    awaitBriefly(filter.complete(), services_.timer, [query, &filter, done](bool complete) {
      done(complete ? std::optional(filter.keys()) : std::nullopt);
    });
  });
  rpc.serve<FinishWrite>([this](const FinishWrite& request, const OnReply<FinishWrite>& done) {
    get(request.queryId)->finishWrite(request.fragments);
    done({});
  });
}

std::shared_ptr<QueryExecution> Coordinator::find(const std::string& id) const {
  const std::scoped_lock lock(mutex_);
  const auto found = queries_.find(id);
  return found == queries_.end() ? nullptr : found->second;
}

std::shared_ptr<QueryExecution> Coordinator::get(const std::string& id) const {
  if (auto query = find(id)) return query;
  throwError(ErrorCode::kAbandonedTask, "The coordinator does not run query {}", id);
}

ClusterView Coordinator::viewCluster() {
  ClusterView view{.coordinator = {.id = services_.cluster.nodeId, .uri = services_.cluster.uri, .isCoordinator = true},
                   .workers = nodes_.workers()};
  const TopologyConfig& config = services_.cluster.topology;
  const std::scoped_lock lock(mutex_);
  // Stages that need only some nodes take different ones from query to query.
  if (!view.workers.empty())
    std::ranges::rotate(view.workers, view.workers.begin() + (queriesStarted_++ % view.workers.size()));
  if (const auto now = Timer::Clock::now(); !config.file.empty() && now - topologyRead_ > config.refreshPeriod) {
    topologyRead_ = now;
    try {
      topology_ = std::make_shared<Topology>(config);
    } catch (const Error& error) {
      logWarning("The network topology stays as it was: {}", error.what());
    }
  }
  view.topology = topology_;
  return view;
}

std::unique_ptr<Execution> Coordinator::start(std::shared_ptr<const QueryPlan> plan,
                                              std::shared_ptr<const Session> session) {
  const auto query = std::make_shared<QueryExecution>(services_, std::move(plan), std::move(session), viewCluster());
  {
    const std::scoped_lock lock(mutex_);
    queries_.emplace(query->id(), query);
  }
  query->stopped()->onFire([this, id = query->id()] {
    const std::scoped_lock lock(mutex_);
    queries_.erase(id);
  });
  auto handle = std::make_unique<ExecutionHandle>(query);
  // A node that was lost since the cluster was viewed found no query to fail.
  for (const NodeInfo& node : nodes_.all()) {
    if (node.state == NodeState::kInactive) query->noteLoss(node, "it was lost as the query began");
  }
  query->start();
  return handle;
}

Announce::Reply Coordinator::hear(const Announce& announcement) {
  nodes_.noteAnnouncement(announcement.node, announcement.environment);
  Announce::Reply reply;
  for (const std::string& id : announcement.queries) {
    if (!find(id)) reply.endedQueries.push_back(id);
  }
  for (const TaskStatus& status : announcement.tasks) {
    if (const auto query = find(status.queryId)) query->noteStatus(status);
  }
  if (announcement.node.isCoordinator) return reply;
  for (const std::string& catalog : services_.catalogs.names()) {
    try {
      if (std::optional<Handle> inUse = services_.catalogs.get(catalog)->dataInUse())
        reply.dataInUse.emplace(catalog, *std::move(inUse));
    } catch (const Error& error) {
      logDebug("Catalog {} does not say which of its data is in use: {}", catalog, error.what());
    }
  }
  return reply;
}

void Coordinator::loseNode(const NodeInfo& node, std::string_view reason) {
  std::unique_lock lock(mutex_);
  const auto queries = queries_;
  lock.unlock();
  for (const auto& query : std::views::values(queries)) query->noteLoss(node, reason);
}

}  // namespace kaon
