-- test: subscripts
SELECT ARRAY[1, 3000000000], ARRAY[1, 2.50], ARRAY[1.5, 2e0], ARRAY[TINYINT '1', SMALLINT '300'],
  ARRAY[REAL '0.5', 4], ARRAY[12.3, 0.456];
-- returns: array(bigint) | array(decimal(12, 2)) | array(double) | array(smallint) | array(real) | array(decimal(5, 3))
--   [1, 3000000000] | ["1.00", "2.50"] | [1.5, 2.0] | [1, 300] | [0.5, 4.0] | ["12.300", "0.456"]
SELECT ARRAY[DATE '2024-02-29', NULL], ARRAY[TIME '08:15:00', TIME '23:59:59.123'],
  ARRAY[DATE '2020-01-01', TIMESTAMP '2021-06-07 08:09:10.12'],
  ARRAY[TIMESTAMP '2022-03-04 05:06:07.123456789 Asia/Tokyo'], ARRAY[INTERVAL '36' HOUR], ARRAY[INTERVAL '14' MONTH];
-- returns: array(date) | array(time(3)) | array(timestamp(2)) | array(timestamp(9) with time zone) | array(INTERVAL DAY TO SECOND) | array(INTERVAL YEAR TO MONTH)
--   ["2024-02-29", null] | ["08:15:00.000", "23:59:59.123"] | ["2020-01-01 00:00:00.00", "2021-06-07 08:09:10.12"] | ["2022-03-04 05:06:07.123456789 Asia/Tokyo"] | ["1 12:00:00.000"] | ["1-2"]
SELECT ARRAY[1, 'one'];
-- fails: TYPE_MISMATCH
SELECT a[3] FROM (VALUES ARRAY[1, 2, 3], ARRAY[4, 5]) t(a);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT a[i] FROM (VALUES (ARRAY[1, 2], 1), (ARRAY[1, 2], 0)) t(a, i);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: upper
SELECT ARRAY[a, b, a + b], ARRAY[s, upper(s)], ARRAY[ARRAY[a], ARRAY[b, a]]
  FROM (VALUES (1, 2, 'x'), (NULL, 5, 'é'), (7, NULL, NULL)) t(a, b, s);
-- returns: array(integer) | array(varchar(1)) | array(array(integer))
--   [1, 2, 3]       | ["x", "X"]   | [[1], [2, 1]]
--   [7, null, null] | [null, null] | [[7], [null, 7]]
--   [null, 5, null] | ["é", "É"]   | [[null], [5, null]]

-- test: CAST
SELECT ARRAY[10, 20, 30][1], ARRAY[10, 20, 30][3], ARRAY[10, NULL][2], ARRAY[10][CAST(NULL AS integer)],
  CAST(NULL AS array(date))[4], ARRAY[ARRAY['p', 'q'], ARRAY['r']][1][2], ARRAY[5, 6][TINYINT '2'];
-- returns: integer | integer | integer | integer | date | varchar(1) | integer
--   10 | 30 | NULL | NULL | NULL | q | 6
SELECT CAST(a AS array(integer)), CAST(a AS array(double)), CAST(a AS array(decimal(5, 1))),
  CAST(CAST(a AS array(bigint)) AS array(boolean)) FROM (VALUES ARRAY['1', '-20', NULL, '0'], ARRAY[], NULL) t(a);
-- returns: array(integer) | array(double) | array(decimal(5, 1)) | array(boolean)
--   NULL              | NULL                    | NULL                          | NULL
--   [1, -20, null, 0] | [1.0, -20.0, null, 0.0] | ["1.0", "-20.0", null, "0.0"] | [true, true, null, false]
--   []                | []                      | []                            | []
SELECT CAST(a AS array(integer)) FROM (VALUES ARRAY['1'], ARRAY['2', 'two']) t(a);
-- fails: INVALID_CAST_ARGUMENT
SELECT CAST(a AS array(tinyint)) FROM (VALUES ARRAY[1], ARRAY[127, 128]) t(a);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE

-- test: cardinality
SELECT a[i], a[cardinality(a)] FROM (VALUES (ARRAY['x', 'yy', NULL], 2), (ARRAY['z'], 1), (NULL, 9),
  (ARRAY['w'], NULL), (ARRAY[NULL, 'v'], 1)) t(a, i);
-- returns: varchar(2) | varchar(2)
--   NULL | NULL
--   NULL | v
--   NULL | w
--   yy   | NULL
--   z    | z
SELECT try(a[2]), IF(cardinality(a) >= 2, a[2], -1), CASE WHEN cardinality(a) = 0 THEN NULL ELSE a[1] END,
  coalesce(try(a[3]), 0) FROM (VALUES ARRAY[1, 2, 3], ARRAY[4], ARRAY[], NULL) t(a);
