#pragma once

#include <array>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace kaon {

using Clock = std::chrono::steady_clock;

/// Runs slices of work on a fixed set of threads. Work is queued at a level by the time that its task has had, and each
/// level gets twice the time of the next, so a short query passes a long one and none starves. Thread-safe.
class Executor {
 public:
  static constexpr std::chrono::milliseconds kSlice{20};

  explicit Executor(size_t threads);
  ~Executor() { stop(); }

  /// Runs what is queued to its end. Nothing that is submitted later runs.
  void stop();
  size_t threads() const { return threads_.size(); }
  /// `slice` must not throw, and should return within kSlice.
  void submit(std::chrono::nanoseconds timeUsed, std::function<void()> slice);

 private:
  struct Level {
    std::deque<std::function<void()>> queue;
    /// Time had, scaled so that the level with the least is next.
    std::chrono::nanoseconds weightedTime{};
  };

  void work();

  std::mutex mutex_;
  std::condition_variable hasWork_;
  std::array<Level, 5> levels_;
  /// The weighted time of the level that was chosen last.
  std::chrono::nanoseconds now_{};
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace kaon
