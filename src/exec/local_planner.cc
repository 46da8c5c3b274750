#include "exec/local_planner.h"

#include "exec/aggregation/aggregation_operator.h"
#include "exec/join/join_operators.h"
#include "exec/operators/basic.h"
#include "exec/operators/local_exchange.h"
#include "exec/operators/unnest.h"
#include "exec/scan/scan_operator.h"
#include "exec/sort/merger.h"
#include "exec/sort/sorter.h"
#include "exec/window/window_operator.h"
#include "expression/builders.h"
#include "plan/columns.h"

namespace kaon {
namespace {

/// A pipeline that still lacks its sink, and the columns of its pages.
struct Flow {
  Pipeline pipeline;
  std::vector<Column> layout;
};

/// The node that is being planned.
struct Site {
  const PlanNode& node;
  uint32_t id;
  /// Nodes that copy rows leave out their other outputs.
  const ColumnSet& wanted;
};

std::vector<Column> among(std::span<const Column> columns, const ColumnSet& wanted) {
  std::vector<Column> result;
  std::ranges::copy_if(columns, std::back_inserter(result),
                       [&](const Column& column) { return wanted.contains(column.id); });
  return result;
}

class LocalPlanner {
 public:
  explicit LocalPlanner(const TaskEnvironment& environment) : environment_(environment) {}

  std::vector<Pipeline> planRoot(const PlanPtr& root) {
    const ColumnSet wanted = idsOf(environment_.outputColumns);
    const Site site{*root, 0, wanted};
    Flow flow = plan(root, wanted);
    OperatorFactory sink = environment_.output(flow.layout, flow.pipeline.drivers);
    close(site, std::move(flow), "Output", std::move(sink));
    return std::move(pipelines_);
  }

 private:
  Flow plan(const PlanPtr& node, const ColumnSet& wanted) {
    const Site site{*node, nextNodeId_++, wanted};
    return std::visit([&](const auto& spec) { return lower(site, spec); }, node->spec());
  }

  /// A source, with the columns that the node reads, and those that it passes on and are wanted.
  Flow planSource(const Site& site, size_t index = 0) {
    ColumnSet wanted = site.wanted;
    collectColumns(site.node.spec(), wanted);
    const PlanPtr& source = site.node.source(index);
    return plan(source, idsOf(among(source->outputs(), wanted)));
  }

  static Flow start(const Site& site, uint32_t drivers, std::string name, OperatorFactory source,
                    std::vector<Column> layout) {
    return then(site, {.pipeline = {.drivers = drivers}}, std::move(name), std::move(source), std::move(layout));
  }

  static Flow then(const Site& site, Flow&& flow, std::string name, OperatorFactory factory,
                   std::vector<Column> layout) {
    flow.pipeline.operators.push_back({std::move(name), site.id, std::move(factory)});
    return {std::move(flow.pipeline), std::move(layout)};
  }

  void close(const Site& site, Flow&& flow, std::string name, OperatorFactory sink) {
    pipelines_.push_back(then(site, std::move(flow), std::move(name), std::move(sink), {}).pipeline);
  }

  static Flow arrange(const Site& site, Flow flow, const std::vector<Column>& layout) {
    if (flow.layout == layout) return flow;
    ExprList columns;
    for (const Column& column : layout) columns.push_back(expr::column(column));
    return then(site, std::move(flow), "Project", projectOperator(std::move(columns), flow.layout), layout);
  }

  /// Brings rows with equal keys to one driver, or without keys all rows.
  Flow exchange(const Site& site, Flow flow, std::span<const Column> keys = {}) {
    if (flow.pipeline.drivers == 1) return flow;
    PageQueues queues(keys.empty() ? 1 : environment_.concurrency);
    for (auto& queue : queues) queue = std::make_shared<PageQueue>(flow.pipeline.drivers, 1);
    Flow result = start(site, queues.size(), "LocalExchangeSource", queueSource(queues), flow.layout);
    close(site, std::move(flow), "LocalExchangeSink", queueSink(queues, result.layout, keys));
    return result;
  }

