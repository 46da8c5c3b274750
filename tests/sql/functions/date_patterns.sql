-- test: parse_duration
SELECT s, parse_duration(s), to_milliseconds(parse_duration(s))
  FROM (VALUES '15ms', '2.5s', '90 m', '1.25h', '3d', '0s', '2600us', '7000000ns', ' 12 s ', NULL) t(s);
-- returns: varchar(9) | INTERVAL DAY TO SECOND | bigint
--   " 12 s "  | 0 00:00:12.000 | 12000
--   0s        | 0 00:00:00.000 | 0
--   1.25h     | 0 01:15:00.000 | 4500000
--   15ms      | 0 00:00:00.015 | 15
--   2.5s      | 0 00:00:02.500 | 2500
--   2600us    | 0 00:00:00.003 | 3
--   3d        | 3 00:00:00.000 | 259200000
--   7000000ns | 0 00:00:00.007 | 7
--   90 m      | 0 01:30:00.000 | 5400000
--   NULL      | NULL           | NULL
SELECT CAST(NULL AS date) + INTERVAL '1' DAY, date_add('day', NULL, DATE '2020-01-01'),
  date_add(NULL, 1, DATE '2020-01-01'), date_diff('day', NULL, DATE '2020-01-01'), from_unixtime(NULL),
  from_unixtime(0, NULL), last_day_of_month(CAST(NULL AS date)), parse_duration(NULL);
-- returns: date | date | date | bigint | timestamp(3) with time zone | timestamp(3) with time zone | date | INTERVAL DAY TO SECOND
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- test: format_datetime
SELECT hour(DATE '2020-05-05'), minute(DATE '2020-05-05'), to_unixtime(DATE '2020-05-05'),
  date_format(DATE '2020-05-05', '%Y/%m/%d %H:%i'), format_datetime(DATE '2020-05-05', 'dd.MM.yyyy HH:mm');
-- returns: bigint | bigint | double | varchar | varchar
--   0 | 0 | 1588636800.0 | 2020/05/05 00:00 | 05.05.2020 00:00
SELECT f, format_datetime(TIMESTAMP '2009-02-03 00:05:06.078', f),
  format_datetime(TIMESTAMP '2009-02-03 12:59:58.900', f), format_datetime(TIMESTAMP '2009-02-03 23:00:00.001', f)
  FROM (VALUES 'a', 'K', 'KK', 'h', 'hh', 'H', 'HH', 'k', 'kk', 'm', 'mm', 's', 'ss', 'S', 'SS', 'SSS', 'SSSSSS') t(f);
-- returns: varchar(6) | varchar | varchar | varchar
--   H      | 0      | 12     | 23
--   HH     | 00     | 12     | 23
--   K      | 0      | 0      | 11
--   KK     | 00     | 00     | 11
--   S      | 0      | 9      | 0
--   SS     | 07     | 90     | 00
--   SSS    | 078    | 900    | 001
--   SSSSSS | 078000 | 900000 | 001000
--   a      | AM     | PM     | PM
--   h      | 12     | 12     | 11
--   hh     | 12     | 12     | 11
--   k      | 24     | 12     | 23
--   kk     | 24     | 12     | 23
--   m      | 5      | 59     | 0
--   mm     | 05     | 59     | 00
--   s      | 6      | 58     | 0
--   ss     | 06     | 58     | 00
SELECT format_datetime(TIMESTAMP '2022-07-01 10:00:00 America/New_York', 'z'),
  format_datetime(TIMESTAMP '2022-01-01 10:00:00 America/Los_Angeles', 'z'),
  format_datetime(TIMESTAMP '2022-01-01 10:00:00 UTC', 'z'),
  format_datetime(TIMESTAMP '2022-01-01 10:00:00 +04:00', 'z');
-- returns: varchar | varchar | varchar | varchar
--   EDT | PST | UTC | +04:00

-- test: to_iso8601
SELECT to_iso8601(ts AT TIME ZONE 'Europe/Berlin'), CAST(ts AT TIME ZONE 'Europe/Berlin' AS timestamp)
  FROM (VALUES TIMESTAMP '2023-10-29 00:30:00 UTC', TIMESTAMP '2023-10-29 00:59:59 UTC',
  TIMESTAMP '2023-10-29 01:00:00 UTC', TIMESTAMP '2023-10-29 01:30:00 UTC', NULL) t(ts);
