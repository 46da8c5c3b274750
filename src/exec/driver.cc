#include "exec/driver.h"

namespace kaon {

OperatorStats& OperatorStats::operator+=(const OperatorStats& other) {
  inputRows += other.inputRows;
  outputRows += other.outputRows;
  outputPages += other.outputPages;
  peakMemory += other.peakMemory;
  time += other.time;
  blockedTime += other.blockedTime;
  return *this;
}

Driver::Driver(const Pipeline& pipeline, const OperatorContext& context, const MemoryAccountPtr& memory)
    : context_(context), cursor_(pipeline.operators.size() - 1) {
  steps_.reserve(pipeline.operators.size());
  for (const OperatorSpec& spec : pipeline.operators) {
    Step& step = steps_.emplace_back(std::make_shared<MemoryAccount>(spec.name, memory));
    const MemoryScope scope(step.memory);
    step.op = spec.factory(context_);
  }
}

SignalPtr Driver::run(Clock::time_point deadline, const std::atomic<bool>& stop) {
  const Clock::time_point paused = std::exchange(now_, Clock::now());
  if (std::exchange(wasBlocked_, false)) steps_[cursor_].stats.blockedTime += now_ - paused;
  // An operator may have finished while the driver was away, as a limit that other drivers have reached does.
  cursor_ = steps_.size() - 1;
  while (!isFinished() && now_ < deadline && !stop.load(std::memory_order_acquire)) {
    if (SignalPtr blocked = advance()) {
      wasBlocked_ = true;
      return blocked;
    }
  }
  return nullptr;
}

template <typename Call>
void Driver::timed(Step& step, Call call) {
  const MemoryScope scope(step.memory);
  call();
  const Clock::time_point start = std::exchange(now_, Clock::now());
  step.stats.time += now_ - start;
}

SignalPtr Driver::advance() {
  Step& step = steps_[cursor_];
  if (step.op->isFinished()) {
    closeBefore(cursor_ + 1);
    if (++cursor_ < steps_.size()) {
      Step& next = steps_[cursor_];
      next.finishCalled = true;
      timed(next, [&] { next.op->finish(); });
    }
    return nullptr;
  }
  {
    const MemoryScope scope(step.memory);
    if (SignalPtr blocked = step.op->blockedOn()) return blocked;
  }
  if (!step.finishCalled && step.op->needsInput()) {
    --cursor_;
    return nullptr;
  }
  std::optional<Page> page;
  timed(step, [&] { page = step.op->getOutput(); });
  if (cursor_ == 0) step.stats.inputRows = step.op->rowsRead();
  if (!page) return nullptr;
  KAON_CHECK(page->rows > 0);
  step.stats.outputRows += page->rows;
  ++step.stats.outputPages;
  Step& next = steps_[++cursor_];
  next.stats.inputRows += page->rows;
  timed(next, [&] { next.op->addInput(std::move(*page)); });
  return nullptr;
}

void Driver::closeBefore(size_t end) {
  for (; firstLive_ < end; ++firstLive_) steps_[firstLive_].op.reset();
}

std::vector<OperatorStats> Driver::stats() const {
  std::vector<OperatorStats> all;
  for (const Step& step : steps_) all.emplace_back(step.stats).peakMemory = step.memory->peak();
  return all;
}

}  // namespace kaon
