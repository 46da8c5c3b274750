-- test: sketches are stored as Trino stores them
SELECT to_hex(CAST(approx_set(x) AS varbinary)), to_hex(CAST(make_set_digest(x) AS varbinary)), to_hex(CAST(tdigest_agg(x) AS varbinary)), to_hex(CAST(empty_approx_set() AS varbinary)) FROM (VALUES 1, 2, 2) t(x);
-- returns: varchar | varchar | varchar | varchar
--   020C020080034400802008DE | 010C000000020B020080034400802008DE0020000002000000A8C0766CA02008DE4AC405FBB703440002000100 | 00000000000000F03F00000000000000400000000000005940000000000000084003000000000000000000F03F00000000000000400000000000000040000000000000F03F000000000000F03F000000000000F03F | 020C0000
SELECT to_hex(md5(CAST(approx_set(orderkey) AS varbinary))), to_hex(md5(CAST(approx_set(comment) AS varbinary))), to_hex(md5(CAST(approx_set(totalprice) AS varbinary))), to_hex(md5(CAST(make_set_digest(orderkey) AS varbinary))) FROM orders;
-- returns: varchar | varchar | varchar | varchar
--   DC1E79B7839037A9E657A4F1155D21EE | E3EDDCF04755D8BD2580E48730967EAB | E0BA93A1FDDBEFAF31ABE88F621852B2 | CFC9C0DEF75E1F20AAB448C2AA0ECFC3
SELECT cardinality(CAST(approx_set(name) AS P4HyperLogLog)) FROM nation;
-- returns: bigint
--   25

-- test: small sets are counted as Trino counts them
SELECT approx_distinct(custkey), approx_distinct(clerk), approx_distinct(orderstatus, 0.1), approx_distinct(custkey > 5), approx_distinct(NULL), cardinality(approx_set(custkey)) FROM orders;
-- returns: bigint | bigint | bigint | bigint | bigint | bigint
--   990 | 995 | 3 | 2 | 0 | 1002

-- test: large sets are counted within the error
SELECT abs(approx_distinct(orderkey) - 15000) < 1000, abs(approx_distinct(orderkey * 8 + linenumber, 0.01) - 60175) < 1800 FROM lineitem;
-- returns: boolean | boolean
--   true | true

-- test: percentiles of few values
SELECT approx_percentile(x, ARRAY[0, 0.1, 0.25, 0.5, 0.75, 0.9, 1]), approx_percentile(CAST(x AS double), 2, ARRAY[0, 0.1, 0.2, 0.25, 0.5, 0.6, 0.75, 0.9, 1]), approx_percentile(x, 1, 0.5, 0.01), values_at_quantiles(qdigest_agg(x), ARRAY[0, 0.25, 0.5, 0.75, 1]), quantile_at_value(qdigest_agg(x), 20) FROM (VALUES 10, 20, 30, 40) t(x);
-- returns: array(bigint) | array(double) | bigint | array(bigint) | double
--   [10, 10, 20, 30, 40, 40, 40] | [10.0, 10.0, 13.0, 15.0, 25.0, 29.0, 35.0, 40.0, 40.0] | 30 | [10, 20, 30, 40, 40] | 0.25

-- test: compressed digests keep their ranks
SELECT value_at_quantile(qdigest_agg(orderkey, 1, 0.05), 0.5) BETWEEN 27000 AND 33000, value_at_quantile(qdigest_agg(-CAST(orderkey AS double)), 0.1) BETWEEN -54700 AND -53300, approx_percentile(orderkey, 0.99) BETWEEN 59200 AND 59600 FROM lineitem;
-- returns: boolean | boolean | boolean
--   true | true | true

-- test: set digests that are no longer exact
SELECT jaccard_index(a, b) BETWEEN 0.3 AND 0.37, intersection_cardinality(a, b) BETWEEN 6700 AND 8300 FROM (SELECT make_set_digest(orderkey) AS a, make_set_digest(IF(orderkey < 30000, orderkey, -orderkey)) AS b FROM orders);
-- returns: boolean | boolean
--   true | true
SELECT hash_counts(make_set_digest(x)) FROM (VALUES 1, 1, 1, 2, 2) t(x);
-- returns: map(bigint, smallint)
--   {"-2447670524089286488": 2, "19144387141682250": 3}