-- returns: varchar(28) | timestamp(3)
--   2023-10-29T02:00:00+01:00 | 2023-10-29 02:00:00.000
--   2023-10-29T02:30:00+01:00 | 2023-10-29 02:30:00.000
--   2023-10-29T02:30:00+02:00 | 2023-10-29 02:30:00.000
--   2023-10-29T02:59:59+02:00 | 2023-10-29 02:59:59.000
--   NULL                      | NULL
SELECT to_iso8601(date_add('day', 1, TIMESTAMP '2023-03-11 02:30:00 America/New_York')),
  to_iso8601(date_add('day', -1, TIMESTAMP '2023-03-13 02:30:00 America/New_York')),
  to_iso8601(date_add('day', 1, TIMESTAMP '2023-11-04 01:30:00 America/New_York')),
  to_iso8601(date_add('day', -1, TIMESTAMP '2023-11-06 01:30:00 America/New_York')),
  to_iso8601(date_add('month', 1, TIMESTAMP '2023-02-26 02:30:00 Europe/Berlin'));
-- returns: varchar(28) | varchar(28) | varchar(28) | varchar(28) | varchar(28)
--   2023-03-12T03:30:00-04:00 | 2023-03-12T03:30:00-04:00 | 2023-11-05T01:30:00-04:00 | 2023-11-05T01:30:00-05:00 | 2023-03-26T03:30:00+02:00
SELECT to_iso8601(date_trunc('hour', ts)), to_iso8601(date_trunc('day', ts)), to_iso8601(date_trunc('month', ts))
  FROM (VALUES TIMESTAMP '2023-11-05 05:45:00 UTC' AT TIME ZONE 'America/New_York',
  TIMESTAMP '2023-11-05 06:45:00 UTC' AT TIME ZONE 'America/New_York',
  TIMESTAMP '2023-03-12 03:15:00 America/New_York', TIMESTAMP '2017-10-15 12:00:00 America/Sao_Paulo') t(ts);
-- returns: varchar(28) | varchar(28) | varchar(28)
--   2017-10-15T12:00:00-02:00 | 2017-10-15T01:00:00-02:00 | 2017-10-01T00:00:00-03:00
--   2023-03-12T03:00:00-04:00 | 2023-03-12T00:00:00-05:00 | 2023-03-01T00:00:00-05:00
--   2023-11-05T01:00:00-04:00 | 2023-11-05T00:00:00-04:00 | 2023-11-01T00:00:00-04:00
--   2023-11-05T01:00:00-05:00 | 2023-11-05T00:00:00-04:00 | 2023-11-01T00:00:00-04:00
SELECT to_iso8601(DATE '2022-03-04'), to_iso8601(DATE '0033-03-04'), to_iso8601(TIMESTAMP '2022-03-04 05:06:00'),
  to_iso8601(TIMESTAMP '2022-03-04 05:06:07.80'), to_iso8601(TIMESTAMP '1969-03-04 05:06:07.123456'),
  to_iso8601(TIMESTAMP '2022-03-04 05:06:07.123456789012'), to_iso8601(CAST(NULL AS date));
-- returns: varchar(16) | varchar(16) | varchar(22) | varchar(25) | varchar(29) | varchar(35) | varchar(16)
--   2022-03-04 | 0033-03-04 | 2022-03-04T05:06:00 | 2022-03-04T05:06:07.80 | 1969-03-04T05:06:07.123456 | 2022-03-04T05:06:07.123456789012 | NULL
SELECT to_iso8601(TIMESTAMP '2022-03-04 05:06:07 UTC'),
  to_iso8601(TIMESTAMP '2022-03-04 05:06:07.890 Asia/Kolkata'),
  to_iso8601(TIMESTAMP '2022-01-04 05:06:07.1 Europe/London'),
  to_iso8601(TIMESTAMP '2022-03-04 05:06:07.123456789 -03:30');
-- returns: varchar(28) | varchar(32) | varchar(30) | varchar(38)
--   2022-03-04T05:06:07Z | 2022-03-04T05:06:07.890+05:30 | 2022-01-04T05:06:07.1Z | 2022-03-04T05:06:07.123456789-03:30

