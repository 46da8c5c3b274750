-- Decimal arithmetic follows the rules from before Trino 477 here.
-- session: legacy_arithmetic_decimal_operators=true

-- test: abs
SELECT abs(TINYINT '-127'), abs(SMALLINT '-5'), abs(-2147483647), abs(-9223372036854775807), abs(REAL '-1.5'),
  abs(-2.5e0), abs(-0.75), abs(CAST(NULL AS bigint));
-- returns: tinyint | smallint | integer | bigint | real | double | decimal(2, 2) | bigint
--   127 | 5 | 2147483647 | 9223372036854775807 | 1.5 | 2.5 | 0.75 | NULL
SELECT abs(x) FROM (VALUES -1, -2147483648) t(x);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE

-- test: sign
SELECT abs(i), sign(i), abs(d), sign(d)
  FROM (VALUES (-7, -0.001e0), (0, 0e0), (7, 1e300), (NULL, nan()), (-1, -infinity()), (1, NULL)) t(i, d);
-- returns: integer | integer | double | double
--   0    | 0    | 0.0      | 0.0
--   1    | -1   | Infinity | -1.0
--   1    | 1    | NULL     | NULL
--   7    | -1   | 0.001    | -1.0
--   7    | 1    | 1e+300   | 1.0
--   NULL | NULL | NaN      | NaN
SELECT custkey, abs(acctbal), sign(acctbal), truncate(acctbal), round(acctbal - floor(acctbal), 2),
  CAST(round(acctbal) AS integer) FROM customer WHERE custkey BETWEEN 9 AND 12;
-- returns: bigint | double | double | double | double | integer
--   9  | 8324.07 | 1.0  | 8324.0 | 0.07 | 8324
--   10 | 2753.54 | 1.0  | 2753.0 | 0.54 | 2754
--   11 | 272.6   | -1.0 | -272.0 | 0.4  | -273
--   12 | 3396.49 | 1.0  | 3396.0 | 0.49 | 3396

-- test: ceiling
SELECT x, ceil(x), ceiling(x), floor(x), truncate(x), round(x)
  FROM (VALUES 0e0, 0.5e0, -0.5e0, 1.5e0, 2.5e0, -2.5e0, 7.999e0, -7.001e0, 123456789012.5e0, NULL) t(x);
-- returns: double | double | double | double | double | double
--   -7.001         | -7.0           | -7.0           | -8.0           | -7.0           | -7.0
--   -2.5           | -2.0           | -2.0           | -3.0           | -2.0           | -3.0
--   -0.5           | -0.0           | -0.0           | -1.0           | -0.0           | -1.0
--   0.0            | 0.0            | 0.0            | 0.0            | 0.0            | 0.0
--   0.5            | 1.0            | 1.0            | 0.0            | 0.0            | 1.0
--   1.5            | 2.0            | 2.0            | 1.0            | 1.0            | 2.0
--   2.5            | 3.0            | 3.0            | 2.0            | 2.0            | 3.0
--   7.999          | 8.0            | 8.0            | 7.0            | 7.0            | 8.0
--   123456789012.5 | 123456789013.0 | 123456789013.0 | 123456789012.0 | 123456789012.0 | 123456789013.0
--   NULL           | NULL           | NULL           | NULL           | NULL           | NULL
SELECT ceil(TINYINT '5'), floor(SMALLINT '-5'), ceiling(7), floor(9223372036854775807), round(TINYINT '-5'),
  round(7), round(9223372036854775807), ceil(7 / 2);
-- returns: tinyint | smallint | integer | bigint | tinyint | integer | bigint | integer
--   5 | -5 | 7 | 9223372036854775807 | -5 | 7 | 9223372036854775807 | 3

-- test: ceil
SELECT x, ceil(x), floor(x), truncate(x), round(x), round(x, 1)
  FROM (VALUES REAL '0.5', REAL '-0.5', REAL '2.25', REAL '-2.75', REAL '1000.125', NULL) t(x);
-- returns: real | real | real | real | real | real
--   -2.75    | -2.0   | -3.0   | -2.0   | -3.0   | -2.8
--   -0.5     | -0.0   | -1.0   | -0.0   | -1.0   | -0.5
--   0.5      | 1.0    | 0.0    | 0.0    | 1.0    | 0.5
--   2.25     | 3.0    | 2.0    | 2.0    | 2.0    | 2.3
--   1000.125 | 1001.0 | 1000.0 | 1000.0 | 1000.0 | 1000.1
--   NULL     | NULL   | NULL   | NULL   | NULL   | NULL
SELECT ceil(x), floor(x), truncate(x), round(x), round(x, 2)
  FROM (VALUES nan(), infinity(), -infinity(), 1e15, -1e-300) t(x);
