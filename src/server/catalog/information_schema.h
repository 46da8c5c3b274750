#pragma once

#include "server/catalog/virtual_tables.h"

namespace kaon {

std::vector<VirtualTable> informationSchemaTables(const std::string& catalog);

}  // namespace kaon
