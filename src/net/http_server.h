#pragma once

#include <cstdint>
#include <memory>

#include "net/http.h"

namespace kaon {

struct HttpServerConfig {
  std::string address = "127.0.0.1";
  /// 0 picks a free one.
  uint16_t port = 0;
  size_t threads = 1;
  /// Past these limits the answers are 431, 413 and 503.
  size_t maxHeaderBytes = 2 << 20;
  size_t maxBodyBytes = 16 << 20;
  size_t maxConnections = 10'000;
  /// How long a connection may stay unused, and how long one request or response may take to cross it.
  std::chrono::nanoseconds idleTimeout = std::chrono::seconds(200);
  /// Whether request URLs follow X-Forwarded-Proto and X-Forwarded-Host.
  bool trustForwardedHeaders = false;
};

/// An HTTP/1.1 server. A request that waits for its response holds no thread.
class HttpServer {
 public:
  /// Binds the port, or throws CONFIGURATION_INVALID.
  explicit HttpServer(const HttpServerConfig& config);
  /// No responder may outlive the server.
  ~HttpServer();

  uint16_t port() const;
  /// Such as "http://127.0.0.1:8080".
  std::string url() const;

  void start(HttpService& service);
  /// After this the service is not called again, and responses go nowhere.
  void stop();

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace kaon