-- returns: double | double | double | double | double
--   -0.0               | -1.0               | -0.0               | -0.0               | -0.0
--   1000000000000000.0 | 1000000000000000.0 | 1000000000000000.0 | 1000000000000000.0 | 1000000000000000.0
--   -Infinity          | -Infinity          | -Infinity          | -Infinity          | -Infinity
--   Infinity           | Infinity           | Infinity           | Infinity           | Infinity
--   NaN                | NaN                | NaN                | NaN                | NaN
SELECT floor(totalprice / 100000) * 100000 bucket, count(*), round(avg(totalprice), 2), ceil(max(totalprice)),
  round(min(totalprice), -2) FROM orders GROUP BY 1;
-- returns: double | bigint | double | double | double
--   0.0      | 5319 | 54817.18  | 99991.0  | 900.0
--   100000.0 | 5871 | 148441.36 | 199918.0 | 100000.0
--   200000.0 | 3278 | 240539.2  | 299998.0 | 200000.0
--   300000.0 | 516  | 327881.36 | 397798.0 | 300000.0
--   400000.0 | 16   | 415673.26 | 466002.0 | 400200.0

-- test: round
SELECT n, round(98765.4321e0, n), round(REAL '8765.25', n), round(98765, n), round(BIGINT '-98765', n)
  FROM (VALUES -6, -5, -2, -1, 0, 1, 3, NULL) t(n);
-- returns: integer | double | real | integer | bigint
--   -6   | 0.0               | 0.0     | 0      | 0
--   -5   | 99999.99999999999 | 0.0     | 100000 | -100000
--   -2   | 98800.0           | 8800.0  | 98800  | -98800
--   -1   | 98770.0           | 8770.0  | 98770  | -98770
--   0    | 98765.0           | 8765.0  | 98765  | -98765
--   1    | 98765.4           | 8765.3  | 98765  | -98765
--   3    | 98765.432         | 8765.25 | 98765  | -98765
--   NULL | NULL              | NULL    | NULL   | NULL
SELECT x, round(x, -1), round(x, -2), round(x, 2)
  FROM (VALUES 0, 4, 5, -5, 15, 25, -149, 150, 2000000049, NULL) t(x);
-- returns: integer | integer | integer | integer
--   -149       | -150       | -100       | -149
--   -5         | -10        | 0          | -5
--   0          | 0          | 0          | 0
--   4          | 0          | 0          | 4
--   5          | 10         | 0          | 5
--   15         | 20         | 0          | 15
--   25         | 30         | 0          | 25
--   150        | 150        | 200        | 150
--   2000000049 | 2000000050 | 2000000000 | 2000000049
--   NULL       | NULL       | NULL       | NULL
SELECT round(TINYINT '115', -1), round(SMALLINT '-32449', -2), round(9223372036854775807, -18),
  round(123456789012345678, -9);
-- returns: tinyint | smallint | bigint | bigint
--   120 | -32400 | 9000000000000000000 | 123456789000000000
SELECT round(1.005e0, 2), round(2.675e0, 2), round(1.45e0, 1), round(0.1e0 + 0.2e0, 10), round(1e0 / 3, 15),
  round(5e-8, 7), round(1e18, 2);
-- returns: double | double | double | double | double | double | double
--   1.0 | 2.68 | 1.5 | 0.3 | 0.333333333333333 | 1e-07 | 1e+18

-- test: mod
SELECT mod(orderkey, 7), mod(mod(-orderkey, 7) + 7, 7), count(*) FROM orders GROUP BY 1, 2;
-- returns: bigint | bigint | bigint
--   0 | 0 | 2142
--   1 | 6 | 2143
--   2 | 5 | 2143
--   3 | 4 | 2143
--   4 | 3 | 2143
--   5 | 2 | 2143
--   6 | 1 | 2143
SELECT regionkey, mod(10, nullif(regionkey, 0)), try(10 % regionkey), mod(regionkey, 1.5), mod(regionkey, 2.5e0)
  FROM region;
-- returns: bigint | bigint | bigint | decimal(2, 1) | double
--   0 | NULL | NULL | 0.0 | 0.0
--   1 | 0    | 0    | 1.0 | 1.0
--   2 | 0    | 0    | 0.5 | 2.0
--   3 | 1    | 1    | 0.0 | 0.5
--   4 | 2    | 2    | 1.0 | 1.5

-- test: e
SELECT pi(), e(), 2 * pi(), ln(e()), exp(1) - e(), typeof(pi());
-- returns: double | double | double | double | double | varchar
--   3.141592653589793 | 2.718281828459045 | 6.283185307179586 | 1.0 | 0.0 | double

