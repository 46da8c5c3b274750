-- test: literals
SELECT TIME '09:30:00+05:45', TIME '09:30 -03:30', TIME '09:30:00.25 +00:00', TIME '00:00:00.123456-14:00',
  TIME '23:59:59.123456789+14:00', TIME '12:00:00.123456789012 -00:30';
-- returns: time(0) with time zone | time(0) with time zone | time(2) with time zone | time(6) with time zone | time(9) with time zone | time(12) with time zone
--   09:30:00+05:45 | 09:30:00-03:30 | 09:30:00.25+00:00 | 00:00:00.123456-14:00 | 23:59:59.123456789+14:00 | 12:00:00.123456789012-00:30
SELECT TIMESTAMP '2021-06-15 10:20:30 UTC', TIMESTAMP '2021-06-15 10:20:30.5 Europe/Berlin',
  TIMESTAMP '2021-06-15 10:20:30.123 +05:30', TIMESTAMP '2021-06-15 10:20:30.1234-08:00',
  TIMESTAMP '2021-06-15 10:20 Asia/Tokyo', TIMESTAMP '2021-06-15 America/Argentina/Buenos_Aires',
  TIMESTAMP '2021-06-15 10:20:30.123456789012 Pacific/Chatham';
-- returns: timestamp(0) with time zone | timestamp(1) with time zone | timestamp(3) with time zone | timestamp(4) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(12) with time zone
--   2021-06-15 10:20:30 UTC | 2021-06-15 10:20:30.5 Europe/Berlin | 2021-06-15 10:20:30.123 +05:30 | 2021-06-15 10:20:30.1234 -08:00 | 2021-06-15 10:20:00 Asia/Tokyo | 2021-06-15 00:00:00 America/Argentina/Buenos_Aires | 2021-06-15 10:20:30.123456789012 Pacific/Chatham
SELECT TIMESTAMP '2021-06-15 10:20:30 Z', TIMESTAMP '2021-06-15 10:20:30 +00:00',
  TIMESTAMP '2021-06-15 10:20:30 GMT', TIMESTAMP '2021-06-15 10:20:30 Etc/UTC', TIMESTAMP '2021-06-15 10:20:30 +03',
  TIMESTAMP '2021-06-15 10:20:30 US/Pacific', TIMESTAMP '2021-06-15 10:20:30 Asia/Calcutta';
-- returns: timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone
--   2021-06-15 10:20:30 UTC | 2021-06-15 10:20:30 UTC | 2021-06-15 10:20:30 UTC | 2021-06-15 10:20:30 UTC | 2021-06-15 10:20:30 +03:00 | 2021-06-15 10:20:30 US/Pacific | 2021-06-15 10:20:30 Asia/Calcutta
SELECT TIMESTAMP '2021-06-15 10:20:30 Mars/Olympus';
-- fails: INVALID_LITERAL
SELECT TIMESTAMP '2022-03-13 02:30:00 America/Chicago';
-- fails: INVALID_LITERAL

-- test: now
SELECT now() = current_timestamp, current_date = CAST(current_timestamp AS date), current_date > DATE '2020-01-01',
  date_diff('day', current_date, current_date + INTERVAL '9' DAY), current_timezone();
-- returns: boolean | boolean | boolean | bigint | varchar
--   true | true | true | 9 | UTC

-- test: arithmetic
SELECT TIME '23:59:59.999999' + INTERVAL '0.001' SECOND, TIME '00:00:00.000000000001' - INTERVAL '1' SECOND,
  TIME '22:30:00+05:30' + INTERVAL '2' HOUR, TIME '00:15:00.123456789012-08:00' - INTERVAL '30' MINUTE,
  TIME '10:00:00+02:00' - TIME '06:30:00+01:00';
-- returns: time(6) | time(12) | time(3) with time zone | time(12) with time zone | INTERVAL DAY TO SECOND
--   00:00:00.000999 | 23:59:59.000000000001 | 00:30:00.000+05:30 | 23:45:00.123456789012-08:00 | 0 02:30:00.000
SELECT TIMESTAMP '2020-05-05 10:00:01.0004' - TIMESTAMP '2020-05-05 10:00:00',
  TIMESTAMP '2020-05-05 10:00:01.0006' - TIMESTAMP '2020-05-05 10:00:00',
  TIMESTAMP '2020-05-05 10:00:01.123456789' - TIMESTAMP '2020-05-05 10:00:00.023456789',
  TIMESTAMP '2020-05-05 06:00:00' - DATE '2020-05-01',
  TIMESTAMP '2020-05-05 10:00:00 Asia/Tokyo' - TIMESTAMP '2020-05-05 10:00:00 America/Chicago';
-- returns: INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND | INTERVAL DAY TO SECOND
--   0 00:00:01.000 | 0 00:00:01.001 | 0 00:00:01.100 | 4 06:00:00.000 | -0 14:00:00.000
SELECT TIMESTAMP '2022-03-04 05:06:07.123456789012 Asia/Tokyo' + INTERVAL '0.877' SECOND,
  TIMESTAMP '2022-03-31 05:06:07.1234 +01:00' - INTERVAL '1' MONTH,
  INTERVAL '2' YEAR + TIMESTAMP '2020-02-29 00:00:00 UTC',
  INTERVAL '1' HOUR + TIMESTAMP '2022-03-04 23:30:00.12 -04:00',
  TIMESTAMP '2022-03-04 05:06:07.250000 UTC' - TIMESTAMP '2022-03-04 05:06:07.000000 +00:01';
-- returns: timestamp(12) with time zone | timestamp(4) with time zone | timestamp(0) with time zone | timestamp(3) with time zone | INTERVAL DAY TO SECOND
--   2022-03-04 05:06:08.000456789012 Asia/Tokyo | 2022-02-28 05:06:07.1234 +01:00 | 2022-02-28 00:00:00 UTC | 2022-03-05 00:30:00.120 -04:00 | 0 00:01:00.250

