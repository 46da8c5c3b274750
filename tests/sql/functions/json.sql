-- test: json 1
SELECT JSON '1', JSON '"a"', JSON 'null', JSON ' true ', JSON '[ 1 , [ ] , { } ]', JSON '{"b": 1, "a": {"z": null, "y": -2.5}}', CAST(NULL AS json);
-- returns: json | json | json | json | json | json | json
--   1 | "\"a\"" | null | true | "[1,[],{}]" | "{\"a\":{\"y\":-2.5,\"z\":null},\"b\":1}" | NULL

-- test: json 2
SELECT json_parse(s), json_format(json_parse(s)), json_parse(s) IS NULL FROM (VALUES '{"z":1,"a":[true,null],"M":"x"}', ' [1,  2] ', '"größe"', 'null', '-17', NULL, '{}', '123456789012345678901234567890') t(s);
-- returns: json | varchar | boolean
--   "\"größe\"" | "\"größe\"" | false
--   -17 | -17 | false
--   123456789012345678901234567890 | 123456789012345678901234567890 | false
--   NULL | NULL | true
--   "[1,2]" | "[1,2]" | false
--   null | null | false
--   "{\"M\":\"x\",\"a\":[true,null],\"z\":1}" | "{\"M\":\"x\",\"a\":[true,null],\"z\":1}" | false
--   "{}" | "{}" | false

-- test: json 3
SELECT json_parse('"tab\there"'), json_parse('"\u00e9\u65e5"'), json_parse('"a\/b"'), json_parse('"q\"\\"'), json_parse('"\u0001"'), json_parse('{"é":1,"z":2,"":3}');
-- returns: json | json | json | json | json | json
--   "\"tab\\there\"" | "\"é日\"" | "\"a/b\"" | "\"q\\\"\\\\\"" | "\"\\u0001\"" | "{\"\":3,\"z\":2,\"é\":1}"

-- test: json 4
SELECT JSON '{a: 1}';
-- fails: INVALID_LITERAL

-- test: json 5
SELECT s, try(json_parse(s)) FROM (VALUES '', '[1,]', '[1] x', 'tru', '''a''', '01', '{"a" 1}', '[1] [2]', 'plain', '[0]', '.5') t(s);
-- returns: varchar(7) | json
--   ""          | NULL
--   'a'         | NULL
--   .5          | NULL
--   01          | NULL
--   "[0]"       | "[0]"
--   "[1,]"      | NULL
--   "[1] [2]"   | NULL
--   "[1] x"     | NULL
--   plain       | NULL
--   tru         | NULL
--   "{\"a\" 1}" | NULL

-- test: json 6
SELECT JSON '{"a":1,"b":2}' = JSON '{ "b":2, "a":1 }', JSON '[1,2]' = JSON '[2,1]', JSON '1' <> JSON '"1"', JSON 'null' = JSON 'null', JSON 'null' IS DISTINCT FROM NULL, JSON '2' IN (JSON '1', JSON '2'), nullif(JSON 'null', JSON 'null');
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | json
--   true | false | true | true | true | true | NULL

-- test: json 7
SELECT json_parse(s) AS j, count(*) FROM (VALUES '{"a":1,"b":2}', '{"b":2, "a":1}', '[1]', '[ 1 ]', 'null', NULL) t(s) GROUP BY 1;
-- returns: json | bigint
--   NULL                | 1
--   "[1]"               | 2
--   null                | 1
--   "{\"a\":1,\"b\":2}" | 2

-- test: json 8
SELECT JSON '1' < JSON '2';
-- fails: TYPE_MISMATCH

-- test: json 9
SELECT l.id, r.id FROM (VALUES (1, JSON '{"a":[1],"b":0}'), (2, JSON 'null'), (3, NULL)) l(id, j) JOIN (VALUES (10, JSON '{"b":0,"a":[1]}'), (20, JSON 'null'), (30, NULL)) r(id, j) ON l.j = r.j;
-- returns: integer | integer
--   1 | 10
--   2 | 20

-- test: json 10
SELECT CAST(true AS json), CAST(TINYINT '-8' AS json), CAST(SMALLINT '300' AS json), CAST(42 AS json), CAST(-9223372036854775807 AS json), CAST(12.50 AS json), CAST(12345678901234567890.123 AS json), CAST(CAST(NULL AS integer) AS json);
-- returns: json | json | json | json | json | json | json | json
--   true | -8 | 300 | 42 | -9223372036854775807 | 12.50 | 12345678901234567890.123 | NULL

-- test: json 11
SELECT CAST(d AS json), CAST(CAST(d AS real) AS json) FROM (VALUES 1.5e0, -0.25e0, 100e0, 0e0, 1e10, 1.25e-5, nan(), infinity(), -infinity(), NULL) t(d);
-- returns: json | json
--   "\"-Infinity\"" | "\"-Infinity\""
--   "\"Infinity\""  | "\"Infinity\""
--   "\"NaN\""       | "\"NaN\""
--   -0.25           | -0.25
--   0.0             | 0.0
--   1.0E10          | 1.0E10
--   1.25E-5         | 1.25E-5
--   1.5             | 1.5
--   100.0           | 100.0
--   NULL            | NULL

-- test: json 12
SELECT CAST(s AS json), json_format(CAST(s AS json)) FROM (VALUES 'plain', '', 'say "hi"', 'back\slash', 'a' || chr(10) || chr(9) || chr(1), 'żółć/日本', '{"a":1}', 'null', NULL) t(s);
-- returns: json | varchar
--   "\"\""               | "\"\""
--   "\"a\\n\\t\\u0001\"" | "\"a\\n\\t\\u0001\""
--   "\"back\\\\slash\""  | "\"back\\\\slash\""
--   "\"null\""           | "\"null\""
--   "\"plain\""          | "\"plain\""
--   "\"say \\\"hi\\\"\"" | "\"say \\\"hi\\\"\""
--   "\"{\\\"a\\\":1}\""  | "\"{\\\"a\\\":1}\""
--   "\"żółć/日本\""        | "\"żółć/日本\""
--   NULL                 | NULL

-- test: json 13
SELECT CAST(DATE '2024-02-29' AS json), CAST(TIMESTAMP '2024-02-29 01:02:03.456' AS json), CAST(TIMESTAMP '1969-12-31 23:59:59' AS json), CAST(ARRAY[TIMESTAMP '2020-01-01 00:00:00.123456789'] AS json), CAST(ARRAY[DATE '2000-01-01', NULL] AS json);
-- returns: json | json | json | json | json
--   "\"2024-02-29\"" | "\"2024-02-29 01:02:03.456\"" | "\"1969-12-31 23:59:59\"" | "[\"2020-01-01 00:00:00.123456789\"]" | "[\"2000-01-01\",null]"

-- test: json 14
SELECT CAST(ARRAY['a', NULL, 'é"'] AS json), CAST(ARRAY[true] AS json), CAST(ARRAY[1.10, 2] AS json), CAST(ARRAY[JSON '{"k":[1]}', JSON 'null', NULL] AS json), CAST(ARRAY[] AS json), CAST(ARRAY[NULL] AS json), CAST(ARRAY[0.5e0, nan()] AS json);
-- returns: json | json | json | json | json | json | json
--   "[\"a\",null,\"é\\\"\"]" | "[true]" | "[1.10,2.00]" | "[{\"k\":[1]},null,null]" | "[]" | "[null]" | "[0.5,\"NaN\"]"

-- test: json 15
SELECT CAST(m AS json) FROM (VALUES MAP(ARRAY['z', 'a', 'M'], ARRAY[1, NULL, 3]), MAP(), NULL, MAP(ARRAY['q"'], ARRAY[0])) t(m);
-- returns: json
--   NULL
--   "{\"M\":3,\"a\":null,\"z\":1}"
--   "{\"q\\\"\":0}"
--   "{}"

-- test: json 16
SELECT CAST(MAP(ARRAY[10, 9, -1], ARRAY['a', 'b', 'c']) AS json), CAST(MAP(ARRAY[true, false], ARRAY[1, 0]) AS json), CAST(MAP(ARRAY[1.50], ARRAY[ARRAY[1]]) AS json), CAST(MAP(ARRAY['m'], ARRAY[MAP(ARRAY[1], ARRAY[JSON '[]'])]) AS json), CAST(MAP() AS json);
-- returns: json | json | json | json | json
--   "{\"-1\":\"c\",\"10\":\"a\",\"9\":\"b\"}" | "{\"false\":0,\"true\":1}" | "{\"1.50\":[1]}" | "{\"m\":{\"1\":[]}}" | "{}"

