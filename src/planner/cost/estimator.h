#pragma once

#include "plan/plan_node.h"
#include "planner/cost/estimate.h"
#include "planner/planning_context.h"

namespace kaon {

/// Estimates the rows and columns of plan nodes from the connectors' statistics, and remembers them.
class Estimator {
 public:
  explicit Estimator(PlanningContext& context) : context_(context) {}

  /// Valid as long as the estimator.
  const Estimate& estimate(const PlanPtr& plan);
  /// Must come before estimates of the plan's shared scans, unless the ShareNode itself is estimated.
  void noteShare(const ShareNode& share, const PlanPtr& definition) { shares_[share.shareId] = definition; }

  /// The share of left rows that have a match.
  static double matchShare(const Estimate& left, const Estimate& right, const ExprPtr& condition);

 private:
  Estimate compute(const PlanPtr& plan);
  Estimate ofScan(const TableScanNode& scan);
  Estimate ofJoin(const JoinNode& join, const PlanPtr& plan);
  Estimate ofUnion(const UnionNode& node, const PlanPtr& plan);

  PlanningContext& context_;
  std::unordered_map<PlanPtr, Estimate> estimates_;
  std::unordered_map<uint32_t, PlanPtr> shares_;
};

}  // namespace kaon
