#include "cluster/coordinator/filter_collector.h"

#include "data/value_text.h"

namespace kaon {
namespace {

/// Past these, only the range of the keys is passed on.
constexpr size_t kMostValueBytes = 8 << 20;
constexpr size_t kMostRanges = 1024;

std::string domainText(TypeRef type, const Domain& domain) {
  if (domain.ranges.empty()) return "NONE";
  const Value& low = domain.ranges.front().low;
  const Value& high = domain.ranges.back().high;
  if (low.isNull() || high.isNull()) return "ALL";
  const std::string span = fmt::format("[{}, {}]", valueText(type, low), valueText(type, high));
  return domain.singleValues() ? fmt::format("{} values in {}", domain.ranges.size(), span) : span;
}

}  // namespace

void FilterCollector::add(uint32_t task, FilterKeys keys) {
  {
    const std::scoped_lock lock(mutex_);
    if (missing_.erase(task) == 0) return;
    keys_.type = keys.type;
    Domain& domain = keys_.domain = keys_.domain.unite(keys.domain);
    if (domain.ranges.size() > kMostRanges) domain.ranges = {{domain.ranges.front().low, domain.ranges.back().high}};
    for (size_t i = 0; keys.values && i < keys.values->size(); ++i) bytes_ += (*keys.values)[i].bytes();
    if (!keys.values || bytes_ > kMostValueBytes) keys_.values.reset();
    if (keys_.values) keys_.values->append_range(*keys.values);
    if (!missing_.empty()) return;
    collectionTime_ = Timer::Clock::now() - start_;
  }
  complete_.fire();
}

FilterKeys FilterCollector::keys() const {
  const std::scoped_lock lock(mutex_);
  return keys_;
}

std::optional<DynamicFilterInfo> FilterCollector::info(uint32_t id) const {
  const std::scoped_lock lock(mutex_);
  if (!missing_.empty()) return std::nullopt;
  return DynamicFilterInfo{id, domainText(keys_.type, keys_.domain), collectionTime_};
}

void FilterCollector::dropValues() {
  const std::scoped_lock lock(mutex_);
  keys_.values.reset();
}

}  // namespace kaon
