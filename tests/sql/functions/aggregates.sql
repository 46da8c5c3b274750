-- session: legacy_arithmetic_decimal_operators=true

-- test: aggregates 1
SELECT count(*), count(), count(x), count(1), count(NULL), count(DISTINCT x), count(ALL x) FROM (VALUES 1, 1, NULL, 2) t(x);
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   4 | 4 | 3 | 4 | 0 | 2 | 3

-- test: aggregates 2
SELECT g, count(*), count(a), count(r), count_if(n > 1), count_if(n IS NULL) FROM (VALUES ('a', 1, ARRAY[NULL], ROW(NULL)), ('a', 2, NULL, NULL), ('b', NULL, NULL, ROW(1)), (NULL, 3, ARRAY[], NULL)) t(g, n, a, r) GROUP BY g;
-- returns: varchar(1) | bigint | bigint | bigint | bigint | bigint
--   NULL | 1 | 1 | 0 | 1 | 0
--   a    | 2 | 1 | 1 | 1 | 0
--   b    | 1 | 0 | 1 | 0 | 1

-- test: aggregates 3
SELECT sum(CAST(x AS tinyint)), sum(CAST(x AS smallint)), sum(x), sum(CAST(x AS bigint)), sum(CAST(x AS real)), sum(CAST(x AS double)), sum(CAST(x AS decimal(5, 2))) FROM (VALUES 127, 127, NULL, -3) t(x);
-- returns: bigint | bigint | bigint | bigint | real | double | decimal(38, 2)
--   251 | 251 | 251 | 251 | 251.0 | 251.0 | 251.00

-- test: aggregates 4
SELECT avg(CAST(x AS tinyint)), avg(x), avg(CAST(x AS bigint)), avg(CAST(x AS real)), avg(CAST(x AS double)), avg(CAST(x AS decimal(5, 2))), avg(CAST(x AS decimal(5, 0))), avg(CAST(x AS decimal(30, 10))) FROM (VALUES 1, 2, NULL, 2) t(x);
-- returns: double | double | double | real | double | decimal(5, 2) | decimal(5, 0) | decimal(30, 10)
--   1.6666666666666667 | 1.6666666666666667 | 1.6666666666666667 | 1.6666666 | 1.6666666666666667 | 1.67 | 2 | 1.6666666667

-- test: aggregates 5
SELECT sum(x) FROM (VALUES 9223372036854775807, 1) t(x);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE

-- test: aggregates 6
SELECT g, sum(x) FROM (VALUES (1, -9223372036854775807), (2, 5), (1, -2)) t(g, x) GROUP BY g;
-- fails: NUMERIC_VALUE_OUT_OF_RANGE

-- test: aggregates 7
SELECT avg(x), sum(CAST(x AS decimal(19, 0))), sum(CAST(x AS double)) FROM (VALUES 9223372036854775807, 9223372036854775807, 9223372036854775805) t(x);
-- returns: double | decimal(38, 0) | double
--   9.223372036854776e+18 | 27670116110564327419 | 2.7670116110564327e+19

-- test: aggregates 8
SELECT g, avg(x), sum(x) FROM (VALUES (1, 0.01), (1, 0.02), (2, -0.01), (2, -0.02), (3, 0.01), (3, 0.00), (3, 0.00), (4, NULL), (5, 9.99), (5, 9.99)) t(g, x) GROUP BY g;
-- returns: integer | decimal(3, 2) | decimal(38, 2)
--   1 | 0.02  | 0.03
--   2 | -0.02 | -0.03
--   3 | 0.00  | 0.01
--   4 | NULL  | NULL
--   5 | 9.99  | 19.98

-- test: aggregates 9
SELECT g, avg(x), min(x), max(x) FROM (VALUES (1, DECIMAL '99999999999999999999999999999999999999'), (1, DECIMAL '99999999999999999999999999999999999997'), (2, DECIMAL '-99999999999999999999999999999999999999'), (2, DECIMAL '-99999999999999999999999999999999999998'), (3, NULL)) t(g, x) GROUP BY g;
-- returns: integer | decimal(38, 0) | decimal(38, 0) | decimal(38, 0)
--   1 | 99999999999999999999999999999999999998 | 99999999999999999999999999999999999997 | 99999999999999999999999999999999999999
--   2 | -99999999999999999999999999999999999999 | -99999999999999999999999999999999999999 | -99999999999999999999999999999999999998
--   3 | NULL | NULL | NULL

-- test: aggregates 10
SELECT sum(x), avg(x) FROM (VALUES DECIMAL '9999999999999999.99', DECIMAL '9999999999999999.99', DECIMAL '-0.03', NULL) t(x), UNNEST(sequence(1, 100)) u(i);
-- returns: decimal(38, 2) | decimal(18, 2)
--   1999999999999999995.00 | 6666666666666666.65

-- test: aggregates 11
SELECT g, sum(x), avg(x) FROM (VALUES (1, infinity()), (1, 1e0), (2, infinity()), (2, -infinity()), (3, nan()), (3, 1e0), (4, 1e308), (4, 1e308)) t(g, x) GROUP BY g;
-- returns: integer | double | double
--   1 | Infinity | Infinity
--   2 | NaN      | NaN
--   3 | NaN      | NaN
--   4 | Infinity | Infinity

-- test: aggregates 12
SELECT sum(x), avg(x) FROM (SELECT CAST(quantity AS real) + REAL '0.1' AS x FROM lineitem);
-- returns: real | real
--   1542144.5 | 25.62766

-- test: aggregates 13
SELECT g, sum(d), avg(d), sum(m), avg(m), min(d), max(m) FROM (VALUES (1, INTERVAL '1' DAY, INTERVAL '1' YEAR), (1, INTERVAL '-3' HOUR, INTERVAL '4' MONTH), (2, NULL, NULL), (3, INTERVAL '1.5' SECOND, INTERVAL '-2' MONTH)) t(g, d, m) GROUP BY g;
-- returns: integer | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL YEAR TO MONTH | INTERVAL YEAR TO MONTH | INTERVAL DAY TO SECOND | INTERVAL YEAR TO MONTH
--   1 | 0 21:00:00.000 | 0 10:30:00.000 | 1-4  | 0-8  | -0 03:00:00.000 | 1-0
--   2 | NULL           | NULL           | NULL | NULL | NULL            | NULL
--   3 | 0 00:00:01.500 | 0 00:00:01.500 | -0-2 | -0-2 | 0 00:00:01.500  | -0-2

-- test: aggregates 14
SELECT sum(name) FROM nation;
-- fails: FUNCTION_NOT_FOUND

-- test: aggregates 15
SELECT returnflag, linestatus, sum(quantity), sum(CAST(extendedprice AS decimal(12, 2))), avg(CAST(discount AS decimal(4, 2))), avg(linenumber), sum(extendedprice * (1 - discount)), count(*) FROM lineitem GROUP BY 1, 2;
-- returns: varchar(1) | varchar(1) | double | decimal(38, 2) | decimal(4, 2) | double | double | bigint
--   A | F | 380456.0 | 532348211.65  | 0.05 | 3.009680021511159  | 505822441.4860997  | 14876
--   N | F | 8971.0   | 12384801.37   | 0.05 | 3.0344827586206895 | 11798257.208000004 | 348
--   N | O | 765251.0 | 1072862302.10 | 0.05 | 2.9997004892009715 | 1019517788.9931009 | 30049
--   R | F | 381449.0 | 534594445.35  | 0.05 | 3.0073815595222118 | 507996454.4066998  | 14902

