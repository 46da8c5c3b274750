#include "sql/ast/expression.h"

#include <algorithm>

#include "sql/ast/json.h"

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

void forEachChild(const Expression& expression, const ExpressionVisitor& visit) {
  const auto visitIfSet = [&](const ExpressionPtr& child) {
    if (child) visit(*child);
  };
  for (const ExpressionPtr& operand : expression.operands) visit(*operand);
  if (const auto* call = std::get_if<Call>(&expression.detail)) {
    for (const SortItem& item : call->orderBy) visit(*item.key);
    visitIfSet(call->filter);
    if (call->window) forEachChild(*call->window, visit);
  } else if (expression.kind == ExpressionKind::kJson) {
    const JsonCall& json = expression.json();
    visitIfSet(json.invocation.input.value);
    for (const JsonPathArgument& argument : json.invocation.passing) visit(*argument.input.value);
    for (const JsonMember& member : json.members) {
      visitIfSet(member.key);
      visit(*member.value.value);
    }
    visitIfSet(json.output.onEmpty.defaultValue);
    visitIfSet(json.output.onError.defaultValue);
  }
}

void forEachChild(const Window& window, const ExpressionVisitor& visit) {
  for (const ExpressionPtr& key : window.partitionBy) visit(*key);
  for (const SortItem& item : window.orderBy) visit(*item.key);
  if (!window.frame) return;
  if (window.frame->start.offset) visit(*window.frame->start.offset);
  if (window.frame->end && window.frame->end->offset) visit(*window.frame->end->offset);
}

}  // namespace kaon::ast
