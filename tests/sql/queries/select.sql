-- session: legacy_arithmetic_decimal_operators=true

-- test: select 1
SELECT 1, 'a' AS b, 2 + 3, NULL, true c, 1.50, 2e0;
-- returns: integer | varchar(1) | integer | unknown | boolean | decimal(3, 2) | double
--   1 | a | 5 | NULL | true | 1.50 | 2.0

-- test: select 2
SELECT nationkey, nationkey + 1, n.name, (regionkey), upper(name), -nationkey FROM nation n WHERE nationkey < 3;
-- returns: bigint | bigint | varchar(25) | bigint | varchar(25) | bigint
--   0 | 1 | ALGERIA   | 0 | ALGERIA   | 0
--   1 | 2 | ARGENTINA | 1 | ARGENTINA | -1
--   2 | 3 | BRAZIL    | 1 | BRAZIL    | -2

-- test: select 3
SELECT NationKey, NAME, N.RegionKey, "COMMENT" IS NULL AS NoComment FROM Nation N WHERE NATIONKEY = 7;
-- returns: bigint | varchar(25) | bigint | boolean
--   7 | GERMANY | 3 | false

-- test: select 4
SELECT * FROM (SELECT 1 AS "Upper", 2 AS Bare, 3 AS "日本語", 4 AS lower_case);
-- returns: integer | integer | integer | integer
--   1 | 2 | 3 | 4

-- test: select 5
SELECT upper, "UPPER", t."uPPer", T.BARE FROM (SELECT 1 AS "Upper", 2 AS bare) t;
-- returns: integer | integer | integer | integer
--   1 | 1 | 1 | 2

-- test: select 6
SELECT 0 AS z, t.*, 9, t.* FROM (VALUES (1, 'a'), (2, NULL)) t(Id, "Label");
-- returns: integer | integer | varchar(1) | integer | integer | varchar(1)
--   0 | 1 | a    | 9 | 1 | a
--   0 | 2 | NULL | 9 | 2 | NULL

-- test: select 7
SELECT * FROM (SELECT 1 AS a, 2 AS a, 3 AS b);
-- returns: integer | integer | integer
--   1 | 2 | 3

-- test: select 8
SELECT tpch.tiny.region.* FROM "tpch"."TINY"."Region" WHERE regionkey = 0;
-- returns: bigint | varchar(25) | varchar(152)
--   0 | AFRICA | "lar deposits. blithely final packages cajole. regular waters are final requests. regular accounts are according to "

-- test: select 9
SELECT k, n FROM region r(k, n, c) WHERE k IN (1, 3);
-- returns: bigint | varchar(25)
--   1 | AMERICA
--   3 | EUROPE

-- test: select 10
SELECT * FROM region r(k, n);
-- fails: MISMATCHED_COLUMN_ALIASES

-- test: select 11
SELECT 1 AS year, 2 AS date, 3 AS "order", 4 AS first, 5 AS rows, 6 AS filter, 7 AS position, 8 AS value, 9 AS comment, 10 AS limit;
-- returns: integer | integer | integer | integer | integer | integer | integer | integer | integer | integer
--   1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10

-- test: select 12
SELECT date, time, timestamp, row, map, count + 1, zone FROM (VALUES (1, 2, 3, 4, 5, 6, 7)) AS data(date, time, timestamp, row, map, count, zone);
-- returns: integer | integer | integer | integer | integer | integer | integer
--   1 | 2 | 3 | 4 | 5 | 7 | 7

-- test: select 13
SELECT 1 AS order;
-- fails: SYNTAX_ERROR

-- test: select 14
SELECT * FROM tpch.no_such_schema.region;
-- fails: SCHEMA_NOT_FOUND

-- test: select 15
/* {"app": "dbt", "node_id": "model.a.b"} */ SELECT /* one */ name -- trailing ' note
  , '--not a comment' AS s, '/* nor this */' AS t
FROM/**/region WHERE regionkey=1/* end */;
-- returns: varchar(25) | varchar(15) | varchar(14)
--   AMERICA | --not a comment | /* nor this */

-- test: select 16
SELECT t.r.*, 5 AS k FROM (VALUES ROW(CAST(ROW(1, 'a') AS ROW(x integer, y varchar))), ROW(NULL)) t(r);
-- returns: integer | varchar | integer
--   1    | a    | 5
--   NULL | NULL | 5

-- test: select 17
SELECT CAST(regionkey AS integer), CASE WHEN regionkey > 0 THEN name END, coalesce(name, 'x'), ARRAY[regionkey], (SELECT 1) FROM region WHERE regionkey < 2;
-- returns: integer | varchar(25) | varchar(25) | array(bigint) | integer
--   0 | NULL    | AFRICA  | [0] | 1
--   1 | AMERICA | AMERICA | [1] | 1

-- test: select 18
SELECT 1 AS a, 'x' AS b WHERE 1 = 0;
-- returns: integer | varchar(1)

