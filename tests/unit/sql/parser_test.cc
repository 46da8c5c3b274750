#include "sql/parser.h"

#include <gtest/gtest.h>

#include "sql/ast/expression.h"
#include "sql/ast/statement.h"
#include "sql/formatter.h"

namespace kaon {
namespace {

std::string reformatted(std::string_view expression) { return formatSql(*parseExpression(expression)); }

std::string reformattedQuery(std::string_view sql) {
  return formatSql(*parseStatement(sql)->as<ast::QueryStatement>()->query);
}

std::string errorOf(std::string_view sql) {
  try {
    parseStatement(sql);
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), ErrorCode::kSyntaxError);
    return error.what();
  }
  return "no error";
}

std::string repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

TEST(Parser, FollowsPrecedence) {
  EXPECT_EQ(reformatted("a + b * c - d"), "((a + (b * c)) - d)");
  EXPECT_EQ(reformatted("a || b + 1"), "concat(a, (b + 1))");
  EXPECT_EQ(reformatted("NOT a = 1 OR b AND c AND d"), "((NOT (a = 1)) OR (b AND c AND d))");
  EXPECT_EQ(reformatted("a NOT BETWEEN 1 AND 2 AND b"), "((NOT (a BETWEEN 1 AND 2)) AND b)");
  EXPECT_EQ(reformatted("- a[1].b - -1"), "(-(a[1].b) - -1)");
}

TEST(Parser, ReadsLiterals) {
  EXPECT_EQ(parseExpression("-9223372036854775808")->integer(), INT64_MIN);
  EXPECT_EQ(parseExpression("0x_FF")->integer(), 255);
  EXPECT_EQ(parseExpression("1_000.5")->text, "1000.5");
  EXPECT_EQ(parseExpression("'it''s'")->text, "it's");
  EXPECT_EQ(parseExpression("U&'#00e9##x#+01F600' UESCAPE '#'")->text, "é#x😀");
  EXPECT_EQ(parseExpression("x'61 6B'")->text, "ak");
}

TEST(Parser, TellsQueriesFromExpressionsInParentheses) {
  using enum ast::ExpressionKind;
  EXPECT_EQ(parseExpression("((SELECT 1) + 1)")->kind, kArithmetic);
  EXPECT_EQ(parseExpression("((SELECT 1) UNION (SELECT 2))")->kind, kSubquery);
  EXPECT_EQ(parseExpression("a IN ((SELECT 1) LIMIT 1)")->kind, kInSubquery);
  EXPECT_EQ(parseExpression("a IN ((SELECT 1), 2)")->kind, kInList);
  EXPECT_EQ(parseExpression("(a, b) -> a")->kind, kLambda);
}

TEST(Parser, TakesUnreservedWordsAsNames) {
  EXPECT_EQ(reformattedQuery("SELECT all, 1 limit, final qualify FROM window offset LIMIT 2"),
            "SELECT\n  all\n, 1 limit\n, final qualify\nFROM\n  window offset\nLIMIT 2");
  EXPECT_EQ(formatSql(*parseDataType("ROW(double precision, date date, time time without time zone, int ARRAY)")),
            "ROW(double, date date, time time, array(int))");
}

TEST(Parser, ParsesWhatItFormats) {
  for (const char* sql : {
           "WITH RECURSIVE t(n) AS (VALUES 1 UNION ALL SELECT n + 1 FROM t) TABLE t ORDER BY 1 OFFSET ? LIMIT ALL",
           "SELECT t.* EXCEPT (a) AS (b) FROM (a JOIN b USING (k)) t, LATERAL (SELECT 1) QUALIFY rank() OVER w = 1",
           "SELECT 1 FROM a JOIN b LEFT JOIN c ON true ON false CROSS JOIN UNNEST(x) WITH ORDINALITY u(v, o)",
           "SELECT grouping(a) FROM t GROUP BY DISTINCT ROLLUP (a, (b, c)), GROUPING SETS ((), a), (a + 1) * 2",
           "SELECT sum(DISTINCT a ORDER BY b) FILTER (WHERE c) OVER (w GROUPS BETWEEN 1 PRECEDING AND CURRENT ROW)",
           "SELECT listagg(a, ',' ON OVERFLOW TRUNCATE WITH COUNT) WITHIN GROUP (ORDER BY a), trim(LEADING FROM a)",
           "SELECT json_query(a FORMAT JSON, '$' PASSING 1 AS b WITH WRAPPER EMPTY ARRAY ON EMPTY ERROR ON ERROR)",
           "SELECT json_object(KEY 'a' VALUE 1, 'b' : 2 ABSENT ON NULL WITH UNIQUE RETURNING varchar), json_array()",
           "SELECT * FROM JSON_TABLE(a, '$' AS p COLUMNS (n FOR ORDINALITY, NESTED '$' AS q COLUMNS (v int PATH '$')) "
           "PLAN (p OUTER q))",
           "SELECT * FROM t MATCH_RECOGNIZE (MEASURES FINAL last(x) AS m PATTERN (^ a+? {- b | c -} d{2}) "
           "DEFINE a AS true) m",
           "SELECT * FROM TABLE(f(a => TABLE(t) PARTITION BY k KEEP WHEN EMPTY, b => DESCRIPTOR(x int, y)))",
           "SELECT * FROM a CROSS JOIN NEAREST (FROM b MATCH b.t <= a.t)",
           "WITH SESSION a = 1 WITH FUNCTION f(x int) RETURNS int BEGIN DECLARE y int; l: LOOP LEAVE l; END LOOP; "
           "RETURN x; END SELECT f(1) INTERSECT ALL CORRESPONDING (SELECT INTERVAL -'1' DAY(2) TO SECOND(3))",
       }) {
    const std::string once = reformattedQuery(sql);
    EXPECT_EQ(reformattedQuery(once), once) << sql;
  }
}

