#pragma once

#include <variant>

#include "sql/ast/window.h"

namespace kaon::ast {

struct FunctionSpecification;

/// `expression [AS alias]`, or with `isStar` `[expression.]* [EXCEPT (...)] [AS (...)]`.
struct SelectItem {
  Location location;
  ExpressionPtr expression;
  std::optional<Identifier> alias;
  bool isStar = false;
  Identifiers excluded;
  Identifiers columnAliases;
};

struct GroupingElement {
  enum class Kind : uint8_t { kSimple, kAuto, kRollup, kCube, kSets };

  Kind kind = Kind::kSimple;
  Location location;
  std::vector<Expressions> sets;  ///< kSimple has one.
};

struct GroupBy {
  Location location;
  bool distinct = false;
  std::vector<GroupingElement> elements;
};

struct WindowDefinition {
  Identifier name;
  WindowPtr window;
};

struct Select {
  bool distinct = false;
  std::vector<SelectItem> items;
  RelationPtr from;
  ExpressionPtr where;
  std::optional<GroupBy> groupBy;
  ExpressionPtr having;
  std::vector<WindowDefinition> windows;
  ExpressionPtr qualify;
};

struct SetOperation {
  enum class Kind : uint8_t { kUnion, kIntersect, kExcept };

  Kind kind = Kind::kUnion;
  Location location;  ///< Of the operator.
  bool distinct = true;
  bool corresponding = false;
  Identifiers correspondingBy;
  QueryPtr left;
  QueryPtr right;
};

struct Values {
  Expressions rows;
};

/// `TABLE name`.
struct TableQuery {
  RelationPtr table;
};

struct NamedQuery {
  Identifier name;
  Identifiers columns;
  QueryPtr query;
};

struct Limit {
  Location location;
  bool isFetch = false;
  bool withTies = false;
  ExpressionPtr count;  ///< An integer or a parameter. Null in LIMIT ALL and FETCH FIRST ROW.
};

struct SessionProperty {
  QualifiedName name;
  ExpressionPtr value;
};

struct Query {
  Location location;
  std::vector<SessionProperty> sessionProperties;                       ///< Only in a statement's outermost query.
  std::vector<std::shared_ptr<const FunctionSpecification>> functions;  ///< Likewise.
  bool recursive = false;
  std::vector<NamedQuery> with;
  /// A QueryPtr is a query in parentheses.
  std::variant<Select, SetOperation, Values, TableQuery, QueryPtr> body;
  SortItems orderBy;
  ExpressionPtr offset;
  std::optional<Limit> limit;

  template <typename T>
  const T* bodyAs() const {
    return std::get_if<T>(&body);
  }
};

}  // namespace kaon::ast
