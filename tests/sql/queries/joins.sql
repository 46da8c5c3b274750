-- session: legacy_arithmetic_decimal_operators=true

-- test: joins 1
SELECT * FROM (VALUES (1, 'a'), (2, 'b'), (2, 'c'), (NULL, 'd')) l(k, x) JOIN (VALUES (2, 'p'), (2, 'q'), (3, 'r'), (NULL, 's')) r(k, y) ON l.k = r.k;
-- returns: integer | varchar(1) | integer | varchar(1)
--   2 | b | 2 | p
--   2 | b | 2 | q
--   2 | c | 2 | p
--   2 | c | 2 | q

-- test: joins 2
SELECT * FROM (VALUES (1, 'a'), (2, 'b'), (2, 'c'), (NULL, 'd')) l(k, x) LEFT JOIN (VALUES (2, 'p'), (2, 'q'), (3, 'r'), (NULL, 's')) r(k, y) ON l.k = r.k;
-- returns: integer | varchar(1) | integer | varchar(1)
--   1    | a | NULL | NULL
--   2    | b | 2    | p
--   2    | b | 2    | q
--   2    | c | 2    | p
--   2    | c | 2    | q
--   NULL | d | NULL | NULL

-- test: joins 3
SELECT * FROM (VALUES (1, 'a'), (2, 'b'), (2, 'c'), (NULL, 'd')) l(k, x) RIGHT OUTER JOIN (VALUES (2, 'p'), (2, 'q'), (3, 'r'), (NULL, 's')) r(k, y) ON r.k = l.k;
-- returns: integer | varchar(1) | integer | varchar(1)
--   2    | b    | 2    | p
--   2    | b    | 2    | q
--   2    | c    | 2    | p
--   2    | c    | 2    | q
--   NULL | NULL | 3    | r
--   NULL | NULL | NULL | s

-- test: joins 4
SELECT count(*), count(c.custkey), count(o.orderkey), sum(o.totalprice) FROM customer c LEFT JOIN orders o ON c.custkey = o.custkey;
-- returns: bigint | bigint | bigint | double
--   15500 | 15500 | 15000 | 2127396830.0200014

-- test: joins 5
SELECT count(*), count(c.custkey), count(o.orderkey), sum(c.acctbal) FROM orders o RIGHT JOIN customer c ON c.custkey = nullif(o.custkey, 79);
-- returns: bigint | bigint | bigint | double
--   15469 | 15469 | 14968 | 67152027.57000004

-- test: joins 6
SELECT count(*), count(partkey), count(orderkey), count_if(partkey = orderkey) FROM part FULL JOIN orders ON nullif(partkey, 1) = nullif(orderkey, 2);
-- returns: bigint | bigint | bigint | bigint
--   16499 | 2000 | 15000 | 501

-- test: joins 7
SELECT count(*), sum(a.custkey - 2 * b.suppkey) FROM (SELECT custkey, custkey % 2 AS k FROM customer) a JOIN (SELECT suppkey, IF(suppkey > 3, 1) AS k FROM supplier) b ON a.k = b.k;
-- returns: bigint | bigint
--   72750 | 46996500

-- test: joins 8
SELECT r.name, count(*), sum(orderkey) FROM region r JOIN lineitem l ON l.linenumber = r.regionkey GROUP BY 1;
-- returns: varchar(25) | bigint | bigint
--   AMERICA     | 15000 | 449872500
--   ASIA        | 12900 | 386605746
--   EUROPE      | 10717 | 320758616
--   MIDDLE EAST | 8626  | 257351397

-- test: joins 9
SELECT * FROM (VALUES (1, 1), (1, NULL), (NULL, 1), (NULL, NULL), (1, 2)) l(a, b) FULL JOIN (VALUES (1, 1), (1, NULL), (NULL, NULL), (2, 1)) r(a, b) ON l.a = r.a AND l.b = r.b;
-- returns: integer | integer | integer | integer
--   1    | 1    | 1    | 1
--   1    | 2    | NULL | NULL
--   1    | NULL | NULL | NULL
--   NULL | 1    | NULL | NULL
--   NULL | NULL | 1    | NULL
--   NULL | NULL | 2    | 1
--   NULL | NULL | NULL | NULL
--   NULL | NULL | NULL | NULL

-- test: joins 10
SELECT * FROM (VALUES 1, 2, NULL, NULL) l(k) JOIN (VALUES 2, 3, NULL) r(k) ON l.k IS NOT DISTINCT FROM r.k;
-- returns: integer | integer
--   2    | 2
--   NULL | NULL
--   NULL | NULL

-- test: joins 11
SELECT * FROM (VALUES (1, 'a'), (1, NULL), (NULL, NULL)) l(k, s) FULL JOIN (VALUES (1, NULL), (NULL, NULL), (1, 'b')) r(k, s) ON l.k = r.k AND l.s IS NOT DISTINCT FROM r.s;
-- returns: integer | varchar(1) | integer | varchar(1)
--   1    | NULL | 1    | NULL
--   1    | a    | NULL | NULL
--   NULL | NULL | 1    | b
--   NULL | NULL | NULL | NULL
--   NULL | NULL | NULL | NULL

