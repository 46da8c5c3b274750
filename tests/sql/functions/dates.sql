-- test: CAST
SELECT DATE '2024-02-29', DATE '1970-01-01', DATE '1969-12-31', DATE '0001-01-01', DATE '9999-12-31',
  DATE '2021-3-7', CAST(NULL AS date);
-- returns: date | date | date | date | date | date | date
--   2024-02-29 | 1970-01-01 | 1969-12-31 | 0001-01-01 | 9999-12-31 | 2021-03-07 | NULL
SELECT CAST(s AS date) FROM (VALUES '2022-01-01', '2022-13-01') t(s);
-- fails: INVALID_CAST_ARGUMENT
SELECT s, CAST(s AS timestamp), CAST(s AS timestamp(0)), CAST(s AS timestamp(6)), CAST(s AS timestamp(12))
  FROM (VALUES '2022-03-04', '2022-03-04 05:06', '2022-03-04 05:06:07.5', '2022-12-31 23:59:59.9999995',
  '1969-12-31 23:59:59.4994', '2022-3-4 5:6:7.123456789012', NULL) t(s);
-- returns: varchar(27) | timestamp(3) | timestamp(0) | timestamp(6) | timestamp(12)
--   1969-12-31 23:59:59.4994    | 1969-12-31 23:59:59.499 | 1969-12-31 23:59:59 | 1969-12-31 23:59:59.499400 | 1969-12-31 23:59:59.499400000000
--   2022-03-04                  | 2022-03-04 00:00:00.000 | 2022-03-04 00:00:00 | 2022-03-04 00:00:00.000000 | 2022-03-04 00:00:00.000000000000
--   2022-03-04 05:06            | 2022-03-04 05:06:00.000 | 2022-03-04 05:06:00 | 2022-03-04 05:06:00.000000 | 2022-03-04 05:06:00.000000000000
--   2022-03-04 05:06:07.5       | 2022-03-04 05:06:07.500 | 2022-03-04 05:06:08 | 2022-03-04 05:06:07.500000 | 2022-03-04 05:06:07.500000000000
--   2022-12-31 23:59:59.9999995 | 2023-01-01 00:00:00.000 | 2023-01-01 00:00:00 | 2023-01-01 00:00:00.000000 | 2022-12-31 23:59:59.999999500000
--   2022-3-4 5:6:7.123456789012 | 2022-03-04 05:06:07.123 | 2022-03-04 05:06:07 | 2022-03-04 05:06:07.123457 | 2022-03-04 05:06:07.123456789012
--   NULL                        | NULL                    | NULL                | NULL                       | NULL
SELECT s, CAST(s AS time), CAST(s AS time(0)), CAST(s AS time(9))
  FROM (VALUES '05:06', '5:6:7', '05:06:07.5', '23:59:59.9996', '12:00:00.123456789512', NULL) t(s);
-- returns: varchar(21) | time(3) | time(0) | time(9)
--   05:06                 | 05:06:00.000 | 05:06:00 | 05:06:00.000000000
--   05:06:07.5            | 05:06:07.500 | 05:06:08 | 05:06:07.500000000
--   12:00:00.123456789512 | 12:00:00.123 | 12:00:00 | 12:00:00.123456790
--   23:59:59.9996         | 00:00:00.000 | 00:00:00 | 23:59:59.999600000
--   5:6:7                 | 05:06:07.000 | 05:06:07 | 05:06:07.000000000
--   NULL                  | NULL         | NULL     | NULL
SELECT CAST('12:61:00' AS time);
-- fails: INVALID_CAST_ARGUMENT
SELECT CAST(ts AS timestamp(0)), CAST(ts AS timestamp(1)), CAST(ts AS timestamp(2)), CAST(ts AS timestamp(3)),
  CAST(ts AS timestamp(4)), CAST(ts AS timestamp(5)), CAST(ts AS timestamp(6))
  FROM (VALUES TIMESTAMP '2022-03-04 05:06:07.454545454545', TIMESTAMP '2022-12-31 23:59:59.999999999999',
  TIMESTAMP '1969-12-31 23:59:59.555555555555', NULL) t(ts);
