#pragma once

#include "connector/metastore/metastore.h"
#include "storage/file_system.h"

namespace kaon::metastore {

/// JSON documents under `root`, laid out as Trino's file metastore does. The folder is made with the first schema.
std::shared_ptr<Metastore> fileMetastore(std::shared_ptr<FileSystem> fileSystem, std::string root);

}  // namespace kaon::metastore
