-- Decimal arithmetic follows the rules from before Trino 477 here.
-- session: legacy_arithmetic_decimal_operators=true

-- test: CAST
SELECT CAST(NULL AS int), CAST(NULL AS double precision), CAST(NULL AS char), CAST(NULL AS decimal),
  CAST(NULL AS time), CAST(NULL AS timestamp), CAST(NULL AS timestamp without time zone),
  CAST(NULL AS time with time zone);
-- returns: integer | double | char(1) | decimal(38, 0) | time(3) | timestamp(3) | timestamp(3) | time(3) with time zone
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
SELECT CAST(x AS tinyint), CAST(x AS smallint), CAST(x AS integer), CAST(x AS bigint), CAST(x AS real),
  CAST(x AS double), CAST(x AS varchar), CAST(x AS decimal(3,1)) FROM (VALUES true, false, NULL) t(x);
-- returns: tinyint | smallint | integer | bigint | real | double | varchar | decimal(3, 1)
--   0    | 0    | 0    | 0    | 0.0  | 0.0  | false | 0.0
--   1    | 1    | 1    | 1    | 1.0  | 1.0  | true  | 1.0
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL  | NULL
SELECT CAST(x AS boolean), CAST(x AS smallint), CAST(x AS integer), CAST(x AS bigint), CAST(x AS real),
  CAST(x AS double), CAST(x AS varchar) FROM (VALUES TINYINT '-128', TINYINT '0', TINYINT '127', NULL) t(x);
-- returns: boolean | smallint | integer | bigint | real | double | varchar
--   false | 0    | 0    | 0    | 0.0    | 0.0    | 0
--   NULL  | NULL | NULL | NULL | NULL   | NULL   | NULL
--   true  | -128 | -128 | -128 | -128.0 | -128.0 | -128
--   true  | 127  | 127  | 127  | 127.0  | 127.0  | 127
SELECT x, CAST(x AS tinyint), CAST(x AS smallint), CAST(x AS integer), CAST(x AS bigint), CAST(x AS boolean)
  FROM (VALUES REAL '0', REAL '0.4', REAL '0.5', REAL '2.5', REAL '-0.5', REAL '-2.5', REAL '-99.75', NULL) t(x);
-- returns: real | tinyint | smallint | integer | bigint | boolean
--   -99.75 | -100 | -100 | -100 | -100 | true
--   -2.5   | -3   | -3   | -3   | -3   | true
--   -0.5   | -1   | -1   | -1   | -1   | true
--   0.0    | 0    | 0    | 0    | 0    | false
--   0.4    | 0    | 0    | 0    | 0    | true
--   0.5    | 1    | 1    | 1    | 1    | true
--   2.5    | 3    | 3    | 3    | 3    | true
--   NULL   | NULL | NULL | NULL | NULL | NULL
SELECT CAST(x AS real), CAST(CAST(x AS real) AS double)
  FROM (VALUES 0.1e0, 16777217e0, 3.4e38, 1e39, -1e39, 1e-50, NULL) t(x);
-- returns: real | double
--   0.0        | 0.0
--   0.1        | 0.10000000149011612
--   16777216.0 | 16777216.0
--   3.4e+38    | 3.3999999521443642e+38
--   -Infinity  | -Infinity
--   Infinity   | Infinity
--   NULL       | NULL
SELECT CAST(CAST(16777217 AS real) AS bigint), CAST(CAST(9007199254740993 AS double) AS bigint),
  CAST(CAST(123456789 AS real) AS integer), CAST(4503599627370497e0 AS bigint), CAST(-1e18 AS bigint);
-- returns: bigint | bigint | integer | bigint | bigint
--   16777216 | 9007199254740992 | 123456792 | 4503599627370497 | -1000000000000000000
SELECT CAST(x AS tinyint) FROM (VALUES 1, 200) t(x);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE
SELECT CAST(orderkey * 1000000 AS integer) FROM orders WHERE orderkey = 60000;
-- fails: NUMERIC_VALUE_OUT_OF_RANGE
SELECT CAST(x AS smallint) FROM (VALUES 1e0, 4e4) t(x);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE
SELECT CAST(x AS bigint) FROM (VALUES 1e0, 1e30) t(x);
-- fails: INVALID_CAST_ARGUMENT
SELECT CAST(x AS varchar) FROM (VALUES 0e0, 1e0, -1e0, 10e0, 100e0, 0.1e0, 0.001e0, 123.456e0, 1e7, 1234567.875e0,
  1e21, 1.5e-7, 1.7976931348623157e308, NULL) t(x);
