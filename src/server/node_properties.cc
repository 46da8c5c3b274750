#include "server/node_properties.h"

#include "server/cluster_settings.h"

namespace kaon {

std::vector<PropertyDefinition> nodeProperties() {
  using enum PropertyType;
  std::vector<PropertyDefinition> properties{
      {"catalog.config-dir", kString, "etc/catalog", "The folder of the catalogs' properties files"},
      {"catalog.disabled-catalogs", kString, "", "Catalogs to leave out, separated by commas"},
      {.name = "http-server.http.port",
       .type = kInteger,
       .defaultValue = "8080",
       .help = "The HTTP port; 0 picks a free one",
       .max = 65535},
      {"http-server.max-request-header-size", kDataSize, "2MB", "Most bytes of a request's headers"},
      {"http-server.net.max-idle-time", kDuration, "200s",
       "How long a connection may be unused, or take to carry one message"},
      {"http-server.process-forwarded", kBoolean, "false",
       "Build result URLs from X-Forwarded-Proto and X-Forwarded-Host"},
      {"node.bind-ip", kString, "0.0.0.0", "The address to listen on"},
      {"node.data-dir", kString, "", "The data folder"},
      {"node.environment", kString, "kaon", "The name of the cluster"},
      {"node.id", kString, "", "The name of the node; by default a random one"},
      {"query.client.timeout", kDuration, "5m", "How long a client may stay silent before its query is abandoned"},
      {"query.max-history", kInteger, "100", "Ended queries kept for system.runtime.queries"},
      {.name = "query.max-length",
       .type = kInteger,
       .defaultValue = "1000000",
       .help = "Most characters of a statement",
       .min = 1,
       .max = 1'000'000'000},
      {"query.max-memory", kDataSize, "1PB", "Most memory for one query on all nodes together"},
      {"query.max-memory-per-node", kString, "100%",
       "Most memory for one query on this node: a size, or a percentage of the node's memory"},
      {.name = "query.max-queued-queries",
       .type = kInteger,
       .defaultValue = "5000",
       .help = "Most queries that wait to start",
       .min = 1},
      {"sql.default-catalog", kString, "", "The catalog of a session that names none"},
      {"sql.default-schema", kString, "", "The schema of a session that names no catalog"},
      {"sql.forced-session-time-zone", kString, "", "The time zone of every session, whatever its client asks for"},
      {"task.max-worker-threads", kString, "1C",
       "Threads that run queries: a number, or with C a multiple of the processors"},
  };
  properties.append_range(clusterProperties());
  for (PropertyDefinition property : sessionProperties()) {
    if (property.configName.empty()) continue;
    property.name = property.configName;
    properties.push_back(property);
  }
  return properties;
}

}  // namespace kaon
