#include "net/router.h"

#include "base/log.h"
#include "base/text.h"

namespace kaon {
namespace {

std::optional<std::vector<std::string_view>> match(std::string_view pattern, std::span<const std::string_view> path) {
  const std::vector<std::string_view> wanted = split(pattern, '/');
  if (wanted.size() != path.size()) return std::nullopt;
  std::vector<std::string_view> captures;
  for (size_t i = 0; i < path.size(); ++i) {
    if (wanted[i] == "*") {
      captures.push_back(path[i]);
    } else if (wanted[i] != path[i]) {
      return std::nullopt;
    }
  }
  return captures;
}

}  // namespace

void Router::add(std::string method, std::string pattern, Route route) {
  entries_.push_back({std::move(method), std::move(pattern), std::move(route)});
}

void Router::send(HttpRequest request, HttpResponder respond) {
  std::vector<std::string_view> path = split(request.path(), '/');
  if (path.size() > 2 && path.back().empty()) path.pop_back();
  std::vector<std::string_view> allowed;
  for (const Entry& entry : entries_) {
    const auto captures = match(entry.pattern, path);
    if (!captures) continue;
    allowed.push_back(entry.method);
    if (entry.method != request.method) continue;
    try {
      return entry.route(request, *captures, respond);
    } catch (const HttpError& error) {
      HttpResponse response = HttpResponse::text(error.status(), error.what());
      if (error.status() == 401) response.headers.add("WWW-Authenticate", "Basic realm=\"Trino\"");
      return respond(std::move(response));
    } catch (const std::exception& error) {
      logError("{} {} failed: {}", request.method, entry.pattern, error.what());
      return respond(HttpResponse::text(500, error.what()));
    }
  }
  if (allowed.empty()) return respond(HttpResponse::text(404, "There is nothing at this path"));
  const std::string methods = fmt::format("{}", fmt::join(allowed, ", "));
  HttpResponse response = HttpResponse::text(405, "This path allows only " + methods);
  response.headers.add("Allow", methods);
  respond(std::move(response));
}

}  // namespace kaon
