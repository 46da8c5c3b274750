#include "server/query/query.h"

#include "base/cancellation.h"
#include "base/log.h"
#include "base/units.h"
#include "cluster/explain_analyze.h"
#include "sql/parser.h"

namespace kaon {

std::string_view queryStateName(QueryState state) {
  constexpr std::array<std::string_view, 5> kNames{"QUEUED", "PLANNING", "RUNNING", "FINISHED", "FAILED"};
  return kNames[static_cast<size_t>(state)];
}

std::shared_ptr<Query> Query::create(QueryRequest request, const QueryServices& services) {
  auto query = std::make_shared<Query>(std::move(request), services);
  const std::lock_guard lock(query->mutex_);
  query->watchClient(services.clientTimeout);
  query->limitTime("query_max_run_time");
  return query;
}

Query::Query(QueryRequest request, const QueryServices& services)
    : request_(std::make_shared<QueryRequest>(std::move(request))), services_(services) {
  info_.request = request_;
  info_.created = info_.lastHeartbeat = WallTime(std::chrono::microseconds(request_->session.startTime));
}

void Query::watchClient(std::chrono::nanoseconds delay) {
  clientWatch_ = services_.timer.schedule(delay, [self = shared_from_this()] {
    const std::chrono::nanoseconds timeout = self->services_.clientTimeout;
    {
      const std::lock_guard lock(self->mutex_);
      if (self->hasEnded()) return;
      const auto silence = Timer::Clock::now() - self->lastContact_;
      if (silence < timeout) return self->watchClient(timeout - silence);
    }
    self->cancel(
        {ErrorCode::kAbandonedQuery,
         fmt::format("The client has not asked for results for {} (query.client.timeout)", formatDuration(timeout))});
  });
}

void Query::limitTime(std::string_view property) {
  const std::chrono::nanoseconds limit(request_->session.number(property));
  timeLimits_.push_back(services_.timer.schedule(limit, [self = shared_from_this(), limit, property] {
    self->cancel({ErrorCode::kExceededTimeLimit,
                  fmt::format("Query exceeded maximum time limit of {} ({})", formatDuration(limit), property)});
  }));
}

void Query::start() {
  {
    const std::lock_guard lock(mutex_);
    if (info_.state != QueryState::kQueued) return;
    info_.state = QueryState::kPlanning;
    info_.started = WallTime::clock::now();
    limitTime("query_max_execution_time");
  }
  services_.planners.submit([self = shared_from_this()] {
    try {
      if (!self->ended_.hasFired()) self->plan();
    } catch (...) {
      self->end(Error::from(std::current_exception()));
    }
    self->planned_->fire();
  });
}

void Query::plan() {
  const auto stop = std::make_shared<std::atomic<bool>>(false);
  ended_.onFire([stop] { *stop = true; });
  const CancellationScope cancellation(*stop);
  const auto begin = Timer::Clock::now();
  StatementContext context{.planning = {request_->session, services_.catalogs},
                           .capabilities = request_->capabilities,
                           .sessionDefaults = services_.sessionDefaults};
  context.planning.nodes = services_.cluster.nodesToPlanFor(request_->session);
  StatementResult result = runStatement(*parseStatement(request_->sql), context);
  const auto elapsed = Timer::Clock::now() - begin;

  std::unique_lock lock(mutex_);
  if (hasEnded()) return;
  info_.state = QueryState::kRunning;
  info_.planningTime = context.optimizerTime;
  info_.analysisTime = elapsed - context.optimizerTime;
  lock.unlock();

  std::unique_ptr<Execution> started;
  if (result.plan) started = services_.cluster.start(std::move(result.plan), {request_, &request_->session});
  if (result.analysis) started = explainAnalyze(std::move(started), result.analysis == PlanAnalysis::kVerbose);
  const std::shared_ptr<Execution> execution = std::move(started);
  const auto record = execution ? ExecutionRecord::follow(execution) : nullptr;
  lock.lock();
  if (hasEnded()) return lock.unlock();  // Dropping the execution cancels it, which must not happen under the lock.
  output_ = std::make_shared<StatementOutput>(std::move(result.output));
  rows_ = std::move(result.rows);
  conclude_ = std::move(result.conclude);
  execution_ = execution;
  info_.record = record;
  lock.unlock();
  if (!execution) return;
  execution->stopped()->onFire([query = weak_from_this()] {
    if (const auto self = query.lock()) self->noteStopped();
  });
}

void Query::noteStopped() {
  std::unique_lock lock(mutex_);
  const std::shared_ptr<Execution> execution = execution_;
  lock.unlock();
  if (const std::optional<Error> failure = execution ? execution->details().failure : std::nullopt) end(failure);
}

ResultPoll Query::poll() {
  std::unique_lock lock(mutex_);
  if (info_.error) throw Error(*info_.error);
  if (!output_) return {.blocked = planned_};
  if (rows_) return {.page = std::exchange(rows_, std::nullopt)};
  const std::shared_ptr<Execution> execution = execution_;
  lock.unlock();

  std::optional<Error> failure;
  try {
    ResultPoll next = execution ? execution->poll() : ResultPoll();
    if (next.page && next.page->rows > 0 && conclude_) next.page = conclude_(*next.page);
    if (next.page || next.blocked) return next;
  } catch (...) {
    failure = Error::from(std::current_exception());
  }
  end(failure);
  lock.lock();
  if (info_.error) throw Error(*info_.error);
  return {};
}

SignalPtr Query::cancel(const Error& reason) {
  std::unique_lock lock(mutex_);
  const std::shared_ptr<Execution> execution = execution_;
  lock.unlock();
  // A client that may still listen must hear that its write took effect.
  const bool clientMayListen =
      reason.code() != ErrorCode::kAbandonedQuery && reason.code() != ErrorCode::kServerShuttingDown;
  if (execution && !execution->cancel(reason) && clientMayListen) return nullptr;
  return end(reason);
}

SignalPtr Query::end(const std::optional<Error>& error) {
  std::shared_ptr<Execution> execution;
  {
    const std::lock_guard lock(mutex_);
    if (hasEnded()) return nullptr;
    info_.state = error ? QueryState::kFailed : QueryState::kFinished;
    info_.error = error;
    info_.ended = WallTime::clock::now();
    execution = std::move(execution_);
    if (execution) info_.progress = execution->progress();
    rows_.reset();
    services_.timer.cancel(clientWatch_);
    for (const Timer::Ticket& limit : timeLimits_) services_.timer.cancel(limit);
  }
  if (execution && error) execution->cancel(*error);
  if (error && errorType(error->code()) == ErrorType::kInternalError && error->code() != ErrorCode::kServerShuttingDown)
    logError("Query {} failed: {}", id(), error->what());
  ended_.fire();
  planned_->fire();
  return execution ? execution->stopped() : nullptr;
}

void Query::heartbeat() {
  const std::lock_guard lock(mutex_);
  lastContact_ = Timer::Clock::now();
  if (!hasEnded()) info_.lastHeartbeat = WallTime::clock::now();
}

std::shared_ptr<const StatementOutput> Query::output() const {
  const std::lock_guard lock(mutex_);
  return output_;
}

QueryInfo Query::info() const {
  const std::lock_guard lock(mutex_);
  QueryInfo info = info_;
  if (execution_) info.progress = execution_->progress();
  return info;
}

}  // namespace kaon