-- returns: timestamp(0) | timestamp(1) | timestamp(2) | timestamp(3) | timestamp(4) | timestamp(5) | timestamp(6)
--   1970-01-01 00:00:00 | 1969-12-31 23:59:59.6 | 1969-12-31 23:59:59.56 | 1969-12-31 23:59:59.556 | 1969-12-31 23:59:59.5556 | 1969-12-31 23:59:59.55556 | 1969-12-31 23:59:59.555556
--   2022-03-04 05:06:07 | 2022-03-04 05:06:07.5 | 2022-03-04 05:06:07.45 | 2022-03-04 05:06:07.455 | 2022-03-04 05:06:07.4545 | 2022-03-04 05:06:07.45455 | 2022-03-04 05:06:07.454545
--   2023-01-01 00:00:00 | 2023-01-01 00:00:00.0 | 2023-01-01 00:00:00.00 | 2023-01-01 00:00:00.000 | 2023-01-01 00:00:00.0000 | 2023-01-01 00:00:00.00000 | 2023-01-01 00:00:00.000000
--   NULL                | NULL                  | NULL                   | NULL                    | NULL                     | NULL                      | NULL
SELECT CAST(ts AS timestamp(7)), CAST(ts AS timestamp(8)), CAST(ts AS timestamp(9)), CAST(ts AS timestamp(10)),
  CAST(ts AS timestamp(11))
  FROM (VALUES TIMESTAMP '2022-03-04 05:06:07.454545454545', TIMESTAMP '2022-12-31 23:59:59.999999999999',
  TIMESTAMP '1969-12-31 23:59:59.555555555555', NULL) t(ts);
-- returns: timestamp(7) | timestamp(8) | timestamp(9) | timestamp(10) | timestamp(11)
--   1969-12-31 23:59:59.5555556 | 1969-12-31 23:59:59.55555556 | 1969-12-31 23:59:59.555555556 | 1969-12-31 23:59:59.5555555556 | 1969-12-31 23:59:59.55555555556
--   2022-03-04 05:06:07.4545455 | 2022-03-04 05:06:07.45454545 | 2022-03-04 05:06:07.454545455 | 2022-03-04 05:06:07.4545454545 | 2022-03-04 05:06:07.45454545455
--   2023-01-01 00:00:00.0000000 | 2023-01-01 00:00:00.00000000 | 2023-01-01 00:00:00.000000000 | 2023-01-01 00:00:00.0000000000 | 2023-01-01 00:00:00.00000000000
--   NULL                        | NULL                         | NULL                          | NULL                           | NULL
SELECT CAST(TIMESTAMP '2022-03-04 05:06:07' AS bigint);
-- fails: TYPE_MISMATCH

-- test: literals
SELECT DATE '2023-02-29';
-- fails: INVALID_LITERAL
SELECT TIME '07:05', TIME '7:5:3', TIME '00:00:00', TIME '23:59:59.9', TIME '23:59:59.98', TIME '23:59:59.987',
  TIME '13:14:15.0000', TIME '13:14:15.12345';
-- returns: time(0) | time(0) | time(0) | time(1) | time(2) | time(3) | time(4) | time(5)
--   07:05:00 | 07:05:03 | 00:00:00 | 23:59:59.9 | 23:59:59.98 | 23:59:59.987 | 13:14:15.0000 | 13:14:15.12345
SELECT TIME '24:00:00';
-- fails: INVALID_LITERAL
SELECT TIMESTAMP '2022-11-05', TIMESTAMP '2022-11-05 06:07', TIMESTAMP '2022-1-5 6:7:8',
  TIMESTAMP '2022-11-05 06:07:08.1', TIMESTAMP '2022-11-05 06:07:08.10', TIMESTAMP '2022-11-05 06:07:08.001',
  TIMESTAMP '2022-11-05 06:07:08.4321', TIMESTAMP '2022-11-05 06:07:08.54321';
-- returns: timestamp(0) | timestamp(0) | timestamp(0) | timestamp(1) | timestamp(2) | timestamp(3) | timestamp(4) | timestamp(5)
--   2022-11-05 00:00:00 | 2022-11-05 06:07:00 | 2022-01-05 06:07:08 | 2022-11-05 06:07:08.1 | 2022-11-05 06:07:08.10 | 2022-11-05 06:07:08.001 | 2022-11-05 06:07:08.4321 | 2022-11-05 06:07:08.54321
SELECT TIMESTAMP '2022-11-05 06:07:08.654321', TIMESTAMP '2022-11-05 06:07:08.7654321',
  TIMESTAMP '2022-11-05 06:07:08.87654321', TIMESTAMP '2022-11-05 06:07:08.987654321',
  TIMESTAMP '2022-11-05 06:07:08.0000000001', TIMESTAMP '2022-11-05 06:07:08.10000000000',
  TIMESTAMP '2022-11-05 23:59:59.999999999999';