-- returns: varchar
--   -1.0E0
--   0E0
--   1.0E-1
--   1.0E-3
--   1.0E0
--   1.0E1
--   1.0E2
--   1.0E21
--   1.0E7
--   1.234567875E6
--   1.23456E2
--   1.5E-7
--   1.7976931348623157E308
--   NULL
SELECT CAST(x AS varchar) FROM (VALUES REAL '0', REAL '1', REAL '-2.5', REAL '100', REAL '0.125', REAL '1024.5',
  REAL '1e7', NULL) t(x);
-- returns: varchar
--   -2.5E0
--   0E0
--   1.0245E3
--   1.0E0
--   1.0E2
--   1.0E7
--   1.25E-1
--   NULL
SELECT CAST(1e0 / 3 AS varchar), CAST(0.1e0 + 0.2e0 AS varchar), CAST(2e0 / 3 * 1e10 AS varchar),
  CAST(REAL '0.1' AS varchar), CAST(REAL '3.14159' AS varchar), CAST(CAST(REAL '0.1' AS double) AS varchar);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar
--   3.333333333333333E-1 | 3.0000000000000004E-1 | 6.666666666666666E9 | 1.0E-1 | 3.14159E0 | 1.0000000149011612E-1
SELECT CAST('17' AS tinyint), CAST('-17' AS smallint), CAST('170000' AS int), CAST('17000000000' AS bigint),
  CAST('1.75' AS real), CAST('-1.75e2' AS double), CAST('False' AS boolean);
-- returns: tinyint | smallint | integer | bigint | real | double | boolean
--   17 | -17 | 170000 | 17000000000 | 1.75 | -175.0 | false
SELECT CAST(x AS varchar(3)) FROM (VALUES 12, 12345) t(x);
-- fails: INVALID_CAST_ARGUMENT
SELECT CAST(x AS integer) FROM (VALUES '1', '2.5') t(x);
-- fails: INVALID_CAST_ARGUMENT
SELECT CAST('' AS double);
-- fails: INVALID_CAST_ARGUMENT
SELECT CAST('yes' AS boolean);
-- fails: INVALID_CAST_ARGUMENT
SELECT CAST('300' AS tinyint);
-- fails: INVALID_CAST_ARGUMENT
SELECT CAST(x AS date), CAST(x AS timestamp), CAST(x AS time), CAST(x AS time with time zone), CAST(x AS varchar),
  CAST(x AS timestamp(0) with time zone)
  FROM (VALUES TIMESTAMP '2021-06-30 23:30:00.500 -07:00', TIMESTAMP '2021-01-01 00:15:00.000 Asia/Tokyo', NULL) t(x);
-- returns: date | timestamp(3) | time(3) | time(3) with time zone | varchar | timestamp(0) with time zone
--   2021-01-01 | 2021-01-01 00:15:00.000 | 00:15:00.000 | 00:15:00.000+09:00 | 2021-01-01 00:15:00.000 Asia/Tokyo | 2021-01-01 00:15:00 Asia/Tokyo
--   2021-06-30 | 2021-06-30 23:30:00.500 | 23:30:00.500 | 23:30:00.500-07:00 | 2021-06-30 23:30:00.500 -07:00 | 2021-06-30 23:30:01 -07:00
--   NULL       | NULL                    | NULL         | NULL               | NULL | NULL
SELECT CAST(x AS timestamp), CAST(x AS timestamp(0)), CAST(x AS timestamp(12)), CAST(x AS varchar), CAST(x AS date)
  FROM (VALUES DATE '1970-01-01', DATE '1899-12-31', DATE '2400-02-29', NULL) t(x);
