#include "server/catalog/catalog_registry.h"

#include "base/log.h"
#include "server/catalog/information_schema.h"

namespace kaon {

void CatalogRegistry::add(const std::string& name, Properties properties) {
  if (name == "system" || entries_.contains(name)) {
    throwError(ErrorCode::kConfigurationInvalid, "The catalog name {} is taken: rename its properties file", name);
  }
  const auto connectorName = properties.take("connector.name");
  if (!connectorName) properties.reject("connector.name", "it must be set");
  Entry& entry = entries_[name] = {*connectorName};
  const auto factory = std::ranges::find(factories_, *connectorName, &ConnectorFactory::name);
  if (factory == factories_.end()) return logError("{}", describeMissingConnector(name));
  properties.check(factory->properties, factory->trinoModules);
  entry.connector =
      withVirtualTables(factory->create(name, properties, context_), informationSchemaTables(name), context_.nodeId);
}

void CatalogRegistry::addSystem(std::vector<VirtualTable> tables, std::vector<Procedure> procedures) {
  tables.append_range(informationSchemaTables("system"));
  entries_["system"] = {
      "system", withVirtualTables(connectorWithoutTables(std::move(procedures)), std::move(tables), context_.nodeId)};
}

std::vector<std::string> CatalogRegistry::names() const {
  return entries_ | std::views::keys | std::ranges::to<std::vector>();
}

std::shared_ptr<Connector> CatalogRegistry::find(const std::string& name) const {
  const auto found = entries_.find(name);
  if (found == entries_.end()) return nullptr;
  if (!found->second.connector) throw Error(ErrorCode::kCatalogUnavailable, describeMissingConnector(name));
  return found->second.connector;
}

std::string CatalogRegistry::describeMissingConnector(const std::string& catalog) const {
  return fmt::format("Catalog '{}' is unavailable: Kaon has no connector '{}'. It has: {}", catalog,
                     entries_.at(catalog).connectorName,
                     fmt::join(factories_ | std::views::transform(&ConnectorFactory::name), ", "));
}

}  // namespace kaon
