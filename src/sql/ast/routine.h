#pragma once

#include "sql/ast/name.h"

namespace kaon::ast {

struct ControlStatement;
using ControlStatements = std::vector<ControlStatement>;

struct VariableDeclaration {
  Identifiers names;
  DataTypePtr type;
  ExpressionPtr defaultValue;
};

struct ControlBranch {
  ExpressionPtr condition;
  ControlStatements body;
};

struct ControlStatement {
  enum class Kind : uint8_t { kReturn, kSet, kCase, kIf, kIterate, kLeave, kCompound, kLoop, kWhile, kRepeat };

  Kind kind = Kind::kReturn;
  Location location;
  /// The variable that is set, or the label that is declared or jumped to.
  std::optional<Identifier> name;
  /// The value returned or set, the operand of a simple CASE, or a loop's condition.
  ExpressionPtr value;
  std::vector<VariableDeclaration> variables;
  std::vector<ControlBranch> branches;
  /// The statements of a block or a loop, or those after ELSE.
  ControlStatements body;
};

struct ParameterDeclaration {
  std::optional<Identifier> name;
  DataTypePtr type;
};

enum class Security : uint8_t { kUnspecified, kDefiner, kInvoker };

struct FunctionSpecification {
  Location location;
  QualifiedName name;
  std::vector<ParameterDeclaration> parameters;
  DataTypePtr returnType;
  std::optional<Identifier> language;
  std::optional<bool> deterministic;
  std::optional<bool> calledOnNullInput;
  Security security = Security::kUnspecified;
  std::optional<std::string> comment;
  Properties properties;
  std::optional<ControlStatement> body;
  std::optional<std::string> definition;  ///< The text between `$$`, for other languages.
  std::string sql;                        ///< The source text, from FUNCTION on.
};

using FunctionSpecificationPtr = std::shared_ptr<const FunctionSpecification>;

}  // namespace kaon::ast
