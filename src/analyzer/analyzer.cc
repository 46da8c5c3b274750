#include "analyzer/analyzer.h"

#include "analyzer/expression/expression_analyzer.h"
#include "analyzer/query/query_analyzer.h"
#include "analyzer/write_analyzer.h"

namespace kaon::analysis {
namespace {

Analysis analyzeNode(Context& context, const ast::Statement& statement) {
  const Location location = statement.location;
  if (const auto* query = statement.as<ast::QueryStatement>()) {
    return {analyzeQuery(context, *query->query, Scope(), /*ordered=*/true)};
  }
  if (const auto* insert = statement.as<ast::Insert>()) return analyzeInsert(context, *insert, location);
  if (const auto* create = statement.as<ast::CreateTableAsSelect>()) {
    return analyzeCreateTableAs(context, *create, location);
  }
  if (statement.as<ast::Delete>() || statement.as<ast::Update>() || statement.as<ast::Merge>()) {
    throwErrorAt(location, ErrorCode::kNotSupported, "DELETE, UPDATE and MERGE are not supported");
  }
  throwErrorAt(location, ErrorCode::kNotSupported, "This statement has no query plan");
}

}  // namespace

void bindParameters(Context& context, std::span<const ast::ExpressionPtr> values) {
  ExprList constants;
  for (const ast::ExpressionPtr& value : values) {
    constants.push_back(analyzeConstant(context, *value, "Constant expression"));
  }
  context.setParameters(std::move(constants));
}

Analysis analyzeStatement(Context& context, const ast::Statement& statement) {
  Analysis analysis = analyzeNode(context, statement);
  analysis.subqueries = std::move(context.subqueries);
  return analysis;
}

}  // namespace kaon::analysis
