#pragma once

#include "expression/expr.h"

/// Each node is a plain struct. PlanNode holds its sources.
namespace kaon {

/// No sources. The expressions may refer to the columns of an outer query.
struct ValuesNode {
  std::vector<Column> columns;
  std::vector<ExprList> rows;
};

struct FilterNode {
  ExprPtr predicate;
};

struct Assignment {
  Column output;
  ExprPtr expr;

  /// A column that passes through keeps its id. No other output may reuse one.
  bool isIdentity() const { return expr->is(ExprKind::kColumn) && expr->column == output.id; }
};

/// Outputs only the assignments.
struct ProjectNode {
  std::vector<Assignment> assignments;
};

struct SortKey {
  Column column;
  bool descending = false;
  bool nullsFirst = false;

  bool operator==(const SortKey&) const = default;
};

/// The order is kept by projections, filters and limits above it, up to the output.
struct SortNode {
  std::vector<SortKey> ordering;
};

struct TopNNode {
  std::vector<SortKey> ordering;
  int64_t count = 0;
};

/// Skips `offset` rows, then passes `count` rows, or all. With `ties` its source is sorted by those columns, and rows
/// that equal the last one in them pass too.
struct LimitNode {
  int64_t offset = 0;
  std::optional<int64_t> count;
  std::vector<Column> ties;
};

/// UNION ALL. `inputs[s][i]` is the column of source s that becomes `columns[i]`, and has its type.
struct UnionNode {
  std::vector<Column> columns;
  std::vector<std::vector<Column>> inputs;
};

struct UnnestedColumn {
  Column input;
  /// One for an array's elements; with `expandsRows`, one for each field of them; two for a map.
  std::vector<Column> outputs;
  bool expandsRows = false;
};

/// Outputs the source's columns, then the unnested ones side by side, then the ordinality. With `outer`, a source row
/// without entries gives one row of nulls.
struct UnnestNode {
  std::vector<UnnestedColumn> unnested;
  std::optional<Column> ordinality;
  bool outer = false;
};

/// Computes its first source once, for the SharedScanNodes with this id inside its second source, which it outputs.
struct ShareNode {
  uint32_t shareId = 0;
};

/// No sources. `columns[i]` is the shared plan's column `shared[i]`.
struct SharedScanNode {
  uint32_t shareId = 0;
  std::vector<Column> columns;
  std::vector<ColumnId> shared;
};

/// The root. A column may appear several times.
struct OutputNode {
  std::vector<std::string> names;
  std::vector<Column> columns;
};

}  // namespace kaon
