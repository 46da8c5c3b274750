#include "analyzer/analyzer.h"
#include "analyzer/write_analyzer.h"
#include "base/text.h"
#include "server/catalog/listing.h"
#include "server/statement/targets.h"
#include "sql/formatter.h"
#include "sql/type_resolver.h"

namespace kaon::statements {
namespace {

PropertyValues evaluateProperties(const ast::Properties& given, const std::vector<ObjectProperty>& declared,
                                  ErrorCode code, std::string_view kind, const SchemaTarget& target, const Call& call) {
  analysis::Context analyzer(call.session(), call.catalogs(), call.context.planning.columns);
  bindParameters(analyzer, call.context.parameters);
  return analyzeProperties(analyzer, given, declared, target.catalog, kind, code);
}

/// IF NOT EXISTS also covers an object that another query creates between the check and the change.
void createUnlessRaced(bool ifNotExists, const std::function<void()>& create) {
  try {
    create();
  } catch (const Error& error) {
    const bool exists = error.code() == ErrorCode::kAlreadyExists || error.code() == ErrorCode::kTableAlreadyExists ||
                        error.code() == ErrorCode::kSchemaAlreadyExists;
    if (!ifNotExists || !exists) throw;
  }
}

ColumnMetadata defineColumn(const ast::ColumnDefinition& column, const TableTarget& target, const Call& call) {
  const Location location = column.name.location();
  const std::string name = column.name.toString();
  if (column.name.parts.size() > 1) {
    throwErrorAt(location, ErrorCode::kNotSupported, "Column name '{}' must not be qualified", name);
  }
  if (column.defaultValue) throwErrorAt(location, ErrorCode::kNotSupported, "Default column values are not supported");
  evaluateProperties(column.properties, {}, ErrorCode::kInvalidColumnProperty, "column", target, call);
  return {.name = name, .type = resolveType(*column.type), .nullable = column.nullable, .comment = column.comment};
}

void addLikeColumns(const ast::LikeClause& like, TableMetadata& table, const TableTarget& target, const Call& call) {
  const TableTarget source = tableTarget(like.table, call);
  const auto handle = source.metadata().findTable(call.session(), source.name);
  if (!handle) {
    throwErrorAt(like.table.location(), ErrorCode::kTableNotFound, "LIKE table '{}' does not exist", source.text());
  }
  const TableMetadata model = source.metadata().tableMetadata(call.session(), *handle);
  for (const ColumnMetadata& column : model.columns) {
    if (!column.hidden) table.columns.push_back({column.name, column.type, column.nullable, false, column.comment});
  }
  if (!like.includingProperties) return;
  if (source.catalog != target.catalog) {
    throwErrorAt(like.table.location(), ErrorCode::kNotSupported,
                 "CREATE TABLE LIKE table INCLUDING PROPERTIES across catalogs is not supported");
  }
  table.properties.insert(model.properties.begin(), model.properties.end());
}

void checkColumns(const std::vector<ColumnMetadata>& columns, Location location) {
  std::set<std::string_view> names;
  for (const ColumnMetadata& column : columns) {
    if (!names.insert(column.name).second) {
      throwErrorAt(location, ErrorCode::kDuplicateColumnName, "Column name '{}' specified more than once", column.name);
    }
    if (column.type->is(TypeKind::kUnknown)) {
      throwErrorAt(location, ErrorCode::kColumnTypeUnknown, "Column type is unknown: {}", column.name);
    }
  }
}

std::vector<ColumnMetadata> viewColumns(const ast::QueryPtr& query, const Call& call) {
  analysis::Context analyzer(call.session(), call.catalogs(), call.context.planning.columns);
  std::vector<ColumnMetadata> columns;
  for (const auto& field : analyzeStatement(analyzer, {call.location(), ast::QueryStatement{query}}).query.fields) {
    if (field.name.empty()) {
      throwErrorAt(call.location(), ErrorCode::kMissingColumnName, "Column name not specified at position {}",
                   columns.size() + 1);
    }
    columns.push_back({field.name, field.column.type});
  }
  checkColumns(columns, call.location());
  return columns;
}

}  // namespace

StatementResult handle(const ast::CreateSchema& create, const Call& call) {
  const SchemaTarget target = schemaTarget(create.name, call);
  Metadata& metadata = target.metadata();
  if (create.owner) throwErrorAt(call.location(), ErrorCode::kNotSupported, "Schemas have no owners in Kaon");
  const PropertyValues properties = evaluateProperties(create.properties, metadata.schemaProperties(),
                                                       ErrorCode::kInvalidSchemaProperty, "schema", target, call);
  if (!metadata.schemaExists(call.session(), target.schema)) {
    createUnlessRaced(create.ifNotExists, [&] { metadata.createSchema(call.session(), target.schema, properties); });
  } else if (!create.ifNotExists) {
    throwErrorAt(call.location(), ErrorCode::kSchemaAlreadyExists, "Schema '{}' already exists", target.schemaText());
  }
  return updated("CREATE SCHEMA");
}

StatementResult handle(const ast::CreateTable& create, const Call& call) {
  const TableTarget target = tableTarget(create.name, call);
  Metadata& metadata = target.metadata();
  if (create.mode == ast::SaveMode::kReplace) {
    throwErrorAt(call.location(), ErrorCode::kNotSupported, "This connector does not support replacing tables");
  }
  if (relationExists(metadata, call.session(), target.name)) {
    if (create.mode == ast::SaveMode::kIgnore) return updated("CREATE TABLE");
    throwErrorAt(call.location(), ErrorCode::kTableAlreadyExists, "Table '{}' already exists", target.text());
  }
  TableMetadata table{.name = target.name,
                      .properties = evaluateProperties(create.properties, metadata.tableProperties(),
                                                       ErrorCode::kInvalidTableProperty, "table", target, call),
                      .comment = create.comment};
  int inheritances = 0;
  for (const auto& element : create.elements) {
    if (const auto* like = std::get_if<ast::LikeClause>(&element)) {
      if (like->includingProperties && ++inheritances > 1) {
        throwErrorAt(like->table.location(), ErrorCode::kNotSupported,
                     "Only one LIKE clause can specify INCLUDING PROPERTIES");
      }
      addLikeColumns(*like, table, target, call);
    } else {
      table.columns.push_back(defineColumn(std::get<ast::ColumnDefinition>(element), target, call));
    }
  }
  checkColumns(table.columns, call.location());
  createUnlessRaced(create.mode == ast::SaveMode::kIgnore, [&] { metadata.createTable(call.session(), table); });
  return updated("CREATE TABLE");
}

StatementResult handle(const ast::CreateView& create, const Call& call) {
  const TableTarget target = tableTarget(create.name, call);
  Metadata& metadata = target.metadata();
  const Session& session = call.session();
  if (!call.statement.parameters.empty()) {
    throwErrorAt(call.statement.parameters[0], ErrorCode::kInvalidParameterUsage, "A view cannot have parameters");
  }
  if (metadata.findTable(session, target.name)) {
    throwErrorAt(call.location(), ErrorCode::kTableAlreadyExists, "Table already exists: '{}'", target.text());
  }
  if (!create.replace && metadata.findView(session, target.name)) {
    throwErrorAt(call.location(), ErrorCode::kTableAlreadyExists, "View already exists: '{}'", target.text());
  }
  evaluateProperties(create.properties, {}, ErrorCode::kInvalidViewProperty, "view", target, call);
  const ViewDefinition view{.sql = std::string(trim(formatSql(*create.query))) + "\n",
                            .catalog = session.catalog,
                            .schema = session.schema,
                            .columns = viewColumns(create.query, call),
                            .comment = create.comment,
                            .owner = session.user,
                            .runAsInvoker = create.security == ast::Security::kInvoker};
  metadata.createView(session, target.name, view, create.replace);
  return updated("CREATE VIEW");
}

}  // namespace kaon::statements
