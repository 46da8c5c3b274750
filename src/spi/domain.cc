#include "spi/domain.h"

namespace kaon {
namespace {

/// Orders lower bounds, the one that admits more first.
bool startsBefore(const ValueRange& left, const ValueRange& right) {
  if (left.low.isNull() || right.low.isNull()) return !right.low.isNull();
  const auto order = compareValues(left.low, right.low);
  return order < 0 || (order == 0 && left.lowInclusive && !right.lowInclusive);
}

bool endsBefore(const ValueRange& left, const ValueRange& right) {
  if (left.high.isNull() || right.high.isNull()) return !left.high.isNull();
  const auto order = compareValues(left.high, right.high);
  return order < 0 || (order == 0 && !left.highInclusive && right.highInclusive);
}

/// Whether all of `left` lies below all of `right`. With `gap`, some value must lie between them.
bool liesBelow(const ValueRange& left, const ValueRange& right, bool gap = false) {
  if (left.high.isNull() || right.low.isNull()) return false;
  const auto order = compareValues(left.high, right.low);
  const int inclusiveEnds = int{left.highInclusive} + int{right.lowInclusive};
  return order < 0 || (order == 0 && inclusiveEnds < (gap ? 1 : 2));
}

}  // namespace

std::weak_ordering compareValues(const Value& left, const Value& right) {
  if (const auto* text = std::get_if<std::string>(&left.content)) return *text <=> right.asString();
  if (const auto* flag = std::get_if<bool>(&left.content)) return *flag <=> right.asBoolean();
  if (const auto* number = std::get_if<double>(&left.content)) return std::weak_order(*number, right.asDouble());
  return left.asWide() <=> right.asWide();
}

bool Domain::supports(TypeRef type) {
  return type->orderable && !type->isNested() && !type->isZoned() && !type->is(TypeKind::kChar) &&
         !type->is(TypeKind::kUnknown);
}

Domain Domain::of(std::vector<ValueRange> ranges, bool nullAllowed) {
  std::erase_if(ranges, [](const ValueRange& range) { return liesBelow(range, range); });
  std::ranges::sort(ranges, startsBefore);
  Domain domain{.nullAllowed = nullAllowed};
  for (ValueRange& range : ranges) {
    range.lowInclusive |= range.low.isNull();
    range.highInclusive |= range.high.isNull();
    if (domain.ranges.empty() || liesBelow(domain.ranges.back(), range, true)) {
      domain.ranges.push_back(std::move(range));
    } else if (ValueRange& last = domain.ranges.back(); endsBefore(last, range)) {
      last.high = std::move(range.high);
      last.highInclusive = range.highInclusive;
    }
  }
  return domain;
}

Domain Domain::ofValues(const std::vector<Value>& values) {
  std::vector<ValueRange> ranges;
  for (const Value& value : values) {
    if (!value.isNull()) ranges.push_back({value, value});
  }
  const bool hasNull = ranges.size() < values.size();
  return of(std::move(ranges), hasNull);
}

bool Domain::contains(const Value& value) const { return value.isNull() ? nullAllowed : overlaps(value, value); }

bool Domain::overlaps(const Value& min, const Value& max) const {
  const ValueRange other{min, max};
  const auto first = std::ranges::partition_point(ranges, [&](const auto& range) { return liesBelow(range, other); });
  return first != ranges.end() && !liesBelow(other, *first);
}

std::optional<std::vector<Value>> Domain::singleValues() const {
  std::vector<Value> values;
  for (const ValueRange& range : ranges) {
    if (!range.isSingleValue()) return std::nullopt;
    values.push_back(range.low);
  }
  return values;
}

Domain Domain::intersect(const Domain& other) const {
  Domain result{.nullAllowed = nullAllowed && other.nullAllowed};
  for (auto left = ranges.begin(), right = other.ranges.begin(); left != ranges.end() && right != other.ranges.end();) {
    const ValueRange& later = startsBefore(*left, *right) ? *right : *left;
    auto& ending = endsBefore(*left, *right) ? left : right;
    if (!liesBelow(*ending, later)) {
      result.ranges.push_back({later.low, ending->high, later.lowInclusive, ending->highInclusive});
    }
    ++ending;
  }
  return result;
}

Domain Domain::unite(const Domain& other) const {
  std::vector<ValueRange> both = ranges;
  both.insert(both.end(), other.ranges.begin(), other.ranges.end());
  return of(std::move(both), nullAllowed || other.nullAllowed);
}

bool TupleDomain::isNone() const { return std::ranges::any_of(std::views::values(columns), &Domain::isNone); }

const Domain* TupleDomain::find(uint32_t column) const {
  const auto found = columns.find(column);
  return found == columns.end() ? nullptr : &found->second;
}

void TupleDomain::restrict(uint32_t column, const Domain& domain) {
  if (domain.isAll()) return;
  const auto [entry, added] = columns.try_emplace(column, domain);
  if (!added) entry->second = entry->second.intersect(domain);
}

}  // namespace kaon