-- test: cbrt
SELECT sqrt(16), sqrt(BIGINT '10000000000'), sqrt(REAL '2.25'), sqrt(6.25), cbrt(TINYINT '-8'), exp(0), ln(1),
  sqrt(NULL);
-- returns: double | double | double | double | double | double | double | double
--   4.0 | 100000.0 | 1.5 | 2.5 | -2.0 | 1.0 | 0.0 | NULL

-- test: pow
SELECT power(2, 10), pow(2, -2), power(9, 0.5), pow(-2, 3), pow(10, 18), power(REAL '1.5', 2), pow(2, 63),
  pow(NULL, 0);
-- returns: double | double | double | double | double | double | double | double
--   1024.0 | 0.25 | 3.0 | -8.0 | 1e+18 | 2.25 | 9.223372036854776e+18 | NULL
SELECT mktsegment, exp(avg(ln(acctbal))), sqrt(sum(pow(acctbal, 2)) / count(*)),
  pow(max(acctbal) / min(acctbal), 1e0 / 5) - 1, avg(1 / (1 + exp(-acctbal / 5000)))
  FROM customer WHERE acctbal > 0 GROUP BY 1;
-- returns: varchar(10) | double | double | double | double
--   AUTOMOBILE | 3621.004516125593  | 5955.278764248591 | 3.9294299158045467 | 0.7213611809626963
--   BUILDING   | 3546.6241090000417 | 5732.92781530991  | 2.4878810508598876 | 0.7148689505734834
--   FURNITURE  | 3696.962654564269  | 5684.841658227757 | 6.203179826489155  | 0.7157457585165476
--   HOUSEHOLD  | 3736.945893951692  | 5549.119474432484 | 2.1493010511712574 | 0.7125056622343346
--   MACHINERY  | 3524.6855967920246 | 5709.986518282809 | 5.343442198455973  | 0.7134630888985581

-- test: power
SELECT a, b, power(a, b) FROM (VALUES (0e0, 0e0), (0e0, -1e0), (-0e0, -1e0), (-8e0, 1e0 / 3), (-1e0, 1e10),
  (10e0, 309e0), (-10e0, 309e0), (10e0, -400e0), (nan(), 0e0), (2e0, nan()), (0.5e0, infinity()), (infinity(), -1e0),
  (2e0, NULL)) t(a, b);
-- returns: double | double | double
--   -10.0    | 309.0              | -Infinity
--   -8.0     | 0.3333333333333333 | NaN
--   -1.0     | 10000000000.0      | 1.0
--   -0.0     | -1.0               | -Infinity
--   0.0      | -1.0               | Infinity
--   0.0      | 0.0                | 1.0
--   0.5      | Infinity           | 0.0
--   2.0      | NaN                | NaN
--   2.0      | NULL               | NULL
--   10.0     | -400.0             | 0.0
--   10.0     | 309.0              | Infinity
--   Infinity | -1.0               | 0.0
--   NaN      | 0.0                | 1.0
SELECT power(a, b) FROM (VALUES (1e0, nan()), (1e0, infinity()), (-1e0, -infinity()), (1e0, 1e308)) t(a, b);
-- returns: double
--   1.0
--   NaN
--   NaN
--   NaN

-- test: exp
SELECT x, exp(x) FROM (VALUES 0e0, 1e0, -1e0, 0.001e0, 709e0, 710e0, -800e0, infinity(), -infinity(), nan(),
  NULL) t(x);
-- returns: double | double
--   -800.0    | 0.0
--   -1.0      | 0.36787944117144233
--   0.0       | 1.0
--   0.001     | 1.0010005001667084
--   1.0       | 2.718281828459045
--   709.0     | 8.218407461554972e+307
--   710.0     | Infinity
--   -Infinity | 0.0
--   Infinity  | Infinity
--   NaN       | NaN
--   NULL      | NULL

-- test: log2
SELECT x, ln(x), log2(x), log10(x)
  FROM (VALUES 1e0, 2e0, 0.125e0, 1000e0, 1e-300, 0e0, -1e0, infinity(), nan(), NULL) t(x);
-- returns: double | double | double | double
--   -1.0     | NaN                 | NaN                | NaN
--   0.0      | -Infinity           | -Infinity          | -Infinity
--   1e-300   | -690.7755278982137  | -996.5784284662087 | -300.0
--   0.125    | -2.0794415416798357 | -3.0               | -0.9030899869919435
--   1.0      | 0.0                 | 0.0                | 0.0
--   2.0      | 0.6931471805599453  | 1.0                | 0.3010299956639812
--   1000.0   | 6.907755278982137   | 9.965784284662087  | 3.0
--   Infinity | Infinity            | Infinity           | Infinity
--   NaN      | NaN                 | NaN                | NaN
--   NULL     | NULL                | NULL               | NULL
SELECT x, floor(log10(x)) + 1, CAST(power(10, floor(log10(x))) AS bigint), CAST(round(log2(x)) AS integer)
  FROM (VALUES 1, 9, 10, 999, 1000, 1000000, 1000000000000000, NULL) t(x);
