-- session: legacy_arithmetic_decimal_operators=true

-- test: windows 1
SELECT x, row_number() OVER (ORDER BY x), rank() OVER (ORDER BY x), dense_rank() OVER (ORDER BY x), percent_rank() OVER (ORDER BY x), cume_dist() OVER (ORDER BY x) FROM (VALUES 10, 20, 20, NULL, 30, NULL, 10, 10) t(x);
-- returns: integer | bigint | bigint | bigint | double | double
--   10   | 1 | 1 | 1 | 0.0                 | 0.375
--   10   | 2 | 1 | 1 | 0.0                 | 0.375
--   10   | 3 | 1 | 1 | 0.0                 | 0.375
--   20   | 4 | 4 | 2 | 0.42857142857142855 | 0.625
--   20   | 5 | 4 | 2 | 0.42857142857142855 | 0.625
--   30   | 6 | 6 | 3 | 0.7142857142857143  | 0.75
--   NULL | 7 | 7 | 4 | 0.8571428571428571  | 1.0
--   NULL | 8 | 7 | 4 | 0.8571428571428571  | 1.0

-- test: windows 2
SELECT x, rank() OVER (ORDER BY x DESC), rank() OVER (ORDER BY x NULLS FIRST), dense_rank() OVER (ORDER BY x DESC NULLS FIRST), cume_dist() OVER (ORDER BY x DESC) FROM (VALUES 1, 2, 2, NULL, NULL, 3) t(x);
-- returns: integer | bigint | bigint | bigint | double
--   1    | 4 | 3 | 4 | 0.6666666666666666
--   2    | 2 | 4 | 3 | 0.5
--   2    | 2 | 4 | 3 | 0.5
--   3    | 1 | 6 | 2 | 0.16666666666666666
--   NULL | 5 | 1 | 1 | 1.0
--   NULL | 5 | 1 | 1 | 1.0

-- test: windows 3
SELECT g, x, rank() OVER (PARTITION BY g ORDER BY x), percent_rank() OVER (PARTITION BY g ORDER BY x), cume_dist() OVER (PARTITION BY g ORDER BY x) FROM (VALUES ('a', 1), ('a', 1), ('a', 2), ('b', 5), (NULL, 7), (NULL, 3), ('', NULL)) t(g, x);
-- returns: varchar(1) | integer | bigint | double | double
--   ""   | NULL | 1 | 0.0 | 1.0
--   NULL | 3    | 1 | 0.0 | 0.5
--   NULL | 7    | 2 | 1.0 | 1.0
--   a    | 1    | 1 | 0.0 | 0.6666666666666666
--   a    | 1    | 1 | 0.0 | 0.6666666666666666
--   a    | 2    | 3 | 1.0 | 1.0
--   b    | 5    | 1 | 0.0 | 1.0

-- test: windows 4
SELECT row_number() OVER (), rank() OVER (), dense_rank() OVER (), percent_rank() OVER (), cume_dist() OVER (), count(*) OVER () FROM region;
-- returns: bigint | bigint | bigint | double | double | bigint
--   1 | 1 | 1 | 0.0 | 1.0 | 5
--   2 | 1 | 1 | 0.0 | 1.0 | 5
--   3 | 1 | 1 | 0.0 | 1.0 | 5
--   4 | 1 | 1 | 0.0 | 1.0 | 5
--   5 | 1 | 1 | 0.0 | 1.0 | 5

-- test: windows 5
SELECT name, rank() OVER (ORDER BY name), sum(nationkey) OVER (PARTITION BY regionkey), lead(name) OVER (ORDER BY name) FROM nation WHERE name < 'A';
-- returns: varchar(25) | bigint | bigint | varchar(25)

-- test: windows 6
SELECT name, rank() OVER (ORDER BY 1), rank() OVER (PARTITION BY 1 ORDER BY name DESC), count(*) OVER (PARTITION BY NULL) FROM region;
-- returns: varchar(25) | bigint | bigint | bigint
--   AFRICA      | 1 | 5 | 5
--   AMERICA     | 1 | 4 | 5
--   ASIA        | 1 | 3 | 5
--   EUROPE      | 1 | 2 | 5
--   MIDDLE EAST | 1 | 1 | 5

-- test: windows 7
SELECT name, dense_rank() OVER (PARTITION BY regionkey % 2, length(name) > 5 ORDER BY substr(name, 1, 1) DESC, regionkey) FROM nation WHERE nationkey < 14;
-- returns: varchar(25) | bigint
--   ALGERIA   | 4
--   ARGENTINA | 5
--   BRAZIL    | 4
--   CANADA    | 3
--   EGYPT     | 4
--   ETHIOPIA  | 3
--   FRANCE    | 2
--   GERMANY   | 1
--   INDIA     | 2
--   INDONESIA | 2
--   IRAN      | 3
--   IRAQ      | 3
--   JAPAN     | 1
--   JORDAN    | 1

-- test: windows 8
SELECT x, rank() OVER (ORDER BY x), dense_rank() OVER (ORDER BY x DESC), count(*) OVER (PARTITION BY x) FROM (VALUES nan(), nan(), infinity(), -infinity(), 1e0, NULL) t(x);
-- returns: double | bigint | bigint | bigint
--   1.0       | 2 | 3 | 1
--   -Infinity | 1 | 4 | 1
--   Infinity  | 3 | 2 | 1
--   NaN       | 4 | 1 | 2
--   NaN       | 4 | 1 | 2
--   NULL      | 6 | 5 | 1

-- test: windows 9
SELECT a, rank() OVER (ORDER BY a), count(*) OVER (PARTITION BY a), count(*) OVER (PARTITION BY r) FROM (VALUES (ARRAY[1, 2], ROW(1, 'a')), (ARRAY[1, 2], ROW(1, 'b')), (ARRAY[1], ROW(1, 'a')), (NULL, NULL)) t(a, r);
-- returns: array(integer) | bigint | bigint | bigint
--   NULL   | 4 | 1 | 1
--   [1, 2] | 2 | 2 | 1
--   [1, 2] | 2 | 2 | 2
--   [1]    | 1 | 1 | 2

-- test: windows 10
SELECT nationkey, ntile(regionkey + 1) OVER (PARTITION BY regionkey ORDER BY nationkey) FROM nation;
-- returns: bigint | bigint
--   0  | 1
--   1  | 1
--   2  | 1
--   3  | 1
--   4  | 1
--   5  | 1
--   6  | 1
--   7  | 1
--   8  | 1
--   9  | 1
--   10 | 2
--   11 | 3
--   12 | 2
--   13 | 4
--   14 | 1
--   15 | 1
--   16 | 1
--   17 | 2
--   18 | 2
--   19 | 2
--   20 | 5
--   21 | 3
--   22 | 3
--   23 | 4
--   24 | 2

