-- Decimal arithmetic follows the rules from before Trino 477 here.
-- session: legacy_arithmetic_decimal_operators=true

-- test: literals
SELECT 1.0, 0.1, .5, 5., 0.00, 00123.4500, -0.001, 123456789.123456789;
-- returns: decimal(2, 1) | decimal(1, 1) | decimal(1, 1) | decimal(1, 0) | decimal(2, 2) | decimal(7, 4) | decimal(3, 3) | decimal(18, 9)
--   1.0 | 0.1 | 0.5 | 5 | 0.00 | 123.4500 | -0.001 | 123456789.123456789
SELECT DECIMAL '0', DECIMAL '-7', DECIMAL '+7.70', DECIMAL '.25', DECIMAL '0010', DECIMAL '-0.0', DECIMAL '3.';
-- returns: decimal(1, 0) | decimal(1, 0) | decimal(3, 2) | decimal(2, 2) | decimal(2, 0) | decimal(1, 1) | decimal(1, 0)
--   0 | -7 | 7.70 | 0.25 | 10 | 0.0 | 3
SELECT DECIMAL '123456789012345678901234567890123456789';
-- fails: INVALID_LITERAL
SELECT DECIMAL '12.3.4';
-- fails: INVALID_LITERAL
SELECT 1.5 x UNION SELECT 1.50 UNION SELECT 1000 UNION SELECT -0.125 UNION SELECT NULL;
-- returns: decimal(13, 3)
--   -0.125
--   1.500
--   1000.000
--   NULL
SELECT avg(x), avg(-x), max(x)
  FROM (VALUES DECIMAL '99999999999999999999999999999999999999', DECIMAL '99999999999999999999999999999999999999',
  DECIMAL '99999999999999999999999999999999999996') t(x);
-- returns: decimal(38, 0) | decimal(38, 0) | decimal(38, 0)
--   99999999999999999999999999999999999998 | -99999999999999999999999999999999999998 | 99999999999999999999999999999999999999

-- test: CAST
SELECT CAST(1.5 AS decimal), CAST(1.5 AS decimal(5)), CAST(1.5 AS decimal(5,3)), CAST(0.5 AS decimal(38,38)),
  CAST(0.5 AS decimal(1,1)), CAST(NULL AS decimal(19,4));
-- returns: decimal(38, 0) | decimal(5, 0) | decimal(5, 3) | decimal(38, 38) | decimal(1, 1) | decimal(19, 4)
--   2 | 2 | 1.500 | 0.50000000000000000000000000000000000000 | 0.5 | NULL
SELECT typeof(coalesce(0.1, TINYINT '1')), typeof(coalesce(0.1, SMALLINT '1')), typeof(coalesce(0.1, 1)),
  typeof(coalesce(0.1, BIGINT '1')), typeof(coalesce(0.1, REAL '1')), typeof(coalesce(0.1, 1e0)),
  typeof(coalesce(CAST(1 AS decimal(30,2)), CAST(1 AS decimal(12,10))));
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   decimal(4,1) | decimal(6,1) | decimal(11,1) | decimal(20,1) | real | double | decimal(38,10)
SELECT 1.5 * 1.5, 0.1 * 0.1, -2.50 * 4, 0.0 * -3.3, 99.9 * 99.9, 1.000 * 1.000, 2.5 * CAST(NULL AS decimal(2,1));
-- returns: decimal(4, 2) | decimal(2, 2) | decimal(13, 2) | decimal(3, 2) | decimal(6, 2) | decimal(8, 6) | decimal(4, 2)
--   2.25 | 0.01 | -10.00 | 0.00 | 9980.01 | 1.000000 | NULL
SELECT CAST(a AS decimal(38,2)) * CAST(b AS decimal(38,4)), CAST(a AS decimal(38,9)) * CAST(b AS decimal(38,9)),
  CAST(a AS decimal(18,2)) * CAST(b AS decimal(18,4))
  FROM (VALUES (1999.99, 0.0825), (-0.01, 1.0001), (NULL, 1.0)) t(a, b);
-- returns: decimal(38, 6) | decimal(38, 18) | decimal(36, 6)
--   -0.010001  | -0.010001000000000000  | -0.010001
--   164.999175 | 164.999175000000000000 | 164.999175
--   NULL       | NULL                   | NULL
SELECT CAST(a AS decimal(38,18)) / CAST(b AS decimal(38,18)), CAST(a AS decimal(38,6)) / b,
  CAST(a AS decimal(18,9)) / CAST(b AS decimal(18,9))
  FROM (VALUES (1, 3), (-2, 3), (123456789, 7), (22, 123456789), (NULL, 1)) t(a, b);
-- returns: decimal(38, 18) | decimal(38, 6) | decimal(27, 9)
--   -0.666666666666666667       | -0.666667       | -0.666666667
--   0.000000178200001622        | 0.000000        | 0.000000178
--   0.333333333333333333        | 0.333333        | 0.333333333
--   17636684.142857142857142857 | 17636684.142857 | 17636684.142857143
--   NULL                        | NULL            | NULL
SELECT count_if(d = 0.05), count_if(d = 0.055), count_if(d > 0.055),
  count_if(d BETWEEN 0.06 - 0.01 AND 0.06 + 0.01), count_if(d IN (0.1, 0, 0.025)), count_if(d < 1000000),
  count_if(d <= 5e-2) FROM (SELECT CAST(discount AS decimal(3,2)) d FROM lineitem);
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   5562 | 0 | 27187 | 16323 | 10872 | 60175 | 32988
SELECT x, CAST(x AS decimal(5,2)), CAST(x AS decimal(4,1)), CAST(x AS decimal(3,0)), CAST(x AS decimal(10,6)),
  CAST(x AS decimal(30,20)) FROM (VALUES 1.005, 1.004, -1.005, 2.500, -2.500, 0.049, -0.049, 99.995, NULL) t(x);