-- test: timezone_minute
SELECT year(ts), month(ts), day(ts), dow(ts), hour(ts), minute(ts), timezone_hour(ts), timezone_minute(ts)
  FROM (VALUES TIMESTAMP '2022-01-01 00:10:00 Asia/Kathmandu', TIMESTAMP '2021-12-31 23:50:00 America/St_Johns',
  TIMESTAMP '2022-07-01 12:00:00 America/St_Johns', TIMESTAMP '2022-07-01 12:00:00 -00:45',
  TIMESTAMP '2022-07-01 01:00:00 Pacific/Kiritimati', NULL) t(ts);
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   2021 | 12   | 31   | 5    | 23   | 50   | -3   | -30
--   2022 | 1    | 1    | 6    | 0    | 10   | 5    | 45
--   2022 | 7    | 1    | 5    | 1    | 0    | 14   | 0
--   2022 | 7    | 1    | 5    | 12   | 0    | -2   | -30
--   2022 | 7    | 1    | 5    | 12   | 0    | 0    | -45
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- test: last_day_of_month
SELECT last_day_of_month(d), last_day_of_month(CAST(d AS timestamp(9))),
  last_day_of_month(with_timezone(CAST(d AS timestamp), 'Pacific/Auckland'))
  FROM (VALUES DATE '2024-02-01', DATE '2100-02-10', DATE '2000-02-29', DATE '1969-12-01', DATE '2023-04-30',
  NULL) t(d);
-- returns: date | date | date
--   1969-12-31 | 1969-12-31 | 1969-12-31
--   2000-02-29 | 2000-02-29 | 2000-02-29
--   2023-04-30 | 2023-04-30 | 2023-04-30
--   2024-02-29 | 2024-02-29 | 2024-02-29
--   2100-02-28 | 2100-02-28 | 2100-02-28
--   NULL       | NULL       | NULL

-- test: date_trunc
SELECT u, date_trunc(u, TIME '14:35:52.678912'), date_trunc(u, TIME '23:59:59'),
  date_trunc(u, TIME '14:35:52.678+05:45'), date_trunc(u, TIME '00:35:52.678912345678-03:30')
  FROM (VALUES 'millisecond', 'second', 'minute', 'hour') t(u);
-- returns: varchar(11) | time(6) | time(0) | time(3) with time zone | time(12) with time zone
--   hour        | 14:00:00.000000 | 23:00:00 | 14:00:00.000+05:45 | 00:00:00.000000000000-03:30
--   millisecond | 14:35:52.678000 | 23:59:59 | 14:35:52.678+05:45 | 00:35:52.678000000000-03:30
--   minute      | 14:35:00.000000 | 23:59:00 | 14:35:00.000+05:45 | 00:35:00.000000000000-03:30
--   second      | 14:35:52.000000 | 23:59:59 | 14:35:52.000+05:45 | 00:35:52.000000000000-03:30

-- test: date_add
SELECT u, date_add(u, 2, TIMESTAMP '2023-01-31 23:59:59.999 Europe/Paris'),
  date_add(u, -7, TIMESTAMP '2023-08-31 00:00:00.123456789 +05:30')
  FROM (VALUES 'millisecond', 'second', 'minute', 'hour', 'day', 'week', 'month', 'quarter', 'year') t(u);
-- returns: varchar(11) | timestamp(3) with time zone | timestamp(9) with time zone
--   day         | 2023-02-02 23:59:59.999 Europe/Paris | 2023-08-24 00:00:00.123456789 +05:30
--   hour        | 2023-02-01 01:59:59.999 Europe/Paris | 2023-08-30 17:00:00.123456789 +05:30
--   millisecond | 2023-02-01 00:00:00.001 Europe/Paris | 2023-08-31 00:00:00.116456789 +05:30
--   minute      | 2023-02-01 00:01:59.999 Europe/Paris | 2023-08-30 23:53:00.123456789 +05:30
--   month       | 2023-03-31 23:59:59.999 Europe/Paris | 2023-01-31 00:00:00.123456789 +05:30
--   quarter     | 2023-07-31 23:59:59.999 Europe/Paris | 2021-11-30 00:00:00.123456789 +05:30
--   second      | 2023-02-01 00:00:01.999 Europe/Paris | 2023-08-30 23:59:53.123456789 +05:30
--   week        | 2023-02-14 23:59:59.999 Europe/Paris | 2023-07-13 00:00:00.123456789 +05:30
--   year        | 2025-01-31 23:59:59.999 Europe/Paris | 2016-08-31 00:00:00.123456789 +05:30
SELECT u, date_add(u, 1, TIME '23:59:59.999'), date_add(u, -100, TIME '00:00:00.000001'),
  date_add(u, 1500, TIME '12:00:00.000+09:00'), date_add(u, -1, TIME '00:00:00.123456789012-04:00')
  FROM (VALUES 'millisecond', 'second', 'minute', 'hour') t(u);
-- returns: varchar(11) | time(3) | time(6) | time(3) with time zone | time(12) with time zone
--   hour        | 00:59:59.999 | 20:00:00.000001 | 00:00:00.000+09:00 | 23:00:00.123456789012-04:00
--   millisecond | 00:00:00.000 | 23:59:59.900001 | 12:00:01.500+09:00 | 00:00:00.122456789012-04:00
--   minute      | 00:00:59.999 | 22:20:00.000001 | 13:00:00.000+09:00 | 23:59:00.123456789012-04:00
--   second      | 00:00:00.999 | 23:58:20.000001 | 12:25:00.000+09:00 | 23:59:59.123456789012-04:00
SELECT ts + INTERVAL '1' DAY, ts + INTERVAL '24' HOUR, date_add('day', 1, ts), date_add('hour', 24, ts),
  date_add('week', 1, ts), ts + INTERVAL '1' MONTH
  FROM (VALUES TIMESTAMP '2023-03-11 12:00:00 America/New_York', TIMESTAMP '2023-11-04 12:00:00 America/New_York',
  TIMESTAMP '2023-03-25 12:00:00 Europe/London', TIMESTAMP '2023-09-30 12:00:00 Australia/Lord_Howe', NULL) t(ts);
