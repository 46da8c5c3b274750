-- test: UNNEST
SELECT * FROM UNNEST(ARRAY[3, NULL, 3, 1]) t(x);
-- returns: integer
--   1
--   3
--   3
--   NULL
SELECT * FROM UNNEST(ARRAY[ROW(1, 'a'), ROW(2, 'b')], ARRAY[ROW(true, 1.5)], ARRAY['z']) t(a, b, c, d, e);
-- returns: integer | varchar(1) | boolean | decimal(2, 1) | varchar(1)
--   1 | a | true | 1.5  | z
--   2 | b | NULL | NULL | NULL
SELECT x, y FROM (VALUES (ARRAY[1, 2], ARRAY['a', 'b']), (ARRAY[3], ARRAY[])) t(a, b), UNNEST(a) u(x),
  UNNEST(b) v(y);
-- returns: integer | varchar(1)
--   1 | a
--   1 | b
--   2 | a
--   2 | b
SELECT * FROM UNNEST(ARRAY[1, 2]) t(a, b);
-- fails: MISMATCHED_COLUMN_ALIASES
SELECT id, (SELECT sum(x) FROM UNNEST(a) u(x)), (SELECT count(*) FROM UNNEST(a) u(x))
  FROM (VALUES (1, ARRAY[1, 2, NULL]), (2, ARRAY[]), (3, NULL)) t(id, a);
-- returns: integer | bigint | bigint
--   1 | 3    | 3
--   2 | NULL | 0
--   3 | NULL | 0
SELECT name FROM region WHERE regionkey IN (SELECT k FROM UNNEST(ARRAY[1, 3, NULL, 3]) t(k));
-- returns: varchar(25)
--   AMERICA
--   EUROPE
SELECT *
  FROM UNNEST(ARRAY[12345678901234567890.12, NULL], ARRAY[TIMESTAMP '2020-01-01 00:00:00.123456789 Europe/Paris'],
  ARRAY[X'01', X'', X'02'], ARRAY[CAST('a' AS char(2))]) t(d, ts, b, c);
-- returns: decimal(22, 2) | timestamp(9) with time zone | varbinary | char(2)
--   12345678901234567890.12 | 2020-01-01 00:00:00.123456789 Europe/Paris | AQ== | "a "
--   NULL                    | NULL | ""   | NULL
--   NULL                    | NULL | Ag== | NULL

-- test: WITH ORDINALITY
SELECT * FROM UNNEST(ARRAY['a', 'b'], ARRAY[1.5]) WITH ORDINALITY;
-- returns: varchar(1) | decimal(2, 1) | bigint
--   a | 1.5  | 1
--   b | NULL | 2
SELECT * FROM UNNEST(CAST(ARRAY[] AS array(date))) WITH ORDINALITY t(d, n);
-- returns: date | bigint
SELECT id, x, n FROM (VALUES (1, ARRAY[10, NULL, 30]), (2, ARRAY[]), (3, NULL), (4, ARRAY[40])) t(id,
  a) CROSS JOIN UNNEST(a) WITH ORDINALITY u(x, n);
-- returns: integer | integer | bigint
--   1 | 10   | 1
--   1 | 30   | 3
--   1 | NULL | 2
--   4 | 40   | 1
SELECT id, x, n FROM (VALUES (1, ARRAY[10, NULL]), (2, ARRAY[]), (3, NULL)) t(id,
  a) LEFT JOIN UNNEST(a) WITH ORDINALITY u(x, n) ON true;
-- returns: integer | integer | bigint
--   1 | 10   | 1
--   1 | NULL | 2
--   2 | NULL | NULL
--   3 | NULL | NULL
SELECT * FROM (VALUES (1, ARRAY[1, 2, 3], ARRAY['a']), (2, NULL, ARRAY['b', 'c']), (3, ARRAY[], NULL)) t(id, a, b),
  UNNEST(a, b) WITH ORDINALITY u(x, y, n);
