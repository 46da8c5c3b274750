#include "plan/columns.h"
#include "planner/passes/passes.h"

namespace kaon {
namespace {

using Targets = std::vector<DynamicFilterTarget>;

bool dropsUnmatchedProbeRows(JoinType type) {
  return type == JoinType::kInner || type == JoinType::kRight || type == JoinType::kSemi ||
         type >= JoinType::kRightSemi;
}

/// A target says that rows whose column is null or outside the filter will be dropped further up.
class FilterPlacer {
 public:
  PlanPtr place(const PlanPtr& plan, const Targets& targets) {
    if (const auto* scan = plan->as<TableScanNode>()) {
      TableScanNode filtered = *scan;
      filtered.dynamicFilters = targets;
      for (const DynamicFilterTarget& target : targets) placed_.insert(target.filterId);
      return makePlan(std::move(filtered));
    }
    if (const auto* join = plan->as<JoinNode>()) return placeInJoin(*join, plan, targets);
    size_t index = 0;
    return mapSources(plan, [&](const PlanPtr& source) { return place(source, below(plan, index++, targets)); });
  }

 private:
  /// Filters that one scan applies to one column; more seldom drop further rows.
  static constexpr size_t kMostForColumn = 4;

  static Targets among(Targets targets, const std::vector<Column>& columns) {
    std::erase_if(targets,
                  [&](const DynamicFilterTarget& target) { return !std::ranges::contains(columns, target.column); });
    return targets;
  }

  static Targets below(const PlanPtr& plan, size_t index, Targets targets) {
    if (const auto* project = plan->as<ProjectNode>()) {
      for (DynamicFilterTarget& target : targets) {
        ExprPtr expr = project->assignments[channelOf(plan->outputs(), target.column)].expr;
        if (expr->is(ExprKind::kRetype) && expr->type->is(TypeKind::kVarchar)) expr = expr->arguments[0];
        if (expr->is(ExprKind::kColumn)) target.column = expr->asColumn();
      }
    } else if (const auto* node = plan->as<UnionNode>()) {
      for (DynamicFilterTarget& target : targets)
        target.column = node->inputs[index][channelOf(node->columns, target.column)];
    } else if (const auto* window = plan->as<WindowNode>()) {
      return among(std::move(targets), window->partition);
    } else if (plan->is<LimitNode>() || plan->is<TopNNode>() || (plan->is<ShareNode>() && index == 0)) {
      return {};
    }
    return among(std::move(targets), plan->source(index)->outputs());
  }

  PlanPtr placeInJoin(JoinNode join, const PlanPtr& plan, const Targets& targets) {
    std::array<Targets, 2> sides;
    const auto add = [&](size_t side, uint32_t filterId, const Column& column) {
      if (std::cmp_less(std::ranges::count(sides[side], column, &DynamicFilterTarget::column), kMostForColumn)) {
        sides[side].push_back({filterId, column});
      }
    };
    for (uint32_t key = 0; key < join.keys.size() && dropsUnmatchedProbeRows(join.type); ++key) {
      if (join.keys[key].nullsEqual) continue;
      join.dynamicFilters.push_back({nextId_, key});
      add(0, nextId_++, join.keys[key].left);
    }
    for (const auto& [filterId, column] : targets) {
      for (const size_t side : {0, 1}) {
        if (std::ranges::contains(plan->source(side)->outputs(), column)) add(side, filterId, column);
      }
      // Rows of the other side outside the filter can match only rows that will be dropped.
      for (const JoinKey& key : join.keys) {
        if (key.left == column && !join.keysFromTest) add(1, filterId, key.right);
        if (key.right == column) add(0, filterId, key.left);
      }
    }
    PlanList sources{place(plan->source(0), sides[0]), place(plan->source(1), sides[1])};
    std::erase_if(join.dynamicFilters,
                  [&](const DynamicFilterSource& source) { return !placed_.contains(source.filterId); });
    return makePlan(std::move(join), std::move(sources));
  }

  uint32_t nextId_ = 0;
  std::unordered_set<uint32_t> placed_;
};

}  // namespace

PlanPtr addDynamicFilters(const PlanPtr& plan) { return FilterPlacer().place(plan, {}); }

}  // namespace kaon
