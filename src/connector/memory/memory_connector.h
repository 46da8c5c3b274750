#pragma once

#include "spi/connector_factory.h"

namespace kaon {

/// Tables and views in the nodes' memory, gone after a restart.
ConnectorFactory memoryConnectorFactory();

}  // namespace kaon
