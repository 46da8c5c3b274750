#include <CLI/CLI.hpp>

#include "app/server_command.h"
#include "app/shell/flags.h"
#include "app/shell/shell.h"
#include "base/log.h"
#include "base/threads.h"

namespace kaon {
namespace {

void addFolderOptions(CLI::App& command, NodeFolders& folders) {
  command.add_option("--etc-dir", folders.etc, "A Trino etc folder; without one there are ready catalogs")
      ->type_name("DIR")
      ->check(CLI::ExistingDirectory.description(""));
  command.add_option("--data-dir", folders.data, "The data folder, in place of node.data-dir")->type_name("DIR");
}

int run(int argc, char** argv) {
  CLI::App app("Kaon, a distributed SQL engine that replaces Trino", "kaon");
  app.require_subcommand(1);

  ServerOptions serverOptions;
  CLI::App& server = *app.add_subcommand("server", "Run a node");
  addFolderOptions(server, serverOptions.folders);
  server.add_option("--port", serverOptions.port, "The HTTP port; 0 picks a free one")->type_name("N");

  shell::Options shellOptions;
  NodeFolders shellFolders;
  CLI::App& sql = *app.add_subcommand("sql", "Run SQL from a prompt, a file or a pipe");
  addFolderOptions(sql, shellFolders);
  shell::addFlags(sql, shellOptions);

  CLI11_PARSE(app, argc, argv);
  if (sql.parsed()) return shell::runShell(std::move(shellOptions), shellFolders);
  try {
    return runServer(serverOptions);
  } catch (const std::exception& error) {
    logError("{}", error.what());
    return 1;
  }
}

}  // namespace
}  // namespace kaon

int main(int argc, char** argv) {
  return kaon::runWithLargeStacks([&] { return kaon::run(argc, argv); });
}
