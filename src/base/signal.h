#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace kaon {

/// An event that happens once. Whatever cannot advance hands one out instead of waiting. Thread-safe.
class Signal {
 public:
  /// For asking to be called again at once.
  static std::shared_ptr<Signal> fired();

  bool hasFired() const { return fired_.load(std::memory_order_acquire); }
  /// Runs the callbacks on this thread. Later calls do nothing.
  void fire();
  /// Runs `callback` when the signal fires, or now if it has. Callbacks must be quick and must not throw.
  void onFire(std::function<void()> callback);
  /// Blocks the thread, so drivers must not call it. Returns whether the signal fired.
  bool waitFor(std::chrono::nanoseconds timeout);

 private:
  std::atomic<bool> fired_ = false;
  std::mutex mutex_;
  std::vector<std::function<void()>> callbacks_;
};

using SignalPtr = std::shared_ptr<Signal>;

/// Hands out signals for a condition that changes many times. Its owner's lock guards it.
class Notifier {
 public:
  /// Fires at the next change.
  SignalPtr next();
  /// Marks a change. Fire the result, if there is one, after releasing the lock.
  [[nodiscard]] SignalPtr take() { return std::move(signal_); }

 private:
  SignalPtr signal_;
};

inline void fireIfSet(const SignalPtr& signal) {
  if (signal) signal->fire();
}

}  // namespace kaon