-- test: json 17
SELECT CAST(CAST(r AS row(id integer, name varchar, tags array(varchar))) AS json) FROM (VALUES (1, ROW(1, 'a', ARRAY['t'])), (2, ROW(NULL, NULL, NULL)), (3, NULL)) t(n, r);
-- returns: json
--   NULL
--   "{\"id\":1,\"name\":\"a\",\"tags\":[\"t\"]}"
--   "{\"id\":null,\"name\":null,\"tags\":null}"

-- test: json 18
SELECT json_format(CAST(array_agg(CAST(ROW(name, nationkey) AS row(name varchar, key bigint)) ORDER BY nationkey) AS json)) FROM nation WHERE nationkey < 10 GROUP BY regionkey;
-- returns: varchar
--   "[{\"name\":\"ALGERIA\",\"key\":0},{\"name\":\"ETHIOPIA\",\"key\":5}]"
--   "[{\"name\":\"ARGENTINA\",\"key\":1},{\"name\":\"BRAZIL\",\"key\":2},{\"name\":\"CANADA\",\"key\":3}]"
--   "[{\"name\":\"EGYPT\",\"key\":4}]"
--   "[{\"name\":\"FRANCE\",\"key\":6},{\"name\":\"GERMANY\",\"key\":7}]"
--   "[{\"name\":\"INDIA\",\"key\":8},{\"name\":\"INDONESIA\",\"key\":9}]"

-- test: json 19
SELECT j, CAST(j AS boolean) FROM (VALUES JSON 'true', JSON 'false', JSON '0', JSON '-3', JSON '0.5', JSON '"true"', JSON '"FALSE"', JSON 'null') t(j);
-- returns: json | boolean
--   "\"FALSE\"" | false
--   "\"true\""  | true
--   -3          | true
--   0           | false
--   0.5         | true
--   false       | false
--   null        | NULL
--   true        | true

-- test: json 20
SELECT CAST(j AS varchar) FROM (VALUES JSON '"text"', JSON '""', JSON '"l1\nl2 \u00fc"', JSON '15', JSON 'true', JSON 'null', JSON '"null"', NULL) t(j);
-- returns: varchar
--   ""
--   15
--   NULL
--   NULL
--   "l1\nl2 ü"
--   null
--   text
--   true

-- test: json 21
SELECT CAST(JSON '9223372036854775807' AS bigint), CAST(JSON '12345678901234567890123' AS decimal(25, 1)), CAST(JSON '"NaN"' AS double), CAST(JSON '"-Infinity"' AS double), CAST(JSON '1e3' AS integer), CAST(JSON '"1.255"' AS decimal(4, 2));
-- returns: bigint | decimal(25, 1) | double | double | integer | decimal(4, 2)
--   9223372036854775807 | 12345678901234567890123.0 | NaN | -Infinity | 1000 | 1.26

-- test: json 22
SELECT CAST(j AS varchar) FROM (VALUES JSON '"a"', JSON '{"a":1}') t(j);
-- fails: INVALID_CAST_ARGUMENT

-- test: json 23
SELECT j, try_cast(j AS tinyint), try_cast(j AS boolean), try_cast(j AS array(integer)), try_cast(j AS map(varchar, integer)), try_cast(j AS decimal(2, 0)) FROM (VALUES JSON '5', JSON '300', JSON '"x"', JSON '[1]', JSON '["x"]', JSON '{"a":1}', JSON '{"a":[]}') t(j);
-- returns: json | tinyint | boolean | array(integer) | map(varchar, integer) | decimal(2, 0)
--   "\"x\""      | NULL | NULL | NULL | NULL     | NULL
--   300          | NULL | true | NULL | NULL     | NULL
--   5            | 5    | true | NULL | NULL     | 5
--   "[\"x\"]"    | NULL | NULL | NULL | NULL     | NULL
--   "[1]"        | NULL | NULL | [1]  | NULL     | NULL
--   "{\"a\":1}"  | NULL | NULL | NULL | {"a": 1} | NULL
--   "{\"a\":[]}" | NULL | NULL | NULL | NULL     | NULL

-- test: json 24
SELECT CAST(j AS array(integer)), CAST(j AS array(varchar)), CAST(j AS array(json)), CAST(j AS array(double)) FROM (VALUES JSON '[1, "2", null, true]', JSON '[]', JSON 'null', NULL) t(j);
-- returns: array(integer) | array(varchar) | array(json) | array(double)
--   NULL            | NULL                     | NULL                           | NULL
--   NULL            | NULL                     | NULL                           | NULL
--   [1, 2, null, 1] | ["1", "2", null, "true"] | ["1", "\"2\"", "null", "true"] | [1.0, 2.0, null, 1.0]
--   []              | []                       | []                             | []

-- test: json 25
SELECT CAST(JSON '[[1,2],[],null]' AS array(array(bigint))), CAST(JSON '[{"a":1},{}]' AS array(map(varchar, smallint))), CAST(JSON '[1.25,"3.5",7]' AS array(decimal(4, 1))), CAST(JSON '[{"b":1,"a":2},"s",[3]]' AS array(json)), CAST(JSON '[0,1,"true"]' AS array(boolean));
-- returns: array(array(bigint)) | array(map(varchar, smallint)) | array(decimal(4, 1)) | array(json) | array(boolean)
--   [[1, 2], [], null] | [{"a": 1}, {}] | ["1.3", "3.5", "7.0"] | ["{\"a\":2,\"b\":1}", "\"s\"", "[3]"] | [false, true, true]

-- test: json 26
SELECT CAST(JSON '{"true":[1],"false":[]}' AS map(boolean, array(integer))), CAST(JSON '{"é":{"x":1.5}}' AS map(varchar, map(varchar, double))), CAST(JSON '{"1.5":"a"}' AS map(decimal(3, 2), varchar)), CAST(JSON '{"a":{"n":1},"b":"s"}' AS map(varchar, json))['a'];
-- returns: map(boolean, array(integer)) | map(varchar, map(varchar, double)) | map(decimal(3, 2), varchar) | json
--   {"false": [], "true": [1]} | {"é": {"x": 1.5}} | {"1.50": "a"} | "{\"n\":1}"

-- test: json 27
SELECT CAST(j AS array(integer)) FROM (VALUES JSON '[1]', JSON '{"a":1}') t(j);
-- fails: INVALID_CAST_ARGUMENT

-- test: json 28
SELECT CAST(j AS row(id integer, name varchar)) FROM (VALUES JSON '{"id":1,"name":"a"}', JSON '{"name":"b"}', JSON '{"ID":3,"extra":[1,{}]}', JSON '[4,"d"]', JSON '{}', JSON 'null', NULL) t(j);
-- returns: row(id integer, name varchar)
--   NULL
--   NULL
--   [1, "a"]
--   [3, null]
--   [4, "d"]
--   [null, "b"]
--   [null, null]

-- test: json 29
SELECT r.buyer.name, r.lines[2].qty, cardinality(r.lines), r.meta FROM (SELECT CAST(json_parse(s) AS row(buyer row(name varchar), lines array(row(sku varchar, qty integer)), meta json)) FROM (VALUES '{"buyer":{"name":"Åsa"},"lines":[{"sku":"a","qty":1},{"qty":5}],"meta":{"v":[1]}}', '{"buyer":null}') x(s)) t(r);
-- returns: varchar | integer | bigint | json
--   NULL | NULL | NULL | NULL
--   Åsa  | 5    | 2    | "{\"v\":[1]}"

-- test: json 30
SELECT CAST(JSON '[1,2,3]' AS row(a integer, b integer));
-- fails: INVALID_CAST_ARGUMENT

-- test: json 31
SELECT id, e.sku, e.qty FROM (VALUES (1, '{"items":[{"sku":"a","qty":2},{"sku":"b"}]}'), (2, '{"items":[]}'), (3, '{}')) t(id, doc) LEFT JOIN UNNEST(CAST(json_extract(doc, '$.items') AS array(row(sku varchar, qty integer)))) e ON true;
-- returns: integer | varchar | integer
--   1 | a    | 2
--   1 | b    | NULL
--   2 | NULL | NULL
--   3 | NULL | NULL