-- test: joins 12
SELECT * FROM (VALUES 0, 1, NULL) l(k) LEFT JOIN (VALUES 0, 2, NULL) r(k) ON l.k = r.k OR (l.k IS NULL AND r.k IS NULL);
-- returns: integer | integer
--   0    | 0
--   1    | NULL
--   NULL | NULL

-- test: joins 13
SELECT * FROM (VALUES -1, 1, NULL) l(k) JOIN (VALUES 1, NULL) r(k) ON coalesce(l.k, -1) = coalesce(r.k, -1);
-- returns: integer | integer
--   -1   | NULL
--   1    | 1
--   NULL | NULL

-- test: joins 14
SELECT * FROM (VALUES TINYINT '1', TINYINT '-128', TINYINT '0') l(k) FULL JOIN (VALUES 1, -128, 128, 4294967296) r(k) ON l.k = r.k;
-- returns: tinyint | bigint
--   -128 | -128
--   0    | NULL
--   1    | 1
--   NULL | 128
--   NULL | 4294967296

-- test: joins 15
SELECT * FROM (VALUES -9223372036854775808, 9223372036854775807, 0, -1) l(k) LEFT JOIN (VALUES 9223372036854775807, -9223372036854775808, 0) r(k) ON l.k = r.k;
-- returns: bigint | bigint
--   -9223372036854775808 | -9223372036854775808
--   -1                   | NULL
--   0                    | 0
--   9223372036854775807  | 9223372036854775807

-- test: joins 16
SELECT * FROM (VALUES 1, 2, 3) l(k) LEFT JOIN (VALUES 1.00, 2.50, 2.99) r(k) ON l.k = r.k;
-- returns: integer | decimal(3, 2)
--   1 | 1.00
--   2 | NULL
--   3 | NULL

-- test: joins 17
SELECT * FROM (VALUES 1.5, -2.0, 0.1) l(k) FULL JOIN (VALUES DECIMAL '1.50000000000000000000', DECIMAL '-2', DECIMAL '0.10000000000000000001') r(k) ON l.k = r.k;
-- returns: decimal(2, 1) | decimal(21, 20)
--   -2.0 | -2.00000000000000000000
--   0.1  | NULL
--   1.5  | 1.50000000000000000000
--   NULL | 0.10000000000000000001

-- test: joins 18
SELECT * FROM (VALUES 9007199254740992, 9007199254740993, 5) l(k) JOIN (VALUES 9007199254740992e0, 5.5e0) r(k) ON l.k = r.k;
-- returns: bigint | double
--   9007199254740992 | 9007199254740992.0
--   9007199254740993 | 9007199254740992.0

-- test: joins 19
SELECT i, j FROM (VALUES (1, nan()), (2, 0e0), (3, infinity())) l(i, k) FULL JOIN (VALUES (1, nan()), (2, -0e0), (3, infinity())) r(j, k) ON l.k = r.k;
-- returns: integer | integer
--   1    | NULL
--   2    | 2
--   3    | 3
--   NULL | 1

-- test: joins 20
SELECT i, j FROM (VALUES (1, nan()), (2, 1e0), (3, NULL)) l(i, k) JOIN (VALUES (1, nan()), (2, 2e0), (3, NULL)) r(j, k) ON l.k IS NOT DISTINCT FROM r.k;
-- returns: integer | integer
--   1 | 1
--   3 | 3

-- test: joins 21
SELECT * FROM (VALUES 'a', 'A', 'a ', '', 'żółć', 'a long shared prefix 1') l(k) LEFT JOIN (VALUES 'a', '', 'żółć', 'a long shared prefix 2', 'a long shared prefix 1') r(k) ON l.k = r.k;
-- returns: varchar(22) | varchar(22)
--   ""                     | ""
--   A                      | NULL
--   a                      | a
--   "a "                   | NULL
--   a long shared prefix 1 | a long shared prefix 1
--   żółć                   | żółć

-- test: joins 22
SELECT * FROM (VALUES CAST('a' AS char(2)), CAST('bc' AS char(2))) l(k) FULL JOIN (VALUES CAST('a' AS char(5)), CAST('bcd' AS char(5))) r(k) ON l.k = r.k;
-- returns: char(2) | char(5)
--   NULL | "bcd  "
--   "a " | "a    "
--   bc   | NULL

-- test: joins 23
SELECT * FROM (VALUES DATE '2024-03-01', DATE '2024-03-02') l(d) LEFT JOIN (VALUES TIMESTAMP '2024-03-01 00:00:00.000000000', TIMESTAMP '2024-03-02 00:00:00.000000001') r(ts) ON d = ts;
-- returns: date | timestamp(9)
--   2024-03-01 | 2024-03-01 00:00:00.000000000
--   2024-03-02 | NULL