-- returns: timestamp(6) | timestamp(7) | timestamp(8) | timestamp(9) | timestamp(10) | timestamp(11) | timestamp(12)
--   2022-11-05 06:07:08.654321 | 2022-11-05 06:07:08.7654321 | 2022-11-05 06:07:08.87654321 | 2022-11-05 06:07:08.987654321 | 2022-11-05 06:07:08.0000000001 | 2022-11-05 06:07:08.10000000000 | 2022-11-05 23:59:59.999999999999
SELECT TIMESTAMP '1969-12-31 23:59:59.999', TIMESTAMP '1969-12-31 23:59:59.000000000001',
  TIMESTAMP '0001-01-01 00:00:00', TIMESTAMP '9999-12-31 23:59:59.999999', TIMESTAMP '10000-01-01 00:00:00',
  TIMESTAMP '-0100-07-12 12:00:00.5', TIMESTAMP '1582-10-10 01:02:03';
-- returns: timestamp(3) | timestamp(12) | timestamp(0) | timestamp(6) | timestamp(0) | timestamp(1) | timestamp(0)
--   1969-12-31 23:59:59.999 | 1969-12-31 23:59:59.000000000001 | 0001-01-01 00:00:00 | 9999-12-31 23:59:59.999999 | +10000-01-01 00:00:00 | -0100-07-12 12:00:00.5 | 1582-10-10 01:02:03
SELECT TIMESTAMP '2022-04-31 10:00:00';
-- fails: INVALID_LITERAL
SELECT DATE '2022-03-04' x UNION SELECT TIMESTAMP '2022-03-04 00:00:00.000' UNION SELECT TIMESTAMP
  '2022-03-04 00:00:00.0000001' UNION SELECT NULL;
-- returns: timestamp(7)
--   2022-03-04 00:00:00.0000000
--   2022-03-04 00:00:00.0000001
--   NULL

-- test: now
SELECT typeof(current_date), typeof(current_time), typeof(current_timestamp), typeof(localtime),
  typeof(localtimestamp), typeof(now()), typeof(current_timestamp(6)), typeof(localtimestamp(0)),
  typeof(current_time(9)), typeof(localtime(12));
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   date | time(3) with time zone | timestamp(3) with time zone | time(3) | timestamp(3) | timestamp(3) with time zone | timestamp(6) with time zone | timestamp(0) | time(9) with time zone | time(12)

-- test: human_readable_seconds
SELECT x, human_readable_seconds(x) FROM (VALUES 0e0, 1e0, 59.6e0, 60e0, 3601e0, 86400e0, 694861e0, 1389722e0, 1e8,
  NULL) t(x);
-- returns: double | varchar
--   0.0         | 0 seconds
--   1.0         | 1 second
--   59.6        | 1 minute
--   60.0        | 1 minute
--   3601.0      | 1 hour, 1 second
--   86400.0     | 1 day
--   694861.0    | 1 week, 1 day, 1 hour, 1 minute, 1 second
--   1389722.0   | 2 weeks, 2 days, 2 hours, 2 minutes, 2 seconds
--   100000000.0 | 165 weeks, 2 days, 9 hours, 46 minutes, 40 seconds
--   NULL        | NULL

-- test: arithmetic
SELECT DATE '2024-01-31' + 1;
-- fails: TYPE_MISMATCH

-- test: day
SELECT a - b, b - a, day(a - b)
  FROM (VALUES (DATE '2024-03-01', DATE '2024-02-01'), (DATE '1970-01-01', DATE '2038-01-19'),
  (DATE '2000-01-01', DATE '2000-01-01'), (DATE '2000-01-01', NULL)) t(a, b);
-- returns: INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | bigint
--   -24855 00:00:00.000 | 24855 00:00:00.000 | -24855
--   0 00:00:00.000      | 0 00:00:00.000     | 0
--   29 00:00:00.000     | -29 00:00:00.000   | 29
--   NULL                | NULL               | NULL

-- test: week_of_year
SELECT d, week(d), week_of_year(d), year_of_week(d), yow(d), dow(d), doy(d)
  FROM (VALUES DATE '2021-01-03', DATE '2021-01-04', DATE '2018-12-31', DATE '2020-12-31', DATE '2016-01-01',
  DATE '2023-01-01', DATE '2024-12-30', DATE '1969-12-29', NULL) t(d);
