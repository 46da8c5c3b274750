#include "plan/fragment.h"

namespace kaon {

std::vector<PlanPtr> nodesOf(const PlanPtr& root) {
  std::vector<PlanPtr> nodes;
  const auto visit = [&](this const auto& self, const PlanPtr& node) -> void {
    nodes.push_back(node);
    for (const PlanPtr& source : node->sources()) self(source);
  };
  visit(root);
  return nodes;
}

std::string_view distributionName(Distribution distribution) {
  constexpr std::array kNames{"COORDINATOR_ONLY", "SINGLE", "SOURCE", "HASH", "ROUND_ROBIN"};
  return kNames.at(static_cast<size_t>(distribution));
}

}  // namespace kaon
