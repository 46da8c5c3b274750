#pragma once

#include "connector/tpch/tables.h"
#include "spi/scan.h"

namespace kaon::tpch {

/// Cuts the table into at least `fewestSplits` ranges of entities, and leaves out those whose keys are not wanted.
std::unique_ptr<SplitSource> splitTable(const Table& table, int64_t fewestSplits, const ScanRequest& scan);

std::unique_ptr<PageSource> readSplit(Table table, Scale scale, const ScanRequest& scan, const Split& split);

}  // namespace kaon::tpch
