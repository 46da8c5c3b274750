#include "function/accumulator.h"
#include "planner/cost/cost.h"
#include "planner/distribution/distribution.h"

namespace kaon {
namespace {

using Kind = Partitioning::Kind;

/// A plan, and how its rows lie on the nodes.
struct Placed {
  PlanPtr plan;
  bool isSingle = false;
  /// If the rows are partitioned by hash: for each part of the key, the columns that hold it.
  std::vector<ColumnSet> hashedBy;
};

/// For each part of the partitioning key, its place among `columns`. Nothing unless rows that agree in those columns
/// are on one node.
std::optional<std::vector<size_t>> partitionKeyIn(const Placed& placed, std::span<const Column> columns) {
  std::vector<size_t> places;
  for (const ColumnSet& part : placed.hashedBy) {
    const auto found = std::ranges::find_if(columns, [&](const Column& column) { return part.contains(column.id); });
    if (found == columns.end()) return std::nullopt;
    places.push_back(found - columns.begin());
  }
  return places.empty() ? std::nullopt : std::optional(places);
}

Placed exchange(const Placed& input, Kind kind, const std::vector<Column>& keys = {},
                std::vector<SortKey> ordering = {}) {
  Placed result{makePlan(ExchangeNode{{kind, keys}, std::move(ordering)}, {input.plan}), kind == Kind::kSingle};
  for (const Column& key : keys) result.hashedBy.push_back({key.id});
  return result;
}

Placed gathered(const Placed& input, std::vector<SortKey> ordering = {}) {
  return input.isSingle ? input : exchange(input, Kind::kSingle, {}, std::move(ordering));
}

bool hasWholeGroups(const Placed& input, std::span<const Column> keys) {
  return input.isSingle || partitionKeyIn(input, keys);
}

Placed groupedBy(const Placed& input, const std::vector<Column>& keys) {
  if (hasWholeGroups(input, keys)) return input;
  return keys.empty() ? gathered(input) : exchange(input, Kind::kHash, keys);
}

/// The node over rows that stay where they are.
Placed over(NodeSpec spec, Placed input) {
  input.plan = makePlan(std::move(spec), {input.plan});
  return input;
}

class ExchangePlanner {
 public:
  ExchangePlanner(Estimator& estimator, PlanningContext& context)
      : estimator_(estimator), context_(context), session_(context.session) {}

  Placed place(const PlanPtr& plan) {
    return std::visit([&](const auto& spec) { return placeNode(spec, plan); }, plan->spec());
  }

 private:
  template <typename Spec>
  Placed placeNode(const Spec& spec, const PlanPtr& plan) {
    return plan->sources().empty() ? Placed{plan, plan->is<ValuesNode>()} : over(spec, place(plan->source()));
  }

  Placed placeNode(const TableScanNode& scan, const PlanPtr& /*plan*/) {
    TableScanNode placed = scan;
    placed.onCoordinator = context_.catalogs.get(scan.catalog)->metadata().isOnCoordinator(scan.table);
    return {makePlan(placed), placed.onCoordinator};
  }

  Placed placeNode(const ProjectNode& project, const PlanPtr& plan) {
    Placed result = over(project, place(plan->source()));
    for (ColumnSet& part : result.hashedBy) {
      for (const auto& [output, expr] : project.assignments) {
        if (expr->is(ExprKind::kColumn) && part.contains(expr->column)) part.insert(output.id);
      }
    }
    return result;
  }

  Placed placeNode(const AggregationNode& node, const PlanPtr& plan) {
    const Placed input = place(plan->source());
    const bool hasEmptySets = !node.emptySets.empty();
    if (hasEmptySets ? input.isSingle : hasWholeGroups(input, node.keys)) return over(node, input);
    if (needsWholeGroups(node)) return over(node, hasEmptySets ? gathered(input) : groupedBy(input, node.keys));
    AggregationNode partial = node;
    partial.step = AggregationStep::kPartial;
    AggregationNode final{.keys = node.keys, .step = AggregationStep::kFinal};
    for (Aggregate& call : partial.aggregates) {
      const Column state = context_.columns.make(call.function.name(), stateType(call.function));
      final.aggregates.push_back({std::exchange(call.output, state), call.function, {state}});
    }
    return over(std::move(final), groupedBy({makePlan(std::move(partial), {input.plan})}, node.keys));
  }

  Placed placeNode(const WindowNode& window, const PlanPtr& plan) {
    return over(window, groupedBy(place(plan->source()), window.partition));
  }

  Placed placeNode(const SortNode& sort, const PlanPtr& plan) {
    return gathered(over(sort, place(plan->source())), sort.ordering);
  }

  Placed placeNode(const TopNNode& top, const PlanPtr& plan) {
    const Placed partial = over(top, place(plan->source()));
    return partial.isSingle ? partial : over(LimitNode{.count = top.count}, gathered(partial, top.ordering));
  }

  Placed placeNode(const LimitNode& limit, const PlanPtr& plan) {
    Placed input = place(plan->source());
    if (!input.isSingle && limit.count && *limit.count <= INT64_MAX - limit.offset) {
      input = over(LimitNode{.count = limit.offset + *limit.count}, input);
    }
    return over(limit, gathered(input));
  }

