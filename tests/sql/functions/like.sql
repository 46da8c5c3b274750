-- test: normalize
SELECT U&'\00F1' = U&'n\0303', normalize(U&'\00F1') = normalize(U&'n\0303'), length(normalize('Ångström', NFD)),
  normalize('ｶﾀｶﾅ ①', NFKC), U&'\00F1' LIKE '_', U&'n\0303' LIKE '_';
-- returns: boolean | boolean | bigint | varchar | boolean | boolean
--   false | true | 10 | カタカナ 1 | true | false

-- test: LIKE
SELECT 'report' LIKE 'report', 'report' LIKE 'Report', 'report' LIKE 're%', 'report' LIKE '%ort',
  'report' LIKE '%po%', 'report' LIKE 'r_p_r_', 'report' LIKE 'repor', 'report' NOT LIKE '%x%';
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   true | false | true | true | true | true | false | true
SELECT s, s LIKE '', s LIKE '%', s LIKE '_', s LIKE '%%', s LIKE '_%', s LIKE '__', s LIKE '%_%_%', s LIKE '___'
  FROM (VALUES '', ' ', 'é', '🙂', 'ab', '日本語', 'a long string of many bytes', NULL) t(s);
-- returns: varchar(27) | boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   ""                          | true  | true | false | true | false | false | false | false
--   " "                         | false | true | true  | true | true  | false | false | false
--   NULL                        | NULL  | NULL | NULL  | NULL | NULL  | NULL  | NULL  | NULL
--   a long string of many bytes | false | true | false | true | true  | false | true  | false
--   ab                          | false | true | false | true | true  | true  | true  | false
--   é                           | false | true | true  | true | true  | false | false | false
--   日本語                         | false | true | false | true | true  | false | true  | true
--   🙂                           | false | true | true  | true | true  | false | false | false
SELECT s, p, s LIKE p
  FROM (VALUES ('abab', '%ab'), ('aba', 'ab%ba'), ('abba', 'ab%ba'), ('aaa', '%aa%aa%'), ('aaaa', '%aa%aa%'),
  ('xaybzc', '%a%b%c'), ('xcybza', '%a%b%c%'), ('abcabd', '%ab_'), ('aab', '%a_b'), ('mississippi', '%iss_pp%'),
  ('abc ', 'abc'), ('a', NULL), (NULL, '%')) t(s, p);
-- returns: varchar(11) | varchar(8) | boolean
--   NULL        | %        | NULL
--   a           | NULL     | NULL
--   aaa         | %aa%aa%  | false
--   aaaa        | %aa%aa%  | true
--   aab         | %a_b     | true
--   aba         | ab%ba    | false
--   abab        | %ab      | true
--   abba        | ab%ba    | true
--   "abc "      | abc      | false
--   abcabd      | %ab_     | true
--   mississippi | %iss_pp% | true
--   xaybzc      | %a%b%c   | true
--   xcybza      | %a%b%c%  | false
SELECT s, s LIKE '%!%' ESCAPE '!', s LIKE '%!_%' ESCAPE '!', s LIKE '%!!%' ESCAPE '!', s LIKE '___!%' ESCAPE '!',
  s LIKE '%\_%' ESCAPE '\', s LIKE '%\\%' ESCAPE '\'
  FROM (VALUES '100%', '1000', 'snake_case', 'wow!', 'C:\temp', '%', NULL) t(s);
-- returns: varchar(10) | boolean | boolean | boolean | boolean | boolean | boolean
--   %          | true  | false | false | false | false | false
--   100%       | true  | false | false | true  | false | false
--   1000       | false | false | false | false | false | false
--   C:\temp    | false | false | false | false | false | true
--   NULL       | NULL  | NULL  | NULL  | NULL  | NULL  | NULL
--   snake_case | false | true  | false | false | true  | false
--   wow!       | false | false | true  | false | false | false
SELECT s LIKE p ESCAPE e
  FROM (VALUES ('5%', '5#%', '#'), ('55', '5#%', '#'), ('5%', '5%%', '%'), ('55', '5%%', '%'), ('a_', 'a__', '_'),
  ('a%', 'aé%', 'é'), ('x', 'xx', 'x'), ('a', 'a', NULL)) t(s, p, e);