-- test: aggregates 16
SELECT orderstatus, sum(CASE WHEN orderpriority LIKE '1%' THEN 1 ELSE 0 END), count(CASE WHEN totalprice > 300000 THEN 1 END), 1e2 * count_if(custkey < 100) / count(*), sum(totalprice) / nullif(count_if(custkey < 0), 0), max(orderdate) - min(orderdate), coalesce(sum(IF(custkey < 0, 1)), 0) FROM orders GROUP BY 1;
-- returns: varchar(1) | bigint | bigint | double | double | INTERVAL DAY TO SECOND | bigint
--   F | 1468 | 268 | 6.311610076670318  | NULL | 1242 00:00:00.000 | 0
--   O | 1488 | 237 | 7.077594436110732  | NULL | 1243 00:00:00.000 | 0
--   P | 64   | 27  | 6.0606060606060606 | NULL | 110 00:00:00.000  | 0

-- test: aggregates 17
SELECT min(s), max(s), min(b), max(b), min(v), max(v), min(CAST(s AS char(3))), max(CAST(s AS char(3))) FROM (VALUES ('a', true, X'7f'), ('Z', false, X'80'), ('é', NULL, X'0001'), ('', true, NULL), (NULL, NULL, X'00')) t(s, b, v);
-- returns: varchar(1) | varchar(1) | boolean | boolean | varbinary | varbinary | char(3) | char(3)
--   "" | é | false | true | AA== | gA== | "   " | "é  "

-- test: aggregates 18
SELECT g, min(x), max(x), min(CAST(x AS real)), max(CAST(x AS real)) FROM (VALUES (1, nan()), (1, 1e0), (1, -2e0), (2, nan()), (3, infinity()), (3, -infinity()), (3, nan()), (4, -1e0), (4, -3e0)) t(g, x) GROUP BY g;
-- returns: integer | double | double | real | real
--   1 | -2.0      | 1.0      | -2.0      | 1.0
--   2 | NaN       | NaN      | NaN       | NaN
--   3 | -Infinity | Infinity | -Infinity | Infinity
--   4 | -3.0      | -1.0     | -3.0      | -1.0

-- test: aggregates 19
SELECT min(a), max(a), min(r), max(r), min(u), max(u) FROM (VALUES (ARRAY[1, 2], ROW(1, 'b'), UUID '00000000-0000-0000-0000-000000000002'), (ARRAY[1], ROW(1, 'a'), UUID '10000000-0000-0000-0000-000000000001'), (ARRAY[0, 9, 9], ROW(2, ''), NULL), (NULL, NULL, NULL)) t(a, r, u);
-- returns: array(integer) | array(integer) | row(integer, varchar(1)) | row(integer, varchar(1)) | uuid | uuid
--   [0, 9, 9] | [1, 2] | [1, "a"] | [2, ""] | 00000000-0000-0000-0000-000000000002 | 10000000-0000-0000-0000-000000000001

-- test: aggregates 20
SELECT min(CAST(x AS tinyint)), max(CAST(x AS smallint)), min(CAST(x AS decimal(4, 1))), max(CAST(x AS decimal(25, 3))), max(CAST(x AS varchar)) FROM (VALUES -128, -9, NULL, -10) t(x);
-- returns: tinyint | smallint | decimal(4, 1) | decimal(25, 3) | varchar
--   -128 | -9 | -128.0 | -9.000 | -9

-- test: aggregates 21
SELECT max(m) FROM (VALUES MAP(ARRAY[1], ARRAY[2])) t(m);
-- fails: FUNCTION_NOT_FOUND

-- test: aggregates 22
SELECT shipmode, min(comment), max(comment), min(shipdate), max(extendedprice) FROM lineitem GROUP BY shipmode;
-- returns: varchar(10) | varchar(44) | varchar(44) | date | double
--   AIR     | " Tiresias are"                | zzle: pending i | 1992-01-11 | 94949.5
--   FOB     | " about the"                   | zzle. furiously regular packages must h | 1992-01-13 | 94799.5
--   MAIL    | " Tiresias dete"               | zzle furiously regular, si | 1992-01-06 | 94899.5
--   RAIL    | " Tiresias across the bold re" | ze. expres | 1992-01-04 | 94499.0
--   REG AIR | " Tiresias "                   | "zle? special packages " | 1992-01-06 | 94749.5
--   SHIP    | " Tiresias use. de"            | ze: pending, regular the | 1992-01-19 | 94849.5
--   TRUCK   | " about the alway"             | zzle slyly against the final, e | 1992-01-09 | 94849.5

-- test: aggregates 23
SELECT max(name, 3), min(acctbal, 2), max(ROW(nationkey, custkey), 2), min(CAST(acctbal AS decimal(20, 2)), 2), max(ARRAY[mktsegment, phone], 1) FROM customer;
-- returns: array(varchar(25)) | array(double) | array(row(bigint, bigint)) | array(decimal(20, 2)) | array(array(varchar(15)))
--   ["Customer#000001500", "Customer#000001499", "Customer#000001498"] | [-994.79, -986.96] | [[24, 1493], [24, 1486]] | ["-994.79", "-986.96"] | [["MACHINERY", "34-947-154-7032"]]

-- test: aggregates 24
SELECT max(x, 0) FROM (VALUES 1, 2) t(x);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: aggregates 25
SELECT g, max_by(v, k), min_by(v, k), max_by(k, v), min_by(k, v) FROM (VALUES (1, 'a', 1), (1, 'b', 3), (1, 'c', 2), (2, NULL, 9), (2, 'x', 1), (2, 'y', NULL), (3, 'z', NULL)) t(g, v, k) GROUP BY g;
-- returns: integer | varchar(1) | varchar(1) | integer | integer
--   1 | b    | a    | 2    | 1
--   2 | NULL | x    | NULL | 1
--   3 | NULL | NULL | NULL | NULL

-- test: aggregates 26
SELECT orderstatus, max_by(orderkey, totalprice), min_by(ROW(orderkey, clerk), (orderdate, orderkey)), max_by(MAP(ARRAY[orderkey], ARRAY[orderdate]), orderkey), min_by(ARRAY[custkey], CAST(orderkey AS varchar)) FROM orders GROUP BY 1;
-- returns: varchar(1) | bigint | row(bigint, varchar(15)) | map(bigint, date) | array(bigint)
--   F | 17571 | [3271, "Clerk#000000421"]  | {"59975": "1993-12-22"} | [1295]
--   O | 52965 | [17346, "Clerk#000000235"] | {"59974": "1995-12-05"} | [370]
--   P | 38530 | [12486, "Clerk#000000206"] | {"60000": "1995-04-21"} | [646]

-- test: aggregates 27
-- keep: Trino 434 lets a beaten null replace the value that beat it
SELECT g, max_by(v, k, 2), min_by(v, k, 2), min_by(k, k, 10) FROM (VALUES (1, 'a', 1), (1, NULL, 3), (1, 'c', 2), (1, 'd', NULL), (2, 'e', 0), (3, 'f', NULL)) t(g, v, k) GROUP BY g;
-- returns: integer | array(varchar(1)) | array(varchar(1)) | array(integer)
--   1 | [null, "c"] | ["a", "c"]  | [1, 2, 3]
--   2 | ["e"]       | ["e"]       | [0]
--   3 | NULL        | NULL        | NULL

