#include "server/node.h"

#include "base/text.h"
#include "base/units.h"
#include "server/catalog/system_tables.h"
#include "server/protocol/json_text.h"
#include "server/protocol/query_resource.h"
#include "server/protocol/statement_resource.h"

namespace kaon {
namespace {

/// Planning may wait for a metastore, so there are more threads than processors.
constexpr size_t kMaxPlannerThreads = 32;

ConnectorContext connectorContext(const NodeConfig& config) {
  ConnectorContext context = config.context;
  context.memory = std::make_shared<MemoryAccount>("the node's memory", nullptr, config.execution.nodeMemory);
  return context;
}

NodeState requestedState(const HttpRequest& request) {
  if (!request.headers.find("X-Trino-User")) throw HttpError(401, "The header X-Trino-User is required");
  for (const NodeState state : {NodeState::kActive, NodeState::kDraining, NodeState::kShuttingDown}) {
    if (trim(request.body) == jsonString(nodeStateName(state))) return state;
  }
  throw HttpError(400, R"(The body must be "ACTIVE", "DRAINING" or "SHUTTING_DOWN", with the quotes)");
}

void addInfoRoutes(Router& router, ClusterNode& cluster, const std::string& environment) {
  router.add("GET", "/v1/info",
             [&cluster, environment, start = Timer::Clock::now()](auto&, auto, const HttpResponder& respond) {
               const NodeInfo self = cluster.self();
               respond(HttpResponse::json(
                   fmt::format(R"({{"nodeId":{},"state":"{}","nodeVersion":{{"version":"{}"}},"environment":{},)"
                               R"("coordinator":{},"starting":false,"uptime":"{}","reservedBytes":{}}})",
                               jsonString(self.id), nodeStateName(self.state), kTrinoVersion, jsonString(environment),
                               self.isCoordinator, formatDuration(Timer::Clock::now() - start), self.reservedMemory)));
             });
  router.add("GET", "/v1/info/state", [&cluster](auto&, auto, const HttpResponder& respond) {
    respond(HttpResponse::json(jsonString(nodeStateName(cluster.self().state))));
  });
  router.add("PUT", "/v1/info/state", [&cluster](const HttpRequest& request, auto, const HttpResponder& respond) {
    try {
      cluster.changeState(requestedState(request));
    } catch (const Error& error) {
      throw HttpError(400, error.message());
    }
    respond(HttpResponse::text(200, "OK"));
  });
}

}  // namespace

/// Each part may use those before it.
struct Node::Parts {
  Parts(const NodeConfig& config, std::vector<ConnectorFactory> connectors)
      : sessionDefaults(config.sessionDefaults),
        encoders("encoder", config.execution.workerThreads),
        context(connectorContext(config)),
        catalogs(std::move(connectors), context),
        cluster(std::in_place, config.cluster, config.execution, catalogs, context.memory),
        queries(config.queries, {catalogs, *cluster, planners, timer, config.clientTimeout, sessionDefaults}),
        statements(queries, encoders, timer, std::max<std::chrono::nanoseconds>(config.clientTimeout, kMinRetention)) {}

  /// A client that comes back late is still told why its query failed.
  static constexpr std::chrono::minutes kMinRetention{5};

  const StringMap sessionDefaults;
  Timer timer;
  ThreadPool planners{"planner", kMaxPlannerThreads};
  ThreadPool encoders;
  ConnectorContext context;
  CatalogRegistry catalogs;
  std::optional<ClusterNode> cluster;
  QueryManager queries;
  StatementResource statements;
  Router router;
};

Node::Node(NodeConfig config, std::vector<ConnectorFactory> connectors)
    : parts_(std::make_unique<Parts>(config, std::move(connectors))) {
  for (auto& [name, properties] : config.catalogs) parts_->catalogs.add(name, std::move(properties));
  parts_->catalogs.addSystem(systemTables(parts_->catalogs, parts_->queries, *parts_->cluster),
                             systemProcedures(parts_->queries));
  if (config.cluster.isCoordinator) {
    parts_->statements.addRoutes(parts_->router);
    addQueryRoutes(parts_->router, parts_->queries);
  }
  addInfoRoutes(parts_->router, *parts_->cluster, config.cluster.environment);
  parts_->cluster->addRoutes(parts_->router);
  parts_->cluster->join();
}

Node::~Node() {
  stopQueries();
  parts_->timer.stop();
  parts_->planners.stop();
  parts_->encoders.stop();
  // A scan of a system table may still be reading the other parts.
  parts_->cluster.reset();
}

void Node::send(HttpRequest request, HttpResponder respond) {
  parts_->router.send(std::move(request), std::move(respond));
}

Signal& Node::readyToExit() { return parts_->cluster->readyToExit(); }

void Node::stopQueries() { parts_->queries.shutDown(); }

}  // namespace kaon
