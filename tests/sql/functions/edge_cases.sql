-- test: concatenation of arrays
SELECT ARRAY[1] || NULL;
-- fails: AMBIGUOUS_FUNCTION_CALL
SELECT ARRAY[1] || CAST(NULL AS integer), ARRAY[ARRAY[1]] || ARRAY[], ARRAY[] || 1;
-- fails: AMBIGUOUS_FUNCTION_CALL
SELECT ARRAY[ARRAY[1]] || ARRAY[2], ARRAY[1] || 2.5, ARRAY['a'] || 'bb' || ARRAY['c'];
-- returns: array(array(integer)) | array(decimal(11, 1)) | array(varchar(2))
--   [[1], [2]] | ["1.0", "2.5"] | ["a", "bb", "c"]

-- test: concat
SELECT concat(NULL, NULL), concat('a', NULL), NULL || 'a', NULL || NULL;
-- fails: AMBIGUOUS_FUNCTION_CALL

-- test: reverse
SELECT reverse(NULL);
-- fails: AMBIGUOUS_FUNCTION_CALL

-- test: cardinality
SELECT cardinality(NULL);
-- returns: bigint
--   NULL
SELECT cardinality(shuffle(sequence(1, 50))), array_sort(shuffle(ARRAY[3, 1, 2]));
-- returns: bigint | array(integer)
--   50 | [1, 2, 3]

-- test: element_at
SELECT element_at(NULL, 1);
-- returns: unknown
--   NULL
SELECT element_at(map(ARRAY[nan()], ARRAY[1]), nan()), map(ARRAY[1.0], ARRAY[1])[1],
  element_at(map(ARRAY['a'], ARRAY[1]), 'long');
-- returns: integer | integer | integer
--   NULL | 1 | NULL

-- test: length
SELECT length(NULL), substr(NULL, 1);
-- fails: AMBIGUOUS_FUNCTION_CALL

-- test: lpad
SELECT lpad(NULL, 1, 'a'), lpad('a', 1, NULL);
-- returns: varchar | varchar
--   NULL | NULL

-- test: contains
SELECT contains(NULL, 1), contains(ARRAY[1], NULL);
-- returns: boolean | boolean
--   NULL | NULL
SELECT try_cast('01.2.3.4' as ipaddress), try_cast('::1.2.3.4' as ipaddress),
  try_cast('1:0:2:3:4:5:6:7' as ipaddress), try_cast(' 1.2.3.4' as ipaddress), try_cast('fe80::1%eth0' as ipaddress),
  UUID 'ff8fad5b-d9cb-469f-a165-70867728950e' > UUID '0f8fad5b-d9cb-469f-a165-70867728950e',
  contains('::/0', IPADDRESS '1.2.3.4');
-- returns: ipaddress | ipaddress | ipaddress | ipaddress | ipaddress | boolean | boolean
--   NULL | ::102:304 | 1:0:2:3:4:5:6:7 | NULL | fe80::1 | true | true
SELECT contains('1.2.3.4/8', IPADDRESS '1.2.3.4');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT contains('::ffff:1.2.3.0/120', IPADDRESS '1.2.3.4');
-- returns: boolean
--   true

-- test: year
SELECT year(NULL);
-- returns: bigint
--   NULL

-- test: hour
SELECT hour(NULL);
-- returns: bigint
--   NULL

-- test: date_format
SELECT date_format(NULL, '%Y');
-- returns: varchar
--   NULL
SELECT date_format(TIMESTAMP '2020-01-01 00:00', '');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: date_trunc
SELECT date_trunc('day', NULL);
-- fails: AMBIGUOUS_FUNCTION_CALL

-- test: to_iso8601
SELECT to_iso8601(NULL);
-- returns: varchar(16)
--   NULL

-- test: sequence
SELECT sequence(NULL, 1), sequence(1, 3, NULL);
-- returns: array(bigint) | array(bigint)
--   NULL | NULL
SELECT sequence(DATE '2020-01-31', DATE '2020-04-30', INTERVAL '1' MONTH),
  sequence(DATE '2020-03-31', DATE '2020-01-01', INTERVAL '-1' MONTH),
  sequence(TIMESTAMP '2020-01-31 01:00:00', TIMESTAMP '2020-03-31', INTERVAL '1' MONTH);
