#include "spi/connector_factory.h"

namespace kaon {

std::filesystem::path ConnectorContext::resolvePath(const std::filesystem::path& path) const {
  const std::filesystem::path normal = path.lexically_normal();
  if (!etcDirectory.empty() && !normal.empty() && *normal.begin() == "etc") {
    return (etcDirectory / normal.lexically_relative("etc")).lexically_normal();
  }
  return (dataDirectory / normal).lexically_normal();
}

}  // namespace kaon
