#pragma once

#include "spi/metadata.h"
#include "spi/scan.h"

namespace kaon {

/// Takes one driver's share of a write. Destroying it unfinished discards what it was given.
class PageSink {
 public:
  virtual ~PageSink() = default;
  /// The blocks have their types' widths, in any encoding.
  virtual void append(const Page& page) = 0;
  /// What Metadata::finishWrite needs to know of the data written.
  virtual std::vector<std::string> finish() = 0;
};

class SplitManager {
 public:
  virtual ~SplitManager() = default;
  virtual std::unique_ptr<SplitSource> splits(const ScanRequest& scan) = 0;
};

/// One catalog. Thread-safe.
class Connector {
 public:
  virtual ~Connector() = default;

  virtual Metadata& metadata() = 0;
  virtual SplitManager& splitManager() = 0;
  virtual std::unique_ptr<PageSource> openSplit(const ScanRequest& scan, const Split& split) = 0;
  /// Refuses by default.
  virtual std::unique_ptr<PageSink> openSink(const Session& session, const Handle& write);

  /// For a connector that keeps data on the workers: what of it is still in use, as the coordinator knows. Each worker
  /// is told about once a second, and may drop the rest.
  virtual std::optional<Handle> dataInUse() { return std::nullopt; }
  virtual void keepOnly(const Handle& /*dataInUse*/) {}
};

/// The catalogs of a node. Thread-safe.
class Catalogs {
 public:
  virtual ~Catalogs() = default;

  virtual std::vector<std::string> names() const = 0;
  /// Null if there is no such catalog. Throws for one that failed to load. The connector includes information_schema.
  virtual std::shared_ptr<Connector> find(const std::string& name) const = 0;
  /// Throws CATALOG_NOT_FOUND.
  std::shared_ptr<Connector> get(const std::string& name, Location location = {}) const;
};

}  // namespace kaon