-- returns: timestamp(3) | timestamp(0) | timestamp(12) | varchar | date
--   1899-12-31 00:00:00.000 | 1899-12-31 00:00:00 | 1899-12-31 00:00:00.000000000000 | 1899-12-31 | 1899-12-31
--   1970-01-01 00:00:00.000 | 1970-01-01 00:00:00 | 1970-01-01 00:00:00.000000000000 | 1970-01-01 | 1970-01-01
--   2400-02-29 00:00:00.000 | 2400-02-29 00:00:00 | 2400-02-29 00:00:00.000000000000 | 2400-02-29 | 2400-02-29
--   NULL                    | NULL                | NULL | NULL       | NULL
SELECT CAST(INTERVAL '90' MINUTE AS varchar), CAST(INTERVAL '-3' DAY AS varchar),
  CAST(INTERVAL '14' MONTH AS varchar), CAST(INTERVAL '-1' YEAR AS varchar), CAST(TIME '01:02:03.40' AS varchar),
  CAST(TIME '01:02:03-05:30' AS varchar);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar
--   0 01:30:00.000 | -3 00:00:00.000 | 1-2 | -1-0 | 01:02:03.40 | 01:02:03-05:30
SELECT x, CAST(x AS varchar(0)), CAST(x AS varchar(1)), CAST(x AS varchar(3)), CAST(x AS varchar(20)),
  CAST(x AS varchar) FROM (VALUES '', 'ab', 'abcdef', 'ab  c', 'äöüß', '🙂🙃😀😁', NULL) t(x);
-- returns: varchar(6) | varchar(0) | varchar(1) | varchar(3) | varchar(20) | varchar
--   ""     | ""   | ""   | ""    | ""     | ""
--   NULL   | NULL | NULL | NULL  | NULL   | NULL
--   ab     | ""   | a    | ab    | ab     | ab
--   ab  c  | ""   | a    | "ab " | ab  c  | ab  c
--   abcdef | ""   | a    | abc   | abcdef | abcdef
--   äöüß   | ""   | ä    | äöü   | äöüß   | äöüß
--   🙂🙃😀😁   | ""   | 🙂    | 🙂🙃😀   | 🙂🙃😀😁   | 🙂🙃😀😁
SELECT CAST(c AS char(2)), CAST(c AS char(7)), CAST(c AS varchar(2)), CAST(c AS varchar(4)), CAST(c AS varchar(10)),
  CAST(c AS varchar) FROM (VALUES CAST('a' AS char(4)), CAST('wxyz' AS char(4)), CAST('' AS char(4)), NULL) t(c);
-- returns: char(2) | char(7) | varchar(2) | varchar(4) | varchar(10) | varchar
--   "  " | "       " | "  " | "    " | "    " | "    "
--   NULL | NULL      | NULL | NULL   | NULL   | NULL
--   "a " | "a      " | "a " | "a   " | "a   " | "a   "
--   wx   | "wxyz   " | wx   | wxyz   | wxyz   | wxyz
SELECT CAST('ab' AS char(4)) = CAST('ab' AS char(2)), CAST('ab' AS char(4)) = 'ab', CAST('ab' AS char(4)) = 'ab  ',
  CAST('ab' AS char(4)) = ' ab', 'ab' = 'ab ', 'ab' < 'ab ', CAST('ab' AS char(4)) < CAST('abc' AS char(3));
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   true | true | true | false | false | true | true
SELECT coalesce(CAST('a' AS char(2)), 'wxyz'), coalesce(CAST('a' AS char(5)), CAST('b' AS char(2))),
  IF(false, CAST('a' AS char(3)), 'b'), ARRAY[CAST('a' AS char(1)), CAST('bc' AS char(3))];
-- returns: char(4) | char(5) | char(3) | array(char(3))
--   "a   " | "a    " | "b  " | ["a  ", "bc "]
SELECT CAST('a' AS char(2)) x UNION SELECT CAST('a' AS char(4)) UNION SELECT CAST('abc' AS char(3));
-- returns: char(4)
--   "a   "
--   "abc "
SELECT name, CAST(name AS varchar(4)), CAST(name AS char(8))
  FROM region WHERE CAST(name AS varchar(1)) = 'A' OR CAST(name AS char(10)) = 'EUROPE';
-- returns: varchar(25) | varchar(4) | char(8)
--   AFRICA  | AFRI | "AFRICA  "
--   AMERICA | AMER | "AMERICA "
--   ASIA    | ASIA | "ASIA    "
--   EUROPE  | EURO | "EUROPE  "
SELECT count_if(orderstatus = 'FX'), count_if(orderstatus < 'FX'), count_if(orderstatus = VARCHAR 'F'),
  count_if(orderstatus IN ('P', 'PENDING')), count_if(orderstatus = CAST('O' AS char(3))) FROM orders;