-- returns: boolean
--   false
--   false
--   NULL
--   true
--   true
--   true
--   true
--   true
SELECT 'ab' LIKE 'a!b' ESCAPE '!';
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT 'ab' LIKE 'a%' ESCAPE '!!';
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT s LIKE 'a_b', s LIKE 'a%b', s LIKE 'a%', s LIKE '%b', s LIKE 'a'
  FROM (VALUES U&'a\000Ab', U&'a\000D\000Ab', U&'a\000A', U&'a\0000b', U&'\000Aab') t(s);
-- returns: boolean | boolean | boolean | boolean | boolean
--   false | false | false | true  | false
--   false | false | true  | false | false
--   false | true  | true  | true  | false
--   true  | true  | true  | true  | false
--   true  | true  | true  | true  | false
SELECT s, s LIKE 'abcd%', s LIKE 'abcde%', s LIKE 'abcdefghijkl%', s LIKE 'abcdefghijklm%', s LIKE '%jklm',
  s LIKE '%bcdefghijklmn%', s LIKE 'abcdefghijkl_'
  FROM (VALUES 'abc', 'abcd', 'abcdefghijkl', 'abcdefghijklm', 'abcdefghijklmn', 'abcdXfghijklm', NULL) t(s);
-- returns: varchar(14) | boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   NULL           | NULL  | NULL  | NULL  | NULL  | NULL  | NULL  | NULL
--   abc            | false | false | false | false | false | false | false
--   abcd           | true  | false | false | false | false | false | false
--   abcdXfghijklm  | true  | false | false | false | true  | false | false
--   abcdefghijkl   | true  | true  | true  | false | false | false | false
--   abcdefghijklm  | true  | true  | true  | true  | true  | false | true
--   abcdefghijklmn | true  | true  | true  | true  | false | true  | false
SELECT count_if(comment LIKE '%pending%deposits%'), count_if(comment NOT LIKE '%e%'), count_if(comment LIKE '_a%s'),
  count_if(comment LIKE '%ly _____ %'), count_if(clerk LIKE 'Clerk#%00_'), count_if(orderpriority LIKE '_-%H%'),
  count_if(comment LIKE '% ') FROM orders;
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   179 | 143 | 63 | 2886 | 130 | 3065 | 1896

-- test: lower
SELECT s, s LIKE 'Stra_e%', s LIKE '%ß%', s LIKE '%東_都%', s LIKE '%🙂', s LIKE '_🙂_', s LIKE '%é_',
  lower(s) LIKE '%straße%' FROM (VALUES 'Straße 5', 'Strasse 5', '日本国東京都港区', 'a🙂b', 'smile 🙂', 'fiancée',
  'HAUPTSTRAßE', NULL) t(s);
-- returns: varchar(11) | boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   HAUPTSTRAßE | false | true  | false | false | false | false | true
--   NULL        | NULL  | NULL  | NULL  | NULL  | NULL  | NULL  | NULL
--   Strasse 5   | false | false | false | false | false | false | false
--   Straße 5    | true  | true  | false | false | false | false | true
--   a🙂b         | false | false | false | false | true  | false | false
--   fiancée     | false | false | false | false | false | true  | false
--   smile 🙂     | false | false | false | true  | false | false | false
--   日本国東京都港区    | false | false | true  | false | false | false | false
SELECT name FROM nation WHERE name LIKE 'I%' AND name NOT LIKE '%A' OR lower(name) LIKE '%united%' OR name LIKE
  'P_R_';
-- returns: varchar(25)
--   IRAN
--   IRAQ
--   PERU
--   UNITED KINGDOM
--   UNITED STATES

