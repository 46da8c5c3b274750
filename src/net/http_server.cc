// Asio and Beast are slow to compile, so all that needs them is in this file.
#include "net/http_server.h"

#include <boost/asio/dispatch.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/basic_parser.hpp>
#include <boost/beast/http/status.hpp>

#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "base/threads.h"
#include "base/units.h"

namespace kaon {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Failure = boost::system::error_code;
using Text = boost::beast::string_view;
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::ip::tcp, Executor>;
using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, Executor>;
using Deadline = asio::steady_timer::rebind_executor<Executor>::other;

constexpr size_t kReadBytes = 16 << 10;
/// Closing with unread input resets the connection, and the client would lose the refusal.
constexpr std::chrono::seconds kDrainTime{5};

std::string authority(const asio::ip::tcp::endpoint& endpoint) {
  const std::string address = endpoint.address().to_string();
  return fmt::format("{}:{}", endpoint.address().is_v6() ? "[" + address + "]" : address, endpoint.port());
}

/// Fills an HttpRequest directly: Beast's own container limits a header to 64 kB, and prepared statements are longer.
class RequestParser final : public http::basic_parser<true> {
 public:
  HttpRequest request;

 private:
  void on_request_impl(http::verb, Text method, Text target, int, Failure&) override {
    request.method = method;
    request.url = target;
  }
  void on_field_impl(http::field, Text name, Text value, Failure&) override { request.headers.add(name, value); }
  size_t on_body_impl(Text body, Failure&) override {
    request.body.append(body.data(), body.size());
    return body.size();
  }
  size_t on_chunk_body_impl(uint64_t, Text body, Failure& failure) override { return on_body_impl(body, failure); }

  void on_response_impl(int, Text, int, Failure&) override {}
  void on_trailer_field_impl(http::field, Text, Text, Failure&) override {}
  void on_header_impl(Failure&) override {}
  void on_body_init_impl(const boost::optional<uint64_t>&, Failure&) override {}
  void on_chunk_header_impl(uint64_t, Text, Failure&) override {}
  void on_finish_impl(Failure&) override {}
};

std::string responseHead(const HttpResponse& response, bool keepAlive) {
  const Text reason = http::obsolete_reason(http::int_to_status(response.status));
  std::string head = fmt::format("HTTP/1.1 {} {}\r\nConnection: {}\r\nX-Content-Type-Options: nosniff\r\n",
                                 response.status, std::string_view(reason), keepAlive ? "keep-alive" : "close");
  if (response.status != 204) head += fmt::format("Content-Length: {}\r\n", response.body.size());
  for (auto [name, value] : response.headers.entries) {
    std::ranges::replace_if(value, [](unsigned char byte) { return byte < ' '; }, ' ');
    head.append(name).append(": ").append(value).append("\r\n");
  }
  return head += "\r\n";
}

struct SharedState {
  HttpServerConfig config;
  HttpService* service = nullptr;
  std::atomic<size_t> connections = 0;
};

/// Serves one socket's requests in turn. Only its executor's thread touches it.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Socket socket, SharedState& shared)
      : shared_(shared), socket_(std::move(socket)), deadline_(socket_.get_executor()) {
    ++shared_.connections;
  }
  ~Connection() { --shared_.connections; }

  void start() {
    Failure ignored;
    socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
    remoteAddress_ = socket_.remote_endpoint(ignored).address().to_string();
    if (shared_.connections <= shared_.config.maxConnections) return beginRequest();
    refuse(503, fmt::format("The server has reached its limit of {} connections", shared_.config.maxConnections));
  }

 private:
  void beginRequest() {
    parser_.emplace();
    parser_->header_limit(static_cast<uint32_t>(std::min<size_t>(shared_.config.maxHeaderBytes, UINT32_MAX)));
    parser_->body_limit(shared_.config.maxBodyBytes);
    continued_ = false;
    if (input_.capacity() > 2 * kReadBytes) input_.shrink_to_fit();
    closeAfter(shared_.config.idleTimeout);
    parse();
  }

