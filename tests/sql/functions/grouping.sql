-- session: legacy_arithmetic_decimal_operators=true

-- test: aggregates 103
SELECT a, b, sum(x), grouping(a), grouping(b), grouping(a, b), grouping(b, a) FROM (VALUES ('p', 1, 1), ('p', NULL, 2), (NULL, 1, 4), ('q', 2, 8)) t(a, b, x) GROUP BY ROLLUP (a, b);
-- returns: varchar(1) | integer | bigint | integer | integer | integer | integer
--   NULL | 1    | 4  | 0 | 0 | 0 | 0
--   NULL | NULL | 4  | 0 | 1 | 1 | 2
--   NULL | NULL | 15 | 1 | 1 | 3 | 3
--   p    | 1    | 1  | 0 | 0 | 0 | 0
--   p    | NULL | 2  | 0 | 0 | 0 | 0
--   p    | NULL | 3  | 0 | 1 | 1 | 2
--   q    | 2    | 8  | 0 | 0 | 0 | 0
--   q    | NULL | 8  | 0 | 1 | 1 | 2

-- test: aggregates 104
SELECT returnflag, linestatus, grouping(returnflag, linestatus), count(*), sum(quantity), max(shipdate) FROM lineitem GROUP BY CUBE (returnflag, linestatus);
-- returns: varchar(1) | varchar(1) | integer | bigint | double | date
--   A    | F    | 0 | 14876 | 380456.0  | 1995-06-15
--   A    | NULL | 1 | 14876 | 380456.0  | 1995-06-15
--   N    | F    | 0 | 348   | 8971.0    | 1995-06-17
--   N    | NULL | 1 | 30397 | 774222.0  | 1998-11-29
--   N    | O    | 0 | 30049 | 765251.0  | 1998-11-29
--   NULL | F    | 2 | 30126 | 770876.0  | 1995-06-17
--   NULL | NULL | 3 | 60175 | 1536127.0 | 1998-11-29
--   NULL | O    | 2 | 30049 | 765251.0  | 1998-11-29
--   R    | F    | 0 | 14902 | 381449.0  | 1995-06-16
--   R    | NULL | 1 | 14902 | 381449.0  | 1995-06-16

-- test: aggregates 105
SELECT a, b, c, grouping(a, b, c), sum(x) FROM (VALUES (1, 'x', true, 1), (1, 'y', true, 2), (2, 'x', NULL, 4)) t(a, b, c, x) GROUP BY CUBE (a, b, c);
-- returns: integer | varchar(1) | boolean | integer | bigint
--   1    | NULL | NULL | 3 | 3
--   1    | NULL | true | 2 | 3
--   1    | x    | NULL | 1 | 1
--   1    | x    | true | 0 | 1
--   1    | y    | NULL | 1 | 2
--   1    | y    | true | 0 | 2
--   2    | NULL | NULL | 2 | 4
--   2    | NULL | NULL | 3 | 4
--   2    | x    | NULL | 0 | 4
--   2    | x    | NULL | 1 | 4
--   NULL | NULL | NULL | 6 | 4
--   NULL | NULL | NULL | 7 | 7
--   NULL | NULL | true | 6 | 3
--   NULL | x    | NULL | 4 | 4
--   NULL | x    | NULL | 5 | 5
--   NULL | x    | true | 4 | 1
--   NULL | y    | NULL | 5 | 2
--   NULL | y    | true | 4 | 2

-- test: aggregates 106
SELECT orderstatus, orderpriority, count(*), avg(totalprice) FROM orders GROUP BY GROUPING SETS ((orderstatus), orderpriority, ());
-- returns: varchar(1) | varchar(15) | bigint | double
--   F    | NULL            | 7304  | 141796.416140471
--   NULL | 1-URGENT        | 3020  | 141175.10118211937
--   NULL | 2-HIGH          | 3065  | 141659.93861990242
--   NULL | 3-MEDIUM        | 2941  | 141279.3155253315
--   NULL | 4-NOT SPECIFIED | 3024  | 141592.31847222216
--   NULL | 5-LOW           | 2950  | 143451.7540881357
--   NULL | NULL            | 15000 | 141826.45533466677
--   O    | NULL            | 7333  | 140239.51059729984
--   P    | NULL            | 363   | 174488.91272727272

