-- test: uuid
SELECT UUID '0F8FAD5B-D9CB-469F-A165-70867728950E', CAST('00000000-0000-0000-0000-000000000000' AS uuid),
  CAST(UUID 'ffffffff-ffff-ffff-ffff-ffffffffffff' AS varchar), CAST(NULL AS uuid), typeof(uuid()),
  length(CAST(uuid() AS varchar));
-- returns: uuid | uuid | varchar | uuid | varchar | bigint
--   0f8fad5b-d9cb-469f-a165-70867728950e | 00000000-0000-0000-0000-000000000000 | ffffffff-ffff-ffff-ffff-ffffffffffff | NULL | uuid | 36

-- test: TRY_CAST
SELECT x, TRY_CAST(x AS uuid)
  FROM (VALUES '7c9e6679-7425-40de-944b-e07fc1f90ae7', '7C9E6679-7425-40DE-944B-E07FC1F90AE7',
  '7c9e6679742540de944be07fc1f90ae7', '7c9e6679-7425-40de-944b-e07fc1f90aeg', '1-2-3-4-5', '', NULL) t(x);
-- returns: varchar(36) | uuid
--   "" | NULL
--   1-2-3-4-5 | NULL
--   7C9E6679-7425-40DE-944B-E07FC1F90AE7 | 7c9e6679-7425-40de-944b-e07fc1f90ae7
--   7c9e6679-7425-40de-944b-e07fc1f90ae7 | 7c9e6679-7425-40de-944b-e07fc1f90ae7
--   7c9e6679-7425-40de-944b-e07fc1f90aeg | NULL
--   7c9e6679742540de944be07fc1f90ae7 | NULL
--   NULL | NULL
SELECT x, TRY_CAST(x AS ipaddress)
  FROM (VALUES '203.0.113.255', '203.0.113.256', '203.0.113', '203.0.113.0/24', '2001:db8::', '2001:db8::1::2',
  '2001:db8::g', '', NULL) t(x);
-- returns: varchar(14) | ipaddress
--   ""             | NULL
--   2001:db8::     | 2001:db8::
--   2001:db8::1::2 | NULL
--   2001:db8::g    | NULL
--   203.0.113      | NULL
--   203.0.113.0/24 | NULL
--   203.0.113.255  | 203.0.113.255
--   203.0.113.256  | NULL
--   NULL           | NULL
SELECT CAST(X'C0000209' AS ipaddress), CAST(X'20010DB8000000000000000000000009' AS ipaddress),
  TRY_CAST(X'C000' AS ipaddress), IPADDRESS '192.0.2.9' = IPADDRESS '::ffff:c000:209',
  IPADDRESS '192.0.2.9' BETWEEN IPADDRESS '192.0.2.0' AND IPADDRESS '192.0.2.100';
-- returns: ipaddress | ipaddress | ipaddress | boolean | boolean
--   192.0.2.9 | 2001:db8::9 | NULL | true | true

-- test: to_hex
SELECT to_hex(CAST(u AS varbinary)), CAST(CAST(u AS varbinary) AS uuid) = u, CAST(u AS varchar)
  FROM (VALUES UUID '00112233-4455-6677-8899-aabbccddeeff', NULL) t(u);
-- returns: varchar | boolean | varchar
--   00112233445566778899AABBCCDDEEFF | true | 00112233-4455-6677-8899-aabbccddeeff
--   NULL | NULL | NULL
SELECT CAST(a AS varchar), to_hex(CAST(a AS varbinary)), CAST(CAST(a AS varbinary) AS ipaddress) = a
  FROM (VALUES IPADDRESS '192.0.2.1', IPADDRESS '2001:db8::ff00:42', NULL) t(a);
-- returns: varchar | varchar | boolean
--   192.0.2.1         | 00000000000000000000FFFFC0000201 | true
--   2001:db8::ff00:42 | 20010DB80000000000000000FF000042 | true
--   NULL              | NULL | NULL

-- test: md5
SELECT nationkey, CAST(md5(to_utf8(name)) AS uuid), TRY_CAST(to_utf8(name) AS uuid) FROM nation WHERE nationkey < 4;
-- returns: bigint | uuid | uuid
--   0 | 1512741c-3493-826a-58c1-62d5d2bb381d | NULL
--   1 | 6b656001-30f8-f8d7-b9d2-c3a582a89f2e | NULL
--   2 | a38cbb23-0172-6989-5ea4-921bfe91e1df | NULL
--   3 | cf11da47-6a9f-c948-1d29-8a824f805638 | NULL

