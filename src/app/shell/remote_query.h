#pragma once

#include <condition_variable>
#include <thread>

#include "app/shell/client_session.h"
#include "app/shell/output/cells.h"
#include "base/error.h"

namespace kaon::shell {

/// A coordinator, in this process or elsewhere.
struct Endpoint {
  HttpService& service;
  /// Such as "http://example.net:8080".
  std::string origin;
};

struct QueryStatus {
  std::string id;
  std::string state;
  bool isScheduled = false;
  int64_t nodes = 0;
  int64_t totalSplits = 0;
  int64_t completedSplits = 0;
  int64_t processedRows = 0;
  int64_t processedBytes = 0;
  std::string updateType;
  std::optional<int64_t> updateCount;
  std::vector<std::string> warnings;

  struct Failure {
    std::string name;
    std::string message;
    Location location;
    std::vector<std::string> stack;
  };
  std::optional<Failure> failure;
};

/// One statement's way through Trino's client protocol. Destroying it before its end cancels it.
class RemoteQuery {
 public:
  /// The session gets the changes that the statement makes.
  RemoteQuery(const Endpoint& endpoint, ClientSession& session, std::string sql, CellStyle style);
  ~RemoteQuery();

  /// The rows of the next page, often none. Nothing at the end or after Ctrl-C. Throws if the server cannot be
  /// reached or does not speak the protocol; a failed query only shows in status().
  std::optional<std::vector<Row>> next();

  bool hasEnded() const { return !next_; }
  const QueryStatus& status() const { return status_; }
  /// Empty until they are known.
  const std::vector<Field>& columns() const { return columns_; }

 private:
  std::optional<HttpResponse> fetch();
  std::vector<Row> readPage(const std::string& body);
  /// Keeps the query alive while the shell waits for a slow reader, such as a pager.
  void sendHeartbeats(const std::stop_token& stop);

  const Endpoint& endpoint_;
  ClientSession& session_;
  const CellStyle style_;
  QueryStatus status_;
  std::vector<Field> columns_;
  /// Guards changes of next_ against the heartbeat thread.
  std::mutex mutex_;
  std::optional<HttpRequest> next_;
  std::jthread heartbeats_;
};

}  // namespace kaon::shell
