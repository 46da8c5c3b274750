#pragma once

#include <map>
#include <vector>

#include "data/type.h"
#include "data/value.h"

namespace kaon {

/// Values between two bounds. A null bound is no bound.
struct ValueRange {
  Value low;
  Value high;
  bool lowInclusive = true;
  bool highInclusive = true;

  bool isSingleValue() const { return !low.isNull() && low == high; }
  bool operator==(const ValueRange&) const = default;
};

/// A set of values of one type. NaN lies only in the range without bounds.
struct Domain {
  /// Ascending, disjoint and not empty.
  std::vector<ValueRange> ranges;
  bool nullAllowed = false;

  /// Types whose boxed values order as the SQL values do. Others have no domains.
  static bool supports(TypeRef type);

  static Domain all() { return {{ValueRange{}}, true}; }
  static Domain none() { return {}; }
  static Domain notNull() { return {{ValueRange{}}, false}; }
  static Domain onlyNull() { return {{}, true}; }
  /// The ranges may overlap, be empty and come in any order.
  static Domain of(std::vector<ValueRange> ranges, bool nullAllowed = false);
  static Domain ofValues(const std::vector<Value>& values);

  bool isAll() const { return *this == all(); }
  bool isNone() const { return ranges.empty() && !nullAllowed; }
  bool contains(const Value& value) const;
  /// Whether any value from `min` to `max` is in the domain. A null bound is no bound.
  bool overlaps(const Value& min, const Value& max) const;
  /// The values other than null, if each range is a single one.
  std::optional<std::vector<Value>> singleValues() const;

  Domain intersect(const Domain& other) const;
  Domain unite(const Domain& other) const;
  bool operator==(const Domain&) const = default;
};

/// The order of two values, not null, of one type that Domain supports.
std::weak_ordering compareValues(const Value& left, const Value& right);

/// Rows whose columns, by ordinal in the table, each lie in their domain. Absent columns are free.
struct TupleDomain {
  std::map<uint32_t, Domain> columns;

  bool isNone() const;
  /// Null for a free column.
  const Domain* find(uint32_t column) const;
  void restrict(uint32_t column, const Domain& domain);
  bool operator==(const TupleDomain&) const = default;
};

}  // namespace kaon
