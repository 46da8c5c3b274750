#pragma once

#include "net/router.h"
#include "server/protocol/result_stream.h"
#include "server/query/query_manager.h"

namespace kaon {

/// The routes of Trino's client protocol, under /v1/statement.
class StatementResource {
 public:
  /// A stream stays for at most `retention` after its query has ended.
  StatementResource(QueryManager& queries, ThreadPool& encoders, Timer& timer, std::chrono::nanoseconds retention)
      : queries_(queries), encoders_(encoders), timer_(timer), retention_(retention) {}

  void addRoutes(Router& router);

 private:
  struct Entry {
    std::shared_ptr<ResultStream> stream;
    Timer::Ticket expiry;
  };

  HttpResponse submit(const HttpRequest& request);
  /// Throws an HttpError unless `captures` begins with a query's id and secret.
  std::shared_ptr<ResultStream> streamAt(std::span<const std::string_view> captures);
  void expireLater(const std::string& id);
  /// For a stream that the client is done with. It is kept for a repeated request only while there is room.
  void keepWhileRoom(const std::string& id, size_t bytes);
  /// The caller holds the lock.
  void forget(const std::string& id);

  QueryManager& queries_;
  ThreadPool& encoders_;
  Timer& timer_;
  const std::chrono::nanoseconds retention_;

  std::mutex mutex_;
  std::map<std::string, Entry, std::less<>> streams_;
  std::deque<std::pair<std::string, size_t>> kept_;
  size_t keptBytes_ = 0;
};

}  // namespace kaon
