#include "cluster/worker/worker_query.h"

#include "cluster/worker/task_links.h"
#include "exchange/output_operator.h"
#include "exec/local_planner.h"
#include "plan/columns.h"

namespace kaon {
namespace {

/// Wires one task's plan to the rest of its query.
class TaskWiring {
 public:
  TaskWiring(const NodeServices& services, const StartTasks& request, uint32_t fragmentId, uint32_t index,
             MemoryAccountPtr memory)
      : services_(services),
        request_(request),
        queryId_(request.session.queryId),
        fragmentId_(fragmentId),
        fragment_(request.fragments[fragmentId]),
        index_(index),
        memory_(std::move(memory)) {}

  std::vector<TaskOutput> makeOutputs() const {
    std::vector<TaskOutput> outputs;
    for (const FragmentOutput& plan : fragment_.outputs) {
      const std::vector<std::string> readers =
          plan.consumer ? urisOf(*plan.consumer) : std::vector{request_.coordinatorUri};
      size_t capacity = services_.execution.outputBufferBytes;
      // Broadcast pages count once for each reader. One reader of a shared plan may wait for another, so that is kept
      // whole.
      if (plan.partitioning.kind == Partitioning::Kind::kBroadcast) capacity *= readers.size();
      if (fragment_.outputs.size() > 1) capacity = SIZE_MAX;
      TaskOutput& output = outputs.emplace_back(plan, std::make_shared<OutputBuffer>(readers.size(), capacity));
      const auto local = std::ranges::find(readers, services_.cluster.uri);
      if (local != readers.end()) output.localDestination = local - readers.begin();
      output.producerTasks = request_.placement[fragmentId_].size();
    }
    return outputs;
  }

  std::vector<Pipeline> plan(const std::vector<TaskOutput>& outputs, const std::weak_ptr<const void>& query) {
    const int64_t wanted = request_.session.number("task_concurrency");
    const auto concurrency = static_cast<uint32_t>(wanted > 0 ? wanted : services_.executor.threads());
    TaskEnvironment environment{
        .session = request_.session,
        .catalogs = services_.catalogs,
        .concurrency = concurrency,
        .write = request_.write,
        .commit = committer(),
        .splits =
            [&](uint32_t planNode) {
              return splitsFromCoordinator(services_.rpc, request_.coordinatorUri,
                                           {.queryId = queryId_,
                                            .fragment = fragmentId_,
                                            .planNode = planNode,
                                            .task = index_,
                                            .count = concurrency});
            },
        .remoteStreams = [&](const RemoteSourceNode& source) { return streamsOf(source); },
        .dynamicFilter = [&](uint32_t id) { return filter(id); },
        .output =
            [&](std::span<const Column> layout, uint32_t drivers) {
              for (const TaskOutput& output : outputs) output.buffer->setProducers(drivers);
              return outputOperator(outputs, {std::from_range, layout});
            },
    };
    for (const FragmentOutput& output : fragment_.outputs) environment.outputColumns.append_range(output.columns);
    std::vector<Pipeline> pipelines = planPipelines(fragment_.root, environment);
    connectFilters(query);
    return pipelines;
  }

 private:
  std::vector<std::string> urisOf(uint32_t fragment) const {
    return {std::from_range, std::views::transform(request_.placement.at(fragment),
                                                   [&](uint32_t node) { return request_.uris.at(node); })};
  }

  CommitWrite committer() const {
    return [&rpc = services_.rpc, uri = request_.coordinatorUri,
            queryId = queryId_](const std::vector<std::string>& fragments) {
      KAON_CHECK(rpc.isLocal(uri));
      std::expected<NoReply, Error> result;
      rpc.call(uri, FinishWrite{queryId, fragments},
               [&](std::expected<NoReply, Error> reply) { result = std::move(reply); });
      if (!result) throw Error(result.error());
    };
  }

  std::vector<PageStream> streamsOf(const RemoteSourceNode& source) const {
    const std::vector<std::string> uris = urisOf(source.fragment);
    const size_t count = source.ordering.empty() ? 1 : uris.size();
    std::vector<PageStream> streams;
    for (const auto part : std::views::chunk(uris, uris.size() / count)) {
      streams.push_back(pagesFromTasks(services_, part, {queryId_, source.fragment, source.output, index_},
                                       typesOf(source.columns), (services_.execution.exchangeBufferBytes / count) + 1,
                                       memory_));
    }
    return streams;
  }

  DynamicFilterPtr filter(uint32_t id) {
    DynamicFilterPtr& known = filters_[id];
    if (!known) known = std::make_shared<DynamicFilter>();
    return known;
  }

