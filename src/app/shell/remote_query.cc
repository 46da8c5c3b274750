#include "app/shell/remote_query.h"

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>

#include "app/shell/terminal.h"
#include "base/signal.h"
#include "base/text.h"
#include "data/scalar/utf8.h"

namespace kaon::shell {
namespace {

namespace json = boost::json;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto kInterruptPoll = 20ms;
constexpr auto kHeartbeatInterval = 30s;
constexpr auto kCancelTimeout = 2s;
/// A type's signature nests four levels for each of its own.
constexpr size_t kMaxJsonDepth = 10'000;

/// Nothing after Ctrl-C.
std::optional<HttpResponse> callInterruptibly(HttpService& service, const HttpRequest& request) {
  const auto answer = std::make_shared<std::pair<Signal, HttpResponse>>();
  service.send(request, [answer](HttpResponse response) {
    answer->second = std::move(response);
    answer->first.fire();
  });
  while (!answer->first.waitFor(kInterruptPoll)) {
    if (isInterrupted()) return std::nullopt;
  }
  return std::move(answer->second);
}

bool isWorthRetrying(const HttpRequest& request, int status) {
  // A server that is not there at the start is more likely a wrong address than a passing fault.
  if (status == HttpResponse::kUnreachable) return request.method == "GET";
  return status == 429 || (status >= 502 && status <= 504);
}

/// Null for an absent or null member.
const json::value* member(const json::value& object, std::string_view name) {
  const json::value* value = object.as_object().if_contains(name);
  return value == nullptr || value->is_null() ? nullptr : value;
}

std::string textAt(const json::value& object, std::string_view name) {
  const json::value* value = member(object, name);
  return value == nullptr ? "" : std::string(value->as_string());
}

int64_t numberAt(const json::value& object, std::string_view name) {
  const json::value* value = member(object, name);
  return value == nullptr ? 0 : value->to_number<int64_t>();
}

std::span<const json::value> listAt(const json::value& object, std::string_view name) {
  const json::value* value = member(object, name);
  return value == nullptr ? std::span<const json::value>() : value->as_array();
}

QueryStatus::Failure readFailure(const json::value& error) {
  QueryStatus::Failure failure{textAt(error, "errorName"), textAt(error, "message")};
  if (const json::value* location = member(error, "errorLocation")) {
    failure.location = {static_cast<uint32_t>(numberAt(*location, "lineNumber")),
                        static_cast<uint32_t>(numberAt(*location, "columnNumber"))};
  }
  if (const json::value* info = member(error, "failureInfo")) {
    for (const json::value& frame : listAt(*info, "stack")) failure.stack.emplace_back(frame.as_string());
  }
  return failure;
}

void readStatus(const json::value& page, QueryStatus& status) {
  const json::value& stats = page.at("stats");
  status.id = textAt(page, "id");
  status.state = textAt(stats, "state");
  status.isScheduled = member(stats, "progressPercentage") != nullptr;
  status.nodes = numberAt(stats, "nodes");
  status.totalSplits = numberAt(stats, "totalSplits");
  status.completedSplits = numberAt(stats, "completedSplits");
  status.processedRows = numberAt(stats, "processedRows");
  status.processedBytes = numberAt(stats, "processedBytes");
  status.updateType = textAt(page, "updateType");
  if (member(page, "updateCount") != nullptr) status.updateCount = numberAt(page, "updateCount");
  if (const json::value* error = member(page, "error")) status.failure = readFailure(*error);
  for (const json::value& warning : listAt(page, "warnings")) {
    std::string message = textAt(warning, "message");
    if (!std::ranges::contains(status.warnings, message)) status.warnings.push_back(std::move(message));
  }
}

}  // namespace

RemoteQuery::RemoteQuery(const Endpoint& endpoint, ClientSession& session, std::string sql, CellStyle style)
    : endpoint_(endpoint),
      session_(session),
      style_(style),
      next_(HttpRequest{.method = "POST",
                        .url = endpoint.origin + "/v1/statement",
                        .headers = session.statementHeaders(),
                        .body = std::move(sql),
                        .timeout = session.requestTimeout}),
      heartbeats_([this](const std::stop_token& stop) { sendHeartbeats(stop); }) {}

RemoteQuery::~RemoteQuery() {
  if (!next_ || next_->method != "GET") return;
  endpoint_.service.call({.method = "DELETE", .url = next_->url, .headers = next_->headers, .timeout = kCancelTimeout});
}

std::optional<std::vector<Row>> RemoteQuery::next() {
  const std::optional<HttpResponse> response = next_ ? fetch() : std::nullopt;
  if (!response) return std::nullopt;
  if (response->status == HttpResponse::kUnreachable) throw std::runtime_error(response->body);
  if (response->status != 200) {
    throw std::runtime_error(fmt::format("{} (HTTP {} from {})", utf8::prefix(trim(response->body), 1000),
                                         response->status, next_->origin()));
  }
  session_.update(response->headers);
  try {
    return readPage(response->body);
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error(
        fmt::format("The answer from {} is not in Trino's protocol: {}", endpoint_.origin, error.code().message()));
  }
}

std::optional<HttpResponse> RemoteQuery::fetch() {
  const Clock::time_point deadline = Clock::now() + session_.requestTimeout;
  for (auto pause = 50ms; !isInterrupted(); pause = std::min(pause * 2, 500ms)) {
    std::optional<HttpResponse> response = callInterruptibly(endpoint_.service, *next_);
    if (!response || !isWorthRetrying(*next_, response->status) || Clock::now() >= deadline) return response;
    std::this_thread::sleep_for(pause);
  }
  return std::nullopt;
}

std::vector<Row> RemoteQuery::readPage(const std::string& body) {
  json::monotonic_resource memory;
  json::parse_options options;
  options.max_depth = kMaxJsonDepth;
  options.numbers = json::number_precision::precise;
  const json::value page = json::parse(body, &memory, options);
  readStatus(page, status_);
  if (columns_.empty()) {
    for (const json::value& column : listAt(page, "columns")) {
      columns_.push_back(readField(textAt(column, "name"), column.at("typeSignature")));
    }
  }
  std::vector<Row> rows;
  for (const json::value& values : listAt(page, "data")) {
    Row& row = rows.emplace_back(columns_.size());
    for (size_t i = 0; i < row.size(); ++i) row[i] = readCell(columns_[i], values.at(i), style_);
  }
  const std::string nextUri = textAt(page, "nextUri");
  if (!session_.authorization.empty() && !nextUri.empty() && !nextUri.starts_with("https:")) {
    throw std::runtime_error("The server's next address is not https://, so the credentials are not sent to it");
  }
  const std::scoped_lock lock(mutex_);
  next_.reset();
  if (!nextUri.empty())
    next_ = {.url = nextUri, .headers = session_.identityHeaders(), .timeout = session_.requestTimeout};
  return rows;
}

void RemoteQuery::sendHeartbeats(const std::stop_token& stop) {
  std::condition_variable_any never;
  std::unique_lock lock(mutex_);
  while (!never.wait_for(lock, stop, kHeartbeatInterval, [&] { return stop.stop_requested(); })) {
    if (!next_ || next_->method != "GET") continue;
    endpoint_.service.send({.method = "HEAD", .url = next_->url, .headers = next_->headers},
                           [](const HttpResponse&) {});
  }
}

}  // namespace kaon::shell