-- test: with_timezone
SELECT ts, to_iso8601(with_timezone(ts, 'America/Chicago'))
  FROM (VALUES TIMESTAMP '2022-03-13 01:59:59', TIMESTAMP '2022-03-13 02:00:00', TIMESTAMP '2022-03-13 02:30:00',
  TIMESTAMP '2022-03-13 03:00:00', TIMESTAMP '2022-11-06 01:00:00', TIMESTAMP '2022-11-06 02:00:00') t(ts);
-- returns: timestamp(0) | varchar(28)
--   2022-03-13 01:59:59 | 2022-03-13T01:59:59-06:00
--   2022-03-13 02:00:00 | 2022-03-13T03:00:00-05:00
--   2022-03-13 02:30:00 | 2022-03-13T03:30:00-05:00
--   2022-03-13 03:00:00 | 2022-03-13T03:00:00-05:00
--   2022-11-06 01:00:00 | 2022-11-06T01:00:00-05:00
--   2022-11-06 02:00:00 | 2022-11-06T02:00:00-06:00

-- test: session zone America/Los_Angeles
SET TIME ZONE 'America/Los_Angeles';
SELECT ts, ts = TIMESTAMP '2022-07-01 07:00:00 UTC', ts < TIMESTAMP '2022-01-01 08:00:01 UTC', to_unixtime(ts),
  CAST(ts AS timestamp(6) with time zone), to_iso8601(ts)
  FROM (VALUES TIMESTAMP '2022-07-01 00:00:00', TIMESTAMP '2022-01-01 00:00:00', NULL) t(ts);
-- returns: timestamp(0) | boolean | boolean | double | timestamp(6) with time zone | varchar(22)
--   2022-01-01 00:00:00 | false | true  | 1641024000.0 | 2022-01-01 00:00:00.000000 America/Los_Angeles | 2022-01-01T00:00:00
--   2022-07-01 00:00:00 | true  | false | 1656658800.0 | 2022-07-01 00:00:00.000000 America/Los_Angeles | 2022-07-01T00:00:00
--   NULL                | NULL  | NULL  | NULL         | NULL | NULL

-- test: session zone America/Los_Angeles, case 2
SET TIME ZONE 'America/Los_Angeles';
SELECT TIMESTAMP '2022-03-13 02:30:00', TIMESTAMP '2022-03-13 01:30:00' + INTERVAL '1' HOUR,
  date_diff('hour', TIMESTAMP '2022-03-13 00:00:00', TIMESTAMP '2022-03-14 00:00:00'),
  date_format(TIMESTAMP '2022-03-13 02:30:00', '%H:%i'),
  CAST(TIMESTAMP '2022-03-13 02:30:00' AS timestamp with time zone),
  to_iso8601(CAST(TIMESTAMP '2022-11-06 01:30:00' AS timestamp with time zone));
-- returns: timestamp(0) | timestamp(3) | bigint | varchar | timestamp(3) with time zone | varchar(32)
--   2022-03-13 02:30:00 | 2022-03-13 02:30:00.000 | 24 | 02:30 | 2022-03-13 03:30:00.000 America/Los_Angeles | 2022-11-06T01:30:00.000-07:00

-- test: session zone Pacific/Auckland
SET TIME ZONE 'Pacific/Auckland';
SELECT CAST(ts AS date), CAST(ts AS timestamp), CAST(ts AS time), hour(ts), date_format(ts, '%d %H'),
  ts >= DATE '2022-05-06'
  FROM (VALUES TIMESTAMP '2022-05-05 20:00:00 UTC', TIMESTAMP '2022-05-05 04:00:00 America/Denver', NULL) t(ts);
-- returns: date | timestamp(3) | time(3) | bigint | varchar | boolean
--   2022-05-05 | 2022-05-05 04:00:00.000 | 04:00:00.000 | 4    | 05 04 | false
--   2022-05-05 | 2022-05-05 20:00:00.000 | 20:00:00.000 | 20   | 05 20 | true
--   NULL       | NULL                    | NULL         | NULL | NULL  | NULL

-- test: from_iso8601_date
SELECT s, from_iso8601_date(s) FROM (VALUES '2022-03-04', '2022-03', '2022', '2022-063', '2020-W53-7', '2022-W01',
  '0001-01-01', NULL) t(s);
