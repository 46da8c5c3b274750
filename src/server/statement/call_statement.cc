#include "base/text.h"
#include "expression/simplifier.h"
#include "planner/logical/logical_planner.h"
#include "server/statement/targets.h"
#include "sql/ast/expression.h"

namespace kaon::statements {
namespace {

/// Parameters are named as if written without quotes, which SQL reads in upper case.
std::string canonicalName(const Procedure::Parameter& parameter) { return toUpperAscii(parameter.name); }

/// The argument for each parameter, or null where there is none.
ast::Expressions matchArguments(const ast::CallProcedure& statement, const Procedure& procedure, Location location) {
  const std::vector<Procedure::Parameter>& parameters = procedure.parameters;
  ast::Expressions matched(parameters.size());
  for (const auto& [place, argument] : std::views::enumerate(statement.arguments)) {
    if (argument.name.has_value() != statement.arguments.front().name.has_value()) {
      throwErrorAt(location, ErrorCode::kInvalidArguments, "Named and positional arguments cannot be mixed");
    }
    if (!argument.name) {
      if (place >= std::ssize(parameters))
        throwErrorAt(location, ErrorCode::kInvalidArguments, "Too many arguments for procedure");
      matched[place] = argument.value;
      continue;
    }
    const std::string name = argument.name->delimited ? argument.name->value : toUpperAscii(argument.name->value);
    const auto parameter = std::ranges::find(parameters, name, canonicalName);
    if (parameter == parameters.end())
      throwErrorAt(argument.name->location, ErrorCode::kInvalidArguments, "Unknown argument name: {}", name);
    if (std::exchange(matched[parameter - parameters.begin()], argument.value))
      throwErrorAt(argument.name->location, ErrorCode::kInvalidArguments, "Duplicate procedure argument: {}", name);
  }
  return matched;
}

}  // namespace

StatementResult handle(const ast::CallProcedure& statement, const Call& call) {
  const TableTarget target = tableTarget(statement.name, call);
  const std::vector<Procedure> procedures = target.metadata().procedures();
  const auto procedure = std::ranges::find_if(procedures, [&](const Procedure& candidate) {
    return candidate.schema == target.name.schema && candidate.name == target.name.table;
  });
  if (procedure == procedures.end()) {
    throwError(ErrorCode::kProcedureNotFound, "Procedure not registered: {}.{}", target.name.schema, target.name.table);
  }
  const ast::Expressions arguments = matchArguments(statement, *procedure, call.location());
  Value::List values;
  for (const auto& [parameter, argument] : std::views::zip(procedure->parameters, arguments)) {
    if (argument) {
      values.push_back(evaluateConstant(
          planConstant(argument, parameter.type, call.context.parameters, call.context.planning), call.session()));
    } else if (parameter.byDefault) {
      values.push_back(*parameter.byDefault);
    } else {
      throwErrorAt(call.location(), ErrorCode::kInvalidArguments, "Required procedure argument '{}' is missing",
                   canonicalName(parameter));
    }
  }
  procedure->run(call.session(), values);
  return updated("CALL");
}

}  // namespace kaon::statements
