#pragma once

#include <memory>

#include "net/http.h"

namespace kaon {

struct HttpClientConfig {
  std::chrono::milliseconds connectTimeout = std::chrono::seconds(10);
  /// A larger response counts as none.
  size_t maxResponseBytes = size_t{1} << 30;
};

/// An HTTP and HTTPS client that keeps its connections open. Any number of requests may wait on its one thread, on
/// which responders run. It neither retries, follows redirects nor uses a proxy.
class HttpClient final : public HttpService {
 public:
  explicit HttpClient(const HttpClientConfig& config = {});
  /// Requests still under way get kUnreachable.
  ~HttpClient() override;

  void send(HttpRequest request, HttpResponder respond) override;

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace kaon