-- returns: varchar(10) | date
--   0001-01-01 | 0001-01-01
--   2020-W53-7 | 2021-01-03
--   2022       | 2022-01-01
--   2022-03    | 2022-03-01
--   2022-03-04 | 2022-03-04
--   2022-063   | 2022-03-04
--   2022-W01   | 2022-01-03
--   NULL       | NULL
SELECT count_if(CAST(CAST(shipdate AS varchar) AS date) = shipdate),
  count_if(from_iso8601_date(to_iso8601(shipdate)) = shipdate),
  count_if(date_parse(date_format(shipdate, '%e %M %Y'), '%e %M %Y') = shipdate),
  count_if(shipdate + INTERVAL '1' MONTH - INTERVAL '1' MONTH <> shipdate),
  sum(date_diff('month', commitdate, receiptdate)), sum(date_diff('week', commitdate, receiptdate))
  FROM lineitem WHERE orderkey < 10000;
-- returns: bigint | bigint | bigint | bigint | bigint | bigint
--   9965 | 9965 | 9965 | 192 | 3991 | 21701

-- test: from_iso8601_timestamp
SELECT from_iso8601_timestamp('2022-03-04 05:06:07');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT s, from_iso8601_timestamp(s) AT TIME ZONE 'America/Toronto',
  CAST(from_iso8601_timestamp(s) AT TIME ZONE 'America/Toronto' AS date),
  CAST(replace(substr(s, 1, 19), 'T', ' ') AS timestamp(0)),
  CAST(with_timezone(CAST(from_iso8601_timestamp(s) AS timestamp), 'Europe/Dublin') AT TIME ZONE 'UTC' AS timestamp)
  FROM (VALUES '2022-07-01T02:30:00Z', '2022-01-01T04:59:59.999Z', '2022-01-01T09:00:00+04:00', NULL) t(s);
-- returns: varchar(25) | timestamp(3) with time zone | date | timestamp(0) | timestamp(3)
--   2022-01-01T04:59:59.999Z  | 2021-12-31 23:59:59.999 America/Toronto | 2021-12-31 | 2022-01-01 04:59:59 | 2022-01-01 04:59:59.999
--   2022-01-01T09:00:00+04:00 | 2022-01-01 00:00:00.000 America/Toronto | 2022-01-01 | 2022-01-01 09:00:00 | 2022-01-01 09:00:00.000
--   2022-07-01T02:30:00Z      | 2022-06-30 22:30:00.000 America/Toronto | 2022-06-30 | 2022-07-01 02:30:00 | 2022-07-01 01:30:00.000
--   NULL                      | NULL | NULL       | NULL                | NULL

-- test: from_iso8601_timestamp_nanos
SELECT s, from_iso8601_timestamp_nanos(s)
  FROM (VALUES '2022-03-04T05:06:07.123456789Z', '2022-03-04T05:06:07.1-07:00', '2022-03-04T05:06:07',
  '2022-03-04T05:06+01:00', '1969-12-31T23:59:59.999999999Z', NULL) t(s);
-- returns: varchar(30) | timestamp(9) with time zone
--   1969-12-31T23:59:59.999999999Z | 1969-12-31 23:59:59.999999999 UTC
--   2022-03-04T05:06+01:00         | 2022-03-04 05:06:00.000000000 +01:00
--   2022-03-04T05:06:07            | 2022-03-04 05:06:07.000000000 UTC
--   2022-03-04T05:06:07.1-07:00    | 2022-03-04 05:06:07.100000000 -07:00
--   2022-03-04T05:06:07.123456789Z | 2022-03-04 05:06:07.123456789 UTC
--   NULL                           | NULL

-- test: date_format
SELECT f, date_format(TIMESTAMP '2009-02-03 04:05:06.007', f), date_format(TIMESTAMP '1987-11-22 23:59:58.987', f)
  FROM (VALUES '%a', '%b', '%c', '%d', '%e', '%f', '%H', '%h', '%I', '%i', '%j', '%k', '%l', '%M', '%m', '%p', '%r',
  '%S', '%s', '%T', '%v', '%W', '%x', '%Y', '%y', '%%') t(f);
