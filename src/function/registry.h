#pragma once

#include <deque>
#include <map>

#include "function/adapter/row_kernel.h"
#include "function/adapter/state_accumulator.h"
#include "function/definition.h"

namespace kaon {

class FunctionRegistry;

/// Refines the overloads that one declaration has just added.
class Declaration {
 public:
  Declaration(FunctionRegistry& registry, size_t first) : registry_(registry), first_(first) {}

  Declaration& alias(std::string_view name);
  Declaration& nondeterministic();
  /// It sees the rows in which arguments are null.
  Declaration& handlesNulls();
  Declaration& acceptsNarrow();
  Declaration& neverFails();
  Declaration& neverFailsIf(BoundPredicate predicate);
  Declaration& orderSensitive();
  /// Computes the result type, of which the signature then only tells readers.
  Declaration& resultType(ResultTypeRule rule);
  /// Limits a $cast to some of the types that its signature matches.
  Declaration& castsIf(CastPredicate predicate);

 private:
  template <typename Change>
  Declaration& changeEach(Change change);

  FunctionRegistry& registry_;
  size_t first_;
};

/// Collects the functions. Each is declared with a description, which must be a literal, and a signature:
///
///     strpos(varchar(x), varchar(y)) -> bigint              lower-case variables are numbers
///     round(decimal(p,s), integer) -> decimal(min(38, p + 1), s)
///     greatest(T...) -> T where T orderable                 capital letters are types; `comparable` likewise
///     transform(array(T), function(T,U)) -> array(U)
///     abs(T) -> T for T in integers | double                one overload each; `intervals` is the other shorthand
///
/// A name that starts with $ is hidden from users. Of the overloads of $cast, the first that matches exactly applies.
class FunctionRegistry {
 public:
  /// A scalar written for one row, as a function or a lambda: see RowKernel.
  template <auto Function>
  Declaration scalar(std::string_view signature, std::string_view description = {}) {
    return rowFunction<FreeFunctionKernel<Function>>(signature, description);
  }
  /// The same as a class, with an object for each place in a plan.
  template <typename Function>
  Declaration scalar(std::string_view signature, std::string_view description = {}) {
    return rowFunction<FunctionObjectKernel<Function>>(signature, description);
  }
  /// A scalar written for whole batches, as a ScalarKernel.
  template <typename Kernel>
  Declaration kernel(std::string_view signature, std::string_view description = {}) {
    return addScalar(signature, description, [](const KernelBinding& binding) {
      if constexpr (std::is_constructible_v<Kernel, const KernelBinding&>) {
        return std::unique_ptr<ScalarKernel>(new Kernel(binding));
      } else {
        return std::unique_ptr<ScalarKernel>(new Kernel);
      }
    });
  }

  /// An aggregate written as the state of one group: see StateAccumulator.
  template <typename State>
  Declaration aggregate(std::string_view signature, std::string_view description) {
    return accumulator<StateAccumulator<State>>(signature, description);
  }
  /// An aggregate written as an Accumulator, constructed from the function and the session, with a static stateType().
  template <typename Implementation>
  Declaration accumulator(std::string_view signature, std::string_view description) {
    const AccumulatorFactory factory = [](const FunctionRef& function, const Session& session) {
      return std::unique_ptr<Accumulator>(new Implementation(function, session));
    };
    return addAggregate(signature, description, factory, Implementation::stateType);
  }

  Declaration addScalar(std::string_view signature, std::string_view description, KernelFactory factory);
  Declaration addAggregate(std::string_view signature, std::string_view description, AccumulatorFactory factory,
                           StateTypeRule stateType);
  /// Only the signature: the window operator implements these.
  Declaration window(std::string_view signature, std::string_view description);

  using Overloads = std::vector<const FunctionDefinition*>;
  const std::deque<FunctionDefinition>& definitions() const { return definitions_; }
  const std::map<std::string, Overloads, std::less<>>& byName() const { return byName_; }

 private:
  friend class Declaration;

  template <typename Kernel>
  Declaration rowFunction(std::string_view signature, std::string_view description) {
    Declaration declaration = kernel<Kernel>(signature, description);
    if constexpr (Kernel::kNeverFails) declaration.neverFails();
    if constexpr (Kernel::kHandlesNulls) declaration.handlesNulls();
    return declaration.acceptsNarrow();
  }
  Declaration add(std::string_view signature, const FunctionDefinition& prototype);

  std::deque<FunctionDefinition> definitions_;
  std::map<std::string, Overloads, std::less<>> byName_;
};

}  // namespace kaon