-- returns: timestamp(3) with time zone | timestamp(3) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone
--   2023-03-12 13:00:00.000 America/New_York | 2023-03-12 13:00:00.000 America/New_York | 2023-03-12 12:00:00 America/New_York | 2023-03-12 13:00:00 America/New_York | 2023-03-18 12:00:00 America/New_York | 2023-04-11 12:00:00 America/New_York
--   2023-03-26 13:00:00.000 Europe/London | 2023-03-26 13:00:00.000 Europe/London | 2023-03-26 12:00:00 Europe/London | 2023-03-26 13:00:00 Europe/London | 2023-04-01 12:00:00 Europe/London | 2023-04-25 12:00:00 Europe/London
--   2023-10-01 12:30:00.000 Australia/Lord_Howe | 2023-10-01 12:30:00.000 Australia/Lord_Howe | 2023-10-01 12:00:00 Australia/Lord_Howe | 2023-10-01 12:30:00 Australia/Lord_Howe | 2023-10-07 12:00:00 Australia/Lord_Howe | 2023-10-30 12:00:00 Australia/Lord_Howe
--   2023-11-05 11:00:00.000 America/New_York | 2023-11-05 11:00:00.000 America/New_York | 2023-11-05 12:00:00 America/New_York | 2023-11-05 11:00:00 America/New_York | 2023-11-11 12:00:00 America/New_York | 2023-12-04 12:00:00 America/New_York
--   NULL | NULL | NULL | NULL | NULL | NULL

-- test: date_diff
SELECT u, date_diff(u, TIMESTAMP '2022-01-01 00:00:00 Asia/Tokyo', TIMESTAMP '2022-12-31 20:00:00 UTC'),
  date_diff(u, TIMESTAMP '2022-06-01 00:00:00.250000 -07:00', TIMESTAMP '2022-03-01 00:00:00.500000 +02:00')
  FROM (VALUES 'millisecond', 'second', 'minute', 'hour', 'day', 'week', 'month', 'quarter', 'year') t(u);
-- returns: varchar(11) | bigint | bigint
--   day         | 365         | -92
--   hour        | 8765        | -2216
--   millisecond | 31554000000 | -7981199750
--   minute      | 525900      | -133019
--   month       | 12          | -3
--   quarter     | 4           | -1
--   second      | 31554000    | -7981199
--   week        | 52          | -13
--   year        | 1           | 0
SELECT u, date_diff(u, TIME '08:15:30.500', TIME '17:15:30.499'), date_diff(u, TIME '23:00:00', TIME '01:00:00'),
  date_diff(u, TIME '10:00:00+02:00', TIME '12:30:00+01:00')
  FROM (VALUES 'millisecond', 'second', 'minute', 'hour') t(u);
-- returns: varchar(11) | bigint | bigint | bigint
--   hour        | 8        | -22       | 3
--   millisecond | 32399999 | -79200000 | 12600000
--   minute      | 539      | -1320     | 210
--   second      | 32399    | -79200    | 12600
SELECT date_diff('hour', DATE '2022-01-01', TIMESTAMP '2022-01-02 06:30:00'),
  date_diff('day', TIMESTAMP '2022-01-01 23:00:00', DATE '2022-01-02'),
  date_diff('minute', TIMESTAMP '2022-01-01 00:00:00', TIMESTAMP '2022-01-01 00:00:00 -01:00'),
  date_diff('day', DATE '0001-01-01', DATE '9999-12-31');
-- returns: bigint | bigint | bigint | bigint
--   30 | 0 | 60 | 3652058

-- test: AT TIME ZONE
SELECT TIMESTAMP '2023-07-01 12:00:00' AT TIME ZONE 'Asia/Seoul',
  TIMESTAMP '2023-07-01 12:00:00.123456789012' AT TIME ZONE 'America/Sao_Paulo',
  TIMESTAMP '2023-07-01 12:00:00 Europe/Rome' AT TIME ZONE 'Asia/Dubai' AT TIME ZONE 'UTC',
  CAST(NULL AS timestamp) AT TIME ZONE 'UTC';
-- returns: timestamp(0) with time zone | timestamp(12) with time zone | timestamp(0) with time zone | timestamp(3) with time zone
--   2023-07-01 21:00:00 Asia/Seoul | 2023-07-01 09:00:00.123456789012 America/Sao_Paulo | 2023-07-01 10:00:00 UTC | NULL
SELECT TIMESTAMP '2023-07-01 12:00:00 UTC' AT TIME ZONE INTERVAL '3' HOUR,
  TIMESTAMP '2023-07-01 12:00:00.123456 UTC' AT TIME ZONE INTERVAL '-9:30' HOUR TO MINUTE,
  TIMESTAMP '2023-07-01 12:00:00' AT TIME ZONE INTERVAL '0' MINUTE,
  TIME '12:00:00+00:00' AT TIME ZONE INTERVAL '345' MINUTE;
-- returns: timestamp(0) with time zone | timestamp(6) with time zone | timestamp(0) with time zone | time(0) with time zone
--   2023-07-01 15:00:00 +03:00 | 2023-07-01 02:30:00.123456 -09:30 | 2023-07-01 12:00:00 UTC | 17:45:00+05:45
SELECT TIMESTAMP '2011-12-29 23:30:00 Pacific/Apia' + INTERVAL '1' HOUR,
  TIMESTAMP '2012-07-01 00:00:00 UTC' AT TIME ZONE 'Europe/Moscow',
  TIMESTAMP '2016-07-01 00:00:00 UTC' AT TIME ZONE 'Europe/Moscow',
  TIMESTAMP '1985-01-01 00:00:00 UTC' AT TIME ZONE 'Asia/Kathmandu',
  TIMESTAMP '1970-01-01 00:00:00 UTC' AT TIME ZONE 'Europe/London',
  TIMESTAMP '2020-01-15 12:00:00 UTC' AT TIME ZONE 'America/Sao_Paulo';
