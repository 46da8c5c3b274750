#include "analyzer/expression/expression_index.h"

#include "sql/ast/expression.h"
#include "sql/formatter.h"

namespace kaon::analysis {
namespace {

using enum ast::ExpressionKind;

/// What tells an expression from others of its kind with the same text and children.
std::string detailOf(const ast::Expression& expression) {
  if (const auto* number = std::get_if<int64_t>(&expression.detail)) return std::to_string(*number);
  if (const auto* name = std::get_if<ast::Identifier>(&expression.detail)) return name->lower();
  if (const auto* type = std::get_if<ast::DataTypePtr>(&expression.detail)) return formatSql(**type);
  if (const auto* query = std::get_if<ast::QueryPtr>(&expression.detail)) return formatSql(**query);
  if (const auto* names = std::get_if<ast::Identifiers>(&expression.detail)) {
    std::string text;
    for (const ast::Identifier& name : *names) text += formatName(name.lower()) + ",";
    return text;
  }
  if (const auto* call = std::get_if<ast::Call>(&expression.detail); call && !call->window) {
    std::string text = fmt::format("{} {} {} {}", call->name.toString(), call->distinct, call->filter != nullptr,
                                   static_cast<int>(call->processingMode));
    for (const ast::SortItem& item : call->orderBy) {
      text += fmt::format(" {} {}", item.descending, item.nullsFirst.value_or(false));
    }
    return text;
  }
  return std::holds_alternative<std::monostate>(expression.detail) ? "" : formatSql(expression);
}

}  // namespace

ExpressionIndex::Id ExpressionIndex::idOf(const ast::Expression& expression, const Scope& scope) {
  if (const auto known = byNode_.find(&expression); known != byNode_.end()) return known->second;
  const Id id = idOfAgain(expression, scope);
  byNode_.emplace(&expression, id);
  return id;
}

ExpressionIndex::Id ExpressionIndex::idOf(const Column& column) { return intern(fmt::format("#{}", column.id)); }

ExpressionIndex::Id ExpressionIndex::idOfAgain(const ast::Expression& expression, const Scope& scope) {
  const std::optional<ast::QualifiedName> name = expression.asQualifiedName();
  if (name && !std::ranges::contains(lambdaParameters_, name->parts[0].lower())) {
    const auto match = scope.find(*name);
    if (match && match->length == name->parts.size()) return idOf(match->field->column);
  }
  const size_t outerParameters = lambdaParameters_.size();
  if (expression.kind == kLambda) {
    for (const ast::Identifier& parameter : expression.identifiers()) lambdaParameters_.push_back(parameter.lower());
  }
  std::string description = std::to_string(static_cast<int>(expression.kind));
  forEachChild(expression,
               [&](const ast::Expression& child) { description += fmt::format(",{}", idOf(child, scope)); });
  lambdaParameters_.resize(outerParameters);
  return intern(fmt::format("{} {}:{}{}", description, expression.text.size(), expression.text, detailOf(expression)));
}

ExpressionIndex::Id ExpressionIndex::intern(std::string description) {
  return byDescription_.try_emplace(std::move(description), byDescription_.size()).first->second;
}

}  // namespace kaon::analysis
