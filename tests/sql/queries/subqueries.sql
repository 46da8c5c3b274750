-- session: legacy_arithmetic_decimal_operators=true

-- test: subqueries 1
SELECT (SELECT max(name) FROM nation), (SELECT name FROM region WHERE regionkey = 9), (SELECT NULL), (SELECT (SELECT 1) + 1), (VALUES 'v') AS v;
-- returns: varchar(25) | varchar(25) | unknown | integer | varchar(1)
--   VIETNAM | NULL | NULL | 2 | v

-- test: subqueries 2
SELECT count(*), min(totalprice) FROM orders WHERE totalprice > (SELECT 2 * avg(totalprice) FROM orders);
-- returns: bigint | double
--   791 | 283812.08

-- test: subqueries 3
SELECT count(*) FROM nation WHERE nationkey <> (SELECT regionkey FROM region WHERE name = 'ATLANTIS');
-- returns: bigint
--   0

-- test: subqueries 4
SELECT name FROM nation WHERE nationkey BETWEEN (SELECT min(size) FROM part) AND (SELECT count(*) FROM region) - (SELECT 1.5);
-- returns: varchar(25)
--   ARGENTINA
--   BRAZIL
--   CANADA

-- test: subqueries 5
SELECT name FROM nation WHERE nationkey = (VALUES 1, 1);
-- fails: SUBQUERY_MULTIPLE_ROWS

-- test: subqueries 6
SELECT orderstatus, count(*) * 1e0 / (SELECT count(*) FROM orders), sum(shippriority + (SELECT 2)) FROM orders GROUP BY 1 HAVING count(*) > (SELECT count(*) FROM customer);
-- returns: varchar(1) | double | bigint
--   F | 0.48693333333333333 | 14608
--   O | 0.48886666666666667 | 14666

-- test: subqueries 7
SELECT nationkey > (SELECT avg(nationkey) FROM nation) AS upper_half, count(*) FROM nation GROUP BY 1;
-- returns: boolean | bigint
--   false | 13
--   true  | 12

-- test: subqueries 8
SELECT r.name, n.name FROM region r LEFT JOIN nation n ON n.regionkey = r.regionkey AND n.nationkey > (SELECT max(regionkey) * 5 FROM region);
-- returns: varchar(25) | varchar(25)
--   AFRICA      | NULL
--   AMERICA     | UNITED STATES
--   ASIA        | VIETNAM
--   EUROPE      | RUSSIA
--   EUROPE      | UNITED KINGDOM
--   MIDDLE EAST | NULL

-- test: subqueries 9
SELECT (SELECT name FROM nation ORDER BY name DESC OFFSET 1 LIMIT 1), (SELECT DISTINCT shippriority FROM orders), (SELECT 1 UNION SELECT 1), (WITH w AS (SELECT 4 AS x) SELECT x FROM w);
-- returns: varchar(25) | integer | integer | integer
--   UNITED STATES | 0 | 1 | 4

-- test: subqueries 10
SELECT (SELECT name FROM region LIMIT 1) = 1;
-- fails: TYPE_MISMATCH

-- test: subqueries 11
SELECT x, x IN (VALUES 1, NULL), x NOT IN (VALUES 1, NULL) FROM (VALUES 1, 3, NULL) t(x);
-- returns: integer | boolean | boolean
--   1    | true | false
--   3    | NULL | NULL
--   NULL | NULL | NULL

-- test: subqueries 12
SELECT x, x IN (SELECT nationkey FROM nation WHERE name < 'A'), x NOT IN (SELECT nationkey FROM nation WHERE name < 'A') FROM (VALUES 1, NULL) t(x);
-- returns: integer | boolean | boolean
--   1    | false | true
--   NULL | false | true

-- test: subqueries 13
SELECT x, x IN (SELECT CAST(NULL AS integer)), x NOT IN (SELECT IF(regionkey > 9, 1) FROM region) FROM (VALUES 1, NULL) t(x);
-- returns: integer | boolean | boolean
--   1    | NULL | NULL
--   NULL | NULL | NULL

-- test: subqueries 14
SELECT count(*), sum(custkey) FROM customer WHERE custkey IN (SELECT custkey FROM orders WHERE orderpriority = '1-URGENT');
-- returns: bigint | bigint
--   923 | 693631