-- returns: integer | integer | integer | integer
--   2    | 2  | 1    | 3
--   NULL | -1 | 4    | 0
--   NULL | -1 | NULL | 0
--   NULL | -1 | NULL | 0
SELECT cardinality(a), cardinality(a) = 0, a IS NULL
  FROM (VALUES ARRAY[ARRAY[1, 2], NULL], ARRAY[], NULL, ARRAY[ARRAY[]]) t(a);
-- returns: bigint | boolean | boolean
--   0    | true  | false
--   1    | false | false
--   2    | false | false
--   NULL | NULL  | true
SELECT CASE a WHEN ARRAY[1] THEN 'one' WHEN ARRAY[] THEN 'empty' ELSE 'else' END,
  CASE (cardinality(a), true) WHEN (2, true) THEN 'pair' END FROM (VALUES ARRAY[1], ARRAY[], ARRAY[1, 2], NULL) t(a);
-- returns: varchar(5) | varchar(4)
--   else  | NULL
--   else  | pair
--   empty | NULL
--   one   | NULL

-- test: element_at
SELECT element_at(a, 1), element_at(a, -1), element_at(a, 3), element_at(a, -3), element_at(a, n)
  FROM (VALUES (ARRAY[1.5, 2.5, 3.5], 2), (ARRAY[9.0], -2), (ARRAY[], 1), (NULL, 1), (ARRAY[NULL, 4.0], NULL)) t(a, n);
-- returns: decimal(2, 1) | decimal(2, 1) | decimal(2, 1) | decimal(2, 1) | decimal(2, 1)
--   1.5  | 3.5  | 3.5  | 1.5  | 2.5
--   9.0  | 9.0  | NULL | NULL | NULL
--   NULL | 4.0  | NULL | NULL | NULL
--   NULL | NULL | NULL | NULL | NULL
--   NULL | NULL | NULL | NULL | NULL
SELECT name, split(name, ' ')[1], element_at(split(name, ' '), 2), cardinality(split(comment, ' '))
  FROM nation WHERE regionkey IN (3, 4);
-- returns: varchar(25) | varchar(25) | varchar(25) | bigint
--   EGYPT          | EGYPT   | NULL    | 15
--   FRANCE         | FRANCE  | NULL    | 5
--   GERMANY        | GERMANY | NULL    | 8
--   IRAN           | IRAN    | NULL    | 8
--   IRAQ           | IRAQ    | NULL    | 10
--   JORDAN         | JORDAN  | NULL    | 9
--   ROMANIA        | ROMANIA | NULL    | 15
--   RUSSIA         | RUSSIA  | NULL    | 13
--   SAUDI ARABIA   | SAUDI   | ARABIA  | 11
--   UNITED KINGDOM | UNITED  | KINGDOM | 8

-- test: concat
SELECT ARRAY[1] || ARRAY[2, 3], ARRAY[1] || 9, 9 || ARRAY[1], CAST(ARRAY[] AS array(varchar)) || ARRAY['a'],
  ARRAY[1] || ARRAY[0.5], ARRAY['a'] || 'long', ARRAY[ARRAY[1]] || ARRAY[ARRAY[2]],
  concat(ARRAY[1], ARRAY[], ARRAY[NULL], ARRAY[4]);
-- returns: array(integer) | array(integer) | array(integer) | array(varchar) | array(decimal(11, 1)) | array(varchar(4)) | array(array(integer)) | array(integer)
--   [1, 2, 3] | [1, 9] | [9, 1] | ["a"] | ["1.0", "0.5"] | ["a", "long"] | [[1], [2]] | [1, null, 4]

-- test: contains
SELECT contains(ARRAY[1, 2], 2), contains(ARRAY[1, 2], 3), contains(ARRAY[1, NULL], 1), contains(ARRAY[1, NULL], 3),
  contains(ARRAY[1], NULL), contains(ARRAY[], 1), contains(ARRAY[1, 2], 2.0), contains(ARRAY[nan()], nan());
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   true | false | true | NULL | NULL | false | true | false
SELECT tags, contains(tags, 'süß'), contains(tags, probe), NOT contains(tags, '')
  FROM (VALUES (ARRAY['süß', 'b'], 'b'), (ARRAY['', NULL], 'x'), (ARRAY[], 'x'), (NULL, 'x'),
  (ARRAY['SÜß'], NULL)) t(tags, probe);
