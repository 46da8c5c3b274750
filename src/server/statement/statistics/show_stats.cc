#include "data/value_text.h"
#include "planner/cost/estimator.h"
#include "planner/logical/logical_planner.h"
#include "planner/optimizer.h"
#include "server/catalog/virtual_tables.h"
#include "server/statement/handlers.h"

namespace kaon::statements {
namespace {

TableStatistics statisticsOf(const TableScanNode& scan, const PlanningContext& context) {
  const std::vector<uint32_t> ordinals(std::from_range, std::views::transform(scan.columns, &ScanColumn::ordinal));
  return context.catalogs.get(scan.catalog)->metadata().tableStatistics(context.session, scan.table, ordinals);
}

/// If the query only picks columns of a table, what the connector says of them, in the query's order.
std::optional<TableStatistics> connectorStatistics(const PlanPtr& output, const PlanningContext& context) {
  std::vector<ColumnId> ids(std::from_range, std::views::transform(output->as<OutputNode>()->columns, &Column::id));
  PlanPtr node = output->source();
  for (; node->is<ProjectNode>(); node = node->source()) {
    const std::vector<Assignment>& assignments = node->as<ProjectNode>()->assignments;
    for (ColumnId& id : ids) {
      const ExprPtr& value = std::ranges::find(assignments, id, [](auto& it) { return it.output.id; })->expr;
      if (!value->is(ExprKind::kColumn)) return std::nullopt;
      id = value->column;
    }
  }
  const auto* scan = node->as<TableScanNode>();
  if (scan == nullptr) return std::nullopt;
  const TableStatistics table = statisticsOf(*scan, context);
  TableStatistics picked{.rows = table.rows};
  for (const ColumnId id : ids) {
    const uint32_t ordinal = std::ranges::find(scan->columns, id, [](auto& it) { return it.column.id; })->ordinal;
    picked.columns.push_back(ordinal < table.columns.size() ? table.columns[ordinal] : ColumnStatistics());
  }
  return picked;
}

/// The inverse of positionOf. Null where rounding may have left the type's range.
Value valueAtPosition(TypeRef type, double position) {
  if (!std::isfinite(position)) return Value::null();
  if (type->isFloating()) return Value::floating(position);
  if (type->physical == Physical::kInt128) return Value::wide(static_cast<Int128>(position));
  return std::abs(position) < 0x1p63 ? Value::integer(static_cast<int64_t>(position)) : Value::null();
}

/// What the optimizer expects, without the guesses that it makes where it knows nothing.
TableStatistics estimatedStatistics(const PlanPtr& output, PlanningContext& context) {
  const std::vector<Column>& columns = output->as<OutputNode>()->columns;
  TableStatistics statistics{.columns = std::vector<ColumnStatistics>(columns.size())};
  for (const PlanPtr& node : nodesOf(output)) {
    if (const auto* scan = node->as<TableScanNode>(); scan != nullptr && !statisticsOf(*scan, context).rows)
      return statistics;
  }
  Estimator estimator(context);
  const Estimate& estimate = estimator.estimate(output->source());
  statistics.rows = estimate.rows;
  for (const auto& [column, shown] : std::views::zip(columns, statistics.columns)) {
    const ColumnEstimate& known = estimate.columns.at(column.id);
    shown.min = valueAtPosition(column.type, known.min);
    shown.max = valueAtPosition(column.type, known.max);
    if (!known.isKnown) continue;
    shown.distinctValues = estimate.distinctValues(column);
    // These two are measured only where the column comes from a table.
    if (known.nullFraction > 0 || known.hasRange()) shown.nullFraction = known.nullFraction;
    if (known.width != unknownColumn(column.type, 0).width) shown.averageSize = known.width;
  }
  return statistics;
}

Value optionalDouble(std::optional<double> number) { return number ? Value::floating(*number) : Value::null(); }

Value boundText(TypeRef type, const Value& bound) {
  const bool isShown = type->isNumeric() || type->is(TypeKind::kDate) || type->is(TypeKind::kTimestamp);
  if (bound.isNull() || !isShown) return Value::null();
  if (!type->is(TypeKind::kDecimal)) return Value::string(valueText(type, bound));
  const double number = static_cast<double>(bound.asWide()) / std::pow(10.0, type->scale);
  return Value::string(valueText(doubleType(), Value::floating(number)));
}

}  // namespace

StatementResult handle(const ast::ShowStats& show, const Call& call) {
  PlanningContext& context = call.context.planning;
  const ast::Statement query{call.location(), ast::QueryStatement{show.query}, call.statement.parameters};
  const PlanPtr plan = optimize(planStatement(query, call.context.parameters, context), context);
  std::optional<TableStatistics> statistics = connectorStatistics(plan, context);
  if (!statistics) statistics = estimatedStatistics(plan, context);
  const std::optional<double> rowCount = statistics->rows;

  const OutputNode& output = *plan->as<OutputNode>();
  BoxedRows rows;
  for (const auto& [name, column, known] : std::views::zip(output.names, output.columns, statistics->columns)) {
    if (rowCount == 0) known = {.distinctValues = 0, .nullFraction = 1, .averageSize = 0};
    const bool hasSize = rowCount && known.averageSize && (rowCount == 0 || column.type->physical >= Physical::kString);
    rows.push_back({Value::string(name),
                    hasSize ? Value::floating(std::round(*rowCount * *known.averageSize)) : Value::null(),
                    optionalDouble(known.distinctValues), optionalDouble(known.nullFraction), Value::null(),
                    boundText(column.type, known.min), boundText(column.type, known.max)});
  }
  rows.push_back({{}, {}, {}, {}, optionalDouble(rowCount), {}, {}});
  return resultOf({{"column_name", varcharType()},
                   {"data_size", doubleType()},
                   {"distinct_values_count", doubleType()},
                   {"nulls_fraction", doubleType()},
                   {"row_count", doubleType()},
                   {"low_value", varcharType()},
                   {"high_value", varcharType()}},
                  rows);
}

}  // namespace kaon::statements
