#pragma once

#include "app/connectors.h"
#include "app/shell/options.h"

namespace kaon::shell {

/// `kaon sql`. The folders are those of the engine that runs here when there is no server. Returns the exit status.
int runShell(Options options, const NodeFolders& folders);

}  // namespace kaon::shell