-- returns: array(varchar(3)) | boolean | boolean | boolean
--   NULL         | NULL  | NULL  | NULL
--   ["", null]   | NULL  | NULL  | false
--   ["SÜß"]      | false | NULL  | true
--   ["süß", "b"] | true  | true  | true
--   []           | false | false | true
SELECT orderpriority, count(*)
  FROM orders WHERE contains(ARRAY['1-URGENT', '5-LOW'], orderpriority) AND contains(sequence(1, 100), custkey)
  GROUP BY 1;
-- returns: varchar(15) | bigint
--   1-URGENT | 215
--   5-LOW    | 192
SELECT g.label, count(n.name) FROM (VALUES ('west', ARRAY[1, 3]), ('none', ARRAY[]), ('null', NULL)) g(label,
  ks) LEFT JOIN nation n ON contains(g.ks, n.regionkey) GROUP BY 1;
-- returns: varchar(4) | bigint
--   none | 0
--   null | 0
--   west | 10

-- test: contains_sequence
SELECT contains_sequence(a, s) FROM (VALUES (ARRAY[1, 2, 3, 4], ARRAY[2, 3]), (ARRAY[1, 2, 3], ARRAY[1, 3]),
  (ARRAY[1, 1, 1, 2], ARRAY[1, 1, 2]), (ARRAY[1], ARRAY[]), (ARRAY[1], ARRAY[1, 2]), (NULL, ARRAY[1]),
  (ARRAY[1, NULL, 3], ARRAY[NULL, 3])) t(a, s);
-- returns: boolean
--   false
--   false
--   NULL
--   true
--   true
--   true
--   true

-- test: array_position
SELECT a, array_position(a, 'b'), array_position(a, e)
  FROM (VALUES (ARRAY['a', 'b', 'b'], 'a'), (ARRAY[NULL, 'b'], 'z'), (ARRAY[], 'a'), (NULL, 'a'),
  (ARRAY['c', NULL], NULL)) t(a, e);
-- returns: array(varchar(1)) | bigint | bigint
--   NULL            | NULL | NULL
--   ["a", "b", "b"] | 2    | 1
--   ["c", null]     | 0    | NULL
--   [null, "b"]     | 2    | 0
--   []              | 0    | 0
SELECT array_position(ARRAY[1.5, 2.0], 2), array_position(ARRAY[ARRAY[1], ARRAY[2]], ARRAY[2]),
  array_position(ARRAY[false, true], true), array_position(ARRAY[DATE '2001-01-01'], DATE '2001-01-02'),
  array_position(ARRAY[1e0, nan()], nan());
-- returns: bigint | bigint | bigint | bigint | bigint
--   2 | 2 | 2 | 0 | 0
SELECT array_sort(a), array_distinct(a), array_max(a), contains(a, CAST('b' AS char(3))),
  array_position(a, CAST('a' AS char(3))) FROM (SELECT CAST(v AS array(char(3)))
  FROM (VALUES ARRAY['b ', 'a', 'b'], ARRAY['abc']) x(v)) t(a);
-- returns: array(char(3)) | array(char(3)) | char(3) | boolean | bigint
--   ["a  ", "b  ", "b  "] | ["b  ", "a  "] | "b  " | true  | 2
--   ["abc"]               | ["abc"]        | abc   | false | 0

-- test: array_position, in order
-- ordered
SELECT name FROM region ORDER BY array_position(ARRAY['EUROPE', 'ASIA', 'AFRICA'], name) DESC, name;
-- returns: varchar(25)
--   AFRICA
--   ASIA
--   EUROPE
--   AMERICA
--   MIDDLE EAST

-- test: array_remove
SELECT array_remove(a, e), array_remove(a, 1)
  FROM (VALUES (ARRAY[1, 2, 1, NULL], 2), (ARRAY[1, 1], 1), (ARRAY[], 1), (NULL, 1), (ARRAY[3, NULL], NULL)) t(a, e);
-- returns: array(integer) | array(integer)
--   NULL         | NULL
--   NULL         | [3, null]
--   [1, 1, null] | [2, null]
--   []           | []
--   []           | []

-- test: array_distinct
SELECT array_distinct(a) FROM (VALUES ARRAY[3, 1, 3, 2, 1], ARRAY[NULL, 5, NULL, 5], ARRAY[], NULL,
  ARRAY[0, NULL]) t(a);
-- returns: array(integer)
--   NULL
--   [0, null]
--   [3, 1, 2]
--   [null, 5]
--   []
SELECT statuses, count(*)
  FROM (SELECT array_sort(array_distinct(array_agg(returnflag))) AS statuses FROM lineitem GROUP BY orderkey)
  GROUP BY statuses;
