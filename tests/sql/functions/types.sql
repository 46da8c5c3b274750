-- Decimal arithmetic follows the rules from before Trino 477 here.
-- session: legacy_arithmetic_decimal_operators=true

-- test: result types
SELECT -9223372036854775808, typeof(-9223372036854775808), +5, - -5, 007, -(2147483648), -0;
-- returns: bigint | varchar | integer | integer | integer | bigint | integer
--   -9223372036854775808 | bigint | 5 | 5 | 7 | -2147483648 | 0
SELECT VARCHAR 'abc', CHAR 'abc', CHAR 'ab  ', VARCHAR '', CHAR 'é', typeof(CHAR 'x y');
-- returns: varchar | char(3) | char(4) | varchar | char(1) | varchar
--   abc | abc | "ab  " | "" | é | char(3)
SELECT X'', X'00', X'deadBEEF', x'01 02 03', VARBINARY 'text', typeof(X'FF');
-- returns: varbinary | varbinary | varbinary | varbinary | varbinary | varchar
--   "" | AA== | 3q2+7w== | AQID | dGV4dA== | varbinary
SELECT TRUE, false, NULL, typeof(NULL), typeof(TRUE), NOT NULL, NULL AND NULL;
-- returns: boolean | boolean | unknown | varchar | varchar | boolean | boolean
--   true | false | NULL | unknown | boolean | NULL | NULL
SELECT typeof(DATE '2021-03-04'), typeof(TIME '05:06'), typeof(TIME '05:06:07.12'), typeof(TIME '05:06:07+02:00'),
  typeof(TIMESTAMP '2021-03-04'), typeof(TIMESTAMP '2021-03-04 05:06:07.123456789'),
  typeof(TIMESTAMP '2021-03-04 05:06:07.1 UTC');
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   date | time(0) | time(2) | time(0) with time zone | timestamp(0) | timestamp(9) | timestamp(1) with time zone
SELECT typeof(orderkey), typeof(orderstatus), typeof(totalprice), typeof(orderdate), typeof(clerk),
  typeof(shippriority), typeof(comment) FROM orders WHERE orderkey = 1;
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   bigint | varchar(1) | double | date | varchar(15) | integer | varchar(79)

-- test: literals
SELECT 0x1F, 0XfF, 0o17, 0b1011, 0x7FFFFFFF, 0x80000000, 0x7FFFFFFFFFFFFFFF;
-- returns: integer | integer | integer | integer | integer | bigint | bigint
--   31 | 255 | 15 | 11 | 2147483647 | 2147483648 | 9223372036854775807
SELECT 1_000, 12_345_678_901, 1_0.2_5, 0xAB_CD, 0b1111_0000, 0o7_7;
-- returns: integer | bigint | decimal(4, 2) | integer | integer | integer
--   1000 | 12345678901 | 10.25 | 43981 | 240 | 63
SELECT 1e0, 1.5E3, .5e1, 2.e2, 25e-3, 1E+2, -3.25e-10, 1.7976931348623157e308;
-- returns: double | double | double | double | double | double | double | double
--   1.0 | 1500.0 | 5.0 | 200.0 | 0.025 | 100.0 | -3.25e-10 | 1.7976931348623157e+308
SELECT TINYINT '12', SMALLINT '-300', INTEGER '70000', BIGINT '5', REAL '1.25', DOUBLE '2.5',
  DOUBLE PRECISION '-0.125', BOOLEAN 'true';
