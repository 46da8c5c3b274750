#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/session.h"
#include "data/type.h"

/// What the analyzer and the engine know of functions: look-up, overload resolution and coercion.
namespace kaon {

enum class FunctionKind : uint8_t { kScalar, kAggregate, kWindow };

struct FunctionTraits {
  std::string name;
  FunctionKind kind = FunctionKind::kScalar;
  bool deterministic = true;
  /// A scalar's result is null when any argument is; an aggregate ignores rows in which any argument is null.
  bool propagatesNulls = true;
  /// It takes narrow decimal blocks as they are.
  bool acceptsNarrow = false;
  /// A scalar that never fails a row.
  bool neverFails = false;
  /// An aggregate whose result depends on the order of its input, so that ORDER BY counts.
  bool orderSensitive = false;
};

/// One overload with its types bound. Callers cast the arguments to `argumentTypes`.
struct FunctionRef {
  /// Names the overload on every node of this version.
  uint32_t id = 0;
  std::vector<TypeRef> argumentTypes;
  TypeRef resultType = nullptr;

  const FunctionTraits& traits() const;
  const std::string& name() const { return traits().name; }
  bool operator==(const FunctionRef&) const = default;
};

/// An argument during resolution: a type, or a lambda whose body is typed once its parameters are.
struct ArgumentType {
  TypeRef type = nullptr;
  size_t lambdaArity = 0;
  std::function<TypeRef(std::span<const TypeRef> parameters)> typeLambdaBody = nullptr;
};

/// Nothing if no function has this lower-case name.
std::optional<FunctionKind> findFunctionKind(std::string_view name);

/// Throws FUNCTION_NOT_FOUND or AMBIGUOUS_FUNCTION_CALL at `location`. Operators are functions too, for which a failure
/// is TYPE_MISMATCH: $add, $subtract, $multiply, $divide, $modulus, $negate, $subscript, $like (value, pattern and
/// perhaps an escape), $at_time_zone and $array. `||` is concat. Comparisons are not functions: see Expr.
FunctionRef resolveFunction(std::string_view name, std::span<const ArgumentType> arguments, const Session& session,
                            Location location = {});
FunctionRef resolveFunction(std::string_view name, std::span<const TypeRef> arguments, const Session& session,
                            Location location = {});

/// The scalar function for CAST between two different types, if there is one.
std::optional<FunctionRef> findCast(TypeRef from, TypeRef to);

/// The narrowest type that both coerce to, or null.
TypeRef commonSupertype(TypeRef left, TypeRef right);
/// Whether the cast is implicit.
bool canCoerce(TypeRef from, TypeRef to);
/// Whether a block of `from` is, unchanged, a block of `to`: varchar(3) to varchar, or decimal(9,2) to decimal(30,2).
bool isTypeOnlyCoercion(TypeRef from, TypeRef to);

/// A line of SHOW FUNCTIONS.
struct FunctionListing {
  std::string name;
  std::string resultType;
  std::string argumentTypes;
  FunctionKind kind;
  bool deterministic;
  std::string description;
};

/// All but the operators.
std::vector<FunctionListing> listFunctions();

}  // namespace kaon
