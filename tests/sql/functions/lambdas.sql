-- test: array_sort
SELECT array_sort(ARRAY['ccc', NULL, 'a', 'bb'], (l, r) -> CASE WHEN l IS NULL THEN -1 WHEN r IS NULL THEN 1 WHEN
  length(l) > length(r) THEN -1 WHEN length(l) < length(r) THEN 1 ELSE 0 END),
  array_sort(ARRAY[ROW('p', 3), ROW('q', 1), ROW('r', 2)], (l, r) -> IF(l[2] < r[2], -1, IF(l[2] = r[2], 0, 1)));
-- returns: array(varchar(3)) | array(row(varchar(1), integer))
--   [null, "ccc", "bb", "a"] | [["q", 1], ["r", 2], ["p", 3]]
SELECT array_sort(a, (x, y) -> CAST(NULL AS integer)) FROM (VALUES ARRAY[2, 1], ARRAY[4, 3]) t(a);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: transform
SELECT transform(a, x -> x * k), transform(a, x -> x IS NULL), transform(a, x -> k),
  transform(a, x -> CAST(x AS varchar) || '!'), transform(a, x -> NULL)
  FROM (VALUES (ARRAY[1, NULL, 3], 10), (ARRAY[], 2), (NULL, 3), (ARRAY[4], NULL)) t(a, k);
-- returns: array(integer) | array(boolean) | array(integer) | array(varchar) | array(unknown)
--   NULL           | NULL                 | NULL         | NULL               | NULL
--   [10, null, 30] | [false, true, false] | [10, 10, 10] | ["1!", null, "3!"] | [null, null, null]
--   [null]         | [false]              | [null]       | ["4!"]             | [null]
--   []             | []                   | []           | []                 | []
SELECT x, transform(a, x -> x + 1), transform(a, y -> y + x), transform(a, x -> transform(ARRAY[x, 100], x -> -x)),
  transform(a, x -> x + t.x), transform(a, "my var" -> "my var" * 2)
  FROM (VALUES (ARRAY[1, 2], 50), (ARRAY[3], 60)) t(a, x);
-- returns: integer | array(integer) | array(integer) | array(array(integer)) | array(integer) | array(integer)
--   50 | [2, 3] | [51, 52] | [[-1, -100], [-2, -100]] | [51, 52] | [2, 4]
--   60 | [4]    | [63]     | [[-3, -100]]             | [63]     | [6]
SELECT transform(a, s -> try_cast(s AS integer)), transform(a, s -> try(100 / CAST(s AS integer))),
  try(transform(a, s -> CAST(s AS integer))) FROM (VALUES ARRAY['5', '0'], ARRAY['x', '20', NULL], ARRAY[]) t(a);
-- returns: array(integer) | array(integer) | array(integer)
--   [5, 0]           | [20, null]      | [5, 0]
--   [null, 20, null] | [null, 5, null] | NULL
--   []               | []              | []
SELECT transform(a, x -> 10 / x) FROM (VALUES ARRAY[1, 2], ARRAY[5, 0]) t(a);
-- fails: DIVISION_BY_ZERO
SELECT transform(a, x -> CASE WHEN x BETWEEN lo AND 5 THEN 'mid' WHEN x IN (8, 9) THEN 'top' ELSE 'other' END),
  transform(a, x -> coalesce(nullif(x, lo), -1)) FROM (VALUES (ARRAY[1, 3, 9, NULL], 3), (ARRAY[4], NULL)) t(a, lo);
-- returns: array(varchar(5)) | array(integer)
--   ["other", "mid", "top", "other"] | [1, -1, 9, -1]
--   ["other"] | [4]
SELECT transform(ARRAY[1], (x, y) -> x);
-- fails: INVALID_PARAMETER_USAGE
SELECT transform(ARRAY[1], x -> sum(x));
-- fails: EXPRESSION_NOT_SCALAR
SELECT transform(a, x -> x % 2) AS parity, count(*)
  FROM (VALUES ARRAY[1, 2], ARRAY[3, 4], ARRAY[2], NULL) t(a) GROUP BY 1;
