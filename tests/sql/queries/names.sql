-- test: ORDER BY prefers an output to a column of the same name
-- ordered
SELECT -a AS a FROM (VALUES 1, 2, 3) t(a) ORDER BY a;
-- returns: integer
--   -3
--   -2
--   -1
SELECT -a AS a FROM (VALUES 1, 2, 3) t(a) ORDER BY t.a;
-- returns: integer
--   -1
--   -2
--   -3
SELECT DISTINCT a % 2 FROM (VALUES 1, 2, 3) t(a) ORDER BY t.a % 2 DESC;
-- returns: integer
--   1
--   0

-- test: USING merges its columns and hides their qualified names
SELECT * FROM (VALUES (1, 'a'), (2, 'b')) l(k, x) FULL JOIN (VALUES (BIGINT '2', 'c'), (3, 'd')) r(k, y) USING (k);
-- returns: bigint | varchar(1) | varchar(1)
--   1 | a    | NULL
--   2 | b    | c
--   3 | NULL | d
SELECT l.k FROM (VALUES 1) l(k) JOIN (VALUES 1) r(k) USING (k);
-- fails: COLUMN_NOT_FOUND

-- test: a WITH query sees the names of the place where it is defined
WITH a AS (SELECT 1 x), b AS (SELECT x + 1 x FROM a) SELECT * FROM (WITH a AS (SELECT 10 x) SELECT * FROM a, b), b;
-- returns: integer | integer | integer
--   10 | 2 | 2

-- test: a grouping key is null outside its sets, but aggregates see its values
SELECT a, sum(a), grouping(a) FROM (VALUES 1, 2) t(a) GROUP BY ROLLUP (a);
-- returns: integer | bigint | integer
--   1    | 1 | 0
--   2    | 2 | 0
--   NULL | 3 | 1
SELECT a, count(*) FROM (VALUES 1, 2) t(a) WHERE a > 2 GROUP BY GROUPING SETS (a, (), ());
-- returns: integer | bigint
--   NULL | 0
--   NULL | 0

-- test: a grouping expression is found inside a larger one
SELECT CASE a + 1 WHEN 2 THEN 10 ELSE 20 END + count(*) FROM (VALUES 1, 2, 3) t(a) GROUP BY CASE t.a + 1 WHEN 2 THEN 10 ELSE 20 END;
-- returns: bigint
--   11
--   22

-- test: EXCEPT after a star, QUALIFY and suggestions
-- keep: Trino has none of these
SELECT * EXCEPT (b) FROM (VALUES (1, 2, 3)) t(a, b, c);
-- returns: integer | integer
--   1 | 3
SELECT a + 1 AS b FROM (VALUES 1, 2) t(a) QUALIFY b > 2;
-- returns: integer
--   3
SELECT totl FROM (SELECT 1 total);
-- fails: COLUMN_NOT_FOUND Did you mean 'total'?