-- test: aggregates 28
SELECT mktsegment, max_by(name, (acctbal, custkey), 3), min_by(ROW(custkey, nationkey), phone, 2) FROM customer GROUP BY 1;
-- returns: varchar(10) | array(varchar(25)) | array(row(bigint, bigint))
--   AUTOMOBILE | ["Customer#000000045", "Customer#000000197", "Customer#000000219"] | [[823, 0], [1283, 0]]
--   BUILDING   | ["Customer#000000200", "Customer#000000381", "Customer#000000518"] | [[1430, 0], [1400, 0]]
--   FURNITURE  | ["Customer#000000100", "Customer#000000780", "Customer#000001042"] | [[1226, 0], [1197, 0]]
--   HOUSEHOLD  | ["Customer#000000213", "Customer#000001106", "Customer#000001403"] | [[318, 0], [295, 0]]
--   MACHINERY  | ["Customer#000000140", "Customer#000000043", "Customer#000001123"] | [[304, 0], [1066, 0]]

-- test: aggregates 29
SELECT g, any_value(v), any_value(ARRAY[g]), any_value(g * 1.5), any_value(v) FILTER (WHERE false) FROM (VALUES (1, NULL), (1, 'only'), (1, NULL), (2, NULL), (3, 'same'), (3, 'same')) t(g, v) GROUP BY g;
-- returns: integer | varchar(4) | array(integer) | decimal(12, 1) | varchar(4)
--   1 | only | [1] | 1.5 | NULL
--   2 | NULL | [2] | 3.0 | NULL
--   3 | same | [3] | 4.5 | NULL

-- test: aggregates 30
SELECT count(*), count_if(a = b) FROM (SELECT any_value(c.name) AS a, max(c.name) AS b FROM orders o JOIN customer c ON o.custkey = c.custkey GROUP BY o.custkey);
-- returns: bigint | bigint
--   1000 | 1000

-- test: aggregates 31
SELECT g, bool_and(b), bool_or(b), every(b), count_if(b) FROM (VALUES (1, true), (1, true), (2, true), (2, false), (3, false), (3, NULL), (4, NULL), (5, true), (5, NULL)) t(g, b) GROUP BY g;
-- returns: integer | boolean | boolean | boolean | bigint
--   1 | true  | true  | true  | 2
--   2 | false | true  | false | 1
--   3 | false | false | false | 0
--   4 | NULL  | NULL  | NULL  | 0
--   5 | true  | true  | true  | 1

-- test: aggregates 32
SELECT bool_and(shipdate < receiptdate), bool_or(quantity > 50), every(discount BETWEEN 0 AND 0.1), bool_or(nullif(tax, 0) < 0.02) FROM lineitem;
-- returns: boolean | boolean | boolean | boolean
--   true | false | true | true

-- test: aggregates 33
SELECT g, bitwise_and_agg(x), bitwise_or_agg(x) FROM (VALUES (1, 12), (1, 10), (1, NULL), (2, -1), (2, 5), (3, NULL), (4, -9223372036854775807), (4, 9223372036854775806), (5, 0)) t(g, x) GROUP BY g;
-- returns: integer | bigint | bigint
--   1 | 8    | 14
--   2 | 5    | -1
--   3 | NULL | NULL
--   4 | 0    | -1
--   5 | 0    | 0

-- test: aggregates 34
SELECT bitwise_or_agg(bitwise_left_shift(1, linenumber)), bitwise_and_agg(orderkey * 8 + 5), bitwise_or_agg(CAST(linenumber AS tinyint)) FROM lineitem;
-- returns: bigint | bigint | bigint
--   254 | 5 | 7

-- test: aggregates 35
SELECT array_agg(name), map_agg(name, 1), multimap_agg(name, 1), histogram(name), map_union(MAP(ARRAY[1], ARRAY[name])), max(name, 2), min_by(name, nationkey), max_by(name, nationkey, 2), listagg(name) WITHIN GROUP (ORDER BY name), any_value(name), checksum(name) FROM nation WHERE name = 'ATLANTIS';
-- returns: array(varchar(25)) | map(varchar(25), integer) | map(varchar(25), array(integer)) | map(varchar(25), bigint) | map(integer, varchar(25)) | array(varchar(25)) | varchar(25) | array(varchar(25)) | varchar | varchar(25) | varbinary
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- test: aggregates 36
SELECT stddev(x), stddev_pop(x), variance(x), var_pop(x), skewness(x), kurtosis(x), corr(x, x), covar_pop(x, x), covar_samp(x, x), regr_slope(x, x), regr_intercept(x, x), geometric_mean(x) FROM (SELECT totalprice AS x FROM orders WHERE totalprice < 0);
-- returns: double | double | double | double | double | double | double | double | double | double | double | double
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- test: aggregates 39
SELECT regionkey, count(*) FROM nation WHERE nationkey < 0 GROUP BY regionkey;
-- returns: bigint | bigint

-- test: aggregates 40
SELECT count(*), sum(DISTINCT x), count(DISTINCT x), avg(CAST(x AS decimal(9, 2))) FROM (VALUES 1) t(x) WHERE false GROUP BY ();
-- returns: bigint | bigint | bigint | decimal(9, 2)
--   0 | NULL | 0 | NULL

-- test: aggregates 41
SELECT r.name, count(n.name), count(*), sum(n.nationkey), array_agg(n.name ORDER BY n.name), array_agg(n.name ORDER BY n.name) FILTER (WHERE n.name IS NOT NULL) FROM region r LEFT JOIN nation n ON n.regionkey = r.regionkey AND n.name LIKE 'I%' GROUP BY r.name;
-- returns: varchar(25) | bigint | bigint | bigint | array(varchar(25)) | array(varchar(25))
--   AFRICA      | 0 | 1 | NULL | [null]                 | NULL
--   AMERICA     | 0 | 1 | NULL | [null]                 | NULL
--   ASIA        | 2 | 2 | 17   | ["INDIA", "INDONESIA"] | ["INDIA", "INDONESIA"]
--   EUROPE      | 0 | 1 | NULL | [null]                 | NULL
--   MIDDLE EAST | 2 | 2 | 21   | ["IRAN", "IRAQ"]       | ["IRAN", "IRAQ"]

-- test: aggregates 42
SELECT g, variance(x), var_samp(x), var_pop(x), stddev(x), stddev_samp(x), stddev_pop(x) FROM (VALUES (1, 2), (1, 4), (1, 9), (1, NULL), (2, 7), (3, 5), (3, 5), (4, NULL)) t(g, x) GROUP BY g;
-- returns: integer | double | double | double | double | double | double
--   1 | 13.0 | 13.0 | 8.666666666666666 | 3.605551275463989 | 3.605551275463989 | 2.943920288775949
--   2 | NULL | NULL | 0.0               | NULL              | NULL              | 0.0
--   3 | 0.0  | 0.0  | 0.0               | 0.0               | 0.0               | 0.0
--   4 | NULL | NULL | NULL              | NULL              | NULL              | NULL

