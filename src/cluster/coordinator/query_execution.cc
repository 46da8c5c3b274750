#include "cluster/coordinator/query_execution.h"

#include "cluster/worker/task_links.h"
#include "plan/columns.h"

namespace kaon {
namespace {

/// Whether a fragment only passes rows on, which costs the coordinator less than fetching them through a worker would.
bool isLight(const Fragment& fragment) {
  return std::ranges::all_of(nodesOf(fragment.root), [](const PlanPtr& node) {
    return node->sources().empty() || node->is<OutputNode>() || node->is<ProjectNode>() || node->is<LimitNode>();
  });
}

}  // namespace

QueryExecution::QueryExecution(const NodeServices& services, std::shared_ptr<const QueryPlan> plan,
                               std::shared_ptr<const Session> session, const ClusterView& cluster)
    : services_(services), plan_(std::move(plan)), session_(std::move(session)) {
  for (const Fragment& fragment : plan_->fragments) {
    const Stage& stage =
        stages_.emplace_back(services, *session_, fragment, place(fragment, cluster), cluster.topology);
    for (const NodeInfo& node : stage.nodes()) nodes_.try_emplace(node.uri, node);
    for (const auto& [id, isReplicated] : fragment.exportedFilters)
      filters_.try_emplace(id, isReplicated ? 1 : stage.nodes().size());
  }
  for (const Fragment& fragment : plan_->fragments) {
    if (!write_) write_ = TableWrite::begin(fragment.root, session_, services.catalogs);
  }
  busyNodes_.insert_range(std::views::keys(nodes_));
}

std::vector<NodeInfo> QueryExecution::place(const Fragment& fragment, const ClusterView& cluster) const {
  const bool isRoot = &fragment == &plan_->fragments.front();
  if (fragment.distribution <= Distribution::kSingle) {
    const bool staysHere = fragment.distribution == Distribution::kCoordinator || cluster.workers.empty() ||
                           (isRoot && (services_.cluster.includeCoordinator || isLight(fragment)));
    return {staysHere ? cluster.coordinator : cluster.workers.front()};
  }
  if (cluster.workers.empty()) throwError(ErrorCode::kNoNodesAvailable, "No worker is available to run the query");
  const int64_t most =
      fragment.distribution == Distribution::kSource ? INT32_MAX : session_->number("max_hash_partition_count");
  return {std::from_range, std::views::take(cluster.workers, most)};
}

void QueryExecution::start() {
  StartTasks request{.session = *session_,
                     .fragments = plan_->fragments,
                     .uris = {std::from_range, std::views::keys(nodes_)},
                     .coordinatorUri = services_.cluster.uri,
                     .write = write_ ? write_->handle() : Handle{}};
  request.session.preparedStatements.clear();
  for (const Stage& stage : stages_) {
    std::vector<uint32_t>& places = request.placement.emplace_back();
    for (const NodeInfo& node : stage.nodes())
      places.push_back(std::ranges::lower_bound(request.uris, node.uri) - request.uris.begin());
  }
  const auto results = std::make_shared<PageStream>(
      pagesFromTasks(services_, {&stages_.front().nodes().front().uri, 1}, {.queryId = id()},
                     typesOf(plan_->fragments.front().outputs.front().columns), services_.execution.exchangeBufferBytes,
                     std::make_shared<MemoryAccount>("the query's results", services_.memory)));
  {
    const std::scoped_lock lock(mutex_);
    if (ended_) return;
    results_ = results;
  }
  const auto failIfRefused = [query = weak_from_this()](const std::expected<NoReply, Error>& reply) {
    if (const auto self = query.lock(); self && !reply) self->cancel(reply.error());
  };
  for (const std::string& uri : std::views::keys(nodes_))
    services_.rpc.call(uri, request, failIfRefused, {.repeatWhile = results});
}

ResultPoll QueryExecution::poll() {
  std::unique_lock lock(mutex_);
  if (const std::shared_ptr<PageStream> results = results_) {
    const SignalPtr changed = changed_.next();
    lock.unlock();
    try {
      PagePoll poll = (*results)();
      if (poll.page) return poll;
      if (poll.blocked) {
        // The caller is woken by rows, or by the query's end.
        poll.blocked->onFire([query = weak_from_this()] {
          if (const auto self = query.lock()) self->wakeReader();
        });
        return {.blocked = changed};
      }
      end(std::nullopt);
    } catch (...) {
      end(Error::from(std::current_exception()));
    }
    lock.lock();
  }
  // The end is reported once all work has stopped and what a failed write left has been removed.
  if (!stopped_->hasFired()) return {.blocked = stopped_};
  if (failure_) throw Error(*failure_);
  return {};
}

void QueryExecution::wakeReader() {
  std::unique_lock lock(mutex_);
  const SignalPtr signal = changed_.take();
  lock.unlock();
  fireIfSet(signal);
}

void QueryExecution::end(const std::optional<Error>& failure) {
  std::unique_lock lock(mutex_);
  stopTasks(lock, failure);
}

bool QueryExecution::cancel(const Error& reason) {
  std::unique_lock lock(mutex_);
  if (committing_) return false;
  stopTasks(lock, reason);
  return true;
}

void QueryExecution::stopTasks(std::unique_lock<std::mutex>& lock, const std::optional<Error>& failure) {
  if (std::exchange(ended_, true)) return;
  failure_ = failure;
  std::shared_ptr<PageStream> results = std::move(results_);
  lock.unlock();
  results.reset();
  for (FilterCollector& filter : std::views::values(filters_)) filter.dropValues();
  for (const std::string& uri : std::views::keys(nodes_)) {
    // A node that does not answer drops the tasks when it next hears from the coordinator, or fails to.
    services_.rpc.call(uri, StopTasks{id()},
                       [self = shared_from_this(), uri](const std::expected<std::vector<TaskStatus>, Error>& reply) {
                         for (const TaskStatus& status : reply.value_or({}))
                           self->stage(status.fragment).noteStatus(status);
                         self->noteStopped(uri);
                       });
  }
  wakeReader();
}

void QueryExecution::noteStopped(const std::string& uri) {
  {
    const std::scoped_lock lock(mutex_);
    if (busyNodes_.erase(uri) == 0 || !busyNodes_.empty()) return;
  }
  if (write_) write_->abortUnlessCommitted();
  stopped_->fire();
}

void QueryExecution::finishWrite(const std::vector<std::string>& fragments) {
  KAON_CHECK(write_ != nullptr);
  {
    const std::scoped_lock lock(mutex_);
    if (ended_) throwError(ErrorCode::kUserCanceled, "The query ended before its write was committed");
    committing_ = true;
  }
  try {
    write_->commit(fragments);
  } catch (...) {
    end(Error::from(std::current_exception()));
    throw;
  }
}

void QueryExecution::noteStatus(const TaskStatus& status) {
  stage(status.fragment).noteStatus(status);
  if (status.failure) cancel(status.failure->toError());
}

void QueryExecution::noteLoss(const NodeInfo& node, std::string_view reason) {
  const auto used = nodes_.find(node.uri);
  if (used == nodes_.end() || used->second.instance != node.instance) return;
  cancel(Error(ErrorCode::kRemoteHostGone,
               fmt::format("Worker {} is gone, so the query must be run again: {}", node.id, reason)));
  noteStopped(node.uri);
}

ExecutionProgress QueryExecution::progress() const {
  ExecutionProgress progress{.scheduled = stopped_->hasFired(), .nodes = std::ssize(nodes_)};
  for (const Stage& stage : stages_) stage.addProgress(progress);
  return progress;
}

ExecutionDetails QueryExecution::details() const {
  ExecutionDetails details{plan_};
  for (const Stage& stage : stages_) details.stages.push_back(stage.tasks());
  for (const auto& [id, filter] : filters_) {
    if (std::optional<DynamicFilterInfo> info = filter.info(id)) details.dynamicFilters.push_back(*std::move(info));
  }
  const std::scoped_lock lock(mutex_);
  details.failure = failure_;
  return details;
}

}  // namespace kaon
