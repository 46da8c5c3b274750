#pragma once

#include "analyzer/expression/expression_analyzer.h"
#include "sql/ast/query.h"

namespace kaon::analysis {

/// Collects window functions that are computed at one step of a SELECT.
class WindowAnalyzer {
 public:
  /// The expressions of the WINDOW clause, `definitions`, are resolved in `definitionScope`. The step's source has the
  /// `available` columns.
  WindowAnalyzer(Context& context, const std::vector<ast::WindowDefinition>& definitions, const Scope& definitionScope,
                 const ColumnSet& available);

  /// Checks the WINDOW clause, whether or not functions use it.
  void checkDefinitions(AggregationAnalyzer* aggregation);
  ExprPtr analyzeCall(const ast::Expression& call, const ExpressionAnalyzer& caller);
  Windows finish();

 private:
  /// For each part of a window, the specification that has it, which may be one that it extends. Null if none does.
  struct Parts {
    const ast::Window* partition = nullptr;
    const ast::Window* ordering = nullptr;
    const ast::Window* frame = nullptr;
  };

  Parts resolve(const ast::Window& window) const;
  ExprPtr analyzePart(const ast::Expression& expression, const ast::Window& window, const ExpressionAnalyzer& caller);
  WindowNode analyzeKeys(const Parts& parts, const ExpressionAnalyzer& caller);
  WindowFrame analyzeFrame(const Parts& parts, const WindowNode& node, const ExpressionAnalyzer& caller);
  FrameBound rangeBound(const ast::FrameBound& syntax, const ExprPtr& offset, const WindowNode& node);

  Context& context_;
  const std::vector<ast::WindowDefinition>& definitions_;
  const Scope& definitionScope_;
  std::unordered_map<std::string, Parts> named_;
  std::unordered_set<const ast::Window*> definitionNodes_;
  Inputs inputs_;
  Inputs rangeBounds_;
  std::vector<WindowNode> nodes_;
};

}  // namespace kaon::analysis
