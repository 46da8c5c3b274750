#include "planner/cost/join_graph.h"

#include "expression/builders.h"
#include "planner/plan_facts.h"

namespace kaon {
namespace {

constexpr RelationSet bit(size_t relation) { return RelationSet{1} << relation; }
constexpr bool covers(RelationSet set, RelationSet part) { return (part & ~set) == 0; }

template <typename Visit>
void forEachRelation(RelationSet set, Visit visit) {
  for (; set != 0; set &= set - 1) visit(static_cast<size_t>(std::countr_zero(set)));
}

}  // namespace

JoinGraph::JoinGraph(std::vector<Relation> relations, const ExprList& conditions, Estimator& estimator)
    : relations_(std::move(relations)), facts_(relations_.size()) {
  for (size_t i = 0; i < size(); ++i) {
    const auto& [plan, attachment] = relations_[i];
    for (const Column& column : plan->outputs()) relationOfColumn_.emplace(column.id, i);
    if (attachment && attachment->mark) relationOfColumn_.emplace(attachment->mark->id, i);
    if (attachment) attached_ |= bit(i);
  }
  for (const ExprPtr& term : conditions) {
    // A condition on no column goes with the first relation, which is an inner one.
    if (!addEquality(term)) conditions_.push_back({term, std::max<RelationSet>(relationsOf(term), 1)});
  }
  for (Class& equal : classes_) {
    // Two members in one relation are compared there, and the first then stands for both.
    std::vector<Class::Member> firsts;
    for (const Class::Member& member : equal.members) {
      const auto first = std::ranges::find(firsts, member.relation, &Class::Member::relation);
      if (first == firsts.end()) {
        firsts.push_back(member);
      } else {
        conditions_.push_back({expr::equal(first->expr, member.expr), bit(member.relation)});
      }
      equal.relations |= bit(member.relation);
    }
    equal.members = std::move(firsts);
  }
  for (size_t i = 0; i < size(); ++i) facts_[i].rows = std::max(1.0, estimator.estimate(leaf(i)).rows);
  for (Condition& condition : conditions_) {
    if (std::has_single_bit(condition.reads) && !isAttached(condition.reads)) continue;
    const Estimate input = combined(condition.reads, estimator);
    condition.share = applyFilter(input, condition.expr).rows / input.rows;
  }
  estimateClasses(estimator);
  forEachRelation(attached_, [&](size_t relation) { estimateAttachment(relation, estimator); });
}

RelationSet JoinGraph::relationsOf(const ExprPtr& expr) const {
  RelationSet set = 0;
  forEachColumn(expr, [&](const Column& column) { set |= bit(relationOfColumn_.at(column.id)); });
  return set;
}

bool JoinGraph::addEquality(const ExprPtr& term) {
  if (!term->is(ExprKind::kCompare) || term->comparison != Comparison::kEqual) return false;
  const std::array sides{relationsOf(term->arguments[0]), relationsOf(term->arguments[1])};
  const auto isOneInner = [&](RelationSet set) { return std::has_single_bit(set) && !isAttached(set); };
  if (sides[0] == sides[1] || !std::ranges::all_of(sides, isOneInner)) return false;
  Class merged;
  for (const size_t side : {0, 1}) {
    const auto isOperand = [&](const Class::Member& member) { return sameExpr(member.expr, term->arguments[side]); };
    const auto known = std::ranges::find_if(
        classes_, [&](const Class& other) { return std::ranges::any_of(other.members, isOperand); });
    if (known != classes_.end()) {
      merged.members.append_range(known->members);
      classes_.erase(known);
    } else if (std::ranges::none_of(merged.members, isOperand)) {
      merged.members.push_back({term->arguments[side], static_cast<size_t>(std::countr_zero(sides[side]))});
    }
  }
  classes_.push_back(std::move(merged));
  return true;
}

Estimate JoinGraph::combined(RelationSet set, Estimator& estimator) const {
  Estimate all;
  forEachRelation(set, [&](size_t relation) {
    const Estimate& one = estimator.estimate(relations_[relation].plan);
    all.rows *= std::max(one.rows, 1.0);
    all.columns.insert_range(one.columns);
  });
  return all;
}

void JoinGraph::estimateClasses(Estimator& estimator) {
  std::vector<double> baseRows(size(), 1);
  for (Class& equal : classes_) {
    std::vector<JoinMember> members;
    for (const Class::Member& member : equal.members) {
      members.push_back(
          {estimator.estimate(relations_[member.relation].plan).of(member.expr), facts_[member.relation].rows});
      baseRows[member.relation] = std::max(baseRows[member.relation], members.back().column.baseRows);
    }
    const JoinClass estimated(members);
    equal.domain = estimated.joined.domain;
    for (size_t i = 0; i < members.size(); ++i) equal.members[i].share = estimated.shares[i];
  }
  for (size_t i = 0; i < size(); ++i) {
    for (size_t j = 0; j < i; ++j) {
      std::vector<double> domains;
      for (const Class& equal : classes_) {
        if (covers(equal.relations, bit(i) | bit(j))) domains.push_back(equal.domain);
      }
      if (domains.size() > 1)
        facts_[i].compositeFactors[j] = compositeKeyFactor(domains, std::min(baseRows[i], baseRows[j]));
    }
  }
}

void JoinGraph::estimateAttachment(size_t relation, Estimator& estimator) {
  const auto& [plan, join] = relations_[relation];
  Facts& facts = facts_[relation];
  facts.needs = (relationsOf(join->filter) | relationsOf(join->markTest)) & ~bit(relation);
  PlanPtr left;
  forEachRelation(facts.needs, [&](size_t needed) {
    left = left ? makePlan(JoinNode{}, {left, relations_[needed].plan}) : relations_[needed].plan;
  });
  if (!left) left = singleRow();
  const ColumnSet leftIds = idsOf(left->outputs());
  const ColumnSet rightIds = idsOf(plan->outputs());
  facts.hasKeys =
      std::ranges::any_of(expr::conjuncts(expr::conjunction({join->filter, join->markTest})),
                          [&](const ExprPtr& term) { return asEquality(term, leftIds, rightIds).has_value(); });
  const double factor =
      estimator.estimate(makePlan(*join, {left, plan})).rows / std::max(1.0, estimator.estimate(left).rows);
  conditions_.push_back({nullptr, bit(relation), factor});
}

bool JoinGraph::canJoin(RelationSet left, RelationSet right) const {
  return !isAttached(left) && (!isAttached(right) || covers(left, facts_[std::countr_zero(right)].needs));
}

bool JoinGraph::haveKeys(RelationSet left, RelationSet right) const {
  if (isAttached(right)) return facts_[std::countr_zero(right)].hasKeys;
  const auto spans = [=](RelationSet set) { return (set & left) != 0 && (set & right) != 0; };
  return std::ranges::any_of(classes_, spans, &Class::relations) ||
         std::ranges::any_of(conditions_, [&](const Condition& condition) {
           if (!spans(condition.reads) || !covers(left | right, condition.reads) ||
               !condition.expr->is(ExprKind::kCompare))
             return false;
           const Comparison comparison = condition.expr->comparison;
           const auto isOneSided = [&](const ExprPtr& operand) { return !spans(relationsOf(operand)); };
           return (comparison == Comparison::kEqual || comparison == Comparison::kIdentical) &&
                  std::ranges::all_of(condition.expr->arguments, isOneSided);
         });
}

bool JoinGraph::areLinked(RelationSet left, RelationSet right) const {
  const auto spans = [=](RelationSet set) { return (set & left) != 0 && (set & right) != 0; };
  const auto isOneRow = [&](RelationSet set) {
    return std::has_single_bit(set) && facts_[std::countr_zero(set)].rows <= 1;
  };
  return isAttached(right) || isOneRow(left) || isOneRow(right) ||
         std::ranges::any_of(classes_, spans, &Class::relations) ||
         std::ranges::any_of(conditions_,
                             [&](const Condition& c) { return spans(c.reads) && covers(left | right, c.reads); });
}

double JoinGraph::rows(RelationSet set) const {
  if (std::has_single_bit(set)) return facts_[std::countr_zero(set)].rows;
  // In logarithms, since the product of many tables' rows can pass the range of a double.
  double logRows = 0;
  forEachRelation(set & ~attached_, [&](size_t relation) {
    std::optional<double> composite;
    for (const auto& [other, factor] : facts_[relation].compositeFactors) {
      if (covers(set, bit(other))) composite = std::min(factor, composite.value_or(factor));
    }
    logRows += std::log(facts_[relation].rows * composite.value_or(1));
  });
  for (const Class& equal : classes_) {
    if (std::popcount(equal.relations & set) < 2) continue;
    double share = equal.domain;
    for (const Class::Member& member : equal.members)
      share *= covers(set, bit(member.relation)) ? member.share / equal.domain : 1;
    logRows += std::log(share);
  }
  for (const Condition& condition : conditions_) {
    if (condition.share != 1 && covers(set, condition.reads)) logRows += std::log(condition.share);
  }
  constexpr double kMostLogRows = 230;
  return std::exp(std::clamp(logRows, 0.0, kMostLogRows));
}

PlanPtr JoinGraph::leaf(size_t relation) const {
  ExprList terms;
  for (const Condition& condition : conditions_) {
    if (condition.reads == bit(relation) && !isAttached(bit(relation))) terms.push_back(condition.expr);
  }
  return addFilter(relations_[relation].plan, expr::conjunction(terms));
}

PlanPtr JoinGraph::join(RelationSet left, PlanPtr leftPlan, RelationSet right, PlanPtr rightPlan) const {
  ExprList terms;
  for (const Class& equal : classes_) {
    // The member of the smallest relation stands for each side, so that dynamic filters start from the largest.
    const auto memberIn = [&](RelationSet side) {
      return std::ranges::min_element(equal.members, {}, [&](const Class::Member& member) {
        return std::pair(!covers(side, bit(member.relation)), facts_[member.relation].rows);
      });
    };
    if ((equal.relations & left) != 0 && (equal.relations & right) != 0)
      terms.push_back(expr::equal(memberIn(left)->expr, memberIn(right)->expr));
  }
  for (const auto& [expr, reads, share] : conditions_) {
    const bool isNew = !covers(left, reads) && (!covers(right, reads) || isAttached(right));
    if (isNew && covers(left | right, reads)) terms.push_back(expr);
  }
  const ExprPtr condition = expr::conjunction(terms);
  PlanList sources{std::move(leftPlan), std::move(rightPlan)};
  if (isAttached(right))
    return addFilter(makePlan(*relations_[std::countr_zero(right)].attachment, std::move(sources)), condition);
  return makePlan(JoinNode{.filter = condition->isBoolean(true) ? nullptr : condition}, std::move(sources));
}

}  // namespace kaon