-- returns: date | bigint | bigint | bigint | bigint | bigint | bigint
--   1969-12-29 | 1    | 1    | 1970 | 1970 | 1    | 363
--   2016-01-01 | 53   | 53   | 2015 | 2015 | 5    | 1
--   2018-12-31 | 1    | 1    | 2019 | 2019 | 1    | 365
--   2020-12-31 | 53   | 53   | 2020 | 2020 | 4    | 366
--   2021-01-03 | 53   | 53   | 2020 | 2020 | 7    | 3
--   2021-01-04 | 1    | 1    | 2021 | 2021 | 1    | 4
--   2023-01-01 | 52   | 52   | 2022 | 2022 | 7    | 1
--   2024-12-30 | 1    | 1    | 2025 | 2025 | 1    | 365
--   NULL       | NULL | NULL | NULL | NULL | NULL | NULL

-- test: extract
SELECT extract(YEAR FROM d), extract(QUARTER FROM d), extract(MONTH FROM d), extract(WEEK FROM d),
  extract(DAY FROM d), extract(DAY_OF_MONTH FROM d), extract(DAY_OF_WEEK FROM d), extract(DOW FROM d),
  extract(DAY_OF_YEAR FROM d), extract(DOY FROM d), extract(YEAR_OF_WEEK FROM d), extract(YOW FROM d)
  FROM (VALUES DATE '2010-01-03', DATE '2012-09-30', NULL) t(d);
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   2010 | 1    | 1    | 53   | 3    | 3    | 7    | 7    | 3    | 3    | 2009 | 2009
--   2012 | 3    | 9    | 39   | 30   | 30   | 7    | 7    | 274  | 274  | 2012 | 2012
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL
SELECT hour(t), minute(t), second(t), millisecond(t), extract(HOUR FROM t), extract(MINUTE FROM t),
  extract(SECOND FROM t) FROM (VALUES TIME '00:00:00', TIME '23:59:59.999999999999', TIME '05:06:07.089', NULL) v(t);
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   0    | 0    | 0    | 0    | 0    | 0    | 0
--   5    | 6    | 7    | 89   | 5    | 6    | 7
--   23   | 59   | 59   | 999  | 23   | 59   | 59
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- test: quarter
SELECT year(ts), quarter(ts), month(ts), day(ts), hour(ts), minute(ts), second(ts), millisecond(ts)
  FROM (VALUES TIMESTAMP '2019-07-04 18:45:59.999', TIMESTAMP '1969-12-31 23:59:59.001',
  TIMESTAMP '1601-04-01 00:00:00', NULL) t(ts);
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   1601 | 2    | 4    | 1    | 0    | 0    | 0    | 0
--   1969 | 4    | 12   | 31   | 23   | 59   | 59   | 1
--   2019 | 3    | 7    | 4    | 18   | 45   | 59   | 999
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- test: doy
SELECT year(ts), week(ts), yow(ts), dow(ts), doy(ts), hour(ts), second(ts), millisecond(ts)
  FROM (VALUES TIMESTAMP '2020-12-31 23:59:59.999999999999', TIMESTAMP '1969-12-31 23:59:59.999999999',
  TIMESTAMP '2027-01-01 00:00:00.000999999', NULL) t(ts);
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   1969 | 1    | 1970 | 3    | 365  | 23   | 59   | 999
--   2020 | 53   | 2020 | 4    | 366  | 23   | 59   | 999
--   2027 | 53   | 2026 | 5    | 1    | 0    | 0    | 0
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- test: year
SELECT year('2020-05-05');
-- fails: FUNCTION_NOT_FOUND
SELECT (SELECT count(*) FROM orders WHERE year(orderdate) = 1995),
  (SELECT count(*) FROM orders WHERE year(orderdate) BETWEEN 1993 AND 1994),
  (SELECT count(*) FROM orders WHERE year(orderdate) IN (1992, 1998)),
  (SELECT count(*) FROM orders WHERE year(orderdate) <> 1996),
  (SELECT count(*) FROM orders WHERE year(orderdate) > 1997);
-- returns: bigint | bigint | bigint | bigint | bigint
--   2204 | 4610 | 3602 | 12703 | 1346

-- test: date
SELECT s, CAST(s AS date), date(s)
  FROM (VALUES '2022-03-04', '2022-3-4', ' 2022-03-04 ', '0001-01-01', '1969-12-31', '-0005-01-01', '10000-01-01',
  NULL) t(s);
