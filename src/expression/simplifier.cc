#include "expression/simplifier.h"

#include "data/block_ops.h"
#include "expression/builders.h"
#include "expression/evaluator.h"

namespace kaon {
namespace {

/// Larger results stay expressions, so that plans stay small.
constexpr size_t kLargestFoldedBytes = 1 << 20;
/// Planning is charged to no query, so what needs more than this is left to execution.
constexpr int64_t kMaxFoldingMemory = 64 << 20;

bool isConstant(const ExprPtr& expr) { return expr->is(ExprKind::kConstant); }

BlockPtr evaluateOnce(const ExprPtr& expr, const Session& session) {
  return Evaluator({expr}, {}, session).evaluate(Page{.rows = 1}).front();
}

Comparison opposite(Comparison comparison) {
  using enum Comparison;
  constexpr std::array kOpposites{kNotEqual, kEqual, kGreaterOrEqual, kGreater, kLessOrEqual, kLess};
  return kOpposites.at(static_cast<size_t>(comparison));
}

/// Whether the cast never fails, keeps the order, and gives different values different results.
bool keepsOrder(const Expr& cast) {
  if (!expr::isCast(cast)) return false;
  const TypeRef from = cast.arguments[0]->type;
  const TypeRef to = cast.type;
  if (from->is(TypeKind::kDate)) return to->is(TypeKind::kTimestamp);
  if (!canCoerce(from, to)) return false;
  if (from->isInteger() && to->is(TypeKind::kDouble)) return from->physical == Physical::kInt32;
  const auto isExact = [](TypeRef type) { return type->isInteger() || type->is(TypeKind::kDecimal); };
  const bool keepsDigits =
      to->scale >= from->scale && (to->isInteger() || to->precision < kMaxDecimalPrecision || to->scale == from->scale);
  return isExact(from) && isExact(to) && keepsDigits;
}

ExprList withoutRepeats(const ExprList& terms) {
  ExprSet seen;
  ExprList distinct;
  for (const ExprPtr& term : terms) {
    if (!term->deterministic || seen.insert(term).second) distinct.push_back(term);
  }
  return distinct;
}

class Simplifier {
 public:
  explicit Simplifier(const Session& session) : session_(session) {}

  ExprPtr simplify(const ExprPtr& expr) const {
    if (expr->arguments.empty() && !expr->is(ExprKind::kCall)) return expr;
    const ExprPtr result = reduce(mapArguments(expr, [&](const ExprPtr& argument) { return simplify(argument); }));
    return sameExpr(result, expr) ? expr : result;
  }

 private:
  /// `expr` has simplified arguments.
  ExprPtr reduce(const ExprPtr& expr) const {
    const ExprList& arguments = expr->arguments;
    if (expr->deterministic && !expr->is(ExprKind::kLambda) && std::ranges::all_of(arguments, isConstant)) {
      if (ExprPtr folded = fold(expr)) return folded;
    }
    switch (expr->kind) {
      case ExprKind::kCall: {
        const bool isNull =
            expr->function.traits().propagatesNulls && std::ranges::any_of(arguments, &Expr::isNullConstant);
        return isNull ? expr::null(expr->type) : expr;
      }
      case ExprKind::kCompare:
        return reduceComparison(expr->comparison, arguments[0], arguments[1]);
      case ExprKind::kAnd:
        return reduceAnd(arguments);
      case ExprKind::kOr:
        return reduceOr(arguments);
      case ExprKind::kNot:
        return negate(arguments[0]);
      case ExprKind::kIn:
        return reduceIn(expr);
      case ExprKind::kCase:
        return reduceCase(arguments);
      case ExprKind::kCoalesce:
        return reduceCoalesce(expr);
      case ExprKind::kTry:
        return expr::tryOrNull(arguments[0]);
      case ExprKind::kField:
        return arguments[0]->is(ExprKind::kRow) ? arguments[0]->arguments[expr->field] : expr;
      case ExprKind::kLet:
        if (!isConstant(arguments[0]) && !arguments[0]->is(ExprKind::kColumn)) return expr;
        return simplify(substitute(arguments[1], {{expr->variables[0].id, arguments[0]}}));
      default:
        return expr;
    }
  }

  /// Null if it fails or is large.
  ExprPtr fold(const ExprPtr& expr) const {
    if (isConstant(expr)) return expr;
    const auto memory = std::make_shared<MemoryAccount>("the memory for a constant", nullptr, kMaxFoldingMemory);
    const MemoryScope scope(memory);
    try {
      const BlockPtr result = evaluateOnce(expr, session_);
      if (logicalSize(*result) > kLargestFoldedBytes) return nullptr;
      return expr::constant(expr->type, valueAt(expr->type, *result, 0));
    } catch (const Error&) {
      return nullptr;
    }
  }

