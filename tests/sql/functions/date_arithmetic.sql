-- test: arithmetic
SELECT DATE '1582-10-10', DATE '1582-10-04' + INTERVAL '1' DAY, DATE '0000-02-29', DATE '-0044-03-15',
  DATE '12345-06-07', DATE '9999-12-31' + INTERVAL '1' DAY;
-- returns: date | date | date | date | date | date
--   1582-10-10 | 1582-10-05 | 0000-02-29 | -0044-03-15 | +12345-06-07 | +10000-01-01
SELECT INTERVAL '1' DAY - INTERVAL '1' SECOND, INTERVAL '20' MINUTE + INTERVAL '50' MINUTE, -INTERVAL '90' SECOND,
  INTERVAL '1' YEAR - INTERVAL '14' MONTH, INTERVAL '7' MONTH + INTERVAL '7' MONTH, -INTERVAL '1-1' YEAR TO MONTH;
-- returns: INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL YEAR TO MONTH | INTERVAL YEAR TO MONTH | INTERVAL YEAR TO MONTH
--   0 23:59:59.000 | 0 01:10:00.000 | -0 00:01:30.000 | -0-2 | 1-2 | -1-1
SELECT INTERVAL '45' MINUTE * 3, 4 * INTERVAL '7' HOUR, INTERVAL '1' DAY * 1.5e0, INTERVAL '1' DAY / 7,
  INTERVAL '10' SECOND / 0.5e0, INTERVAL '1' YEAR * 2.5e0, INTERVAL '11' MONTH / 2, INTERVAL '1' HOUR * -0.25;
-- returns: INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL YEAR TO MONTH | INTERVAL YEAR TO MONTH | INTERVAL DAY TO SECOND
--   0 02:15:00.000 | 1 04:00:00.000 | 1 12:00:00.000 | 0 03:25:42.857 | 0 00:00:20.000 | 2-6 | 0-5 | -0 00:15:00.000
SELECT n, n * INTERVAL '1' DAY, INTERVAL '1' MONTH * n, DATE '2020-01-31' + n * INTERVAL '1' MONTH,
  TIMESTAMP '2020-01-31 12:00:00' + INTERVAL '90' MINUTE * n FROM (VALUES 0, 1, -2, 13, 49, NULL) t(n);
-- returns: integer | INTERVAL DAY TO SECOND | INTERVAL YEAR TO MONTH | date | timestamp(3)
--   -2   | -2 00:00:00.000 | -0-2 | 2019-11-30 | 2020-01-31 09:00:00.000
--   0    | 0 00:00:00.000  | 0-0  | 2020-01-31 | 2020-01-31 12:00:00.000
--   1    | 1 00:00:00.000  | 0-1  | 2020-02-29 | 2020-01-31 13:30:00.000
--   13   | 13 00:00:00.000 | 1-1  | 2021-02-28 | 2020-02-01 07:30:00.000
--   49   | 49 00:00:00.000 | 4-1  | 2024-02-29 | 2020-02-03 13:30:00.000
--   NULL | NULL            | NULL | NULL       | NULL
SELECT INTERVAL '1' MONTH + INTERVAL '1' DAY;
-- fails: TYPE_MISMATCH
SELECT d + INTERVAL '1' DAY, d - INTERVAL '366' DAY, INTERVAL '48' HOUR + d, d + INTERVAL '1' MONTH,
  d - INTERVAL '1' YEAR, INTERVAL '1-1' YEAR TO MONTH + d
  FROM (VALUES DATE '2024-01-31', DATE '2024-02-29', DATE '1999-12-31', DATE '1900-02-28', DATE '1969-12-31',
  NULL) t(d);
