#pragma once

#include "server/query/query.h"

namespace kaon {

struct QueryManagerConfig {
  /// In code points.
  size_t maxQueryLength = 0;
  size_t maxHistory = 0;
  size_t maxQueuedQueries = 0;
  /// For what a client does not say.
  std::optional<std::string> defaultCatalog;
  std::optional<std::string> defaultSchema;
  std::optional<std::string> forcedTimeZone;
};

/// Admits queries, and knows those under way and the last that ended. Thread-safe.
class QueryManager {
 public:
  QueryManager(QueryManagerConfig config, const QueryServices& services);

  /// Completes the session and gives it an id. A request that must be refused becomes a failed query.
  std::shared_ptr<Query> create(QueryRequest request, std::optional<Error> refusal = std::nullopt);
  /// Null unless the query is under way.
  std::shared_ptr<Query> find(const std::string& id) const;
  std::vector<QueryInfo> list() const;
  /// Of a query that is under way or in the history.
  std::optional<QueryInfo> info(const std::string& id) const;
  /// Fails all queries, also later ones, and waits briefly for their work to stop.
  void shutDown();

 private:
  std::string nextQueryId(WallTime now);
  void completeSession(Session& session) const;
  void checkAdmission(QueryRequest& request) const;
  std::vector<std::shared_ptr<Query>> activeQueries() const;
  void retire(const Query& query);

  const QueryManagerConfig config_;
  const QueryServices services_;
  /// Tells this process's query ids from those before a restart.
  const std::string idSuffix_;
  std::atomic<uint64_t> queriesCreated_ = 0;
  std::atomic<bool> shuttingDown_ = false;

  mutable std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Query>> active_;
  std::deque<QueryInfo> history_;
};

}  // namespace kaon
