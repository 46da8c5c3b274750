#pragma once

#include "spi/connector_factory.h"

namespace kaon {

/// Tables that are folders of Parquet files, described in a metastore.
ConnectorFactory hiveConnectorFactory();

}  // namespace kaon
