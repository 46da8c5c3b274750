#pragma once

#include "cluster/execution.h"

namespace kaon {

/// Runs `query` to its end and discards its rows. The result is one varchar: its fragments with what each node did.
/// `verbose` adds a line for each operator.
std::unique_ptr<Execution> explainAnalyze(std::unique_ptr<Execution> query, bool verbose);

}  // namespace kaon
