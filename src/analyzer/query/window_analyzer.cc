#include "analyzer/query/window_analyzer.h"

#include "analyzer/query/aggregation_analyzer.h"
#include "expression/builders.h"

namespace kaon::analysis {
namespace {

using BoundKind = ast::FrameBound::Kind;
using Unit = ast::WindowFrame::Unit;

/// Aggregates of the query may appear inside a window function, but no other window function.
Clause insideWindow(AggregationAnalyzer* aggregation) {
  return {.name = "A window function", .aggregation = aggregation, .misplacedWindow = ErrorCode::kNestedWindow};
}

std::string_view boundName(BoundKind kind) {
  constexpr std::string_view kNames[] = {"UNBOUNDED PRECEDING", "PRECEDING", "CURRENT ROW", "FOLLOWING",
                                         "UNBOUNDED FOLLOWING"};
  return kNames[static_cast<size_t>(kind)];
}

void checkBounds(const ast::WindowFrame& frame) {
  if (!frame.patterns.empty()) {
    throwErrorAt(frame.location, ErrorCode::kNotSupported, "Row pattern recognition in windows is not supported");
  }
  const BoundKind start = frame.start.kind;
  const BoundKind end = frame.end ? frame.end->kind : BoundKind::kCurrentRow;
  if (start == BoundKind::kUnboundedFollowing || end == BoundKind::kUnboundedPreceding || start > end) {
    throwErrorAt(frame.location, ErrorCode::kInvalidWindowFrame, "Window frame starting from {} cannot end with {}",
                 boundName(start), boundName(end));
  }
}

void checkFunctionFitsWindow(const ast::Expression& expression, bool hasOrdering, const ast::Window* framed) {
  const ast::Call& call = expression.call();
  const std::string name = functionName(call);
  const bool shifts = name == "lag" || name == "lead";
  const bool picksValue = shifts || name == "first_value" || name == "last_value" || name == "nth_value";
  if (shifts && !hasOrdering) {
    throwErrorAt(call.window->location, ErrorCode::kMissingOrderBy, "{} function requires an ORDER BY window clause",
                 name);
  }
  const bool ranks = !picksValue && findFunctionKind(name) == FunctionKind::kWindow;
  if (framed != nullptr && (shifts || ranks)) {
    throwErrorAt(framed->frame->location, ErrorCode::kInvalidWindowFrame, "Cannot specify window frame for {} function",
                 name);
  }
  if (!picksValue && call.nullTreatment != ast::NullTreatment::kUnspecified) {
    throwErrorAt(expression.location, ErrorCode::kNullTreatmentNotAllowed,
                 "Cannot specify null treatment clause for {} function", name);
  }
}

bool isInterval(TypeRef type) {
  return type->is(TypeKind::kIntervalYearToMonth) || type->is(TypeKind::kIntervalDayToSecond);
}

}  // namespace

WindowAnalyzer::WindowAnalyzer(Context& context, const std::vector<ast::WindowDefinition>& definitions,
                               const Scope& definitionScope, const ColumnSet& available)
    : context_(context),
      definitions_(definitions),
      definitionScope_(definitionScope),
      inputs_(context.columns, available),
      rangeBounds_(context.columns, available) {
  for (const ast::WindowDefinition& definition : definitions) {
    definitionNodes_.insert(definition.window.get());
    if (named_.emplace(definition.name.lower(), resolve(*definition.window)).second) continue;
    throwErrorAt(definition.name.location, ErrorCode::kDuplicateWindowName, "WINDOW name '{}' specified more than once",
                 definition.name.value);
  }
}

void WindowAnalyzer::checkDefinitions(AggregationAnalyzer* aggregation) {
  const ExpressionAnalyzer caller(context_, definitionScope_, insideWindow(aggregation));
  for (const ast::WindowDefinition& definition : definitions_) {
    const Parts parts = resolve(*definition.window);
    analyzeFrame(parts, analyzeKeys(parts, caller), caller);
  }
}

WindowAnalyzer::Parts WindowAnalyzer::resolve(const ast::Window& window) const {
  Parts parts;
  if (window.base) {
    const auto base = named_.find(window.base->lower());
    if (base == named_.end()) {
      throwErrorAt(window.base->location, ErrorCode::kInvalidWindowReference, "Cannot resolve WINDOW name {}",
                   window.base->value);
    }
    parts = base->second;
    if (window.isReference) return parts;
    if (!window.partitionBy.empty()) {
      throwErrorAt(window.partitionBy[0]->location, ErrorCode::kInvalidPartitionBy,
                   "WINDOW specification with named WINDOW reference cannot specify PARTITION BY");
    }
    if (!window.orderBy.empty() && parts.ordering != nullptr) {
      throwErrorAt(window.orderBy[0].key->location, ErrorCode::kInvalidOrderBy,
                   "Cannot specify ORDER BY if referenced named WINDOW specifies ORDER BY");
    }
    if (parts.frame != nullptr) {
      throwErrorAt(window.base->location, ErrorCode::kInvalidWindowReference,
                   "Cannot reference named WINDOW containing frame specification");
    }
  }
  if (!window.partitionBy.empty()) parts.partition = &window;
  if (!window.orderBy.empty()) parts.ordering = &window;
  if (window.frame) parts.frame = &window;
  return parts;
}

ExprPtr WindowAnalyzer::analyzePart(const ast::Expression& expression, const ast::Window& window,
                                    const ExpressionAnalyzer& caller) {
  const Scope& scope = definitionNodes_.contains(&window) ? definitionScope_ : caller.scope();
  return ExpressionAnalyzer(context_, scope, insideWindow(caller.clause().aggregation)).analyze(expression);
}

WindowNode WindowAnalyzer::analyzeKeys(const Parts& parts, const ExpressionAnalyzer& caller) {
  WindowNode node;
  if (parts.partition != nullptr) {
    for (const ast::ExpressionPtr& key : parts.partition->partitionBy) {
      const Column column = inputs_.columnFor(analyzePart(*key, *parts.partition, caller));
      checkComparable(column.type, "window function PARTITION BY", key->location);
      if (!std::ranges::contains(node.partition, column)) node.partition.push_back(column);
    }
  }
  if (parts.ordering != nullptr) {
    for (const ast::SortItem& item : parts.ordering->orderBy) {
      node.ordering.push_back(sortKeyOf(item, inputs_.columnFor(analyzePart(*item.key, *parts.ordering, caller))));
    }
  }
  return node;
}

WindowFrame WindowAnalyzer::analyzeFrame(const Parts& parts, const WindowNode& node, const ExpressionAnalyzer& caller) {
  if (parts.frame == nullptr) return {};
  const ast::WindowFrame& frame = *parts.frame->frame;
  checkBounds(frame);
  const auto bound = [&](const ast::FrameBound& syntax) -> FrameBound {
    const auto kind = static_cast<FrameBoundKind>(syntax.kind);
    if (!syntax.offset) return {kind};
    if (frame.unit != Unit::kRows && node.ordering.empty()) {
      throwErrorAt(frame.location, ErrorCode::kMissingOrderBy,
                   "Window frame of type {} PRECEDING or FOLLOWING requires ORDER BY",
                   frame.unit == Unit::kRange ? "RANGE" : "GROUPS");
    }
    const ExprPtr offset = analyzePart(*syntax.offset, *parts.frame, caller);
    if (frame.unit == Unit::kRange) return rangeBound(syntax, offset, node);
    const TypeRef type = offset->type;
    const bool untyped = type == unknownType() && context_.isInferringParameters();
    if (!type->isInteger() && !(type->is(TypeKind::kDecimal) && type->scale == 0) && !untyped) {
      throwErrorAt(syntax.location, ErrorCode::kTypeMismatch,
                   "Window frame offset must be of an exact numeric type with scale 0 (actual {})", type->name);
    }
    return {kind, inputs_.columnFor(context_.coerce(offset, bigintType()), "offset")};
  };
  constexpr FrameUnit kUnits[] = {FrameUnit::kRange, FrameUnit::kRows, FrameUnit::kGroups};
  return {kUnits[static_cast<size_t>(frame.unit)], bound(frame.start), frame.end ? bound(*frame.end) : FrameBound()};
}

FrameBound WindowAnalyzer::rangeBound(const ast::FrameBound& syntax, const ExprPtr& offset, const WindowNode& node) {
  const Location location = syntax.location;
  if (node.ordering.size() != 1) {
    throwErrorAt(location, ErrorCode::kInvalidOrderBy,
                 "Window frame of type RANGE PRECEDING or FOLLOWING requires single sort item in ORDER BY (actual: {})",
                 node.ordering.size());
  }
  const SortKey& key = node.ordering[0];
  const TypeRef keyType = key.column.type;
  const bool temporal = keyType->kind >= TypeKind::kDate && keyType->kind <= TypeKind::kIntervalDayToSecond;
  if (!(keyType->isNumeric() && offset->type->isNumeric()) && !(temporal && isInterval(offset->type))) {
    throwErrorAt(location, ErrorCode::kTypeMismatch,
                 "Window frame RANGE value type ({}) not compatible with sort item type ({})", offset->type->name,
                 keyType->name);
  }
  const TypeRef type = offset->type;
  const ExprPtr zero = isInterval(type) ? expr::constant(type, Value::integer(0)) : expr::cast(expr::bigint(0), type);
  const ExprPtr value = expr::column(inputs_.columnFor(offset, "offset"));
  const ExprPtr checked = expr::ifThen(
      expr::compare(Comparison::kGreaterOrEqual, value, zero), value,
      context_.failure(type, ErrorCode::kInvalidWindowFrame, "Window frame offset value must not be negative or null"));
  const bool subtracts = (syntax.kind == BoundKind::kPreceding) != key.descending;
  const ExprPtr moved = context_.call(subtracts ? "$subtract" : "$add", {expr::column(key.column), checked}, location);
  const TypeRef common = comparisonType(keyType, "<", moved->type, location);
  return {static_cast<FrameBoundKind>(syntax.kind), rangeBounds_.columnFor(expr::cast(moved, common), "bound"),
          common == keyType ? key.column : rangeBounds_.columnFor(expr::cast(expr::column(key.column), common))};
}

ExprPtr WindowAnalyzer::analyzeCall(const ast::Expression& call, const ExpressionAnalyzer& caller) {
  const Parts parts = resolve(*call.call().window);
  WindowNode keys = analyzeKeys(parts, caller);
  const WindowFrame frame = analyzeFrame(parts, keys, caller);
  ExpressionAnalyzer arguments(context_, caller.scope(), insideWindow(caller.clause().aggregation));
  Aggregate function = analyzeAggregate(context_, call, arguments, inputs_);
  checkFunctionFitsWindow(call, parts.ordering != nullptr, parts.frame);

  auto node = std::ranges::find_if(nodes_, [&](const WindowNode& other) {
    return other.partition == keys.partition && other.ordering == keys.ordering;
  });
  if (node == nodes_.end()) node = nodes_.insert(node, std::move(keys));
  node->functions.push_back({function, frame, call.call().nullTreatment == ast::NullTreatment::kIgnore});
  return expr::column(function.output);
}

Windows WindowAnalyzer::finish() { return {inputs_.take(), rangeBounds_.take(), std::move(nodes_)}; }

}  // namespace kaon::analysis