-- test: select 19
SELECT * FROM orders WHERE 0 = 1;
-- returns: bigint | bigint | varchar(1) | double | date | varchar(15) | varchar(15) | integer | varchar(79)

-- test: select 20
SELECT name FROM region WHERE NULL;
-- returns: varchar(25)

-- test: select 21
SELECT ALL regionkey FROM ((SELECT * FROM ((nation)))) WHERE nationkey < 5;
-- returns: bigint
--   0
--   1
--   1
--   1
--   4

-- test: select 22
-- ordered
TABLE nation ORDER BY name DESC LIMIT 2;
-- returns: bigint | varchar(25) | bigint | varchar(152)
--   21 | VIETNAM       | 2 | "hely enticingly express accounts. even, final "
--   24 | UNITED STATES | 1 | y final packages. slow foxes cajole quickly. quickly silent platelets breach ironic accounts. unusual pinto be

-- test: select 23
SELECT (SELECT count(*) FROM nation TABLESAMPLE BERNOULLI (100)) AS everything, (SELECT count(*) FROM nation TABLESAMPLE BERNOULLI (0)) AS nothing, (SELECT count(*) FROM nation TABLESAMPLE SYSTEM (100)) AS whole;
-- returns: bigint | bigint | bigint
--   25 | 0 | 25

-- test: select 24
VALUES 1, 2, NULL, 2;
-- returns: integer
--   1
--   2
--   2
--   NULL

-- test: select 25
VALUES (1, 'a', true), (2, 'three', NULL), (NULL, NULL, false);
-- returns: integer | varchar(5) | boolean
--   1    | a     | true
--   2    | three | NULL
--   NULL | NULL  | false

-- test: select 26
VALUES (TINYINT '1', 1, 1, REAL '1.5', 1.5, 10.25), (SMALLINT '2', 3000000000, 2.25, 2, 2e0, 12345.6);
-- returns: smallint | bigint | decimal(12, 2) | real | double | decimal(7, 2)
--   1 | 1          | 1.00 | 1.5 | 1.5 | 10.25
--   2 | 3000000000 | 2.25 | 2.0 | 2.0 | 12345.60

-- test: select 27
VALUES (DATE '2024-02-29', TIMESTAMP '2020-01-01 00:00:00.1', TIME '01:02:03'), (TIMESTAMP '2024-03-01 12:00:00', TIMESTAMP '2020-01-01 00:00:00.123456', TIME '01:02:03.45');
-- returns: timestamp(0) | timestamp(6) | time(2)
--   2024-02-29 00:00:00 | 2020-01-01 00:00:00.100000 | 01:02:03.00
--   2024-03-01 12:00:00 | 2020-01-01 00:00:00.123456 | 01:02:03.45

-- test: select 28
VALUES (NULL, NULL), (NULL, 1);
-- returns: unknown | integer
--   NULL | 1
--   NULL | NULL

-- test: select 29
VALUES ROW(1 + 1, upper('é')), ROW(abs(-7), concat('a', 'b'));
-- returns: integer | varchar
--   2 | É
--   7 | ab

-- test: select 30
SELECT * FROM (VALUES ROW(ROW(1, 2)), ROW(ROW(3, NULL))) t(r);
-- returns: row(integer, integer)
--   [1, 2]
--   [3, null]

-- test: select 31
-- ordered
VALUES (2, 'b'), (3, 'a'), (NULL, 'c'), (1, 'd') ORDER BY 1 DESC OFFSET 1 LIMIT 2;
-- returns: integer | varchar(1)
--   2 | b
--   1 | d

-- test: select 32
SELECT DISTINCT returnflag, linestatus, shipdate > DATE '1995-06-17' FROM lineitem;
-- returns: varchar(1) | varchar(1) | boolean
--   A | F | false
--   N | F | false
--   N | O | true
--   R | F | false

-- test: select 33
SELECT DISTINCT x FROM (VALUES nan(), nan(), infinity(), -infinity(), 1e0, 1.0e0, NULL) t(x);
-- returns: double
--   1.0
--   -Infinity
--   Infinity
--   NaN
--   NULL

-- test: select 34
SELECT count(*) FROM (SELECT DISTINCT x FROM (VALUES 0e0, -0e0, 0e0) t(x));
-- returns: bigint
--   1

-- test: select 35
SELECT DISTINCT s FROM (VALUES 'a', 'A', 'a ', '', ' ', 'á', 'a', '', NULL) t(s);
-- returns: varchar(2)
--   ""
--   " "
--   A
--   NULL
--   a
--   "a "
--   á

-- test: select 36
SELECT DISTINCT count(*) AS n FROM customer GROUP BY nationkey;
-- returns: bigint
--   36
--   48
--   50
--   54
--   56
--   57
--   58
--   59
--   60
--   61
--   62
--   64
--   66
--   67
--   68
--   69
--   72

-- test: select 37
SELECT DISTINCT 1, 'k', NULL FROM orders;
-- returns: integer | varchar(1) | unknown
--   1 | k | NULL