-- returns: array(integer) | bigint
--   NULL   | 1
--   [0]    | 1
--   [1, 0] | 2
SELECT transform(a, x -> transform(b, y -> transform(ARRAY[1, 2], z -> x * 100 + y * 10 + z + c)))
  FROM (VALUES (ARRAY[1, 2], ARRAY[3], 1000), (ARRAY[4], ARRAY[], 0), (ARRAY[5], NULL, 0),
  (ARRAY[NULL, 6], ARRAY[7, 8], 2000)) t(a, b, c);
-- returns: array(array(array(integer)))
--   [null]
--   [[[1131, 1132]], [[1231, 1232]]]
--   [[[null, null], [null, null]], [[2671, 2672], [2681, 2682]]]
--   [[]]
SELECT regionkey, ARRAY[count(*), sum(nationkey)], MAP(ARRAY['lo', 'hi'], ARRAY[min(name), max(name)]),
  ROW(regionkey, avg(nationkey)), transform(ARRAY[min(nationkey), max(nationkey)], x -> x - regionkey)
  FROM nation GROUP BY regionkey;
-- returns: bigint | array(bigint) | map(varchar(2), varchar(25)) | row(bigint, double) | array(bigint)
--   0 | [5, 50] | {"hi": "MOZAMBIQUE", "lo": "ALGERIA"} | [0, 10.0] | [0, 16]
--   1 | [5, 47] | {"hi": "UNITED STATES", "lo": "ARGENTINA"} | [1, 9.4]  | [0, 23]
--   2 | [5, 68] | {"hi": "VIETNAM", "lo": "CHINA"} | [2, 13.6] | [6, 19]
--   3 | [5, 77] | {"hi": "UNITED KINGDOM", "lo": "FRANCE"} | [3, 15.4] | [3, 20]
--   4 | [5, 58] | {"hi": "SAUDI ARABIA", "lo": "EGYPT"} | [4, 11.6] | [0, 16]

-- test: date_add
SELECT transform(ARRAY[1, 2], x -> ARRAY[x, x * x]), transform(ARRAY['a', 'bç'], s -> ROW(s, length(s))),
  transform(ARRAY[1, 2], x -> MAP(ARRAY[x], ARRAY[-x])),
  transform(ARRAY[0, 31], d -> date_add('day', d, DATE '2024-01-29')), transform(ARRAY[], x -> 1);
-- returns: array(array(integer)) | array(row(varchar(2), bigint)) | array(map(integer, integer)) | array(date) | array(integer)
--   [[1, 1], [2, 4]] | [["a", 1], ["bç", 2]] | [{"1": -1}, {"2": -2}] | ["2024-01-29", "2024-02-29"] | []

-- test: any_match
SELECT transform(m, r -> transform(r, x -> x + cardinality(r) * k)), transform(m, r -> filter(r, x -> x > k)),
  filter(m, r -> any_match(r, x -> x = k))
  FROM (VALUES (ARRAY[ARRAY[1, 2], ARRAY[3], NULL], 2), (ARRAY[ARRAY[], ARRAY[NULL, 5]], 5), (NULL, 1)) t(m, k);
-- returns: array(array(bigint)) | array(array(integer)) | array(array(integer))
--   NULL                | NULL            | NULL
--   [[5, 6], [5], null] | [[], [3], null] | [[1, 2]]
--   [[], [null, 15]]    | [[], []]        | [[null, 5]]
SELECT transform(items, i -> i.qty * i.price), filter(items, i -> i.sku LIKE 'a%'),
  any_match(items, i -> i.qty IS NULL)
  FROM (SELECT CAST(v AS array(row(sku varchar, qty integer, price double)))
  FROM (VALUES (1, ARRAY[ROW('a1', 2, 1.5), ROW('b1', NULL, 3.0), NULL]), (2, ARRAY[]), (3, NULL)) x(id, v)) t(items);
-- returns: array(double) | array(row(sku varchar, qty integer, price double)) | boolean
--   NULL              | NULL             | NULL
--   [3.0, null, null] | [["a1", 2, 1.5]] | true
--   []                | []               | false

-- test: filter
SELECT nationkey, transform(sequence(1, 3), i -> substr(name, i, regionkey + 1)),
  filter(split(comment, ' '), w -> w LIKE '%ly' AND length(w) > regionkey + 4) FROM nation WHERE nationkey < 8;