-- returns: bigint | double | bigint | integer
--   1                | 1.0  | 1                | 0
--   9                | 1.0  | 1                | 3
--   10               | 2.0  | 10               | 3
--   999              | 3.0  | 100              | 10
--   1000             | 4.0  | 1000             | 10
--   1000000          | 7.0  | 1000000          | 20
--   1000000000000000 | 16.0 | 1000000000000000 | 50
--   NULL             | NULL | NULL             | NULL

-- test: log
SELECT b, x, log(b, x) FROM (VALUES (2e0, 1024e0), (10e0, 0.01e0), (0.5e0, 8e0), (7e0, 1e0), (1e0, 5e0), (1e0, 1e0),
  (0e0, 5e0), (-2e0, 4e0), (2e0, 0e0), (NULL, 1e0)) t(b, x);
-- returns: double | double | double
--   -2.0 | 4.0    | NaN
--   0.0  | 5.0    | -0.0
--   0.5  | 8.0    | -3.0
--   1.0  | 1.0    | NaN
--   1.0  | 5.0    | Infinity
--   2.0  | 0.0    | -Infinity
--   2.0  | 1024.0 | 10.0
--   7.0  | 1.0    | 0.0
--   10.0 | 0.01   | -1.9999999999999996
--   NULL | 1.0    | NULL
SELECT log(100);
-- fails: FUNCTION_NOT_FOUND

-- test: tan
SELECT x, sin(x), cos(x), tan(x) FROM (VALUES 0e0, 0.5e0, -1e0, pi() / 4, pi(), 100e0, 1e10, infinity(), nan(),
  NULL) t(x);
-- returns: double | double | double | double
--   -1.0               | -0.8414709848078965    | 0.5403023058681398 | -1.5574077246549023
--   0.0                | 0.0                    | 1.0                | 0.0
--   0.5                | 0.479425538604203      | 0.8775825618903728 | 0.5463024898437905
--   0.7853981633974483 | 0.7071067811865475     | 0.7071067811865476 | 0.9999999999999999
--   3.141592653589793  | 1.2246467991473532e-16 | -1.0               | -1.2246467991473532e-16
--   100.0              | -0.5063656411097588    | 0.8623188722876839 | -0.5872139151569291
--   10000000000.0      | -0.4875060250875107    | 0.873119622676856  | -0.5583496378112418
--   Infinity           | NaN                    | NaN                | NaN
--   NaN                | NaN                    | NaN                | NaN
--   NULL               | NULL                   | NULL               | NULL
SELECT sin(1), cos(TINYINT '2'), tan(0.25), atan(REAL '1'), atan2(3, 4), degrees(pi()), radians(45), cosh(NULL);
-- returns: double | double | double | double | double | double | double | double
--   0.8414709848078965 | -0.4161468365471424 | 0.25534192122103627 | 0.7853981633974483 | 0.6435011087932844 | 180.0 | 0.7853981633974483 | NULL

-- test: acos
SELECT x, asin(x), acos(x), atan(x)
  FROM (VALUES 0e0, 0.5e0, -0.5e0, 1e0, -1e0, 1.0001e0, -infinity(), nan(), NULL) t(x);
-- returns: double | double | double | double
--   -1.0      | -1.5707963267948966 | 3.141592653589793  | -0.7853981633974483
--   -0.5      | -0.5235987755982989 | 2.0943951023931957 | -0.4636476090008061
--   0.0       | 0.0                 | 1.5707963267948966 | 0.0
--   0.5       | 0.5235987755982989  | 1.0471975511965979 | 0.4636476090008061
--   1.0       | 1.5707963267948966  | 0.0                | 0.7853981633974483
--   1.0001    | NaN                 | NaN                | 0.7854481608975317
--   -Infinity | NaN                 | NaN                | -1.5707963267948966
--   NaN       | NaN                 | NaN                | NaN
--   NULL      | NULL                | NULL               | NULL

-- test: atan2
SELECT y, x, atan2(y, x) FROM (VALUES (1e0, 1e0), (1e0, -1e0), (-1e0, -1e0), (0e0, 0e0), (0e0, -1e0), (-0e0, -1e0),
  (2e0, 0e0), (infinity(), infinity()), (nan(), 1e0), (1e0, NULL)) t(y, x);
