#include "server/statement/explain/plan_formats.h"

#include "server/protocol/json_document.h"

namespace kaon {
namespace {

json::object nodeJson(size_t fragment, const NodeDescription& node) {
  json::object descriptor;
  for (const auto& [key, value] : node.descriptor) descriptor[key] = value;
  json::array outputs;
  for (const auto& [name, type] : node.outputs)
    outputs.emplace_back(json::object{{"symbol", name}, {"type", type->name}});
  json::array details;
  for (const std::string& line : node.details) details.emplace_back(line);
  json::array estimates;
  if (node.estimate) {
    estimates.emplace_back(json::object{{"outputRowCount", node.estimate->rows},
                                        {"outputSizeInBytes", node.estimate->bytes},
                                        {"cpuCost", node.estimate->cost.cpu},
                                        {"memoryCost", node.estimate->cost.memory},
                                        {"networkCost", node.estimate->cost.network}});
  }
  json::object object{{"id", fmt::format("{}.{}", fragment, node.id)},
                      {"name", node.name},
                      {"descriptor", std::move(descriptor)},
                      {"outputs", std::move(outputs)},
                      {"details", std::move(details)},
                      {"estimates", std::move(estimates)}};
  json::array& children = object["children"].emplace_array();
  for (const NodeDescription& source : node.sources) children.emplace_back(nodeJson(fragment, source));
  return object;
}

/// As the text of one field of a DOT record.
std::string recordField(std::string_view text) {
  std::string field;
  for (const char character : text) {
    if (std::string_view(R"("\{}|<>)").contains(character)) field += '\\';
    field += character == '&' ? "&amp;" : character == '\n' ? "\\n" : std::string(1, character);
  }
  return field;
}

std::string_view fillColor(const PlanNode& node) {
  if (node.is<TableScanNode>() || node.is<ValuesNode>()) return "deepskyblue";
  if (node.is<RemoteSourceNode>()) return "gold";
  if (node.is<JoinNode>()) return "orange";
  if (node.is<AggregationNode>()) return "chartreuse3";
  return "white";
}

void addToGraph(size_t fragment, const NodeDescription& node, std::string& nodes, std::string& edges) {
  const auto nameOf = [](size_t inFragment, uint32_t id) { return fmt::format("plannode_{}_{}", inFragment, id); };
  const std::string name = nameOf(fragment, node.id);
  std::string label = recordField(node.title());
  for (const std::string& line : node.details) label += "|" + recordField(line);
  nodes += fmt::format("{}[label=\"{{{}}}\", style=\"rounded, filled\", shape=record, fillcolor={}];\n", name, label,
                       fillColor(*node.node));
  if (const auto* remote = node.node->as<RemoteSourceNode>())
    edges += fmt::format("{} -> {};\n", name, nameOf(remote->fragment, 0));
  for (const NodeDescription& source : node.sources) {
    edges += fmt::format("{} -> {};\n", name, nameOf(fragment, source.id));
    addToGraph(fragment, source, nodes, edges);
  }
}

}  // namespace

std::string logicalPlanJson(const NodeDescription& root) {
  return jsonDocument(nodeJson(0, root), JsonLayout::kIndented);
}

std::string distributedPlanJson(std::span<const FragmentDescription> fragments) {
  json::object trees;
  for (size_t id = 0; id < fragments.size(); ++id) trees[std::to_string(id)] = nodeJson(id, fragments[id].root);
  return jsonDocument(std::move(trees), JsonLayout::kIndented);
}

std::string planGraph(std::string_view name, std::span<const FragmentDescription> fragments) {
  std::string nodes;
  std::string edges;
  for (size_t id = 0; id < fragments.size(); ++id) {
    nodes += fmt::format("subgraph cluster_{} {{\nlabel = \"{}\"\n", id, fragments[id].title);
    addToGraph(id, fragments[id].root, nodes, edges);
    nodes += "}\n";
  }
  return fmt::format("digraph {} {{\n{}{}}}\n", name, nodes, edges);
}

}  // namespace kaon