-- returns: array(date) | array(date) | array(timestamp(0))
--   ["2020-01-31", "2020-02-29", "2020-03-31", "2020-04-30"] | ["2020-03-31", "2020-02-29", "2020-01-31"] | ["2020-01-31 01:00:00", "2020-02-29 01:00:00"]
SELECT sequence(TIMESTAMP '2020-01-01 00:00:00.123456789', TIMESTAMP '2020-01-03 00:00:00', INTERVAL '1' DAY),
  sequence(9223372036854775806, 9223372036854775807),
  sequence(-9223372036854775808, 9223372036854775807, 9223372036854775807);
-- returns: array(timestamp(9)) | array(bigint) | array(bigint)
--   ["2020-01-01 00:00:00.123456789", "2020-01-02 00:00:00.123456789"] | [9223372036854775806, 9223372036854775807] | [-9223372036854775808, -1, 9223372036854775806]
SELECT sequence(TIMESTAMP '2020-01-01 00:00:00 UTC', TIMESTAMP '2020-01-03 00:00:00 UTC', INTERVAL '1' DAY);
-- fails: FUNCTION_NOT_FOUND

-- test: from_base64
SELECT from_base64(NULL), md5(NULL), regexp_replace('a', 'a', NULL), format_number(NULL), array_join(NULL, ','),
  map_keys(NULL), flatten(NULL), flatten(ARRAY[]), zip(NULL, ARRAY[1]), transform(NULL, x -> x);
-- returns: varbinary | varbinary | varchar(1) | varchar | varchar | array(unknown) | array(unknown) | array(unknown) | array(row(unknown, integer)) | array(unknown)
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL | [] | NULL | NULL
SELECT from_base64('YQ'), from_base32('ME'), from_base64url('-_8'), to_base64url(X'fb'), luhn_check(''),
  translate('abc', 'aab', 'xy'), char2hexint('a🙂'), parse_data_size('1.5kB'), parse_data_size('2.3MB'),
  split('a,b,c', ',', 2), split_to_map('a=1,', ',', '='), split('', ','), split_to_multimap('a=1,b=2,a=3', ',', '='),
  index('abc', 'c'), split('abc', '', 1);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT from_base64('YQ=');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: format_number
SELECT format_number(1.5), format_number(1), from_unixtime_nanos(1);
-- returns: varchar | varchar | timestamp(9) with time zone
--   1 | 1 | 1970-01-01 00:00:00.000000001 UTC
SELECT format_number(1.5);
-- returns: varchar
--   1
SELECT format_number(999999), format_number(1e18), format_number(0.126e0), format_number(nan()),
  format_number(1005), format_number(1125), format_number(-9223372036854775808);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   1000K | 1000Q | 0 | 0 | 1K | 1.13K | -9223.37Q
SELECT format_number(-12345), parse_presto_data_size('1kB');
-- returns: varchar | decimal(38, 0)
--   -12.35K | 1024

-- test: reduce
SELECT reduce(ARRAY[1, 2], NULL, (s, x) -> coalesce(s, 0)+x, s -> s), reduce(ARRAY[], 5, (s, x) -> s, s -> s+1),
  reduce(CAST(NULL AS array(int)), 0, (s, x)->s+x, s->s);
-- returns: integer | integer | integer
--   3 | 6 | NULL
SELECT reduce(ARRAY['aa', 'b'], '', (s, x) -> s||x, s -> s), reduce(ARRAY[1, 2], ARRAY[], (s, x) -> s||x, s -> s);
-- returns: varchar | array(integer)
--   aab | [1, 2]

-- test: any_match
SELECT any_match(ARRAY[1, 0], x -> 10/x > 1), all_match(ARRAY[20, 0], x -> 10/x > 1);
-- returns: boolean | boolean
--   true | false
SELECT any_match(ARRAY[0, 1], x -> 10/x > 1);
-- fails: DIVISION_BY_ZERO

