-- test: a second row of a scalar subquery fails before a limit can end the query
SELECT (SELECT regionkey FROM region) FROM orders LIMIT 3;
-- fails: SUBQUERY_MULTIPLE_ROWS
SELECT orderkey, (SELECT linenumber FROM lineitem l WHERE l.orderkey = o.orderkey) FROM orders o WHERE orderkey = 1 LIMIT 1;
-- fails: SUBQUERY_MULTIPLE_ROWS
SELECT EXISTS (SELECT 1 FROM orders WHERE custkey > (SELECT regionkey FROM region));
-- fails: SUBQUERY_MULTIPLE_ROWS

-- test: rows that no outer row asks for cannot fail a subquery
-- keep: Trino refuses the last of these.
SELECT k, (SELECT CAST(y AS integer) FROM (VALUES (1, '2'), (2, 'x')) u(j, y) WHERE j = k) FROM (VALUES 1, 3) t(k);
-- returns: integer | integer
--   1 | 2
--   3 | NULL
SELECT k, (SELECT sum(10 / y) FROM (VALUES (1, 2), (2, 0)) u(j, y) WHERE j = k) FROM (VALUES 1, 3) t(k);
-- returns: integer | bigint
--   1 | 5
--   3 | NULL
SELECT k, (SELECT max(10 / y + k) FROM (VALUES (1, 2), (5, 0)) u(j, y) WHERE j <= k) FROM (VALUES 1, 3) t(k);
-- returns: integer | integer
--   1 | 6
--   3 | 8

-- test: NaN fails every ordering with ALL
SELECT nan() > ALL (VALUES 1e0), nan() < ALL (VALUES 1e0), 2e0 >= ALL (VALUES 1e0, 2e0), 2 = ALL (VALUES 2, 2), 2 <> ALL (VALUES 1, 3);
-- returns: boolean | boolean | boolean | boolean | boolean
--   false | false | true | true | true

-- test: a WITH query that is joined inside a recursive one is not an outer query
WITH RECURSIVE edge(a, b) AS (VALUES (1, 2), (1, 3), (2, 4), (3, 4)), reach(n) AS (SELECT 1 UNION SELECT b FROM reach JOIN edge ON a = n) SELECT * FROM reach;
-- returns: integer
--   1
--   2
--   3
--   4

-- test: both readers of a WITH query see the same floating-point sums
-- keep: Trino computes the query twice, and may find no row.
WITH revenue AS (SELECT suppkey, sum(extendedprice * (1 - discount)) AS total FROM lineitem GROUP BY 1)
SELECT count(*) FROM revenue a JOIN revenue b ON a.total = b.total WHERE a.suppkey <= 90 AND b.suppkey > 10;
-- returns: bigint
--   80

-- test: a type that doubles with each subquery is refused
-- keep: The limit is Kaon's own.
WITH a(x) AS (SELECT row(nationkey, 1, 1, 1, 1, 1, 1, 1) FROM nation), b(x) AS (SELECT row(x, x, x, x, x, x, x, x) FROM a),
  c(x) AS (SELECT row(x, x, x, x, x, x, x, x) FROM b), d(x) AS (SELECT row(x, x, x, x, x, x, x, x) FROM c)
SELECT row(x, x, x, x, x, x, x, x) FROM d;
-- fails: QUERY_TEXT_TOO_LARGE
