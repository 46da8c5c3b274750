-- test: CAST
SELECT X'', X'00', X'cafeBABE', x'0a 0B  0c', X'000102030405060708090A0B', X'000102030405060708090A0B0C',
  CAST(NULL AS varbinary), typeof(X'01');
-- returns: varbinary | varbinary | varbinary | varbinary | varbinary | varbinary | varbinary | varchar
--   "" | AA== | yv66vg== | CgsM | AAECAwQFBgcICQoL | AAECAwQFBgcICQoLDA== | NULL | varbinary

-- test: literals
SELECT X'ABC';
-- fails: SYNTAX_ERROR

-- test: reverse
SELECT b, length(b), reverse(b)
  FROM (VALUES X'', X'00', X'0000FF', X'E282AC', X'000102030405060708090A0B', X'000102030405060708090A0B0C',
  NULL) t(b);
-- returns: varbinary | bigint | varbinary
--   ""                   | 0    | ""
--   4oKs                 | 3    | rILi
--   AA==                 | 1    | AA==
--   AAD/                 | 3    | /wAA
--   AAECAwQFBgcICQoL     | 12   | CwoJCAcGBQQDAgEA
--   AAECAwQFBgcICQoLDA== | 13   | DAsKCQgHBgUEAwIBAA==
--   NULL                 | NULL | NULL

-- test: concat
SELECT X'01' || X'02', X'' || X'', concat(X'00', X'', X'FF00'), X'01' || CAST(NULL AS varbinary),
  concat(X'010203040506', X'070809101112', X'13'), to_utf8('a') || X'00' || to_utf8('é');
-- returns: varbinary | varbinary | varbinary | varbinary | varbinary | varbinary
--   AQI= | "" | AP8A | NULL | AQIDBAUGBwgJEBESEw== | YQDDqQ==
SELECT a || b, length(concat(b, a, b)), a || b = b || a
  FROM (VALUES (X'010203040506', X'070809101112'), (X'010203040506', X'07080910111213'), (X'', X'FF'),
  (X'00', X'0000'), (X'01', NULL)) t(a, b);
-- returns: varbinary | bigint | boolean
--   /w==                 | 2    | true
--   AAAA                 | 5    | true
--   AQIDBAUGBwgJEBES     | 18   | false
--   AQIDBAUGBwgJEBESEw== | 20   | false
--   NULL                 | NULL | NULL

-- test: concatenation
SELECT X'61' || 'b';
-- fails: FUNCTION_NOT_FOUND

-- test: grouping
SELECT a = b, a <> b, a < b, a >= b, a IS DISTINCT FROM b
  FROM (VALUES (X'', X''), (X'', X'00'), (X'00', X'0000'), (X'7F', X'80'), (X'FF', X'0100'),
  (X'0102030480', X'010203047F'), (X'000102030405060708090A0B', X'000102030405060708090A0B00'),
  (X'000102030405060708090A0BFF', X'000102030405060708090A0B01'), (X'01', NULL), (NULL, NULL)) t(a, b);
-- returns: boolean | boolean | boolean | boolean | boolean
--   false | true  | false | true  | true
--   false | true  | false | true  | true
--   false | true  | false | true  | true
--   false | true  | true  | false | true
--   false | true  | true  | false | true
--   false | true  | true  | false | true
--   false | true  | true  | false | true
--   NULL  | NULL  | NULL  | NULL  | false
--   NULL  | NULL  | NULL  | NULL  | true
--   true  | false | false | true  | false
SELECT min(b), max(b), count(b), count(DISTINCT b), max_by(k, b), array_agg(b ORDER BY k)
  FROM (VALUES (1, X'7F'), (2, X'80'), (3, X''), (4, NULL), (5, X'7F')) t(k, b);
-- returns: varbinary | varbinary | bigint | bigint | integer | array(varbinary)
--   "" | gA== | 4 | 3 | 2 | ["fw==", "gA==", "", null, "fw=="]

-- test: comparison
SELECT X'61' = 'a';
-- fails: TYPE_MISMATCH
SELECT b, b BETWEEN X'10' AND X'80', b IN (X'', X'80', X'FFFF'), b NOT IN (X'10', NULL),
  CASE b WHEN X'8000' THEN 'hit' END, nullif(b, X''), coalesce(b, X'DEAD'), greatest(b, X'7F'), least(b, X'7F')
  FROM (VALUES X'', X'10', X'80', X'8000', NULL) t(b);