-- test: array_sort
SELECT array_sort(ARRAY[5, 3, 9, 1, 7, 2, 8, 3, 0, 11, 4], (x, y) -> if(x<y, 1, if(x=y, 0, -1))),
  array_sort(ARRAY['bb', 'a', 'cc', 'd'], (x, y) -> sign(cast(length(x)-length(y) as int)));
-- returns: array(integer) | array(varchar(2))
--   [11, 9, 8, 7, 5, 4, 3, 3, 2, 1, 0] | ["a", "d", "bb", "cc"]

-- test: map_zip_with
SELECT map_zip_with(map(ARRAY[1, 2], ARRAY['a', 'b']), map(ARRAY[3, 2], ARRAY['c', 'd']),
  (k, a, b) -> coalesce(a, '')||coalesce(b, '')), multimap_from_entries(ARRAY[(1, 'a'), (2, 'b'), (1, null)]);
-- returns: map(integer, varchar) | map(integer, array(varchar(1)))
--   {"1": "a", "2": "bd", "3": "c"} | {"1": ["a", null], "2": ["b"]}

-- test: combinations
SELECT combinations(ARRAY[1, 2, 3], 0), combinations(ARRAY[1, 2, 3], 4), combinations(ARRAY[1, 2, 3, 4], 3),
  combinations(ARRAY[], 0), slice(ARRAY[1, 2, 3], -2, 5), slice(ARRAY[], 1, 1), repeat(NULL, 2),
  array_histogram(ARRAY[]);
-- returns: array(array(integer)) | array(array(integer)) | array(array(integer)) | array(array(unknown)) | array(integer) | array(unknown) | array(unknown) | map(unknown, bigint)
--   [[]] | [] | [[1, 2, 3], [1, 2, 4], [1, 3, 4], [2, 3, 4]] | [[]] | [2, 3] | [] | [null, null] | {}

-- test: slice
SELECT slice(ARRAY[], 0, 1);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: literals and casts with time zone
SELECT TIMESTAMP '2020-01-01 00:00 GMT', TIMESTAMP '2020-01-01 00:00 Etc/GMT+5',
  TIMESTAMP '2020-01-01 00:00 Etc/UTC', TIMESTAMP '2020-01-01 00:00 UTC+3', TIMESTAMP '2020-01-01 00:00 +3',
  TIMESTAMP '2020-01-01 00:00+0330', TIMESTAMP '2020-01-01 00:00 EST5EDT', TIMESTAMP '2020-01-01 00:00 US/Pacific',
  TIMESTAMP '1850-01-01 00:00:00 UTC' AT TIME ZONE 'America/New_York', TIMESTAMP '2020-01-01 UTC',
  TIMESTAMP '2020-01-01 10:00Z';
-- returns: timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone | timestamp(0) with time zone
--   2020-01-01 00:00:00 UTC | 2020-01-01 00:00:00 -05:00 | 2020-01-01 00:00:00 UTC | 2020-01-01 00:00:00 +03:00 | 2020-01-01 00:00:00 +03:00 | 2020-01-01 00:00:00 +03:30 | 2020-01-01 00:00:00 EST5EDT | 2020-01-01 00:00:00 US/Pacific | 1849-12-31 19:03:58 America/New_York | 2020-01-01 00:00:00 UTC | 2020-01-01 10:00:00 UTC
SELECT cast('10:00:00+01' as time with time zone);
-- fails: INVALID_CAST_ARGUMENT
SELECT TIME '10:00:00+0100';
-- fails: INVALID_LITERAL
SELECT cast('2022-03-13 02:30:00 America/Chicago' as timestamp with time zone),
  cast('2022-01-01' as timestamp with time zone), cast(' 2022-01-01 1:2 UTC ' as timestamp with time zone);