-- returns: varchar(12) | date | date
--   " 2022-03-04 " | 2022-03-04   | 2022-03-04
--   -0005-01-01    | -0005-01-01  | -0005-01-01
--   0001-01-01     | 0001-01-01   | 0001-01-01
--   10000-01-01    | +10000-01-01 | +10000-01-01
--   1969-12-31     | 1969-12-31   | 1969-12-31
--   2022-03-04     | 2022-03-04   | 2022-03-04
--   2022-3-4       | 2022-03-04   | 2022-03-04
--   NULL           | NULL         | NULL

-- test: comparison
SELECT count(*) FROM orders WHERE orderdate >= '1995-01-01';
-- fails: TYPE_MISMATCH
SELECT d, d BETWEEN DATE '2020-02-01' AND DATE '2020-02-29', d NOT IN (DATE '2020-02-29', NULL),
  d IN (DATE '2020-01-31', DATE '2020-03-01'), CASE d WHEN DATE '2020-02-29' THEN 'leap' ELSE 'plain' END,
  nullif(d, DATE '2020-03-01'), coalesce(d, DATE '9999-12-31')
  FROM (VALUES DATE '2020-01-31', DATE '2020-02-29', DATE '2020-03-01', NULL) t(d);
-- returns: date | boolean | boolean | boolean | varchar(5) | date | date
--   2020-01-31 | false | NULL  | true  | plain | 2020-01-31 | 2020-01-31
--   2020-02-29 | true  | false | false | leap  | 2020-02-29 | 2020-02-29
--   2020-03-01 | false | NULL  | true  | plain | NULL       | 2020-03-01
--   NULL       | NULL  | NULL  | NULL  | plain | NULL       | 9999-12-31

-- test: grouping, in order
-- ordered
SELECT ts, count(*)
  FROM (VALUES TIMESTAMP '1969-12-31 23:59:59.999999999999', TIMESTAMP '1970-01-01 00:00:00',
  TIMESTAMP '1970-01-01 00:00:00.000000000001', TIMESTAMP '1970-01-01 00:00:00.000',
  TIMESTAMP '1969-12-31 23:59:59.999999', NULL) t(ts) GROUP BY ts ORDER BY ts DESC NULLS FIRST;
-- returns: timestamp(12) | bigint
--   NULL | 1
--   1970-01-01 00:00:00.000000000001 | 1
--   1970-01-01 00:00:00.000000000000 | 2
--   1969-12-31 23:59:59.999999999999 | 1
--   1969-12-31 23:59:59.999999000000 | 1

-- test: day_of_week
SELECT to_milliseconds(CAST(CAST(b AS timestamp) AS date) - CAST(CAST(a AS timestamp) AS date)) / 86400000 AS days,
  (year(b) - year(a)) * 12 + month(b) - month(a) AS months, to_milliseconds(b - a) / 1000 AS seconds,
  (day_of_week(a) % 7) + 1 AS odbc_day
  FROM (VALUES (TIMESTAMP '2021-12-31 23:59:59', TIMESTAMP '2022-01-01 00:00:01'),
  (TIMESTAMP '2022-05-01 08:00:00', TIMESTAMP '2020-02-29 09:00:00'), (NULL, TIMESTAMP '2022-01-01 00:00:00')) t(a, b);
-- returns: bigint | bigint | bigint | bigint
--   -792 | -27  | -68425200 | 1
--   1    | 1    | 2         | 6
--   NULL | NULL | NULL      | NULL

-- test: grouping
SELECT min(t), max(t), count(DISTINCT t), count_if(t BETWEEN TIME '09:00' AND TIME '17:00'), max_by(k, t)
  FROM (VALUES (1, TIME '09:00:00'), (2, TIME '17:00:00.000000000001'), (3, TIME '09:00:00.000'), (4, NULL),
  (5, TIME '00:00:00')) v(k, t);
-- returns: time(12) | time(12) | bigint | bigint | integer
--   00:00:00.000000000000 | 17:00:00.000000000001 | 3 | 2 | 2

-- test: joins
SELECT p.name, count(orderkey)
  FROM (VALUES ('spring', TIMESTAMP '1995-03-20 12:00:00', TIMESTAMP '1995-06-21 00:00:00'),
  ('open', TIMESTAMP '1998-07-01 00:00:00', NULL),
  ('none', TIMESTAMP '1995-01-01 01:00:00', TIMESTAMP '1995-01-01 23:00:00')) p(name, valid_from,
  valid_to) LEFT JOIN orders ON orderdate >= valid_from AND orderdate < coalesce(valid_to,
  TIMESTAMP '9999-12-31 23:59:59') GROUP BY 1;
-- returns: varchar(6) | bigint
--   none   | 0
--   open   | 210
--   spring | 543