-- returns: decimal(5, 3) | decimal(5, 2) | decimal(4, 1) | decimal(3, 0) | decimal(10, 6) | decimal(30, 20)
--   -0.049 | -0.05  | 0.0   | 0    | -0.049000 | -0.04900000000000000000
--   -1.005 | -1.01  | -1.0  | -1   | -1.005000 | -1.00500000000000000000
--   -2.500 | -2.50  | -2.5  | -3   | -2.500000 | -2.50000000000000000000
--   0.049  | 0.05   | 0.0   | 0    | 0.049000  | 0.04900000000000000000
--   1.004  | 1.00   | 1.0   | 1    | 1.004000  | 1.00400000000000000000
--   1.005  | 1.01   | 1.0   | 1    | 1.005000  | 1.00500000000000000000
--   2.500  | 2.50   | 2.5   | 3    | 2.500000  | 2.50000000000000000000
--   99.995 | 100.00 | 100.0 | 100  | 99.995000 | 99.99500000000000000000
--   NULL   | NULL   | NULL  | NULL | NULL      | NULL
SELECT x, CAST(x AS tinyint), CAST(x AS smallint), CAST(x AS integer), CAST(x AS bigint), CAST(x AS boolean)
  FROM (VALUES 0.00, 0.49, 0.50, -0.50, 1.50, 2.50, -2.51, 127.49, -128.49, NULL) t(x);
-- returns: decimal(5, 2) | tinyint | smallint | integer | bigint | boolean
--   -0.50   | -1   | -1   | -1   | -1   | true
--   -128.49 | -128 | -128 | -128 | -128 | true
--   -2.51   | -3   | -3   | -3   | -3   | true
--   0.00    | 0    | 0    | 0    | 0    | false
--   0.49    | 0    | 0    | 0    | 0    | true
--   0.50    | 1    | 1    | 1    | 1    | true
--   1.50    | 2    | 2    | 2    | 2    | true
--   127.49  | 127  | 127  | 127  | 127  | true
--   2.50    | 3    | 3    | 3    | 3    | true
--   NULL    | NULL | NULL | NULL | NULL | NULL
SELECT x, CAST(x AS decimal(10,2)), CAST(x AS decimal(10,0)), CAST(x AS decimal(25,5))
  FROM (VALUES 0e0, 0.125e0, -0.125e0, 2.5e0, 0.1e0, 1234.5678e0, 1e-9, -99999.999e0, NULL) t(x);
-- returns: double | decimal(10, 2) | decimal(10, 0) | decimal(25, 5)
--   -99999.999 | -100000.00 | -100000 | -99999.99900
--   -0.125     | -0.13      | 0       | -0.12500
--   0.0        | 0.00       | 0       | 0.00000
--   1e-09      | 0.00       | 0       | 0.00000
--   0.1        | 0.10       | 0       | 0.10000
--   0.125      | 0.13       | 0       | 0.12500
--   2.5        | 2.50       | 3       | 2.50000
--   1234.5678  | 1234.57    | 1235    | 1234.56780
--   NULL       | NULL       | NULL    | NULL
SELECT x, CAST(x AS decimal(6,2)), CAST(x AS decimal(4,0)), CAST(x AS decimal(30,3))
  FROM (VALUES '0', '-0', '+1.5', '.5', '7.', '0012.3400', '1.005', '-1.005', '1234.4999999999999999999999',
  NULL) t(x);
-- returns: varchar(27) | decimal(6, 2) | decimal(4, 0) | decimal(30, 3)
--   +1.5                        | 1.50    | 2    | 1.500
--   -0                          | 0.00    | 0    | 0.000
--   -1.005                      | -1.01   | -1   | -1.005
--   .5                          | 0.50    | 1    | 0.500
--   0                           | 0.00    | 0    | 0.000
--   0012.3400                   | 12.34   | 12   | 12.340
--   1.005                       | 1.01    | 1    | 1.005
--   1234.4999999999999999999999 | 1234.50 | 1234 | 1234.500
--   7.                          | 7.00    | 7    | 7.000
--   NULL                        | NULL    | NULL | NULL
SELECT CAST(x AS decimal(4,2)) FROM (VALUES 1.234, 99.995) t(x);
-- fails: INVALID_CAST_ARGUMENT
SELECT CAST(orderkey AS decimal(4,2)) FROM orders WHERE orderkey = 100;
-- fails: INVALID_CAST_ARGUMENT
SELECT CAST(x AS decimal(10,2)) FROM (VALUES '1.5', 'ten') t(x);
-- fails: INVALID_CAST_ARGUMENT
SELECT count(*), sum(p) FROM (SELECT CAST(retailprice AS decimal(8,2)) p FROM part)
  WHERE p > (SELECT 1.2 * avg(CAST(retailprice AS decimal(8,2))) FROM part);
-- returns: bigint | decimal(38, 2)
--   441 | 789670.17

-- test: arithmetic
SELECT * FROM (VALUES (1.5, 1, 0.001, TINYINT '1'), (100.25, 2.5, 12345678901234567890., 0.5),
  (NULL, BIGINT '3', NULL, SMALLINT '2')) t(a, b, c, d);
-- returns: decimal(5, 2) | decimal(20, 1) | decimal(23, 3) | decimal(6, 1)
--   1.50   | 1.0 | 0.001                    | 1.0
--   100.25 | 2.5 | 12345678901234567890.000 | 0.5
--   NULL   | 3.0 | NULL                     | 2.0
SELECT a + b, a - b, b - a, -a
  FROM (VALUES (12.34, 0.005), (99.99, 9.999), (-99.99, 9.999), (0.00, -0.001), (NULL, 1.000), (1.00, NULL)) t(a, b);
