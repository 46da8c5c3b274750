#pragma once

#include <unordered_map>

#include "expression/expr.h"

namespace kaon {

struct ColumnEstimate {
  /// The values that the column is drawn from. Filters on other columns leave it as it is, so it may exceed the rows.
  /// Without statistics it is only an upper bound.
  double domain = 1;
  /// Whether a connector gave the domain, or a range bounds it.
  bool isKnown = false;
  /// The rows of the table or grouping that the column comes from.
  double baseRows = 1;
  double nullFraction = 0;
  /// Bytes for each value.
  double width = 8;
  /// Infinite where unknown.
  double min = -std::numeric_limits<double>::infinity();
  double max = std::numeric_limits<double>::infinity();

  bool hasRange() const { return std::isfinite(min) && std::isfinite(max); }
};

struct Estimate {
  double rows = 1;
  std::unordered_map<ColumnId, ColumnEstimate> columns;

  ColumnEstimate of(const ExprPtr& expr) const;
  double distinctValues(const Column& column) const;
  double rowWidth() const;
  double bytes() const { return rows * rowWidth(); }
};

/// A value as a point on a line, for types whose ranges can be interpolated.
std::optional<double> positionOf(TypeRef type, const Value& value);
ColumnEstimate unknownColumn(TypeRef type, double rows);

/// Estimates `input` after a filter.
Estimate applyFilter(Estimate input, const ExprPtr& predicate);

/// One of several columns that a join makes equal, and the rows of its relation.
struct JoinMember {
  ColumnEstimate column;
  double rows;
};

/// Equal columns of k relations keep the product of their shares, divided by the domain k - 1 times.
struct JoinClass {
  explicit JoinClass(std::span<const JoinMember> members);

  ColumnEstimate joined;
  /// For each member, the share of its rows that are not null and lie in the others' ranges.
  std::vector<double> shares;
};

/// Columns of two relations that are equal in several pairs are mostly one composite key, not independent. The factor
/// by which independence underestimates their join.
double compositeKeyFactor(std::span<const double> domains, double smallerBaseRows);

}  // namespace kaon
