-- test: format
SELECT format('%s and %s', 'this', 'that'), format('%d%%', 45), format('%2$s-%1$s-%2$s', 'a', 'b'),
  format('%s', NULL), format('no specifier', 1), format('%s %<s', 'twice'), format('a%nb', 0);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   this and that | 45% | b-a-b | null | no specifier | twice twice | "a\nb"
SELECT x, format('%d', x), format('%6d|', x), format('%-6d|', x), format('%06d', x), format('%+d', x),
  format('%,d', x), format('%(d', x) FROM (VALUES 0, 42, -42, 1234567, NULL) t(x);
-- returns: integer | varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   -42     | -42     | "   -42|"  | "-42   |"  | -00042   | -42      | -42       | (42)
--   0       | 0       | "     0|"  | "0     |"  | 000000   | +0       | 0         | 0
--   42      | 42      | "    42|"  | "42    |"  | 000042   | +42      | 42        | 42
--   1234567 | 1234567 | "1234567|" | "1234567|" | 1234567  | +1234567 | 1,234,567 | 1234567
--   NULL    | null    | "  null|"  | "null  |"  | "  null" | null     | null      | null
SELECT format('%x', 255), format('%X', 48879), format('%#x', 255), format('%o', 64), format('%08x', BIGINT '4096'),
  format('%x', BIGINT '-1'), format('% d', TINYINT '5'), format('%,d', -9223372036854775808);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   ff | BEEF | 0xff | 100 | 00001000 | ffffffffffffffff | " 5" | -9,223,372,036,854,775,808
SELECT format('%f', x), format('%.2f', x), format('%.0f', x), format('%10.3f|', x), format('%,.1f', x),
  format('%e', x), format('%+.2E', x), format('%010.2f', x)
  FROM (VALUES 0e0, 2.5e0, -0.125e0, 1.005e0, 9876543.21e0) t(x);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   -0.125000      | -0.13      | -0      | "    -0.125|"  | -0.1        | -1.250000e-01 | -1.25E-01 | -000000.13
--   0.000000       | 0.00       | 0       | "     0.000|"  | 0.0         | 0.000000e+00  | +0.00E+00 | 0000000.00
--   1.005000       | 1.01       | 1       | "     1.005|"  | 1.0         | 1.005000e+00  | +1.01E+00 | 0000001.01
--   2.500000       | 2.50       | 3       | "     2.500|"  | 2.5         | 2.500000e+00  | +2.50E+00 | 0000002.50
--   9876543.210000 | 9876543.21 | 9876543 | "9876543.210|" | 9,876,543.2 | 9.876543e+06  | +9.88E+06 | 9876543.21
SELECT format('%s', 1e0), format('%s', 1e10), format('%s', 0.0001e0), format('%s', REAL '1.5'),
  format('%g', 1234.5678e0), format('%f', nan()), format('%.1f', -infinity()), format('%.2f', REAL '0.25');
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   1.0 | 1.0E10 | 1.0E-4 | 1.5 | 1234.57 | NaN | -Infinity | 0.25
SELECT format('%s', 1.50), format('%.1f', 1.25), format('%,.2f', 1234567.895),
  format('%.3f', DECIMAL '12345678901234567890.12345'), format('%8.2f|', -0.5), format('%e', 12345.678);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar
--   1.50 | 1.3 | 1,234,567.90 | 12345678901234567890.123 | "   -0.50|" | 1.234568e+04
SELECT format('[%5s]', x), format('[%-5s]', x), format('[%.2s]', x), format('%S', x)
  FROM (VALUES 'abc', '', 'abcdefg', 'éü', NULL) t(x);
