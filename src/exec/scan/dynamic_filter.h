#pragma once

#include "base/signal.h"
#include "exec/scan/key_filter.h"
#include "spi/domain.h"

namespace kaon {

/// What a join's build side has of one key. It is published once, and read after that. Thread-safe.
class DynamicFilter {
 public:
  /// Whoever sends the filter to other nodes. Set it before the join runs; it is called on the join's thread.
  std::function<void(TypeRef type, const Domain& domain, const BlockPtr& values)> onBuilt;

  /// `keys` may be null where the domain says all that is known.
  void publish(Domain domain, std::shared_ptr<const KeyFilter> keys) {
    domain_ = std::move(domain);
    keys_ = std::move(keys);
    published_ = true;
    stopWaiting();
  }
  /// Lets scans start without it.
  void stopWaiting() { waitOver_->fire(); }

  SignalPtr blockedOn() const { return waitOver_->hasFired() ? nullptr : waitOver_; }
  bool isPublished() const { return published_; }
  /// For skipping files and row groups.
  const Domain& domain() const { return domain_; }
  /// For dropping rows.
  const KeyFilter* keys() const { return keys_.get(); }

 private:
  SignalPtr waitOver_ = std::make_shared<Signal>();
  std::atomic<bool> published_ = false;
  Domain domain_;
  std::shared_ptr<const KeyFilter> keys_;
};

using DynamicFilterPtr = std::shared_ptr<DynamicFilter>;

}  // namespace kaon