-- test: frequent values survive eviction
SELECT array_sort(map_keys(approx_most_frequent(2, IF(linenumber < 3, -linenumber, orderkey), 20))), approx_most_frequent(2, linestatus, 10) FROM lineitem;
-- returns: array(bigint) | map(varchar, bigint)
--   [-2, -1] | {"F": 30126, "O": 30049}

-- test: the nearest points share a bucket
SELECT numeric_histogram(3, x) FROM (VALUES 1e0, 2e0, 50e0, 100e0, 104e0) t(x);
-- returns: map(double, double)
--   {"1.5": 2.0, "50.0": 1.0, "102.0": 2.0}

-- test: arguments out of range
SELECT approx_percentile(1, 0, 0.5);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT approx_percentile(1, ARRAY[0.5, NULL]);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT qdigest_agg(1, 1, 2);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT numeric_histogram(1, 1e0);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT approx_most_frequent(1, 1, 1);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT values_at_quantiles(tdigest_agg(1), ARRAY[0.5, 0.2]);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: malformed sketches are refused
-- keep: Trino raises internal errors
SELECT cardinality(CAST(X'020C05' AS HyperLogLog));
-- fails: INVALID_FUNCTION_ARGUMENT truncated
SELECT cardinality(CAST(X'07' AS SetDigest));
-- fails: INVALID_FUNCTION_ARGUMENT Unknown format
SELECT value_at_quantile(CAST(X'00' AS qdigest(double)), 0.5);
-- fails: INVALID_FUNCTION_ARGUMENT not written by Kaon
SELECT approx_percentile(nan(), 0.5);
-- fails: INVALID_FUNCTION_ARGUMENT finite

-- test: sketches 37
SELECT approx_distinct(x), approx_percentile(x, 0.5), approx_percentile(x, ARRAY[0.5]), approx_most_frequent(2, x, 10), cardinality(approx_set(x)), numeric_histogram(3, CAST(x AS double)), qdigest_agg(x) IS NULL, tdigest_agg(x) IS NULL FROM (SELECT nationkey AS x FROM nation WHERE nationkey > 99);
-- returns: bigint | bigint | array(bigint) | map(bigint, bigint) | bigint | map(double, double) | boolean | boolean
--   0 | NULL | NULL | NULL | NULL | NULL | true | true

-- test: sketches 38
SELECT count(x), sum(x), avg(x), max(x), array_agg(x), histogram(x), map_agg(x, 1), approx_distinct(x), approx_percentile(x, 0.5), stddev(x), min(x, 2), count(DISTINCT x) FROM (VALUES CAST(NULL AS bigint), NULL) t(x);
-- returns: bigint | bigint | double | bigint | array(bigint) | map(bigint, bigint) | map(bigint, integer) | bigint | bigint | double | array(bigint) | bigint
--   0 | NULL | NULL | NULL | [null, null] | NULL | NULL | 0 | NULL | NULL | NULL | 0

-- test: sketches 121
SELECT orderpriority, approx_distinct(custkey) BETWEEN 0.9e0 * count(DISTINCT custkey) AND 1.1e0 * count(DISTINCT custkey), approx_distinct(custkey) FILTER (WHERE custkey < 0) FROM orders GROUP BY ROLLUP (orderpriority);
-- returns: varchar(15) | boolean | bigint
--   1-URGENT        | true | 0
--   2-HIGH          | true | 0
--   3-MEDIUM        | true | 0
--   4-NOT SPECIFIED | true | 0
--   5-LOW           | true | 0
--   NULL            | true | 0

-- test: sketches 122
SELECT approx_distinct(nationkey, 0.5) FROM nation;
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: sketches 123
SELECT approx_percentile(x, 0.5) BETWEEN 4800 AND 5200, approx_percentile(CAST(x AS double), 0.99) BETWEEN 9800 AND 10000, approx_percentile(CAST(x AS real), 0.1) BETWEEN 800 AND 1200, approx_percentile(x, 0), approx_percentile(x, 1) FROM UNNEST(sequence(1, 10000)) t(x);
-- returns: boolean | boolean | boolean | bigint | bigint
--   true | true | true | 1 | 10000

