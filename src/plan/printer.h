#pragma once

#include "plan/fragment.h"

namespace kaon {

/// A node's settings, as keys and their values.
using NodeDescriptor = std::vector<std::pair<std::string, std::string>>;

/// What EXPLAIN says of a node, in whichever format. Statistics may be added before it is printed.
struct NodeDescription {
  /// Within its fragment.
  uint32_t id = 0;
  PlanPtr node;
  std::string name;
  NodeDescriptor descriptor;
  std::vector<std::pair<std::string, TypeRef>> outputs;
  std::optional<NodeEstimate> estimate;
  std::vector<std::string> details;
  std::vector<NodeDescription> sources;

  /// Such as "Limit[count = 3]".
  std::string title() const;
};

struct FragmentDescription {
  std::string title;
  std::vector<std::string> details;
  NodeDescription root;
};

std::vector<FragmentDescription> describePlan(const QueryPlan& plan);

/// As indented trees.
std::string planText(std::span<const FragmentDescription> fragments);
std::string planText(const NodeDescription& root, const std::string& indent = "");
std::string planText(const PlanPtr& plan, std::span<const std::string> columnNames);

}  // namespace kaon