-- returns: varbinary | boolean | boolean | boolean | varchar(3) | varbinary | varbinary | varbinary | varbinary
--   ""   | false | true  | NULL  | NULL | NULL | ""   | fw== | ""
--   EA== | true  | false | false | NULL | EA== | EA== | fw== | EA==
--   NULL | NULL  | NULL  | NULL  | NULL | NULL | 3q0= | NULL | NULL
--   gA== | true  | true  | NULL  | NULL | gA== | gA== | gA== | fw==
--   gAA= | false | false | NULL  | hit  | gAA= | gAA= | gAA= | fw==

-- test: grouping, in order
-- ordered
SELECT b, count(*) FROM (VALUES X'FF', X'00', X'', X'0000', X'80', X'7FFF', X'00', NULL,
  X'000000000000000000000000', X'00000000000000000000000000', X'00000000000000000000000001') t(b) GROUP BY b
  ORDER BY b;
-- returns: varbinary | bigint
--   ""                   | 1
--   AA==                 | 2
--   AAA=                 | 1
--   AAAAAAAAAAAAAAAA     | 1
--   AAAAAAAAAAAAAAAAAA== | 1
--   AAAAAAAAAAAAAAAAAQ== | 1
--   f/8=                 | 1
--   gA==                 | 1
--   /w==                 | 1
--   NULL                 | 1

-- test: joins
SELECT a.k, b.k FROM (VALUES (1, X'00'), (2, X'0000'), (3, X''), (4, NULL), (5, X'0102030405060708090A0B0C0D')) a(k,
  b) FULL JOIN (VALUES (10, X'00'), (30, X''), (40, NULL), (50, X'0102030405060708090A0B0C0D'),
  (60, X'0102030405060708090A0B0C0E')) b(k, b) ON a.b = b.b;
-- returns: integer | integer
--   1    | 10
--   2    | NULL
--   3    | 30
--   4    | NULL
--   5    | 50
--   NULL | 40
--   NULL | 60

-- test: md5
SELECT CAST(UUID '0f1e2d3c-4b5a-6978-8796-a5b4c3d2e1f0' AS varbinary),
  CAST(X'0F1E2D3C4B5A69788796A5B4C3D2E1F0' AS uuid), CAST(md5(to_utf8('key')) AS uuid), TRY_CAST(X'0102' AS uuid);
-- returns: varbinary | uuid | uuid | uuid
--   Dx4tPEtaaXiHlqW0w9Lh8A== | 0f1e2d3c-4b5a-6978-8796-a5b4c3d2e1f0 | 3c6e0b8a-9c15-224a-8228-b9a98ca1531d | NULL
SELECT md5('text');
-- fails: FUNCTION_NOT_FOUND
SELECT a, b, lower(to_hex(md5(to_utf8(CAST(coalesce(CAST(a AS varchar),
  '_null_') || '-' || coalesce(CAST(b AS varchar), '_null_') AS varchar))))) AS surrogate_key
  FROM (VALUES (1, DATE '2022-03-04'), (2, NULL), (NULL, NULL)) t(a, b);
-- returns: integer | date | varchar
--   1    | 2022-03-04 | afc2325caae09c488c6388ebac4c6fdb
--   2    | NULL       | e04a6c32c42905eb3f3ddf46fb144584
--   NULL | NULL       | 103ca52e7aeba581cd398fd0136e22ab

-- test: to_hex
SELECT CAST(X'C0000207' AS ipaddress), CAST(X'20010DB8000000000000000000000001' AS ipaddress),
  to_hex(CAST(IPADDRESS '192.0.2.7' AS varbinary)), to_hex(CAST(IPADDRESS '2001:db8::ff' AS varbinary)),
  TRY_CAST(X'010203' AS ipaddress);
-- returns: ipaddress | ipaddress | varchar | varchar | ipaddress
--   192.0.2.7 | 2001:db8::1 | 00000000000000000000FFFFC0000207 | 20010DB80000000000000000000000FF | NULL
SELECT p, n, to_hex(substr(X'000102030405060708090A0B0C0D0E0F', p, n))
  FROM (VALUES (1, 12), (1, 13), (4, 100), (16, 1), (17, 1), (3, 0), (3, -1), (0, 2), (-13, 12), (-3, 10), (-17, 2),
  (NULL, 1), (1, NULL)) t(p, n);
