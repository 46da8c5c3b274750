#include "base/timer.h"

#include "base/threads.h"

namespace kaon {

Timer::Timer() : thread_([this] { run(); }) {}

Timer::Ticket Timer::schedule(std::chrono::nanoseconds delay, std::function<void()> callback) {
  // Longer delays would overflow the clock.
  constexpr std::chrono::nanoseconds kLongest = std::chrono::years(100);
  const std::lock_guard lock(mutex_);
  const Ticket ticket{Clock::now() + std::min(delay, kLongest), ++lastSerial_};
  pending_.emplace(ticket, std::move(callback));
  if (ticket.first < wakeTime_) changed_.notify_one();
  return ticket;
}

void Timer::cancel(const Ticket& ticket) {
  std::unique_lock lock(mutex_);
  const auto cancelled = pending_.extract(ticket);
  lock.unlock();  // What the callback captured may use the timer as it is destroyed.
}

void Timer::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void Timer::run() {
  nameThisThread("timer");
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    const Clock::time_point now = Clock::now();
    wakeTime_ = pending_.empty() ? now + std::chrono::days(1) : pending_.begin()->first.first;
    if (wakeTime_ > now) {
      changed_.wait_until(lock, wakeTime_);
      continue;
    }
    std::function<void()> callback = std::move(pending_.extract(pending_.begin()).mapped());
    lock.unlock();
    callback();
    callback = nullptr;
    lock.lock();
  }
}

}  // namespace kaon
