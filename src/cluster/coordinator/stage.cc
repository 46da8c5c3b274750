#include "cluster/coordinator/stage.h"

namespace kaon {
namespace {

/// What the tasks have reported of their filters. Each task's holds for the whole scan.
class ReportedConstraint : public ScanConstraint {
 public:
  std::shared_ptr<const TupleDomain> current() const override { return domain_.load(); }

  void restrict(const TupleDomain& reported) {
    TupleDomain both = *domain_.load();
    for (const auto& [column, domain] : reported.columns) both.restrict(column, domain);
    domain_ = std::make_shared<const TupleDomain>(std::move(both));
  }

 private:
  std::atomic<std::shared_ptr<const TupleDomain>> domain_ = std::make_shared<const TupleDomain>();
};

}  // namespace

struct Stage::Scan {
  struct Grant {
    uint64_t sequence = 0;
    std::vector<Split> splits;
  };

  std::string catalog;
  std::shared_ptr<ReportedConstraint> constraint;
  ScanRequest request;
  /// The last for each task.
  std::vector<Grant> grants;
  std::mutex mutex;
  /// Made for the first request, by when dynamic filters have had their time.
  std::optional<SplitScheduler> scheduler;
};

Stage::Stage(const NodeServices& services, const Session& session, const Fragment& fragment,
             std::vector<NodeInfo> nodes, std::shared_ptr<const Topology> topology)
    : services_(services),
      nodes_(std::move(nodes)),
      topology_(std::move(topology)),
      statuses_(nodes_.size(), {.state = TaskState::kPlanned}) {
  for (const auto& [id, node] : std::views::enumerate(nodesOf(fragment.root))) {
    const auto* scan = node->as<TableScanNode>();
    if (scan == nullptr) continue;
    const auto constraint = std::make_shared<ReportedConstraint>();
    const ScanRequest request{session,
                              scan->table,
                              {std::from_range, std::views::transform(scan->columns, &ScanColumn::ordinal)},
                              constraint};
    scans_.emplace(id,
                   std::make_unique<Scan>(scan->catalog, constraint, request, std::vector<Scan::Grant>(nodes_.size())));
  }
}

Stage::~Stage() = default;

std::vector<Split> Stage::takeSplits(const TakeSplits& request) {
  Scan& scan = *scans_.at(request.planNode);
  const std::scoped_lock lock(scan.mutex);
  Scan::Grant& grant = scan.grants.at(request.task);
  if (request.sequence <= grant.sequence) return grant.splits;
  if (request.constraint) scan.constraint->restrict(*request.constraint);
  if (!scan.scheduler) {
    scan.scheduler.emplace(services_.catalogs.get(scan.catalog)->splitManager().splits(scan.request), nodes_, topology_,
                           services_.cluster.maxQueuedSplits);
  }
  grant = {request.sequence, scan.scheduler->take(request.task, request.count)};
  return grant.splits;
}

void Stage::noteStatus(const TaskStatus& status) {
  const std::scoped_lock lock(mutex_);
  // A heartbeat may arrive after a task's last word.
  if (TaskStatus& known = statuses_.at(status.task); known.state <= status.state) known = status;
}

std::vector<TaskInfo> Stage::tasks() const {
  const std::scoped_lock lock(mutex_);
  std::vector<TaskInfo> tasks;
  for (const auto& [node, status] : std::views::zip(nodes_, statuses_))
    tasks.push_back({node, status.state, status.stats});
  return tasks;
}

void Stage::addProgress(ExecutionProgress& progress) const {
  const std::scoped_lock lock(mutex_);
  for (const TaskStatus& status : statuses_) {
    const TaskStats& stats = status.stats;
    progress.totalSplits += stats.splits + stats.drivers;
    progress.completedSplits += stats.finishedSplits + stats.finishedDrivers;
    progress.processedRows += stats.scannedRows;
    progress.processedBytes += stats.scannedBytes;
    progress.physicalInputBytes += stats.physicalBytes;
    progress.peakMemoryBytes += stats.peakMemory;
    progress.cpuTime += stats.cpuTime;
    progress.scheduledTime += stats.scheduledTime;
  }
  progress.runningSplits = progress.totalSplits - progress.completedSplits;
}

}  // namespace kaon
