#include "server/protocol/statement_resource.h"

#include <openssl/crypto.h>

#include "base/text.h"
#include "base/units.h"
#include "server/protocol/json_text.h"
#include "server/protocol/session_headers.h"

namespace kaon {
namespace {

constexpr size_t kMaxKeptBytes = 16 << 20;
/// Roughly what a stream and its query take besides their texts.
constexpr size_t kStreamBytes = 4 << 10;

const Error& userCanceled() {
  static const Error kError(ErrorCode::kUserCanceled, "Query was canceled");
  return kError;
}

size_t requestBytes(const QueryRequest& request) {
  size_t bytes = request.sql.size();
  for (const auto& [name, sql] : request.session.preparedStatements) bytes += name.size() + sql.size();
  return bytes;
}

}  // namespace

void StatementResource::addRoutes(Router& router) {
  using Captures = std::span<const std::string_view>;
  constexpr auto kPage = "/v1/statement/executing/*/*/*";
  router.add("POST", "/v1/statement",
             [this](const HttpRequest& request, Captures, const HttpResponder& respond) { respond(submit(request)); });
  router.add("HEAD", "/v1/statement", [](const HttpRequest& request, Captures, const HttpResponder& respond) {
    requestUser(request.headers);
    respond({});
  });
  router.add("GET", kPage, [this](const HttpRequest& request, Captures captures, HttpResponder respond) {
    const auto token = parseInteger(captures[2]);
    if (!token || *token < 0) throw HttpError(404, "The query has no such page");
    streamAt(captures)->fetch(*token, request.origin(), std::move(respond));
  });
  router.add("HEAD", kPage, [this](const HttpRequest&, Captures captures, const HttpResponder& respond) {
    streamAt(captures)->query().heartbeat();
    respond({});
  });
  router.add("DELETE", kPage, [this](const HttpRequest&, Captures captures, const HttpResponder& respond) {
    const auto stream = streamAt(captures);
    Query& query = stream->query();
    if (!query.ended().hasFired()) {
      query.cancel(userCanceled());
      keepWhileRoom(query.id(), requestBytes(query.request()));
    }
    respond({.status = 204});
  });
}

HttpResponse StatementResource::submit(const HttpRequest& request) {
  QueryRequest submitted{request.body, readSession(request.headers), readCapabilities(request.headers)};
  if (trim(submitted.sql).empty()) throw HttpError(400, "SQL statement is empty");
  if (!isValidUtf8(submitted.sql)) throw HttpError(400, "SQL statement is not valid UTF-8");
  std::optional<Error> refusal;
  const std::string_view transaction = request.headers.find("X-Trino-Transaction-Id").value_or("");
  if (!transaction.empty() && !equalsIgnoreCase(transaction, "NONE")) {
    refusal = Error(ErrorCode::kUnknownTransaction, fmt::format("Unknown transaction ID: {}", transaction));
  }

  const std::shared_ptr<Query> query = queries_.create(std::move(submitted), refusal);
  const std::string& id = query->id();
  const auto stream = std::make_shared<ResultStream>(
      query, encoders_, timer_,
      [this, id, held = requestBytes(query->request())](size_t bytes) { keepWhileRoom(id, held + bytes); });
  {
    const std::lock_guard lock(mutex_);
    streams_[id] = {stream};
  }
  query->ended().onFire([this, id, results = std::weak_ptr(stream)] {
    if (const auto stream = results.lock()) stream->wake();
    expireLater(id);
  });
  return stream->announce(request.origin());
}

std::shared_ptr<ResultStream> StatementResource::streamAt(std::span<const std::string_view> captures) {
  const std::lock_guard lock(mutex_);
  if (const auto found = streams_.find(captures[0]); found != streams_.end()) {
    const std::string& secret = found->second.stream->secret();
    if (secret.size() == captures[1].size() && CRYPTO_memcmp(secret.data(), captures[1].begin(), secret.size()) == 0) {
      return found->second.stream;
    }
  }
  throw HttpError(404, "Query not found");
}

void StatementResource::expireLater(const std::string& id) {
  const std::lock_guard lock(mutex_);
  const auto found = streams_.find(id);
  if (found == streams_.end()) return;
  found->second.expiry = timer_.schedule(retention_, [this, id] {
    const std::lock_guard lock(mutex_);
    forget(id);
  });
}

void StatementResource::keepWhileRoom(const std::string& id, size_t bytes) {
  const std::lock_guard lock(mutex_);
  keptBytes_ += kept_.emplace_back(id, bytes + kStreamBytes).second;
  while (keptBytes_ > kMaxKeptBytes && kept_.size() > 1) {
    forget(kept_.front().first);
    keptBytes_ -= kept_.front().second;
    kept_.pop_front();
  }
}

void StatementResource::forget(const std::string& id) {
  if (const auto entry = streams_.extract(id)) timer_.cancel(entry.mapped().expiry);
}

}  // namespace kaon