-- returns: date | date | date | date | date | date
--   1900-03-01 | 1899-02-27 | 1900-03-02 | 1900-03-28 | 1899-02-28 | 1901-03-28
--   1970-01-01 | 1968-12-30 | 1970-01-02 | 1970-01-31 | 1968-12-31 | 1971-01-31
--   2000-01-01 | 1998-12-30 | 2000-01-02 | 2000-01-31 | 1998-12-31 | 2001-01-31
--   2024-02-01 | 2023-01-30 | 2024-02-02 | 2024-02-29 | 2023-01-31 | 2025-02-28
--   2024-03-01 | 2023-02-28 | 2024-03-02 | 2024-03-29 | 2023-02-28 | 2025-03-29
--   NULL       | NULL       | NULL       | NULL       | NULL       | NULL
SELECT d + INTERVAL '5' HOUR FROM (VALUES DATE '2024-01-31') t(d);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT DATE '2023-01-31' + INTERVAL '1' MONTH + INTERVAL '1' MONTH, DATE '2023-01-31' + INTERVAL '2' MONTH,
  DATE '2023-03-31' - INTERVAL '1' MONTH + INTERVAL '1' MONTH, DATE '2096-02-29' + INTERVAL '4' YEAR,
  DATE '1996-02-29' + INTERVAL '4' YEAR;
-- returns: date | date | date | date | date
--   2023-03-28 | 2023-03-31 | 2023-03-28 | 2100-02-28 | 2000-02-29
SELECT t + INTERVAL '90' MINUTE, t - INTERVAL '25' HOUR, INTERVAL '0.5' SECOND + t, t - TIME '12:00:00'
  FROM (VALUES TIME '23:00:00', TIME '00:00:00', TIME '12:00:01', NULL) v(t);
-- returns: time(3) | time(3) | time(3) | INTERVAL DAY TO SECOND
--   00:30:00.000 | 22:00:00.000 | 23:00:00.500 | 0 11:00:00.000
--   01:30:00.000 | 23:00:00.000 | 00:00:00.500 | -0 12:00:00.000
--   13:30:01.000 | 11:00:01.000 | 12:00:01.500 | 0 00:00:01.000
--   NULL         | NULL         | NULL         | NULL
SELECT ts + INTERVAL '1' SECOND, ts - INTERVAL '1 12:00:00.5' DAY TO SECOND, ts + INTERVAL '1' MONTH,
  ts - INTERVAL '1' YEAR
  FROM (VALUES TIMESTAMP '2023-12-31 23:59:59', TIMESTAMP '2024-02-29 00:00:00', TIMESTAMP '1969-10-31 23:59:59',
  NULL) t(ts);
-- returns: timestamp(3) | timestamp(3) | timestamp(0) | timestamp(0)
--   1969-11-01 00:00:00.000 | 1969-10-30 11:59:58.500 | 1969-11-30 23:59:59 | 1968-10-31 23:59:59
--   2024-01-01 00:00:00.000 | 2023-12-30 11:59:58.500 | 2024-01-31 23:59:59 | 2022-12-31 23:59:59
--   2024-02-29 00:00:01.000 | 2024-02-27 11:59:59.500 | 2024-03-29 00:00:00 | 2023-02-28 00:00:00
--   NULL                    | NULL                    | NULL                | NULL
SELECT ts + INTERVAL '0.001' SECOND, INTERVAL '3' DAY + ts, ts + INTERVAL '13' MONTH, ts - INTERVAL '1' MONTH
  FROM (VALUES TIMESTAMP '2023-03-31 23:59:59.999999999999', TIMESTAMP '1969-12-31 23:59:59.999000000001',
  TIMESTAMP '1955-01-30 00:00:00.000001', NULL) t(ts);
-- returns: timestamp(12) | timestamp(12) | timestamp(12) | timestamp(12)
--   1955-01-30 00:00:00.001001000000 | 1955-02-02 00:00:00.000001000000 | 1956-02-29 00:00:00.000001000000 | 1954-12-30 00:00:00.000001000000
--   1970-01-01 00:00:00.000000000001 | 1970-01-03 23:59:59.999000000001 | 1971-01-31 23:59:59.999000000001 | 1969-11-30 23:59:59.999000000001
--   2023-04-01 00:00:00.000999999999 | 2023-04-03 23:59:59.999999999999 | 2024-04-30 23:59:59.999999999999 | 2023-02-28 23:59:59.999999999999
--   NULL | NULL | NULL | NULL

-- test: literals
SELECT INTERVAL '400' DAY, INTERVAL '49' HOUR, INTERVAL '135' MINUTE, INTERVAL '86401' SECOND,
  INTERVAL '1.25' SECOND, INTERVAL '-0.001' SECOND, INTERVAL -'36' HOUR, INTERVAL +'0' DAY;
