#include "plan/printer.h"

#include "base/units.h"

namespace kaon {
namespace {

/// A node's title and the lines under it.
struct NodeText {
  std::string name;
  NodeDescriptor descriptor;
  std::vector<std::string> details;

  NodeText& with(std::string key, std::string value) {
    descriptor.emplace_back(std::move(key), std::move(value));
    return *this;
  }
};

/// Names made unique by their id where two columns of the plan share one.
std::vector<std::string> distinctNames(std::span<const Fragment> fragments, std::span<const std::string> names) {
  std::vector<std::string> distinct(names.begin(), names.end());
  std::unordered_map<std::string_view, ColumnId> firstWithName;
  const auto visit = [&](this const auto& self, const PlanPtr& node) -> void {
    for (const PlanPtr& source : node->sources()) self(source);
    for (const Column& column : node->outputs()) {
      if (column.id < names.size() &&
          firstWithName.try_emplace(names[column.id], column.id).first->second != column.id) {
        distinct[column.id] = fmt::format("{}_{}", names[column.id], column.id);
      }
    }
  };
  for (const Fragment& fragment : fragments | std::views::reverse) visit(fragment.root);
  return distinct;
}

class NodeDescriber {
 public:
  explicit NodeDescriber(std::span<const std::string> names) : names_(names) {}

  NodeText operator()(const ValuesNode& values) const {
    constexpr size_t kRowsShown = 10;
    NodeText result{"Values"};
    for (const ExprList& row : values.rows | std::views::take(kRowsShown))
      result.details.push_back("(" + list(row) + ")");
    if (values.rows.size() > kRowsShown) result.details.push_back(fmt::format("... {} rows", values.rows.size()));
    return result;
  }

  NodeText operator()(const TableScanNode& scan) const {
    NodeText result = NodeText{"TableScan"}.with("table", text(scan.catalog, scan.name));
    for (const auto& [id, column] : scan.dynamicFilters) {
      result.details.push_back(fmt::format("dynamicFilter: {} in #df_{}", text(column), id));
    }
    return result;
  }

  NodeText operator()(const FilterNode& filter) const {
    return NodeText{"Filter"}.with("filterPredicate", text(filter.predicate));
  }

  NodeText operator()(const ProjectNode& project) const {
    NodeText result{"Project"};
    for (const Assignment& assignment : project.assignments) {
      if (!assignment.isIdentity()) result.details.push_back(text(assignment.output) + " := " + text(assignment.expr));
    }
    return result;
  }

  NodeText operator()(const AggregationNode& node) const {
    constexpr std::array<std::string_view, 3> kSteps{"", "PARTIAL", "FINAL"};
    NodeText result{"Aggregate"};
    if (const auto step = kSteps[static_cast<size_t>(node.step)]; !step.empty()) result.with("type", std::string(step));
    result.with("keys", bracketed(node.keys));
    for (const Aggregate& aggregate : node.aggregates) result.details.push_back(text(aggregate));
    return result;
  }

  NodeText operator()(const GroupIdNode& node) const {
    std::vector<std::string> sets;
    for (const auto& set : node.sets) {
      sets.push_back("[" + list(std::views::transform(set, [&](uint32_t key) { return node.keys[key].input; })) + "]");
    }
    return NodeText{"GroupId"}.with("symbols", bracketed(sets));
  }

  NodeText operator()(const WindowNode& window) const {
    NodeText result =
        NodeText{"Window"}.with("partitionBy", bracketed(window.partition)).with("orderBy", bracketed(window.ordering));
    for (const auto& [call, frame, ignoreNulls] : window.functions) {
      constexpr std::array kUnits{"ROWS", "RANGE", "GROUPS"};
      result.details.push_back(fmt::format("{}{} {} {} {}", text(call), ignoreNulls ? " IGNORE NULLS" : "",
                                           kUnits[static_cast<size_t>(frame.unit)], text(frame.start),
                                           text(frame.end)));
    }
    return result;
  }

  NodeText operator()(const JoinNode& join) const {
    const bool cross = join.type == JoinType::kInner && join.keys.empty();
    NodeText result{.name = cross ? "CrossJoin" : text(join.type) + "Join", .details = conditions(join)};
    if (!cross) result.with("criteria", "(" + list(join.keys, " AND ") + ")");
    for (const auto& [id, key] : join.dynamicFilters) {
      result.details.push_back(fmt::format("dynamicFilterAssignment: {} -> #df_{}", text(join.keys[key].right), id));
    }
    return result;
  }

