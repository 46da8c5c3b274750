#include "expression/builders.h"
#include "planner/cost/join_graph.h"
#include "planner/passes/passes.h"
#include "planner/plan_facts.h"

namespace kaon {
namespace {

bool isMovable(const JoinNode& join) {
  using enum JoinType;
  const auto isFixed = [](const ExprPtr& expr) { return expr && !expr->deterministic; };
  return std::ranges::contains(std::array{kInner, kLeft, kSemi, kAnti, kMark}, join.type) && !isFixed(join.filter) &&
         !isFixed(join.markTest);
}

/// Whether the plan is movable joins, perhaps under filters and projections that can be done later.
bool startsGraph(const PlanPtr& plan) {
  if (const auto* filter = plan->as<FilterNode>())
    return filter->predicate->deterministic && startsGraph(plan->source());
  if (const auto* project = plan->as<ProjectNode>()) {
    const auto isPlain = [](const Assignment& assignment) {
      return assignment.expr->arguments.empty() && assignment.expr->deterministic;
    };
    return std::ranges::all_of(project->assignments, isPlain) && startsGraph(plan->source());
  }
  return plan->is<JoinNode>() && isMovable(*plan->as<JoinNode>());
}

class JoinReorderer {
 public:
  JoinReorderer(Estimator& estimator, bool keepOrder) : estimator_(estimator), keepOrder_(keepOrder) {}

  PlanPtr reorder(const PlanPtr& plan) {
    if (const auto* share = plan->as<ShareNode>()) estimator_.noteShare(*share, plan->source(0));
    if (!startsGraph(plan)) return mapSources(plan, [this](const PlanPtr& source) { return reorder(source); });
    Flattened flat;
    flatten(plan, flat);
    const PlanPtr joined = orderJoins(JoinGraph(std::move(flat.relations), flat.conditions, estimator_), keepOrder_);
    if (flat.definitions.empty()) return joined;
    ProjectNode project;
    for (const Column& column : plan->outputs())
      project.assignments.push_back({column, substitute(expr::column(column), flat.definitions)});
    return makePlan(std::move(project), {joined});
  }

 private:
  struct Flattened {
    std::vector<JoinGraph::Relation> relations;
    ExprList conditions;
    /// Of the projections that were passed, over the relations' columns.
    Substitution definitions;
    size_t joins = 0;
  };

  void flatten(const PlanPtr& plan, Flattened& flat) {
    if (!startsGraph(plan) || flat.joins + 1 >= JoinGraph::kMostRelations) {
      flat.relations.push_back({reorder(plan)});
      return;
    }
    if (plan->is<JoinNode>()) ++flat.joins;
    flatten(plan->source(0), flat);
    if (const auto* filter = plan->as<FilterNode>()) {
      flat.conditions.append_range(expr::conjuncts(substitute(filter->predicate, flat.definitions)));
    } else if (const auto* project = plan->as<ProjectNode>()) {
      for (const auto& [id, expr] : definitionsOf(*project))
        flat.definitions.emplace(id, substitute(expr, flat.definitions));
    } else if (JoinNode join = *plan->as<JoinNode>(); join.type == JoinType::kInner) {
      flatten(plan->source(1), flat);
      flat.conditions.append_range(expr::conjuncts(substitute(join.filter, flat.definitions)));
    } else {
      join.filter = substitute(join.filter, flat.definitions);
      join.markTest = substitute(join.markTest, flat.definitions);
      flat.relations.push_back({reorder(plan->source(1)), std::move(join)});
    }
  }

  Estimator& estimator_;
  bool keepOrder_;
};

std::optional<JoinType> mirrored(const JoinNode& join) {
  using enum JoinType;
  constexpr std::array kMirrors{kInner,     kRight,     kLeft, kFull, kSingle, kRightSemi,
                                kRightAnti, kRightMark, kSemi, kAnti, kMark};
  if (join.type == kSingle || join.markTest) return std::nullopt;
  return kMirrors[static_cast<size_t>(join.type)];
}

}  // namespace

PlanPtr reorderJoins(const PlanPtr& plan, Estimator& estimator, PlanningContext& context) {
  const std::string strategy = context.session.text("join_reordering_strategy");
  return strategy == "NONE" ? plan : JoinReorderer(estimator, strategy != "AUTOMATIC").reorder(plan);
}

PlanPtr chooseBuildSides(const PlanPtr& plan, Estimator& estimator) {
  if (const auto* share = plan->as<ShareNode>()) estimator.noteShare(*share, plan->source(0));
  const PlanPtr result = mapSources(plan, [&](const PlanPtr& source) { return chooseBuildSides(source, estimator); });
  const auto* join = plan->as<JoinNode>();
  const std::optional<JoinType> mirror = join == nullptr ? std::nullopt : mirrored(*join);
  if (!mirror) return result;
  // Rows count for more than their width: the smaller side also gives the better dynamic filter.
  const auto costToBuild = [&](size_t side) {
    constexpr double kBytesForIndexing = 128;
    const Estimate& estimate = estimator.estimate(plan->source(side));
    return estimate.rows * (estimate.rowWidth() + kBytesForIndexing);
  };
  if (costToBuild(1) <= costToBuild(0)) return result;
  JoinNode flipped = *join;
  flipped.type = *mirror;
  return makePlan(std::move(flipped), {result->source(1), result->source(0)});
}

}  // namespace kaon
