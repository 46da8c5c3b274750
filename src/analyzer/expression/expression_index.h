#pragma once

#include "analyzer/scope.h"

namespace kaon::analysis {

/// Numbers the expressions of one SELECT so that two get the same number if they are written alike, apart from case
/// and from how their columns are qualified. That is how SQL matches expressions with GROUP BY and SELECT DISTINCT.
class ExpressionIndex {
 public:
  using Id = uint32_t;

  /// Each node is numbered once, in the scope in which it, or an expression around it, is first asked for.
  Id idOf(const ast::Expression& expression, const Scope& scope);
  Id idOf(const Column& column);
  /// Numbers a node in `scope`, whatever number it has had.
  Id idOfAgain(const ast::Expression& expression, const Scope& scope);

 private:
  Id intern(std::string description);

  std::unordered_map<const ast::Expression*, Id> byNode_;
  std::unordered_map<std::string, Id> byDescription_;
  std::vector<std::string> lambdaParameters_;
};

}  // namespace kaon::analysis
