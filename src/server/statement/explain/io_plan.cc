#include "server/statement/explain/io_plan.h"

#include "data/value_text.h"
#include "plan/domains.h"
#include "planner/cost/estimator.h"
#include "planner/optimizer.h"
#include "server/protocol/json_document.h"

namespace kaon {
namespace {

json::object tableJson(const std::string& catalog, const TableName& name) {
  return {{"catalog", catalog}, {"schemaTable", json::object{{"schema", name.schema}, {"table", name.table}}}};
}

json::object estimateJson(const NodeEstimate& estimate) {
  return {{"outputRowCount", estimate.rows},
          {"outputSizeInBytes", estimate.bytes},
          {"cpuCost", estimate.cost.cpu},
          {"maxMemory", estimate.cost.memory},
          {"networkCost", estimate.cost.network}};
}

json::object boundJson(TypeRef type, const Value& value, bool inclusive, std::string_view exclusiveName) {
  json::object bound;
  if (!value.isNull()) bound["value"] = valueText(type, value);
  bound["bound"] = inclusive && !value.isNull() ? "EXACTLY" : exclusiveName;
  return bound;
}

json::object constraintJson(const TableMetadata& table, const TupleDomain& allowed) {
  json::array columns;
  for (const auto& [ordinal, domain] : allowed.columns) {
    if (allowed.isNone()) break;
    const ColumnMetadata& column = table.columns.at(ordinal);
    json::array ranges;
    for (const ValueRange& range : domain.ranges) {
      ranges.emplace_back(json::object{{"low", boundJson(column.type, range.low, range.lowInclusive, "ABOVE")},
                                       {"high", boundJson(column.type, range.high, range.highInclusive, "BELOW")}});
    }
    columns.emplace_back(
        json::object{{"columnName", column.name},
                     {"type", column.type->name},
                     {"domain", json::object{{"nullsAllowed", domain.nullAllowed}, {"ranges", std::move(ranges)}}}});
  }
  return {{"none", allowed.isNone()}, {"columnConstraints", std::move(columns)}};
}

NodeEstimate wholeEstimate(const QueryPlan& plan) {
  const auto result = plan.estimates.find(plan.fragments.front().root);
  NodeEstimate whole = result == plan.estimates.end() ? NodeEstimate{NAN, NAN} : result->second;
  whole.cost = {};
  for (const Fragment& fragment : plan.fragments) {
    for (const PlanPtr& node : nodesOf(fragment.root)) {
      const auto known = plan.estimates.find(node);
      if (known == plan.estimates.end()) continue;
      whole.cost.cpu += known->second.cost.cpu;
      whole.cost.memory += known->second.cost.memory;
      whole.cost.network += known->second.cost.network;
    }
  }
  return whole;
}

}  // namespace

std::string ioPlanJson(const PlanPtr& logical, const QueryPlan& staged, PlanningContext& context) {
  // The final plan would not do: a filter that a connector enforces has vanished into the table's handle.
  const std::vector<PlanPtr> nodes = nodesOf(placeFilters(logical, context));
  Estimator estimator(context);
  json::object document;
  document["inputTableColumnInfos"].emplace_array();
  for (size_t place = 1; place < nodes.size(); ++place) {
    if (const auto* writer = nodes[place]->as<TableWriterNode>())
      document["outputTable"] = tableJson(writer->target.catalog, writer->target.metadata.name);
    const auto* scan = nodes[place]->as<TableScanNode>();
    if (scan == nullptr) continue;
    // In preorder, only its source can follow a filter.
    const auto* filter = nodes[place - 1]->as<FilterNode>();
    const TupleDomain allowed = filter == nullptr ? TupleDomain() : scanDomain(*scan, filter->predicate);
    const TableMetadata table =
        context.catalogs.get(scan->catalog)->metadata().tableMetadata(context.session, scan->table);
    const Estimate& read = estimator.estimate(nodes[place]);
    document["inputTableColumnInfos"].as_array().emplace_back(
        json::object{{"table", tableJson(scan->catalog, scan->name)},
                     {"constraint", constraintJson(table, allowed)},
                     {"estimate", estimateJson({read.rows, read.bytes(), {.cpu = read.bytes()}})}});
  }
  document["estimate"] = estimateJson(wholeEstimate(staged));
  return jsonDocument(std::move(document), JsonLayout::kIndented);
}

}  // namespace kaon
