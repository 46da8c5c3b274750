#pragma once

#include "plan/plan_node.h"
#include "planner/planning_context.h"

namespace kaon {

/// A local rewrite. Its function's first parameter says which nodes it looks at.
struct Rule {
  /// Null if it does not apply. The result has the node's outputs, in any order, and is no more work.
  std::function<PlanPtr(const PlanPtr&, PlanningContext&)> apply;

  template <typename Spec>
  static Rule of(PlanPtr (*rewrite)(const Spec&, const PlanPtr&, PlanningContext&)) {
    return {[rewrite](const PlanPtr& plan, PlanningContext& context) {
      const Spec* spec = plan->as<Spec>();
      return spec == nullptr ? nullptr : rewrite(*spec, plan, context);
    }};
  }
};

using Rules = std::vector<Rule>;

/// Applies the rules everywhere until none changes the plan.
PlanPtr applyRules(const PlanPtr& plan, const Rules& rules, PlanningContext& context);

/// `plan` with `rewrite` applied to each source.
PlanPtr mapSources(const PlanPtr& plan, const std::function<PlanPtr(const PlanPtr&)>& rewrite);

// One for each file in rules/.
Rules expressionRules();
Rules projectionRules();
Rules limitRules();
Rules emptyInputRules();
Rules aggregationRules();
Rules joinRules();
Rules unionRules();

}  // namespace kaon
