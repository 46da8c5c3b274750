#include "analyzer/query/ordering.h"

#include "analyzer/query/aggregation_analyzer.h"
#include "analyzer/query/query_analyzer.h"
#include "expression/builders.h"
#include "expression/simplifier.h"
#include "plan/plan_node.h"

namespace kaon::analysis {
namespace {

int64_t rowCount(Context& context, const ast::Expression& syntax, std::string_view clause, int64_t minimum,
                 Location location) {
  const ExprPtr count = analyzeConstant(context, syntax, clause);
  if (!canCoerce(count->type, bigintType())) {
    throwErrorAt(location, ErrorCode::kTypeMismatch, "{} row count must be an integer (actual type: {})", clause,
                 count->type->name);
  }
  const Value value = evaluateConstant(context.coerce(count, bigintType()), context.session);
  if (context.isInferringParameters() && value.isNull()) return minimum;
  if (value.isNull()) throwErrorAt(location, ErrorCode::kInvalidArguments, "{} row count must not be null", clause);
  if (value.asInteger() < minimum) {
    throwErrorAt(location, ErrorCode::kNumericValueOutOfRange,
                 "{} row count must be greater or equal to {} (actual value: {})", clause, minimum, value.asInteger());
  }
  return value.asInteger();
}

std::optional<LimitNode> analyzeLimit(Context& context, const ast::Query& query, const std::vector<SortKey>& ordering) {
  LimitNode node;
  if (query.offset) node.offset = rowCount(context, *query.offset, "OFFSET", 0, query.offset->location);
  if (const std::optional<ast::Limit>& limit = query.limit) {
    if (limit->isFetch) {
      node.count = limit->count ? rowCount(context, *limit->count, "FETCH FIRST", 1, limit->location) : 1;
    } else if (limit->count) {
      node.count = rowCount(context, *limit->count, "LIMIT", 0, limit->location);
    }
    if (limit->withTies && ordering.empty()) {
      throwErrorAt(limit->location, ErrorCode::kMissingOrderBy, "FETCH FIRST WITH TIES clause requires ORDER BY");
    }
    if (limit->withTies) std::ranges::transform(ordering, std::back_inserter(node.ties), &SortKey::column);
  }
  if (node.offset == 0 && !node.count) return std::nullopt;
  return node;
}

}  // namespace

void analyzeOrderAndLimit(Context& context, const ast::Query& query, const Fields& outputs,
                          const std::function<ExprPtr(const ast::Expression&)>& analyzeKey, bool ordered,
                          Select& select) {
  const ColumnSet available = idsOf(fieldColumns(outputs));
  Inputs inputs(context.columns, available);
  ColumnSet seen;
  std::vector<SortKey> ordering;
  for (const ast::SortItem& item : query.orderBy) {
    const std::optional<size_t> position = selectPosition(*item.key, outputs.size(), "ORDER BY");
    const Column column = position ? outputs[*position].column : inputs.columnFor(analyzeKey(*item.key));
    if (seen.insert(column.id).second) ordering.push_back(sortKeyOf(item, column));
  }
  select.limit = analyzeLimit(context, query, ordering);
  if (!ordered && !select.limit) return;
  select.sortInputs = inputs.take();
  select.ordering = std::move(ordering);
}

Relation analyzeOrdering(Context& context, const ast::Query& query, Relation body, const Scope& outer, bool ordered) {
  const Scope scope(&outer, body.fields);
  ExpressionAnalyzer analyzer(context, scope, {"ORDER BY clause"});
  Select select{.from = std::move(body)};
  const auto analyzeKey = [&](const ast::Expression& key) { return analyzer.analyze(key); };
  analyzeOrderAndLimit(context, query, scope.fields(), analyzeKey, ordered, select);
  return makeRelation(scope.fields(), {std::move(select)});
}

}  // namespace kaon::analysis