-- test: windows 11
SELECT decile, count(*), min(totalprice), max(totalprice) FROM (SELECT totalprice, ntile(10) OVER (ORDER BY totalprice) AS decile FROM orders WHERE orderstatus = 'P') GROUP BY 1;
-- returns: bigint | bigint | double | double
--   1  | 37 | 16145.49  | 68904.97
--   2  | 37 | 69022.29  | 100396.59
--   3  | 37 | 100451.65 | 131664.83
--   4  | 36 | 132704.36 | 153280.48
--   5  | 36 | 153594.59 | 174336.63
--   6  | 36 | 174558.83 | 193710.82
--   7  | 36 | 196008.49 | 213366.62
--   8  | 36 | 213638.07 | 246526.43
--   9  | 36 | 246662.69 | 279595.57
--   10 | 36 | 283479.2  | 376904.18

-- test: windows 12
SELECT ntile(0) OVER (ORDER BY name) FROM region;
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: windows 13
SELECT count(DISTINCT n), min(n), max(n), sum(m) FROM (SELECT row_number() OVER () AS n, row_number() OVER (PARTITION BY partkey) AS m FROM lineitem);
-- returns: bigint | bigint | bigint | bigint
--   60175 | 1 | 60175 | 966102

-- test: windows 14
SELECT i, lag(v) OVER (ORDER BY i), lead(v) OVER (ORDER BY i), lag(v, 2) OVER (ORDER BY i), lead(v, 0) OVER (ORDER BY i), lead(v, 9) OVER (ORDER BY i) FROM (VALUES (1, 'a'), (2, NULL), (3, 'ç'), (4, '')) t(i, v);
-- returns: integer | varchar(1) | varchar(1) | varchar(1) | varchar(1) | varchar(1)
--   1 | NULL | NULL | NULL | a    | NULL
--   2 | a    | ç    | NULL | NULL | NULL
--   3 | NULL | ""   | a    | ç    | NULL
--   4 | ç    | NULL | NULL | ""   | NULL

-- test: windows 15
SELECT i, lag(v, 1, -1) OVER (ORDER BY i), lead(v, 2, i * 100) OVER (ORDER BY i), lag(v, 1, NULL) OVER (ORDER BY i DESC), lag(v, 1, 0.5) OVER (ORDER BY i) FROM (VALUES (1, 10), (2, NULL), (3, 30), (4, 40)) t(i, v);
-- returns: integer | integer | integer | integer | decimal(11, 1)
--   1 | -1   | 30  | NULL | 0.5
--   2 | 10   | 40  | 30   | 10.0
--   3 | NULL | 300 | 40   | NULL
--   4 | 30   | 400 | NULL | 30.0

-- test: windows 16
SELECT i, lag(i, n) OVER (ORDER BY i), lead(i, n, 0) OVER (ORDER BY i) FROM (VALUES (1, 0), (2, 1), (3, 2), (4, 1), (5, 5), (6, 3)) t(i, n);
-- returns: integer | integer | integer
--   1 | 1    | 1
--   2 | 1    | 3
--   3 | 1    | 5
--   4 | 3    | 5
--   5 | NULL | 0
--   6 | 3    | 0

-- test: windows 17
SELECT name, lag(name, 1, 'nobody comes before this nation') OVER (PARTITION BY regionkey ORDER BY name), lead(nationkey, 3) OVER (PARTITION BY regionkey ORDER BY name) FROM nation WHERE regionkey < 2;
-- returns: varchar(25) | varchar(31) | bigint
--   ALGERIA       | nobody comes before this nation | 15
--   ARGENTINA     | nobody comes before this nation | 17
--   BRAZIL        | ARGENTINA | 24
--   CANADA        | BRAZIL | NULL
--   ETHIOPIA      | ALGERIA | 16
--   KENYA         | ETHIOPIA | NULL
--   MOROCCO       | KENYA | NULL
--   MOZAMBIQUE    | MOROCCO | NULL
--   PERU          | CANADA | NULL
--   UNITED STATES | PERU | NULL

-- test: windows 18
SELECT i, first_value(v) OVER w, last_value(v) OVER w, nth_value(v, 2) OVER w, nth_value(v, 3) OVER w FROM (VALUES (1, NULL), (2, 'b'), (3, 'c'), (4, NULL)) t(i, v) WINDOW w AS (ORDER BY i);
-- returns: integer | varchar(1) | varchar(1) | varchar(1) | varchar(1)
--   1 | NULL | NULL | NULL | NULL
--   2 | NULL | b    | b    | NULL
--   3 | NULL | c    | b    | c
--   4 | NULL | NULL | b    | c

-- test: windows 19
SELECT name, first_value(name) OVER w, last_value(name) OVER w, nth_value(name, 5) OVER w, nth_value(name, 6) OVER w FROM nation WHERE regionkey > 2 WINDOW w AS (PARTITION BY regionkey ORDER BY name ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING);
-- returns: varchar(25) | varchar(25) | varchar(25) | varchar(25) | varchar(25)
--   EGYPT          | EGYPT  | SAUDI ARABIA   | SAUDI ARABIA   | NULL
--   FRANCE         | FRANCE | UNITED KINGDOM | UNITED KINGDOM | NULL
--   GERMANY        | FRANCE | UNITED KINGDOM | UNITED KINGDOM | NULL
--   IRAN           | EGYPT  | SAUDI ARABIA   | SAUDI ARABIA   | NULL
--   IRAQ           | EGYPT  | SAUDI ARABIA   | SAUDI ARABIA   | NULL
--   JORDAN         | EGYPT  | SAUDI ARABIA   | SAUDI ARABIA   | NULL
--   ROMANIA        | FRANCE | UNITED KINGDOM | UNITED KINGDOM | NULL
--   RUSSIA         | FRANCE | UNITED KINGDOM | UNITED KINGDOM | NULL
--   SAUDI ARABIA   | EGYPT  | SAUDI ARABIA   | SAUDI ARABIA   | NULL
--   UNITED KINGDOM | FRANCE | UNITED KINGDOM | UNITED KINGDOM | NULL

-- test: windows 20
SELECT x, last_value(x) OVER (ORDER BY x), nth_value(x, 3) OVER (ORDER BY x), first_value(x) OVER (ORDER BY x RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) FROM (VALUES 1, 2, 2, 3, NULL) t(x);
-- returns: integer | integer | integer | integer
--   1    | 1    | NULL | 1
--   2    | 2    | 2    | 2
--   2    | 2    | 2    | 2
--   3    | 3    | 2    | 3
--   NULL | NULL | 2    | NULL

