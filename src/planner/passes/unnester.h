#pragma once

#include "plan/columns.h"
#include "planner/planning_context.h"

namespace kaon {

/// A correlated plan's results for many values of the outer columns at once.
struct Unnested {
  PlanPtr plan;
  /// For each outer column, the column of `plan` that says which value a row belongs to.
  std::vector<Column> bindings;
  /// Whether no binding is ever null.
  bool bindingsNotNull = false;
  /// The order that the rows for one value had, by columns of `plan`.
  std::vector<SortKey> ordering;
};

/// Removes a plan's references to outer columns, whatever its shape, by running it for all their distinct values: the
/// domain. Where a filter equates each outer column with an inner one, that column stands in and no domain is needed.
/// (Neumann and Kemper, "Unnesting Arbitrary Queries", 2015.)
class Unnester {
 public:
  Unnester(std::vector<Column> outer, PlanningContext& context)
      : outer_(std::move(outer)), outerIds_(idsOf(outer_)), context_(context) {}

  Unnested unnest(const PlanPtr& plan);
  /// The condition that pairs outer rows with their results.
  ExprPtr belongsTo(std::span<const Column> outer, const Unnested& inner) const;
  /// Set if a result reads the domain, from the plan with the outer columns shared under this id.
  std::optional<uint32_t> shareId() const { return shareId_; }

 private:
  bool isCorrelated(const PlanPtr& plan) const;
  Unnested domain();
  Unnested withDomain(const PlanPtr& plan);
  ColumnMapping mappingTo(const Unnested& inner) const;
  /// The node, with its references bound, over its unnested source.
  Unnested over(const PlanPtr& plan, Unnested source) const;
  std::vector<Column> newBindings();

  std::optional<Unnested> bindByEqualities(const FilterNode& filter, const PlanPtr& source);
  Unnested unnestProjection(const PlanPtr& plan);
  Unnested unnestAggregation(AggregationNode node, const PlanPtr& source);
  Unnested unnestLimit(const LimitNode& limit, Unnested source);
  Unnested unnestJoin(const JoinNode& join, const PlanPtr& plan);
  Unnested unnestDependentJoin(const PlanPtr& plan);
  Unnested unnestUnion(UnionNode node, const PlanList& sources);
  Unnested unnestValues(const ValuesNode& values);

  std::vector<Column> outer_;
  ColumnSet outerIds_;
  PlanningContext& context_;
  std::optional<uint32_t> shareId_;
  /// Set under an expression that may fail, which must then see no row that no outer row asks for.
  bool needsDomain_ = false;
};

/// Whether the node's own expressions may fail.
bool mayFail(const PlanPtr& plan);

}  // namespace kaon
