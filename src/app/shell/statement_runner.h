#pragma once

#include "app/shell/options.h"
#include "app/shell/remote_query.h"

namespace kaon::shell {

/// Runs statements in one session. Rows go to standard output and all else to standard error.
class StatementRunner {
 public:
  StatementRunner(const Endpoint& endpoint, const Options& options, bool interactive);

  enum class Outcome : uint8_t {
    kRows,
    kUpdate,
    kFailed,
    kAborted,  ///< By Ctrl-C, or because the output's reader left.
  };

  Outcome run(const std::string& sql);

  const Endpoint& endpoint() const { return endpoint_; }
  const ClientSession& session() const { return session_; }

 private:
  Outcome stream(const std::string& sql);

  const Endpoint& endpoint_;
  const Options& options_;
  const bool interactive_;
  const OutputFormat format_;
  const std::string pager_;
  ClientSession session_;
};

}  // namespace kaon::shell
