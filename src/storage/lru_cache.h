#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

namespace kaon {

/// Keeps the most recently used values whose sizes together fit a capacity. Thread-safe.
template <typename T>
class LruCache {
 public:
  explicit LruCache(size_t capacity) : capacity_(capacity) {}

  std::shared_ptr<const T> find(const std::string& key) {
    const std::scoped_lock lock(mutex_);
    const auto found = index_.find(key);
    if (found == index_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found->second);
    return found->second->value;
  }

  void insert(std::string key, std::shared_ptr<const T> value, size_t bytes) {
    bytes += key.size() + sizeof(Entry);
    const std::scoped_lock lock(mutex_);
    if (bytes > capacity_ || index_.contains(key)) return;
    for (used_ += bytes; used_ > capacity_; entries_.pop_back()) {
      used_ -= entries_.back().bytes;
      index_.erase(entries_.back().key);
    }
    entries_.push_front({std::move(key), std::move(value), bytes});
    index_.emplace(entries_.front().key, entries_.begin());
  }

 private:
  struct Entry {
    std::string key;
    std::shared_ptr<const T> value;
    size_t bytes;
  };

  const size_t capacity_;
  std::mutex mutex_;
  size_t used_ = 0;
  std::list<Entry> entries_;
  std::unordered_map<std::string_view, typename std::list<Entry>::iterator> index_;
};

}  // namespace kaon