-- test: json 32
SELECT count_if(CAST(CAST(r AS json) AS row(k bigint, c varchar, p double)) = r), count(DISTINCT CAST(r.c AS json)) FROM (SELECT CAST(ROW(orderkey, comment, totalprice) AS row(k bigint, c varchar, p double)) AS r FROM orders);
-- returns: bigint | bigint
--   15000 | 14995

-- test: json 33
SELECT p, json_extract(d, p), json_extract_scalar(d, p), json_size(d, p) FROM (VALUES '{"a":{"b":[10,{"c":"x"},null]},"e":"","f":false,"n":null}') x(d), (VALUES '$', '$.a', '$.a.b', '$.a.b[0]', '$.a.b[1]', '$.a.b[1].c', '$.a.b[2]', '$.a.b[3]', '$.e', '$.f', '$.n', '$.missing', '$.f.deeper', '$.A', NULL) y(p);
-- returns: varchar(10) | json | varchar(57) | bigint
--   $          | "{\"a\":{\"b\":[10,{\"c\":\"x\"},null]},\"e\":\"\",\"f\":false,\"n\":null}" | NULL  | 4
--   $.A        | NULL | NULL  | NULL
--   $.a        | "{\"b\":[10,{\"c\":\"x\"},null]}" | NULL  | 1
--   $.a.b      | "[10,{\"c\":\"x\"},null]" | NULL  | 3
--   $.a.b[0]   | 10 | 10    | 0
--   $.a.b[1]   | "{\"c\":\"x\"}" | NULL  | 1
--   $.a.b[1].c | "\"x\"" | x     | 0
--   $.a.b[2]   | null | NULL  | 0
--   $.a.b[3]   | NULL | NULL  | NULL
--   $.e        | "\"\"" | ""    | 0
--   $.f        | false | false | 0
--   $.f.deeper | NULL | NULL  | NULL
--   $.missing  | NULL | NULL  | NULL
--   $.n        | null | NULL  | 0
--   NULL       | NULL | NULL  | NULL

-- test: json 34
SELECT json_extract_scalar(d, '$["a b"]'), json_extract_scalar(d, '$["x.y"]'), json_extract_scalar(d, '$.x.y'), json_extract_scalar(d, '$["日本"]'), json_extract_scalar(d, '$[x][y]'), json_extract_scalar(d, '$.snake_case'), json_extract_scalar(d, '$.ns:key'), json_extract_scalar(d, '$["q\"t"]') FROM (VALUES '{"a b":1,"x.y":2,"x":{"y":3},"日本":4,"snake_case":5,"ns:key":6,"q\"t":7}', '{}') t(d);
-- returns: varchar(71) | varchar(71) | varchar(71) | varchar(71) | varchar(71) | varchar(71) | varchar(71) | varchar(71)
--   1    | 2    | 3    | 4    | 3    | 5    | 6    | 7
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- test: json 35
SELECT json_extract(d, '$[0]'), json_extract(d, '$.1'), json_extract(d, '$["1"]'), json_extract(d, '$[1][0]') FROM (VALUES '["a",["b"]]', '{"0":"zero","1":["one"]}', '[]') t(d);
-- returns: json | json | json | json
--   "\"a\""    | "[\"b\"]"   | "[\"b\"]"   | "\"b\""
--   "\"zero\"" | "[\"one\"]" | "[\"one\"]" | "\"one\""
--   NULL       | NULL        | NULL        | NULL

-- test: json 36
SELECT json_extract_scalar(d, '$') FROM (VALUES '"s"', '12', '-0.5', 'true', 'null', '[]', '{}', '123456789012345678901234567890', '"\ud83d\ude00"') t(d);
-- returns: varchar(30)
--   -0.5
--   12
--   123456789012345678901234567890
--   NULL
--   NULL
--   NULL
--   s
--   true
--   😀

-- test: json 37
SELECT json_extract(j, '$.a'), json_extract_scalar(json_extract(j, '$.a'), '$[1]'), json_size(j, '$'), json_extract(j, '$.a') = JSON '[1,2]' FROM (VALUES JSON '{"a":[1,2],"b":0}', JSON '{"a":null}', JSON '3', NULL) t(j);
-- returns: json | varchar | bigint | boolean
--   NULL    | NULL | 0    | NULL
--   NULL    | NULL | NULL | NULL
--   "[1,2]" | 2    | 2    | true
--   null    | NULL | 1    | false

-- test: json 38
SELECT json_extract_scalar('{"a":[1]}', p) FROM (VALUES '$.a[0]', '$.a[') t(p);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: json 39
SELECT json_extract_scalar(d, '$.type') AS type, sum(CAST(json_extract_scalar(d, '$.amt') AS decimal(8, 2))), max(CAST(json_extract_scalar(d, '$.at') AS date)) FROM (VALUES '{"type":"buy","amt":10.5,"at":"2024-01-02"}', '{"type":"buy","amt":"4.25"}', '{"type":"view","at":"2024-03-04"}', '{"amt":1}', NULL) t(d) GROUP BY 1;
-- returns: varchar(43) | decimal(38, 2) | date
--   NULL | 1.00  | NULL
--   buy  | 14.75 | 2024-01-02
--   view | NULL  | 2024-03-04

-- test: json 40
SELECT json_extract_scalar(doc, '$.s') AS status, count(*), sum(CAST(json_extract_scalar(doc, '$.k[1]') AS bigint)) FROM (SELECT format('{"k":[%d,%d],"s":"%s"}', orderkey, custkey, orderstatus) AS doc FROM orders) WHERE json_size(doc, '$.k') = 2 GROUP BY 1;
-- returns: varchar | bigint | bigint
--   F | 7304 | 5531783
--   O | 7333 | 5535156
--   P | 363  | 264807

-- test: json 41
SELECT transform(sequence(0, json_array_length(d) - 1), i -> json_extract_scalar(d, format('$[%d].n', i))), transform(CAST(json_parse(d) AS array(json)), e -> json_extract(e, '$.n')) FROM (VALUES '[{"n":"a"},{"m":1},{"n":3}]', '[{"n":null}]') t(d);
-- returns: array(varchar(27)) | array(json)
--   ["a", null, "3"] | ["\"a\"", null, "3"]
--   [null]           | ["null"]

-- test: json 42
SELECT d, json_array_length(d) FROM (VALUES '[]', '[1,[2,3],{"a":[4]},null]', '{"a":1}', '5', '"[1]"', 'null', '[1,', '', NULL) t(d);
-- returns: varchar(24) | bigint
--   ""                           | NULL
--   "\"[1]\""                    | NULL
--   5                            | NULL
--   NULL                         | NULL
--   "[1,"                        | NULL
--   "[1,[2,3],{\"a\":[4]},null]" | 4
--   "[]"                         | 0
--   null                         | NULL
--   "{\"a\":1}"                  | NULL

-- test: json 43
SELECT d, json_array_contains(d, 2), json_array_contains(d, 2.5e0), json_array_contains(d, 'é'), json_array_contains(d, true) FROM (VALUES '[1,2]', '[2.5,"é"]', '["2",true,null]', '[[2],{"a":2}]', '[]', '{"a":2}', 'oops', NULL) t(d);
-- returns: varchar(15) | boolean | boolean | boolean | boolean
--   NULL                | NULL  | NULL  | NULL  | NULL
--   "[\"2\",true,null]" | false | false | false | true
--   "[1,2]"             | true  | false | false | false
--   "[2.5,\"é\"]"       | false | true  | true  | false
--   "[[2],{\"a\":2}]"   | false | false | false | false
--   "[]"                | false | false | false | false
--   oops                | NULL  | NULL  | NULL  | NULL
--   "{\"a\":2}"         | NULL  | NULL  | NULL  | NULL

-- test: json 44
SELECT json_array_contains(JSON '[9007199254740993]', 9007199254740993), json_array_contains(JSON '[9007199254740993]', 9007199254740992), json_array_contains(JSON '[""]', ''), json_array_contains(JSON '[false]', false), json_array_contains(JSON '[null]', CAST(NULL AS bigint)), json_array_length(JSON '[[],[]]');
-- returns: boolean | boolean | boolean | boolean | boolean | bigint
--   true | false | true | true | NULL | 2