-- test: windows 21
SELECT nth_value(name, 0) OVER (ORDER BY name) FROM region;
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: windows 22
SELECT i, lag(v) IGNORE NULLS OVER w, lead(v) IGNORE NULLS OVER w, lag(v) RESPECT NULLS OVER w FROM (VALUES (1, NULL), (2, 20), (3, NULL), (4, NULL), (5, 50), (6, 60), (7, NULL)) t(i, v) WINDOW w AS (ORDER BY i);
-- returns: integer | integer | integer | integer
--   1 | NULL | 20   | NULL
--   2 | NULL | 50   | NULL
--   3 | 20   | 50   | 20
--   4 | 20   | 50   | NULL
--   5 | 20   | 60   | NULL
--   6 | 50   | NULL | 50
--   7 | 60   | NULL | 60

-- test: windows 23
SELECT g, i, last_value(v) IGNORE NULLS OVER (PARTITION BY g ORDER BY i) AS filled_down, first_value(v) IGNORE NULLS OVER (PARTITION BY g ORDER BY i ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) AS filled_up FROM (VALUES (1, 1, NULL), (1, 2, 'x'), (1, 3, NULL), (1, 4, 'y'), (2, 1, NULL), (2, 2, NULL), (3, 1, 'z'), (3, 2, NULL)) t(g, i, v);
-- returns: integer | integer | varchar(1) | varchar(1)
--   1 | 1 | NULL | x
--   1 | 2 | x    | x
--   1 | 3 | x    | y
--   1 | 4 | y    | y
--   2 | 1 | NULL | NULL
--   2 | 2 | NULL | NULL
--   3 | 1 | z    | z
--   3 | 2 | z    | NULL

-- test: windows 24
SELECT count(f), sum(f), sum(n) FROM (SELECT last_value(IF(orderstatus = 'P', orderkey)) IGNORE NULLS OVER (ORDER BY orderkey) AS f, lead(IF(orderstatus = 'P', orderkey), 2) IGNORE NULLS OVER (ORDER BY orderkey) AS n FROM orders);
-- returns: bigint | bigint | bigint
--   14984 | 447453516 | 454387390

-- test: windows 25
SELECT sum(regionkey) IGNORE NULLS OVER (ORDER BY name) FROM region;
-- fails: NULL_TREATMENT_NOT_ALLOWED

-- test: windows 26
SELECT x, sum(x) OVER (ORDER BY x), sum(x) OVER (ORDER BY x ROWS UNBOUNDED PRECEDING), count(*) OVER (ORDER BY x DESC), sum(x) OVER (ORDER BY x RANGE CURRENT ROW) FROM (VALUES 1, 2, 2, 2, 5, NULL) t(x);
-- returns: integer | bigint | bigint | bigint | bigint
--   1    | 1  | 1  | 5 | 1
--   2    | 7  | 3  | 4 | 6
--   2    | 7  | 5  | 4 | 6
--   2    | 7  | 7  | 4 | 6
--   5    | 12 | 12 | 1 | 5
--   NULL | 12 | 12 | 6 | NULL

-- test: windows 27
SELECT i, sum(d) OVER w, avg(d) OVER w, sum(r) OVER w, avg(r) OVER w, sum(CAST(i AS tinyint)) OVER w, sum(i * INTERVAL '1' HOUR) OVER w FROM (VALUES (1, 1.01, REAL '0.5'), (2, 2.02, REAL '1.25'), (3, NULL, NULL), (4, -9.99, REAL '-4')) t(i, d, r) WINDOW w AS (ORDER BY i ROWS 1 PRECEDING);
-- returns: integer | decimal(38, 2) | decimal(3, 2) | real | real | bigint | INTERVAL DAY TO SECOND
--   1 | 1.01  | 1.01  | 0.5  | 0.5   | 1 | 0 01:00:00.000
--   2 | 3.03  | 1.52  | 1.75 | 0.875 | 3 | 0 03:00:00.000
--   3 | 2.02  | 2.02  | 1.25 | 1.25  | 5 | 0 05:00:00.000
--   4 | -9.99 | -9.99 | -4.0 | -4.0  | 7 | 0 07:00:00.000

-- test: windows 28
SELECT i, sum(v) OVER (ORDER BY i ROWS 1 PRECEDING), min(v) OVER (ORDER BY i ROWS 1 PRECEDING) FROM (VALUES (1, 1e0), (2, infinity()), (3, 2e0), (4, 3e0), (5, -infinity()), (6, 4e0), (7, 5e0)) t(i, v);
-- returns: integer | double | double
--   1 | 1.0       | 1.0
--   2 | Infinity  | 1.0
--   3 | Infinity  | 2.0
--   4 | 5.0       | 2.0
--   5 | -Infinity | -Infinity
--   6 | -Infinity | -Infinity
--   7 | 9.0       | 4.0

-- test: windows 29
SELECT i, sum(v) OVER w, avg(v) OVER w, count(v) OVER w, max(v) OVER w FROM (VALUES (1, 5), (2, NULL), (3, NULL), (4, NULL), (5, 7), (6, -7)) t(i, v) WINDOW w AS (ORDER BY i ROWS 1 PRECEDING);
-- returns: integer | bigint | double | bigint | integer
--   1 | 5    | 5.0  | 1 | 5
--   2 | 5    | 5.0  | 1 | 5
--   3 | NULL | NULL | 0 | NULL
--   4 | NULL | NULL | 0 | NULL
--   5 | 7    | 7.0  | 1 | 7
--   6 | 0    | 0.0  | 2 | 7

-- test: windows 30
SELECT x, sum(x) OVER (ORDER BY x) FROM (VALUES 2147483647, 2147483646, 2147483645) t(x);
-- returns: integer | bigint
--   2147483645 | 2147483645
--   2147483646 | 4294967291
--   2147483647 | 6442450938

-- test: windows 31
SELECT x, count(*) OVER (ORDER BY x ROWS BETWEEN 1 PRECEDING AND 2 PRECEDING), sum(x) OVER (ORDER BY x ROWS BETWEEN 3 FOLLOWING AND 1 FOLLOWING), sum(x) OVER (ORDER BY x ROWS BETWEEN 0 PRECEDING AND 0 FOLLOWING), sum(x) OVER (ORDER BY x ROWS BETWEEN 1000000 PRECEDING AND 3000000000 FOLLOWING) FROM (VALUES 1, 2, 3, 4) t(x);
-- returns: integer | bigint | bigint | bigint | bigint
--   1 | 0 | NULL | 1 | 10
--   2 | 0 | NULL | 2 | 10
--   3 | 0 | NULL | 3 | 10
--   4 | 0 | NULL | 4 | 10

