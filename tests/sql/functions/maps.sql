-- test: map
SELECT ARRAY[ARRAY[1], ARRAY[], NULL, ARRAY[NULL, 2.5]], ARRAY[ROW(1, 'a'), ROW(2.5, 'bcd'), NULL],
  ARRAY[MAP(ARRAY['k'], ARRAY[1]), MAP()], ARRAY[ARRAY[ARRAY[]]];
-- returns: array(array(decimal(11, 1))) | array(row(decimal(11, 1), varchar(3))) | array(map(varchar(1), integer)) | array(array(array(unknown)))
--   [["1.0"], [], null, [null, "2.5"]] | [["1.0", "a"], ["2.5", "bcd"], null] | [{"k": 1}, {}] | [[[]]]
SELECT MAP(), MAP(ARRAY[], ARRAY[]), MAP(ARRAY['a', 'bé'], ARRAY[1, NULL]), MAP(ARRAY[-1, 2], ARRAY['x', 'yy']),
  MAP(ARRAY[true], ARRAY[ARRAY[1]]), MAP(CAST(NULL AS array(integer)), ARRAY[1]),
  MAP(ARRAY['m'], ARRAY[MAP(ARRAY[1], ARRAY[ROW(2, 'z')])]);
-- returns: map(unknown, unknown) | map(unknown, unknown) | map(varchar(2), integer) | map(integer, varchar(2)) | map(boolean, array(integer)) | map(integer, integer) | map(varchar(1), map(integer, row(integer, varchar(1))))
--   {} | {} | {"a": 1, "bé": null} | {"-1": "x", "2": "yy"} | {"true": [1]} | NULL | {"m": {"1": [2, "z"]}}
SELECT MAP(ARRAY[a, b], ARRAY[1, 2]) FROM (VALUES ('x', 'y'), ('z', 'z')) t(a, b);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT MAP(ARRAY[a], ARRAY[1]) FROM (VALUES 'x', NULL) t(a);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT MAP(ARRAY[1, 2], ARRAY['only']);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT m['b'] FROM (VALUES MAP(ARRAY['b'], ARRAY[1]), MAP(ARRAY['a'], ARRAY[1])) t(m);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT ROW(1, 'a'), (1, 'a', NULL), ROW(NULL), ROW(ROW(1.5), ARRAY[2]),
  CAST(ROW(1, 'a') AS row(id bigint, label varchar)), CAST(NULL AS row(x integer)),
  ROW(DATE '2020-02-02', X'ab', 1e0, MAP(ARRAY[1], ARRAY[2]));
-- returns: row(integer, varchar(1)) | row(integer, varchar(1), unknown) | row(unknown) | row(row(decimal(2, 1)), array(integer)) | row(id bigint, label varchar) | row(x integer) | row(date, varbinary, double, map(integer, integer))
--   [1, "a"] | [1, "a", null] | [null] | [["1.5"], [2]] | [1, "a"] | NULL | ["2020-02-02", "qw==", 1.0, {"1": 2}]
SELECT CAST(ARRAY[1.5, -2.5] AS array(integer)), CAST(ARRAY[1, NULL] AS array(varchar)),
  CAST(ARRAY['abcdef'] AS array(varchar(2))), CAST(ARRAY['2024-02-29'] AS array(date)),
  CAST(ARRAY[] AS array(map(varchar, date))), CAST(ARRAY[ARRAY[1], NULL] AS array(array(real))),
  CAST(ARRAY[1] AS bigint ARRAY), CAST(ARRAY[NULL] AS ARRAY<double>);
-- returns: array(integer) | array(varchar) | array(varchar(2)) | array(date) | array(map(varchar, date)) | array(array(real)) | array(bigint) | array(double)
--   [2, -3] | ["1", null] | ["ab"] | ["2024-02-29"] | [] | [[1.0], null] | [1] | [null]
SELECT try_cast(a AS array(tinyint)), try_cast(ROW(a[1]) AS row(v tinyint)),
  try_cast(MAP(ARRAY[1], ARRAY[a[1]]) AS map(integer, tinyint))
  FROM (VALUES ARRAY['1', NULL], ARRAY['x'], ARRAY['5', '500'], NULL) t(a);
-- returns: array(tinyint) | row(v tinyint) | map(integer, tinyint)
--   NULL      | NULL   | NULL
--   NULL      | [5]    | {"1": 5}
--   NULL      | [null] | {"1": null}
--   [1, null] | [1]    | {"1": 1}
SELECT CAST(m AS map(integer, varchar)), CAST(m AS map(varchar, double)), CAST(m AS map(bigint, boolean))
  FROM (VALUES MAP(ARRAY['1', '-2'], ARRAY[0, NULL]), MAP(), NULL) t(m);
