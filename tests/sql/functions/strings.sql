-- test: literals
SELECT '', ' ', 'it''s', '''', 'back\slash\n', 'naïve', '日本語', '🙂', 'twelve bytes', 'thirteen byte';
-- returns: varchar(0) | varchar(1) | varchar(4) | varchar(1) | varchar(12) | varchar(5) | varchar(3) | varchar(1) | varchar(12) | varchar(13)
--   "" | " " | it's | ' | back\slash\n | naïve | 日本語 | 🙂 | twelve bytes | thirteen byte
SELECT U&'bad\00G9';
-- fails: SYNTAX_ERROR

-- test: length
SELECT U&'caf\00E9', U&'\+01F680 launch', U&'a\\b', U&'50#0025 #+01F4A1' UESCAPE '#', U&'', U&'tab\0009end',
  length(U&'e\0301');
-- returns: varchar(4) | varchar(8) | varchar(3) | varchar(5) | varchar(0) | varchar(7) | bigint
--   café | 🚀 launch | a\b | 50% 💡 | "" | "tab\tend" | 2
SELECT CAST(c AS varchar), CAST(c AS varchar(3)), CAST(c AS varchar(10)), length(CAST(c AS varchar))
  FROM (SELECT CAST(s AS char(5)) c FROM (VALUES 'ab', 'abcde', '', 'ü', NULL) t(s));
-- returns: varchar | varchar(3) | varchar(10) | bigint
--   "     " | "   " | "     " | 5
--   NULL    | NULL  | NULL    | NULL
--   "ab   " | "ab " | "ab   " | 5
--   abcde   | abc   | abcde   | 5
--   "ü    " | "ü  " | "ü    " | 5
SELECT CAST(mktsegment AS char(12)), count(*), min(CAST(name AS char(20))),
  max(length(CAST(mktsegment AS char(12)))) FROM customer WHERE CAST(mktsegment AS char(12)) <> 'BUILDING' GROUP BY 1;
-- returns: char(12) | bigint | char(20) | bigint
--   "AUTOMOBILE  " | 302 | "Customer#000000002  " | 12
--   "FURNITURE   " | 279 | "Customer#000000009  " | 12
--   "HOUSEHOLD   " | 294 | "Customer#000000005  " | 12
--   "MACHINERY   " | 288 | "Customer#000000004  " | 12

-- test: CAST
SELECT VARCHAR 'plain', CHAR 'fixed', CAST('x' AS char), CAST('x' AS char(3)), CAST('abc' AS varchar(20)),
  typeof(ARRAY['a', 'bcd']), typeof(coalesce('ab', CAST('c' AS varchar)));
-- returns: varchar | char(5) | char(1) | char(3) | varchar(20) | varchar | varchar
--   plain | fixed | x | "x  " | abc | array(varchar(3)) | varchar
SELECT c, c = 'ab', c = 'ab  ', c = 'ab      ', c <> 'ab ', c IN ('ab', 'x'), c < 'ab!', c BETWEEN 'a' AND 'ab'
  FROM (SELECT CAST(s AS char(4)) c FROM (VALUES 'ab', 'ab ', 'abc', '', NULL) t(s));
-- returns: char(4) | boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   "    " | false | false | false | true  | false | true  | false
--   NULL   | NULL  | NULL  | NULL  | NULL  | NULL  | NULL  | NULL
--   "ab  " | true  | true  | true  | false | true  | true  | true
--   "ab  " | true  | true  | true  | false | true  | true  | true
--   "abc " | false | false | false | true  | false | false | false
SELECT coalesce(CAST(NULL AS char(2)), CAST('x' AS char(4))), if(true, CAST('x' AS char(2)), 'long'),
  greatest(CAST('a' AS char(3)), CAST('b' AS char(1))), nullif(CAST('a' AS char(3)), 'a'),
  ARRAY[CAST('a' AS char(1)), CAST('b' AS char(3))];
-- returns: char(4) | char(4) | char(3) | char(3) | array(char(3))
--   "x   " | "x   " | "b  " | NULL | ["a  ", "b  "]
SELECT CAST(s AS varchar(0)), CAST(s AS varchar(3)), CAST(s AS varchar(12)), CAST(s AS varchar(13)),
  CAST(s AS varchar) FROM (VALUES 'ab', 'ab    ', 'a string past twelve bytes', 'ñandú🙂ñandú🙂ñandú', '', NULL) t(s);
-- returns: varchar(0) | varchar(3) | varchar(12) | varchar(13) | varchar
--   ""   | ""    | ""           | ""            | ""
--   ""   | a s   | a string pas | a string past | a string past twelve bytes
--   ""   | ab    | ab           | ab            | ab
--   ""   | "ab " | "ab    "     | "ab    "      | "ab    "
--   ""   | ñan   | ñandú🙂ñandú🙂 | ñandú🙂ñandú🙂ñ | ñandú🙂ñandú🙂ñandú
--   NULL | NULL  | NULL         | NULL          | NULL
SELECT CAST(12345 AS varchar(3));
-- fails: INVALID_CAST_ARGUMENT

-- test: to_utf8
SELECT s, length(s), length(to_utf8(s))
  FROM (VALUES '', ' ', 'eleven byte', 'twelve bytes', 'thirteen byte', 'ääääää', 'äääääää', '🙂🙂🙂', '🙂🙂🙂a',
  U&'e\0301', U&'\+01F468\200D\+01F469\200D\+01F467', U&'a\0000b', NULL) t(s);
-- returns: varchar(13) | bigint | bigint
--   ""                | 0    | 0
--   " "               | 1    | 1
--   NULL              | NULL | NULL
--   "a\u0000b"        | 3    | 3
--   eleven byte       | 11   | 11
--   é                | 2    | 3
--   thirteen byte     | 13   | 13
--   twelve bytes      | 12   | 12
--   ääääää            | 6    | 12
--   äääääää           | 7    | 14
--   "👨\u200d👩\u200d👧" | 5    | 18
--   🙂🙂🙂               | 3    | 12
--   🙂🙂🙂a              | 4    | 13

-- test: concat
SELECT a || b, concat(b, '-', a), length(a || b), a || b = 'abcdefghijklm'
  FROM (VALUES ('abcdef', 'ghijkl'), ('abcdef', 'ghijklm'), ('abcdefghijklm', ''), ('', ''),
  ('Ελληνικά κείμενα', ' και άλλα'), (NULL, 'x'), ('x', NULL)) t(a, b);
-- returns: varchar | varchar | bigint | boolean
--   ""                        | -                            | 0    | false
--   NULL                      | NULL                         | NULL | NULL
--   NULL                      | NULL                         | NULL | NULL
--   abcdefghijkl              | ghijkl-abcdef                | 12   | false
--   abcdefghijklm             | -abcdefghijklm               | 13   | true
--   abcdefghijklm             | ghijklm-abcdef               | 13   | true
--   Ελληνικά κείμενα και άλλα | " και άλλα-Ελληνικά κείμενα" | 25   | false
SELECT CAST('ab' AS char(4)) || CAST('cd' AS char(3)), concat(CAST('' AS char(2)), CAST('x' AS char(1))),
  CAST('ab' AS char(4)) || 'z', '[' || CAST('é' AS char(3)) || ']',
  length(CAST('ab' AS char(4)) || CAST('cd' AS char(3)));
-- returns: char(7) | char(3) | char(5) | char(5) | bigint
--   "ab  cd " | "  x" | ab  z | "[é  ]" | 7

-- test: concat_ws
SELECT concat_ws('-', 'a', 'b', 'c'), concat_ws('-', 'a', NULL, 'c'), concat_ws('-', '', 'b', ''),
  concat_ws('', 'a', 'b'), concat_ws(NULL, 'a', 'b'), concat_ws(' → ', 'only'),
  concat_ws(',', CAST(NULL AS varchar), NULL);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   a-b-c | a-c | -b- | ab | NULL | only | ""
SELECT concat_ws(sep, a, b, c), concat_ws(sep, ARRAY[a, b, c])
  FROM (VALUES (', ', '12 Harbour Road', NULL, 'Wellington'), ('/', NULL, NULL, NULL), (NULL, 'a', 'b', 'c'),
  ('·', '', 'ß', '')) t(sep, a, b, c);
-- returns: varchar | varchar
--   ""                          | ""
--   12 Harbour Road, Wellington | 12 Harbour Road, Wellington
--   NULL                        | NULL
--   ·ß·                         | ·ß·
SELECT concat_ws('+', CAST(ARRAY[] AS array(varchar))), concat_ws('+', ARRAY['x']),
  concat_ws('+', CAST(NULL AS array(varchar))), concat_ws(' ', split('a,b,,c', ','));
-- returns: varchar | varchar | varchar | varchar
--   "" | x | NULL | a b  c

-- test: upper
SELECT s, upper(s), lower(s)
  FROM (VALUES 'MiXed 123_x', 'A longer Sentence With Capitals', '', '@[`{', 'Ünïcödé Çà', 'Привет МИР', '中文 Text',
  NULL) t(s);
-- returns: varchar(31) | varchar(31) | varchar(31)
--   "" | "" | ""
--   @[`{ | @[`{ | @[`{
--   A longer Sentence With Capitals | A LONGER SENTENCE WITH CAPITALS | a longer sentence with capitals
--   MiXed 123_x | MIXED 123_X | mixed 123_x
--   NULL | NULL | NULL
--   Ünïcödé Çà | ÜNÏCÖDÉ ÇÀ | ünïcödé çà
--   Привет МИР | ПРИВЕТ МИР | привет мир
--   中文 Text | 中文 TEXT | 中文 text
SELECT upper(substr(lower(name), 1, 1)) || substr(lower(name), 2), lower(name) = name, upper(comment) FROM region;
-- returns: varchar | boolean | varchar(152)
--   Africa      | false | "LAR DEPOSITS. BLITHELY FINAL PACKAGES CAJOLE. REGULAR WATERS ARE FINAL REQUESTS. REGULAR ACCOUNTS ARE ACCORDING TO "
--   America     | false | HS USE IRONIC, EVEN REQUESTS. S
--   Asia        | false | GES. THINLY EVEN PINTO BEANS CA
--   Europe      | false | LY FINAL COURTS CAJOLE FURIOUSLY FINAL EXCUSE
--   Middle east | false | UICKLY SPECIAL ACCOUNTS CAJOLE CAREFULLY BLITHELY CLOSE REQUESTS. CAREFULLY FINAL ASYMPTOTES HAGGLE FURIOUSL
SELECT c, length(c), upper(c), lower(c), CAST(c AS char(2)), CAST(c AS char(14))
  FROM (SELECT CAST(s AS char(6)) c FROM (VALUES 'Ab', 'AbCdEf', '', ' é', NULL) t(s));
-- returns: char(6) | bigint | char(6) | char(6) | char(2) | char(14)
--   "      " | 6    | "      " | "      " | "  " | "              "
--   " é    " | 6    | " É    " | " é    " | " é" | " é            "
--   "Ab    " | 6    | "AB    " | "ab    " | Ab   | "Ab            "
--   AbCdEf   | 6    | ABCDEF   | abcdef   | Ab   | "AbCdEf        "
--   NULL     | NULL | NULL     | NULL     | NULL | NULL

-- test: substr
SELECT substr('analytics', 1), substr('analytics', 4), substr('analytics', 9), substr('analytics', 10),
  substr('analytics', 0), substr('analytics', -3), substr('analytics', -9), substr('analytics', -10);
-- returns: varchar(9) | varchar(9) | varchar(9) | varchar(9) | varchar(9) | varchar(9) | varchar(9) | varchar(9)
--   analytics | lytics | s | "" | "" | ics | analytics | ""
SELECT p, n, substr('warehouse', p, n), substr('größenmaßstäbe im 🙂 Überblick', p, n)
  FROM (VALUES (1, 4), (5, 100), (1, 0), (2, -1), (0, 3), (-4, 2), (-4, 100), (-12, 5), (19, 1), (100, 1), (NULL, 1),
  (1, NULL)) t(p, n);
-- returns: integer | integer | varchar(9) | varchar(29)
--   -12  | 5    | ""    | " 🙂 Üb"
--   -4   | 2    | ou    | li
--   -4   | 100  | ouse  | lick
--   0    | 3    | ""    | ""
--   1    | 0    | ""    | ""
--   1    | 4    | ware  | größ
--   1    | NULL | NULL  | NULL
--   2    | -1   | ""    | ""
--   5    | 100  | house | enmaßstäbe im 🙂 Überblick
--   19   | 1    | ""    | 🙂
--   100  | 1    | ""    | ""
--   NULL | 1    | NULL  | NULL
SELECT substr('abc', 2, 2147483647), substr('abc', 2147483647), substr('abc', 9223372036854775807),
  substr('abc', -2147483647), substr('abc', 1, 9223372036854775807);
-- returns: varchar(3) | varchar(3) | varchar(3) | varchar(3) | varchar(3)
--   bc | "" | "" | "" | abc
SELECT count(DISTINCT substr(name, 1, 12)), count(DISTINCT substr(name, 1, 16)),
  count(DISTINCT substr(address, 1, 12) || substr(address, 13)),
  count_if(substr(name, 1, 9) || substr(name, 10) = name), min(address), max(address), sum(length(comment))
  FROM customer;
-- returns: bigint | bigint | bigint | bigint | varchar(40) | varchar(40) | bigint
--   1 | 16 | 1500 | 1500 | " ,cIZ,06Kg" | zyWvi,SGc,tXTls | 109800

-- test: substring
SELECT substring('database' FROM 5), substring('database' FROM 2 FOR 3), substring('database' FROM -4 FOR 2),
  substring('database', 3), substring('database', 3, 2), substring('' FROM 1 FOR 1),
  substring(CAST(NULL AS varchar) FROM 1);
-- returns: varchar(8) | varchar(8) | varchar(8) | varchar(8) | varchar(8) | varchar(0) | varchar
--   base | ata | ba | tabase | ta | "" | NULL
SELECT substr(phone, 1, 2) AS code, count(*), min(substring(phone FROM 4 FOR 3)), max(substr(phone, -4))
  FROM customer GROUP BY 1;
-- returns: varchar(15) | bigint | varchar(15) | varchar(15)
--   10 | 61 | 109 | 9671
--   11 | 59 | 100 | 9955
--   12 | 68 | 100 | 9986
--   13 | 69 | 119 | 9898
--   14 | 66 | 115 | 9896
--   15 | 57 | 102 | 9911
--   16 | 36 | 155 | 9623
--   17 | 57 | 103 | 9976
--   18 | 60 | 131 | 9970
--   19 | 66 | 113 | 9964
--   20 | 72 | 109 | 9922
--   21 | 58 | 100 | 9919
--   22 | 67 | 119 | 9944
--   23 | 54 | 104 | 9771
--   24 | 50 | 116 | 9984
--   25 | 72 | 108 | 9974
--   26 | 62 | 154 | 9272
--   27 | 56 | 125 | 9902
--   28 | 58 | 113 | 9759
--   29 | 64 | 151 | 9637
--   30 | 67 | 114 | 9928
--   31 | 58 | 101 | 9907
--   32 | 59 | 119 | 9911
--   33 | 56 | 108 | 9568
--   34 | 48 | 102 | 9764
SELECT substr(c, 2), substr(c, 2, 2), substr(c, 5), substr(c, -2), substr(c, -5, 2), substring(c FROM 7)
  FROM (SELECT CAST(s AS char(6)) c FROM (VALUES 'abc', 'abcdef', 'é🙂', NULL) t(s));
-- returns: varchar(6) | varchar(6) | varchar(6) | varchar(6) | varchar(6) | varchar(6)
--   NULL    | NULL | NULL | NULL | NULL | NULL
--   "bc   " | bc   | "  " | "  " | bc   | ""
--   bcdef   | bc   | ef   | ef   | bc   | ""
--   "🙂    " | "🙂 " | "  " | "  " | "🙂 " | ""

-- test: position
SELECT s, p, strpos(s, p), position(p IN s), starts_with(s, p)
  FROM (VALUES ('mississippi', 'ss'), ('mississippi', 'mis'), ('mississippi', 'x'), ('mississippi', ''), ('', ''),
  ('', 'a'), ('ab', 'abc'), ('żółta łódź podwodna', 'łódź'), ('a rather long haystack', 'a rather long'),
  ('a rather long haystack', 'a rather lonG'), ('Abc', 'a'), (NULL, 'a'), ('a', NULL)) t(s, p);
-- returns: varchar(22) | varchar(13) | bigint | bigint | boolean
--   ""                     | ""            | 1    | 1    | true
--   ""                     | a             | 0    | 0    | false
--   Abc                    | a             | 0    | 0    | false
--   NULL                   | a             | NULL | NULL | NULL
--   a                      | NULL          | NULL | NULL | NULL
--   a rather long haystack | a rather lonG | 0    | 0    | false
--   a rather long haystack | a rather long | 1    | 1    | true
--   ab                     | abc           | 0    | 0    | false
--   mississippi            | ""            | 1    | 1    | true
--   mississippi            | mis           | 1    | 1    | true
--   mississippi            | ss            | 3    | 3    | false
--   mississippi            | x             | 0    | 0    | false
--   żółta łódź podwodna    | łódź          | 7    | 7    | false

-- test: strpos
SELECT n, strpos('a.b.c.d', '.', n), strpos('один два один два', 'два', n), strpos('aaaa', 'aa', n)
  FROM (VALUES 1, 2, 3, 4, -1, -2, -3, -4, NULL) t(n);
-- returns: integer | bigint | bigint | bigint
--   -4   | 0    | 0    | 0
--   -3   | 2    | 0    | 1
--   -2   | 4    | 6    | 2
--   -1   | 6    | 15   | 3
--   1    | 2    | 6    | 1
--   2    | 4    | 15   | 2
--   3    | 6    | 0    | 3
--   4    | 0    | 0    | 0
--   NULL | NULL | NULL | NULL
SELECT strpos('a.b', '.', 0);
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: index
SELECT index('teradata', 'data'), index('teradata', 'z'), index('año nuevo', 'n'), index('abc', ''),
  index(NULL, 'a'), char2hexint('Az'), char2hexint('é€'), char2hexint(''), char2hexint('🙂');
-- returns: bigint | bigint | bigint | bigint | bigint | varchar | varchar | varchar | varchar
--   5 | 0 | 5 | 1 | NULL | 0041007A | 00E920AC | "" | D83DDE42

-- test: replace
SELECT replace('a-b-c', '-'), replace('a-b-c', '-', '--'), replace('aaaa', 'aa', 'a'), replace('aaa', 'aa', 'b'),
  replace('abc', 'x', 'y'), replace('abc', 'abc', ''), replace('a.c', '.', '$0'), replace('abc', 'b', NULL);
-- returns: varchar(5) | varchar(17) | varchar(9) | varchar(7) | varchar(7) | varchar(3) | varchar(11) | varchar(3)
--   abc | a--b--c | aa | ba | abc | "" | a$0c | NULL
SELECT replace('abc', '', '-'), replace('', '', '-'), replace('é🙂', '', '|'), replace('abc', ''),
  replace('', 'a', 'b');
-- returns: varchar(7) | varchar(1) | varchar(5) | varchar(3) | varchar(1)
--   -a-b-c- | - | "|é|🙂|" | abc | ""
SELECT replace(s, a, b), replace(s, a)
  FROM (VALUES ('one two', ' ', ' and then '), ('this is a long string', ' is a long ', ''),
  ('crème brûlée', 'è', 'e'), ('cat', 'a', '🐈'), ('CaseCASE', 'case', 'x'), (NULL, 'a', 'b'), ('a', NULL, 'b'),
  ('a', 'a', NULL)) t(s, a, b);
-- returns: varchar(241) | varchar(21)
--   CaseCASE         | CaseCASE
--   NULL             | ""
--   NULL             | NULL
--   NULL             | NULL
--   creme brûlée     | crme brûlée
--   c🐈t              | ct
--   one and then two | onetwo
--   thisstring       | thisstring

-- test: translate
SELECT translate(s, f, t) FROM (VALUES ('São João do Piauí', 'ãíõ', 'aio'), ('hello', 'lo', '🌑ø'),
  ('🌑🌒🌓', '🌒🌓', '-'), ('abc', NULL, 'x'), ('abc', 'a', NULL), (NULL, 'a', 'b')) v(s, f, t);
-- returns: varchar
--   NULL
--   NULL
--   NULL
--   Sao Joao do Piaui
--   he🌑🌑ø
--   🌑-

-- test: trim
SELECT trim(BOTH FROM '  a  '), trim(LEADING FROM '  a  '), trim(TRAILING FROM '  a  '), trim('*' FROM '**a*b**'),
  trim(LEADING '0' FROM '000120'), trim(TRAILING '0.' FROM '100.00'), trim(BOTH 'xy' FROM 'yxxaxy'),
  trim(BOTH '' FROM ' a ');
-- returns: varchar(5) | varchar(5) | varchar(5) | varchar(7) | varchar(6) | varchar(6) | varchar(6) | varchar(3)
--   a | "a  " | "  a" | a*b | 120 | 1 | a | " a "
SELECT min(s), max(s), count(DISTINCT s), count(DISTINCT lower(s)), count(DISTINCT trim(lower(s))),
  max_by(s, length(s)) FROM (VALUES 'Customer Service', 'customer service', 'customer service ', 'HR', 'hr', '',
  NULL) t(s);
-- returns: varchar(17) | varchar(17) | bigint | bigint | bigint | varchar(17)
--   "" | hr | 6 | 4 | 3 | "customer service "
SELECT n, part FROM (VALUES 'alpha; a rather long middle part ;;ω') t(s) CROSS JOIN UNNEST(transform(split(s, ';'),
  x -> trim(x))) WITH ORDINALITY u(part, n);
-- returns: bigint | varchar(36)
--   1 | alpha
--   2 | a rather long middle part
--   3 | ""
--   4 | ω
SELECT s FROM (VALUES 'a', 'a ', 'A', 'a string of some length', '', NULL) t(s) EXCEPT SELECT trim(s)
  FROM (VALUES ' a ', ' a string of some length', NULL) t(s);
-- returns: varchar(24)
--   ""
--   A
--   "a "

-- test: ltrim
SELECT trim(s, c), ltrim(s, c), rtrim(s, c), trim(BOTH c FROM s)
  FROM (VALUES ('/var/log/app/', '/'), ('«¡hola!»', '«»¡!'), ('aaaa', 'a'), ('🙂ok🙂🙂', '🙂'), ('éèe', 'è'),
  ('a-z', 'a-c'), ('', 'x'), ('x', NULL), (NULL, 'x')) t(s, c);
-- returns: varchar(13) | varchar(13) | varchar(13) | varchar(13)
--   ""          | ""           | ""           | ""
--   ""          | ""           | ""           | ""
--   NULL        | NULL         | NULL         | NULL
--   NULL        | NULL         | NULL         | NULL
--   hola        | hola!»       | «¡hola       | hola
--   ok          | ok🙂🙂         | 🙂ok          | ok
--   var/log/app | var/log/app/ | /var/log/app | var/log/app
--   z           | z            | a-z          | z
--   éèe         | éèe          | éèe          | éèe
SELECT 'N' || lpad(CAST(nationkey AS varchar), 4, '0'), rpad(name, 10, '.') || '|',
  lpad(substr(name, -3), length(name), '*'), ltrim(rtrim(name, 'AEIOU'), 'AEIOU') FROM nation WHERE regionkey < 2;
-- returns: varchar | varchar | varchar | varchar(25)
--   N0000 | "ALGERIA...|" | ****RIA       | LGER
--   N0001 | "ARGENTINA.|" | ******INA     | RGENTIN
--   N0002 | "BRAZIL....|" | ***ZIL        | BRAZIL
--   N0003 | "CANADA....|" | ***ADA        | CANAD
--   N0005 | "ETHIOPIA..|" | *****PIA      | THIOP
--   N0014 | "KENYA.....|" | **NYA         | KENY
--   N0015 | "MOROCCO...|" | ****CCO       | MOROCC
--   N0016 | "MOZAMBIQUE|" | *******QUE    | MOZAMBIQ
--   N0017 | "PERU......|" | *ERU          | PER
--   N0024 | "UNITED STA|" | **********TES | NITED STATES
SELECT trim(c), ltrim(c), rtrim(c), rtrim(c, 'b'), ltrim(c, ' a'), trim(BOTH 'ab' FROM c)
  FROM (SELECT CAST(s AS char(6)) c FROM (VALUES ' ab', 'abcab', '', NULL) t(s));
-- returns: varchar(6) | varchar(6) | varchar(6) | varchar(6) | varchar(6) | varchar(6)
--   ""    | ""    | ""    | ""   | ""   | ""
--   NULL  | NULL  | NULL  | NULL | NULL | NULL
--   ab    | ab    | " ab" | " a" | b    | ""
--   abcab | abcab | abcab | abca | bcab | c

-- test: lpad
SELECT lpad('7', 3, '0'), rpad('7', 3, '0'), lpad('abcdef', 3, '*'), rpad('abcdef', 3, '*'), lpad('ab', 7, 'xyz'),
  rpad('ab', 7, 'xyz'), lpad('ab', 0, 'x'), rpad('', 2, 'x');
-- returns: varchar | varchar | varchar | varchar | varchar | varchar | varchar | varchar
--   007 | 700 | abc | abc | xyzxyab | abxyzxy | "" | xx
SELECT lpad(s, n, p), rpad(s, n, p)
  FROM (VALUES ('id', 12, '.'), ('id', 13, '.'), ('東京', 5, '・'), ('東京都千代田区', 3, ' '), ('a', 4, '🙂é'),
  ('same', 4, '-'), (NULL, 3, 'x'), ('a', NULL, 'x'), ('a', 3, NULL)) t(s, n, p);
-- returns: varchar | varchar
--   ...........id | id...........
--   ..........id  | id..........
--   NULL          | NULL
--   NULL          | NULL
--   NULL          | NULL
--   same          | same
--   ・・・東京         | 東京・・・
--   東京都           | 東京都
--   🙂é🙂a          | a🙂é🙂

-- test: rpad
SELECT rpad(s, n, ' ') FROM (VALUES ('a', 2), ('a', -1)) t(s, n);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT n, count(*) FROM (SELECT n, substr(comment, 1, n) AS k
  FROM nation CROSS JOIN (VALUES 4, 12, 13) t(n)) a JOIN (SELECT n, rpad(comment, n, ' ') AS k
  FROM supplier CROSS JOIN (VALUES 4, 12, 13) t(n)) b USING (n, k) GROUP BY n;
-- returns: integer | bigint
--   4  | 10
--   12 | 2
--   13 | 2

-- test: split
SELECT split('a,b,c', ','), split(',a,,b,', ','), split('', ','), split('abc', ','), split('a::b:::c', '::'),
  split('a.b|c', '.'), split('x→y→z', '→'), split(NULL, ',');
-- returns: array(varchar(5)) | array(varchar(6)) | array(varchar(0)) | array(varchar(3)) | array(varchar(8)) | array(varchar(5)) | array(varchar(5)) | array(varchar(0))
--   ["a", "b", "c"] | ["", "a", "", "b", ""] | [""] | ["abc"] | ["a", "b", ":c"] | ["a", "b|c"] | ["x", "y", "z"] | NULL
SELECT n, split('k=v=w=x', '=', n), split('a long first element;another long element;', ';', n)
  FROM (VALUES 1, 2, 3, 4, 10, NULL) t(n);
-- returns: integer | array(varchar(7)) | array(varchar(42))
--   1    | ["k=v=w=x"]          | ["a long first element;another long element;"]
--   2    | ["k", "v=w=x"]       | ["a long first element", "another long element;"]
--   3    | ["k", "v", "w=x"]    | ["a long first element", "another long element", ""]
--   4    | ["k", "v", "w", "x"] | ["a long first element", "another long element", ""]
--   10   | ["k", "v", "w", "x"] | ["a long first element", "another long element", ""]
--   NULL | NULL                 | NULL
SELECT split('abc', '');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: array_join
SELECT split(s, '/')[1], element_at(split(s, '/'), -1), element_at(split(s, '/'), 3), cardinality(split(s, '/')),
  array_join(reverse(split(s, '/')), '\')
  FROM (VALUES 'usr/local/share/documentation', '/root', 'file', '', 'données/été/', NULL) t(s);
-- returns: varchar(29) | varchar(29) | varchar(29) | bigint | varchar
--   ""      | ""            | NULL  | 1    | ""
--   ""      | root          | NULL  | 2    | root\
--   NULL    | NULL          | NULL  | NULL | NULL
--   données | ""            | ""    | 3    | \été\données
--   file    | file          | NULL  | 1    | file
--   usr     | documentation | share | 4    | documentation\share\local\usr
SELECT s, transform(sequence(1, length(s)), i -> substr(s, i, 1)),
  array_join(array_sort(transform(sequence(1, length(s)), i -> substr(s, i, 1))), '')
  FROM (VALUES 'listen', 'añ🙂b', 'x', NULL) t(s);
-- returns: varchar(6) | array(varchar(6)) | varchar
--   NULL   | NULL                           | NULL
--   añ🙂b   | ["a", "ñ", "🙂", "b"]           | abñ🙂
--   listen | ["l", "i", "s", "t", "e", "n"] | eilnst
--   x      | ["x"]                          | x

-- test: split_part
SELECT n, split_part('red,green,,blue', ',', n), split_part('один--два--', '--', n), split_part('', ',', n),
  split_part('añ🙂', '', n) FROM (VALUES 1, 2, 3, 4, 5, NULL) t(n);
-- returns: integer | varchar(15) | varchar(11) | varchar(0) | varchar(3)
--   1    | red   | один | ""   | a
--   2    | green | два  | NULL | ñ
--   3    | ""    | ""   | NULL | 🙂
--   4    | blue  | NULL | NULL | NULL
--   5    | NULL  | NULL | NULL | NULL
--   NULL | NULL  | NULL | NULL | NULL
SELECT split_part('a,b', ',', 0);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT split_part(type, ' ', 1) AS size_class, split_part(type, ' ', 4) AS missing, count(*),
  count(DISTINCT split_part(type, ' ', 3)), max(split_part(brand, '#', 2)) FROM part GROUP BY 1, 2;
-- returns: varchar(25) | varchar(25) | bigint | bigint | varchar(10)
--   ECONOMY  | NULL | 318 | 5 | 55
--   LARGE    | NULL | 333 | 5 | 55
--   MEDIUM   | NULL | 347 | 5 | 55
--   PROMO    | NULL | 310 | 5 | 55
--   SMALL    | NULL | 331 | 5 | 55
--   STANDARD | NULL | 361 | 5 | 55

-- test: split, in order
-- ordered
SELECT word, count(*) FROM part CROSS JOIN UNNEST(split(name, ' ')) t(word) GROUP BY word ORDER BY 2 DESC,
  1 LIMIT 10;
-- returns: varchar(55) | bigint
--   ghost    | 133
--   beige    | 131
--   seashell | 131
--   tan      | 131
--   bisque   | 130
--   moccasin | 128
--   peach    | 125
--   frosted  | 123
--   grey     | 121
--   lemon    | 121

-- test: split_to_map
SELECT s, split_to_map(s, '&', '='), element_at(split_to_map(s, '&', '='), 'a')
  FROM (VALUES 'a=1&b=2', 'a=&=x', 'a=1&', '', 'a long key name=a long value as well&ключ=значение', ' a = 1 ',
  NULL) t(s);
-- returns: varchar(50) | map(varchar, varchar) | varchar
--   "" | {} | NULL
--   " a = 1 " | {" a ": " 1 "} | NULL
--   NULL | NULL | NULL
--   a long key name=a long value as well&ключ=значение | {"ключ": "значение", "a long key name": "a long value as well"} | NULL
--   a=&=x | {"": "x", "a": ""} | ""
--   a=1& | {"a": "1"} | 1
--   a=1&b=2 | {"a": "1", "b": "2"} | 1
SELECT split_to_map('a=1,a=2', ',', '=');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT split_to_map('a=1,b', ',', '=');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: split_to_multimap
SELECT s, try(split_to_multimap(s, ',', '=')) FROM (VALUES 'a=1,a=2', 'a=1=2', 'a', 'a=1,,b=2', NULL) t(s);
-- returns: varchar(8) | map(varchar, array(varchar))
--   NULL     | NULL
--   a        | NULL
--   a=1,,b=2 | NULL
--   a=1,a=2  | {"a": ["1", "2"]}
--   a=1=2    | NULL

-- test: codepoint
SELECT n, chr(n), codepoint(CAST(chr(n) AS varchar(1))), to_hex(to_utf8(chr(n)))
  FROM (VALUES 0, 10, 65, 127, 128, 2047, 2048, 8364, 65535, 65536, 128578, 1114111, NULL) t(n);
-- returns: integer | varchar(1) | integer | varchar
--   0       | "\u0000"       | 0       | 00
--   10      | "\n"           | 10      | 0A
--   65      | A              | 65      | 41
--   127     | "\u007f"       | 127     | 7F
--   128     | "\u0080"       | 128     | C280
--   2047    | ߿              | 2047    | DFBF
--   2048    | ࠀ              | 2048    | E0A080
--   8364    | €              | 8364    | E282AC
--   65535   | "\uffff"       | 65535   | EFBFBF
--   65536   | 𐀀              | 65536   | F0908080
--   128578  | 🙂              | 128578  | F09F9982
--   1114111 | "\udbff\udfff" | 1114111 | F48FBFBF
--   NULL    | NULL           | NULL    | NULL
SELECT codepoint('ab');
-- fails: FUNCTION_NOT_FOUND

-- test: normalize
SELECT to_hex(to_utf8(normalize(s))), to_hex(to_utf8(normalize(s, NFC))), to_hex(to_utf8(normalize(s, NFD))),
  to_hex(to_utf8(normalize(s, NFKC))), to_hex(to_utf8(normalize(s, NFKD)))
  FROM (VALUES U&'\00E9', U&'e\0301', U&'\212B', U&'\FB03', U&'\D55C', U&'\1112\1161\11AB', U&'q\0307\0323',
  U&'\FF21\00B2\00BD', 'ascii', '', NULL) t(s);
-- returns: varchar | varchar | varchar | varchar | varchar
--   ""             | ""             | ""                 | ""             | ""
--   6173636969     | 6173636969     | 6173636969         | 6173636969     | 6173636969
--   71CCA3CC87     | 71CCA3CC87     | 71CCA3CC87         | 71CCA3CC87     | 71CCA3CC87
--   C385           | C385           | 41CC8A             | C385           | 41CC8A
--   C3A9           | C3A9           | 65CC81             | C3A9           | 65CC81
--   C3A9           | C3A9           | 65CC81             | C3A9           | 65CC81
--   ED959C         | ED959C         | E18492E185A1E186AB | ED959C         | E18492E185A1E186AB
--   ED959C         | ED959C         | E18492E185A1E186AB | ED959C         | E18492E185A1E186AB
--   EFAC83         | EFAC83         | EFAC83             | 666669         | 666669
--   EFBCA1C2B2C2BD | EFBCA1C2B2C2BD | EFBCA1C2B2C2BD     | 413231E2818432 | 413231E2818432
--   NULL           | NULL           | NULL               | NULL           | NULL

-- test: from_utf8
SELECT to_utf8('añ€🙂'), to_utf8(''), from_utf8(X'61C3B1E282ACF09F9982'), from_utf8(X''),
  from_utf8(to_utf8('round trip of a long string')), to_utf8(NULL), from_utf8(NULL);
-- returns: varbinary | varbinary | varchar | varchar | varchar | varbinary | varchar
--   YcOx4oKs8J+Zgg== | "" | añ€🙂 | "" | round trip of a long string | NULL | NULL
SELECT from_utf8(b), from_utf8(b, '?'), from_utf8(b, ''), from_utf8(b, 9731)
  FROM (VALUES X'61FF62', X'61C3', X'E28261', X'8080', X'F09F99', X'6F6B', NULL) t(b);
-- returns: varchar | varchar | varchar | varchar
--   NULL | NULL | NULL | NULL
--   a�   | a?   | a    | a☃
--   a�b  | a?b  | ab   | a☃b
--   ok   | ok   | ok   | ok
--   �    | ?    | ""   | ☃
--   �a   | ?a   | a    | ☃a
--   ��   | ??   | ""   | ☃☃

-- test: levenshtein_distance
SELECT a, b, levenshtein_distance(a, b)
  FROM (VALUES ('flaw', 'lawn'), ('same', 'same'), ('', 'four'), ('', ''), ('ab', 'ba'), ('Case', 'case'),
  ('résumé', 'resume'), ('🙂🙃', '🙃'), ('international business', 'intentional busyness'), (NULL, 'a')) t(a, b);
-- returns: varchar(22) | varchar(20) | bigint
--   ""                     | ""                   | 0
--   ""                     | four                 | 4
--   Case                   | case                 | 1
--   NULL                   | a                    | NULL
--   ab                     | ba                   | 2
--   flaw                   | lawn                 | 2
--   international business | intentional busyness | 3
--   résumé                 | resume               | 2
--   same                   | same                 | 0
--   🙂🙃                     | 🙃                    | 1
SELECT a.name, b.name, levenshtein_distance(a.name, b.name)
  FROM nation a JOIN nation b ON a.name < b.name AND levenshtein_distance(a.name, b.name) <= 3;
-- returns: varchar(25) | varchar(25) | bigint
--   FRANCE | IRAN   | 3
--   IRAN   | IRAQ   | 1
--   IRAN   | JAPAN  | 3
--   IRAN   | JORDAN | 3
--   JAPAN  | JORDAN | 3

-- test: hamming_distance
SELECT hamming_distance('abc', 'ab');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: soundex
SELECT s, soundex(s) FROM (VALUES 'Smith', 'Smythe', 'schmidt', 'Lee', 'Ashcroft', 'Pfeiffer', 'O''Brien',
  'van der Berg', 'Jackson', 'A', '', '123', NULL) t(s);
-- returns: varchar(12) | varchar(4)
--   ""           | ""
--   123          | ""
--   A            | A000
--   Ashcroft     | A261
--   Jackson      | J250
--   Lee          | L000
--   NULL         | NULL
--   O'Brien      | O165
--   Pfeiffer     | P160
--   Smith        | S530
--   Smythe       | S530
--   schmidt      | S530
--   van der Berg | V536

-- test: luhn_check
SELECT s, luhn_check(s) FROM (VALUES '18', '19', '0', '1230', '123456789012347', '123456789012348',
  '0000000000000000', '', NULL) t(s);
-- returns: varchar(16) | boolean
--   ""               | false
--   0                | true
--   0000000000000000 | true
--   1230             | true
--   123456789012347  | true
--   123456789012348  | false
--   18               | true
--   19               | false
--   NULL             | NULL
SELECT luhn_check('12-30');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: word_stem
SELECT s, word_stem(s) FROM (VALUES 'running', 'queries', 'generously', 'caresses', 'agreed', 'relational',
  'happiness', 'skies', 'is', '', NULL) t(s);
-- returns: varchar(10) | varchar(10)
--   ""         | ""
--   NULL       | NULL
--   agreed     | agre
--   caresses   | caress
--   generously | generous
--   happiness  | happi
--   is         | is
--   queries    | queri
--   relational | relat
--   running    | run
--   skies      | sky

-- test: grouping
SELECT a = b, a < b, a >= b, a IS DISTINCT FROM b
  FROM (VALUES ('a', 'a '), ('a', 'B'), ('', ' '), ('abcd', 'abcde'), ('abcdefghijkl', 'abcdefghijklm'),
  ('abcdefghijklm', 'abcdefghijkln'), ('abcdXfghijklmnop', 'abcdefghijklmnop'),
  ('same long string here', 'same long string here'), ('z', 'é'), ('10', '9'), ('', NULL), (NULL, NULL)) t(a, b);
-- returns: boolean | boolean | boolean | boolean
--   false | false | true  | true
--   false | true  | false | true
--   false | true  | false | true
--   false | true  | false | true
--   false | true  | false | true
--   false | true  | false | true
--   false | true  | false | true
--   false | true  | false | true
--   false | true  | false | true
--   NULL  | NULL  | NULL  | false
--   NULL  | NULL  | NULL  | true
--   true  | false | true  | false
SELECT CAST('a' AS char(2)) = CAST('a' AS char(5)), CAST('a' AS char(2)) < CAST('a b' AS char(3)),
  CAST('a ' AS char(4)) IS DISTINCT FROM CAST('a' AS char(1)), CAST(' a' AS char(3)) = CAST('a' AS char(3)),
  CAST('' AS char(1)) = CAST('   ' AS char(3)), CAST('b' AS char(9)) > CAST('abc' AS char(3));
-- returns: boolean | boolean | boolean | boolean | boolean | boolean
--   true | true | false | false | true | true

-- test: comparison
SELECT a = b, a < b, greatest(a, b) = b
  FROM (VALUES ('a', U&'a\0000'), ('', U&'\0000'), (U&'ab\0000\0000c', U&'ab\0000\0000d'), (U&'\FFFD', U&'\+010000'),
  (U&'abc\007F', U&'abc\0080'), (U&'abcdefghijk\0000', U&'abcdefghijk\0000\0000')) t(a, b);
-- returns: boolean | boolean | boolean
--   false | true | true
--   false | true | true
--   false | true | true
--   false | true | true
--   false | true | true
--   false | true | true
SELECT s, s IN ('a', 'twelve bytes', 'thirteen byte', ''), s NOT IN ('a', NULL), s BETWEEN 'a' AND 'tw',
  CASE s WHEN 'thirteen byte' THEN 13 WHEN '' THEN 0 END, nullif(s, ''), least(s, 'm')
  FROM (VALUES 'a', 'A', '', 'twelve bytes', 'thirteen byte', 'thirteen bytes', NULL) t(s);
-- returns: varchar(14) | boolean | boolean | boolean | integer | varchar(14) | varchar(14)
--   ""             | true  | NULL  | false | 0    | NULL           | ""
--   A              | false | NULL  | false | NULL | A              | A
--   NULL           | NULL  | NULL  | NULL  | NULL | NULL           | NULL
--   a              | true  | false | true  | NULL | a              | a
--   thirteen byte  | true  | NULL  | true  | 13   | thirteen byte  | m
--   thirteen bytes | false | NULL  | true  | NULL | thirteen bytes | m
--   twelve bytes   | true  | NULL  | false | NULL | twelve bytes   | m
SELECT '1' = 1;
-- fails: TYPE_MISMATCH

-- test: ordering, in order
-- ordered
SELECT s FROM (VALUES 'b', 'B', 'a', '', ' ', '_', '1', 'é', 'z', 'Ω', '中', 'ｚ', '🙂', 'a ', 'aa', NULL) t(s)
  ORDER BY s;
-- returns: varchar(2)
--   ""
--   " "
--   1
--   B
--   _
--   a
--   "a "
--   aa
--   b
--   z
--   é
--   Ω
--   中
--   ｚ
--   🙂
--   NULL

-- test: grouping, in order
-- ordered
SELECT s, count(*)
  FROM (VALUES 'prefix', 'prefix_share', 'prefix_shared', 'prefix_shared', 'prefix_shared_b', 'prefix_shared_a',
  'pref', 'prefix_share', 'prefix_sharé', 'pre', NULL, NULL) t(s) GROUP BY s ORDER BY s DESC;
-- returns: varchar(15) | bigint
--   prefix_sharé    | 1
--   prefix_shared_b | 1
--   prefix_shared_a | 1
--   prefix_shared   | 2
--   prefix_share    | 2
--   prefix          | 1
--   pref            | 1
--   pre             | 1
--   NULL            | 2
SELECT c, count(*) FROM (SELECT CAST(s AS char(4)) c
  FROM (VALUES 'a', 'a ', 'a   x', U&'a\0009', 'a!', '', ' ', 'B', NULL) t(s)) GROUP BY c ORDER BY c;
-- returns: char(4) | bigint
--   "    "  | 2
--   "B   "  | 1
--   "a\t  " | 1
--   "a   "  | 3
--   "a!  "  | 1
--   NULL    | 1

-- test: joins
SELECT c, regionkey FROM (SELECT CAST(s AS char(15)) c
  FROM (VALUES 'ASIA', 'MIDDLE EAST  ', 'asia', NULL) t(s)) LEFT JOIN region ON c = name;
-- returns: char(15) | bigint
--   "ASIA           " | 2
--   "MIDDLE EAST    " | 4
--   NULL              | NULL
--   "asia           " | NULL

-- test: stored in a table
CREATE TABLE memory.$S.t (c char(5), v varchar(5));
INSERT INTO memory.$S.t VALUES ('ab', 'ab'), ('cd  ', 'cd  '), ('héllo', 'héllo'), ('', ''), (NULL, NULL);
-- updates: INSERT 5
SELECT c, v, length(c), length(v), c = v FROM memory.$S.t;
-- returns: char(5) | varchar(5) | bigint | bigint | boolean
--   "     " | ""     | 5    | 0    | true
--   NULL    | NULL   | NULL | NULL | NULL
--   "ab   " | ab     | 5    | 2    | true
--   "cd   " | "cd  " | 5    | 4    | true
--   héllo   | héllo  | 5    | 5    | true

-- test: stored in a table, case 2
CREATE TABLE memory.$S.t (v varchar(3));
INSERT INTO memory.$S.t VALUES 'abc   ';
-- updates: INSERT 1
INSERT INTO memory.$S.t VALUES 'abcd';
-- fails: INVALID_CAST_ARGUMENT
SELECT v, length(v) FROM memory.$S.t;
-- returns: varchar(3) | bigint
--   abc | 3

-- test: nan
SELECT CAST(-42 AS varchar), CAST(1.50 AS varchar), CAST(1.5e0 AS varchar), CAST(REAL '0.25' AS varchar),
  CAST(true AS varchar), CAST(123 AS varchar(3)), CAST(-9223372036854775807 AS varchar), CAST(nan() AS varchar);
-- returns: varchar | varchar | varchar | varchar | varchar | varchar(3) | varchar | varchar
--   -42 | 1.50 | 1.5E0 | 2.5E-1 | true | 123 | -9223372036854775807 | NaN

-- test: TRY_CAST
SELECT s, TRY_CAST(s AS integer), TRY_CAST(s AS double), TRY_CAST(s AS decimal(5, 1)), TRY_CAST(s AS boolean)
  FROM (VALUES '42', '-007', '+1', '1', '0', '3.14', '1e3', '1,000', '', 'TRUE', 'f', 'yes', '2147483648', NULL) t(s);
-- returns: varchar(10) | integer | double | decimal(5, 1) | boolean
--   ""         | NULL | NULL         | NULL   | NULL
--   +1         | 1    | 1.0          | 1.0    | NULL
--   -007       | -7   | -7.0         | -7.0   | NULL
--   0          | 0    | 0.0          | 0.0    | false
--   1          | 1    | 1.0          | 1.0    | true
--   1,000      | NULL | NULL         | NULL   | NULL
--   1e3        | NULL | 1000.0       | 1000.0 | NULL
--   2147483648 | NULL | 2147483648.0 | NULL   | NULL
--   3.14       | NULL | 3.14         | 3.1    | NULL
--   42         | 42   | 42.0         | 42.0   | NULL
--   NULL       | NULL | NULL         | NULL   | NULL
--   TRUE       | NULL | NULL         | NULL   | true
--   f          | NULL | NULL         | NULL   | false
--   yes        | NULL | NULL         | NULL   | NULL

-- test: repeat
SELECT s, TRY_CAST(replace(replace(trim(s), '$'), ',') AS decimal(12, 2)), substr(s, -length('.50')) = '.50',
  array_join(repeat('*', CAST(length(s) AS integer)), '')
  FROM (VALUES '$1,234.50', ' 17 ', '-$0.99', 'n/a', NULL) t(s);
-- returns: varchar(9) | decimal(12, 2) | boolean | varchar
--   " 17 "    | 17.00   | false | ****
--   $1,234.50 | 1234.50 | true  | *********
--   -$0.99    | -0.99   | false | ******
--   NULL      | NULL    | NULL  | NULL
--   n/a       | NULL    | false | ***

-- test: split_part, in order
-- ordered
SELECT v FROM (VALUES '1.10.0', '1.2.10', '1.2.9', '10.0.0', '2.0.0') t(v)
  ORDER BY lpad(split_part(v, '.', 1), 4, '0') || lpad(split_part(v, '.', 2), 4, '0') || lpad(split_part(v, '.', 3),
  4, '0');
-- returns: varchar(6)
--   1.2.9
--   1.2.10
--   1.10.0
--   2.0.0
--   10.0.0

-- test: lower
SELECT name, lag(name) OVER w || '>' || name, first_value(lower(comment)) OVER w = lower(comment),
  max(substr(comment, 1, 13)) OVER w FROM nation WHERE regionkey = 2 WINDOW w AS (ORDER BY name);
-- returns: varchar(25) | varchar | boolean | varchar(152)
--   CHINA     | NULL            | true  | c dependencie
--   INDIA     | CHINA>INDIA     | false | ss excuses ca
--   INDONESIA | INDIA>INDONESIA | false | ss excuses ca
--   JAPAN     | INDONESIA>JAPAN | false | ss excuses ca
--   VIETNAM   | JAPAN>VIETNAM   | false | ss excuses ca
