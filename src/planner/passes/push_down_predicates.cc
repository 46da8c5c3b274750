#include "base/cancellation.h"
#include "expression/builders.h"
#include "expression/simplifier.h"
#include "plan/columns.h"
#include "planner/passes/passes.h"
#include "planner/plan_facts.h"

namespace kaon {
namespace {

/// Removes and returns the terms that satisfy `test`.
template <typename Test>
ExprList extract(ExprList& terms, Test test) {
  const auto rest = std::ranges::stable_partition(terms, std::not_fn(test));
  ExprList taken(rest.begin(), rest.end());
  terms.erase(rest.begin(), rest.end());
  return taken;
}

ExprList extractOver(ExprList& terms, const ColumnSet& columns) {
  return extract(terms, [&](const ExprPtr& term) { return term->deterministic && usesOnly(term, columns); });
}

ExprPtr conjunctionOrNull(const ExprList& terms) { return terms.empty() ? nullptr : expr::conjunction(terms); }

/// What the disjunctions among `terms` say of one side alone: (a AND x) OR (b AND y) implies a OR b.
ExprList impliedByDisjunctions(const ExprList& terms, const ColumnSet& side) {
  ExprList implied;
  for (const ExprPtr& term : terms) {
    if (!term->is(ExprKind::kOr) || !term->deterministic || usesOnly(term, side)) continue;
    ExprList alternatives;
    for (const ExprPtr& alternative : term->arguments) {
      ExprList parts = expr::conjuncts(alternative);
      parts.append_range(impliedByDisjunctions(parts, side));
      // A part that may fail could be guarded by one of the other side.
      std::erase_if(parts, [&](const ExprPtr& part) { return part->mayFail || !usesOnly(part, side); });
      if (parts.empty()) break;
      alternatives.push_back(expr::conjunction(parts));
    }
    if (alternatives.size() == term->arguments.size()) implied.push_back(expr::disjunction(alternatives));
  }
  return implied;
}

/// What `terms` say of the columns `to`, given that the equalities among `conditions` hold between `from` and `to`.
ExprList impliedByEqualities(const ExprList& terms, const ExprList& conditions, const ColumnSet& from,
                             const ColumnSet& to) {
  Substitution partners;
  ColumnSet partnered;
  for (const ExprPtr& condition : conditions) {
    const std::optional<Equality> equality = asEquality(condition, from, to);
    if (!equality || !equality->left->is(ExprKind::kColumn) || !equality->right->is(ExprKind::kColumn)) continue;
    if (!hasPlainEquality(equality->left->type)) continue;
    partners.emplace(equality->left->column, equality->right);
    partnered.insert(equality->left->column);
  }
  ExprList implied;
  for (const ExprPtr& term : terms) {
    if (term->deterministic && !term->mayFail && usesAny(term, partnered) && usesOnly(term, partnered)) {
      implied.push_back(substitute(term, partners));
    }
  }
  return implied;
}

JoinType withoutNullExtension(JoinType type, bool rejectsLeftNulls, bool rejectsRightNulls) {
  using enum JoinType;
  if (type != kLeft && type != kRight && type != kFull) return type;
  const bool keepsLeft = type != kRight && !rejectsRightNulls;
  const bool keepsRight = type != kLeft && !rejectsLeftNulls;
  if (keepsLeft) return keepsRight ? kFull : kLeft;
  return keepsRight ? kRight : kInner;
}

class PredicatePusher {
 public:
  explicit PredicatePusher(PlanningContext& context) : context_(context) {}

  /// `plan` filtered by `terms`. `above` are conditions that will be applied further up.
  PlanPtr push(const PlanPtr& plan, ExprList terms, const ExprList& above = {}) {
    checkCancellation();
    if (const auto* filter = plan->as<FilterNode>()) {
      terms.insert_range(terms.begin(), expr::conjuncts(filter->predicate));
      return push(plan->source(), std::move(terms), above);
    }
    // What is left refers to an outer query or is not deterministic, and stays here.
    ExprList movable = extractOver(terms, idsOf(plan->outputs()));
    const PlanPtr result =
        std::visit([&](const auto& spec) { return through(spec, plan, movable, above); }, plan->spec());
    movable.append_range(terms);
    return movable.empty() ? result
                           : addFilter(result, simplifyPredicate(expr::conjunction(movable), context_.session));
  }

 private:
  // Each of these takes from `terms` what it can apply below the node.

