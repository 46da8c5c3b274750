#include "app/shell/shell.h"

#include <pwd.h>
#include <unicode/ucal.h>
#include <unistd.h>

#include <csignal>

#include "app/shell/prompt.h"
#include "app/shell/script_reader.h"
#include "app/shell/terminal.h"
#include "base/log.h"
#include "net/encoding.h"
#include "net/http_client.h"
#include "server/node.h"

namespace kaon::shell {
namespace {

/// As shells report a process that a signal ended.
constexpr int statusAfter(int signal) { return 128 + signal; }

std::string localUser() {
  const passwd* entry = getpwuid(geteuid());
  return entry != nullptr ? entry->pw_name : std::to_string(geteuid());
}

std::string localTimeZone() {
  std::array<UChar, 128> zone{};
  UErrorCode status = U_ZERO_ERROR;
  const int32_t size = ucal_getDefaultTimeZone(zone.data(), zone.size(), &status);
  if (U_FAILURE(status)) return "UTC";
  // ICU passes on whatever TZ holds, which need not be a zone's name.
  std::array<UChar, 128> canonical{};
  ucal_getCanonicalTimeZoneID(zone.data(), size, canonical.data(), canonical.size(), nullptr, &status);
  const std::string name(zone.begin(), zone.begin() + size);
  return U_FAILURE(status) || name == UCAL_UNKNOWN_ZONE_ID ? "UTC" : name;
}

void completeSession(Options& options) {
  ClientSession& session = options.session;
  if (!session.schema.empty() && session.catalog.empty()) throw std::runtime_error("--schema needs --catalog");
  if (session.user.empty()) session.user = localUser();
  if (session.timeZone.empty()) session.timeZone = localTimeZone();
  if ((options.askPassword || !session.authorization.empty()) && !options.server.value_or("").starts_with("https:")) {
    throw std::runtime_error("A password or access token is sent only to an https:// server");
  }
  if (!options.askPassword) return;
  const char* password = std::getenv("TRINO_PASSWORD");
  if (password == nullptr) password = getpass("Password: ");
  if (password == nullptr) throw std::runtime_error("Cannot ask for the password; set TRINO_PASSWORD");
  session.authorization = "Basic ";
  appendBase64(session.authorization, session.user + ":" + password);
}

int runBatch(StatementRunner& runner, const Options& options) {
  using enum StatementRunner::Outcome;
  ScriptReader script = options.execute ? ScriptReader::ofText(*options.execute) : ScriptReader::ofFile(options.file);
  int status = 0;
  while (const std::optional<ScriptStatement> statement = script.next()) {
    const StatementRunner::Outcome outcome = runner.run(statement->sql);
    if (outcome == kAborted) return statusAfter(isInterrupted() ? SIGINT : SIGPIPE);
    if (outcome != kFailed) continue;
    if (options.file) fmt::print(stderr, "The statement starts at line {} of {}\n", statement->line, *options.file);
    status = 1;
    if (!options.ignoreErrors) break;
  }
  return isInterrupted() ? statusAfter(SIGINT) : status;
}

std::unique_ptr<HttpService> connect(const Options& options, const NodeFolders& folders) {
  if (options.server) return std::make_unique<HttpClient>();
  return std::make_unique<Node>(configureNode(folders), builtInConnectors());
}

}  // namespace

int runShell(Options options, const NodeFolders& folders) {
  try {
    setLogLevel(LogLevel::kWarning);
    completeSession(options);
    const bool interactive = !options.execute && !options.file && isatty(STDIN_FILENO) != 0;
    catchSignals(interactive);
    const std::unique_ptr<HttpService> service = connect(options, folders);
    const Endpoint endpoint{*service, options.server.value_or("http://in-process")};
    StatementRunner runner(endpoint, options, interactive);
    if (!interactive) return runBatch(runner, options);
    runPrompt(runner, options);
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}

}  // namespace kaon::shell