-- returns: integer | integer | varchar
--   -17  | 2    | ""
--   -13  | 12   | 030405060708090A0B0C0D0E
--   -3   | 10   | 0D0E0F
--   0    | 2    | ""
--   1    | 12   | 000102030405060708090A0B
--   1    | 13   | 000102030405060708090A0B0C
--   1    | NULL | NULL
--   3    | -1   | ""
--   3    | 0    | ""
--   4    | 100  | 030405060708090A0B0C0D0E0F
--   16   | 1    | 0F
--   17   | 1    | ""
--   NULL | 1    | NULL

-- test: lpad
SELECT lpad(X'01', 4, X'');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: from_hex
SELECT to_hex(X''), to_hex(X'00ff7f80'), to_hex(to_utf8('Añ')), from_hex('00fF7f80'), from_hex(''),
  from_hex(to_utf8('4142')), to_hex(NULL), from_hex(CAST(NULL AS varchar));
-- returns: varchar | varchar | varchar | varbinary | varbinary | varbinary | varchar | varbinary
--   "" | 00FF7F80 | 41C3B1 | AP9/gA== | "" | QUI= | NULL | NULL
SELECT s, try(from_hex(s)), try(to_hex(from_hex(s)))
  FROM (VALUES 'deadBEEF', '000102030405060708090a0b0c', 'abc', 'zz', '0x10', '01 02', '', NULL) t(s);
-- returns: varchar(26) | varbinary | varchar
--   ""                         | ""                   | ""
--   000102030405060708090a0b0c | AAECAwQFBgcICQoLDA== | 000102030405060708090A0B0C
--   01 02                      | NULL                 | NULL
--   0x10                       | NULL                 | NULL
--   NULL                       | NULL                 | NULL
--   abc                        | NULL                 | NULL
--   deadBEEF                   | 3q2+7w==             | DEADBEEF
--   zz                         | NULL                 | NULL
SELECT from_hex('12345');
-- fails: INVALID_FUNCTION_ARGUMENT
SELECT b FROM (VALUES X'', X'00', X'0000', X'FF', NULL) t(b) INTERSECT SELECT from_hex(s)
  FROM (VALUES '', '0000', 'ff', 'fe', NULL) t(s);
-- returns: varbinary
--   ""
--   /w==
--   AAA=
--   NULL

-- test: to_base64url
SELECT to_base64(b), to_base64url(b), to_base32(b)
  FROM (VALUES X'', X'FB', X'FBFF', X'FBFFBE', X'00000000', X'0102030405', X'F0F1F2F3F4F5F6F7F8F9FAFBFC', NULL) t(b);
-- returns: varchar | varchar | varchar
--   ""                   | ""                   | ""
--   +/++                 | -_--                 | 7P734===
--   +/8=                 | -_8=                 | 7P7Q====
--   +w==                 | -w==                 | 7M======
--   8PHy8/T19vf4+fr7/A== | 8PHy8_T19vf4-fr7_A== | 6DY7F47U6X3PP6HZ7L57Y===
--   AAAAAA==             | AAAAAA==             | AAAAAAA=
--   AQIDBAU=             | AQIDBAU=             | AEBAGBAF
--   NULL                 | NULL                 | NULL
SELECT length(to_base64(b)), strpos(to_base64(b), chr(10)), from_base64(to_base64(b)) = b,
  from_base64url(to_base64url(b)) = b, from_base32(to_base32(b)) = b, from_hex(to_hex(b)) = b
  FROM (SELECT rpad(X'00', n, X'FF807F01FE') b FROM (VALUES 57, 58, 1000, 65537) t(n));
-- returns: bigint | bigint | boolean | boolean | boolean | boolean
--   76    | 0 | true | true | true | true
--   80    | 0 | true | true | true | true
--   1336  | 0 | true | true | true | true
--   87384 | 0 | true | true | true | true

-- test: from_base64url
SELECT from_base64url('-_--'), from_base64url('-_8='), from_base64url('-_8'), from_base64url(''),
  from_base64url(to_utf8('-w==')), from_base64url(CAST(NULL AS varchar));