  void parse() {
    Failure failure;
    while (input_.size() > 0 && !parser_->is_done() && !failure) input_.consume(parser_->put(input_.data(), failure));
    if (parser_->is_done()) return handle();
    // The parser keeps an unfinished chunk header or trailer in the buffer, without a limit of its own.
    if (failure == http::error::header_limit || input_.size() > shared_.config.maxHeaderBytes + kReadBytes) {
      return refuse(431, "The request's headers are larger than " + formatDataSize(shared_.config.maxHeaderBytes));
    }
    if (failure == http::error::body_limit) {
      return refuse(413, "The request's body is larger than " + formatDataSize(shared_.config.maxBodyBytes));
    }
    if (failure && failure != http::error::need_more) return refuse(400, "Malformed HTTP: " + failure.message());
    if (parser_->is_header_done() && !std::exchange(continued_, true) &&
        equalsIgnoreCase(parser_->request.headers.find("Expect").value_or(""), "100-continue")) {
      return write("HTTP/1.1 100 Continue\r\n\r\n", "", &Connection::parse);
    }
    read(&Connection::parse);
  }

  void handle() {
    deadline_.cancel();
    HttpRequest request = std::move(parser_->request);
    if (request.url.starts_with('/')) request.url = originOf(request.headers) + request.url;
    request.remoteAddress = remoteAddress_;
    const bool headOnly = request.method == "HEAD";
    shared_.service->send(std::move(request), [self = shared_from_this(), headOnly](HttpResponse response) {
      asio::dispatch(self->socket_.get_executor(), [self, headOnly, response = std::move(response)]() mutable {
        self->reply(std::move(response), self->parser_->keep_alive(), headOnly);
      });
    });
  }

  std::string originOf(const HttpHeaders& headers) const {
    const auto forwarded = [&](std::string_view name, std::string_view otherwise) {
      if (!shared_.config.trustForwardedHeaders) return otherwise;
      const auto hops = headers.list(name);
      return hops.empty() ? otherwise : hops.front();
    };
    const std::string_view host = forwarded("X-Forwarded-Host", headers.find("Host").value_or(""));
    // Anything but a host and port would change the path that the request is routed by.
    const bool usable = !host.empty() && host.find_first_of("/?#@ \t") == std::string_view::npos;
    Failure ignored;
    return fmt::format("{}://{}", forwarded("X-Forwarded-Proto", "http") == "https" ? "https" : "http",
                       usable ? std::string(host) : authority(socket_.local_endpoint(ignored)));
  }

  void refuse(int status, std::string message) { reply(HttpResponse::text(status, std::move(message)), false, false); }

  void reply(HttpResponse response, bool keepAlive, bool headOnly) {
    closeAfter(shared_.config.idleTimeout);
    std::string head = responseHead(response, keepAlive);
    write(std::move(head), headOnly ? std::string() : std::move(response.body),
          keepAlive ? &Connection::beginRequest : &Connection::finish);
  }

  void finish() {
    Failure ignored;
    socket_.shutdown(Socket::shutdown_send, ignored);
    closeAfter(kDrainTime);
    drain();
  }

  void drain() {
    input_.clear();
    read(&Connection::drain);
  }

  using Step = void (Connection::*)();

  void read(Step next) {
    socket_.async_read_some(input_.prepare(kReadBytes),
                            [self = shared_from_this(), next](Failure failure, size_t size) {
                              self->input_.commit(size);
                              if (!failure) ((*self).*next)();
                            });
  }

  void write(std::string head, std::string body, Step next) {
    output_ = {std::move(head), std::move(body)};
    const std::array<asio::const_buffer, 2> buffers{asio::buffer(output_[0]), asio::buffer(output_[1])};
    asio::async_write(socket_, buffers, [self = shared_from_this(), next](Failure failure, size_t /*size*/) {
      std::exchange(self->output_, {});
      if (!failure) ((*self).*next)();
    });
  }

