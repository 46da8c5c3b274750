#pragma once

#include "server/query/query.h"

namespace kaon {

/// One response of the statement protocol.
struct ResultDocument {
  const QueryInfo& query;
  /// Such as "http://example.net:8080".
  std::string_view origin;
  /// Empty on the last page.
  std::string nextPath;
  /// Null while it is unknown, and after a failure.
  const StatementOutput* output = nullptr;
  /// JSON arrays, separated by commas.
  std::string_view rows;
  std::optional<int64_t> updateCount;

  std::string toJson() const;
};

}  // namespace kaon
