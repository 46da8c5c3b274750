#include "exec/executor.h"

namespace kaon {

using namespace std::chrono_literals;

Executor::Executor(size_t threads) {
  for (size_t i = 0; i < threads; ++i) threads_.emplace_back([this] { work(); });
}

void Executor::stop() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  hasWork_.notify_all();
  for (std::thread& thread : threads_) {
    if (thread.joinable()) thread.join();
  }
}

void Executor::submit(std::chrono::nanoseconds timeUsed, std::function<void()> slice) {
  constexpr std::array<std::chrono::nanoseconds, 4> kLevelEnds{100ms, 1s, 10s, 60s};
  Level& level = levels_[std::ranges::upper_bound(kLevelEnds, timeUsed) - kLevelEnds.begin()];
  {
    const std::scoped_lock lock(mutex_);
    // A level saves up no time while it has no work.
    if (level.queue.empty()) level.weightedTime = std::max(level.weightedTime, now_);
    level.queue.push_back(std::move(slice));
  }
  hasWork_.notify_one();
}

void Executor::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    auto* const level = std::ranges::min_element(
        levels_, {}, [](const Level& l) { return std::pair(l.queue.empty(), l.weightedTime); });
    if (level->queue.empty()) {
      if (stopping_) return;
      hasWork_.wait(lock);
      continue;
    }
    now_ = level->weightedTime;
    std::function<void()> slice = std::move(level->queue.front());
    level->queue.pop_front();
    lock.unlock();
    const auto start = Clock::now();
    std::exchange(slice, nullptr)();
    const auto elapsed = Clock::now() - start;
    lock.lock();
    level->weightedTime += elapsed * (1 << (level - levels_.begin()));
  }
}

}  // namespace kaon
