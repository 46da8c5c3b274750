#pragma once

#include "plan/plan_node.h"

namespace kaon {

/// Further lines to show under a node, such as estimates or statistics.
using PlanAnnotator = std::function<std::vector<std::string>(const PlanPtr&)>;

/// The plan as an indented tree.
std::string planText(const PlanPtr& plan, std::span<const std::string> columnNames,
                     const PlanAnnotator& annotate = nullptr);

}  // namespace kaon
