#include "net/http_client.h"

#include <curl/curl.h>

#include "base/error.h"
#include "base/threads.h"

namespace kaon {
namespace {

/// One request and its response.
class Transfer {
 public:
  Transfer(HttpRequest request, HttpResponder respond) : request_(std::move(request)), respond_(std::move(respond)) {}
  ~Transfer() {
    curl_easy_cleanup(easy_);
    curl_slist_free_all(headerLines_);
  }
  Transfer(const Transfer&) = delete;
  Transfer& operator=(const Transfer&) = delete;

  /// Null, after responding, if the request cannot be sent.
  CURL* prepare(const HttpClientConfig& config) {
    for (const auto& [name, value] : request_.headers.entries) {
      if (std::ranges::any_of(name + value, [](char byte) { return byte == '\r' || byte == '\n' || byte == '\0'; })) {
        fail("a header holds a line break");
        return nullptr;
      }
      // To libcurl "Name:" removes a header, and "Name;" sends it empty.
      addHeaderLine(value.empty() ? name + ";" : name + ": " + value);
    }
    addHeaderLine("Expect:");
    if (!request_.headers.find("Content-Type")) addHeaderLine("Content-Type:");
    easy_ = curl_easy_init();
    if (easy_ == nullptr) {
      fail("out of memory");
      return nullptr;
    }
    setOptions(config);
    return easy_;
  }

  void finish(CURLcode result) {
    if (result != CURLE_OK) return fail(problem_[0] != '\0' ? problem_.data() : curl_easy_strerror(result));
    long status = 0;
    curl_easy_getinfo(easy_, CURLINFO_RESPONSE_CODE, &status);
    response_.status = static_cast<int>(status);
    for (curl_header* header = nullptr; (header = curl_easy_nextheader(easy_, CURLH_HEADER, -1, header)) != nullptr;) {
      response_.headers.add(header->name, header->value);
    }
    respond_(std::move(response_));
  }

  void fail(std::string_view reason) {
    respond_({HttpResponse::kUnreachable, {}, fmt::format("No answer from {}: {}", request_.origin(), reason)});
  }

 private:
  void addHeaderLine(const std::string& line) { headerLines_ = curl_slist_append(headerLines_, line.c_str()); }

  void setOptions(const HttpClientConfig& config) {
    curl_easy_setopt(easy_, CURLOPT_URL, request_.url.c_str());
    curl_easy_setopt(easy_, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(easy_, CURLOPT_PROXY, "");
    curl_easy_setopt(easy_, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy_, CURLOPT_CONNECTTIMEOUT_MS, static_cast<long>(config.connectTimeout.count()));
    curl_easy_setopt(easy_, CURLOPT_TIMEOUT_MS, static_cast<long>(request_.timeout.count()));
    curl_easy_setopt(easy_, CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(config.maxResponseBytes));
    curl_easy_setopt(easy_, CURLOPT_HTTPHEADER, headerLines_);
    curl_easy_setopt(easy_, CURLOPT_ERRORBUFFER, problem_.data());
    curl_easy_setopt(easy_, CURLOPT_WRITEFUNCTION, &Transfer::receive);
    curl_easy_setopt(easy_, CURLOPT_WRITEDATA, &response_.body);
    curl_easy_setopt(easy_, CURLOPT_CUSTOMREQUEST, request_.method.c_str());
    if (request_.method == "HEAD") curl_easy_setopt(easy_, CURLOPT_NOBODY, 1L);
    if (!request_.body.empty() || request_.method == "POST" || request_.method == "PUT") {
      curl_easy_setopt(easy_, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request_.body.size()));
      curl_easy_setopt(easy_, CURLOPT_POSTFIELDS, request_.body.data());
    }
  }

  static size_t receive(char* bytes, size_t /*one*/, size_t size, void* body) {
    try {
      static_cast<std::string*>(body)->append(bytes, size);
      return size;
    } catch (const std::bad_alloc&) {
      return CURL_WRITEFUNC_ERROR;
    }
  }

  const HttpRequest request_;
  const HttpResponder respond_;
  HttpResponse response_;
  CURL* easy_ = nullptr;
  curl_slist* headerLines_ = nullptr;
  std::array<char, CURL_ERROR_SIZE> problem_{};
};

}  // namespace

class HttpClient::Loop {
 public:
  explicit Loop(const HttpClientConfig& config) : config_(config) {
    static const CURLcode kInitialised = curl_global_init(CURL_GLOBAL_DEFAULT);
    KAON_CHECK(kInitialised == CURLE_OK);
    multi_ = curl_multi_init();
    KAON_CHECK(multi_ != nullptr);
    thread_ = std::thread([this] { run(); });
  }
  ~Loop() {
    {
      const std::lock_guard lock(mutex_);
      stopping_ = true;
    }
    curl_multi_wakeup(multi_);
    thread_.join();
    curl_multi_cleanup(multi_);
  }

  void add(std::unique_ptr<Transfer> transfer) {
    std::unique_lock lock(mutex_);
    if (stopping_) {
      lock.unlock();
      return transfer->fail(kClosed);
    }
    arrivals_.push_back(std::move(transfer));
    curl_multi_wakeup(multi_);
  }

 private:
  static constexpr std::string_view kClosed = "the client was closed";

  void run() {
    nameThisThread("http-client");
    while (admitArrivals()) {
      int count = 0;
      curl_multi_perform(multi_, &count);
      while (const CURLMsg* message = curl_multi_info_read(multi_, &count)) {
        const CURLcode result = message->data.result;
        remove(message->easy_handle)->finish(result);
      }
      curl_multi_poll(multi_, nullptr, 0, INT32_MAX, nullptr);
    }
    while (!running_.empty()) remove(running_.begin()->first)->fail(kClosed);
  }

  /// False when it is time to stop.
  bool admitArrivals() {
    std::unique_lock lock(mutex_);
    const bool stopping = stopping_;
    auto arrivals = std::exchange(arrivals_, {});
    lock.unlock();
    for (auto& transfer : arrivals) {
      if (CURL* easy = transfer->prepare(config_)) {
        curl_multi_add_handle(multi_, easy);
        running_.emplace(easy, std::move(transfer));
      }
    }
    return !stopping;
  }

  std::unique_ptr<Transfer> remove(CURL* easy) {
    curl_multi_remove_handle(multi_, easy);
    return std::move(running_.extract(easy).mapped());
  }

  const HttpClientConfig config_;
  CURLM* multi_ = nullptr;
  std::unordered_map<CURL*, std::unique_ptr<Transfer>> running_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Transfer>> arrivals_;
  bool stopping_ = false;
  std::thread thread_;
};

HttpClient::HttpClient(const HttpClientConfig& config) : loop_(std::make_unique<Loop>(config)) {}

HttpClient::~HttpClient() = default;

void HttpClient::send(HttpRequest request, HttpResponder respond) {
  loop_->add(std::make_unique<Transfer>(std::move(request), std::move(respond)));
}

}  // namespace kaon
