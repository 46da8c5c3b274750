#include "base/cancellation.h"

#include "base/error.h"

namespace kaon {
namespace {

thread_local const std::atomic<bool>* currentStop = nullptr;

}  // namespace

CancellationScope::CancellationScope(const std::atomic<bool>& stop) : previous_(std::exchange(currentStop, &stop)) {}

CancellationScope::~CancellationScope() { currentStop = previous_; }

void checkCancellation() {
  if (currentStop != nullptr && currentStop->load(std::memory_order_relaxed))
    throwError(ErrorCode::kUserCanceled, "Query was canceled");
}

}  // namespace kaon