-- test: select 38
SELECT count(*), sum(custkey) FROM (SELECT DISTINCT * FROM (SELECT custkey, orderstatus, year(orderdate) FROM orders));
-- returns: bigint | bigint
--   6461 | 4855566

-- test: select 39
-- ordered
SELECT DISTINCT year(orderdate) FROM orders ORDER BY year(orderdate) DESC LIMIT 4;
-- returns: bigint
--   1998
--   1997
--   1996
--   1995

-- test: select 40
SELECT DISTINCT regionkey FROM nation ORDER BY name;
-- fails: EXPRESSION_NOT_IN_DISTINCT

-- test: select 41
SELECT (SELECT count(*) FROM (SELECT DISTINCT shipmode FROM lineitem LIMIT 5)), (SELECT count(*) FROM (SELECT DISTINCT shipmode FROM lineitem LIMIT 50)), (SELECT count(DISTINCT custkey) FROM (SELECT DISTINCT custkey FROM orders LIMIT 700));
-- returns: bigint | bigint | bigint
--   5 | 7 | 700

-- test: select 42
-- ordered
SELECT x FROM (VALUES 3, NULL, -1, 9223372036854775807, 0, -9223372036854775808) t(x) ORDER BY x DESC;
-- returns: bigint
--   9223372036854775807
--   3
--   0
--   -1
--   -9223372036854775808
--   NULL

-- test: select 43
-- ordered
SELECT * FROM (VALUES (1, 'a'), (NULL, 'b'), (1, NULL), (NULL, NULL), (2, 'a'), (1, 'b')) t(a, b) ORDER BY a ASC NULLS FIRST, b DESC NULLS LAST;
-- returns: integer | varchar(1)
--   NULL | b
--   NULL | NULL
--   1    | b
--   1    | a
--   1    | NULL
--   2    | a

-- test: select 44
-- ordered
SELECT * FROM (VALUES (1, 'a'), (NULL, 'b'), (1, NULL), (NULL, NULL), (2, 'a'), (1, 'b')) t(a, b) ORDER BY b DESC NULLS FIRST, a NULLS LAST LIMIT 4;
-- returns: integer | varchar(1)
--   1    | NULL
--   NULL | NULL
--   1    | b
--   NULL | b

-- test: select 45
-- ordered
SELECT CAST(x AS real) AS r FROM (VALUES 1e0, nan(), -infinity(), NULL, infinity(), -2.5e0) t(x) ORDER BY r DESC LIMIT 5;
-- returns: real
--   NaN
--   Infinity
--   1.0
--   -2.5
--   -Infinity

-- test: select 46
-- ordered
SELECT s FROM (VALUES 'b', 'B', '', 'a', 'a ', 'é', 'Z', '10', '9', U&'\+01F600', U&'\FF5E', 'abcdefghijklmnopq', 'abcdefghijklmnop', NULL) t(s) ORDER BY s;
-- returns: varchar(17)
--   ""
--   10
--   9
--   B
--   Z
--   a
--   "a "
--   abcdefghijklmnop
--   abcdefghijklmnopq
--   b
--   é
--   ～
--   😀
--   NULL

-- test: select 47
-- ordered
SELECT * FROM (VALUES (true, X'00'), (false, X'FF'), (NULL, X''), (true, X''), (false, X'7F00'), (false, X'7F'), (true, X'80')) t(b, v) ORDER BY b, v;
-- returns: boolean | varbinary
--   false | fw==
--   false | fwA=
--   false | /w==
--   true  | ""
--   true  | AA==
--   true  | gA==
--   NULL  | ""

-- test: select 48
-- ordered
SELECT name FROM nation WHERE nationkey < 8 ORDER BY ROW(regionkey, name) DESC;
-- returns: varchar(25)
--   EGYPT
--   GERMANY
--   FRANCE
--   CANADA
--   BRAZIL
--   ARGENTINA
--   ETHIOPIA
--   ALGERIA

-- test: select 49
-- ordered
SELECT -regionkey AS regionkey FROM region ORDER BY regionkey;
-- returns: bigint
--   -4
--   -3
--   -2
--   -1
--   0

-- test: select 50
-- ordered
SELECT a AS b, b AS a FROM (VALUES (1, 30), (2, 10), (3, 20)) t(a, b) ORDER BY a + 1, t.a;
-- returns: integer | integer
--   2 | 10
--   3 | 20
--   1 | 30

-- test: select 51
-- ordered
SELECT name FROM nation ORDER BY CASE WHEN regionkey = 3 THEN 0 ELSE 1 END, length(comment) DESC, nationkey LIMIT 8;
-- returns: varchar(25)
--   ROMANIA
--   RUSSIA
--   UNITED KINGDOM
--   GERMANY
--   FRANCE
--   INDONESIA
--   UNITED STATES
--   BRAZIL

