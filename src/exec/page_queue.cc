#include "exec/page_queue.h"

namespace kaon {
namespace {

constexpr size_t kPagesForEachThread = 8;

}  // namespace

PageQueue::PageQueue(size_t producers, size_t consumers)
    : capacity_(kPagesForEachThread * (std::min<size_t>(producers, 8) + consumers)),
      consumers_(consumers),
      producers_(producers) {}

void PageQueue::push(Page page) {
  std::unique_lock lock(mutex_);
  if (isAbandoned()) return;
  pages_.push_back(std::move(page));
  const SignalPtr signal = hasPage_.take();
  lock.unlock();
  fireIfSet(signal);
}

SignalPtr PageQueue::whenFull() {
  const std::scoped_lock lock(mutex_);
  return pages_.size() >= capacity_ ? hasRoom_.next() : nullptr;
}

void PageQueue::producerFinished() {
  std::unique_lock lock(mutex_);
  const SignalPtr signal = --producers_ == 0 ? hasPage_.take() : nullptr;
  lock.unlock();
  fireIfSet(signal);
}

PagePoll PageQueue::poll() {
  std::unique_lock lock(mutex_);
  if (pages_.empty()) return {.blocked = producers_ > 0 && !isAbandoned() ? hasPage_.next() : nullptr};
  PagePoll result{.page = std::move(pages_.front())};
  pages_.pop_front();
  // Waking producers only at half saves a switch for each page.
  const SignalPtr signal = pages_.size() <= capacity_ / 2 ? hasRoom_.take() : nullptr;
  lock.unlock();
  fireIfSet(signal);
  return result;
}

void PageQueue::consumerLeft() {
  std::unique_lock lock(mutex_);
  if (consumers_ == 0 || --consumers_ > 0) return;
  const std::deque<Page> dropped = std::exchange(pages_, {});
  const std::array signals{hasRoom_.take(), hasPage_.take()};
  lock.unlock();
  std::ranges::for_each(signals, fireIfSet);
}

}  // namespace kaon
