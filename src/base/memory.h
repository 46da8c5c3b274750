#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <limits>
#include <memory>
#include <mutex>
#include <span>
#include <string>

namespace kaon {

class MemoryAccount;
using MemoryAccountPtr = std::shared_ptr<MemoryAccount>;

/// A node in the tree node > query > operator. An account reserves from its parent in steps, so that most charges touch
/// only its own counter. Thread-safe.
class MemoryAccount {
 public:
  static constexpr int64_t kUnlimited = std::numeric_limits<int64_t>::max();

  /// `name` completes the sentence "Query exceeded ... of 1GB".
  explicit MemoryAccount(std::string name, MemoryAccountPtr parent = nullptr, int64_t limit = kUnlimited);
  ~MemoryAccount();

  /// Throws EXCEEDED_LOCAL_MEMORY_LIMIT, and charges nothing, if this account or one above would pass its limit.
  void charge(int64_t bytes);
  void release(int64_t bytes);

  int64_t used() const { return used_.load(std::memory_order_relaxed); }
  int64_t peak() const { return peak_.load(std::memory_order_relaxed); }

  /// The account that this thread's new buffers are charged to. Null outside any MemoryScope.
  static const MemoryAccountPtr& current();

 private:
  void adjustReservation();

  const std::string name_;
  const MemoryAccountPtr parent_;
  const int64_t limit_;
  std::atomic<int64_t> used_ = 0;
  std::atomic<int64_t> peak_ = 0;
  std::atomic<int64_t> reserved_ = 0;
  std::mutex reservationMutex_;
};

/// Makes `account`, which must outlive the scope, this thread's current one.
class MemoryScope {
 public:
  explicit MemoryScope(const MemoryAccountPtr& account);
  ~MemoryScope();
  MemoryScope(const MemoryScope&) = delete;
  MemoryScope& operator=(const MemoryScope&) = delete;

 private:
  const MemoryAccountPtr* previous_;
};

/// Charges the current account for memory that a library or a standard container holds.
class MemoryCharge {
 public:
  MemoryCharge() = default;
  ~MemoryCharge() { set(0); }
  MemoryCharge(const MemoryCharge&) = delete;
  MemoryCharge& operator=(const MemoryCharge&) = delete;

  void set(size_t bytes);
  void add(size_t bytes) { set(bytes_ + bytes); }

 private:
  MemoryAccountPtr account_ = MemoryAccount::current();
  size_t bytes_ = 0;
};

/// Uninitialised bytes, 16-byte aligned and charged to the account that was current when the buffer was made.
/// kPadding more bytes may be read and overwritten, so kernels need no tail loops.
class Buffer {
 public:
  static constexpr size_t kPadding = 64;

  explicit Buffer(size_t size);
  ~Buffer();
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;

  size_t size() const { return size_; }
  /// Keeps the contents, which may move.
  void resize(size_t size);

  template <typename T = char>
  T* as() {
    return static_cast<T*>(data_);
  }
  template <typename T = char>
  const T* as() const {
    return static_cast<const T*>(data_);
  }

 private:
  MemoryCharge charge_;
  void* data_ = nullptr;
  size_t size_ = 0;
};

using BufferPtr = std::shared_ptr<Buffer>;

BufferPtr allocateBytes(size_t size);

template <typename T>
BufferPtr allocate(size_t count) {
  return allocateBytes(count * sizeof(T));
}

/// A growable array of trivially copyable values in a Buffer.
template <typename T>
class ChargedVector {
 public:
  ChargedVector() = default;
  explicit ChargedVector(size_t size) { resize(size); }
  ChargedVector(size_t size, const T& value) { resize(size, value); }
  ChargedVector(ChargedVector&& other) noexcept { swap(other); }
  ChargedVector& operator=(ChargedVector&& other) noexcept {
    ChargedVector(std::move(other)).swap(*this);
    return *this;
  }

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() { return data_; }
  const T* data() const { return data_; }
  T* begin() { return data_; }
  T* end() { return data_ + size_; }
  const T* begin() const { return data_; }
  const T* end() const { return data_ + size_; }
  T& operator[](size_t index) { return data_[index]; }
  const T& operator[](size_t index) const { return data_[index]; }

  void reserve(size_t capacity) {
    if (capacity > capacity_ || !buffer_) grow(capacity);
  }
  /// New values are uninitialised.
  void resize(size_t size) {
    reserve(size);
    size_ = size;
  }
  void resize(size_t size, const T& value) {
    reserve(size);
    if (size > size_) std::fill(data_ + size_, data_ + size, value);
    size_ = size;
  }
  void assign(size_t size, const T& value) {
    clear();
    resize(size, value);
  }
  /// Appends `count` uninitialised values and returns the first.
  T* extend(size_t count) {
    resize(size_ + count);
    return end() - count;
  }
  void push(T value) { *extend(1) = value; }
  void clear() { size_ = 0; }

  /// The storage. Whoever shares it must not outlive the next change.
  const BufferPtr& buffer() {
    reserve(0);
    return buffer_;
  }

  void swap(ChargedVector& other) noexcept {
    buffer_.swap(other.buffer_);
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

 private:
  [[gnu::noinline]] void grow(size_t needed) {
    const size_t capacity = std::max(needed, capacity_ * 2);
    if (buffer_) {
      buffer_->resize(capacity * sizeof(T));
    } else {
      buffer_ = allocate<T>(capacity);
    }
    data_ = buffer_->template as<T>();
    capacity_ = capacity;
  }

  BufferPtr buffer_;
  T* data_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

}  // namespace kaon