-- returns: varchar(2) | varchar | varchar
--   %% | %           | %
--   %H | 04          | 23
--   %I | 04          | 11
--   %M | February    | November
--   %S | 06          | 58
--   %T | 04:05:06    | 23:59:58
--   %W | Tuesday     | Sunday
--   %Y | 2009        | 1987
--   %a | Tue         | Sun
--   %b | Feb         | Nov
--   %c | 2           | 11
--   %d | 03          | 22
--   %e | 3           | 22
--   %f | 007000      | 987000
--   %h | 04          | 11
--   %i | 05          | 59
--   %j | 034         | 326
--   %k | 4           | 23
--   %l | 4           | 11
--   %m | 02          | 11
--   %p | AM          | PM
--   %r | 04:05:06 AM | 11:59:58 PM
--   %s | 06          | 58
--   %v | 06          | 47
--   %x | 2009        | 1987
--   %y | 09          | 87
SELECT date_format(ts, '%Y-%m-%d %H:%i:%s'), date_format(ts, '%Y%m%d'), date_format(ts, '%W, %M %e, %Y'),
  date_format(ts, '%l:%i %p'), date_format(ts, '%x-W%v'), date_format(ts, '%h|%k|%r')
  FROM (VALUES TIMESTAMP '2021-01-03 00:00:00', TIMESTAMP '2019-12-30 12:00:09', TIMESTAMP '1969-07-20 20:17:40',
  TIMESTAMP '0800-12-25 09:00:00', NULL) t(ts);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar
--   0800-12-25 09:00:00 | 08001225 | Monday, December 25, 0800 | 9:00 AM  | 0800-W52 | "09|9|09:00:00 AM"
--   1969-07-20 20:17:40 | 19690720 | Sunday, July 20, 1969     | 8:17 PM  | 1969-W29 | "08|20|08:17:40 PM"
--   2019-12-30 12:00:09 | 20191230 | Monday, December 30, 2019 | 12:00 PM | 2020-W01 | "12|12|12:00:09 PM"
--   2021-01-03 00:00:00 | 20210103 | Sunday, January 3, 2021   | 12:00 AM | 2020-W53 | "12|0|12:00:00 AM"
--   NULL                | NULL     | NULL                      | NULL     | NULL     | NULL
SELECT date_format(TIMESTAMP '2022-09-08 23:06:05.120 Asia/Tokyo', '%d %T.%f'),
  date_format(TIMESTAMP '2022-09-08 23:06:05 UTC' AT TIME ZONE 'Asia/Tokyo', '%d %T %a'),
  date_format(TIMESTAMP '2022-09-08 07:06:05.123000000', '%s.%f'), date_format(from_unixtime(1e9), '%Y-%m-%d %r');
-- returns: varchar | varchar | varchar | varchar
--   08 23:06:05.120000 | 09 08:06:05 Fri | 05.123000 | 2001-09-09 01:46:40 AM
SELECT date_format(orderdate, '%Y-%m') AS ym, count(*)
  FROM orders WHERE orderdate >= DATE '1996-01-01' AND orderdate < DATE '1996-01-01' + INTERVAL '1' YEAR GROUP BY 1;
-- returns: varchar | bigint
--   1996-01 | 181
--   1996-02 | 178
--   1996-03 | 206
--   1996-04 | 190
--   1996-05 | 182
--   1996-06 | 196
--   1996-07 | 187
--   1996-08 | 210
--   1996-09 | 206
--   1996-10 | 187
--   1996-11 | 191
--   1996-12 | 183

-- test: literals
SELECT s, f, date_parse(s, f)
  FROM (VALUES ('2022-09-08 17:06:05', '%Y-%m-%d %H:%i:%s'), ('20220908', '%Y%m%d'),
  ('20220908170605', '%Y%m%d%H%i%S'), ('8/9/2022', '%e/%c/%Y'), ('9/8/2022', '%m/%d/%Y'), ('08-Sep-22', '%d-%b-%y'),
  ('September 8, 2022', '%M %e, %Y'), ('2022-09-08T17:06:05Z', '%Y-%m-%dT%TZ'), (NULL, '%Y'), ('2022', NULL)) t(s, f);
