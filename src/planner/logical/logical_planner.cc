#include "planner/logical/logical_planner.h"

#include "analyzer/analyzer.h"
#include "analyzer/expression/expression_analyzer.h"
#include "planner/logical/relation_planner.h"

namespace kaon {
namespace {

analysis::Context analysisContext(PlanningContext& context) {
  return {context.session, context.catalogs, context.columns};
}

PlanPtr planWrite(const analysis::Analysis& analysis, PlanPtr rows, ColumnAllocator& columns) {
  const TableWriterNode writer{*analysis.target, fieldColumns(analysis.query.fields),
                               columns.make("written", bigintType()), columns.make("fragment", varbinaryType())};
  const TableFinishNode finish{writer.rows, writer.fragment, columns.make("rows", bigintType())};
  return makePlan(OutputNode{{"rows"}, {finish.rows}}, {makePlan(finish, {makePlan(writer, {std::move(rows)})})});
}

OutputNode outputOf(const analysis::Fields& fields) {
  OutputNode output{.columns = fieldColumns(fields)};
  for (const analysis::Field& field : fields) {
    output.names.push_back(field.name.empty() ? fmt::format("_col{}", output.names.size()) : field.name);
  }
  return output;
}

}  // namespace

PlanPtr planStatement(const ast::Statement& statement, std::span<const ast::ExpressionPtr> parameters,
                      PlanningContext& context) {
  if (parameters.size() != statement.parameters.size()) {
    throwErrorAt(statement.location, ErrorCode::kInvalidParameterUsage,
                 "Incorrect number of parameters: expected {} but found {}", statement.parameters.size(),
                 parameters.size());
  }
  analysis::Context analyzer = analysisContext(context);
  bindParameters(analyzer, parameters);
  const analysis::Analysis analysis = analyzeStatement(analyzer, statement);
  PlanPtr rows = RelationPlanner(context, analysis.subqueries).plan(analysis.query);
  if (analysis.target) return planWrite(analysis, std::move(rows), context.columns);
  return makePlan(outputOf(analysis.query.fields), {std::move(rows)});
}

ExprPtr planConstant(const ast::ExpressionPtr& expression, TypeRef type, std::span<const ast::ExpressionPtr> parameters,
                     PlanningContext& context) {
  analysis::Context analyzer = analysisContext(context);
  bindParameters(analyzer, parameters);
  ExprPtr value = analyzeConstant(analyzer, *expression, "Constant expression");
  if (type == nullptr) return value;
  if (!canCoerce(value->type, type)) {
    throwErrorAt(expression->location, ErrorCode::kTypeMismatch, "Expected a value of type {}, but found {}",
                 type->name, value->type->name);
  }
  return analyzer.coerce(value, type);
}

std::vector<TypeRef> inferParameterTypes(const ast::Statement& statement, PlanningContext& context) {
  analysis::Context analyzer = analysisContext(context);
  analyzer.inferParameters(statement.parameters.size());
  if (statement.as<ast::QueryStatement>() || statement.as<ast::Insert>() || statement.as<ast::CreateTableAsSelect>()) {
    analyzeStatement(analyzer, statement);
  }
  return analyzer.inferredParameterTypes();
}

}  // namespace kaon
