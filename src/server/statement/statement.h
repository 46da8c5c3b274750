#pragma once

#include <chrono>

#include "data/block.h"
#include "plan/fragment.h"
#include "planner/planning_context.h"
#include "server/statement/client_types.h"
#include "sql/ast/name.h"

namespace kaon {

struct ResultColumn {
  std::string name;
  TypeRef type = nullptr;
};

/// What the client changes in its session when the statement has succeeded. In the maps, no value means removal.
struct SessionChanges {
  std::optional<std::string> catalog;
  std::optional<std::string> schema;
  std::map<std::string, std::optional<std::string>> properties;
  std::map<std::string, std::optional<std::string>> preparedStatements;
};

/// All that the client learns of a statement besides its rows.
struct StatementOutput {
  std::vector<ResultColumn> columns;
  /// Such as "INSERT"; empty for a query. An update has no columns, or one bigint with its count.
  std::string updateType;
  SessionChanges changes;
};

enum class PlanAnalysis : uint8_t { kPlain, kVerbose };

/// The rows, if there are any, are at hand or come from running the plan.
struct StatementResult {
  StatementOutput output;
  std::optional<Page> rows;
  std::shared_ptr<const QueryPlan> plan;
  /// For EXPLAIN ANALYZE, whose row is a report on running the plan.
  std::optional<PlanAnalysis> analysis;
  /// For a plan whose single row is not for the client: acts on it, and gives the row that is.
  std::function<Page(const Page&)> conclude;
};

struct StatementContext {
  PlanningContext planning;
  ClientCapabilities capabilities;
  /// The node's configured values of session properties.
  const StringMap& sessionDefaults;
  /// The values of the statement's question marks.
  ast::Expressions parameters;
  std::chrono::nanoseconds optimizerTime{};
  /// Whether the plan will be shown, and so needs its estimates.
  bool explains = false;

  const Session& session() const { return planning.session; }
};

/// Carries out a statement that only concerns metadata or the session, and plans any other. It may block.
StatementResult runStatement(const ast::Statement& statement, StatementContext& context);

}  // namespace kaon
