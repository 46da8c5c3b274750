#include "cluster/execution.h"

#include "cluster/table_write.h"
#include "exec/local_planner.h"
#include "exec/operators/local_exchange.h"
#include "exec/task.h"

namespace kaon {
namespace {

/// A plan that runs as one task on this node.
class LocalExecution : public Execution {
 public:
  LocalExecution(const PlanPtr& plan, const std::shared_ptr<const Session>& session, const Catalogs& catalogs,
                 MemoryAccountPtr memory, Executor& executor) {
    const std::shared_ptr<TableWrite> write = TableWrite::begin(plan, session, catalogs);
    const int64_t concurrency = session->number("task_concurrency");
    const TaskEnvironment environment{
        .session = *session,
        .catalogs = catalogs,
        .concurrency = static_cast<uint32_t>(concurrency > 0 ? concurrency : executor.threads()),
        .write = write ? write->handle() : Handle{},
        .commit = [write](const std::vector<std::string>& fragments) { write->commit(fragments); },
        .output =
            [this](std::span<const Column> layout, uint32_t drivers) {
              results_ = std::make_shared<PageQueue>(drivers, 1);
              return queueSink({results_}, layout);
            },
    };
    task_ = std::make_shared<Task>(planPipelines(plan, environment), session, std::move(memory), executor);
    task_->ended()->onFire([write, task = task_.get(), results = results_, stopped = stopped_] {
      if (write) write->abortUnlessCommitted();
      if (task->failure()) results->consumerLeft();
      stopped->fire();
    });
    task_->start();
  }

  ~LocalExecution() override { task_->fail({ErrorCode::kUserCanceled, "Query was canceled"}); }

  ResultPoll poll() override {
    PagePoll poll = results_->poll();
    // The end, or a failure, is reported once all work has stopped and what it wrote has been cleaned up.
    const std::optional<Error> failure = task_->failure();
    if ((failure || poll.isEnd()) && !stopped_->hasFired()) return {.blocked = stopped_};
    if (const std::optional<Error> settled = task_->failure()) throw Error(*settled);
    return {std::move(poll.page), std::move(poll.blocked)};
  }

  void cancel(const Error& reason) override { task_->fail(reason); }

  ExecutionProgress progress() const override {
    const TaskStats stats = task_->stats();
    const int64_t total = stats.splits + stats.drivers;
    const int64_t completed = stats.finishedSplits + stats.finishedDrivers;
    return {.totalSplits = total,
            .runningSplits = total - completed,
            .completedSplits = completed,
            .processedRows = stats.scannedRows,
            .processedBytes = stats.scannedBytes,
            .physicalInputBytes = stats.physicalBytes,
            .peakMemoryBytes = stats.peakMemory,
            .cpuTime = stats.cpuTime,
            .scheduledTime = stats.scheduledTime,
            .scheduled = stopped_->hasFired()};
  }

  SignalPtr stopped() const override { return stopped_; }

 private:
  std::shared_ptr<PageQueue> results_;
  std::shared_ptr<Task> task_;
  SignalPtr stopped_ = std::make_shared<Signal>();
};

class NodeExecutionService : public ExecutionService {
 public:
  NodeExecutionService(const ExecutionConfig& config, const Catalogs& catalogs)
      : config_(config),
        catalogs_(catalogs),
        memory_(std::make_shared<MemoryAccount>("the node's memory", nullptr, config.nodeMemory)),
        executor_(config.workerThreads) {}

  std::unique_ptr<Execution> start(PlanPtr plan, std::shared_ptr<const Session> session) override {
    auto memory = std::make_shared<MemoryAccount>("per-node memory limit", memory_, config_.queryMemoryPerNode);
    return std::make_unique<LocalExecution>(plan, session, catalogs_, std::move(memory), executor_);
  }

  int64_t reservedMemory() const override { return memory_->used(); }

 private:
  ExecutionConfig config_;
  const Catalogs& catalogs_;
  MemoryAccountPtr memory_;
  Executor executor_;
};

}  // namespace

std::unique_ptr<ExecutionService> ExecutionService::create(const ExecutionConfig& config, const Catalogs& catalogs) {
  return std::make_unique<NodeExecutionService>(config, catalogs);
}

}  // namespace kaon
