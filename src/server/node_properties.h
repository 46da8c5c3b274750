#pragma once

#include "base/session.h"

namespace kaon {

/// Those of node.properties and config.properties, including the defaults of session properties.
std::vector<PropertyDefinition> nodeProperties();

}  // namespace kaon
