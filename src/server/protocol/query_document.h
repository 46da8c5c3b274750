#pragma once

#include "server/protocol/json_document.h"
#include "server/query/query.h"

/// A query's statistics under Trino's field names. What Kaon does not measure is left out, never given as zero.
namespace kaon {

/// The query as a whole.
json::object querySummary(const QueryInfo& query, std::string_view origin);
/// Also its stages, tasks, pipelines, operators and dynamic filters.
json::object queryReport(const QueryInfo& query, std::string_view origin);

}  // namespace kaon