-- test: subqueries 15
SELECT count(*), sum(custkey) FROM customer WHERE custkey NOT IN (SELECT custkey FROM orders);
-- returns: bigint | bigint
--   500 | 375750

-- test: subqueries 16
SELECT count(*) FROM customer WHERE custkey NOT IN (SELECT IF(orderkey <> 60000, custkey) FROM orders);
-- returns: bigint
--   0

-- test: subqueries 17
SELECT x FROM (VALUES 1, 7, NULL) t(x) WHERE x NOT IN (SELECT regionkey FROM region WHERE name = '');
-- returns: integer
--   1
--   7
--   NULL

-- test: subqueries 18
SELECT x FROM (VALUES 1, 7, NULL) t(x) WHERE (x IN (VALUES 1, NULL)) IS NULL;
-- returns: integer
--   7
--   NULL

-- test: subqueries 19
SELECT x FROM (VALUES 1, 7, 8) t(x) WHERE x > 5 AND x NOT IN (SELECT y FROM (VALUES 1, 7, NULL) u(y));
-- returns: integer

-- test: subqueries 20
SELECT x, x IN (SELECT y FROM (VALUES 1, 7, NULL) u(y)) FROM (VALUES 1, 7, 8) t(x) WHERE x > 5;
-- returns: integer | boolean
--   7 | true
--   8 | NULL

-- test: subqueries 21
SELECT name FROM nation WHERE nationkey IN (SELECT nationkey FROM supplier WHERE acctbal > 9500) OR regionkey NOT IN (SELECT regionkey FROM region WHERE name LIKE '%A%') OR name = 'IRAN';
-- returns: varchar(25)
--   FRANCE
--   GERMANY
--   IRAN
--   ROMANIA
--   RUSSIA
--   UNITED KINGDOM
--   UNITED STATES

-- test: subqueries 22
SELECT x, x IN (SELECT 1.0 UNION ALL SELECT 2.5), x IN (SELECT 2e0), x IN (SELECT TINYINT '1'), x + 0.5 IN (SELECT regionkey FROM region) FROM (VALUES 1, 2, 257) t(x);
-- returns: integer | boolean | boolean | boolean | boolean
--   1   | true  | false | true  | false
--   2   | false | true  | false | false
--   257 | false | false | false | false

-- test: subqueries 23
SELECT s, s IN (SELECT name FROM region), d IN (SELECT TIMESTAMP '2020-01-01 00:00:00'), a IN (SELECT ARRAY[1, 2]) FROM (VALUES ('ASIA', DATE '2020-01-01', ARRAY[1, 2]), ('asia', DATE '2020-01-02', ARRAY[1]), (NULL, NULL, NULL)) t(s, d, a);
-- returns: varchar(4) | boolean | boolean | boolean
--   ASIA | true  | true  | true
--   NULL | NULL  | NULL  | NULL
--   asia | false | false | false

-- test: subqueries 24
SELECT count(*), sum(orderkey) FROM orders WHERE (custkey, orderdate) IN (SELECT custkey, max(orderdate) FROM orders GROUP BY custkey);
-- returns: bigint | bigint
--   1004 | 30102728

-- test: subqueries 25
SELECT count(*) FROM partsupp WHERE (partkey, suppkey) NOT IN (SELECT partkey, suppkey FROM lineitem WHERE quantity > 10);
-- returns: bigint
--   18

-- test: subqueries 26
SELECT 3 IN (SELECT regionkey FROM region), 30 IN (SELECT regionkey FROM region), NULL IN (SELECT regionkey FROM region), (SELECT 2) IN (SELECT 2), (1 IN (SELECT 2)) IN (SELECT false);
-- returns: boolean | boolean | boolean | boolean | boolean
--   true | false | NULL | true | true

-- test: subqueries 27
SELECT name FROM customer WHERE custkey IN (SELECT custkey FROM orders GROUP BY custkey HAVING count(*) > 25 ORDER BY sum(totalprice) DESC LIMIT 4);
-- returns: varchar(25)
--   Customer#000000073
--   Customer#000001246
--   Customer#000001396
--   Customer#000001489

-- test: subqueries 28
SELECT custkey IN (SELECT custkey FROM orders) AS buyer, count(*), sum(CASE WHEN nationkey IN (SELECT nationkey FROM nation WHERE regionkey = 2) THEN 1 END) FROM customer GROUP BY 1;
-- returns: boolean | bigint | bigint
--   false | 500  | 112
--   true  | 1000 | 197

