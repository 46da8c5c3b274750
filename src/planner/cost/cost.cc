#include "planner/cost/cost.h"

namespace kaon {

NodeCost distributedJoinCost(const Estimate& probe, const Estimate& build, JoinTransport transport) {
  const double built = build.bytes() * transport.copiesOfBuild;
  return {.cpu = probe.bytes() + built, .memory = built, .network = built + (transport.movesProbe ? probe.bytes() : 0)};
}

NodeCost costOf(const PlanNode& node, std::span<const double> inputBytes, double outputBytes, uint32_t nodes) {
  NodeCost cost{.cpu = inputBytes.empty() ? outputBytes : std::ranges::fold_left(inputBytes, 0.0, std::plus())};
  if (const auto* exchange = node.as<ExchangeNode>()) {
    cost.network = outputBytes * (exchange->partitioning.kind == Partitioning::Kind::kBroadcast ? nodes : 1);
  } else if (node.is<JoinNode>()) {
    const auto* feed = node.source(1)->as<ExchangeNode>();
    cost.memory =
        inputBytes[1] * (feed != nullptr && feed->partitioning.kind == Partitioning::Kind::kBroadcast ? nodes : 1);
    cost.cpu = inputBytes[0] + cost.memory + outputBytes;
  } else if (node.is<AggregationNode>() || node.is<TopNNode>()) {
    cost.memory = outputBytes;
  } else if (node.is<SortNode>() || node.is<WindowNode>() || node.is<ShareNode>()) {
    cost.memory = inputBytes[0];
  }
  return cost;
}

}  // namespace kaon
