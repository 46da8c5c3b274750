#include "cluster/worker/worker.h"

#include "base/log.h"
#include "base/version.h"
#include "net/encoding.h"

namespace kaon {

Worker::Worker(const NodeServices& services) : services_(services), instance_(randomToken(8)) {
  Rpc& rpc = services.rpc;
  rpc.serve<Ping>([](Ping, const OnReply<Ping>& done) { done({}); });
  rpc.serve<StartTasks>([this](StartTasks request, const OnReply<StartTasks>& done) {
    const std::shared_ptr<WorkerQuery> tasks = query(request.session.queryId);
    tasks->start(std::move(request));
    done({});
  });
  rpc.serve<StopTasks>(
      [this](const StopTasks& request, const OnReply<StopTasks>& done) { drop(request.queryId, done); });
  rpc.serve<FetchPages>([this](const FetchPages& request, const OnReply<FetchPages>& done) { fetch(request, done); });
  rpc.serve<CloseOutput>([this](const CloseOutput& request, const OnReply<CloseOutput>& done) {
    const std::shared_ptr<WorkerQuery> tasks = query(request.address.queryId);
    tasks->started().onFire([&started = *tasks, address = request.address] { started.closeOutput(address); });
    done({});
  });
}

std::shared_ptr<WorkerQuery> Worker::query(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<WorkerQuery>& known = queries_[id];
  if (!known) known = std::make_shared<WorkerQuery>(services_);
  return known;
}

void Worker::drop(const std::string& id, const OnReply<StopTasks>& done) {
  std::unique_lock lock(mutex_);
  const auto entry = queries_.extract(id);
  lock.unlock();
  if (!entry) return done({});
  entry.mapped()->stop([&tasks = *entry.mapped(), done] { done(tasks.statuses()); });
}

void Worker::dropAll() {
  std::unique_lock lock(mutex_);
  const auto all = std::exchange(queries_, {});
  lock.unlock();
  for (const auto& tasks : std::views::values(all)) tasks->stop([] {});
}

void Worker::fetch(const FetchPages& request, const OnReply<FetchPages>& done) {
  const std::shared_ptr<WorkerQuery> tasks = query(request.address.queryId);
  const auto read = [&timer = services_.timer, tasks, request, done](this const auto& self, bool ready) -> void {
    std::expected<PageBatch, SignalPtr> batch;
    try {
      if (ready)
        batch = tasks->output(request.address)->read(request.address.destination, request.token, request.maxBytes);
    } catch (...) {
      return done(std::unexpected(Error::from(std::current_exception())));
    }
    if (batch) return done(*std::move(batch));
    awaitBriefly(*batch.error(), timer, self);
  };
  awaitBriefly(tasks->started(), services_.timer, read);
}

NodeInfo Worker::info() const {
  const ClusterConfig& config = services_.cluster;
  const std::scoped_lock lock(mutex_);
  return {config.nodeId,           config.uri, instance_, std::string(kKaonVersion), config.isCoordinator, state_,
          services_.memory->used()};
}

void Worker::start() { announce(); }

void Worker::announce() {
  advanceState();
  Announce request{info(), services_.cluster.environment};
  std::unique_lock lock(mutex_);
  const auto queries = queries_;
  lock.unlock();
  for (const auto& [id, tasks] : queries) {
    request.queries.push_back(id);
    request.tasks.append_range(tasks->statuses());
  }
  const ClusterConfig& config = services_.cluster;
  services_.rpc.call(config.isCoordinator ? config.uri : config.discoveryUri, std::move(request),
                     [this](const auto& reply) {
                       afterAnnouncing(reply);
                       services_.timer.schedule(kAnnouncementInterval, [this] { announce(); });
                     });
}

void Worker::afterAnnouncing(const std::expected<Announce::Reply, Error>& reply) {
  const auto now = Timer::Clock::now();
  // Announcements follow each other, so only one thread at a time is here.
  const bool isNews = std::exchange(joined_, reply.has_value()) != reply.has_value();
  if (!reply) {
    if (isNews) logWarning("Cannot join the coordinator, and will keep trying. {}", reply.error().message());
    if (now - lastContact_ > services_.cluster.nodeTimeout) dropAll();
    return;
  }
  if (isNews && !services_.cluster.isCoordinator)
    logInfo("Joined the coordinator at {}", services_.cluster.discoveryUri);
  lastContact_ = now;
  for (const std::string& id : reply->endedQueries) drop(id, [](const auto&) {});
  for (const auto& [catalog, inUse] : reply->dataInUse) {
    try {
      if (const auto connector = services_.catalogs.find(catalog)) connector->keepOnly(inUse);
    } catch (const Error& error) {
      logDebug("Catalog {} is not the coordinator's: {}", catalog, error.what());
    }
  }
}

void Worker::changeState(NodeState state) {
  const std::scoped_lock lock(mutex_);
  if (state == state_ || (state == NodeState::kDraining && state_ == NodeState::kDrained)) return;
  if (state_ == NodeState::kShuttingDown)
    throwError(ErrorCode::kServerShuttingDown, "The node is shutting down already");
  logInfo("The node is now {}", nodeStateName(state));
  const bool isDrained = std::exchange(state_, state) == NodeState::kDrained;
  // The coordinator must have heard of the change before the lack of tasks means anything.
  const auto wait =
      std::max<std::chrono::nanoseconds>(services_.cluster.shutdownGracePeriod, 3 * kAnnouncementInterval);
  quietUntil_ =
      Timer::Clock::now() + (isDrained && state == NodeState::kShuttingDown ? std::chrono::nanoseconds() : wait);
}

void Worker::advanceState() {
  std::unique_lock lock(mutex_);
  if (!queries_.empty() || Timer::Clock::now() < quietUntil_) return;
  if (state_ == NodeState::kDraining) state_ = NodeState::kDrained;
  if (state_ != NodeState::kShuttingDown) return;
  lock.unlock();
  readyToExit_.fire();
}

}  // namespace kaon
