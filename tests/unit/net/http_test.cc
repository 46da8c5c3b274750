#include <gtest/gtest.h>

#include "base/timer.h"
#include "net/encoding.h"
#include "net/http_client.h"
#include "net/http_server.h"
#include "net/router.h"

namespace kaon {
namespace {

using namespace std::chrono_literals;

class Http : public testing::Test {
 protected:
  Http() {
    router.add("POST", "/echo/*", [](const HttpRequest& request, auto captures, const HttpResponder& respond) {
      respond({200, {{{"X-Name", formDecode(captures[0]).value()}}}, request.body});
    });
    router.add("GET", "/later", [this](const HttpRequest&, auto, const HttpResponder& respond) {
      timer.schedule(1ms, [respond] { respond(HttpResponse::text(200, "late")); });
    });
    router.add("GET", "/held", [this](const HttpRequest&, auto, HttpResponder respond) { held = std::move(respond); });
    server.start(router);
  }
  ~Http() override { server.stop(); }

  HttpResponse call(std::string method, const std::string& path, std::string body = "", HttpHeaders headers = {}) {
    return client.call({std::move(method), server.url() + path, std::move(headers), std::move(body)});
  }

  HttpServer server{{.threads = 2, .maxHeaderBytes = 200'000, .maxBodyBytes = 1 << 20}};
  Router router;
  HttpResponder held;
  Timer timer;
  HttpClient client;
};

TEST_F(Http, CarriesBinaryBodiesAndLargeHeaders) {
  const std::string body(1 << 20, '\0');
  const HttpResponse response = call("POST", "/echo/a?b", body, {{{"X-Large", std::string(150'000, 'x')}}});
  EXPECT_EQ(response.body, body);
  EXPECT_EQ(response.headers.find("x-name"), "a");
}

TEST_F(Http, AnswersLaterFromAnotherThread) { EXPECT_EQ(call("GET", "/later").body, "late"); }

TEST_F(Http, RefusesWhatPassesALimit) {
  EXPECT_EQ(call("POST", "/echo/a", std::string((1 << 20) + 1, 'x')).status, 413);
  EXPECT_EQ(call("POST", "/echo/a", "", {{{"X-Large", std::string(250'000, 'x')}}}).status, 431);
}

TEST_F(Http, NamesUnknownPathsAndMethods) {
  EXPECT_EQ(call("GET", "/echo").status, 404);
  EXPECT_EQ(call("HEAD", "/echo/a").headers.find("Allow"), "POST");
}

TEST_F(Http, TextInAHeaderStaysInIt) {
  EXPECT_EQ(call("POST", "/echo/a%0D%0AX-Forged:1").headers.find("X-Name"), "a  X-Forged:1");
  EXPECT_EQ(call("GET", "/later", "", {{{"X-A", "a\r\nX-Forged: 1"}}}).status, HttpResponse::kUnreachable);
}

TEST_F(Http, ClientGivesUpAtItsTimeout) {
  EXPECT_EQ(client.call({.url = server.url() + "/held", .timeout = 20ms}).status, HttpResponse::kUnreachable);
}

TEST(Encoding, Form) {
  EXPECT_EQ(formEncode("a b,+é"), "a+b%2C%2B%C3%A9");
  EXPECT_EQ(formDecode("a+b%20%2c"), "a b ,");
  for (const char* malformed : {"%", "%4", "%4g", "%-1"}) EXPECT_EQ(formDecode(malformed), std::nullopt);
}

TEST(Encoding, Base64) {
  for (const std::string bytes : {"", "a", "ab", "abc", "\xff\xfe\xfd\xfc"}) {
    std::string text;
    appendBase64(text, bytes);
    EXPECT_EQ(decodeBase64(text), bytes);
  }
  EXPECT_EQ(decodeBase64("__79_A=="), "\xff\xfe\xfd\xfc");
  for (const char* malformed : {"a", "a===", "ab!d"}) EXPECT_EQ(decodeBase64(malformed), std::nullopt);
}

}  // namespace
}  // namespace kaon
