#pragma once

#include "spi/connector.h"

namespace kaon {

struct VirtualScan {
  const Session& session;
  /// Of the table's catalog, virtual tables included.
  Metadata& metadata;
  /// Rows outside it may be left out.
  const TupleDomain& filter;
};

using BoxedRows = std::vector<Value::List>;

/// A read-only table whose rows the coordinator computes for each scan.
struct VirtualTable {
  TableMetadata metadata;
  std::function<BoxedRows(const VirtualScan&)> rows;
};

std::vector<ColumnMetadata> varcharColumns(std::initializer_list<const char*> names);
Value optionalString(const std::optional<std::string>& text);

std::shared_ptr<Connector> connectorWithoutTables(std::vector<Procedure> procedures);

/// `connector` with further tables, which fill schemas of their own.
std::shared_ptr<Connector> withVirtualTables(std::shared_ptr<Connector> connector, std::vector<VirtualTable> tables,
                                             std::string coordinatorId);

}  // namespace kaon
