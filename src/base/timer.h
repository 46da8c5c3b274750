#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

namespace kaon {

/// Runs callbacks after delays, on one thread that sleeps in between. Thread-safe.
class Timer {
 public:
  using Clock = std::chrono::steady_clock;
  /// A default Ticket names nothing.
  using Ticket = std::pair<Clock::time_point, uint64_t>;

  Timer();
  ~Timer() { stop(); }

  /// `callback` must be quick and must not throw.
  Ticket schedule(std::chrono::nanoseconds delay, std::function<void()> callback);
  /// Does not wait for a callback that has begun.
  void cancel(const Ticket& ticket);
  /// After this no callback runs.
  void stop();

 private:
  void run();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<Ticket, std::function<void()>> pending_;
  uint64_t lastSerial_ = 0;
  Clock::time_point wakeTime_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace kaon