-- returns: integer | array(integer) | array(varchar(1)) | integer | varchar(1) | bigint
--   1 | [1, 2, 3] | ["a"]      | 1    | a    | 1
--   1 | [1, 2, 3] | ["a"]      | 2    | NULL | 2
--   1 | [1, 2, 3] | ["a"]      | 3    | NULL | 3
--   2 | NULL      | ["b", "c"] | NULL | b    | 1
--   2 | NULL      | ["b", "c"] | NULL | c    | 2
SELECT id, n, s, o FROM (VALUES (1, ARRAY[ROW(1, 'a'), NULL, ROW(NULL, 'c')]), (2, ARRAY[])) t(id,
  a) CROSS JOIN UNNEST(a) WITH ORDINALITY u(n, s, o);
-- returns: integer | integer | varchar(1) | bigint
--   1 | 1    | a    | 1
--   1 | NULL | NULL | 2
--   1 | NULL | c    | 3
SELECT id, i, j, x FROM (VALUES (1, ARRAY[ARRAY[1, 2], NULL, ARRAY[], ARRAY[3]]), (2, ARRAY[ARRAY[NULL]])) t(id,
  m) CROSS JOIN UNNEST(m) WITH ORDINALITY r(inner_array, i) CROSS JOIN UNNEST(inner_array) WITH ORDINALITY c(x, j);
-- returns: integer | bigint | bigint | integer
--   1 | 1 | 1 | 1
--   1 | 1 | 2 | 2
--   1 | 4 | 1 | 3
--   2 | 1 | 1 | NULL
SELECT x, sum(x) OVER (ORDER BY n), lag(x) OVER (ORDER BY n)
  FROM UNNEST(ARRAY[5, 1, NULL, 4]) WITH ORDINALITY t(x, n);
-- returns: integer | bigint | integer
--   1    | 6  | 5
--   4    | 10 | NULL
--   5    | 5  | NULL
--   NULL | 6  | 1

-- test: map
SELECT count(*) FROM UNNEST(CAST(NULL AS map(varchar, integer)), CAST(NULL AS array(integer))) t(k, v, x);
-- returns: bigint
--   0
SELECT * FROM UNNEST(MAP(ARRAY['a', 'b', 'c'], ARRAY[1, NULL, 3])) t(k, v);
-- returns: varchar(1) | integer
--   a | 1
--   b | NULL
--   c | 3
SELECT count(*), min(n), max(n), sum(k * v)
  FROM UNNEST(MAP(ARRAY[1, 2, 3], ARRAY[10, 20, 30])) WITH ORDINALITY t(k, v, n);
-- returns: bigint | bigint | bigint | bigint
--   3 | 1 | 3 | 140
SELECT id, k, v FROM (VALUES (1, MAP(ARRAY['a', 'b'], ARRAY[ARRAY[1], NULL])), (2, MAP()), (3, NULL)) t(id,
  m) LEFT JOIN UNNEST(m) u(k, v) ON true;
-- returns: integer | varchar(1) | array(integer)
--   1 | a    | [1]
--   1 | b    | NULL
--   2 | NULL | NULL
--   3 | NULL | NULL
SELECT id, x, k, v
  FROM (VALUES (1, ARRAY[7, 8], MAP(ARRAY['k'], ARRAY[true])), (2, ARRAY[], MAP(ARRAY['j'], ARRAY[false])),
  (3, NULL, NULL)) t(id, a, m) LEFT JOIN UNNEST(a, m) u(x, k, v) ON true;
-- returns: integer | integer | varchar(1) | boolean
--   1 | 7    | k    | true
--   1 | 8    | NULL | NULL
--   2 | NULL | j    | false
--   3 | NULL | NULL | NULL
SELECT k, v, v[2] FROM UNNEST(MAP(ARRAY[1, 2], ARRAY[ROW('a', 10), NULL])) t(k, v);
-- returns: integer | row(varchar(1), integer) | integer
--   1 | ["a", 10] | 10
--   2 | NULL      | NULL

-- test: joins
SELECT id, x FROM (VALUES (1, ARRAY[1, 2]), (2, ARRAY[]), (3, ARRAY[3, 4])) t(id, a) JOIN UNNEST(a) u(x) ON true
  WHERE x <> id;