-- returns: bigint | bigint | bigint | bigint | bigint
--   0 | 7304 | 7304 | 363 | 7333
SELECT CASE WHEN nationkey >= 0 THEN nationkey ELSE 1 / 0 END, IF(nationkey < 0, CAST('bad' AS integer), 7),
  coalesce(nationkey, 1 / 0) FROM nation WHERE nationkey < 3;
-- returns: bigint | integer | bigint
--   0 | 7 | 0
--   1 | 7 | 1
--   2 | 7 | 2
SELECT a, b, try(a / b), try(a * b), try(CAST(a AS tinyint)), coalesce(try(a % b), -1)
  FROM (VALUES (10, 2), (10, 0), (2147483647, 2), (NULL, 0), (1, NULL)) t(a, b);
-- returns: integer | integer | integer | integer | tinyint | integer
--   1          | NULL | NULL       | NULL | 1    | -1
--   10         | 0    | NULL       | 0    | 10   | -1
--   10         | 2    | 5          | 20   | 10   | 0
--   2147483647 | 2    | 1073741823 | NULL | NULL | 1
--   NULL       | 0    | NULL       | NULL | NULL | -1
SELECT v, try(100 / CAST(v AS integer)), try(try(CAST(v AS integer)) + 1), try(CAST(v AS integer)) IS NULL,
  try(CAST(v AS integer) IS NULL) FROM (VALUES '4', '0', 'four', '2147483647', NULL) t(v);
-- returns: varchar(10) | integer | integer | boolean | boolean
--   0          | NULL | 1    | false | false
--   2147483647 | 0    | NULL | false | false
--   4          | 25   | 5    | false | false
--   NULL       | NULL | NULL | true  | true
--   four       | NULL | NULL | true  | NULL
SELECT count(*), count(try(orderkey / (custkey % 3))), sum(try(CAST(custkey AS tinyint))),
  count_if(try(10 / (orderkey % 2)) IS NULL) FROM orders;
-- returns: bigint | bigint | bigint | bigint
--   15000 | 15000 | 78136 | 7500
SELECT greatest('apple', 'Banana', 'app'), least('apple', 'Banana', ''), greatest('z', 'é'), greatest(false, true),
  least(X'02', X'0100'), greatest(CAST('a' AS char(3)), CAST('b' AS char(1))), least(ARRAY[1, 2], ARRAY[1]),
  greatest((1, 'b'), (1, 'a'));
-- returns: varchar(6) | varchar(6) | varchar(1) | boolean | varbinary | char(3) | array(integer) | row(integer, varchar(1))
--   apple | "" | é | true | AQA= | "b  " | [1] | [1, "b"]

-- test: map
SELECT CAST(NULL AS BIGINT ARRAY), CAST(NULL AS ARRAY<varchar(3)>), CAST(NULL AS MAP<varchar, int>),
  CAST(NULL AS array(map(int, array(real)))), CAST(NULL AS interval day to second),
  CAST(NULL AS interval year to month), CAST(NULL AS Timestamp(9) With Time Zone);
-- returns: array(bigint) | array(varchar(3)) | map(varchar, integer) | array(map(integer, array(real))) | INTERVAL DAY TO SECOND | INTERVAL YEAR TO MONTH | timestamp(9) with time zone
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL
SELECT (1, NULL) IS DISTINCT FROM (1, NULL), (1, NULL) IS DISTINCT FROM (1, 2), CAST(NULL AS row(a int)) IS DISTINCT
  FROM ROW(NULL), MAP(ARRAY[1], ARRAY[NULL]) IS DISTINCT
  FROM MAP(ARRAY[1], ARRAY[NULL]), ARRAY[ARRAY[NULL]] IS NOT DISTINCT FROM ARRAY[ARRAY[NULL]];
-- returns: boolean | boolean | boolean | boolean | boolean
--   false | true | true | false | true

-- test: TRY_CAST
SELECT CAST(x AS boolean), TRY_CAST(x AS tinyint), CAST(x AS integer), CAST(x AS bigint), CAST(x AS real),
  CAST(x AS double), CAST(x AS varchar)
  FROM (VALUES SMALLINT '-32768', SMALLINT '-129', SMALLINT '0', SMALLINT '127', SMALLINT '32767', NULL) t(x);