  NodeText operator()(const DependentJoinNode& join) const {
    return NodeText{.name = "DependentJoin", .details = conditions(join)}.with("type", text(join.type));
  }

  NodeText operator()(const SortNode& sort) const { return NodeText{"Sort"}.with("orderBy", bracketed(sort.ordering)); }

  NodeText operator()(const TopNNode& top) const {
    return NodeText{"TopN"}.with("count", std::to_string(top.count)).with("orderBy", bracketed(top.ordering));
  }

  NodeText operator()(const LimitNode& limit) const {
    NodeText result{"Limit"};
    if (limit.count) result.with("count", std::to_string(*limit.count));
    if (limit.offset > 0) result.with("offset", std::to_string(limit.offset));
    if (!limit.ties.empty()) result.with("ties", bracketed(limit.ties));
    return result;
  }

  NodeText operator()(const UnionNode& /*node*/) const { return {"Union"}; }

  NodeText operator()(const UnnestNode& node) const {
    return NodeText{node.outer ? "LeftUnnest" : "Unnest"}.with(
        "unnest", bracketed(std::views::transform(node.unnested, &UnnestedColumn::input)));
  }

  NodeText operator()(const ShareNode& share) const {
    return NodeText{"Share"}.with("id", std::to_string(share.shareId));
  }
  NodeText operator()(const SharedScanNode& scan) const {
    return NodeText{"SharedScan"}.with("id", std::to_string(scan.shareId));
  }

  NodeText operator()(const TableWriterNode& writer) const {
    return NodeText{"TableWriter"}.with("table", text(writer.target.catalog, writer.target.metadata.name));
  }

  NodeText operator()(const TableFinishNode& /*node*/) const { return {"TableCommit"}; }

  NodeText operator()(const ExchangeNode& exchange) const {
    return NodeText{"Exchange"}.with("partitioning", text(exchange.partitioning));
  }

  NodeText operator()(const RemoteSourceNode& source) const {
    NodeText result{source.ordering.empty() ? "RemoteSource" : "RemoteMerge"};
    result.with("sourceFragmentIds", fmt::format("[{}]", source.fragment));
    if (!source.ordering.empty()) result.with("orderBy", bracketed(source.ordering));
    return result;
  }

  std::string text(const Partitioning& partitioning) const {
    constexpr std::array kNames{"SINGLE", "HASH", "BROADCAST", "ROUND_ROBIN", "SCALED_WRITER_ROUND_ROBIN"};
    return fmt::format("{} [{}]", kNames[static_cast<size_t>(partitioning.kind)], list(partitioning.keys));
  }

  NodeText operator()(const OutputNode& output) const {
    return NodeText{"Output"}.with("columnNames", bracketed(output.names));
  }

  template <typename Items>
  std::string bracketed(const Items& items) const {
    return "[" + list(items) + "]";
  }

 private:
  static std::string text(std::string text) { return text; }
  static std::string text(const std::string& catalog, const TableName& name) {
    return fmt::format("{}:{}:{}", catalog, name.schema, name.table);
  }
  std::string text(const Column& column) const {
    return column.id < names_.size() ? names_[column.id] : fmt::format("#{}", column.id);
  }
  std::string text(const ExprPtr& expr) const { return toText(expr, names_); }

  std::string text(const SortKey& key) const {
    return fmt::format("{} {} NULLS {}", text(key.column), key.descending ? "DESC" : "ASC",
                       key.nullsFirst ? "FIRST" : "LAST");
  }

  std::string text(const JoinKey& key) const {
    return text(key.left) + (key.nullsEqual ? " IS NOT DISTINCT FROM " : " = ") + text(key.right);
  }

  static std::string text(JoinType type) {
    constexpr std::array kNames{"Inner", "Left", "Right",     "Full",      "Single",   "Semi",
                                "Anti",  "Mark", "RightSemi", "RightAnti", "RightMark"};
    return kNames[static_cast<size_t>(type)];
  }

  std::string text(const FrameBound& bound) const {
    constexpr std::array kNames{"UNBOUNDED_PRECEDING", "PRECEDING", "CURRENT_ROW", "FOLLOWING", "UNBOUNDED_FOLLOWING"};
    return (bound.value ? text(*bound.value) + " " : "") + kNames[static_cast<size_t>(bound.kind)];
  }

