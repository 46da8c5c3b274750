#include "analyzer/query/aggregation_analyzer.h"

#include <map>

#include "expression/builders.h"
#include "plan/plan_node.h"
#include "sql/formatter.h"

namespace kaon::analysis {
namespace {

using enum ast::ExpressionKind;
using ElementKind = ast::GroupingElement::Kind;

bool contains(const ast::Expression& expression, bool (*matches)(const ast::Expression&)) {
  bool found = matches(expression);
  forEachChild(expression, [&](const ast::Expression& child) { found = found || contains(child, matches); });
  return found;
}

bool isWindowCall(const ast::Expression& expression) {
  const auto* call = std::get_if<ast::Call>(&expression.detail);
  return call != nullptr && call->window;
}

}  // namespace

bool containsAggregate(const ast::Expression& expression) { return contains(expression, isAggregateCall); }

bool containsGrouping(const ast::Expression& expression) {
  return contains(expression, [](const ast::Expression& part) { return part.kind == kGrouping; });
}

SortKey sortKeyOf(const ast::SortItem& item, const Column& column) {
  checkOrderable(column.type, "ORDER BY", item.key->location);
  return {column, item.descending, item.nullsFirst.value_or(false)};
}

Aggregate analyzeAggregate(Context& context, const ast::Expression& expression, ExpressionAnalyzer& analyzer,
                           Inputs& inputs) {
  const ast::Call& call = expression.call();
  const ResolvedCall resolved = analyzer.resolveCall(expression);
  Aggregate aggregate{context.columns.make(resolved.function.name(), resolved.function.resultType), resolved.function};
  aggregate.distinct = call.distinct;
  for (const ExprPtr& argument : resolved.arguments) {
    if (argument->is(ExprKind::kLambda)) {
      throwErrorAt(expression.location, ErrorCode::kNotSupported, "Lambdas in aggregate functions are not supported");
    }
    if (call.distinct) checkComparable(argument->type, "DISTINCT", expression.location);
    aggregate.arguments.push_back(inputs.columnFor(argument));
  }
  if (call.filter) {
    Clause clause = analyzer.clause();
    clause.name = "FILTER clause";
    aggregate.filter =
        inputs.columnFor(ExpressionAnalyzer(context, analyzer.scope(), clause).analyzeCondition(call.filter));
  }
  ExpressionIndex index;
  for (const ast::SortItem& item : call.orderBy) {
    ExprPtr key = analyzer.analyze(*item.key);
    if (!call.distinct) {
      aggregate.ordering.push_back(sortKeyOf(item, inputs.columnFor(key)));
      continue;
    }
    const auto argument = std::ranges::find_if(expression.operands, [&](const ast::ExpressionPtr& operand) {
      return index.idOf(*operand, analyzer.scope()) == index.idOf(*item.key, analyzer.scope());
    });
    if (argument == expression.operands.end()) {
      throwErrorAt(item.key->location, ErrorCode::kExpressionNotInDistinct,
                   "For aggregate function with DISTINCT, ORDER BY expressions must appear in arguments");
    }
    aggregate.ordering.push_back(sortKeyOf(item, aggregate.arguments[argument - expression.operands.begin()]));
  }
  return aggregate;
}

AggregationAnalyzer::AggregationAnalyzer(Context& context, const Scope& source, ExpressionIndex& index)
    : context_(context),
      source_(source),
      index_(index),
      sourceColumns_(idsOf(fieldColumns(source.fields()))),
      inputs_(context.columns, sourceColumns_) {}

void AggregationAnalyzer::analyzeGroupBy(const ast::GroupBy& groupBy, const std::vector<SelectColumn>& selectList) {
  std::vector<NumberedGroupingElement> elements;
  for (const ast::GroupingElement& element : groupBy.elements) {
    NumberedGroupingElement& numbered = elements.emplace_back(element.kind);
    for (const ast::Expressions& set : element.sets) {
      GroupingSet& keys = numbered.sets.emplace_back();
      for (const ast::ExpressionPtr& key : set) keys.push_back(addKey(key, element.kind, selectList));
    }
    if (element.kind != ElementKind::kAuto) continue;
    GroupingSet& keys = numbered.sets.emplace_back();
    for (const SelectColumn& column : selectList) {
      const ast::ExpressionPtr& value = column.expression;
      if (!value || (!containsAggregate(*value) && !containsGrouping(*value) && !contains(*value, isWindowCall)))
        keys.push_back(addKey(column));
    }
  }
  sets_ = expandGroupingSets(elements, groupBy);
  defineKeyColumns();
}

uint32_t AggregationAnalyzer::addKey(const ast::ExpressionPtr& key, ElementKind kind,
                                     const std::vector<SelectColumn>& list) {
  if (kind == ElementKind::kSimple) {
    if (const auto position = selectPosition(*key, list.size(), "GROUP BY")) return addKey(list[*position]);
  }
  const uint32_t number = addKey({.location = key->location, .expression = key});
  if (kind != ElementKind::kSimple && !key->asQualifiedName()) {
    throwErrorAt(key->location, ErrorCode::kInvalidColumnReference,
                 "GROUP BY expression must be a column reference: {}", formatSql(*key));
  }
  return number;
}

uint32_t AggregationAnalyzer::addKey(const SelectColumn& key) {
  const ExpressionIndex::Id id = key.id(index_, source_);
  if (const auto known = keyNumbers_.find(id); known != keyNumbers_.end()) return known->second;
  const ExprPtr value = key.expression
                            ? ExpressionAnalyzer(context_, source_, {"GROUP BY clause"}).analyze(*key.expression)
                            : expr::column(key.starField->scope->columnOf(*key.starField->field, key.location));
  checkComparable(value->type, "GROUP BY", key.location);
  // Expressions that are written differently may still be one column.
  const Column input = inputs_.columnFor(value, key.name);
  const auto [entry, isNew] = keyNumbersByInput_.try_emplace(input.id, keys_.size());
  if (isNew) keys_.push_back({input, input});
  return keyNumbers_[id] = entry->second;
}

void AggregationAnalyzer::defineKeyColumns() {
  AggregationNode& node = result_.node;
  for (GroupingKey& key : keys_) {
    if (sets_.size() > 1) key.output = context_.columns.copy(key.input);
    groupedColumns_[key.input.id] = key.output;
    node.keys.push_back(key.output);
  }
  if (sets_.size() == 1) return;
  node.groupId = context_.columns.make("group_id", bigintType());
  node.keys.push_back(*node.groupId);
  result_.groupingSets = {keys_, sets_, *node.groupId};
  for (size_t i = 0; i < sets_.size(); ++i) {
    if (sets_[i].empty()) node.emptySets.push_back(static_cast<int64_t>(i));
  }
}

ExprPtr AggregationAnalyzer::findKey(const ast::Expression& expression, const Scope& scope) {
  if (keys_.empty()) return nullptr;
  const auto key = keyNumbers_.find(index_.idOf(expression, scope));
  return key == keyNumbers_.end() ? nullptr : expr::column(keys_[key->second].output);
}

void AggregationAnalyzer::checkIgnoresOutputs(const ast::Expression& expression) const {
  if (expression.kind == kDereference || expression.kind == kLambda) return;
  if (expression.kind == kIdentifier && !orderByOutputs_->fieldsNamed(expression.identifier().lower()).empty()) {
    throwErrorAt(expression.location, ErrorCode::kColumnNotFound,
                 "Invalid reference to output projection attribute from ORDER BY aggregation");
  }
  forEachChild(expression, [&](const ast::Expression& child) { checkIgnoresOutputs(child); });
}

ExprPtr AggregationAnalyzer::analyzeCall(const ast::Expression& call, const Scope& scope) {
  if (orderByOutputs_ != nullptr) checkIgnoresOutputs(call);
  const ExpressionIndex::Id id = index_.idOf(call, scope);
  if (const auto known = aggregates_.find(id); known != aggregates_.end()) return expr::column(known->second);
  ExpressionAnalyzer arguments(context_, source_,
                               {.name = "An aggregation",
                                .misplacedAggregate = ErrorCode::kNestedAggregation,
                                .misplacedWindow = ErrorCode::kNestedWindow});
  Aggregate aggregate = analyzeAggregate(context_, call, arguments, inputs_);
  if (!aggregate.function.traits().orderSensitive) aggregate.ordering.clear();
  result_.node.aggregates.push_back(aggregate);
  return expr::column(aggregates_[id] = aggregate.output);
}

ExprPtr AggregationAnalyzer::analyzeGrouping(const ast::Expression& grouping) {
  constexpr size_t kMaxIntegerBits = 31;
  constexpr size_t kMaxBigintBits = 63;
  // The keys are unknown while a star is expanded, but only the type counts then.
  const TypeRef type = grouping.operands.size() <= kMaxIntegerBits ? integerType() : bigintType();
  if (sets_.empty()) return expr::null(type);
  if (grouping.operands.size() > kMaxBigintBits) {
    throwErrorAt(grouping.location, ErrorCode::kTooManyArguments, "GROUPING supports up to {} column arguments",
                 kMaxBigintBits);
  }
  std::vector<int64_t> masks(sets_.size());
  for (const ast::ExpressionPtr& argument : grouping.operands) {
    ExpressionAnalyzer(context_, source_, {"GROUPING"}).analyze(*argument);
    // In ORDER BY the node itself has been numbered among the output columns.
    const auto key = keyNumbers_.find(index_.idOfAgain(*argument, source_));
    if (key == keyNumbers_.end()) {
      throwErrorAt(grouping.location, ErrorCode::kInvalidArguments,
                   "The arguments to GROUPING() must be expressions referenced by the GROUP BY at the associated query "
                   "level. Mismatch due to {}",
                   formatSql(*argument));
    }
    for (size_t i = 0; i < sets_.size(); ++i) {
      masks[i] = masks[i] * 2 + (std::ranges::binary_search(sets_[i], key->second) ? 0 : 1);
    }
  }

  std::map<int64_t, ExprList> setsByMask;
  for (size_t i = 0; i < masks.size(); ++i) setsByMask[masks[i]].push_back(expr::bigint(static_cast<int64_t>(i)));
  setsByMask.erase(masks[0]);
  ExprList branches;
  for (auto& [mask, ids] : setsByMask) {
    branches.push_back(expr::in(expr::column(*result_.node.groupId), std::move(ids)));
    branches.push_back(expr::constant(type, Value::integer(mask)));
  }
  return expr::caseWhen(std::move(branches), expr::constant(type, Value::integer(masks[0])));
}

Aggregation AggregationAnalyzer::finish() {
  result_.inputs = inputs_.take();
  return std::move(result_);
}

}  // namespace kaon::analysis
