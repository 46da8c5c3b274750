#include "data/value_text.h"

#include "data/scalar/calendar.h"
#include "data/scalar/number_text.h"

namespace kaon {
namespace {

TEST(ValueText, PrintsDoublesAsJavaDoes) {
  const std::vector<std::pair<double, std::string>> cases{
      {0.001, "0.001"}, {0.00099, "9.9E-4"}, {9999999, "9999999.0"}, {1e7, "1.0E7"},         {-0.0, "-0.0"},
      {100, "100.0"},   {12.5, "12.5"},      {2e23, "2.0E23"},       {4.9e-324, "4.9E-324"}, {-INFINITY, "-Infinity"}};
  for (const auto& [value, text] : cases) {
    EXPECT_EQ(doubleText(value), text);
    EXPECT_EQ(parseSqlDouble(text), value);
  }
  EXPECT_EQ(valueText(typeOf(TypeKind::kReal), Value::floating(0.1F)), "0.1");
}

TEST(ValueText, PrintsOtherTypes) {
  EXPECT_EQ(valueText(decimalType(5, 3), Value::integer(-50)), "-0.050");
  EXPECT_EQ(valueText(charType(3), Value::string("é")), "é  ");
  EXPECT_EQ(valueText(timestampType(3), Value::integer(-1000)), "1969-12-31 23:59:59.999");
  EXPECT_EQ(valueText(typeOf(TypeKind::kIntervalDayToSecond), Value::integer(-90'000'001)), "-1 01:00:00.001");
  EXPECT_EQ(valueText(typeOf(TypeKind::kIntervalYearToMonth), Value::integer(-18)), "-1-6");
  EXPECT_EQ(
      valueText(rowType({dateType(), varbinaryType()}, {"a", ""}), Value::list({Value::null(), Value::string("\xff")})),
      "{a=NULL, ff}");
}

TEST(Calendar, AgreesWithChronoAndRoundTripsEveryMagnitude) {
  std::mt19937 random(1);
  for (int i = 0; i < 20'000; ++i) {
    const int32_t days = i < 2 ? INT32_MAX ^ -i : static_cast<int32_t>(random()) >> (i % 20);
    const CivilDate date = civilDate(days);
    ASSERT_EQ(epochDays(date.year, date.month, date.day), days);
    if (std::abs(date.year) > 32'000) continue;
    const std::chrono::year_month_day expected{std::chrono::sys_days(std::chrono::days(days))};
    ASSERT_EQ(std::chrono::year(date.year) / date.month / date.day, expected);
  }
}

}  // namespace
}  // namespace kaon