-- test: aggregates 43
SELECT variance(totalprice), stddev_pop(totalprice), stddev(custkey), var_pop(CAST(totalprice AS decimal(12, 2))), stddev_samp(CAST(custkey AS real)), var_samp(CAST(custkey AS smallint)) FROM orders;
-- returns: double | double | double | double | double | double
--   6847211712.330265 | 82745.12210124197 | 434.79421002768726 | 6846755231.549442 | 434.79421002768726 | 189046.00507360062

-- test: aggregates 44
SELECT round(var_samp(x), 3), round(stddev_pop(x), 3) FROM (VALUES 1000000004e0, 1000000007e0, 1000000013e0, 1000000016e0) t(x);
-- returns: double | double
--   30.0 | 4.743

-- test: aggregates 45
SELECT g, round(skewness(x), 8), round(kurtosis(x), 8) FROM (VALUES (1, 1), (1, 2), (2, 1), (2, 2), (2, 9), (3, 1), (3, 2), (3, 4), (3, 20), (3, NULL), (3, -3)) t(g, x) GROUP BY g;
-- returns: integer | double | double
--   1 | NULL       | NULL
--   2 | 0.66546887 | NULL
--   3 | 1.1849851  | 3.57455733

-- test: aggregates 46
SELECT orderstatus, round(skewness(totalprice), 7), round(kurtosis(totalprice), 7), round(kurtosis(custkey), 7) FROM orders GROUP BY 1;
-- returns: varchar(1) | double | double | double
--   F | 0.3736446 | -0.5615224 | -1.1929741
--   O | 0.4084952 | -0.5014809 | -1.2140188
--   P | 0.1848029 | -0.5796223 | -1.1962111

-- test: aggregates 47
SELECT corr(y, x), covar_samp(y, x), regr_slope(y, x), regr_intercept(y, x), regr_slope(x, y), regr_intercept(x, y) FROM (VALUES (2e0, 1e0), (2e0, 5e0), (2e0, 6e0)) t(x, y);
-- returns: double | double | double | double | double | double
--   NULL | 0.0 | NULL | NULL | 0.0 | 2.0

-- test: aggregates 48
SELECT corr(y, x), covar_pop(y, x), covar_samp(y, x), regr_slope(y, x), regr_intercept(y + 1, x), geometric_mean(x) FROM (VALUES (REAL '1', REAL '2.5'), (REAL '2', REAL '2'), (REAL '4', REAL '7'), (NULL, REAL '1')) t(x, y);
-- returns: real | real | real | real | real | real
--   0.9112932 | 2.5555556 | 3.8333333 | 1.6428572 | 1.0 | 2.0

-- test: aggregates 49
SELECT returnflag, corr(extendedprice, quantity), covar_samp(extendedprice, quantity), regr_slope(extendedprice, quantity), round(regr_intercept(extendedprice, quantity), 4) FROM lineitem GROUP BY 1;
-- returns: varchar(1) | double | double | double | double
--   A | 0.9239424401313481 | 294362.8935428468  | 1402.7667620749435 | -90.2675
--   N | 0.9218144430472214 | 289145.39430572465 | 1396.9587638240262 | 121.423
--   R | 0.9241086270663544 | 289191.2397050988  | 1400.920655959318  | 14.4049

-- test: aggregates 50
SELECT g, geometric_mean(x), geometric_mean(CAST(x AS double)) FROM (VALUES (1, 2), (1, 8), (1, NULL), (2, 0), (2, 5), (3, -1), (3, 4), (4, NULL), (5, 7)) t(g, x) GROUP BY g;
-- returns: integer | double | double
--   1 | 4.0               | 4.0
--   2 | 0.0               | 0.0
--   3 | NaN               | NaN
--   4 | NULL              | NULL
--   5 | 6.999999999999999 | 6.999999999999999

-- test: aggregates 51
SELECT g, array_agg(x ORDER BY x), array_agg(x ORDER BY x DESC), array_agg(x ORDER BY x NULLS FIRST), array_agg(x ORDER BY x DESC NULLS FIRST), array_agg(DISTINCT x ORDER BY x) FROM (VALUES (1, 3), (1, NULL), (1, 1), (1, 3), (2, NULL), (3, 0)) t(g, x) GROUP BY g;
-- returns: integer | array(integer) | array(integer) | array(integer) | array(integer) | array(integer)
--   1 | [1, 3, 3, null] | [3, 3, 1, null] | [null, 1, 3, 3] | [null, 3, 3, 1] | [1, 3, null]
--   2 | [null]          | [null]          | [null]          | [null]          | [null]
--   3 | [0]             | [0]             | [0]             | [0]             | [0]

-- test: aggregates 52
SELECT regionkey, array_agg(name ORDER BY length(name) DESC, name), array_agg(nationkey ORDER BY nationkey % 3, -nationkey) FROM nation GROUP BY regionkey;
-- returns: bigint | array(varchar(25)) | array(bigint)
--   0 | ["MOZAMBIQUE", "ETHIOPIA", "ALGERIA", "MOROCCO", "KENYA"] | [15, 0, 16, 14, 5]
--   1 | ["UNITED STATES", "ARGENTINA", "BRAZIL", "CANADA", "PERU"] | [24, 3, 1, 17, 2]
--   2 | ["INDONESIA", "VIETNAM", "CHINA", "INDIA", "JAPAN"] | [21, 18, 12, 9, 8]
--   3 | ["UNITED KINGDOM", "GERMANY", "ROMANIA", "FRANCE", "RUSSIA"] | [6, 22, 19, 7, 23]
--   4 | ["SAUDI ARABIA", "JORDAN", "EGYPT", "IRAN", "IRAQ"] | [13, 10, 4, 20, 11]

-- test: aggregates 53
SELECT array_agg(ROW(i, s) ORDER BY i), array_agg(ARRAY[s] ORDER BY i DESC), array_agg(MAP(ARRAY[i], ARRAY[s]) ORDER BY i), array_agg(CAST(i AS decimal(30, 1)) ORDER BY s), array_agg(i > 1 ORDER BY i), flatten(array_agg(ARRAY[i, i] ORDER BY i)) FROM (VALUES (2, 'ü'), (1, NULL), (3, '')) t(i, s);
-- returns: array(row(integer, varchar(1))) | array(array(varchar(1))) | array(map(integer, varchar(1))) | array(decimal(30, 1)) | array(boolean) | array(integer)
--   [[1, null], [2, "ü"], [3, ""]] | [[""], ["ü"], [null]] | [{"1": null}, {"2": "ü"}, {"3": ""}] | ["3.0", "2.0", "1.0"] | [false, true, true] | [1, 1, 2, 2, 3, 3]

-- test: aggregates 54
SELECT count(*), sum(cardinality(a)), count_if(a = array_sort(a)), sum(a[1]) FROM (SELECT array_agg(orderkey ORDER BY orderkey) AS a FROM lineitem GROUP BY partkey);
-- returns: bigint | bigint | bigint | bigint
--   2000 | 60175 | 2000 | 3967192

-- test: aggregates 55
SELECT cardinality(array_agg(comment)), array_sort(array_agg(DISTINCT shipmode)), array_agg(orderkey ORDER BY extendedprice DESC, orderkey)[1] FROM lineitem;
-- returns: bigint | array(varchar(10)) | bigint
--   60175 | ["AIR", "FOB", "MAIL", "RAIL", "REG AIR", "SHIP", "TRUCK"] | 13159

