-- test: every type is stored
CREATE SCHEMA hive.$S;
USE hive.$S;
CREATE TABLE t (b boolean, ti tinyint, l bigint, r real, d double, n decimal(9,2), w decimal(38,10), c char(4), v varchar(6), x varbinary, dt date, ts timestamp(3), a array(row(x integer, y varchar))) WITH (format = 'PARQUET');
INSERT INTO t VALUES
  (true, -128, 9223372036854775807, REAL '1.5', nan(), -0.01, DECIMAL '-9999999999999999999999999999.9999999999', 'ab', 'żółć', X'00FF', DATE '1969-12-31', TIMESTAMP '1960-01-01 00:00:00.001', ARRAY[ROW(1, 'a'), NULL, ROW(NULL, 'b')]),
  (NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
-- updates: INSERT 2
SELECT * FROM t;
-- returns: boolean | tinyint | bigint | real | double | decimal(9, 2) | decimal(38, 10) | char(4) | varchar(6) | varbinary | date | timestamp(3) | array(row(x integer, y varchar))
--   NULL | NULL | NULL                | NULL | NULL | NULL  | NULL | NULL   | NULL | NULL | NULL       | NULL                    | NULL
--   true | -128 | 9223372036854775807 | 1.5  | NaN  | -0.01 | -9999999999999999999999999999.9999999999 | "ab  " | żółć | AP8= | 1969-12-31 | 1960-01-01 00:00:00.001 | [[1, "a"], null, [null, "b"]]
SELECT ti FROM t WHERE c = CHAR 'ab' AND w < 0 AND ts < TIMESTAMP '1960-01-01 00:00:01';
-- returns: tinyint
--   -128
DROP SCHEMA hive.$S CASCADE;

-- test: partition values are escaped, and empty text is null
CREATE SCHEMA hive.$S;
USE hive.$S;
CREATE TABLE t (id integer, p varchar) WITH (format = 'PARQUET', partitioned_by = ARRAY['p']);
INSERT INTO t VALUES (1, 'a b'), (2, 'a/b'), (3, 'k=v'), (4, NULL), (5, '50%'), (6, '%2F'), (7, ''), (8, '..');
-- updates: INSERT 8
INSERT INTO t VALUES (9, 'a/b');
-- updates: INSERT 1
SELECT id, p, "$partition" FROM t;
-- returns: integer | varchar | varchar
--   1 | a b  | p=a b
--   2 | a/b  | p=a%2Fb
--   3 | k=v  | p=k%3Dv
--   4 | NULL | p=__HIVE_DEFAULT_PARTITION__
--   5 | 50%  | p=50%25
--   6 | %2F  | p=%252F
--   7 | NULL | p=__HIVE_DEFAULT_PARTITION__
--   8 | ..   | p=..
--   9 | a/b  | p=a%2Fb
SELECT id FROM t WHERE p IN ('a/b', '50%') OR p IS NULL;
-- returns: integer
--   2
--   4
--   5
--   7
--   9
SELECT count(*) FROM t WHERE p = 'none';
-- returns: bigint
--   0
INSERT INTO t VALUES (10, 'é');
-- fails: HIVE_INVALID_PARTITION_VALUE
DESCRIBE t;
-- returns: varchar | varchar | varchar | varchar
--   id | integer | ""            | ""
--   p  | varchar | partition key | ""
DROP SCHEMA hive.$S CASCADE;

-- test: partition columns of every type
CREATE SCHEMA hive.$S;
USE hive.$S;
CREATE TABLE t WITH (format = 'PARQUET', partitioned_by = ARRAY['b', 'n', 'd', 'r', 'ts', 'c', 'dt', 'i']) AS
SELECT 1 a, true b, 10.50 n, 1e10 d, REAL '0.1' r, TIMESTAMP '2020-01-01 01:02:30.000' ts, CAST('a' AS char(3)) c, DATE '2020-02-29' dt, TINYINT '-5' i;
-- updates: CREATE TABLE 1
SELECT *, "$partition" FROM t;
-- returns: integer | boolean | decimal(4, 2) | double | real | timestamp(3) | char(3) | date | tinyint | varchar
--   1 | true | 10.50 | 10000000000.0 | 0.1 | 2020-01-01 01:02:30.000 | "a  " | 2020-02-29 | -5 | b=true/n=10.5/d=1.0E10/r=0.1/ts=2020-01-01 01%3A02%3A30/c=a  /dt=2020-02-29/i=-5
SELECT a FROM t WHERE b AND n = 10.5 AND d > 1e0 AND r = REAL '0.1' AND ts > TIMESTAMP '2020-01-01' AND c = 'a' AND dt = DATE '2020-02-29' AND i < 0;
-- returns: integer
--   1
DROP SCHEMA hive.$S CASCADE;

-- test: a table shows its definition
-- modes: default
CREATE SCHEMA hive.$S;
USE hive.$S;
CREATE TABLE t (id integer COMMENT 'key', p varchar) COMMENT 'events' WITH (partitioned_by = ARRAY['p'], format = 'parquet');
SHOW CREATE TABLE t;
-- returns: varchar(159)
--   "CREATE TABLE hive.$S.t (\n   id integer COMMENT 'key',\n   p varchar\n)\nCOMMENT 'events'\nWITH (\n   format = 'PARQUET',\n   partitioned_by = ARRAY['p']\n)"
CREATE TABLE empty WITH (format = 'PARQUET') AS SELECT 1 AS a WITH NO DATA;
-- updates: CREATE TABLE 0
SELECT count(*) FROM empty;
-- returns: bigint
--   0
SHOW TABLES;
-- returns: varchar
--   empty
--   t
DROP SCHEMA hive.$S;
-- fails: SCHEMA_NOT_EMPTY
DROP SCHEMA hive.$S CASCADE;

-- test: views are replaced and dropped
CREATE SCHEMA hive.$S;
USE hive.$S;
CREATE VIEW v AS SELECT 1 AS a;
CREATE OR REPLACE VIEW v AS SELECT name, INTERVAL '1' DAY AS i FROM tpch.tiny.region WHERE regionkey = 0;
SELECT * FROM v;
-- returns: varchar(25) | INTERVAL DAY TO SECOND
--   AFRICA | 1 00:00:00.000
DROP VIEW v;
SELECT * FROM v;
-- fails: TABLE_NOT_FOUND
DROP SCHEMA hive.$S;

-- test: definitions that Hive cannot hold are refused
-- modes: default
CREATE SCHEMA hive.$S;
USE hive.$S;
CREATE TABLE t (a time);
-- fails: NOT_SUPPORTED
CREATE TABLE t (a timestamp(6));
-- fails: NOT_SUPPORTED
CREATE TABLE t (a varchar(70000));
-- fails: NOT_SUPPORTED
CREATE TABLE t (a row(integer));
-- fails: NOT_SUPPORTED
CREATE TABLE t ("a,b" integer);
-- fails: NOT_SUPPORTED
CREATE TABLE t (a integer NOT NULL);
-- fails: NOT_SUPPORTED
CREATE TABLE t (a integer) WITH (format = 'other');
-- fails: INVALID_TABLE_PROPERTY
CREATE TABLE t (a integer, b integer) WITH (partitioned_by = ARRAY['a']);
-- fails: HIVE_COLUMN_ORDER_MISMATCH
CREATE TABLE t (a integer, b integer) WITH (partitioned_by = ARRAY['c']);
-- fails: INVALID_TABLE_PROPERTY
CREATE TABLE t (a integer) WITH (partitioned_by = ARRAY['a']);
-- fails: INVALID_TABLE_PROPERTY
CREATE TABLE t (a integer, b varbinary) WITH (partitioned_by = ARRAY['b']);
-- fails: NOT_SUPPORTED
DROP SCHEMA hive.$S;

-- test: formats other than Parquet are refused
-- keep: Trino has more formats
CREATE SCHEMA hive.$S;
CREATE TABLE hive.$S.t (a integer) WITH (format = 'ORC');
-- fails: NOT_SUPPORTED use PARQUET
DROP SCHEMA hive.$S;
