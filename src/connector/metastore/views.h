#pragma once

#include "connector/metastore/metastore.h"

/// Views as Trino keeps them in a metastore: tables whose text is their definition, as JSON in Base64.
namespace kaon::metastore {

Table viewTable(const TableName& name, const ViewDefinition& view);
/// Throws NOT_SUPPORTED for a view in Hive's own SQL, and HIVE_INVALID_METADATA.
ViewDefinition viewDefinition(const Table& table);

}  // namespace kaon::metastore
