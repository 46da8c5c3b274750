#pragma once

#include "net/router.h"
#include "server/query/query_manager.h"

namespace kaon {

/// /v1/query: lists queries, reports on one, and cancels it. `queries` must outlive the router's requests.
void addQueryRoutes(Router& router, const QueryManager& queries);

}  // namespace kaon