-- test: select 52
-- ordered
SELECT *, 1 FROM (SELECT regionkey, name FROM nation) ORDER BY 3, 1 DESC, 2, name DESC, 'constant', NULL LIMIT 7;
-- returns: bigint | varchar(25) | integer
--   4 | EGYPT        | 1
--   4 | IRAN         | 1
--   4 | IRAQ         | 1
--   4 | JORDAN       | 1
--   4 | SAUDI ARABIA | 1
--   3 | FRANCE       | 1
--   3 | GERMANY      | 1

-- test: select 53
SELECT name FROM region ORDER BY 2;
-- fails: INVALID_COLUMN_REFERENCE

-- test: select 54
-- ordered
SELECT orderpriority FROM orders GROUP BY orderpriority ORDER BY max(totalprice) - min(totalprice) DESC;
-- returns: varchar(15)
--   3-MEDIUM
--   2-HIGH
--   1-URGENT
--   4-NOT SPECIFIED
--   5-LOW

-- test: select 55
-- ordered
SELECT mktsegment AS "Segment", count(*) AS "# of Customers" FROM customer GROUP BY 1 ORDER BY "# of Customers" % 10, segment;
-- returns: varchar(10) | bigint
--   AUTOMOBILE | 302
--   HOUSEHOLD  | 294
--   BUILDING   | 337
--   MACHINERY  | 288
--   FURNITURE  | 279

-- test: select 56
SELECT * FROM lineitem LIMIT 0;
-- returns: bigint | bigint | bigint | integer | double | double | double | double | varchar(1) | varchar(1) | date | date | date | varchar(25) | varchar(10) | varchar(44)

-- test: select 57
-- ordered
SELECT name FROM region ORDER BY name DESC OFFSET 3 ROWS LIMIT ALL;
-- returns: varchar(25)
--   AMERICA
--   AFRICA

-- test: select 58
SELECT (SELECT count(*) FROM (SELECT * FROM lineitem LIMIT 12345)), (SELECT count(*) FROM (SELECT * FROM orders OFFSET 14990)), (SELECT count(*) FROM (SELECT * FROM orders OFFSET 14995 LIMIT 10)), (SELECT count(*) FROM (SELECT * FROM region LIMIT 9223372036854775807));
-- returns: bigint | bigint | bigint | bigint
--   12345 | 10 | 5 | 5

-- test: select 59
SELECT name FROM nation ORDER BY name DESC FETCH FIRST ROW ONLY;
-- returns: varchar(25)
--   VIETNAM

-- test: select 60
-- ordered
SELECT name FROM nation ORDER BY name OFFSET 1 ROW FETCH NEXT 3 ROWS ONLY;
-- returns: varchar(25)
--   ARGENTINA
--   BRAZIL
--   CANADA

-- test: select 61
SELECT name, regionkey FROM nation ORDER BY regionkey DESC FETCH FIRST 6 ROWS WITH TIES;
-- returns: varchar(25) | bigint
--   EGYPT          | 4
--   FRANCE         | 3
--   GERMANY        | 3
--   IRAN           | 4
--   IRAQ           | 4
--   JORDAN         | 4
--   ROMANIA        | 3
--   RUSSIA         | 3
--   SAUDI ARABIA   | 4
--   UNITED KINGDOM | 3

-- test: select 62
SELECT x FROM (VALUES 1, 2, 2, 3, 3, 3, 4) t(x) ORDER BY x OFFSET 2 FETCH NEXT 2 ROWS WITH TIES;
-- returns: integer
--   2
--   3
--   3
--   3

-- test: select 63
SELECT name FROM (SELECT * FROM nation ORDER BY name LIMIT 6) WHERE regionkey = 1;
-- returns: varchar(25)
--   ARGENTINA
--   BRAZIL
--   CANADA

-- test: select 64
-- ordered
SELECT * FROM (SELECT * FROM (SELECT custkey, acctbal FROM customer ORDER BY acctbal DESC, custkey LIMIT 20) ORDER BY custkey OFFSET 5 LIMIT 10) ORDER BY acctbal LIMIT 3;
-- returns: bigint | double
--   574  | 9787.56
--   468  | 9834.19
--   1042 | 9849.87

-- test: select 65
SELECT regionkey AS First_Name FROM nation UNION SELECT nationkey AS other FROM nation WHERE nationkey < 7;
-- returns: bigint
--   0
--   1
--   2
--   3
--   4
--   5
--   6

-- test: select 66
SELECT 1 AS a, 'x' AS b, 1.5 AS c, NULL AS d, DATE '2020-01-01' AS e UNION ALL SELECT BIGINT '2', 'longer', 100, ARRAY[1], TIMESTAMP '2020-01-01 01:02:03.456';
-- returns: bigint | varchar(6) | decimal(11, 1) | array(integer) | timestamp(3)
--   1 | x      | 1.5   | NULL | 2020-01-01 00:00:00.000
--   2 | longer | 100.0 | [1]  | 2020-01-01 01:02:03.456

-- test: select 67
SELECT 1 AS x UNION SELECT 1.0 UNION DISTINCT SELECT 1.00 UNION SELECT 1.01 UNION SELECT NULL UNION SELECT NULL;
-- returns: decimal(12, 2)
--   1.00
--   1.01
--   NULL