-- returns: decimal(6, 3) | decimal(6, 3) | decimal(6, 3) | decimal(4, 2)
--   -0.001  | 0.001    | -0.001  | 0.00
--   -89.991 | -109.989 | 109.989 | 99.99
--   109.989 | 89.991   | -89.991 | -99.99
--   12.345  | 12.335   | -12.335 | -12.34
--   NULL    | NULL     | NULL    | -1.00
--   NULL    | NULL     | NULL    | NULL
SELECT a + b, a - b
  FROM (VALUES (DECIMAL '999999999999999999', DECIMAL '999999999999999999'),
  (DECIMAL '-999999999999999999', DECIMAL '1'), (DECIMAL '0', DECIMAL '0'), (NULL, DECIMAL '1')) t(a, b);
-- returns: decimal(19, 0) | decimal(19, 0)
--   -999999999999999998 | -1000000000000000000
--   0                   | 0
--   1999999999999999998 | 0
--   NULL                | NULL
SELECT a + b, a - b
  FROM (VALUES (DECIMAL '99999999999999999', 0.99999999999999999), (DECIMAL '-1', 0.00000000000000001),
  (DECIMAL '5', NULL)) t(a, b);
-- returns: decimal(35, 17) | decimal(35, 17)
--   -0.99999999999999999 | -1.00000000000000001
--   99999999999999999.99999999999999999 | 99999999999999998.00000000000000001
--   NULL | NULL
SELECT a + b, a - b, -a
  FROM (VALUES (DECIMAL '18446744073709551615', DECIMAL '1'), (DECIMAL '18446744073709551616', DECIMAL '-1'),
  (DECIMAL '-9223372036854775808', DECIMAL '-9223372036854775808'), (DECIMAL '9223372036854775807', DECIMAL '1'),
  (DECIMAL '-18446744073709551616', DECIMAL '18446744073709551616')) t(a, b);
-- returns: decimal(21, 0) | decimal(21, 0) | decimal(20, 0)
--   -18446744073709551616 | 0                     | 9223372036854775808
--   0                     | -36893488147419103232 | 18446744073709551616
--   18446744073709551615  | 18446744073709551617  | -18446744073709551616
--   18446744073709551616  | 18446744073709551614  | -18446744073709551615
--   9223372036854775808   | 9223372036854775806   | -9223372036854775807
SELECT a + b, b + a, a - b, b - a
  FROM (VALUES (123456789012345678901234.5678, 0.123456), (-100000000000000000000000.0000, 0.000001),
  (0.0001, -0.999999), (NULL, 0.5)) t(a, b);
-- returns: decimal(31, 6) | decimal(31, 6) | decimal(31, 6) | decimal(31, 6)
--   -0.999899 | -0.999899 | 1.000099 | -1.000099
--   -99999999999999999999999.999999 | -99999999999999999999999.999999 | -100000000000000000000000.000001 | 100000000000000000000000.000001
--   123456789012345678901234.691256 | 123456789012345678901234.691256 | 123456789012345678901234.444344 | -123456789012345678901234.444344
--   NULL | NULL | NULL | NULL
SELECT try(a + b), try(a - b)
  FROM (VALUES (DECIMAL '99999999999999999999999999999999999998', 1),
  (DECIMAL '99999999999999999999999999999999999999', 1), (DECIMAL '-99999999999999999999999999999999999999', 1),
  (DECIMAL '99999999999999999999999999999999999999', DECIMAL '99999999999999999999999999999999999999')) t(a, b);
-- returns: decimal(38, 0) | decimal(38, 0)
--   -99999999999999999999999999999999999998 | NULL
--   99999999999999999999999999999999999999 | 99999999999999999999999999999999999997
--   NULL | 0
--   NULL | 99999999999999999999999999999999999998
SELECT d + TINYINT '1', d + SMALLINT '1', d + 1, d + BIGINT '1', d + REAL '1', d + 1e0, 1 - d
  FROM (VALUES 0.25, -10.75, NULL) t(d);
-- returns: decimal(6, 2) | decimal(8, 2) | decimal(13, 2) | decimal(22, 2) | real | double | decimal(13, 2)
--   -9.75 | -9.75 | -9.75 | -9.75 | -9.75 | -9.75 | 11.75
--   1.25  | 1.25  | 1.25  | 1.25  | 1.25  | 1.25  | 0.75
--   NULL  | NULL  | NULL  | NULL  | NULL  | NULL  | NULL
SELECT x + 1 FROM (VALUES DECIMAL '99999999999999999999999999999999999999') t(x);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE
SELECT x - 0.9 FROM (VALUES DECIMAL '-9999999999999999999999999999999999999.5', 1.0) t(x);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE
SELECT a * b, a * a, a * -1, a * b * b
  FROM (VALUES (19.99, 0.075), (-99.99, 9.999), (0.01, 0.001), (0.00, -1.000), (NULL, 1.000)) t(a, b);
-- returns: decimal(8, 5) | decimal(8, 4) | decimal(14, 2) | decimal(12, 8)
--   -999.80001 | 9998.0001 | 99.99  | -9997.00029999
--   0.00000    | 0.0000    | 0.00   | 0.00000000
--   0.00001    | 0.0001    | -0.01  | 0.00000001
--   1.49925    | 399.6001  | -19.99 | 0.11244375
--   NULL       | NULL      | NULL   | NULL
SELECT a * b
  FROM (VALUES (DECIMAL '999999999999999999', DECIMAL '999999999999999999'),
  (DECIMAL '-999999999999999999', DECIMAL '999999999999999999'), (DECIMAL '4294967296', DECIMAL '4294967296'),
  (DECIMAL '-4294967296', DECIMAL '-2147483648'), (DECIMAL '0', NULL)) t(a, b);
-- returns: decimal(36, 0)
--   -999999999999999998000000000000000001
--   18446744073709551616
--   9223372036854775808
--   999999999999999998000000000000000001
--   NULL
SELECT try(a * b)
  FROM (VALUES (DECIMAL '10000000000000000000', DECIMAL '9999999999999999999'),
  (DECIMAL '10000000000000000000', DECIMAL '10000000000000000000'),
  (DECIMAL '18446744073709551616', DECIMAL '18446744073709551616'),
  (DECIMAL '-33333333333333333333333333333333333333', DECIMAL '3'),
  (DECIMAL '-33333333333333333333333333333333333334', DECIMAL '3')) t(a, b);