-- test: windows 32
SELECT nationkey, sum(nationkey) OVER (PARTITION BY regionkey ORDER BY nationkey DESC ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING), min(name) OVER (PARTITION BY regionkey ORDER BY nationkey ROWS BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING) FROM nation WHERE regionkey < 3;
-- returns: bigint | bigint | varchar(25)
--   0  | 5  | ETHIOPIA
--   1  | 3  | BRAZIL
--   2  | 6  | CANADA
--   3  | 22 | PERU
--   5  | 19 | KENYA
--   8  | 17 | CHINA
--   9  | 29 | CHINA
--   12 | 39 | CHINA
--   14 | 34 | MOROCCO
--   15 | 45 | MOZAMBIQUE
--   16 | 31 | NULL
--   17 | 44 | UNITED STATES
--   18 | 51 | VIETNAM
--   21 | 39 | NULL
--   24 | 41 | NULL

-- test: windows 33
SELECT count(*) OVER (ROWS 2 PRECEDING) FROM region;
-- returns: bigint
--   1
--   2
--   3
--   3
--   3

-- test: windows 34
SELECT sum(lo), sum(hi), sum(s) FROM (SELECT min(custkey) OVER w AS lo, max(custkey) OVER w AS hi, sum(custkey) OVER w AS s FROM orders WINDOW w AS (ORDER BY orderkey ROWS BETWEEN 40 PRECEDING AND 25 FOLLOWING));
-- returns: bigint | bigint | bigint
--   311664 | 22201676 | 747009438

-- test: windows 35
SELECT sum(x) OVER (ORDER BY x ROWS n PRECEDING) FROM (VALUES (1, 1), (2, -1)) t(x, n);
-- fails: INVALID_WINDOW_FRAME

-- test: windows 36
SELECT sum(x) OVER (ORDER BY x ROWS BETWEEN CURRENT ROW AND n FOLLOWING) FROM (VALUES (1, 1), (2, NULL)) t(x, n);
-- fails: INVALID_WINDOW_FRAME

-- test: windows 37
SELECT sum(regionkey) OVER (ORDER BY name ROWS BETWEEN 1 FOLLOWING AND CURRENT ROW) FROM region;
-- fails: INVALID_WINDOW_FRAME

-- test: windows 38
SELECT x, array_agg(x) OVER (ORDER BY x DESC RANGE 2 PRECEDING), array_agg(x) OVER (ORDER BY x DESC RANGE BETWEEN 1 FOLLOWING AND 3 FOLLOWING), count(*) OVER (ORDER BY x DESC RANGE BETWEEN 3 PRECEDING AND 1 PRECEDING) FROM (VALUES -1, 2, 2, 4, 7, 8) t(x);
-- returns: integer | array(integer) | array(integer) | bigint
--   -1 | [-1]      | NULL   | 2
--   2  | [4, 2, 2] | [-1]   | 1
--   2  | [4, 2, 2] | [-1]   | 1
--   4  | [4]       | [2, 2] | 1
--   7  | [8, 7]    | [4]    | 1
--   8  | [8]       | [7]    | 0

-- test: windows 39
SELECT x, array_agg(x) OVER (ORDER BY x RANGE BETWEEN 1 PRECEDING AND 1 FOLLOWING), array_agg(x) OVER (ORDER BY x RANGE BETWEEN 1 FOLLOWING AND UNBOUNDED FOLLOWING), array_agg(x) OVER (ORDER BY x RANGE BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) FROM (VALUES 1, 2, 5, NULL, NULL) t(x);
-- returns: integer | array(integer) | array(integer) | array(integer)
--   1    | [1, 2]       | [2, 5, null, null] | NULL
--   2    | [1, 2]       | [5, null, null]    | [1]
--   5    | [5]          | [null, null]       | [1, 2]
--   NULL | [null, null] | [null, null]       | [1, 2, 5, null, null]
--   NULL | [null, null] | [null, null]       | [1, 2, 5, null, null]

-- test: windows 40
SELECT x, count(*) OVER (ORDER BY x RANGE BETWEEN 0 PRECEDING AND 0 FOLLOWING), count(*) OVER (ORDER BY x RANGE BETWEEN 1 PRECEDING AND 3 PRECEDING), sum(x) OVER (ORDER BY x RANGE BETWEEN 10 FOLLOWING AND 20 FOLLOWING) FROM (VALUES 1, 1, 2, 4, 12) t(x);
-- returns: integer | bigint | bigint | bigint
--   1  | 2 | 0 | 12
--   1  | 2 | 0 | 12
--   2  | 1 | 0 | 12
--   4  | 1 | 0 | NULL
--   12 | 1 | 0 | NULL

-- test: windows 41
SELECT x, sum(x) OVER (ORDER BY x RANGE 0.25 PRECEDING), count(*) OVER (ORDER BY x RANGE BETWEEN 1 PRECEDING AND 0.249 FOLLOWING) FROM (VALUES 1.00, 1.25, 1.26, 2.25, -0.01) t(x);
-- returns: decimal(3, 2) | decimal(38, 2) | bigint
--   -0.01 | -0.01 | 1
--   1.00  | 1.00  | 1
--   1.25  | 2.25  | 3
--   1.26  | 2.51  | 3
--   2.25  | 2.25  | 3

-- test: windows 42
SELECT d, count(*) OVER (ORDER BY d RANGE INTERVAL '1' DAY PRECEDING), min(d) OVER (ORDER BY d RANGE INTERVAL '1' MONTH PRECEDING), max(d) OVER (ORDER BY d RANGE BETWEEN CURRENT ROW AND INTERVAL '1' YEAR FOLLOWING) FROM (VALUES DATE '2024-01-31', DATE '2024-02-28', DATE '2024-02-29', DATE '2024-03-01', DATE '2024-03-31', DATE '2025-02-28', DATE '2025-03-01', NULL) t(d);
-- returns: date | bigint | date | date
--   2024-01-31 | 1 | 2024-01-31 | 2024-03-31
--   2024-02-28 | 1 | 2024-01-31 | 2025-02-28
--   2024-02-29 | 2 | 2024-01-31 | 2025-02-28
--   2024-03-01 | 2 | 2024-02-28 | 2025-03-01
--   2024-03-31 | 1 | 2024-02-29 | 2025-03-01
--   2025-02-28 | 1 | 2025-02-28 | 2025-03-01
--   2025-03-01 | 2 | 2025-02-28 | 2025-03-01
--   NULL       | 1 | NULL       | NULL

