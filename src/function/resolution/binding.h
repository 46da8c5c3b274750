#pragma once

#include "function/function.h"
#include "function/resolution/signature.h"

namespace kaon {

/// The values of one signature's variables, found from the types of a call.
class Binding {
 public:
  explicit Binding(const Signature& signature) : signature_(signature) { numbers_.fill(kUnbound); }

  /// The types that the signature takes for these arguments, if it takes them.
  std::optional<std::vector<TypeRef>> bindArguments(std::span<const ArgumentType> arguments);
  /// Whether the signature, of one argument, has exactly these types.
  bool bindCast(TypeRef from, TypeRef to);
  /// After bindArguments().
  TypeRef resultType() const { return instantiate(signature_.result); }

 private:
  static constexpr int64_t kUnbound = -1;

  /// Widens the variables of `pattern` so that it covers `type`; false if no values of theirs can.
  bool cover(const TypePattern& pattern, TypeRef type);
  bool coverNumbers(const TypePattern& pattern, TypeRef type);
  bool coverLambdas(std::span<const ArgumentType> arguments, std::vector<TypeRef>& bodies);
  bool meetsConstraints() const;
  int64_t evaluate(const NumberPattern& pattern) const;
  TypeRef instantiate(const TypePattern& pattern) const;

  const Signature& signature_;
  std::array<TypeRef, Signature::kMaxVariables> types_{};
  std::array<int64_t, Signature::kMaxVariables> numbers_{};
};

}  // namespace kaon
