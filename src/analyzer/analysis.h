#pragma once

#include <variant>

#include "plan/aggregation_nodes.h"
#include "plan/join_nodes.h"
#include "plan/relational_nodes.h"
#include "plan/table_nodes.h"

/// What analysis makes of a statement: a tree with SQL's own structure, in which every name has become a column and
/// every expression is typed and coerced. A subquery appears in its expression as a column, listed in Subqueries.
namespace kaon::analysis {

/// The names that may stand before a column's, in lower case: an alias, or catalog, schema and table.
using Qualifier = std::shared_ptr<const std::vector<std::string>>;

/// A column as SQL sees it. Several fields may be the same column.
struct Field {
  std::string name;  ///< As written; empty if it has none.
  Column column;
  Qualifier qualifier;
  bool hidden = false;
  /// For DESCRIBE OUTPUT: the catalog, schema and table that it comes from unchanged, and whether it was renamed.
  Qualifier origin;
  bool aliased = false;
};

using Fields = std::vector<Field>;
using Assignments = std::vector<Assignment>;

struct Source;

struct Relation {
  Fields fields;
  std::shared_ptr<const Source> source;
};

struct Aggregation {
  Assignments inputs;
  std::optional<GroupIdNode> groupingSets;
  AggregationNode node;
};

struct Windows {
  Assignments inputs;
  Assignments rangeBounds;  ///< Computed from the inputs.
  std::vector<WindowNode> nodes;
};

/// Its steps happen in the order of the members. Null expressions are absent.
struct Select {
  std::optional<Relation> from;
  ExprPtr where;
  std::optional<Aggregation> aggregation;
  ExprPtr having;
  Windows windows;
  Assignments outputs;   ///< Those that are not yet columns.
  Windows laterWindows;  ///< Of QUALIFY and ORDER BY, which may use the outputs.
  ExprPtr qualify;
  Fields distinct;  ///< For SELECT DISTINCT, all its fields.
  Assignments sortInputs;
  std::vector<SortKey> ordering;
  std::optional<LimitNode> limit;
};

struct Join {
  JoinType type = JoinType::kInner;
  Location location;
  Relation left;
  Relation right;
  bool correlated = false;  ///< The right side uses columns of the left.
  ExprPtr condition;
  Assignments usingColumns;
};

struct Unnest {
  Assignments inputs;
  UnnestNode node;
};

/// The fields of both sides are distinct columns with the types of the result's.
struct SetOperation {
  enum class Kind : uint8_t { kUnion, kIntersect, kExcept };

  Kind kind = Kind::kUnion;
  bool distinct = false;
  Relation left;
  Relation right;
  std::vector<Column> columns;
};

/// An unrolled recursive query. Each level after the first reads the one before; the last must come out empty.
struct Recursion {
  std::vector<Relation> levels;
  bool distinct = false;
  std::vector<Column> columns;
  ExprPtr tooDeep;  ///< A boolean that fails.
};

/// Reads the level of a Recursion whose columns are `level`.
struct PreviousLevel {
  std::vector<Column> level;
  std::vector<Column> columns;
};

struct Source {
  std::variant<TableScanNode, ValuesNode, Select, Join, Unnest, SetOperation, Recursion, PreviousLevel> node;
};

struct Subquery {
  Relation relation;
  /// For a scalar subquery, its value from the relation's columns. Otherwise the subquery is a mark.
  ExprPtr value;
  /// For ANY: the values on its left, and their comparison with the relation's columns.
  Assignments operands;
  ExprPtr test;
  /// The columns from outside that the relation or the operands use.
  ColumnSet outerColumns;
};

/// By the column that stands for each.
using Subqueries = std::unordered_map<ColumnId, Subquery>;

struct Analysis {
  Relation query;
  /// If set, the query's fields are the columns to write.
  std::optional<WriteTarget> target;
  Subqueries subqueries;
};

Relation makeRelation(Fields fields, Source source);
Fields visibleFields(const Fields& fields);
std::vector<Column> fieldColumns(const Fields& fields);
Qualifier makeQualifier(std::vector<std::string> parts);

}  // namespace kaon::analysis
