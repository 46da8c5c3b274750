#pragma once

#include "exec/executor.h"
#include "exec/operator.h"

namespace kaon {

/// Where an operator stands in its pipeline.
struct OperatorSpec {
  std::string name;
  /// The plan node that it works for, counted in preorder within the task's plan.
  uint32_t planNode = 0;
  OperatorFactory factory;
};

/// A chain of operators from a source to a sink, and how many drivers run it.
struct Pipeline {
  std::vector<OperatorSpec> operators;
  uint32_t drivers = 1;
};

struct OperatorStats {
  int64_t inputRows = 0;
  int64_t outputRows = 0;
  int64_t outputPages = 0;
  int64_t peakMemory = 0;
  std::chrono::nanoseconds time{};
  std::chrono::nanoseconds blockedTime{};

  OperatorStats& operator+=(const OperatorStats& other);
};

/// Moves pages through one instance of a pipeline: the unit of parallelism. Used by one thread at a time.
class Driver {
 public:
  Driver(const Pipeline& pipeline, const OperatorContext& context, const MemoryAccountPtr& memory);

  /// Works until it finishes, passes `deadline`, sees `stop`, or is blocked, for which it returns the signal.
  SignalPtr run(Clock::time_point deadline, const std::atomic<bool>& stop);
  bool isFinished() const { return firstLive_ == steps_.size(); }
  /// Destroys the operators.
  void close() { closeBefore(steps_.size()); }

  /// One for each operator.
  std::vector<OperatorStats> stats() const;

 private:
  struct Step {
    MemoryAccountPtr memory;
    std::unique_ptr<Operator> op;
    OperatorStats stats;
    bool finishCalled = false;
  };

  /// Does one piece of work, as near the sink as possible, since that frees memory.
  SignalPtr advance();
  template <typename Call>
  void timed(Step& step, Call call);
  void closeBefore(size_t end);

  OperatorContext context_;
  std::vector<Step> steps_;
  size_t firstLive_ = 0;
  /// The step to try next. All after it need input.
  size_t cursor_;
  Clock::time_point now_;
  bool wasBlocked_ = false;
};

}  // namespace kaon
