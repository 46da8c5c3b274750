#include "expression/builders.h"
#include "planner/logical/logical_planner.h"
#include "planner/optimizer.h"
#include "server/statement/handlers.h"

namespace kaon::statements {
namespace {

PlanPtr castForClient(const PlanPtr& plan, StatementContext& context) {
  OutputNode output = *plan->as<OutputNode>();
  std::vector<Assignment> casts;
  for (Column& column : output.columns) {
    const TypeRef type = typeForClient(column.type, context.capabilities);
    if (type == column.type) continue;
    const ExprPtr cast = expr::cast(expr::column(column), type);
    column = context.planning.columns.make("client", type);
    casts.push_back({column, cast});
  }
  return casts.empty() ? plan : makePlan(std::move(output), {addColumns(plan->source(), std::move(casts))});
}

StatementResult planned(const Call& call, std::string updateType) {
  StatementContext& context = call.context;
  const PlanPtr logical = castForClient(planStatement(call.statement, context.parameters, context.planning), context);
  const auto begin = std::chrono::steady_clock::now();
  QueryPlan plan = planStages(optimize(logical, context.planning), context.planning, context.explains);
  StatementResult result{.output = {.updateType = std::move(updateType)},
                         .plan = std::make_shared<QueryPlan>(std::move(plan))};
  context.optimizerTime = std::chrono::steady_clock::now() - begin;
  const OutputNode& output = *logical->as<OutputNode>();
  for (size_t i = 0; i < output.names.size(); ++i)
    result.output.columns.push_back({output.names[i], output.columns[i].type});
  return result;
}

}  // namespace

bool isPlanned(const ast::Statement& statement) {
  return statement.as<ast::QueryStatement>() || statement.as<ast::Insert>() || statement.as<ast::CreateTableAsSelect>();
}

StatementResult handle(const ast::QueryStatement& /*query*/, const Call& call) { return planned(call, ""); }

StatementResult handle(const ast::Insert& /*insert*/, const Call& call) { return planned(call, "INSERT"); }

StatementResult handle(const ast::CreateTableAsSelect& /*create*/, const Call& call) {
  return planned(call, "CREATE TABLE");
}

}  // namespace kaon::statements
