#pragma once

#include "app/shell/options.h"

namespace CLI {
class App;
}

namespace kaon::shell {

/// Declares the Trino CLI's flags, which fill `options` when they are parsed. `command` already has the folder flags.
void addFlags(CLI::App& command, Options& options);

}  // namespace kaon::shell