-- returns: boolean | tinyint | integer | bigint | real | double | varchar
--   false | 0    | 0      | 0      | 0.0      | 0.0      | 0
--   NULL  | NULL | NULL   | NULL   | NULL     | NULL     | NULL
--   true  | 127  | 127    | 127    | 127.0    | 127.0    | 127
--   true  | NULL | -32768 | -32768 | -32768.0 | -32768.0 | -32768
--   true  | NULL | -129   | -129   | -129.0   | -129.0   | -129
--   true  | NULL | 32767  | 32767  | 32767.0  | 32767.0  | 32767
SELECT CAST(x AS boolean), TRY_CAST(x AS tinyint), TRY_CAST(x AS smallint), CAST(x AS bigint), CAST(x AS real),
  CAST(x AS double), CAST(x AS varchar) FROM (VALUES -2147483648, -32768, 0, 128, 32768, 2147483647, NULL) t(x);
-- returns: boolean | tinyint | smallint | bigint | real | double | varchar
--   false | 0    | 0      | 0           | 0.0           | 0.0           | 0
--   NULL  | NULL | NULL   | NULL        | NULL          | NULL          | NULL
--   true  | NULL | -32768 | -32768      | -32768.0      | -32768.0      | -32768
--   true  | NULL | 128    | 128         | 128.0         | 128.0         | 128
--   true  | NULL | NULL   | -2147483648 | -2147483650.0 | -2147483648.0 | -2147483648
--   true  | NULL | NULL   | 32768       | 32768.0       | 32768.0       | 32768
--   true  | NULL | NULL   | 2147483647  | 2147483650.0  | 2147483647.0  | 2147483647
SELECT CAST(x AS boolean), TRY_CAST(x AS tinyint), TRY_CAST(x AS smallint), TRY_CAST(x AS integer), CAST(x AS real),
  CAST(x AS double), CAST(x AS varchar)
  FROM (VALUES -9223372036854775808, -2147483649, -5, 0, 4294967296, 9223372036854775807, NULL) t(x);
-- returns: boolean | tinyint | smallint | integer | real | double | varchar
--   false | 0    | 0    | 0    | 0.0           | 0.0                    | 0
--   NULL  | NULL | NULL | NULL | NULL          | NULL                   | NULL
--   true  | -5   | -5   | -5   | -5.0          | -5.0                   | -5
--   true  | NULL | NULL | NULL | -9.223372e+18 | -9.223372036854776e+18 | -9223372036854775808
--   true  | NULL | NULL | NULL | -2147483650.0 | -2147483649.0          | -2147483649
--   true  | NULL | NULL | NULL | 4294967300.0  | 4294967296.0           | 4294967296
--   true  | NULL | NULL | NULL | 9.223372e+18  | 9.223372036854776e+18  | 9223372036854775807
SELECT orderkey, CAST(totalprice AS bigint), CAST(totalprice AS real), CAST(totalprice AS varchar),
  TRY_CAST(totalprice AS smallint), CAST(orderdate AS varchar), CAST(shippriority AS boolean),
  CAST(custkey AS varchar(4)) FROM orders WHERE orderkey < 8;
-- returns: bigint | bigint | real | varchar | smallint | varchar | boolean | varchar(4)
--   1 | 172799 | 172799.48 | 1.7279949E5 | NULL | 1996-01-02 | false | 370
--   2 | 38426  | 38426.09  | 3.842609E4  | NULL | 1996-12-01 | false | 781
--   3 | 205654 | 205654.3  | 2.056543E5  | NULL | 1993-10-14 | false | 1234
--   4 | 56001  | 56000.91  | 5.600091E4  | NULL | 1995-10-11 | false | 1369
--   5 | 105368 | 105367.67 | 1.0536767E5 | NULL | 1994-07-30 | false | 445
--   6 | 45523  | 45523.1   | 4.55231E4   | NULL | 1992-02-21 | false | 557
--   7 | 271886 | 271885.66 | 2.7188566E5 | NULL | 1996-01-10 | false | 392
SELECT x, TRY_CAST(x AS tinyint), TRY_CAST(x AS smallint), TRY_CAST(x AS integer), TRY_CAST(x AS bigint)
  FROM (VALUES '0', '-0', '+12', '0042', '-128', '128', '40000', '2147483648', '9223372036854775807',
  '9223372036854775808', '-9223372036854775808', NULL) t(x);