-- test: aggregates 56
SELECT array_agg(DISTINCT name ORDER BY nationkey) FROM nation;
-- fails: EXPRESSION_NOT_IN_DISTINCT

-- test: aggregates 57
SELECT g, map_agg(k, v) FROM (VALUES (1, 'a', 1), (1, 'b', NULL), (1, NULL, 3), (2, 'é', 4), (2, 'é', 4), (3, NULL, 5)) t(g, k, v) GROUP BY g;
-- returns: integer | map(varchar(1), integer)
--   1 | {"a": 1, "b": null}
--   2 | {"é": 4}
--   3 | NULL

-- test: aggregates 58
SELECT map_agg(k, v ORDER BY seq), map_agg(k, v ORDER BY seq DESC) FROM (VALUES ('a', 'first', 1), ('a', 'last', 3), ('b', 'only', 2)) t(k, v, seq);
-- returns: map(varchar(1), varchar(5)) | map(varchar(1), varchar(5))
--   {"a": "first", "b": "only"} | {"a": "last", "b": "only"}

-- test: aggregates 59
SELECT map_agg(regionkey, name), map_agg(name, ARRAY[regionkey]), map_agg(ARRAY[regionkey], name)[ARRAY[2]], map_agg(date_add('day', regionkey, DATE '2020-01-01'), ROW(regionkey > 2)) FROM region;
-- returns: map(bigint, varchar(25)) | map(varchar(25), array(bigint)) | varchar(25) | map(date, row(boolean))
--   {"0": "AFRICA", "1": "AMERICA", "2": "ASIA", "3": "EUROPE", "4": "MIDDLE EAST"} | {"EUROPE": [3], "AFRICA": [0], "AMERICA": [1], "ASIA": [2], "MIDDLE EAST": [4]} | ASIA | {"2020-01-01": [false], "2020-01-02": [false], "2020-01-03": [false], "2020-01-04": [true], "2020-01-05": [true]}

-- test: aggregates 60
SELECT g, transform_values(multimap_agg(k, v), (k, vs) -> array_sort(vs)) FROM (VALUES (1, 'a', 2), (1, 'a', NULL), (1, 'a', 2), (1, 'b', 1), (1, NULL, 7), (2, NULL, 1), (3, '', 0)) t(g, k, v) GROUP BY g;
-- returns: integer | map(varchar(1), array(integer))
--   1 | {"a": [2, 2, null], "b": [1]}
--   2 | NULL
--   3 | {"": [0]}

-- test: aggregates 61
SELECT multimap_agg(regionkey, name ORDER BY name DESC) FROM nation WHERE nationkey < 12;
-- returns: map(bigint, array(varchar(25)))
--   {"0": ["ETHIOPIA", "ALGERIA"], "1": ["CANADA", "BRAZIL", "ARGENTINA"], "2": ["INDONESIA", "INDIA"], "3": ["GERMANY", "FRANCE"], "4": ["IRAQ", "IRAN", "EGYPT"]}

-- test: aggregates 62
SELECT g, map_union(m) FROM (VALUES (1, MAP(ARRAY['a', 'b'], ARRAY[1, 2])), (1, MAP(ARRAY['b', 'c'], ARRAY[2, NULL])), (1, NULL), (1, MAP()), (3, NULL)) t(g, m) GROUP BY g;
-- returns: integer | map(varchar(1), integer)
--   1 | {"a": 1, "b": 2, "c": null}
--   3 | NULL

-- test: aggregates 63
SELECT cardinality(map_union(MAP(ARRAY[custkey, -orderkey], ARRAY[true, false]))), map_union(MAP(ARRAY[orderstatus], ARRAY[ARRAY[lower(orderstatus)]])) FROM orders;
-- returns: bigint | map(varchar(1), array(varchar(1)))
--   16000 | {"P": ["p"], "F": ["f"], "O": ["o"]}

-- test: aggregates 64
SELECT g, histogram(x), histogram(x > 'a'), histogram(length(x)) FROM (VALUES (1, 'a'), (1, 'ü'), (1, 'a'), (1, NULL), (2, NULL), (3, '')) t(g, x) GROUP BY g;
-- returns: integer | map(varchar(1), bigint) | map(boolean, bigint) | map(bigint, bigint)
--   1 | {"a": 2, "ü": 1} | {"false": 2, "true": 1} | {"1": 3}
--   2 | NULL             | NULL                    | NULL
--   3 | {"": 1}          | {"false": 1}            | {"0": 1}

-- test: aggregates 65
SELECT (SELECT checksum(x) FROM (VALUES 1, 2, 3) t(x)) = (SELECT checksum(x) FROM (VALUES 3, 1, 2) t(x)), (SELECT checksum(x) FROM (VALUES 1, 2) t(x)) = (SELECT checksum(x) FROM (VALUES 1, 2, NULL) t(x)), (SELECT checksum(x) FROM (VALUES 'a', 'a') t(x)) = (SELECT checksum(x) FROM (VALUES 'b', 'b') t(x));
-- returns: boolean | boolean | boolean
--   true | false | false

-- test: aggregates 66
SELECT orderstatus, length(checksum(comment)), checksum(ROW(orderkey, ARRAY[clerk])) = checksum(ROW(orderkey, ARRAY[clerk]) ORDER BY totalprice), checksum(orderkey) = checksum(orderkey + 1) FROM orders GROUP BY 1;
-- returns: varchar(1) | bigint | boolean | boolean
--   F | 8 | true | false
--   O | 8 | true | false
--   P | 8 | true | false

-- test: aggregates 67
SELECT g, listagg(s, ', ') WITHIN GROUP (ORDER BY s), listagg(s) WITHIN GROUP (ORDER BY s DESC), listagg(s, '→') WITHIN GROUP (ORDER BY n) FROM (VALUES (1, 'b', 1), (1, NULL, 2), (1, 'ä', 3), (1, 'a', 4), (2, NULL, 1), (3, 'x', 1)) t(g, s, n) GROUP BY g;
-- returns: integer | varchar | varchar | varchar
--   1 | a, b, ä | äba  | b→ä→a
--   2 | NULL    | NULL | NULL
--   3 | x       | x    | x

-- test: aggregates 68
SELECT listagg(DISTINCT orderpriority, '|') WITHIN GROUP (ORDER BY orderpriority DESC), listagg(DISTINCT orderstatus, '') WITHIN GROUP (ORDER BY orderstatus) FROM orders;
-- returns: varchar | varchar
--   "5-LOW|4-NOT SPECIFIED|3-MEDIUM|2-HIGH|1-URGENT" | FOP

-- test: aggregates 69
SELECT regionkey, listagg(CAST(nationkey AS varchar), '-' ON OVERFLOW ERROR) WITHIN GROUP (ORDER BY length(name), name DESC), listagg(lower(name), ';' ON OVERFLOW TRUNCATE '…' WITH COUNT) WITHIN GROUP (ORDER BY nationkey), listagg(name, ' ' ON OVERFLOW TRUNCATE WITHOUT COUNT) WITHIN GROUP (ORDER BY name) FROM nation GROUP BY regionkey;
-- returns: bigint | varchar | varchar | varchar
--   0 | 14-15-0-5-16  | algeria;ethiopia;kenya;morocco;mozambique | ALGERIA ETHIOPIA KENYA MOROCCO MOZAMBIQUE
--   1 | 17-3-2-1-24   | argentina;brazil;canada;peru;united states | ARGENTINA BRAZIL CANADA PERU UNITED STATES
--   2 | 12-8-18-21-9  | india;indonesia;japan;china;vietnam | CHINA INDIA INDONESIA JAPAN VIETNAM
--   3 | 22-6-19-7-23  | france;germany;romania;russia;united kingdom | FRANCE GERMANY ROMANIA RUSSIA UNITED KINGDOM
--   4 | 11-10-4-13-20 | egypt;iran;iraq;jordan;saudi arabia | EGYPT IRAN IRAQ JORDAN SAUDI ARABIA

