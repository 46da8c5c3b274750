#include "analyzer/expression/expression_analyzer.h"
#include "analyzer/query/query_analyzer.h"
#include "expression/builders.h"

namespace kaon::analysis {
namespace {

using enum ast::ExpressionKind;

ExprPtr rowOf(const Fields& fields) {
  std::vector<TypeRef> types;
  std::vector<std::string> names;
  ExprList values;
  for (const Field& field : fields) {
    types.push_back(field.column.type);
    names.push_back(field.name);
    values.push_back(expr::column(field.column));
  }
  return expr::row(rowType(std::move(types), std::move(names)), std::move(values));
}

/// The comparison to look for among the rows. ALL holds when no row fails its own: `<> ALL` looks for `=`, which can be
/// hashed, and the others for their negation, which NaN keeps from being the opposite comparison.
std::string_view soughtComparison(const ast::Expression& expression) {
  const bool seeksEquality = expression.kind == kInSubquery || (expression.kind == kAll && expression.text == "<>");
  return seeksEquality ? std::string_view("=") : expression.text;
}

}  // namespace

ExprPtr ExpressionAnalyzer::subquery(const ast::Expression& expression) {
  if (clause_.inLambda || clause_.constant) {
    throwErrorAt(expression.location, clause_.inLambda ? ErrorCode::kNotSupported : ErrorCode::kExpressionNotConstant,
                 "{} cannot contain subqueries", clause_.name);
  }
  if (const auto known = subqueries_.find(&expression); known != subqueries_.end()) return known->second;

  Subquery subquery;
  ExprPtr value;
  Footprint footprint = context_.measure([&] {
    if (!expression.operands.empty()) value = analyze(*expression.operands[0]);
    subquery.relation = analyzeQuery(context_, expression.query(), scope_);
  });
  subquery.outerColumns = std::move(footprint.outerColumns);
  const Fields& fields = subquery.relation.fields;
  if (value) subquery.test = quantifiedTest(expression, value, subquery);
  if (expression.kind == kSubquery)
    subquery.value = fields.size() == 1 ? expr::column(fields[0].column) : rowOf(fields);

  const Column result = subquery.value ? context_.columns.make("subquery", subquery.value->type)
                                       : context_.columns.make("mark", booleanType());
  context_.subqueries.emplace(result.id, std::move(subquery));
  const ExprPtr reference = expr::column(result);
  return subqueries_[&expression] = expression.kind == kAll ? expr::negation(reference) : reference;
}

ExprPtr ExpressionAnalyzer::quantifiedTest(const ast::Expression& expression, const ExprPtr& value,
                                           Subquery& subquery) {
  const Fields& fields = subquery.relation.fields;
  ExprPtr candidate = expr::column(fields[0].column);
  if (fields.size() > 1 || (value->type->is(TypeKind::kRow) && !commonSupertype(value->type, candidate->type))) {
    candidate = rowOf(fields);
  }
  if (commonSupertype(value->type, candidate->type) == nullptr) {
    throwErrorAt(expression.location, ErrorCode::kTypeMismatch,
                 "Value expression and result of subquery must be of the same type: {} vs {}", value->type->name,
                 candidate->type->name);
  }
  const std::string_view symbol = soughtComparison(expression);
  const auto test = [&](const ExprPtr& left, const ExprPtr& right) {
    const TypeRef type = comparisonType(left->type, symbol, right->type, expression.location);
    const Column operand = context_.columns.make("operand", type);
    subquery.operands.push_back({operand, context_.coerce(left, type)});
    return expr::compare(comparisonOf(symbol), expr::column(operand), expr::cast(right, type));
  };
  if (expression.kind == kAll && expression.text != "<>") return expr::negation(test(value, candidate));
  if (symbol != "=" || !value->is(ExprKind::kRow) || !candidate->is(ExprKind::kRow)) return test(value, candidate);
  // Field by field, these can become join keys.
  ExprList equalities;
  for (size_t i = 0; i < fields.size(); ++i) equalities.push_back(test(value->arguments[i], candidate->arguments[i]));
  return expr::conjunction(equalities);
}

}  // namespace kaon::analysis