-- test: joins 24
SELECT i, j FROM (VALUES (1, true, X'01', INTERVAL '1' DAY), (2, false, X'', INTERVAL '0' DAY), (3, true, X'0100', INTERVAL '1' DAY)) l(i, b, v, d) LEFT JOIN (VALUES (7, true, X'01', INTERVAL '24' HOUR), (8, false, X'', INTERVAL '0' SECOND)) r(j, b, v, d) ON l.b = r.b AND l.v = r.v AND l.d = r.d;
-- returns: integer | integer
--   1 | 7
--   2 | 8
--   3 | NULL

-- test: joins 25
SELECT * FROM (VALUES (1, 'a'), (2, 'b'), (3, NULL)) l(a, b) LEFT JOIN (VALUES (1, 'a'), (2, 'c')) r(a, b) ON (l.a, l.b) = (r.a, r.b);
-- returns: integer | varchar(1) | integer | varchar(1)
--   1 | a    | 1    | a
--   2 | b    | NULL | NULL
--   3 | NULL | NULL | NULL

-- test: joins 26
SELECT v, name FROM (VALUES '1', '01', 'x', NULL) t(v) LEFT JOIN region ON try_cast(v AS bigint) = regionkey;
-- returns: varchar(2) | varchar(25)
--   01   | AMERICA
--   1    | AMERICA
--   NULL | NULL
--   x    | NULL

-- test: joins 27
SELECT * FROM region JOIN (VALUES '1') t(v) ON regionkey = v;
-- fails: TYPE_MISMATCH

-- test: joins 28
SELECT * FROM (VALUES ('a', 1), ('b', 2), ('c', NULL)) l(x, k) JOIN (VALUES (2, 'p'), (3, 'q'), (NULL, 'r')) r(k, y) USING (k);
-- returns: integer | varchar(1) | varchar(1)
--   2 | b | p

-- test: joins 29
SELECT * FROM (VALUES ('a', 1), ('b', 2), ('c', NULL)) l(x, k) FULL JOIN (VALUES (2, 'p'), (3, 'q'), (NULL, 'r')) r(k, y) USING (k);
-- returns: integer | varchar(1) | varchar(1)
--   1    | a    | NULL
--   2    | b    | p
--   3    | NULL | q
--   NULL | NULL | r
--   NULL | c    | NULL

-- test: joins 30
SELECT k, l.*, r.* FROM (VALUES ('a', 1), ('b', 2)) l(x, k) RIGHT JOIN (VALUES (2, 'p'), (3, 'q')) r(k, y) USING (k);
-- returns: integer | varchar(1) | varchar(1)
--   2 | b    | p
--   3 | NULL | q

-- test: joins 31
SELECT * FROM (VALUES (1, 'a', 10), (2, 'b', 20)) l(a, b, v) LEFT JOIN (VALUES ('a', 1, 30), ('z', 2, 40)) r(b, a, v) USING (B, "a");
-- returns: varchar(1) | integer | integer | integer
--   a | 1 | 10 | 30
--   b | 2 | 20 | NULL

-- test: joins 32
SELECT * FROM (VALUES (1, 'a'), (2, 'b')) l(k, s) FULL JOIN (VALUES (1.0, 'a'), (2.5, 'bcd')) r(k, s) USING (k, s);
-- returns: decimal(11, 1) | varchar(3)
--   1.0 | a
--   2.0 | b
--   2.5 | bcd

-- test: joins 33
SELECT * FROM (VALUES (1, 'a'), (2, 'a')) a(k, x) FULL JOIN (VALUES (2, 'b'), (3, 'b')) b(k, y) USING (k) FULL JOIN (VALUES (1, 'c'), (3, 'c'), (4, 'c')) c(k, z) USING (k);
-- returns: integer | varchar(1) | varchar(1) | varchar(1)
--   1 | a    | NULL | c
--   2 | a    | b    | NULL
--   3 | NULL | b    | c
--   4 | NULL | NULL | c

-- test: joins 34
SELECT k, x, y FROM (VALUES (1, 'a'), (2, 'b')) l(k, x) FULL JOIN (VALUES (2, 'p'), (3, 'q'), (4, 'r')) r(k, y) USING (k) WHERE k IN (1, 3);
-- returns: integer | varchar(1) | varchar(1)
--   1 | a    | NULL
--   3 | NULL | q

-- test: joins 35
SELECT regionkey, region.name, count(custkey), count(DISTINCT nationkey) FROM customer JOIN nation USING (nationkey) JOIN region USING (regionkey) GROUP BY regionkey, region.name;
-- returns: bigint | varchar(25) | bigint | bigint
--   0 | AFRICA      | 302 | 5
--   1 | AMERICA     | 300 | 5
--   2 | ASIA        | 309 | 5
--   3 | EUROPE      | 272 | 5
--   4 | MIDDLE EAST | 317 | 5