-- returns: integer | integer
--   1 | 2
--   3 | 4
SELECT id, u.sku, u.dims.w FROM (SELECT 1,
  CAST(ARRAY[ROW('a', ROW(2, 3)), ROW('b', NULL)] AS array(row(sku varchar, dims row(w integer, h integer))))) t(id,
  items) CROSS JOIN UNNEST(items) u;
-- returns: integer | varchar | integer
--   1 | a | 2
--   1 | b | NULL
SELECT t.id, n.name FROM (VALUES (1, ARRAY[3, 24, 99]), (2, ARRAY[NULL, 0])) t(id,
  ks) CROSS JOIN UNNEST(ks) u(k) JOIN nation n ON n.nationkey = k;
-- returns: integer | varchar(25)
--   1 | CANADA
--   1 | UNITED STATES
--   2 | ALGERIA
SELECT id, top FROM (VALUES (1, ARRAY[4, 9, 2]), (2, ARRAY[7]), (3, ARRAY[])) t(id,
  a) CROSS JOIN LATERAL (SELECT x AS top FROM UNNEST(a) u(x) ORDER BY x DESC LIMIT 2);
-- returns: integer | integer
--   1 | 4
--   1 | 9
--   2 | 7

-- test: sequence
SELECT count(*), sum(i), sum(i * orderkey), max(n), count(DISTINCT comment)
  FROM lineitem CROSS JOIN UNNEST(sequence(1, linenumber)) WITH ORDINALITY t(i, n);
-- returns: bigint | bigint | bigint | bigint | bigint
--   180782 | 452417 | 13558438510 | 7 | 58616
SELECT count(*), sum(a * b) FROM UNNEST(sequence(1, 5000)) x(a) CROSS JOIN UNNEST(sequence(a % 3, 40)) y(b);
-- returns: bigint | bigint
--   199999 | 10247880833

-- test: sequence, in order
-- ordered
SELECT d, count(orderkey) FROM UNNEST(sequence(DATE '1998-07-30',
  DATE '1998-08-05')) s(d) LEFT JOIN orders ON orderdate = d GROUP BY d ORDER BY d;
-- returns: date | bigint
--   1998-07-30 | 7
--   1998-07-31 | 9
--   1998-08-01 | 5
--   1998-08-02 | 7
--   1998-08-03 | 0
--   1998-08-04 | 0
--   1998-08-05 | 0

-- test: round
SELECT metric, round(sum(val), 2)
  FROM lineitem CROSS JOIN UNNEST(ARRAY['qty', 'tax', 'discount'], ARRAY[quantity, tax, discount]) u(metric, val)
  WHERE orderkey < 100 GROUP BY metric;
-- returns: varchar(8) | double
--   discount | 5.66
--   qty      | 2741.0
--   tax      | 4.5

-- test: slice
SELECT count(*), count(x), count(n), sum(x)
  FROM (SELECT IF(orderkey % 3 = 0, NULL, slice(ARRAY[custkey, NULL, orderkey], 1, orderkey % 4)) AS a
  FROM orders) LEFT JOIN UNNEST(a) WITH ORDINALITY u(x, n) ON true;
-- returns: bigint | bigint | bigint | bigint
--   22500 | 10000 | 15000 | 80632157

-- test: cardinality
SELECT id, x FROM (VALUES (1, ARRAY[1, 2]), (2, ARRAY[]), (3, NULL)) t(id,
  a) CROSS JOIN UNNEST(IF(cardinality(a) > 0, a, ARRAY[NULL])) u(x);
-- returns: integer | integer
--   1 | 1
--   1 | 2
--   2 | NULL
--   3 | NULL

-- test: map_entries
SELECT id, k, v FROM (VALUES (1, 'a:1;b:2'), (2, 'c:3'), (3, NULL)) t(id,
  s) CROSS JOIN UNNEST(map_entries(split_to_map(s, ';', ':'))) u(k, v);
-- returns: integer | varchar | varchar
--   1 | a | 1
--   1 | b | 2
--   2 | c | 3
