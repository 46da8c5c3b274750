#pragma once

#include "connector/hive/hive_catalog.h"

namespace kaon::hive {

std::unique_ptr<PageSource> openFileSplit(const Catalog& catalog, const ScanRequest& scan, const Split& split);

}  // namespace kaon::hive