TEST(Parser, KeepsWrappedTextAndParameters) {
  const ast::StatementPtr statement = parseStatement("PREPARE p FROM  SELECT ?,\n ? -- two");
  EXPECT_EQ(statement->as<ast::Prepare>()->statementSql, "SELECT ?,\n ?");
  EXPECT_EQ(statement->parameters, (std::vector<Location>{{1, 24}, {2, 2}}));
  EXPECT_EQ(parseStatement("CREATE VIEW v AS select 1")->as<ast::CreateView>()->querySql, "select 1");
}

TEST(Parser, TellsSimilarStatementsApart) {
  EXPECT_TRUE(parseStatement("CREATE TABLE t (a) AS SELECT 1")->as<ast::CreateTableAsSelect>());
  EXPECT_TRUE(parseStatement("CREATE TABLE t (a int DEFAULT -1 NOT NULL)")->as<ast::CreateTable>());
  EXPECT_TRUE(parseStatement("GRANT a, b TO USER c WITH ADMIN OPTION")->as<ast::ChangeRoles>());
  EXPECT_TRUE(parseStatement("REVOKE SELECT ON SCHEMA s FROM c")->as<ast::ChangePrivileges>());
  EXPECT_TRUE(parseStatement("DESCRIBE input")->as<ast::Show>());
  EXPECT_TRUE(parseStatement("INSERT INTO t (SELECT 1)")->as<ast::Insert>()->columns.empty());
  EXPECT_FALSE(parseStatement("EXPLAIN ANALYZE t")->as<ast::Explain>()->analyze);
}

TEST(Parser, PointsAtErrors) {
  EXPECT_EQ(errorOf("SELECT 1 FROM a JOIN b"), "line 1:23: mismatched input '<EOF>'. Expecting: 'ON', 'USING'");
  EXPECT_EQ(errorOf("SELECT\n'é', 'open"), "line 2:6: this quote is never closed");
  EXPECT_EQ(errorOf("SELECT 9223372036854775808"), "line 1:8: Invalid numeric literal: 9223372036854775808");
  EXPECT_EQ(errorOf("SELECT coalesce(a)"), "line 1:8: The 'coalesce' function must have at least two arguments");
  EXPECT_TRUE(errorOf("SELECT 1 AS order").contains("reserved word"));
  EXPECT_TRUE(errorOf("SELECT `a`").contains("use double quotes"));
}

TEST(Parser, LimitsDepthButNotWidth) {
  for (const char* link : {" + 1", "[1]", " UNION SELECT 1"}) {
    EXPECT_TRUE(errorOf("SELECT 1" + repeated(link, kMaxSyntaxDepth)).contains("too large")) << link;
  }
  EXPECT_TRUE(errorOf("SELECT 1 FROM t" + repeated(", t", kMaxSyntaxDepth)).contains("too large"));
  EXPECT_TRUE(errorOf("SELECT " + repeated("(", 100'000)).contains("too large"));
  EXPECT_EQ(errorOf("SELECT " + repeated("((SELECT ", 100) + "1" + repeated(") + 1)", 100)), "no error");
  EXPECT_EQ(parseExpression("a" + repeated(" OR a + 1 = 2", 5000))->operands.size(), 5001);
}

}  // namespace
}  // namespace kaon
