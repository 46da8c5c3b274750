#include "server/statement/targets.h"

namespace kaon::statements {
namespace {

/// `parts` holds as many of catalog and schema as were written.
SchemaTarget complete(const std::vector<std::string>& parts, const Call& call) {
  if (parts.empty() && !call.session().schema) {
    throwErrorAt(call.location(), ErrorCode::kMissingSchemaName,
                 "Schema must be specified when session schema is not set");
  }
  const std::string catalog = parts.size() == 2 ? parts[0] : sessionCatalog(call);
  return {catalog, parts.empty() ? *call.session().schema : parts.back(), call.catalogs().find(catalog),
          call.location()};
}

}  // namespace

Metadata& SchemaTarget::metadata() const {
  if (!connector) throwErrorAt(location, ErrorCode::kCatalogNotFound, "Catalog '{}' not found", catalog);
  return connector->metadata();
}

void SchemaTarget::requireSchema(const Session& session) const {
  if (!metadata().schemaExists(session, schema)) {
    throwErrorAt(location, ErrorCode::kSchemaNotFound, "Schema '{}' does not exist", schemaText());
  }
}

std::string sessionCatalog(const Call& call) {
  if (call.session().catalog) return *call.session().catalog;
  throwErrorAt(call.location(), ErrorCode::kMissingCatalogName,
               "Catalog must be specified when session catalog is not set");
}

SchemaTarget schemaTarget(const std::optional<ast::QualifiedName>& name, const Call& call) {
  if (name && name->parts.size() > 2) {
    throwErrorAt(name->location(), ErrorCode::kSyntaxError, "Too many parts in schema name: {}", name->toString());
  }
  if (!name) sessionCatalog(call);  // Of the two errors, that of the catalog comes first here.
  return complete(name ? name->lowerParts() : std::vector<std::string>(), call);
}

TableTarget tableTarget(const ast::QualifiedName& name, const Call& call) {
  if (name.parts.size() > 3) {
    throwErrorAt(name.location(), ErrorCode::kSyntaxError, "Too many dots in table name: {}", name.toString());
  }
  std::vector<std::string> parts = name.lowerParts();
  parts.pop_back();
  const SchemaTarget schema = complete(parts, call);
  return {schema, {schema.schema, name.parts.back().lower()}};
}

}  // namespace kaon::statements