-- test: aggregates 70
SELECT listagg(s, ',') WITHIN GROUP (ORDER BY n NULLS FIRST), listagg(s, ',') WITHIN GROUP (ORDER BY n DESC) FROM (VALUES ('a', 1), ('', 2), ('z', NULL), ('c', 3)) t(s, n);
-- returns: varchar | varchar
--   z,a,,c | c,,a,z

-- test: aggregates 71
SELECT length(s) < 1100000, regexp_like(s, 'MORE\(\d+\)$'), length(u) < 1100000, u LIKE '%,...' FROM (SELECT listagg(comment, ',' ON OVERFLOW TRUNCATE 'MORE' WITH COUNT) WITHIN GROUP (ORDER BY orderkey, linenumber) AS s, listagg(comment, ',' ON OVERFLOW TRUNCATE WITHOUT COUNT) WITHIN GROUP (ORDER BY orderkey, linenumber) AS u FROM lineitem);
-- returns: boolean | boolean | boolean | boolean
--   true | true | true | true

-- test: aggregates 72
SELECT length(listagg(comment, ',' ON OVERFLOW ERROR) WITHIN GROUP (ORDER BY orderkey, linenumber)) FROM lineitem;
-- fails: EXCEEDED_FUNCTION_MEMORY_LIMIT

-- test: aggregates 73
SELECT listagg(nationkey, ',') WITHIN GROUP (ORDER BY nationkey) FROM nation;
-- fails: TYPE_MISMATCH

-- test: aggregates 74
SELECT g, count(DISTINCT x), sum(DISTINCT x), avg(DISTINCT x), max(DISTINCT x), sum(x), var_pop(DISTINCT x) FROM (VALUES (1, 2), (1, 2), (1, 5), (1, NULL), (2, NULL), (3, 2)) t(g, x) GROUP BY g;
-- returns: integer | bigint | bigint | double | integer | bigint | double
--   1 | 2 | 7    | 3.5  | 5    | 9    | 2.25
--   2 | 0 | NULL | NULL | NULL | NULL | NULL
--   3 | 1 | 2    | 2.0  | 2    | 2    | 0.0

-- test: aggregates 75
SELECT count(DISTINCT custkey), count(DISTINCT clerk), count(DISTINCT orderdate), count(*), sum(DISTINCT custkey), max(totalprice) FROM orders;
-- returns: bigint | bigint | bigint | bigint | bigint | double
--   1000 | 1000 | 2401 | 15000 | 750000 | 466001.28

-- test: aggregates 76
SELECT shipmode, count(DISTINCT orderkey), count(DISTINCT partkey), sum(DISTINCT quantity), avg(quantity), count(DISTINCT date_trunc('month', shipdate)) FROM lineitem GROUP BY 1;
-- returns: varchar(10) | bigint | bigint | double | double | bigint
--   AIR     | 6514 | 1966 | 1275.0 | 25.47768225179602  | 83
--   FOB     | 6495 | 1982 | 1275.0 | 25.409674806156694 | 83
--   MAIL    | 6589 | 1978 | 1275.0 | 25.554043142230938 | 83
--   RAIL    | 6537 | 1973 | 1275.0 | 25.42727060471632  | 83
--   REG AIR | 6519 | 1969 | 1275.0 | 25.419568245125348 | 83
--   SHIP    | 6492 | 1975 | 1275.0 | 25.697830700306532 | 83
--   TRUCK   | 6589 | 1975 | 1275.0 | 25.70711825487945  | 83

-- test: aggregates 77
SELECT count(DISTINCT d), count(DISTINCT s), count(DISTINCT tz), sum(DISTINCT n), count(DISTINCT CAST(s AS char(2))), count(DISTINCT (d, n)) FROM (VALUES (nan(), 'a', TIMESTAMP '2020-01-01 00:00:00 UTC', 1.0), (nan(), 'a ', TIMESTAMP '2020-01-01 01:00:00 +01:00', 1.00), (1e0, 'A', NULL, 2.5), (NULL, NULL, NULL, NULL)) t(d, s, tz, n);
-- returns: bigint | bigint | bigint | decimal(38, 2) | bigint | bigint
--   2 | 3 | 1 | 3.50 | 2 | 3

-- test: aggregates 78
SELECT covar_pop(DISTINCT x, y), covar_pop(x, y), transform_values(multimap_agg(DISTINCT x, y), (k, v) -> array_sort(v))[1], histogram(DISTINCT y)[2] FROM (VALUES (1e0, 2e0), (1e0, 2e0), (1e0, 3e0), (4e0, 9e0)) t(x, y);
-- returns: double | double | array(double) | bigint
--   4.333333333333333 | 3.75 | [2.0, 3.0] | 1

-- test: aggregates 79
SELECT count(DISTINCT regionkey, name) FROM nation;
-- fails: FUNCTION_NOT_FOUND

-- test: aggregates 80
SELECT g, count(*) FILTER (WHERE x > 1), sum(x) FILTER (WHERE x > 1), avg(x) FILTER (WHERE keep), min(x) FILTER (WHERE NOT keep), count(x) FILTER (WHERE true), max(x) FILTER (WHERE CAST(NULL AS boolean)) FROM (VALUES (1, 1, true), (1, 4, NULL), (1, 6, false), (2, 0, true), (3, NULL, true)) t(g, x, keep) GROUP BY g;
-- returns: integer | bigint | bigint | double | integer | bigint | integer
--   1 | 2 | 10   | 1.0  | 6    | 3 | NULL
--   2 | 0 | NULL | 0.0  | NULL | 1 | NULL
--   3 | 0 | NULL | NULL | NULL | 0 | NULL

-- test: aggregates 81
SELECT count(*) FILTER (WHERE orderstatus = 'P'), sum(totalprice) FILTER (WHERE year(orderdate) = 1995), max(clerk) FILTER (WHERE custkey IN (1, 2)), count(*) FILTER (WHERE custkey < 0) FROM orders;
-- returns: bigint | double | varchar(15) | bigint
--   363 | 316087761.9600003 | Clerk#000000958 | 0

-- test: aggregates 82
SELECT orderpriority, count(DISTINCT custkey) FILTER (WHERE orderstatus = 'F'), count(DISTINCT custkey) FILTER (WHERE orderstatus = 'P'), count(DISTINCT custkey), sum(DISTINCT shippriority) FILTER (WHERE custkey < 0) FROM orders GROUP BY 1;
-- returns: varchar(15) | bigint | bigint | bigint | bigint
--   1-URGENT        | 739 | 60 | 923 | NULL
--   2-HIGH          | 745 | 73 | 932 | NULL
--   3-MEDIUM        | 751 | 72 | 929 | NULL
--   4-NOT SPECIFIED | 729 | 74 | 921 | NULL
--   5-LOW           | 740 | 69 | 922 | NULL