-- test: windows 43
SELECT ts, count(*) OVER (ORDER BY ts RANGE INTERVAL '5' MINUTE PRECEDING), count(*) OVER (ORDER BY ts DESC RANGE BETWEEN INTERVAL '0.001' SECOND PRECEDING AND CURRENT ROW) FROM (VALUES TIMESTAMP '2024-01-01 23:58:00.000', TIMESTAMP '2024-01-02 00:03:00.000', TIMESTAMP '2024-01-02 00:03:00.001', TIMESTAMP '2024-01-02 01:00:00.000') t(ts);
-- returns: timestamp(3) | bigint | bigint
--   2024-01-01 23:58:00.000 | 1 | 1
--   2024-01-02 00:03:00.000 | 2 | 2
--   2024-01-02 00:03:00.001 | 2 | 1
--   2024-01-02 01:00:00.000 | 1 | 1

-- test: windows 44
SELECT i, sum(i) OVER (ORDER BY i RANGE BETWEEN INTERVAL '12' HOUR PRECEDING AND INTERVAL '1' DAY FOLLOWING) FROM (VALUES INTERVAL '1' DAY, INTERVAL '36' HOUR, INTERVAL '3' DAY) t(i);
-- returns: INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND
--   1 00:00:00.000 | 2 12:00:00.000
--   1 12:00:00.000 | 2 12:00:00.000
--   3 00:00:00.000 | 3 00:00:00.000

-- test: windows 45
SELECT x, array_agg(x) OVER (ORDER BY x RANGE BETWEEN a PRECEDING AND x FOLLOWING) FROM (VALUES (1, 0), (2, 5), (4, 1), (5, 4), (9, 0)) t(x, a);
-- returns: integer | array(integer)
--   1 | [1, 2]
--   2 | [1, 2, 4]
--   4 | [4, 5]
--   5 | [1, 2, 4, 5, 9]
--   9 | [9]

-- test: windows 46
SELECT s, n, count(*) OVER (ORDER BY s, n RANGE CURRENT ROW), count(*) OVER (ORDER BY s RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING), count(*) OVER (RANGE CURRENT ROW) FROM (VALUES ('a', 1), ('a', 1), ('a', 2), ('b', 1), (NULL, 1)) t(s, n);
-- returns: varchar(1) | integer | bigint | bigint | bigint
--   NULL | 1 | 1 | 1 | 5
--   a    | 1 | 2 | 5 | 5
--   a    | 1 | 2 | 5 | 5
--   a    | 2 | 1 | 5 | 5
--   b    | 1 | 1 | 2 | 5

-- test: windows 47
SELECT sum(n), max(n), max(spend) FROM (SELECT count(*) OVER w AS n, sum(CAST(totalprice AS decimal(12, 2))) OVER w AS spend FROM orders WINDOW w AS (PARTITION BY custkey ORDER BY orderdate RANGE INTERVAL '90' DAY PRECEDING));
-- returns: bigint | bigint | decimal(38, 2)
--   24004 | 7 | 1106397.36

-- test: windows 48
SELECT count(*) OVER (ORDER BY regionkey, nationkey RANGE 1 PRECEDING) FROM nation;
-- fails: INVALID_ORDER_BY

-- test: windows 49
SELECT count(*) OVER (ORDER BY orderdate RANGE 7 PRECEDING) FROM orders;
-- fails: TYPE_MISMATCH

-- test: windows 50
SELECT x, array_agg(x) OVER (ORDER BY x GROUPS BETWEEN 2 PRECEDING AND 1 PRECEDING), array_agg(x) OVER (ORDER BY x DESC NULLS FIRST GROUPS BETWEEN 2 FOLLOWING AND UNBOUNDED FOLLOWING), count(*) OVER (ORDER BY x GROUPS BETWEEN 2 FOLLOWING AND 1 FOLLOWING), count(*) OVER (ORDER BY x GROUPS BETWEEN 0 PRECEDING AND 99 FOLLOWING) FROM (VALUES 1, 1, 5, 9, 9, NULL) t(x);
-- returns: integer | array(integer) | array(integer) | bigint | bigint
--   1    | NULL      | NULL      | 0 | 6
--   1    | NULL      | NULL      | 0 | 6
--   5    | [1, 1]    | NULL      | 0 | 4
--   9    | [1, 1, 5] | [1, 1]    | 0 | 3
--   9    | [1, 1, 5] | [1, 1]    | 0 | 3
--   NULL | [5, 9, 9] | [5, 1, 1] | 0 | 1

-- test: windows 51
SELECT s, n, sum(n) OVER w, first_value(s) OVER w, last_value(n) OVER w FROM (VALUES ('a', 1), ('a', 1), ('a', 2), ('b', 2), ('b', 2), ('c', 7)) t(s, n) WINDOW w AS (ORDER BY s, n DESC GROUPS BETWEEN 1 PRECEDING AND 1 FOLLOWING);
-- returns: varchar(1) | integer | bigint | varchar(1) | integer
--   a | 1 | 8  | a | 2
--   a | 1 | 8  | a | 2
--   a | 2 | 4  | a | 1
--   b | 2 | 13 | a | 7
--   b | 2 | 13 | a | 7
--   c | 7 | 11 | b | 7

-- test: windows 52
SELECT brand, sum(n), max(n) FROM (SELECT brand, count(*) OVER (PARTITION BY brand ORDER BY size GROUPS BETWEEN 3 PRECEDING AND 2 FOLLOWING) AS n FROM part WHERE mfgr = 'Manufacturer#2') GROUP BY 1;
-- returns: varchar(10) | bigint | bigint
--   Brand#21 | 997  | 18
--   Brand#22 | 976  | 17
--   Brand#23 | 949  | 17
--   Brand#24 | 998  | 17
--   Brand#25 | 1016 | 17

-- test: windows 53
SELECT count(*) OVER (GROUPS 1 PRECEDING) FROM region;
-- fails: MISSING_ORDER_BY

