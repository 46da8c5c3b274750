#include "planner/logical/logical_planner.h"
#include "server/statement/explain/io_plan.h"
#include "server/statement/explain/plan_formats.h"
#include "server/statement/handlers.h"

namespace kaon::statements {
namespace {

std::string formatPlan(const QueryPlan& plan, const ast::Explain& explain) {
  using Format = ast::Explain::Format;
  const bool isLogical = explain.type == ast::Explain::Type::kLogical;
  const std::vector<FragmentDescription> fragments = describePlan(plan);
  if (explain.format == Format::kGraphviz) return planGraph(isLogical ? "logical_plan" : "distributed_plan", fragments);
  if (explain.format == Format::kJson)
    return isLogical ? logicalPlanJson(fragments.front().root) : distributedPlanJson(fragments);
  return isLogical ? planText(fragments.front().root) : planText(fragments);
}

}  // namespace

StatementResult handle(const ast::Explain& explain, const Call& call) {
  using Type = ast::Explain::Type;
  if (explain.type == Type::kIo && explain.format == ast::Explain::Format::kGraphviz) {
    throwErrorAt(call.location(), ErrorCode::kNotSupported, "EXPLAIN (TYPE IO) has no format GRAPHVIZ");
  }
  StatementContext& context = call.context;
  ast::StatementPtr statement = explain.statement;
  if (const auto* execute = explain.statement->as<ast::Execute>()) {
    statement = findPrepared(execute->name, call.session());
    context.parameters = execute->parameters;
  }
  // Planning a query or a write changes nothing. Other statements have no plan.
  context.explains = true;
  if (explain.type == Type::kLogical) context.planning.nodes = 0;
  const auto plan = isPlanned(*statement) ? runStatement(*statement, context).plan : nullptr;
  if (explain.analyze) {
    if (!plan)
      throwErrorAt(call.location(), ErrorCode::kNotSupported,
                   "EXPLAIN ANALYZE supports only queries, INSERT and CREATE TABLE AS");
    return {.output = {{{"Query Plan", varcharType()}}},
            .plan = plan,
            .analysis = explain.verbose ? PlanAnalysis::kVerbose : PlanAnalysis::kPlain};
  }
  if (explain.type == Type::kValidate) {
    const Value::List valid{Value::boolean(true)};
    return resultOf({{"Valid", booleanType()}}, {&valid, 1});
  }
  if (!plan) return textResult("Query Plan", explain.statementSql);
  if (explain.type != Type::kIo) return textResult("Query Plan", formatPlan(*plan, explain));
  const PlanPtr logical = planStatement(*statement, context.parameters, context.planning);
  return textResult("Query Plan", ioPlanJson(logical, *plan, context.planning));
}

}  // namespace kaon::statements
