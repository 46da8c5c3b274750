#pragma once

#include <functional>
#include <optional>

#include "base/session.h"
#include "base/signal.h"
#include "data/block.h"

namespace kaon {

/// One step of a pipeline. One driver owns it and calls it from one thread at a time, under the operator's MemoryScope.
/// No method waits, and none works for long: large jobs advance a step with each getOutput(). Pages are never empty.
class Operator {
 public:
  virtual ~Operator() = default;

  /// While this returns a signal, the driver parks and calls nothing else.
  virtual SignalPtr blockedOn() { return nullptr; }
  /// False while it has output to give. Once true, it stays so until the next page or finish().
  virtual bool needsInput() const = 0;
  virtual void addInput(Page page) = 0;
  /// Called while it needs no input, for the last operator too. Empty means "not now", never "done".
  virtual std::optional<Page> getOutput() = 0;
  /// No more input will come. Called once, and only while needsInput().
  virtual void finish() = 0;
  /// It may be so before its input ends, which stops the operators before it.
  virtual bool isFinished() const = 0;
  /// For a source: the rows that it has read, before any filter.
  virtual int64_t rowsRead() const { return 0; }
};

/// The first operator of a pipeline.
class SourceOperator : public Operator {
 public:
  bool needsInput() const final { return false; }
  void addInput(Page /*page*/) final { KAON_UNREACHABLE(); }
  void finish() final {}
};

/// An operator that turns each page into at most one other.
class StreamingOperator : public Operator {
 public:
  bool needsInput() const override { return !output_ && !finishing_; }
  void addInput(Page page) final {
    if (Page result = transform(std::move(page)); result.rows > 0) output_ = std::move(result);
  }
  std::optional<Page> getOutput() final { return std::exchange(output_, std::nullopt); }
  void finish() final { finishing_ = true; }
  bool isFinished() const override { return finishing_ && !output_; }

 protected:
  /// The result may be empty.
  virtual Page transform(Page page) = 0;
  bool hasOutput() const { return output_.has_value(); }

 private:
  std::optional<Page> output_;
  bool finishing_ = false;
};

/// Counts what a task's scans read.
struct ScanCounters {
  std::atomic<int64_t> splitsStarted = 0;
  std::atomic<int64_t> splitsFinished = 0;
  std::atomic<int64_t> rows = 0;
  std::atomic<int64_t> bytes = 0;
  std::atomic<int64_t> physicalBytes = 0;
};

/// All of it outlives the operator.
struct OperatorContext {
  const Session& session;
  /// The size that pages should have.
  uint32_t pageRows;
  /// This driver's place among those of its pipeline.
  uint32_t driver;
  ScanCounters& scans;
};

/// Makes an operator for each driver of a pipeline, and holds the state that they share. Thread-safe.
using OperatorFactory = std::function<std::unique_ptr<Operator>(const OperatorContext&)>;

/// A page, a signal after which to ask again, or neither at the end.
struct PagePoll {
  std::optional<Page> page;
  SignalPtr blocked;

  bool isEnd() const { return !page && !blocked; }
};

/// Pages that arrive from elsewhere. Used by one thread at a time.
using PageStream = std::function<PagePoll()>;

}  // namespace kaon