  Flow scan(const Site& site, const PlanNode& node, ExprPtr predicate) {
    const auto& table = *node.as<TableScanNode>();
    const std::vector<Column> outputs = among(node.outputs(), site.wanted);
    const std::shared_ptr<Connector> connector = environment_.catalogs.get(table.catalog);
    ScanSettings settings{table, std::move(predicate), {}, outputs, connector, environment_.splits(nextNodeId_ - 1)};
    for (const auto& [id, column] : table.dynamicFilters) {
      settings.dynamicFilters.push_back({environment_.dynamicFilter(id), channelOf(node.outputs(), column)});
    }
    return start(site, environment_.concurrency, "TableScan", scanSource(std::move(settings), environment_.session),
                 outputs);
  }

  Flow sort(const Site& site, const std::vector<SortKey>& ordering, std::optional<int64_t> limit) {
    Flow flow = planSource(site);
    const auto [sink, source] = sortOperators(ordering, flow.layout, limit, flow.pipeline.drivers);
    Flow merged = start(site, 1, "Merge", source, flow.layout);
    close(site, std::move(flow), limit ? "TopN" : "Sort", sink);
    return merged;
  }

  Flow lower(const Site& site, const ValuesNode& values) const {
    return start(site, 1, "Values", valuesSource(values), values.columns);
  }

  Flow lower(const Site& site, const TableScanNode& /*table*/) { return scan(site, site.node, nullptr); }

  Flow lower(const Site& site, const FilterNode& filter) {
    if (site.node.source()->is<TableScanNode>()) {
      ++nextNodeId_;
      return scan(site, *site.node.source(), filter.predicate);
    }
    Flow flow = planSource(site);
    const std::vector<Column> outputs = among(flow.layout, site.wanted);
    return then(site, std::move(flow), "Filter", filterOperator(filter.predicate, flow.layout, outputs), outputs);
  }

  Flow lower(const Site& site, const ProjectNode& project) {
    Flow flow = planSource(site);
    if (std::ranges::all_of(project.assignments, &Assignment::isIdentity)) return flow;
    ExprList expressions;
    for (const Assignment& assignment : project.assignments) expressions.push_back(assignment.expr);
    return then(site, std::move(flow), "Project", projectOperator(std::move(expressions), flow.layout),
                site.node.outputs());
  }

  Flow lower(const Site& site, const AggregationNode& node) {
    Flow flow = planSource(site);
    if (needsWholeGroups(node))
      flow = exchange(site, std::move(flow), node.emptySets.empty() ? node.keys : std::span<const Column>());
    return then(site, std::move(flow), "Aggregation", aggregationOperator(node, flow.layout, flow.pipeline.drivers),
                site.node.outputs());
  }

  Flow lower(const Site& site, const JoinNode& join) {
    Flow probe = planSource(site, 0);
    Flow build = planSource(site, 1);
    const std::vector<Column> outputs = among(site.node.outputs(), site.wanted);
    JoinSettings settings{join, probe.layout, build.layout, outputs, probe.pipeline.drivers, build.pipeline.drivers};
    for (const DynamicFilterSource& source : join.dynamicFilters)
      settings.dynamicFilters.push_back(environment_.dynamicFilter(source.filterId));
    JoinOperators operators = joinOperators(std::move(settings));
    close(site, std::move(build), "JoinBuild", std::move(operators.build));
    return then(site, std::move(probe), "JoinProbe", std::move(operators.probe), outputs);
  }

  Flow lower(const Site& site, const SortNode& node) { return sort(site, node.ordering, std::nullopt); }

  Flow lower(const Site& site, const TopNNode& top) {
    Flow flow = sort(site, top.ordering, top.count);
    return then(site, std::move(flow), "Limit", limitOperator({.count = top.count}, flow.layout), flow.layout);
  }

  Flow lower(const Site& site, const LimitNode& limit) {
    Flow flow = planSource(site);
    KAON_CHECK(limit.ties.empty() || flow.pipeline.drivers == 1);
    return then(site, std::move(flow), "Limit", limitOperator(limit, flow.layout), flow.layout);
  }

