#pragma once

#include "server/statement/statement.h"
#include "sql/ast/statement.h"

/// One handler for each kind of statement. runStatement refuses a kind for which there is none here.
namespace kaon::statements {

/// The statement being handled, and its surroundings.
struct Call {
  const ast::Statement& statement;
  StatementContext& context;

  const Session& session() const { return context.session(); }
  const Catalogs& catalogs() const { return context.planning.catalogs; }
  Location location() const { return statement.location; }
};

// query_statements.cc
StatementResult handle(const ast::QueryStatement& query, const Call& call);
StatementResult handle(const ast::Insert& insert, const Call& call);
StatementResult handle(const ast::CreateTableAsSelect& create, const Call& call);

// explain/, statistics/ and call_statement.cc
StatementResult handle(const ast::Explain& explain, const Call& call);
StatementResult handle(const ast::ShowStats& show, const Call& call);
StatementResult handle(const ast::Analyze& analyze, const Call& call);
StatementResult handle(const ast::CallProcedure& statement, const Call& call);

// create_statements.cc
StatementResult handle(const ast::CreateSchema& create, const Call& call);
StatementResult handle(const ast::CreateTable& create, const Call& call);
StatementResult handle(const ast::CreateView& create, const Call& call);

// drop_statements.cc
StatementResult handle(const ast::Drop& drop, const Call& call);

// session_statements.cc
StatementResult handle(const ast::Use& use, const Call& call);
StatementResult handle(const ast::SetSession& set, const Call& call);
StatementResult handle(const ast::ResetSession& reset, const Call& call);
StatementResult handle(const ast::SetTimeZone& set, const Call& call);

// show_statements.cc and show_create.cc
StatementResult handle(const ast::Show& show, const Call& call);
StatementResult handle(const ast::ShowCreate& show, const Call& call);

// prepared_statements.cc and describe_statements.cc
StatementResult handle(const ast::Prepare& prepare, const Call& call);
StatementResult handle(const ast::Deallocate& deallocate, const Call& call);
StatementResult handle(const ast::Execute& execute, const Call& call);
StatementResult handle(const ast::ExecuteImmediate& execute, const Call& call);
StatementResult handle(const ast::DescribeInput& describe, const Call& call);
StatementResult handle(const ast::DescribeOutput& describe, const Call& call);

/// Throws NOT_FOUND.
ast::StatementPtr findPrepared(const ast::Identifier& name, const Session& session);
/// Whether planStatement takes it.
bool isPlanned(const ast::Statement& statement);

StatementResult updated(std::string updateType, SessionChanges changes = {});
StatementResult resultOf(std::vector<ResultColumn> columns, std::span<const Value::List> rows);
/// The types that VALUES would give: each varchar column is as long as its longest value.
std::vector<ResultColumn> fitToValues(std::vector<ResultColumn> columns, std::span<const Value::List> rows);
StatementResult textResult(std::string column, std::string text);

}  // namespace kaon::statements