-- test: subqueries 29
SELECT nationkey, count(*) FROM supplier GROUP BY nationkey HAVING count(*) IN (SELECT regionkey + 6 FROM region);
-- returns: bigint | bigint
--   4  | 6
--   14 | 6
--   16 | 7
--   18 | 7
--   21 | 6
--   24 | 8

-- test: subqueries 30
SELECT r.name, n.name FROM region r LEFT JOIN nation n ON n.regionkey = r.regionkey AND n.nationkey IN (SELECT nationkey FROM supplier WHERE suppkey < 4);
-- returns: varchar(25) | varchar(25)
--   AFRICA      | ETHIOPIA
--   AMERICA     | ARGENTINA
--   AMERICA     | PERU
--   ASIA        | NULL
--   EUROPE      | NULL
--   MIDDLE EAST | NULL

-- test: subqueries 31
SELECT name FROM nation WHERE regionkey IN (SELECT regionkey, name FROM region);
-- fails: TYPE_MISMATCH

-- test: subqueries 32
SELECT name FROM nation WHERE regionkey IN (SELECT name FROM region);
-- fails: TYPE_MISMATCH

-- test: subqueries 33
SELECT count(*) FROM nation WHERE nationkey IN (SELECT regionkey FROM region WHERE nationkey < 3);
-- returns: bigint
--   3

-- test: subqueries 34
SELECT k, x, x IN (SELECT y FROM (VALUES (1, 10), (2, 10), (2, NULL), (3, NULL)) u(j, y) WHERE j = k) FROM (VALUES (1, 10), (1, 11), (1, NULL), (2, 10), (2, 11), (3, 10), (4, 10), (4, NULL), (NULL, 10)) t(k, x);
-- returns: integer | integer | boolean
--   1    | 10   | true
--   1    | 11   | false
--   1    | NULL | NULL
--   2    | 10   | true
--   2    | 11   | NULL
--   3    | 10   | NULL
--   4    | 10   | false
--   4    | NULL | false
--   NULL | 10   | false

-- test: subqueries 35
SELECT k, x FROM (VALUES (1, 10), (1, 11), (1, NULL), (2, 10), (2, 11), (4, 10), (4, NULL), (NULL, 10)) t(k, x) WHERE x NOT IN (SELECT y FROM (VALUES (1, 10), (2, 10), (2, NULL)) u(j, y) WHERE j = k);
-- returns: integer | integer
--   1    | 11
--   4    | 10
--   4    | NULL
--   NULL | 10

-- test: subqueries 36
SELECT count(*) FROM customer c WHERE 'P' IN (SELECT orderstatus FROM orders o WHERE o.custkey = c.custkey AND o.totalprice > c.acctbal * 30);
-- returns: bigint
--   204

-- test: subqueries 37
SELECT x, x NOT IN (SELECT y FROM (VALUES (1, 1), (2, 3), (3, NULL)) u(j, y) WHERE j < x) FROM (VALUES 1, 2, 3, 4, NULL) t(x);
-- returns: integer | boolean
--   1    | true
--   2    | true
--   3    | false
--   4    | NULL
--   NULL | true

-- test: subqueries 38
SELECT EXISTS (SELECT 1), EXISTS (SELECT NULL), EXISTS (SELECT 1 WHERE false), NOT EXISTS (SELECT * FROM region LIMIT 0), EXISTS (SELECT count(*) FROM region WHERE false), EXISTS (SELECT * FROM region OFFSET 5), EXISTS (VALUES (1, 2), (3, 4));
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   true | true | false | true | true | false | true

-- test: subqueries 39
SELECT name FROM region WHERE EXISTS (SELECT * FROM lineitem WHERE quantity = 50) AND NOT EXISTS (SELECT * FROM lineitem WHERE quantity > 50);
-- returns: varchar(25)
--   AFRICA
--   AMERICA
--   ASIA
--   EUROPE
--   MIDDLE EAST

-- test: subqueries 40
SELECT x, EXISTS (SELECT 1 FROM (VALUES 1, 1, NULL) u(y) WHERE y = x), NOT EXISTS (SELECT 1 FROM (VALUES 1, 1, NULL) u(y) WHERE y = x) FROM (VALUES 1, 1, 2, NULL) t(x);
-- returns: integer | boolean | boolean
--   1    | true  | false
--   1    | true  | false
--   2    | false | true
--   NULL | false | true

