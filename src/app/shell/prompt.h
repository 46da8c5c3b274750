#pragma once

#include "app/shell/statement_runner.h"

namespace kaon::shell {

/// Reads statements from the terminal and runs them, until the user leaves.
void runPrompt(StatementRunner& runner, const Options& options);

}  // namespace kaon::shell