-- returns: timestamp(3) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone
--   2011-12-31 00:30:00.000 Pacific/Apia | 2012-07-01 04:00:00 Europe/Moscow | 2016-07-01 03:00:00 Europe/Moscow | 1985-01-01 05:30:00 Asia/Kathmandu | 1970-01-01 01:00:00 Europe/London | 2020-01-15 09:00:00 America/Sao_Paulo

-- test: with_timezone
SELECT z, with_timezone(TIMESTAMP '2023-07-01 12:00:00', z),
  to_unixtime(with_timezone(TIMESTAMP '2023-01-01 12:00:00.250000', z))
  FROM (VALUES 'America/New_York', 'Australia/Sydney', 'Asia/Shanghai', '-02:30', 'UTC', NULL) t(z);
-- returns: varchar(16) | timestamp(0) with time zone | double
--   -02:30           | 2023-07-01 12:00:00 -02:30 | 1672583400.25
--   America/New_York | 2023-07-01 12:00:00 America/New_York | 1672592400.25
--   Asia/Shanghai    | 2023-07-01 12:00:00 Asia/Shanghai | 1672545600.25
--   Australia/Sydney | 2023-07-01 12:00:00 Australia/Sydney | 1672534800.25
--   NULL             | NULL | NULL
--   UTC              | 2023-07-01 12:00:00 UTC | 1672574400.25

-- test: at_timezone
SELECT at_timezone(TIMESTAMP '2023-07-01 12:00:00 UTC', '+15:00');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT z, count(DISTINCT timezone_hour(l)), sum(hour(l)), sum(minute(l)), sum(day(l)), min(l), max(l)
  FROM (SELECT z, at_timezone(from_unixtime(1640995200 + orderkey * 523), z) l
  FROM orders CROSS JOIN (VALUES 'America/New_York', 'Europe/Berlin', 'Australia/Adelaide', 'Asia/Kolkata') t(z))
  GROUP BY z;
-- returns: varchar(18) | bigint | bigint | bigint | bigint | timestamp(3) with time zone | timestamp(3) with time zone
--   America/New_York   | 2 | 172511 | 442150 | 235263 | 2021-12-31 19:08:43.000 America/New_York | 2022-12-29 23:40:00.000 America/New_York
--   Asia/Kolkata       | 1 | 172427 | 442750 | 235461 | 2022-01-01 05:38:43.000 Asia/Kolkata | 2022-12-30 10:10:00.000 Asia/Kolkata
--   Australia/Adelaide | 2 | 172571 | 442750 | 235472 | 2022-01-01 10:38:43.000 Australia/Adelaide | 2022-12-30 15:10:00.000 Australia/Adelaide
--   Europe/Berlin      | 2 | 172416 | 442150 | 234537 | 2022-01-01 01:08:43.000 Europe/Berlin | 2022-12-30 05:40:00.000 Europe/Berlin

-- test: timezone_hour
SELECT ts AT TIME ZONE 'America/New_York', timezone_hour(ts AT TIME ZONE 'America/New_York')
  FROM (VALUES TIMESTAMP '2023-03-12 06:59:59 UTC', TIMESTAMP '2023-03-12 07:00:00 UTC',
  TIMESTAMP '2006-03-20 12:00:00 UTC', TIMESTAMP '2007-03-20 12:00:00 UTC', TIMESTAMP '1974-01-20 12:00:00 UTC',
  TIMESTAMP '2050-07-01 12:00:00 UTC', TIMESTAMP '2250-01-01 12:00:00 UTC') t(ts);
-- returns: timestamp(0) with time zone | bigint
--   1974-01-20 08:00:00 America/New_York | -4
--   2006-03-20 07:00:00 America/New_York | -5
--   2007-03-20 08:00:00 America/New_York | -4
--   2023-03-12 01:59:59 America/New_York | -5
--   2023-03-12 03:00:00 America/New_York | -4
--   2050-07-01 08:00:00 America/New_York | -4
--   2250-01-01 07:00:00 America/New_York | -5

-- test: sequence
SELECT CAST(l AS date), count(*)
  FROM (SELECT date_add('hour', n, TIMESTAMP '2023-10-27 22:00:00 UTC') AT TIME ZONE 'Europe/Madrid' l
  FROM UNNEST(sequence(0, 72)) u(n)) GROUP BY 1;
-- returns: date | bigint
--   2023-10-28 | 24
--   2023-10-29 | 25
--   2023-10-30 | 24

-- test: session zone Asia/Tokyo
SET TIME ZONE 'Asia/Tokyo';
SELECT current_timezone(), from_unixtime(0), CAST(TIMESTAMP '2022-02-02 02:02:02' AS timestamp(0) with time zone),
  CAST(DATE '2022-02-02' AS timestamp with time zone), to_unixtime(TIMESTAMP '1970-01-01 09:00:00'),
  TIMESTAMP '2022-02-02 02:02:02' AT TIME ZONE 'UTC';
-- returns: varchar | timestamp(3) with time zone | timestamp(0) with time zone | timestamp(3) with time zone | double | timestamp(0) with time zone
--   Asia/Tokyo | 1970-01-01 09:00:00.000 Asia/Tokyo | 2022-02-02 02:02:02 Asia/Tokyo | 2022-02-02 00:00:00.000 Asia/Tokyo | 0.0 | 2022-02-01 17:02:02 UTC

-- test: session zone -03:30
SET TIME ZONE '-03:30';
SELECT current_timezone(), CAST(TIME '10:00:00' AS time with time zone), TIME '10:00:00' AT TIME ZONE '+01:00',
  CAST('10:00:00' AS time(0) with time zone), CAST('2022-02-02 10:00:00' AS timestamp with time zone),
  timezone_minute(now());
-- returns: varchar | time(3) with time zone | time(0) with time zone | time(0) with time zone | timestamp(3) with time zone | bigint
--   -03:30 | 10:00:00.000-03:30 | 14:30:00+01:00 | 10:00:00-03:30 | 2022-02-02 10:00:00.000 -03:30 | -30

