#pragma once

#include "connector/metastore/metastore.h"

/// The JSON documents of Trino's file metastore. A document names its location only where that is not `folder`, the one
/// that it describes, and readers leave the object's name empty. They throw HIVE_INVALID_METADATA.
namespace kaon::metastore {

std::string databaseDocument(const Database& database, const std::string& folder);
Database readDatabaseDocument(std::string_view text, const std::string& folder);

std::string tableDocument(const Table& table, const std::string& folder);
Table readTableDocument(std::string_view text, const std::string& folder);
/// The same document with one parameter set.
std::string withParameter(std::string_view text, const std::string& folder, std::string_view key,
                          std::string_view value);

std::string partitionDocument(const Table& table, const Partition& partition, const std::string& folder);
Partition readPartitionDocument(std::string_view text, const std::string& folder);

}  // namespace kaon::metastore
