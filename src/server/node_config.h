#pragma once

#include "net/http_server.h"
#include "server/query/query_manager.h"
#include "spi/connector_factory.h"

namespace kaon {

/// All that a node is started with.
struct NodeConfig {
  /// Without its memory account, which the node makes.
  ConnectorContext context;
  HttpServerConfig http;
  ExecutionConfig execution;
  ClusterConfig cluster;
  QueryManagerConfig queries;
  std::chrono::nanoseconds clientTimeout{};
  StringMap sessionDefaults;
  std::vector<std::pair<std::string, Properties>> catalogs;
};

/// Reads a Trino etc folder, or without one gives the defaults and no catalogs. `dataDirectory` overrides
/// node.data-dir. Throws CONFIGURATION_INVALID.
NodeConfig loadNodeConfig(const std::optional<std::filesystem::path>& etcDirectory,
                          const std::optional<std::filesystem::path>& dataDirectory);

}  // namespace kaon