-- test: subqueries 41
SELECT x FROM (VALUES 1, 2, NULL, NULL) t(x) WHERE EXISTS (SELECT 1 FROM (VALUES 1, NULL) u(y) WHERE y IS NOT DISTINCT FROM x);
-- returns: integer
--   1
--   NULL
--   NULL

-- test: subqueries 42
SELECT x, EXISTS (SELECT 1 FROM (VALUES 1, 3, NULL) u(y) WHERE y > x), EXISTS (SELECT 1 FROM (VALUES 1, 1, NULL) u(y) WHERE y <> x) FROM (VALUES 1, 2, 3, NULL) t(x);
-- returns: integer | boolean | boolean
--   1    | true  | false
--   2    | true  | true
--   3    | false | true
--   NULL | false | false

-- test: subqueries 43
SELECT name FROM region r WHERE NOT EXISTS (SELECT 1 FROM nation n WHERE n.regionkey = r.regionkey AND r.name LIKE 'A%');
-- returns: varchar(25)
--   EUROPE
--   MIDDLE EAST

-- test: subqueries 44
SELECT x, EXISTS (SELECT 1 WHERE x > 1), EXISTS (SELECT 1 FROM region WHERE x = 1), EXISTS (SELECT x FROM region) FROM (VALUES 1, 2, NULL) t(x);
-- returns: integer | boolean | boolean | boolean
--   1    | false | true  | true
--   2    | true  | false | true
--   NULL | false | false | true

-- test: subqueries 45
SELECT count(*) FROM customer c WHERE c.acctbal < -900 OR EXISTS (SELECT 1 FROM orders o WHERE o.custkey = c.custkey AND o.totalprice > 400000) OR NOT EXISTS (SELECT 1 FROM supplier s WHERE s.nationkey = c.nationkey AND s.acctbal > 5000);
-- returns: bigint
--   210

-- test: subqueries 46
SELECT name FROM region r WHERE EXISTS (SELECT 1 FROM nation n WHERE n.nationkey = r.regionkey * 10 OR n.name = substr(r.name, 1, 0) OR n.nationkey + r.regionkey = 28);
-- returns: varchar(25)
--   AFRICA
--   AMERICA
--   ASIA
--   MIDDLE EAST

-- test: subqueries 47
SELECT name FROM nation n WHERE EXISTS (SELECT 1 FROM supplier s WHERE s.nationkey = n.nationkey GROUP BY s.nationkey HAVING count(*) > 5);
-- returns: varchar(25)
--   CHINA
--   EGYPT
--   KENYA
--   MOZAMBIQUE
--   UNITED STATES
--   VIETNAM

-- test: subqueries 48
SELECT custkey, EXISTS (SELECT max(totalprice) FROM orders o WHERE o.custkey = c.custkey), EXISTS (SELECT orderstatus FROM orders o WHERE o.custkey = c.custkey LIMIT 1) FROM customer c WHERE custkey < 5;
-- returns: bigint | boolean | boolean
--   1 | true | true
--   2 | true | true
--   3 | true | false
--   4 | true | true

-- test: subqueries 49
SELECT name FROM nation n WHERE EXISTS (SELECT 1 FROM customer c JOIN orders o ON o.custkey = c.custkey WHERE c.nationkey = n.nationkey AND o.totalprice > 420000);
-- returns: varchar(25)
--   FRANCE
--   MOROCCO
--   RUSSIA
--   UNITED STATES
--   VIETNAM

-- test: subqueries 50
SELECT name FROM nation n WHERE NOT EXISTS (SELECT 1 FROM (SELECT nationkey, acctbal FROM customer UNION ALL SELECT nationkey, acctbal FROM supplier) u WHERE u.nationkey = n.nationkey AND u.acctbal < -850);
-- returns: varchar(25)
--   BRAZIL
--   FRANCE
--   GERMANY
--   IRAQ
--   JAPAN
--   UNITED KINGDOM
--   VIETNAM

-- test: subqueries 51
SELECT r.name, n.name FROM region r LEFT JOIN nation n ON n.regionkey = r.regionkey AND n.nationkey < 3 WHERE NOT EXISTS (SELECT 1 FROM supplier s WHERE s.nationkey = n.nationkey AND s.suppkey < 10);
-- returns: varchar(25) | varchar(25)
--   AFRICA      | ALGERIA
--   AMERICA     | BRAZIL
--   ASIA        | NULL
--   EUROPE      | NULL
--   MIDDLE EAST | NULL

