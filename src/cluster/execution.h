#pragma once

#include <chrono>

#include "cluster/node_info.h"
#include "exec/task.h"
#include "plan/fragment.h"

namespace kaon {

struct ExecutionProgress {
  /// Splits and drivers.
  int64_t totalSplits = 0;
  int64_t runningSplits = 0;
  int64_t completedSplits = 0;
  /// Read by scans, before filters.
  int64_t processedRows = 0;
  int64_t processedBytes = 0;
  int64_t physicalInputBytes = 0;
  int64_t peakMemoryBytes = 0;
  std::chrono::nanoseconds cpuTime{};
  std::chrono::nanoseconds scheduledTime{};
  /// Whether totalSplits is final.
  bool scheduled = false;
  int64_t nodes = 0;
};

enum class TaskState : uint8_t { kPlanned, kRunning, kFinished, kFailed };

struct TaskInfo {
  NodeInfo node;
  TaskState state = TaskState::kPlanned;
  TaskStats stats;
};

/// What became of a dynamic filter that crosses stages.
struct DynamicFilterInfo {
  uint32_t id = 0;
  std::string domain;
  std::chrono::nanoseconds collectionTime{};
};

struct ExecutionDetails {
  std::shared_ptr<const QueryPlan> plan;
  /// The tasks of each stage, by fragment id. Those on other nodes are up to a second old until the query has stopped.
  std::vector<std::vector<TaskInfo>> stages;
  std::vector<DynamicFilterInfo> dynamicFilters;
  /// What poll() throws, if the query has failed.
  std::optional<Error> failure;
};

using ResultPoll = PagePoll;

/// A running plan. Thread-safe. It stalls while its results are not taken, and destroying it cancels it.
class Execution {
 public:
  virtual ~Execution() = default;

  /// Never waits. Blocks may have any encoding and be narrow. Throws the query's Error once it has failed.
  virtual ResultPoll poll() = 0;
  /// Fails the query with `reason`, unless it has ended. An unfinished write is aborted. False, with no effect, once a
  /// write is being committed.
  virtual bool cancel(const Error& reason) = 0;
  virtual ExecutionProgress progress() const = 0;
  virtual ExecutionDetails details() const = 0;
  /// Fires when no more work is being done, after success or failure. Results may still be waiting.
  virtual SignalPtr stopped() const = 0;
};

}  // namespace kaon