-- test: aggregates 107
SELECT a, count(*) FROM (VALUES 1, 1, 2) t(a) GROUP BY GROUPING SETS ((a), (a), (), ());
-- returns: integer | bigint
--   1    | 2
--   1    | 2
--   2    | 1
--   2    | 1
--   NULL | 3
--   NULL | 3

-- test: aggregates 108
SELECT a, b, count(*) FROM (VALUES (1, 1), (1, 2)) t(a, b) GROUP BY DISTINCT ROLLUP (a, b), ROLLUP (a);
-- returns: integer | integer | bigint
--   1    | 1    | 1
--   1    | 2    | 1
--   1    | NULL | 2
--   NULL | NULL | 2

-- test: aggregates 109
SELECT a, b, c, sum(x), grouping(a, b, c) FROM (VALUES (1, 'x', 'm', 1), (1, 'y', 'm', 2), (2, 'x', 'n', 4)) t(a, b, c, x) GROUP BY a, ROLLUP (b), GROUPING SETS ((c), ());
-- returns: integer | varchar(1) | varchar(1) | bigint | integer
--   1 | NULL | NULL | 3 | 3
--   1 | NULL | m    | 3 | 2
--   1 | x    | NULL | 1 | 1
--   1 | x    | m    | 1 | 0
--   1 | y    | NULL | 2 | 1
--   1 | y    | m    | 2 | 0
--   2 | NULL | NULL | 4 | 3
--   2 | NULL | n    | 4 | 2
--   2 | x    | NULL | 4 | 1
--   2 | x    | n    | 4 | 0

-- test: aggregates 110
SELECT a, b, c, sum(x) FROM (VALUES (1, 'x', 'm', 1), (1, 'y', 'm', 2), (1, 'x', 'n', 4)) t(a, b, c, x) GROUP BY ROLLUP ((a, b), c);
-- returns: integer | varchar(1) | varchar(1) | bigint
--   1    | x    | NULL | 5
--   1    | x    | m    | 1
--   1    | x    | n    | 4
--   1    | y    | NULL | 2
--   1    | y    | m    | 2
--   NULL | NULL | NULL | 7

-- test: aggregates 111
SELECT regionkey, name, count(*), sum(nationkey), grouping(regionkey, name) FROM nation WHERE nationkey < 0 GROUP BY GROUPING SETS ((regionkey, name), (regionkey), (), ());
-- returns: bigint | varchar(25) | bigint | bigint | integer
--   NULL | NULL | 0 | NULL | 3
--   NULL | NULL | 0 | NULL | 3

-- test: aggregates 112
SELECT regionkey, count(*) FROM nation WHERE nationkey < 0 GROUP BY GROUPING SETS ((regionkey), (regionkey, name));
-- returns: bigint | bigint

-- test: aggregates 113
SELECT regionkey, sum(regionkey), count(regionkey), max(regionkey), regionkey + 1, array_agg(DISTINCT regionkey ORDER BY regionkey) FROM nation GROUP BY ROLLUP (regionkey);
-- returns: bigint | bigint | bigint | bigint | bigint | array(bigint)
--   0    | 0  | 5  | 0 | 1    | [0]
--   1    | 5  | 5  | 1 | 2    | [1]
--   2    | 10 | 5  | 2 | 3    | [2]
--   3    | 15 | 5  | 3 | 4    | [3]
--   4    | 20 | 5  | 4 | 5    | [4]
--   NULL | 50 | 25 | 4 | NULL | [0, 1, 2, 3, 4]

-- test: aggregates 114
SELECT orderstatus, y, count(DISTINCT custkey), count(DISTINCT clerk), count(*) FILTER (WHERE totalprice > 200000) FROM (SELECT *, year(orderdate) AS y FROM orders) WHERE y IN (1994, 1995) GROUP BY CUBE (orderstatus, y);
-- returns: varchar(1) | bigint | bigint | bigint | bigint
--   F    | 1994 | 865 | 910 | 602
--   F    | 1995 | 343 | 356 | 98
--   F    | NULL | 908 | 945 | 700
--   NULL | 1994 | 865 | 910 | 602
--   NULL | 1995 | 860 | 896 | 577
--   NULL | NULL | 981 | 990 | 1179
--   O    | 1995 | 740 | 766 | 342
--   O    | NULL | 740 | 766 | 342
--   P    | 1995 | 304 | 310 | 137
--   P    | NULL | 304 | 310 | 137