-- test: session zone INTERVAL 5:45 HOUR TO MINUTE
SET TIME ZONE INTERVAL '5:45' HOUR TO MINUTE;
SELECT current_timezone(), from_unixtime(86400);
-- returns: varchar | timestamp(3) with time zone
--   +05:45 | 1970-01-02 05:45:00.000 +05:45
SET TIME ZONE INTERVAL -'8' HOUR;
SELECT current_timezone(), from_unixtime(86400);
-- returns: varchar | timestamp(3) with time zone
--   -08:00 | 1970-01-01 16:00:00.000 -08:00
SET TIME ZONE LOCAL;
SELECT current_timezone(), from_unixtime(86400);
-- returns: varchar | timestamp(3) with time zone
--   UTC | 1970-01-02 00:00:00.000 UTC

-- test: session zone Asia/Kolkata
SET TIME ZONE 'Asia/Kolkata';
SELECT orderkey, to_unixtime(orderdate), CAST(orderdate AS timestamp) AT TIME ZONE 'UTC'
  FROM orders WHERE orderdate BETWEEN TIMESTAMP '1995-03-01 18:30:00 UTC' AND TIMESTAMP '1995-03-02 18:29:59 UTC';
-- returns: bigint | double | timestamp(3) with time zone
--   928   | 794082600.0 | 1995-03-01 18:30:00.000 UTC
--   5188  | 794082600.0 | 1995-03-01 18:30:00.000 UTC
--   12194 | 794082600.0 | 1995-03-01 18:30:00.000 UTC
--   12868 | 794082600.0 | 1995-03-01 18:30:00.000 UTC
--   46535 | 794082600.0 | 1995-03-01 18:30:00.000 UTC
--   49184 | 794082600.0 | 1995-03-01 18:30:00.000 UTC

-- test: session zones
SET TIME ZONE 'Nowhere/Land';
-- fails: NOT_SUPPORTED

-- test: from_unixtime
SELECT x, from_unixtime(x) FROM (VALUES 0e0, 1700000000e0, 1700000000.1234e0, 1700000000.9996e0, -1e0, -0.25e0,
  2147483648e0, 253402300799e0, NULL) t(x);
-- returns: double | timestamp(3) with time zone
--   -1.0            | 1969-12-31 23:59:59.000 UTC
--   -0.25           | 1969-12-31 23:59:59.750 UTC
--   0.0             | 1970-01-01 00:00:00.000 UTC
--   1700000000.0    | 2023-11-14 22:13:20.000 UTC
--   1700000000.1234 | 2023-11-14 22:13:20.123 UTC
--   1700000000.9996 | 2023-11-14 22:13:21.000 UTC
--   2147483648.0    | 2038-01-19 03:14:08.000 UTC
--   253402300799.0  | 9999-12-31 23:59:59.000 UTC
--   NULL            | NULL
SELECT from_unixtime(x, 'Europe/Lisbon'), from_unixtime(x, '+08:00'), from_unixtime(x, 5, 30),
  from_unixtime(x, -3, -30), from_unixtime(x, 0, 0) FROM (VALUES 1690000000, 1672531199, NULL) t(x);
-- returns: timestamp(3) with time zone | timestamp(3) with time zone | timestamp(3) with time zone | timestamp(3) with time zone | timestamp(3) with time zone
--   2022-12-31 23:59:59.000 Europe/Lisbon | 2023-01-01 07:59:59.000 +08:00 | 2023-01-01 05:29:59.000 +05:30 | 2022-12-31 20:29:59.000 -03:30 | 2022-12-31 23:59:59.000 UTC
--   2023-07-22 05:26:40.000 Europe/Lisbon | 2023-07-22 12:26:40.000 +08:00 | 2023-07-22 09:56:40.000 +05:30 | 2023-07-22 00:56:40.000 -03:30 | 2023-07-22 04:26:40.000 UTC
--   NULL | NULL                           | NULL                           | NULL                           | NULL
SELECT from_unixtime(ms / 1000), from_unixtime(ms / 1000e0), CAST(from_unixtime(ms / 1000) AS date),
  CAST(to_unixtime(from_unixtime(ms / 1000e0)) * 1000 AS bigint) FROM (VALUES 1712345678901, 86399999, 0, NULL) t(ms);
-- returns: timestamp(3) with time zone | timestamp(3) with time zone | date | bigint
--   1970-01-01 00:00:00.000 UTC | 1970-01-01 00:00:00.000 UTC | 1970-01-01 | 0
--   1970-01-01 23:59:59.000 UTC | 1970-01-01 23:59:59.999 UTC | 1970-01-01 | 86399999
--   2024-04-05 19:34:38.000 UTC | 2024-04-05 19:34:38.901 UTC | 2024-04-05 | 1712345678901
--   NULL                        | NULL                        | NULL       | NULL

-- test: from_unixtime_nanos
SELECT from_unixtime_nanos(1712345678901234567), from_unixtime_nanos(0), from_unixtime_nanos(-1),
  from_unixtime_nanos(DECIMAL '2500.4'), from_unixtime_nanos(DECIMAL '17123456789012345678'),
  from_unixtime_nanos(CAST(NULL AS bigint));
-- returns: timestamp(9) with time zone | timestamp(9) with time zone | timestamp(9) with time zone | timestamp(9) with time zone | timestamp(9) with time zone | timestamp(9) with time zone
--   2024-04-05 19:34:38.901234567 UTC | 1970-01-01 00:00:00.000000000 UTC | 1969-12-31 23:59:59.999999999 UTC | 1970-01-01 00:00:00.000002500 UTC | 2512-08-15 03:46:29.012345678 UTC | NULL

-- test: to_unixtime
SELECT to_unixtime(TIMESTAMP '1970-01-01 00:00:00 UTC'), to_unixtime(TIMESTAMP '1970-01-01 00:00:00.5 +01:00'),
  to_unixtime(TIMESTAMP '1970-01-01 00:00:01.000123 UTC'), to_unixtime(TIMESTAMP '1969-12-31 23:59:59.250'),
  to_unixtime(TIMESTAMP '2038-01-19 03:14:08'), to_unixtime(CAST(NULL AS timestamp));