  void closeAfter(std::chrono::nanoseconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](Failure failure) {
      if (const auto self = weak.lock(); self && !failure) self->socket_.close(failure);
    });
  }

  SharedState& shared_;
  Socket socket_;
  Deadline deadline_;
  std::string remoteAddress_;
  boost::beast::flat_buffer input_;
  std::optional<RequestParser> parser_;
  bool continued_ = false;
  std::array<std::string, 2> output_;
};

}  // namespace

/// Each thread runs an event loop of its own, and connections are dealt to them in turn.
class HttpServer::Listener {
 public:
  explicit Listener(const HttpServerConfig& config)
      : shared_{config}, loops_(config.threads), acceptor_(loops_[0].get_executor()), pause_(loops_[0].get_executor()) {
    try {
      const asio::ip::tcp::endpoint wanted(asio::ip::make_address(config.address), config.port);
      acceptor_.open(wanted.protocol());
      acceptor_.set_option(Acceptor::reuse_address(true));
      acceptor_.bind(wanted);
      acceptor_.listen();
      endpoint_ = acceptor_.local_endpoint();
    } catch (const boost::system::system_error& error) {
      throwError(ErrorCode::kConfigurationInvalid, "Cannot listen on {} port {}: {}", config.address, config.port,
                 error.code().message());
    }
  }
  ~Listener() {
    stop();
    // The pending accept holds a socket of another loop, which must still exist when that is dropped.
    Failure ignored;
    acceptor_.close(ignored);
    pause_.cancel();
    shared_.service = &closed_;
    loops_[0].restart();
    loops_[0].poll();
  }

  const asio::ip::tcp::endpoint& endpoint() const { return endpoint_; }

  void start(HttpService& service) {
    shared_.service = &service;
    accept();
    for (asio::io_context& loop : loops_) threads_.emplace_back([&loop] { run(loop); });
  }

  void stop() {
    for (asio::io_context& loop : loops_) loop.stop();
    threads_.clear();
  }

 private:
  struct ClosedService final : HttpService {
    void send(HttpRequest /*request*/, HttpResponder respond) override {
      respond(HttpResponse::text(503, "The server is shutting down"));
    }
  };

  static void run(asio::io_context& loop) {
    nameThisThread("http");
    const auto keepRunning = asio::make_work_guard(loop);
    while (!loop.stopped()) {
      try {
        loop.run();
      } catch (const std::exception& error) {
        logError("Dropped an HTTP connection: {}", error.what());
      }
    }
  }

  void accept() {
    const Executor executor = loops_[accepted_++ % loops_.size()].get_executor();
    acceptor_.async_accept(executor, [this, executor](Failure failure, Socket socket) {
      if (!acceptor_.is_open()) return;
      if (failure) return acceptLater(failure);
      accept();
      asio::dispatch(executor,
                     [connection = std::make_shared<Connection>(std::move(socket), shared_)] { connection->start(); });
    });
  }

  /// Out of descriptors, accepting again at once would spin.
  void acceptLater(Failure reason) {
    logWarning("Cannot accept a connection: {}", reason.message());
    pause_.expires_after(std::chrono::milliseconds(200));
    pause_.async_wait([this](Failure cancelled) {
      if (!cancelled) accept();
    });
  }

  SharedState shared_;
  ClosedService closed_;
  std::deque<asio::io_context> loops_;
  Acceptor acceptor_;
  Deadline pause_;
  asio::ip::tcp::endpoint endpoint_;
  size_t accepted_ = 0;
  std::vector<std::jthread> threads_;
};

HttpServer::HttpServer(const HttpServerConfig& config) : listener_(std::make_unique<Listener>(config)) {}

HttpServer::~HttpServer() = default;

uint16_t HttpServer::port() const { return listener_->endpoint().port(); }

std::string HttpServer::url() const { return "http://" + authority(listener_->endpoint()); }

void HttpServer::start(HttpService& service) { listener_->start(service); }

void HttpServer::stop() { listener_->stop(); }

}  // namespace kaon
