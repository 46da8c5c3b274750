#include "plan/columns.h"

#include <boost/pfr/core.hpp>

#include "expression/builders.h"

namespace kaon {
namespace {

template <typename T, typename... Others>
constexpr bool kIsOneOf = (std::is_same_v<T, Others> || ...);

/// Calls `visitor` for each Column and each ExprPtr that is set, at any depth of `value`.
template <typename T, typename Visitor>
void walk(T& value, Visitor& visitor) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Plain, Column>) {
    visitor.column(value);
  } else if constexpr (std::is_same_v<Plain, ExprPtr>) {
    if (value) visitor.expression(value);
  } else if constexpr (std::is_same_v<Plain, NodeSpec>) {
    std::visit([&](auto& spec) { walk(spec, visitor); }, value);
  } else if constexpr (kIsOneOf<Plain, std::string, WriteTarget, FunctionRef>) {
    return;
  } else if constexpr (requires { value.has_value(); }) {
    if (value) walk(*value, visitor);
  } else if constexpr (std::ranges::range<T>) {
    for (auto& element : value) walk(element, visitor);
  } else if constexpr (std::is_aggregate_v<Plain>) {
    boost::pfr::for_each_field(value, [&](auto& field) { walk(field, visitor); });
  }
}

struct Reader {
  std::function<void(const Column&)> column;
  std::function<void(const ExprPtr&)> expression;
};

struct Writer {
  std::function<void(Column&)> column;
  std::function<void(ExprPtr&)> expression;
};

void read(const NodeSpec& spec, const Reader& reader) { walk(spec, reader); }

void write(NodeSpec& spec, const Writer& writer) { walk(spec, writer); }

}  // namespace

void collectColumns(const NodeSpec& spec, ColumnSet& columns) {
  read(spec, {[&](const Column& column) { columns.insert(column.id); },
              [&](const ExprPtr& expr) { collectColumns(expr, columns); }});
}

void forEachExpression(const NodeSpec& spec, const std::function<void(const ExprPtr&)>& visit) {
  read(spec, {[](const Column&) {}, visit});
}

PlanPtr mapExpressions(const PlanPtr& plan, const std::function<ExprPtr(const ExprPtr&)>& rewrite) {
  ExprList rewritten;
  bool changed = false;
  forEachExpression(plan->spec(),
                    [&](const ExprPtr& expr) { changed |= rewritten.emplace_back(rewrite(expr)) != expr; });
  if (!changed) return plan;
  NodeSpec spec = plan->spec();
  write(spec, {[](Column&) {}, [next = rewritten.begin()](ExprPtr& expr) mutable { expr = *next++; }});
  return makePlan(std::move(spec), plan->sources());
}

NodeSpec renameColumns(NodeSpec spec, const ColumnMapping& mapping) {
  const auto rename = [&](Column& column) {
    if (const auto found = mapping.find(column.id); found != mapping.end()) column = found->second;
  };
  write(spec, {rename, [&](ExprPtr& expr) {
                 Substitution substitution;
                 forEachColumn(expr, [&](const Column& column) {
                   const auto found = mapping.find(column.id);
                   if (found != mapping.end()) substitution.emplace(column.id, expr::column(found->second));
                 });
                 expr = substitute(expr, substitution);
               }});
  return spec;
}

std::vector<Column> outerColumns(const PlanPtr& plan) {
  ColumnSet defined;
  std::map<ColumnId, Column> used;
  const auto visit = [&](this const auto& self, const PlanPtr& node) -> void {
    for (const PlanPtr& source : node->sources()) self(source);
    read(node->spec(),
         {[&](const Column& column) { defined.insert(column.id); },
          [&](const ExprPtr& expr) { forEachColumn(expr, [&](const Column& c) { used.emplace(c.id, c); }); }});
  };
  visit(plan);
  std::vector<Column> outer;
  for (const auto& [id, column] : used) {
    if (!defined.contains(id)) outer.push_back(column);
  }
  return outer;
}

bool isDeterministic(const PlanPtr& plan) {
  bool deterministic = true;
  forEachExpression(plan->spec(), [&](const ExprPtr& expr) { deterministic &= expr->deterministic; });
  return deterministic && std::ranges::all_of(plan->sources(), isDeterministic);
}

uint32_t channelOf(std::span<const Column> layout, const Column& column) {
  const auto found = std::ranges::find(layout, column.id, &Column::id);
  KAON_CHECK(found != layout.end());
  return static_cast<uint32_t>(found - layout.begin());
}

std::vector<uint32_t> channelsOf(std::span<const Column> layout, std::span<const Column> columns) {
  std::vector<uint32_t> channels;
  for (const Column& column : columns) channels.push_back(channelOf(layout, column));
  return channels;
}

std::vector<TypeRef> typesOf(std::span<const Column> columns) {
  std::vector<TypeRef> types;
  for (const Column& column : columns) types.push_back(column.type);
  return types;
}

}  // namespace kaon
