-- test: url_extract_protocol
SELECT url_extract_protocol(u), url_extract_host(u), url_extract_port(u), url_extract_path(u), url_extract_query(u),
  url_extract_fragment(u)
  FROM (VALUES 'https://shop.example.com:8443/cart/items?id=7&qty=2#summary', 'http://example.com',
  'http://example.com/', 'ftp://anna@files.example.org/pub/a.txt', 's3://bucket/dt=2022-03-04/part.parquet',
  'HTTP://WWW.Example.COM/Path', 'https://example.com?#', NULL) t(u);
-- returns: varchar(59) | varchar(59) | bigint | varchar(59) | varchar(59) | varchar(59)
--   HTTP  | WWW.Example.COM   | NULL | /Path                       | ""         | ""
--   NULL  | NULL              | NULL | NULL                        | NULL       | NULL
--   ftp   | files.example.org | NULL | /pub/a.txt                  | ""         | ""
--   http  | example.com       | NULL | ""                          | ""         | ""
--   http  | example.com       | NULL | /                           | ""         | ""
--   https | example.com       | NULL | ""                          | ""         | ""
--   https | shop.example.com  | 8443 | /cart/items                 | id=7&qty=2 | summary
--   s3    | bucket            | NULL | /dt=2022-03-04/part.parquet | ""         | ""
SELECT url_extract_protocol(u), url_extract_host(u), url_extract_port(u), url_extract_path(u), url_extract_query(u),
  url_extract_fragment(u) FROM (VALUES '/relative/path?x=1', 'example.com/page', '//cdn.example.com/a.js',
  'file:///tmp/data.csv', 'mailto:ana@example.com', 'http://[2001:db8::1]:81/x', 'http://192.0.2.7:80', '#top',
  '') t(u);
-- returns: varchar(25) | varchar(25) | bigint | varchar(25) | varchar(25) | varchar(25)
--   ""     | ""              | NULL | ""               | ""  | ""
--   ""     | ""              | NULL | ""               | ""  | top
--   ""     | ""              | NULL | /relative/path   | x=1 | ""
--   ""     | ""              | NULL | example.com/page | ""  | ""
--   ""     | cdn.example.com | NULL | /a.js            | ""  | ""
--   file   | ""              | NULL | /tmp/data.csv    | ""  | ""
--   http   | 192.0.2.7       | 80   | ""               | ""  | ""
--   http   | "[2001:db8::1]" | 81   | /x               | ""  | ""
--   mailto | ""              | NULL | ""               | ""  | ""

-- test: url_extract_query
SELECT url_extract_path(u), url_extract_query(u), url_extract_fragment(u), url_extract_parameter(u, 'q')
  FROM (VALUES 'https://example.com/caf%C3%A9/a%20b?q=x%20y#sec%201', 'https://example.com/a+b?q=x+y',
  'https://example.com/straße?q=日本#é', 'https://example.com/a/../b//c;v=1?q=/x?y') t(u);
-- returns: varchar(51) | varchar(51) | varchar(51) | varchar(51)
--   /a+b           | q=x+y  | ""    | x y
--   /a/../b//c;v=1 | q=/x?y | ""    | /x?y
--   /café/a b      | q=x y  | sec 1 | x y
--   /straße        | q=日本   | é     | 日本

-- test: url_extract_parameter
SELECT k,
  url_extract_parameter('https://example.com/s?utm_source=mail&empty=&flag&dup=1&dup=2&eq=a=b&enc=a%26b%3Dc#frag=9',
  k) FROM (VALUES 'utm_source', 'UTM_SOURCE', 'utm', 'empty', 'flag', 'dup', 'eq', 'enc', 'frag', NULL) t(k);
-- returns: varchar(10) | varchar(89)
--   NULL       | NULL
--   UTM_SOURCE | NULL
--   dup        | 1
--   empty      | ""
--   enc        | a&b=c
--   eq         | a=b
--   flag       | ""
--   frag       | NULL
--   utm        | NULL
--   utm_source | mail

-- test: url_encode
SELECT s, url_encode(s), url_decode(url_encode(s)) = s
  FROM (VALUES 'a b+c', 'safe-_.*', '~!''()', 'k=v&x=/?#:@', '100%', 'é€🙂', '', NULL) t(s);
-- returns: varchar(11) | varchar(132) | boolean
--   ""          | ""                          | true
--   100%        | 100%25                      | true
--   NULL        | NULL                        | NULL
--   a b+c       | a+b%2Bc                     | true
--   k=v&x=/?#:@ | k%3Dv%26x%3D%2F%3F%23%3A%40 | true
--   safe-_.*    | safe-_.*                    | true
--   ~!'()       | %7E%21%27%28%29             | true
--   é€🙂         | %C3%A9%E2%82%AC%F0%9F%99%82 | true

-- test: url_decode
SELECT s, url_decode(s) FROM (VALUES 'a+b%20c', '%2B%2b', '%E2%82%AC5', '%2525', 'plain/é', '%F0%9F%99%82', '',
  NULL) t(s);
-- returns: varchar(12) | varchar(12)
--   ""           | ""
--   %2525        | %25
--   %2B%2b       | ++
--   %E2%82%AC5   | €5
--   %F0%9F%99%82 | 🙂
--   NULL         | NULL
--   a+b%20c      | a b c
--   plain/é      | plain/é
SELECT url_decode('50%zz');
-- fails: INVALID_FUNCTION_ARGUMENT
