#include "base/text.h"

#include <gtest/gtest.h>

namespace kaon {
namespace {

TEST(Text, NearestNameFindsMisspellingsOnly) {
  const std::vector<std::string> names{"nationkey", "regionkey", "name"};
  EXPECT_EQ(nearestName("natoinkey", names), "nationkey");
  EXPECT_EQ(nearestName("comment", names), std::nullopt);
}

TEST(Text, SplitKeepsEmptyPieces) { EXPECT_EQ(split("a,,b,", ','), (std::vector<std::string_view>{"a", "", "b", ""})); }

TEST(Text, QuotingDoublesTheQuote) { EXPECT_EQ(quoteWith("it's", '\''), "'it''s'"); }

}  // namespace
}  // namespace kaon