-- test: subqueries 52
SELECT mktsegment, count_if(EXISTS (SELECT 1 FROM orders o WHERE o.custkey = c.custkey AND orderstatus = 'P')), count(*) FILTER (WHERE NOT EXISTS (SELECT 1 FROM orders o WHERE o.custkey = c.custkey)) FROM customer c GROUP BY 1;
-- returns: varchar(10) | bigint | bigint
--   AUTOMOBILE | 71 | 103
--   BUILDING   | 65 | 90
--   FURNITURE  | 53 | 87
--   HOUSEHOLD  | 63 | 109
--   MACHINERY  | 52 | 111

-- test: subqueries 53
SELECT x, x = ANY (VALUES 2, 4), x <> ANY (VALUES 2, 4), x < ANY (VALUES 2, 4), x <= SOME (VALUES 2, 4), x > ANY (VALUES 2, 4), x >= SOME (VALUES 2, 4) FROM (VALUES 1, 2, 3, 4, 5) t(x);
-- returns: integer | boolean | boolean | boolean | boolean | boolean | boolean
--   1 | false | true | true  | true  | false | false
--   2 | true  | true | true  | true  | false | true
--   3 | false | true | true  | true  | true  | true
--   4 | true  | true | false | true  | true  | true
--   5 | false | true | false | false | true  | true

-- test: subqueries 54
SELECT x, x = ALL (VALUES 2, 4), x <> ALL (VALUES 2, 4), x < ALL (VALUES 2, 4), x <= ALL (VALUES 2, 4), x > ALL (VALUES 2, 4), x >= ALL (VALUES 2, 4) FROM (VALUES 1, 2, 3, 4, 5) t(x);
-- returns: integer | boolean | boolean | boolean | boolean | boolean | boolean
--   1 | false | true  | true  | true  | false | false
--   2 | false | false | false | true  | false | false
--   3 | false | true  | false | false | false | false
--   4 | false | false | false | false | false | true
--   5 | false | true  | false | false | true  | true

-- test: subqueries 55
SELECT x, x = ANY (VALUES 2, NULL), x <> ANY (VALUES 2, NULL), x < ANY (VALUES 2, NULL), x >= ANY (VALUES 2, NULL) FROM (VALUES 1, 2, 3, NULL) t(x);
-- returns: integer | boolean | boolean | boolean | boolean
--   1    | NULL | true | true | NULL
--   2    | true | NULL | NULL | true
--   3    | NULL | true | NULL | true
--   NULL | NULL | NULL | NULL | NULL

-- test: subqueries 56
WITH nothing AS (SELECT regionkey FROM region WHERE name = '') SELECT x, x = ALL (TABLE nothing), x <> ALL (TABLE nothing), x > ALL (TABLE nothing), x = ANY (TABLE nothing), x <> ANY (TABLE nothing), x < ANY (TABLE nothing) FROM (VALUES 1, NULL) t(x);
-- returns: integer | boolean | boolean | boolean | boolean | boolean | boolean
--   1    | true | true | true | false | false | false
--   NULL | true | true | true | false | false | false

-- test: subqueries 57
SELECT orderkey FROM orders WHERE totalprice >= ALL (SELECT totalprice FROM orders WHERE orderstatus = 'F');
-- returns: bigint
--   6882
--   17571
--   29158
--   39456
--   44707
--   52965
--   57376
--   59106

-- test: subqueries 58
SELECT shipmode FROM lineitem GROUP BY 1 HAVING count(*) <= ALL (SELECT count(*) FROM lineitem GROUP BY shipmode);
-- returns: varchar(10)
--   SHIP

-- test: subqueries 59
SELECT name FROM nation n WHERE nationkey >= ALL (SELECT nationkey FROM nation m WHERE m.regionkey = n.regionkey);
-- returns: varchar(25)
--   MOZAMBIQUE
--   SAUDI ARABIA
--   UNITED KINGDOM
--   UNITED STATES
--   VIETNAM

