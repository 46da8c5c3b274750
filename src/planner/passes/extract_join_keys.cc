#include "expression/builders.h"
#include "planner/passes/passes.h"
#include "planner/plan_facts.h"

namespace kaon {
namespace {

/// Equality of rows is that of their fields, in three-valued logic too.
ExprList splitRowEqualities(const ExprList& terms) {
  ExprList split;
  for (const ExprPtr& term : terms) {
    const bool comparesRows = term->is(ExprKind::kCompare) && term->comparison == Comparison::kEqual &&
                              term->arguments[0]->type->is(TypeKind::kRow) && term->deterministic;
    if (!comparesRows) {
      split.push_back(term);
      continue;
    }
    for (uint32_t i = 0; i < term->arguments[0]->type->children.size(); ++i) {
      const auto part = [&](const ExprPtr& row) {
        return row->is(ExprKind::kRow) ? row->arguments[i] : expr::field(row, i);
      };
      split.append_range(splitRowEqualities({expr::equal(part(term->arguments[0]), part(term->arguments[1]))}));
    }
  }
  return split;
}

class KeyExtractor {
 public:
  KeyExtractor(const PlanPtr& plan, ColumnAllocator& columns)
      : plan_(plan),
        columns_(columns),
        left_(idsOf(plan->source(0)->outputs())),
        right_(idsOf(plan->source(1)->outputs())) {}

  PlanPtr extract(JoinNode join) {
    ExprList remaining;
    for (const ExprPtr& term : splitRowEqualities(expr::conjuncts(join.filter))) {
      const std::optional<Equality> equality = asEquality(term, left_, right_);
      if (equality) join.keys.push_back(keyOf(*equality));
      // Keys are compared as by grouping, to which NaN and arrays with nulls equal themselves.
      const TypeRef type = equality ? equality->left->type : nullptr;
      if (!equality || (!equality->nullsEqual && !hasPlainEquality(type) && !type->isZoned()))
        remaining.push_back(term);
    }
    join.filter = remaining.empty() ? nullptr : expr::conjunction(remaining);
    if (join.markTest && join.keys.empty()) addKeysFromTest(join);
    PlanList sources;
    for (const size_t side : {0, 1}) sources.push_back(addColumns(plan_->source(side), std::move(computed_[side])));
    return makePlan(std::move(join), std::move(sources));
  }

 private:
  void addKeysFromTest(JoinNode& join) {
    for (const ExprPtr& term : splitRowEqualities(expr::conjuncts(join.markTest))) {
      const std::optional<Equality> equality = asEquality(term, left_, right_);
      if (equality && !equality->nullsEqual && !equality->left->type->isNested()) join.keys.push_back(keyOf(*equality));
    }
    join.keysFromTest = !join.keys.empty();
  }

  JoinKey keyOf(const Equality& equality) {
    return {columnFor(equality.left, 0), columnFor(equality.right, 1), equality.nullsEqual};
  }

  Column columnFor(const ExprPtr& operand, size_t side) {
    if (operand->is(ExprKind::kColumn)) return operand->asColumn();
    return computed_[side].emplace_back(columns_.make("key", operand->type), operand).output;
  }

  const PlanPtr& plan_;
  ColumnAllocator& columns_;
  ColumnSet left_;
  ColumnSet right_;
  std::array<std::vector<Assignment>, 2> computed_;
};

}  // namespace

PlanPtr extractJoinKeys(const PlanPtr& plan, PlanningContext& context) {
  const PlanPtr result = mapSources(plan, [&](const PlanPtr& source) { return extractJoinKeys(source, context); });
  const auto* join = result->as<JoinNode>();
  return join == nullptr ? result : KeyExtractor(result, context.columns).extract(*join);
}

}  // namespace kaon
