#include "cluster/node_info.h"

namespace kaon {

std::string_view nodeStateName(NodeState state) {
  constexpr std::array kNames{"ACTIVE", "INACTIVE", "DRAINING", "DRAINED", "SHUTTING_DOWN"};
  return kNames.at(static_cast<size_t>(state));
}

std::string NodeInfo::host() const {
  const std::string authority = uri.substr(std::min(uri.find("//"), uri.size()) + (uri.contains("//") ? 2 : 0));
  return authority.starts_with('[') ? authority.substr(1, authority.find(']') - 1)
                                    : authority.substr(0, authority.find(':'));
}

}  // namespace kaon
