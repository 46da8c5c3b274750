#pragma once

#include "plan/table_nodes.h"
#include "spi/domain.h"

namespace kaon {

/// What a predicate says of single columns.
struct PredicateDomains {
  /// Every row that passes has its values in these.
  std::map<ColumnId, Domain> columns;
  /// Whether every row with its values in them passes, too.
  bool exact = false;
};

PredicateDomains domainsOf(const ExprPtr& predicate);

/// The same, by the ordinals of a scan's columns.
TupleDomain scanDomain(const TableScanNode& scan, const ExprPtr& predicate);

}  // namespace kaon