-- test: sketches 124
SELECT g, approx_percentile(x, 0.5), approx_percentile(CAST(x AS double), 0.9), approx_percentile(CAST(x AS real), ARRAY[0.1, 0.9]), approx_percentile(x, 2, 0.5), approx_percentile(x, 3, ARRAY[0.5]) FROM (VALUES (1, 7), (1, 7), (1, NULL), (2, -4), (3, NULL)) t(g, x) GROUP BY g;
-- returns: integer | bigint | double | array(real) | bigint | array(bigint)
--   1 | 7    | 7.0  | [7.0, 7.0]   | 7    | [7]
--   2 | -4   | -4.0 | [-4.0, -4.0] | -4   | [-4]
--   3 | NULL | NULL | NULL         | NULL | NULL

-- test: sketches 125
SELECT returnflag, cardinality(p), p[1] BETWEEN 36 AND 40, p[2] BETWEEN 11 AND 15, p[3] BETWEEN 23 AND 28 FROM (SELECT returnflag, approx_percentile(quantity, ARRAY[0.75, 0.25, 0.5]) AS p FROM lineitem GROUP BY 1);
-- returns: varchar(1) | bigint | boolean | boolean | boolean
--   A | 3 | true | true | true
--   N | 3 | true | true | true
--   R | 3 | true | true | true

-- test: sketches 126
SELECT approx_percentile(x, x, 0.5) BETWEEN 680 AND 735, approx_percentile(CAST(x AS double), IF(x <= 100, 1000, 1), 0.5) BETWEEN 30 AND 70, approx_percentile(x, x, ARRAY[0.25])[1] BETWEEN 470 AND 530 FROM UNNEST(sequence(1, 1000)) t(x);
-- returns: boolean | boolean | boolean
--   true | true | true

-- test: sketches 127
SELECT approx_percentile(nationkey, 1.5) FROM nation;
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: sketches 128
SELECT returnflag, array_sort(map_keys(approx_most_frequent(2, linenumber, 50))) FROM lineitem GROUP BY 1;
-- returns: varchar(1) | array(bigint)
--   A | [1, 2]
--   N | [1, 2]
--   R | [1, 2]

-- test: sketches 129
SELECT cardinality(h) <= 5, round(reduce(map_values(h), 0e0, (s, x) -> s + x, s -> s)), array_min(map_keys(h)) >= 1, array_max(map_keys(h)) <= 50, round(reduce(map_values(w), 0e0, (s, x) -> s + x, s -> s)) FROM (SELECT numeric_histogram(5, quantity) AS h, numeric_histogram(4, quantity, 2e0) AS w FROM lineitem);
-- returns: boolean | double | boolean | boolean | double
--   true | 60175.0 | true | true | 120350.0

-- test: sketches 130
SELECT g, numeric_histogram(10, x), numeric_histogram(10, CAST(x AS real), 0.5e0) FROM (VALUES (1, 1.5e0), (1, 1.5e0), (1, 4e0), (1, NULL), (2, NULL)) t(g, x) GROUP BY g;
-- returns: integer | map(double, double) | map(real, real)
--   1 | {"4.0": 1.0, "1.5": 2.0} | {"1.5": 1.0, "4.0": 0.5}
--   2 | NULL                     | NULL

-- test: sketches 131
SELECT abs(cardinality(merge(h)) - 1000) < 80, abs(cardinality(merge(CAST(CAST(h AS varbinary) AS HyperLogLog))) - 1000) < 80, abs(cardinality(CAST(merge(h) AS P4HyperLogLog)) - 1000) < 80, merge(h) FILTER (WHERE false) IS NULL FROM (SELECT approx_set(custkey) AS h FROM orders GROUP BY orderdate);
-- returns: boolean | boolean | boolean | boolean
--   true | true | true | true

-- test: sketches 132
SELECT g, cardinality(merge(h)), cardinality(merge(coalesce(h, empty_approx_set()))) FROM (SELECT g, approx_set(x) AS h FROM (VALUES (1, 1, 'a'), (1, 2, 'a'), (1, 2, 'b'), (2, 1, NULL)) t(g, part, x) GROUP BY g, part) GROUP BY g;
-- returns: integer | bigint | bigint
--   1 | 2    | 2
--   2 | NULL | 0

