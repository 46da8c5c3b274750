#include "analyzer/context.h"

#include "expression/builders.h"
#include "sql/ast/expression.h"

namespace kaon::analysis {

Context::Context(const Session& session, const Catalogs& catalogs, ColumnAllocator& columns)
    : session(session),
      catalogs(catalogs),
      columns(columns),
      defaultCatalog(session.catalog),
      defaultSchema(session.schema) {}

Context::Nesting::Nesting(Context& context, Location location) : context_(context) {
  ++context_.relations_;
  context_.deepest_ = std::max(context_.deepest_, context_.depth_ + 1);
  context_.checkSize(location);
  ++context_.depth_;
}

void Context::checkSize(Location location) const {
  const auto check = [&](size_t size, size_t limit, std::string_view what) {
    if (size <= limit) return;
    throwErrorAt(location, ErrorCode::kQueryTextTooLarge,
                 "With its views and WITH queries expanded, the query has more than {} {}", limit, what);
  };
  check(deepest_, kMaxRelationDepth, "levels");
  check(relations_, kMaxRelations, "relations");
  check(columns.names().size(), kMaxColumns, "columns");
}

Footprint Context::measure(const std::function<void()>& analyze) {
  // Ids only grow, so a column with a smaller one was made outside.
  const size_t firstInnerId = columns.names().size();
  const size_t firstUse = usedColumns_.size();
  const int outerDeepest = std::exchange(deepest_, depth_);
  analyze();
  Footprint footprint{.height = deepest_ - depth_};
  for (ColumnId id : std::span(usedColumns_).subspan(firstUse)) {
    const auto placed = placedAt_.find(id);
    if ((placed == placedAt_.end() ? id : placed->second) < firstInnerId) footprint.outerColumns.insert(id);
  }
  usedColumns_.resize(firstUse);
  deepest_ = outerDeepest;
  place(footprint, {});
  return footprint;
}

void Context::adopt(ColumnId column) { placedAt_[column] = columns.make("", unknownType()).id; }

void Context::place(const Footprint& footprint, Location location) {
  usedColumns_.insert(usedColumns_.end(), footprint.outerColumns.begin(), footprint.outerColumns.end());
  deepest_ = std::max(deepest_, depth_ + footprint.height);
  checkSize(location);
}

void Context::setParameters(ExprList values) { parameters_ = std::move(values); }

const ExprPtr& Context::parameter(const ast::Expression& parameter) const {
  if (static_cast<size_t>(parameter.integer()) >= parameters_.size() || !openViews.empty()) {
    throwErrorAt(parameter.location, ErrorCode::kInvalidParameterUsage, "No value was given for this parameter");
  }
  return parameters_[parameter.integer()];
}

void Context::inferParameters(size_t count) {
  inferredTypes_.assign(count, unknownType());
  for (size_t i = 0; i < count; ++i) {
    parameters_.push_back(expr::null(unknownType()));
    untypedParameters_[parameters_.back().get()] = i;
  }
}

ExprPtr Context::coerce(const ExprPtr& value, TypeRef type) {
  if (const auto found = untypedParameters_.find(value.get()); found != untypedParameters_.end()) {
    inferredTypes_[found->second] = type;
  }
  return expr::cast(value, type);
}

ExprPtr Context::call(std::string_view name, ExprList arguments, Location location) {
  std::vector<TypeRef> types;
  for (const ExprPtr& argument : arguments) types.push_back(argument->type);
  FunctionRef function = resolveFunction(name, types, session, location);
  for (size_t i = 0; i < arguments.size(); ++i) arguments[i] = coerce(arguments[i], function.argumentTypes[i]);
  return expr::call(std::move(function), std::move(arguments));
}

ExprPtr Context::failure(TypeRef type, ErrorCode code, std::string message) {
  const ExprPtr number = expr::constant(integerType(), Value::integer(static_cast<int32_t>(code)));
  return expr::cast(call("fail", {number, expr::varchar(std::move(message))}, {}), type);
}

Column Inputs::columnFor(const ExprPtr& value, std::string_view name) {
  if (value->is(ExprKind::kColumn) && available_.contains(value->column)) return value->asColumn();
  if (const auto found = known_.find(value); found != known_.end()) return found->second;
  const Column column = columns_.make(name.empty() ? "expr" : name, value->type);
  if (value->deterministic) known_.emplace(value, column);
  assignments_.push_back({column, value});
  return column;
}

Relation projectRelation(Context& context, Relation source, const ExprList& values, Fields labels) {
  Select select{.from = std::move(source)};
  for (size_t i = 0; i < values.size(); ++i) {
    labels[i].column = context.columns.make(labels[i].name.empty() ? "field" : labels[i].name, values[i]->type);
    select.outputs.push_back({labels[i].column, values[i]});
  }
  return makeRelation(std::move(labels), {std::move(select)});
}

Relation coerceRelation(Context& context, Relation source, std::span<const TypeRef> types) {
  ExprList values;
  for (size_t i = 0; i < types.size(); ++i)
    values.push_back(expr::cast(expr::column(source.fields[i].column), types[i]));
  Fields labels = source.fields;
  return projectRelation(context, std::move(source), values, std::move(labels));
}

}  // namespace kaon::analysis