-- test: windows 54
SELECT nationkey, count(*) OVER p, rank() OVER o, sum(nationkey) OVER f, sum(nationkey) OVER (p ORDER BY nationkey DESC), max(name) OVER (o ROWS BETWEEN 1 FOLLOWING AND 2 FOLLOWING) FROM nation WHERE regionkey < 2 WINDOW p AS (PARTITION BY regionkey), o AS (p ORDER BY name), f AS (o ROWS 1 PRECEDING);
-- returns: bigint | bigint | bigint | bigint | bigint | varchar(25)
--   0  | 5 | 1 | 0  | 50 | KENYA
--   1  | 5 | 1 | 1  | 47 | CANADA
--   2  | 5 | 2 | 3  | 46 | PERU
--   3  | 5 | 3 | 5  | 44 | UNITED STATES
--   5  | 5 | 2 | 5  | 50 | MOROCCO
--   14 | 5 | 3 | 19 | 45 | MOZAMBIQUE
--   15 | 5 | 4 | 29 | 31 | MOZAMBIQUE
--   16 | 5 | 5 | 31 | 16 | NULL
--   17 | 5 | 4 | 20 | 41 | UNITED STATES
--   24 | 5 | 5 | 41 | 24 | NULL

-- test: windows 55
SELECT name, count(*) OVER Everything, rank() OVER "BY NAME", rank() OVER ("BY NAME") FROM region WINDOW everything AS (), "BY NAME" AS (ORDER BY name DESC), unused AS (PARTITION BY comment);
-- returns: varchar(25) | bigint | bigint | bigint
--   AFRICA      | 5 | 5 | 5
--   AMERICA     | 5 | 4 | 4
--   ASIA        | 5 | 3 | 3
--   EUROPE      | 5 | 2 | 2
--   MIDDLE EAST | 5 | 1 | 1

-- test: windows 56
-- ordered
SELECT name FROM nation WINDOW w AS (PARTITION BY regionkey ORDER BY nationkey DESC) ORDER BY row_number() OVER w, name LIMIT 7;
-- returns: varchar(25)
--   MOZAMBIQUE
--   SAUDI ARABIA
--   UNITED KINGDOM
--   UNITED STATES
--   VIETNAM
--   CHINA
--   JORDAN

-- test: windows 57
SELECT orderpriority, rank() OVER w, lag(count(*)) OVER w FROM orders GROUP BY 1 HAVING count(*) > 2945 WINDOW w AS (ORDER BY count(*) DESC, orderpriority);
-- returns: varchar(15) | bigint | bigint
--   1-URGENT        | 3 | 3024
--   2-HIGH          | 1 | NULL
--   4-NOT SPECIFIED | 2 | 3065
--   5-LOW           | 4 | 3020

-- test: windows 58
SELECT rank() OVER (w ORDER BY regionkey) FROM region WINDOW w AS (ORDER BY name);
-- fails: INVALID_ORDER_BY

-- test: windows 59
SELECT name FROM region WHERE row_number() OVER (ORDER BY name) = 1;
-- fails: EXPRESSION_NOT_SCALAR

-- test: windows 60
SELECT sum(rank() OVER (ORDER BY name)) OVER () FROM region;
-- fails: NESTED_WINDOW

-- test: windows 61
SELECT rank() FROM region;
-- fails: MISSING_OVER

-- test: windows 62
SELECT regionkey, sum(nationkey) OVER () FROM nation GROUP BY regionkey;
-- fails: EXPRESSION_NOT_AGGREGATE

-- test: windows 63
SELECT orderstatus, year(orderdate), count(*), sum(count(*)) OVER (PARTITION BY orderstatus ORDER BY year(orderdate)), sum(totalprice) / sum(sum(totalprice)) OVER () FROM orders GROUP BY 1, 2;
-- returns: varchar(1) | bigint | bigint | bigint | double
--   F | 1992 | 2256 | 2256 | 0.1508907223985014
--   F | 1993 | 2307 | 4563 | 0.1547747668200222
--   F | 1994 | 2303 | 6866 | 0.15464524329807683
--   F | 1995 | 438  | 7304 | 0.026519467131794882
--   O | 1995 | 1403 | 1403 | 0.09228689897415812
--   O | 1996 | 2297 | 3700 | 0.1525264285257724
--   O | 1997 | 2287 | 5987 | 0.15052609121213625
--   O | 1998 | 1346 | 7333 | 0.08805715154621095
--   P | 1995 | 363  | 363  | 0.029773230093327028

-- test: windows 64
-- ordered
SELECT orderkey, count(*) OVER () AS total_rows, sum(custkey) OVER (ORDER BY orderkey DESC) AS rest FROM orders ORDER BY orderkey OFFSET 20 LIMIT 3;
-- returns: bigint | bigint | bigint
--   69 | 15000 | 11316027
--   70 | 15000 | 11315182
--   71 | 15000 | 11314538

-- test: windows 65
SELECT -regionkey AS regionkey, rank() OVER (ORDER BY regionkey) FROM region;
-- returns: bigint | bigint
--   -4 | 5
--   -3 | 4
--   -2 | 3
--   -1 | 2
--   0  | 1

-- test: windows 66
SELECT name, rank() OVER (ORDER BY (SELECT count(*) FROM supplier s WHERE s.nationkey = n.nationkey) DESC), sum((SELECT 2)) OVER (PARTITION BY nationkey IN (SELECT regionkey FROM region)) FROM nation n WHERE regionkey = 1;
-- returns: varchar(25) | bigint | bigint
--   ARGENTINA     | 3 | 6
--   BRAZIL        | 5 | 6
--   CANADA        | 3 | 6
--   PERU          | 2 | 4
--   UNITED STATES | 1 | 4

-- test: windows 67
SELECT sum(a * b % 1000), sum(c), sum(d) FROM (SELECT row_number() OVER (ORDER BY orderkey DESC) AS a, rank() OVER (PARTITION BY clerk ORDER BY orderdate) AS b, count(*) OVER (PARTITION BY custkey, orderstatus) AS c, count(*) OVER (PARTITION BY custkey ORDER BY orderdate) AS d FROM orders);
-- returns: bigint | bigint | bigint
--   7447251 | 132928 | 139252

-- test: windows 68
SELECT * FROM (SELECT name, nationkey, row_number() OVER (ORDER BY name) AS n, count(*) OVER () AS total FROM nation) WHERE nationkey > 21;
-- returns: varchar(25) | bigint | bigint | bigint
--   RUSSIA         | 22 | 21 | 25
--   UNITED KINGDOM | 23 | 23 | 25
--   UNITED STATES  | 24 | 24 | 25

-- test: windows 69
SELECT * FROM (SELECT name, regionkey, count(*) OVER (PARTITION BY regionkey) AS peers, rank() OVER (ORDER BY name) AS overall FROM nation) WHERE regionkey = 3 AND name > 'G';
-- returns: varchar(25) | bigint | bigint | bigint
--   GERMANY        | 3 | 5 | 9
--   ROMANIA        | 3 | 5 | 20
--   RUSSIA         | 3 | 5 | 21
--   UNITED KINGDOM | 3 | 5 | 23

