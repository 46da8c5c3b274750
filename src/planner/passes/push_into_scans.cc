#include "expression/builders.h"
#include "plan/domains.h"
#include "planner/passes/passes.h"

namespace kaon {
namespace {

PlanPtr pushFilter(const PlanPtr& plan, TableScanNode scan, const ExprPtr& predicate, PlanningContext& context) {
  const TupleDomain domain = scanDomain(scan, predicate);
  if (domain.isNone()) return noRows(plan->outputs());
  if (domain.columns.empty()) return plan;
  const std::optional<FilterPushdown> pushed =
      context.catalogs.get(scan.catalog)->metadata().applyFilter(context.session, scan.table, domain);
  if (!pushed) return plan;
  ColumnSet enforced;
  for (const auto& [column, ordinal] : scan.columns) {
    if (std::ranges::contains(pushed->enforcedColumns, ordinal)) enforced.insert(column.id);
  }
  ExprList remaining = expr::conjuncts(predicate);
  std::erase_if(remaining, [&](const ExprPtr& term) { return usesOnly(term, enforced) && domainsOf(term).exact; });
  scan.table = pushed->table;
  return addFilter(makePlan(std::move(scan)), expr::conjunction(remaining));
}

PlanPtr pushLimit(const PlanPtr& plan, const LimitNode& limit, PlanningContext& context) {
  const auto* scan = plan->source()->as<TableScanNode>();
  if (scan == nullptr || !limit.count || limit.offset > 0) return plan;
  std::optional<Handle> limited =
      context.catalogs.get(scan->catalog)->metadata().applyLimit(context.session, scan->table, *limit.count);
  if (!limited) return plan;
  TableScanNode shorter = *scan;
  shorter.table = std::move(*limited);
  return withSources(plan, {makePlan(std::move(shorter))});
}

}  // namespace

PlanPtr pushIntoScans(const PlanPtr& plan, PlanningContext& context) {
  const PlanPtr result = mapSources(plan, [&](const PlanPtr& source) { return pushIntoScans(source, context); });
  if (const auto* limit = result->as<LimitNode>()) return pushLimit(result, *limit, context);
  const auto* filter = result->as<FilterNode>();
  const auto* scan = filter == nullptr ? nullptr : result->source()->as<TableScanNode>();
  return scan == nullptr ? result : pushFilter(result, *scan, filter->predicate, context);
}

}  // namespace kaon