-- returns: decimal(38, 0)
--   -99999999999999999999999999999999999999
--   99999999999999999990000000000000000000
--   NULL
--   NULL
--   NULL
SELECT d * TINYINT '2', d * SMALLINT '2', d * 2, d * BIGINT '2', d * REAL '2', d * 2e0, d * 100.0
  FROM (VALUES 0.125, -33.333, NULL) t(d);
-- returns: decimal(8, 3) | decimal(10, 3) | decimal(15, 3) | decimal(24, 3) | real | double | decimal(9, 4)
--   -66.666 | -66.666 | -66.666 | -66.666 | -66.666 | -66.666 | -3333.3000
--   0.250   | 0.250   | 0.250   | 0.250   | 0.25    | 0.25    | 12.5000
--   NULL    | NULL    | NULL    | NULL    | NULL    | NULL    | NULL
SELECT x * x FROM (VALUES DECIMAL '2', DECIMAL '20000000000000000000') t(x);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE
SELECT 1.0 / 3, 2.0 / 3, 1.00 / 3, 1 / 3.0, 10 / 4.0, 1.0 / 8.000, 100.0 / 0.3, 0.0 / 7;
-- returns: decimal(2, 1) | decimal(2, 1) | decimal(3, 2) | decimal(12, 1) | decimal(12, 1) | decimal(7, 3) | decimal(5, 1) | decimal(1, 1)
--   0.3 | 0.7 | 0.33 | 0.3 | 2.5 | 0.125 | 333.3 | 0.0
SELECT a, b, a / b FROM (VALUES (0.5, 2.0), (-0.5, 2.0), (0.5, -2.0), (-0.5, -2.0), (0.1, 2.0), (0.1, 2.1),
  (9.9, 0.1), (0.0, -1.0), (NULL, 0.0), (1.0, NULL)) t(a, b);
-- returns: decimal(2, 1) | decimal(2, 1) | decimal(3, 1)
--   -0.5 | -2.0 | 0.3
--   -0.5 | 2.0  | -0.3
--   0.0  | -1.0 | 0.0
--   0.1  | 2.0  | 0.1
--   0.1  | 2.1  | 0.0
--   0.5  | -2.0 | -0.3
--   0.5  | 2.0  | 0.3
--   1.0  | NULL | NULL
--   9.9  | 0.1  | 99.0
--   NULL | 0.0  | NULL
SELECT DECIMAL '7' / DECIMAL '2', DECIMAL '-7' / DECIMAL '2', DECIMAL '1' / DECIMAL '3', DECIMAL '5' / 10,
  7 / DECIMAL '2', DECIMAL '7' / 0.001, 0.007 / DECIMAL '2';
-- returns: decimal(1, 0) | decimal(1, 0) | decimal(1, 0) | decimal(1, 0) | decimal(10, 0) | decimal(7, 3) | decimal(3, 3)
--   4 | -4 | 0 | 1 | 4 | 7000.000 | 0.004
SELECT a / b, b / a
  FROM (VALUES (12345678901234567890.123456, 7.25), (-99999999999999999999.999999, 0.01), (0.000001, 3.00),
  (1.000000, -3.00), (NULL, 1.00)) t(a, b);
-- returns: decimal(28, 6) | decimal(13, 6)
--   -0.333333                      | -3.000000
--   -9999999999999999999999.999900 | 0.000000
--   0.000000                       | 3000000.000000
--   1702852262239250743.465304     | 0.000000
--   NULL                           | NULL
SELECT a / b
  FROM (VALUES (DECIMAL '99999999999999999999999999999999999999', DECIMAL '3'),
  (DECIMAL '99999999999999999999999999999999999999', DECIMAL '2'),
  (DECIMAL '99999999999999999999999999999999999999', DECIMAL '-18446744073709551617'),
  (DECIMAL '50000000000000000000000000000000000000', DECIMAL '99999999999999999999999999999999999999'),
  (DECIMAL '49999999999999999999999999999999999999', DECIMAL '99999999999999999999999999999999999999')) t(a, b);
-- returns: decimal(38, 0)
--   -5421010862427522170
--   0
--   1
--   33333333333333333333333333333333333333
--   50000000000000000000000000000000000000
SELECT d / TINYINT '3', d / 3, d / BIGINT '3', 3 / d, BIGINT '3' / d, d / 3e0, d / REAL '4'
  FROM (VALUES 10.00, -0.07, NULL) t(d);
-- returns: decimal(4, 2) | decimal(4, 2) | decimal(4, 2) | decimal(14, 2) | decimal(23, 2) | double | real
--   -0.02 | -0.02 | -0.02 | -42.86 | -42.86 | -0.023333333333333334 | -0.0175
--   3.33  | 3.33  | 3.33  | 0.30   | 0.30   | 3.3333333333333335    | 2.5
--   NULL  | NULL  | NULL  | NULL   | NULL   | NULL                  | NULL
SELECT DECIMAL '99999999999999999999999999999999999999' % DECIMAL '18446744073709551616',
  DECIMAL '-99999999999999999999999999999999999999' % 97, 5 % DECIMAL '99999999999999999999',
  DECIMAL '999999999999999999' % 0.000000007;
-- returns: decimal(20, 0) | decimal(10, 0) | decimal(10, 0) | decimal(9, 9)
--   687399551400673279 | -94 | 5 | 0.000000000
SELECT 1.5 / x FROM (VALUES 0.5, 0.0) t(x);
-- fails: DIVISION_BY_ZERO
SELECT DECIMAL '123456789012345678901234567890' % x FROM (VALUES 0.00) t(x);
-- fails: DIVISION_BY_ZERO
SELECT x / 0.1 FROM (VALUES DECIMAL '9999999999999999999999999999999999999.9') t(x);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE

-- test: comparison
SELECT x, CASE WHEN x > 1 THEN x ELSE 0 END, IF(x > 1, 1000.1, x), coalesce(x, 0.0001), nullif(x, 0.5),
  greatest(x, 1), least(x, 0.999) FROM (VALUES 0.50, 12.25, NULL) t(x);
-- returns: decimal(4, 2) | decimal(12, 2) | decimal(6, 2) | decimal(6, 4) | decimal(4, 2) | decimal(12, 2) | decimal(5, 3)
--   0.50  | 0.00  | 0.50    | 0.5000  | NULL  | 1.00  | 0.500
--   12.25 | 12.25 | 1000.10 | 12.2500 | 12.25 | 12.25 | 0.999
--   NULL  | 0.00  | NULL    | 0.0001  | NULL  | NULL  | NULL
SELECT a = b, a < b, a >= b, a BETWEEN b AND 100, a IN (b, 0.5)
  FROM (VALUES (1.5, 1.500000000000000000000), (1.5, 1.500000000000000000001), (-1.5, -1.500000000000000000001),
  (0.5, NULL), (NULL, 0.0)) t(a, b);
-- returns: boolean | boolean | boolean | boolean | boolean
--   false | false | true  | true  | false
--   false | true  | false | false | false
--   NULL  | NULL  | NULL  | NULL  | NULL
--   NULL  | NULL  | NULL  | NULL  | true
--   true  | false | true  | true  | true
SELECT nationkey FROM nation WHERE nationkey IN (SELECT x FROM (VALUES 1.0, 2.5, 24.00, NULL) t(x));
-- returns: bigint
--   1
--   24
SELECT sum(x), avg(x), min(x), coalesce(sum(x), 0), sum(l), avg(l)
  FROM (VALUES (1.50, 100000000000000000000.5)) t(x, l) WHERE x < 0;
-- returns: decimal(38, 2) | decimal(3, 2) | decimal(3, 2) | decimal(38, 2) | decimal(38, 1) | decimal(22, 1)
--   NULL | NULL | NULL | 0.00 | NULL | NULL

-- test: round
SELECT orderpriority, 100.0 * count_if(orderstatus = 'F') / count(*),
  count_if(orderstatus = 'P') * 1.0000 / count(*), round(100.00 * count(*) / sum(count(*)) OVER (), 1),
  CAST(count_if(orderstatus = 'O') AS decimal(18,6)) / count(*) FROM orders GROUP BY 1;
-- returns: varchar(15) | decimal(23, 1) | decimal(24, 4) | decimal(25, 2) | decimal(18, 6)
--   1-URGENT        | 48.6 | 0.0212 | 20.10 | 0.492715
--   2-HIGH          | 48.4 | 0.0248 | 20.40 | 0.491354
--   3-MEDIUM        | 49.1 | 0.0255 | 19.60 | 0.483169
--   4-NOT SPECIFIED | 48.4 | 0.0255 | 20.20 | 0.490079
--   5-LOW           | 48.9 | 0.0241 | 19.70 | 0.486780
SELECT round(x), round(x, 2), round(x, -3), round(x, -19), round(x, 10)
  FROM (VALUES 99999999999999999999.9950, -12345678901234567890.5000, 0.0049, NULL) t(x);
-- returns: decimal(21, 0) | decimal(25, 4) | decimal(25, 4) | decimal(25, 4) | decimal(25, 4)
--   -12345678901234567891 | -12345678901234567890.5000 | -12345678901234568000.0000 | -10000000000000000000.0000 | -12345678901234567890.5000
--   0                     | 0.0000                     | 0.0000                     | 0.0000                     | 0.0049
--   100000000000000000000 | 100000000000000000000.0000 | 100000000000000000000.0000 | 100000000000000000000.0000 | 99999999999999999999.9950
--   NULL                  | NULL                       | NULL                       | NULL                       | NULL
SELECT round(x, -1) FROM (VALUES DECIMAL '99999999999999999999999999999999999999') t(x);
-- fails: NUMERIC_VALUE_OUT_OF_RANGE

-- test: mod
SELECT 10.5 % 3, -10.5 % 3, 10.5 % -3, 10 % 0.3, 0.25 % 7.5, 5.00 % 2.5, mod(7.75, 0.5), 123.456 % 1;
-- returns: decimal(3, 1) | decimal(3, 1) | decimal(3, 1) | decimal(1, 1) | decimal(2, 2) | decimal(3, 2) | decimal(2, 2) | decimal(6, 3)
--   1.5 | -1.5 | 1.5 | 0.1 | 0.25 | 0.00 | 0.25 | 0.456
SELECT a % b, mod(b, a)
  FROM (VALUES (12345678901234567890123.45, 1000.007), (-12345678901234567890123.45, 0.011), (0.05, -9999.999),
  (NULL, 1.000)) t(a, b);
-- returns: decimal(7, 3) | decimal(7, 3)
--   -0.009  | 0.011
--   0.050   | -0.049
--   770.497 | 1000.007
--   NULL    | NULL

-- test: grouping
SELECT 1.0 = 1.000, 1.10 > 1.1, 0.1 < 0.10000000000000000000000000000000000001, -0.0 = 0, 2.0 = 2, 2.5 <> 2.5e0,
  9223372036854775807 < DECIMAL '9223372036854775808', 1.0 IS DISTINCT FROM 1.00;
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   true | false | true | true | true | false | true | false
SELECT s, l, count(*)
  FROM (VALUES (1.5, 100000000000000000000.1), (1.50, 100000000000000000000.10), (-1.5, 100000000000000000000.1),
  (NULL, NULL), (NULL, NULL), (1.5, -100000000000000000000.1)) t(s, l) GROUP BY s, l;