-- test: aggregates 115
-- ordered
SELECT IF(grouping(r.name) = 1, 'All', r.name) AS region, CASE grouping(n.name) WHEN 1 THEN 'Subtotal' ELSE n.name END AS nation, count(*) FROM supplier s JOIN nation n ON s.nationkey = n.nationkey JOIN region r ON n.regionkey = r.regionkey WHERE r.regionkey < 2 GROUP BY ROLLUP (r.name, n.name) ORDER BY grouping(r.name), r.name, grouping(n.name), n.name;
-- returns: varchar(25) | varchar(25) | bigint
--   AFRICA  | ALGERIA       | 3
--   AFRICA  | ETHIOPIA      | 3
--   AFRICA  | KENYA         | 6
--   AFRICA  | MOROCCO       | 2
--   AFRICA  | MOZAMBIQUE    | 7
--   AFRICA  | Subtotal      | 21
--   AMERICA | ARGENTINA     | 3
--   AMERICA | BRAZIL        | 2
--   AMERICA | CANADA        | 3
--   AMERICA | PERU          | 4
--   AMERICA | UNITED STATES | 8
--   AMERICA | Subtotal      | 20
--   All     | Subtotal      | 41

-- test: aggregates 116
SELECT * FROM (SELECT a, b, sum(x) AS s FROM (VALUES (1, 1, 1), (1, NULL, 2), (NULL, 2, 4), (2, 2, 8)) t(a, b, x) GROUP BY CUBE (a, b)) WHERE a IS NULL OR b = 1;
-- returns: integer | integer | bigint
--   1    | 1    | 1
--   NULL | 1    | 1
--   NULL | 2    | 4
--   NULL | 2    | 12
--   NULL | NULL | 2
--   NULL | NULL | 4
--   NULL | NULL | 15

-- test: aggregates 117
SELECT returnflag, linestatus, rank() OVER (PARTITION BY grouping(returnflag, linestatus) ORDER BY sum(quantity) DESC) FROM lineitem GROUP BY ROLLUP (returnflag, linestatus);
-- returns: varchar(1) | varchar(1) | bigint
--   A    | F    | 3
--   A    | NULL | 3
--   N    | F    | 4
--   N    | NULL | 1
--   N    | O    | 1
--   NULL | NULL | 1
--   R    | F    | 2
--   R    | NULL | 2

-- test: aggregates 118
SELECT regionkey, grouping(regionkey), listagg(name, ',') WITHIN GROUP (ORDER BY name), map_agg(nationkey, name), min_by(name, nationkey) FROM nation WHERE nationkey < 5 GROUP BY ROLLUP (regionkey);
-- returns: bigint | integer | varchar | map(bigint, varchar(25)) | varchar(25)
--   0    | 0 | ALGERIA | {"0": "ALGERIA"} | ALGERIA
--   1    | 0 | ARGENTINA,BRAZIL,CANADA | {"1": "ARGENTINA", "2": "BRAZIL", "3": "CANADA"} | ARGENTINA
--   4    | 0 | EGYPT | {"4": "EGYPT"} | EGYPT
--   NULL | 1 | ALGERIA,ARGENTINA,BRAZIL,CANADA,EGYPT | {"0": "ALGERIA", "1": "ARGENTINA", "2": "BRAZIL", "3": "CANADA", "4": "EGYPT"} | ALGERIA

-- test: aggregates 119
SELECT regionkey, grouping(regionkey), count(*) FROM nation GROUP BY regionkey;
-- returns: bigint | integer | bigint
--   0 | 0 | 5
--   1 | 0 | 5
--   2 | 0 | 5
--   3 | 0 | 5
--   4 | 0 | 5

-- test: aggregates 120
SELECT grouping(name) FROM nation GROUP BY ROLLUP (regionkey);
-- fails: INVALID_ARGUMENTS
