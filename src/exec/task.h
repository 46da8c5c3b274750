#pragma once

#include "exec/driver.h"

namespace kaon {

struct PipelineStats {
  struct Entry {
    std::string name;
    uint32_t planNode = 0;
    OperatorStats stats;
  };

  uint32_t drivers = 0;
  /// Summed over the drivers.
  std::vector<Entry> operators;
};

struct TaskStats {
  int64_t drivers = 0;
  int64_t finishedDrivers = 0;
  int64_t splits = 0;
  int64_t finishedSplits = 0;
  int64_t scannedRows = 0;
  int64_t scannedBytes = 0;
  int64_t physicalBytes = 0;
  int64_t memory = 0;
  int64_t peakMemory = 0;
  std::chrono::nanoseconds cpuTime{};
  std::chrono::nanoseconds scheduledTime{};
  std::vector<PipelineStats> pipelines;
};

/// One node's part of a stage: pipelines whose drivers run in time slices. Thread-safe.
class Task : public std::enable_shared_from_this<Task> {
 public:
  /// The last pipeline gives the task's output; when it ends, the others are stopped.
  Task(std::vector<Pipeline> pipelines, std::shared_ptr<const Session> session, MemoryAccountPtr memory,
       Executor& executor);
  ~Task();

  void start();
  /// Stops the task. Only the first failure counts, and none after the output has ended.
  void fail(const Error& error);
  /// Stops the task without a failure, because its output is no longer wanted.
  void stop();

  std::optional<Error> failure() const;
  /// Fires when all drivers have ended and released what they held.
  const SignalPtr& ended() const { return ended_; }
  TaskStats stats() const;

 private:
  struct Runner;

  void submit(Runner& runner);
  void wake(Runner& runner);
  void runSlice(Runner& runner);
  void retire(Runner& runner);

  const std::shared_ptr<const Session> session_;
  const MemoryAccountPtr memory_;
  Executor& executor_;
  const SignalPtr ended_ = std::make_shared<Signal>();
  ScanCounters scans_;
  std::atomic<bool> stopping_ = false;
  std::atomic<int64_t> cpuNanos_ = 0;
  std::atomic<int64_t> scheduledNanos_ = 0;
  std::vector<Pipeline> pipelines_;
  std::vector<std::unique_ptr<Runner>> runners_;

  mutable std::mutex mutex_;
  std::optional<Error> failure_;
  /// By pipeline.
  std::vector<uint32_t> liveDrivers_;
  /// Only the names.
  std::vector<PipelineStats> pipelineStats_;
  size_t retired_ = 0;
};

}  // namespace kaon
