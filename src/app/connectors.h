#pragma once

#include "server/node_config.h"

namespace kaon {

std::vector<ConnectorFactory> builtInConnectors();

/// Where a node's files are, from the command line.
struct NodeFolders {
  std::optional<std::filesystem::path> etc;
  std::optional<std::filesystem::path> data;
};

/// The configuration in the etc folder. Without one, the defaults with ready catalogs.
NodeConfig configureNode(const NodeFolders& folders);

}  // namespace kaon
