#pragma once

#include "exec/driver.h"
#include "exec/operators/table_writer.h"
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
  /// The sink for the plan's output, in the order of the root's columns.
  std::function<OperatorFactory(std::span<const Column> layout, uint32_t drivers)> output;
};

/// Cuts a plan into pipelines, with local exchanges where drivers must share out or gather rows. The output's is last.
std::vector<Pipeline> planPipelines(const PlanPtr& plan, const TaskEnvironment& environment);

}  // namespace kaon
