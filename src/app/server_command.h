#pragma once

#include "app/connectors.h"

namespace kaon {

struct ServerOptions {
  NodeFolders folders;
  std::optional<uint16_t> port;
};

/// Serves until SIGINT or SIGTERM. Returns the exit status.
int runServer(const ServerOptions& options);

}  // namespace kaon