-- returns: timestamp(3) with time zone | timestamp(3) with time zone | timestamp(3) with time zone
--   2022-03-13 03:30:00.000 America/Chicago | 2022-01-01 00:00:00.000 UTC | 2022-01-01 01:02:00.000 UTC
SELECT date_parse('2020', '');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: date_add
SELECT date_add('millisecond', 1, TIMESTAMP '2020-01-01 00:00:00 UTC'),
  date_add('millisecond', 600, TIMESTAMP '2020-01-01 00:00:00 UTC'),
  date_trunc('millisecond', TIMESTAMP '2020-01-01 00:00:00.12345 UTC'),
  date_trunc('week', TIMESTAMP '2020-01-01 00:00:00 Asia/Tokyo'),
  millisecond(TIMESTAMP '2020-01-01 00:00:00.9999 UTC');
-- returns: timestamp(0) with time zone | timestamp(0) with time zone | timestamp(5) with time zone | timestamp(0) with time zone | bigint
--   2020-01-01 00:00:00 UTC | 2020-01-01 00:00:01 UTC | 2020-01-01 00:00:00.12300 UTC | 2019-12-30 00:00:00 Asia/Tokyo | 999

-- test: from_iso8601_timestamp
SELECT from_iso8601_timestamp('2020-W10-2T10.5'), from_iso8601_timestamp('2020-123'),
  from_iso8601_timestamp('2020'), from_iso8601_timestamp('2020-01-02T03:04:05,12399+0530'),
  from_iso8601_timestamp('2020-01-02T03Z');
-- returns: timestamp(3) with time zone | timestamp(3) with time zone | timestamp(3) with time zone | timestamp(3) with time zone | timestamp(3) with time zone
--   2020-03-03 10:30:00.000 UTC | 2020-05-02 00:00:00.000 UTC | 2020-01-01 00:00:00.000 UTC | 2020-01-02 03:04:05.123 +05:30 | 2020-01-02 03:00:00.000 UTC
SELECT from_iso8601_timestamp('2020-01-02T'), from_iso8601_timestamp('2020-01-02TZ'),
  from_iso8601_timestamp('2020-1-2T3:4:5');
-- returns: timestamp(3) with time zone | timestamp(3) with time zone | timestamp(3) with time zone
--   2020-01-02 00:00:00.000 UTC | 2020-01-02 00:00:00.000 UTC | 2020-01-02 03:04:05.000 UTC
SELECT from_iso8601_timestamp('20200102T030405Z');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: from_iso8601_date
SELECT from_iso8601_date('2020-01-02T03:04');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: format_datetime
SELECT format_datetime(TIMESTAMP '2021-01-03 00:04:05.678912 America/New_York',
  'G C Y x w e E EEEE y D M MMM d a K h H k m s S SSSSSS z zzzz Z ZZ ZZZ yyyyy xx'),
  format_datetime(TIMESTAMP '2021-01-03 00:04:05 +05:30', 'z zzzz Z ZZZ'),
  format_datetime(TIMESTAMP '2021-07-03 00:04:05 Europe/Berlin', 'z zzzz'),
  format_datetime(TIMESTAMP '2021-07-03 00:04:05 UTC', 'z zzzz ZZ ZZZ ''o''''clock'' ''''');
-- returns: varchar | varchar | varchar | varchar
--   AD 20 2021 2020 53 7 Sun Sunday 2021 3 1 Jan 3 AM 0 12 0 24 4 5 6 679000 EST Eastern Standard Time -0500 -05:00 America/New_York 02021 20 | +05:30 +05:30 +0530 +05:30 | CEST Central European Summer Time | UTC Coordinated Universal Time +00:00 UTC o'clock '

-- test: transform
SELECT transform(ARRAY['Europe/London', 'Asia/Kolkata', 'Australia/Sydney', 'Asia/Shanghai', 'America/Sao_Paulo',
  'Pacific/Auckland', 'Asia/Seoul', 'Pacific/Honolulu', 'Asia/Dubai', 'Africa/Johannesburg', 'Asia/Kathmandu',
  'Europe/Dublin', 'Europe/Istanbul'],
  z -> format_datetime(at_timezone(TIMESTAMP '2021-01-03 00:00 UTC', z),
  'z')||format_datetime(at_timezone(TIMESTAMP '2021-07-03 00:00 UTC', z), ' z'));
