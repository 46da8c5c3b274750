#include "analyzer/query/aggregation_analyzer.h"
#include "analyzer/query/ordering.h"
#include "analyzer/query/query_analyzer.h"
#include "analyzer/query/relation_analyzer.h"
#include "analyzer/query/window_analyzer.h"
#include "expression/builders.h"

namespace kaon::analysis {
namespace {

/// Whether `test` holds for an expression of the clauses that follow GROUP BY.
bool anyAfterGrouping(const ast::Query& query, const ast::Select& select, bool (*test)(const ast::Expression&)) {
  bool found = select.having && test(*select.having);
  const auto visit = [&](const ast::Expression& expression) { found = found || test(expression); };
  for (const ast::SelectItem& item : select.items) {
    if (item.expression) visit(*item.expression);
  }
  for (const ast::WindowDefinition& definition : select.windows) forEachChild(*definition.window, visit);
  for (const ast::SortItem& item : query.orderBy) visit(*item.key);
  if (select.qualify) visit(*select.qualify);
  return found;
}

/// The clauses of one SELECT after FROM, in the order in which they are evaluated.
class SelectAnalyzer {
 public:
  SelectAnalyzer(Context& context, const ast::Query& query, const ast::Select& syntax, const Scope& outer,
                 std::optional<Relation> from)
      : context_(context),
        query_(query),
        syntax_(syntax),
        outer_(outer),
        source_(&outer, from ? from->fields : Fields()),
        result_{.from = std::move(from)} {}

  Relation run(bool ordered) {
    result_.where = ExpressionAnalyzer(context_, source_, {"WHERE clause"}).analyzeCondition(syntax_.where);
    selectList_ = expandSelectList(context_, syntax_, source_);
    analyzeGrouping();
    WindowAnalyzer(context_, syntax_.windows, rows(), available_).checkDefinitions(aggregation());
    const Clause having{
        .name = "HAVING clause", .aggregation = aggregation(), .misplacedWindow = ErrorCode::kNestedWindow};
    result_.having = ExpressionAnalyzer(context_, rows(), having).analyzeCondition(syntax_.having);
    analyzeOutputs();

    WindowAnalyzer laterWindows(context_, syntax_.windows, rows(), available_);
    if (syntax_.qualify) analyzeQualify(laterWindows);
    analyzeOrderBy(laterWindows, ordered);
    result_.laterWindows = laterWindows.finish();
    if (aggregation_) result_.aggregation = aggregation_->finish();
    return makeRelation(std::move(outputs_), {std::move(result_)});
  }

 private:
  AggregationAnalyzer* aggregation() { return aggregation_ ? &*aggregation_ : nullptr; }
  const GroupedColumns* groupedColumns() const { return aggregation_ ? &aggregation_->groupedColumns() : nullptr; }
  /// The fields of FROM as the clauses after GROUP BY see them.
  const Scope& rows() const { return grouped_ ? *grouped_ : source_; }

  void analyzeGrouping() {
    if (!syntax_.groupBy && anyAfterGrouping(query_, syntax_, containsGrouping)) {
      throwErrorAt(query_.location, ErrorCode::kMissingGroupBy, "GROUPING() can only be used with a GROUP BY clause");
    }
    if (!syntax_.groupBy && !syntax_.having && !anyAfterGrouping(query_, syntax_, containsAggregate)) {
      for (const Field& field : source_.fields()) available_.insert(field.column.id);
      return;
    }
    aggregation_.emplace(context_, source_, index_);
    if (syntax_.groupBy) aggregation_->analyzeGroupBy(*syntax_.groupBy, selectList_);
    grouped_.emplace(&outer_, source_.fields(), groupedColumns());
    for (const auto& [input, key] : *groupedColumns()) available_.insert(key.id);
  }

  ExprPtr starValue(const SelectColumn& column) {
    const Scope& scope = column.starField->scope == &source_ ? rows() : *column.starField->scope;
    const Column value = scope.columnOf(*column.starField->field, column.location);
    context_.noteUse(value);
    return expr::column(value);
  }

  void analyzeOutputs() {
    WindowAnalyzer windows(context_, syntax_.windows, rows(), available_);
    ExpressionAnalyzer analyzer(context_, rows(), {"SELECT clause", aggregation(), &windows});
    Inputs values(context_.columns, available_);
    for (const SelectColumn& column : selectList_) {
      const ExprPtr value = column.expression ? analyzer.analyze(*column.expression) : starValue(column);
      if (syntax_.distinct) checkComparable(value->type, "DISTINCT", column.location);
      outputs_.push_back({.name = column.name,
                          .column = values.columnFor(value, column.name),
                          .origin = column.origin(source_),
                          .aliased = column.aliased});
    }
    result_.windows = windows.finish();
    result_.outputs = values.take();
    if (syntax_.distinct) result_.distinct = outputs_;
  }

  /// Here a column of FROM hides an output of the same name; in ORDER BY it is the other way round.
  void analyzeQualify(WindowAnalyzer& windows) {
    const Scope outputs(&outer_, outputs_);
    const Scope scope(&outputs, source_.fields(), groupedColumns());
    result_.qualify = ExpressionAnalyzer(context_, scope, {"QUALIFY clause", aggregation(), &windows})
                          .analyzeCondition(syntax_.qualify);
  }

  void analyzeOrderBy(WindowAnalyzer& windows, bool ordered) {
    const Scope scope(&rows(), query_.orderBy.empty() ? Fields() : outputs_);
    if (aggregation_) aggregation_->startOrderBy(scope);
    ExpressionAnalyzer analyzer(context_, scope, {"ORDER BY clause", aggregation(), &windows});
    std::unordered_map<ExpressionIndex::Id, Column> selected;
    for (size_t i = 0; syntax_.distinct && !query_.orderBy.empty() && i < outputs_.size(); ++i) {
      selected.emplace(selectList_[i].id(index_, source_), outputs_[i].column);
      selected.emplace(index_.idOf(outputs_[i].column), outputs_[i].column);
    }
    const auto analyzeKey = [&](const ast::Expression& key) {
      if (!syntax_.distinct) return analyzer.analyze(key);
      const auto output = selected.find(index_.idOf(key, scope));
      if (output != selected.end()) return expr::column(output->second);
      analyzer.analyze(key);
      throwErrorAt(key.location, ErrorCode::kExpressionNotInDistinct,
                   "For SELECT DISTINCT, ORDER BY expressions must appear in select list");
    };
    analyzeOrderAndLimit(context_, query_, outputs_, analyzeKey, ordered, result_);
  }

  Context& context_;
  const ast::Query& query_;
  const ast::Select& syntax_;
  const Scope& outer_;
  const Scope source_;
  Select result_;
  ExpressionIndex index_;
  std::vector<SelectColumn> selectList_;
  std::optional<AggregationAnalyzer> aggregation_;
  std::optional<Scope> grouped_;
  ColumnSet available_;  ///< The columns of rows().
  Fields outputs_;
};

}  // namespace

Relation analyzeSelect(Context& context, const ast::Query& query, const ast::Select& select, const Scope& outer,
                       bool ordered) {
  std::optional<Relation> from;
  if (select.from) from = analyzeRelation(context, *select.from, outer);
  return SelectAnalyzer(context, query, select, outer, std::move(from)).run(ordered);
}

}  // namespace kaon::analysis