-- returns: array(varchar(1)) | bigint
--   ["A", "N", "R"] | 172
--   ["A", "N"]      | 96
--   ["A", "R"]      | 5221
--   ["A"]           | 964
--   ["N", "R"]      | 98
--   ["N"]           | 7422
--   ["R"]           | 1027
SELECT array_sort(a), array_distinct(a), array_max(a), contains(a, REAL '-2.5')
  FROM (VALUES ARRAY[REAL '-1.5', REAL '-2.5', REAL '3', REAL '-1.5'], ARRAY[REAL '-8', REAL '-4']) t(a);
-- returns: array(real) | array(real) | real | boolean
--   [-2.5, -1.5, -1.5, 3.0] | [-1.5, -2.5, 3.0] | 3.0  | true
--   [-8.0, -4.0]            | [-8.0, -4.0]      | -4.0 | false

-- test: array_union
SELECT array_union(ARRAY['b', 'a', 'b'], ARRAY['ccc', 'a']), array_except(ARRAY['z', 'y', 'z', 'x'], ARRAY['y']),
  array_intersect(ARRAY['日本', 'x'], ARRAY['日本', '日']), array_union(ARRAY[1], ARRAY[1.0, 2.5]),
  array_union(ARRAY[], ARRAY[]);
-- returns: array(varchar(3)) | array(varchar(1)) | array(varchar(2)) | array(decimal(11, 1)) | array(unknown)
--   ["b", "a", "ccc"] | ["z", "x"] | ["日本"] | ["1.0", "2.5"] | []

-- test: arrays_overlap
SELECT count_if(arrays_overlap(split(name, ' '), ARRAY['red', 'green'])),
  sum(cardinality(array_intersect(split(name, ' '), ARRAY['red', 'green', 'blue']))),
  sum(cardinality(array_except(split(name, ' '), ARRAY['ivory']))) FROM part;
-- returns: bigint | bigint | bigint
--   214 | 314 | 9897

-- test: array_min
SELECT array_min(a), array_max(a) FROM (VALUES ARRAY[4, -9, 7], ARRAY[1, NULL], ARRAY[], NULL,
  ARRAY[-2147483648, 2147483647]) t(a);
-- returns: integer | integer
--   -2147483648 | 2147483647
--   -9          | 7
--   NULL        | NULL
--   NULL        | NULL
--   NULL        | NULL
SELECT array_sort(a), array_distinct(a), array_min(a), array_remove(a, 0.5), a[1] + 1, reverse(a)
  FROM (SELECT CAST(v AS array(decimal(30, 2)))
  FROM (VALUES ARRAY['1234567890123456789012.34', '0.5', '-7', '0.50'], ARRAY['0', NULL]) x(v)) t(a);
-- returns: array(decimal(30, 2)) | array(decimal(30, 2)) | decimal(30, 2) | array(decimal(30, 2)) | decimal(31, 2) | array(decimal(30, 2))
--   ["-7.00", "0.50", "0.50", "1234567890123456789012.34"] | ["1234567890123456789012.34", "0.50", "-7.00"] | -7.00 | ["1234567890123456789012.34", "-7.00"] | 1234567890123456789013.34 | ["0.50", "-7.00", "0.50", "1234567890123456789012.34"]
--   ["0.00", null] | ["0.00", null] | NULL  | ["0.00", null] | 1.00                      | [null, "0.00"]

-- test: reverse
SELECT array_sort(a), reverse(a), reverse(array_sort(a))
  FROM (VALUES ARRAY[3, NULL, -1, 3, 2], ARRAY[NULL, NULL], ARRAY[], NULL, ARRAY[8]) t(a);
-- returns: array(integer) | array(integer) | array(integer)
--   NULL                | NULL                | NULL
--   [-1, 2, 3, 3, null] | [2, 3, -1, null, 3] | [null, 3, 3, 2, -1]
--   [8]                 | [8]                 | [8]
--   [null, null]        | [null, null]        | [null, null]
--   []                  | []                  | []

-- test: array_sort
SELECT array_sort(ARRAY['b', 'Ä', 'B', '', '😀', 'ｚ', 'a']),
  array_sort(ARRAY[nan(), 1e0, NULL, infinity(), -infinity()]), array_sort(ARRAY[true, NULL, false]),
  array_sort(ARRAY[X'ff', X'00', X'7f00', X'']), array_sort(ARRAY[10000000000000000000.5, -10000000000000000000.5, 0]);
-- returns: array(varchar(1)) | array(double) | array(boolean) | array(varbinary) | array(decimal(21, 1))
--   ["", "B", "a", "b", "Ä", "ｚ", "😀"] | ["-Infinity", 1.0, "Infinity", "NaN", null] | [false, true, null] | ["", "AA==", "fwA=", "/w=="] | ["-10000000000000000000.5", "0.0", "10000000000000000000.5"]

