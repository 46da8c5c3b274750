#pragma once

#include "exec/executor.h"
#include "exec/scan/dynamic_filter.h"
#include "expression/evaluator.h"
#include "spi/scan.h"

namespace kaon {

struct BoundDynamicFilter {
  DynamicFilterPtr filter;
  uint32_t channel;
};

/// Reads batches from a page source through a predicate and dynamic filters. It applies them in steps, ordered by their
/// measured cost for each dropped row, and decodes a column only for the rows left when it is first needed.
class ScanFilter {
 public:
  /// The dynamic filters have been published.
  ScanFilter(const ExprPtr& predicate, std::span<const BoundDynamicFilter> dynamicFilters,
             std::span<const Column> layout, std::vector<uint32_t> outputs, const Session& session);

  /// The output channels of the rows that pass among the source's current `rows`.
  Page read(PageSource& source, uint32_t rows);
  /// Roughly the bytes decoded since the last call.
  int64_t takeDecodedBytes() { return std::exchange(decodedBytes_, 0); }

 private:
  struct Step {
    std::vector<uint32_t> channels;
    /// One of these two.
    std::optional<Evaluator> predicate;
    const KeyFilter* keys = nullptr;
    /// It comes last, so that it sees no row that another step rejects.
    bool mayFail = false;
    /// Recent figures; older ones fade.
    double rowsIn = 0;
    double rowsOut = 0;
    double nanos = 0;
    /// A dynamic filter that drops few rows rests until this batch.
    uint64_t restsUntil = 0;
  };

  void load(PageSource& source, uint32_t channel);
  uint32_t apply(Step& step);
  void narrow(uint32_t count, size_t nextStep);
  void adapt();

  std::vector<Step> steps_;
  std::vector<uint32_t> outputs_;
  std::vector<bool> isOutput_;
  uint64_t batches_ = 0;
  int64_t decodedBytes_ = 0;

  // Of the current batch: the columns loaded so far, for the rows that are left.
  Page page_;
  Selection rows_ = Selection::all(0);
  ChargedVector<uint32_t> positions_;
  ChargedVector<uint32_t> passed_;
};

}  // namespace kaon