-- returns: varbinary | varbinary | varbinary | varbinary | varbinary | varbinary
--   +/++ | +/8= | +/8= | "" | +w== | NULL
SELECT s, try(to_hex(from_base64(s))), try(to_hex(from_base64url(s)))
  FROM (VALUES 'QUJD', '+/8=', '-_8=', 'Q', 'QQ=', 'QQ==QQ==', 'QU JD', 'é', NULL) t(s);
-- returns: varchar(8) | varchar | varchar
--   +/8=     | FBFF   | NULL
--   -_8=     | NULL   | FBFF
--   NULL     | NULL   | NULL
--   Q        | NULL   | NULL
--   QQ=      | NULL   | NULL
--   QQ==QQ== | NULL   | NULL
--   QU JD    | NULL   | NULL
--   QUJD     | 414243 | 414243
--   é        | NULL   | NULL

-- test: from_base64
SELECT from_base64('not base64!');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: from_base32
SELECT from_base32('AB18====');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: to_big_endian_32
SELECT n, to_hex(to_big_endian_32(n)), from_big_endian_32(to_big_endian_32(n)),
  from_big_endian_32(reverse(to_big_endian_32(n))) FROM (VALUES 0, 1, -1, 258, 2147483647, -2147483648, NULL) t(n);
-- returns: integer | varchar | integer | integer
--   -2147483648 | 80000000 | -2147483648 | 128
--   -1          | FFFFFFFF | -1          | -1
--   0           | 00000000 | 0           | 0
--   1           | 00000001 | 1           | 16777216
--   258         | 00000102 | 258         | 33619968
--   2147483647  | 7FFFFFFF | 2147483647  | -129
--   NULL        | NULL     | NULL        | NULL

-- test: to_big_endian_64
SELECT n, to_hex(to_big_endian_64(n)), from_big_endian_64(to_big_endian_64(n)),
  to_big_endian_64(n) < to_big_endian_64(5)
  FROM (VALUES 0, 1, -1, 4294967296, 9223372036854775807, -9223372036854775808, NULL) t(n);
-- returns: bigint | varchar | bigint | boolean
--   -9223372036854775808 | 8000000000000000 | -9223372036854775808 | false
--   -1                   | FFFFFFFFFFFFFFFF | -1                   | false
--   0                    | 0000000000000000 | 0                    | true
--   1                    | 0000000000000001 | 1                    | true
--   4294967296           | 0000000100000000 | 4294967296           | false
--   9223372036854775807  | 7FFFFFFFFFFFFFFF | 9223372036854775807  | false
--   NULL                 | NULL             | NULL                 | NULL
SELECT count(*), count(DISTINCT c.h)
  FROM (SELECT md5(to_big_endian_64(custkey)) h
  FROM customer WHERE nationkey = 3) c JOIN (SELECT md5(to_big_endian_64(custkey)) h FROM orders) o ON c.h = o.h;
-- returns: bigint | bigint
--   775 | 49

-- test: from_big_endian_32
SELECT from_big_endian_32(X'80000001'), from_big_endian_32(lpad(X'FFFF', 4, X'00')),
  from_big_endian_64(X'0102030405060708'), from_big_endian_64(X'FFFFFFFFFFFFFF00'), to_big_endian_32(TINYINT '-2'),
  to_big_endian_64(SMALLINT '300');
-- returns: integer | integer | bigint | bigint | varbinary | varbinary
--   -2147483647 | 65535 | 72623859790382856 | -256 | /////g== | AAAAAAAAASw=

-- test: from_big_endian_64
SELECT from_big_endian_64(X'01020304');
-- fails: INVALID_FUNCTION_ARGUMENT

-- test: to_ieee754_64
SELECT x, to_hex(to_ieee754_64(x)), from_ieee754_64(to_ieee754_64(x))
  FROM (VALUES 0e0, -0e0, 1e0, -2.5e0, 0.1e0, 4.9e-324, 1.7976931348623157e308, infinity(), -infinity(), nan(),
  NULL) t(x);
