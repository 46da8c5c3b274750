#include "server/cluster_settings.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "base/log.h"
#include "base/text.h"
#include "base/units.h"
#include "net/encoding.h"

namespace kaon {
namespace {

bool isLoopback(std::string_view address) {
  return address.starts_with("127.") || address == "::1" || address == "localhost";
}

/// The first IPv4 address of an interface that leads out.
std::string outwardAddress() {
  std::string address = "127.0.0.1";
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return address;
  for (const ifaddrs* one = interfaces; one != nullptr && isLoopback(address); one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET || (one->ifa_flags & IFF_UP) == 0) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    address =
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr, text.data(), text.size());
  }
  freeifaddrs(interfaces);
  return address;
}

std::string ownUri(const Properties& properties) {
  std::string host =
      properties.text(properties.has("node.internal-address") ? "node.internal-address" : "node.bind-ip");
  if (host == "0.0.0.0" || host == "::") host = outwardAddress();
  return host.contains(':') ? "http://[" + host + "]" : "http://" + host;
}

std::string sharedSecret(const Properties& properties) {
  constexpr const char* kName = "internal-communication.shared-secret";
  if (properties.has(kName)) {
    if (properties.text(kName).empty()) properties.reject(kName, "it is empty");
    return properties.text(kName);
  }
  // No other node is to join one without discovery.uri, so its secret is one that nobody knows.
  if (!properties.has("discovery.uri")) return randomToken(32);
  if (!isLoopback(properties.text("node.bind-ip"))) {
    logWarning("{} is not set: whoever reaches this node and knows its node.environment can run tasks on it", kName);
  }
  return properties.text("node.environment");
}

TopologyConfig topologyConfig(const Properties& properties, const ConnectorContext& context) {
  constexpr const char* kType = "node-scheduler.network-topology.type";
  constexpr const char* kFile = "node-scheduler.network-topology.file";
  constexpr const char* kLengths = "node-scheduler.network-topology.subnet.cidr-prefix-lengths";
  const std::string type = properties.text(kType);
  if (type != "FLAT" && properties.text("node-scheduler.policy") != "TOPOLOGY")
    properties.reject(kType, "it needs node-scheduler.policy=topology");
  for (const auto& [name, neededBy] : {std::pair(kFile, "FILE"), std::pair(kLengths, "SUBNET")}) {
    if (properties.has(name) != (type == neededBy))
      properties.reject(name, fmt::format("it goes together with {}={}", kType, toLowerAscii(neededBy)));
  }
  TopologyConfig config{
      .refreshPeriod = std::chrono::nanoseconds(properties.number("node-scheduler.network-topology.refresh-period"))};
  if (type == "FILE") config.file = context.resolvePath(properties.text(kFile));
  if (type != "SUBNET") return config;
  const int64_t longest =
      properties.text("node-scheduler.network-topology.subnet.ip-address-protocol") == "IPV6" ? 128 : 32;
  const std::string lengths = properties.text(kLengths);
  for (const std::string_view text : split(lengths, ',')) {
    const int64_t length = parseInteger(trim(text)).value_or(0);
    if (length > longest || length <= (config.subnetPrefixLengths.empty() ? 0 : config.subnetPrefixLengths.back())) {
      properties.reject(kLengths, fmt::format("the lengths must ascend, from 1 to {}", longest));
    }
    config.subnetPrefixLengths.push_back(static_cast<int>(length));
  }
  return config;
}

}  // namespace

std::vector<PropertyDefinition> clusterProperties() {
  using enum PropertyType;
  return {
      {"coordinator", kBoolean, "true", "Whether the node accepts queries and leads the cluster"},
      {"discovery.uri", kString, "", "The coordinator's address. A node without it stays alone"},
      {"discovery.node-timeout", kDuration, "10s", "How long a node may be silent before the others give it up"},
      {"exchange.max-buffer-size", kDataSize, "16MB", "What a task fetches ahead from each stage that it reads"},
      {"internal-communication.shared-secret", kString, "", "The key that signs requests between nodes"},
      {"node.internal-address", kString, "",
       "The host by which other nodes reach this one; by default the address that it listens on"},
      {"node-scheduler.include-coordinator", kBoolean, "true", "Whether the coordinator also works as a worker"},
      {.name = "node-scheduler.min-pending-splits-per-task",
       .type = kInteger,
       .defaultValue = "16",
       .help = "Splits that wait for a node which they prefer, before other nodes take them",
       .min = 1},
      {"node-scheduler.network-topology.file", kString, "",
       "Lines of a host and its location, such as /rack1/machine2"},
      {"node-scheduler.network-topology.refresh-period", kDuration, "5m", "How often that file is read again"},
      {"node-scheduler.network-topology.subnet.cidr-prefix-lengths", kString, "", "The subnets' sizes, such as 16,24"},
      {"node-scheduler.network-topology.subnet.ip-address-protocol", kChoice, "IPv4", "Which addresses those apply to",
       "", "IPv4,IPv6"},
      {"node-scheduler.network-topology.type", kChoice, "flat", "Where hosts' locations come from", "",
       "flat,file,subnet"},
      {"node-scheduler.policy", kChoice, "uniform", "Whether splits prefer only their own hosts, or also those nearby",
       "", "uniform,topology"},
      {"query.remote-task.max-error-duration", kDuration, "1m", "How long a request between nodes is repeated"},
      {"shutdown.grace-period", kDuration, "2m",
       "How long a worker stays after it is told to shut down or drain, at least"},
      {"sink.max-buffer-size", kDataSize, "16MB", "What a task may hold of output that has not been fetched"},
  };
}

ClusterConfig readClusterConfig(const Properties& properties, const ConnectorContext& context) {
  const auto duration = [&](const char* name) { return std::chrono::nanoseconds(properties.number(name)); };
  ClusterConfig config{
      .nodeId = context.nodeId,
      .environment = properties.text("node.environment"),
      .uri = ownUri(properties),
      .discoveryUri = properties.text("discovery.uri"),
      .isCoordinator = properties.flag("coordinator"),
      .includeCoordinator = properties.flag("node-scheduler.include-coordinator"),
      .sharedSecret = sharedSecret(properties),
      .nodeTimeout = duration("discovery.node-timeout"),
      .maxErrorDuration = duration("query.remote-task.max-error-duration"),
      .shutdownGracePeriod = duration("shutdown.grace-period"),
      .maxQueuedSplits = static_cast<size_t>(properties.number("node-scheduler.min-pending-splits-per-task")),
      .topology = topologyConfig(properties, context)};
  while (config.discoveryUri.ends_with('/')) config.discoveryUri.pop_back();
  if (!config.isCoordinator && !config.discoveryUri.starts_with("http://")) {
    properties.reject("discovery.uri", "a worker needs its coordinator's address, such as http://coordinator:8080");
  }
  if (config.nodeTimeout < std::chrono::seconds(2))
    properties.reject("discovery.node-timeout", "it must be at least 2s");
  for (const char* name : {"exchange.max-buffer-size", "sink.max-buffer-size"}) {
    if (properties.number(name) == 0) properties.reject(name, "it must not be zero");
  }
  return config;
}

}  // namespace kaon