-- test: subqueries 60
SELECT k, x, x > ANY (SELECT y FROM (VALUES (1, 10), (2, 10), (2, NULL)) u(j, y) WHERE j = k), x > ALL (SELECT y FROM (VALUES (1, 10), (2, 10), (2, NULL)) u(j, y) WHERE j = k) FROM (VALUES (1, 5), (1, 15), (2, 5), (2, 15), (3, 5), (3, NULL)) t(k, x);
-- returns: integer | integer | boolean | boolean
--   1 | 5    | false | false
--   1 | 15   | true  | true
--   2 | 5    | NULL  | false
--   2 | 15   | true  | NULL
--   3 | 5    | false | true
--   3 | NULL | false | true

-- test: subqueries 61
SELECT count(*) FROM customer c WHERE (SELECT count(*) FROM orders o WHERE o.custkey = c.custkey) = 0;
-- returns: bigint
--   500

-- test: subqueries 62
SELECT k FROM (VALUES (1, 2), (2, 0), (3, 1), (NULL, 0)) t(k, n) WHERE n = (SELECT count(j) FROM (VALUES 1, 1, NULL) u(j) WHERE j = k);
-- returns: integer
--   1
--   2
--   NULL

-- test: subqueries 63
SELECT k, (SELECT count(*) + 1 FROM (VALUES 1, 1) u(j) WHERE j = k), (SELECT coalesce(sum(j), -1) FROM (VALUES 1, 1) u(j) WHERE j = k), (SELECT max(j) IS NULL FROM (VALUES 1, 1) u(j) WHERE j = k) FROM (VALUES 1, 1, 2, NULL) t(k);
-- returns: integer | bigint | bigint | boolean
--   1    | 3 | 2  | false
--   1    | 3 | 2  | false
--   2    | 1 | -1 | true
--   NULL | 1 | -1 | true

-- test: subqueries 64
SELECT k, (SELECT count(*) FROM (VALUES 1, 1) u(j) WHERE j = k GROUP BY j) FROM (VALUES 1, 2) t(k);
-- returns: integer | bigint
--   1 | 2
--   2 | NULL

-- test: subqueries 65
SELECT x, (SELECT count(*) FROM (VALUES 1, 2, 2, NULL) u(y) WHERE y < x), (SELECT sum(y) FROM (VALUES 1, 2, 2, NULL) u(y) WHERE y <= x OR x IS NULL) FROM (VALUES 1, 2, 2, 3, NULL) t(x);
-- returns: integer | bigint | bigint
--   1    | 0 | 1
--   2    | 1 | 5
--   2    | 1 | 5
--   3    | 3 | 5
--   NULL | 0 | 5

-- test: subqueries 66
SELECT n.name, (SELECT r.name FROM region r WHERE r.regionkey = n.nationkey) FROM nation n WHERE n.nationkey BETWEEN 3 AND 6;
-- returns: varchar(25) | varchar(25)
--   CANADA   | EUROPE
--   EGYPT    | MIDDLE EAST
--   ETHIOPIA | NULL
--   FRANCE   | NULL

-- test: subqueries 67
SELECT r.name, (SELECT n.name FROM nation n WHERE n.regionkey = r.regionkey) FROM region r;
-- fails: SUBQUERY_MULTIPLE_ROWS

-- test: subqueries 68
SELECT k, (SELECT v FROM (VALUES (1, 'a'), (2, 'b'), (2, 'c')) u(j, v) WHERE j = k) FROM (VALUES 1, 1, 3, NULL) t(k);
-- returns: integer | varchar(1)
--   1    | a
--   1    | a
--   3    | NULL
--   NULL | NULL

-- test: subqueries 69
SELECT k, (SELECT 'found' FROM region WHERE regionkey = k), (SELECT coalesce(nullif(name, 'AMERICA'), 'hidden') FROM region WHERE regionkey = k) FROM (VALUES BIGINT '1', 2, 9) t(k);
-- returns: bigint | varchar(5) | varchar(25)
--   1 | found | hidden
--   2 | found | ASIA
--   9 | NULL  | NULL

-- test: subqueries 70
SELECT x, (SELECT x + 1), (SELECT 'big' WHERE x > 1), (SELECT x) FROM (VALUES 1, 2, NULL) t(x);
-- returns: integer | integer | varchar(3) | integer
--   1    | 2    | NULL | 1
--   2    | 3    | big  | 2
--   NULL | NULL | NULL | NULL

