#include "base/text.h"
#include "server/statement/targets.h"

namespace kaon::statements {
namespace {

StatementResult dropSchema(const ast::Drop& drop, const Call& call) {
  const SchemaTarget target = schemaTarget(drop.name, call);
  const Session& session = call.session();
  if (!target.connector || !target.metadata().schemaExists(session, target.schema)) {
    if (drop.ifExists) return updated("DROP SCHEMA");
    throwErrorAt(call.location(), ErrorCode::kSchemaNotFound, "Schema '{}' does not exist", target.schemaText());
  }
  Metadata& metadata = target.metadata();
  const std::vector<std::string> names = metadata.listTables(session, target.schema);
  if (!names.empty() && !drop.cascade) {
    throwErrorAt(call.location(), ErrorCode::kSchemaNotEmpty, "Cannot drop non-empty schema '{}'", target.schema);
  }
  // Everything is looked up first, so that a table that cannot be opened stops the statement before any loss.
  std::vector<Handle> tables;
  std::vector<TableName> views;
  for (const std::string& table : names) {
    const TableName name{target.schema, table};
    if (const auto handle = metadata.findTable(session, name)) {
      tables.push_back(*handle);
    } else if (metadata.findView(session, name)) {
      views.push_back(name);
    }
  }
  for (const TableName& view : views) metadata.dropView(session, view);
  for (const Handle& table : tables) metadata.dropTable(session, table);
  metadata.dropSchema(session, target.schema);
  return updated("DROP SCHEMA");
}

StatementResult dropRelation(const ast::Drop& drop, const Call& call) {
  const TableTarget target = tableTarget(drop.name, call);
  const Session& session = call.session();
  const bool wantsTable = drop.kind == ast::ObjectKind::kTable;
  const bool wantsView = drop.kind == ast::ObjectKind::kView;
  const std::string_view noun = wantsTable ? "Table" : wantsView ? "View" : "Materialized view";
  const auto table = target.connector ? target.metadata().findTable(session, target.name) : std::nullopt;
  const bool isView = target.connector && !table && target.metadata().findView(session, target.name);
  if (table && wantsTable) {
    target.metadata().dropTable(session, *table);
  } else if (isView && wantsView) {
    target.metadata().dropView(session, target.name);
  } else if (table || isView) {
    throwErrorAt(call.location(), ErrorCode::kGenericUserError,
                 "{0} '{1}' does not exist, but a {2} with that name exists. Did you mean DROP {3} {1}?", noun,
                 target.text(), table ? "table" : "view", table ? "TABLE" : "VIEW");
  } else if (!drop.ifExists) {
    throwErrorAt(call.location(), wantsTable ? ErrorCode::kTableNotFound : ErrorCode::kGenericUserError,
                 "{} '{}' does not exist", noun, target.text());
  }
  return updated("DROP " + toUpperAscii(noun));
}

}  // namespace

StatementResult handle(const ast::Drop& drop, const Call& call) {
  if (drop.kind == ast::ObjectKind::kCatalog || drop.kind == ast::ObjectKind::kFunction) {
    throwErrorAt(call.location(), ErrorCode::kNotSupported, "Catalogs and functions cannot be dropped");
  }
  return drop.kind == ast::ObjectKind::kSchema ? dropSchema(drop, call) : dropRelation(drop, call);
}

}  // namespace kaon::statements