-- test: aggregates 83
SELECT count(DISTINCT x) FILTER (WHERE y = 2), array_agg(DISTINCT x ORDER BY x DESC) FILTER (WHERE y > 1), max_by(x, y) FILTER (WHERE y < 3 AND x = 'b'), histogram(x) FILTER (WHERE y <> 1), map_agg(y, x) FILTER (WHERE x = 'a') FROM (VALUES ('a', 1), ('a', 2), ('b', 2), ('c', 3)) t(x, y);
-- returns: bigint | array(varchar(1)) | varchar(1) | map(varchar(1), bigint) | map(integer, varchar(1))
--   2 | ["c", "b", "a"] | b | {"a": 1, "b": 1, "c": 1} | {"1": "a", "2": "a"}

-- test: aggregates 84
SELECT abs(nationkey) FILTER (WHERE true) FROM nation;
-- fails: FUNCTION_NOT_AGGREGATE

-- test: aggregates 85
SELECT a, b, count(*) FROM (VALUES (1, 'x'), (1, NULL), (NULL, 'x'), (NULL, NULL), (NULL, NULL), (1, 'x'), (0, '')) t(a, b) GROUP BY a, b;
-- returns: integer | varchar(1) | bigint
--   0    | ""   | 1
--   1    | NULL | 1
--   1    | x    | 2
--   NULL | NULL | 2
--   NULL | x    | 1

-- test: aggregates 86
SELECT year(orderdate) AS y, year(orderdate) % 100 + 1, count(*) FROM orders GROUP BY year(orderdate);
-- returns: bigint | bigint | bigint
--   1992 | 93 | 2256
--   1993 | 94 | 2307
--   1994 | 95 | 2303
--   1995 | 96 | 2204
--   1996 | 97 | 2297
--   1997 | 98 | 2287
--   1998 | 99 | 1346

-- test: aggregates 87
SELECT d, b, x, count(*) FROM (VALUES (nan(), true, 12345678901234567890.10), (nan(), true, 12345678901234567890.1), (infinity(), NULL, 0), (NULL, false, NULL), (infinity(), NULL, 0.00)) t(d, b, x) GROUP BY d, b, x;
-- returns: double | boolean | decimal(22, 2) | bigint
--   Infinity | NULL  | 0.00                    | 2
--   NaN      | true  | 12345678901234567890.10 | 2
--   NULL     | false | NULL                    | 1

-- test: aggregates 88
SELECT n, count(*), min(k), max(k) FROM (SELECT orderkey AS k, count(*) AS n FROM lineitem GROUP BY orderkey) GROUP BY n;
-- returns: bigint | bigint | bigint | bigint
--   1 | 2100 | 2   | 59970
--   2 | 2183 | 66  | 59975
--   3 | 2091 | 5   | 59943
--   4 | 2188 | 33  | 59907
--   5 | 2117 | 100 | 59939
--   6 | 2148 | 1   | 60000
--   7 | 2173 | 7   | 59973

-- test: aggregates 89
SELECT count(*), sum(n), max(n) FROM (SELECT comment, shipmode, count(*) AS n FROM lineitem GROUP BY comment, shipmode);
-- returns: bigint | bigint | bigint
--   59886 | 60175 | 4

-- test: aggregates 90
-- ordered
SELECT clerk FROM orders GROUP BY clerk ORDER BY count(*) DESC, sum(totalprice) DESC LIMIT 5;
-- returns: varchar(15)
--   Clerk#000000890
--   Clerk#000000987
--   Clerk#000000475
--   Clerk#000000538
--   Clerk#000000186

-- test: aggregates 91
SELECT orderstatus, count(*), sum(count(*)) OVER (), rank() OVER (ORDER BY sum(totalprice) DESC) FROM orders GROUP BY orderstatus;
-- returns: varchar(1) | bigint | bigint | bigint
--   F | 7304 | 15000 | 1
--   O | 7333 | 15000 | 2
--   P | 363  | 15000 | 3

-- test: aggregates 92
SELECT DISTINCT count(*), max(regionkey) > 2 FROM nation GROUP BY regionkey;
-- returns: bigint | boolean
--   5 | false
--   5 | true

-- test: aggregates 93
SELECT name, count(*) FROM nation GROUP BY regionkey;
-- fails: EXPRESSION_NOT_AGGREGATE

-- test: aggregates 94
SELECT regionkey AS r, count(*) FROM nation GROUP BY r;
-- fails: COLUMN_NOT_FOUND

-- test: aggregates 95
SELECT regionkey, count(*) FROM nation GROUP BY 3;
-- fails: INVALID_COLUMN_REFERENCE

-- test: aggregates 96
SELECT max(count(*)) FROM nation GROUP BY regionkey;
-- fails: NESTED_AGGREGATION

-- test: aggregates 97
SELECT regionkey FROM nation WHERE count(*) > 1 GROUP BY regionkey;
-- fails: EXPRESSION_NOT_SCALAR

-- test: aggregates 98
SELECT custkey, count(*) FROM orders GROUP BY custkey HAVING count(*) >= 30 AND max(totalprice) > 200000 AND custkey > 10;
-- returns: bigint | bigint
--   73   | 30
--   79   | 32
--   334  | 30
--   643  | 32
--   712  | 32
--   898  | 32
--   1078 | 30
--   1213 | 30
--   1282 | 32

-- test: aggregates 99
SELECT g FROM (VALUES (1, 5), (2, NULL), (3, -1), (NULL, 9)) t(g, x) GROUP BY g HAVING sum(x) > 0 OR g = 3;
-- returns: integer
--   1
--   3
--   NULL

-- test: aggregates 100
SELECT 1 FROM nation HAVING true;
-- returns: integer
--   1

-- test: aggregates 101
SELECT mktsegment, count(*) FROM customer GROUP BY 1 HAVING avg(acctbal) > (SELECT avg(acctbal) FROM customer) AND count(DISTINCT nationkey) FILTER (WHERE acctbal > 0) > 20;
-- returns: varchar(10) | bigint
--   AUTOMOBILE | 302
--   FURNITURE  | 279
--   MACHINERY  | 288

-- test: aggregates 102
SELECT regionkey FROM nation GROUP BY regionkey HAVING bool_or(name LIKE 'U%') AND contains(array_agg(length(name)), 6);
-- returns: bigint
--   1
--   3

-- test: checksums are those of Trino
SELECT checksum(1), checksum(CAST(NULL AS integer)), checksum('a'), checksum(false), checksum(-1.5e0), checksum(REAL '-1.5'), checksum(1.5), checksum(DECIMAL '-12345678901234567890.5'), checksum(DATE '1970-01-02'), checksum(TIMESTAMP '2020-01-01 01:02:03'), checksum(TIMESTAMP '2020-01-01 01:02:03 +02:00');
-- returns: varbinary | varbinary | varbinary | varbinary | varbinary | varbinary | varbinary | varbinary | varbinary | varbinary | varbinary
--   k4/DCrUt5dQ= | h8rrhbF5N54= | /f+qzGJ0q98= | nS0WeWxQkeo= | wudzPeRB730= | d0yT7/+WNfU= | WF+E+IMs+sg= | zK4fJy0zIAs= | k4/DCrUt5dQ= | 3F+FyDhsmyw= | Kv6LPt8Krno=
SELECT checksum(ARRAY[1, NULL, 2]), checksum(MAP(ARRAY[1, 3], ARRAY[2, 4]));
-- returns: varbinary | varbinary
--   o+4qU2/GPJI= | CTZPwstfeEU=

