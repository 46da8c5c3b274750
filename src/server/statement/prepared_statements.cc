#include <zstd.h>

#include "net/encoding.h"
#include "planner/logical/logical_planner.h"
#include "server/statement/handlers.h"
#include "sql/parser.h"

namespace kaon::statements {
namespace {

// Prepared SQL travels in headers, whose size clients limit. Long text is packed as Trino packs it.
constexpr std::string_view kPackedMark = "$zstd:";
constexpr size_t kLongestUnpacked = 2048;
constexpr size_t kMaxUnpackedBytes = 16 << 20;

std::string pack(const std::string& sql) {
  if (sql.size() <= kLongestUnpacked || sql.size() > kMaxUnpackedBytes) return sql;
  std::string compressed(ZSTD_compressBound(sql.size()), '\0');
  const size_t size = ZSTD_compress(compressed.data(), compressed.size(), sql.data(), sql.size(), ZSTD_CLEVEL_DEFAULT);
  KAON_CHECK(ZSTD_isError(size) == 0);
  std::string packed(kPackedMark);
  appendBase64(packed, std::string_view(compressed).substr(0, size));
  std::ranges::replace(packed, '+', '-');
  std::ranges::replace(packed, '/', '_');
  return packed.size() < sql.size() ? packed : sql;
}

std::string unpack(const std::string& text) {
  if (!text.starts_with(kPackedMark)) return text;
  const std::string compressed = decodeBase64(text.substr(kPackedMark.size())).value_or("");
  // Failures are reported as sizes beyond any limit.
  if (const auto size = ZSTD_getFrameContentSize(compressed.data(), compressed.size()); size <= kMaxUnpackedBytes) {
    std::string sql(size, '\0');
    if (ZSTD_decompress(sql.data(), sql.size(), compressed.data(), compressed.size()) == size) return sql;
  }
  throwError(ErrorCode::kGenericUserError, "A compressed statement in X-Trino-Prepared-Statement is corrupt");
}

const StringMap::value_type& entryNamed(const ast::Identifier& name, const Session& session) {
  const StringMap& prepared = session.preparedStatements;
  const auto found = prepared.find(name.value);
  if (found == prepared.end()) throwError(ErrorCode::kNotFound, "Prepared statement not found: {}", name.value);
  return *found;
}

/// This also keeps a statement from executing itself without end.
void requirePreparable(const ast::Statement& statement) {
  const ast::Statement* inner = &statement;
  while (const auto* explain = inner->as<ast::Explain>()) inner = explain->statement.get();
  if (inner->as<ast::Prepare>() || inner->as<ast::Deallocate>() || inner->as<ast::Execute>() ||
      inner->as<ast::ExecuteImmediate>()) {
    throwError(ErrorCode::kNotSupported, "PREPARE, EXECUTE and DEALLOCATE cannot be used in a prepared statement");
  }
}

StatementResult runWith(const ast::Statement& statement, const ast::Expressions& parameters, const Call& call) {
  for (const ast::ExpressionPtr& parameter : parameters) planConstant(parameter, nullptr, {}, call.context.planning);
  call.context.parameters = parameters;
  return runStatement(statement, call.context);
}

}  // namespace

ast::StatementPtr findPrepared(const ast::Identifier& name, const Session& session) {
  ast::StatementPtr statement = parseStatement(unpack(entryNamed(name, session).second));
  requirePreparable(*statement);
  return statement;
}

StatementResult handle(const ast::Prepare& prepare, const Call& /*call*/) {
  requirePreparable(*prepare.statement);
  return updated("PREPARE", {.preparedStatements = {{prepare.name.value, pack(prepare.statementSql)}}});
}

StatementResult handle(const ast::Deallocate& deallocate, const Call& call) {
  return updated("DEALLOCATE",
                 {.preparedStatements = {{entryNamed(deallocate.name, call.session()).first, std::nullopt}}});
}

StatementResult handle(const ast::Execute& execute, const Call& call) {
  return runWith(*findPrepared(execute.name, call.session()), execute.parameters, call);
}

StatementResult handle(const ast::ExecuteImmediate& execute, const Call& call) {
  const ast::StatementPtr statement = parseStatement(execute.statementSql);
  requirePreparable(*statement);
  return runWith(*statement, execute.parameters, call);
}

}  // namespace kaon::statements