-- returns: varchar(20) | varchar(17) | timestamp(3)
--   08-Sep-22            | %d-%b-%y          | 2022-09-08 00:00:00.000
--   2022                 | NULL              | NULL
--   2022-09-08 17:06:05  | %Y-%m-%d %H:%i:%s | 2022-09-08 17:06:05.000
--   2022-09-08T17:06:05Z | %Y-%m-%dT%TZ      | 2022-09-08 17:06:05.000
--   20220908             | %Y%m%d            | 2022-09-08 00:00:00.000
--   20220908170605       | %Y%m%d%H%i%S      | 2022-09-08 17:06:05.000
--   8/9/2022             | %e/%c/%Y          | 2022-09-08 00:00:00.000
--   9/8/2022             | %m/%d/%Y          | 2022-09-08 00:00:00.000
--   NULL                 | %Y                | NULL
--   September 8, 2022    | %M %e, %Y         | 2022-09-08 00:00:00.000
SELECT s, date_parse(s, '%Y-%m-%d %h:%i %p')
  FROM (VALUES '2022-01-01 12:00 AM', '2022-01-01 12:30 PM', '2022-01-01 01:05 pm', '2022-01-01 11:59 PM',
  '2022-1-1 1:5 am', NULL) t(s);
-- returns: varchar(19) | timestamp(3)
--   2022-01-01 01:05 pm | 2022-01-01 13:05:00.000
--   2022-01-01 11:59 PM | 2022-01-01 23:59:00.000
--   2022-01-01 12:00 AM | 2022-01-01 00:00:00.000
--   2022-01-01 12:30 PM | 2022-01-01 12:30:00.000
--   2022-1-1 1:5 am     | 2022-01-01 01:05:00.000
--   NULL                | NULL
SELECT date_parse('2022', '%Y'), date_parse('2022-09', '%Y-%m'), date_parse('17:06', '%k:%i'),
  date_parse('05:06:07 PM', '%r'), date_parse('2024 366', '%Y %j'), date_parse('2020 53 Sunday', '%x %v %W'),
  date_parse('Thu 08 SEP 2022', '%a %d %b %Y'), date_parse('2022年9月8日', '%Y年%c月%e日');
-- returns: timestamp(3) | timestamp(3) | timestamp(3) | timestamp(3) | timestamp(3) | timestamp(3) | timestamp(3) | timestamp(3)
--   2022-01-01 00:00:00.000 | 2022-09-01 00:00:00.000 | 1970-01-01 17:06:00.000 | 1970-01-01 17:06:07.000 | 2024-12-31 00:00:00.000 | 2021-01-03 00:00:00.000 | 2022-09-08 00:00:00.000 | 2022-09-08 00:00:00.000
SELECT s, date_parse(s, '%y') FROM (VALUES '00', '38', '69', '70', '99') t(s);
-- returns: varchar(2) | timestamp(3)
--   00 | 2000-01-01 00:00:00.000
--   38 | 2038-01-01 00:00:00.000
--   69 | 2069-01-01 00:00:00.000
--   70 | 1970-01-01 00:00:00.000
--   99 | 1999-01-01 00:00:00.000
SELECT s, try(date_parse(s, '%Y-%m-%d'))
  FROM (VALUES '2022-02-28', '2022-02-30', '2022-13-01', '2022-02-28 10:00', '2022-02', '', ' 2022-02-28',
  '2022/02/28', 'n/a', NULL) t(s);
-- returns: varchar(16) | timestamp(3)
--   ""               | NULL
--   " 2022-02-28"    | NULL
--   2022-02          | NULL
--   2022-02-28       | 2022-02-28 00:00:00.000
--   2022-02-28 10:00 | NULL
--   2022-02-30       | NULL
--   2022-13-01       | NULL
--   2022/02/28       | NULL
--   NULL             | NULL
--   n/a              | NULL
SELECT s,
  coalesce(try(date_parse(s, '%Y-%m-%d %T')), try(date_parse(s, '%d.%m.%Y')), try(date_parse(s, '%b %e %Y')))
  FROM (VALUES '2021-05-06 07:08:09', '24.12.2019', 'Jul 4 1976', 'yesterday', NULL) t(s);
-- returns: varchar(19) | timestamp(3)
--   2021-05-06 07:08:09 | 2021-05-06 07:08:09.000
--   24.12.2019          | 2019-12-24 00:00:00.000
--   Jul 4 1976          | 1976-07-04 00:00:00.000
--   NULL                | NULL
--   yesterday           | NULL

