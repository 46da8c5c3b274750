#pragma once

#include "base/signal.h"
#include "exec/scan/key_filter.h"
#include "spi/domain.h"

namespace kaon {

/// What a join's build side has of one key. It is published once, and read after that. Thread-safe.
class DynamicFilter {
 public:
  /// `keys` may be null where the domain says all that is known.
  void publish(Domain domain, std::shared_ptr<const KeyFilter> keys) {
    domain_ = std::move(domain);
    keys_ = std::move(keys);
    published_->fire();
  }

  SignalPtr blockedOn() const { return published_->hasFired() ? nullptr : published_; }
  /// For skipping files and row groups.
  const Domain& domain() const { return domain_; }
  /// For dropping rows.
  const KeyFilter* keys() const { return keys_.get(); }

 private:
  SignalPtr published_ = std::make_shared<Signal>();
  Domain domain_;
  std::shared_ptr<const KeyFilter> keys_;
};

using DynamicFilterPtr = std::shared_ptr<DynamicFilter>;

}  // namespace kaon
