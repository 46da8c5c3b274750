#include "app/shell/flags.h"

#include <CLI/CLI.hpp>

#include "base/text.h"
#include "base/units.h"
#include "net/encoding.h"

namespace kaon::shell {
namespace {

// clang-format off
constexpr auto kUnsupportedFlags = std::to_array<const char*>({
    "--dns-resolver", "--dns-resolver-context", "--encoding", "--external-authentication",
    "--external-authentication-redirect-handler", "--http-proxy", "--insecure", "--keystore-password",
    "--keystore-path", "--keystore-type", "--krb5-config-path", "--krb5-credential-cache-path",
    "--krb5-disable-remote-service-hostname-canonicalization", "--krb5-keytab-path", "--krb5-principal",
    "--krb5-remote-service-name", "--krb5-service-principal-pattern", "--max-buffered-rows", "--max-queued-rows",
    "--network-logging", "--socks-proxy", "--truststore-password", "--truststore-path", "--truststore-type",
    "--use-system-keystore"});
// clang-format on

using Setter = std::function<void(const std::string&)>;

[[noreturn]] void reject(const std::string& problem) { throw std::invalid_argument(problem); }

CLI::Option* addValue(CLI::App& command, const char* name, const char* kind, const char* help, Setter set) {
  const auto setEach = [flag = std::string(split(name, ',').back()),
                        set = std::move(set)](const CLI::results_t& values) {
    try {
      std::ranges::for_each(values, set);
    } catch (const std::invalid_argument& problem) {
      throw CLI::ValidationError(flag, problem.what());
    }
    return true;
  };
  return command.add_option(name, setEach, help)->type_name(kind);
}

template <typename Text>
CLI::Option* addText(CLI::App& command, const char* name, const char* kind, const char* help, Text& target) {
  return addValue(command, name, kind, help, [&target](const std::string& value) { target = value; });
}

void addAssignments(CLI::App& command, const char* name, const char* help,
                    std::function<void(std::string, std::string)> set) {
  addValue(command, name, "NAME=VALUE", help, [set = std::move(set)](const std::string& text) {
    const size_t equals = text.find('=');
    if (equals == 0 || equals == std::string::npos) reject("expected NAME=VALUE");
    set(text.substr(0, equals), text.substr(equals + 1));
  })->take_all();
}

void setOnce(std::string& target, std::string_view value, std::string_view what) {
  if (!target.empty()) reject(fmt::format("the {} is given both as a flag and in the URL", what));
  target = value;
}

/// Takes HOST:PORT or a URL, whose path may name a catalog and a schema.
void setServer(Options& options, std::string_view url) {
  if (url.contains('?')) reject("parameters in the URL are not supported; give them as flags");
  if (url.contains('@')) reject("credentials in the URL are not supported; use --user and --password");
  std::string scheme = "trino";
  if (const size_t end = url.find("://"); end != std::string_view::npos) {
    scheme = toLowerAscii(url.substr(0, end));
    url.remove_prefix(end + 3);
  }
  if (url.ends_with('/')) url.remove_suffix(1);
  const std::vector<std::string_view> parts = split(url, '/');
  if (scheme == "trino") scheme = parts[0].ends_with(":443") ? "https" : "http";
  if ((scheme != "http" && scheme != "https") || parts.size() > 3 || std::ranges::contains(parts, "")) {
    reject("expected http[s]://HOST[:PORT][/CATALOG[/SCHEMA]]");
  }
  options.server = fmt::format("{}://{}", scheme, parts[0]);
  if (parts.size() > 1) setOnce(options.session.catalog, parts[1], "catalog");
  if (parts.size() > 2) setOnce(options.session.schema, parts[2], "schema");
}

void addConnectionFlags(CLI::App& command, Options& options) {
  const auto server = [&options](const std::string& url) { setServer(options, url); };
  addValue(command, "url,--server", "URL", "The server; without one the engine runs in this process", server)
      ->excludes("--etc-dir", "--data-dir");
  addValue(command, "--client-request-timeout", "DURATION", "How long to keep trying one request (2m)",
           [&options](const std::string& text) {
             const auto timeout = parseDuration(text);
             if (!timeout || timeout->count() <= 0) reject("expected a duration such as 30s");
             options.session.requestTimeout = std::chrono::ceil<std::chrono::milliseconds>(*timeout);
           });
  command.add_flag("--password", options.askPassword, "Ask for a password, unless TRINO_PASSWORD holds it");
  addValue(command, "--access-token", "TOKEN", "A bearer token", [&options](const std::string& token) {
    options.session.authorization = "Bearer " + token;
  })->excludes("--password");
  addAssignments(command, "--extra-header", "An HTTP header for each request", [&options](auto name, auto value) {
    options.session.fixedHeaders.add(std::move(name), std::move(value));
  });
}

void addSessionFlags(CLI::App& command, ClientSession& session) {
  addValue(command, "--catalog", "NAME", "The default catalog",
           [&session](const std::string& name) { setOnce(session.catalog, name, "catalog"); });
  addValue(command, "--schema", "NAME", "The default schema",
           [&session](const std::string& name) { setOnce(session.schema, name, "schema"); });
  addText(command, "--path", "PATH", "The SQL path", session.path);
  addText(command, "--user", "NAME", "The user (by default this process's)", session.user);
  addText(command, "--session-user", "NAME", "The user to act as", session.sessionUser);
  addText(command, "--source", "NAME", "The name of the client (trino-cli)", session.source);
  addText(command, "--timezone", "ZONE", "The session's time zone (by default this machine's)", session.timeZone);
  addAssignments(command, "--session", "A session property",
                 [&session](auto name, auto value) { session.properties[std::move(name)] = std::move(value); });
  const auto header = [&session](const char* name) {
    return [&session, name](const std::string& value) { session.fixedHeaders.add(name, value); };
  };
  addValue(command, "--client-info", "TEXT", "Free text about the client", header("X-Trino-Client-Info"));
  addValue(command, "--client-tags", "TAGS", "Tags, separated by commas", header("X-Trino-Client-Tags"));
  addValue(command, "--trace-token", "TOKEN", "A token that marks the queries", header("X-Trino-Trace-Token"));
  const auto pair = [&session](const char* list) {
    return [&session, list](const std::string& name, const std::string& value) {
      session.fixedHeaders.add(list, formEncode(name) + "=" + formEncode(value));
    };
  };
  addAssignments(command, "--extra-credential", "A credential for connectors", pair("X-Trino-Extra-Credential"));
  addAssignments(command, "--resource-estimate", "An estimate for resource groups", pair("X-Trino-Resource-Estimate"));
}

void addOutputFlags(CLI::App& command, Options& options) {
  const auto format = [](OutputFormat& target) {
    return [&target](const std::string& name) {
      const auto* found = std::ranges::find(kOutputFormatNames, toUpperAscii(name));
      if (found == kOutputFormatNames.end()) reject(fmt::format("expected {}", fmt::join(kOutputFormatNames, ", ")));
      target = static_cast<OutputFormat>(found - kOutputFormatNames.begin());
    };
  };
  addValue(command, "--output-format", "FORMAT", "The format in batch mode (CSV)", format(options.batchFormat));
  addValue(command, "--output-format-interactive", "FORMAT", "The format at the prompt (ALIGNED)",
           format(options.interactiveFormat));
  command.add_flag_callback("--progress", [&options] { options.progress = true; }, "Show progress in batch mode too");
  command.add_flag_callback("--no-progress", [&options] { options.progress = false; }, "Show no progress");
  command.add_flag("--decimal-data-size", options.decimalDataSize, "Show sizes in powers of 1000");
  command.add_flag("--debug", options.debug, "Show each error's name and the server's stack trace");
}

void addEditorFlags(CLI::App& command, Options& options) {
  addText(command, "--pager", "COMMAND", "What shows results at the prompt (less); empty for none", options.pager)
      ->expected(0, 1);
  addText(command, "--history-file", "FILE", "Where statements are kept (~/.kaon_history)", options.historyFile);
  addValue(command, "--editing-mode", "MODE", "EMACS or VI", [&options](const std::string& mode) {
    options.viKeys = equalsIgnoreCase(mode, "VI");
    if (!options.viKeys && !equalsIgnoreCase(mode, "EMACS")) reject("expected EMACS or VI");
  });
}

}  // namespace

void addFlags(CLI::App& command, Options& options) {
  addText(command, "--execute", "SQL", "Run these statements and exit", options.execute);
  addText(command, "-f,--file", "FILE", "Run this file's statements and exit", options.file)->excludes("--execute");
  command.add_flag("--ignore-errors", options.ignoreErrors, "In batch mode, go on after a statement fails");
  addConnectionFlags(command, options);
  addSessionFlags(command, options.session);
  addOutputFlags(command, options);
  addEditorFlags(command, options);

  // These ask for what the shell does anyway.
  for (const char* name : {"--disable-auto-suggestion", "--disable-compression", "--use-system-truststore"}) {
    command.add_flag(name)->group("");
  }
  for (const char* name : kUnsupportedFlags) {
    addValue(command, name, "", "", [](const std::string&) { reject("Kaon's shell does not support this flag"); })
        ->expected(0, 1)
        ->group("");
  }
}

}  // namespace kaon::shell