-- returns: double | double | double | double | double | double
--   0.0 | -3599.5 | 1.000123 | -0.75 | 2147483648.0 | NULL
SELECT count(DISTINCT ts), count(ts), to_unixtime(min(ts)), to_unixtime(max(ts)),
  count_if(ts IN (TIMESTAMP '2022-03-04 07:00:00 -05:00', TIMESTAMP '2001-01-01 00:00:00 UTC'))
  FROM (VALUES TIMESTAMP '2022-03-04 12:00:00 UTC', TIMESTAMP '2022-03-04 21:00:00 Asia/Tokyo',
  TIMESTAMP '2022-03-04 13:00:00 +01:00', TIMESTAMP '2022-03-04 12:00:00 +01:00', NULL) t(ts);
-- returns: bigint | bigint | double | double | bigint
--   2 | 4 | 1646391600.0 | 1646395200.0 | 3

-- test: TRY_CAST
SELECT s, TRY_CAST(s AS timestamp)
  FROM (VALUES '2022-03-04 05:06:07 Asia/Tokyo', '2022-03-04 05:06:07 +02:00', '2022-03-04 24:00:00',
  '2022-03-04 05:60:00', '2022-03-04 05:06:60', '05:06:07', '', 'never') t(s);
-- returns: varchar(30) | timestamp(3)
--   ""                             | NULL
--   05:06:07                       | NULL
--   2022-03-04 05:06:07 +02:00     | 2022-03-04 05:06:07.000
--   2022-03-04 05:06:07 Asia/Tokyo | 2022-03-04 05:06:07.000
--   2022-03-04 05:06:60            | NULL
--   2022-03-04 05:60:00            | NULL
--   2022-03-04 24:00:00            | NULL
--   never                          | NULL

-- test: CAST
SELECT s, CAST(s AS time with time zone), CAST(s AS time(0) with time zone), CAST(s AS time(12) with time zone)
  FROM (VALUES '05:06:07+01:00', '05:06:07.5555 -09:30', '23:59:59.9996+14:00', '05:06', NULL) t(s);
-- returns: varchar(20) | time(3) with time zone | time(0) with time zone | time(12) with time zone
--   05:06                | 05:06:00.000+00:00 | 05:06:00+00:00 | 05:06:00.000000000000+00:00
--   05:06:07+01:00       | 05:06:07.000+01:00 | 05:06:07+01:00 | 05:06:07.000000000000+01:00
--   05:06:07.5555 -09:30 | 05:06:07.556-09:30 | 05:06:08-09:30 | 05:06:07.555500000000-09:30
--   23:59:59.9996+14:00  | 00:00:00.000+14:00 | 00:00:00+14:00 | 23:59:59.999600000000+14:00
--   NULL                 | NULL               | NULL           | NULL
SELECT CAST(ts AS timestamp(0) with time zone), CAST(ts AS timestamp(3) with time zone),
  CAST(ts AS timestamp(4) with time zone), CAST(ts AS timestamp(9) with time zone), CAST(ts AS timestamp(2)),
  CAST(ts AS timestamp(11))
  FROM (VALUES TIMESTAMP '2022-03-04 05:06:07.454545454545 Asia/Tokyo',
  TIMESTAMP '2022-12-31 23:59:59.999999999999 America/Chicago', TIMESTAMP '1969-12-31 23:59:59.555555555555 -01:00',
  NULL) t(ts);
-- returns: timestamp(0) with time zone | timestamp(3) with time zone | timestamp(4) with time zone | timestamp(9) with time zone | timestamp(2) | timestamp(11)
--   1970-01-01 00:00:00 -01:00 | 1969-12-31 23:59:59.556 -01:00 | 1969-12-31 23:59:59.5556 -01:00 | 1969-12-31 23:59:59.555555556 -01:00 | 1969-12-31 23:59:59.56 | 1969-12-31 23:59:59.55555555556
--   2022-03-04 05:06:07 Asia/Tokyo | 2022-03-04 05:06:07.455 Asia/Tokyo | 2022-03-04 05:06:07.4545 Asia/Tokyo | 2022-03-04 05:06:07.454545455 Asia/Tokyo | 2022-03-04 05:06:07.45 | 2022-03-04 05:06:07.45454545455
--   2023-01-01 00:00:00 America/Chicago | 2023-01-01 00:00:00.000 America/Chicago | 2023-01-01 00:00:00.0000 America/Chicago | 2023-01-01 00:00:00.000000000 America/Chicago | 2023-01-01 00:00:00.00 | 2023-01-01 00:00:00.00000000000
--   NULL | NULL | NULL | NULL | NULL                   | NULL
SELECT CAST(t AS time(0)), CAST(t AS time(1)), CAST(t AS time(3)), CAST(t AS time(6)), CAST(t AS time(11)),
  CAST(t AS time(2) with time zone)
  FROM (VALUES TIME '05:06:07.454545454545', TIME '23:59:59.999999999999', TIME '00:00:00.500000000000', NULL) v(t);
-- returns: time(0) | time(1) | time(3) | time(6) | time(11) | time(2) with time zone
--   00:00:00 | 00:00:00.0 | 00:00:00.000 | 00:00:00.000000 | 00:00:00.00000000000 | 00:00:00.00+00:00
--   00:00:01 | 00:00:00.5 | 00:00:00.500 | 00:00:00.500000 | 00:00:00.50000000000 | 00:00:00.50+00:00
--   05:06:07 | 05:06:07.5 | 05:06:07.455 | 05:06:07.454545 | 05:06:07.45454545455 | 05:06:07.45+00:00
--   NULL     | NULL       | NULL         | NULL            | NULL                 | NULL
SELECT CAST(t AS time(0) with time zone), CAST(t AS time(9) with time zone), CAST(t AS time(10) with time zone),
  CAST(t AS time(3)), CAST(t AS varchar)
  FROM (VALUES TIME '05:06:07.454545454545+05:30', TIME '23:59:59.999999999999-08:00', NULL) v(t);
