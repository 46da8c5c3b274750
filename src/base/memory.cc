#include "base/memory.h"

#include <new>

#include "base/error.h"
#include "base/units.h"

namespace kaon {
namespace {

constexpr int64_t kReservationStep = 256 << 10;

thread_local const MemoryAccountPtr* currentAccount = nullptr;

}  // namespace

MemoryAccount::MemoryAccount(std::string name, MemoryAccountPtr parent, int64_t limit)
    : name_(std::move(name)), parent_(std::move(parent)), limit_(limit) {}

MemoryAccount::~MemoryAccount() {
  if (parent_) parent_->release(reserved_);
}

void MemoryAccount::charge(int64_t bytes) {
  const int64_t total = used_.fetch_add(bytes, std::memory_order_relaxed) + bytes;
  try {
    if (total > limit_) {
      throwError(ErrorCode::kExceededLocalMemoryLimit, "Query exceeded {} of {} [Allocated: {}, Delta: {}]", name_,
                 formatDataSize(limit_), formatDataSize(total - bytes), formatDataSize(bytes));
    }
    if (parent_ && total > reserved_.load(std::memory_order_relaxed)) adjustReservation();
  } catch (...) {
    used_.fetch_sub(bytes, std::memory_order_relaxed);
    throw;
  }
  if (total > peak()) peak_.store(total, std::memory_order_relaxed);
}

void MemoryAccount::release(int64_t bytes) {
  const int64_t total = used_.fetch_sub(bytes, std::memory_order_relaxed) - bytes;
  if (!parent_ || reserved_.load(std::memory_order_relaxed) - total <= 2 * kReservationStep) return;
  const std::scoped_lock lock(reservationMutex_);
  if (const int64_t surplus = reserved_ - used() - kReservationStep; surplus > 0) {
    reserved_ -= surplus;
    parent_->release(surplus);
  }
}

void MemoryAccount::adjustReservation() {
  const std::scoped_lock lock(reservationMutex_);
  if (const int64_t missing = used() - reserved_; missing > 0) {
    const int64_t step = std::max(missing, kReservationStep);
    parent_->charge(step);
    reserved_ += step;
  }
}

const MemoryAccountPtr& MemoryAccount::current() {
  static const MemoryAccountPtr kNone;
  return currentAccount != nullptr ? *currentAccount : kNone;
}

MemoryScope::MemoryScope(const MemoryAccountPtr& account) : previous_(std::exchange(currentAccount, &account)) {}

MemoryScope::~MemoryScope() { currentAccount = previous_; }

void MemoryCharge::set(size_t bytes) {
  if (account_ && bytes > bytes_) account_->charge(static_cast<int64_t>(bytes - bytes_));
  if (account_ && bytes < bytes_) account_->release(static_cast<int64_t>(bytes_ - bytes));
  bytes_ = bytes;
}

Buffer::Buffer(size_t size) { resize(size); }

Buffer::~Buffer() { ::operator delete(data_); }

void Buffer::resize(size_t size) {
  constexpr size_t kLargest = size_t{1} << 46;
  if (size > kLargest) throw std::bad_alloc();
  if (data_ == nullptr || size > size_) {
    const size_t capacity = (size + kPadding + 15) / 16 * 16;
    charge_.set(capacity);
    void* data = ::operator new(capacity);
    if (data_ != nullptr) std::memcpy(data, data_, size_);
    ::operator delete(std::exchange(data_, data));
  }
  size_ = size;
}

BufferPtr allocateBytes(size_t size) { return std::make_shared<Buffer>(size); }

}  // namespace kaon
