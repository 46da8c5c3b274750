#include "base/signal.h"

#include <semaphore>

namespace kaon {

SignalPtr Signal::fired() {
  auto signal = std::make_shared<Signal>();
  signal->fire();
  return signal;
}

void Signal::fire() {
  std::vector<std::function<void()>> callbacks;
  {
    const std::scoped_lock lock(mutex_);
    fired_.store(true, std::memory_order_release);
    callbacks.swap(callbacks_);
  }
  for (const auto& callback : callbacks) callback();
}

void Signal::onFire(std::function<void()> callback) {
  {
    const std::scoped_lock lock(mutex_);
    if (!hasFired()) {
      callbacks_.push_back(std::move(callback));
      return;
    }
  }
  callback();
}

bool Signal::waitFor(std::chrono::nanoseconds timeout) {
  if (hasFired()) return true;
  auto fired = std::make_shared<std::binary_semaphore>(0);
  onFire([fired] { fired->release(); });
  return fired->try_acquire_for(timeout);
}

SignalPtr Notifier::next() {
  if (!signal_) signal_ = std::make_shared<Signal>();
  return signal_;
}

}  // namespace kaon
