#pragma once

#include "sql/ast/name.h"

namespace kaon::ast {

struct SortItem {
  ExpressionPtr key;
  bool descending = false;
  std::optional<bool> nullsFirst;
};

using SortItems = std::vector<SortItem>;

struct RowPattern {
  enum class Kind : uint8_t {
    kVariable,
    kEmpty,
    kStartAnchor,
    kEndAnchor,
    kConcatenation,
    kAlternation,
    kPermutation,
    kExclusion,
    kQuantified
  };

  Kind kind = Kind::kEmpty;
  Location location;
  Identifier variable;
  std::vector<RowPattern> operands;
  std::optional<int64_t> atLeast;
  std::optional<int64_t> atMost;
  bool reluctant = false;
};

struct NamedExpression {
  Identifier name;
  ExpressionPtr expression;
};

struct PatternSubset {
  Identifier name;
  Identifiers variables;
};

struct SkipTo {
  enum class Kind : uint8_t { kPastLastRow, kNextRow, kFirst, kLast };

  Kind kind = Kind::kPastLastRow;
  Location location;
  Identifier variable;
};

enum class PatternSearchMode : uint8_t { kUnspecified, kInitial, kSeek };

/// The clauses that MATCH_RECOGNIZE and window frames share.
struct PatternClauses {
  std::vector<NamedExpression> measures;
  std::optional<SkipTo> afterMatch;
  PatternSearchMode searchMode = PatternSearchMode::kUnspecified;
  std::optional<RowPattern> pattern;
  std::vector<PatternSubset> subsets;
  std::vector<NamedExpression> definitions;

  bool empty() const {
    return measures.empty() && !afterMatch && searchMode == PatternSearchMode::kUnspecified && !pattern &&
           subsets.empty() && definitions.empty();
  }
};

struct FrameBound {
  enum class Kind : uint8_t { kUnboundedPreceding, kPreceding, kCurrentRow, kFollowing, kUnboundedFollowing };

  Kind kind = Kind::kCurrentRow;
  Location location;
  ExpressionPtr offset;
};

struct WindowFrame {
  enum class Unit : uint8_t { kRange, kRows, kGroups };

  Unit unit = Unit::kRange;
  Location location;
  FrameBound start;
  std::optional<FrameBound> end;
  PatternClauses patterns;
};

struct Window {
  Location location;
  std::optional<Identifier> base;  ///< The named window that this one is or extends.
  bool isReference = false;        ///< `OVER name`, without parentheses.
  Expressions partitionBy;
  SortItems orderBy;
  std::optional<WindowFrame> frame;
};

using WindowPtr = std::shared_ptr<const Window>;

}  // namespace kaon::ast