-- test: select 68
SELECT name FROM region UNION ALL SELECT mktsegment FROM customer WHERE custkey < 3 UNION ALL SELECT CAST('free' AS varchar);
-- returns: varchar
--   AFRICA
--   AMERICA
--   ASIA
--   AUTOMOBILE
--   BUILDING
--   EUROPE
--   MIDDLE EAST
--   free

-- test: select 69
SELECT 1 UNION SELECT 1 UNION ALL SELECT 1 UNION ALL (SELECT 2 UNION ALL SELECT 2);
-- returns: integer
--   1
--   1
--   2
--   2

-- test: select 70
SELECT 1 UNION ALL SELECT 1 UNION SELECT 2;
-- returns: integer
--   1
--   2

-- test: select 71
(VALUES 1, 2 UNION ALL VALUES 2, 3) INTERSECT VALUES 2, 4;
-- returns: integer
--   2

-- test: select 72
VALUES 1, 2, 3 EXCEPT VALUES 1, 2 EXCEPT VALUES 2 UNION ALL (VALUES 11, 12, 13 EXCEPT (VALUES 11, 12 EXCEPT VALUES 12));
-- returns: integer
--   3
--   12
--   13

-- test: select 73
VALUES (1, NULL), (1, NULL), (NULL, NULL), (2, 'b') INTERSECT VALUES (1, NULL), (NULL, NULL), (2, 'c');
-- returns: integer | varchar(1)
--   1    | NULL
--   NULL | NULL

-- test: select 74
VALUES (1, NULL), (3, NULL), (3, NULL), (NULL, NULL), (2, 'b') EXCEPT DISTINCT VALUES (1, NULL), (NULL, NULL), (2, 'c');
-- returns: integer | varchar(1)
--   2 | b
--   3 | NULL

-- test: select 75
VALUES 1, 1, 1, 2, 2, NULL, NULL, 3 INTERSECT ALL VALUES 1, 1, 2, 2, 2, NULL, NULL, NULL, 4;
-- returns: integer
--   1
--   1
--   2
--   2
--   NULL
--   NULL

-- test: select 76
VALUES 1, 1, 1, 2, 2, NULL, NULL, 3 EXCEPT ALL VALUES 1, 2, 2, 2, NULL, 4;
-- returns: integer
--   1
--   1
--   3
--   NULL

-- test: select 77
VALUES 'a', 'a', 'a', 'a', 'b', 'b' EXCEPT ALL VALUES 'a' EXCEPT ALL VALUES 'a', 'b' INTERSECT ALL VALUES 'a', 'a', 'b';
-- returns: varchar(1)
--   a
--   a
--   b

-- test: select 78
SELECT count(*), sum(custkey) FROM (SELECT custkey FROM orders WHERE orderstatus = 'F' EXCEPT ALL SELECT custkey FROM orders WHERE orderstatus = 'O');
-- returns: bigint | bigint
--   1424 | 1082366

-- test: select 79
SELECT count(*), sum(partkey) FROM (SELECT partkey, suppkey FROM lineitem WHERE shipmode = 'AIR' INTERSECT ALL SELECT partkey, suppkey FROM lineitem WHERE shipmode = 'RAIL' INTERSECT ALL SELECT partkey, suppkey FROM lineitem WHERE returnflag = 'R');
-- returns: bigint | bigint
--   3559 | 3588057

-- test: select 80
SELECT count(*), min(custkey), max(custkey) FROM (SELECT custkey FROM customer EXCEPT SELECT custkey FROM orders);
-- returns: bigint | bigint | bigint
--   500 | 3 | 1500

-- test: select 81
VALUES (nan(), ARRAY[1, NULL]), (1e0, ARRAY[2]) INTERSECT VALUES (nan(), ARRAY[1, NULL]), (1, ARRAY[3]);
-- returns: double | array(integer)
--   NaN | [1, null]

-- test: select 82
-- ordered
SELECT name AS n, 'r' AS kind FROM region UNION ALL SELECT name, 'n' FROM nation ORDER BY length(n) DESC, 1 OFFSET 1 LIMIT 6;
-- returns: varchar(25) | varchar(1)
--   UNITED STATES | n
--   SAUDI ARABIA  | n
--   MIDDLE EAST   | r
--   MOZAMBIQUE    | n
--   ARGENTINA     | n
--   INDONESIA     | n

-- test: select 83
(SELECT name FROM nation ORDER BY name LIMIT 2) UNION ALL (SELECT name FROM nation ORDER BY name DESC LIMIT 2);
-- returns: varchar(25)
--   ALGERIA
--   ARGENTINA
--   UNITED STATES
--   VIETNAM

-- test: select 84
SELECT a FROM (VALUES (1, 1), (1, 2), (2, 1) UNION VALUES (1, 1), (2, 2) EXCEPT VALUES (2, 1)) t(a, b);
-- returns: integer
--   1
--   1
--   2

