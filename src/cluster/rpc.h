#pragma once

#include <any>
#include <expected>

#include "base/serial.h"
#include "base/threads.h"
#include "base/timer.h"
#include "cluster/cluster_config.h"
#include "net/http_client.h"
#include "net/router.h"

namespace kaon {

/// An Error as plain data.
struct Failure {
  ErrorCode code = ErrorCode::kGenericInternalError;
  std::string message;
  Location location;

  static Failure of(const Error& error) { return {error.code(), error.message(), error.location()}; }
  Error toError() const { return {code, message, location}; }
};

/// Called once, from any thread. It is quick and does not throw.
template <typename Request>
using OnReply = std::function<void(std::expected<typename Request::Reply, Error>)>;

struct CallOptions {
  /// A request that gets no answer is repeated while this lives, up to the cluster's maxErrorDuration.
  std::weak_ptr<const void> repeatWhile;
  /// For each attempt; by default the cluster's nodeTimeout.
  std::chrono::nanoseconds timeout{};
  /// What a reply from another node is charged to.
  MemoryAccountPtr memory;
};

/// Requests between nodes. A request is a plain struct with a kName and a Reply, and must be safe to repeat. To this
/// node it is a direct call, with nothing serialised; to another it is signed with the shared secret. Thread-safe.
class Rpc {
 public:
  Rpc(const ClusterConfig& config, Timer& timer) : config_(config), timer_(timer) {}

  /// Before the first request. A handler may block briefly, reply later, or throw in place of replying.
  template <typename Request>
  void serve(std::function<void(Request, OnReply<Request>)> handler) {
    Handlers& entry = handlers_[Request::kName];
    entry.direct = handler;
    entry.encoded = [handler = std::move(handler)](std::string_view body, const OnBytes& respond) {
      handler(deserialize<Request>(body), [respond](const std::expected<typename Request::Reply, Error>& reply) {
        respond(reply.transform([](const auto& value) { return serialize(value); }));
      });
    };
  }

  template <typename Request>
  void call(const std::string& uri, Request request, OnReply<Request> done = nullptr, CallOptions options = {}) {
    using Reply = Request::Reply;
    if (!done) done = [](const auto&) {};
    if (isLocal(uri)) {
      try {
        std::any_cast<const std::function<void(Request, OnReply<Request>)>&>(handlers_.at(Request::kName).direct)(
            std::move(request), done);
      } catch (...) {
        done(std::unexpected(Error::from(std::current_exception())));
      }
      return;
    }
    const auto decode = [done, memory = options.memory](const std::expected<std::string, Error>& body) {
      done(body.and_then([&](const std::string& bytes) -> std::expected<Reply, Error> {
        try {
          const MemoryScope scope(memory);
          return deserialize<Reply>(bytes);
        } catch (...) {
          return std::unexpected(Error::from(std::current_exception()));
        }
      }));
    };
    send(std::make_shared<Call>(uri, Request::kName, serialize(request), decode, std::move(options)));
  }

  bool isLocal(const std::string& uri) const { return uri == config_.uri; }
  void addRoutes(Router& router);
  /// Waits for the handlers that run, and starts no others.
  void stopServing() { threads_.stop(); }
  /// Drops the requests under way, without calling back. No other thread may be making one.
  void stopCalling();

 private:
  using OnBytes = std::function<void(std::expected<std::string, Error>)>;
  struct Handlers {
    std::any direct;
    std::function<void(std::string_view body, const OnBytes& respond)> encoded;
  };
  struct Call {
    std::string uri;
    std::string_view name;
    std::string body;
    OnBytes done;
    CallOptions options;
    Timer::Clock::time_point start = Timer::Clock::now();
  };

  void send(const std::shared_ptr<Call>& call);
  void receive(const std::shared_ptr<Call>& call, HttpResponse response);
  std::string signature(std::string_view name, int64_t time, std::string_view body) const;
  void authenticate(const HttpRequest& request, std::string_view name) const;

  const ClusterConfig& config_;
  Timer& timer_;
  std::map<std::string_view, Handlers> handlers_;
  ThreadPool threads_{"rpc", 32};
  std::atomic<bool> closing_ = false;
  /// Made for the first request, so that a single node never has one.
  std::once_flag clientMade_;
  std::unique_ptr<HttpClient> client_;
};

}  // namespace kaon