-- returns: varchar(20) | tinyint | smallint | integer | bigint
--   +12                  | 12   | 12   | 12    | 12
--   -0                   | 0    | 0    | 0     | 0
--   -128                 | -128 | -128 | -128  | -128
--   -9223372036854775808 | NULL | NULL | NULL  | -9223372036854775808
--   0                    | 0    | 0    | 0     | 0
--   0042                 | 42   | 42   | 42    | 42
--   128                  | NULL | 128  | 128   | 128
--   2147483648           | NULL | NULL | NULL  | 2147483648
--   40000                | NULL | NULL | 40000 | 40000
--   9223372036854775807  | NULL | NULL | NULL  | 9223372036854775807
--   9223372036854775808  | NULL | NULL | NULL  | NULL
--   NULL                 | NULL | NULL | NULL  | NULL
SELECT x, TRY_CAST(x AS double), TRY_CAST(x AS real)
  FROM (VALUES '1', '-1.5', '+.5', '5.', '1e3', '1E-3', '1e+2', ' 2.5 ', '1e400', '1e-400', '1e39', NULL) t(x);
-- returns: varchar(6) | double | real
--   " 2.5 " | 2.5      | 2.5
--   +.5     | 0.5      | 0.5
--   -1.5    | -1.5     | -1.5
--   1       | 1.0      | 1.0
--   1E-3    | 0.001    | 0.001
--   1e+2    | 100.0    | 100.0
--   1e-400  | 0.0      | 0.0
--   1e3     | 1000.0   | 1000.0
--   1e39    | 1e+39    | Infinity
--   1e400   | Infinity | Infinity
--   5.      | 5.0      | 5.0
--   NULL    | NULL     | NULL
SELECT x, TRY_CAST(x AS double), TRY_CAST(x AS real)
  FROM (VALUES 'NaN', 'Infinity', '-Infinity', '+Infinity', 'nan', 'inf', '', '.', 'e5', '1e', '1,5', '$3',
  '1.2.3') t(x);
-- returns: varchar(9) | double | real
--   ""        | NULL      | NULL
--   $3        | NULL      | NULL
--   +Infinity | Infinity  | Infinity
--   -Infinity | -Infinity | -Infinity
--   .         | NULL      | NULL
--   1,5       | NULL      | NULL
--   1.2.3     | NULL      | NULL
--   1e        | NULL      | NULL
--   Infinity  | Infinity  | Infinity
--   NaN       | NaN       | NaN
--   e5        | NULL      | NULL
--   inf       | NULL      | NULL
--   nan       | NULL      | NULL
SELECT x, TRY_CAST(x AS boolean) FROM (VALUES 'true', 'TRUE', 'tRuE', 't', 'T', '1', 'false', 'F', 'f', '0', 'yes',
  'no', 'on', '2', '', 'tru', NULL) t(x);
-- returns: varchar(5) | boolean
--   ""    | NULL
--   0     | false
--   1     | true
--   2     | NULL
--   F     | false
--   NULL  | NULL
--   T     | true
--   TRUE  | true
--   f     | false
--   false | false
--   no    | NULL
--   on    | NULL
--   t     | true
--   tRuE  | true
--   tru   | NULL
--   true  | true
--   yes   | NULL
SELECT x, TRY_CAST(x AS date)
  FROM (VALUES '2024-02-29', '2023-02-29', '2024-2-9', ' 2024-03-01 ', '2024-13-01', '2024/03/01', '01-03-2024x', '',
  '0001-01-01', '9999-12-31', NULL) t(x);
-- returns: varchar(12) | date
--   ""             | NULL
--   " 2024-03-01 " | 2024-03-01
--   0001-01-01     | 0001-01-01
--   01-03-2024x    | NULL
--   2023-02-29     | NULL
--   2024-02-29     | 2024-02-29
--   2024-13-01     | NULL
--   2024-2-9       | 2024-02-09
--   2024/03/01     | NULL
--   9999-12-31     | 9999-12-31
--   NULL           | NULL
SELECT x, TRY_CAST(x AS timestamp), TRY_CAST(x AS timestamp(0)), TRY_CAST(x AS timestamp(6))
  FROM (VALUES '2024-02-29', '2024-02-29 13:14', '2024-02-29 13:14:15.6789', '2024-12-31 23:59:59.9996',
  '2024-02-29 25:00:00', 'noon', NULL) t(x);