-- returns: double | double | double
--   -1.0     | -1.0     | -2.356194490192345
--   -0.0     | -1.0     | -3.141592653589793
--   0.0      | -1.0     | 3.141592653589793
--   0.0      | 0.0      | 0.0
--   1.0      | -1.0     | 2.356194490192345
--   1.0      | 1.0      | 0.7853981633974483
--   1.0      | NULL     | NULL
--   2.0      | 0.0      | 1.5707963267948966
--   Infinity | Infinity | 0.7853981633974483
--   NaN      | 1.0      | NaN

-- test: sinh
SELECT x, sinh(x), cosh(x), tanh(x)
  FROM (VALUES 0e0, 0.1e0, -2e0, 20e0, 711e0, -711e0, infinity(), nan(), NULL) t(x);
-- returns: double | double | double | double
--   -711.0   | -Infinity           | Infinity           | -1.0
--   -2.0     | -3.626860407847019  | 3.7621956910836314 | -0.9640275800758169
--   0.0      | 0.0                 | 1.0                | 0.0
--   0.1      | 0.10016675001984403 | 1.0050041680558035 | 0.09966799462495582
--   20.0     | 242582597.70489514  | 242582597.70489514 | 1.0
--   711.0    | Infinity            | Infinity           | 1.0
--   Infinity | Infinity            | Infinity           | 1.0
--   NaN      | NaN                 | NaN                | NaN
--   NULL     | NULL                | NULL               | NULL

-- test: degrees
SELECT x, radians(x), degrees(x), degrees(radians(x))
  FROM (VALUES 0e0, 1e0, 90e0, -180e0, 720e0, infinity(), NULL) t(x);
-- returns: double | double | double | double
--   -180.0   | -3.141592653589793   | -10313.240312354817 | -180.0
--   0.0      | 0.0                  | 0.0                 | 0.0
--   1.0      | 0.017453292519943295 | 57.29577951308232   | 1.0
--   90.0     | 1.5707963267948966   | 5156.620156177409   | 90.0
--   720.0    | 12.566370614359172   | 41252.96124941927   | 720.0
--   Infinity | Infinity             | Infinity            | Infinity
--   NULL     | NULL                 | NULL                | NULL

-- test: asin
SELECT city, 2 * 6371 * asin(sqrt(pow(sin(radians(lat - 52.52) / 2),
  2) + cos(radians(52.52)) * cos(radians(lat)) * pow(sin(radians(lon - 13.405) / 2), 2)))
  FROM (VALUES ('Lisbon', 38.722, -9.139), ('Sydney', -33.869, 151.209), ('Berlin', 52.520, 13.405),
  ('Nowhere', NULL, NULL)) t(city, lat, lon);
-- returns: varchar(7) | double
--   Berlin  | 0.0
--   Lisbon  | 2312.130668472383
--   Nowhere | NULL
--   Sydney  | 16094.496045980582

-- test: is_infinite
SELECT is_nan(REAL 'NaN'), is_nan(REAL '1'), is_infinite(REAL '-Infinity'), is_finite(5), is_finite(1.5),
  is_nan(sqrt(-1)), is_infinite(ln(0)), is_nan(infinity() - infinity());
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   true | false | true | true | true | true | true | true
SELECT count(*), count_if(is_nan(r)), count_if(is_infinite(r)), avg(r) FILTER (WHERE is_finite(r)),
  sum(IF(is_finite(r), r, 0)) FROM (SELECT tax / discount r FROM lineitem WHERE orderkey < 2000);
-- returns: bigint | bigint | bigint | double | double
--   2003 | 17 | 170 | 1.1755323054331874 | 2134.7666666666682

-- test: width_bucket
SELECT x, width_bucket(x, 0, 100, 4), width_bucket(x, 100.5, -0.5, 4), width_bucket(x, -1.5, 1.5, 1)
  FROM (VALUES -1e0, 0e0, 24.9e0, 25e0, 60e0, 99.999e0, 100e0, 1e9, infinity(), -infinity(), NULL) t(x);
-- returns: double | bigint | bigint | bigint
--   -1.0         | 0    | 5    | 1
--   0.0          | 1    | 4    | 1
--   24.9         | 1    | 3    | 2
--   25.0         | 2    | 3    | 2
--   60.0         | 3    | 2    | 2
--   99.999       | 4    | 1    | 2
--   100.0        | 5    | 1    | 2
--   1000000000.0 | 5    | 0    | 2
--   -Infinity    | 0    | 5    | 0
--   Infinity     | 5    | 0    | 2
--   NULL         | NULL | NULL | NULL
SELECT x, width_bucket(x, ARRAY[0, 10, 100]), width_bucket(x, ARRAY[5.5])
  FROM (VALUES -0.1e0, 0e0, 5.5e0, 10e0, 99.9e0, 100e0, infinity(), NULL) t(x);
