#pragma once

#include "exec/driver.h"
#include "exec/operators/table_writer.h"
#include "exec/scan/scan_operator.h"
#include "plan/plan_node.h"
#include "spi/connector.h"

namespace kaon {

/// What a task's plan is connected to. The session and the catalogs must outlive the pipelines.
struct TaskEnvironment {
  const Session& session;
  const Catalogs& catalogs;
  /// Drivers for each pipeline that can run in parallel.
  uint32_t concurrency = 1;
  /// The write that the plan's TableWriterNode feeds and its TableFinishNode commits.
  Handle write;
  CommitWrite commit;
  /// The splits of the scan with this node id.
  std::function<SplitFeed(uint32_t node)> splits;
  /// The streams of a remote source: one for each of its tasks if it is ordered, else one that drivers may share.
  std::function<std::vector<PageStream>(const RemoteSourceNode& source)> remoteStreams;
  /// The same for each join and scan with this filter id.
  std::function<DynamicFilterPtr(uint32_t filterId)> dynamicFilter;
  /// The sink for the plan's output, which has at least these of the root's columns.
  std::vector<Column> outputColumns;
  std::function<OperatorFactory(std::span<const Column> layout, uint32_t drivers)> output;
};

/// Cuts a plan into pipelines, with local exchanges where drivers must share out or gather rows. The output's is last.
std::vector<Pipeline> planPipelines(const PlanPtr& plan, const TaskEnvironment& environment);

}  // namespace kaon
