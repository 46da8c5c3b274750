#pragma once

#include <variant>

#include "sql/ast/json.h"
#include "sql/ast/window.h"

namespace kaon::ast {

/// `FOR VERSION AS OF value` or `FOR TIMESTAMP AS OF value`.
struct QueryPeriod {
  Location location;
  bool byTimestamp = false;
  ExpressionPtr value;
};

struct Table {
  QualifiedName name;
  std::optional<QueryPeriod> period;
};

struct DerivedTable {
  QueryPtr query;
  bool lateral = false;
};

struct AliasedRelation {
  RelationPtr relation;
  Identifier alias;
  Identifiers columns;
};

/// kImplicit is the comma of a FROM list.
enum class JoinKind : uint8_t { kImplicit, kCross, kInner, kLeft, kRight, kFull };

struct Join {
  JoinKind kind = JoinKind::kInner;
  RelationPtr left;
  RelationPtr right;
  bool natural = false;
  ExpressionPtr condition;
  Identifiers usingColumns;
};

struct Unnest {
  Expressions expressions;
  bool withOrdinality = false;
};

struct SampledRelation {
  RelationPtr relation;
  bool bernoulli = false;  ///< Otherwise SYSTEM.
  ExpressionPtr percentage;
};

enum class RowsPerMatch : uint8_t { kOne, kAllShowEmpty, kAllOmitEmpty, kAllWithUnmatched };

struct MatchRecognize {
  RelationPtr input;
  Expressions partitionBy;
  SortItems orderBy;
  RowsPerMatch rowsPerMatch = RowsPerMatch::kOne;
  PatternClauses patterns;
};

struct TableArgument {
  RelationPtr relation;
  std::optional<Expressions> partitionBy;
  std::optional<bool> pruneWhenEmpty;
  SortItems orderBy;
};

struct DescriptorField {
  Identifier name;
  DataTypePtr type;
};

/// It has no fields when it is `CAST(NULL AS DESCRIPTOR)`.
struct DescriptorArgument {
  std::vector<DescriptorField> fields;
};

struct TableFunctionArgument {
  Location location;
  std::optional<Identifier> name;
  std::variant<ExpressionPtr, TableArgument, DescriptorArgument> value;
};

struct TableFunctionCall {
  QualifiedName name;
  std::vector<TableFunctionArgument> arguments;
  std::vector<std::vector<QualifiedName>> copartitioning;
};

struct Nearest {
  RelationPtr relation;
  ExpressionPtr where;
  ExpressionPtr match;
};

struct Relation {
  using Node = std::variant<Table, DerivedTable, AliasedRelation, Join, Unnest, SampledRelation, MatchRecognize,
                            TableFunctionCall, JsonTable, Nearest>;

  Location location;
  Node node;

  template <typename T>
  const T* as() const {
    return std::get_if<T>(&node);
  }
};

}  // namespace kaon::ast