-- returns: double | bigint | bigint
--   -0.1     | 0    | 0
--   0.0      | 1    | 0
--   5.5      | 1    | 1
--   10.0     | 2    | 1
--   99.9     | 2    | 1
--   100.0    | 3    | 1
--   Infinity | 3    | 1
--   NULL     | NULL | NULL
SELECT try(width_bucket(x, lo, hi, n)) FROM (VALUES (1e0, 0e0, 2e0, 2), (1e0, 2e0, 2e0, 2), (nan(), 0e0, 2e0, 2),
  (1e0, 0e0, infinity(), 2), (1e0, 0e0, 2e0, -1), (1e0, 0e0, 2e0, NULL)) t(x, lo, hi, n);
-- returns: bigint
--   2
--   NULL
--   NULL
--   NULL
--   NULL
--   NULL
SELECT width_bucket(5, 0, 10, 0);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT width_bucket(5, ARRAY[10, 7, 1]);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: to_base
SELECT x, to_base(x, 2), to_base(x, 8), to_base(x, 10), to_base(x, 16), to_base(x, 36)
  FROM (VALUES 0, 1, 35, 255, -255, 9223372036854775807, -4611686018427387904, NULL) t(x);
-- returns: bigint | varchar(64) | varchar(64) | varchar(64) | varchar(64) | varchar(64)
--   -4611686018427387904 | -100000000000000000000000000000000000000000000000000000000000000 | -400000000000000000000 | -4611686018427387904 | -4000000000000000 | -z1ci99jj7474
--   -255                 | -11111111 | -377                   | -255                 | -ff               | -73
--   0                    | 0 | 0                      | 0                    | 0                 | 0
--   1                    | 1 | 1                      | 1                    | 1                 | 1
--   35                   | 100011 | 43                     | 35                   | 23                | z
--   255                  | 11111111 | 377                    | 255                  | ff                | 73
--   9223372036854775807  | 111111111111111111111111111111111111111111111111111111111111111 | 777777777777777777777  | 9223372036854775807  | 7fffffffffffffff  | 1y2p0ij32e8e7
--   NULL                 | NULL | NULL                   | NULL                 | NULL              | NULL

-- test: from_base
SELECT s, r, from_base(s, r) FROM (VALUES ('1011', 2), ('-777', 8), ('+42', 10), ('fF', 16), ('000z', 36),
  ('7fffffffffffffff', 16), ('-8000000000000000', 16), (NULL, 2), ('1', NULL)) t(s, r);
-- returns: varchar(17) | integer | bigint
--   +42               | 10   | 42
--   -777              | 8    | -511
--   -8000000000000000 | 16   | -9223372036854775808
--   000z              | 36   | 35
--   1                 | NULL | NULL
--   1011              | 2    | 11
--   7fffffffffffffff  | 16   | 9223372036854775807
--   NULL              | 2    | NULL
--   fF                | 16   | 255
SELECT s, try(from_base(s, 16))
  FROM (VALUES '', '-', '0x1f', ' 1f', '1.8', 'g', '8000000000000000', 'ffffffffffffffff', 'c0de') t(s);
-- returns: varchar(16) | bigint
--   ""               | NULL
--   " 1f"            | NULL
--   -                | NULL
--   0x1f             | NULL
--   1.8              | NULL
--   8000000000000000 | NULL
--   c0de             | 49374
--   ffffffffffffffff | NULL
--   g                | NULL

-- test: bitwise_or
SELECT a, b, bitwise_and(a, b), bitwise_or(a, b), bitwise_xor(a, b), bitwise_not(a)
  FROM (VALUES (12, 10), (0, 0), (-1, 85), (-16, -3), (9223372036854775807, -9223372036854775808), (NULL, 1),
  (1, NULL)) t(a, b);
-- returns: bigint | bigint | bigint | bigint | bigint | bigint
--   -16                 | -3                   | -16  | -3   | 13   | 15
--   -1                  | 85                   | 85   | -1   | -86  | 0
--   0                   | 0                    | 0    | 0    | 0    | -1
--   1                   | NULL                 | NULL | NULL | NULL | -2
--   12                  | 10                   | 8    | 14   | 6    | -13
--   9223372036854775807 | -9223372036854775808 | 0    | -1   | -1   | -9223372036854775808
--   NULL                | 1                    | NULL | NULL | NULL | NULL
SELECT bitwise_and(TINYINT '-1', TINYINT '15'), bitwise_or(SMALLINT '256', 1), bitwise_xor(0xFF, 0x0F),
  bitwise_not(0), bitwise_not(TINYINT '127'), bitwise_and(NULL, 0);
-- returns: bigint | bigint | bigint | bigint | bigint | bigint
--   15 | 257 | 240 | -1 | -128 | NULL