-- test: subqueries 71
SELECT r.name, (SELECT max(n.nationkey) - r.regionkey FROM nation n WHERE n.regionkey = r.regionkey) FROM region r;
-- returns: varchar(25) | bigint
--   AFRICA      | 16
--   AMERICA     | 23
--   ASIA        | 19
--   EUROPE      | 20
--   MIDDLE EAST | 16

-- test: subqueries 72
SELECT custkey, (SELECT orderdate FROM orders o WHERE o.custkey = c.custkey ORDER BY orderdate DESC LIMIT 1) FROM customer c WHERE custkey < 7;
-- returns: bigint | date
--   1 | 1998-03-29
--   2 | 1998-05-18
--   3 | NULL
--   4 | 1998-06-24
--   5 | 1998-04-29
--   6 | NULL

-- test: subqueries 73
SELECT k, (SELECT DISTINCT v FROM (VALUES (1, 'a'), (1, 'a'), (2, NULL)) u(j, v) WHERE j = k) FROM (VALUES 1, 2, 3) t(k);
-- returns: integer | varchar(1)
--   1 | a
--   2 | NULL
--   3 | NULL

-- test: subqueries 74
SELECT count(*), sum(orderkey) FROM orders o WHERE totalprice > (SELECT 2 * avg(totalprice) FROM orders p WHERE p.custkey = o.custkey AND p.orderdate < o.orderdate);
-- returns: bigint | bigint
--   1491 | 44692862

-- test: subqueries 75
SELECT p.partkey, ps.suppkey FROM part p JOIN partsupp ps ON ps.partkey = p.partkey WHERE p.partkey < 6 AND ps.supplycost = (SELECT max(supplycost) FROM partsupp q WHERE q.partkey = p.partkey AND q.suppkey <> 2);
-- returns: bigint | bigint
--   1 | 27
--   2 | 28
--   3 | 4
--   4 | 30
--   5 | 81

-- test: subqueries 76
SELECT n.name, (SELECT count(*) FROM customer c WHERE c.nationkey = n.nationkey AND c.custkey % 5 = r.regionkey) FROM nation n JOIN region r ON r.regionkey = n.regionkey WHERE r.name = 'EUROPE';
-- returns: varchar(25) | bigint
--   FRANCE         | 8
--   GERMANY        | 15
--   ROMANIA        | 12
--   RUSSIA         | 10
--   UNITED KINGDOM | 10

-- test: subqueries 77
SELECT regionkey, count(*), (SELECT name FROM region r WHERE r.regionkey = n.regionkey) FROM nation n GROUP BY regionkey;
-- returns: bigint | bigint | varchar(25)
--   0 | 5 | AFRICA
--   1 | 5 | AMERICA
--   2 | 5 | ASIA
--   3 | 5 | EUROPE
--   4 | 5 | MIDDLE EAST

-- test: subqueries 78
SELECT nationkey FROM supplier s GROUP BY nationkey HAVING count(*) * 10 > (SELECT count(*) FROM customer c WHERE c.nationkey = s.nationkey);
-- returns: bigint
--   14
--   16
--   18
--   21
--   24

-- test: subqueries 79
SELECT regionkey, (SELECT count(*) FROM supplier s WHERE s.nationkey = n.nationkey) FROM nation n GROUP BY regionkey;
-- fails: EXPRESSION_NOT_AGGREGATE

-- test: subqueries 80
SELECT regionkey, sum((SELECT count(*) FROM supplier s WHERE s.nationkey = n.nationkey)) FROM nation n GROUP BY regionkey;
-- returns: bigint | bigint
--   0 | 21
--   1 | 20
--   2 | 27
--   3 | 20
--   4 | 12

-- test: subqueries 81
-- ordered
SELECT name FROM nation n ORDER BY (SELECT max(acctbal) FROM supplier s WHERE s.nationkey = n.nationkey) DESC, name LIMIT 4;
-- returns: varchar(25)
--   UNITED STATES
--   GERMANY
--   FRANCE
--   BRAZIL

-- test: subqueries 82
SELECT custkey, CASE WHEN EXISTS (SELECT 1 FROM orders o WHERE o.custkey = c.custkey) THEN (SELECT min(orderdate) FROM orders o WHERE o.custkey = c.custkey) ELSE (SELECT min(orderdate) FROM orders) END FROM customer c WHERE custkey < 5;
-- returns: bigint | date
--   1 | 1993-06-05
--   2 | 1993-02-19
--   3 | 1992-01-01
--   4 | 1992-03-29

