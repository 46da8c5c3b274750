#pragma once

#include "base/session.h"
#include "base/signal.h"
#include "data/block.h"
#include "spi/domain.h"
#include "spi/table.h"

namespace kaon {

/// What the rows that a query wants from a scan satisfy: its filters and the dynamic filters so far. A connector uses
/// it to skip data, and may return other rows too. Thread-safe.
class ScanConstraint {
 public:
  virtual ~ScanConstraint() = default;
  /// It can only tighten, so ask again before each large unit of work.
  virtual std::shared_ptr<const TupleDomain> current() const = 0;
};

struct ScanRequest {
  /// Outlives everything made for the scan.
  const Session& session;
  Handle table;
  /// The ordinals of the columns to read. A column's place here is its channel.
  std::vector<uint32_t> columns;
  std::shared_ptr<const ScanConstraint> constraint;
};

/// A part of a table that one driver reads. Aim for tens of milliseconds of work, such as a row group.
struct Split {
  Handle handle;
  /// Ids or hosts of the nodes that should read it; with `pinned`, the only ones that can.
  std::vector<std::string> nodes;
  bool pinned = false;
};

/// Enumerates a table's splits lazily, on the coordinator. Used by one thread at a time.
class SplitSource {
 public:
  virtual ~SplitSource() = default;
  /// At most `limit` splits. None means that there are no more.
  virtual std::vector<Split> next(size_t limit) = 0;
};

/// Reads one split in batches of rows whose columns are decoded on demand. The engine loads the columns of its filters
/// first, and each later column only for the rows that are left. Used by one thread at a time, under the query's
/// MemoryScope.
class PageSource {
 public:
  virtual ~PageSource() = default;

  /// Moves to the next batch, of at most `maxRows` rows, and returns their number. Zero means the end, unless
  /// blockedOn() then gives a signal, after which there may be more.
  virtual uint32_t nextBatch(uint32_t maxRows) = 0;
  /// The values at `rows`, which ascend and are not empty, of the current batch. Called at most once for a channel and
  /// batch, in any order. The block may have any encoding and be narrow.
  virtual BlockPtr load(uint32_t channel, Selection rows) = 0;

  virtual SignalPtr blockedOn() { return nullptr; }
  /// Bytes read from storage so far.
  virtual int64_t physicalBytes() const { return 0; }
};

/// For a connector that has all its splits at hand.
std::unique_ptr<SplitSource> fixedSplits(std::vector<Split> splits);

/// For a connector that makes whole pages, with a column for each channel. `next` returns nothing at the end.
std::unique_ptr<PageSource> pageSourceOf(std::function<std::optional<Page>()> next);

}  // namespace kaon
