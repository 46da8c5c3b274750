#pragma once

#include "function/accumulator.h"
#include "function/resolution/signature.h"
#include "function/scalar_kernel.h"

namespace kaon {

using KernelFactory = std::unique_ptr<ScalarKernel> (*)(const KernelBinding& binding);
using AccumulatorFactory = std::unique_ptr<Accumulator> (*)(const FunctionRef& function, const Session& session);
using StateTypeRule = TypeRef (*)(const FunctionRef& function);
/// It may throw to reject a call.
using ResultTypeRule = TypeRef (*)(std::span<const TypeRef> arguments, const Session& session);
using BoundPredicate = bool (*)(const FunctionRef& function);
using CastPredicate = bool (*)(TypeRef from, TypeRef to);

/// One overload.
struct FunctionDefinition {
  uint32_t id = 0;
  Signature signature;
  FunctionTraits traits;
  std::string_view description;

  KernelFactory makeKernel = nullptr;
  AccumulatorFactory makeAccumulator = nullptr;
  StateTypeRule stateType = nullptr;
  ResultTypeRule resultType = nullptr;
  CastPredicate castsIf = nullptr;
  /// Calls whose types satisfy this get `infallibleId`: a copy of this definition that never fails.
  BoundPredicate neverFailsIf = nullptr;
  uint32_t infallibleId = UINT32_MAX;
};

// The built-in functions, registered on first use.
const FunctionDefinition& definitionOf(const FunctionRef& function);
/// In the order of their declaration.
std::span<const FunctionDefinition* const> overloadsOf(std::string_view name);
/// Sorted, with aliases and without operators.
std::vector<std::string> functionNames();

}  // namespace kaon
