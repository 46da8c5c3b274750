#pragma once

#include "expression/expr.h"

namespace kaon {

enum class JoinType : uint8_t {
  // Output the left columns, then the right ones.
  kInner,
  kLeft,
  kRight,
  kFull,
  /// A left join in which a second match for a left row is SUBQUERY_MULTIPLE_ROWS.
  kSingle,
  /// Output the left rows that have a match, or have none.
  kSemi,
  kAnti,
  /// Outputs the left rows, then the mark.
  kMark,
  /// The same three for the right rows.
  kRightSemi,
  kRightAnti,
  kRightMark,
};

/// Whether right rows are output by whether they matched, which is known only after the last left row.
constexpr bool flagsBuildRows(JoinType type) {
  return type == JoinType::kRight || type == JoinType::kFull || type >= JoinType::kRightSemi;
}

/// Columns of one type.
struct JoinKey {
  Column left;
  Column right;
  /// IS NOT DISTINCT FROM in place of `=`.
  bool nullsEqual = false;
};

/// A filter made from the right values of one key, for scans under the left source.
struct DynamicFilterSource {
  uint32_t filterId = 0;
  uint32_t key = 0;
};

/// Two sources: the left is probed against the right, which is built. Rows match when the keys are equal and the
/// filter is true. The logical planner puts the whole condition into the filter; the optimizer finds the keys.
struct JoinNode {
  JoinType type = JoinType::kInner;
  std::vector<JoinKey> keys;
  /// May be null.
  ExprPtr filter;
  /// For the mark joins: whether a row has a match.
  std::optional<Column> mark;
  /// For kMark: if present, the mark is the three-valued OR of this over the row's matches, as ANY and IN need.
  ExprPtr markTest;
  /// The keys only repeat the equalities that make up the test, so rows with a null key are tested against all others.
  bool keysFromTest = false;
  std::vector<DynamicFilterSource> dynamicFilters;
};

/// A join whose right source may refer to columns of its left source, anywhere that an expression can. Every subquery
/// and LATERAL is planned as one, correlated or not, and the optimizer removes them all.
///
/// A scalar subquery is kSingle. EXISTS is kMark, `x op ANY (q)` is kMark with the test `x op y`, and ALL is the
/// negation of ANY with the opposite test. LATERAL is kInner or kLeft. Columns that nodes name directly, such as
/// grouping keys, must come from their own source: project an outer column to a new one first.
struct DependentJoinNode {
  JoinType type = JoinType::kInner;
  ExprPtr filter;
  std::optional<Column> mark;
  ExprPtr markTest;
};

}  // namespace kaon
