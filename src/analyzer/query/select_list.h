#pragma once

#include "analyzer/context.h"
#include "analyzer/expression/expression_index.h"
#include "sql/ast/query.h"

namespace kaon::analysis {

inline constexpr size_t kMaxSelectColumns = 100'000;

/// One column of a SELECT list: an expression, or a field that a star stands for.
struct SelectColumn {
  std::string name;
  Location location;
  ast::ExpressionPtr expression;
  std::optional<Scope::Match> starField;
  bool aliased = false;

  ExpressionIndex::Id id(ExpressionIndex& index, const Scope& source) const;
  /// That of the field, if the column is no more than a field.
  Qualifier origin(const Scope& source) const;
};

/// The list with its stars expanded. `source` holds the fields of the FROM clause.
std::vector<SelectColumn> expandSelectList(Context& context, const ast::Select& select, const Scope& source);

/// The index that `expression` names if it is an integer, as in `ORDER BY 2`.
std::optional<size_t> selectPosition(const ast::Expression& expression, size_t columnCount, std::string_view clause);

}  // namespace kaon::analysis
