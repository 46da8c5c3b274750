#pragma once

#include "plan/printer.h"

/// Plans for programs to read, in Trino's shapes.
namespace kaon {

/// The tree of a plan that is not cut into fragments.
std::string logicalPlanJson(const NodeDescription& root);
/// An object with each fragment's tree under its id.
std::string distributedPlanJson(std::span<const FragmentDescription> fragments);

/// In the DOT language, with a box around each fragment.
std::string planGraph(std::string_view name, std::span<const FragmentDescription> fragments);

}  // namespace kaon
