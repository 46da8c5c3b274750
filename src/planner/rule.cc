#include "planner/rule.h"

#include "base/cancellation.h"

namespace kaon {
namespace {

class RuleRunner {
 public:
  RuleRunner(const Rules& rules, PlanningContext& context) : rules_(rules), context_(context) {}

  PlanPtr run(PlanPtr plan) {
    while (!settled_.contains(plan)) {
      plan = mapSources(plan, [this](const PlanPtr& source) { return run(source); });
      if (PlanPtr rewritten = applyFirst(plan)) {
        plan = std::move(rewritten);
      } else {
        settled_.insert(plan);
      }
    }
    return plan;
  }

 private:
  /// Far more than any plan needs: reaching it means that rules undo each other.
  static constexpr size_t kMostRewrites = 5'000'000;

  PlanPtr applyFirst(const PlanPtr& plan) {
    for (const Rule& rule : rules_) {
      PlanPtr rewritten = rule.apply(plan, context_);
      if (!rewritten || rewritten == plan) continue;
      if (++rewrites_ > kMostRewrites) throwError(ErrorCode::kOptimizerTimeout, "The optimizer's rules did not settle");
      return rewritten;
    }
    return nullptr;
  }

  const Rules& rules_;
  PlanningContext& context_;
  /// Subtrees in which no rule applies.
  std::unordered_set<PlanPtr> settled_;
  size_t rewrites_ = 0;
};

}  // namespace

PlanPtr applyRules(const PlanPtr& plan, const Rules& rules, PlanningContext& context) {
  return RuleRunner(rules, context).run(plan);
}

PlanPtr mapSources(const PlanPtr& plan, const std::function<PlanPtr(const PlanPtr&)>& rewrite) {
  checkCancellation();
  PlanList sources;
  sources.reserve(plan->sources().size());
  for (const PlanPtr& source : plan->sources()) sources.push_back(rewrite(source));
  return withSources(plan, std::move(sources));
}

}  // namespace kaon
