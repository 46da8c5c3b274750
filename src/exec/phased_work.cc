#include "exec/phased_work.h"

namespace kaon {

void PhasedWork::addPhase(size_t jobs, std::function<void(size_t)> run) {
  const std::scoped_lock lock(mutex_);
  if (jobs > 0) phases_.push_back({jobs, std::move(run)});
}

void PhasedWork::help() {
  std::unique_lock lock(mutex_);
  if (phases_.empty() || phases_.front().started == phases_.front().jobs) return;
  Phase& phase = phases_.front();
  const size_t job = phase.started++;
  lock.unlock();
  phase.run(job);
  lock.lock();
  if (++phase.finished < phase.jobs) return;
  phases_.pop_front();
  const SignalPtr ended = phaseEnded_.take();
  lock.unlock();
  fireIfSet(ended);
}

SignalPtr PhasedWork::blockedOn() {
  const std::scoped_lock lock(mutex_);
  return !phases_.empty() && phases_.front().started == phases_.front().jobs ? phaseEnded_.next() : nullptr;
}

bool PhasedWork::isDone() {
  const std::scoped_lock lock(mutex_);
  return phases_.empty();
}

}  // namespace kaon
