// Drives the coordinator's real Stage for a cluster that does not exist, with every message serialised as it would be
// sent, and prints what a split and a task cost it. The network and HTTP are not in these figures.

#include "cluster/coordinator/stage.h"

namespace kaon {
namespace {

constexpr uint32_t kNodes = 1000;
constexpr size_t kSplits = 1'000'000;
constexpr uint32_t kThreadsPerNode = 16;

std::string hostOf(size_t node) { return fmt::format("10.0.{}.{}", node / 40, node % 40); }

/// A table of files. With `hasHosts`, each split prefers three nodes, as a block in HDFS does.
class SimulatedLake final : public Catalogs, private Connector, private SplitManager {
 public:
  explicit SimulatedLake(bool hasHosts) : hasHosts_(hasHosts) {}

  std::vector<std::string> names() const override { return {"lake"}; }
  std::shared_ptr<Connector> find(const std::string& /*name*/) const override {
    return {std::shared_ptr<void>(), self_};
  }

 private:
  struct Files final : SplitSource {
    explicit Files(bool withHosts) : hasHosts(withHosts) {}

    std::vector<Split> next(size_t limit) override {
      std::vector<Split> splits;
      for (; splits.size() < limit && listed < kSplits; ++listed) {
        Split& split = splits.emplace_back(
            Handle{fmt::format("s3://warehouse/sales/day={:04}/{:064}.parquet", listed / 1000, listed)});
        for (int copy = 0; hasHosts && copy < 3; ++copy) split.nodes.push_back(hostOf(random() % kNodes));
      }
      return splits;
    }

    bool hasHosts;
    size_t listed = 0;
    std::mt19937 random{1};
  };

  Metadata& metadata() override { KAON_UNREACHABLE(); }
  std::unique_ptr<PageSource> openSplit(const ScanRequest& /*scan*/, const Split& /*split*/) override {
    KAON_UNREACHABLE();
  }
  SplitManager& splitManager() override { return *this; }
  std::unique_ptr<SplitSource> splits(const ScanRequest& /*scan*/) override {
    return std::make_unique<Files>(hasHosts_);
  }

  bool hasHosts_;
  Connector* self_ = this;
};

double microsSince(Clock::time_point start) {
  return std::chrono::duration<double, std::micro>(Clock::now() - start).count();
}

void simulate(bool hasHosts) {
  const ClusterConfig cluster{.maxQueuedSplits = 16, .topology = {.subnetPrefixLengths = {24}}};
  const ExecutionConfig execution;
  const SimulatedLake lake(hasHosts);
  Timer timer;
  Rpc rpc(cluster, timer);
  Executor executor(1);
  const NodeServices services{cluster, execution, lake, rpc, timer, executor, nullptr};
  StartTasks start{.fragments = {{Distribution::kSource, makePlan(TableScanNode{.catalog = "lake"})}},
                   .placement = {{}}};
  std::vector<NodeInfo> nodes;
  for (uint32_t node = 0; node < kNodes; ++node) {
    start.uris.push_back(nodes.emplace_back(fmt::format("worker-{}", node), "http://" + hostOf(node) + ":8080").uri);
    start.placement.front().push_back(node);
  }

  Clock::time_point began = Clock::now();
  Stage stage(services, start.session, start.fragments.front(), nodes, std::make_shared<Topology>(cluster.topology));
  size_t bytes = 0;
  for (uint32_t task = 0; task < kNodes; ++task) {
    bytes += serialize(start).size();
    stage.noteStatus(deserialize<TaskStatus>(serialize(TaskStatus{.task = task})));
  }
  const double microsForTask = microsSince(began) / kNodes;

  began = Clock::now();
  size_t given = 0;
  size_t local = 0;
  std::vector<uint32_t> busy = start.placement.front();
  for (uint64_t sequence = 1; !busy.empty(); ++sequence) {
    std::erase_if(busy, [&](uint32_t task) {
      const std::string request = serialize(TakeSplits{.task = task, .sequence = sequence, .count = kThreadsPerNode});
      const std::vector<Split> splits = stage.takeSplits(deserialize<TakeSplits>(request));
      bytes += serialize(splits).size();
      given += splits.size();
      const std::string host = hostOf(task);
      local +=
          std::ranges::count_if(splits, [&](const Split& split) { return std::ranges::contains(split.nodes, host); });
      return splits.empty();
    });
  }
  KAON_CHECK(given == kSplits);
  fmt::println("simulated, {} nodes, {} splits {}: {:.1f} us a task, {:.2f} us a split, {} MB sent{}", kNodes, given,
               hasHosts ? "with hosts" : "without hosts", microsForTask, microsSince(began) / kSplits, bytes >> 20,
               hasHosts ? fmt::format(", {}% on a preferred host", 100 * local / given) : "");
}

}  // namespace
}  // namespace kaon

int main() {
  kaon::simulate(false);
  kaon::simulate(true);
}
