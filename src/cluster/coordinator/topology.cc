#include "cluster/coordinator/topology.h"

#include <arpa/inet.h>

#include <fstream>

#include "base/error.h"
#include "base/text.h"

namespace kaon {

Topology::Topology(const TopologyConfig& config) : prefixLengths_(config.subnetPrefixLengths) {
  if (config.file.empty()) return;
  std::ifstream stream(config.file);
  if (!stream)
    throwError(ErrorCode::kConfigurationInvalid, "Cannot read the network topology in {}", config.file.string());
  int lineNumber = 1;
  for (std::string text; std::getline(stream, text); ++lineNumber) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    const std::string_view line =
        trim(std::string_view(text).substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0));
    if (line.empty() || line.starts_with('#')) continue;
    const size_t gap = std::min(line.find_first_of(" \t"), line.size());
    const std::string_view location = trim(line.substr(gap));
    if (!location.starts_with('/') || location.contains('\0')) {
      throwError(ErrorCode::kConfigurationInvalid,
                 "{}:{}: expected a host and a location such as /rack1/machine2, in UTF-8", config.file.string(),
                 lineNumber);
    }
    std::vector<std::string>& parts = listed_[std::string(line.substr(0, gap))] = {};
    for (const std::string_view segment : split(location.substr(1), '/')) {
      parts.push_back(fmt::format("{}/{}", parts.empty() ? "" : parts.back(), segment));
    }
  }
}

std::vector<std::string> Topology::locate(const std::string& host) const {
  const auto listed = listed_.find(host);
  std::vector<std::string> parts = listed == listed_.end() ? std::vector<std::string>() : listed->second;
  std::array<uint8_t, sizeof(in6_addr)> address{};
  if (inet_pton(AF_INET, host.c_str(), address.data()) == 1 || inet_pton(AF_INET6, host.c_str(), address.data()) == 1) {
    for (const int length : prefixLengths_) {
      auto subnet = address;
      for (int bit = length; std::cmp_less(bit, subnet.size() * 8); ++bit) subnet[bit / 8] &= ~(0x80 >> (bit % 8));
      parts.push_back(fmt::format("{:02x}/{}", fmt::join(subnet, ""), length));
    }
  }
  parts.push_back(host);
  return parts;
}

}  // namespace kaon