-- returns: INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND
--   400 00:00:00.000 | 2 01:00:00.000 | 0 02:15:00.000 | 1 00:00:01.000 | 0 00:00:01.250 | -0 00:00:00.001 | -1 12:00:00.000 | 0 00:00:00.000
SELECT INTERVAL '3 4' DAY TO HOUR, INTERVAL '3 4:05' DAY TO MINUTE, INTERVAL '3 04:05:06.789' DAY TO SECOND,
  INTERVAL '27:15' HOUR TO MINUTE, INTERVAL '27:15:09.5' HOUR TO SECOND, INTERVAL '75:30' MINUTE TO SECOND,
  INTERVAL '-1 12:00:00' DAY TO SECOND;
-- returns: INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND
--   3 04:00:00.000 | 3 04:05:00.000 | 3 04:05:06.789 | 1 03:15:00.000 | 1 03:15:09.500 | 0 01:15:30.000 | -1 12:00:00.000
SELECT INTERVAL 'three' DAY;
-- fails: INVALID_LITERAL

-- test: grouping
SELECT a < b, a = b, a IS DISTINCT FROM b, greatest(a, b), a + b, a - b
  FROM (VALUES (INTERVAL '1' DAY, INTERVAL '24' HOUR), (INTERVAL '-5' MINUTE, INTERVAL '1' SECOND),
  (INTERVAL '2' HOUR, NULL), (INTERVAL '61' SECOND, INTERVAL '1' MINUTE)) t(a, b);
-- returns: boolean | boolean | boolean | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND
--   false | false | true  | 0 00:01:01.000 | 0 00:02:01.000  | 0 00:00:01.000
--   false | true  | false | 1 00:00:00.000 | 2 00:00:00.000  | 0 00:00:00.000
--   NULL  | NULL  | true  | NULL           | NULL            | NULL
--   true  | false | true  | 0 00:00:01.000 | -0 00:04:59.000 | -0 00:05:01.000
SELECT k, sum(i), avg(i), min(i), max(i), count(DISTINCT i)
  FROM (VALUES (1, INTERVAL '1' YEAR), (1, INTERVAL '12' MONTH), (1, INTERVAL '6' MONTH), (2, NULL),
  (3, INTERVAL '-4' MONTH), (3, NULL)) t(k, i) GROUP BY k;
-- returns: integer | INTERVAL YEAR TO MONTH | INTERVAL YEAR TO MONTH | INTERVAL YEAR TO MONTH | INTERVAL YEAR TO MONTH | bigint
--   1 | 2-6  | 0-10 | 0-6  | 1-0  | 2
--   2 | NULL | NULL | NULL | NULL | 0
--   3 | -0-4 | -0-4 | -0-4 | -0-4 | 1

-- test: comparison
SELECT a <= b, a <> b, least(a, b), a + b, -a, a BETWEEN INTERVAL '0' MONTH AND b
  FROM (VALUES (INTERVAL '1' YEAR, INTERVAL '12' MONTH), (INTERVAL '-5' MONTH, INTERVAL '1' MONTH),
  (NULL, INTERVAL '3' YEAR), (INTERVAL '25' MONTH, INTERVAL '2' YEAR)) t(a, b);
-- returns: boolean | boolean | INTERVAL YEAR TO MONTH | INTERVAL YEAR TO MONTH | INTERVAL YEAR TO MONTH | boolean
--   false | true  | 2-0  | 4-1  | -2-1 | false
--   NULL  | NULL  | NULL | NULL | NULL | NULL
--   true  | false | 1-0  | 2-0  | -1-0 | true
--   true  | true  | -0-5 | -0-4 | 0-5  | false

-- test: to_milliseconds
SELECT i, day(i), hour(i), minute(i), second(i), millisecond(i), to_milliseconds(i)
  FROM (VALUES INTERVAL '12 13:14:15.016' DAY TO SECOND, INTERVAL '-12 13:14:15.016' DAY TO SECOND,
  INTERVAL '100' HOUR, INTERVAL '0' SECOND, NULL) t(i);