-- returns: map(integer, varchar) | map(varchar, double) | map(bigint, boolean)
--   NULL                   | NULL                   | NULL
--   {"1": "0", "-2": null} | {"1": 0.0, "-2": null} | {"1": false, "-2": null}
--   {}                     | {}                     | {}
SELECT CASE n WHEN 1 THEN ARRAY[n] WHEN 2 THEN ARRAY[0.5, n] END, coalesce(a, ARRAY[]),
  IF(n > 1, ROW(n, 'big'), ROW(0, 'smaller')), nullif(a, ARRAY[1]), IF(n = 1, MAP(ARRAY[n], ARRAY[a]), MAP())
  FROM (VALUES (1, ARRAY[1]), (2, NULL), (3, ARRAY[1, 2])) t(n, a);
-- returns: array(decimal(11, 1)) | array(integer) | row(integer, varchar(7)) | array(integer) | map(integer, array(integer))
--   NULL           | [1, 2] | [3, "big"]     | [1, 2] | {}
--   ["0.5", "2.0"] | []     | [2, "big"]     | NULL   | {}
--   ["1.0"]        | [1]    | [0, "smaller"] | NULL   | {"1": [1]}
SELECT MAP(ARRAY[1], ARRAY[1]) < MAP(ARRAY[2], ARRAY[2]);
-- fails: TYPE_MISMATCH
SELECT count(DISTINCT ARRAY[partkey % 50, suppkey]), count(DISTINCT (returnflag, linestatus, shipmode)),
  count(DISTINCT MAP(ARRAY[shipmode], ARRAY[linenumber])) FROM lineitem;
-- returns: bigint | bigint | bigint
--   3898 | 28 | 49
SELECT l.id, r.id FROM (VALUES (1, MAP(ARRAY[1, 2], ARRAY['a', 'b'])), (2, MAP())) l(id,
  m) JOIN (VALUES (10, MAP(ARRAY[2, 1], ARRAY['b', 'a'])), (20, MAP(ARRAY[1], ARRAY['a'])), (30, MAP())) r(id,
  m) ON l.m = r.m;
-- returns: integer | integer
--   1 | 10
--   2 | 30
SELECT m FROM (VALUES MAP(ARRAY[1], ARRAY[1]), MAP()) t(m) ORDER BY m;
-- fails: TYPE_MISMATCH
SELECT n.name, r.payload, r.payload[2][1]
  FROM nation n LEFT JOIN (SELECT regionkey, ROW(name, ARRAY[regionkey, NULL], MAP(ARRAY[name], ARRAY[1])) AS payload
  FROM region WHERE regionkey < 2) r ON n.regionkey = r.regionkey WHERE n.nationkey < 6;
-- returns: varchar(25) | row(varchar(25), array(bigint), map(varchar(25), integer)) | bigint
--   ALGERIA   | ["AFRICA", [0, null], {"AFRICA": 1}] | 0
--   ARGENTINA | ["AMERICA", [1, null], {"AMERICA": 1}] | 1
--   BRAZIL    | ["AMERICA", [1, null], {"AMERICA": 1}] | 1
--   CANADA    | ["AMERICA", [1, null], {"AMERICA": 1}] | 1
--   EGYPT     | NULL | NULL
--   ETHIOPIA  | ["AFRICA", [0, null], {"AFRICA": 1}] | 0

-- test: element_at
SELECT element_at(ARRAY[ARRAY[1], ARRAY[2, 3]], -1), element_at(ARRAY[ROW(1, 'a')], 2),
  element_at(ARRAY[MAP(ARRAY[1], ARRAY['u'])], 1)[1], element_at(ARRAY[true], 5000000000);
-- returns: array(integer) | row(integer, varchar(1)) | varchar(1) | boolean
--   [2, 3] | NULL | u | NULL
SELECT MAP(ARRAY[ARRAY[1, 2], ARRAY[2]], ARRAY['p', 'q'])[ARRAY[2]], MAP(ARRAY[ROW(1, 'a')], ARRAY[5])[ROW(1, 'a')],
  MAP(ARRAY[1.0, 2.5], ARRAY['x', 'y'])[2.5], MAP(ARRAY[BIGINT '7'], ARRAY['w'])[7],
  MAP(ARRAY[TIMESTAMP '2020-01-01 00:00:00 UTC'], ARRAY[1])[TIMESTAMP '2020-01-01 02:00:00 +02:00'],
  MAP(ARRAY['a'], ARRAY[MAP(ARRAY['b'], ARRAY[ARRAY[8, 9]])])['a']['b'][2],
  element_at(MAP(ARRAY[X'01'], ARRAY[true]), X'01');
