#include "exchange/output_buffer.h"

#include "data/block_ops.h"

namespace kaon {

size_t TransitPage::bytes() const {
  constexpr size_t kOverhead = 256;
  if (knownBytes == 0) knownBytes = kOverhead + (encoded ? encoded->size() : logicalSize(page));
  return knownBytes;
}

void OutputBuffer::add(size_t destination, TransitPage page) {
  const size_t bytes = page.bytes();
  std::unique_lock lock(mutex_);
  Queue& queue = queues_[destination];
  if (queue.closed) return;
  bytes_ += bytes;
  queue.pages.push_back(std::move(page));
  const SignalPtr signal = queue.changed.take();
  lock.unlock();
  fireIfSet(signal);
}

SignalPtr OutputBuffer::whenFull() {
  const std::scoped_lock lock(mutex_);
  return bytes_ >= capacity_ ? hasRoom_.next() : nullptr;
}

void OutputBuffer::producerFinished() {
  std::vector<SignalPtr> signals;
  {
    const std::scoped_lock lock(mutex_);
    if (--producers_ > 0) return;
    for (Queue& queue : queues_) signals.push_back(queue.changed.take());
  }
  std::ranges::for_each(signals, fireIfSet);
}

SignalPtr OutputBuffer::dropBefore(Queue& queue, uint64_t token) {
  for (; queue.firstToken < token && !queue.pages.empty(); ++queue.firstToken) {
    bytes_ -= queue.pages.front().bytes();
    queue.pages.pop_front();
  }
  return bytes_ < capacity_ ? hasRoom_.take() : nullptr;
}

std::expected<PageBatch, SignalPtr> OutputBuffer::read(size_t destination, uint64_t token, size_t maxBytes) {
  std::unique_lock lock(mutex_);
  Queue& queue = queues_.at(destination);
  const SignalPtr hasRoom = dropBefore(queue, token);
  std::expected<PageBatch, SignalPtr> result;
  if (queue.closed) throwError(ErrorCode::kPageTransportError, "The task's output has been closed");
  // A request that its successor has overtaken gets nothing: nobody reads the answer.
  if (token == queue.firstToken) {
    size_t bytes = 0;
    for (auto page = queue.pages.begin(); page != queue.pages.end() && bytes < maxBytes; ++page) {
      bytes += page->bytes();
      result->pages.push_back(*page);
    }
    result->complete = producers_ == 0 && result->pages.size() == queue.pages.size();
    if (result->pages.empty() && !result->complete) result = std::unexpected(queue.changed.next());
  }
  lock.unlock();
  fireIfSet(hasRoom);
  return result;
}

void OutputBuffer::close(size_t destination) {
  std::unique_lock lock(mutex_);
  Queue& queue = queues_.at(destination);
  if (std::exchange(queue.closed, true)) return;
  --open_;
  const std::array signals{dropBefore(queue, UINT64_MAX), queue.changed.take()};
  lock.unlock();
  std::ranges::for_each(signals, fireIfSet);
}

}  // namespace kaon
