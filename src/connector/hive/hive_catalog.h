#pragma once

#include "connector/metastore/metastore.h"
#include "storage/parquet/file_reader.h"
#include "storage/parquet/file_writer.h"

namespace kaon::hive {

/// The catalog's properties: see hive_connector.cc.
struct Settings {
  int32_t timestampPrecision = 3;
  bool readsSubfolders = false;
  bool ignoresFileStatistics = false;
  bool givesTableStatistics = true;
  bool createsExternalTables = true;
  bool writesExternalTables = false;
  parquet::WriterOptions writer;
  int64_t fileBytes = 0;
  int64_t partitionsPerWriter = 0;
};

/// What the parts of one catalog share.
struct Catalog {
  Settings settings;
  std::shared_ptr<FileSystem> files;
  std::shared_ptr<metastore::Metastore> metastore;
  std::unique_ptr<parquet::FileOpener> parquet;
};

}  // namespace kaon::hive
