#include <fmt/ranges.h>

#include "base/text.h"
#include "function/definition.h"
#include "function/resolution/binding.h"

namespace kaon {
namespace {

using Arguments = std::span<const ArgumentType>;

struct Candidate {
  const FunctionDefinition* definition;
  Binding binding;
  std::vector<TypeRef> argumentTypes;
};
using Candidates = std::vector<const Candidate*>;

std::vector<ArgumentType> asArguments(std::span<const TypeRef> types) {
  std::vector<ArgumentType> arguments;
  arguments.reserve(types.size());
  for (const TypeRef type : types) arguments.push_back({.type = type});
  return arguments;
}

bool isUnknown(const ArgumentType& argument) { return argument.type == unknownType(); }

/// Types that the type system knows but whose casts and functions are missing.
void refuseUnfinishedType(TypeRef type, Location location) {
  using enum TypeKind;
  if (type == nullptr) return;
  if (type->is(kNumber) || type->is(kVariant) || (type->kind >= kHyperLogLog && type->kind <= kQDigest)) {
    throwErrorAt(location, ErrorCode::kNotSupported, "Type {} is not supported yet", type->name);
  }
  for (const TypeRef child : type->children) refuseUnfinishedType(child, location);
}

FunctionRef withVariant(const FunctionDefinition& definition, FunctionRef function) {
  const bool safe = definition.neverFailsIf != nullptr && definition.neverFailsIf(function);
  function.id = safe ? definition.infallibleId : definition.id;
  return function;
}

class OverloadResolver {
 public:
  OverloadResolver(std::string_view name, Arguments arguments, const Session& session, Location location)
      : name_(name), arguments_(arguments), session_(session), location_(location), overloads_(overloadsOf(name)) {}

  FunctionRef resolve() {
    if (overloads_.empty()) failUnknownName();
    std::vector<Candidate> applicable;
    for (const FunctionDefinition* definition : overloads_) {
      Binding binding(definition->signature);
      if (auto types = binding.bindArguments(arguments_)) {
        applicable.push_back({definition, binding, std::move(*types)});
      }
    }
    if (applicable.empty()) failNoOverload();
    Candidates all;
    for (const Candidate& candidate : applicable) all.push_back(&candidate);
    const Candidate& chosen = choose(all);
    return withVariant(*chosen.definition, {.argumentTypes = chosen.argumentTypes, .resultType = resultType(chosen)});
  }

 private:
  static Candidates filter(Candidates candidates, const std::function<bool(const Candidate&)>& keep) {
    std::erase_if(candidates, [&](const Candidate* candidate) { return !keep(*candidate); });
    return candidates;
  }

  /// Whether `other` would take the arguments of `candidate`.
  static bool isAsSpecific(const Candidate& candidate, const Candidate& other) {
    return Binding(other.definition->signature).bindArguments(asArguments(candidate.argumentTypes)).has_value();
  }

  /// Of equally specific candidates, the one declared first stays.
  static Candidates mostSpecific(const Candidates& candidates) {
    Candidates best;
    for (const Candidate* next : candidates) {
      if (std::ranges::any_of(best, [&](const Candidate* kept) { return isAsSpecific(*kept, *next); })) continue;
      std::erase_if(best, [&](const Candidate* kept) { return isAsSpecific(*next, *kept); });
      best.push_back(next);
    }
    return best;
  }

  bool needsNoCast(const Candidate& candidate, bool exceptOfNulls) const {
    for (size_t i = 0; i < arguments_.size(); ++i) {
      if (arguments_[i].type == nullptr || (exceptOfNulls && isUnknown(arguments_[i]))) continue;
      if (arguments_[i].type != candidate.argumentTypes[i]) return false;
    }
    return true;
  }

  /// An exact match comes first, then one with type variables, then the most specific of those that need casts.
  const Candidate& choose(const Candidates& all) const {
    const Candidates exact = filter(all, [&](const Candidate& candidate) { return needsNoCast(candidate, false); });
    for (const Candidate* candidate : exact) {
      if (candidate->definition->signature.constraints.empty()) return *candidate;
    }
    if (!exact.empty()) return *mostSpecific(exact).front();

    Candidates best = mostSpecific(all);
    if (best.size() > 1 && std::ranges::any_of(arguments_, isUnknown)) {
      Candidates castingOnlyNulls =
          filter(all, [&](const Candidate& candidate) { return needsNoCast(candidate, true); });
      if (!castingOnlyNulls.empty()) best = std::move(castingOnlyNulls);
      // The choice is immaterial if each gives a null of the same type.
      const TypeRef type = resultType(*best.front());
      const auto givesThatNull = [&](const Candidate* candidate) {
        const FunctionTraits& traits = candidate->definition->traits;
        return traits.kind == FunctionKind::kScalar && traits.propagatesNulls && resultType(*candidate) == type;
      };
      if (std::ranges::all_of(best, givesThatNull)) best.resize(1);
    }
    if (best.size() > 1) failAmbiguous(best);
    return *best.front();
  }

