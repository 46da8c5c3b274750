#pragma once

#include <deque>

#include "base/signal.h"
#include "data/block.h"

namespace kaon {

/// A page on its way to another task: as it is if that runs on the same node, else encoded.
struct TransitPage {
  Page page;
  BufferPtr encoded;
  mutable size_t knownBytes = 0;

  /// Roughly, for bounding buffers.
  size_t bytes() const;
};

struct PageBatch {
  std::vector<TransitPage> pages;
  /// Whether these are the last.
  bool complete = false;
};

/// One output of a task, queued for each task that reads it. A reader numbers its pages, and asking from a number on
/// acknowledges those before it, so a repeated request loses and repeats nothing. Thread-safe.
class OutputBuffer {
 public:
  OutputBuffer(size_t destinations, size_t capacity)
      : queues_(destinations), open_(destinations), capacity_(capacity) {}

  size_t destinations() const { return queues_.size(); }

  /// Before the first page.
  void setProducers(size_t producers) { producers_ = producers; }
  /// Always accepts. Producers ask whenFull() before they make the next page.
  void add(size_t destination, TransitPage page);
  SignalPtr whenFull();
  void producerFinished();
  /// Whether every reader has left, so that producers may stop.
  bool isAbandoned() const { return open_ == 0; }

  /// The pages from number `token` on, at least one and up to about `maxBytes`; or a signal to wait for.
  std::expected<PageBatch, SignalPtr> read(size_t destination, uint64_t token, size_t maxBytes);
  /// The reader wants no more.
  void close(size_t destination);

 private:
  struct Queue {
    std::deque<TransitPage> pages;
    uint64_t firstToken = 0;
    bool closed = false;
    Notifier changed;
  };

  /// Returns the signal to fire.
  SignalPtr dropBefore(Queue& queue, uint64_t token);

  std::mutex mutex_;
  std::vector<Queue> queues_;
  std::atomic<size_t> open_;
  const size_t capacity_;
  size_t producers_ = 1;
  size_t bytes_ = 0;
  Notifier hasRoom_;
};

}  // namespace kaon