-- returns: INTERVAL DAY TO SECOND | bigint | bigint | bigint | bigint | bigint | bigint
--   -12 13:14:15.016 | -12  | -13  | -14  | -15  | -16  | -1084455016
--   0 00:00:00.000   | 0    | 0    | 0    | 0    | 0    | 0
--   12 13:14:15.016  | 12   | 13   | 14   | 15   | 16   | 1084455016
--   4 04:00:00.000   | 4    | 4    | 0    | 0    | 0    | 360000000
--   NULL             | NULL | NULL | NULL | NULL | NULL | NULL

-- test: extract
SELECT extract(DAY FROM i), extract(HOUR FROM i), extract(MINUTE FROM i), extract(SECOND FROM i), CAST(i AS varchar)
  FROM (VALUES INTERVAL '987654' SECOND, INTERVAL '-61.5' SECOND, NULL) t(i);
-- returns: bigint | bigint | bigint | bigint | varchar
--   0    | 0    | -1   | -1   | -0 00:01:01.500
--   11   | 10   | 20   | 54   | 11 10:20:54.000
--   NULL | NULL | NULL | NULL | NULL

-- test: date_trunc
SELECT d, date_trunc('day', d), date_trunc('week', d), date_trunc('month', d), date_trunc('quarter', d),
  date_trunc('year', d) FROM (VALUES DATE '2023-01-01', DATE '2024-02-29', DATE '2024-09-30', DATE '1970-01-01',
  DATE '1965-12-31', NULL) t(d);
-- returns: date | date | date | date | date | date
--   1965-12-31 | 1965-12-31 | 1965-12-27 | 1965-12-01 | 1965-10-01 | 1965-01-01
--   1970-01-01 | 1970-01-01 | 1969-12-29 | 1970-01-01 | 1970-01-01 | 1970-01-01
--   2023-01-01 | 2023-01-01 | 2022-12-26 | 2023-01-01 | 2023-01-01 | 2023-01-01
--   2024-02-29 | 2024-02-29 | 2024-02-26 | 2024-02-01 | 2024-01-01 | 2024-01-01
--   2024-09-30 | 2024-09-30 | 2024-09-30 | 2024-09-01 | 2024-07-01 | 2024-01-01
--   NULL       | NULL       | NULL       | NULL       | NULL       | NULL
SELECT date_trunc('MONTH', DATE '2022-06-18'), date_trunc('Week', TIMESTAMP '2022-06-19 23:00:00'),
  date_add('DAY', 1, DATE '2022-06-18'),
  date_diff('Hour', TIMESTAMP '2022-06-18 00:00:00', TIMESTAMP '2022-06-19 00:00:00'),
  date_trunc('day', CAST(NULL AS timestamp));
-- returns: date | timestamp(0) | date | bigint | timestamp(3)
--   2022-06-01 | 2022-06-13 00:00:00 | 2022-06-19 | 24 | NULL
SELECT date_trunc('hour', DATE '2022-06-18');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT date_trunc('fortnight', TIMESTAMP '2022-06-18 10:00:00');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT count_if(date_trunc('month', orderdate) = DATE '1995-06-01'),
  count_if(date_trunc('month', orderdate) = DATE '1995-06-02'),
  count_if(date_trunc('month', orderdate) <= DATE '1995-06-15'),
  count_if(date_trunc('year', orderdate) > DATE '1995-01-01'),
  count_if(date_trunc('month', orderdate) >= DATE '1995-06-15'),
  count_if(date_trunc('year', orderdate) < DATE '1995-01-02') FROM orders;
-- returns: bigint | bigint | bigint | bigint | bigint | bigint
--   166 | 0 | 7919 | 5930 | 7081 | 9070
WITH f AS (SELECT custkey, date_trunc('year', min(orderdate)) cohort FROM orders GROUP BY 1) SELECT cohort,
  date_diff('year', cohort, orderdate) AS age, count(DISTINCT custkey)
  FROM orders JOIN f USING (custkey) GROUP BY 1, 2;
