#pragma once

#include "plan/plan_node.h"

/// Operations on the columns and expressions of any node, by reflection on its struct.
namespace kaon {

/// Adds each column that the node itself reads or defines.
void collectColumns(const NodeSpec& spec, ColumnSet& columns);

/// Visits the node's expressions; null pointers are skipped.
void forEachExpression(const NodeSpec& spec, const std::function<void(const ExprPtr&)>& visit);

/// The node with its expressions rewritten; the same pointer if none changes.
PlanPtr mapExpressions(const PlanPtr& plan, const std::function<ExprPtr(const ExprPtr&)>& rewrite);

using ColumnMapping = std::unordered_map<ColumnId, Column>;
/// The node with these columns replaced, both in its expressions and where it names them.
NodeSpec renameColumns(NodeSpec spec, const ColumnMapping& mapping);

/// The columns that the plan's expressions use and the plan does not define: those of an outer query.
std::vector<Column> outerColumns(const PlanPtr& plan);

bool isDeterministic(const PlanPtr& plan);

/// The place of `column` in `layout`, which must have it.
uint32_t channelOf(std::span<const Column> layout, const Column& column);
std::vector<uint32_t> channelsOf(std::span<const Column> layout, std::span<const Column> columns);
std::vector<TypeRef> typesOf(std::span<const Column> columns);

}  // namespace kaon
