#pragma once

#include "planner/cost/estimator.h"

namespace kaon {

/// Relations, as bits.
using RelationSet = uint64_t;

/// Joins that may be done in any order: inner ones, and those that attach a relation to rows of the others without
/// dropping their columns (left, semi, anti and mark joins).
class JoinGraph {
 public:
  static constexpr size_t kMostRelations = 62;

  struct Relation {
    PlanPtr plan;
    /// For a relation that is not inner-joined: its join, of which it is the right side.
    std::optional<JoinNode> attachment;
  };

  /// `conditions` hold for all result rows.
  JoinGraph(std::vector<Relation> relations, const ExprList& conditions, Estimator& estimator);

  size_t size() const { return relations_.size(); }
  /// Whether the set's own rows are meaningful: all that an attached relation's condition reads is there too.
  bool canJoin(RelationSet left, RelationSet right) const;
  /// Whether a condition links the two, or one is so small that a cross join does no harm.
  bool areLinked(RelationSet left, RelationSet right) const;
  /// Whether the two can be joined by hashing.
  bool haveKeys(RelationSet left, RelationSet right) const;
  double rows(RelationSet set) const;

  /// With the conditions on it alone.
  PlanPtr leaf(size_t relation) const;
  /// With the conditions that the two are the first to cover.
  PlanPtr join(RelationSet left, PlanPtr leftPlan, RelationSet right, PlanPtr rightPlan) const;

 private:
  struct Condition {
    ExprPtr expr;
    RelationSet reads;
    double share = 1;
  };
  /// Expressions, each of one inner relation, that the conditions make equal.
  struct Class {
    struct Member {
      ExprPtr expr;
      size_t relation;
      double share = 1;
    };
    std::vector<Member> members;
    RelationSet relations = 0;
    double domain = 1;
  };
  struct Facts {
    double rows = 1;
    /// For an attached relation: those that its join reads, and by how much it multiplies their rows.
    RelationSet needs = 0;
    bool hasKeys = false;
    /// By relation, for those with which it has a composite key.
    std::map<size_t, double> compositeFactors;
  };

  RelationSet relationsOf(const ExprPtr& expr) const;
  bool addEquality(const ExprPtr& term);
  void estimateClasses(Estimator& estimator);
  void estimateAttachment(size_t relation, Estimator& estimator);
  Estimate combined(RelationSet set, Estimator& estimator) const;
  bool isAttached(RelationSet set) const { return std::has_single_bit(set) && (set & attached_) != 0; }

  std::vector<Relation> relations_;
  std::vector<Facts> facts_;
  RelationSet attached_ = 0;
  std::unordered_map<ColumnId, size_t> relationOfColumn_;
  std::vector<Class> classes_;
  std::vector<Condition> conditions_;
};

/// The graph's joins in the order that is estimated to be cheapest. With `keepOrder`, as close to the given order as
/// avoids cross joins.
PlanPtr orderJoins(const JoinGraph& graph, bool keepOrder);

}  // namespace kaon