-- returns: double | varchar | double
--   -2.5                    | C004000000000000 | -2.5
--   0.0                     | 0000000000000000 | 0.0
--   -0.0                    | 8000000000000000 | -0.0
--   5e-324                  | 0000000000000001 | 5e-324
--   0.1                     | 3FB999999999999A | 0.1
--   1.0                     | 3FF0000000000000 | 1.0
--   1.7976931348623157e+308 | 7FEFFFFFFFFFFFFF | 1.7976931348623157e+308
--   -Infinity               | FFF0000000000000 | -Infinity
--   Infinity                | 7FF0000000000000 | Infinity
--   NaN                     | 7FF8000000000000 | NaN
--   NULL                    | NULL             | NULL
SELECT from_big_endian_32(substr(p, 1, 4)) AS id, from_ieee754_64(substr(p, 5, 8)) AS balance,
  from_utf8(substr(p, 13)) AS name
  FROM (SELECT to_big_endian_32(CAST(suppkey AS integer)) || to_ieee754_64(acctbal) || to_utf8(name) p
  FROM supplier WHERE suppkey <= 4);
-- returns: integer | double | varchar
--   1 | 5755.94 | Supplier#000000001
--   2 | 4032.68 | Supplier#000000002
--   3 | 4192.4  | Supplier#000000003
--   4 | 4641.08 | Supplier#000000004

-- test: to_ieee754_32
SELECT x, to_hex(to_ieee754_32(x)), from_ieee754_32(to_ieee754_32(x))
  FROM (VALUES REAL '0', REAL '-0.0', REAL '1', REAL '-2.5', REAL '0.1', REAL '3.4028235e38',
  CAST(infinity() AS real), CAST(nan() AS real), NULL) t(x);
-- returns: real | varchar | real
--   -2.5          | C0200000 | -2.5
--   0.0           | 00000000 | 0.0
--   -0.0          | 80000000 | -0.0
--   0.1           | 3DCCCCCD | 0.1
--   1.0           | 3F800000 | 1.0
--   3.4028235e+38 | 7F7FFFFF | 3.4028235e+38
--   Infinity      | 7F800000 | Infinity
--   NaN           | 7FC00000 | NaN
--   NULL          | NULL     | NULL
SELECT from_ieee754_64(X'4059000000000000'), from_ieee754_64(X'7FF0000000000001'), from_ieee754_32(X'42C80000'),
  from_ieee754_32(X'FF800000'), to_ieee754_64(3), to_ieee754_32(1.5), from_big_endian_64(to_ieee754_64(2e0));
-- returns: double | double | real | real | varbinary | varbinary | bigint
--   100.0 | NaN | 100.0 | -Infinity | QAgAAAAAAAA= | P8AAAA== | 4611686018427387904

-- test: from_ieee754_32
SELECT length(b), try(from_ieee754_32(b)), try(from_ieee754_64(b)), try(from_big_endian_32(b)),
  try(from_big_endian_64(b)) FROM (VALUES X'', X'3F8000', X'3F800000', X'3FF0000000000000', X'3FF000000000000000',
  NULL) t(b);
-- returns: bigint | real | double | integer | bigint
--   0    | NULL | NULL | NULL       | NULL
--   3    | NULL | NULL | NULL       | NULL
--   4    | 1.0  | NULL | 1065353216 | NULL
--   8    | NULL | 1.0  | NULL       | 4607182418800017408
--   9    | NULL | NULL | NULL       | NULL
--   NULL | NULL | NULL | NULL       | NULL

-- test: sha512
SELECT md5(X''), sha1(X''), sha256(X''), sha512(X''), crc32(X''), xxhash64(X''), murmur3(X''),
  spooky_hash_v2_32(X''), spooky_hash_v2_64(X'');
-- returns: varbinary | varbinary | varbinary | varbinary | bigint | varbinary | varbinary | varbinary | varbinary
--   1B2M2Y8AsgTpgAmY7PhCfg== | 2jmj7l5rSw0yVb/vlWAYkK/YBwk= | 47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU= | z4PhNX7vuL3xVChQ1m2AB9Yg5AULVxXcg/SpIdNs6c5H0NE8XYXysP+DGNKHfuwvY7kxvUdBeoGlODJ6+SfaPg== | 0 | 70bbN1HY6Zk= | AAAAAAAAAAAAAAAAAAAAAA== | a/UJGQ== | IycG/Gv1CRk=
SELECT to_hex(sha256(b)), to_hex(sha512(b))
  FROM (VALUES X'00', X'FFFE', to_utf8('a message of moderate length'), NULL) t(b);