-- returns: varchar(1) | integer | varchar(1) | varchar(1) | integer | integer | boolean
--   q | 5 | y | w | 1 | 9 | true

-- test: contains
SELECT contains(ARRAY[ARRAY[1, 2], ARRAY[3]], ARRAY[3]), contains(ARRAY[ROW(1, 'a')], ROW(1, 'b')),
  contains(ARRAY[MAP(ARRAY[1], ARRAY[2])], MAP(ARRAY[1], ARRAY[2])),
  contains(ARRAY[TIMESTAMP '2020-01-01 12:00:00 UTC'], TIMESTAMP '2020-01-01 13:00:00 +01:00'),
  contains(ARRAY[1.10], 1.1);
-- returns: boolean | boolean | boolean | boolean | boolean
--   true | false | true | true | true

-- test: array_distinct
SELECT array_distinct(ARRAY['é', 'e', 'é', 'E', '']), array_distinct(ARRAY[nan(), 1e0, nan()]),
  array_distinct(ARRAY[ARRAY[1, NULL], ARRAY[1, NULL], ARRAY[1]]),
  array_distinct(ARRAY[ROW(1, NULL), ROW(1, NULL), NULL]), array_distinct(ARRAY[1.0, 1.00, 2]),
  array_distinct(ARRAY[MAP(ARRAY[1, 2], ARRAY[3, 4]), MAP(ARRAY[2, 1], ARRAY[4, 3])]);
-- returns: array(varchar(1)) | array(double) | array(array(integer)) | array(row(integer, unknown)) | array(decimal(12, 2)) | array(map(integer, integer))
--   ["é", "e", "E", ""] | ["NaN", 1.0] | [[1, null], [1]] | [[1, null], null] | ["1.00", "2.00"] | [{"1": 3, "2": 4}]

-- test: cardinality
SELECT MAP(k, v), cardinality(MAP(k, v))
  FROM (VALUES (ARRAY['a', 'b'], ARRAY[1, 2]), (ARRAY[''], ARRAY[NULL]), (ARRAY[], ARRAY[]), (NULL, ARRAY[1]),
  (ARRAY['a'], NULL)) t(k, v);
-- returns: map(varchar(1), integer) | bigint
--   NULL             | NULL
--   NULL             | NULL
--   {"": null}       | 1
--   {"a": 1, "b": 2} | 2
--   {}               | 0

-- test: map_keys
SELECT element_at(m, 1), element_at(m, k), try(m[2]), coalesce(element_at(m, 0), 'none'), contains(map_keys(m), 2)
  FROM (VALUES (MAP(ARRAY[1, 2], ARRAY['one', NULL]), 2), (MAP(ARRAY[0, -1], ARRAY['zero', 'neg']), -1), (MAP(), 1),
  (NULL, 1), (MAP(ARRAY[2], ARRAY['two']), NULL)) t(m, k);
-- returns: varchar(4) | varchar(4) | varchar(4) | varchar(4) | boolean
--   NULL | NULL | NULL | none | false
--   NULL | NULL | NULL | none | NULL
--   NULL | NULL | two  | none | true
--   NULL | neg  | NULL | zero | false
--   one  | NULL | NULL | none | true

-- test: map_values
SELECT array_sort(map_keys(m)), array_sort(map_values(m)), array_sort(map_entries(m)), cardinality(m),
  MAP(map_keys(m), map_values(m)) FROM (VALUES MAP(ARRAY['z', 'a', 'm'], ARRAY[1, 1, 0]),
  MAP(ARRAY['n'], ARRAY[NULL]), MAP(), NULL) t(m);
-- returns: array(varchar(1)) | array(integer) | array(row(varchar(1), integer)) | bigint | map(varchar(1), integer)
--   NULL            | NULL      | NULL                           | NULL | NULL
--   ["a", "m", "z"] | [0, 1, 1] | [["a", 1], ["m", 0], ["z", 1]] | 3    | {"a": 1, "z": 1, "m": 0}
--   ["n"]           | [null]    | [["n", null]]                  | 1    | {"n": null}
--   []              | []        | []                             | 0    | {}