-- test: bit_count
SELECT x, bit_count(x, 8), bit_count(x, 16), bit_count(x, 32), bit_count(x, 64)
  FROM (VALUES 0, 1, 85, 127, -1, -128, NULL) t(x);
-- returns: integer | bigint | bigint | bigint | bigint
--   -128 | 1    | 9    | 25   | 57
--   -1   | 8    | 16   | 32   | 64
--   0    | 0    | 0    | 0    | 0
--   1    | 1    | 1    | 1    | 1
--   85   | 4    | 4    | 4    | 4
--   127  | 7    | 7    | 7    | 7
--   NULL | NULL | NULL | NULL | NULL
SELECT bit_count(1, 2), bit_count(-2, 2), bit_count(9223372036854775807, 64), bit_count(-9223372036854775808, 64),
  bit_count(bitwise_xor(0xF0F0, 0x0FF0), 64), try(bit_count(1, 1)), try(bit_count(1, 65));
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   1 | 1 | 63 | 1 | 8 | NULL | NULL
SELECT bit_count(x, 8) FROM (VALUES 127, 128) t(x);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: bitwise_left_shift
SELECT n, bitwise_left_shift(BIGINT '5', n), bitwise_right_shift(BIGINT '-40', n),
  bitwise_right_shift_arithmetic(BIGINT '-40', n), bitwise_right_shift_arithmetic(9223372036854775807, n)
  FROM (VALUES 0, 1, 3, 32, 61, 63, 64, 200, NULL) t(n);
-- returns: integer | bigint | bigint | bigint | bigint
--   0    | 5                    | -40                 | -40  | 9223372036854775807
--   1    | 10                   | 9223372036854775788 | -20  | 4611686018427387903
--   3    | 40                   | 2305843009213693947 | -5   | 1152921504606846975
--   32   | 21474836480          | 4294967295          | -1   | 2147483647
--   61   | -6917529027641081856 | 7                   | -1   | 3
--   63   | -9223372036854775808 | 1                   | -1   | 0
--   64   | 0                    | 0                   | -1   | 0
--   200  | 0                    | 0                   | -1   | 0
--   NULL | NULL                 | NULL                | NULL | NULL
SELECT n, bitwise_left_shift(5, n), bitwise_right_shift(-40, n), bitwise_right_shift_arithmetic(-40, n),
  bitwise_right_shift(2147483647, n) FROM (VALUES 0, 1, 3, 29, 31, 32, 64, NULL) t(n);
-- returns: integer | integer | integer | integer | integer
--   0    | 5           | -40        | -40  | 2147483647
--   1    | 10          | 2147483628 | -20  | 1073741823
--   3    | 40          | 536870907  | -5   | 268435455
--   29   | -1610612736 | 7          | -1   | 3
--   31   | -2147483648 | 1          | -1   | 0
--   32   | 0           | 0          | -1   | 0
--   64   | 0           | 0          | -1   | 0
--   NULL | NULL        | NULL       | NULL | NULL
SELECT n, bitwise_left_shift(SMALLINT '5', n), bitwise_right_shift(SMALLINT '-40', n),
  bitwise_right_shift_arithmetic(SMALLINT '-40', n) FROM (VALUES 0, 1, 13, 15, 16, 64) t(n);
-- returns: integer | smallint | smallint | smallint
--   0  | 5      | -40   | -40
--   1  | 10     | 32748 | -20
--   13 | -24576 | 7     | -1
--   15 | -32768 | 1     | -1
--   16 | 0      | 0     | -1
--   64 | 0      | 0     | -1
SELECT x, bitwise_left_shift(x, 1), bitwise_left_shift(x, 7), bitwise_left_shift(x, 8), bitwise_right_shift(x, 1),
  bitwise_right_shift_arithmetic(x, 1), bitwise_right_shift_arithmetic(x, 9)
  FROM (VALUES TINYINT '1', TINYINT '127', TINYINT '-1', TINYINT '-128', NULL) t(x);
-- returns: tinyint | tinyint | tinyint | tinyint | tinyint | tinyint | tinyint
--   -128 | 0    | 0    | 0    | 64   | -64  | -1
--   -1   | -2   | -128 | 0    | 127  | -1   | -1
--   1    | 2    | -128 | 0    | 0    | 0    | 0
--   127  | -2   | -128 | 0    | 63   | 63   | 0
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- test: normal_cdf
SELECT p, inverse_normal_cdf(0, 1, p), inverse_normal_cdf(-20, 2.5, p),
  normal_cdf(0, 1, inverse_normal_cdf(0, 1, p))
  FROM (VALUES 0.5e0, 0.975e0, 0.025e0, 0.3e0, 0.0001e0, 0.9999e0, NULL) t(p);