-- returns: date | bigint | bigint
--   1992-01-01 | 0 | 871
--   1992-01-01 | 1 | 755
--   1992-01-01 | 2 | 757
--   1992-01-01 | 3 | 752
--   1992-01-01 | 4 | 781
--   1992-01-01 | 5 | 761
--   1992-01-01 | 6 | 641
--   1993-01-01 | 0 | 108
--   1993-01-01 | 1 | 93
--   1993-01-01 | 2 | 90
--   1993-01-01 | 3 | 84
--   1993-01-01 | 4 | 93
--   1993-01-01 | 5 | 69
--   1994-01-01 | 0 | 15
--   1994-01-01 | 1 | 12
--   1994-01-01 | 2 | 12
--   1994-01-01 | 3 | 14
--   1994-01-01 | 4 | 9
--   1995-01-01 | 0 | 6
--   1995-01-01 | 1 | 3
--   1995-01-01 | 2 | 5
--   1995-01-01 | 3 | 3

-- test: date_add
SELECT u, date_add(u, 1, DATE '2024-01-31'), date_add(u, -1, DATE '2024-05-31'), date_add(u, 0, DATE '2024-02-29'),
  date_add(u, 1000, DATE '1969-12-31') FROM (VALUES 'day', 'week', 'month', 'quarter', 'year', NULL) t(u);
-- returns: varchar(7) | date | date | date | date
--   NULL    | NULL       | NULL       | NULL       | NULL
--   day     | 2024-02-01 | 2024-05-30 | 2024-02-29 | 1972-09-26
--   month   | 2024-02-29 | 2024-04-30 | 2024-02-29 | 2053-04-30
--   quarter | 2024-04-30 | 2024-02-29 | 2024-02-29 | 2219-12-31
--   week    | 2024-02-07 | 2024-05-24 | 2024-02-29 | 1989-03-01
--   year    | 2025-01-31 | 2023-05-31 | 2024-02-29 | 2969-12-31
SELECT u, date_add(u, 1, TIMESTAMP '2023-11-30 23:59:59.999'),
  date_add(u, -3, TIMESTAMP '1970-01-01 00:00:00.000001'),
  date_add(u, 25, TIMESTAMP '2024-02-29 12:00:00.123456789012')
  FROM (VALUES 'millisecond', 'second', 'minute', 'hour', 'day', 'week', 'month', 'quarter', 'year') t(u);
-- returns: varchar(11) | timestamp(3) | timestamp(6) | timestamp(12)
--   day         | 2023-12-01 23:59:59.999 | 1969-12-29 00:00:00.000001 | 2024-03-25 12:00:00.123456789012
--   hour        | 2023-12-01 00:59:59.999 | 1969-12-31 21:00:00.000001 | 2024-03-01 13:00:00.123456789012
--   millisecond | 2023-12-01 00:00:00.000 | 1969-12-31 23:59:59.997001 | 2024-02-29 12:00:00.148456789012
--   minute      | 2023-12-01 00:00:59.999 | 1969-12-31 23:57:00.000001 | 2024-02-29 12:25:00.123456789012
--   month       | 2023-12-30 23:59:59.999 | 1969-10-01 00:00:00.000001 | 2026-03-29 12:00:00.123456789012
--   quarter     | 2024-02-29 23:59:59.999 | 1969-04-01 00:00:00.000001 | 2030-05-29 12:00:00.123456789012
--   second      | 2023-12-01 00:00:00.999 | 1969-12-31 23:59:57.000001 | 2024-02-29 12:00:25.123456789012
--   week        | 2023-12-07 23:59:59.999 | 1969-12-11 00:00:00.000001 | 2024-08-22 12:00:00.123456789012
--   year        | 2024-11-30 23:59:59.999 | 1967-01-01 00:00:00.000001 | 2049-02-28 12:00:00.123456789012
SELECT n, date_add('millisecond', n, TIMESTAMP '2020-01-01 00:00:00'),
  date_add('millisecond', n, TIMESTAMP '2020-01-01 00:00:00.0'), date_add('millisecond', n, TIME '00:00:00')
  FROM (VALUES 49, 50, 499, 500, 1499, NULL) t(n);
