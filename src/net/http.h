#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kaon {

/// Names match in any case, and may repeat.
struct HttpHeaders {
  std::vector<std::pair<std::string, std::string>> entries;

  void add(std::string name, std::string value) { entries.emplace_back(std::move(name), std::move(value)); }
  /// The first value.
  std::optional<std::string_view> find(std::string_view name) const;
  /// The items of a comma-separated list, over all lines of that name, trimmed and without empty ones.
  std::vector<std::string_view> list(std::string_view name) const;
};

struct HttpRequest {
  std::string method = "GET";
  /// Absolute, still percent-encoded. A server makes it from the Host header.
  std::string url;
  HttpHeaders headers;
  std::string body;
  /// Set by a server.
  std::string remoteAddress;
  /// Used by a client, for the whole exchange.
  std::chrono::milliseconds timeout = std::chrono::minutes(2);

  /// Such as "http://example.net:8080".
  std::string_view origin() const;
  /// Without the query string.
  std::string_view path() const;
};

struct HttpResponse {
  /// From a client that got no answer. The body says why.
  static constexpr int kUnreachable = 0;

  int status = 200;
  HttpHeaders headers;
  std::string body;

  static HttpResponse text(int status, std::string message);
  static HttpResponse json(std::string document);
};

/// Called once, from any thread. It is quick and does not throw.
using HttpResponder = std::function<void(HttpResponse)>;

/// Whatever answers requests: a node's routes in this process, or a client that reaches them elsewhere. Thread-safe.
class HttpService {
 public:
  virtual ~HttpService() = default;

  /// Neither blocks nor throws. It may respond before it returns, or later.
  virtual void send(HttpRequest request, HttpResponder respond) = 0;
  /// Sends, and waits for the response.
  HttpResponse call(HttpRequest request);
};

}  // namespace kaon
