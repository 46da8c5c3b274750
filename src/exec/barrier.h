#pragma once

#include "base/signal.h"

namespace kaon {

/// Lets the drivers of a pipeline wait for each other, once.
class Barrier {
 public:
  explicit Barrier(size_t parties) : missing_(parties) {}

  /// Null once all have arrived. What they wrote before arriving is then visible.
  SignalPtr blockedOn() const { return complete_->hasFired() ? nullptr : complete_; }

  /// One driver's part. A driver that is stopped early arrives by being destroyed, so that it keeps no other parked.
  class Ticket {
   public:
    explicit Ticket(Barrier& barrier) : barrier_(barrier) {}
    ~Ticket() { arrive(); }
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;

    void arrive() {
      if (!std::exchange(arrived_, true) && --barrier_.missing_ == 0) barrier_.complete_->fire();
    }
    bool hasArrived() const { return arrived_; }
    /// Null before this driver has arrived, and after all have.
    SignalPtr blockedOn() const { return arrived_ ? barrier_.blockedOn() : nullptr; }

   private:
    Barrier& barrier_;
    bool arrived_ = false;
  };

 private:
  std::atomic<size_t> missing_;
  SignalPtr complete_ = std::make_shared<Signal>();
};

}  // namespace kaon
