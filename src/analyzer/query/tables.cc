#include "analyzer/query/named_query.h"
#include "analyzer/query/query_analyzer.h"
#include "analyzer/query/relation_analyzer.h"
#include "base/text.h"
#include "sql/ast/statement.h"
#include "sql/parser.h"

namespace kaon::analysis {
namespace {

Qualifier qualifierOf(const FullTableName& table) {
  return makeQualifier({table.catalog, table.name.schema, table.name.table});
}

Relation scanTable(Context& context, const FullTableName& table, Metadata& metadata, const Handle& handle) {
  const Qualifier qualifier = qualifierOf(table);
  TableScanNode scan{table.catalog, table.name, handle};
  Fields fields;
  for (const ColumnMetadata& column : metadata.tableMetadata(context.session, handle).columns) {
    fields.push_back(
        {column.name, context.columns.make(column.name, column.type), qualifier, column.hidden, qualifier});
    scan.columns.push_back({fields.back().column, static_cast<uint32_t>(scan.columns.size())});
  }
  return makeRelation(std::move(fields), {std::move(scan)});
}

Relation analyzeViewQuery(Context& context, const std::string& name, const ViewDefinition& view, Location location) {
  if (std::ranges::contains(context.openViews, name)) {
    throwErrorAt(location, ErrorCode::kViewIsRecursive, "View '{}' is recursive", name);
  }
  context.openViews.push_back(name);
  auto catalog = std::exchange(context.defaultCatalog, view.catalog);
  auto schema = std::exchange(context.defaultSchema, view.schema);
  try {
    const ast::StatementPtr statement = parseStatement(view.sql);
    const auto* query = statement->as<ast::QueryStatement>();
    if (query == nullptr) throwError(ErrorCode::kInvalidView, "its text is not a query");
    Relation relation = analyzeQuery(context, *query->query, Scope());
    context.defaultCatalog = std::move(catalog);
    context.defaultSchema = std::move(schema);
    context.openViews.pop_back();
    return relation;
  } catch (const Error& error) {
    if (errorType(error.code()) != ErrorType::kUserError || error.code() == ErrorCode::kQueryTextTooLarge) throw;
    throwErrorAt(location, ErrorCode::kInvalidView, "Failed analyzing stored view '{}': {}", name, error.what());
  }
}

Relation expandView(Context& context, const FullTableName& table, const ViewDefinition& view, Location location) {
  Relation relation = analyzeViewQuery(context, table.toString(), view, location);
  const auto failStale = [&](std::string_view reason) {
    throwErrorAt(location, ErrorCode::kViewIsStale, "View '{}' is stale or in invalid state: {}", table.toString(),
                 reason);
  };
  if (relation.fields.size() != view.columns.size()) {
    failStale(fmt::format("it was stored with {} columns, but its query gives {}", view.columns.size(),
                          relation.fields.size()));
  }
  const Qualifier qualifier = qualifierOf(table);
  std::vector<TypeRef> types;
  for (size_t i = 0; i < view.columns.size(); ++i) {
    Field& field = relation.fields[i];
    const ColumnMetadata& stored = view.columns[i];
    if (!equalsIgnoreCase(field.name, stored.name) || !canCoerce(field.column.type, stored.type)) {
      failStale(fmt::format("column {} was stored as {} {}, but its query gives {} {}", i + 1, stored.name,
                            stored.type->name, field.name, field.column.type->name));
    }
    field = {stored.name, field.column, qualifier, false, qualifier};
    types.push_back(stored.type);
  }
  return coerceRelation(context, std::move(relation), types);
}

}  // namespace

std::string FullTableName::toString() const { return fmt::format("{}.{}.{}", catalog, name.schema, name.table); }

FullTableName qualifyTableName(const Context& context, const ast::QualifiedName& name) {
  const std::vector<std::string> parts = name.lowerParts();
  const size_t count = parts.size();
  if (count > 3) {
    throwErrorAt(name.location(), ErrorCode::kSyntaxError, "Too many dots in table name: {}", name.toString());
  }
  if (count < 2 && !context.defaultSchema) {
    throwErrorAt(name.location(), ErrorCode::kMissingSchemaName,
                 "Schema must be specified when session schema is not set");
  }
  if (count < 3 && !context.defaultCatalog) {
    throwErrorAt(name.location(), ErrorCode::kMissingCatalogName,
                 "Catalog must be specified when session catalog is not set");
  }
  return {count == 3 ? parts[0] : toLowerAscii(*context.defaultCatalog),
          {count > 1 ? parts[count - 2] : toLowerAscii(*context.defaultSchema), parts.back()}};
}

Relation analyzeTable(Context& context, const ast::Table& syntax, const Scope& outer) {
  const Location location = syntax.name.location();
  if (syntax.period) {
    throwErrorAt(syntax.period->location, ErrorCode::kNotSupported, "This connector does not support versioned tables");
  }
  if (syntax.name.parts.size() == 1) {
    if (NamedQuery* query = outer.findNamedQuery(syntax.name.parts[0].lower())) return query->reference(location);
  }
  const Session& session = context.session;
  const FullTableName table = qualifyTableName(context, syntax.name);
  const std::shared_ptr<Connector> connector = context.catalogs.get(table.catalog, location);
  Metadata& metadata = connector->metadata();
  if (const auto handle = metadata.findTable(session, table.name)) return scanTable(context, table, metadata, *handle);
  if (const auto view = metadata.findView(session, table.name)) return expandView(context, table, *view, location);

  const std::string& schema = table.name.schema;
  if (!metadata.schemaExists(session, schema)) {
    throwErrorAt(location, ErrorCode::kSchemaNotFound, "Schema '{}' does not exist{}", schema,
                 suggestion(schema, metadata.listSchemas(session)));
  }
  throwErrorAt(location, ErrorCode::kTableNotFound, "Table '{}' does not exist{}", table.toString(),
               suggestion(table.name.table, metadata.listTables(session, schema)));
}

}  // namespace kaon::analysis