-- returns: varchar | varchar
--   6E340B9CFFB37A989CA544E6BB780A2C78901D3FB33738768511A30617AFA01D | B8244D028981D693AF7B456AF8EFA4CAD63D282E19FF14942C246E50D9351D22704A802A71C3580B6370DE4CEB293C324A8423342557D4E5C38438F0E36910EE
--   B3D510EF04275CA8E698E5B3CBB0ECE3949EF9252F0CDC839E9EE347409A2209 | 98C5F56F3DE340690C139E58EB7DAC111979F0D4DFFE9C4B24FF849510F4B6FFA9FD608C0A3DE9AC3C9FD2190F0EFAF715309061490F9755A9BFDF1C54CA0D84
--   DCBAC3E760F7147E6B3538964FE8219B1B52B079AE3EC890C859C035B07C44C3 | 80288EBB1CC60FC2AF1947DB6DC7290BBEB6C63AEF348F1F53A4F9F20675D0BE4972D50E9F8ED0A5DFBD1D6265A635A0CF628D5B765EB777F8DDB6757F407AF1
--   NULL | NULL

-- test: sha1
SELECT to_hex(md5(to_utf8(s))), to_hex(sha1(to_utf8(s))), crc32(to_utf8(s))
  FROM (VALUES 'a', 'twelve bytes', 'thirteen byte', 'größe 🙂', NULL) t(s);
-- returns: varchar | varchar | bigint
--   0CC175B9C0F1B6A831C399E269772661 | 86F7E437FAA5A7FCE15D1DDCB9EAEAEA377667B8 | 3904355907
--   7C6B82D216223FDB3DE2BA02DF4E5B4F | E12EEED589EB0EE7204B97AD13FB43557FA6BE96 | 557050982
--   95F8FECDAAD9D5B8D15959AE63DF03B4 | 7E7DD0BD9ED72C6C87A077A247A989ACC119193E | 2397727158
--   C91FA94E14CF2FA5474BECEFF788C0DC | B7E96747B2C1A8D418E7BF3167B33D379D1AF9FA | 3317681312
--   NULL | NULL | NULL
SELECT count_if(crc32(to_utf8(CAST(orderkey AS varchar))) % 100 < 10),
  count_if(from_base(substr(to_hex(md5(to_utf8(CAST(orderkey AS varchar)))), 1, 8), 16) % 2 = 0),
  sum(crc32(to_utf8(comment))), count(DISTINCT sha1(to_utf8(clerk))), min(md5(to_utf8(comment))),
  max(murmur3(to_big_endian_64(orderkey))) FROM orders;
-- returns: bigint | bigint | bigint | bigint | varbinary | varbinary
--   1449 | 7473 | 32232739435692 | 1000 | AAQJBdQ5KIxGN6zbotuslA== | //u2zZBYPEogXbykSER5ow==

-- test: xxhash64
SELECT n, to_hex(xxhash64(b)), crc32(b) FROM (SELECT n, rpad(X'', n, X'F1027384A5') b
  FROM (VALUES 1, 3, 4, 7, 8, 12, 13, 31, 32, 33, 64, 100, 5000, NULL) t(n));
-- returns: integer | varchar | bigint
--   1    | 321B90C5C8E84185 | 414723335
--   3    | CFBA4A7A1D20A401 | 2961015537
--   4    | 3DA66D1D6B171131 | 4074575804
--   7    | 3873889165439046 | 4076788272
--   8    | 58A465E98DDB6A53 | 1025835389
--   12   | F97F28EBF779E593 | 1466523307
--   13   | EC35523E26D55361 | 1516100661
--   31   | 87DF6854AAF5C765 | 2394622452
--   32   | 99C3F8A9711148CF | 2253521837
--   33   | D4BB1C6B550A6C34 | 3018801757
--   64   | 92BC1895B9401CFA | 4271619465
--   100  | 0932AA73964489B0 | 3512281276
--   5000 | 96CFD248F035AEE0 | 520520069
--   NULL | NULL             | NULL

-- test: murmur3
SELECT n, to_hex(murmur3(rpad(X'', n, X'F1027384A5'))) FROM (VALUES 1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 1000,
  NULL) t(n);