-- test: shuffle
SELECT array_sort(shuffle(a)), cardinality(shuffle(a)) FROM (VALUES ARRAY[5, 3, NULL, 9], ARRAY[], NULL,
  ARRAY[1]) t(a);
-- returns: array(integer) | bigint
--   NULL            | NULL
--   [1]             | 1
--   [3, 5, 9, null] | 4
--   []              | 0

-- test: array_join
SELECT array_join(a, ', '), array_join(a, '', '?'), array_join(a, sep, 'ø')
  FROM (VALUES (ARRAY['a', 'b', 'c'], '→'), (ARRAY['a', NULL, 'c'], '|'), (ARRAY[], '|'), (NULL, '|'),
  (ARRAY['', ''], NULL), (ARRAY[NULL, 'x'], '-')) t(a, sep);
-- returns: varchar | varchar | varchar
--   ""      | ""   | ""
--   ", "    | ""   | NULL
--   NULL    | NULL | NULL
--   a, b, c | abc  | a→b→c
--   a, c    | a?c  | "a|ø|c"
--   x       | ?x   | ø-x

-- test: array_histogram
SELECT array_histogram(a) FROM (VALUES ARRAY['x', 'y', 'x', NULL], ARRAY[], NULL, ARRAY[NULL], ARRAY['ü']) t(a);
-- returns: map(varchar(1), bigint)
--   NULL
--   {"x": 2, "y": 1}
--   {"ü": 1}
--   {}
--   {}

-- test: slice
SELECT s, n, slice(ARRAY['a', 'b', NULL, 'd', 'e'], s, n)
  FROM (VALUES (1, 2), (2, 100), (-2, 1), (-5, 5), (-6, 2), (6, 1), (5, 1), (3, 0), (NULL, 1), (1, NULL)) t(s, n);
-- returns: integer | integer | array(varchar(1))
--   -6   | 2    | []
--   -5   | 5    | ["a", "b", null, "d", "e"]
--   -2   | 1    | ["d"]
--   1    | 2    | ["a", "b"]
--   1    | NULL | NULL
--   2    | 100  | ["b", null, "d", "e"]
--   3    | 0    | []
--   5    | 1    | ["e"]
--   6    | 1    | []
--   NULL | 1    | NULL
SELECT slice(a, 0, 1) FROM (VALUES ARRAY[1], ARRAY[2]) t(a);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: trim_array
SELECT trim_array(a, n), trim_array(a, 0)
  FROM (VALUES (ARRAY[1, 2, 3], 1), (ARRAY[1, NULL], 2), (ARRAY[], 0), (NULL, 4), (ARRAY[1], NULL)) t(a, n);
-- returns: array(integer) | array(integer)
--   NULL   | NULL
--   NULL   | [1]
--   [1, 2] | [1, 2, 3]
--   []     | [1, null]
--   []     | []
SELECT trim_array(a, 3) FROM (VALUES ARRAY[1, 2, 3], ARRAY[1, 2]) t(a);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: flatten
SELECT flatten(a), cardinality(flatten(a)) FROM (VALUES ARRAY[ARRAY[1, 2], ARRAY[3]],
  ARRAY[NULL, ARRAY[NULL, 4], ARRAY[]], ARRAY[], NULL) t(a);
-- returns: array(integer) | bigint
--   NULL      | NULL
--   [1, 2, 3] | 3
--   [null, 4] | 2
--   []        | 0

-- test: repeat
SELECT repeat(v, n), repeat(ARRAY[v], 2), repeat(n, 1)
  FROM (VALUES ('ab', 3), (NULL, 2), ('c', 0), ('d', NULL)) t(v, n);
-- returns: array(varchar(2)) | array(array(varchar(2))) | array(integer)
--   NULL               | [["d"], ["d"]]   | [null]
--   ["ab", "ab", "ab"] | [["ab"], ["ab"]] | [3]
--   [null, null]       | [[null], [null]] | [2]
--   []                 | [["c"], ["c"]]   | [0]

-- test: sequence
SELECT sequence(2, 6), sequence(3, -1), sequence(4, 4), sequence(0, 10, 4), sequence(10, 1, -3), sequence(1, 2, 50),
  sequence(9223372036854775805, 9223372036854775807), cardinality(sequence(1, 10000));