-- test: parse_datetime
SELECT s, f, parse_datetime(s, f)
  FROM (VALUES ('2022-09-08', 'yyyy-MM-dd'), ('20220908170605', 'yyyyMMddHHmmss'),
  ('8/9/2022 5:06 PM', 'd/M/yyyy h:mm a'), ('Thu, 08 Sep 2022', 'EEE, dd MMM yyyy'), ('september 2022', 'MMMM yyyy'),
  ('2022-251', 'yyyy-DDD'), ('2020-W53-5', 'xxxx-''W''ww-e'), ('17:06:05.12', 'HH:mm:ss.SSS'), (NULL, 'yyyy')) t(s, f);
-- returns: varchar(16) | varchar(16) | timestamp(3) with time zone
--   17:06:05.12      | HH:mm:ss.SSS     | 1970-01-01 17:06:05.120 UTC
--   2020-W53-5       | xxxx-'W'ww-e     | 2021-01-01 00:00:00.000 UTC
--   2022-09-08       | yyyy-MM-dd       | 2022-09-08 00:00:00.000 UTC
--   2022-251         | yyyy-DDD         | 2022-09-08 00:00:00.000 UTC
--   20220908170605   | yyyyMMddHHmmss   | 2022-09-08 17:06:05.000 UTC
--   8/9/2022 5:06 PM | d/M/yyyy h:mm a  | 2022-09-08 17:06:00.000 UTC
--   NULL             | yyyy             | NULL
--   Thu, 08 Sep 2022 | EEE, dd MMM yyyy | 2022-09-08 00:00:00.000 UTC
--   september 2022   | MMMM yyyy        | 2022-09-01 00:00:00.000 UTC
SELECT parse_datetime('2022-09-08 17:06 +0530', 'yyyy-MM-dd HH:mm Z'),
  parse_datetime('2022-09-08T17:06:05.123-07:00', 'yyyy-MM-dd''T''HH:mm:ss.SSSZZ'),
  parse_datetime('2022-09-08T17:06:05Z', 'yyyy-MM-dd''T''HH:mm:ssZ'),
  parse_datetime('2022-09-08 17:06 Europe/Warsaw', 'yyyy-MM-dd HH:mm ZZZ'),
  parse_datetime('10/Oct/2019:13:55:36 -0400', 'dd/MMM/yyyy:HH:mm:ss Z'),
  parse_datetime('2022-09-08 17:06 UTC', 'yyyy-MM-dd HH:mm z');
-- returns: timestamp(3) with time zone | timestamp(3) with time zone | timestamp(3) with time zone | timestamp(3) with time zone | timestamp(3) with time zone | timestamp(3) with time zone
--   2022-09-08 17:06:00.000 +05:30 | 2022-09-08 17:06:05.123 -07:00 | 2022-09-08 17:06:05.000 UTC | 2022-09-08 17:06:00.000 Europe/Warsaw | 2019-10-10 13:55:36.000 -04:00 | 2022-09-08 17:06:00.000 UTC
SELECT parse_datetime('2022-09-08', 'yyyy-MM-dd bb');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: to_char
SELECT to_char(ts, 'yyyy-mm-dd'), to_char(ts, 'dd/mm/yy'), to_char(ts, 'hh24:mi:ss'), to_char(ts, 'hh.mi'),
  to_char(ts, 'yyyymmdd, hh24; ss') FROM (VALUES TIMESTAMP '2018-04-09 15:07:03', TIMESTAMP '1999-12-31 01:30:59',
  NULL) t(ts);
-- returns: varchar | varchar | varchar | varchar | varchar
--   1999-12-31 | 31/12/99 | 01:30:59 | 01.30 | 19991231, 01; 59
--   2018-04-09 | 09/04/18 | 15:07:03 | 03.07 | 20180409, 15; 03
--   NULL       | NULL     | NULL     | NULL  | NULL
SELECT to_char(TIMESTAMP '2018-04-09 23:07:03.123456 Asia/Tokyo', 'yyyy/mm/dd hh24:mi'),
  to_char(DATE '2018-04-09', 'mm-dd-yyyy'), to_date('2018/04/09', 'yyyy/mm/dd'), to_date('20180409', 'yyyymmdd'),
  to_date('2018-04', 'yyyy-mm'), to_date(NULL, 'yyyy');
-- returns: varchar | varchar | date | date | date | date
--   2018/04/09 23:07 | 04-09-2018 | 2018-04-09 | 2018-04-09 | 2018-04-01 | NULL