-- test: sketches 133
SELECT value_at_quantile(q, 0.5) BETWEEN 470 AND 530, values_at_quantiles(q, ARRAY[0.1, 0.9])[2] BETWEEN 870 AND 930, quantile_at_value(q, 250) BETWEEN 0.22 AND 0.28, quantile_at_value(q, 5000), typeof(q), typeof(value_at_quantile(q, 0.5)) FROM (SELECT qdigest_agg(x) AS q FROM UNNEST(sequence(1, 1000)) t(x));
-- returns: boolean | boolean | boolean | double | varchar | varchar
--   true | true | true | NULL | qdigest(bigint) | bigint

-- test: sketches 134
SELECT value_at_quantile(qdigest_agg(CAST(x AS double), x), 0.5) BETWEEN 670 AND 740, value_at_quantile(qdigest_agg(CAST(-x AS real), 1, 0.001), 0.25) BETWEEN -760 AND -740, typeof(qdigest_agg(CAST(x AS real))) FROM UNNEST(sequence(1, 1000)) t(x);
-- returns: boolean | boolean | varchar
--   true | true | qdigest(real)

-- test: sketches 135
SELECT value_at_quantile(merge(q), 0.5) BETWEEN 23 AND 28, value_at_quantile(merge(CAST(CAST(q AS varbinary) AS qdigest(double))), 0.9) BETWEEN 43 AND 48 FROM (SELECT qdigest_agg(quantity) AS q FROM lineitem GROUP BY shipmode);
-- returns: boolean | boolean
--   true | true

-- test: sketches 136
SELECT value_at_quantile(d, 0.5) BETWEEN 480 AND 520, value_at_quantile(d, 0), value_at_quantile(d, 1), values_at_quantiles(d, ARRAY[0.05, 0.95])[1] BETWEEN 40 AND 60, value_at_quantile(w, 0.5) BETWEEN 685 AND 730, typeof(d) FROM (SELECT tdigest_agg(x) AS d, tdigest_agg(x, x) AS w FROM UNNEST(sequence(1, 1000)) t(x));
-- returns: boolean | double | double | boolean | boolean | varchar
--   true | 1.0 | 1000.0 | true | true | tdigest

-- test: sketches 137
SELECT returnflag, value_at_quantile(merge(d), 0.5) BETWEEN 23 AND 28, value_at_quantile(merge(CAST(CAST(d AS varbinary) AS tdigest)), 0.1) BETWEEN 3 AND 8 FROM (SELECT returnflag, tdigest_agg(quantity) AS d FROM lineitem GROUP BY returnflag, shipmode) GROUP BY 1;
-- returns: varchar(1) | boolean | boolean
--   A | true | true
--   N | true | true
--   R | true | true

-- test: sketches 138
SELECT g, value_at_quantile(tdigest_agg(x), 0.3), value_at_quantile(qdigest_agg(x), 0.3), values_at_quantiles(qdigest_agg(x), ARRAY[0.0, 1.0]) FROM (VALUES (1, 2.5e0), (1, 2.5e0), (1, NULL), (2, NULL)) t(g, x) GROUP BY g;
-- returns: integer | double | double | array(double)
--   1 | 2.5  | 2.5  | [2.5, 2.5]
--   2 | NULL | NULL | NULL

-- test: sketches 139
SELECT cardinality(a), intersection_cardinality(a, b), jaccard_index(a, a), jaccard_index(a, b) BETWEEN 0.2 AND 0.7, array_sort(map_values(hash_counts(a))) FROM (SELECT make_set_digest(x) AS a, make_set_digest(y) AS b FROM (VALUES (1, 3), (2, 4), (3, 5), (4, 6), (4, NULL)) t(x, y));
-- returns: bigint | bigint | double | boolean | array(smallint)
--   4 | 2 | 1.0 | true | [1, 1, 1, 2]

-- test: sketches 140
SELECT abs(cardinality(merge_set_digest(d)) - 1000) < 80 FROM (SELECT make_set_digest(clerk) AS d FROM orders GROUP BY orderpriority);
-- returns: boolean
--   true