  template <typename Spec>
  PlanPtr through(const Spec& spec, const PlanPtr& plan, ExprList& terms, const ExprList& /*above*/) {
    const ExprList passing = plan->sources().empty() ? ExprList() : extractOver(terms, transparentColumns(spec, plan));
    return mapSources(plan, [&](const PlanPtr& source) {
      return push(source, &source == plan->sources().data() ? passing : ExprList());
    });
  }

  /// The columns on which a filter does the same below the node as above it.
  template <typename Spec>
  static ColumnSet transparentColumns(const Spec& spec, const PlanPtr& plan) {
    if constexpr (std::is_same_v<Spec, WindowNode>) {
      return plainIds(spec.partition);
    } else {
      return idsOf(plan->source()->outputs());
    }
  }

  /// A filter on other types could tell apart the values of one group.
  static ColumnSet plainIds(std::vector<Column> keys) {
    std::erase_if(keys, [](const Column& key) { return !hasPlainEquality(key.type); });
    return idsOf(keys);
  }

  PlanPtr stop(const PlanPtr& plan) {
    return mapSources(plan, [&](const PlanPtr& source) { return push(source, {}); });
  }
  PlanPtr through(const LimitNode& /*node*/, const PlanPtr& plan, ExprList& /*terms*/, const ExprList& /*above*/) {
    return stop(plan);
  }
  PlanPtr through(const TopNNode& /*node*/, const PlanPtr& plan, ExprList& /*terms*/, const ExprList& /*above*/) {
    return stop(plan);
  }

  PlanPtr through(const AggregationNode& node, const PlanPtr& plan, ExprList& terms, const ExprList& /*above*/) {
    if (node.keys.empty() || !node.emptySets.empty()) return stop(plan);
    return withSources(plan, {push(plan->source(), extractOver(terms, plainIds(node.keys)))});
  }

  PlanPtr through(const ProjectNode& project, const PlanPtr& plan, ExprList& terms, const ExprList& above) {
    const Substitution definitions = definitionsOf(project);
    ExprList inlined;
    std::erase_if(terms, [&](const ExprPtr& term) {
      if (!canInline(definitions, {&term, 1})) return false;
      const ExprPtr below = substitute(term, definitions);
      if (below->deterministic) inlined.append_range(expr::conjuncts(simplifyPredicate(below, context_.session)));
      return below->deterministic;
    });
    ExprList known;
    for (const ExprPtr& term : above) {
      if (canInline(definitions, {&term, 1})) known.push_back(substitute(term, definitions));
    }
    return withSources(plan, {push(plan->source(), std::move(inlined), known)});
  }

  /// A shared plan needs only the rows that some reader wants.
  PlanPtr through(const ShareNode& share, const PlanPtr& plan, ExprList& terms, const ExprList& above) {
    const PlanPtr body = push(plan->source(1), std::exchange(terms, {}), above);
    const ExprList wanted = std::move(readersWant_[share.shareId]);
    ExprList needed;
    if (!wanted.empty() && std::ranges::none_of(wanted, [](const ExprPtr& one) { return one->isBoolean(true); })) {
      needed = expr::conjuncts(simplifyPredicate(expr::disjunction(wanted), context_.session));
      for (const Column& column : columnsOf(expr::conjunction(needed)))
        needed.append_range(impliedByDisjunctions(needed, {column.id}));
    }
    return withSources(plan, {push(plan->source(0), std::move(needed)), body});
  }

  PlanPtr through(const SharedScanNode& scan, const PlanPtr& plan, ExprList& terms, const ExprList& /*above*/) {
    Substitution names;
    for (const auto& [column, id] : std::views::zip(scan.columns, scan.shared))
      names.emplace(column.id, expr::column({id, column.type}));
    const ExprList harmless(std::from_range, std::views::filter(terms, std::not_fn(&Expr::mayFail)));
    readersWant_[scan.shareId].push_back(substitute(expr::conjunction(harmless), names));
    return plan;
  }

  PlanPtr through(const UnionNode& node, const PlanPtr& plan, ExprList& terms, const ExprList& /*above*/) {
    const ExprPtr predicate = conjunctionOrNull(std::exchange(terms, {}));
    auto inputs = node.inputs.begin();
    return mapSources(plan, [&](const PlanPtr& source) {
      Substitution names;
      for (const auto& [output, input] : std::views::zip(node.columns, *inputs++))
        names.emplace(output.id, expr::column(input));
      return push(source, expr::conjuncts(substitute(predicate, names)));
    });
  }

