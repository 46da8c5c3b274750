#pragma once

#include "app/shell/remote_query.h"

namespace kaon::shell {

/// Tells how one query is getting on, on standard error.
class Progress {
 public:
  explicit Progress(bool decimalDataSize) : decimalDataSize_(decimalDataSize) {}
  ~Progress() { hide(); }

  /// Redraws one line, if there is a terminal and the query is not a quick one.
  void show(const QueryStatus& status);
  void hide();
  /// The closing lines, with the time up to now.
  std::string summary(const QueryStatus& status) const;

 private:
  using Clock = std::chrono::steady_clock;

  std::string figures(const QueryStatus& status) const;

  const bool decimalDataSize_;
  const Clock::time_point start_ = Clock::now();
  Clock::time_point drawn_ = start_;
  bool visible_ = false;
};

}  // namespace kaon::shell
