-- test: array_remove
SELECT array_remove(split('a,,b,', ','), ''), array_remove(ARRAY[ARRAY[1], ARRAY[], NULL], ARRAY[]),
  array_remove(ARRAY[1.0, 1.5], 1), array_remove(ARRAY[ROW(1, 'a'), ROW(2, 'b')], ROW(1, 'a'));
-- returns: array(varchar(5)) | array(array(integer)) | array(decimal(11, 1)) | array(row(integer, varchar(1)))
--   ["a", "b"] | [[1], null] | ["1.5"] | [[2, "b"]]

-- test: array_union
SELECT array_union(ARRAY[ARRAY[1]], ARRAY[ARRAY[1], ARRAY[2]]),
  array_intersect(ARRAY[ROW(1, 'a'), ROW(2, 'b')], ARRAY[ROW(2, 'b')]),
  array_except(ARRAY[ARRAY[1, NULL], ARRAY[2]], ARRAY[ARRAY[1, NULL]]),
  arrays_overlap(ARRAY[ARRAY[1, 2]], ARRAY[ARRAY[2, 1]]),
  arrays_overlap(ARRAY[DATE '2020-05-05'], ARRAY[DATE '2020-05-05']);
-- returns: array(array(integer)) | array(row(integer, varchar(1))) | array(array(integer)) | boolean | boolean
--   [[1], [2]] | [[2, "b"]] | [[2]] | false | true

-- test: array_min
SELECT array_max(ARRAY['Z', 'a', 'é']), array_min(ARRAY['b', '', 'a']), array_max(ARRAY[false, true]),
  array_min(ARRAY[DATE '1969-12-31', DATE '1970-01-01']), array_max(ARRAY[ARRAY[1, 9], ARRAY[2]]),
  array_min(ARRAY[ROW(1, 'b'), ROW(1, 'a')]), array_max(ARRAY[1.25, 1.3]), array_min(ARRAY[-infinity(), 0e0]);
-- returns: varchar(1) | varchar(1) | boolean | date | array(integer) | row(integer, varchar(1)) | decimal(3, 2) | double
--   é | "" | true | 1969-12-31 | [2] | [1, "a"] | 1.30 | -Infinity

-- test: flatten
SELECT flatten(ARRAY[ARRAY[ARRAY['a'], ARRAY['b']], ARRAY[ARRAY['c']]]),
  flatten(flatten(ARRAY[ARRAY[ARRAY['a'], ARRAY['b']], ARRAY[ARRAY['c']]])),
  flatten(ARRAY[ARRAY[ROW(1, 2)], ARRAY[NULL]]);
-- returns: array(array(varchar(1))) | array(varchar(1)) | array(row(integer, integer))
--   [["a"], ["b"], ["c"]] | ["a", "b", "c"] | [[1, 2], null]

-- test: CAST
SELECT r.id, r.label, r[1], r[2], r IS NULL, t.r.ID
  FROM (SELECT CAST(v AS row(id integer, label varchar))
  FROM (VALUES (1, ROW(1, 'a')), (2, ROW(NULL, NULL)), (3, NULL)) x(n, v)) t(r);
-- returns: integer | varchar | integer | varchar | boolean | integer
--   1    | a    | 1    | a    | false | 1
--   NULL | NULL | NULL | NULL | false | NULL
--   NULL | NULL | NULL | NULL | true  | NULL
SELECT t.r.* FROM (SELECT CAST(ROW(nationkey, name) AS row(k bigint, n varchar)) AS r
  FROM nation WHERE nationkey < 3 UNION ALL SELECT NULL) t;
-- returns: bigint | varchar
--   0    | ALGERIA
--   1    | ARGENTINA
--   2    | BRAZIL
--   NULL | NULL
SELECT CAST(r AS row(n varchar, d date)), CAST(r AS row(double, varchar(4))),
  CAST(ARRAY[r] AS array(row(x bigint, y varchar)))
  FROM (VALUES (1, ROW(5, '2021-03-04')), (2, ROW(NULL, NULL)), (3, NULL)) t(id, r);
