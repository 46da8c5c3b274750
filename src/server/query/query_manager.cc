#include "server/query/query_manager.h"

#include <ctime>

#include "data/scalar/utf8.h"
#include "net/encoding.h"
#include "server/statement/session_rules.h"

namespace kaon {

QueryManager::QueryManager(QueryManagerConfig config, const QueryServices& services)
    : config_(std::move(config)), services_(services), idSuffix_(randomToken(3).substr(0, 5)) {}

std::string QueryManager::nextQueryId(WallTime now) {
  const std::time_t seconds = WallTime::clock::to_time_t(now);
  std::tm utc{};
  std::array<char, 32> stamp{};
  std::strftime(stamp.data(), stamp.size(), "%Y%m%d_%H%M%S", gmtime_r(&seconds, &utc));
  return fmt::format("{}_{:05}_{}", stamp.data(), queriesCreated_++ % 100'000, idSuffix_);
}

void QueryManager::completeSession(Session& session) const {
  StringMap given = std::exchange(session.properties, services_.sessionDefaults);
  for (auto& [name, value] : given) {
    checkSessionValue(requireSessionProperty(name), value);
    session.properties[name] = std::move(value);
  }
  if (!session.catalog) {
    session.catalog = config_.defaultCatalog;
    session.schema = config_.defaultSchema;
  }
  const std::string chosenZone = session.text(kTimeZoneProperty);
  session.timeZone =
      canonicalTimeZone(config_.forcedTimeZone.value_or(chosenZone.empty() ? session.timeZone : chosenZone));
}

void QueryManager::checkAdmission(QueryRequest& request) const {
  if (const size_t length = utf8::length(request.sql); length > config_.maxQueryLength) {
    request.sql = std::string(utf8::prefix(request.sql, config_.maxQueryLength));
    throwError(ErrorCode::kQueryTextTooLarge, "Query text length ({}) exceeds the maximum length ({})", length,
               config_.maxQueryLength);
  }
  std::unique_lock lock(mutex_);
  if (active_.size() < config_.maxQueuedQueries) return;
  lock.unlock();
  const auto queued =
      std::ranges::count(activeQueries(), QueryState::kQueued, [](const auto& query) { return query->info().state; });
  if (std::cmp_greater_equal(queued, config_.maxQueuedQueries)) {
    throwError(ErrorCode::kQueryQueueFull, "{} queries are waiting to start (query.max-queued-queries)", queued);
  }
}

std::shared_ptr<Query> QueryManager::create(QueryRequest request, std::optional<Error> refusal) {
  const WallTime now = WallTime::clock::now();
  request.session.queryId = nextQueryId(now);
  request.session.startTime = now.time_since_epoch() / std::chrono::microseconds(1);
  try {
    checkAdmission(request);
    completeSession(request.session);
  } catch (const Error& error) {
    request.session.properties.clear();
    refusal = error;
  }
  std::shared_ptr<Query> query = Query::create(std::move(request), services_);
  {
    const std::lock_guard lock(mutex_);
    active_[query->id()] = query;
  }
  query->ended().onFire([this, &ended = *query] { retire(ended); });
  if (shuttingDown_) refusal = Error(ErrorCode::kServerShuttingDown, "The server is shutting down");
  if (refusal) query->cancel(*refusal);
  return query;
}

void QueryManager::retire(const Query& query) {
  QueryInfo info = query.info();
  const std::lock_guard lock(mutex_);
  history_.push_back(std::move(info));
  if (history_.size() > config_.maxHistory) history_.pop_front();
  active_.erase(query.id());
}

std::shared_ptr<Query> QueryManager::find(const std::string& id) const {
  const std::lock_guard lock(mutex_);
  const auto found = active_.find(id);
  return found == active_.end() ? nullptr : found->second;
}

std::vector<std::shared_ptr<Query>> QueryManager::activeQueries() const {
  const std::lock_guard lock(mutex_);
  return active_ | std::views::values | std::ranges::to<std::vector>();
}

std::vector<QueryInfo> QueryManager::list() const {
  std::unique_lock lock(mutex_);
  std::vector<QueryInfo> queries(history_.begin(), history_.end());
  const auto active = active_;
  lock.unlock();
  for (const auto& [id, query] : active) queries.push_back(query->info());
  return queries;
}

std::optional<QueryInfo> QueryManager::info(const std::string& id) const {
  if (const auto query = find(id)) return query->info();
  const std::lock_guard lock(mutex_);
  const auto ended = std::ranges::find(history_, id, [](const QueryInfo& it) { return it.request->session.queryId; });
  return ended == history_.end() ? std::nullopt : std::optional(*ended);
}

void QueryManager::shutDown() {
  shuttingDown_ = true;
  std::vector<SignalPtr> stopping;
  for (const auto& query : activeQueries()) {
    stopping.push_back(query->cancel({ErrorCode::kServerShuttingDown, "The server is shutting down"}));
  }
  const auto deadline = Timer::Clock::now() + std::chrono::seconds(10);
  for (const SignalPtr& stopped : stopping) {
    if (stopped) stopped->waitFor(deadline - Timer::Clock::now());
  }
}

}  // namespace kaon