  /// The constant of `type` that casts to exactly `constant`, or null.
  ExprPtr narrowed(const ExprPtr& constant, TypeRef type) const {
    if (!isConstant(constant) || !findCast(constant->type, type)) return nullptr;
    const ExprPtr narrow = fold(expr::cast(constant, type));
    return narrow && sameExpr(fold(expr::cast(narrow, constant->type)), constant) ? narrow : nullptr;
  }

  ExprPtr reduceComparison(Comparison comparison, const ExprPtr& left, const ExprPtr& right) const {
    if (isConstant(left) && !isConstant(right)) return reduceComparison(flip(comparison), right, left);
    if (right->isNullConstant()) {
      return comparison == Comparison::kIdentical ? expr::isNull(left) : expr::null(booleanType());
    }
    if (keepsOrder(*left)) {
      const ExprPtr& inner = left->arguments[0];
      if (const ExprPtr bound = narrowed(right, inner->type)) return reduceComparison(comparison, inner, bound);
    }
    if (left->is(ExprKind::kRow) && right->is(ExprKind::kRow) && comparison == Comparison::kEqual) {
      ExprList terms;
      for (const auto& [a, b] : std::views::zip(left->arguments, right->arguments))
        terms.push_back(reduce(expr::equal(a, b)));
      return reduceAnd(terms);
    }
    return expr::compare(comparison, left, right);
  }

  static ExprPtr reduceAnd(const ExprList& arguments) {
    const ExprList terms = withoutRepeats(expr::conjuncts(expr::conjunction(arguments)));
    const bool isFalse = std::ranges::any_of(terms, [](const ExprPtr& term) { return term->isBoolean(false); });
    return isFalse ? expr::boolean(false) : expr::conjunction(terms);
  }

  static ExprPtr reduceOr(const ExprList& arguments) {
    const ExprList terms = mergeEqualities(withoutRepeats(expr::disjuncts(expr::disjunction(arguments))));
    if (std::ranges::any_of(terms, [](const ExprPtr& term) { return term->isBoolean(true); }))
      return expr::boolean(true);
    if (terms.size() < 2) return expr::disjunction(terms);

    // (a AND b) OR (a AND c) is a AND (b OR c), in which a may be a join key.
    ExprList common = expr::conjuncts(terms.front());
    for (const ExprPtr& term : terms) {
      const ExprList parts = expr::conjuncts(term);
      const ExprSet present(parts.begin(), parts.end());
      std::erase_if(common, [&](const ExprPtr& part) { return !part->deterministic || !present.contains(part); });
      if (common.empty()) return expr::disjunction(terms);
    }
    const ExprSet factored(common.begin(), common.end());
    ExprList rests;
    for (const ExprPtr& term : terms) {
      ExprList parts = expr::conjuncts(term);
      std::erase_if(parts, [&](const ExprPtr& part) { return factored.contains(part); });
      rests.push_back(expr::conjunction(parts));
    }
    common.push_back(reduceOr(rests));
    return reduceAnd(common);
  }

  /// x = 1 OR x = 2 OR x IN (3, 4) is one look-up.
  static ExprList mergeEqualities(const ExprList& terms) {
    const auto isLookUp = [](const ExprPtr& term) {
      const bool testsEquality =
          term->is(ExprKind::kIn) || (term->is(ExprKind::kCompare) && term->comparison == Comparison::kEqual);
      return testsEquality && term->deterministic &&
             std::ranges::all_of(term->arguments | std::views::drop(1), isConstant);
    };
    ExprMap<ExprList> candidates;
    for (const ExprPtr& term : terms) {
      if (isLookUp(term)) candidates[term->arguments[0]].append_range(term->arguments | std::views::drop(1));
    }
    ExprList merged;
    for (const ExprPtr& term : terms) {
      if (!isLookUp(term)) {
        merged.push_back(term);
      } else if (auto entry = candidates.extract(term->arguments[0])) {
        merged.push_back(entry.mapped().size() < term->arguments.size() ? term : expr::in(entry.key(), entry.mapped()));
      }
    }
    return merged;
  }

  ExprPtr negate(const ExprPtr& value) const {
    if (value->is(ExprKind::kNot)) return value->arguments[0];
    if (isConstant(value)) return value->value.isNull() ? value : expr::boolean(!value->value.asBoolean());
    if (value->is(ExprKind::kAnd) || value->is(ExprKind::kOr)) {
      ExprList terms;
      for (const ExprPtr& term : value->arguments) terms.push_back(negate(term));
      return value->is(ExprKind::kAnd) ? reduceOr(terms) : reduceAnd(terms);
    }
    if (value->is(ExprKind::kCompare) && value->comparison != Comparison::kIdentical) {
      // NaN is neither less than a number nor at least that number.
      const TypeRef type = value->arguments[0]->type;
      const bool isTotal = !type->isFloating() && !type->isNested() && !type->is(TypeKind::kNumber);
      if (isTotal || value->comparison < Comparison::kLess) {
        return expr::compare(opposite(value->comparison), value->arguments[0], value->arguments[1]);
      }
    }
    return expr::negation(value);
  }

