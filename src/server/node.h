#pragma once

#include "server/node_config.h"

namespace kaon {

/// The release of Trino that Kaon stands in for. JDBC reads it as a number.
inline constexpr std::string_view kTrinoVersion = "481";

/// A running engine behind Trino's HTTP interface. It opens no port itself: give it to an HttpServer, or send it
/// requests directly.
class Node final : public HttpService {
 public:
  /// Throws CONFIGURATION_INVALID for a catalog's wrong properties.
  Node(NodeConfig config, std::vector<ConnectorFactory> connectors);
  /// Stops the queries. No request may arrive any more.
  ~Node() override;

  void send(HttpRequest request, HttpResponder respond) override;
  /// Fires when a worker that was told to shut down has no work left.
  Signal& readyToExit();
  /// Fails all queries, now and from now on, and waits for their work to stop.
  void stopQueries();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace kaon
