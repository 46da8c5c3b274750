#pragma once

#include "server/catalog/virtual_tables.h"
#include "spi/connector_factory.h"

namespace kaon {

/// A node's catalogs. They are all added before the first query.
class CatalogRegistry final : public Catalogs {
 public:
  CatalogRegistry(std::vector<ConnectorFactory> factories, ConnectorContext context)
      : factories_(std::move(factories)), context_(std::move(context)) {}

  /// Throws for wrong properties. A connector that Kaon lacks fails only the catalog's own queries.
  void add(const std::string& name, Properties properties);
  /// The catalog `system`.
  void addSystem(std::vector<VirtualTable> tables, std::vector<Procedure> procedures);

  std::vector<std::string> names() const override;
  std::shared_ptr<Connector> find(const std::string& name) const override;

  struct Entry {
    std::string connectorName;
    /// Null if the catalog could not be loaded.
    std::shared_ptr<Connector> connector;
  };
  const std::map<std::string, Entry>& entries() const { return entries_; }

 private:
  std::string describeMissingConnector(const std::string& catalog) const;

  const std::vector<ConnectorFactory> factories_;
  const ConnectorContext context_;
  std::map<std::string, Entry> entries_;
};

}  // namespace kaon
