#pragma once

#include <string_view>

#include "sql/ast/name.h"

namespace kaon {

namespace ast {
struct FunctionSpecification;
}

/// No syntax tree is deeper than this, so whatever walks one may recurse. Each link of a chain such as `a + b + c`,
/// of joins or of set operations counts as a level; lists, AND and OR do not.
inline constexpr int kMaxSyntaxDepth = 2000;

/// Each parses the whole text in linear time, or throws SYNTAX_ERROR with a position. The tree does not refer to `sql`.
ast::StatementPtr parseStatement(std::string_view sql);
ast::ExpressionPtr parseExpression(std::string_view sql);
ast::DataTypePtr parseDataType(std::string_view sql);
std::shared_ptr<const ast::FunctionSpecification> parseFunctionSpecification(std::string_view sql);
std::vector<ast::QualifiedName> parsePath(std::string_view sql);

}  // namespace kaon
