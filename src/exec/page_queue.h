#pragma once

#include <deque>

#include "exec/operator.h"

namespace kaon {

/// Carries pages between threads, bounded so that a slow consumer holds back its producers. Thread-safe.
class PageQueue {
 public:
  PageQueue(size_t producers, size_t consumers);

  /// Always accepts. Producers ask whenFull() before they make the next page.
  void push(Page page);
  SignalPtr whenFull();
  void producerFinished();
  /// Whether no consumer is left, so that producers may stop.
  bool isAbandoned() const { return consumers_ == 0; }

  PagePoll poll();
  /// When the last consumer has left, the pages are dropped and everyone is woken.
  void consumerLeft();

 private:
  const size_t capacity_;
  std::atomic<size_t> consumers_;
  std::mutex mutex_;
  std::deque<Page> pages_;
  size_t producers_;
  Notifier hasPage_;
  Notifier hasRoom_;
};

}  // namespace kaon