-- test: json 45
SELECT i, json_array_get('[5,[6,7],{"k":8},null,true]', i), json_array_get(JSON '[1,2]', i), json_array_get('{"a":1}', i) FROM (VALUES 0, 1, 2, 3, 4, 5, -1, -5, -6, NULL) t(i);
-- returns: integer | json | json | json
--   -6   | NULL        | NULL | NULL
--   -5   | 5           | NULL | NULL
--   -1   | true        | 2    | NULL
--   0    | 5           | 1    | NULL
--   1    | "[6,7]"     | 2    | NULL
--   2    | "{\"k\":8}" | NULL | NULL
--   3    | NULL        | NULL | NULL
--   4    | true        | NULL | NULL
--   5    | NULL        | NULL | NULL
--   NULL | NULL        | NULL | NULL

-- test: json 46
SELECT is_json_scalar(d), is_json_scalar(json_parse(d)) FROM (VALUES '1', '"[]"', 'null', 'false', '[]', ' {"a":1}', NULL) t(d);
-- returns: boolean | boolean
--   false | false
--   false | false
--   NULL  | NULL
--   true  | true
--   true  | true
--   true  | true
--   true  | true

-- test: json 47
CREATE TABLE memory.$S.events (id integer, body json);
INSERT INTO memory.$S.events VALUES (1, JSON '{"u":{"id":7},"ok":true}'), (2, JSON '[1]'), (3, JSON 'null'), (4, NULL);
-- updates: INSERT 4
SELECT id, body, json_extract_scalar(body, '$.u.id'), json_value(json_format(body), 'lax $.ok' RETURNING boolean) FROM memory.$S.events;
-- returns: integer | json | varchar | boolean
--   1 | "{\"ok\":true,\"u\":{\"id\":7}}" | 7    | true
--   2 | "[1]" | NULL | NULL
--   3 | null | NULL | NULL
--   4 | NULL | NULL | NULL

-- test: json 48
SELECT d, json_exists(d, 'lax $.a'), json_exists(d, 'strict $.a'), json_exists(d, 'strict $.a' TRUE ON ERROR), json_exists(d, 'strict $.a' UNKNOWN ON ERROR), json_exists(d, 'lax $.a' UNKNOWN ON ERROR) FROM (VALUES '{"a":1}', '{"a":null}', '{"b":1}', '[{"a":1}]', '3', '{bad', NULL) t(d);
-- returns: varchar(10) | boolean | boolean | boolean | boolean | boolean
--   3              | false | false | true | NULL | false
--   NULL           | NULL  | NULL  | NULL | NULL | NULL
--   "[{\"a\":1}]"  | true  | false | true | NULL | true
--   "{\"a\":1}"    | true  | true  | true | true | true
--   "{\"a\":null}" | true  | true  | true | true | true
--   "{\"b\":1}"    | false | false | true | NULL | false
--   "{bad"         | false | false | true | NULL | NULL

-- test: json 49
SELECT json_exists(d, 'strict $.a' ERROR ON ERROR) FROM (VALUES '{"a":1}', '{}') t(d);
-- fails: PATH_EVALUATION_ERROR

-- test: json 50
SELECT json_exists(d, 'lax $.a' ERROR ON ERROR) FROM (VALUES '{"a":1}', '{"a"') t(d);
-- fails: JSON_INPUT_CONVERSION_ERROR

-- test: json 51
SELECT id FROM (VALUES (1, '{"p":[5,50]}', 10), (2, '{"p":[5]}', 10), (3, '{"p":7}', 6), (4, '{"p":[]}', 0), (5, '{"p":[1]}', NULL)) t(id, d, lim) WHERE json_exists(d, 'lax $.p[*] ? (@ > $lim)' PASSING lim AS "lim");
-- returns: integer
--   1
--   3

-- test: json 52
SELECT d, json_exists(d, 'lax $[1]'), json_exists(d, 'lax $[0]'), json_exists(d, 'strict $[0]'), json_exists(d, 'lax $[*]'), json_exists(d, 'lax $.*'), json_exists(d, 'lax $..k') FROM (VALUES '[1,{"k":2}]', '[]', '{"k":1}', '{}', '"s"') t(d);
-- returns: varchar(11) | boolean | boolean | boolean | boolean | boolean | boolean
--   "\"s\""         | false | true  | false | true  | false | false
--   "[1,{\"k\":2}]" | true  | true  | true  | true  | true  | true
--   "[]"            | false | false | false | false | false | false
--   "{\"k\":1}"     | false | true  | false | true  | true  | true
--   "{}"            | false | true  | false | true  | false | false

-- test: json 53
SELECT d, json_value(d, 'lax $.v'), json_value(d, 'lax $.v' DEFAULT 'empty' ON EMPTY DEFAULT 'error' ON ERROR), json_value(d, 'strict $.v' DEFAULT 'empty' ON EMPTY DEFAULT 'error' ON ERROR) FROM (VALUES '{"v":"tëxt"}', '{"v":12}', '{"v":true}', '{"v":null}', '{"v":[1]}', '{"v":{}}', '{}', '[{"v":1},{"v":2}]', '{"v', NULL) t(d);
-- returns: varchar(17) | varchar | varchar | varchar
--   NULL                    | NULL | NULL  | NULL
--   "[{\"v\":1},{\"v\":2}]" | NULL | error | error
--   "{\"v"                  | NULL | error | error
--   "{\"v\":\"tëxt\"}"      | tëxt | tëxt  | tëxt
--   "{\"v\":12}"            | 12   | 12    | 12
--   "{\"v\":[1]}"           | NULL | error | error
--   "{\"v\":null}"          | NULL | NULL  | NULL
--   "{\"v\":true}"          | true | true  | true
--   "{\"v\":{}}"            | NULL | error | error
--   "{}"                    | NULL | empty | error

-- test: json 54
SELECT json_value('{"d":"2024-02-29"}', 'lax $.d' RETURNING date), json_value('{"d":"2023-02-29"}', 'lax $.d' RETURNING date), json_value('"2024-01-02 03:04:05.678"', 'lax $' RETURNING timestamp(3)), json_value('"10:11:12"', 'lax $' RETURNING time(0)), json_value('"ab"', 'lax $' RETURNING char(4)), json_value('"abc"', 'lax $' RETURNING varchar(10));
-- returns: date | date | timestamp(3) | time(0) | char(4) | varchar(10)
--   2024-02-29 | NULL | 2024-01-02 03:04:05.678 | 10:11:12 | "ab  " | abc

-- test: json 55
SELECT json_value(d, 'lax $.n' RETURNING integer DEFAULT fallback ON EMPTY DEFAULT -fallback ON ERROR) FROM (VALUES ('{"n":1}', 10), ('{}', 20), ('{"n":"x"}', 30), ('{}', NULL)) t(d, fallback);
-- returns: integer
--   -30
--   1
--   20
--   NULL

-- test: json 56
SELECT json_value(d, 'lax $."first name"'), json_value(d, 'lax $."größe"'), json_value(d, 'lax $.Key'), json_value(d, 'lax $.key'), json_value(d, 'lax $.last'), json_value(d, 'strict $."a.b"') FROM (VALUES '{"first name":"A","größe":2,"Key":"U","key":"l","last":"kw","a.b":"dot"}', '{}') t(d);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar
--   A    | 2    | U    | l    | kw   | dot
--   NULL | NULL | NULL | NULL | NULL | NULL

-- test: json 57
SELECT json_value(d, 'lax $.a + $.b' RETURNING integer), json_value(d, 'lax $.a - $.b * 2' RETURNING integer), json_value(d, 'lax ($.a - $.b) * 2' RETURNING integer), json_value(d, 'lax $.a / $.b' RETURNING integer), json_value(d, 'lax $.a % $.b' RETURNING integer), json_value(d, 'lax -$.a' RETURNING integer) FROM (VALUES '{"a":7,"b":2}', '{"a":-7,"b":2}', '{"a":1,"b":0}', '{"a":"1","b":1}', '{"a":[4],"b":3}', '{"a":1}') t(d);
-- returns: integer | integer | integer | integer | integer | integer
--   -5   | -11  | -18  | -3   | -1   | 7
--   1    | 1    | 2    | NULL | NULL | -1
--   7    | -2   | 2    | 1    | 1    | -4
--   9    | 3    | 10   | 3    | 1    | -7
--   NULL | NULL | NULL | NULL | NULL | -1
--   NULL | NULL | NULL | NULL | NULL | NULL