  ExprPtr reduceIn(const ExprPtr& in) const {
    const ExprPtr& value = in->arguments[0];
    if (value->isNullConstant()) return expr::null(booleanType());
    if (in->arguments.size() == 2) return reduceComparison(Comparison::kEqual, value, in->arguments[1]);
    if (!keepsOrder(*value)) return in;
    ExprList candidates;
    for (const ExprPtr& candidate : in->arguments | std::views::drop(1)) {
      candidates.push_back(narrowed(candidate, value->arguments[0]->type));
      if (!candidates.back()) return in;
    }
    return expr::in(value->arguments[0], std::move(candidates));
  }

  static ExprPtr reduceCase(const ExprList& arguments) {
    ExprList branches;
    for (size_t i = 0; i + 1 < arguments.size(); i += 2) {
      if (arguments[i]->isBoolean(true)) return expr::caseWhen(std::move(branches), arguments[i + 1]);
      if (!isConstant(arguments[i])) branches.insert(branches.end(), {arguments[i], arguments[i + 1]});
    }
    return expr::caseWhen(std::move(branches), arguments.back());
  }

  static ExprPtr reduceCoalesce(const ExprPtr& coalesce) {
    ExprList values;
    for (const ExprPtr& value : withoutRepeats(coalesce->arguments)) {
      if (value->isNullConstant()) continue;
      values.push_back(value);
      if (isConstant(value)) break;
    }
    return values.empty() ? expr::null(coalesce->type) : expr::coalesce(std::move(values));
  }

  const Session& session_;
};

ExprPtr nullAsFalse(const ExprPtr& predicate) {
  if (predicate->isNullConstant()) return expr::boolean(false);
  return predicate->is(ExprKind::kAnd) || predicate->is(ExprKind::kOr) ? mapArguments(predicate, nullAsFalse)
                                                                       : predicate;
}

}  // namespace

Value evaluateConstant(const ExprPtr& expr, const Session& session) {
  return isConstant(expr) ? expr->value : valueAt(expr->type, *evaluateOnce(expr, session), 0);
}

ExprPtr simplify(const ExprPtr& expr, const Session& session) { return Simplifier(session).simplify(expr); }

ExprPtr simplifyPredicate(const ExprPtr& predicate, const Session& session) {
  const ExprPtr simple = simplify(predicate, session);
  const ExprPtr twoValued = nullAsFalse(simple);
  return twoValued == simple ? simple : simplify(twoValued, session);
}

bool yieldsNull(const ExprPtr& expr, const ColumnSet& columns) {
  const auto isNull = [&](const ExprPtr& argument) { return yieldsNull(argument, columns); };
  const ExprList& arguments = expr->arguments;
  switch (expr->kind) {
    case ExprKind::kConstant:
      return expr->value.isNull();
    case ExprKind::kColumn:
      return columns.contains(expr->column);
    case ExprKind::kCall:
      return expr->function.traits().propagatesNulls && std::ranges::any_of(arguments, isNull);
    case ExprKind::kCompare:
      return expr->comparison != Comparison::kIdentical && std::ranges::any_of(arguments, isNull);
    case ExprKind::kRetype:
    case ExprKind::kNot:
    case ExprKind::kIn:
    case ExprKind::kTry:
    case ExprKind::kField:
      return isNull(arguments[0]);
    case ExprKind::kAnd:
    case ExprKind::kOr:
    case ExprKind::kCoalesce:
      return std::ranges::all_of(arguments, isNull);
    case ExprKind::kCase:
      return isNull(arguments.back()) &&
             std::ranges::all_of(arguments | std::views::drop(1) | std::views::stride(2), isNull);
    case ExprKind::kLet: {
      ColumnSet nulls = columns;
      if (isNull(arguments[0])) nulls.insert(expr->variables[0].id);
      return yieldsNull(arguments[1], nulls);
    }
    default:
      return false;
  }
}

bool rejectsNulls(const ExprPtr& predicate, const ColumnSet& columns) {
  const auto rejects = [&](const ExprPtr& term) { return rejectsNulls(term, columns); };
  if (predicate->is(ExprKind::kAnd)) return std::ranges::any_of(predicate->arguments, rejects);
  if (predicate->is(ExprKind::kOr)) return std::ranges::all_of(predicate->arguments, rejects);
  if (predicate->is(ExprKind::kNot) && predicate->arguments[0]->is(ExprKind::kIsNull)) {
    return yieldsNull(predicate->arguments[0]->arguments[0], columns);
  }
  return predicate->isBoolean(false) || yieldsNull(predicate, columns);
}

}  // namespace kaon
