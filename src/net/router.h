#pragma once

#include <span>
#include <stdexcept>

#include "net/http.h"

namespace kaon {

/// Thrown by a route that has not responded, to answer with this status and a plain-text message.
class HttpError : public std::runtime_error {
 public:
  HttpError(int status, const std::string& message) : std::runtime_error(message), status_(status) {}
  int status() const { return status_; }

 private:
  int status_;
};

/// Hands each request to the route for its method and path. Add all routes before the first request.
class Router final : public HttpService {
 public:
  /// `captures` are the path's segments at the pattern's stars. A route must not block.
  using Route = std::function<void(const HttpRequest& request, std::span<const std::string_view> captures,
                                   HttpResponder respond)>;

  /// `pattern` is a path in which `*` stands for one segment.
  void add(std::string method, std::string pattern, Route route);
  void send(HttpRequest request, HttpResponder respond) override;

 private:
  struct Entry {
    std::string method;
    std::string pattern;
    Route route;
  };

  std::vector<Entry> entries_;
};

}  // namespace kaon
