#include "server/protocol/query_resource.h"

#include "base/text.h"
#include "server/protocol/query_document.h"
#include "server/protocol/session_headers.h"

namespace kaon {
namespace {

/// The values of the parameter `state`, which may be repeated.
std::set<std::string> wantedStates(std::string_view url) {
  constexpr std::string_view kParameter = "state=";
  std::set<std::string> states;
  const size_t mark = url.find('?');
  if (mark == std::string_view::npos) return states;
  for (const std::string_view parameter : split(url.substr(mark + 1), '&')) {
    if (parameter.starts_with(kParameter)) states.insert(toUpperAscii(parameter.substr(kParameter.size())));
  }
  return states;
}

}  // namespace

void addQueryRoutes(Router& router, const QueryManager& queries) {
  using Captures = std::span<const std::string_view>;
  router.add("GET", "/v1/query", [&queries](const HttpRequest& request, Captures, const HttpResponder& respond) {
    requestUser(request.headers);
    const std::set<std::string> states = wantedStates(request.url);
    json::array list;
    for (const QueryInfo& query : queries.list()) {
      if (states.empty() || states.contains(std::string(queryStateName(query.state))))
        list.emplace_back(querySummary(query, request.origin()));
    }
    respond(HttpResponse::json(jsonDocument(std::move(list), JsonLayout::kCompact)));
  });
  router.add("GET", "/v1/query/*", [&queries](const HttpRequest& request, Captures ids, const HttpResponder& respond) {
    requestUser(request.headers);
    const std::optional<QueryInfo> query = queries.info(std::string(ids[0]));
    if (!query) throw HttpError(410, "The query is unknown, or has left the history (query.max-history)");
    respond(HttpResponse::json(jsonDocument(queryReport(*query, request.origin()), JsonLayout::kCompact)));
  });
  router.add("DELETE", "/v1/query/*",
             [&queries](const HttpRequest& request, Captures ids, const HttpResponder& respond) {
               requestUser(request.headers);
               if (const auto query = queries.find(std::string(ids[0])))
                 query->cancel({ErrorCode::kUserCanceled, "Query was canceled"});
               respond({.status = 204});
             });
}

}  // namespace kaon