-- test: subqueries 83
SELECT name, (SELECT array_agg(n.name ORDER BY n.name DESC) FROM nation n WHERE n.regionkey = r.regionkey AND n.nationkey < 5) FROM region r;
-- returns: varchar(25) | array(varchar(25))
--   AFRICA      | ["ALGERIA"]
--   AMERICA     | ["CANADA", "BRAZIL", "ARGENTINA"]
--   ASIA        | NULL
--   EUROPE      | NULL
--   MIDDLE EAST | ["EGYPT"]

-- test: subqueries 84
SELECT regionkey, (SELECT max(regionkey) FROM nation WHERE nationkey < 4), (SELECT max(t.regionkey) FROM nation t WHERE t.nationkey < 2) FROM region t;
-- returns: bigint | bigint | bigint
--   0 | 1 | 1
--   1 | 1 | 1
--   2 | 1 | 1
--   3 | 1 | 1
--   4 | 1 | 1

-- test: subqueries 85
SELECT (SELECT count(*) FROM nation n WHERE n.regionkey = r.missing) FROM region r;
-- fails: COLUMN_NOT_FOUND

-- test: subqueries 86
SELECT name FROM nation n WHERE EXISTS (SELECT 1 FROM customer c WHERE c.nationkey = n.nationkey AND EXISTS (SELECT 1 FROM orders o WHERE o.custkey = c.custkey AND o.orderstatus = 'P' AND NOT EXISTS (SELECT 1 FROM lineitem l WHERE l.orderkey = o.orderkey AND l.quantity < 30)));
-- returns: varchar(25)
--   ALGERIA
--   BRAZIL
--   EGYPT
--   ETHIOPIA
--   INDIA
--   INDONESIA
--   IRAN
--   JAPAN
--   JORDAN
--   KENYA
--   MOZAMBIQUE
--   ROMANIA
--   SAUDI ARABIA
--   VIETNAM

-- test: subqueries 87
SELECT r.name, (SELECT count(*) FROM nation n WHERE n.regionkey = r.regionkey AND (SELECT count(*) FROM supplier s WHERE s.nationkey = n.nationkey AND s.acctbal > 8000) = 0) FROM region r;
-- returns: varchar(25) | bigint
--   AFRICA      | 2
--   AMERICA     | 1
--   ASIA        | 5
--   EUROPE      | 1
--   MIDDLE EAST | 4

-- test: subqueries 88
SELECT name FROM region r WHERE NOT EXISTS (SELECT 1 FROM nation n WHERE n.regionkey = r.regionkey AND NOT EXISTS (SELECT 1 FROM supplier s WHERE s.nationkey = n.nationkey AND s.acctbal > 3000));
-- returns: varchar(25)
--   AFRICA
--   AMERICA
--   ASIA
--   EUROPE

-- test: subqueries 89
SELECT name FROM nation n WHERE nationkey IN (SELECT nationkey FROM customer c WHERE acctbal > 9000 AND (SELECT count(*) FROM orders o WHERE o.custkey = c.custkey) > 24);
-- returns: varchar(25)
--   ALGERIA
--   BRAZIL
--   CANADA
--   IRAQ
--   KENYA
--   MOZAMBIQUE

-- test: subqueries 90
SELECT name FROM nation n WHERE EXISTS (SELECT 1 FROM supplier s WHERE s.nationkey = n.nationkey AND s.suppkey IN (SELECT suppkey FROM partsupp WHERE availqty < 8));
-- returns: varchar(25)
--   ALGERIA
--   INDONESIA
--   IRAQ
--   MOZAMBIQUE

-- test: subqueries 91
WITH spend AS (SELECT c.nationkey, c.custkey, sum(totalprice) AS total FROM customer c JOIN orders o ON o.custkey = c.custkey GROUP BY 1, 2) SELECT nationkey, custkey FROM spend a WHERE nationkey < 4 AND (SELECT count(*) FROM spend b WHERE b.nationkey = a.nationkey AND b.total > a.total) < 2;
-- returns: bigint | bigint
--   0 | 73
--   0 | 643
--   1 | 1144
--   1 | 1492
--   2 | 487
--   2 | 670
--   3 | 898
--   3 | 1396