-- returns: array(varchar)
--   ["GMT BST", "IST IST", "AEDT AEST", "CST CST", "BRT BRT", "NZDT NZST", "KST KST", "HST HST", "GST GST", "SAST SAST", "NPT NPT", "GMT IST", "TRT TRT"]
SELECT transform(sequence(0, 255, 15), x -> render('', rgb(x, 255-x, x/2))),
  transform(sequence(0, 255, 15), x -> render('', rgb(x, x, x)));
-- returns: array(varchar(15)) | array(varchar(15))
--   ["\u001b[38;5;46m\u001b[0m", "\u001b[38;5;46m\u001b[0m", "\u001b[38;5;46m\u001b[0m", "\u001b[38;5;76m\u001b[0m", "\u001b[38;5;76m\u001b[0m", "\u001b[38;5;76m\u001b[0m", "\u001b[38;5;107m\u001b[0m", "\u001b[38;5;107m\u001b[0m", "\u001b[38;5;107m\u001b[0m", "\u001b[38;5;137m\u001b[0m", "\u001b[38;5;137m\u001b[0m", "\u001b[38;5;137m\u001b[0m", "\u001b[38;5;168m\u001b[0m", "\u001b[38;5;168m\u001b[0m", "\u001b[38;5;168m\u001b[0m", "\u001b[38;5;198m\u001b[0m", "\u001b[38;5;198m\u001b[0m", "\u001b[38;5;198m\u001b[0m"] | ["\u001b[38;5;16m\u001b[0m", "\u001b[38;5;16m\u001b[0m", "\u001b[38;5;16m\u001b[0m", "\u001b[38;5;59m\u001b[0m", "\u001b[38;5;59m\u001b[0m", "\u001b[38;5;59m\u001b[0m", "\u001b[38;5;102m\u001b[0m", "\u001b[38;5;102m\u001b[0m", "\u001b[38;5;102m\u001b[0m", "\u001b[38;5;145m\u001b[0m", "\u001b[38;5;145m\u001b[0m", "\u001b[38;5;145m\u001b[0m", "\u001b[38;5;188m\u001b[0m", "\u001b[38;5;188m\u001b[0m", "\u001b[38;5;188m\u001b[0m", "\u001b[38;5;231m\u001b[0m", "\u001b[38;5;231m\u001b[0m", "\u001b[38;5;231m\u001b[0m"]
SELECT
  transform(split('consign consignment knightly hopping hoped cries ties gas gaps kiwis yelling saying dying communism generate sensational probate rate cease controll bled luxuriated analogies dog''s by cry sized troubled fully formalize electricity adoption Running yy a''s eed',
  ' '), w -> word_stem(w));
-- returns: array(varchar(258))
--   ["consign", "consign", "knight", "hop", "hope", "cri", "tie", "gas", "gap", "kiwi", "yell", "say", "die", "communism", "generat", "sensat", "probat", "rate", "ceas", "control", "bled", "luxuri", "analog", "dog", "by", "cri", "size", "troubl", "fulli", "formal", "electr", "adopt", "Run", "yy", "a", "eed"]

-- test: to_timestamp
SELECT to_timestamp('88/04/08 2:3:4', 'yy/mm/dd hh24:mi:ss'), to_date('20', 'yy'), to_date('88', 'yy'),
  to_date('69', 'yy'), to_timestamp('12', 'hh');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: parse_duration
SELECT parse_duration('1 x');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: regexp_position
SELECT regexp_position('abc', '', 4), regexp_position('abc', 'b', 1, 2), regexp_position('', '', 1),
  regexp_extract('é', '\w'), regexp_extract('é x', '\bx|é\b'), regexp_extract('é', '\p{Alpha}'),
  regexp_extract('$+', '\p{Punct}'), regexp_extract('a', '[[:alpha:]]'), regexp_extract('a', '\u0061'),
  regexp_extract('a.', '\Qa.\E'), regexp_extract('a h', '\h'), regexp_extract(U&'a\000D', 'a$'),
  regexp_replace('ab', '(a)', '$11'), regexp_extract('a{', 'a{'), regexp_extract('aa', 'a{,2}'),
  regexp_extract('a', '\p{InBasicLatin}'), regexp_extract('a-.', '[\w-.]+'), regexp_extract('a|~', '[a||~~]+'),
  regexp_extract('A', '\x41'), regexp_extract('A', '\0101'), regexp_extract('a-', '[^\W]+'),
  regexp_extract('+,-', '[+--]+'), regexp_extract('a]', '[]a]+'), regexp_extract('ab', '[a-z&&[^a]]');
