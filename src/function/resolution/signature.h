#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/type.h"

namespace kaon {

/// A type's numeric parameter, such as the `min(38, p + 1)` of a decimal.
struct NumberPattern {
  enum class Form : uint8_t { kConstant, kVariable, kAdd, kSubtract, kMultiply, kMin, kMax };

  Form form = Form::kConstant;
  /// The constant, or the variable's index.
  int64_t value = 0;
  std::vector<NumberPattern> operands;
};

/// One type, a type variable, or a kind of type with patterns for its parameters.
struct TypePattern {
  TypeRef concrete = nullptr;
  std::optional<uint8_t> variable;
  TypeKind kind = TypeKind::kUnknown;
  std::vector<NumberPattern> numbers;
  std::vector<TypePattern> children;
  std::vector<std::string> fieldNames;
};

enum class TypeConstraint : uint8_t { kNone, kComparable, kOrderable };

struct Signature {
  static constexpr size_t kMaxVariables = 8;

  std::string name;
  std::vector<TypePattern> arguments;
  /// The last argument comes once or more.
  bool variadic = false;
  TypePattern result;
  /// One for each type variable.
  std::vector<TypeConstraint> constraints;
  std::string argumentsText;
  std::string resultText;

  bool takes(size_t count) const { return variadic ? count >= arguments.size() : count == arguments.size(); }
  const TypePattern& argument(size_t index) const { return arguments[std::min(index, arguments.size() - 1)]; }
};

/// Reads the notation that FunctionRegistry describes. Each `for` clause multiplies the signatures.
std::vector<Signature> parseSignatures(std::string_view text);

}  // namespace kaon
