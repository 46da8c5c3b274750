#pragma once

#include "base/memory.h"
#include "base/properties.h"
#include "spi/connector.h"

namespace kaon {

/// What a node gives each of its catalogs.
struct ConnectorContext {
  /// Absolute. It may not exist yet.
  std::filesystem::path dataDirectory;
  /// Absolute, or empty for a node without one.
  std::filesystem::path etcDirectory;
  std::string nodeId;
  /// The parent for accounts of memory that outlives queries, such as caches.
  MemoryAccountPtr memory;

  /// A path from a configuration file: relative to the data folder, in which `etc/` means the etc folder.
  std::filesystem::path resolvePath(const std::filesystem::path& path) const;
};

struct ConnectorFactory {
  /// The value of connector.name.
  std::string_view name;
  std::span<const PropertyDefinition> properties;
  /// The sections of base/trino_properties.inc that hold the other properties of Trino's connector.
  std::vector<std::string_view> trinoModules;
  /// The properties have been checked. It runs at start-up, so it must not wait for a network or read much.
  std::function<std::shared_ptr<Connector>(const std::string& catalog, const Properties& properties,
                                           const ConnectorContext& context)>
      create;
};

}  // namespace kaon