-- test: joins 36
SELECT nation.regionkey FROM nation JOIN region USING (regionkey);
-- fails: COLUMN_NOT_FOUND

-- test: joins 37
SELECT * FROM nation JOIN region USING (nationkey);
-- fails: COLUMN_NOT_FOUND

-- test: joins 38
SELECT * FROM nation JOIN region USING (regionkey, regionkey);
-- fails: DUPLICATE_COLUMN_NAME

-- test: joins 39
SELECT * FROM (VALUES 1) l(k) JOIN (VALUES 'a') r(k) USING (k);
-- fails: TYPE_MISMATCH

-- test: joins 40
SELECT name FROM nation JOIN region ON nation.regionkey = region.regionkey;
-- fails: AMBIGUOUS_NAME

-- test: joins 41
SELECT 1 FROM nation n, region r JOIN supplier s ON s.nationkey = n.nationkey;
-- fails: COLUMN_NOT_FOUND

-- test: joins 42
SELECT 1 FROM nation n JOIN region r ON n.regionkey;
-- fails: TYPE_MISMATCH

-- test: joins 43
SELECT 1 FROM nation n JOIN region r ON r.regionkey = max(n.regionkey);
-- fails: EXPRESSION_NOT_SCALAR

-- test: joins 44
SELECT 1 FROM nation n LEFT JOIN region r;
-- fails: SYNTAX_ERROR

-- test: joins 45
SELECT j.* FROM ((VALUES 1, 2) a(x) LEFT JOIN (VALUES 2, 3) b(y) ON x = y) AS j(p, q) WHERE j.p > 0;
-- returns: integer | integer
--   1 | NULL
--   2 | 2

-- test: joins 46
SELECT * FROM (VALUES 1, 3, NULL) l(a) FULL JOIN (VALUES 0, 2, 3, NULL) r(b) ON a < b;
-- returns: integer | integer
--   1    | 2
--   1    | 3
--   3    | NULL
--   NULL | 0
--   NULL | NULL
--   NULL | NULL

-- test: joins 47
SELECT * FROM (VALUES 1, 1, NULL) l(a) RIGHT JOIN (VALUES 1, 2, NULL) r(b) ON a <> b;
-- returns: integer | integer
--   1    | 2
--   1    | 2
--   NULL | 1
--   NULL | NULL

-- test: joins 48
SELECT band, count(orderkey) FROM (VALUES ('low', 0, 50000), ('mid', 50000, 200000), ('high', 200000, NULL), ('none', 9, 1)) b(band, lo, hi) LEFT JOIN orders ON totalprice >= lo AND (totalprice < hi OR hi IS NULL) GROUP BY band;
-- returns: varchar(4) | bigint
--   high | 3810
--   low  | 2277
--   mid  | 8913
--   none | 0

-- test: joins 49
SELECT count(*), sum(date_diff('day', a.orderdate, b.orderdate)) FROM orders a JOIN orders b ON a.custkey = b.custkey AND b.orderdate BETWEEN a.orderdate + INTERVAL '1' DAY AND a.orderdate + INTERVAL '30' DAY;
-- returns: bigint | bigint
--   3001 | 46421

-- test: joins 50
SELECT count(*), count(b.custkey) FROM customer a LEFT JOIN customer b ON a.nationkey = b.nationkey AND b.acctbal > a.acctbal + 9000;
-- returns: bigint | bigint
--   2653 | 1387

-- test: joins 51
SELECT * FROM (VALUES (1, 10), (2, 20), (3, NULL), (4, 40)) l(a, b) FULL JOIN (VALUES (1, 10), (9, 20), (3, 20), (NULL, NULL)) r(a, b) ON l.a = r.a OR l.b = r.b;
-- returns: integer | integer | integer | integer
--   1    | 10   | 1    | 10
--   2    | 20   | 3    | 20
--   2    | 20   | 9    | 20
--   3    | NULL | 3    | 20
--   4    | 40   | NULL | NULL
--   NULL | NULL | NULL | NULL

-- test: joins 52
SELECT count(*), sum(l.quantity) FROM lineitem l, part p WHERE (p.partkey = l.partkey AND p.size < 3 AND l.shipmode = 'AIR') OR (p.partkey = l.partkey AND p.size > 48) OR (l.partkey = p.partkey AND l.quantity = 1 AND p.brand = 'Brand#11');
-- returns: bigint | double
--   2636 | 65851.0

-- test: joins 53
SELECT n.name, r.name FROM nation n JOIN region r ON n.regionkey = r.regionkey WHERE (n.name = 'PERU' AND r.name = 'AMERICA') OR r.name = 'ASIA' OR (n.name = 'IRAN' AND r.name = 'EUROPE');
-- returns: varchar(25) | varchar(25)
--   CHINA     | ASIA
--   INDIA     | ASIA
--   INDONESIA | ASIA
--   JAPAN     | ASIA
--   PERU      | AMERICA
--   VIETNAM   | ASIA

