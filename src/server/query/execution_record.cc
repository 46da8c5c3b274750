#include "server/query/execution_record.h"

namespace kaon {
namespace {

StagesRecord recordOf(ExecutionDetails details) {
  StagesRecord record{.dynamicFilters = std::move(details.dynamicFilters)};
  const std::vector<Fragment>& fragments = details.plan->fragments;
  record.stages.resize(fragments.size());
  for (uint32_t id = 0; id < fragments.size(); ++id) {
    StageRecord& stage = record.stages[id];
    stage.distribution = fragments[id].distribution;
    stage.exportedFilters = fragments[id].exportedFilters;
    stage.tasks = std::move(details.stages[id]);
    for (const FragmentOutput& output : fragments[id].outputs) {
      if (output.consumer) record.stages[*output.consumer].sources.insert(id);
    }
  }
  return record;
}

}  // namespace

void WorkTotals::add(const TaskInfo& task) {
  ++tasks.at(std::to_underlying(task.state));
  for (const auto counter : {&TaskStats::drivers, &TaskStats::finishedDrivers, &TaskStats::splits,
                             &TaskStats::finishedSplits, &TaskStats::scannedRows, &TaskStats::scannedBytes,
                             &TaskStats::physicalBytes, &TaskStats::memory, &TaskStats::peakMemory}) {
    stats.*counter += task.stats.*counter;
  }
  stats.cpuTime += task.stats.cpuTime;
  stats.scheduledTime += task.stats.scheduledTime;
  for (const PipelineStats& pipeline : task.stats.pipelines) {
    for (const PipelineStats::Entry& entry : pipeline.operators) {
      blockedTime += entry.stats.blockedTime;
      if (entry.name == "Exchange") exchangedRows += entry.stats.outputRows;
    }
  }
  if (!task.stats.pipelines.empty()) outputRows += task.stats.pipelines.back().operators.back().stats.inputRows;
}

std::shared_ptr<const ExecutionRecord> ExecutionRecord::follow(const std::shared_ptr<Execution>& execution) {
  const auto record = std::make_shared<ExecutionRecord>();
  record->running_ = execution;
  execution->stopped()->onFire([weak = std::weak_ptr(record)] {
    if (const auto self = weak.lock()) self->freeze();
  });
  return record;
}

void ExecutionRecord::freeze() {
  std::shared_ptr<Execution> stopped;  // Destroyed after the lock is released.
  const std::scoped_lock lock(mutex_);
  stopped = std::move(running_);
  final_ = recordOf(stopped->details());
}

StagesRecord ExecutionRecord::read() const {
  const std::scoped_lock lock(mutex_);
  return running_ ? recordOf(running_->details()) : final_;
}

std::string_view taskStateName(TaskState state) {
  constexpr std::array<std::string_view, 4> kNames{"PLANNED", "RUNNING", "FINISHED", "FAILED"};
  return kNames.at(std::to_underlying(state));
}

std::string stageId(std::string_view queryId, size_t stage) { return fmt::format("{}.{}", queryId, stage); }

std::string taskId(std::string_view queryId, size_t stage, size_t task) {
  // The last number counts a task's retries in Trino.
  return fmt::format("{}.{}.0", stageId(queryId, stage), task);
}

}  // namespace kaon