-- returns: tinyint | smallint | integer | bigint | real | double | double | boolean
--   12 | -300 | 70000 | 5 | 1.25 | 2.5 | -0.125 | true
SELECT '', 'a', 'it''s', '''', 'back\slash\n', 'größe', '日本語', '🙂x';
-- returns: varchar(0) | varchar(1) | varchar(4) | varchar(1) | varchar(12) | varchar(5) | varchar(3) | varchar(2)
--   "" | a | it's | ' | back\slash\n | größe | 日本語 | 🙂x
SELECT U&'caf\00E9', U&'\+01F642', U&'a#0042c' UESCAPE '#', U&'two\\slashes', U&'', U&'plain';
-- returns: varchar(4) | varchar(1) | varchar(3) | varchar(11) | varchar(0) | varchar(5)
--   café | 🙂 | aBc | two\slashes | "" | plain
SELECT TINYINT '128';
-- fails: INVALID_LITERAL
SELECT 9223372036854775808;
-- fails: SYNTAX_ERROR
SELECT 1 a, 'x' b, REAL '1.5' c, NULL d UNION ALL SELECT 5000000000, 'wider', 2e0,
  DATE '2020-05-05' UNION ALL SELECT NULL, '', 3, NULL;
-- returns: bigint | varchar(5) | double | date
--   1          | x     | 1.5 | NULL
--   5000000000 | wider | 2.0 | 2020-05-05
--   NULL       | ""    | 3.0 | NULL
SELECT CASE WHEN true THEN 1 ELSE 2.50 END, CASE WHEN false THEN 1 ELSE 2e0 END,
  CASE WHEN true THEN TINYINT '1' ELSE BIGINT '2' END, CASE WHEN NULL THEN 'abc' ELSE 'z' END,
  CASE WHEN false THEN 1 END, CASE WHEN true THEN NULL END, CASE NULL WHEN NULL THEN 1 ELSE 0 END;
-- returns: decimal(12, 2) | double | bigint | varchar(3) | integer | unknown | integer
--   1.00 | 2.0 | 1 | z | NULL | NULL | 0
SELECT coalesce(a, b, c), coalesce(a, b, c, -1), coalesce(c, a), coalesce(a, a, 0), coalesce(coalesce(a, b), 9),
  coalesce(a, 5, b) FROM (VALUES (1, BIGINT '2', 3.5), (NULL, 2, 3.5), (NULL, NULL, 3.5), (NULL, NULL, NULL)) t(a, b,
  c);
-- returns: decimal(20, 1) | decimal(20, 1) | decimal(11, 1) | integer | bigint | bigint
--   1.0  | 1.0  | 3.5  | 1 | 1 | 1
--   2.0  | 2.0  | 3.5  | 0 | 2 | 5
--   3.5  | 3.5  | 3.5  | 0 | 9 | 5
--   NULL | -1.0 | NULL | 0 | 9 | 5
SELECT nullif(1, 1), nullif(1, 2), nullif(NULL, 1), nullif(1, NULL), nullif(1, 1.0), nullif(1, 1.5e0),
  nullif('a', 'abc'), nullif(TINYINT '1', 1000);
-- returns: integer | integer | unknown | integer | integer | integer | varchar(1) | tinyint
--   NULL | 1 | NULL | 1 | NULL | 1 | a | 1
SELECT try(fail('stop here'));
-- fails: GENERIC_USER_ERROR
SELECT greatest(1, 3, 2), least(1, 3, -2), greatest(7), greatest(1, NULL), least(NULL, 1), greatest(1, 2.5),
  least(1, 2e0), greatest(TINYINT '1', BIGINT '0');
-- returns: integer | integer | integer | integer | integer | decimal(11, 1) | double | bigint
--   3 | -2 | 7 | NULL | NULL | 2.5 | 1.0 | 1
SELECT greatest(a, b, c), least(a, b, c), greatest(a, 0), least(greatest(b, 0), 5),
  greatest(coalesce(a, 0), coalesce(b, 0)) FROM (VALUES (1, 2, 3), (9, -2, 3), (-1, 8, -1), (NULL, 2, 3),
  (1, 2, NULL)) t(a, b, c);
-- returns: integer | integer | integer | integer | integer
--   3    | 1    | 1    | 2 | 2
--   8    | -1   | 0    | 5 | 8
--   9    | -2   | 9    | 0 | 9
--   NULL | NULL | 1    | 2 | 2
--   NULL | NULL | NULL | 2 | 2
SELECT sum(t), sum(i), avg(i), max(t)
  FROM (VALUES (TINYINT '127', 2147483647), (TINYINT '127', 2147483647), (NULL, NULL)) v(t, i);
-- returns: bigint | bigint | double | tinyint
--   254 | 4294967294 | 2147483647.0 | 127
SELECT -x FROM (VALUES 1, -9223372036854775808) t(x);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE
SELECT sum(x) FROM (VALUES 9223372036854775807, 1) t(x);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE

-- test: arithmetic
SELECT TINYINT '1' + TINYINT '2', TINYINT '1' + SMALLINT '2', SMALLINT '1' + 2, 1 + BIGINT '2',
  BIGINT '1' + REAL '2', REAL '1' + 2e0, 1 + 2.5, 2.5 + REAL '1';
-- returns: tinyint | smallint | integer | bigint | real | double | decimal(12, 1) | real
--   3 | 3 | 3 | 3 | 3.0 | 3.0 | 3.5 | 3.5
SELECT t * s, s * i, i * b, b * r, r * d, t * d, -t, -s
  FROM (VALUES (TINYINT '3', SMALLINT '40', 500, BIGINT '6000', REAL '0.5', 0.25e0),
  (TINYINT '-3', NULL, 0, BIGINT '-1', NULL, 8e0), (NULL, SMALLINT '1', NULL, NULL, REAL '-2', NULL)) v(t, s, i, b, r,
  d);
-- returns: smallint | integer | bigint | real | double | double | tinyint | smallint
--   120  | 20000 | 3000000 | 3000.0 | 0.125 | 0.75  | -3   | -40
--   NULL | NULL  | 0       | NULL   | NULL  | -24.0 | 3    | NULL
--   NULL | NULL  | NULL    | NULL   | NULL  | NULL  | NULL | -1
SELECT * FROM (VALUES (TINYINT '1', 1, 1, 1.5, 'a'), (SMALLINT '2', BIGINT '2', REAL '2.5', 2e0, 'abcd'),
  (NULL, NULL, NULL, NULL, NULL)) t(a, b, c, d, e);
-- returns: smallint | bigint | real | double | varchar(4)
--   1    | 1    | 1.0  | 1.5  | a
--   2    | 2    | 2.5  | 2.0  | abcd
--   NULL | NULL | NULL | NULL | NULL
SELECT * FROM (VALUES DATE '2022-02-02', TIMESTAMP '2022-02-02 10:00:00.12',
  TIMESTAMP '2022-02-02 10:00:00.12345') t(x);
-- returns: timestamp(5)
--   2022-02-02 00:00:00.00000
--   2022-02-02 10:00:00.12000
--   2022-02-02 10:00:00.12345
SELECT * FROM (VALUES TIME '01:02:03', TIME '01:02:03.4567', NULL) t(x);
-- returns: time(4)
--   01:02:03.0000
--   01:02:03.4567
--   NULL
SELECT x, CASE x WHEN 1 THEN 'one' WHEN 1 THEN 'again' WHEN NULL THEN 'null' WHEN 2.0 THEN 'two' ELSE 'other' END,
  CASE 2 WHEN x THEN 'x' WHEN x + 1 THEN 'x+1' END FROM (VALUES 1, 2, 3, NULL) t(x);
-- returns: integer | varchar(5) | varchar(3)
--   1    | one   | x+1
--   2    | two   | x
--   3    | other | NULL
--   NULL | other | NULL
SELECT try(sum(10 / x)) FROM (VALUES 1, 0) t(x);
-- fails: DIVISION_BY_ZERO
SELECT a, b, a / b, a % b, -a / b
  FROM (VALUES (7, 2), (-7, 2), (7, -2), (-7, -2), (0, 5), (1, 3), (NULL, 0), (7, NULL)) t(a, b);
-- returns: integer | integer | integer | integer | integer
--   -7   | -2   | 3    | -1   | -3
--   -7   | 2    | -3   | -1   | 3
--   0    | 5    | 0    | 0    | 0
--   1    | 3    | 0    | 1    | 0
--   7    | -2   | -3   | 1    | 3
--   7    | 2    | 3    | 1    | -3
--   7    | NULL | NULL | NULL | NULL
--   NULL | 0    | NULL | NULL | NULL
SELECT 2 + 3 * 4, (2 + 3) * 4, 20 / 3 * 3, 20 - 5 - 3, 2 * 7 % 4, -2 * -3, 1 - -1, 1 / 2 * 2e0;
-- returns: integer | integer | integer | integer | integer | integer | integer | double
--   14 | 20 | 18 | 12 | 2 | 6 | 2 | 0.0
SELECT a, b, try(a + b), try(a - b), try(a * b), try(-a)
  FROM (VALUES (TINYINT '127', TINYINT '1'), (TINYINT '-128', TINYINT '1'), (TINYINT '64', TINYINT '2'),
  (TINYINT '-64', TINYINT '2'), (TINYINT '-128', TINYINT '-1'), (NULL, TINYINT '1')) t(a, b);
-- returns: tinyint | tinyint | tinyint | tinyint | tinyint | tinyint
--   -128 | -1 | NULL | -127 | NULL | NULL
--   -128 | 1  | -127 | NULL | -128 | NULL
--   -64  | 2  | -62  | -66  | -128 | 64
--   64   | 2  | 66   | 62   | NULL | -64
--   127  | 1  | NULL | 126  | 127  | -127
--   NULL | 1  | NULL | NULL | NULL | NULL
SELECT a, b, try(a + b), try(a - b), try(a * b), try(-a)
  FROM (VALUES (SMALLINT '32767', SMALLINT '1'), (SMALLINT '-32768', SMALLINT '1'), (SMALLINT '182', SMALLINT '181'),
  (SMALLINT '181', SMALLINT '181'), (SMALLINT '0', SMALLINT '-32768')) t(a, b);
-- returns: smallint | smallint | smallint | smallint | smallint | smallint
--   -32768 | 1      | -32767 | NULL  | -32768 | NULL
--   0      | -32768 | -32768 | NULL  | 0      | 0
--   181    | 181    | 362    | 0     | 32761  | -181
--   182    | 181    | 363    | 1     | NULL   | -182
--   32767  | 1      | NULL   | 32766 | 32767  | -32767
SELECT 86400 * 365 * 1000;
-- fails: NUMERIC_VALUE_OUT_OF_RANGE
SELECT x + TINYINT '100' FROM (VALUES TINYINT '1', TINYINT '28') t(x);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE
SELECT a + b, a * b, a / b, a % b, -a
  FROM (VALUES (REAL '3e38', REAL '3e38'), (REAL '1', REAL '0'), (REAL '0', REAL '0'), (REAL '7.5', REAL '-2'),
  (NULL, REAL '1')) t(a, b);
-- returns: real | real | real | real | real
--   0.0      | 0.0      | NaN      | NaN  | -0.0
--   1.0      | 0.0      | Infinity | NaN  | -1.0
--   5.5      | -15.0    | -3.75    | 1.5  | -7.5
--   Infinity | Infinity | 1.0      | 0.0  | -3e+38
--   NULL     | NULL     | NULL     | NULL | NULL

-- test: comparison
SELECT NULL + 1, NULL + 2e0, BIGINT '3' - NULL, 1.25 + NULL, NULL = NULL, NULL < 'a';
-- returns: integer | double | bigint | decimal(4, 2) | boolean | boolean
--   NULL | NULL | NULL | NULL | NULL | NULL
SELECT name FROM nation WHERE nationkey = 3e0 OR nationkey = 4.0 OR nationkey = TINYINT '5' OR nationkey = REAL '6'
  OR nationkey = 7.5;
-- returns: varchar(25)
--   CANADA
--   EGYPT
--   ETHIOPIA
--   FRANCE
SELECT count_if(linenumber > 2.5), count_if(linenumber >= 2.5e0), count_if(linenumber = 2.5),
  count_if(linenumber <> 2.5), count_if(linenumber < 5000000000), count_if(linenumber > -1e300)
  FROM lineitem WHERE orderkey < 100;
-- returns: bigint | bigint | bigint | bigint | bigint | bigint
--   57 | 57 | 0 | 105 | 105 | 105
SELECT b, b = d, b = r, b > d
  FROM (VALUES (9007199254740993, 9007199254740992e0, REAL '1'), (16777217, 16777217e0, REAL '16777216'),
  (NULL, 1e0, REAL '1')) t(b, d, r);
-- returns: bigint | boolean | boolean | boolean
--   16777217         | true | true  | false
--   9007199254740993 | true | false | false
--   NULL             | NULL | NULL  | NULL
SELECT REAL '0.1' = 0.1e0, REAL '0.5' = 0.5e0, REAL '0.1' = 0.1, 0.1 = 0.1e0, 0.1e0 + 0.2e0 = 0.3e0, 0.1 + 0.2 = 0.3;
-- returns: boolean | boolean | boolean | boolean | boolean | boolean
--   false | true | true | true | false | true
SELECT count_if(orderdate = TIMESTAMP '1996-01-02 00:00:00'), count_if(orderdate = TIMESTAMP '1996-01-02 00:00:01'),
  count_if(orderdate < TIMESTAMP '1992-01-03 12:00:00'), count_if(orderdate >= TIMESTAMP '1998-08-01 00:00:00.001')
  FROM orders;
-- returns: bigint | bigint | bigint | bigint
--   2 | 0 | 22 | 7
SELECT a, b, a = b, a <> b, a != b, a < b, a <= b, a > b, a >= b
  FROM (VALUES (1, 1), (1, 2), (2, -1), (NULL, 1), (1, NULL), (NULL, NULL), (-2147483648, 2147483647)) t(a, b);
-- returns: integer | integer | boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   -2147483648 | 2147483647 | false | true  | true  | true  | true  | false | false
--   1           | 1          | true  | false | false | false | true  | false | true
--   1           | 2          | false | true  | true  | true  | true  | false | false
--   1           | NULL       | NULL  | NULL  | NULL  | NULL  | NULL  | NULL  | NULL
--   2           | -1         | false | true  | true  | false | false | true  | true
--   NULL        | 1          | NULL  | NULL  | NULL  | NULL  | NULL  | NULL  | NULL
--   NULL        | NULL       | NULL  | NULL  | NULL  | NULL  | NULL  | NULL  | NULL
SELECT a, b, a = b, a < b, a >= b
  FROM (VALUES ('a', 'A'), ('', 'a'), ('abc', 'abd'), ('10', '9'), ('é', 'z'), ('🙂', U&'\FFFD'),
  ('a prefix longer than twelve 1', 'a prefix longer than twelve 2'), ('a', NULL)) t(a, b);
-- returns: varchar(29) | varchar(29) | boolean | boolean | boolean
--   ""                            | a                             | false | true  | false
--   10                            | 9                             | false | true  | false
--   a                             | A                             | false | false | true
--   a                             | NULL                          | NULL  | NULL  | NULL
--   a prefix longer than twelve 1 | a prefix longer than twelve 2 | false | true  | false
--   abc                           | abd                           | false | true  | false
--   é                             | z                             | false | false | true
--   🙂                             | �                             | false | false | true
SELECT NULL AND false, NULL OR true, NULL AND true, NULL OR false, true OR false AND false, NOT false AND false,
  NOT 1 = 2, NOT NULL IS NULL;
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   false | true | NULL | NULL | true | false | true | false
SELECT a = b, a < b, a > b
  FROM (VALUES (X'00', X'0000'), (X'7F', X'80'), (X'FF', X'0102'), (X'', X''), (X'01', NULL)) t(a, b);
-- returns: boolean | boolean | boolean
--   false | false | true
--   false | true  | false
--   false | true  | false
--   NULL  | NULL  | NULL
--   true  | false | false
SELECT DATE '2020-01-01' < DATE '2020-01-02', TIME '10:00:00.0' = TIME '10:00:00.000000',
  TIMESTAMP '2020-01-01 01:00 +01:00' = TIMESTAMP '2020-01-01 00:00 UTC', TIME '12:00+02:00' = TIME '10:00+00:00',
  INTERVAL '1' DAY = INTERVAL '24' HOUR, INTERVAL '1' YEAR > INTERVAL '11' MONTH;
-- returns: boolean | boolean | boolean | boolean | boolean | boolean
--   true | true | true | true | true | true
SELECT (1, 'a') = (1, 'a'), (1, 'a') < (1, 'b'), (2, 'a') <= (1, 'z'), (1, NULL) = (1, 2), (1, NULL) = (2, 2),
  (1, NULL) <> (2, NULL), (1, 2.0) = (BIGINT '1', 2e0);
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   true | true | false | NULL | false | true | true
SELECT x IS NULL, x IS NOT NULL, ROW(x) IS NULL, ARRAY[x] IS NULL, x + 1 IS NULL, (x = x) IS NULL, x = NULL
  FROM (VALUES 1, NULL) t(x);
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   false | true  | false | false | false | false | NULL
--   true  | false | false | false | true  | true  | NULL
SELECT x FROM (VALUES 1, 2, 3, NULL) t(x) WHERE NOT (x = 1 OR x > 2) OR x <> x;
-- returns: integer
--   2
SELECT 2 BETWEEN 2 AND 2, 2 BETWEEN 3 AND 1, 2 NOT BETWEEN 3 AND 1, NULL BETWEEN 1 AND 3, 5 BETWEEN NULL AND 3,
  2 BETWEEN NULL AND 3, 0 NOT BETWEEN 1 AND NULL;
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   true | false | true | NULL | false | NULL | true
SELECT x, lo, hi, x BETWEEN lo AND hi, x NOT BETWEEN lo AND hi
  FROM (VALUES (1, 1, 3), (3, 1, 3), (4, 1, 3), (2, NULL, 3), (4, NULL, 3), (0, 1, NULL), (NULL, 1, 3),
  (2, 3, 1)) t(x, lo, hi);
-- returns: integer | integer | integer | boolean | boolean
--   0    | 1    | NULL | false | true
--   1    | 1    | 3    | true  | false
--   2    | 3    | 1    | false | true
--   2    | NULL | 3    | NULL  | NULL
--   3    | 1    | 3    | true  | false
--   4    | 1    | 3    | false | true
--   4    | NULL | 3    | false | true
--   NULL | 1    | 3    | NULL  | NULL
SELECT 2 BETWEEN 1.5 AND 2.5e0, 'b' BETWEEN 'a' AND 'bb', 'bb' BETWEEN 'a' AND 'b', true BETWEEN false AND true,
  DATE '2020-01-01' BETWEEN TIMESTAMP '2019-12-31 23:00' AND DATE '2020-01-01', 1 + 1 BETWEEN 1 AND 1 + 2 AND false,
  ARRAY[2] BETWEEN ARRAY[1, 9] AND ARRAY[2, 0];
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   true | true | false | true | true | false | true
SELECT count_if(discount BETWEEN 0.05 AND 0.07), count_if(shipdate BETWEEN commitdate AND receiptdate),
  count_if(shipmode NOT BETWEEN 'AIR' AND 'MAIL'), count_if(linenumber BETWEEN 1.5 AND 3.5),
  count_if(shipdate BETWEEN DATE '1995-01-01' AND DATE '1995-01-01' + INTERVAL '1' MONTH) FROM lineitem;
-- returns: bigint | bigint | bigint | bigint | bigint
--   16323 | 30956 | 34374 | 23617 | 736
SELECT x, x IN (1, 3), x NOT IN (1, 3), x IN (1, NULL), x NOT IN (1, NULL), x IN (1, 1, 1), x IN (2.0, 3.5, 1e0)
  FROM (VALUES 1, 2, 3, NULL) t(x);
-- returns: integer | boolean | boolean | boolean | boolean | boolean | boolean
--   1    | true  | false | true | false | true  | true
--   2    | false | true  | NULL | NULL  | false | true
--   3    | true  | false | NULL | NULL  | false | false
--   NULL | NULL  | NULL  | NULL | NULL  | NULL  | NULL
SELECT x, x IN (a, b), x NOT IN (a, b + 1, 9)
  FROM (VALUES (1, 1, NULL), (1, 2, NULL), (1, 2, 1), (3, 1, 2), (NULL, 1, 2), (9, NULL, NULL), (5, 0, 0)) t(x, a, b);
-- returns: integer | boolean | boolean
--   1    | NULL  | NULL
--   1    | true  | false
--   1    | true  | true
--   3    | false | false
--   5    | false | true
--   9    | NULL  | false
--   NULL | NULL  | NULL
SELECT count(*), sum(orderkey) FROM orders WHERE orderkey IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 32, 33, 34, 35, 36, 37,
  38, 39, 40, 64, 65, 66, 67, 68, 69, 70, 71, 72, 96, 97, 98, 99, 100, 59975, 60000, -1, 9223372036854775807,
  -9223372036854775808, NULL);
-- returns: bigint | bigint
--   30 | 121317
SELECT count(*) FROM nation WHERE nationkey NOT IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, NULL);
-- returns: bigint
--   0
SELECT (a, b) IN ((1, 'x'), (2, 'y')), (a, b) NOT IN ((1, 'x'), (2, 'y')), a, b
  FROM (VALUES (1, 'x'), (1, 'y'), (2, 'y'), (3, 'z')) t(a, b);
-- returns: boolean | boolean | integer | varchar(1)
--   false | true  | 1 | y
--   false | true  | 3 | z
--   true  | false | 1 | x
--   true  | false | 2 | y
SELECT DATE '2020-01-01' IN (TIMESTAMP '2020-01-01 00:00:00', DATE '2021-01-01'), true IN (false, NULL),
  X'01' IN (X'0100', X'01'), ARRAY[1] IN (ARRAY[2], ARRAY[1]), 1.10 IN (1.1, 2),
  TIMESTAMP '2020-01-01 01:00 +01:00' IN (TIMESTAMP '2020-01-01 00:00 UTC');
-- returns: boolean | boolean | boolean | boolean | boolean | boolean
--   true | NULL | true | true | true | true
SELECT x, CASE WHEN x < 0 THEN 'negative' WHEN x = 0 THEN 'zero' WHEN x < 10 THEN 'small' END,
  CASE WHEN x > 0 THEN 'yes' ELSE 'no' END, CASE WHEN x IS NULL THEN NULL ELSE x * 2 END
  FROM (VALUES -5, 0, 5, 50, NULL) t(x);
-- returns: integer | varchar(8) | varchar(3) | integer
--   -5   | negative | no  | -10
--   0    | zero     | no  | 0
--   5    | small    | yes | 10
--   50   | NULL     | yes | 100
--   NULL | NULL     | no  | NULL
SELECT x, CASE WHEN x = 0 THEN NULL ELSE 100 / x END, CASE x WHEN 0 THEN -1 ELSE 100 % x END,
  CASE WHEN x = 0 THEN 'z' WHEN 10 / x > 1 THEN 'big' ELSE 'small' END FROM (VALUES 0, 3, 30, NULL) t(x);
-- returns: integer | integer | integer | varchar(5)
--   0    | NULL | -1   | z
--   3    | 33   | 1    | big
--   30   | 3    | 10   | small
--   NULL | NULL | NULL | small
SELECT a, b FROM (VALUES (1, 5), (2, 5), (2, 50), (3, NULL), (NULL, 1)) t(a, b)
  WHERE CASE WHEN a = 1 THEN true WHEN a = 2 THEN b > 10 ELSE b < 10 END;
-- returns: integer | integer
--   1    | 5
--   2    | 50
--   NULL | 1
SELECT IF(true, 1), IF(false, 1), IF(NULL, 1, 2), IF(true, 1, 2.5), IF(false, 'abc', 'd'), IF(true, NULL, 1),
  IF(true, NULL), IF(1 < 2, REAL '1', BIGINT '2');
-- returns: integer | integer | integer | decimal(11, 1) | varchar(3) | integer | unknown | real
--   1 | NULL | 2 | 1.0 | d | NULL | NULL | 1.0
SELECT c, IF(c, a, b), IF(c, a), IF(NOT c, a, b), IF(b <> 0, a / b, 0)
  FROM (VALUES (true, 10, 0), (false, 10, 4), (NULL, 10, 5), (true, NULL, 1), (false, 1, NULL)) t(c, a, b);
-- returns: boolean | integer | integer | integer | integer
--   false | 4    | NULL | 10 | 2
--   false | NULL | NULL | 1  | 0
--   NULL  | 5    | NULL | 5  | 2
--   true  | 10   | 10   | 0  | 0
--   true  | NULL | NULL | 1  | NULL
SELECT linenumber, greatest(shipdate, commitdate, receiptdate),
  least(shipdate, commitdate, TIMESTAMP '1996-03-01 12:00:00'), greatest(tax, discount), least(shipmode, shipinstruct)
  FROM lineitem WHERE orderkey = 1;
-- returns: integer | date | timestamp(0) | double | varchar(25)
--   1 | 1996-03-22 | 1996-02-12 00:00:00 | 0.04 | DELIVER IN PERSON
--   2 | 1996-04-20 | 1996-02-28 00:00:00 | 0.09 | MAIL
--   3 | 1996-03-05 | 1996-01-29 00:00:00 | 0.1  | REG AIR
--   4 | 1996-05-16 | 1996-03-01 12:00:00 | 0.09 | AIR
--   5 | 1996-04-01 | 1996-03-01 12:00:00 | 0.1  | FOB
--   6 | 1996-02-07 | 1996-01-30 00:00:00 | 0.07 | DELIVER IN PERSON
SELECT x * x FROM (VALUES 3, 100000, NULL) t(x) WHERE x < 1000;
-- returns: integer
--   9

-- test: map
SELECT typeof(ARRAY[ARRAY[1], ARRAY[2e0]]), typeof(ARRAY[ROW(1, 'a'), ROW(2.5, 'bcd')]),
  typeof(coalesce(MAP(ARRAY[1], ARRAY['a']), MAP(ARRAY[BIGINT '1'], ARRAY['abc']))),
  typeof(coalesce(ARRAY[], ARRAY[DATE '2020-01-01']));
-- returns: varchar | varchar | varchar | varchar
--   array(array(double)) | array(row(decimal(11,1), varchar(3))) | map(bigint, varchar(3)) | array(date)
SELECT x, CASE WHEN x = 1 THEN ARRAY[1] WHEN x = 2 THEN ARRAY[2.5, NULL] ELSE ARRAY[] END,
  CASE x WHEN 1 THEN ROW(1, 'a') WHEN 2 THEN ROW(NULL, 'bcd') END, IF(x = 1, MAP(ARRAY['k'], ARRAY[x]))
  FROM (VALUES 1, 2, NULL) t(x);
-- returns: integer | array(decimal(11, 1)) | row(integer, varchar(3)) | map(varchar(1), integer)
--   1    | ["1.0"]       | [1, "a"]      | {"k": 1}
--   2    | ["2.5", null] | [null, "bcd"] | NULL
--   NULL | []            | NULL          | NULL

-- test: joins
SELECT a, b FROM (VALUES 1, 2, 3, NULL) l(a) JOIN (VALUES 1e0, 2.5e0, 3e0, NULL) r(b) ON a = b;
-- returns: integer | double
--   1 | 1.0
--   3 | 3.0
SELECT a, b, a AND b, a OR b, NOT a, a = b, a < b, a <> b
  FROM (VALUES true, false, NULL) l(a) CROSS JOIN (VALUES true, false, NULL) r(b);
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   false | false | false | false | true  | true  | false | false
--   false | NULL  | false | NULL  | true  | NULL  | NULL  | NULL
--   false | true  | false | true  | true  | false | true  | true
--   NULL  | false | false | NULL  | NULL  | NULL  | NULL  | NULL
--   NULL  | NULL  | NULL  | NULL  | NULL  | NULL  | NULL  | NULL
--   NULL  | true  | NULL  | true  | NULL  | NULL  | NULL  | NULL
--   true  | false | false | true  | false | false | false | true
--   true  | NULL  | NULL  | true  | false | NULL  | NULL  | NULL
--   true  | true  | true  | true  | false | true  | false | false
SELECT a, b, a IS DISTINCT FROM b, a IS NOT DISTINCT FROM b
  FROM (VALUES 'x', '', NULL) l(a) CROSS JOIN (VALUES 'x', 'yy', NULL) r(b);
-- returns: varchar(1) | varchar(2) | boolean | boolean
--   ""   | NULL | true  | false
--   ""   | x    | true  | false
--   ""   | yy   | true  | false
--   NULL | NULL | false | true
--   NULL | x    | true  | false
--   NULL | yy   | true  | false
--   x    | NULL | true  | false
--   x    | x    | false | true
--   x    | yy   | true  | false
SELECT a, b FROM (VALUES 1, 2, NULL) l(a) JOIN (VALUES BIGINT '2', 3, NULL) r(b) ON a IS NOT DISTINCT FROM b;
-- returns: integer | bigint
--   2    | 2
--   NULL | NULL

-- test: stored in a table
CREATE TABLE memory.$S.t (b bigint, d double, r real, v varchar(5), c char(4), s smallint);
INSERT INTO memory.$S.t VALUES (1, 2, 3.5, 'ab', 'cd', 7), (TINYINT '2', 1.25, 4, '', '', NULL);
-- updates: INSERT 2
SELECT * FROM memory.$S.t;
-- returns: bigint | double | real | varchar(5) | char(4) | smallint
--   1 | 2.0  | 3.5 | ab | "cd  " | 7
--   2 | 1.25 | 4.0 | "" | "    " | NULL

-- test: stored in a table, case 2
CREATE TABLE memory.$S.t (v varchar(3));
INSERT INTO memory.$S.t VALUES 'abc', 'é';
-- updates: INSERT 2
INSERT INTO memory.$S.t VALUES 'abcd';
-- fails: INVALID_CAST_ARGUMENT
SELECT * FROM memory.$S.t;
-- returns: varchar(3)
--   abc
--   é

-- test: grouping
SELECT a = b, a <> b, a IS DISTINCT FROM b
  FROM (VALUES (ARRAY[1, 2], ARRAY[1, 2]), (ARRAY[1, NULL], ARRAY[1, NULL]), (ARRAY[1, NULL], ARRAY[2, NULL]),
  (ARRAY[1], ARRAY[1, NULL]), (ARRAY[], ARRAY[]), (NULL, ARRAY[])) t(a, b);
-- returns: boolean | boolean | boolean
--   false | true  | true
--   false | true  | true
--   NULL  | NULL  | false
--   NULL  | NULL  | true
--   true  | false | false
--   true  | false | false
SELECT 1 IS DISTINCT FROM 1, 1 IS DISTINCT FROM NULL, NULL IS DISTINCT FROM NULL, NULL IS NOT DISTINCT
  FROM NULL, 1 IS NOT DISTINCT FROM 1.0, '' IS DISTINCT FROM NULL, false IS NOT DISTINCT FROM NULL;
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   false | true | false | true | true | true | false
SELECT orderstatus, count(*) FROM orders
  WHERE orderdate IN (DATE '1995-03-15', DATE '1996-01-02', DATE '1900-01-01') AND orderpriority NOT IN ('5-LOW',
  '4-NOT SPECIFIED') GROUP BY 1;
-- returns: varchar(1) | bigint
--   F | 1
--   O | 2
SELECT CASE WHEN acctbal < 0 THEN 'debt' WHEN acctbal < 5000 THEN CASE mktsegment WHEN 'BUILDING' THEN
  'mid-building' ELSE 'mid' END ELSE 'high' END AS band, count(*), sum(CASE WHEN nationkey < 5 THEN 1 ELSE 0 END),
  count(CASE WHEN nationkey = 7 THEN 1 END) FROM customer GROUP BY 1;
-- returns: varchar(12) | bigint | bigint | bigint
--   debt         | 139 | 37  | 4
--   high         | 659 | 127 | 22
--   mid          | 547 | 120 | 22
--   mid-building | 155 | 39  | 9
SELECT regionkey, try(100 / sum(regionkey))
  FROM nation GROUP BY regionkey HAVING coalesce(try(8 / regionkey), 9) > 2;
-- returns: bigint | bigint
--   0 | NULL
--   1 | 20
--   2 | 10

-- test: ordering, in order
-- ordered
SELECT name FROM region ORDER BY CASE name WHEN 'EUROPE' THEN 0 WHEN 'ASIA' THEN 1 END NULLS LAST, name DESC;
-- returns: varchar(25)
--   EUROPE
--   ASIA
--   MIDDLE EAST
--   AMERICA
--   AFRICA
SELECT x FROM (VALUES REAL '1', REAL 'NaN', NULL, REAL '-Infinity', REAL 'Infinity', REAL '-1') t(x) ORDER BY x DESC;
-- returns: real
--   NaN
--   Infinity
--   1.0
--   -1.0
--   -Infinity
--   NULL

-- test: trim
SELECT a / nullif(b, 0), nullif(a, b), coalesce(nullif(trim(s), ''), 'blank'), nullif(s, 'N/A')
  FROM (VALUES (10, 4, ' x '), (10, 0, '  '), (3, 3, 'N/A'), (NULL, 1, NULL), (1, NULL, '')) t(a, b, s);
-- returns: integer | integer | varchar(5) | varchar(3)
--   1    | NULL | N/A   | NULL
--   2    | 10   | x     | " x "
--   NULL | 1    | blank | ""
--   NULL | 10   | blank | "  "
--   NULL | NULL | blank | NULL

-- test: subscripts
SELECT nullif(ARRAY[1, 2], ARRAY[1, 2]), nullif(ARRAY[1], ARRAY[2]), nullif((1, 'a'), (1, 'a')),
  nullif(DATE '2020-01-01', TIMESTAMP '2020-01-01 00:00'), nullif(DATE '2020-01-01', TIMESTAMP '2020-01-01 00:01'),
  nullif(true, false), nullif(1.50, 1.5);
-- returns: array(integer) | array(integer) | row(integer, varchar(1)) | date | date | boolean | decimal(3, 2)
--   NULL | [1] | NULL | NULL | 2020-01-01 | true | NULL

-- test: chr
SELECT try(ARRAY[1, 2][i]), try(chr(i * 500000)), try(from_base('z1', i * 12)), try(split_part('a,b', ',', i))
  FROM (VALUES 0, 1, 3, NULL) t(i);
-- returns: integer | varchar(1) | bigint | varchar(3)
--   1    | "\ud9a8\udd20" | NULL | a
--   NULL | "\u0000"       | NULL | NULL
--   NULL | NULL           | 1261 | NULL
--   NULL | NULL           | NULL | NULL

-- test: transform
SELECT try(transform(a, x -> 10 / x)), transform(a, x -> try(10 / x))
  FROM (VALUES ARRAY[1, 2], ARRAY[5, 0], ARRAY[NULL], NULL) t(a);
-- returns: array(integer) | array(integer)
--   NULL    | NULL
--   NULL    | [2, null]
--   [10, 5] | [10, 5]
--   [null]  | [null]

-- test: infinity
SELECT nan(), infinity(), -infinity(), 1e0 / 0, -1e0 / 0, 0e0 / 0, 5e0 % 0, REAL '1' / 0;
-- returns: double | double | double | double | double | double | double | real
--   NaN | Infinity | -Infinity | Infinity | -Infinity | NaN | NaN | Infinity
SELECT a, b, a + b, a - b, a * b, a / b, a % b
  FROM (VALUES (infinity(), infinity()), (infinity(), 0e0), (3e0, -infinity()), (nan(), 1e0), (1e308, 1e308),
  (-5.5e0, 2e0), (nan(), NULL)) t(a, b);
-- returns: double | double | double | double | double | double | double
--   -5.5     | 2.0       | -3.5      | -7.5     | -11.0     | -2.75    | -1.5
--   3.0      | -Infinity | -Infinity | Infinity | -Infinity | -0.0     | 3.0
--   1e+308   | 1e+308    | Infinity  | 0.0      | Infinity  | 1.0      | 0.0
--   Infinity | 0.0       | Infinity  | Infinity | NaN       | Infinity | NaN
--   Infinity | Infinity  | Infinity  | NaN      | Infinity  | NaN      | NaN
--   NaN      | 1.0       | NaN       | NaN      | NaN       | NaN      | NaN
--   NaN      | NULL      | NULL      | NULL     | NULL      | NULL     | NULL
SELECT nan() = nan(), nan() IN (nan(), 1), nan() NOT IN (1, 2), nan() BETWEEN -infinity() AND infinity(),
  nullif(nan(), nan()), CASE nan() WHEN nan() THEN 1 ELSE 0 END, REAL 'NaN' IS NOT DISTINCT
  FROM nan(), ARRAY[nan()] = ARRAY[nan()];
-- returns: boolean | boolean | boolean | boolean | double | integer | boolean | boolean
--   false | false | true | false | NaN | 0 | true | false
SELECT x FROM (VALUES nan(), 1e0, -1e0, infinity(), NULL) t(x) WHERE NOT (x > 0);
-- returns: double
--   -1.0
--   NaN
SELECT x + 0e0, count(*) FROM (VALUES nan(), 0e0 / 0, 0e0, -0e0, infinity(), 1e0 / 0, NULL) t(x) GROUP BY x;
-- returns: double | bigint
--   0.0      | 2
--   Infinity | 2
--   NaN      | 2
--   NULL     | 1
SELECT l.i, r.j FROM (VALUES (1, nan()), (2, 0e0), (3, infinity())) l(i, x) JOIN (VALUES (1, nan()), (2, -0e0),
  (3, infinity())) r(j, y) ON x = y;
-- returns: integer | integer
--   2 | 2
--   3 | 3
SELECT least(1e0, nan()), least(nan(), infinity()), greatest(infinity(), 1e308), least(-infinity(), 0),
  DOUBLE 'NaN', DOUBLE '-Infinity', coalesce(nan(), 1);
-- returns: double | double | double | double | double | double | double
--   1.0 | Infinity | Infinity | -Infinity | NaN | -Infinity | NaN

-- test: infinity, in order
-- ordered
SELECT x FROM (VALUES 1e0, nan(), NULL, -infinity(), infinity(), -1e0, 0e0) t(x) ORDER BY x;
-- returns: double
--   -Infinity
--   -1.0
--   0.0
--   1.0
--   Infinity
--   NaN
--   NULL

-- test: nan
SELECT count(DISTINCT x), min(x), sum(x), avg(x), count(x) FROM (VALUES 2e0, nan(), nan(), -3e0, NULL) t(x);
-- returns: bigint | double | double | double | bigint
--   3 | -3.0 | NaN | NaN | 4