-- test: joins 54
SELECT pattern, count(name) FROM (VALUES 'I%', '%IA', '_E%', 'Q%', NULL) p(pattern) LEFT JOIN nation ON name LIKE pattern GROUP BY 1;
-- returns: varchar(3) | bigint
--   %IA  | 7
--   I%   | 4
--   NULL | 0
--   Q%   | 0
--   _E%  | 3

-- test: joins 55
SELECT ids, name FROM (VALUES ARRAY[0, 4], ARRAY[], ARRAY[NULL, 2]) t(ids) LEFT JOIN region ON contains(ids, regionkey);
-- returns: array(integer) | varchar(25)
--   [0, 4]    | AFRICA
--   [0, 4]    | MIDDLE EAST
--   [null, 2] | ASIA
--   []        | NULL

-- test: joins 56
SELECT n.nationkey, r.name FROM nation n JOIN region r ON CASE WHEN n.nationkey < 3 THEN n.nationkey = r.regionkey ELSE n.nationkey + r.regionkey = 26 END;
-- returns: bigint | varchar(25)
--   0  | AFRICA
--   1  | AMERICA
--   2  | ASIA
--   22 | MIDDLE EAST
--   23 | EUROPE
--   24 | ASIA

-- test: joins 57
SELECT * FROM (VALUES (1, 5), (1, 9), (2, 1), (3, NULL)) l(k, a) FULL JOIN (VALUES (1, 7), (1, 3), (2, 0), (3, 4)) r(k, b) ON l.k = r.k AND a < b;
-- returns: integer | integer | integer | integer
--   1    | 5    | 1    | 7
--   1    | 9    | NULL | NULL
--   2    | 1    | NULL | NULL
--   3    | NULL | NULL | NULL
--   NULL | NULL | 1    | 3
--   NULL | NULL | 2    | 0
--   NULL | NULL | 3    | 4

-- test: joins 58
SELECT * FROM (VALUES 1, NULL) l(a) LEFT JOIN (SELECT nationkey, name FROM nation WHERE length(name) > 99) r ON a = nationkey;
-- returns: integer | bigint | varchar(25)
--   1    | NULL | NULL
--   NULL | NULL | NULL

-- test: joins 59
SELECT * FROM (SELECT nationkey FROM nation WHERE length(name) > 99) l FULL JOIN (VALUES 1, NULL) r(b) ON b = nationkey;
-- returns: bigint | integer
--   NULL | 1
--   NULL | NULL

-- test: joins 60
SELECT * FROM (SELECT 1 AS a WHERE false) l FULL JOIN (SELECT name FROM region LIMIT 0) r ON true;
-- returns: integer | varchar(25)

-- test: joins 61
SELECT count(*), sum(quantity) FROM lineitem l JOIN part p ON l.partkey = p.partkey WHERE p.name = 'no such part';
-- returns: bigint | double
--   0 | NULL

-- test: joins 62
SELECT count(*), max(r.name) FROM region r CROSS JOIN (SELECT * FROM nation WHERE name < 'A') n;
-- returns: bigint | varchar(25)
--   0 | NULL

-- test: joins 63
SELECT r.name, n, m FROM region r CROSS JOIN (SELECT count(*) AS n, max(name) AS m FROM nation WHERE name < 'A');
-- returns: varchar(25) | bigint | varchar(25)
--   AFRICA      | 0 | NULL
--   AMERICA     | 0 | NULL
--   ASIA        | 0 | NULL
--   EUROPE      | 0 | NULL
--   MIDDLE EAST | 0 | NULL

-- test: joins 64
SELECT * FROM (VALUES 1, 2) l(a) FULL JOIN (VALUES 1, 3) r(b) ON false;
-- returns: integer | integer
--   1    | NULL
--   2    | NULL
--   NULL | 1
--   NULL | 3

-- test: joins 65
SELECT count(*), count(n.name) FROM orders o LEFT JOIN (SELECT name, IF(nationkey > 99, nationkey) AS k FROM nation) n ON o.custkey = n.k;
-- returns: bigint | bigint
--   15000 | 0

-- test: joins 66
SELECT r.name, n.name FROM region r LEFT JOIN nation n ON n.regionkey = r.regionkey AND n.name LIKE 'I%';
-- returns: varchar(25) | varchar(25)
--   AFRICA      | NULL
--   AMERICA     | NULL
--   ASIA        | INDIA
--   ASIA        | INDONESIA
--   EUROPE      | NULL
--   MIDDLE EAST | IRAN
--   MIDDLE EAST | IRAQ

-- test: joins 67
SELECT r.name, n.name FROM region r LEFT JOIN nation n ON n.regionkey = r.regionkey WHERE n.name LIKE 'I%';
-- returns: varchar(25) | varchar(25)
--   ASIA        | INDIA
--   ASIA        | INDONESIA
--   MIDDLE EAST | IRAN
--   MIDDLE EAST | IRAQ

