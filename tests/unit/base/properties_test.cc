#include "base/properties.h"

#include <gtest/gtest.h>

#include "base/error.h"

namespace kaon {
namespace {

constexpr auto kDefinitions = std::to_array<PropertyDefinition>({
    {.name = "a.text", .type = PropertyType::kString, .defaultValue = "none"},
    {.name = "a.size", .type = PropertyType::kDataSize, .defaultValue = "1kB"},
});

Properties checked(std::string_view text) {
  Properties properties = Properties::parse(text, "f");
  properties.check(kDefinitions, std::to_array<std::string_view>({"server"}));
  return properties;
}

std::string problemWith(std::string_view text) {
  try {
    checked(text);
  } catch (const Error& error) {
    return error.message();
  }
  return "";
}

TEST(Properties, FollowJavaSyntax) {
  for (const char* text : {"a.text=x y", "a.text : x y  ", "  a.text x y\r\n",
                           "\xef\xbb\xbf"
                           "a.text=x y",
                           "# c \\\n! d\ra.text=x \\\r\n    y\n", "a\\.text=\\u0078\\ y\\"}) {
    EXPECT_EQ(checked(text).text("a.text"), "x y") << text;
  }
  EXPECT_EQ(checked("a.text=a\\\\\na.size=2MB").text("a.text"), "a\\");
  EXPECT_EQ(checked("a.text=\\u00e9\\ud83d\\ude00\\t=").text("a.text"), "é😀\t=");
  EXPECT_EQ(checked("a.text").text("a.text"), "");
}

TEST(Properties, FallBackToDefaults) {
  EXPECT_EQ(checked("").number("a.size"), 1024);
  EXPECT_EQ(checked("a.size=2MB").number("a.size"), 2 << 20);
}

TEST(Properties, ExpandEnvironmentVariables) {
  setenv("KAON_TEST_VALUE", "${ENV:X}", 1);
  EXPECT_EQ(checked("a.text=<${ENV:KAON_TEST_VALUE}>").text("a.text"), "<${ENV:X}>");
  EXPECT_EQ(problemWith("a.text=${ENV:KAON_UNSET}"), "f:1: the environment variable KAON_UNSET is not set");
}

TEST(Properties, MistakesNameTheLine) {
  EXPECT_EQ(problemWith("a.text=\\\n x\na.siez=1B"), "f:3: unknown property a.siez. Did you mean a.size?");
  EXPECT_EQ(problemWith("\na.size=big"), "f:2: a.size: 'big' is not a size such as 100MB");
  EXPECT_EQ(problemWith("a.text=\\u12"), "f:1: \\u must be followed by four hexadecimal digits");
}

TEST(Properties, TrinoSettingsAreIgnoredOnlyWhenThatIsSafe) {
  EXPECT_EQ(problemWith("exchange.http-client.idle-timeout=1m\nhttp-server.https.enabled=false"), "");
  EXPECT_TRUE(problemWith("http-server.https.enabled=true").contains("weaken security"));
  EXPECT_TRUE(problemWith("access-control.config-files=etc/rules").contains("weaken security"));
  EXPECT_TRUE(problemWith("hive.auto-purge=true").contains("unknown property"));
}

}  // namespace
}  // namespace kaon