-- returns: decimal(3, 2) | decimal(23, 2) | bigint
--   -1.50 | 100000000000000000000.10  | 1
--   1.50  | -100000000000000000000.10 | 1
--   1.50  | 100000000000000000000.10  | 2
--   NULL  | NULL                      | 2
SELECT sum(x), avg(x), min(x), max(x), count(x), count(DISTINCT x) FROM (VALUES 1.10, 2.25, -0.05, 2.25, NULL) t(x);
-- returns: decimal(38, 2) | decimal(3, 2) | decimal(3, 2) | decimal(3, 2) | bigint | bigint
--   5.55 | 1.39 | -0.05 | 2.25 | 4 | 3
SELECT sum(x), avg(x), min(x), max(x), count(DISTINCT x)
  FROM (VALUES 12345678901234567890.123, 98765432109876543210.987, -0.001, NULL) t(x);
-- returns: decimal(38, 3) | decimal(23, 3) | decimal(23, 3) | decimal(23, 3) | bigint
--   111111111011111111101.109 | 37037037003703703700.370 | -0.001 | 98765432109876543210.987 | 3
SELECT returnflag, linestatus, sum(p), sum(p * (1 - d)), sum(p * (1 - d) * (1 + t)), avg(p), avg(d)
  FROM (SELECT returnflag, linestatus, CAST(extendedprice AS decimal(12,2)) p, CAST(discount AS decimal(12,2)) d,
  CAST(tax AS decimal(12,2)) t FROM lineitem) GROUP BY 1, 2;
-- returns: varchar(1) | varchar(1) | decimal(38, 2) | decimal(38, 4) | decimal(38, 6) | decimal(12, 2) | decimal(12, 2)
--   A | F | 532348211.65  | 505822441.4861  | 526165934.000839  | 35785.71 | 0.05
--   N | F | 12384801.37   | 11798257.2080   | 12282485.056933   | 35588.51 | 0.05
--   N | O | 1072862302.10 | 1019517788.9931 | 1060424708.624603 | 35703.76 | 0.05
--   R | F | 534594445.35  | 507996454.4067  | 528524219.358903  | 35874.01 | 0.05

-- test: ordering, in order
-- ordered
SELECT x FROM (VALUES DECIMAL '18446744073709551616', DECIMAL '-1', DECIMAL '9223372036854775808',
  DECIMAL '-18446744073709551616', DECIMAL '0', NULL, DECIMAL '9223372036854775807',
  DECIMAL '-9223372036854775809') t(x) ORDER BY x DESC;
-- returns: decimal(20, 0)
--   18446744073709551616
--   9223372036854775808
--   9223372036854775807
--   0
--   -1
--   -9223372036854775809
--   -18446744073709551616
--   NULL

-- test: joins
SELECT a, b FROM (VALUES 1.0, 2.5, 3.1, NULL) l(a) FULL JOIN (VALUES 1.00000000000000000000, 2.50000000000000000001,
  3.1) r(b) ON a = b;
-- returns: decimal(2, 1) | decimal(21, 20)
--   1.0  | 1.00000000000000000000
--   2.5  | NULL
--   3.1  | 3.10000000000000000000
--   NULL | 2.50000000000000000001
--   NULL | NULL

-- test: TRY_CAST
SELECT CAST(x AS decimal(25,2)), CAST(x AS decimal(21,0)), CAST(x AS decimal(38,17)), TRY_CAST(x AS decimal(18,3)),
  TRY_CAST(x AS decimal(20,0))
  FROM (VALUES 99999999999999999999.99500, -12345678901234567890.12345, 0.00050, -0.49999, NULL) t(x);
-- returns: decimal(25, 2) | decimal(21, 0) | decimal(38, 17) | decimal(18, 3) | decimal(20, 0)
--   -0.50                    | 0                     | -0.49999000000000000 | -0.500 | 0
--   -12345678901234567890.12 | -12345678901234567890 | -12345678901234567890.12345000000000000 | NULL   | -12345678901234567890
--   0.00                     | 0                     | 0.00050000000000000 | 0.001  | 0
--   100000000000000000000.00 | 100000000000000000000 | 99999999999999999999.99500000000000000 | NULL   | NULL
--   NULL                     | NULL                  | NULL | NULL   | NULL
SELECT x, TRY_CAST(x AS tinyint), TRY_CAST(x AS smallint), TRY_CAST(x AS integer), TRY_CAST(x AS bigint),
  CAST(x AS boolean)
  FROM (VALUES 127.5, -32768.4, 2147483647.5, 9223372036854775807.4, 9223372036854775807.5, -9223372036854775808.4,
  18446744073709551616.0, 0.0) t(x);
-- returns: decimal(21, 1) | tinyint | smallint | integer | bigint | boolean
--   -32768.4               | NULL | -32768 | -32768 | -32768               | true
--   -9223372036854775808.4 | NULL | NULL   | NULL   | -9223372036854775808 | true
--   0.0                    | 0    | 0      | 0      | 0                    | false
--   127.5                  | NULL | 128    | 128    | 128                  | true
--   18446744073709551616.0 | NULL | NULL   | NULL   | NULL                 | true
--   2147483647.5           | NULL | NULL   | NULL   | 2147483648           | true
--   9223372036854775807.4  | NULL | NULL   | NULL   | 9223372036854775807  | true
--   9223372036854775807.5  | NULL | NULL   | NULL   | NULL                 | true
SELECT x, TRY_CAST(x AS decimal(3,0)), TRY_CAST(x AS decimal(5,2)), TRY_CAST(x AS decimal(18,0)),
  CAST(x AS decimal(19,0)), CAST(x AS decimal(38,19)), TRY_CAST(x AS decimal(38,20))
  FROM (VALUES 0, 999, -1000, 9223372036854775807, -9223372036854775807, NULL) t(x);
