#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace kaon {

/// Recursion over the deepest SQL that the parser accepts relies on this much stack. Unused pages cost no memory.
inline constexpr size_t kThreadStackBytes = size_t{64} << 20;

/// Gives every thread started from now on kThreadStackBytes, and runs `work` on such a thread.
int runWithLargeStacks(const std::function<int()>& work);

/// The name that `top` and debuggers show, cut to 15 bytes.
void nameThisThread(const std::string& name);

/// Runs jobs that may block, in order of arrival. Threads start when all others are busy. Thread-safe.
class ThreadPool {
 public:
  ThreadPool(std::string name, size_t maxThreads) : name_(std::move(name)), maxThreads_(maxThreads) {}
  ~ThreadPool() { stop(); }

  /// `job` must not throw.
  void submit(std::function<void()> job);
  /// Waits for the jobs submitted so far. Later ones are dropped.
  void stop();

 private:
  void work();

  const std::string name_;
  const size_t maxThreads_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> jobs_;
  std::vector<std::thread> threads_;
  size_t idleThreads_ = 0;
  bool stopping_ = false;
};

}  // namespace kaon