-- returns: array(bigint) | array(bigint) | array(bigint) | array(bigint) | array(bigint) | array(bigint) | array(bigint) | bigint
--   [2, 3, 4, 5, 6] | [3, 2, 1, 0, -1] | [4] | [0, 4, 8] | [10, 7, 4, 1] | [1] | [9223372036854775805, 9223372036854775806, 9223372036854775807] | 10000
SELECT sequence(a, b), sequence(a, b, s) FROM (VALUES (1, 5, 2), (0, -4, -4), (NULL, 1, 1), (1, 3, NULL)) t(a, b, s);
-- returns: array(bigint) | array(bigint)
--   NULL                | NULL
--   [0, -1, -2, -3, -4] | [0, -4]
--   [1, 2, 3, 4, 5]     | [1, 3, 5]
--   [1, 2, 3]           | NULL
SELECT sequence(DATE '2024-02-27', DATE '2024-03-01'), sequence(DATE '2024-01-02', DATE '2023-12-31'),
  sequence(DATE '2024-01-01', DATE '2024-01-20', INTERVAL '7' DAY),
  sequence(DATE '2023-11-15', DATE '2024-02-15', INTERVAL '1' MONTH),
  sequence(DATE '2024-01-31', DATE '2024-05-31', INTERVAL '1' MONTH),
  sequence(DATE '2024-06-01', DATE '2021-01-01', INTERVAL '-1' YEAR);
-- returns: array(date) | array(date) | array(date) | array(date) | array(date) | array(date)
--   ["2024-02-27", "2024-02-28", "2024-02-29", "2024-03-01"] | ["2024-01-02", "2024-01-01", "2023-12-31"] | ["2024-01-01", "2024-01-08", "2024-01-15"] | ["2023-11-15", "2023-12-15", "2024-01-15", "2024-02-15"] | ["2024-01-31", "2024-02-29", "2024-03-31", "2024-04-30", "2024-05-31"] | ["2024-06-01", "2023-06-01", "2022-06-01", "2021-06-01"]
SELECT sequence(TIMESTAMP '2023-12-31 22:00:00', TIMESTAMP '2024-01-01 01:00:00', INTERVAL '90' MINUTE),
  sequence(TIMESTAMP '2024-01-01 00:00:01.000001', TIMESTAMP '2024-01-01 00:00:00', INTERVAL '-0.5' SECOND),
  sequence(TIMESTAMP '2024-01-10 06:00:00.123456789', TIMESTAMP '2024-08-01 00:00:00', INTERVAL '3' MONTH);
-- returns: array(timestamp(0)) | array(timestamp(6)) | array(timestamp(9))
--   ["2023-12-31 22:00:00", "2023-12-31 23:30:00", "2024-01-01 01:00:00"] | ["2024-01-01 00:00:01.000001", "2024-01-01 00:00:00.500001", "2024-01-01 00:00:00.000001"] | ["2024-01-10 06:00:00.123456789", "2024-04-10 06:00:00.123456789", "2024-07-10 06:00:00.123456789"]
SELECT sequence(1, 5, s) FROM (VALUES 1, 0) t(s);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT sequence(5, 1, 1);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: combinations
SELECT n, combinations(ARRAY['a', 'b', NULL, 'd'], n) FROM (VALUES 0, 1, 2, 3, 4, 5, NULL) t(n);
-- returns: integer | array(array(varchar(1)))
--   0    | [[]]
--   1    | [["a"], ["b"], [null], ["d"]]
--   2    | [["a", "b"], ["a", null], ["b", null], ["a", "d"], ["b", "d"], [null, "d"]]
--   3    | [["a", "b", null], ["a", "b", "d"], ["a", null, "d"], ["b", null, "d"]]
--   4    | [["a", "b", null, "d"]]
--   5    | []
--   NULL | NULL

-- test: ngrams
SELECT n, ngrams(split('to be or not', ' '), n), ngrams(ARRAY[1, NULL], n) FROM (VALUES 1, 2, 4, 5, NULL) t(n);
-- returns: integer | array(array(varchar(12))) | array(array(integer))
--   1    | [["to"], ["be"], ["or"], ["not"]] | [[1], [null]]
--   2    | [["to", "be"], ["be", "or"], ["or", "not"]] | [[1, null]]
--   4    | [["to", "be", "or", "not"]] | [[1, null]]
--   5    | [["to", "be", "or", "not"]] | [[1, null]]
--   NULL | NULL | NULL

-- test: zip
SELECT zip(a, b) FROM (VALUES (ARRAY[1, 2], ARRAY['a', 'b']), (ARRAY[1], ARRAY['a', NULL, 'c']), (ARRAY[], ARRAY[]),
  (NULL, ARRAY['a']), (ARRAY[1, 2], ARRAY[])) t(a, b);