-- returns: bigint | array(varchar(25)) | array(varchar(152))
--   0 | ["A", "L", "G"]          | ["carefully", "slyly"]
--   1 | ["AR", "RG", "GE"]       | []
--   2 | ["BR", "RA", "AZ"]       | ["carefully"]
--   3 | ["CA", "AN", "NA"]       | ["furiously", "fluffily"]
--   4 | ["EGYPT", "GYPT", "YPT"] | ["carefully", "furiously"]
--   5 | ["E", "T", "H"]          | []
--   6 | ["FRAN", "RANC", "ANCE"] | []
--   7 | ["GERM", "ERMA", "RMAN"] | []
SELECT filter(a, x -> x > k), filter(a, x -> x IS NOT NULL), filter(a, x -> true),
  filter(a, x -> CAST(NULL AS boolean)), filter(a, x -> k > 1)
  FROM (VALUES (ARRAY[1, NULL, 3, 5], 2), (ARRAY[], 0), (NULL, 0), (ARRAY[4], NULL)) t(a, k);
-- returns: array(integer) | array(integer) | array(integer) | array(integer) | array(integer)
--   NULL   | NULL      | NULL            | NULL | NULL
--   [3, 5] | [1, 3, 5] | [1, null, 3, 5] | []   | [1, null, 3, 5]
--   []     | [4]       | [4]             | []   | []
--   []     | []        | []              | []   | []
SELECT regionkey, transform(array_agg(nationkey ORDER BY nationkey), x -> x * 100 + regionkey),
  filter(array_agg(name ORDER BY name), n -> n > 'I') FROM nation GROUP BY regionkey;
-- returns: bigint | array(bigint) | array(varchar(25))
--   0 | [0, 500, 1400, 1500, 1600]    | ["KENYA", "MOROCCO", "MOZAMBIQUE"]
--   1 | [101, 201, 301, 1701, 2401]   | ["PERU", "UNITED STATES"]
--   2 | [802, 902, 1202, 1802, 2102]  | ["INDIA", "INDONESIA", "JAPAN", "VIETNAM"]
--   3 | [603, 703, 1903, 2203, 2303]  | ["ROMANIA", "RUSSIA", "UNITED KINGDOM"]
--   4 | [404, 1004, 1104, 1304, 2004] | ["IRAN", "IRAQ", "JORDAN", "SAUDI ARABIA"]
SELECT sum(reduce(transform(sequence(1, linenumber), i -> i * quantity), 0e0, (s, x) -> s + x, s -> s)),
  sum(cardinality(filter(ARRAY[shipdate, commitdate, receiptdate], d -> d > commitdate))) FROM lineitem;
-- returns: double | bigint
--   11474485.0 | 68352

-- test: all_match
SELECT a, all_match(a, x -> x > 0), any_match(a, x -> x > 0), none_match(a, x -> x > 0)
  FROM (VALUES ARRAY[1, 2], ARRAY[-1, 2], ARRAY[-1, -2], ARRAY[1, NULL], ARRAY[-1, NULL], ARRAY[NULL], ARRAY[],
  NULL) t(a);
-- returns: array(integer) | boolean | boolean | boolean
--   NULL       | NULL  | NULL  | NULL
--   [-1, -2]   | false | false | true
--   [-1, 2]    | false | true  | false
--   [-1, null] | false | NULL  | NULL
--   [1, 2]     | true  | true  | false
--   [1, null]  | NULL  | true  | false
--   [null]     | NULL  | NULL  | NULL
--   []         | true  | false | true
SELECT count_if(any_match(split(type, ' '), w -> w = 'BRASS')),
  count_if(all_match(split(name, ' '), w -> length(w) <= size)),
  count_if(none_match(split(name, ' '), w -> regexp_like(w, '^[a-f]'))) FROM part;
-- returns: bigint | bigint | bigint
--   376 | 1711 | 274