-- returns: varchar(24) | timestamp(3) | timestamp(0) | timestamp(6)
--   2024-02-29               | 2024-02-29 00:00:00.000 | 2024-02-29 00:00:00 | 2024-02-29 00:00:00.000000
--   2024-02-29 13:14         | 2024-02-29 13:14:00.000 | 2024-02-29 13:14:00 | 2024-02-29 13:14:00.000000
--   2024-02-29 13:14:15.6789 | 2024-02-29 13:14:15.679 | 2024-02-29 13:14:16 | 2024-02-29 13:14:15.678900
--   2024-02-29 25:00:00      | NULL                    | NULL                | NULL
--   2024-12-31 23:59:59.9996 | 2025-01-01 00:00:00.000 | 2025-01-01 00:00:00 | 2024-12-31 23:59:59.999600
--   NULL                     | NULL                    | NULL                | NULL
--   noon                     | NULL                    | NULL                | NULL
SELECT x, TRY_CAST(x AS time), TRY_CAST(x AS time(0)), TRY_CAST(x AS time(9))
  FROM (VALUES '00:00', '07:08:09', '07:08:09.5', '23:59:59.9999', '24:00:00', '12:60:00', '', NULL) t(x);
-- returns: varchar(13) | time(3) | time(0) | time(9)
--   ""            | NULL         | NULL     | NULL
--   00:00         | 00:00:00.000 | 00:00:00 | 00:00:00.000000000
--   07:08:09      | 07:08:09.000 | 07:08:09 | 07:08:09.000000000
--   07:08:09.5    | 07:08:09.500 | 07:08:10 | 07:08:09.500000000
--   12:60:00      | NULL         | NULL     | NULL
--   23:59:59.9999 | 00:00:00.000 | 00:00:00 | 23:59:59.999900000
--   24:00:00      | NULL         | NULL     | NULL
--   NULL          | NULL         | NULL     | NULL
SELECT count(*), count(TRY_CAST(v AS integer)), sum(TRY_CAST(v AS double)),
  count_if(TRY_CAST(v AS date) IS NOT NULL) FROM (VALUES '10', '2.5', 'n/a', '', NULL, '2020-01-01', '-3') t(v);
-- returns: bigint | bigint | double | bigint
--   7 | 2 | 9.5 | 1
SELECT TRY_CAST(DATE '2020-01-01' AS integer);
-- fails: TYPE_MISMATCH
SELECT TRY_CAST(10 / x AS varchar) FROM (VALUES 5, 0) t(x);
-- fails: DIVISION_BY_ZERO

-- test: replace
SELECT nationkey, CAST(substr(phone, 1, 2) AS integer), CAST(replace(phone, '-', '') AS bigint),
  TRY_CAST(phone AS bigint), CAST(substr(name, 10) AS smallint) FROM customer WHERE custkey <= 6;
-- returns: bigint | integer | bigint | bigint | smallint
--   1  | 11 | 117197483364 | NULL | 3
--   3  | 13 | 137509426364 | NULL | 5
--   4  | 14 | 141281905944 | NULL | 4
--   13 | 23 | 237686873665 | NULL | 2
--   15 | 25 | 259897412988 | NULL | 1
--   20 | 30 | 301149684951 | NULL | 6

-- test: from_utf8
SELECT x, CAST(x AS varbinary), length(CAST(x AS varbinary)), from_utf8(CAST(x AS varbinary))
  FROM (VALUES 'abc', '', 'ñ', '🙂', NULL) t(x);
-- returns: varchar(3) | varbinary | bigint | varchar
--   ""   | ""       | 0    | ""
--   NULL | NULL     | NULL | NULL
--   abc  | YWJj     | 3    | abc
--   ñ    | w7E=     | 2    | ñ
--   🙂    | 8J+Zgg== | 4    | 🙂

-- test: length
SELECT x, CAST(x AS char), CAST(x AS char(3)), CAST(x AS char(6)), length(CAST(x AS char(6)))
  FROM (VALUES '', 'ab', 'abcdefgh', ' a ', '日本語です', NULL) t(x);
-- returns: varchar(8) | char(1) | char(3) | char(6) | bigint
--   ""       | " "  | "   " | "      " | 6
--   " a "    | " "  | " a " | " a    " | 6
--   NULL     | NULL | NULL  | NULL     | NULL
--   ab       | a    | "ab " | "ab    " | 6
--   abcdefgh | a    | abc   | abcdef   | 6
--   日本語です    | 日    | 日本語   | "日本語です " | 6

