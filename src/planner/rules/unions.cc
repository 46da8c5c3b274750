#include "expression/builders.h"
#include "plan/columns.h"
#include "planner/plan_facts.h"
#include "planner/rule.h"

namespace kaon {
namespace {

/// Takes in the sources of nested unions, and drops empty ones.
PlanPtr flattenUnion(const UnionNode& node, const PlanPtr& plan, PlanningContext& /*context*/) {
  UnionNode flat{.columns = node.columns};
  PlanList sources;
  for (const auto& [source, inputs] : std::views::zip(plan->sources(), node.inputs)) {
    if (const auto* inner = source->as<UnionNode>()) {
      const std::vector<uint32_t> channels = channelsOf(inner->columns, inputs);
      sources.append_range(source->sources());
      for (const std::vector<Column>& innerInputs : inner->inputs) {
        flat.inputs.emplace_back().append_range(
            std::views::transform(channels, [&](uint32_t i) { return innerInputs[i]; }));
      }
    } else if (!isEmpty(source)) {
      sources.push_back(source);
      flat.inputs.push_back(inputs);
    }
  }
  return sources == plan->sources() || sources.empty() ? nullptr : makePlan(std::move(flat), std::move(sources));
}

PlanPtr removeUnionOfOne(const UnionNode& node, const PlanPtr& plan, PlanningContext& /*context*/) {
  if (node.inputs.size() != 1) return nullptr;
  ProjectNode project;
  for (const auto& [output, input] : std::views::zip(node.columns, node.inputs.front())) {
    project.assignments.push_back({output, expr::column(input)});
  }
  return makePlan(std::move(project), plan->sources());
}

}  // namespace

Rules unionRules() { return {Rule::of(flattenUnion), Rule::of(removeUnionOfOne)}; }

}  // namespace kaon
