#pragma once

#include "spi/connector_factory.h"

namespace kaon {

/// The tables of the TPC Benchmark(TM) H, generated as they are read.
ConnectorFactory tpchConnectorFactory();

}  // namespace kaon