-- test: substr
SELECT r.name, count(*) FROM region r JOIN nation n ON n.name LIKE '%' || substr(r.name, 2, 1) || '%' GROUP BY 1;
-- returns: varchar(25) | bigint
--   AFRICA      | 1
--   AMERICA     | 6
--   ASIA        | 4
--   EUROPE      | 6
--   MIDDLE EAST | 16

-- test: rpad
SELECT s LIKE '%a%a%a%a%a%a%a%a%b', s LIKE '%a_a_a_a_a_a_b%', s LIKE '%aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab'
  FROM (VALUES rpad('a', 3000, 'a'), rpad('a', 3000, 'a') || 'b') t(s);
-- returns: boolean | boolean | boolean
--   false | false | false
--   true  | true  | true

-- test: strpos
SELECT length(big), strpos(big, 'é!'), substr(big, 49999, 6), length(replace(big, 'ab', 'x')),
  cardinality(split(big, 'c')), length(upper(big)), substr(reverse(big), 1, 4), big LIKE 'abc%é!'
  FROM (SELECT rpad('abc', n, 'abcé') || 'é!' big FROM (VALUES 100000, 50001) t(n));
-- returns: bigint | bigint | varchar | bigint | bigint | bigint | varchar | boolean
--   50003  | 50002  | éabé!  | 37502 | 12501 | 50003  | !éba | true
--   100002 | 100001 | éabcéa | 75002 | 25001 | 100002 | !éaé | true

-- test: upper
SELECT CASE WHEN type LIKE 'PROMO%' THEN 'promo' WHEN type LIKE '%BRASS' THEN 'brass' WHEN upper(name) LIKE
  '%GREEN%' THEN 'green' ELSE lower(substr(container, 1, 2)) END AS kind, count(*) FROM part GROUP BY 1;
-- returns: varchar(10) | bigint
--   brass | 306
--   green | 69
--   ju    | 288
--   lg    | 261
--   me    | 244
--   promo | 310
--   sm    | 253
--   wr    | 269

-- test: translate
SELECT count_if(upper(lower(s)) = upper(s)), sum(length(s)), sum(length(to_utf8(s))), sum(strpos(s, 'ö')),
  count_if(s LIKE '_é%'), count(DISTINCT substr(s, 2, 6)), max(reverse(s)), sum(length(trim(BOTH 'é ö' FROM s)))
  FROM (SELECT CASE orderkey % 4 WHEN 0 THEN translate(comment, 'eo',
  'éö') WHEN 1 THEN comment WHEN 2 THEN substr(comment, 1, orderkey % 15) END s FROM orders);
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | varchar | bigint
--   11250 | 390350 | 417267 | 49012 | 374 | 3788 | ööb ségakcap ssérpxé yléhtilb .saisériT ralugér yldé | 386172
SELECT length(CAST(NULL AS varchar) || 'a'), upper(NULL), trim(CAST(NULL AS varchar)), lpad('a', NULL, 'b'),
  split_part(NULL, ',', 1), strpos(NULL, NULL), NULL LIKE 'a', translate(NULL, 'a', 'b');
-- returns: bigint | varchar(0) | varchar | varchar | varchar(0) | bigint | boolean | varchar
--   NULL | NULL | NULL | NULL | NULL | NULL | NULL | NULL

-- test: replace
SELECT lower(shipmode) || '/' || replace(shipinstruct, ' ', '_') AS k, count(*)
  FROM lineitem WHERE shipmode LIKE '%AIR' AND length(shipinstruct) > 4 GROUP BY 1;
-- returns: varchar | bigint
--   air/COLLECT_COD           | 2093
--   air/DELIVER_IN_PERSON     | 2033
--   air/TAKE_BACK_RETURN      | 2168
--   reg air/COLLECT_COD       | 2212
--   reg air/DELIVER_IN_PERSON | 2173
--   reg air/TAKE_BACK_RETURN  | 2074
