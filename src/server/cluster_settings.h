#pragma once

#include "base/properties.h"
#include "cluster/cluster_config.h"
#include "spi/connector_factory.h"

namespace kaon {

/// The properties that concern other nodes.
std::vector<PropertyDefinition> clusterProperties();

/// Its `uri` still lacks the port, which is known once the node listens. Throws CONFIGURATION_INVALID.
ClusterConfig readClusterConfig(const Properties& properties, const ConnectorContext& context);

}  // namespace kaon
