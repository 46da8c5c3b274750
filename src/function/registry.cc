#include "function/registry.h"

namespace kaon {

template <typename Change>
Declaration& Declaration::changeEach(Change change) {
  for (size_t i = first_, end = registry_.definitions_.size(); i < end; ++i) change(registry_.definitions_[i]);
  return *this;
}

Declaration& Declaration::alias(std::string_view name) {
  FunctionRegistry::Overloads& overloads = registry_.byName_[std::string(name)];
  return changeEach([&](const FunctionDefinition& definition) {
    if (definition.id != definition.infallibleId) overloads.push_back(&definition);
  });
}

Declaration& Declaration::nondeterministic() {
  return changeEach([](FunctionDefinition& definition) { definition.traits.deterministic = false; });
}

Declaration& Declaration::handlesNulls() {
  return changeEach([](FunctionDefinition& definition) { definition.traits.propagatesNulls = false; });
}

Declaration& Declaration::acceptsNarrow() {
  return changeEach([](FunctionDefinition& definition) { definition.traits.acceptsNarrow = true; });
}

Declaration& Declaration::neverFails() {
  return changeEach([](FunctionDefinition& definition) { definition.traits.neverFails = true; });
}

Declaration& Declaration::neverFailsIf(BoundPredicate predicate) {
  return changeEach([&](FunctionDefinition& definition) {
    definition.neverFailsIf = predicate;
    definition.infallibleId = static_cast<uint32_t>(registry_.definitions_.size());
    FunctionDefinition& copy = registry_.definitions_.emplace_back(definition);
    copy.id = copy.infallibleId;
    copy.traits.neverFails = true;
  });
}

Declaration& Declaration::orderSensitive() {
  return changeEach([](FunctionDefinition& definition) { definition.traits.orderSensitive = true; });
}

Declaration& Declaration::resultType(ResultTypeRule rule) {
  return changeEach([&](FunctionDefinition& definition) { definition.resultType = rule; });
}

Declaration& Declaration::castsIf(CastPredicate predicate) {
  return changeEach([&](FunctionDefinition& definition) { definition.castsIf = predicate; });
}

Declaration FunctionRegistry::addScalar(std::string_view signature, std::string_view description,
                                        KernelFactory factory) {
  return add(signature, {.description = description, .makeKernel = factory});
}

Declaration FunctionRegistry::addAggregate(std::string_view signature, std::string_view description,
                                           AccumulatorFactory factory, StateTypeRule stateType) {
  return add(signature, {.traits = {.kind = FunctionKind::kAggregate},
                         .description = description,
                         .makeAccumulator = factory,
                         .stateType = stateType});
}

Declaration FunctionRegistry::window(std::string_view signature, std::string_view description) {
  return add(signature,
             {.traits = {.kind = FunctionKind::kWindow, .propagatesNulls = false}, .description = description});
}

Declaration FunctionRegistry::add(std::string_view signature, const FunctionDefinition& prototype) {
  const size_t first = definitions_.size();
  for (Signature& parsed : parseSignatures(signature)) {
    KAON_CHECK(parsed.name.starts_with('$') || !prototype.description.empty());
    FunctionDefinition& definition = definitions_.emplace_back(prototype);
    definition.id = static_cast<uint32_t>(definitions_.size() - 1);
    definition.traits.name = parsed.name;
    definition.signature = std::move(parsed);
    byName_[definition.traits.name].push_back(&definition);
  }
  return {*this, first};
}

}  // namespace kaon