-- returns: double | double | double | double
--   0.0001 | -3.719016485455709  | -29.29754121363927  | 9.999999999998899e-05
--   0.025  | -1.959963984540054  | -24.899909961350133 | 0.025000000000000022
--   0.3    | -0.5244005127080409 | -21.311001281770103 | 0.3
--   0.5    | 0.0                 | -20.0               | 0.5
--   0.975  | 1.959963984540054   | -15.100090038649865 | 0.975
--   0.9999 | 3.719016485455709   | -10.70245878636073  | 0.9999
--   NULL   | NULL                | NULL                | NULL
SELECT try(normal_cdf(0, sd, p)), try(inverse_normal_cdf(0, sd, p))
  FROM (VALUES (1e0, 0e0), (1e0, 1e0), (0e0, 0.5e0), (-1e0, 0.5e0), (2e0, 0.75e0), (NULL, 0.5e0)) t(sd, p);
-- returns: double | double
--   0.5                | NULL
--   0.6461697666727237 | 1.3489795003921632
--   0.841344746068543  | NULL
--   NULL               | NULL
--   NULL               | NULL
--   NULL               | NULL

-- test: inverse_normal_cdf
SELECT inverse_normal_cdf(0, 1, 1.5);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: inverse_beta_cdf
SELECT try(beta_cdf(a, b, x)), try(round(inverse_beta_cdf(a, b, x), 5))
  FROM (VALUES (0e0, 1e0, 0.5e0), (1e0, -1e0, 0.5e0), (1e0, 1e0, -0.1e0), (1e0, 1e0, 1.1e0), (3e0, 3e0, 0.5e0)) t(a,
  b, x);
-- returns: double | double
--   0.4999999999999999 | 0.5
--   NULL               | NULL
--   NULL               | NULL
--   NULL               | NULL
--   NULL               | NULL

-- test: wilson_interval_lower
SELECT s, n, wilson_interval_lower(s, n, 1.96), wilson_interval_upper(s, n, 1.96), wilson_interval_lower(s, n, 0)
  FROM (VALUES (0, 10), (3, 10), (10, 10), (1, 1), (4821, 100000), (NULL, 5)) t(s, n);
-- returns: integer | integer | double | double | double
--   0    | 10     | -2.0052288475052677e-17 | 0.2775401687666165  | 0.0
--   1    | 1      | 0.20654329147389294     | 1.0                 | 1.0
--   3    | 10     | 0.10778928748621182     | 0.6032267800204347  | 0.3
--   10   | 10     | 0.7224598312333834      | 1.0                 | 1.0
--   4821 | 100000 | 0.04689958188859551     | 0.04955512870724224 | 0.04821
--   NULL | 5      | NULL                    | NULL                | NULL
SELECT orderpriority, wilson_interval_lower(count_if(orderstatus = 'P'), count(*), inverse_normal_cdf(0, 1, 0.95)),
  2 * (1 - normal_cdf(0, 1, abs(avg(totalprice) - 141826) / (stddev(totalprice) / sqrt(count(*))))),
  beta_cdf(count_if(orderstatus = 'P') + 1, count_if(orderstatus <> 'P') + 1, 0.025) FROM orders GROUP BY 1;
-- returns: varchar(15) | double | double | double
--   1-URGENT        | 0.0172904787306394   | 0.6649033226245482  | 0.9029044898984748
--   2-HIGH          | 0.020578148139891842 | 0.9125028677963196  | 0.49960358840056796
--   3-MEDIUM        | 0.02113859815477732  | 0.7167216726981438  | 0.40209340250192654
--   4-NOT SPECIFIED | 0.021158355653344528 | 0.8747587778635741  | 0.4067650097363416
--   5-LOW           | 0.019844216108262598 | 0.29460328399584723 | 0.5990150651805564

-- test: wilson_interval_upper
SELECT wilson_interval_upper(11, 10, 1.96);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: cosine_similarity
SELECT cosine_similarity(MAP(ARRAY['x', 'y'], ARRAY[3e0, 4e0]), m)
  FROM (VALUES MAP(ARRAY['y', 'x'], ARRAY[8e0, 6e0]), MAP(ARRAY['x', 'z'], ARRAY[1e0, 2e0]),
  MAP(ARRAY['q'], ARRAY[1e0]), MAP(ARRAY['x', 'y'], ARRAY[-3e0, -4e0]), NULL) t(m);
-- returns: double
--   -1.0
--   0.0
--   0.2683281572999747
--   1.0
--   NULL

-- test: rand
SELECT bool_and(r >= 0 AND r < 1), bool_and(i BETWEEN 0 AND 9), bool_and(j BETWEEN -5 AND 4)
  FROM (SELECT rand() r, random(10) i, random(-5, 5) j FROM customer);
-- returns: boolean | boolean | boolean
--   true | true | true
