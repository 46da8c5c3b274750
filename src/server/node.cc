#include "server/node.h"

#include "base/units.h"
#include "server/catalog/system_tables.h"
#include "server/protocol/json_text.h"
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

void addInfoRoutes(Router& router, const NodeConfig& config) {
  const std::string fixed =
      fmt::format(R"("nodeId":{},"state":"ACTIVE","nodeVersion":{{"version":"{}"}},"environment":{},)"
                  R"("coordinator":true,"starting":false)",
                  jsonString(config.context.nodeId), kTrinoVersion, jsonString(config.environment));
  router.add("GET", "/v1/info", [fixed, start = Timer::Clock::now()](auto&, auto, const HttpResponder& respond) {
    respond(
        HttpResponse::json(fmt::format(R"({{{},"uptime":"{}"}})", fixed, formatDuration(Timer::Clock::now() - start))));
  });
  router.add("GET", "/v1/info/state",
             [](auto&, auto, const HttpResponder& respond) { respond(HttpResponse::json(R"("ACTIVE")")); });
}

}  // namespace

/// Each part may use those before it.
struct Node::Parts {
  Parts(const NodeConfig& config, std::vector<ConnectorFactory> connectors)
      : sessionDefaults(config.sessionDefaults),
        encoders("encoder", config.execution.workerThreads),
        catalogs(std::move(connectors), connectorContext(config)),
        executions(ExecutionService::create(config.execution, catalogs)),
        queries(config.queries, {catalogs, *executions, planners, timer, config.clientTimeout, sessionDefaults}),
        statements(queries, encoders, timer, std::max<std::chrono::nanoseconds>(config.clientTimeout, kMinRetention)) {}

  /// A client that comes back late is still told why its query failed.
  static constexpr std::chrono::minutes kMinRetention{5};

  const StringMap sessionDefaults;
  Timer timer;
  ThreadPool planners{"planner", kMaxPlannerThreads};
  ThreadPool encoders;
  CatalogRegistry catalogs;
  std::unique_ptr<ExecutionService> executions;
  QueryManager queries;
  StatementResource statements;
  Router router;
};

Node::Node(NodeConfig config, std::vector<ConnectorFactory> connectors)
    : parts_(std::make_unique<Parts>(config, std::move(connectors))) {
  for (auto& [name, properties] : config.catalogs) parts_->catalogs.add(name, std::move(properties));
  parts_->catalogs.addSystem(systemTables(parts_->catalogs, parts_->queries));
  parts_->statements.addRoutes(parts_->router);
  addInfoRoutes(parts_->router, config);
}

Node::~Node() {
  stopQueries();
  parts_->timer.stop();
  parts_->planners.stop();
  parts_->encoders.stop();
  // A scan of a system table may still be reading the other parts.
  parts_->executions.reset();
}

void Node::send(HttpRequest request, HttpResponder respond) {
  parts_->router.send(std::move(request), std::move(respond));
}

void Node::stopQueries() { parts_->queries.shutDown(); }

}  // namespace kaon
