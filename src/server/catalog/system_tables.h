#pragma once

#include "server/catalog/catalog_registry.h"

namespace kaon {

class ClusterNode;
class QueryManager;

/// The tables of the catalog `system`. The arguments must outlive them.
std::vector<VirtualTable> systemTables(const CatalogRegistry& catalogs, const QueryManager& queries,
                                       const ClusterNode& cluster);
/// Its procedures.
std::vector<Procedure> systemProcedures(const QueryManager& queries);

}  // namespace kaon