-- returns: array(row(integer, varchar(1)))
--   NULL
--   [[1, "a"], [2, "b"]]
--   [[1, "a"], [null, null], [null, "c"]]
--   [[1, null], [2, null]]
--   []
SELECT zip(ARRAY[1], ARRAY['x', 'y'], ARRAY[true]),
  zip(ARRAY[1], ARRAY[2.5], ARRAY[ARRAY[3]], ARRAY[DATE '2000-01-01']),
  zip(ARRAY[1], ARRAY[2], ARRAY[3], ARRAY[4], ARRAY[5, 6]), zip(ARRAY[7], ARRAY['s'])[1][2];
-- returns: array(row(integer, varchar(1), boolean)) | array(row(integer, decimal(2, 1), array(integer), date)) | array(row(integer, integer, integer, integer, integer)) | varchar(1)
--   [[1, "x", true], [null, "y", null]] | [[1, "2.5", [3], "2000-01-01"]] | [[1, 2, 3, 4, 5], [null, null, null, null, 6]] | s

-- test: grouping
SELECT a, b, a = b, a <> b, a IS DISTINCT FROM b
  FROM (VALUES (ARRAY[1, 2], ARRAY[1, 2]), (ARRAY[1, 2], ARRAY[2, 1]), (ARRAY[1, NULL], ARRAY[1, NULL]),
  (ARRAY[NULL, 1], ARRAY[NULL, 2]), (ARRAY[NULL], ARRAY[NULL, 1]), (ARRAY[], ARRAY[]), (NULL, ARRAY[]),
  (NULL, NULL)) t(a, b);
-- returns: array(integer) | array(integer) | boolean | boolean | boolean
--   NULL      | NULL      | NULL  | NULL  | false
--   NULL      | []        | NULL  | NULL  | true
--   [1, 2]    | [1, 2]    | true  | false | false
--   [1, 2]    | [2, 1]    | false | true  | true
--   [1, null] | [1, null] | NULL  | NULL  | false
--   [null, 1] | [null, 2] | false | true  | true
--   [null]    | [null, 1] | false | true  | true
--   []        | []        | true  | false | false
SELECT a, count(*) FROM (VALUES ARRAY[1, 2], ARRAY[2, 1], ARRAY[1, 2], ARRAY[], ARRAY[], NULL, NULL, ARRAY[NULL],
  ARRAY[NULL], ARRAY[0]) t(a) GROUP BY a;
-- returns: array(integer) | bigint
--   NULL   | 2
--   [0]    | 1
--   [1, 2] | 2
--   [2, 1] | 1
--   [null] | 2
--   []     | 2
SELECT DISTINCT a
  FROM (VALUES ARRAY[ARRAY['a', 'b']], ARRAY[ARRAY['a'], ARRAY['b']], ARRAY[ARRAY['ab']], ARRAY[ARRAY['a', 'b']],
  ARRAY[ARRAY[]], ARRAY[NULL], ARRAY[ARRAY[NULL]], ARRAY[ARRAY['']]) t(a);
-- returns: array(array(varchar(2)))
--   [null]
--   [[""]]
--   [["a", "b"]]
--   [["a"], ["b"]]
--   [["ab"]]
--   [[null]]
--   [[]]

-- test: comparison
SELECT a, b, a < b, a <= b, a > b, a >= b
  FROM (VALUES (ARRAY['a'], ARRAY['a', 'a']), (ARRAY['b'], ARRAY['a', 'z']), (ARRAY[], ARRAY['']),
  (ARRAY['é'], ARRAY['é']), (NULL, ARRAY['a'])) t(a, b);
-- returns: array(varchar(1)) | array(varchar(1)) | boolean | boolean | boolean | boolean
--   NULL  | ["a"]      | NULL  | NULL  | NULL  | NULL
--   ["a"] | ["a", "a"] | true  | true  | false | false
--   ["b"] | ["a", "z"] | false | false | true  | true
--   ["é"] | ["é"]      | false | true  | false | true
--   []    | [""]       | true  | true  | false | false
SELECT (a, b) < (2, 5), (a, b) <= (2, 5), (a, b) >= (2, 5), (a, b) BETWEEN (1, 9) AND (2, 5)
  FROM (VALUES (1, 9), (2, 4), (2, 5), (2, 6), (3, 0)) t(a, b);
-- returns: boolean | boolean | boolean | boolean
--   false | false | true  | false
--   false | false | true  | false
--   false | true  | true  | true
--   true  | true  | false | true
--   true  | true  | false | true
SELECT a, b, (a, b) IN ((1, 'x'), (2, 'y')), ARRAY[a] IN (ARRAY[1], ARRAY[3]), (a, b) NOT IN ((1, 'x'), (2, 'z'))
  FROM (VALUES (1, 'x'), (2, 'x'), (1, NULL), (3, NULL), (NULL, 'q')) t(a, b);
