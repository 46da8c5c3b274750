-- use: memory.$S

-- test: a new table is empty and takes rows
CREATE TABLE t (id bigint, name varchar);
-- updates: CREATE TABLE
SELECT * FROM t;
-- columns: id | name
-- returns: bigint | varchar
INSERT INTO t VALUES (1, 'one'), (2, NULL), (NULL, '');
-- updates: INSERT 3
INSERT INTO t (name) VALUES 'a text | that is longer than twelve bytes';
-- updates: INSERT 1
SELECT * FROM t;
-- columns: id | name
-- returns: bigint | varchar
--   1    | one
--   2    | NULL
--   NULL | ""
--   NULL | "a text | that is longer than twelve bytes"

-- test: extreme values survive a table
CREATE TABLE t (b boolean, i tinyint, l bigint, r real, d double, n decimal(5, 2), w decimal(38, 0), c char(3), x varbinary, s timestamp(9));
INSERT INTO t VALUES
  (true, 127, -9223372036854775807, 1.5, 1e-300, -999.99, DECIMAL '99999999999999999999999999999999999999', 'é', X'00ff', TIMESTAMP '1900-01-01 00:00:00.123456789'),
  (NULL, NULL, NULL, nan(), -infinity(), NULL, 1, NULL, NULL, NULL);
-- updates: INSERT 2
SELECT * FROM t;
-- columns: b | i | l | r | d | n | w | c | x | s
-- returns: boolean | tinyint | bigint | real | double | decimal(5, 2) | decimal(38, 0) | char(3) | varbinary | timestamp(9)
--   NULL | NULL | NULL                 | NaN | -Infinity | NULL    | 1 | NULL  | NULL | NULL
--   true | 127  | -9223372036854775807 | 1.5 | 1e-300    | -999.99 | 99999999999999999999999999999999999999 | "é  " | AP8= | 1900-01-01 00:00:00.123456789

-- test: a table reads what it held before an insert into itself
CREATE TABLE t AS SELECT 1 AS n;
-- updates: CREATE TABLE 1
INSERT INTO t SELECT n + 1 FROM t;
-- updates: INSERT 1
INSERT INTO t SELECT n + 2 FROM t;
-- updates: INSERT 2
INSERT INTO t SELECT n FROM t WHERE n > 100;
-- updates: INSERT 0
SELECT * FROM t;
-- columns: n
-- returns: integer
--   1
--   2
--   3
--   4

-- test: IF NOT EXISTS leaves a table alone
CREATE TABLE IF NOT EXISTS t (a integer);
INSERT INTO t VALUES 1;
-- updates: INSERT 1
CREATE TABLE IF NOT EXISTS t (b varchar);
CREATE TABLE IF NOT EXISTS t AS SELECT 'x' AS c;
-- updates: CREATE TABLE 0
SELECT * FROM t;
-- columns: a
-- returns: integer
--   1

-- test: WITH NO DATA runs nothing
CREATE TABLE t AS SELECT x / 0 AS never FROM (VALUES 1, 2) v(x) WITH NO DATA;
-- updates: CREATE TABLE 0
SELECT * FROM t;
-- columns: never
-- returns: integer

-- test: LIKE copies columns in place
-- ordered
CREATE TABLE model (a integer COMMENT 'first', b date);
CREATE TABLE t (z varchar(2), LIKE model INCLUDING PROPERTIES, y double);
DESCRIBE t;
-- columns: Column | Type | Extra | Comment
-- returns: varchar | varchar | varchar | varchar
--   z | varchar(2) | "" | ""
--   a | integer    | "" | first
--   b | date       | "" | ""
--   y | double     | "" | ""
CREATE TABLE u (a bigint, LIKE model);
-- fails: DUPLICATE_COLUMN_NAME
CREATE TABLE u (LIKE missing);
-- fails: TABLE_NOT_FOUND

-- test: names are lower case, quoted or not
CREATE TABLE "My Table" ("Mixed Case" integer, "select" varchar);
INSERT INTO "my table" ("MIXED CASE") VALUES 1;
-- updates: INSERT 1
SELECT * FROM "MY TABLE";
-- columns: mixed case | select
-- returns: integer | varchar
--   1 | NULL
SHOW TABLES;
-- columns: Table
-- returns: varchar
--   my table

-- test: wrong definitions create nothing
CREATE TABLE t (a integer, A bigint);
-- fails: DUPLICATE_COLUMN_NAME
CREATE TABLE t (a widget);
-- fails: TYPE_NOT_FOUND
CREATE TABLE t (a unknown);
-- fails: COLUMN_TYPE_UNKNOWN
CREATE TABLE t (a integer) WITH (colour = 'red');
-- fails: INVALID_TABLE_PROPERTY
CREATE TABLE t (a integer WITH (colour = 'red'));
-- fails: INVALID_COLUMN_PROPERTY
CREATE TABLE t AS SELECT 1;
-- fails: MISSING_COLUMN_NAME
CREATE TABLE $S_none.t (a integer);
-- fails: NOT_FOUND
CREATE TABLE no_catalog.s.t (a integer);
-- fails: CATALOG_NOT_FOUND
CREATE TABLE a.b.c.d (a integer);
-- fails: SYNTAX_ERROR
SHOW TABLES;
-- columns: Table
-- returns: varchar

-- test: a name belongs to one table or view
CREATE TABLE t (a integer);
CREATE VIEW v AS SELECT 1 AS a;
CREATE TABLE t (a integer);
-- fails: TABLE_ALREADY_EXISTS
CREATE TABLE v (a integer);
-- fails: TABLE_ALREADY_EXISTS
CREATE TABLE t AS SELECT 1 AS a;
-- fails: TABLE_ALREADY_EXISTS
CREATE OR REPLACE VIEW t AS SELECT 1 AS a;
-- fails: TABLE_ALREADY_EXISTS
CREATE VIEW v AS SELECT 1 AS a;
-- fails: TABLE_ALREADY_EXISTS
DROP TABLE v;
-- fails: GENERIC_USER_ERROR
DROP VIEW IF EXISTS t;
-- fails: GENERIC_USER_ERROR

-- test: a dropped table is gone, and its name is free
CREATE TABLE t AS SELECT 1 AS a;
-- updates: CREATE TABLE 1
DROP TABLE t;
-- updates: DROP TABLE
SELECT * FROM t;
-- fails: TABLE_NOT_FOUND
DROP TABLE t;
-- fails: TABLE_NOT_FOUND
DROP TABLE IF EXISTS t;
DROP TABLE IF EXISTS no_catalog.s.t;
DROP MATERIALIZED VIEW IF EXISTS t;
-- updates: DROP MATERIALIZED VIEW
CREATE TABLE t (b date);
SELECT * FROM t;
-- columns: b
-- returns: date

-- test: NOT NULL is kept and enforced
-- keep: the memory connector has NOT NULL only in later releases than the recorded one
CREATE TABLE t (a integer NOT NULL);
INSERT INTO t VALUES 1, NULL;
-- fails: CONSTRAINT_VIOLATION
SELECT count(*) FROM t;
-- returns: bigint
--   0
SELECT is_nullable FROM information_schema.columns WHERE table_schema = '$S';
-- returns: varchar
--   NO
