#include "cluster/rpc.h"

#include <openssl/crypto.h>
#include <openssl/hmac.h>
#include <openssl/sha.h>

#include "base/text.h"
#include "base/units.h"
#include "base/version.h"

namespace kaon {
namespace {

constexpr const char* kSignatureHeader = "X-Kaon-Signature";
constexpr const char* kProtocolHeader = "X-Kaon-Version";
/// The reply holds a Failure.
constexpr int kFailed = 409;
/// A request that someone has recorded is of no use after this, and the nodes' clocks may differ by as much.
constexpr int64_t kSignatureSeconds = 300;

int64_t secondsNow() { return std::chrono::system_clock::now().time_since_epoch() / std::chrono::seconds(1); }

}  // namespace

void Rpc::stopCalling() {
  closing_ = true;
  client_.reset();
}

std::string Rpc::signature(std::string_view name, int64_t time, std::string_view body) const {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(body.data()), body.size(), digest.data());
  const std::string message = fmt::format("{} {} {:02x}", time, name, fmt::join(digest, ""));
  HMAC(EVP_sha256(), config_.sharedSecret.data(), static_cast<int>(config_.sharedSecret.size()),
       reinterpret_cast<const unsigned char*>(message.data()), message.size(), digest.data(), nullptr);
  return fmt::format("{}:{:02x}", time, fmt::join(digest, ""));
}

void Rpc::authenticate(const HttpRequest& request, std::string_view name) const {
  const std::string_view given = request.headers.find(kSignatureHeader).value_or("");
  const int64_t time = parseInteger(split(given, ':').front()).value_or(0);
  const std::string expected = signature(name, time, request.body);
  if (given.size() != expected.size() || CRYPTO_memcmp(given.data(), expected.data(), given.size()) != 0) {
    throw HttpError(401,
                    "The nodes differ in internal-communication.shared-secret or, without one, in node.environment");
  }
  if (std::abs(time - secondsNow()) > kSignatureSeconds)
    throw HttpError(401, "The nodes' clocks differ by more than five minutes");
  // Messages are laid out by reflection, so only nodes of one version understand each other.
  if (const std::string_view version = request.headers.find(kProtocolHeader).value_or("");
      version != std::string(kKaonVersion)) {
    throw HttpError(
        400, fmt::format("A node of Kaon {} cannot work with one of Kaon {}", version, std::string(kKaonVersion)));
  }
}

void Rpc::addRoutes(Router& router) {
  router.add("POST", "/v1/internal/*", [this](const HttpRequest& request, auto captures, HttpResponder respond) {
    authenticate(request, captures[0]);
    const auto found = handlers_.find(captures[0]);
    if (found == handlers_.end()) throw HttpError(404, "This node is not a coordinator: check discovery.uri");
    const OnBytes reply = [respond = std::move(respond)](std::expected<std::string, Error> body) {
      respond(body ? HttpResponse{.body = *std::move(body)}
                   : HttpResponse{.status = kFailed, .body = serialize(Failure::of(body.error()))});
    };
    threads_.submit([&handler = found->second.encoded, body = request.body, reply] {
      try {
        handler(body, reply);
      } catch (...) {
        reply(std::unexpected(Error::from(std::current_exception())));
      }
    });
  });
}

void Rpc::send(const std::shared_ptr<Call>& call) {
  if (closing_) return;
  std::call_once(clientMade_, [this] { client_ = std::make_unique<HttpClient>(); });
  const std::chrono::nanoseconds timeout =
      call->options.timeout.count() > 0 ? call->options.timeout : config_.nodeTimeout;
  HttpRequest request{.method = "POST",
                      .url = fmt::format("{}/v1/internal/{}", call->uri, call->name),
                      .body = call->body,
                      .timeout = std::chrono::ceil<std::chrono::milliseconds>(timeout)};
  request.headers.add(kSignatureHeader, signature(call->name, secondsNow(), call->body));
  request.headers.add(kProtocolHeader, std::string(kKaonVersion));
  client_->send(std::move(request), [this, call](HttpResponse response) { receive(call, std::move(response)); });
}

void Rpc::receive(const std::shared_ptr<Call>& call, HttpResponse response) {
  if (closing_) return;
  if (response.status == 200) {
    call->done(std::move(response.body));
    return;
  }
  const auto elapsed = Timer::Clock::now() - call->start;
  const bool mayPass = response.status == HttpResponse::kUnreachable || response.status >= 500;
  if (mayPass && !call->options.repeatWhile.expired() && elapsed < config_.maxErrorDuration) {
    using std::chrono::milliseconds;
    timer_.schedule(std::clamp<std::chrono::nanoseconds>(elapsed / 2, milliseconds(10), milliseconds(1000)),
                    [this, call] { send(call); });
    return;
  }
  Error error(mayPass ? ErrorCode::kTooManyRequestsFailed : ErrorCode::kRemoteTaskError,
              fmt::format("The node at {} {}: {}", call->uri, mayPass ? "does not answer" : "refused a request",
                          trim(response.body)));
  try {
    if (response.status == kFailed) error = deserialize<Failure>(response.body).toError();
  } catch (const Error& unreadable) {
    error = unreadable;
  }
  call->done(std::unexpected(std::move(error)));
}

}  // namespace kaon
