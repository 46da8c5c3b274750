#pragma once

#include "net/http.h"
#include "server/query/query.h"

namespace kaon {

/// Cuts one query's result into the numbered pages of the statement protocol. It takes rows only while a request is
/// waiting for them, so a slow client stalls the query. Thread-safe.
class ResultStream : public std::enable_shared_from_this<ResultStream> {
 public:
  /// `onLastPage` is told the bytes that the stream holds from then on.
  ResultStream(std::shared_ptr<Query> query, ThreadPool& encoders, Timer& timer,
               std::function<void(size_t)> onLastPage);

  Query& query() const { return *query_; }
  /// The part of the pages' paths that only the query's client knows.
  const std::string& secret() const { return secret_; }

  /// The answer to the POST, which only points to the first page. Clients may repeat a POST, so it starts nothing.
  HttpResponse announce(std::string_view origin) const;
  /// Answers with the next page, or again with the one before.
  void fetch(uint64_t token, std::string_view origin, HttpResponder respond);
  /// Looks for rows for a waiting request, or frees those left over if the query has ended.
  void wake();

 private:
  std::string pathOf(uint64_t token) const;
  void pump();
  void advance(Timer::Clock::time_point requestTime);
  /// Returns what the query is blocked on, or null when the page is full or the query has ended.
  SignalPtr collectRows();
  void encodeRows(const StatementOutput& output);
  void wakeOn(const SignalPtr& signal, Timer::Clock::time_point deadline);
  void sendPage();

  const std::shared_ptr<Query> query_;
  ThreadPool& encoders_;
  Timer& timer_;
  const std::function<void(size_t)> onLastPage_;
  const std::string secret_;

  std::mutex mutex_;
  uint64_t nextToken_ = 0;
  HttpResponse previousPage_;
  bool sentLastPage_ = false;
  std::vector<HttpResponder> waiting_;
  std::string origin_;
  Timer::Clock::time_point requestTime_;
  bool pumping_ = false;
  bool wokenAgain_ = false;

  // Only pump() touches these, on one thread at a time.
  Page page_;
  uint32_t nextRow_ = 0;
  std::string rows_;
  std::optional<int64_t> updateCount_;
  bool exhausted_ = false;
  SignalPtr awaited_;
  Timer::Ticket alarm_;
};

}  // namespace kaon