  PlanPtr through(const JoinNode& original, const PlanPtr& plan, ExprList& terms, const ExprList& above) {
    if (PlanPtr semi = markToSemiJoin(original, plan, terms)) return push(semi, std::exchange(terms, {}), above);
    const std::array sides{idsOf(plan->source(0)->outputs()), idsOf(plan->source(1)->outputs())};
    ExprList known = above;
    known.append_range(terms);
    const auto rejects = [&](const ColumnSet& side) {
      return std::ranges::any_of(known, [&](const ExprPtr& term) { return rejectsNulls(term, side); });
    };
    JoinNode join = original;
    if (join.type != JoinType::kInner)
      join.type = withoutNullExtension(join.type, rejects(sides[0]), rejects(sides[1]));
    ExprList conditions = expr::conjuncts(join.filter);
    if (join.type == JoinType::kInner) conditions.append_range(std::exchange(terms, {}));

    // A filter above moves to a side that is never padded with nulls, and a condition to one whose unmatched rows
    // vanish.
    using enum JoinType;
    const bool matchesOnly = join.type == kInner || join.type == kSemi;
    const std::array takesTerms{join.type != kRight && join.type != kFull, join.type == kRight};
    const std::array takesConditions{matchesOnly || join.type == kRight, join.type != kRight && join.type != kFull};
    std::array<ExprList, 2> pushed;
    for (const size_t side : {0, 1}) {
      if (takesTerms[side]) moveOver(terms, sides[side], pushed[side]);
    }
    for (const size_t side : {1, 0}) {
      if (!takesConditions[side]) continue;
      ExprList facts = conditions;
      facts.append_range(pushed[1 - side]);
      const ExprList implied = impliedByEqualities(facts, conditions, sides[1 - side], sides[side]);
      moveOver(conditions, sides[side], pushed[side]);
      pushed[side].append_range(implied);
    }
    if (join.type == kInner) {
      // Conditions on an outer query stay in a filter, where decorrelation looks for them.
      const ColumnSet own = idsOf(plan->outputs());
      terms = extract(conditions, [&](const ExprPtr& term) { return !usesOnly(term, own); });
    }
    join.filter = conditions.empty() ? nullptr : simplifyPredicate(expr::conjunction(conditions), context_.session);

    PlanList sources;
    for (const size_t side : {0, 1}) {
      ExprList later = takesTerms[side] || join.type == kInner ? above : ExprList();
      if (takesConditions[side]) later.append_range(conditions);
      std::erase_if(later, [&](const ExprPtr& term) { return !usesAny(term, sides[side]); });
      sources.push_back(push(plan->source(side), std::move(pushed[side]), later));
    }
    return makePlan(std::move(join), std::move(sources));
  }

  static void moveOver(ExprList& terms, const ColumnSet& side, ExprList& pushed) {
    pushed.append_range(extractOver(terms, side));
    pushed.append_range(impliedByDisjunctions(terms, side));
  }

  /// A mark that must be true, or false, only chooses rows.
  static PlanPtr markToSemiJoin(const JoinNode& join, const PlanPtr& plan, ExprList& terms) {
    if (join.type != JoinType::kMark) return nullptr;
    const ExprPtr mark = expr::column(*join.mark);
    for (const bool wanted : {true, false}) {
      // NOT IN stays a mark join, which can hash on the test, unless the condition gives other keys.
      if (!wanted && join.markTest && !join.filter) continue;
      const ExprPtr term = wanted ? mark : expr::negation(mark);
      if (std::erase_if(terms, [&](const ExprPtr& other) { return sameExpr(other, term); }) == 0) continue;
      const ExprPtr test =
          wanted || !join.markTest ? join.markTest : expr::coalesce({join.markTest, expr::boolean(true)});
      const JoinNode semi{.type = wanted ? JoinType::kSemi : JoinType::kAnti,
                          .filter = expr::conjunction({join.filter, test})};
      return addColumns(makePlan(semi, plan->sources()), {{*join.mark, expr::boolean(wanted)}});
    }
    return nullptr;
  }

  PlanningContext& context_;
  /// For each shared plan, the filter of each of its readers.
  std::unordered_map<uint32_t, ExprList> readersWant_;
};

}  // namespace

PlanPtr pushDownPredicates(const PlanPtr& plan, PlanningContext& context) {
  return PredicatePusher(context).push(plan, {});
}

}  // namespace kaon
