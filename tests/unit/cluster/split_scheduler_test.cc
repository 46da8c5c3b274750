#include "cluster/coordinator/split_scheduler.h"

#include <gtest/gtest.h>

namespace kaon {
namespace {

const std::vector<NodeInfo> kNodes{
    {"a", "http://10.0.1.1:8080"}, {"b", "http://10.0.1.2:8080"}, {"c", "http://10.0.2.1:8080"}};

SplitScheduler schedulerFor(size_t count, const Split& split, const TopologyConfig& topology = {}) {
  return {fixedSplits(std::vector(count, split)), kNodes, std::make_shared<Topology>(topology), 4};
}

size_t takeAll(SplitScheduler& scheduler, size_t task) {
  size_t total = 0;
  while (const size_t taken = scheduler.take(task, 3).size()) total += taken;
  return total;
}

TEST(SplitScheduler, PinnedSplitsWaitForTheirNode) {
  SplitScheduler scheduler = schedulerFor(50, {.nodes = {"b"}, .pinned = true});
  EXPECT_EQ(takeAll(scheduler, 0), 0U);
  EXPECT_EQ(takeAll(scheduler, 1), 50U);
  EXPECT_THROW(schedulerFor(1, {.nodes = {"gone"}, .pinned = true}).take(0, 1), Error);
}

TEST(SplitScheduler, AnIdleNodeTakesSplitsThatPreferAnother) {
  SplitScheduler scheduler = schedulerFor(50, {.nodes = {"10.0.1.2"}});
  EXPECT_EQ(takeAll(scheduler, 0), 50U);
  EXPECT_EQ(takeAll(scheduler, 1), 0U);
}

/// The splits that are kept for node b while `asker` takes all that it can get before the source ends.
size_t keptForPreferredNode(size_t asker, const std::string& host, const TopologyConfig& topology) {
  SplitScheduler scheduler = schedulerFor(16, {.nodes = {host}}, topology);
  return 16 - scheduler.take(asker, 16).size();
}

TEST(SplitScheduler, FurtherNodesLeaveMoreForThePreferredOne) {
  const TopologyConfig racks{.subnetPrefixLengths = {24}};
  EXPECT_EQ(keptForPreferredNode(2, "10.0.1.2", {}), 4U);
  EXPECT_EQ(keptForPreferredNode(0, "10.0.1.2", racks), 4U);
  EXPECT_EQ(keptForPreferredNode(2, "10.0.1.2", racks), 8U);
  // A host without a worker is served from its rack, which only the topology knows.
  EXPECT_EQ(keptForPreferredNode(0, "10.0.2.9", {}), 0U);
  EXPECT_EQ(keptForPreferredNode(0, "10.0.2.9", racks), 8U);
}

}  // namespace
}  // namespace kaon
