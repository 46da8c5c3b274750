#pragma once

#include "cluster/messages.h"

namespace kaon {

/// Unites the keys that a join's tasks have for one dynamic filter. Thread-safe.
class FilterCollector {
 public:
  explicit FilterCollector(size_t tasks) : missing_(std::from_range, std::views::iota(size_t{0}, tasks)) {}

  void add(uint32_t task, FilterKeys keys);
  Signal& complete() { return complete_; }
  /// Once complete.
  FilterKeys keys() const;
  /// Nothing until it is complete.
  std::optional<DynamicFilterInfo> info(uint32_t id) const;
  /// Frees the keys, when no scan can want them any more.
  void dropValues();

 private:
  const Timer::Clock::time_point start_ = Timer::Clock::now();
  Signal complete_;
  mutable std::mutex mutex_;
  std::set<size_t> missing_;
  FilterKeys keys_{.values = std::vector<TransitPage>()};
  size_t bytes_ = 0;
  std::chrono::nanoseconds collectionTime_{};
};

}  // namespace kaon