-- test: json 58
SELECT d, json_value(d, 'lax $.abs()' RETURNING double), json_value(d, 'lax $.ceiling()' RETURNING double), json_value(d, 'lax $.floor()' RETURNING double), json_value(d, 'lax $.double()' RETURNING double), json_value(d, 'lax $.double() * 1.5' RETURNING double) FROM (VALUES '-2.5', '3', '1.25e1', '"4.5"', '"x"', 'null', '[-1.5]') t(d);
-- returns: varchar(6) | double | double | double | double | double
--   "\"4.5\"" | NULL | NULL | NULL | 4.5  | 6.75
--   "\"x\""   | NULL | NULL | NULL | NULL | NULL
--   -2.5      | 2.5  | -2.0 | -3.0 | -2.5 | -3.75
--   1.25e1    | 12.5 | 13.0 | 12.0 | 12.5 | 18.75
--   3         | 3.0  | 3.0  | 3.0  | 3.0  | 4.5
--   "[-1.5]"  | 1.5  | -1.0 | -2.0 | -1.5 | -2.25
--   null      | NULL | NULL | NULL | NULL | NULL

-- test: json 59
SELECT json_value('0', 'lax 5'), json_value('0', 'lax "lit"'), json_value('0', 'lax true'), json_value('0', 'lax null'), json_value('0', 'lax 1.5 + 1'), json_value('0', 'lax 2e0 * 4' RETURNING double);
-- returns: varchar | varchar | varchar | varchar | varchar | double
--   5 | lit | true | NULL | 2.5 | 8.0

-- test: json 60
SELECT json_value('{"n":3}', 'lax $.n * $K' PASSING k AS k RETURNING bigint), json_value('0', 'lax $s' PASSING s AS "s"), json_value('0', 'lax $d.type()' PASSING DATE '2020-01-01' AS "d"), json_value('0', 'lax $j.x' PASSING j FORMAT JSON AS "j"), json_value('0', 'lax $j.type()' PASSING j AS "j") FROM (VALUES (2, 'é', '{"x":"in"}'), (NULL, NULL, '[]')) t(k, s, j);
-- returns: bigint | varchar | varchar | varchar | varchar
--   6    | é    | date | in   | string
--   NULL | NULL | date | NULL | string

-- test: json 61
SELECT json_value('{}', 'lax $x' PASSING 1 AS x);
-- fails: INVALID_PATH

-- test: json 62
SELECT json_value(to_utf8(d) FORMAT JSON ENCODING UTF8, 'lax $.k'), json_value(to_utf8(d) FORMAT JSON, 'lax $.k'), json_value(X'5B0037005D00' FORMAT JSON ENCODING UTF16, 'lax $[0]'), json_value(X'38000000' FORMAT JSON ENCODING UTF32, 'lax $'), json_exists(d FORMAT JSON, 'lax $.k') FROM (VALUES '{"k":"ü"}', NULL) t(d);
-- returns: varchar | varchar | varchar | varchar | boolean
--   NULL | NULL | 7 | 8 | NULL
--   ü    | ü    | 7 | 8 | true

-- test: json 63
SELECT json_value(doc, 'strict $.seg') AS seg, sum(json_value(doc, 'strict $.keys[1]' RETURNING bigint)), count_if(json_exists(doc, 'lax $.keys ? (@ == 7)')) FROM (SELECT format('{"seg":"%s","keys":[%d,%d]}', mktsegment, custkey, nationkey) AS doc FROM customer) GROUP BY 1;
-- returns: varchar | bigint | bigint
--   AUTOMOBILE | 3484 | 14
--   BUILDING   | 4061 | 12
--   FURNITURE  | 3416 | 12
--   HOUSEHOLD  | 3518 | 12
--   MACHINERY  | 3305 | 8

-- test: json 64
SELECT d, json_query(d, 'lax $.v'), json_query(d, 'lax $.v' WITH ARRAY WRAPPER), json_query(d, 'lax $.v' WITH CONDITIONAL ARRAY WRAPPER), json_query(d, 'lax $.v' WITHOUT ARRAY WRAPPER), json_query(d, 'lax $.v' WITH UNCONDITIONAL WRAPPER) FROM (VALUES '{"v":[1, 2]}', '{"v":{"w": null}}', '{"v":"s"}', '{"v":null}', '{}', '[{"v":1},{"v":[2]}]', NULL) t(d);
-- returns: varchar(19) | varchar | varchar | varchar | varchar | varchar
--   NULL                      | NULL           | NULL             | NULL           | NULL           | NULL
--   "[{\"v\":1},{\"v\":[2]}]" | NULL           | "[1,[2]]"        | "[1,[2]]"      | NULL           | "[1,[2]]"
--   "{\"v\":\"s\"}"           | "\"s\""        | "[\"s\"]"        | "[\"s\"]"      | "\"s\""        | "[\"s\"]"
--   "{\"v\":[1, 2]}"          | "[1,2]"        | "[[1,2]]"        | "[1,2]"        | "[1,2]"        | "[[1,2]]"
--   "{\"v\":null}"            | null           | "[null]"         | "[null]"       | null           | "[null]"
--   "{\"v\":{\"w\": null}}"   | "{\"w\":null}" | "[{\"w\":null}]" | "{\"w\":null}" | "{\"w\":null}" | "[{\"w\":null}]"
--   "{}"                      | NULL           | NULL             | NULL           | NULL           | NULL

-- test: json 65
SELECT json_query(d, 'lax $.v' ERROR ON EMPTY) FROM (VALUES '{"v":1}', '{}') t(d);
-- fails: JSON_OUTPUT_CONVERSION_ERROR

-- test: json 66
SELECT json_query('{"a":[1]}', 'lax $.a' RETURNING varchar(20)), json_query('{"a":[1]}', 'lax $.a' RETURNING varbinary), json_query('{"a":[1]}', 'lax $.a' RETURNING varbinary FORMAT JSON ENCODING UTF16), json_query('{"a":[1]}', 'lax $.a' RETURNING varbinary FORMAT JSON ENCODING UTF32), json_query('{"a":[1]}', 'lax $.a' RETURNING char(6));
-- returns: varchar(20) | varbinary | varbinary | varbinary | char(6)
--   "[1]" | WzFd | WwAxAF0A | WwAAADEAAABdAAAA | "[1]   "

-- test: json 67
SELECT json_query(d, 'lax $[1 to 2]' WITH WRAPPER), json_query(d, 'lax $[last, 0, 0]' WITH WRAPPER), json_query(d, 'lax $[2 to last]' WITH WRAPPER), json_query(d, 'lax $[0, 2 to 9]' WITH WRAPPER), json_query(d, 'strict $[0, 2 to 9]' WITH WRAPPER), json_query(d, 'lax $[2 to 1]' WITH WRAPPER) FROM (VALUES '["a","b","c","d"]', '[1]', '[]', '"scalar"') t(d);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar
--   NULL            | NULL | NULL            | NULL                  | NULL | NULL
--   NULL            | "[\"scalar\",\"scalar\",\"scalar\"]" | NULL            | "[\"scalar\"]"        | NULL | NULL
--   NULL            | "[1,1,1]" | NULL            | "[1]"                 | NULL | NULL
--   "[\"b\",\"c\"]" | "[\"d\",\"a\",\"a\"]" | "[\"c\",\"d\"]" | "[\"a\",\"c\",\"d\"]" | NULL | NULL

-- test: json 68
SELECT json_query(d, 'lax $.o.id' WITH WRAPPER), json_query(d, 'strict $.o.id' WITH WRAPPER), json_query(d, 'strict $.o[*].id' WITH WRAPPER), json_query(d, 'lax $.o[*].*' WITH WRAPPER) FROM (VALUES '{"o":[{"id":1},{"id":2}]}', '{"o":[{"id":1},{"x":2}]}', '{"o":{"id":3}}', '{"o":[[{"id":4}]]}') t(d);
-- returns: varchar | varchar | varchar | varchar
--   NULL    | NULL  | NULL    | "[4]"
--   "[1,2]" | NULL  | "[1,2]" | "[1,2]"
--   "[1]"   | NULL  | NULL    | "[1,2]"
--   "[3]"   | "[3]" | NULL    | "[3]"

