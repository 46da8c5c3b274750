#include "function/function.h"

#include "function/registry.h"

namespace kaon {

#define KAON_FAMILY(name) void register##name(FunctionRegistry& registry);
#include "function/families.inc"
#undef KAON_FAMILY

namespace {

const FunctionRegistry& builtins() {
  // Never destroyed: threads may still use it while the process exits.
  static const FunctionRegistry* const kRegistry = [] {
    auto* registry = new FunctionRegistry;
#define KAON_FAMILY(name) register##name(*registry);
#include "function/families.inc"
#undef KAON_FAMILY
    return registry;
  }();
  return *kRegistry;
}

}  // namespace

const FunctionDefinition& definitionOf(const FunctionRef& function) {
  KAON_CHECK(function.id < builtins().definitions().size());
  return builtins().definitions()[function.id];
}

std::span<const FunctionDefinition* const> overloadsOf(std::string_view name) {
  const auto found = builtins().byName().find(name);
  if (found == builtins().byName().end()) return {};
  return found->second;
}

std::vector<std::string> functionNames() {
  std::vector<std::string> names;
  for (const auto& [name, overloads] : builtins().byName()) {
    if (!name.starts_with('$')) names.push_back(name);
  }
  return names;
}

const FunctionTraits& FunctionRef::traits() const { return definitionOf(*this).traits; }

std::optional<FunctionKind> findFunctionKind(std::string_view name) {
  const auto overloads = overloadsOf(name);
  return overloads.empty() ? std::nullopt : std::optional(overloads.front()->traits.kind);
}

std::vector<FunctionListing> listFunctions() {
  std::vector<FunctionListing> listings;
  for (const std::string& name : functionNames()) {
    for (const FunctionDefinition* definition : overloadsOf(name)) {
      listings.push_back({.name = name,
                          .resultType = definition->signature.resultText,
                          .argumentTypes = definition->signature.argumentsText,
                          .kind = definition->traits.kind,
                          .deterministic = definition->traits.deterministic,
                          .description = std::string(definition->description)});
    }
  }
  return listings;
}

std::unique_ptr<ScalarKernel> makeScalarKernel(const KernelBinding& binding) {
  const KernelFactory factory = definitionOf(binding.function).makeKernel;
  KAON_CHECK(factory != nullptr);
  return factory(binding);
}

std::unique_ptr<Accumulator> makeAccumulator(const FunctionRef& function, const Session& session) {
  const AccumulatorFactory factory = definitionOf(function).makeAccumulator;
  KAON_CHECK(factory != nullptr);
  return factory(function, session);
}

TypeRef stateType(const FunctionRef& function) {
  const StateTypeRule rule = definitionOf(function).stateType;
  KAON_CHECK(rule != nullptr);
  return rule(function);
}

}  // namespace kaon
