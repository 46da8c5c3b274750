#include "connector/hive/hive_connector.h"

#include "connector/hive/hive_metadata.h"
#include "connector/hive/hive_page_source.h"
#include "connector/hive/hive_splits.h"
#include "connector/hive/hive_write.h"
#include "connector/hive/partition/partitions_table.h"
#include "connector/metastore/file_metastore.h"
#include "spi/handle.h"

namespace kaon {
namespace hive {
namespace {

using enum PropertyType;

constexpr auto kProperties = std::to_array<PropertyDefinition>({
    {"hive.metastore", kString, "thrift", "The kind of metastore, which must be file"},
    {"hive.metastore.catalog.dir", kString, "", "The file metastore's folder"},
    {"local.location", kString, "/tmp", "The folder that local:/// stands for"},
    {"hive.timestamp-precision",
     kChoice,
     "MILLISECONDS",
     "The precision of timestamp columns",
     {},
     "MILLISECONDS,MICROSECONDS,NANOSECONDS"},
    {"hive.recursive-directories", kBoolean, "false", "Read the files in subfolders of a table or partition too"},
    {"hive.table-statistics-enabled", kBoolean, "true", "Give the optimizer estimates from the files' footers"},
    {"hive.non-managed-table-creates-enabled", kBoolean, "true", "Allow external tables to be created"},
    {"hive.non-managed-table-writes-enabled", kBoolean, "false", "Allow writes to external tables"},
    {"hive.compression-codec", kChoice, "GZIP", "The compression of new files", {}, "NONE,SNAPPY,ZSTD,GZIP"},
    {"hive.target-max-file-size", kDataSize, "1GB", "The size at which a writer starts another file"},
    {"hive.max-partitions-per-writers", kInteger, "100", "Most partitions that one writer may write to", {}, {}, 1},
    {"parquet.writer.block-size", kDataSize, "128MB", "The size at which a row group ends", {}, {}, 1},
    {"parquet.writer.page-size", kDataSize, "1MB", "The size at which a page ends", {}, {}, 1, 1 << 30},
    {"parquet.writer.page-value-count", kInteger, "60000", "Most rows of a page", {}, {}, 1, INT32_MAX},
    {"parquet.ignore-statistics", kBoolean, "false", "Do not skip row groups by their statistics"},
    {"parquet.footer-cache.max-size", kDataSize, "64MB", "Most memory for the footers of files that were read before"},
});

CompressionCodec codecNamed(const std::string& name) {
  if (name == "SNAPPY") return CompressionCodec::kSnappy;
  if (name == "ZSTD") return CompressionCodec::kZstd;
  return name == "GZIP" ? CompressionCodec::kGzip : CompressionCodec::kNone;
}

Settings readSettings(const Properties& properties) {
  const std::string precision = properties.text("hive.timestamp-precision");
  return {.timestampPrecision = precision == "MILLISECONDS"   ? 3
                                : precision == "MICROSECONDS" ? 6
                                                              : 9,
          .readsSubfolders = properties.flag("hive.recursive-directories"),
          .ignoresFileStatistics = properties.flag("parquet.ignore-statistics"),
          .givesTableStatistics = properties.flag("hive.table-statistics-enabled"),
          .createsExternalTables = properties.flag("hive.non-managed-table-creates-enabled"),
          .writesExternalTables = properties.flag("hive.non-managed-table-writes-enabled"),
          .writer = {.codec = codecNamed(properties.text("hive.compression-codec")),
                     .rowGroupBytes = properties.number("parquet.writer.block-size"),
                     .pageBytes = properties.number("parquet.writer.page-size"),
                     .pageRows = properties.number("parquet.writer.page-value-count")},
          .fileBytes = properties.number("hive.target-max-file-size"),
          .partitionsPerWriter = properties.number("hive.max-partitions-per-writers")};
}

Catalog openCatalog(const Properties& properties, const ConnectorContext& context) {
  if (properties.text("hive.metastore") != "file") properties.reject("hive.metastore", "only file is supported");
  std::string root = properties.text("hive.metastore.catalog.dir");
  if (root.empty()) properties.reject("hive.metastore.catalog.dir", "the file metastore needs a folder");
  if (!root.contains(":/")) root = "file://" + context.resolvePath(root).string();

  const auto files = localFileSystem(context.resolvePath(properties.text("local.location")));
  return {.settings = readSettings(properties),
          .files = files,
          .metastore = metastore::fileMetastore(files, std::move(root)),
          .parquet = std::make_unique<parquet::FileOpener>(files, properties.number("parquet.footer-cache.max-size"))};
}

class HiveConnector final : public Connector, private SplitManager {
 public:
  explicit HiveConnector(Catalog catalog) : catalog_(std::move(catalog)) {}

  Metadata& metadata() override { return metadata_; }
  SplitManager& splitManager() override { return *this; }
  std::unique_ptr<PageSource> openSplit(const ScanRequest& scan, const Split& split) override {
    if (split.handle.bytes == kPartitionsSuffix)
      return readPartitionsTable(catalog_, unpackHandle<HiveTable>(scan.table), scan.columns);
    return openFileSplit(catalog_, scan, split);
  }
  std::unique_ptr<PageSink> openSink(const Session& session, const Handle& write) override {
    return openTableSink(catalog_, unpackHandle<TableWrite>(write), session.queryId);
  }

 private:
  std::unique_ptr<SplitSource> splits(const ScanRequest& scan) override {
    if (!unpackHandle<HiveTable>(scan.table).listsPartitions) return tableSplits(catalog_, scan);
    return fixedSplits({{.handle = {std::string(kPartitionsSuffix)}}});
  }

  const Catalog catalog_;
  HiveMetadata metadata_{catalog_};
};

}  // namespace
}  // namespace hive

ConnectorFactory hiveConnectorFactory() {
  return {.name = "hive",
          .properties = hive::kProperties,
          .trinoModules = {"hive", "filesystem"},
          .create = [](const std::string&, const Properties& properties, const ConnectorContext& context) {
            return std::make_shared<hive::HiveConnector>(hive::openCatalog(properties, context));
          }};
}

}  // namespace kaon
