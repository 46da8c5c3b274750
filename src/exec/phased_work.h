#pragma once

#include <deque>

#include "base/signal.h"

namespace kaon {

/// Work that drivers share: phases that follow each other, each of short jobs that may run at once. Thread-safe.
class PhasedWork {
 public:
  /// Appends a phase. A job may do so for what follows from its result.
  void addPhase(size_t jobs, std::function<void(size_t job)> run);

  /// Runs a job if one is free.
  void help();
  /// Set while all jobs of the phase are taken and some still run.
  SignalPtr blockedOn();
  bool isDone();

 private:
  struct Phase {
    size_t jobs;
    std::function<void(size_t)> run;
    size_t started = 0;
    size_t finished = 0;
  };

  std::mutex mutex_;
  std::deque<Phase> phases_;
  Notifier phaseEnded_;
};

}  // namespace kaon