-- returns: row(n varchar, d date) | row(double, varchar(4)) | array(row(x bigint, y varchar))
--   NULL                | NULL          | [null]
--   ["5", "2021-03-04"] | [5.0, "2021"] | [[5, "2021-03-04"]]
--   [null, null]        | [null, null]  | [[null, null]]
SELECT CAST(ROW(1, 2) AS row(a integer));
-- fails: TYPE_MISMATCH
SELECT coalesce(CAST(ROW(1) AS row(a integer)), CAST(ROW(2) AS row(a bigint))),
  coalesce(CAST(ROW(1) AS row(a integer)), CAST(ROW(2) AS row(b integer))),
  ARRAY[CAST(ROW(1, 2) AS row(a integer, b integer)), ROW(3, 4)];
-- returns: row(a bigint) | row(integer) | array(row(integer, integer))
--   [1] | [1] | [[1, 2], [3, 4]]

-- test: literals
SELECT ROW(1, 2)[3];
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT ROW(1, 2)[i] FROM (VALUES 1) t(i);
-- fails: EXPRESSION_NOT_CONSTANT

-- test: arithmetic
SELECT ROW(a, b), ROW(a, b) IS NULL, ROW(a, b) IS NOT NULL, ROW(a + 1, ROW(b, a))[2]
  FROM (VALUES (1, 'x'), (NULL, 'y'), (NULL, NULL)) t(a, b);
-- returns: row(integer, varchar(1)) | boolean | boolean | row(varchar(1), integer)
--   [1, "x"]     | false | true | ["x", 1]
--   [null, "y"]  | false | true | ["y", null]
--   [null, null] | false | true | [null, null]

-- test: comparison
SELECT (SELECT nationkey, name FROM nation WHERE nationkey = 7),
  (SELECT ROW(min(regionkey), max(name)) FROM region)[2];
-- returns: row(nationkey bigint, name varchar(25)) | varchar(25)
--   [7, "GERMANY"] | MIDDLE EAST

-- test: grouping
SELECT r.seg, sum(r.bal) FROM (SELECT CAST(ROW(mktsegment, acctbal) AS row(seg varchar, bal double)) AS r
  FROM customer) WHERE r.bal > 9000 GROUP BY r.seg;
-- returns: varchar | double
--   AUTOMOBILE | 302550.23
--   BUILDING   | 284392.70999999996
--   FURNITURE  | 218237.09
--   HOUSEHOLD  | 161137.99
--   MACHINERY  | 235250.36
SELECT r, sum(n) FROM (VALUES (ROW(1, 'a'), 1), (ROW(1, 'a'), 2), (ROW(1, NULL), 4), (ROW(1, NULL), 8),
  (ROW(NULL, NULL), 16), (NULL, 32)) t(r, n) GROUP BY r;
-- returns: row(integer, varchar(1)) | bigint
--   NULL         | 32
--   [1, "a"]     | 3
--   [1, null]    | 12
--   [null, null] | 16
SELECT x, k, sum(n) FROM (VALUES (ARRAY[1], ROW('a'), 1), (ARRAY[1], ROW('b'), 2), (ARRAY[2], ROW('a'), 4)) t(x, k,
  n) GROUP BY ROLLUP (x, k);
-- returns: array(integer) | row(varchar(1)) | bigint
--   NULL | NULL  | 7
--   [1]  | NULL  | 3
--   [1]  | ["a"] | 1
--   [1]  | ["b"] | 2
--   [2]  | NULL  | 4
--   [2]  | ["a"] | 4

-- test: joins
SELECT k, a, b FROM (VALUES (ROW(1, 'x'), 'l1'), (ROW(2, 'y'), 'l2')) l(k, a) LEFT JOIN (VALUES (ROW(1, 'x'), 'r1'),
  (ROW(2, 'z'), 'r2')) r(k, b) USING (k);
-- returns: row(integer, varchar(1)) | varchar(2) | varchar(2)
--   [1, "x"] | l1 | r1
--   [2, "y"] | l2 | NULL

-- test: ordering, in order
-- ordered
SELECT ROW(regionkey, name) AS r FROM nation ORDER BY r DESC LIMIT 7;
-- returns: row(bigint, varchar(25))
--   [4, "SAUDI ARABIA"]
--   [4, "JORDAN"]
--   [4, "IRAQ"]
--   [4, "IRAN"]
--   [4, "EGYPT"]
--   [3, "UNITED KINGDOM"]
--   [3, "RUSSIA"]