-- test: select 85
SELECT b, a FROM (SELECT nationkey AS a, nationkey AS b FROM nation UNION ALL SELECT regionkey, nationkey FROM nation) WHERE a = 3;
-- returns: bigint | bigint
--   3  | 3
--   6  | 3
--   7  | 3
--   19 | 3
--   22 | 3
--   23 | 3

-- test: select 86
SELECT 1, 2 UNION SELECT 1;
-- fails: TYPE_MISMATCH

-- test: select 87
SELECT regionkey FROM region UNION ALL SELECT name FROM region;
-- fails: TYPE_MISMATCH

-- test: select 88
WITH nation AS (SELECT name FROM nation WHERE regionkey = 2) SELECT (SELECT count(*) FROM nation), (SELECT count(*) FROM tiny.nation);
-- returns: bigint | bigint
--   5 | 25

-- test: select 89
WITH t AS (SELECT 1 AS x), u AS (WITH t AS (SELECT x + 10 AS x FROM t) SELECT x FROM t) SELECT t.x, u.x, (WITH t AS (SELECT 100 AS x) SELECT x FROM t) FROM t, u;
-- returns: integer | integer | integer
--   1 | 11 | 100

-- test: select 90
WITH c AS (SELECT custkey, nationkey, acctbal FROM customer) SELECT (SELECT count(*) FROM c WHERE acctbal < 0), (SELECT max(custkey) FROM c WHERE nationkey = 3), count(*) FROM c a JOIN c b ON a.custkey = b.custkey + 1 AND a.nationkey = b.nationkey;
-- returns: bigint | bigint | bigint
--   139 | 1499 | 55

-- test: select 91
WITH v(x) AS (VALUES 1, 2, NULL) TABLE v UNION ALL SELECT x * 10 FROM v;
-- returns: integer
--   1
--   2
--   10
--   20
--   NULL
--   NULL

-- test: select 92
WITH a AS (SELECT * FROM b), b AS (SELECT 1 AS x) SELECT * FROM a;
-- fails: TABLE_NOT_FOUND

-- test: select 93
WITH RECURSIVE fib(n, a, b) AS (SELECT 1, BIGINT '0', BIGINT '1' UNION ALL SELECT n + 1, b, a + b FROM fib WHERE n < 8) SELECT * FROM fib;
-- returns: integer | bigint | bigint
--   1 | 0  | 1
--   2 | 1  | 1
--   3 | 1  | 2
--   4 | 2  | 3
--   5 | 3  | 5
--   6 | 5  | 8
--   7 | 8  | 13
--   8 | 13 | 21

-- test: select 94
SET SESSION max_recursion_depth = 5;
WITH RECURSIVE ring(n) AS (SELECT 0 UNION SELECT (n + 1) % 3 FROM ring WHERE n < 2) SELECT * FROM ring;
-- returns: integer
--   0
--   1
--   2

-- test: select 95
WITH RECURSIVE months(m) AS (SELECT DATE '2024-01-31' UNION ALL SELECT date_add('month', 1, m) FROM months WHERE m < DATE '2024-04-01') SELECT m FROM months;
-- returns: date
--   2024-01-31
--   2024-02-29
--   2024-03-29
--   2024-04-29

-- test: select 96
WITH RECURSIVE r(n) AS (SELECT 1 WHERE false UNION ALL SELECT n + 1 FROM r) SELECT count(*), max(n) FROM r;
-- returns: bigint | integer
--   0 | NULL

-- test: select 97
WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 0.5 FROM r WHERE n < 3) SELECT * FROM r;
-- fails: TYPE_MISMATCH

-- test: select 98
SELECT x, y, z FROM (VALUES 1, NULL, 3) t(x), LATERAL (SELECT x * 2 AS y), LATERAL (SELECT x + y AS z);
-- returns: integer | integer | integer
--   1    | 2    | 3
--   3    | 6    | 9
--   NULL | NULL | NULL

-- test: select 99
SELECT r.name, top.name FROM region r CROSS JOIN LATERAL (SELECT name FROM nation n WHERE n.regionkey = r.regionkey ORDER BY name DESC LIMIT 2) top;
-- returns: varchar(25) | varchar(25)
--   AFRICA      | MOROCCO
--   AFRICA      | MOZAMBIQUE
--   AMERICA     | PERU
--   AMERICA     | UNITED STATES
--   ASIA        | JAPAN
--   ASIA        | VIETNAM
--   EUROPE      | RUSSIA
--   EUROPE      | UNITED KINGDOM
--   MIDDLE EAST | JORDAN
--   MIDDLE EAST | SAUDI ARABIA

-- test: select 100
SELECT c.custkey, o.orderkey FROM customer c LEFT JOIN LATERAL (SELECT orderkey FROM orders WHERE custkey = c.custkey ORDER BY totalprice DESC LIMIT 1) o ON true WHERE c.custkey <= 6;
-- returns: bigint | bigint
--   1 | 9154
--   2 | 38276
--   3 | NULL
--   4 | 26407
--   5 | 7141
--   6 | NULL

