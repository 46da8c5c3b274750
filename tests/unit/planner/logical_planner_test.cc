#include "planner/logical/logical_planner.h"

#include <gtest/gtest.h>

#include "sql/parser.h"

namespace kaon {
namespace {

class NoCatalogs : public Catalogs {
 public:
  std::vector<std::string> names() const override { return {}; }
  std::shared_ptr<Connector> find(const std::string&) const override { return nullptr; }
};

class LogicalPlanner : public testing::Test {
 protected:
  /// `$T` stands for a table t(a integer, b varchar(1)).
  PlanPtr plan(std::string sql) {
    for (size_t at = sql.find("$T"); at != std::string::npos; at = sql.find("$T")) {
      sql.replace(at, 2, "(VALUES (1, 'x')) t(a, b)");
    }
    return planStatement(*parseStatement(sql), {}, context_);
  }

  std::string columnsOf(const std::string& sql) {
    const PlanPtr root = plan(sql);
    const OutputNode& output = *root->as<OutputNode>();
    std::vector<std::string> columns;
    for (size_t i = 0; i < output.names.size(); ++i) {
      columns.push_back(output.names[i] + " " + output.columns[i].type->name);
    }
    return fmt::format("{}", fmt::join(columns, ", "));
  }

  std::string errorOf(const std::string& sql) {
    try {
      plan(sql);
    } catch (const Error& error) {
      return fmt::format("{} {}", errorName(error.code()), error.what());
    }
    return "no error";
  }

  template <typename Spec>
  static int count(const PlanPtr& node) {
    int total = node->is<Spec>() ? 1 : 0;
    for (const PlanPtr& source : node->sources()) total += count<Spec>(source);
    return total;
  }

