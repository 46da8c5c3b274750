#include "net/http.h"

#include <future>

#include "base/text.h"

namespace kaon {

std::optional<std::string_view> HttpHeaders::find(std::string_view name) const {
  for (const auto& [key, value] : entries) {
    if (equalsIgnoreCase(key, name)) return value;
  }
  return std::nullopt;
}

std::vector<std::string_view> HttpHeaders::list(std::string_view name) const {
  std::vector<std::string_view> items;
  for (const auto& [key, value] : entries) {
    if (!equalsIgnoreCase(key, name)) continue;
    for (const std::string_view item : split(value, ',')) {
      if (!trim(item).empty()) items.push_back(trim(item));
    }
  }
  return items;
}

std::string_view HttpRequest::origin() const {
  const size_t scheme = url.find("://");
  if (scheme == std::string::npos) return {};
  return std::string_view(url).substr(0, url.find_first_of("/?", scheme + 3));
}

std::string_view HttpRequest::path() const {
  const std::string_view target = std::string_view(url).substr(origin().size());
  return target.substr(0, target.find('?'));
}

HttpResponse HttpResponse::text(int status, std::string message) {
  return {status, {{{"Content-Type", "text/plain; charset=utf-8"}}}, std::move(message)};
}

HttpResponse HttpResponse::json(std::string document) {
  return {200, {{{"Content-Type", "application/json"}}}, std::move(document)};
}

HttpResponse HttpService::call(HttpRequest request) {
  auto promise = std::make_shared<std::promise<HttpResponse>>();
  std::future<HttpResponse> future = promise->get_future();
  send(std::move(request),
       [promise = std::move(promise)](HttpResponse response) { promise->set_value(std::move(response)); });
  return future.get();
}

}  // namespace kaon
