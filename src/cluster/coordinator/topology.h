#pragma once

#include <map>

#include "cluster/cluster_config.h"

namespace kaon {

/// Where hosts lie in the network. Immutable.
class Topology {
 public:
  /// Reads the file, if there is one. Throws CONFIGURATION_INVALID.
  explicit Topology(const TopologyConfig& config);

  /// The names of the ever smaller parts of the network that hold the host, down to the host itself.
  std::vector<std::string> locate(const std::string& host) const;

 private:
  std::map<std::string, std::vector<std::string>> listed_;
  std::vector<int> prefixLengths_;
};

}  // namespace kaon