-- returns: integer | integer | integer | varchar(1) | varchar(3) | varchar(1) | varchar(2) | varchar(1) | varchar(1) | varchar(2) | varchar(3) | varchar(2) | varchar(11) | varchar(2) | varchar(2) | varchar(1) | varchar(3) | varchar(3) | varchar(1) | varchar(1) | varchar(2) | varchar(3) | varchar(2) | varchar(2)
--   -1 | -1 | -1 | NULL | é | é | NULL | a | a | a. | h | NULL | a1b | a{ | NULL | a | a-. | "a|~" | A | NULL | a | +,- | a] | b

-- test: regexp_extract
SELECT regexp_extract('a[', '[a[]');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT regexp_extract('ab', '(?<=a+)b');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT regexp_extract('ab', '(?u)a'), regexp_extract('ab', '(?d)a');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT regexp_extract('ab', '\pL');
-- returns: varchar(2)
--   a
SELECT regexp_extract('ab', '[b-a]');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: regexp_like
SELECT regexp_like(cast('ab' as char(3)), 'b $');
-- fails: FUNCTION_NOT_FOUND

-- test: regexp_replace
SELECT regexp_replace('ab', 'a', '$2');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: format
SELECT format('%s %s', 1);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT format('%f', 1);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT format(1, 1);
-- fails: TYPE_MISMATCH
SELECT format('%tH', DATE '2020-01-01');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT format('%g %g %.3g %g', 0e0, 1e-5, 999.9e0, 123456789.0),
  format('%(,.2f %010f %.0f %.1f %.0e', -1234.5e0, infinity(), 0.5e0, 0.001e0, 95e0),
  format('%s %s %s', 0.0000001, 0.00000000, -0.00000015), format('%5%|%-8b|%b', true, 1),
  format('%s %s %s', TIMESTAMP '2020-01-01 10:00 UTC', TIMESTAMP '2020-01-01 10:00:01.5 Asia/Tokyo', TIME '10:00'),
  format('%tc %<ts %<tQ %<tN %<tD %<tr', TIMESTAMP '2020-01-01 10:00:01.5 Asia/Tokyo'),
  format('%s %a', REAL '0.1', 1.5e0);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   0.00000 1.00000e-05 1.00e+03 1.23457e+08 | (1,234.50)   Infinity 1 0.0 1e+02 | 1E-7 0E-8 -1.5E-7 | "    %|true    |true" | 2020-01-01T10:00Z[UTC] 2020-01-01T10:00:01.500+09:00[Asia/Tokyo] 10:00 | Wed Jan 01 10:00:01 JST 2020 1577840401 1577840401500 500000000 01/01/20 10:00:01 AM | 0.1 0x1.8p0

-- test: render
SELECT render('a', color('red')), render(true), render(1, rgb(10, 200, 30)), render(1.5e0, color('#f80')),
  bar(0.5, 4), color('#f80'), color('blue'), rgb(1, 2, 3), color(0.3, rgb(255, 0, 0), rgb(0, 0, 255)),
  render('a', rgb(100, 100, 100)), render('a', rgb(0, 0, 0)), render('a', rgb(255, 255, 255)), bar(1, 12),
  color(5, 0, 20, rgb(10, 90, 30), rgb(200, 100, 150));
-- returns: varchar(16) | varchar(16) | varchar(35) | varchar(41) | varchar | color | color | color | color | varchar(16) | varchar(16) | varchar(16) | varchar | color
--   "\u001b[38;5;1ma\u001b[0m" | "\u001b[38;5;2m✓\u001b[0m" | "\u001b[38;5;40m1\u001b[0m" | "\u001b[38;5;214m1.5\u001b[0m" | "\u001b[38;5;196m█\u001b[38;5;214m█\u001b[0m  " | #ff8800 | blue | #010203 | #ccff00 | "\u001b[38;5;102ma\u001b[0m" | "\u001b[38;5;16ma\u001b[0m" | "\u001b[38;5;231ma\u001b[0m" | "\u001b[38;5;196m█\u001b[38;5;202m█\u001b[38;5;208m█\u001b[38;5;214m█\u001b[38;5;220m█\u001b[38;5;226m█\u001b[38;5;226m█\u001b[38;5;190m█\u001b[38;5;154m█\u001b[38;5;118m█\u001b[38;5;82m█\u001b[38;5;46m█\u001b[0m" | #187076

