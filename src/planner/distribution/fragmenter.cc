#include "plan/columns.h"
#include "planner/cost/cost.h"
#include "planner/distribution/distribution.h"

namespace kaon {
namespace {

std::vector<Column> among(std::span<const Column> columns, const ColumnSet& wanted) {
  return {std::from_range,
          std::views::filter(columns, [&](const Column& column) { return wanted.contains(column.id); })};
}

class Fragmenter {
 public:
  Fragmenter(uint32_t nodes, Estimator* estimator) : nodes_(nodes), estimator_(estimator) {}

  QueryPlan run(const PlanPtr& plan) {
    addFragment(plan, idsOf(plan->outputs()));
    result_.fragments.front().outputs.push_back({.columns = plan->outputs()});
    for (Fragment& fragment : result_.fragments) fragment.distribution = distributionOf(fragment);
    connectDynamicFilters();
    return std::move(result_);
  }

 private:
  uint32_t addFragment(const PlanPtr& root, const ColumnSet& wanted) {
    const auto id = static_cast<uint32_t>(result_.fragments.size());
    constexpr uint32_t kMostStages = 1000;
    if (id == kMostStages)
      throwError(ErrorCode::kQueryHasTooManyStages, "The query needs more than {} stages", kMostStages);
    result_.fragments.emplace_back();
    PlanPtr cutRoot = cut(root, wanted, id);
    result_.fragments[id].root = std::move(cutRoot);
    return id;
  }

  /// The part of `plan` that belongs to `fragment`. Only the wanted columns cross exchanges.
  PlanPtr cut(const PlanPtr& plan, const ColumnSet& wanted, uint32_t fragment) {
    if (estimator_ == nullptr) return nodes_ == 0 ? plan : cutNode(plan, wanted, fragment);
    std::vector<double> inputBytes;
    const double rows = estimator_->estimate(plan).rows;
    const double bytes = estimator_->estimate(plan).bytes();
    for (const PlanPtr& source : plan->sources()) inputBytes.push_back(estimator_->estimate(source).bytes());
    PlanPtr result = cutNode(plan, wanted, fragment);
    result_.estimates.try_emplace(result, rows, bytes, costOf(*plan, inputBytes, bytes, nodes_));
    return result;
  }

  PlanPtr cutNode(const PlanPtr& plan, const ColumnSet& wanted, uint32_t fragment) {
    ColumnSet read = wanted;
    collectColumns(plan->spec(), read);
    if (const auto* exchange = plan->as<ExchangeNode>()) {
      const std::vector<Column> columns = among(plan->outputs(), read);
      if (const auto* scan = plan->source()->as<SharedScanNode>())
        return readShared(*scan, columns, exchange->partitioning, fragment);
      const uint32_t producer = addFragment(plan->source(), idsOf(columns));
      result_.fragments[producer].outputs.push_back({columns, exchange->partitioning, fragment});
      return makePlan(RemoteSourceNode{producer, 0, columns, exchange->ordering});
    }
    if (const auto* share = plan->as<ShareNode>(); share != nullptr && nodes_ > 0) {
      shares_[share->shareId] = addFragment(plan->source(0), idsOf(plan->source(0)->outputs()));
      return cut(plan->source(1), wanted, fragment);
    }
    if (const auto* scan = plan->as<SharedScanNode>(); scan != nullptr && nodes_ > 0) {
      return readShared(*scan, scan->columns, {Partitioning::Kind::kRoundRobin}, fragment);
    }
    PlanList sources;
    for (const PlanPtr& source : plan->sources())
      sources.push_back(cut(source, idsOf(among(source->outputs(), read)), fragment));
    return withSources(plan, std::move(sources));
  }

  /// Each reader of a shared plan has an output of its own.
  PlanPtr readShared(const SharedScanNode& scan, const std::vector<Column>& columns, Partitioning partitioning,
                     uint32_t reader) {
    const uint32_t producer = shares_.at(scan.shareId);
    const auto toShared = [&](std::vector<Column> list) {
      for (Column& column : list) column.id = scan.shared[channelOf(scan.columns, column)];
      return list;
    };
    partitioning.keys = toShared(partitioning.keys);
    std::vector<FragmentOutput>& outputs = result_.fragments[producer].outputs;
    outputs.push_back({toShared(columns), std::move(partitioning), reader});
    return makePlan(RemoteSourceNode{producer, static_cast<uint32_t>(outputs.size() - 1), columns});
  }

  Distribution distributionOf(const Fragment& fragment) const {
    using enum Distribution;
    if (nodes_ == 0) return kSingle;
    std::set<Distribution> needs{kSingle};
    for (const PlanPtr& node : nodesOf(fragment.root)) {
      if (const auto* scan = node->as<TableScanNode>()) needs.insert(scan->onCoordinator ? kCoordinator : kSource);
      if (node->is<TableFinishNode>()) needs.insert(kCoordinator);
      if (const auto* source = node->as<RemoteSourceNode>()) {
        const Partitioning::Kind kind = partitioningOf(*source);
        if (kind == Partitioning::Kind::kHash) needs.insert(kHash);
        if (kind == Partitioning::Kind::kRoundRobin || kind == Partitioning::Kind::kScaled) needs.insert(kRoundRobin);
      }
    }
    return *std::ranges::find_if(std::span<const Distribution>(kByPrecedence),
                                 [&](Distribution one) { return needs.contains(one); });
  }

  /// A scan in the join's own fragment has the filter at hand: the build side is whole there.
  void connectDynamicFilters() {
    std::map<uint32_t, std::set<Fragment*>> users;
    for (Fragment& fragment : result_.fragments) {
      for (const PlanPtr& node : nodesOf(fragment.root)) {
        if (!node->is<TableScanNode>()) continue;
        for (const DynamicFilterTarget& target : node->as<TableScanNode>()->dynamicFilters)
          users[target.filterId].insert(&fragment);
      }
    }
    for (Fragment& fragment : result_.fragments) {
      for (const PlanPtr& node : nodesOf(fragment.root)) {
        if (!node->is<JoinNode>()) continue;
        const auto* build = node->source(1)->as<RemoteSourceNode>();
        const bool isReplicated = build != nullptr && partitioningOf(*build) == Partitioning::Kind::kBroadcast;
        for (const auto& [id, key] : node->as<JoinNode>()->dynamicFilters) {
          users[id].erase(&fragment);
          for (Fragment* user : users[id]) user->importedFilters.push_back(id);
          if (!users[id].empty()) fragment.exportedFilters.push_back({id, isReplicated});
        }
      }
    }
  }

  Partitioning::Kind partitioningOf(const RemoteSourceNode& source) const {
    return result_.fragments[source.fragment].outputs[source.output].partitioning.kind;
  }

  static constexpr std::array kByPrecedence{Distribution::kCoordinator, Distribution::kSource, Distribution::kHash,
                                            Distribution::kRoundRobin, Distribution::kSingle};

  uint32_t nodes_;
  Estimator* estimator_;
  QueryPlan result_;
  /// The fragment of each shared plan.
  std::unordered_map<uint32_t, uint32_t> shares_;
};

}  // namespace

QueryPlan cutIntoFragments(const PlanPtr& plan, uint32_t nodes, Estimator* estimator) {
  return Fragmenter(nodes, estimator).run(plan);
}

}  // namespace kaon
