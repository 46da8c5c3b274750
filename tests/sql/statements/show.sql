-- use: memory.$S
-- ordered

-- test: tables and views are listed in order, and LIKE filters them
CREATE TABLE axb (x integer);
CREATE TABLE a_b (x integer);
CREATE VIEW "a%b" AS SELECT 1 AS x;
SHOW TABLES;
-- columns: Table
-- returns: varchar
--   a%b
--   a_b
--   axb
SHOW TABLES FROM memory.$S LIKE 'a#_b' ESCAPE '#';
-- columns: Table
-- returns: varchar
--   a_b
SHOW TABLES IN $S LIKE 'A%';
-- columns: Table
-- returns: varchar

-- test: columns
CREATE TABLE t (id bigint COMMENT 'key', price decimal(8, 2), r row(a integer, b array(varchar(3))));
DESCRIBE t;
-- columns: Column | Type | Extra | Comment
-- returns: varchar | varchar | varchar | varchar
--   id    | bigint | "" | key
--   price | decimal(8,2) | "" | ""
--   r     | row(a integer, b array(varchar(3))) | "" | ""
SHOW COLUMNS FROM t LIKE '%i%e';
-- columns: Column | Type | Extra | Comment
-- returns: varchar | varchar | varchar | varchar
--   price | decimal(8,2) | "" | ""

-- test: SHOW CREATE TABLE quotes what needs it
CREATE TABLE "odd name" ("select" integer COMMENT 'it''s', "a b" array(map(varchar, decimal(10,2))), r row(x date, "Y z" interval day to second)) COMMENT 'a table';
SHOW CREATE TABLE "odd name";
-- columns: Create Table
-- returns: varchar(196)
--   "CREATE TABLE memory.$S.\"odd name\" (\n   \"select\" integer COMMENT 'it''s',\n   \"a b\" array(map(varchar, decimal(10, 2))),\n   r ROW(x date, \"Y z\" INTERVAL DAY TO SECOND)\n)\nCOMMENT 'a table'"

-- test: SHOW CREATE VIEW
CREATE TABLE t (a integer);
CREATE VIEW v COMMENT 'simple' SECURITY INVOKER AS SELECT a, a + 1 AS b FROM t WHERE a = 1;
SHOW CREATE VIEW v;
-- columns: Create View
-- returns: varchar(117)
--   "CREATE VIEW memory.$S.v COMMENT 'simple' SECURITY INVOKER AS\nSELECT\n  a\n, (a + 1) b\nFROM\n  t\nWHERE (a = 1)"
SHOW CREATE TABLE v;
-- fails: NOT_SUPPORTED
SHOW CREATE VIEW t;
-- fails: NOT_SUPPORTED

-- test: missing objects
SHOW SCHEMAS FROM no_catalog;
-- fails: CATALOG_NOT_FOUND
SHOW TABLES FROM no_catalog.s;
-- fails: CATALOG_NOT_FOUND
SHOW TABLES FROM $S_none;
-- fails: SCHEMA_NOT_FOUND
DESCRIBE missing;
-- fails: TABLE_NOT_FOUND
DESCRIBE $S_none.missing;
-- fails: SCHEMA_NOT_FOUND
SHOW CREATE TABLE missing;
-- fails: TABLE_NOT_FOUND
SHOW CREATE VIEW missing;
-- fails: TABLE_NOT_FOUND
SHOW CREATE SCHEMA $S_none;
-- fails: SCHEMA_NOT_FOUND
SHOW TABLES FROM a.b.c;
-- fails: SYNTAX_ERROR

-- test: without a catalog or schema in the session, names must be complete
-- use:
SHOW SCHEMAS;
-- fails: MISSING_CATALOG_NAME
SHOW TABLES;
-- fails: MISSING_CATALOG_NAME
SHOW TABLES FROM s;
-- fails: MISSING_CATALOG_NAME
CREATE TABLE t (a integer);
-- fails: MISSING_SCHEMA_NAME
USE s;
-- fails: MISSING_CATALOG_NAME

-- test: EXPLAIN validates, and changes nothing
EXPLAIN (TYPE VALIDATE) CREATE TABLE t AS SELECT 1 AS a;
-- columns: Valid
-- returns: boolean
--   true
EXPLAIN (TYPE VALIDATE) SELECT missing;
-- fails: COLUMN_NOT_FOUND
SHOW TABLES;
-- columns: Table
-- returns: varchar