  Placed placeNode(const UnionNode& node, const PlanPtr& plan) {
    std::vector<Placed> inputs;
    for (const PlanPtr& source : plan->sources()) inputs.push_back(place(source));
    const bool isSingle = std::ranges::all_of(inputs, &Placed::isSingle);
    PlanList sources;
    for (const Placed& input : inputs)
      sources.push_back(input.isSingle && !isSingle ? exchange(input, Kind::kRoundRobin).plan : input.plan);
    return {makePlan(node, std::move(sources)), isSingle};
  }

  Placed placeNode(const ShareNode& share, const PlanPtr& plan) {
    estimator_.noteShare(share, plan->source(0));
    const Placed definition = place(plan->source(0));
    Placed body = place(plan->source(1));
    body.plan = makePlan(share, {definition.plan, body.plan});
    return body;
  }

  Placed placeNode(const TableWriterNode& writer, const PlanPtr& plan) {
    const Placed input = place(plan->source());
    if (session_.flag("scale_writers")) return over(writer, exchange(input, Kind::kScaled));
    return over(writer,
                session_.flag("redistribute_writes") || input.isSingle ? exchange(input, Kind::kRoundRobin) : input);
  }

  Placed placeNode(const TableFinishNode& finish, const PlanPtr& plan) {
    return over(finish, gathered(place(plan->source())));
  }

  Placed placeNode(const OutputNode& output, const PlanPtr& plan) {
    return over(output, gathered(place(plan->source())));
  }

  Placed placeNode(const JoinNode& join, const PlanPtr& plan) {
    Placed probe = place(plan->source(0));
    Placed build = place(plan->source(1));
    const std::vector<Column> probeKeys(std::from_range, std::views::transform(join.keys, &JoinKey::left));
    const std::vector<Column> buildKeys(std::from_range, std::views::transform(join.keys, &JoinKey::right));
    // A build row that is output by whether it matched must be on one node, and NOT IN needs every null everywhere.
    const bool canBroadcast = !flagsBuildRows(join.type);
    const bool canPartition = !join.keys.empty() && !join.keysFromTest;
    const bool keepsBuildWhole =
        !canPartition || (canBroadcast && prefersBroadcast(plan, partitionKeyIn(probe, probeKeys).has_value()));
    if ((probe.isSingle && (build.isSingle || keepsBuildWhole)) || (!canBroadcast && !canPartition)) {
      return {makePlan(join, {gathered(probe).plan, gathered(build).plan}), true};
    }
    if (keepsBuildWhole) {
      build = exchange(build, Kind::kBroadcast);
    } else {
      alignPartitions(probe, probeKeys, build, buildKeys);
    }
    Placed result{.plan = makePlan(join, {probe.plan, build.plan})};
    if (join.type != JoinType::kFull) result.hashedBy = canBroadcast ? probe.hashedBy : build.hashedBy;
    for (ColumnSet& part : result.hashedBy) {
      for (const JoinKey& key : join.keys) {
        if (join.type == JoinType::kInner && part.contains(key.left.id)) part.insert(key.right.id);
      }
    }
    return result;
  }

  /// Moves as few sides as brings equal keys together.
  static void alignPartitions(Placed& probe, const std::vector<Column>& probeKeys, Placed& build,
                              const std::vector<Column>& buildKeys) {
    const auto chosen = [](const std::vector<Column>& keys, const std::vector<size_t>& places) {
      return std::vector(std::from_range, std::views::transform(places, [&](size_t place) { return keys[place]; }));
    };
    const auto probePlaces = partitionKeyIn(probe, probeKeys);
    const auto buildPlaces = partitionKeyIn(build, buildKeys);
    if (probePlaces) {
      if (probePlaces != buildPlaces) build = exchange(build, Kind::kHash, chosen(buildKeys, *probePlaces));
    } else if (buildPlaces) {
      probe = exchange(probe, Kind::kHash, chosen(probeKeys, *buildPlaces));
    } else {
      probe = exchange(probe, Kind::kHash, probeKeys);
      build = exchange(build, Kind::kHash, buildKeys);
    }
  }

  bool prefersBroadcast(const PlanPtr& join, bool probeIsPartitioned) {
    const std::string type = session_.text("join_distribution_type");
    if (type != "AUTOMATIC") return type == "BROADCAST";
    const NodeCost broadcast =
        distributedJoinCost(estimator_.estimate(join->source(0)), estimator_.estimate(join->source(1)),
                            {.copiesOfBuild = context_.nodes, .movesProbe = false});
    const NodeCost partitioned =
        distributedJoinCost(estimator_.estimate(join->source(0)), estimator_.estimate(join->source(1)),
                            {.copiesOfBuild = 1, .movesProbe = !probeIsPartitioned});
    const double buildBytes = estimator_.estimate(join->source(1)).bytes();
    return buildBytes <= static_cast<double>(session_.number("join_max_broadcast_table_size")) &&
           broadcast.total() <= partitioned.total();
  }

  Estimator& estimator_;
  PlanningContext& context_;
  const Session& session_;
};

}  // namespace

PlanPtr addExchanges(const PlanPtr& plan, Estimator& estimator, PlanningContext& context) {
  return ExchangePlanner(estimator, context).place(plan).plan;
}

}  // namespace kaon
