#include "app/server_command.h"

#include <semaphore.h>
#include <sys/resource.h>

#include <csignal>

#include "base/log.h"
#include "server/node.h"

namespace kaon {
namespace {

sem_t stopRequested;

/// The first signal asks for a clean stop, and a second of its kind ends the process.
void catchStopSignals() {
  sem_init(&stopRequested, 0, 0);
  struct sigaction action{};
  action.sa_handler = [](int /*signal*/) { sem_post(&stopRequested); };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
}

void allowManyDescriptors() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

int runServer(const ServerOptions& options) {
  catchStopSignals();
  allowManyDescriptors();
  NodeConfig config = configureNode(options.folders);
  if (options.port) config.http.port = *options.port;
  HttpServer server(config.http);
  config.cluster.uri += fmt::format(":{}", server.port());
  Node node(std::move(config), builtInConnectors());
  node.readyToExit().onFire([] { sem_post(&stopRequested); });
  server.start(node);
  logInfo("Kaon is listening on {}", server.url());

  while (sem_wait(&stopRequested) != 0 && errno == EINTR) continue;
  logInfo("Stopping");
  node.stopQueries();
  server.stop();
  return 0;
}

}  // namespace kaon