-- returns: integer | timestamp(0) | timestamp(1) | time(0)
--   49   | 2020-01-01 00:00:00 | 2020-01-01 00:00:00.0 | 00:00:00
--   50   | 2020-01-01 00:00:00 | 2020-01-01 00:00:00.1 | 00:00:00
--   499  | 2020-01-01 00:00:00 | 2020-01-01 00:00:00.5 | 00:00:00
--   500  | 2020-01-01 00:00:01 | 2020-01-01 00:00:00.5 | 00:00:01
--   1499 | 2020-01-01 00:00:01 | 2020-01-01 00:00:01.5 | 00:00:01
--   NULL | NULL                | NULL                  | NULL
SELECT date_add('minute', 5, DATE '2020-01-01');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT orderkey, date_add('day', linenumber, shipdate), date_add('month', -linenumber, shipdate),
  date_add('minute', partkey, CAST(shipdate AS timestamp(0))), shipdate + CAST(quantity AS integer) * INTERVAL '1' DAY
  FROM lineitem WHERE orderkey IN (1, 3);
-- returns: bigint | date | date | timestamp(0) | date
--   1 | 1996-02-01 | 1995-10-29 | 1996-01-29 10:37:00 | 1996-02-06
--   1 | 1996-02-05 | 1995-07-30 | 1996-01-30 02:37:00 | 1996-03-02
--   1 | 1996-03-14 | 1996-02-13 | 1996-03-14 01:52:00 | 1996-03-30
--   1 | 1996-04-04 | 1995-10-30 | 1996-03-30 04:01:00 | 1996-04-23
--   1 | 1996-04-14 | 1996-02-12 | 1996-04-12 11:14:00 | 1996-05-18
--   1 | 1996-04-25 | 1995-12-21 | 1996-04-21 00:22:00 | 1996-05-19
--   3 | 1993-11-04 | 1993-04-29 | 1993-10-29 10:22:00 | 1993-11-24
--   3 | 1993-11-11 | 1993-09-09 | 1993-11-09 03:11:00 | 1993-12-28
--   3 | 1993-12-08 | 1993-08-04 | 1993-12-04 04:54:00 | 1993-12-06
--   3 | 1993-12-19 | 1993-07-14 | 1993-12-15 06:31:00 | 1994-01-11
--   3 | 1994-01-19 | 1993-10-16 | 1994-01-16 21:25:00 | 1994-02-12
--   3 | 1994-02-03 | 1994-01-02 | 1994-02-02 00:43:00 | 1994-03-19

-- test: date_diff
SELECT u, date_diff(u, TIMESTAMP '2019-03-15 10:20:30.400', TIMESTAMP '2021-03-15 10:20:30.399'),
  date_diff(u, TIMESTAMP '2021-03-15 10:20:30.399', TIMESTAMP '2019-03-15 10:20:30.400'),
  date_diff(u, TIMESTAMP '1969-12-31 23:59:59.000000000', TIMESTAMP '1970-04-01 00:00:00.000000000')
  FROM (VALUES 'millisecond', 'second', 'minute', 'hour', 'day', 'week', 'month', 'quarter', 'year', NULL) t(u);
-- returns: varchar(11) | bigint | bigint | bigint
--   NULL        | NULL        | NULL         | NULL
--   day         | 730         | -730         | 90
--   hour        | 17543       | -17543       | 2160
--   millisecond | 63158399999 | -63158399999 | 7776001000
--   minute      | 1052639     | -1052639     | 129600
--   month       | 23          | -23          | 3
--   quarter     | 7           | -7           | 1
--   second      | 63158399    | -63158399    | 7776001
--   week        | 104         | -104         | 12
--   year        | 1           | -1           | 0
SELECT date_diff('second', DATE '2022-01-01', DATE '2022-01-02');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT orderkey, orderdate - lag(orderdate) OVER w AS gap,
  date_diff('month', first_value(orderdate) OVER w, orderdate) AS months,
  count(*) OVER (ORDER BY orderdate RANGE BETWEEN INTERVAL '6' MONTH PRECEDING AND CURRENT ROW) AS recent
  FROM orders WHERE custkey = 7 WINDOW w AS (ORDER BY orderdate, orderkey);
