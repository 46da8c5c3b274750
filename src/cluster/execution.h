#pragma once

#include <chrono>

#include "base/signal.h"
#include "plan/plan_node.h"
#include "spi/connector.h"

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
};

/// Exactly one of: a page, a signal after which to poll again, or neither at the end.
struct ResultPoll {
  std::optional<Page> page;
  SignalPtr blocked;
};

/// A running plan. Thread-safe. It stalls while its results are not taken, and destroying it cancels it.
class Execution {
 public:
  virtual ~Execution() = default;

  /// Never waits. Blocks may have any encoding and be narrow. Throws the query's Error once it has failed.
  virtual ResultPoll poll() = 0;
  /// Fails the query with `reason`, unless it has ended. An unfinished write is aborted.
  virtual void cancel(const Error& reason) = 0;
  virtual ExecutionProgress progress() const = 0;
  /// Fires when no more work is being done, after success or failure. Results may still be waiting.
  virtual SignalPtr stopped() const = 0;
};

struct ExecutionConfig {
  size_t workerThreads = 1;
  int64_t nodeMemory = MemoryAccount::kUnlimited;
  int64_t queryMemoryPerNode = MemoryAccount::kUnlimited;
};

/// Runs optimised plans. Thread-safe. It and the catalogs must outlive its executions.
class ExecutionService {
 public:
  static std::unique_ptr<ExecutionService> create(const ExecutionConfig& config, const Catalogs& catalogs);
  virtual ~ExecutionService() = default;

  virtual std::unique_ptr<Execution> start(PlanPtr plan, std::shared_ptr<const Session> session) = 0;
  /// Bytes that all queries have reserved.
  virtual int64_t reservedMemory() const = 0;
};

}  // namespace kaon