-- returns: time(0) with time zone | time(9) with time zone | time(10) with time zone | time(3) | varchar
--   00:00:00-08:00 | 00:00:00.000000000-08:00 | 00:00:00.0000000000-08:00 | 00:00:00.000 | 23:59:59.999999999999-08:00
--   05:06:07+05:30 | 05:06:07.454545455+05:30 | 05:06:07.4545454545+05:30 | 05:06:07.455 | 05:06:07.454545454545+05:30
--   NULL           | NULL                     | NULL                      | NULL         | NULL

-- test: date
SELECT CAST(ts AS date), date(ts), CAST(ts AS timestamp), CAST(ts AS time), CAST(ts AS time with time zone),
  CAST(ts AS varchar)
  FROM (VALUES TIMESTAMP '2022-03-04 00:30:00.123 Asia/Tokyo',
  TIMESTAMP '2022-07-04 23:30:00.999 America/Los_Angeles', TIMESTAMP '1969-12-31 23:00:00.000 -05:00', NULL) t(ts);
-- returns: date | date | timestamp(3) | time(3) | time(3) with time zone | varchar
--   1969-12-31 | 1969-12-31 | 1969-12-31 23:00:00.000 | 23:00:00.000 | 23:00:00.000-05:00 | 1969-12-31 23:00:00.000 -05:00
--   2022-03-04 | 2022-03-04 | 2022-03-04 00:30:00.123 | 00:30:00.123 | 00:30:00.123+09:00 | 2022-03-04 00:30:00.123 Asia/Tokyo
--   2022-07-04 | 2022-07-04 | 2022-07-04 23:30:00.999 | 23:30:00.999 | 23:30:00.999-07:00 | 2022-07-04 23:30:00.999 America/Los_Angeles
--   NULL       | NULL       | NULL                    | NULL         | NULL               | NULL

-- test: comparison
SELECT DATE '2022-03-04' = TIMESTAMP '2022-03-04 00:00:00',
  DATE '2022-03-04' < TIMESTAMP '2022-03-04 00:00:00.000000000001',
  TIMESTAMP '2022-03-04 05:06:07.1' = TIMESTAMP '2022-03-04 05:06:07.100000000',
  TIMESTAMP '2022-03-04 05:00:00' = TIMESTAMP '2022-03-04 06:00:00 +01:00',
  DATE '2022-03-04' > TIMESTAMP '2022-03-04 08:00:00 Asia/Tokyo', TIME '10:00' = TIME '10:00:00.000000',
  TIME '10:00:00' = TIME '11:00:00+01:00';
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   true | true | true | true | true | true | true

-- test: grouping
SELECT a = b, a < b, a >= b, a IS DISTINCT FROM b, nullif(a, b)
  FROM (VALUES (TIMESTAMP '2022-03-04 12:00:00 UTC', TIMESTAMP '2022-03-04 21:00:00 Asia/Tokyo'),
  (TIMESTAMP '2022-03-04 12:00:00 Asia/Tokyo', TIMESTAMP '2022-03-04 04:00:00 UTC'),
  (TIMESTAMP '2022-03-04 12:00:00.000000001 UTC', TIMESTAMP '2022-03-04 13:00:00 +01:00'),
  (NULL, TIMESTAMP '2022-03-04 12:00:00 UTC'), (NULL, NULL)) t(a, b);
-- returns: boolean | boolean | boolean | boolean | timestamp(9) with time zone
--   false | false | true  | true  | 2022-03-04 12:00:00.000000001 UTC
--   false | true  | false | true  | 2022-03-04 12:00:00.000000000 Asia/Tokyo
--   NULL  | NULL  | NULL  | false | NULL
--   NULL  | NULL  | NULL  | true  | NULL
--   true  | false | true  | false | NULL
SELECT a = b, a < b, a IS NOT DISTINCT FROM b
  FROM (VALUES (TIME '12:00:00+00:00', TIME '17:30:00+05:30'), (TIME '12:00:00+03:00', TIME '10:00:00+00:00'),
  (TIME '12:00:00-02:00', TIME '13:00:00+00:00'), (TIME '12:00:00+00:00', NULL)) t(a, b);
-- returns: boolean | boolean | boolean
--   false | false | false
--   false | true  | false
--   NULL  | NULL  | false
--   true  | false | true

-- test: subscripts
SELECT coalesce(NULL, DATE '2022-03-04', TIMESTAMP '2020-01-01 01:01:01.11'),
  greatest(DATE '2022-03-04', TIMESTAMP '2022-03-03 23:59:59.9999'),
  least(TIMESTAMP '2022-03-04 05:00:00', TIMESTAMP '2022-03-04 06:00:00.5 +03:00'),
  if(true, TIME '01:02:03', TIME '01:02:03.456789'), ARRAY[DATE '2022-03-04', TIMESTAMP '2022-03-04 01:00:00.1'],
  greatest(DATE '2022-03-04', NULL);
-- returns: timestamp(2) | timestamp(4) | timestamp(1) with time zone | time(6) | array(timestamp(1)) | date
--   2022-03-04 00:00:00.00 | 2022-03-04 00:00:00.0000 | 2022-03-04 06:00:00.5 +03:00 | 01:02:03.000000 | ["2022-03-04 00:00:00.0", "2022-03-04 01:00:00.1"] | NULL

-- test: joins
SELECT a.k, b.k
  FROM (VALUES (1, TIMESTAMP '2022-03-04 12:00:00.000000001 UTC'), (2, TIMESTAMP '2022-03-04 12:00:00 UTC'),
  (3, NULL)) a(k, ts) LEFT JOIN (VALUES (10, TIMESTAMP '2022-03-04 21:00:00 Asia/Tokyo'),
  (20, TIMESTAMP '2022-03-04 07:00:00 America/New_York'), (30, NULL)) b(k, ts) ON a.ts = b.ts;
-- returns: integer | integer
--   1 | NULL
--   2 | 10
--   2 | 20
--   3 | NULL