-- test: reduce
SELECT reduce(a, 0, (s, x) -> s + x, s -> s), reduce(a, 0, (s, x) -> s + coalesce(x, 0), s -> s * k),
  reduce(a, k, (s, x) -> greatest(s, x), s -> CAST(s AS varchar)),
  reduce(a, CAST(NULL AS integer), (s, x) -> coalesce(s, x), s -> s)
  FROM (VALUES (ARRAY[1, 2, 3], 2), (ARRAY[NULL, 4], 3), (ARRAY[], 5), (NULL, 1), (ARRAY[6], NULL)) t(a, k);
-- returns: integer | integer | varchar | integer
--   0    | 0    | 5    | NULL
--   6    | 12   | 3    | 1
--   6    | NULL | NULL | 6
--   NULL | 12   | NULL | 4
--   NULL | NULL | NULL | NULL
SELECT reduce(a, CAST(ROW(0, 0) AS row(total double, n integer)),
  (s, x) -> CAST(ROW(s.total + x, s.n + 1) AS row(total double, n integer)), s -> IF(s.n = 0, NULL, s.total / s.n)),
  reduce(a, CAST(ARRAY[] AS array(integer)), (s, x) -> s || (coalesce(element_at(s, -1), 0) + x), s -> s),
  reduce(a, CAST('' AS varchar), (s, x) -> CAST(x AS varchar) || s, s -> s)
  FROM (VALUES ARRAY[1, 2, 6], ARRAY[], ARRAY[9]) t(a);
-- returns: double | array(integer) | varchar
--   3.0  | [1, 3, 9] | 621
--   9.0  | [9]       | 9
--   NULL | []        | ""
SELECT reduce(a, 0, (s, x) -> s + x, s -> s) FROM (VALUES ARRAY[1], ARRAY[2147483647, 1]) t(a);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE
SELECT reduce(ARRAY[2147483647, 1], BIGINT '0', (s, x) -> s + x, s -> s),
  reduce(sequence(1, 20), BIGINT '1', (s, x) -> s * x, s -> s),
  reduce(ARRAY[1.25, 2.50], 0e0, (s, x) -> s + x, s -> s),
  reduce(ARRAY[1.25, 2.50], CAST(0 AS decimal(10, 2)), (s, x) -> CAST(s + x AS decimal(10, 2)), s -> s);
-- returns: bigint | bigint | double | decimal(10, 2)
--   2147483648 | 2432902008176640000 | 3.75 | 3.75
SELECT transform(a, x -> x + n), row_number() OVER (ORDER BY reduce(a, 0, (s, x) -> s - x, s -> s)),
  lag(a) OVER (ORDER BY n), first_value(ROW(n, a)) OVER (ORDER BY n DESC)
  FROM (VALUES (ARRAY[1, 2], 1), (ARRAY[9], 2), (ARRAY[], 3)) t(a, n);
-- returns: array(integer) | bigint | array(integer) | row(integer, array(integer))
--   [11]   | 1 | [1, 2] | [3, []]
--   [2, 3] | 2 | NULL   | [3, []]
--   []     | 3 | [9]    | [3, []]

-- test: map_concat
SELECT reduce(split(s, ' '), CAST(MAP() AS map(varchar, integer)),
  (m, w) -> map_concat(m, MAP(ARRAY[w], ARRAY[coalesce(element_at(m, w), 0) + 1])), m -> m)
  FROM (VALUES 'a b a c a', 'z', NULL) t(s);
-- returns: map(varchar, integer)
--   NULL
--   {"a": 3, "b": 1, "c": 1}
--   {"z": 1}

-- test: zip_with
SELECT zip_with(a, b, (x, y) -> x * y + k), zip_with(a, b, (x, y) -> coalesce(x, y)),
  zip_with(a, b, (x, y) -> ROW(y, x))
  FROM (VALUES (ARRAY[1, 2], ARRAY[3, 4], 100), (ARRAY[1], ARRAY[5, 6, NULL], 0), (ARRAY[], ARRAY[], 0),
  (NULL, ARRAY[1], 0)) t(a, b, k);
-- returns: array(integer) | array(integer) | array(row(integer, integer))
--   NULL            | NULL         | NULL
--   [103, 108]      | [1, 2]       | [[3, 1], [4, 2]]
--   [5, null, null] | [1, 6, null] | [[5, 1], [6, null], [null, null]]
--   []              | []           | []
SELECT transform(sequence(2, cardinality(a)), i -> a[i] - a[i - 1]),
  zip_with(trim_array(a, 1), slice(a, 2, cardinality(a)), (p, q) -> q > p), array_position(a, array_max(a))
  FROM (VALUES ARRAY[3, 7, 6, 12], ARRAY[5, NULL, 1], ARRAY[0, 0]) t(a);
