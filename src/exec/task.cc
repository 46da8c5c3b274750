#include "exec/task.h"

#include <ctime>

#include "base/cancellation.h"

namespace kaon {
namespace {

int64_t threadCpuNanos() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return (time.tv_sec * 1'000'000'000) + time.tv_nsec;
}

}  // namespace

/// A driver's place in the task. At any time it is queued, running, parked or retired.
struct Task::Runner {
  size_t pipeline;
  uint32_t index;
  std::atomic<bool> parked = false;
  /// Made in its first slice, so that operators are set up in parallel.
  std::unique_ptr<Driver> driver;
  /// As of its last slice. The task's lock guards it.
  std::vector<OperatorStats> stats;
};

Task::Task(std::vector<Pipeline> pipelines, std::shared_ptr<const Session> session, MemoryAccountPtr memory,
           Executor& executor)
    : session_(std::move(session)), memory_(std::move(memory)), executor_(executor), pipelines_(std::move(pipelines)) {
  for (const Pipeline& pipeline : pipelines_) {
    for (uint32_t i = 0; i < pipeline.drivers; ++i)
      runners_.push_back(std::make_unique<Runner>(liveDrivers_.size(), i));
    liveDrivers_.push_back(pipeline.drivers);
    PipelineStats& stats = pipelineStats_.emplace_back(pipeline.drivers);
    for (const OperatorSpec& spec : pipeline.operators) stats.operators.push_back({spec.name, spec.planNode});
  }
}

Task::~Task() = default;

void Task::start() {
  for (const auto& runner : runners_) submit(*runner);
}

void Task::fail(const Error& error) {
  {
    const std::scoped_lock lock(mutex_);
    if (!stopping_) failure_ = error;
    stopping_ = true;
  }
  stop();
}

void Task::stop() {
  stopping_ = true;
  for (const auto& runner : runners_) wake(*runner);
}

std::optional<Error> Task::failure() const {
  const std::scoped_lock lock(mutex_);
  return failure_;
}

void Task::submit(Runner& runner) {
  executor_.submit(std::chrono::nanoseconds(scheduledNanos_.load()),
                   [self = shared_from_this(), &runner] { self->runSlice(runner); });
}

void Task::wake(Runner& runner) {
  if (runner.parked.exchange(false)) submit(runner);
}

void Task::runSlice(Runner& runner) {
  const Clock::time_point start = Clock::now();
  const int64_t cpuAtStart = threadCpuNanos();
  SignalPtr blocked;
  try {
    const CancellationScope cancellation(stopping_);
    if (!runner.driver && !stopping_) {
      const OperatorContext context{*session_, static_cast<uint32_t>(session_->number("page_rows")), runner.index,
                                    scans_};
      runner.driver = std::make_unique<Driver>(pipelines_[runner.pipeline], context, memory_);
    }
    if (runner.driver) blocked = runner.driver->run(start + Executor::kSlice, stopping_);
  } catch (...) {
    fail(Error::from(std::current_exception()));
  }
  cpuNanos_ += threadCpuNanos() - cpuAtStart;
  scheduledNanos_ += std::chrono::nanoseconds(Clock::now() - start).count();
  if (runner.driver) {
    const std::scoped_lock lock(mutex_);
    runner.stats = runner.driver->stats();
  }

  if (stopping_ || runner.driver->isFinished()) {
    retire(runner);
  } else if (!blocked) {
    submit(runner);
  } else {
    runner.parked = true;
    blocked->onFire([task = weak_from_this(), &runner] {
      if (const auto self = task.lock()) self->wake(runner);
    });
    // stop() may have passed this runner just before it parked.
    if (stopping_) wake(runner);
  }
}

void Task::retire(Runner& runner) {
  runner.driver.reset();
  // What ended this driver, such as a limit, may end the pipeline's parked drivers too.
  for (const auto& other : runners_) {
    if (other->pipeline == runner.pipeline) wake(*other);
  }
  std::unique_lock lock(mutex_);
  if (--liveDrivers_[runner.pipeline] == 0) {
    lock.unlock();
    // The factories hold what the drivers shared, such as hash tables.
    pipelines_[runner.pipeline].operators.clear();
    if (runner.pipeline + 1 == pipelines_.size()) stop();
    lock.lock();
  }
  const bool last = ++retired_ == runners_.size();
  lock.unlock();
  if (last) ended_->fire();
}

TaskStats Task::stats() const {
  const std::scoped_lock lock(mutex_);
  std::vector<PipelineStats> pipelines = pipelineStats_;
  for (const auto& runner : runners_) {
    for (size_t i = 0; i < runner->stats.size(); ++i)
      pipelines[runner->pipeline].operators[i].stats += runner->stats[i];
  }
  return {.drivers = std::ssize(runners_),
          .finishedDrivers = static_cast<int64_t>(retired_),
          .splits = scans_.splitsStarted,
          .finishedSplits = scans_.splitsFinished,
          .scannedRows = scans_.rows,
          .scannedBytes = scans_.bytes,
          .physicalBytes = scans_.physicalBytes,
          .memory = memory_->used(),
          .peakMemory = memory_->peak(),
          .cpuTime = std::chrono::nanoseconds(cpuNanos_.load()),
          .scheduledTime = std::chrono::nanoseconds(scheduledNanos_.load()),
          .pipelines = std::move(pipelines)};
}

}  // namespace kaon
