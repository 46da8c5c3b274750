-- test: regexp_like
SELECT regexp_like('invoice 2041', '\d+'), regexp_like('invoice 2041', '^\d+$'), regexp_like('Invoice', 'invoice'),
  regexp_like('abc', ''), regexp_like('', ''), regexp_like('', '.'), regexp_like(NULL, 'a'), regexp_like('a', NULL);
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | boolean | boolean
--   true | false | false | true | true | false | NULL | NULL
SELECT s, regexp_like(s, '^[\w.+-]+@[\w-]+(\.[\w-]+)+$'), regexp_like(s, '\.(com|org)$'), NOT regexp_like(s, '\s')
  FROM (VALUES 'ana+news@mail.example.org', 'a@b.c', 'a@b', 'two words@example.com', '', NULL) t(s);
-- returns: varchar(25) | boolean | boolean | boolean
--   ""                        | false | false | true
--   NULL                      | NULL  | NULL  | NULL
--   a@b                       | false | false | true
--   a@b.c                     | true  | false | true
--   ana+news@mail.example.org | true  | true  | true
--   two words@example.com     | false | true  | false
SELECT count_if(regexp_like(comment, 'special.*requests')), count_if(regexp_like(comment, '^\s')),
  count_if(regexp_like(comment, '[.!?]$')), count_if(regexp_like(comment, '\b(quick|slow)ly\b')),
  count_if(regexp_like(comment, '(?i)FOXES')), count_if(regexp_like(clerk, '0{6}[1-4]\d\d')),
  count_if(regexp_like(comment, '(\w)\1')) FROM orders;
-- returns: bigint | bigint | bigint | bigint | bigint | bigint | bigint
--   166 | 1953 | 237 | 2001 | 1234 | 6020 | 10043
SELECT p, count(name) FROM (VALUES '^I', 'IA$', '^[A-Z]{4}$', ' ', '(.)\1', '^$',
  NULL) t(p) LEFT JOIN nation ON regexp_like(name, p) GROUP BY p;
-- returns: varchar(10) | bigint
--   " "        | 3
--   (.)\1      | 2
--   IA$        | 7
--   NULL       | 0
--   ^$         | 0
--   ^I         | 4
--   ^[A-Z]{4}$ | 3
SELECT regexp_like('a', '(a');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT regexp_like(name, '*A') FROM region;
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT regexp_like(123, '\d');
-- fails: FUNCTION_NOT_FOUND
SELECT s, regexp_like(s, '^\w+$'), regexp_like(s, '^\d+$'), regexp_like(s, '^\s+$'), regexp_like(s, '^[a-zA-Z]+$')
  FROM (VALUES 'abc', 'café', '東京', '42', '٤٢', U&'\0009\000A ', U&'\2003', NULL) t(s);
-- returns: varchar(4) | boolean | boolean | boolean | boolean
--   "\t\n "  | false | false | true  | false
--   42       | true  | true  | false | false
--   NULL     | NULL  | NULL  | NULL  | NULL
--   abc      | true  | false | false | true
--   café     | false | false | false | false
--   ٤٢       | false | false | false | false
--   "\u2003" | false | false | false | false
--   東京       | false | false | false | false
SELECT regexp_like(s, 'end$'), regexp_like(s, 'end\z'), regexp_like(s, 'end\Z'), regexp_like(s, '\Athe')
  FROM (VALUES 'the end', U&'the end\000A', U&'the end\000A\000A', 'at the end.') t(s);
-- returns: boolean | boolean | boolean | boolean
--   false | false | false | false
--   false | false | false | true
--   true  | false | true  | true
--   true  | true  | true  | true
SELECT regexp_like('2022-03', '(?x) \d{4} - \d{2}  # year and month'), regexp_like('a b', '(?x)a b'),
  regexp_like('a b', '(?x)a\ b'), regexp_like('AB', '(?ix) a  b');
-- returns: boolean | boolean | boolean | boolean
--   true | false | true | true
SELECT s, regexp_like(s, '^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?!.*\s).{8,}$')
  FROM (VALUES 'Abcdefg1', 'abcdefg1', 'Abc1', 'Abcd efg1', NULL) t(s);
-- returns: varchar(9) | boolean
--   Abc1      | false
--   Abcd efg1 | false
--   Abcdefg1  | true
--   NULL      | NULL
--   abcdefg1  | false