-- returns: integer | varchar
--   1    | C91DAC9D42F7EE6A754E349805C7569C
--   2    | 04B1D3ED0714175761C48415FF5930C1
--   7    | BC1F32887A5B7423F3A710069326C117
--   8    | 3CDC58AEA22D7AE0192BFA1F136CCE7A
--   9    | FF076495F4629072757D2C34086ADBDB
--   15   | 1F827AC819D22F66E014B4CE139A1FF8
--   16   | 4C0056D96D9D5D0065D302E46AFA59D6
--   17   | 209C91992E0D3CE4D2366366F58C8164
--   31   | 3E4AC6FB45312F638565926883C7AF66
--   32   | 8AB5F3F4B90A2D16032016DFD69E831E
--   1000 | 37C537CED118CC6659441069A545E65F
--   NULL | NULL

-- test: spooky_hash_v2_32
SELECT n, to_hex(spooky_hash_v2_32(b)), to_hex(spooky_hash_v2_64(b))
  FROM (SELECT n, rpad(X'', n, X'F1027384A5') b FROM (VALUES 1, 3, 4, 8, 11, 12, 15, 16, 31, 32, 48, 191, 192, 193,
  288, 1000, NULL) t(n));
-- returns: integer | varchar | varchar
--   1    | CC3993E4 | AD861235CC3993E4
--   3    | 6DC9861C | 80651FB76DC9861C
--   4    | E5F82AEB | 03E782E7E5F82AEB
--   8    | 7975157F | B01106537975157F
--   11   | D3FEE5E5 | 4FECEC66D3FEE5E5
--   12   | 71D4CCB6 | 8364B4FB71D4CCB6
--   15   | 97D5BCB3 | B45E938A97D5BCB3
--   16   | 8E3D6990 | 0A6ED02B8E3D6990
--   31   | 0977C767 | 97A112FA0977C767
--   32   | B4861AF4 | 34FD6068B4861AF4
--   48   | D6E4372B | 10ECCBEAD6E4372B
--   191  | 7616D680 | EFE5CD517616D680
--   192  | 86E329F1 | EB30027D86E329F1
--   193  | 6D17B48B | 66F59F7D6D17B48B
--   288  | 37C3D778 | CEF5A4A737C3D778
--   1000 | 9D89162D | 36F7718D9D89162D
--   NULL | NULL     | NULL

-- test: hmac_md5
SELECT to_hex(hmac_md5(m, k)), to_hex(hmac_sha1(m, k)), to_hex(hmac_sha256(m, k)), to_base64(hmac_sha512(m, k))
  FROM (VALUES (to_utf8('amount=12&to=ana'), to_utf8('pepper')), (X'', X'00'), (to_utf8('é🙂'), X'FF80'),
  (NULL, X'01'), (X'01', NULL)) t(m, k);
-- returns: varchar | varchar | varchar | varchar
--   4E859BEB84996628780FB600DD7AB7EF | 4B9589F4472A18539F2446596F739EE9BD542269 | B3BCD79CD825BFE42DBD94B7FC993C5AF31A42207D9CAE3A0E32AA99C77B22FF | pboksQJCxfeTw+lV4tI+XwTk5iHauHVqJn1Mr8UqJZfCrHzhAJ9WewggWL40tbqtVeCJbUiDGZmeo3mbtFV/mA==
--   74E6F7298A9C2D168935F58C001BAD88 | FBDB1D1B18AA6C08324B7D64B71FB76370690E1D | B613679A0814D9EC772F95D778C35FC5FF1697C493715653C6C712144292C5AD | uTbO6Gyfh6pdPG8uhMtaQjml/lBICm7Ga3CrWx9KxnMMbFFUIbMn7B1pQC5T37Sa1zgesGezOP17DLIiRyJdRw==
--   817955335C4AB2EE180B01040848D84E | B83AF3479EDB0F121640A711AE1935D558B45DCB | F55B881BB82A409843C32156F6CDA5D61CBAC16C49BDE670C574210ED9E3E7B7 | EOftjLcODtMoBkMcXchQDIm1TMDcWFf11hKFGTISqq9W55jDlqzxoaifsebZsUODboKDbsQAjEpuc/50+qnWUQ==
--   NULL | NULL | NULL | NULL
--   NULL | NULL | NULL | NULL
SELECT length(hmac_md5(X'01', X'02')), length(hmac_sha1(X'01', X'02')), length(hmac_sha256(X'01', X'02')),
  length(hmac_sha512(X'01', X'02')), hmac_sha256(X'01', X'02') = hmac_sha256(X'02', X'01'),
  hmac_sha256(X'01', X'02') = hmac_sha256(X'01', X'0200'), sha256(sha256(X'01'));
