#pragma once

#include "plan/fragment.h"
#include "planner/cost/estimate.h"

namespace kaon {

/// How a join's sides travel on a cluster.
struct JoinTransport {
  uint32_t copiesOfBuild = 1;
  bool movesProbe = false;
};

/// Of the join and of the exchanges that feed it.
NodeCost distributedJoinCost(const Estimate& probe, const Estimate& build, JoinTransport transport);

/// Of the node alone, from the bytes that each of its sources outputs and its own.
NodeCost costOf(const PlanNode& node, std::span<const double> inputBytes, double outputBytes, uint32_t nodes);

}  // namespace kaon