-- test: the n best of many rows
SELECT orderstatus, max(totalprice, 3), min(comment, 2), max_by(comment, orderkey, 2), min_by(ARRAY[custkey], -orderkey, 3) FROM orders GROUP BY 1;
-- returns: varchar(1) | array(double) | array(varchar(79)) | array(varchar(79)) | array(array(bigint))
--   F | [408345.74, 406938.36, 405742.27] | [" about the blithely ironic requests. fluffily ironic ", " about the blithely pending theod"] | [". even packages affix fluffily against ", "le along the deposits. blithely bol"] | [[706], [1480], [1210]]
--   O | [466001.28, 439687.23, 431771.98] | [" about the accounts. slyly express accounts wa", " about the carefully regular a"] | ["counts. even, ironic packages cajole ironic ", "lyly among the furiously fluffy theodolites. carefully f"] | [[761], [229], [970]]
--   P | [376904.18, 368982.6, 355597.02] | [" according to the final asymptotes. carefully silent de", " accounts. final deposits unwind fu"] | ["usual frets use alongside of the furiou", "odolites. slyly final instructions wake slyly. special foxes a"] | [[1426], [826], [55]]
SELECT max(x, 3), min(x, 3) FROM (VALUES 1e0, nan(), NULL, 3e0) t(x);
-- returns: array(double) | array(double)
--   [3.0, 1.0, "NaN"] | [1.0, 3.0, "NaN"]
SELECT max(1, 0);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT min_by(1, 1, 10001);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: growing states in sliding frames
SELECT nationkey, max(name, 2) OVER w, histogram(regionkey) OVER w, multimap_agg(regionkey, nationkey) OVER w, approx_distinct(regionkey) OVER w, approx_percentile(nationkey, 0.5) OVER w, bitwise_or_agg(nationkey) OVER w FROM nation WINDOW w AS (ORDER BY nationkey ROWS BETWEEN 4 PRECEDING AND 1 PRECEDING);
-- returns: bigint | array(varchar(25)) | map(bigint, bigint) | map(bigint, array(bigint)) | bigint | bigint | bigint
--   0  | NULL                          | NULL | NULL | 0 | NULL | NULL
--   1  | ["ALGERIA"]                   | {"0": 1} | {"0": [0]} | 1 | 0    | 0
--   2  | ["ARGENTINA", "ALGERIA"]      | {"0": 1, "1": 1} | {"0": [0], "1": [1]} | 2 | 1    | 1
--   3  | ["BRAZIL", "ARGENTINA"]       | {"0": 1, "1": 2} | {"0": [0], "1": [1, 2]} | 2 | 1    | 3
--   4  | ["CANADA", "BRAZIL"]          | {"0": 1, "1": 3} | {"0": [0], "1": [1, 2, 3]} | 2 | 2    | 3
--   5  | ["EGYPT", "CANADA"]           | {"1": 3, "4": 1} | {"1": [1, 2, 3], "4": [4]} | 2 | 3    | 7
--   6  | ["ETHIOPIA", "EGYPT"]         | {"0": 1, "1": 2, "4": 1} | {"0": [5], "1": [2, 3], "4": [4]} | 3 | 4    | 7
--   7  | ["FRANCE", "ETHIOPIA"]        | {"0": 1, "1": 1, "3": 1, "4": 1} | {"0": [5], "1": [3], "3": [6], "4": [4]} | 4 | 5    | 7
--   8  | ["GERMANY", "FRANCE"]         | {"0": 1, "3": 2, "4": 1} | {"0": [5], "3": [6, 7], "4": [4]} | 3 | 6    | 7
--   9  | ["INDIA", "GERMANY"]          | {"0": 1, "2": 1, "3": 2} | {"0": [5], "2": [8], "3": [6, 7]} | 3 | 7    | 15
--   10 | ["INDONESIA", "INDIA"]        | {"2": 2, "3": 2} | {"2": [8, 9], "3": [6, 7]} | 2 | 8    | 15
--   11 | ["IRAN", "INDONESIA"]         | {"2": 2, "3": 1, "4": 1} | {"2": [8, 9], "3": [7], "4": [10]} | 3 | 9    | 15
--   12 | ["IRAQ", "IRAN"]              | {"2": 2, "4": 2} | {"2": [8, 9], "4": [10, 11]} | 2 | 10   | 11
--   13 | ["JAPAN", "IRAQ"]             | {"2": 2, "4": 2} | {"2": [9, 12], "4": [10, 11]} | 2 | 11   | 15
--   14 | ["JORDAN", "JAPAN"]           | {"2": 1, "4": 3} | {"2": [12], "4": [10, 11, 13]} | 2 | 12   | 15
--   15 | ["KENYA", "JORDAN"]           | {"0": 1, "2": 1, "4": 2} | {"0": [14], "2": [12], "4": [11, 13]} | 3 | 13   | 15
--   16 | ["MOROCCO", "KENYA"]          | {"0": 2, "2": 1, "4": 1} | {"0": [14, 15], "2": [12], "4": [13]} | 3 | 14   | 15
--   17 | ["MOZAMBIQUE", "MOROCCO"]     | {"0": 3, "4": 1} | {"0": [14, 15, 16], "4": [13]} | 2 | 15   | 31
--   18 | ["PERU", "MOZAMBIQUE"]        | {"0": 3, "1": 1} | {"0": [14, 15, 16], "1": [17]} | 2 | 16   | 31
--   19 | ["PERU", "MOZAMBIQUE"]        | {"0": 2, "1": 1, "2": 1} | {"0": [15, 16], "1": [17], "2": [18]} | 3 | 17   | 31
--   20 | ["ROMANIA", "PERU"]           | {"0": 1, "1": 1, "2": 1, "3": 1} | {"0": [16], "1": [17], "2": [18], "3": [19]} | 4 | 18   | 19
--   21 | ["SAUDI ARABIA", "ROMANIA"]   | {"1": 1, "2": 1, "3": 1, "4": 1} | {"1": [17], "2": [18], "3": [19], "4": [20]} | 4 | 19   | 23
--   22 | ["VIETNAM", "SAUDI ARABIA"]   | {"2": 2, "3": 1, "4": 1} | {"2": [18, 21], "3": [19], "4": [20]} | 3 | 20   | 23
--   23 | ["VIETNAM", "SAUDI ARABIA"]   | {"2": 1, "3": 2, "4": 1} | {"2": [21], "3": [19, 22], "4": [20]} | 3 | 21   | 23
--   24 | ["VIETNAM", "UNITED KINGDOM"] | {"2": 1, "3": 2, "4": 1} | {"2": [21], "3": [22, 23], "4": [20]} | 3 | 22   | 23

-- test: bitwise_xor_agg
-- keep: added after Trino 434
SELECT g, bitwise_xor_agg(x) FROM (VALUES (1, 12), (1, 10), (1, NULL), (2, NULL), (3, -1), (3, 1)) t(g, x) GROUP BY g;
-- returns: integer | bigint
--   1 | 6
--   2 | NULL
--   3 | -2
