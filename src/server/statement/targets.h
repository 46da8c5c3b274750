#pragma once

#include "server/statement/handlers.h"

/// The schemas and tables that statements name, completed from the session. They need not exist.
namespace kaon::statements {

struct SchemaTarget {
  std::string catalog;
  std::string schema;
  /// Null if there is no such catalog.
  std::shared_ptr<Connector> connector;
  Location location;

  /// Throws CATALOG_NOT_FOUND.
  Metadata& metadata() const;
  /// Throws that, or SCHEMA_NOT_FOUND.
  void requireSchema(const Session& session) const;
  std::string schemaText() const { return catalog + "." + schema; }
};

struct TableTarget : SchemaTarget {
  TableName name;

  std::string text() const { return schemaText() + "." + name.table; }
};

std::string sessionCatalog(const Call& call);
/// Without a name, the session's schema.
SchemaTarget schemaTarget(const std::optional<ast::QualifiedName>& name, const Call& call);
TableTarget tableTarget(const ast::QualifiedName& name, const Call& call);

}  // namespace kaon::statements
