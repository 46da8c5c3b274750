#include "server/node_config.h"

#include <fstream>

#include "base/log.h"
#include "base/text.h"
#include "base/units.h"
#include "net/encoding.h"
#include "server/cluster_settings.h"
#include "server/host.h"
#include "server/node_properties.h"
#include "server/statement/session_rules.h"

namespace kaon {
namespace {

namespace fs = std::filesystem;

/// The rest is left for what is not accounted, and for the file system's cache.
constexpr double kDefaultMemoryShare = 0.8;

/// Trino loads these when they exist, without any property naming them.
void checkImplicitFiles(const fs::path& etc) {
  for (const char* name : {"access-control", "event-listener", "resource-groups", "session-property-config"}) {
    const fs::path file = etc / (std::string(name) + ".properties");
    if (!fs::exists(file)) continue;
    const auto control = Properties::read(file).take("access-control.name");
    if (control == "allow-all" || control == "default") continue;
    throwError(ErrorCode::kConfigurationInvalid,
               "{}: Kaon does not support this file, and ignoring it would weaken security or change results",
               file.string());
  }
  for (const char* name : {"exchange-manager", "group-provider", "log", "password-authenticator", "spooling-manager"}) {
    const fs::path file = etc / (std::string(name) + ".properties");
    if (fs::exists(file)) logWarning("{} has no effect in Kaon", file.string());
  }
}

Properties readProperties(const fs::path& etc) {
  Properties properties;
  if (etc.empty()) {
    properties.set("node.bind-ip", "127.0.0.1");
  } else {
    checkImplicitFiles(etc);
    properties = Properties::read(etc / "config.properties");
    if (fs::exists(etc / "node.properties")) properties.merge(Properties::read(etc / "node.properties"));
  }
  properties.check(nodeProperties(), std::to_array<std::string_view>({"server"}));
  return properties;
}

/// The last -Xmx, as in the JVM.
std::optional<int64_t> heapSize(const fs::path& file) {
  std::optional<int64_t> bytes;
  std::ifstream stream(file);
  int lineNumber = 1;
  for (std::string line; std::getline(stream, line); ++lineNumber) {
    if (!trim(line).starts_with("-Xmx")) continue;
    std::string size = toUpperAscii(trim(line).substr(4));
    if (size.ends_with('K')) size.back() = 'k';
    bytes = parseDataSize(size + "B");
    if (!bytes) {
      throwError(ErrorCode::kConfigurationInvalid, "{}:{}: {} is not a size such as -Xmx16G", file.string(), lineNumber,
                 trim(line));
    }
  }
  return bytes;
}

fs::path defaultDataDirectory() {
  const char* xdg = std::getenv("XDG_DATA_HOME");
  if (xdg != nullptr && xdg[0] == '/') return fs::path(xdg) / "kaon";
  const char* home = std::getenv("HOME");
  if (home == nullptr) throwError(ErrorCode::kConfigurationInvalid, "HOME is not set: name a folder with --data-dir");
  return fs::path(home) / ".local/share/kaon";
}

fs::path dataDirectoryOf(const Properties& properties, const fs::path& etc) {
  if (properties.has("node.data-dir")) return properties.text("node.data-dir");
  // Trino's launcher falls back to the installation, which holds the etc folder.
  return etc.empty() ? defaultDataDirectory() : etc / "..";
}

/// A plain value, or with `suffix` a multiple of `unit`.
int64_t absoluteOrRelative(const Properties& properties, const char* name,
                           std::optional<int64_t> (*parsePlain)(std::string_view), char suffix, double unit) {
  const std::string text = properties.text(name);
  std::optional<double> value = parsePlain(text);
  if (text.ends_with(suffix)) {
    value = parseDouble(trim(text.substr(0, text.size() - 1))).transform([&](double count) { return count * unit; });
  }
  if (!value || !(*value > 0 && *value < 1e18)) {
    properties.reject(name, fmt::format("'{}' is neither a positive amount nor a number followed by {}", text, suffix));
  }
  return static_cast<int64_t>(std::ceil(*value));
}

ExecutionConfig executionConfig(const Properties& properties, const fs::path& etc) {
  const std::optional<int64_t> heap = etc.empty() ? std::nullopt : heapSize(etc / "jvm.config");
  const double memory =
      heap ? static_cast<double>(*heap) : kDefaultMemoryShare * static_cast<double>(availableMemory());
  const int64_t perNode = absoluteOrRelative(properties, "query.max-memory-per-node", parseDataSize, '%', memory / 100);
  const int64_t threads = absoluteOrRelative(properties, "task.max-worker-threads", parseInteger, 'C',
                                             static_cast<double>(availableProcessors()));
  if (threads > 4096) properties.reject("task.max-worker-threads", "at most 4096 threads are allowed");
  return {.workerThreads = static_cast<size_t>(threads),
          .nodeMemory = static_cast<int64_t>(memory),
          .queryMemoryPerNode = std::min(perNode, properties.number("query.max-memory")),
          .outputBufferBytes = static_cast<size_t>(properties.number("sink.max-buffer-size")),
          .exchangeBufferBytes = static_cast<size_t>(properties.number("exchange.max-buffer-size"))};
}

QueryManagerConfig queryConfig(const Properties& properties) {
  const auto given = [&](const char* name) {
    return properties.text(name).empty() ? std::nullopt : std::optional(properties.text(name));
  };
  QueryManagerConfig config{.maxQueryLength = static_cast<size_t>(properties.number("query.max-length")),
                            .maxHistory = static_cast<size_t>(properties.number("query.max-history")),
                            .maxQueuedQueries = static_cast<size_t>(properties.number("query.max-queued-queries")),
                            .defaultCatalog = given("sql.default-catalog").transform(toLowerAscii),
                            .defaultSchema = given("sql.default-schema").transform(toLowerAscii)};
  if (config.defaultSchema && !config.defaultCatalog) {
    properties.reject("sql.default-schema", "it needs sql.default-catalog");
  }
  try {
    config.forcedTimeZone = given("sql.forced-session-time-zone").transform(canonicalTimeZone);
  } catch (const Error& error) {
    properties.reject("sql.forced-session-time-zone", error.message());
  }
  return config;
}

StringMap sessionDefaults(const Properties& properties) {
  StringMap defaults;
  for (const PropertyDefinition& property : sessionProperties()) {
    if (!property.configName.empty() && properties.has(property.configName)) {
      defaults.emplace(property.name, properties.text(property.configName));
    }
  }
  return defaults;
}

HttpServerConfig httpConfig(const Properties& properties) {
  constexpr size_t kMaxBytesPerCharacter = 4;
  HttpServerConfig config{
      .address = properties.text("node.bind-ip"),
      .port = static_cast<uint16_t>(properties.number("http-server.http.port")),
      .threads = (availableProcessors() + 7) / 8,
      .maxHeaderBytes = static_cast<size_t>(properties.number("http-server.max-request-header-size")),
      .idleTimeout = std::chrono::nanoseconds(properties.number("http-server.net.max-idle-time")),
      .trustForwardedHeaders = properties.flag("http-server.process-forwarded")};
  config.maxBodyBytes = std::max(config.maxBodyBytes, kMaxBytesPerCharacter * properties.number("query.max-length"));
  return config;
}

std::vector<std::pair<std::string, Properties>> readCatalogs(const Properties& properties,
                                                             const ConnectorContext& context) {
  const fs::path folder = context.resolvePath(properties.text("catalog.config-dir"));
  if (!fs::is_directory(folder)) {
    if (properties.has("catalog.config-dir"))
      properties.reject("catalog.config-dir", folder.string() + " is no folder");
    return {};
  }
  const std::string disabledList = properties.text("catalog.disabled-catalogs");
  const auto disabled = split(disabledList, ',');
  std::vector<std::pair<std::string, Properties>> catalogs;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    const std::string name = file.stem();
    if (file.extension() != ".properties" || std::ranges::contains(disabled, name, trim)) continue;
    catalogs.emplace_back(toLowerAscii(name), Properties::read(file));
  }
  return catalogs;
}

}  // namespace

NodeConfig loadNodeConfig(const std::optional<fs::path>& etcDirectory, const std::optional<fs::path>& dataDirectory) {
  const fs::path etc = etcDirectory ? fs::absolute(*etcDirectory).lexically_normal() : fs::path();
  const Properties properties = readProperties(etc);
  const fs::path data = dataDirectory ? *dataDirectory : dataDirectoryOf(properties, etc);
  NodeConfig config{.context = {.dataDirectory = fs::absolute(data).lexically_normal(),
                                .etcDirectory = etc,
                                .nodeId = properties.has("node.id") ? properties.text("node.id") : randomToken(8)},
                    .http = httpConfig(properties),
                    .execution = executionConfig(properties, etc),
                    .queries = queryConfig(properties),
                    .clientTimeout = std::chrono::nanoseconds(properties.number("query.client.timeout")),
                    .sessionDefaults = sessionDefaults(properties)};
  config.cluster = readClusterConfig(properties, config.context);
  if (etcDirectory) config.catalogs = readCatalogs(properties, config.context);
  return config;
}

}  // namespace kaon