-- returns: bigint | decimal(3, 0) | decimal(5, 2) | decimal(18, 0) | decimal(19, 0) | decimal(38, 19) | decimal(38, 20)
--   -9223372036854775807 | NULL | NULL   | NULL  | -9223372036854775807 | -9223372036854775807.0000000000000000000 | NULL
--   -1000                | NULL | NULL   | -1000 | -1000                | -1000.0000000000000000000 | -1000.00000000000000000000
--   0                    | 0    | 0.00   | 0     | 0                    | 0.0000000000000000000 | 0.00000000000000000000
--   999                  | 999  | 999.00 | 999   | 999                  | 999.0000000000000000000 | 999.00000000000000000000
--   9223372036854775807  | NULL | NULL   | NULL  | 9223372036854775807  | 9223372036854775807.0000000000000000000 | NULL
--   NULL                 | NULL | NULL   | NULL  | NULL                 | NULL | NULL
SELECT CAST(1.005e0 AS decimal(4,2)), CAST(2.675e0 AS decimal(4,2)), CAST(0.1e0 AS decimal(38,30)),
  CAST(1e20 AS decimal(38,0)), CAST(1e0 / 3 AS decimal(20,19)), TRY_CAST(1e38 AS decimal(37,0)),
  TRY_CAST(9.996e0 AS decimal(3,2));
-- returns: decimal(4, 2) | decimal(4, 2) | decimal(38, 30) | decimal(38, 0) | decimal(20, 19) | decimal(37, 0) | decimal(3, 2)
--   1.01 | 2.68 | 0.100000000000000000000000000000 | 100000000000000000000 | 0.3333333333333333000 | NULL | NULL
SELECT CAST(s AS varchar), CAST(l AS varchar), CAST(i AS varchar), TRY_CAST(s AS varchar(5))
  FROM (VALUES (0.000, 0.00000000000000000001, DECIMAL '0'), (-0.050, -123456789012345678.5, DECIMAL '-100'),
  (120.000, 1.0, DECIMAL '10000000000000000000000'), (NULL, NULL, NULL)) t(s, l, i);
-- returns: varchar | varchar | varchar | varchar(5)
--   -0.050  | -123456789012345678.50000000000000000000 | -100                    | NULL
--   0.000   | 0.00000000000000000001 | 0                       | 0.000
--   120.000 | 1.00000000000000000000 | 10000000000000000000000 | NULL
--   NULL    | NULL | NULL                    | NULL
SELECT x, TRY_CAST(x AS decimal(5,2)), TRY_CAST(x AS decimal(25,2))
  FROM (VALUES '', '.', '-', 'abc', '1,000.00', '$5.00', '1.2.3', 'NaN', '999.994', '999.995',
  '100000000000000000000000') t(x);
-- returns: varchar(24) | decimal(5, 2) | decimal(25, 2)
--   ""                       | NULL   | NULL
--   $5.00                    | NULL   | NULL
--   -                        | NULL   | NULL
--   .                        | NULL   | NULL
--   1,000.00                 | NULL   | NULL
--   1.2.3                    | NULL   | NULL
--   100000000000000000000000 | NULL   | NULL
--   999.994                  | 999.99 | 999.99
--   999.995                  | NULL   | 1000.00
--   NaN                      | NULL   | NULL
--   abc                      | NULL   | NULL
SELECT custkey, CAST(acctbal AS decimal(12,2)), CAST(acctbal AS decimal(5,0)), TRY_CAST(acctbal AS decimal(5,2)),
  CAST(CAST(acctbal AS decimal(38,10)) AS varchar) FROM customer WHERE custkey BETWEEN 8 AND 13;
-- returns: bigint | decimal(12, 2) | decimal(5, 0) | decimal(5, 2) | varchar
--   8  | 6819.74 | 6820 | NULL    | 6819.7400000000
--   9  | 8324.07 | 8324 | NULL    | 8324.0700000000
--   10 | 2753.54 | 2754 | NULL    | 2753.5400000000
--   11 | -272.60 | -273 | -272.60 | -272.6000000000
--   12 | 3396.49 | 3396 | NULL    | 3396.4900000000
--   13 | 3857.34 | 3857 | NULL    | 3857.3400000000

-- test: truncate
SELECT n, round(1234.5678, n), truncate(1234.5678, n), round(-98765432109876543210.5555, n),
  truncate(-98765432109876543210.5555, n) FROM (VALUES -5, -2, 0, 1, 3, 4, 9, NULL) t(n);
-- returns: integer | decimal(9, 4) | decimal(8, 4) | decimal(25, 4) | decimal(24, 4)
--   -5   | 0.0000    | 0.0000    | -98765432109876500000.0000 | -98765432109876500000.0000
--   -2   | 1200.0000 | 1200.0000 | -98765432109876543200.0000 | -98765432109876543200.0000
--   0    | 1235.0000 | 1234.0000 | -98765432109876543211.0000 | -98765432109876543210.0000
--   1    | 1234.6000 | 1234.5000 | -98765432109876543210.6000 | -98765432109876543210.5000
--   3    | 1234.5680 | 1234.5670 | -98765432109876543210.5560 | -98765432109876543210.5550
--   4    | 1234.5678 | 1234.5678 | -98765432109876543210.5555 | -98765432109876543210.5555
--   9    | 1234.5678 | 1234.5678 | -98765432109876543210.5555 | -98765432109876543210.5555
--   NULL | NULL      | NULL      | NULL                       | NULL

-- test: ceiling
SELECT x, floor(x), ceil(x), ceiling(x), truncate(x), abs(x), sign(x)
  FROM (VALUES 0.00, 0.01, -0.01, 5.00, -5.00, 99.99, -99.99, NULL) t(x);
-- returns: decimal(4, 2) | decimal(3, 0) | decimal(3, 0) | decimal(3, 0) | decimal(2, 0) | decimal(4, 2) | decimal(1, 0)
--   -0.01  | -1   | 0    | 0    | 0    | 0.01  | -1
--   -5.00  | -5   | -5   | -5   | -5   | 5.00  | -1
--   -99.99 | -100 | -99  | -99  | -99  | 99.99 | -1
--   0.00   | 0    | 0    | 0    | 0    | 0.00  | 0
--   0.01   | 0    | 1    | 1    | 0    | 0.01  | 1
--   5.00   | 5    | 5    | 5    | 5    | 5.00  | 1
--   99.99  | 99   | 100  | 100  | 99   | 99.99 | 1
--   NULL   | NULL | NULL | NULL | NULL | NULL  | NULL

