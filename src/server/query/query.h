#pragma once

#include "base/threads.h"
#include "base/timer.h"
#include "cluster/cluster_node.h"
#include "server/query/execution_record.h"
#include "server/statement/statement.h"

namespace kaon {

using WallTime = std::chrono::system_clock::time_point;

enum class QueryState : uint8_t { kQueued, kPlanning, kRunning, kFinished, kFailed };

std::string_view queryStateName(QueryState state);

struct QueryRequest {
  std::string sql;
  Session session;
  ClientCapabilities capabilities;
};

/// A query at one moment.
struct QueryInfo {
  std::shared_ptr<const QueryRequest> request;
  QueryState state = QueryState::kQueued;
  WallTime created;
  WallTime lastHeartbeat;
  std::optional<WallTime> started;
  std::optional<WallTime> ended;
  std::chrono::nanoseconds analysisTime{};
  std::chrono::nanoseconds planningTime{};
  ExecutionProgress progress;
  std::optional<Error> error;
  /// Null unless the statement has begun to run a plan.
  std::shared_ptr<const ExecutionRecord> record;

  StagesRecord stages() const { return record ? record->read() : StagesRecord(); }
  std::chrono::nanoseconds elapsedTime() const { return ended.value_or(WallTime::clock::now()) - created; }
  std::chrono::nanoseconds queuedTime() const { return started ? *started - created : elapsedTime(); }
};

/// What all queries of a node share. It outlives them.
struct QueryServices {
  const Catalogs& catalogs;
  ClusterNode& cluster;
  ThreadPool& planners;
  Timer& timer;
  std::chrono::nanoseconds clientTimeout;
  const StringMap& sessionDefaults;
};

/// One statement, from its arrival to its last row. Thread-safe.
class Query : public std::enable_shared_from_this<Query> {
 public:
  /// Begins to watch for the client's disappearance and for query_max_run_time.
  static std::shared_ptr<Query> create(QueryRequest request, const QueryServices& services);
  Query(QueryRequest request, const QueryServices& services);

  const std::string& id() const { return request_->session.queryId; }
  const QueryRequest& request() const { return *request_; }

  /// Plans and runs the statement on other threads. Later calls do nothing.
  void start();
  /// As Execution::poll, for one caller at a time. The query is finished when this has reported the end.
  ResultPoll poll();
  /// Fails the query, unless it has ended. Returns a signal for when its work has stopped, if there was any.
  SignalPtr cancel(const Error& reason);
  /// Notes that the client is still there.
  void heartbeat();

  /// Null until the statement is planned.
  std::shared_ptr<const StatementOutput> output() const;
  QueryInfo info() const;
  Signal& ended() { return ended_; }

 private:
  void plan();
  /// Ends the query if its execution has failed, so that this shows while no client polls.
  void noteStopped();
  SignalPtr end(const std::optional<Error>& error);
  bool hasEnded() const { return info_.ended.has_value(); }

  // The caller holds the lock.
  void watchClient(std::chrono::nanoseconds delay);
  void limitTime(std::string_view property);

  const std::shared_ptr<const QueryRequest> request_;
  const QueryServices services_;
  const SignalPtr planned_ = std::make_shared<Signal>();
  Signal ended_;

  mutable std::mutex mutex_;
  QueryInfo info_;
  Timer::Clock::time_point lastContact_ = Timer::Clock::now();
  Timer::Ticket clientWatch_;
  std::vector<Timer::Ticket> timeLimits_;
  std::shared_ptr<const StatementOutput> output_;
  std::optional<Page> rows_;
  std::function<Page(const Page&)> conclude_;
  std::shared_ptr<Execution> execution_;
};

}  // namespace kaon