-- test: map_concat
SELECT map_concat(a, b), map_concat(b, a), map_concat(a, b, MAP(ARRAY['k'], ARRAY[0]))
  FROM (VALUES (MAP(ARRAY['j', 'k'], ARRAY[1, 2]), MAP(ARRAY['k', 'l'], ARRAY[20, 30])),
  (MAP(ARRAY['k'], ARRAY[1]), MAP(ARRAY['k'], ARRAY[NULL])), (MAP(), MAP()), (NULL, MAP())) t(a, b);
-- returns: map(varchar(1), integer) | map(varchar(1), integer) | map(varchar(1), integer)
--   NULL                       | NULL                      | NULL
--   {"j": 1, "k": 20, "l": 30} | {"j": 1, "k": 2, "l": 30} | {"j": 1, "k": 0, "l": 30}
--   {"k": null}                | {"k": 1}                  | {"k": 0}
--   {}                         | {}                        | {"k": 0}

-- test: multimap_from_entries
SELECT map_from_entries(e), multimap_from_entries(e) FROM (VALUES (1, ARRAY[ROW('a', 1), ROW('b', NULL)]),
  (2, ARRAY[]), (3, NULL)) t(id, e);
-- returns: map(varchar(1), integer) | map(varchar(1), array(integer))
--   NULL                | NULL
--   {"a": 1, "b": null} | {"a": [1], "b": [null]}
--   {}                  | {}

-- test: map_from_entries
SELECT map_from_entries(ARRAY[(1, 'a'), (1, 'b')]);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: split_to_multimap
SELECT split_to_map(s, '&', '='), split_to_multimap(s, '&', '='), element_at(split_to_map(s, '&', '='), 'b')
  FROM (VALUES 'a=1&b=ü', 'b=', '=v', '', NULL) t(s);
-- returns: map(varchar, varchar) | map(varchar, array(varchar)) | varchar
--   NULL                 | NULL                     | NULL
--   {"": "v"}            | {"": ["v"]}              | NULL
--   {"a": "1", "b": "ü"} | {"a": ["1"], "b": ["ü"]} | ü
--   {"b": ""}            | {"b": [""]}              | ""
--   {}                   | {}                       | NULL

-- test: cosine_similarity
SELECT cosine_similarity(a, b) FROM (VALUES (MAP(ARRAY['x', 'y'], ARRAY[3e0, 4e0]),
  MAP(ARRAY['y', 'z'], ARRAY[1e0, 1e0])), (MAP(ARRAY['x'], ARRAY[1e0]), MAP(ARRAY['y'], ARRAY[1e0])),
  (NULL, MAP(ARRAY['y'], ARRAY[1e0]))) t(a, b);
-- returns: double
--   0.0
--   0.565685424949238
--   NULL

-- test: ngrams
SELECT try(slice(a, n, 1)), try(repeat('x', n)), try(ngrams(a, n)), try(combinations(a, n)), try(a[n]),
  try(MAP(ARRAY[1, n], a)) FROM (VALUES (ARRAY[7, 8], 1), (ARRAY[7, 8], 0), (ARRAY[7, 8], -1), (ARRAY[7, 8], 2)) t(a,
  n);
-- returns: array(integer) | array(varchar(1)) | array(array(integer)) | array(array(integer)) | integer | map(integer, integer)
--   NULL | []         | NULL       | [[]]       | NULL | {"0": 8, "1": 7}
--   [7]  | ["x"]      | [[7], [8]] | [[7], [8]] | 7    | NULL
--   [8]  | NULL       | NULL       | NULL       | NULL | {"-1": 8, "1": 7}
--   [8]  | ["x", "x"] | [[7, 8]]   | [[7, 8]]   | 8    | {"1": 7, "2": 8}

-- test: split, in order
-- ordered
SELECT orderkey, ARRAY[orderstatus, clerk], MAP(ARRAY[custkey], ARRAY[ROW(orderdate, split(orderpriority, '-'))])
  FROM orders ORDER BY totalprice DESC, orderkey LIMIT 4;
-- returns: bigint | array(varchar(15)) | map(bigint, row(date, array(varchar(15))))
--   52965 | ["O", "Clerk#000000103"] | {"676": ["1996-09-22", ["3", "MEDIUM"]]}
--   29158 | ["O", "Clerk#000000525"] | {"667": ["1995-10-21", ["2", "HIGH"]]}
--   44707 | ["O", "Clerk#000000313"] | {"1013": ["1997-08-14", ["1", "URGENT"]]}
--   59106 | ["O", "Clerk#000000344"] | {"953": ["1996-10-24", ["4", "NOT SPECIFIED"]]}
