#pragma once

#include <atomic>

namespace kaon {

/// Lets long loops on this thread see `stop`, which must outlive the scope.
class CancellationScope {
 public:
  explicit CancellationScope(const std::atomic<bool>& stop);
  ~CancellationScope();
  CancellationScope(const CancellationScope&) = delete;
  CancellationScope& operator=(const CancellationScope&) = delete;

 private:
  const std::atomic<bool>* previous_;
};

/// Throws USER_CANCELED if this thread's work is no longer wanted. Whoever stopped it has the real reason.
void checkCancellation();

}  // namespace kaon