-- test: url_extract_host
SELECT url_extract_host('http://a_b.com/x'), url_extract_path('http://a b'),
  url_extract_port('http://a:99999999999'), url_extract_host('http://a.1b/'), url_extract_path('a:'),
  url_extract_path('/a[1]'), url_extract_query('/a?[1]'), url_extract_parameter('/a?x%20y=1', 'x y'),
  url_extract_path('http://'), url_decode('%ff'), url_extract_host('http://u:p@h:1/'), url_extract_path('/a%zz'),
  url_extract_port('http://h:/'), url_extract_host('localhost:80'), url_extract_query('/?a|b'),
  url_extract_host('http://1.2.3/');
-- returns: varchar(16) | varchar(10) | bigint | varchar(12) | varchar(2) | varchar(5) | varchar(6) | varchar(10) | varchar(7) | varchar(3) | varchar(15) | varchar(5) | bigint | varchar(12) | varchar(5) | varchar(13)
--   "" | NULL | NULL | "" | NULL | NULL | "[1]" | NULL | NULL | � | h | NULL | NULL | "" | NULL | ""

-- test: bitwise_left_shift
SELECT bitwise_left_shift(TINYINT '7', 5), bitwise_left_shift(1, 32), bitwise_left_shift(BIGINT '1', -1),
  bitwise_right_shift(TINYINT '-1', 1), bitwise_right_shift(-1, -1), bitwise_right_shift_arithmetic(-8, -1),
  bitwise_left_shift(1, -1), bitwise_right_shift_arithmetic(-8, 64), bitwise_right_shift(-1, 0);
-- returns: tinyint | integer | bigint | tinyint | integer | integer | integer | integer | integer
--   -32 | 0 | -9223372036854775808 | 127 | 0 | -1 | 0 | -1 | -1

-- test: from_base32
SELECT from_base32('me======');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT from_base32('M');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: substring
SELECT substring(X'0102', 2);
-- fails: FUNCTION_NOT_FOUND

-- test: parse_data_size
SELECT parse_data_size('1 B');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT parse_data_size('-1B');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: levenshtein_distance
SELECT levenshtein_distance('kitten', 'sitting'), levenshtein_distance('', 'é'), soundex('Tymczak'), soundex('Hhb'),
  soundex('bhb'), normalize(U&'\FB01', NFKD);
-- returns: bigint | bigint | varchar(4) | varchar(4) | varchar(4) | varchar
--   3 | 1 | T522 | H100 | B000 | fi

-- test: round
SELECT round(inverse_beta_cdf(2, 5, 0.3), 6), round(beta_cdf(2, 5, 0.3), 12), round(normal_cdf(0, 1, 1.2), 12),
  round(inverse_normal_cdf(1, 2, 0.3), 12);
-- returns: double | double | double | double
--   0.181803 | 0.579825 | 0.884930329778 | -0.048801025416

-- test: truncate
SELECT truncate(1), truncate(1.55e0, 1);
-- fails: FUNCTION_NOT_FOUND

-- test: crc32
SELECT sum(crc32(to_utf8(word_stem(w)))), count(*) from (select distinct w from tpch.tiny.orders,
  unnest(split(comment, ' ')) t(w));
-- returns: bigint | bigint
--   4132059913843 | 1927

-- test: uuid
SELECT uuid() <> uuid(), substr(CAST(uuid() AS varchar), 15, 1);
-- returns: boolean | varchar
--   true | 4