  Session session_;
  NoCatalogs catalogs_;
  PlanningContext context_{session_, catalogs_};
};

std::string listOf(int count, std::string_view pattern, std::string_view separator) {
  std::string text;
  for (int i = 0; i < count; ++i)
    text += fmt::format("{}{}", i == 0 ? "" : separator, fmt::format(fmt::runtime(pattern), i, i + 1));
  return text;
}

TEST_F(LogicalPlanner, NamesAndTypesColumns) {
  EXPECT_EQ(columnsOf("SELECT A, t.b, a + 0.5, 00.10 AS \"Q\" FROM $T"),
            "A integer, b varchar(1), _col2 decimal(12,1), Q decimal(2,2)");
  EXPECT_EQ(columnsOf("SELECT * FROM $T FULL JOIN (VALUES (BIGINT '1', 2)) u(a, c) USING (a)"),
            "a bigint, b varchar(1), c integer");
  EXPECT_EQ(columnsOf("SELECT * EXCEPT (a), CAST(ROW(1) AS row(f bigint)).* FROM $T"), "b varchar(1), f bigint");
  EXPECT_EQ(columnsOf("SELECT * FROM $T UNION CORRESPONDING SELECT 'long' b, 1 c"), "b varchar(4)");
  EXPECT_EQ(columnsOf("SELECT (SELECT a, b FROM $T) r"), "r row(a integer, b varchar(1))");
}

TEST_F(LogicalPlanner, MatchesGroupingKeysHoweverColumnsAreQualified) {
  EXPECT_EQ(errorOf("SELECT nullif(t.a + 1, 2) * 2 FROM $T GROUP BY NULLIF(A + 1, 2)"), "no error");
  EXPECT_EQ(errorOf("SELECT a, (SELECT t.a), grouping(a) FROM $T GROUP BY ROLLUP (a) ORDER BY grouping(a)"),
            "no error");
  EXPECT_EQ(errorOf("SELECT a + 1, count(*) FROM $T GROUP BY AUTO"), "no error");
  EXPECT_TRUE(errorOf("SELECT a FROM $T GROUP BY a + 1").starts_with("EXPRESSION_NOT_AGGREGATE line 1:8"));
  EXPECT_TRUE(errorOf("SELECT (SELECT b) FROM $T GROUP BY a").starts_with("EXPRESSION_NOT_AGGREGATE line 1:16"));
}

TEST_F(LogicalPlanner, ReportsMistakesByName) {
  EXPECT_EQ(errorOf("SELECT totl FROM (SELECT 1 total)"),
            "COLUMN_NOT_FOUND line 1:8: Column 'totl' cannot be resolved. Did you mean 'total'?");
  const std::pair<const char*, const char*> cases[] = {
      {"SELECT a FROM $T, $T", "AMBIGUOUS_NAME"},
      {"SELECT 1 FROM $T WHERE max(a) > 1", "EXPRESSION_NOT_SCALAR"},
      {"SELECT a, maxx(b) FROM $T GROUP BY a", "FUNCTION_NOT_FOUND"},
      {"SELECT a, grouping(a) FROM $T", "MISSING_GROUP_BY"},
      {"SELECT max(count(*)) FROM $T", "NESTED_AGGREGATION"},
      {"SELECT DISTINCT a FROM $T ORDER BY b", "EXPRESSION_NOT_IN_DISTINCT"},
      {"SELECT rank() OVER (ROWS 1 PRECEDING)", "INVALID_WINDOW_FRAME"},
      {"SELECT 1 FROM $T RIGHT JOIN LATERAL (SELECT a) ON true", "INVALID_COLUMN_REFERENCE"},
      {"WITH unused AS (SELECT missing) SELECT 1", "COLUMN_NOT_FOUND"},
      {"WITH RECURSIVE r(n) AS (SELECT 1 UNION SELECT 1 FROM r, r) TABLE r", "INVALID_RECURSIVE_REFERENCE"},
      {"SELECT INTERVAL '1 2' DAY", "INVALID_LITERAL"},
  };
  for (const auto& [sql, name] : cases) EXPECT_TRUE(errorOf(sql).starts_with(name)) << sql << ": " << errorOf(sql);
}

TEST_F(LogicalPlanner, DoesEachThingOnce) {
  EXPECT_EQ(count<DependentJoinNode>(plan("SELECT (SELECT 1, 2).*")), 1);
  EXPECT_EQ(
      count<WindowNode>(plan("SELECT rank() OVER w, sum(a) OVER (ORDER BY t.a) FROM $T WINDOW w AS (ORDER BY a)")), 1);
  EXPECT_EQ(count<SortNode>(plan("SELECT * FROM (SELECT * FROM $T ORDER BY a) ORDER BY b")), 1);
}

TEST_F(LogicalPlanner, InfersParameterTypes) {
  const auto statement = parseStatement("SELECT ?, 1.5e0 + ? WHERE DATE '2024-01-01' = ? LIMIT ?");
  EXPECT_EQ(inferParameterTypes(*statement, context_),
            (std::vector{unknownType(), doubleType(), dateType(), bigintType()}));
}

TEST_F(LogicalPlanner, TakesWideQueries) {
  EXPECT_EQ(errorOf("SELECT 1 FROM $T WHERE a IN (" + listOf(50'000, "{}", ",") + ")"), "no error");
  EXPECT_EQ(errorOf("SELECT CASE a " + listOf(2000, "WHEN {} THEN {}", " ") + " END FROM $T GROUP BY 1"), "no error");
  EXPECT_EQ(plan("SELECT " + listOf(1000, "a + {}", ",") + " FROM $T GROUP BY AUTO")->outputs().size(), 1000);
}

TEST_F(LogicalPlanner, RefusesQueriesThatExpandWithoutBound) {
  const std::string doubling = listOf(60, "q{1} AS (SELECT 1 FROM q{0}, q{0})", ",");
  EXPECT_TRUE(errorOf("WITH q0 AS (SELECT 1), " + doubling + " TABLE q60").starts_with("QUERY_TEXT_TOO_LARGE"));
  const std::string chain = listOf(5000, "q{1} AS (TABLE q{0})", ",");
  EXPECT_TRUE(errorOf("WITH q0 AS (SELECT 1), " + chain + " TABLE q5000").starts_with("QUERY_TEXT_TOO_LARGE"));
  EXPECT_TRUE(
      errorOf("SELECT 1 FROM $T GROUP BY CUBE (a" + listOf(70, ", b", "") + ")").starts_with("TOO_MANY_GROUPING"));
}

}  // namespace
}  // namespace kaon