-- test: json 69
SELECT json_query(d, 'lax $..id' WITH WRAPPER), json_query(d, 'strict $..id' WITH WRAPPER), json_query(d, 'lax $.kids..id' WITH WRAPPER) FROM (VALUES '{"id":1,"kids":[{"id":2,"kids":[{"id":3}]},{"id":4}]}', '[[{"id":{"id":5}}]]', '{"a":1}') t(d);
-- returns: varchar | varchar | varchar
--   NULL             | NULL             | NULL
--   "[1,2,3,4]"      | "[1,2,3,4]"      | "[2,3,4]"
--   "[{\"id\":5},5]" | "[{\"id\":5},5]" | NULL

-- test: json 70
SELECT json_query(d, 'lax $[*] ? (@ > 2)' WITH WRAPPER), json_query(d, 'lax $[*] ? (@ <= 2)' WITH WRAPPER), json_query(d, 'lax $[*] ? (@ == 3)' WITH WRAPPER), json_query(d, 'lax $[*] ? (@ != 3)' WITH WRAPPER), json_query(d, 'lax $[*] ? (@ == null)' WITH WRAPPER), json_query(d, 'lax $[*] ? ((@ > 2) is unknown)' WITH WRAPPER), json_query(d, 'lax $[*] ? (@ <> null)' WITH WRAPPER) FROM (VALUES '[1,2.5,3,4]', '[3,"3",null,true]') t(d);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   "[2.5,3,4]" | "[1]" | "[3]" | "[1,2.5,4]" | NULL     | NULL           | "[1,2.5,3,4]"
--   "[3]"       | NULL  | "[3]" | "[null]"    | "[null]" | "[\"3\",true]" | "[3,\"3\",true]"

-- test: json 71
SELECT json_query(d, 'lax $[*] ? (@.q > 1 && @.p < 10).n' WITH WRAPPER), json_query(d, 'lax $[*] ? (@.q == 1 || @.p >= 10).n' WITH WRAPPER), json_query(d, 'lax $[*] ? (!(@.q > 1)).n' WITH WRAPPER), json_query(d, 'strict $[*] ? (!(@.q > 1)).n' WITH WRAPPER), json_query(d, 'lax $[*] ? (exists(@.gift)).n' WITH WRAPPER), json_query(d, 'lax $[*] ? (@.gift == true) ? (@.p * @.q > 5).n' WITH WRAPPER) FROM (VALUES '[{"n":"a","q":2,"p":5,"gift":true},{"n":"b","q":1,"p":5,"gift":false},{"n":"c","q":3,"p":20},{"n":"d"}]', '[]') t(d);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar
--   NULL      | NULL            | NULL            | NULL      | NULL            | NULL
--   "[\"a\"]" | "[\"b\",\"c\"]" | "[\"b\",\"d\"]" | "[\"b\"]" | "[\"a\",\"b\"]" | "[\"a\"]"

-- test: json 72
SELECT json_query(d, 'lax $.xs[*] ? (@ > $.min)' WITH WRAPPER), json_exists(d, 'lax $ ? (@.xs[*] == @.ys[*])'), json_query(d, 'lax $ ? (exists(@.xs[*] ? (@ > 8))).min'), json_query(d, 'lax -$.xs[*]' WITH WRAPPER), json_query(d, 'lax $.ys.abs()' WITH WRAPPER) FROM (VALUES '{"min":3,"xs":[1,5,9],"ys":[-2,5]}', '{"min":0,"xs":[2],"ys":[-3]}') t(d);
-- returns: varchar | boolean | varchar | varchar | varchar
--   "[2]"   | false | NULL | "[-2]"       | "[3]"
--   "[5,9]" | true  | 3    | "[-1,-5,-9]" | "[2,5]"

-- test: json 73
SELECT json_query(d, 'lax $.keyvalue().name' WITH WRAPPER), json_query(d, 'lax $.keyvalue().value' WITH WRAPPER), json_value(d, 'lax $.keyvalue() ? (@.value == 2).name') FROM (VALUES '{"a":[1]}', '[{"x":1},{"y":2}]', '{}', '5') t(d);
-- returns: varchar | varchar | varchar
--   NULL            | NULL    | NULL
--   NULL            | NULL    | NULL
--   "[\"a\"]"       | "[[1]]" | NULL
--   "[\"x\",\"y\"]" | "[1,2]" | y

-- test: json 74
SELECT json_value(json_query(d, 'lax $.a'), 'lax $.b[0]'), json_exists(json_query(d, 'lax $.a.b'), 'strict $[1]'), CAST(json_parse(json_query(d, 'lax $.a.b[*]' WITH WRAPPER EMPTY ARRAY ON EMPTY)) AS array(integer)) FROM (VALUES '{"a":{"b":[4,5]}}', '{"a":{"b":[6]}}', '{"a":{"b":[]}}') t(d);
-- returns: varchar | boolean | array(integer)
--   4    | true  | [4, 5]
--   6    | false | [6]
--   NULL | false | []

