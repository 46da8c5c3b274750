#pragma once

#include "cluster/execution.h"

namespace kaon {

/// The work of one task, or of several together.
struct WorkTotals {
  /// By TaskState.
  std::array<int64_t, 4> tasks{};
  /// Without pipelines.
  TaskStats stats;
  std::chrono::nanoseconds blockedTime{};
  /// Received from other stages, and passed on.
  int64_t exchangedRows = 0;
  int64_t outputRows = 0;

  void add(const TaskInfo& task);
  int64_t tasksIn(TaskState state) const { return tasks.at(std::to_underlying(state)); }
};

struct StageRecord {
  Distribution distribution = Distribution::kSingle;
  /// The stages that it reads.
  std::set<uint32_t> sources;
  std::vector<ExportedFilter> exportedFilters;
  std::vector<TaskInfo> tasks;
};

/// What a query's stages have done. It holds no plan, which may be large.
struct StagesRecord {
  std::vector<StageRecord> stages;
  std::vector<DynamicFilterInfo> dynamicFilters;
};

/// Follows an execution until its work has stopped, which may be after its query has ended, and then keeps only the
/// figures. Thread-safe.
class ExecutionRecord {
 public:
  static std::shared_ptr<const ExecutionRecord> follow(const std::shared_ptr<Execution>& execution);

  StagesRecord read() const;

 private:
  void freeze();

  mutable std::mutex mutex_;
  std::shared_ptr<Execution> running_;
  StagesRecord final_;
};

std::string_view taskStateName(TaskState state);
std::string stageId(std::string_view queryId, size_t stage);
std::string taskId(std::string_view queryId, size_t stage, size_t task);

}  // namespace kaon