-- test: date_diff
SELECT TIME '10:00+01:00' - TIME '23:00-03:00', date_diff('hour', TIME '00:30+01:00', TIME '23:00-03:00'),
  date_trunc('hour', TIME '10:20+05:30'), date_add('hour', 20, TIME '10:20+05:30'),
  TIME '10:20+05:30' + INTERVAL '1' DAY;
-- returns: INTERVAL DAY TO SECOND | bigint | time(0) with time zone | time(0) with time zone | time(3) with time zone
--   0 07:00:00.000 | -21 | 10:00:00+05:30 | 06:20:00+05:30 | 10:20:00.000+05:30

-- test: parse_datetime
SELECT date_parse('jan', '%M'), date_parse('12', '%h'), parse_datetime('2020', 'yy'),
  parse_datetime('10 PST', 'HH z'), parse_datetime('2020-10', 'yyyy-ww');
-- returns: timestamp(3) | timestamp(3) | timestamp(3) with time zone | timestamp(3) with time zone | timestamp(3) with time zone
--   2000-01-01 00:00:00.000 | 1970-01-01 00:00:00.000 | 2020-01-01 00:00:00.000 UTC | 1970-01-01 10:00:00.000 America/Los_Angeles | 2020-03-02 00:00:00.000 UTC

-- test: transform_keys
SELECT transform_keys(m, (k, v) -> k * 10 + v) FROM (VALUES MAP(ARRAY[1, 2], ARRAY[3, 4]), MAP(), NULL) t(m);
-- returns: map(integer, integer)
--   NULL
--   {"24": 4, "13": 3}
--   {}
SELECT transform_keys(MAP(ARRAY[1, 2], ARRAY[3, 4]), (k, v) -> 0);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT transform_keys(MAP(ARRAY[1], ARRAY[NULL]), (k, v) -> v);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: day_of_month and day_of_year read the local date
SELECT day_of_month(t), day_of_year(t) FROM (VALUES TIMESTAMP '2024-12-31 23:30 America/Lima') v(t);
-- returns: bigint | bigint
--   31 | 366

-- test: zoned values are keys by their instant
SELECT count(*), count(DISTINCT t), rank() OVER (ORDER BY to_unixtime(min(t))) FROM (
  VALUES TIMESTAMP '2024-01-01 09:00 Asia/Tokyo', TIMESTAMP '2024-01-01 00:00 UTC', TIMESTAMP '2024-01-01 00:01 UTC'
  ) v(t) GROUP BY t;
-- returns: bigint | bigint | bigint
--   1 | 1 | 2
--   2 | 1 | 1
SELECT k, rank() OVER (ORDER BY t), count(*) OVER (PARTITION BY t) FROM (
  VALUES (1, TIME '09:00+09:00'), (2, TIME '00:00+00:00'), (3, TIME '00:01+00:00')) v(k, t);
-- returns: integer | bigint | bigint
--   1 | 1 | 2
--   2 | 1 | 2
--   3 | 3 | 1

-- test: lambdas over many rows of uneven length
SELECT sum(reduce(a, BIGINT '0', (s, x) -> s * 3 % 1000 + x, s -> s + orderkey)),
  count_if(array_sort(a, (x, y) -> if(x < y, -1, if(x = y, 0, 1))) = array_sort(a)),
  count_if(any_match(a, x -> x = orderkey % 17)), sum(cardinality(filter(a, x -> x > custkey % 17))),
  sum(length(reduce(a, '', (s, x) -> s || CAST(x AS varchar), s -> s)))
  FROM (SELECT orderkey, custkey, transform(sequence(0, orderkey % 23), i -> (i * custkey + 5) % 17) a
  FROM orders WHERE orderkey < 4000);
-- returns: bigint | bigint | bigint | bigint | bigint
--   2433951 | 999 | 610 | 5685 | 16380

-- test: a bracket in a pattern's comment opens no class
SELECT regexp_extract('ab', U&'(?x)a # [c\000A \\w'), regexp_extract('ab', '(?#[)a\w');
-- returns: varchar(2) | varchar(2)
--   ab | ab
SELECT regexp_like('a', '(*UCP)a');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT regexp_like('a', '(?U)a');
-- fails: INVALID_FUNCTION_ARGUMENT