-- returns: bigint | INTERVAL DAY TO SECOND | bigint | bigint
--   10402 | 65 00:00:00.000  | 68 | 3
--   13031 | 156 00:00:00.000 | 7  | 2
--   14145 | 31 00:00:00.000  | 60 | 4
--   14404 | 108 00:00:00.000 | 54 | 2
--   18435 | 218 00:00:00.000 | 47 | 1
--   19841 | 84 00:00:00.000  | 20 | 2
--   23011 | 57 00:00:00.000  | 14 | 2
--   24609 | 226 00:00:00.000 | 27 | 1
--   33443 | 22 00:00:00.000  | 0  | 2
--   33701 | 53 00:00:00.000  | 29 | 2
--   35844 | 66 00:00:00.000  | 31 | 3
--   37634 | 18 00:00:00.000  | 1  | 3
--   38497 | 110 00:00:00.000 | 17 | 3
--   38759 | 109 00:00:00.000 | 51 | 3
--   42725 | 147 00:00:00.000 | 36 | 2
--   44868 | 128 00:00:00.000 | 59 | 3
--   44934 | 136 00:00:00.000 | 12 | 2
--   48739 | 135 00:00:00.000 | 64 | 3
--   50592 | 6 00:00:00.000   | 54 | 3
--   52288 | 100 00:00:00.000 | 39 | 2
--   52903 | 15 00:00:00.000  | 47 | 2
--   53957 | 47 00:00:00.000  | 66 | 3
--   54855 | 41 00:00:00.000  | 2  | 4
--   57767 | NULL             | 0  | 1
SELECT CAST(CAST(d AS varchar) || ' ' || CAST(t AS varchar) AS timestamp(3)),
  CAST(d AS timestamp) + (t - TIME '00:00:00'),
  date_add('second', date_diff('second', TIME '00:00:00', t), CAST(d AS timestamp(0)))
  FROM (VALUES (DATE '2022-03-04', TIME '17:06:07.250'), (DATE '1965-01-01', TIME '00:00:00.000'),
  (DATE '2022-03-04', NULL)) v(d, t);
-- returns: timestamp(3) | timestamp(3) | timestamp(0)
--   1965-01-01 00:00:00.000 | 1965-01-01 00:00:00.000 | 1965-01-01 00:00:00
--   2022-03-04 17:06:07.250 | 2022-03-04 17:06:07.250 | 2022-03-04 17:06:07
--   NULL                    | NULL                    | NULL
SELECT sum(date_diff('month', a, b)), sum(date_diff('year', a, b)), sum(date_diff('quarter', b, a)),
  sum(date_diff('week', b, a)), sum(date_diff('hour', a, b)), sum(date_diff('day', date_trunc('quarter', a), a))
  FROM (SELECT date_add('second', orderkey * 9973, TIMESTAMP '1962-01-31 00:00:00') a,
  date_add('minute', custkey * 7919, TIMESTAMP '1960-02-29 12:00:00') b FROM orders);
-- returns: bigint | bigint | bigint | bigint | bigint | bigint
--   -4318 | -434 | 1389 | 19138 | -3210208 | 678504

-- test: sequence
SELECT sequence(DATE '2024-02-01', DATE '2024-01-01', INTERVAL '1' DAY);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: date_trunc, in order
-- ordered
SELECT date_trunc('quarter', orderdate) AS quarter, count(*) AS n, min(orderdate) AS first_day,
  max(orderdate) AS last_day FROM orders GROUP BY 1 ORDER BY 1;