-- test: ceil
SELECT floor(0.9), ceil(0.1), truncate(-0.9), floor(DECIMAL '7'), ceil(-1.00000000000000000001),
  floor(-1.00000000000000000001), truncate(1.99999999999999999999),
  abs(DECIMAL '-99999999999999999999999999999999999999');
-- returns: decimal(1, 0) | decimal(1, 0) | decimal(1, 0) | decimal(1, 0) | decimal(2, 0) | decimal(2, 0) | decimal(1, 0) | decimal(38, 0)
--   0 | 1 | 0 | 7 | -1 | -2 | 1 | 99999999999999999999999999999999999999

-- test: log10
SELECT sqrt(x), power(x, 2), ln(x), exp(x), log10(x), width_bucket(x, 0, 10, 4), is_nan(x)
  FROM (VALUES 2.25, 0.01, NULL) t(x);
-- returns: double | double | double | double | double | bigint | boolean
--   0.1  | 0.0001 | -4.605170185988091 | 1.010050167084168 | -2.0               | 1    | false
--   1.5  | 5.0625 | 0.8109302162163288 | 9.487735836358526 | 0.3521825181113625 | 1    | false
--   NULL | NULL   | NULL               | NULL              | NULL               | NULL | NULL

-- test: array_position
SELECT array_sort(a), array_max(a), array_distinct(a), contains(a, 2.5), array_position(a, 10), a || 0.125,
  array_join(a, ';'), MAP(ARRAY[1.5, 2.25], ARRAY['x', 'y'])[1.50]
  FROM (VALUES ARRAY[10.00, 2.5, 2.50, -1], ARRAY[]) t(a);
-- returns: array(decimal(12, 2)) | decimal(12, 2) | array(decimal(12, 2)) | boolean | bigint | array(decimal(13, 3)) | varchar | varchar(1)
--   ["-1.00", "2.50", "2.50", "10.00"] | 10.00 | ["10.00", "2.50", "-1.00"] | true  | 1 | ["10.000", "2.500", "2.500", "-1.000", "0.125"] | 10.00;2.50;2.50;-1.00 | x
--   [] | NULL  | []                         | false | 0 | ["0.125"] | ""                    | x

-- test: abs
SELECT mktsegment, sum(b) / count(*), sum(b) / sum(abs(b)), round(avg(b), 1), max(b) - min(b),
  CAST(sum(b) AS decimal(18,0)) FROM (SELECT mktsegment, CAST(acctbal AS decimal(15,2)) b FROM customer)
  GROUP BY ROLLUP (mktsegment);
-- returns: varchar(10) | decimal(38, 2) | decimal(38, 2) | decimal(16, 2) | decimal(16, 2) | decimal(18, 0)
--   AUTOMOBILE | 4621.51 | 0.98 | 4621.50 | 10916.34 | 1395696
--   BUILDING   | 4286.61 | 0.97 | 4286.60 | 10962.39 | 1444588
--   FURNITURE  | 4535.06 | 0.98 | 4535.10 | 10872.21 | 1265283
--   HOUSEHOLD  | 4351.50 | 0.98 | 4351.50 | 10974.67 | 1279341
--   MACHINERY  | 4503.33 | 0.98 | 4503.30 | 10939.40 | 1296959
--   NULL       | 4454.58 | 0.98 | 4454.60 | 10982.50 | 6681866

-- test: ordering
SELECT x, count(*) OVER (ORDER BY x RANGE BETWEEN 0.5 PRECEDING AND 0.25 FOLLOWING),
  sum(x) OVER (ORDER BY x RANGE 1 PRECEDING) FROM (VALUES 1.00, 1.25, 1.50, 2.01, 3.00, NULL) t(x);
-- returns: decimal(3, 2) | bigint | decimal(38, 2)
--   1.00 | 2 | 1.00
--   1.25 | 3 | 2.25
--   1.50 | 3 | 3.75
--   2.01 | 1 | 4.76
--   3.00 | 1 | 5.01
--   NULL | 1 | NULL

-- test: stored in a table
CREATE TABLE memory.$S.ledger (id integer, amount decimal(6,2), big decimal(30,10));
INSERT INTO memory.$S.ledger VALUES (1, 12.345, 1.5), (2, -0.005, 12345678901234567890.0123456789), (3, 7, NULL);
-- updates: INSERT 3
INSERT INTO memory.$S.ledger VALUES (4, 2.5e0, 42);
-- updates: INSERT 1
SELECT id, amount, big, amount * big FROM memory.$S.ledger;
-- returns: integer | decimal(6, 2) | decimal(30, 10) | decimal(36, 12)
--   1 | 12.35 | 1.5000000000 | 18.525000000000
--   2 | -0.01 | 12345678901234567890.0123456789 | -123456789012345678.900123456789
--   3 | 7.00  | NULL | NULL
--   4 | 2.50  | 42.0000000000 | 105.000000000000

-- test: stored in a table, case 2
CREATE TABLE memory.$S.t AS SELECT regionkey, sum(nationkey * 1.5) s, avg(nationkey * 0.01) a,
  max(nationkey / 7.000) m FROM nation GROUP BY 1;
-- updates: CREATE TABLE 5
SELECT * FROM memory.$S.t WHERE s > 75.0;
-- returns: bigint | decimal(38, 1) | decimal(21, 2) | decimal(25, 3)
--   2 | 102.0 | 0.14 | 3.000
--   3 | 115.5 | 0.15 | 3.286
--   4 | 87.0  | 0.12 | 2.857

-- test: stored in a table, case 3
CREATE TABLE memory.$S.t (d decimal(4,2));
INSERT INTO memory.$S.t VALUES 123.4;
-- fails: INVALID_CAST_ARGUMENT
SELECT count(*) FROM memory.$S.t;
-- returns: bigint
--   0