  Flow lower(const Site& site, const UnionNode& node) {
    std::vector<Flow> inputs;
    size_t producers = 0;
    for (size_t i = 0; i < node.inputs.size(); ++i) {
      inputs.push_back(arrange(site, plan(site.node.source(i), idsOf(node.inputs[i])), node.inputs[i]));
      producers += inputs.back().pipeline.drivers;
    }
    const PageQueues queue{std::make_shared<PageQueue>(producers, environment_.concurrency)};
    for (Flow& input : inputs) close(site, std::move(input), "LocalExchangeSink", queueSink(queue, {}));
    return start(site, environment_.concurrency, "LocalExchangeSource", queueSource(queue), node.columns);
  }

  /// For a node that outputs its source's columns and then its own.
  template <typename MakeOperator>
  static Flow extend(const Site& site, Flow flow, std::string name, MakeOperator makeOperator) {
    std::vector<Column> layout = among(flow.layout, site.wanted);
    OperatorFactory factory = makeOperator(flow.layout, layout);
    layout.append_range(site.node.outputs() | std::views::drop(site.node.source()->outputs().size()));
    return then(site, std::move(flow), std::move(name), std::move(factory), std::move(layout));
  }

  Flow lower(const Site& site, const GroupIdNode& node) {
    return extend(site, planSource(site), "GroupId", std::bind_front(groupIdOperator, node));
  }

  Flow lower(const Site& site, const UnnestNode& node) {
    return extend(site, planSource(site), "Unnest", std::bind_front(unnestOperator, node));
  }

  Flow lower(const Site& site, const WindowNode& node) {
    return extend(site, exchange(site, planSource(site), node.partition), "Window",
                  std::bind_front(windowOperator, node));
  }

  Flow lower(const Site& site, const ShareNode& share) {
    Flow producer = plan(site.node.source(0), idsOf(site.node.source(0)->outputs()));
    const auto pages = std::make_shared<SharedPages>(producer.pipeline.drivers);
    shares_[share.shareId] = {pages, producer.layout};
    close(site, std::move(producer), "ShareSink", shareSink(pages, typesOf(producer.layout)));
    return planSource(site, 1);
  }

  Flow lower(const Site& site, const SharedScanNode& node) {
    const auto& [pages, layout] = shares_.at(node.shareId);
    std::vector<uint32_t> channels;
    for (const ColumnId id : node.shared) channels.push_back(channelOf(layout, {id}));
    return start(site, environment_.concurrency, "SharedScan", shareSource(pages, std::move(channels)), node.columns);
  }

  Flow lower(const Site& site, const TableWriterNode& writer) {
    Flow flow = planSource(site);
    OperatorFactory factory =
        tableWriterOperator(writer, flow.layout, environment_.catalogs.get(writer.target.catalog), environment_.write);
    return then(site, std::move(flow), "TableWriter", std::move(factory), site.node.outputs());
  }

  Flow lower(const Site& site, const TableFinishNode& finish) {
    Flow flow = exchange(site, planSource(site));
    return then(site, std::move(flow), "TableFinish", tableFinishOperator(finish, flow.layout, environment_.commit),
                site.node.outputs());
  }

  Flow lower(const Site& site, const OutputNode& /*output*/) { return planSource(site); }

  Flow lower(const Site& site, const RemoteSourceNode& source) const {
    const auto open = [streams = environment_.remoteStreams(source), source](const OperatorContext& context) {
      return mergeStreams(streams, RowOrder(source.ordering, source.columns), typesOf(source.columns),
                          context.pageRows);
    };
    return start(site, source.ordering.empty() ? environment_.concurrency : 1, "Exchange", streamSource(open),
                 source.columns);
  }

  static Flow lower(const Site& /*site*/, const ExchangeNode& /*exchange*/) { KAON_UNREACHABLE(); }
  static Flow lower(const Site& /*site*/, const DependentJoinNode& /*join*/) { KAON_UNREACHABLE(); }

  const TaskEnvironment& environment_;
  std::vector<Pipeline> pipelines_;
  uint32_t nextNodeId_ = 0;
  std::unordered_map<uint32_t, std::pair<std::shared_ptr<SharedPages>, std::vector<Column>>> shares_;
};

}  // namespace

std::vector<Pipeline> planPipelines(const PlanPtr& plan, const TaskEnvironment& environment) {
  return LocalPlanner(environment).planRoot(plan);
}

}  // namespace kaon