-- test: array_sort
SELECT ARRAY[TIMESTAMP '2022-03-04 05:06:07.123456789 Asia/Tokyo', NULL],
  map(ARRAY[DATE '2022-03-04'], ARRAY[TIME '05:06:07.8']),
  CAST(ROW(DATE '2022-03-04', INTERVAL '2' DAY, INTERVAL '14' MONTH) AS row(d date, i interval day to second,
  m interval year to month)), array_sort(ARRAY[TIME '10:00', TIME '09:59:59.9', NULL]),
  CAST(ARRAY['2022-03-04', NULL] AS array(date));
-- returns: array(timestamp(9) with time zone) | map(date, time(1)) | row(d date, i INTERVAL DAY TO SECOND, m INTERVAL YEAR TO MONTH) | array(time(1)) | array(date)
--   ["2022-03-04 05:06:07.123456789 Asia/Tokyo", null] | {"2022-03-04": "05:06:07.8"} | ["2022-03-04", "2 00:00:00.000", "1-2"] | ["09:59:59.9", "10:00:00.0", null] | ["2022-03-04", null]

-- test: minute
SELECT from_unixtime(floor(to_unixtime(ts) / 900) * 900) AS bucket,
  date_trunc('hour', ts) + (minute(ts) / 15) * INTERVAL '15' MINUTE AS same_bucket, count(*)
  FROM (SELECT date_add('second', orderkey * 7, TIMESTAMP '2022-03-04 23:00:00') ts FROM orders WHERE orderkey < 1000)
  GROUP BY 1, 2;
-- returns: timestamp(3) with time zone | timestamp(3) | bigint
--   2022-03-04 23:00:00.000 UTC | 2022-03-04 23:00:00.000 | 32
--   2022-03-04 23:15:00.000 UTC | 2022-03-04 23:15:00.000 | 33
--   2022-03-04 23:30:00.000 UTC | 2022-03-04 23:30:00.000 | 32
--   2022-03-04 23:45:00.000 UTC | 2022-03-04 23:45:00.000 | 33
--   2022-03-05 00:00:00.000 UTC | 2022-03-05 00:00:00.000 | 32
--   2022-03-05 00:15:00.000 UTC | 2022-03-05 00:15:00.000 | 33
--   2022-03-05 00:30:00.000 UTC | 2022-03-05 00:30:00.000 | 32
--   2022-03-05 00:45:00.000 UTC | 2022-03-05 00:45:00.000 | 28

-- test: stored in a table
CREATE TABLE memory.$S.t (d date, t time(6), ttz time(3) with time zone, ts0 timestamp(0), ts9 timestamp(9),
  tz3 timestamp(3) with time zone, tz12 timestamp(12) with time zone);
INSERT INTO memory.$S.t VALUES (DATE '1960-02-29', TIME '23:59:59.999999', TIME '01:02:03-03:30',
  TIMESTAMP '2022-03-04 05:06:07.5', TIMESTAMP '1969-12-31 23:59:59.123456789',
  TIMESTAMP '2022-03-04 05:06:07.8915 Asia/Tokyo', TIMESTAMP '2022-03-04 05:06:07.123456789012 America/Lima'),
  (NULL, NULL, NULL, NULL, NULL, NULL, NULL);
-- updates: INSERT 2
SELECT * FROM memory.$S.t;
-- returns: date | time(6) | time(3) with time zone | timestamp(0) | timestamp(9) | timestamp(3) with time zone | timestamp(12) with time zone
--   1960-02-29 | 23:59:59.999999 | 01:02:03.000-03:30 | 2022-03-04 05:06:08 | 1969-12-31 23:59:59.123456789 | 2022-03-04 05:06:07.892 Asia/Tokyo | 2022-03-04 05:06:07.123456789012 America/Lima
--   NULL       | NULL            | NULL               | NULL                | NULL                          | NULL | NULL
SELECT count(*) FROM memory.$S.t WHERE tz3 = TIMESTAMP '2022-03-03 20:06:07.892 UTC' AND ts9 < DATE '1970-01-01';
-- returns: bigint
--   1

-- test: ordering, in order
-- ordered
SELECT t FROM (VALUES TIME '12:00:00+05:30', TIME '08:00:00+00:00', TIME '04:00:00-08:00', NULL,
  TIME '10:00:00.5+01:00') v(t) ORDER BY t DESC;
-- returns: time(1) with time zone
--   04:00:00.0-08:00
--   10:00:00.5+01:00
--   08:00:00.0+00:00
--   12:00:00.0+05:30
--   NULL

-- test: comparison, case 2
PREPARE q FROM SELECT date_add('day', ?, ?), date_trunc(?, TIMESTAMP '2022-03-04 05:06:07'), count(*)
  FROM orders WHERE orderdate >= ?;
EXECUTE q USING 30, DATE '2022-02-01', 'hour', DATE '1998-08-01';
-- returns: date | timestamp(0) | bigint
--   2022-03-03 | 2022-03-04 05:00:00 | 12
EXECUTE q USING -1, TIMESTAMP '2022-01-01 00:00:00.123456 +01:00', 'year', TIMESTAMP '1998-08-01 00:00:01';
-- returns: timestamp(6) with time zone | timestamp(0) | bigint
--   2021-12-31 00:00:00.123456 +01:00 | 2022-01-01 00:00:00 | 7

-- test: session zone Australia/Sydney
SET TIME ZONE 'Australia/Sydney';
CREATE TABLE memory.$S.t (id integer, ts timestamp(3) with time zone);
INSERT INTO memory.$S.t VALUES (1, TIMESTAMP '2022-01-01 00:00:00'), (2, TIMESTAMP '2022-07-01 00:00:00'), (3, NULL);
-- updates: INSERT 3
SET TIME ZONE 'America/Denver';
SELECT id, ts, ts AT TIME ZONE 'UTC', ts < TIMESTAMP '2021-12-31 06:00:01' FROM memory.$S.t;
-- returns: integer | timestamp(3) with time zone | timestamp(3) with time zone | boolean
--   1 | 2022-01-01 00:00:00.000 Australia/Sydney | 2021-12-31 13:00:00.000 UTC | true
--   2 | 2022-07-01 00:00:00.000 Australia/Sydney | 2022-06-30 14:00:00.000 UTC | false
--   3 | NULL | NULL                        | NULL