-- returns: date | bigint | date | date
--   1992-01-01 | 590 | 1992-01-01 | 1992-03-31
--   1992-04-01 | 579 | 1992-04-01 | 1992-06-30
--   1992-07-01 | 548 | 1992-07-01 | 1992-09-30
--   1992-10-01 | 539 | 1992-10-01 | 1992-12-31
--   1993-01-01 | 539 | 1993-01-01 | 1993-03-31
--   1993-04-01 | 575 | 1993-04-01 | 1993-06-30
--   1993-07-01 | 582 | 1993-07-01 | 1993-09-30
--   1993-10-01 | 611 | 1993-10-01 | 1993-12-31
--   1994-01-01 | 579 | 1994-01-01 | 1994-03-31
--   1994-04-01 | 593 | 1994-04-01 | 1994-06-30
--   1994-07-01 | 589 | 1994-07-01 | 1994-09-30
--   1994-10-01 | 542 | 1994-10-01 | 1994-12-31
--   1995-01-01 | 518 | 1995-01-01 | 1995-03-31
--   1995-04-01 | 535 | 1995-04-01 | 1995-06-30
--   1995-07-01 | 554 | 1995-07-01 | 1995-09-30
--   1995-10-01 | 597 | 1995-10-01 | 1995-12-31
--   1996-01-01 | 565 | 1996-01-01 | 1996-03-31
--   1996-04-01 | 568 | 1996-04-01 | 1996-06-30
--   1996-07-01 | 603 | 1996-07-01 | 1996-09-30
--   1996-10-01 | 561 | 1996-10-01 | 1996-12-31
--   1997-01-01 | 589 | 1997-01-01 | 1997-03-31
--   1997-04-01 | 564 | 1997-04-01 | 1997-06-30
--   1997-07-01 | 579 | 1997-07-01 | 1997-09-30
--   1997-10-01 | 555 | 1997-10-01 | 1997-12-31
--   1998-01-01 | 564 | 1998-01-01 | 1998-03-31
--   1998-04-01 | 572 | 1998-04-01 | 1998-06-30
--   1998-07-01 | 210 | 1998-07-01 | 1998-08-02

-- test: date
SELECT ts, CAST(ts AS date) = DATE '2022-03-04', date(ts) > DATE '2022-03-04', date(ts) <= DATE '2022-03-03',
  date(ts) BETWEEN DATE '2022-03-04' AND DATE '2022-03-05', date_trunc('hour', ts) = TIMESTAMP '2022-03-04 23:00:00',
  date(ts) IS DISTINCT FROM DATE '2022-03-04'
  FROM (VALUES TIMESTAMP '2022-03-03 23:59:59.999999', TIMESTAMP '2022-03-04 00:00:00',
  TIMESTAMP '2022-03-04 23:59:59.999999', TIMESTAMP '2022-03-05 00:00:00', NULL) t(ts);
-- returns: timestamp(6) | boolean | boolean | boolean | boolean | boolean | boolean
--   2022-03-03 23:59:59.999999 | false | false | true  | false | false | true
--   2022-03-04 00:00:00.000000 | true  | false | false | true  | false | false
--   2022-03-04 23:59:59.999999 | true  | false | false | true  | true  | false
--   2022-03-05 00:00:00.000000 | false | true  | false | true  | false | true
--   NULL                       | NULL  | NULL  | NULL  | NULL  | NULL  | true

-- test: day
SELECT CASE WHEN receiptdate - commitdate > INTERVAL '30' DAY THEN 'very late' WHEN receiptdate > commitdate THEN
  'late' WHEN receiptdate + INTERVAL '14' DAY < commitdate THEN 'early' ELSE 'on time' END AS status, count(*),
  max(day(receiptdate - commitdate)) FROM lineitem GROUP BY 1;
-- returns: varchar(9) | bigint | bigint
--   early     | 14956 | -15
--   late      | 14580 | 30
--   on time   | 7322  | 0
--   very late | 23317 | 119

-- test: dow
SELECT orderkey, cardinality(filter(sequence(shipdate, receiptdate), d -> dow(d) < 6)) AS working_days,
  date_add('day', (8 - dow(shipdate)) % 7, shipdate) AS monday FROM lineitem WHERE orderkey < 8 AND linenumber = 1;
-- returns: bigint | bigint | date
--   1 | 8  | 1996-03-18
--   2 | 4  | 1997-02-03
--   3 | 16 | 1994-02-07
--   4 | 7  | 1996-01-15
--   5 | 15 | 1994-10-31
--   6 | 5  | 1992-04-27
--   7 | 20 | 1996-05-13

-- test: quarter
SELECT sum(year(d)), sum(quarter(d)), sum(month(d) * day(d)), sum(week(d)), sum(yow(d)), sum(dow(d) * doy(d)),
  sum(day(last_day_of_month(d))), min(d), max(d) FROM (SELECT date_add('day', orderkey * 13 - 400000,
  DATE '1970-01-01') d FROM orders);
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint | date | date
--   29127298 | 37613 | 1536713 | 398517 | 29127298 | 10970160 | 456874 | 0874-11-15 | 3010-05-29