-- test: windows 70
SELECT * FROM (SELECT nationkey, sum(nationkey) OVER (PARTITION BY nationkey % 3) AS s FROM nation) WHERE nationkey < 4;
-- returns: bigint | bigint
--   0 | 108
--   1 | 92
--   2 | 100
--   3 | 108

-- test: windows 71
SELECT * FROM (SELECT orderpriority, orderkey, row_number() OVER (PARTITION BY orderpriority ORDER BY totalprice DESC, orderkey) AS rn FROM orders) WHERE rn <= 2;
-- returns: varchar(15) | bigint | bigint
--   1-URGENT        | 6882  | 2
--   1-URGENT        | 44707 | 1
--   2-HIGH          | 29158 | 1
--   2-HIGH          | 39456 | 2
--   3-MEDIUM        | 15779 | 2
--   3-MEDIUM        | 52965 | 1
--   4-NOT SPECIFIED | 17571 | 2
--   4-NOT SPECIFIED | 59106 | 1
--   5-LOW           | 35460 | 1
--   5-LOW           | 45382 | 2

-- test: windows 72
SELECT count(*), sum(orderkey) FROM (SELECT *, row_number() OVER (PARTITION BY custkey ORDER BY orderdate DESC, orderkey DESC) AS rn FROM orders) WHERE rn = 1;
-- returns: bigint | bigint
--   1000 | 30001914

-- test: windows 73
SELECT mfgr, r, count(*) FROM (SELECT mfgr, dense_rank() OVER (PARTITION BY mfgr ORDER BY size DESC) AS r FROM part) WHERE 2 >= r GROUP BY 1, 2;
-- returns: varchar(25) | bigint | bigint
--   Manufacturer#1 | 1 | 5
--   Manufacturer#1 | 2 | 7
--   Manufacturer#2 | 1 | 12
--   Manufacturer#2 | 2 | 8
--   Manufacturer#3 | 1 | 2
--   Manufacturer#3 | 2 | 9
--   Manufacturer#4 | 1 | 4
--   Manufacturer#4 | 2 | 9
--   Manufacturer#5 | 1 | 8
--   Manufacturer#5 | 2 | 8

-- test: windows 74
SELECT * FROM (SELECT g, x, row_number() OVER (PARTITION BY g ORDER BY x DESC NULLS FIRST) AS rn FROM (VALUES ('a', 1), ('a', NULL), ('b', 2), ('b', 3), (NULL, 4), (NULL, 5)) t(g, x)) WHERE rn = 1;
-- returns: varchar(1) | integer | bigint
--   NULL | 5    | 1
--   a    | NULL | 1
--   b    | 3    | 1

-- test: windows 75
-- ordered
SELECT * FROM (SELECT name, row_number() OVER (ORDER BY acctbal DESC, custkey) AS rn FROM customer) WHERE rn BETWEEN 101 AND 104 ORDER BY rn;
-- returns: varchar(25) | bigint
--   Customer#000001181 | 101
--   Customer#000000461 | 102
--   Customer#000000474 | 103
--   Customer#000001436 | 104

-- test: windows 76
WITH t AS (SELECT rank() OVER (PARTITION BY nationkey ORDER BY mktsegment) AS r FROM customer) SELECT (SELECT count(*) FROM t WHERE r < 1), (SELECT count(*) FROM t WHERE r <= 1.5), (SELECT count(*) FROM t WHERE r IN (1, 12)), (SELECT count(*) FROM t WHERE r > 50), (SELECT count(*) FROM t WHERE r <= 10000000000);
-- returns: bigint | bigint | bigint | bigint | bigint
--   0 | 302 | 344 | 145 | 1500

-- test: windows 77
SELECT * FROM (SELECT name, regionkey, row_number() OVER (PARTITION BY regionkey ORDER BY name) AS rn FROM nation) WHERE (rn = 1 OR name = 'PERU') AND name <> 'ALGERIA';
-- returns: varchar(25) | bigint | bigint
--   ARGENTINA | 1 | 1
--   CHINA     | 2 | 1
--   EGYPT     | 4 | 1
--   FRANCE    | 3 | 1
--   PERU      | 1 | 4

-- test: windows 78
SELECT * FROM (SELECT name, row_number() OVER w AS rn, lead(name) OVER w AS runner_up, count(*) OVER (PARTITION BY regionkey) AS n FROM nation WINDOW w AS (PARTITION BY regionkey ORDER BY name DESC)) WHERE rn = 1;
-- returns: varchar(25) | bigint | varchar(25) | bigint
--   MOZAMBIQUE     | 1 | MOROCCO | 5
--   SAUDI ARABIA   | 1 | JORDAN  | 5
--   UNITED KINGDOM | 1 | RUSSIA  | 5
--   UNITED STATES  | 1 | PERU    | 5
--   VIETNAM        | 1 | JAPAN   | 5

-- test: windows 79
SELECT shipmode, count(*), max(rn) FROM (SELECT shipmode, row_number() OVER (PARTITION BY shipmode) AS rn FROM lineitem) WHERE rn <= 3 GROUP BY 1;
-- returns: varchar(10) | bigint | bigint
--   AIR     | 3 | 3
--   FOB     | 3 | 3
--   MAIL    | 3 | 3
--   RAIL    | 3 | 3
--   REG AIR | 3 | 3
--   SHIP    | 3 | 3
--   TRUCK   | 3 | 3

-- test: windows 80
SELECT count(*), sum(orderkey) FROM (SELECT orderkey, rank() OVER (PARTITION BY suppkey ORDER BY quantity DESC) AS r FROM lineitem) WHERE r <= 15;
-- returns: bigint | bigint
--   2205 | 64903605

-- test: windows 81
-- ordered
SELECT name, rank() OVER (ORDER BY regionkey DESC) AS r FROM nation ORDER BY r, name LIMIT 7;
-- returns: varchar(25) | bigint
--   EGYPT        | 1
--   IRAN         | 1
--   IRAQ         | 1
--   JORDAN       | 1
--   SAUDI ARABIA | 1
--   FRANCE       | 6
--   GERMANY      | 6

