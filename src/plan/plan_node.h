#pragma once

#include <variant>

#include "plan/aggregation_nodes.h"
#include "plan/exchange_nodes.h"
#include "plan/join_nodes.h"
#include "plan/relational_nodes.h"
#include "plan/table_nodes.h"

namespace kaon {

class PlanNode;
using PlanPtr = std::shared_ptr<const PlanNode>;
using PlanList = std::vector<PlanPtr>;

using NodeSpec =
    std::variant<ValuesNode, TableScanNode, FilterNode, ProjectNode, AggregationNode, GroupIdNode, WindowNode, JoinNode,
                 DependentJoinNode, SortNode, TopNNode, LimitNode, UnionNode, UnnestNode, ShareNode, SharedScanNode,
                 TableWriterNode, TableFinishNode, OutputNode, ExchangeNode, RemoteSourceNode>;

/// An immutable node of a plan: what it does, and its sources. Each column id is defined by one node of the tree.
class PlanNode {
 public:
  PlanNode(NodeSpec spec, PlanList sources);
  ~PlanNode();

  const NodeSpec& spec() const { return spec_; }
  const PlanList& sources() const { return sources_; }
  const PlanPtr& source(size_t index = 0) const { return sources_[index]; }
  const std::vector<Column>& outputs() const { return outputs_; }

  /// Null if the node is of another kind.
  template <typename Spec>
  const Spec* as() const {
    return std::get_if<Spec>(&spec_);
  }
  template <typename Spec>
  bool is() const {
    return std::holds_alternative<Spec>(spec_);
  }

 private:
  NodeSpec spec_;
  PlanList sources_;
  std::vector<Column> outputs_;
};

PlanPtr makePlan(NodeSpec spec, PlanList sources = {});
/// The same pointer if the sources are the same.
PlanPtr withSources(const PlanPtr& plan, PlanList sources);

/// One row without columns.
PlanPtr singleRow();
PlanPtr noRows(std::vector<Column> columns);
/// `source` itself if the predicate is null or TRUE.
PlanPtr addFilter(PlanPtr source, ExprPtr predicate);
/// The source's columns, then these.
PlanPtr addColumns(PlanPtr source, std::vector<Assignment> assignments);
/// Exactly these of the source's columns.
PlanPtr keepColumns(PlanPtr source, const std::vector<Column>& columns);
std::vector<Assignment> identityAssignments(const std::vector<Column>& columns);
ColumnSet idsOf(std::span<const Column> columns);

}  // namespace kaon