-- returns: integer | varchar(1) | boolean | boolean | boolean
--   1    | NULL | NULL  | true  | NULL
--   1    | x    | true  | true  | false
--   2    | x    | false | false | true
--   3    | NULL | false | true  | true
--   NULL | q    | false | NULL  | true
SELECT count(*) FROM lineitem WHERE (partkey, suppkey) IN (SELECT partkey, suppkey
  FROM partsupp WHERE availqty < 100);
-- returns: bigint
--   611
SELECT a, a IN (SELECT ARRAY[regionkey] FROM region), EXISTS (SELECT 1 FROM nation WHERE ARRAY[nationkey] = a)
  FROM (VALUES ARRAY[BIGINT '1'], ARRAY[20], ARRAY[1, 1], NULL) t(a);
-- returns: array(bigint) | boolean | boolean
--   NULL   | NULL  | false
--   [1, 1] | false | false
--   [1]    | true  | true
--   [20]   | false | true

-- test: ordering, in order
-- ordered
SELECT orderdate, orderkey FROM orders WHERE (orderdate, orderkey) > (DATE '1998-08-01', 20000) ORDER BY orderdate,
  orderkey LIMIT 6;
-- returns: date | bigint
--   1998-08-01 | 22403
--   1998-08-01 | 27588
--   1998-08-01 | 37735
--   1998-08-01 | 57637
--   1998-08-01 | 59527
--   1998-08-02 | 4678
SELECT a FROM (VALUES ARRAY[2], ARRAY[1, 10], NULL, ARRAY[], ARRAY[1, 2, 3], ARRAY[1], ARRAY[-1, 99]) t(a)
  ORDER BY a;
-- returns: array(integer)
--   []
--   [-1, 99]
--   [1]
--   [1, 2, 3]
--   [1, 10]
--   [2]
--   NULL

-- test: joins
SELECT l.id, r.id FROM (VALUES (1, ARRAY[1, 2]), (2, ARRAY[]), (3, NULL), (4, ARRAY[9])) l(id,
  k) FULL JOIN (VALUES (10, ARRAY[BIGINT '1', 2]), (20, ARRAY[]), (30, NULL), (40, ARRAY[1, 2])) r(id, k) ON l.k = r.k;
-- returns: integer | integer
--   1    | 10
--   1    | 40
--   2    | 20
--   3    | NULL
--   4    | NULL
--   NULL | 30
SELECT count(*), sum(availqty) FROM lineitem l JOIN partsupp p ON ARRAY[l.partkey, l.suppkey] = ARRAY[p.partkey,
  p.suppkey] WHERE orderkey < 1000;
-- returns: bigint | bigint
--   1004 | 5029846
SELECT l.id, r.id FROM (VALUES (1, ARRAY[1, NULL]), (2, NULL), (3, ARRAY[3])) l(id,
  k) JOIN (VALUES (10, ARRAY[1, NULL]), (20, NULL), (30, ARRAY[4])) r(id, k) ON l.k IS NOT DISTINCT FROM r.k;
-- returns: integer | integer
--   1 | 10
--   2 | 20

-- test: split, in order
-- ordered
SELECT v FROM (VALUES '1.10.0', '1.2.3', '1.2', '10.0', NULL, '2.0.1') t(v)
  ORDER BY CAST(split(v, '.') AS array(integer)) DESC NULLS FIRST;
-- returns: varchar(6)
--   NULL
--   10.0
--   2.0.1
--   1.10.0
--   1.2.3
--   1.2

-- test: array_max
SELECT count(a), sum(cardinality(a)), sum(element_at(a, -1)), count(array_max(a))
  FROM (SELECT CASE orderkey % 4 WHEN 0 THEN NULL WHEN 1 THEN ARRAY[] WHEN 2 THEN ARRAY[custkey,
  NULL] ELSE ARRAY[custkey, orderkey, 1] END AS a FROM orders);
-- returns: bigint | bigint | bigint | bigint
--   11250 | 18750 | 3750 | 3750

-- test: e
WITH RECURSIVE walk(node, path) AS (SELECT 1, ARRAY[1] UNION ALL SELECT dst, path || dst
  FROM walk JOIN (VALUES (1, 2), (2, 3), (3, 1), (2, 4)) e(src, dst) ON src = node
  WHERE NOT contains(path, dst) AND cardinality(path) < 4) SELECT * FROM walk;
-- returns: integer | array(integer)
--   1 | [1]
--   2 | [1, 2]
--   3 | [1, 2, 3]
--   4 | [1, 2, 4]