-- test: grouping
SELECT c, v, c = v, c < v, c IS DISTINCT FROM v
  FROM (VALUES (CAST('a' AS char(3)), 'a'), (CAST('a' AS char(3)), 'a    '), (CAST('a' AS char(3)), 'a   b'),
  (CAST('b' AS char(3)), 'a'), (CAST('' AS char(3)), ''), (NULL, 'a')) t(c, v);
-- returns: char(3) | varchar(5) | boolean | boolean | boolean
--   "   " | ""      | true  | false | false
--   NULL  | a       | NULL  | NULL  | true
--   "a  " | a       | true  | false | false
--   "a  " | "a    " | true  | false | false
--   "a  " | a   b   | false | true  | true
--   "b  " | a       | false | false | true
SELECT c, count(*) FROM (VALUES CAST('x' AS char(3)), CAST('x ' AS char(3)), CAST('x  ' AS char(3)),
  CAST(' x' AS char(3)), NULL) t(c) GROUP BY c;
-- returns: char(3) | bigint
--   " x " | 1
--   NULL  | 1
--   "x  " | 3

-- test: concat
SELECT CAST('a' AS char(3)) || CAST('b' AS char(2)), 'a' || 'bc',
  CAST('a' AS varchar(5)) || CAST('b' AS varchar(5)), concat(CAST('é' AS char(2)), CAST('z' AS char(1)));
-- returns: char(5) | varchar | varchar | char(3)
--   "a  b " | abc | ab | é z

-- test: reverse
SELECT upper(v), substr(v, 2), trim(v), reverse(v), lower(c), length(c), length(v)
  FROM (VALUES (CAST('Ab ' AS varchar(7)), CAST('Ab' AS char(5))), (NULL, NULL)) t(v, c);
-- returns: varchar(7) | varchar(7) | varchar(7) | varchar(7) | char(5) | bigint | bigint
--   "AB " | "b " | Ab   | " bA" | "ab   " | 5    | 3
--   NULL  | NULL | NULL | NULL  | NULL    | NULL | NULL

-- test: LIKE
SELECT c, c LIKE 'ab', c LIKE 'ab%', c LIKE 'ab__', c IN ('ab', 'zz')
  FROM (VALUES CAST('ab' AS char(4)), CAST('abcd' AS char(4)), NULL) t(c);
-- returns: char(4) | boolean | boolean | boolean | boolean
--   NULL   | NULL  | NULL | NULL | NULL
--   "ab  " | false | true | true | true
--   abcd   | false | true | true | false

-- test: abs
SELECT try(1 / 0), try(1 % 0), try(CAST('x' AS integer)), try(2147483647 + 1), try(abs(TINYINT '-128')), try(6 / 3),
  try(NULL), try('ok');
-- returns: integer | integer | integer | integer | tinyint | integer | unknown | varchar(2)
--   NULL | NULL | NULL | NULL | NULL | 2 | NULL | ok
SELECT CAST(x AS varchar), 1 / x, x = 0, 1 / abs(x), 1 / (x + 0), 1 / -x, CAST(x AS bigint), CAST(x AS boolean)
  FROM (VALUES 0e0, -0e0) t(x);
-- returns: varchar | double | boolean | double | double | double | bigint | boolean
--   -0E0 | -Infinity | true | Infinity | Infinity | Infinity  | 0 | false
--   0E0  | Infinity  | true | Infinity | Infinity | -Infinity | 0 | false

-- test: infinity
SELECT CAST(x AS varchar), CAST(x AS real), CAST(CAST(x AS real) AS varchar), CAST(x AS boolean),
  TRY_CAST(x AS bigint), TRY_CAST(x AS integer), TRY_CAST(x AS decimal(10,2))
  FROM (VALUES nan(), infinity(), -infinity()) t(x);
-- returns: varchar | real | varchar | boolean | bigint | integer | decimal(10, 2)
--   -Infinity | -Infinity | -Infinity | true | NULL | NULL | NULL
--   Infinity  | Infinity  | Infinity  | true | NULL | NULL | NULL
--   NaN       | NaN       | NaN       | true | NULL | NULL | NULL

-- test: nan
SELECT CAST(x AS bigint) FROM (VALUES 1e0, nan()) t(x);
-- fails: INVALID_CAST_ARGUMENT
