#pragma once

#include "exchange/output_buffer.h"
#include "exchange/page_format.h"
#include "exec/operator.h"
#include "plan/fragment.h"

namespace kaon {

struct TaskOutput {
  FragmentOutput plan;
  std::shared_ptr<OutputBuffer> buffer;
  /// The destination that runs on this node, whose pages are not encoded.
  std::optional<size_t> localDestination;
  /// The tasks that produce this output.
  size_t producerTasks = 1;
};

/// The sink of a task, which routes each row to the destinations of each output.
OperatorFactory outputOperator(std::vector<TaskOutput> outputs, std::vector<Column> layout);

}  // namespace kaon