-- test: windows 82
WITH events(u, ts) AS (VALUES (1, TIMESTAMP '2024-05-01 10:00:00'), (1, TIMESTAMP '2024-05-01 10:30:00'), (1, TIMESTAMP '2024-05-01 11:00:01'), (2, TIMESTAMP '2024-05-01 10:05:00'), (1, TIMESTAMP '2024-05-01 11:10:00')),
marked AS (SELECT *, CASE WHEN ts - lag(ts) OVER (PARTITION BY u ORDER BY ts) <= INTERVAL '30' MINUTE THEN 0 ELSE 1 END AS starts FROM events),
numbered AS (SELECT *, sum(starts) OVER (PARTITION BY u ORDER BY ts) AS session_id FROM marked)
SELECT u, session_id, count(*), max(ts) - min(ts) FROM numbered GROUP BY 1, 2;
-- returns: integer | bigint | bigint | INTERVAL DAY TO SECOND
--   1 | 1 | 2 | 0 00:30:00.000
--   1 | 2 | 2 | 0 00:09:59.000
--   2 | 1 | 1 | 0 00:00:00.000

-- test: windows 83
SELECT orderstatus, orderdate AS valid_from, lead(orderdate, 1, DATE '9999-12-31') OVER (ORDER BY orderdate, orderkey) AS valid_to FROM (SELECT *, lag(orderstatus) OVER (ORDER BY orderdate, orderkey) AS before FROM orders WHERE custkey = 4) WHERE orderstatus IS DISTINCT FROM before;
-- returns: varchar(1) | date | date
--   F | 1992-03-29 | 1995-05-22
--   O | 1995-05-22 | 9999-12-31

-- test: windows 84
SELECT mktsegment, avg(acctbal) AS median FROM (SELECT mktsegment, acctbal, row_number() OVER (PARTITION BY mktsegment ORDER BY acctbal) AS i, count(*) OVER (PARTITION BY mktsegment) AS n FROM customer) WHERE i IN ((n + 1) / 2, (n + 2) / 2) GROUP BY 1;
-- returns: varchar(10) | double
--   AUTOMOBILE | 4680.6849999999995
--   BUILDING   | 4146.43
--   FURNITURE  | 4356.59
--   HOUSEHOLD  | 4283.095
--   MACHINERY  | 4082.87

-- test: windows 85
-- ordered
SELECT month, n, avg(n) OVER (ORDER BY month ROWS 2 PRECEDING) AS moving, n - lag(n, 12) OVER (ORDER BY month) AS yoy, sum(n) OVER (PARTITION BY year(month) ORDER BY month) AS ytd FROM (SELECT date_trunc('month', orderdate) AS month, count(*) AS n FROM orders GROUP BY 1) ORDER BY month DESC LIMIT 10;
-- returns: date | bigint | double | bigint | bigint
--   1998-08-01 | 12  | 128.66666666666666 | -189 | 1346
--   1998-07-01 | 198 | 191.0              | 5    | 1334
--   1998-06-01 | 176 | 190.66666666666666 | -12  | 1136
--   1998-05-01 | 199 | 198.66666666666666 | 8    | 960
--   1998-04-01 | 197 | 193.33333333333334 | 12   | 761
--   1998-03-01 | 200 | 188.0              | 2    | 564
--   1998-02-01 | 183 | 181.0              | -15  | 364
--   1998-01-01 | 181 | 184.33333333333334 | -12  | 181
--   1997-12-01 | 179 | 185.0              | -4   | 2287
--   1997-11-01 | 193 | 187.0              | 2    | 2108

-- test: windows 86
SELECT max(in_transit), max_by(day, (in_transit, day)) FROM (SELECT day, sum(sum(delta)) OVER (ORDER BY day) AS in_transit FROM (SELECT shipdate AS day, 1 AS delta FROM lineitem UNION ALL SELECT receiptdate, -1 FROM lineitem) GROUP BY day);
-- returns: bigint | date
--   467 | 1994-03-18

-- test: windows 87
SELECT orderkey, linenumber, quantity / sum(quantity) OVER (PARTITION BY orderkey) AS share, (quantity - avg(quantity) OVER (PARTITION BY orderkey)) / nullif(stddev_pop(quantity) OVER (PARTITION BY orderkey), 0) AS z FROM lineitem WHERE orderkey IN (2, 3, 5);
-- returns: bigint | integer | double | double
--   2 | 1 | 1.0                  | NULL
--   3 | 1 | 0.2542372881355932   | 1.0156203987098191
--   3 | 2 | 0.2768361581920904   | 1.2777159854736433
--   3 | 3 | 0.15254237288135594  | -0.16380974172739016
--   3 | 4 | 0.011299435028248588 | -1.8019071590012918
--   3 | 5 | 0.15819209039548024  | -0.0982858450364341
--   3 | 6 | 0.14689265536723164  | -0.22933363841834623
--   5 | 1 | 0.16483516483516483  | -1.0492552236961672
--   5 | 2 | 0.2857142857142857   | -0.29652865017500374
--   5 | 3 | 0.5494505494505495   | 1.3457838738711712

-- test: windows 88
SELECT i, v, first_value(v) OVER (PARTITION BY g ORDER BY i) AS filled FROM (SELECT i, v, count(v) OVER (ORDER BY i) AS g FROM (VALUES (1, NULL), (2, 'a'), (3, NULL), (4, NULL), (5, 'b'), (6, NULL)) t(i, v));
-- returns: integer | varchar(1) | varchar(1)
--   1 | NULL | NULL
--   2 | a    | a
--   3 | NULL | a
--   4 | NULL | a
--   5 | b    | b
--   6 | NULL | b

-- test: windows 89
SELECT i, exp(sum(ln(1 + r)) OVER (ORDER BY i)) AS growth, max(r) OVER (ORDER BY i) - r AS below_best FROM (VALUES (1, 0.1e0), (2, -0.25e0), (3, NULL), (4, 0.5e0)) t(i, r);
-- returns: integer | double | double
--   1 | 1.1                | 0.0
--   2 | 0.8250000000000001 | 0.35
--   3 | 0.8250000000000001 | NULL
--   4 | 1.2375             | 0.0

-- test: windows 90
SELECT * FROM (SELECT mktsegment, orderpriority, count(*) AS n, rank() OVER (PARTITION BY mktsegment ORDER BY count(*) DESC) AS r FROM customer JOIN orders USING (custkey) GROUP BY 1, 2) WHERE r = 1;
-- returns: varchar(10) | varchar(15) | bigint | bigint
--   AUTOMOBILE | 1-URGENT | 609 | 1
--   BUILDING   | 2-HIGH   | 773 | 1
--   FURNITURE  | 2-HIGH   | 619 | 1
--   HOUSEHOLD  | 1-URGENT | 602 | 1
--   MACHINERY  | 2-HIGH   | 525 | 1