-- test: to_timestamp
SELECT to_timestamp(s, f), to_date(s, f)
  FROM (VALUES ('2018-04-09 15:07:03', 'yyyy-mm-dd hh24:mi:ss'), ('09.04.2018', 'dd.mm.yyyy'),
  ('1981/04/12 06:07', 'yyyy/mm/dd hh24:mi'), ('2018', 'yyyy'), (NULL, 'yyyy')) t(s, f);
-- returns: timestamp(3) | date
--   1981-04-12 06:07:00.000 | 1981-04-12
--   2018-01-01 00:00:00.000 | 2018-01-01
--   2018-04-09 00:00:00.000 | 2018-04-09
--   2018-04-09 15:07:03.000 | 2018-04-09
--   NULL                    | NULL

-- test: to_date
SELECT to_date('2018-02-31', 'yyyy-mm-dd');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: format
SELECT format('%1$tY/%1$tm/%1$td', DATE '2022-03-04'), format('%1$tF %1$tT', TIMESTAMP '2022-03-04 05:06:07.891'),
  format('%tR', TIME '17:06:07'), format('%1$tA %1$tB %1$te', DATE '2022-03-04'),
  format('%1$tH:%1$tM %1$tz', TIMESTAMP '2022-03-04 05:06:07 Asia/Kolkata'), format('%s', DATE '2022-03-04');
-- returns: varchar | varchar | varchar | varchar | varchar | varchar
--   2022/03/04 | 2022-03-04 05:06:07 | 17:06 | Friday March 4 | 05:06 +0530 | 2022-03-04

-- test: month
SELECT orderkey, CAST(date_format(orderdate, '%Y%m%d') AS integer) AS date_key,
  CAST(date_parse(CAST(year(orderdate) * 10000 + month(orderdate) * 100 + 1 AS varchar),
  '%Y%m%d') AS date) AS month_start, date_add('day', -1, date_trunc('week', date_add('day', 1, orderdate))) AS sunday,
  year(orderdate + INTERVAL '6' MONTH) AS fiscal_year,
  date_trunc('quarter', orderdate) + INTERVAL '3' MONTH - INTERVAL '1' DAY AS quarter_end
  FROM orders WHERE orderkey < 35;
-- returns: bigint | integer | date | date | bigint | date
--   1  | 19960102 | 1996-01-01 | 1995-12-31 | 1996 | 1996-03-31
--   2  | 19961201 | 1996-12-01 | 1996-12-01 | 1997 | 1996-12-31
--   3  | 19931014 | 1993-10-01 | 1993-10-10 | 1994 | 1993-12-31
--   4  | 19951011 | 1995-10-01 | 1995-10-08 | 1996 | 1995-12-31
--   5  | 19940730 | 1994-07-01 | 1994-07-24 | 1995 | 1994-09-30
--   6  | 19920221 | 1992-02-01 | 1992-02-16 | 1992 | 1992-03-31
--   7  | 19960110 | 1996-01-01 | 1996-01-07 | 1996 | 1996-03-31
--   32 | 19950716 | 1995-07-01 | 1995-07-16 | 1996 | 1995-09-30
--   33 | 19931027 | 1993-10-01 | 1993-10-24 | 1994 | 1993-12-31
--   34 | 19980721 | 1998-07-01 | 1998-07-19 | 1999 | 1998-09-30

-- test: quarter
SELECT CAST(year(d) AS varchar) || '-Q' || CAST(quarter(d) AS varchar),
  CAST(yow(d) AS varchar) || '-W' || lpad(CAST(week(d) AS varchar), 2, '0'), substr(CAST(d AS varchar), 1, 7),
  try(date(format('%04d-%02d-01', year(d), month(d)))), (day(d) - 1) / 7 + 1
  FROM (VALUES DATE '2021-01-01', DATE '2019-12-30', DATE '2022-08-15', NULL) t(d);
-- returns: varchar | varchar | varchar | date | bigint
--   2019-Q4 | 2020-W01 | 2019-12 | 2019-12-01 | 5
--   2021-Q1 | 2020-W53 | 2021-01 | 2021-01-01 | 1
--   2022-Q3 | 2022-W33 | 2022-08 | 2022-08-01 | 3
--   NULL    | NULL     | NULL    | NULL       | NULL
