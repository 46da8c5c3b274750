#include "base/threads.h"

#include <pthread.h>

#include "base/error.h"

namespace kaon {

int runWithLargeStacks(const std::function<int()>& work) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  const bool enlarged =
      pthread_attr_setstacksize(&attributes, kThreadStackBytes) == 0 && pthread_setattr_default_np(&attributes) == 0;
  pthread_attr_destroy(&attributes);
  KAON_CHECK(enlarged);
  int result = 0;
  std::thread([&] { result = work(); }).join();
  return result;
}

void nameThisThread(const std::string& name) { pthread_setname_np(pthread_self(), name.substr(0, 15).c_str()); }

void ThreadPool::stop() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
}

void ThreadPool::submit(std::function<void()> job) {
  {
    const std::lock_guard lock(mutex_);
    if (stopping_) return;
    jobs_.push_back(std::move(job));
    if (jobs_.size() > idleThreads_ && threads_.size() < maxThreads_) {
      threads_.emplace_back([this] { work(); });
    }
  }
  changed_.notify_one();
}

void ThreadPool::work() {
  nameThisThread(name_);
  std::unique_lock lock(mutex_);
  while (true) {
    ++idleThreads_;
    changed_.wait(lock, [&] { return stopping_ || !jobs_.empty(); });
    --idleThreads_;
    if (jobs_.empty()) return;
    std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
    job = nullptr;
    lock.lock();
  }
}

}  // namespace kaon