  std::string text(const Aggregate& aggregate) const {
    return fmt::format("{} := {}({}{}{}){}", text(aggregate.output), aggregate.function.name(),
                       aggregate.distinct ? "DISTINCT " : "", list(aggregate.arguments),
                       aggregate.ordering.empty() ? "" : " ORDER BY " + list(aggregate.ordering),
                       aggregate.filter ? " FILTER (WHERE " + text(*aggregate.filter) + ")" : "");
  }

  template <typename Items>
  std::string list(const Items& items, std::string_view separator = ", ") const {
    std::vector<std::string> texts;
    for (const auto& item : items) texts.push_back(text(item));
    return fmt::to_string(fmt::join(texts, separator));
  }

  template <typename Join>
  std::vector<std::string> conditions(const Join& join) const {
    std::vector<std::string> lines;
    if (join.filter) lines.push_back("filter: " + text(join.filter));
    if (join.markTest) lines.push_back(text(*join.mark) + " := any " + text(join.markTest));
    return lines;
  }

  std::span<const std::string> names_;
};

void print(const NodeDescription& node, const std::string& titleIndent, const std::string& indent, std::string& out) {
  std::vector<std::string> layout;
  for (const auto& [name, type] : node.outputs) layout.push_back(name + ":" + type->name);
  std::vector<std::string> lines{fmt::format("Layout: [{}]", fmt::join(layout, ", "))};
  if (node.estimate) {
    const auto size = [](double bytes) { return formatDataSize(static_cast<int64_t>(std::min(bytes, 0x1p62))); };
    const auto& [rows, bytes, cost] = *node.estimate;
    lines.push_back(fmt::format("Estimates: {{rows: {:.0f} ({}), cpu: {}, memory: {}, network: {}}}", rows, size(bytes),
                                size(cost.cpu), size(cost.memory), size(cost.network)));
  }
  lines.append_range(node.details);
  out += titleIndent + node.title() + "\n";
  for (const std::string& line : lines)
    out += fmt::format("{}{}{}\n", indent, node.sources.empty() ? "    " : "│   ", line);
  for (const NodeDescription& source : node.sources) {
    const bool last = &source == &node.sources.back();
    print(source, indent + (last ? "└─ " : "├─ "), indent + (last ? "   " : "│  "), out);
  }
}

}  // namespace

std::string NodeDescription::title() const {
  std::vector<std::string> settings;
  for (const auto& [key, value] : descriptor) settings.push_back(fmt::format("{} = {}", key, value));
  return fmt::format("{}[{}]", name, fmt::join(settings, ", "));
}

std::vector<FragmentDescription> describePlan(const QueryPlan& plan) {
  const std::vector<std::string> names = distinctNames(plan.fragments, plan.columnNames);
  const NodeDescriber describer(names);
  uint32_t nextId = 0;
  const auto describe = [&](this const auto& self, const PlanPtr& node) -> NodeDescription {
    NodeText text = std::visit(describer, node->spec());
    NodeDescription result{.id = nextId++,
                           .node = node,
                           .name = std::move(text.name),
                           .descriptor = std::move(text.descriptor),
                           .details = std::move(text.details)};
    for (const Column& column : node->outputs()) result.outputs.emplace_back(names.at(column.id), column.type);
    if (const auto known = plan.estimates.find(node); known != plan.estimates.end()) result.estimate = known->second;
    for (const PlanPtr& source : node->sources()) result.sources.push_back(self(source));
    return result;
  };
  std::vector<FragmentDescription> fragments;
  for (const Fragment& fragment : plan.fragments) {
    nextId = 0;
    const std::string title =
        fmt::format("Fragment {} [{}]", fragments.size(), distributionName(fragment.distribution));
    FragmentDescription& described = fragments.emplace_back(title, std::vector<std::string>(), describe(fragment.root));
    for (const FragmentOutput& output : fragment.outputs) {
      described.details.push_back("Output layout: " + describer.bracketed(output.columns));
      described.details.push_back("Output partitioning: " + describer.text(output.partitioning));
    }
  }
  return fragments;
}

std::string planText(const NodeDescription& root, const std::string& indent) {
  std::string out;
  print(root, indent, indent, out);
  return out;
}

std::string planText(std::span<const FragmentDescription> fragments) {
  const std::string indent = "    ";
  std::string out;
  for (const auto& [title, details, root] : fragments) {
    out += title + "\n";
    for (const std::string& line : details) out += indent + line + "\n";
    out += planText(root, indent) + "\n";
  }
  return out;
}

std::string planText(const PlanPtr& plan, std::span<const std::string> columnNames) {
  return planText(describePlan({{{.root = plan}}, {std::from_range, columnNames}}).front().root);
}

}  // namespace kaon