  TypeRef resultType(const Candidate& candidate) const {
    try {
      const auto rule = candidate.definition->resultType;
      return rule != nullptr ? rule(candidate.argumentTypes, session_) : candidate.binding.resultType();
    } catch (const Error& error) {
      throw Error(error.code(), error.message(), location_);
    }
  }

  [[noreturn]] void failUnknownName() const {
    if (name_.starts_with('$')) throwErrorAt(location_, ErrorCode::kNotSupported, "{} is not supported yet", name_);
    const std::optional<std::string> nearest = nearestName(name_, functionNames());
    throwErrorAt(location_, ErrorCode::kFunctionNotFound, "Function '{}' not registered{}", name_,
                 nearest ? fmt::format(". Did you mean '{}'?", *nearest) : "");
  }

  [[noreturn]] void failAmbiguous(const Candidates& candidates) const {
    std::vector<std::string> texts;
    for (const Candidate* candidate : candidates) texts.push_back(describe(*candidate->definition));
    throwErrorAt(location_, ErrorCode::kAmbiguousFunctionCall,
                 "Could not choose a best candidate operator. Explicit type casts must be added. Candidates are: {}",
                 fmt::join(texts, ", "));
  }

  std::string describe(const FunctionDefinition& definition) const {
    return fmt::format("{}({})", name_, definition.signature.argumentsText);
  }

  void checkLambdaArity(size_t index) const {
    std::optional<size_t> expected;
    for (const FunctionDefinition* definition : overloads_) {
      if (!definition->signature.takes(arguments_.size())) continue;
      const TypePattern& pattern = definition->signature.argument(index);
      if (pattern.kind != TypeKind::kFunction) continue;
      expected = pattern.children.size() - 1;
      if (expected == arguments_[index].lambdaArity) return;
    }
    if (!expected) return;
    throwErrorAt(location_, ErrorCode::kInvalidParameterUsage, "Expected a lambda that takes {} argument(s) but got {}",
                 *expected, arguments_[index].lambdaArity);
  }

  std::string describeOperation(const std::vector<std::string>& types) const {
    static const std::map<std::string_view, std::string_view> kInfix{
        {"$add", "+"}, {"$subtract", "-"}, {"$multiply", "*"}, {"$divide", "/"}, {"$modulus", "%"}, {"$like", "LIKE"}};
    if (const auto infix = kInfix.find(name_); infix != kInfix.end() && types.size() >= 2) {
      return fmt::format("{} {} {}{}", types[0], infix->second, types[1],
                         types.size() > 2 ? " ESCAPE " + types[2] : "");
    }
    if (name_ == "$subscript" && types.size() == 2) return fmt::format("{}[{}]", types[0], types[1]);
    return fmt::format("{}({})", name_ == "$negate" ? "-" : name_.substr(1), fmt::join(types, ", "));
  }

  [[noreturn]] void failNoOverload() const {
    std::vector<std::string> types;
    for (size_t i = 0; i < arguments_.size(); ++i) {
      refuseUnfinishedType(arguments_[i].type, location_);
      if (arguments_[i].type == nullptr) checkLambdaArity(i);
      types.push_back(arguments_[i].type != nullptr ? arguments_[i].type->name : "<function>");
    }
    if (name_ == "$array") {
      throwErrorAt(location_, ErrorCode::kTypeMismatch,
                   "All ARRAY elements must be the same type or coercible to a common type. Found: {}",
                   fmt::join(std::set(types.begin(), types.end()), ", "));
    }
    if (name_.starts_with('$')) {
      throwErrorAt(location_, ErrorCode::kTypeMismatch, "Cannot apply operator: {}", describeOperation(types));
    }
    std::vector<std::string> expected;
    for (const FunctionDefinition* definition : overloads_) expected.push_back(describe(*definition));
    throwErrorAt(location_, ErrorCode::kFunctionNotFound, "Unexpected parameters ({}) for function {}. Expected: {}",
                 fmt::join(types, ", "), name_, fmt::join(expected, ", "));
  }

  std::string_view name_;
  Arguments arguments_;
  const Session& session_;
  Location location_;
  std::span<const FunctionDefinition* const> overloads_;
};

}  // namespace

FunctionRef resolveFunction(std::string_view name, Arguments arguments, const Session& session, Location location) {
  return OverloadResolver(name, arguments, session, location).resolve();
}

FunctionRef resolveFunction(std::string_view name, std::span<const TypeRef> arguments, const Session& session,
                            Location location) {
  return resolveFunction(name, asArguments(arguments), session, location);
}

std::optional<FunctionRef> findCast(TypeRef from, TypeRef to) {
  FunctionRef cast{.argumentTypes = {from}, .resultType = to};
  for (const FunctionDefinition* definition : overloadsOf("$cast")) {
    if (!Binding(definition->signature).bindCast(from, to)) continue;
    if (definition->castsIf == nullptr || definition->castsIf(from, to))
      return withVariant(*definition, std::move(cast));
  }
  refuseUnfinishedType(from, {});
  refuseUnfinishedType(to, {});
  return std::nullopt;
}

}  // namespace kaon