-- test: select 101
SELECT r.name, n.name FROM region r JOIN LATERAL (SELECT name, nationkey FROM nation WHERE regionkey = r.regionkey) n ON n.nationkey > r.regionkey * 6;
-- returns: varchar(25) | varchar(25)
--   AFRICA  | ETHIOPIA
--   AFRICA  | KENYA
--   AFRICA  | MOROCCO
--   AFRICA  | MOZAMBIQUE
--   AMERICA | PERU
--   AMERICA | UNITED STATES
--   ASIA    | CHINA
--   ASIA    | VIETNAM
--   EUROPE  | ROMANIA
--   EUROPE  | RUSSIA
--   EUROPE  | UNITED KINGDOM

-- test: select 102
SELECT * FROM region r, (SELECT r.name AS copy) s;
-- fails: COLUMN_NOT_FOUND

-- test: select 103
-- ordered
WITH first_order AS (SELECT custkey, min(date_trunc('year', orderdate)) AS cohort FROM orders GROUP BY 1),
activity AS (SELECT DISTINCT custkey, date_trunc('year', orderdate) AS active FROM orders)
SELECT cohort, date_diff('year', cohort, active) AS age, count(*) AS customers FROM first_order JOIN activity USING (custkey) GROUP BY 1, 2 ORDER BY 1, 2;
-- returns: date | bigint | bigint
--   1992-01-01 | 0 | 871
--   1992-01-01 | 1 | 755
--   1992-01-01 | 2 | 757
--   1992-01-01 | 3 | 752
--   1992-01-01 | 4 | 781
--   1992-01-01 | 5 | 761
--   1992-01-01 | 6 | 641
--   1993-01-01 | 0 | 108
--   1993-01-01 | 1 | 93
--   1993-01-01 | 2 | 90
--   1993-01-01 | 3 | 84
--   1993-01-01 | 4 | 93
--   1993-01-01 | 5 | 69
--   1994-01-01 | 0 | 15
--   1994-01-01 | 1 | 12
--   1994-01-01 | 2 | 12
--   1994-01-01 | 3 | 14
--   1994-01-01 | 4 | 9
--   1995-01-01 | 0 | 6
--   1995-01-01 | 1 | 3
--   1995-01-01 | 2 | 5
--   1995-01-01 | 3 | 3

-- test: select 104
WITH source AS (SELECT * FROM tpch.tiny.orders),
renamed AS (SELECT orderkey AS order_id, custkey AS customer_id, orderdate AS ordered_at, CAST(totalprice AS decimal(12, 2)) AS amount FROM source),
per_customer AS (SELECT customer_id, min(ordered_at) AS first_order, max(ordered_at) AS last_order, count(order_id) AS orders, sum(amount) AS lifetime_value FROM renamed GROUP BY customer_id),
final AS (SELECT c.custkey, c.name, p.first_order, p.last_order, coalesce(p.orders, 0) AS orders, coalesce(p.lifetime_value, 0) AS lifetime_value FROM customer c LEFT JOIN per_customer p ON p.customer_id = c.custkey)
SELECT * FROM final WHERE custkey BETWEEN 10 AND 16;
-- returns: bigint | varchar(25) | date | date | bigint | decimal(38, 2)
--   10 | Customer#000000010 | 1992-02-06 | 1998-08-02 | 27 | 3865098.18
--   11 | Customer#000000011 | 1993-05-23 | 1998-01-21 | 7  | 1233486.53
--   12 | Customer#000000012 | NULL       | NULL       | 0  | 0.00
--   13 | Customer#000000013 | 1992-02-27 | 1998-05-04 | 21 | 2292834.57
--   14 | Customer#000000014 | 1992-03-24 | 1997-11-13 | 11 | 1787359.08
--   15 | Customer#000000015 | NULL       | NULL       | 0  | 0.00
--   16 | Customer#000000016 | 1992-08-20 | 1998-07-24 | 16 | 2170436.43

-- test: select 105
WITH a AS (SELECT orderkey, orderstatus, totalprice FROM orders WHERE orderkey % 100 <> 0), b AS (SELECT orderkey, IF(orderkey % 77 = 0, 'X', orderstatus) AS orderstatus, totalprice FROM orders),
audit AS (SELECT true AS in_a, true AS in_b, * FROM (TABLE a INTERSECT TABLE b) UNION ALL SELECT true, false, * FROM (TABLE a EXCEPT TABLE b) UNION ALL SELECT false, true, * FROM (TABLE b EXCEPT TABLE a))
SELECT in_a, in_b, count(*) AS n, round(100.0 * count(*) / sum(count(*)) OVER (), 1) AS pct FROM audit GROUP BY 1, 2;
-- returns: boolean | boolean | bigint | decimal(24, 1)
--   false | true  | 344   | 2.3
--   true  | false | 194   | 1.3
--   true  | true  | 14656 | 96.5