  void connectFilters(const std::weak_ptr<const void>& query) {
    for (const auto& [id, isReplicated] : fragment_.exportedFilters) {
      if (index_ == 0 || !isReplicated)
        exportFilter(*filter(id), services_.rpc, request_.coordinatorUri, {queryId_, id, index_}, query);
    }
    for (const uint32_t id : fragment_.importedFilters) {
      const std::chrono::nanoseconds patience(request_.session.number("dynamic_filtering_wait_timeout"));
      importFilter(filter(id), services_, request_.coordinatorUri, {queryId_, id}, patience, memory_);
    }
  }

  const NodeServices& services_;
  const StartTasks& request_;
  const std::string& queryId_;
  uint32_t fragmentId_;
  const Fragment& fragment_;
  uint32_t index_;
  MemoryAccountPtr memory_;
  std::map<uint32_t, DynamicFilterPtr> filters_;
};

}  // namespace

WorkerQuery::WorkerQuery(const NodeServices& services)
    : services_(services),
      memory_(std::make_shared<MemoryAccount>("per-node memory limit", services.memory,
                                              services.execution.queryMemoryPerNode)) {}

WorkerQuery::Part WorkerQuery::makeTask(const std::shared_ptr<const StartTasks>& request, uint32_t fragmentId,
                                        uint32_t index) {
  const auto memory = std::make_shared<MemoryAccount>("a task's memory", memory_);
  TaskWiring wiring(services_, *request, fragmentId, index, memory);
  const std::vector<TaskOutput> outputs = wiring.makeOutputs();
  const std::shared_ptr<const Session> session(request, &request->session);
  return {fragmentId,
          index,
          std::make_shared<Task>(wiring.plan(outputs, weak_from_this()), session, memory, services_.executor),
          {std::from_range, std::views::transform(outputs, &TaskOutput::buffer)}};
}

void WorkerQuery::start(StartTasks given) {
  const auto request = std::make_shared<const StartTasks>(std::move(given));
  std::unique_lock lock(mutex_);
  if (stopping_ || std::exchange(starting_, true)) return;
  queryId_ = request->session.queryId;
  lock.unlock();
  std::vector<Part> parts;
  // Later fragments feed earlier ones, so they start first.
  for (auto id = static_cast<uint32_t>(request->fragments.size()); id-- > 0;) {
    const std::vector<uint32_t>& nodes = request->placement.at(id);
    const auto own =
        std::ranges::find_if(nodes, [&](uint32_t node) { return services_.rpc.isLocal(request->uris.at(node)); });
    if (own != nodes.end()) parts.push_back(makeTask(request, id, own - nodes.begin()));
  }
  lock.lock();
  if (stopping_) return lock.unlock();
  parts_ = std::move(parts);
  lock.unlock();
  // From here on parts_ does not change.
  for (const Part& part : parts_) {
    part.task->ended()->onFire([query = weak_from_this(), &part, uri = request->coordinatorUri] {
      const auto self = query.lock();
      if (self && part.task->failure()) self->services_.rpc.call(uri, ReportFailure{self->statusOf(part)});
    });
    part.task->start();
  }
  started_.fire();
}

std::shared_ptr<OutputBuffer> WorkerQuery::output(const OutputAddress& address) const {
  const std::scoped_lock lock(mutex_);
  const auto part = std::ranges::find(parts_, address.fragment, &Part::fragment);
  if (part == parts_.end())
    throwError(ErrorCode::kPageTransportError, "Node {} does not run the task", services_.cluster.nodeId);
  return part->outputs.at(address.output);
}

void WorkerQuery::closeOutput(const OutputAddress& address) const {
  const auto part = std::ranges::find(parts_, address.fragment, &Part::fragment);
  if (part != parts_.end()) part->outputs.at(address.output)->close(address.destination);
}

TaskStatus WorkerQuery::statusOf(const Part& part) const {
  const bool ended = part.task->ended()->hasFired();
  TaskStatus status{queryId_,           part.fragment,
                    part.index,         ended ? TaskState::kFinished : TaskState::kRunning,
                    part.task->stats(), part.task->failure().transform(Failure::of)};
  if (status.failure) status.state = TaskState::kFailed;
  return status;
}

std::vector<TaskStatus> WorkerQuery::statuses() const {
  const std::scoped_lock lock(mutex_);
  return {std::from_range, std::views::transform(parts_, [this](const Part& part) { return statusOf(part); })};
}

void WorkerQuery::stop(const std::function<void()>& stopped) {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  // All tasks stop before any output closes, so that none takes its source's end for a failure of its own.
  for (const Part& part : parts_) part.task->stop();
  const auto running = std::make_shared<std::atomic<size_t>>(parts_.size() + 1);
  const auto countDown = [self = shared_from_this(), running, stopped] {
    if (--*running == 0) stopped();
  };
  for (const Part& part : parts_) {
    for (const auto& output : part.outputs) {
      for (size_t destination = 0; destination < output->destinations(); ++destination) output->close(destination);
    }
    part.task->ended()->onFire(countDown);
  }
  started_.fire();
  countDown();
}

}  // namespace kaon