-- test: ordering, in order
-- ordered
SELECT u, u > UUID '7fffffff-ffff-ffff-ffff-ffffffffffff'
  FROM (VALUES UUID '80000000-0000-0000-0000-000000000000', UUID '00000000-0000-0000-8000-000000000000',
  UUID '00000000-0000-0000-0000-000000000001', UUID '00000001-0000-0000-0000-000000000000',
  UUID 'ff000000-0000-0000-0000-000000000000', NULL) t(u) ORDER BY u;
-- returns: uuid | boolean
--   00000000-0000-0000-0000-000000000001 | false
--   00000000-0000-0000-8000-000000000000 | false
--   00000001-0000-0000-0000-000000000000 | false
--   80000000-0000-0000-0000-000000000000 | true
--   ff000000-0000-0000-0000-000000000000 | true
--   NULL | NULL

-- test: grouping
SELECT count(DISTINCT u), min(u), max(u), count_if(u IN (UUID 'aaaaaaaa-0000-0000-0000-000000000001'))
  FROM (VALUES UUID 'aaaaaaaa-0000-0000-0000-000000000001', UUID 'AAAAAAAA-0000-0000-0000-000000000001',
  UUID '11111111-0000-0000-0000-000000000002', NULL) t(u);
-- returns: bigint | uuid | uuid | bigint
--   2 | 11111111-0000-0000-0000-000000000002 | aaaaaaaa-0000-0000-0000-000000000001 | 2

-- test: CAST
SELECT CAST(x AS uuid) FROM (VALUES 'not-a-uuid') t(x);
-- fails: INVALID_CAST_ARGUMENT
SELECT CAST(x AS ipaddress) FROM (VALUES '192.0.2.999') t(x);
-- fails: INVALID_CAST_ARGUMENT

-- test: comparison
SELECT UUID '7c9e6679-7425-40de-944b-e07fc1f90ae7' = '7c9e6679-7425-40de-944b-e07fc1f90ae7';
-- fails: TYPE_MISMATCH

-- test: literals
SELECT IPADDRESS '192.0.2.33', IPADDRESS '2001:DB8:0:0:0:0:0:1', IPADDRESS '::', IPADDRESS '::ffff:198.51.100.7',
  IPADDRESS '2001:db8:0:0:1:0:0:1', IPADDRESS '2001:0db8:0001:0002:0003:0004:0005:0006',
  IPADDRESS '64:ff9b::192.0.2.1';
-- returns: ipaddress | ipaddress | ipaddress | ipaddress | ipaddress | ipaddress | ipaddress
--   192.0.2.33 | 2001:db8::1 | :: | 198.51.100.7 | 2001:db8::1:0:0:1 | 2001:db8:1:2:3:4:5:6 | 64:ff9b::c000:201

-- test: grouping, in order
-- ordered
SELECT a, count(*) FROM (VALUES IPADDRESS '192.0.2.100', IPADDRESS '192.0.2.9', IPADDRESS '::ffff:192.0.2.9',
  IPADDRESS '2001:db8::1', IPADDRESS '::2', IPADDRESS '203.0.113.1', NULL) t(a) GROUP BY a ORDER BY a;
-- returns: ipaddress | bigint
--   ::2         | 1
--   192.0.2.9   | 2
--   192.0.2.100 | 1
--   203.0.113.1 | 1
--   2001:db8::1 | 1
--   NULL        | 1

-- test: contains
SELECT a, contains('192.0.2.0/25', a), contains('0.0.0.0/0', a), contains('192.0.2.128/32', a),
  contains('2001:db8::/32', a) FROM (VALUES IPADDRESS '192.0.2.127', IPADDRESS '192.0.2.128',
  IPADDRESS '2001:db8:1::5', NULL) t(a);
-- returns: ipaddress | boolean | boolean | boolean | boolean
--   192.0.2.127   | true  | true  | false | false
--   192.0.2.128   | false | true  | true  | false
--   2001:db8:1::5 | false | false | false | true
--   NULL          | NULL  | NULL  | NULL  | NULL
