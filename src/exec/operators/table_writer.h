#pragma once

#include "exec/operator.h"
#include "plan/plan_node.h"
#include "spi/connector.h"

namespace kaon {

/// Outputs the node's count and fragment. A sink is opened only by drivers that get rows.
OperatorFactory tableWriterOperator(const TableWriterNode& node, std::span<const Column> layout,
                                    std::shared_ptr<Connector> connector, Handle write);

using CommitWrite = std::function<void(const std::vector<std::string>& fragments)>;

/// For one driver.
OperatorFactory tableFinishOperator(const TableFinishNode& node, std::span<const Column> layout, CommitWrite commit);

}  // namespace kaon
