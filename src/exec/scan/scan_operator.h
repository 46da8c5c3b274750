#pragma once

#include "exec/operator.h"
#include "exec/scan/scan_filter.h"
#include "plan/table_nodes.h"
#include "spi/connector.h"

namespace kaon {

/// A split, a signal after which to ask again, or neither at the end.
struct SplitPoll {
  std::optional<Split> split;
  SignalPtr blocked;
};

/// Hands out a scan's splits to a task's drivers as they ask. Thread-safe.
using SplitFeed = std::function<SplitPoll(const ScanRequest& scan)>;

struct ScanSettings {
  TableScanNode scan;
  /// May be null.
  ExprPtr predicate;
  std::vector<BoundDynamicFilter> dynamicFilters;
  std::vector<Column> outputs;
  std::shared_ptr<Connector> connector;
  SplitFeed splits;
};

/// It starts once its dynamic filters are published or it is not to wait for them. Later ones apply from the next
/// split.
OperatorFactory scanSource(ScanSettings settings, const Session& session);

}  // namespace kaon