-- returns: array(integer) | array(boolean) | bigint
--   [0]          | [false]             | 1
--   [4, -1, 6]   | [true, false, true] | 4
--   [null, null] | [null, null]        | NULL

-- test: map_filter
SELECT map_filter(m, (k, v) -> v > lim), map_filter(m, (k, v) -> k <> 'a'), map_filter(m, (k, v) -> v IS NULL),
  map_filter(m, (k, v) -> false) FROM (VALUES (MAP(ARRAY['a', 'b', 'c'], ARRAY[1, NULL, 9]), 5), (MAP(), 0),
  (NULL, 0), (MAP(ARRAY['d'], ARRAY[4]), NULL)) t(m, lim);
-- returns: map(varchar(1), integer) | map(varchar(1), integer) | map(varchar(1), integer) | map(varchar(1), integer)
--   NULL     | NULL                | NULL        | NULL
--   {"c": 9} | {"b": null, "c": 9} | {"b": null} | {}
--   {}       | {"d": 4}            | {}          | {}
--   {}       | {}                  | {}          | {}
SELECT count(m), sum(element_at(m, 'F')), sum(cardinality(map_filter(m, (k, v) -> v > custkey)))
  FROM (SELECT custkey, IF(orderkey % 3 > 0, MAP(ARRAY[orderstatus, 'zz'], ARRAY[orderkey % 2000, NULL])) AS m
  FROM orders);
-- returns: bigint | bigint | bigint
--   10000 | 4887605 | 6184

-- test: transform_values
SELECT transform_values(m, (k, v) -> reduce(v, 0, (s, x) -> s + x * k, s -> s)),
  map_filter(m, (k, v) -> contains(v, k)), transform_values(m, (k, v) -> transform(v, x -> x + base + k))
  FROM (VALUES (MAP(ARRAY[1, 2], ARRAY[ARRAY[1, 5], ARRAY[]]), 100), (MAP(ARRAY[3], ARRAY[NULL]), 200)) t(m, base);
-- returns: map(integer, integer) | map(integer, array(integer)) | map(integer, array(integer))
--   {"1": 6, "2": 0} | {"1": [1, 5]} | {"1": [102, 106], "2": []}
--   {"3": null}      | {}            | {"3": null}

-- test: multimap_from_entries
SELECT multimap_from_entries(ARRAY[(1, 'x'), (2, 'y'), (1, NULL), (1, 'x')]),
  map_from_entries(zip(ARRAY['u', 'v'], ARRAY[1.5])), map_from_entries(transform(sequence(1, 3), i -> (i, i * i))),
  map_from_entries(map_entries(MAP(ARRAY[1, 2], ARRAY[ARRAY[1], NULL])));
-- returns: map(integer, array(varchar(1))) | map(varchar(1), decimal(2, 1)) | map(bigint, bigint) | map(integer, array(integer))
--   {"1": ["x", null, "x"], "2": ["y"]} | {"u": "1.5", "v": null} | {"1": 1, "2": 4, "3": 9} | {"1": [1], "2": null}

-- test: map_entries
SELECT transform(slice(array_sort(map_entries(m), (a, b) -> IF(a[2] > b[2], -1, IF(a[2] = b[2], 0, 1))), 1, 2),
  e -> e[1]) FROM (VALUES MAP(ARRAY['a', 'b', 'c'], ARRAY[5, 9, 7]), MAP(ARRAY['d'], ARRAY[1]), MAP()) t(m);
-- returns: array(varchar(1))
--   ["b", "c"]
--   ["d"]
--   []

-- test: starts_with
SELECT name FROM nation WHERE contains((SELECT array_agg(regionkey) FROM region WHERE name LIKE 'A%A'),
  regionkey) AND any_match(ARRAY['A', 'I'], p -> starts_with(name, p));
-- returns: varchar(25)
--   ALGERIA
--   ARGENTINA
--   INDIA
--   INDONESIA