-- test: joins 68
SELECT r.name, n.name FROM region r LEFT JOIN nation n ON n.regionkey = r.regionkey AND r.name = 'ASIA';
-- returns: varchar(25) | varchar(25)
--   AFRICA      | NULL
--   AMERICA     | NULL
--   ASIA        | CHINA
--   ASIA        | INDIA
--   ASIA        | INDONESIA
--   ASIA        | JAPAN
--   ASIA        | VIETNAM
--   EUROPE      | NULL
--   MIDDLE EAST | NULL

-- test: joins 69
SELECT * FROM (VALUES 1, 2, 3) l(a) FULL JOIN (VALUES 1, 2, 3) r(b) ON a = b AND a > 1 AND b < 3;
-- returns: integer | integer
--   1    | NULL
--   2    | 2
--   3    | NULL
--   NULL | 1
--   NULL | 3

-- test: joins 70
SELECT * FROM (VALUES 1, 2, 3) l(a) FULL JOIN (VALUES 2, 3, 4) r(b) ON a = b WHERE a < 3;
-- returns: integer | integer
--   1 | NULL
--   2 | 2

-- test: joins 71
SELECT * FROM (VALUES 1, 2, 3) l(a) FULL JOIN (VALUES 2, 3, 4) r(b) ON a = b WHERE a = 1 OR b = 4;
-- returns: integer | integer
--   1    | NULL
--   NULL | 4

-- test: joins 72
SELECT count(*), sum(c.custkey) FROM customer c LEFT JOIN orders o ON o.custkey = c.custkey AND o.orderdate >= DATE '1998-01-01' WHERE o.orderkey IS NULL;
-- returns: bigint | bigint
--   778 | 588077

-- test: joins 73
SELECT * FROM (VALUES 1, 2, 3) l(k) LEFT JOIN (VALUES (1, NULL), (1, 5), (2, 6)) r(k, v) ON l.k = r.k WHERE v IS NULL;
-- returns: integer | integer | integer
--   1 | 1    | NULL
--   3 | NULL | NULL

-- test: joins 74
SELECT * FROM (VALUES 1, 2, NULL) l(a) FULL JOIN (VALUES 2, 3, NULL) r(b) ON a = b WHERE a IS NULL OR b IS NULL;
-- returns: integer | integer
--   1    | NULL
--   NULL | 3
--   NULL | NULL
--   NULL | NULL

-- test: joins 75
SELECT * FROM (VALUES 1, 2, 3) l(k) LEFT JOIN (VALUES (1, 10), (2, 0)) r(k, v) ON l.k = r.k WHERE coalesce(v, 0) = 0;
-- returns: integer | integer | integer
--   2 | 2    | 0
--   3 | NULL | NULL

-- test: joins 76
SELECT * FROM (VALUES 1, 2, 3) l(k) LEFT JOIN (VALUES (1, 10), (2, 20)) r(k, v) ON l.k = r.k WHERE v IS DISTINCT FROM 10 AND CASE WHEN v > 15 THEN false ELSE true END;
-- returns: integer | integer | integer
--   3 | NULL | NULL

-- test: joins 77
SELECT * FROM (VALUES 1, 2, 3, 4) l(k) LEFT JOIN (VALUES (1, 10), (2, 20)) r(k, v) ON l.k = r.k WHERE NOT (v = 10 AND l.k < 4);
-- returns: integer | integer | integer
--   2 | 2    | 20
--   4 | NULL | NULL

-- test: joins 78
SELECT * FROM (VALUES 1, 2, 3) l(k) LEFT JOIN (VALUES (1, 10), (2, 2)) r(k, v) ON l.k = r.k WHERE l.k IN (v, 3) AND nullif(l.k, v + 1) > 0;
-- returns: integer | integer | integer
--   2 | 2    | 2
--   3 | NULL | NULL

-- test: joins 79
SELECT * FROM (VALUES 1, 2, 9) l(k) LEFT JOIN (VALUES (1, 0), (2, 5)) r(k, lo) ON l.k = r.k WHERE l.k NOT BETWEEN lo AND 5;
-- returns: integer | integer | integer
--   2 | 2    | 5
--   9 | NULL | NULL

-- test: joins 80
SELECT r.name, flag, c, missing FROM region r LEFT JOIN (SELECT nationkey, 1 AS flag, coalesce(name, 'none') AS c, name IS NULL AS missing FROM nation WHERE nationkey < 2) n ON n.nationkey = r.regionkey;
-- returns: varchar(25) | integer | varchar(25) | boolean
--   AFRICA      | 1    | ALGERIA   | false
--   AMERICA     | 1    | ARGENTINA | false
--   ASIA        | NULL | NULL      | NULL
--   EUROPE      | NULL | NULL      | NULL
--   MIDDLE EAST | NULL | NULL      | NULL

