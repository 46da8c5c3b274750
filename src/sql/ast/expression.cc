#include "sql/ast/expression.h"

#include <algorithm>

namespace kaon::ast {

std::optional<QualifiedName> Expression::asQualifiedName() const {
  const Expression* root = this;
  while (root->kind == ExpressionKind::kDereference) root = root->operands[0].get();
  if (root->kind != ExpressionKind::kIdentifier) return std::nullopt;
  QualifiedName name;
  for (const Expression* part = this; part != root; part = part->operands[0].get()) {
    name.parts.push_back(part->identifier());
  }
  name.parts.push_back(root->identifier());
  std::ranges::reverse(name.parts);
  return name;
}

ExpressionPtr makeExpression(ExpressionKind kind, Location location, std::string text, Expressions operands,
                             Expression::Detail detail) {
  return std::make_shared<Expression>(kind, location, std::move(text), std::move(operands), std::move(detail));
}

}  // namespace kaon::ast