-- test: regexp_extract_all
SELECT p, regexp_extract_all('Ab_9 x-Y.z', p)
  FROM (VALUES '\d', '\D+', '\w+', '\W', '\s', '\S+', '[a-z]', '[^a-z]+', '[A-Z0-9_]', '[.-]', '[\w&&[^\d_]]+',
  '[a-c[x-z]]', '[^\s\w]') t(p);
-- returns: varchar(13) | array(varchar(10))
--   "[.-]"            | ["-", "."]
--   "[A-Z0-9_]"       | ["A", "_", "9", "Y"]
--   "[\\w&&[^\\d_]]+" | ["Ab", "x", "Y", "z"]
--   "[^\\s\\w]"       | ["-", "."]
--   "[^a-z]+"         | ["A", "_9 ", "-Y."]
--   "[a-c[x-z]]"      | ["b", "x", "z"]
--   "[a-z]"           | ["b", "x", "z"]
--   \D+               | ["Ab_", " x-Y.z"]
--   \S+               | ["Ab_9", "x-Y.z"]
--   \W                | [" ", "-", "."]
--   \d                | ["9"]
--   \s                | [" "]
--   \w+               | ["Ab_9", "x", "Y", "z"]
SELECT p, regexp_extract_all('Fe2 O3, ok!', p)
  FROM (VALUES '\p{Upper}', '\p{Lower}+', '\p{Alpha}+', '\p{Digit}', '\p{Alnum}+', '\p{Punct}', '\p{Space}',
  '\p{XDigit}+', '\P{Alpha}+', '\p{ASCII}+') t(p);
-- returns: varchar(11) | array(varchar(11))
--   \P{Alpha}+  | ["2 ", "3, ", "!"]
--   \p{ASCII}+  | ["Fe2 O3, ok!"]
--   \p{Alnum}+  | ["Fe2", "O3", "ok"]
--   \p{Alpha}+  | ["Fe", "O", "ok"]
--   \p{Digit}   | ["2", "3"]
--   \p{Lower}+  | ["e", "ok"]
--   \p{Punct}   | [",", "!"]
--   \p{Space}   | [" ", " "]
--   \p{Upper}   | ["F", "O"]
--   \p{XDigit}+ | ["Fe2", "3"]
SELECT p, regexp_extract_all('Émile Ωμέγα Мир 東京 ٣4 €5', p)
  FROM (VALUES '\p{L}+', '\p{Lu}', '\p{Ll}+', '\p{Nd}', '\p{N}+', '\p{Sc}', '\P{L}+', '\p{Greek}+', '\p{Cyrillic}+',
  '\p{Han}', '[\p{Lu}\p{Sc}]') t(p);
-- returns: varchar(14) | array(varchar(24))
--   "[\\p{Lu}\\p{Sc}]" | ["É", "Ω", "М", "€"]
--   \P{L}+             | [" ", " ", " ", " ٣4 €5"]
--   \p{Cyrillic}+      | ["Мир"]
--   \p{Greek}+         | ["Ωμέγα"]
--   \p{Han}            | ["東", "京"]
--   \p{Ll}+            | ["mile", "μέγα", "ир"]
--   \p{Lu}             | ["É", "Ω", "М"]
--   \p{L}+             | ["Émile", "Ωμέγα", "Мир", "東京"]
--   \p{Nd}             | ["٣", "4", "5"]
--   \p{N}+             | ["٣4", "5"]
--   \p{Sc}             | ["€"]
SELECT regexp_extract_all(s, '^\w+'), regexp_extract_all(s, '(?m)^\w+'), regexp_extract_all(s, '\w+$'),
  regexp_extract_all(s, '(?m)\w+$'), regexp_extract(s, 'one.*'), regexp_extract(s, '(?s)one.*'),
  regexp_extract_all(s, '(?m)\A\w+') FROM (VALUES U&'one two\000Athree four', U&'one\000A', NULL) t(s);
-- returns: array(varchar(18)) | array(varchar(18)) | array(varchar(18)) | array(varchar(18)) | varchar(18) | varchar(18) | array(varchar(18))
--   NULL    | NULL             | NULL     | NULL            | NULL    | NULL                  | NULL
--   ["one"] | ["one", "three"] | ["four"] | ["two", "four"] | one two | "one two\nthree four" | ["one"]
--   ["one"] | ["one"]          | ["one"]  | ["one"]         | one     | "one\n"               | ["one"]
SELECT regexp_extract_all('a]b-c^d\e', '[\]\-^\\]'), regexp_extract_all('a.b*c$', '[.*$]'),
  regexp_extract_all('a-z', '[az-]'), regexp_extract('a/b:c', '\/b\:'), regexp_extract('f(x)|y', '[(|)]+');