-- returns: bigint | bigint | bigint | bigint | boolean | boolean | varbinary
--   16 | 20 | 32 | 64 | false | true | nBLP3ATHRYTXh6w9I3chMsGFJLx6so3sQhm4/FtCX3A=

-- test: hmac_sha256
SELECT name, lower(to_hex(sha256(to_utf8(lower(trim(name)))))),
  to_base64(hmac_sha256(to_utf8(name), to_big_endian_64(regionkey))) FROM region;
-- returns: varchar(25) | varchar | varchar
--   AFRICA      | 3f5053b3ae70794bff96eb3501a85eedda4b3ee740c9207e6568df248a867c13 | 2WmPKpy850TdOsGzvDD9woXPFyF040iStfP6Q0pE+Ao=
--   AMERICA     | b41e6560a4467aa44f85d4dc8eebe1db4a65fa8eac469ae9198d022c960ea295 | jmEQJCdZnxub62F2OZHZMH48Z9xfVPOyOOvqbOszUkk=
--   ASIA        | ee139bd0fd941847bf43d49bff0fc08d5f51ee0b245942b1e6f99acf9c9a66be | Eqv2E7N6uJjtWQibiDYeRUSOmZbkMmLdI26/w5sDeIw=
--   EUROPE      | b11f203e8e6ce90d0ab5a01a37ac248669987afb2a50fe0224fa8b8c5c985a73 | MRdQxVlabg3YBaEd+0eS5vu5MykpOGwVU67KB+MFqDE=
--   MIDDLE EAST | 121d4a17a8a9f4048b1898d482b368a303e13bf2e9a9166a36ae0d836be8804f | 6RVbBzw9Ii8lA0H9cw7/K30rfq7lR1B1d5rwroAgDRY=

-- test: bitwise_and
SELECT bitwise_and(from_big_endian_64(xxhash64(to_utf8(name))), 7) AS bucket, count(*) FROM customer GROUP BY 1;
-- returns: bigint | bigint
--   0 | 185
--   1 | 174
--   2 | 207
--   3 | 175
--   4 | 214
--   5 | 181
--   6 | 166
--   7 | 198

-- test: concat_ws
SELECT regionkey, to_hex(md5(to_utf8(array_join(array_agg(concat_ws('|', name, comment) ORDER BY nationkey),
  chr(10))))), reduce(array_agg(to_big_endian_32(CAST(nationkey AS integer)) ORDER BY nationkey), X'',
  (s, x) -> s || substr(x, 4), s -> to_hex(s)) FROM nation GROUP BY 1;
-- returns: bigint | varchar | varchar
--   0 | E1F3DE682068A8F8560AA16BDAD8A485 | 00050E0F10
--   1 | B731AB39EB6CFC08105DE0CA5E3893DC | 0102031118
--   2 | CA99965E6F0E257A0BCE4C6FA9BA70D6 | 08090C1215
--   3 | C1EE1EA4CFDE1128DD60E942A3B2FB19 | 0607131617
--   4 | 8E32ED307B8140279E9F4FA674F6D6F6 | 040A0B0D14

-- test: to_utf8
SELECT CASE WHEN substr(b, 1, 4) = X'89504E47' THEN 'png' WHEN substr(b, 1, 2) = X'1F8B' THEN 'gzip' WHEN substr(b,
  -4) = to_utf8('PAR1') THEN 'parquet' WHEN length(b) = 0 THEN 'empty' END
  FROM (VALUES X'89504E470D0A1A0A0000000D49', X'1F8B08', X'50415231000050415231', X'', X'89', NULL) t(b);
-- returns: varchar(7)
--   NULL
--   NULL
--   empty
--   gzip
--   parquet
--   png

-- test: comparison, case 2
PREPARE q FROM SELECT to_hex(?), length(?), count(*) FROM nation WHERE to_utf8(name) < ?;
EXECUTE q USING X'00ff', from_base64('AQID'), X'43';
-- returns: varchar | bigint | bigint
--   00FF | 3 | 3