-- test: json 75
SELECT json_array(), json_array(1, 'two', true, 4.50, 5.5e0), json_array(NULL), json_array(NULL, 1 NULL ON NULL), json_array(NULL, 1 ABSENT ON NULL), json_array('é"\', ''), json_array(9223372036854775807, TINYINT '-1');
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   "[]" | "[1,\"two\",true,4.50,5.5]" | "[]" | "[null,1]" | "[1]" | "[\"é\\\"\\\\\",\"\"]" | "[9223372036854775807,-1]"

-- test: json 76
SELECT json_array(DATE '2024-02-29'), json_array(TIMESTAMP '2024-02-29 01:02:03.4'), json_array(UUID '0f8fad5b-d9cb-469f-a165-70867728950e'), json_array(12345678901234567890.5), json_array(REAL '0.25');
-- returns: varchar | varchar | varchar | varchar | varchar
--   "[\"2024-02-29\"]" | "[\"2024-02-29 01:02:03.4\"]" | "[\"0f8fad5b-d9cb-469f-a165-70867728950e\"]" | "[12345678901234567890.5]" | "[0.25]"

-- test: json 77
SELECT json_array(1 RETURNING varchar(10)), json_array('é' RETURNING varbinary), json_array(1 RETURNING varbinary FORMAT JSON ENCODING UTF16), json_object('a': 1 RETURNING varchar(20)), json_object('a': 1 RETURNING varbinary FORMAT JSON ENCODING UTF8);
-- returns: varchar(10) | varbinary | varbinary | varchar(20) | varbinary
--   "[1]" | WyLDqSJd | WwAxAF0A | "{\"a\":1}" | eyJhIjoxfQ==

-- test: json 78
SELECT json_object(), json_object('a': 1), json_object('a' VALUE 'x'), json_object(KEY 'é"' VALUE true), json_object('n': NULL), json_object('n': NULL ABSENT ON NULL), json_object('': 1.50), json_object('d': DATE '2020-05-06');
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   "{}" | "{\"a\":1}" | "{\"a\":\"x\"}" | "{\"é\\\"\":true}" | "{\"n\":null}" | "{}" | "{\"\":1.50}" | "{\"d\":\"2020-05-06\"}"

-- test: json 79
SELECT json_object('k': s), json_object('k': s FORMAT JSON), json_object('k': json_query(s, 'lax $[0]')), json_value(json_object('k': s FORMAT JSON), 'lax $.k[0]') FROM (VALUES '[7]', '["x", 2]') t(s);
-- returns: varchar | varchar | varchar | varchar
--   "{\"k\":\"[7]\"}"            | "{\"k\":[7]}"       | "{\"k\":7}"     | 7
--   "{\"k\":\"[\\\"x\\\", 2]\"}" | "{\"k\":[\"x\",2]}" | "{\"k\":\"x\"}" | x

-- test: json 80
SELECT regionkey, json_array(count(*), min(name)), json_object('keys': json_format(CAST(array_agg(nationkey ORDER BY nationkey) AS json)) FORMAT JSON) FROM nation GROUP BY regionkey;
-- returns: bigint | varchar | varchar
--   0 | "[5,\"ALGERIA\"]"   | "{\"keys\":[0,5,14,15,16]}"
--   1 | "[5,\"ARGENTINA\"]" | "{\"keys\":[1,2,3,17,24]}"
--   2 | "[5,\"CHINA\"]"     | "{\"keys\":[8,9,12,18,21]}"
--   3 | "[5,\"FRANCE\"]"    | "{\"keys\":[6,7,19,22,23]}"
--   4 | "[5,\"EGYPT\"]"     | "{\"keys\":[4,10,11,13,20]}"

-- test: json 81
SELECT coalesce(json_extract(d, '$.a'), JSON '"default"'), CASE WHEN json_size(d, '$.a') > 0 THEN json_extract(d, '$.a[0]') END, IF(json_extract(d, '$.a') = JSON 'null', 'json null', 'other'), typeof(json_extract(d, '$')) FROM (VALUES '{"a":[true]}', '{"a":null}', '{}') t(d);
-- returns: json | json | varchar(9) | varchar
--   "\"default\"" | NULL | other     | json
--   "[true]"      | true | other     | json
--   null          | NULL | json null | json

-- test: json 82
SELECT DISTINCT json_extract(d, '$.tag') FROM (VALUES '{"tag":"a"}', '{"tag": "a","x":1}', '{"tag":1}', '{"tag":"1"}', '{"tag":null}', '{}') t(d);
-- returns: json
--   "\"1\""
--   "\"a\""
--   1
--   NULL
--   null

-- test: json 83
SELECT id, n, json_extract_scalar(e, '$.v'), CAST(json_extract(e, '$.v') AS varchar) FROM (VALUES (1, '[{"v":"a"},{"v":2},{}]'), (2, '[]'), (3, 'broken')) t(id, d) CROSS JOIN UNNEST(try(CAST(json_parse(d) AS array(json)))) WITH ORDINALITY u(e, n);
-- returns: integer | bigint | varchar | varchar
--   1 | 1 | a    | a
--   1 | 2 | 2    | 2
--   1 | 3 | NULL | NULL

-- test: json 84
SELECT array_sort(map_keys(CAST(json_parse(d) AS map(varchar, json)))), json_format(CAST(map_concat(CAST(json_parse(d) AS map(varchar, json)), MAP(ARRAY['b'], ARRAY[JSON '[0]'])) AS json)), CAST(map_filter(CAST(json_parse(d) AS map(varchar, json)), (k, v) -> v <> JSON 'null') AS json) FROM (VALUES '{"c":null,"b":1,"a":"x"}', '{}', NULL) t(d);
-- returns: array(varchar) | varchar | json
--   NULL            | NULL | NULL
--   ["a", "b", "c"] | "{\"a\":\"x\",\"b\":[0],\"c\":null}" | "{\"a\":\"x\",\"b\":1}"
--   []              | "{\"b\":[0]}" | "{}"

-- test: json 85
SELECT json_extract_scalar(json_extract_scalar(d, '$.payload'), '$.id'), json_extract(d, '$.payload.id'), json_value(json_value(d, 'lax $.payload'), 'lax $.id') FROM (VALUES '{"payload":"{\"id\":5}"}', '{"payload":{"id":6}}') t(d);
-- returns: varchar(24) | json | varchar
--   5    | NULL | 5
--   NULL | 6    | NULL

-- test: json 86
SELECT n.name, json_value(d, 'lax $.w' RETURNING integer) FROM (VALUES '{"nation":3,"w":10}', '{"nation":"7","w":20}', '{"nation":99}', '{}') t(d) JOIN nation n ON n.nationkey = CAST(json_extract_scalar(d, '$.nation') AS bigint);
-- returns: varchar(25) | integer
--   CANADA  | 10
--   GERMANY | 20

-- test: json 87
SELECT try(json_value(d, 'strict $.a' RETURNING integer ERROR ON EMPTY ERROR ON ERROR) + 1), json_query(d, 'strict $.a' ERROR ON EMPTY ERROR ON ERROR), json_exists(d, 'strict $.a' ERROR ON ERROR) FROM (VALUES '{"a":1}', '{"a":null}', NULL) t(d);
-- returns: integer | varchar | boolean
--   2    | 1    | true
--   NULL | NULL | NULL
--   NULL | null | true

-- test: json 88
SELECT json_value(d, 'lax $ + 1' RETURNING bigint), json_value(d, 'lax $ * 0.5' RETURNING decimal(25, 1)), json_value(d, 'lax $'), json_exists(d, 'lax $ ? (@ > 2147483647)') FROM (VALUES '3', '4000000000', '9223372036854775807', '-1.5') t(d);
-- returns: bigint | decimal(25, 1) | varchar | boolean
--   -1         | -0.8                  | -1.5E0              | false
--   4          | 1.5                   | 3                   | false
--   4000000001 | 2000000000.0          | 4000000000          | true
--   NULL       | 4611686018427387903.5 | 9223372036854775807 | true

-- test: json 89
SELECT json_exists(d, 'lax $ ? (@.n == $n && @.s == $s && @.b == $b)' PASSING n AS "n", s AS "s", b AS "b"), json_query(d, 'lax $n' PASSING n AS "n"), json_query(d, 'lax $s' PASSING s AS "s" WITH WRAPPER) FROM (VALUES ('{"n":1.5,"s":"x","b":true}', 1.5, 'x', true), ('{"n":2,"s":"x","b":true}', 2.0, 'X', true), ('{"n":null,"s":null,"b":null}', NULL, NULL, NULL)) t(d, n, s, b);
-- returns: boolean | varchar | varchar
--   false | 2.0  | "[\"X\"]"
--   true  | 1.5  | "[\"x\"]"
--   true  | null | "[null]"

-- test: json 90
SELECT array_agg(j ORDER BY id), CAST(array_agg(j ORDER BY id) AS json), count(DISTINCT j), max_by(j, id) FROM (VALUES (1, JSON '{"a":1}'), (2, NULL), (3, JSON '{"a": 1}'), (4, JSON '"s"')) t(id, j);
-- returns: array(json) | json | bigint | json
--   ["{\"a\":1}", null, "{\"a\":1}", "\"s\""] | "[{\"a\":1},null,{\"a\":1},\"s\"]" | 2 | "\"s\""

-- test: json 91
SELECT sum(length(json_array(orderkey, comment, orderdate))), count_if(json_value(json_object('c': comment), 'strict $.c') = comment), sum(json_array_length(CAST(split(comment, ' ') AS json))) FROM orders WHERE orderkey < 5000;
-- returns: bigint | bigint | bigint
--   87627 | 1255 | 9261

-- test: fractions are spelt as doubles
SELECT json_parse('[1.0,1.50,1e2,1E-7,-0,-0.0,0.00]'), json_parse('{"b":1,"a":2,"b":"\u001f😀"}'), json_extract_scalar('[1.50e1]', '$[0]');
-- returns: json | json | varchar(8)
--   "[1.0,1.5,100.0,1.0E-7,0,-0.0,0.0]" | "{\"a\":2,\"b\":\"\\u001F\\uD83D\\uDE00\"}" | 1.50e1

-- test: extraction stops at its value
SELECT json_extract_scalar('[1,2,x', '$[0]'), json_extract('[1,2,x', '$[2]'), json_array_length('[1] x'), json_size('{"a":[1,]}', '$.a');
-- returns: varchar(6) | json | bigint | bigint
--   1 | NULL | 1 | NULL

-- test: json_array_get
SELECT i, json_format(json_array_get('[1.50,"a",true,{"b": 1.50}]', i)) FROM UNNEST(sequence(-5, 4)) t(i);
-- returns: bigint | varchar
--   -5 | NULL
--   -4 | 1.50
--   -3 | a
--   -2 | true
--   -1 | "{\"b\":1.5}"
--   0  | 1.50
--   1  | a
--   2  | true
--   3  | "{\"b\":1.5}"
--   4  | NULL

-- test: is_json_scalar
SELECT is_json_scalar('1'), is_json_scalar('null'), is_json_scalar(JSON '[]'), is_json_scalar(NULL);
-- returns: boolean | boolean | boolean | boolean
--   true | true | false | NULL
SELECT is_json_scalar('');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: a failed cast leaves nothing behind for later rows
SELECT try_cast(json_parse(s) AS array(row(a array(integer), b map(integer, integer)))) FROM (VALUES '[[[1],{}],[[2,"x"],{}]]', '[[[3],{"1":1,"01":2}]]', '[[[4],{"5":6}]]', '[{"a":[7],"A":[8]}]', '[{"b":{"9":0}}]') t(s);
-- returns: array(row(a array(integer), b map(integer, integer)))
--   NULL
--   NULL
--   NULL
--   [[null, {"9": 0}]]
--   [[[4], {"5": 6}]]

-- test: scalars and keys of casts
SELECT CAST(JSON '1.5' AS varchar), CAST(JSON '-2.5' AS integer), CAST(0.00000001 AS json), CAST(ROW(1, 2) AS json), CAST(MAP(ARRAY[10, 9, 1e10], ARRAY[1, 2, 3]) AS json);
-- returns: varchar | integer | json | json | json
--   1.5E0 | -3 | 1E-8 | "{\"\":1,\"\":2}" | "{\"1.0E10\":3,\"10.0\":1,\"9.0\":2}"
SELECT CAST(JSON '1e30' AS bigint);
-- fails: INVALID_CAST_ARGUMENT
SELECT CAST(CHAR 'a' AS json);
-- fails: TYPE_MISMATCH

-- test: invalid SQL/JSON paths
SELECT json_value('1', '$');
-- fails: SYNTAX_ERROR
SELECT json_value('1', 'lax @');
-- returns: varchar
--   NULL
SELECT json_value('1', 'lax last');
-- returns: varchar
--   NULL
SELECT json_value('1', 'lax $ ? (1)');
-- fails: SYNTAX_ERROR
SELECT json_value('1', 'lax $.datetime()');
-- fails: NOT_SUPPORTED
SELECT json_value('1', 'lax $ ? (@ like_regex "a")');
-- fails: NOT_SUPPORTED

-- test: what ERROR ON ERROR raises
SELECT json_value('x', 'lax $' ERROR ON ERROR);
-- fails: JSON_INPUT_CONVERSION_ERROR
SELECT json_value('1', 'lax $ / 0' ERROR ON ERROR);
-- fails: PATH_EVALUATION_ERROR
SELECT json_value('[]', 'lax $' ERROR ON ERROR);
-- fails: JSON_VALUE_RESULT_ERROR
SELECT json_value('"x"', 'lax $' RETURNING integer ERROR ON ERROR);
-- fails: JSON_VALUE_RESULT_ERROR
SELECT json_query('[1,2]', 'lax $[*]' ERROR ON ERROR);
-- fails: JSON_OUTPUT_CONVERSION_ERROR
SELECT json_value('1', 'lax $.a' ERROR ON EMPTY);
-- fails: JSON_VALUE_RESULT_ERROR

-- test: arithmetic and subscripts in paths
SELECT json_value('7', 'lax $ / 2'), json_value('7', 'lax $-1'), json_value('2147483647', 'lax $ + 1'), json_value('[1,2,3]', 'lax $[last - 1]'), json_value('[1,2,3]', 'lax $[0.6]'), json_value('0', 'lax -1.5.abs()'), json_value('1 x', 'lax $');
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   3 | 6 | NULL | 2 | 2 | 1.5 | 1
SELECT json_query('[{"a":1},{"b":2,"a":3,"b":4}]', 'lax $.keyvalue()' WITH WRAPPER);
-- returns: varchar
--   "[{\"name\":\"a\",\"value\":1,\"id\":0},{\"name\":\"b\",\"value\":4,\"id\":1},{\"name\":\"a\",\"value\":3,\"id\":1}]"

-- test: invalid constructors
SELECT json_object('a': 1, 'a': 2);
-- fails: NOT_SUPPORTED
SELECT json_object('a': 1, 'a': 2 WITH UNIQUE KEYS);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT json_object(CAST(NULL AS varchar): 1);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT json_array(ARRAY[1]);
-- fails: NOT_SUPPORTED
SELECT json_array('x' FORMAT JSON);
-- fails: JSON_INPUT_CONVERSION_ERROR
SELECT json_value(JSON '1', 'lax $');
-- fails: TYPE_MISMATCH

-- test: nulls in constructors
SELECT json_array('null' FORMAT JSON, CAST(NULL AS varchar) FORMAT JSON, 1), json_object('a': 'null' FORMAT JSON ABSENT ON NULL), json_array(JSON '1', CAST('a' AS char(2)));
-- returns: varchar | varchar | varchar
--   "[null,1]" | "{\"a\":null}" | "[\"1\",\"a \"]"

-- test: defaults
SELECT json_value('1', 'lax $.a' RETURNING integer DEFAULT '5' ON EMPTY);
-- fails: TYPE_MISMATCH
SELECT json_value('1', 'lax $.a' RETURNING integer DEFAULT 'x' ON EMPTY DEFAULT 7 ON ERROR);
-- fails: TYPE_MISMATCH
SELECT json_value('1', 'lax $.a' DEFAULT 5 ON EMPTY);
-- fails: TYPE_MISMATCH

-- test: numbers keep the digits that a double would lose
-- keep: Trino before 481 rounds them
SELECT json_format(JSON '[1.234567890123456789012, 1e400]'), CAST(JSON '0.12345678901234567890123' AS decimal(23, 23));
-- returns: varchar | decimal(23, 23)
--   "[1.234567890123456789012,1e400]" | 0.12345678901234567890123

-- test: text that does not fit its varchar is refused
-- keep: Trino before 480 fails internally
SELECT CAST(JSON '"abc"' AS varchar(2));
-- fails: INVALID_CAST_ARGUMENT

-- test: nesting and work are bounded
-- keep: the limits are Kaon's
SELECT n, length(json_format(try(json_parse(d)))), json_array_length(d), json_exists(d, 'lax $..a' UNKNOWN ON ERROR)
FROM (SELECT n, rpad(rpad('', n, '['), 2 * n, ']') AS d FROM (VALUES 1000, 1001, 100000) t(n));
-- returns: integer | bigint | bigint | boolean
--   1000   | 2000 | 1    | false
--   1001   | NULL | NULL | NULL
--   100000 | NULL | NULL | NULL
SELECT json_exists(json_format(CAST(sequence(1, 4000) AS json)), 'strict $ ? (@[*] < @[*])');
-- fails: INVALID_FUNCTION_ARGUMENT visits more than

-- test: the order of an object's members
SELECT json_object('one': 0, 'two': 1, 'three': 2);
-- returns: varchar
--   "{\"one\":0,\"two\":1,\"three\":2}"
SELECT json_object('one': 0, 'two': 1, 'three': 2, 'four': 3, 'five': 4, 'six': 5, 'seven': 6, 'eight': 7, 'nine': 8, 'ten': 9, 'eleven': 10, 'zwölf': 11);
-- returns: varchar
--   "{\"nine\":8,\"six\":5,\"zwölf\":11,\"four\":3,\"one\":0,\"seven\":6,\"eleven\":10,\"ten\":9,\"two\":1,\"three\":2,\"five\":4,\"eight\":7}"
SELECT json_object('one': 0, 'two': 1, 'three': 2, 'four': 3, 'five': 4, 'six': 5, 'seven': 6, 'eight': 7, 'nine': 8, 'ten': 9, 'eleven': 10, 'zwölf': 11, '😀': 12, 'last': 13);
-- returns: varchar
--   "{\"nine\":8,\"six\":5,\"zwölf\":11,\"last\":13,\"one\":0,\"seven\":6,\"two\":1,\"three\":2,\"eight\":7,\"four\":3,\"\\uD83D\\uDE00\":12,\"eleven\":10,\"ten\":9,\"five\":4}"

-- test: what follows a scalar
SELECT json_extract('1x', '$'), json_extract('{"a":1x}', '$.a'), json_extract('[01]', '$[0]'), json_array_length('[1x]');
-- returns: json | json | json | bigint
--   NULL | 1 | NULL | NULL

-- test: a subscript from the document is cut off
SELECT json_query('[1.6,2,3]', 'lax $[$[0]]');
-- returns: varchar
--   2

-- test: a literal that is no number makes a path invalid
SELECT json_value('1', 'lax "a" + 1');
-- fails: INVALID_PATH
SELECT json_value('1', 'lax true.abs()');
-- fails: INVALID_PATH
