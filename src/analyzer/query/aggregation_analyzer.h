#pragma once

#include "analyzer/expression/expression_analyzer.h"
#include "analyzer/query/grouping_sets.h"
#include "analyzer/query/select_list.h"

namespace kaon::analysis {

/// Collects the grouping keys and the aggregates of one SELECT.
class AggregationAnalyzer {
 public:
  /// `source` holds the fields before the aggregation.
  AggregationAnalyzer(Context& context, const Scope& source, ExpressionIndex& index);

  /// It comes before the expressions that use the keys.
  void analyzeGroupBy(const ast::GroupBy& groupBy, const std::vector<SelectColumn>& selectList);
  const GroupedColumns& groupedColumns() const { return groupedColumns_; }
  /// Aggregates that are analysed from now on must not use the names of `outputs`.
  void startOrderBy(const Scope& outputs) { orderByOutputs_ = &outputs; }

  /// The grouping key that the expression repeats, or null.
  ExprPtr findKey(const ast::Expression& expression, const Scope& scope);
  ExprPtr analyzeCall(const ast::Expression& call, const Scope& scope);
  ExprPtr analyzeGrouping(const ast::Expression& grouping);

  Aggregation finish();

 private:
  uint32_t addKey(const SelectColumn& key);
  uint32_t addKey(const ast::ExpressionPtr& key, ast::GroupingElement::Kind kind,
                  const std::vector<SelectColumn>& list);
  void defineKeyColumns();
  void checkIgnoresOutputs(const ast::Expression& expression) const;

  Context& context_;
  const Scope& source_;
  ExpressionIndex& index_;
  ColumnSet sourceColumns_;
  Inputs inputs_;
  const Scope* orderByOutputs_ = nullptr;

  std::vector<GroupingKey> keys_;
  std::unordered_map<ExpressionIndex::Id, uint32_t> keyNumbers_;
  std::unordered_map<ColumnId, uint32_t> keyNumbersByInput_;
  std::vector<GroupingSet> sets_;
  GroupedColumns groupedColumns_;
  std::unordered_map<ExpressionIndex::Id, Column> aggregates_;
  Aggregation result_;
};

/// Whether an aggregate, or GROUPING, appears in the expression, outside its subqueries.
bool containsAggregate(const ast::Expression& expression);
bool containsGrouping(const ast::Expression& expression);

/// A call of an aggregate or window function with its DISTINCT, FILTER and ORDER BY, which `analyzer` resolves.
Aggregate analyzeAggregate(Context& context, const ast::Expression& call, ExpressionAnalyzer& analyzer, Inputs& inputs);
/// An item of ORDER BY whose key is `column`.
SortKey sortKeyOf(const ast::SortItem& item, const Column& column);

}  // namespace kaon::analysis
