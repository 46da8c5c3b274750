#include "function/resolution/binding.h"

#include "function/resolution/coercion.h"

namespace kaon {
namespace {

using Form = NumberPattern::Form;

/// A lambda's result may widen its own parameters, as in reduce(), and a growing decimal does so 38 times.
constexpr int kMaxLambdaRounds = 40;

bool isLambda(const TypePattern& pattern) { return pattern.kind == TypeKind::kFunction; }

}  // namespace

std::optional<std::vector<TypeRef>> Binding::bindArguments(std::span<const ArgumentType> arguments) {
  if (!signature_.takes(arguments.size())) return std::nullopt;
  bool hasLambdas = false;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const TypePattern& pattern = signature_.argument(i);
    const TypeRef type = arguments[i].type;
    if (type == nullptr) {
      if (!isLambda(pattern) || pattern.children.size() != arguments[i].lambdaArity + 1) return std::nullopt;
      hasLambdas = true;
    } else if (isLambda(pattern) != type->is(TypeKind::kFunction) || !cover(pattern, type)) {
      return std::nullopt;
    }
  }
  std::vector<TypeRef> bodies;
  if (hasLambdas && !coverLambdas(arguments, bodies)) return std::nullopt;
  if (!meetsConstraints()) return std::nullopt;

  std::vector<TypeRef> bound;
  bound.reserve(arguments.size());
  for (size_t i = 0; i < arguments.size(); ++i) {
    bound.push_back(i < signature_.arguments.size() ? instantiate(signature_.arguments[i]) : bound.back());
    const bool lambda = arguments[i].type == nullptr;
    const TypeRef from = lambda ? bodies[i] : arguments[i].type;
    const TypeRef to = lambda ? bound.back()->children.back() : bound.back();
    if (!canCoerce(from, to)) return std::nullopt;
  }
  return bound;
}

bool Binding::bindCast(TypeRef from, TypeRef to) {
  const auto mayBe = [](const TypePattern& pattern, TypeRef type) {
    return pattern.concrete != nullptr ? pattern.concrete == type : pattern.variable || type->is(pattern.kind);
  };
  const TypePattern& source = signature_.arguments[0];
  const TypePattern& target = signature_.result;
  return mayBe(source, from) && mayBe(target, to) && cover(source, from) && cover(target, to) && meetsConstraints() &&
         instantiate(source) == from && instantiate(target) == to;
}

bool Binding::cover(const TypePattern& pattern, TypeRef type) {
  if (pattern.concrete != nullptr) return canCoerce(type, pattern.concrete);
  if (pattern.variable) {
    TypeRef& bound = types_[*pattern.variable];
    bound = bound == nullptr ? type : commonSupertype(bound, type);
    return bound != nullptr;
  }
  if (pattern.children.empty()) return coverNumbers(pattern, type);
  const bool unknown = type->is(TypeKind::kUnknown);
  if (!unknown && (!type->is(pattern.kind) || type->children.size() != pattern.children.size())) return false;
  for (size_t i = 0; i < pattern.children.size(); ++i) {
    if (!cover(pattern.children[i], unknown ? type : type->children[i])) return false;
  }
  return true;
}

bool Binding::coverNumbers(const TypePattern& pattern, TypeRef type) {
  type = coerceToKind(type, pattern.kind);
  if (type == nullptr) return false;
  const bool seenBefore = std::ranges::all_of(pattern.numbers, [this](const NumberPattern& number) {
    return number.form == Form::kVariable && numbers_[number.value] != kUnbound;
  });
  if (seenBefore) type = commonSupertype(type, instantiate(pattern));
  const std::array<int64_t, 2> values{type->isText() ? type->length : type->precision, type->scale};
  for (size_t i = 0; i < pattern.numbers.size(); ++i) {
    if (pattern.numbers[i].form != Form::kVariable) continue;
    int64_t& bound = numbers_[pattern.numbers[i].value];
    bound = std::max(bound, values[i]);
  }
  return true;
}

bool Binding::coverLambdas(std::span<const ArgumentType> arguments, std::vector<TypeRef>& bodies) {
  bodies.resize(arguments.size());
  std::vector<std::vector<TypeRef>> typedWith(arguments.size());
  for (int round = 0; round < kMaxLambdaRounds; ++round) {
    bool settled = true;
    for (size_t i = 0; i < arguments.size(); ++i) {
      if (arguments[i].type != nullptr) continue;
      const std::vector<TypePattern>& parts = signature_.argument(i).children;
      std::vector<TypeRef> parameters;
      for (size_t p = 0; p + 1 < parts.size(); ++p) parameters.push_back(instantiate(parts[p]));
      if (bodies[i] != nullptr && parameters == typedWith[i]) continue;
      settled = false;
      bodies[i] = arguments[i].typeLambdaBody(parameters);
      typedWith[i] = std::move(parameters);
      if (bodies[i] == nullptr || !cover(parts.back(), bodies[i])) return false;
    }
    if (settled) return true;
  }
  return false;
}

bool Binding::meetsConstraints() const {
  for (size_t i = 0; i < signature_.constraints.size(); ++i) {
    if (types_[i] == nullptr) continue;
    if (signature_.constraints[i] == TypeConstraint::kComparable && !types_[i]->comparable) return false;
    if (signature_.constraints[i] == TypeConstraint::kOrderable && !types_[i]->orderable) return false;
  }
  return true;
}

int64_t Binding::evaluate(const NumberPattern& pattern) const {
  if (pattern.form == Form::kConstant) return pattern.value;
  if (pattern.form == Form::kVariable) {
    KAON_CHECK(numbers_[pattern.value] != kUnbound);
    return numbers_[pattern.value];
  }
  const int64_t left = evaluate(pattern.operands[0]);
  const int64_t right = evaluate(pattern.operands[1]);
  switch (pattern.form) {
    case Form::kAdd:
      return left + right;
    case Form::kSubtract:
      return left - right;
    case Form::kMultiply:
      return left * right;
    case Form::kMin:
      return std::min(left, right);
    default:
      return std::max(left, right);
  }
}

TypeRef Binding::instantiate(const TypePattern& pattern) const {
  if (pattern.concrete != nullptr) return pattern.concrete;
  if (pattern.variable) return types_[*pattern.variable] != nullptr ? types_[*pattern.variable] : unknownType();
  if (!pattern.children.empty()) {
    std::vector<TypeRef> children;
    children.reserve(pattern.children.size());
    for (const TypePattern& child : pattern.children) children.push_back(instantiate(child));
    return typeWithChildren(pattern.kind, std::move(children), pattern.fieldNames);
  }
  const int64_t first = evaluate(pattern.numbers[0]);
  switch (pattern.kind) {
    case TypeKind::kDecimal:
      return decimalType(first, evaluate(pattern.numbers.at(1)));
    case TypeKind::kVarchar:
      return varcharType(std::min<int64_t>(first, kUnboundedLength));
    case TypeKind::kChar:
      return charType(first);
    default:
      return temporalType(pattern.kind, first);
  }
}

}  // namespace kaon