-- returns: array(varchar(9)) | array(varchar(6)) | array(varchar(3)) | varchar(5) | varchar(6)
--   ["]", "-", "^", "\\"] | [".", "*", "$"] | ["a", "-", "z"] | /b: | (
SELECT regexp_extract_all('3 cats, 14 dogs', '\d+'), regexp_extract_all('none', '\d+'),
  regexp_extract_all('a=1,b=2', '(\w)=(\d)', 1), regexp_extract_all('a=1,b', '(\w)(?:=(\d))?', 2),
  regexp_extract_all('aaaaa', 'aa'), regexp_extract_all(NULL, 'a');
-- returns: array(varchar(15)) | array(varchar(4)) | array(varchar(7)) | array(varchar(5)) | array(varchar(5)) | array(varchar(0))
--   ["3", "14"] | [] | ["a", "b"] | ["1", null] | ["aa", "aa"] | NULL
SELECT regexp_extract_all('ab', ''), regexp_extract_all('a12b', '\d*'), regexp_extract_all('', 'x*'),
  regexp_extract_all('é🙂', ''), regexp_extract_all('abcd', '(?=(\w\w))', 1);
-- returns: array(varchar(2)) | array(varchar(4)) | array(varchar(0)) | array(varchar(2)) | array(varchar(4))
--   ["", "", ""] | ["", "12", "", ""] | [""] | ["", "", ""] | ["ab", "bc", "cd"]
SELECT id, tag FROM (VALUES (1, 'new #release of #データ tools'), (2, 'no tags'), (3, NULL),
  (4, '#a#a_very_long_hash_tag')) t(id, s) CROSS JOIN UNNEST(regexp_extract_all(s, '#([\p{L}_]+)', 1)) u(tag);
-- returns: integer | varchar(26)
--   1 | release
--   1 | データ
--   4 | a
--   4 | a_very_long_hash_tag
SELECT custkey, transform(regexp_extract_all(phone, '\d+'), x -> CAST(x AS integer)),
  cardinality(regexp_extract_all(comment, '\w+ly\b')) FROM customer WHERE custkey <= 5;
-- returns: bigint | array(integer) | bigint
--   1 | [25, 989, 741, 2988] | 0
--   2 | [23, 768, 687, 3665] | 2
--   3 | [11, 719, 748, 3364] | 3
--   4 | [14, 128, 190, 5944] | 0
--   5 | [13, 750, 942, 6364] | 0

-- test: regexp_extract
SELECT regexp_like('ReadMe', '(?i)readme'), regexp_like('ReadMe', '(?i:read)Me'),
  regexp_like('Readme', '(?i:read)Me'), regexp_like('ReadME', '(?i)read(?-i)me'), regexp_like('ÉCOLE', '(?i)école'),
  regexp_like('МИР', '(?i)мир'), regexp_extract('xABCx', '(?i)[a-c]+');
-- returns: boolean | boolean | boolean | boolean | boolean | boolean | varchar(5)
--   true | true | false | false | true | true | ABC
SELECT p, regexp_extract('<b>bold</b> aaa', p)
  FROM (VALUES '<.+>', '<.+?>', '<.++>', '<[^>]*+>', 'a{1,2}', 'a{1,2}?', 'a*+a', '(?>a+)a', '(?>a)a+', 'b??o',
  'bo|bold', 'bold|bo') t(p);
-- returns: varchar(8) | varchar(15)
--   (?>a)a+   | aaa
--   (?>a+)a   | NULL
--   <.++>     | NULL
--   <.+>      | <b>bold</b>
--   <.+?>     | <b>
--   <[^>]*+>  | <b>
--   a*+a      | NULL
--   a{1,2}    | aa
--   a{1,2}?   | a
--   b??o      | bo
--   "bold|bo" | bold
--   "bo|bold" | bo
SELECT regexp_extract('build 48 of 2022', '\d+'), regexp_extract('build', '\d+'), regexp_extract('build', '\d*'),
  regexp_extract('k=v', '(\w)=(\w)'), regexp_extract('k=v', '(\w)=(\w)', 0), regexp_extract('k=v', '(\w)=(\w)', 2),
  regexp_extract('', ''), regexp_extract('k=v', '(\w)', NULL);
-- returns: varchar(16) | varchar(5) | varchar(5) | varchar(3) | varchar(3) | varchar(3) | varchar(0) | varchar(3)
--   48 | NULL | "" | k=v | k=v | v | "" | NULL
SELECT g, regexp_extract('2022-03', '((\d{2})(\d{2}))-(?:(\d\d)|(x))(y*)', g)
  FROM (VALUES 0, 1, 2, 3, 4, 5, 6, NULL) t(g);
-- returns: integer | varchar(7)
--   0    | 2022-03
--   1    | 2022
--   2    | 20
--   3    | 22
--   4    | 03
--   5    | NULL
--   6    | ""
--   NULL | NULL
SELECT regexp_extract('abcd', '(\w)+', 1), regexp_extract('ab', '(a)|(b)', 2),
  regexp_extract('v1.25', 'v(?<major>\d+)\.(?<minor>\d+)', 2), regexp_extract('a,b,c', '(?:(\w),)*', 1),
  regexp_extract('abcdefghijk', '(a)(b)(c)(d)(e)(f)(g)(h)(i)(j)(k)', 11);
-- returns: varchar(4) | varchar(2) | varchar(5) | varchar(5) | varchar(11)
--   d | NULL | 25 | b | k
SELECT regexp_extract('k=v', '(\w)=\w', 2);
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT regexp_extract(name, '(A)', -1) FROM region;
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT regexp_extract(l, '^(\S+)', 1) AS client, regexp_extract(l, '\[([^\]]+)\]', 1) AS logged,
  regexp_extract(l, '"(GET|POST) ([^ ?"]+)', 2) AS path, CAST(regexp_extract(l, '" (\d{3})', 1) AS integer) AS status
  FROM (VALUES '192.0.2.1 [04/Mar/2022:10:00:01] "GET /docs/überblick.html?x=1" 200',
  '192.0.2.9 [04/Mar/2022:10:00:02] "POST /a" 503', 'garbage', '', NULL) t(l);
-- returns: varchar(67) | varchar(67) | varchar(67) | integer
--   192.0.2.1 | 04/Mar/2022:10:00:01 | /docs/überblick.html | 200
--   192.0.2.9 | 04/Mar/2022:10:00:02 | /a                   | 503
--   NULL      | NULL                 | NULL                 | NULL
--   NULL      | NULL                 | NULL                 | NULL
--   garbage   | NULL                 | NULL                 | NULL
SELECT regexp_extract(s, p), regexp_extract(s, p, 1)
  FROM (VALUES ('id:abcdefghijkl;', ':(\w+)'), ('id:abcdefghijklm;', ':(\w+)'), ('größe=42', '(\p{L}+)='),
  ('none', '(\d)'), ('a', NULL), (NULL, '(a)')) t(s, p);
-- returns: varchar(17) | varchar(17)
--   :abcdefghijkl  | abcdefghijkl
--   :abcdefghijklm | abcdefghijklm
--   NULL           | NULL
--   NULL           | NULL
--   NULL           | NULL
--   größe=         | größe

-- test: regexp_count
SELECT regexp_extract_all('cat concat cats cat_ cat.', '\bcat\b'), regexp_count('cat concat cats', '\Bcat'),
  regexp_replace('one two', '\b', '|'), regexp_extract_all('1a2b 3c', '\G\d[a-z]');
-- returns: array(varchar(25)) | bigint | varchar(31) | array(varchar(7))
--   ["cat", "cat"] | 1 | "|one| |two|" | ["1a", "2b"]
SELECT regexp_count(s, p) FROM (VALUES ('banana', 'an'), ('banana', 'ana'), ('banana', '(?=ana)'), ('banana', 'x'),
  ('banana', ''), ('', ''), ('', 'a'), ('añ🙂', '.'), ('a12b', '\d*'), (NULL, 'a'), ('a', NULL)) t(s, p);
-- returns: bigint
--   0
--   0
--   1
--   1
--   2
--   2
--   3
--   4
--   7
--   NULL
--   NULL

-- test: regexp_replace
SELECT regexp_extract('it is is here', '\b(\w+) \1\b'), regexp_like('abba', '^(.)(.)\2\1$'),
  regexp_extract('say "it''s" ok', '(["''])(.*?)\1', 2),
  regexp_extract('<i>x</b><b>y</b>', '<(?<tag>\w)>\w</\k<tag>>'), regexp_replace('aaabccdd', '(.)\1+', '$1');
-- returns: varchar(13) | boolean | varchar(13) | varchar(16) | varchar(80)
--   is is | true | it's | <b>y</b> | abcd
SELECT regexp_replace('5', '(\d)', '\$$1'), regexp_replace('a/b', '/', '\\'), regexp_replace('ab', '(a)', '\1'),
  regexp_replace('a b', ' ', '\n'), regexp_replace('a.b*c', '([.*])', '\\$1'), regexp_replace('ab', 'a', '→&🙂');
-- returns: varchar(9) | varchar(15) | varchar(8) | varchar(15) | varchar(65) | varchar(11)
--   $5 | a\b | 1b | anb | a\.b\*c | →&🙂b
SELECT regexp_replace('abc', '', '-'), regexp_replace('', '', '-'), regexp_replace('é🙂', '', '.'),
  regexp_replace('baac', 'a*', 'X'), regexp_replace('abc', '.*', 'X'), regexp_replace('abc', '$', '!'),
  regexp_replace('abc', '^', '>');
-- returns: varchar(7) | varchar(1) | varchar(5) | varchar(14) | varchar(7) | varchar(7) | varchar(7)
--   -a-b-c- | - | .é.🙂. | XbXXcX | XX | abc! | >abc
SELECT regexp_replace(s, p, r)
  FROM (VALUES ('short', 'o', 'ooooooooooooo'), ('a string longer than twelve', '\B\w+', ''),
  ('k=v', '(.)=(.)', '$2=$1'), ('<p>text</p>', '</?\w+>', ''), ('a', 'a', NULL), ('a', NULL, 'b'),
  (NULL, 'a', 'b')) t(s, p, r);
-- returns: varchar(4927)
--   NULL
--   NULL
--   NULL
--   a s l t t
--   shooooooooooooort
--   text
--   v=k
SELECT regexp_replace(phone, '\d(?=.*\d{4}$)', '*'), regexp_replace(name, '^\D+0*'),
  regexp_replace(phone, '^(\d+)-(\d+)-(.*)$', '+$1 ($2) $3') FROM supplier WHERE suppkey IN (1, 10, 55, 100);
-- returns: varchar(127) | varchar(25) | varchar(1327)
--   **-***-***-1736 | 1   | +27 (918) 335-1736
--   **-***-***-5062 | 100 | +31 (351) 324-5062
--   **-***-***-6007 | 55  | +34 (876) 912-6007
--   **-***-***-8585 | 10  | +34 (852) 489-8585
SELECT regexp_replace(u, '^https?://(?:www\.)?([^/]+)/.*$', '$1') AS site, count(*)
  FROM (VALUES 'https://www.example.com/a', 'http://example.com/b/c', 'https://docs.example.org/',
  'https://example.net', '', NULL) t(u) GROUP BY 1;
-- returns: varchar(675) | bigint
--   ""                  | 1
--   NULL                | 1
--   docs.example.org    | 1
--   example.com         | 2
--   https://example.net | 1
SELECT regexp_replace('price 5', '\d', 'US$');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT r, try(regexp_replace('ab', '(?<x>a)', r)) FROM (VALUES '${x}', '${y}', '$x', 'a\', '$1$1') t(r);
-- returns: varchar(4) | varchar(14)
--   $1$1 | aab
--   $x   | NULL
--   ${x} | ab
--   ${y} | NULL
--   a\   | NULL
SELECT regexp_replace('a1b', '([a-z])(\d)?', g -> g[1] || coalesce(g[2], '?')),
  regexp_replace('a1b', '([a-z])(\d)?', g -> g[1] || g[2]), regexp_replace('ab', '(a)', g -> CAST(NULL AS varchar)),
  regexp_replace(CAST(NULL AS varchar), '(a)', g -> 'x'), regexp_replace('é🙂', '()', g -> '|'),
  regexp_replace('', '(x*)', g -> 'empty');
-- returns: varchar | varchar | varchar | varchar | varchar | varchar
--   a1b? | NULL | NULL | NULL | "|é|🙂|" | empty
SELECT regexp_replace(name, '(\w)(\w+)', g -> g[1] || lower(g[2]) || CAST(nationkey AS varchar)),
  regexp_replace(name, '([AEIOU]+)', g -> regexp_replace(g[1], '(.)',
  h -> lower(h[1]) || CAST(length(g[1]) AS varchar))) FROM nation WHERE nationkey >= 19;
-- returns: varchar | varchar
--   Romania19          | Ro1Ma1Ni2a2
--   Russia22           | Ru1SSi2a2
--   Saudi20 Arabia20   | Sa2u2Di1 a1Ra1Bi2a2
--   United23 Kingdom23 | u1Ni1Te1D Ki1NGDo1M
--   United24 States24  | u1Ni1Te1D STa1Te1S
--   Vietnam21          | Vi2e2TNa1M

-- test: element_at
SELECT regexp_replace(template, '\{(\w+)\}', g -> coalesce(element_at(vars, g[1]), fallback))
  FROM (VALUES ('Hi {name}, see {place}', map(ARRAY['name'], ARRAY['Zoë']), 'n/a'),
  ('{a}{a}', map(ARRAY['a'], ARRAY['a long replacement']), NULL), ('{b}', map(ARRAY['a'], ARRAY['x']), NULL),
  (NULL, NULL, 'x')) t(template, vars, fallback);
-- returns: varchar
--   Hi Zoë, see n/a
--   NULL
--   NULL
--   a long replacementa long replacement

-- test: any_match
SELECT filter(a, x -> regexp_like(x, '^tmp_')), transform(a, x -> regexp_extract(x, '\d+$')),
  any_match(a, x -> regexp_like('orders_2022', x))
  FROM (VALUES ARRAY['tmp_1', 'orders_20', NULL], ARRAY[], ARRAY['x'], NULL) t(a);
-- returns: array(varchar(9)) | array(varchar(9)) | boolean
--   NULL      | NULL              | NULL
--   ["tmp_1"] | ["1", "20", null] | true
--   []        | [null]            | false
--   []        | []                | false

-- test: regexp_split
SELECT regexp_split('abc', ''), regexp_split('é🙂', ''), regexp_split('', ''),
  regexp_split('oneTwoThree', '(?=[A-Z])'), regexp_split('a.b.', '(?<=\.)'), regexp_split('a12b', '\d*');
-- returns: array(varchar(3)) | array(varchar(2)) | array(varchar(0)) | array(varchar(11)) | array(varchar(4)) | array(varchar(4))
--   ["", "a", "b", "c", ""] | ["", "é", "🙂", ""] | ["", ""] | ["one", "Two", "Three"] | ["a.", "b.", ""] | ["", "a", "", "b", ""]
SELECT regexp_split(s, ',(?=(?:[^"]*"[^"]*")*[^"]*$)'), regexp_split(s, p)
  FROM (VALUES ('1,"Smith, Anna",a long third field', '"'), ('x', 'x'), ('a,b', NULL), (NULL, ',')) t(s, p);
-- returns: array(varchar(34)) | array(varchar(34))
--   NULL | NULL
--   ["1", "\"Smith, Anna\"", "a long third field"] | ["1,", "Smith, Anna", ",a long third field"]
--   ["a", "b"] | NULL
--   ["x"] | ["", ""]

-- test: regexp_position
SELECT regexp_position('lot 17, bin 4', '\d+'), regexp_position('lot', '\d'), regexp_position('añ🙂 7', '\d'),
  regexp_position('abc', '^'), regexp_position('abc', 'c$'), regexp_position('', 'a'), regexp_position(NULL, 'a');
-- returns: integer | integer | integer | integer | integer | integer | integer
--   5 | -1 | 5 | 1 | 3 | -1 | NULL
SELECT sum(regexp_count(comment, '\w+')), sum(regexp_position(comment, '[.,;]')),
  sum(regexp_position(comment, '\s', 5, 2)), sum(cardinality(regexp_split(comment, '\W+'))),
  sum(length(regexp_replace(comment, '[aeiou]'))), count(DISTINCT regexp_extract(comment, '(\w+) deposits', 1))
  FROM customer;
-- returns: bigint | bigint | bigint | bigint | bigint | bigint
--   15661 | 33976 | 24184 | 16109 | 75216 | 42
SELECT regexp_like(s, '^(?:ab)+c$'), regexp_count(s, 'ba'), length(regexp_extract(s, '(?s)b.*c')),
  regexp_position(s, 'c'), length(regexp_replace(s, 'ab', 'x'))
  FROM (SELECT rpad('ab', n, 'ab') || 'c' s FROM (VALUES 20000, 20001) t(n));
-- returns: boolean | bigint | bigint | integer | bigint
--   false | 10000 | 20001 | 20002 | 10002
--   true  | 9999  | 20000 | 20001 | 10001