-- test: select 106
SELECT count(*) AS failures, count(*) != 0 AS should_warn, count(*) != 0 AS should_error FROM (WITH all_values AS (SELECT orderstatus AS value_field, count(*) AS n_records FROM "tpch"."tiny"."orders" GROUP BY orderstatus) SELECT * FROM all_values WHERE value_field NOT IN ('O', 'F')) dbt_internal_test;
-- returns: bigint | boolean | boolean
--   1 | true | true

-- test: select 107
-- ordered
SELECT "t0"."mktsegment" AS "mktsegment", SUM("t0"."acctbal") AS "sum:acctbal:ok", COUNT(1) AS "cnt:Number of Records:ok" FROM (SELECT * FROM "tiny"."customer") "t0" WHERE ((1 = 1) AND (NOT ("t0"."nationkey" IN (1, 2)))) GROUP BY 1 HAVING (COUNT(1) > 0) ORDER BY "sum:acctbal:ok" DESC NULLS LAST LIMIT 1000;
-- returns: varchar(10) | double | bigint
--   BUILDING   | 1318789.4899999998 | 306
--   AUTOMOBILE | 1272194.6199999999 | 281
--   FURNITURE  | 1193506.38         | 255
--   MACHINERY  | 1185992.4800000004 | 262
--   HOUSEHOLD  | 1177979.0100000007 | 269

-- test: select 108
-- ordered
WITH sales AS (SELECT partkey, sum(CAST(quantity AS bigint)) AS units FROM lineitem GROUP BY 1),
running AS (SELECT partkey, units, CAST(sum(units) OVER (ORDER BY units DESC, partkey) AS double) / sum(units) OVER () AS share FROM sales)
SELECT CASE WHEN share <= 0.5 THEN 'A' WHEN share <= 0.9 THEN 'B' ELSE 'C' END AS class, count(*) AS parts, min(units), max(units) FROM running GROUP BY 1 ORDER BY class;
-- returns: varchar(1) | bigint | bigint | bigint
--   A | 832 | 798 | 1393
--   B | 874 | 598 | 798
--   C | 294 | 212 | 598

-- test: select 109
-- ordered
WITH basket AS (SELECT DISTINCT l.orderkey, p.brand FROM lineitem l JOIN part p ON p.partkey = l.partkey),
pairs AS (SELECT a.brand AS x, b.brand AS y, count(*) AS together FROM basket a JOIN basket b ON a.orderkey = b.orderkey AND a.brand < b.brand GROUP BY 1, 2)
SELECT * FROM pairs ORDER BY together DESC, x, y LIMIT 5;
-- returns: varchar(10) | varchar(10) | bigint
--   Brand#21 | Brand#35 | 429
--   Brand#35 | Brand#53 | 411
--   Brand#32 | Brand#35 | 410
--   Brand#32 | Brand#33 | 409
--   Brand#35 | Brand#43 | 409

-- test: select 110
WITH wide AS (SELECT orderkey, quantity, discount, tax FROM lineitem WHERE orderkey = 3), tall AS (SELECT 'quantity' AS metric, quantity AS value FROM wide UNION ALL SELECT 'discount', discount FROM wide UNION ALL SELECT 'tax', nullif(tax, 0) FROM wide)
SELECT metric, count(value) AS "Non-null", max(value) AS Highest FROM tall GROUP BY metric;
-- returns: varchar(8) | bigint | double
--   discount | 6 | 0.1
--   quantity | 6 | 49.0
--   tax      | 3 | 0.07

-- test: select 111
WITH placed AS (SELECT orderkey, orderpriority, orderdate FROM orders WHERE orderdate >= DATE '1998-05-01'), delivery AS (SELECT orderkey, max(shipdate) AS shipped, max(receiptdate) AS received, bool_and(receiptdate <= commitdate) AS on_time FROM lineitem GROUP BY 1)
SELECT orderpriority, count(*) AS placed, count_if(shipped <= orderdate + INTERVAL '60' DAY) AS shipped_fast, count_if(on_time) AS on_time, avg(date_diff('day', orderdate, received)) AS days FROM placed LEFT JOIN delivery USING (orderkey) GROUP BY 1;
-- returns: varchar(15) | bigint | bigint | bigint | double
--   1-URGENT        | 111 | 9  | 5  | 115.85585585585585
--   2-HIGH          | 122 | 20 | 12 | 110.78688524590164
--   3-MEDIUM        | 122 | 19 | 13 | 107.01639344262296
--   4-NOT SPECIFIED | 120 | 19 | 9  | 107.93333333333334
--   5-LOW           | 110 | 13 | 11 | 108.60909090909091

-- test: select 112
-- ordered
SELECT orderkey, comment FROM orders ORDER BY comment DESC, orderkey OFFSET 7000 ROWS FETCH FIRST 3 ROWS ONLY;
-- returns: bigint | varchar(79)
--   45954 | l theodolites. slyly ironic platelets among the dogged instru
--   15841 | "l theodolites. boldly even accounts across the pending deposits may "
--   58274 | l theodolites. blithely quiet d