-- test: joins 81
SELECT * FROM (SELECT a, 'left' AS side FROM (VALUES 1, 2) t(a)) l FULL JOIN (SELECT b, 'right' AS side FROM (VALUES 2, 3) t(b)) r ON a = b WHERE l.side IS NULL OR r.side = 'right';
-- returns: integer | varchar(4) | integer | varchar(5)
--   2    | left | 2 | right
--   NULL | NULL | 3 | right

-- test: joins 82
SELECT count(*), min(o.orderkey), max(l.orderkey) FROM orders o JOIN lineitem l ON o.orderkey = l.orderkey WHERE o.orderkey BETWEEN 100 AND 1000 AND l.orderkey NOT IN (101, 102) AND l.orderkey % 2 = 1;
-- returns: bigint | bigint | bigint
--   426 | 103 | 999

-- test: joins 83
SELECT count(*) FROM nation n JOIN region r ON n.regionkey = r.regionkey WHERE n.regionkey = 1 AND r.regionkey = 2;
-- returns: bigint
--   0

-- test: joins 84
SELECT * FROM (VALUES (1, 1), (2, 3), (NULL, NULL)) l(a, b) LEFT JOIN (VALUES 1, 2, 3) r(c) ON a = c AND b = c;
-- returns: integer | integer | integer
--   1    | 1    | 1
--   2    | 3    | NULL
--   NULL | NULL | NULL

-- test: joins 85
SELECT * FROM (VALUES 1, NULL) l(a) JOIN (VALUES 5, NULL) r(b) ON a = a;
-- returns: integer | integer
--   1 | 5
--   1 | NULL

-- test: joins 86
SELECT * FROM (VALUES 1, 2, 3) l(i) JOIN (VALUES 1e0, 2e0, 3e0) r(d) ON i = d WHERE i / 2 = 1 AND d / 2 > 1;
-- returns: integer | double
--   3 | 3.0

-- test: joins 87
SELECT count(*), count(s.suppkey) FROM customer c LEFT JOIN (SELECT * FROM supplier WHERE nationkey IN (3, 20)) s ON c.nationkey = s.nationkey AND c.acctbal > s.acctbal;
-- returns: bigint | bigint
--   1526 | 126

-- test: joins 88
SELECT count(*), sum(l.linenumber) FROM lineitem l JOIN (VALUES DATE '1992-03-01', DATE '1998-10-01', NULL) d(day) ON l.shipdate = d.day;
-- returns: bigint | bigint
--   18 | 46

-- test: joins 89
SELECT count(*) FROM orders o JOIN (SELECT * FROM (VALUES 60, NULL, 100) t(x)) r ON o.orderkey <= r.x;
-- returns: bigint
--   43

-- test: joins 90
SELECT * FROM (VALUES 1, 2, 3) a(x) LEFT JOIN ((VALUES 1, 2) b(y) JOIN (VALUES 2, 3) c(z) ON y = z) ON x = y;
-- returns: integer | integer | integer
--   1 | NULL | NULL
--   2 | 2    | 2
--   3 | NULL | NULL

-- test: joins 91
SELECT * FROM (VALUES 1, 2, 3) a(x) LEFT JOIN (VALUES 1, 2) b(y) LEFT JOIN (VALUES 0, 2) c(z) ON coalesce(y, 0) = z ON x = y;
-- returns: integer | integer | integer
--   1 | 1    | NULL
--   2 | 2    | 2
--   3 | NULL | NULL

-- test: joins 92
SELECT * FROM (VALUES 1, 2) a(x), (VALUES 1) b(y) RIGHT JOIN (VALUES 1, 5) c(z) ON y = z;
-- returns: integer | integer | integer
--   1 | 1    | 1
--   1 | NULL | 5
--   2 | 1    | 1
--   2 | NULL | 5

-- test: joins 93
SELECT * FROM (VALUES 1, 2) a(x) CROSS JOIN (VALUES 1) b(y) RIGHT JOIN (VALUES 1, 5) c(z) ON y = z;
-- returns: integer | integer | integer
--   1    | 1    | 1
--   2    | 1    | 1
--   NULL | NULL | 5

-- test: joins 94
SELECT * FROM (VALUES 1, 2) a(x) FULL JOIN (VALUES 2, 3) b(y) ON x = y FULL JOIN (VALUES 1, 3, 4) c(z) ON x = z;
-- returns: integer | integer | integer
--   1    | NULL | 1
--   2    | 2    | NULL
--   NULL | 3    | NULL
--   NULL | NULL | 3
--   NULL | NULL | 4

-- test: joins 95
SELECT * FROM (VALUES 1, 2) a(x), (VALUES 10, 20) b(y), (VALUES 11, 22, 21, 30) c(z) WHERE x + y = z;
-- returns: integer | integer | integer
--   1 | 10 | 11
--   1 | 20 | 21
--   2 | 20 | 22