-- returns: varchar | varchar | varchar | varchar
--   "[     ]"   | "[     ]"   | "[]"   | ""
--   "[   éü]"   | "[éü   ]"   | "[éü]" | ÉÜ
--   "[  abc]"   | "[abc  ]"   | "[ab]" | ABC
--   "[ null]"   | "[null ]"   | "[nu]" | "NULL"
--   "[abcdefg]" | "[abcdefg]" | "[ab]" | ABCDEFG
SELECT format('%s', DATE '2023-07-04'), format('%tF', DATE '2023-07-04'),
  format('%1$td/%1$tm/%1$tY', DATE '2023-07-04'), format('%1$tA %1$tB %1$te', DATE '2023-07-04'),
  format('%tT', TIMESTAMP '2023-07-04 15:06:07'), format('%s', TIMESTAMP '2023-07-04 15:06:07.890'),
  format('%1$tI:%1$tM %1$Tp', TIME '15:06:07');
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   2023-07-04 | 2023-07-04 | 04/07/2023 | Tuesday July 4 | 15:06:07 | 2023-07-04T15:06:07.890 | 03:06 PM
SELECT format('#%05d %-10s $%,.2f on %s', orderkey, orderpriority, totalprice, orderdate)
  FROM orders WHERE orderkey < 6;
-- returns: varchar
--   #00001 5-LOW      $172,799.49 on 1996-01-02
--   #00002 1-URGENT   $38,426.09 on 1996-12-01
--   #00003 5-LOW      $205,654.30 on 1993-10-14
--   #00004 5-LOW      $56,000.91 on 1995-10-11
--   #00005 5-LOW      $105,367.67 on 1994-07-30
SELECT format('%d', 1.5e0);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT format('%q', 1);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT format('%-12s %3d %s', name, nationkey, regionkey = 1) FROM nation WHERE nationkey < 6;
-- returns: varchar
--   ALGERIA        0 false
--   ARGENTINA      1 true
--   BRAZIL         2 true
--   CANADA         3 true
--   EGYPT          4 false
--   ETHIOPIA       5 false

-- test: abs
SELECT format('%05d', k), format('%,d', k * 1000), format('%+d', k), format('%x', abs(k)), format('%.2f', x),
  format('%,12.1f', x), format('%e', x) FROM (VALUES (7, 3.14159e0), (-1234, 1234567.891e0), (0, -0.5e0)) t(k, x);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   -1234 | -1,234,000 | -1234 | 4d2 | 1234567.89 | " 1,234,567.9" | 1.234568e+06
--   00000 | 0          | +0    | 0   | -0.50      | "        -0.5" | -5.000000e-01
--   00007 | 7,000      | +7    | 7   | 3.14       | "         3.1" | 3.141590e+00

-- test: format_number
SELECT n, format_number(n), format_number(CAST(n AS double))
  FROM (VALUES 0, 999, 1000, 12345, -1500, 1234567, 5000000000, 7200000000000, NULL) t(n);
-- returns: bigint | varchar | varchar
--   -1500         | -1.5K | -1.5K
--   0             | 0     | 0
--   999           | 999   | 999
--   1000          | 1K    | 1K
--   12345         | 12.3K | 12.3K
--   1234567       | 1.23M | 1.23M
--   5000000000    | 5B    | 5B
--   7200000000000 | 7.2T  | 7.2T
--   NULL          | NULL  | NULL

-- test: url_encode
SELECT url_extract_host(u) AS host, url_extract_parameter(u, 'seg') AS segment, count(*),
  max(split_part(url_extract_path(u), '/', 3))
  FROM (SELECT format('https://n%d.example.com/c/%s?seg=%s', nationkey % 2, url_encode(name), lower(mktsegment)) u
  FROM customer) GROUP BY 1, 2;
-- returns: varchar | varchar | bigint | varchar
--   n0.example.com | automobile | 154 | Customer#000001497
--   n0.example.com | building   | 164 | Customer#000001486
--   n0.example.com | furniture  | 145 | Customer#000001495
--   n0.example.com | household  | 154 | Customer#000001491
--   n0.example.com | machinery  | 157 | Customer#000001493
--   n1.example.com | automobile | 148 | Customer#000001499
--   n1.example.com | building   | 173 | Customer#000001483
--   n1.example.com | furniture  | 134 | Customer#000001487
--   n1.example.com | household  | 140 | Customer#000001492
--   n1.example.com | machinery  | 131 | Customer#000001500