-- test: joins 96
SELECT r.name, count(*), count(n.nationkey), coalesce(sum(n.nationkey), -1), count(coalesce(n.nationkey, 0)) FROM region r LEFT JOIN nation n ON n.regionkey = r.regionkey AND n.nationkey < 5 GROUP BY r.name;
-- returns: varchar(25) | bigint | bigint | bigint | bigint
--   AFRICA      | 1 | 1 | 0  | 1
--   AMERICA     | 3 | 3 | 6  | 3
--   ASIA        | 1 | 0 | -1 | 1
--   EUROPE      | 1 | 0 | -1 | 1
--   MIDDLE EAST | 1 | 1 | 4  | 1

-- test: joins 97
SELECT k, count(*), count(v), sum(v) FROM (VALUES 1, 1, 2, NULL) l(k) LEFT JOIN (VALUES (1, 10), (1, 20)) r(j, v) ON k = j GROUP BY k;
-- returns: integer | bigint | bigint | bigint
--   1    | 4 | 4 | 60
--   2    | 1 | 0 | NULL
--   NULL | 1 | 0 | NULL

-- test: joins 98
SELECT count(*), count(DISTINCT r.regionkey) FROM region r LEFT JOIN nation n ON n.regionkey = r.regionkey;
-- returns: bigint | bigint
--   25 | 5

-- test: joins 99
SELECT c.custkey, n FROM customer c LEFT JOIN (SELECT custkey, count(*) AS n FROM orders GROUP BY custkey) o ON o.custkey = c.custkey WHERE c.custkey < 10 AND (n IS NULL OR n > 20);
-- returns: bigint | bigint
--   3 | NULL
--   4 | 31
--   6 | NULL
--   7 | 24
--   9 | NULL

-- test: joins 100
SELECT n.name, src, count(k) FROM nation n LEFT JOIN (SELECT 's' AS src, nationkey AS k FROM supplier WHERE acctbal < 0 UNION ALL SELECT 'c', nationkey FROM customer WHERE acctbal < -950) u ON k = n.nationkey WHERE n.regionkey = 3 GROUP BY 1, 2;
-- returns: varchar(25) | varchar(1) | bigint
--   FRANCE         | NULL | 0
--   GERMANY        | NULL | 0
--   ROMANIA        | NULL | 0
--   RUSSIA         | s    | 2
--   UNITED KINGDOM | NULL | 0

-- test: joins 101
SELECT a.name, l.name FROM nation a JOIN nation b ON b.nationkey = a.nationkey + 2 JOIN nation c ON c.nationkey = b.nationkey + 2 JOIN nation d ON d.nationkey = c.nationkey + 2 JOIN nation e ON e.nationkey = d.nationkey + 2 JOIN nation f ON f.nationkey = e.nationkey + 2 JOIN nation g ON g.nationkey = f.nationkey + 2 JOIN nation h ON h.nationkey = g.nationkey + 2 JOIN nation i ON i.nationkey = h.nationkey + 2 JOIN nation j ON j.nationkey = i.nationkey + 2 JOIN nation k ON k.nationkey = j.nationkey + 2 LEFT JOIN nation l ON l.nationkey = k.nationkey + 2;
-- returns: varchar(25) | varchar(25)
--   ALGERIA   | RUSSIA
--   ARGENTINA | UNITED KINGDOM
--   BRAZIL    | UNITED STATES
--   CANADA    | NULL
--   EGYPT     | NULL

-- test: joins 102
WITH edge(a, b) AS (SELECT nationkey, (nationkey * 7 + regionkey) % 25 FROM nation UNION SELECT nationkey, regionkey FROM nation UNION SELECT regionkey, nationkey FROM nation) SELECT count(*), sum(x.a * y.a + z.a) FROM edge x, edge y, edge z WHERE x.b = y.a AND y.b = z.a AND z.b = x.a;
-- returns: bigint | bigint
--   55 | 1824

-- test: joins 103
SELECT r.name, count(DISTINCT n.nationkey), count(DISTINCT c.custkey), count(DISTINCT o.orderkey), count(l.orderkey) FROM region r LEFT JOIN nation n ON n.regionkey = r.regionkey AND n.name > 'J' LEFT JOIN customer c ON c.nationkey = n.nationkey AND c.acctbal > 9000 LEFT JOIN orders o ON o.custkey = c.custkey AND o.orderstatus = 'P' LEFT JOIN lineitem l ON l.orderkey = o.orderkey AND l.shipmode = 'AIR' GROUP BY 1;
-- returns: varchar(25) | bigint | bigint | bigint | bigint
--   AFRICA      | 3 | 21 | 3 | 2
--   AMERICA     | 2 | 9  | 2 | 0
--   ASIA        | 2 | 9  | 1 | 2
--   EUROPE      | 3 | 10 | 1 | 1
--   MIDDLE EAST | 2 | 9  | 1 | 0
